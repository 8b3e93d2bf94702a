"""The command lines of compilers, LLVM tools and linkers. Nothing here runs one."""

import os
import re
from collections.abc import Sequence

from devcheck.builds.commands.arguments import read_arguments
from devcheck.builds.commands.responses import splice_responses
from devcheck.builds.commands.tools import CL_DRIVERS, find_program, program_name, tool_by_flags
from devcheck.model.commands import DEVICE, Argument, Command, Invocation, Tool, is_opaque
from devcheck.model.options import Language

_SOURCE = re.compile(r".*\.(c|cc|cp|cpp|cxx|c\+\+|C|cu|hip)")
_ARCH_OPTIONS = ("--offload-arch", "--cuda-gpu-arch", "--amdgpu-target")
_X_LANGUAGES: dict[str, Language] = {"cu": "cuda", "cuda": "cuda", "hip": "hip"}


def parse_command(invocation: Invocation) -> Command | None:
    """None if the program is not one of the tools."""
    words, cwd = invocation.words, invocation.cwd
    start, tool = find_program([word.text for word in words])
    if tool is None and invocation.is_compile:
        tool = tool_by_flags([word.text for word in words]) or "gcc"
    if tool is None or start == len(words):
        return None
    spliced = (words[start], *splice_responses(words[start + 1 :], cwd, words[start].text))
    texts = [word.text for word in spliced]
    arguments = tuple(read_arguments(tool, texts))
    name = program_name(texts[0])
    return Command(
        tool,
        spliced,
        cwd,
        arguments,
        _language(tool, name, arguments),
        _archs(arguments),
        _triple(texts[0], arguments),
        _last_opaque(arguments),
    )


def _last_opaque(arguments: Sequence[Argument]) -> int | None:
    inputs = [argument for argument in arguments if not argument.name]
    if len(inputs) == 1 and is_opaque(inputs[0].value) and _values(arguments, "-c"):
        return None  # A compile needs a source, so that is what `-c $FILE` holds.
    # `@` is a response file that could not be read.
    places = (a.words[-1] for a in inputs if is_opaque(a.value) or a.value.startswith("@"))
    return max(places, default=None)


def _values(arguments: Sequence[Argument], *names: str) -> list[str]:
    return [argument.value for argument in arguments if argument.name in names]


def _language(tool: Tool, program: str, arguments: Sequence[Argument]) -> Language | None:
    if tool in ("llvm-link", "opt", "llc", "linker"):
        return None
    names = {argument.name for argument in arguments}
    forced = [value for value in _values(arguments, "-x") if value != "none"]
    inputs = _values(arguments, "")
    suffixes = {os.path.splitext(name)[1] for name in inputs if _SOURCE.fullmatch(name)}
    if language := next((_X_LANGUAGES[x] for x in forced if x in _X_LANGUAGES), None):
        return language
    if "-fsycl" in names or program == "dpcpp":
        return "sycl"
    if not forced:
        is_cxx = bool(suffixes - {".c"})
        if tool == "hipcc" and (is_cxx or any(map(is_opaque, inputs))):
            return "hip"
        if tool != "gcc" and ".hip" in suffixes:
            return "hip"
        if (tool != "gcc" and ".cu" in suffixes) or (program == "nvcc_wrapper" and is_cxx):
            return "cuda"
    openmp = names & {"-fopenmp", "-fiopenmp", "-qopenmp"}
    targets = set(_values(arguments, "-fopenmp-targets", "-foffload", "--offload-arch"))
    if tool != "nvcc" and openmp and targets - {"disable"}:
        return "openmp"
    return "openmp" if "gpu" in _values(arguments, "-mp") else None


def _archs(arguments: Sequence[Argument]) -> tuple[str, ...]:
    archs: list[str] = []
    for argument in arguments:
        names, is_cpu = argument.value.split(","), argument.name in ("-mcpu", "-march")
        if argument.name == "--no-offload-arch":
            archs = [arch for arch in archs if arch not in names and names != ["all"]]
        elif argument.name in _ARCH_OPTIONS or (is_cpu and argument.side == DEVICE):
            archs += filter(None, names)
        elif is_cpu and argument.value.startswith(("gfx", "sm_")):
            archs = [argument.value]  # A compile for the device alone has one CPU: the last.
    triples = ",".join(_values(arguments, "-fopenmp-targets", "-fsycl-targets")).split(",")
    archs += ("spirv64" for triple in triples if triple.startswith("spir"))
    return tuple(dict.fromkeys(archs))


def _triple(program: str, arguments: Sequence[Argument]) -> str:
    """The target that is named outright, by a cross compiler's name, or by a CPU."""
    if named := _values(arguments, "--target", "-mtriple", "-triple"):
        return named[-1]
    for name in map(program_name, (program, *_values(arguments, "-ccbin"))):
        if cross := re.match(r"\w+-(\w+-)?linux-gnu(?=-)", name):
            return cross[0]
        is_exe = program.lower().endswith((".exe", ".bat")) and name not in ("gcc", "g++", "c++")
        if name in CL_DRIVERS or is_exe:
            return "x86_64-pc-windows-msvc"
    for cpu in _values(arguments, "-march", "-mcpu"):
        if cpu.startswith(("armv8", "armv9", "neoverse", "grace", "a64fx")):
            return "aarch64-linux-gnu"
        if re.fullmatch(r"(power|pwr)(8|9|1\d)", cpu):
            return "powerpc64le-linux-gnu"
    return ""
