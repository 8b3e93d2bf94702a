"""What a command means for the parse.

A checked tree is untrusted, so this is an allow-list: a flag is passed on only if it is known to
affect the parse and nothing else, and it is written afresh as one word that can take no operand.
"""

import os
import re

from devcheck.builds.commands.tools import program_name
from devcheck.model.commands import CLANG_DRIVERS, DEVICE, HOST, Argument, Command, is_known
from devcheck.model.findings import Location
from devcheck.model.options import CompileFlags, CudaCompiler
from devcheck.model.targets import find_device, find_devices, pages_on_demand
from devcheck.text import disk

PATH_OPTIONS = ("-I", "-isystem", "-iquote", "-idirafter", "-include", "-imacros")
_MACRO = re.compile(r"[A-Za-z_]\w*(\([\w\s,.]*\))?(=[^\0\r\n]*)?", re.ASCII)
_LANGUAGE = re.compile(
    r"-std=(c|gnu)(89|90|99|11|17|18|2x|23|\+\+(98|03|0x|11|1y|14|1z|17|2a|20|2b|23|2c|26))"
    r"|-f(no-)?(ms-extensions|declspec|char8_t|exceptions|rtti|fast-math|operator-names"
    r"|delayed-template-parsing|sized-deallocation|aligned-allocation)"
)
_LAYOUT = re.compile(
    r"-f(no-)?(short-enums|short-wchar|signed-char|unsigned-char|pack-struct)"
    r"|-fpack-struct=(1|2|4|8|16)|-m(no-)?ms-bitfields"
)
# Clang refuses a CPU that it does not know, and `native` would differ from machine to machine.
_X86 = re.compile(
    r"-m(no-)?(sse[23]?|ssse3|sse4(\.[12]|a)?|avx2?|avxvnni|fma4?|f16c|bmi2?|popcnt|lzcnt|aes"
    r"|avx512(f|cd|bw|dq|vl|ifma|vbmi2?|vnni|bf16|fp16|bitalg|vpopcntdq))"
    r"|-march=(x86-64(-v[234])?|core2|nehalem|westmere|(sandy|ivy)bridge|core-avx2|haswell"
    r"|broadwell|skylake(-avx512)?|(cascade|cooper|tiger|alder|rocket|raptor|meteor)lake"
    r"|icelake-(client|server)|(sapphire|emerald|granite)rapids|znver[1-5])"
)
_CPUS = {
    "x86_64-linux": _X86,
    "x86_64-windows": _X86,
    "aarch64-linux": re.compile(
        r"-march=armv(8(\.[1-9])?|9(\.[1-5])?)-a(\+(no)?(sve2?|simd|fp16|bf16|crc|crypto))*"
        r"|-mcpu=(neoverse-[nv][12]|grace|a64fx)"
    ),
    "ppc64le-linux": re.compile(r"-mcpu=(power|pwr)(8|9|10)|-m(no-)?(altivec|vsx|float128)"),
}
_NVCC_MACROS = {
    **dict.fromkeys(("rdc=true", "dc", "device-c"), "__CUDACC_RDC__"),
    **dict.fromkeys(("extended-lambda", "expt-extended-lambda"), "__CUDACC_EXTENDED_LAMBDA__"),
    "expt-relaxed-constexpr": "__CUDACC_RELAXED_CONSTEXPR__",
    **dict.fromkeys(("G", "device-debug"), "__CUDACC_DEBUG__"),
}
_OPENMP = ("-fopenmp", "-fopenmp=libomp", "-fiopenmp", "-qopenmp")
_HOST_ONLY = re.compile(r"-mlong-double-(64|80|128)")
_DEVICE_ONLY = re.compile(r"-m(no-)?wavefrontsize64")


def compile_flags(command: Command) -> CompileFlags:
    # A name with no row is kept, so that the run can say what it checked instead.
    names = ([d.name for d in find_devices(arch)] or [arch] for arch in command.archs)
    sides = {argument.side for argument in command.arguments}
    compiler: CudaCompiler | None = None
    if command.tool == "nvcc":
        compiler = "nvcc"
    elif command.tool in CLANG_DRIVERS and command.language == "cuda":
        compiler = "clang"
    return CompileFlags(
        language=command.language,
        arch=tuple(dict.fromkeys(n for some in names for n in some if is_known(n))),
        host=command.host,
        cuda_compiler=compiler,
        has_clang_host=command.tool in CLANG_DRIVERS
        or any("clang" in program_name(one.value) for one in command.named("-ccbin")),
        offloads_openmp=command.language == "openmp"
        or bool(command.named("-fopenmp-targets"))
        or bool(command.named("-fopenmp") and command.named("--offload-arch")),
        forces_unified_memory=bool(command.named("-fopenmp-force-usm")),
        pages_on_demand=pages_on_demand(command.archs),
        host_flags=_side_flags(command, HOST),
        device_flags=_side_flags(command, DEVICE),
        arch_flags={
            device.name: _side_flags(command, side)
            for side in sorted(filter(None, sides))
            if (device := find_device(side))
        },
    )


def flag_origins(command: Command) -> dict[str, Location]:
    """Where each flag that is passed on, and each architecture, is written."""
    found: dict[str, Location] = {}
    for argument in command.arguments:
        word = command.words[argument.words[-1]]
        sides = (HOST, argument.side or DEVICE, DEVICE)
        flags = [_flag(command, argument, side) for side in dict.fromkeys(sides)]
        for arch in argument.value.split(",") if argument.name else ():
            if arch in command.archs and (device := find_device(arch)):
                flags.append(f"--offload-arch={device.name}")
        found |= dict.fromkeys(filter(None, flags), word.origin or word.location)
    return found


def _side_flags(command: Command, side: str) -> tuple[str, ...]:
    return tuple(filter(None, (_flag(command, a, side) for a in command.arguments)))


def _flag(command: Command, argument: Argument, side: str) -> str | None:
    flag, reaches = argument.spelling, argument.reaches(side)
    if not argument.name:
        return None
    if _CPUS[command.host or "x86_64-linux"].fullmatch(flag):
        # The device pass defines the macros of the host's CPU, however the host was told of it.
        return flag if argument.reaches(HOST) else None
    if (reaches or command.tool == "nvcc") and (source := _source_flag(command, argument)):
        return source  # nvcc has the host's compiler preprocess both sides.
    if flag == "-malign-double":
        # GCC ignores it on x86-64. Clang's OpenMP device pass is never given it.
        ignored = command.tool not in CLANG_DRIVERS or (
            side != HOST and command.language == "openmp"
        )
        return flag if reaches and not ignored else None
    one_sided = _HOST_ONLY if side == HOST else _DEVICE_ONLY
    return flag if reaches and (_LAYOUT.fullmatch(flag) or one_sided.fullmatch(flag)) else None


def _source_flag(command: Command, argument: Argument) -> str | None:
    name, value = argument.name, argument.value
    if name in PATH_OPTIONS:
        usable = value not in ("", "-") and "\0" not in value
        return name + _path(command, argument) if usable else None
    if name in ("-D", "-U"):
        return name + value if _MACRO.fullmatch(value) else None
    if command.tool == "nvcc" and (macro := _NVCC_MACROS.get(argument.spelling.lstrip("-"))):
        return f"-D{macro}"
    if argument.spelling in _OPENMP and command.language != "openmp":
        return f"-D_OPENMP={202011 if command.tool in CLANG_DRIVERS else 201511}"
    return argument.spelling if _LANGUAGE.fullmatch(argument.spelling) else None


def _path(command: Command, argument: Argument) -> str:
    """`-include` looks in the working folder, and then along the include path."""
    folders = [command.cwd]
    if argument.name in ("-include", "-imacros"):
        folders += (a.value for a in command.named("-iquote", "-I", "-isystem"))
    paths = [os.path.normpath(os.path.join(command.cwd, f, argument.value)) for f in folders]
    return next(filter(disk.is_file, paths), paths[0])
