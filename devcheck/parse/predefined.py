"""The macros that a unit's real compiler predefines, where libclang's own are not the same.

The built-in headers and libc++ must go on seeing Clang, so these take effect after the prelude.
"""

from msgspec.structs import replace

from devcheck.model.targets import Device
from devcheck.parse.invocation import Invocation

Macros = dict[str, str | None]
"""Null stands for a macro that the compiler lacks."""

_CLANG = (
    "__clang__ __clang_major__ __clang_minor__ __clang_patchlevel__ __clang_version__ "
    "__clang_literal_encoding__ __clang_wide_literal_encoding__ __llvm__"
)
_GCC: Macros = {
    "__GNUC__": "13",
    "__GNUG__": "13",
    "__GNUC_MINOR__": "2",
    "__GNUC_PATCHLEVEL__": "0",
}
_NVCC: Macros = {
    **dict.fromkeys(("__CUDA__", "__NVPTX__", "__PTX__", "__CLANG_RDC__")),
    "__CUDACC_VER_MAJOR__": "13",
    "__CUDACC_VER_MINOR__": "0",
    "__CUDACC_VER_BUILD__": "88",
    "__CUDA_API_VER_MAJOR__": "13",
    "__CUDA_API_VER_MINOR__": "0",
    "__NVCC_DIAG_PRAGMA_SUPPORT__": "1",
    "__CUDACC_DEVICE_ATOMIC_BUILTINS__": "1",
}
_NVCC_OPTIONS = ("__CUDACC_EXTENDED_LAMBDA__", "__CUDACC_RELAXED_CONSTEXPR__")
_TORCH = ("torch/", "ATen/", "c10/")
_SPIR: Macros = {"__SPIR__": "1", "__SPIR64__": "1", "__SPIRV__": None, "__SPIRV64__": None}


def predefined(invocation: Invocation) -> bytes:
    """As directives. A macro that a flag sets or unsets is left alone."""
    flags = (flag for flag in invocation.user_flags if flag[:2] in ("-D", "-U"))
    given = {flag[2:].partition("=")[0] for flag in flags}
    return "".join(
        f"#undef {name}\n" + ("" if value is None else f"#define {name} {value}\n")
        for name, value in macros_of(invocation).items()
        if name not in given
    ).encode()


def macros_of(invocation: Invocation) -> Macros:
    unit, target = invocation.unit, invocation.target
    on_device = invocation.view != "host"
    found: Macros = {}
    device = replace(target.device, wave_size=invocation.wave_size)
    if unit.language == "openmp" and on_device:
        found |= _device(device)
    # The real headers need to know their parser.
    if unit.system_headers or invocation.is_opencl:
        return found
    if unit.language == "sycl" and on_device:
        found |= _SPIR
    if invocation.is_gpu_dialect:
        found |= _device(device) if on_device else {}
        # devcheck asks Clang for relocatable code, whatever the build does.
        found["__CLANG_RDC__"] = None
    if unit.is_hipified and any(name.startswith(_TORCH) for name in unit.outside_includes):
        found["USE_ROCM"] = "1"  # PyTorch's own hipify step gives an extension this.
    if target.is_nvcc:
        found |= _nvcc(invocation)
    if (target.is_nvcc or unit.is_plain) and not unit.flags.has_clang_host:
        found |= dict.fromkeys(_CLANG.split())
        found |= {} if "windows" in target.host.triple else _GCC
        found |= {"__GNUG__": None} if invocation.is_c else {}
    return found


def _nvcc(invocation: Invocation) -> Macros:
    unit, device = invocation.unit, invocation.target.device
    numbers = sorted({target.device.capability for target in unit.targets})
    found = _NVCC | {"__CUDA_ARCH_LIST__": ",".join(map(str, numbers))}
    # Code that tests these refuses to compile without them, so only a database can rule them out.
    found |= dict.fromkeys(_NVCC_OPTIONS, "1" if unit.find_switches else None)
    if invocation.view != "host":
        found["CUDA_DOUBLE_MATH_FUNCTIONS"] = "1"
        if device.name != device.base:
            found["__CUDA_ARCH_FAMILY_SPECIFIC__"] = str(device.capability)
        if device.name.endswith("a"):
            found["__CUDA_ARCH_SPECIFIC__"] = str(device.capability)
    return found


def _device(device: Device) -> Macros:
    """What Clang defines in any language's pass for a device."""
    if device.vendor == "spirv":
        return _SPIR
    if device.vendor == "nvidia":
        found: Macros = {"__NVPTX__": "1", "__PTX__": "1", "__CUDA_ARCH__": str(device.capability)}
        if device.name.endswith("a"):
            found[f"__CUDA_ARCH_FEAT_SM{device.base[3:]}_ALL"] = "1"
        return found
    found = dict.fromkeys(("__AMDGCN__", "__AMDGPU__", "__AMD__"), "1")
    if device.generation:
        found |= {
            "__gfx942__": None,  # It stands in for two that Clang has dropped.
            f"__{device.name.replace('-', '_')}__": "1",
            f"__GFX{device.generation}__": "1",
            "__amdgcn_processor__": f'"{device.name}"',
            "__amdgcn_target_id__": f'"{device.name}"',
            # ROCm 6 has these. Clang 22 no longer does.
            "__AMDGCN_WAVEFRONT_SIZE": str(device.wave_size),
            "__AMDGCN_WAVEFRONT_SIZE__": str(device.wave_size),
        }
    return found
