"""The built-in declarations agree with the vendors' headers, which supply every list of names.

A *name* is a function, type, enumerator or macro that the vendor's files declare outside classes
and namespaces. Left out are include guards, a header's own helper macros (`HELPERS`), and in the
host APIs the reserved names, which start with `_`. A macro that only renames a function or a type,
as `cuMemAlloc` does, counts as that function or type.

`ROCM_PATH` chooses other HIP headers than the system's.
"""

import re
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import pytest

from devcheck.libclang.library import native_folder
from devcheck.parse.invocation import HEADERS
from tests.declarations import HIP_FOLDER, NVCC, cuda_folder, parse, read

HELPERS = re.compile(
    r"\w+_H_*|(HIP_)?DEPRECATED\w*|DECLOP_\w+|EXCLUDE_FROM_RTC|HIP_\w+_API|CUDARTAPI_CDECL"
    r"|CUDART_DEVICE|GENERIC_GRID_LAUNCH|NV_MATH_\w+|NV_INT_OR_BOOL|STD|THROWBADALLOC"
    r"|IF_DEVICE_OR_CUDACC|GETREG_IMMED|HW_ID\w*|ICMP_NE|MASK\d|TEXTURE_OBJECT_PARAMETERS_INIT"
)
# Device code's public names start with `__` too. These are what its headers keep to themselves.
INTERNAL = re.compile(
    r"_(?!_[a-z]|_NV_(ATOMIC_(REL|CONS|ACQ|SEQ)|THREAD|E\d|NOSAT|SATF))"
    r"|__(nv_(?!cvt|fp|bf|sat|half)|cuda|internal|local_|pm\d|[a-z]+\d*Atomic)"
    r"|__\w+(_impl|__|_helper|_internal)$|__float_simpl"
    r"|__(hip(_hc_|_get_|[A-Z])|make_mantissa|\w*get_dynamicgroup|assertfail|\w*barrier$)"
    r"|\w+Holder$"
)
GPU = ("-nogpuinc", "-nogpulib", "--cuda-host-only")

# The built-in headers follow HIP 6, which changed these. With HIP 6's headers nothing is excused.
CHANGED_IN_HIP_6 = re.compile(
    r"HIP_VERSION\w*|hipMemoryType\w+|hipGraphNodeType\w+|hipIpcMemLazyEnablePeerAccess"
    r"|hipDeviceLmemResizeToMax|hipDeviceProp_t|hipPointerAttribute_t|hipArray|HIP_MEMCPY3D"
    r"|hipMipmappedArray|hipMemPoolProps|hipMemAllocationProp|hipKernelNodeAttr\w+"
    r"|hipExternal(Memory|Semaphore)\w+(Desc|Params)(_st)?|hipArrayMapInfo"
)


@dataclass(frozen=True)
class Api:
    language: str
    headers: str
    least: int
    """Fewer names than this mean that the vendor's files were not read."""
    files: str = ""
    """For device code: the vendor's files that count."""

    @property
    def source(self):
        """Leaves out a header that one version lacks, or that here is only another's alias."""
        return "".join(
            f"#if __has_include(<{name}>)\n#include <{name}>\n#endif\n"
            for name in self.headers.split()
        )


APIS = {
    "runtime": Api("cuda", "cuda_runtime.h cuda_profiler_api.h", 1300),
    "driver": Api("cuda", "cuda.h", 1800),
    "hip": Api("hip", "hip/hip_runtime_api.h hip/library_types.h hip/hip_gl_interop.h", 1100),
    "hip device": Api(
        "hip",
        "hip/hip_runtime.h hip/hip_fp16.h",
        400,
        r"amd_(device|math|warp|surface)_functions\.h|amd_hip_(atomic|unsafe_atomics|fp16)\.h"
        r"|hip_ldg\.h|texture_indirect_functions\.h",
    ),
    "device": Api(
        "cuda",
        "cuda_runtime.h cuda_fp16.h cuda_bf16.h cuda_fp8.h cuda_fp6.h cuda_fp4.h math_constants.h",
        1000,
        r"(math|device|sm|cuda_[bf][fp]\d+|\w+_indirect)\w*\.h(pp)?",
    ),
}


@cache
def real(key):
    api = APIS[key]
    if api.language == "hip":
        if not (HIP_FOLDER / "hip" / "hip_runtime_api.h").exists():
            pytest.skip("HIP's headers are not installed")
        folder, flags = HIP_FOLDER / "hip", ["-D__HIP_PLATFORM_AMD__", f"-idirafter{HIP_FOLDER}"]
    else:
        if not NVCC:
            pytest.skip("nvcc is not installed")
        folder, flags = cuda_folder(), [f"-I{cuda_folder()}"]
    if api.files:
        # Clang rejects some of what only nvcc is meant to read, but still lists the declarations.
        as_nvcc = ["-D__CUDACC__", "-D__CUDA_ARCH__=1000"] * (api.language == "cuda")
        flags = ["-x", api.language, *GPU, *as_nvcc, *flags]
    found = read(
        api.source,
        flags,
        lambda path: (
            Path(path).is_relative_to(folder) and re.fullmatch(api.files or ".*", Path(path).name)
        ),
    )
    assert api.files or found.errors == []
    return found


def built_in_flags(api):
    folders = [Path(HEADERS, "prelude"), Path(HEADERS, "sdk")]
    folders.append(Path(native_folder(), "resource", "include", "cuda_wrappers"))
    arch = "sm_100" if api.language == "cuda" else "gfx90a"
    side = ["--cuda-device-only", f"--offload-arch={arch}"] if api.files else []
    flags = ["-x", api.language, *GPU, *side, "-D__NVCC__", "-include__devcheck_prelude.h"]
    flags += ["-includecuda_fp16.h"] if api.files else []  # hip/hip_fp16.h is its alias.
    return [*flags, *(f"-I{folder}" for folder in folders)]


@cache
def built_in(key):
    api = APIS[key]
    found = read(api.source, built_in_flags(api), lambda path: path.startswith(HEADERS))
    assert found.errors == []
    return found


def renamings(declared):
    """Macros that stand for the name of a function or of a type."""
    targets = {name: re.findall(r"\w+", text)[-1:] for name, text in declared.macros.items()}
    known = declared.functions.keys() | declared.types.keys()
    return {
        name: found[0]
        for name, found in targets.items()
        if found and found[0] in known and found[0].startswith(name)
    }


def names(key):
    declared = real(key)
    return {
        name
        for name in declared.files
        if name.isidentifier()
        and not re.match(INTERNAL if APIS[key].files else "_", name)
        and not HELPERS.fullmatch(name)
    }


def compared(key):
    """The names that both have, and that the two versions should agree on."""
    is_old = real(key).values.get("HIP_VERSION_MAJOR", 6) < 6
    both = names(key) & built_in(key).files.keys()
    return {n for n in both if not (is_old and CHANGED_IN_HIP_6.fullmatch(n))}


@pytest.mark.parametrize("key", APIS)
def test_names_are_declared(key):
    wanted = names(key)
    missing = sorted(wanted - built_in(key).files.keys())
    print(f"{key}: {len(wanted) - len(missing)} of {len(wanted)} names; missing {missing}")
    assert len(wanted) >= APIS[key].least
    assert len(missing) <= 0.02 * len(wanted), missing


@pytest.mark.parametrize("key", APIS)
def test_macros_are_macros(key):
    theirs, ours = real(key), built_in(key)
    wanted = compared(key) - renamings(theirs).keys()
    assert {n for n in wanted if (n in theirs.macros) != (n in ours.macros)} == set()


@pytest.mark.parametrize("key", [key for key in APIS if key != "hip device"])
def test_constants_have_their_values(key):
    theirs, ours = (one.enumerators | one.values for one in (real(key), built_in(key)))
    wanted = compared(key) & theirs.keys() - {"HIP_VERSION", "HIP_VERSION_PATCH"}
    print(f"{key}: {len(wanted)} values")
    assert wanted
    assert {n: ours.get(n) for n in wanted} == {n: theirs[n] for n in wanted}


@pytest.mark.parametrize("key", APIS)
def test_types_have_their_layouts(key):
    theirs, ours = real(key), built_in(key)
    layouts = theirs.types | {
        name: theirs.types[target]
        for name, target in renamings(theirs).items()
        if target in theirs.types
    }
    wanted = {
        name: layouts[name] for name in compared(key) & ours.types.keys() if layouts.get(name)
    }
    print(f"{key}: {len(wanted)} layouts")
    assert wanted
    wrong = {}
    for name, layout in wanted.items():
        own = ours.types[name]
        # HIP's vectors and halves also overlay their value with a native one, outside the API.
        is_vector = APIS[key].language == "hip" and (name[-1].isdigit() or "half" in name)
        members = {m: at for m, at in layout.members.items() if not (is_vector and "data" in m)}
        if not own or own[:2] != layout[:2] or members.items() - own.members.items():
            wrong[name] = (own, layout)
    assert wrong == {}


def calls(key):
    """For each real signature, a call with all its arguments and one with the fewest."""
    theirs, on_device = real(key), bool(APIS[key].files)
    plain = {target: name for name, target in renamings(theirs).items()}
    for name in sorted(names(key) & built_in(key).files.keys()):
        # HIP's intrinsics differ from CUDA's in the sign of some results, and `signbit` gives what
        # the host's C++ library does.
        is_exact = key != "hip device" and name != "signbit"
        for one in theirs.functions.get(name, []):
            if (on_device and not one.is_on_device) or "decltype" in "".join(one.parameters):
                continue
            written = ", ".join(f"Same<{type}> p{at}" for at, type in enumerate(one.parameters))
            for count in {one.required, len(one.parameters)}:
                call = f"{plain.get(name, name)}({', '.join(f'p{at}' for at in range(count))})"
                result = f"static_assert(__is_same(decltype({call}), {one.owner or one.result}));"
                body = f"(void){call}; {result * is_exact}"
                yield f"{'__device__ ' * on_device}void @({written}) {{ {body} }}"


@pytest.mark.parametrize("key", APIS)
def test_real_calls_compile(key):
    api = APIS[key]
    lines = [call.replace("@", f"call{at}") for at, call in enumerate(calls(key))]
    print(f"{key}: {len(lines)} calls")
    assert len(lines) > 300
    rows = [*api.source.splitlines(), "template <class T> using Same = T;", *lines]
    parsed = parse("\n".join(rows), built_in_flags(api))
    found = {one.position.written()[1]: one.text for one in parsed.messages if one.is_error}
    parsed.close()
    assert [f"{text} in {rows[line - 1]}" for line, text in found.items()] == []
