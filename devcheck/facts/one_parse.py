"""Tells when the host's parse of a CUDA or HIP unit can serve for the device too.

Clang reads all the code on either side. The trees differ only through macros, wide types, assembly,
and functions that have one overload for each side.
"""

import re
from collections.abc import Iterable
from functools import lru_cache

from devcheck.facts import inert
from devcheck.facts.side import Side
from devcheck.model.types import Type
from devcheck.model.units import Unit
from devcheck.parse.builtin import is_library_header
from devcheck.parse.inputs import Inputs
from devcheck.parse.invocation import Invocation
from devcheck.text.scan import Scan

SIDE_MACRO = re.compile(
    r"_*(?:CUDA_ARCH(?!_LIST)|NVPTX|PTX__|HIP_(?:ARCH|DEVICE_COMPILE)|AMD(?:GCN|GPU|__)|amdgcn|gfx\d"
    r"|GFX\d|HAS_(?:FMAF|FP64|LDEXPF)|FP_FAST_FMA|(?:GCC|CLANG)_(?:ATOMIC|HAVE)|LDBL_|DECIMAL_DIG"
    r"|SIZEOF_LONG_DOUBLE|BIGGEST_ALIGNMENT|BITINT_MAXWIDTH|FLT16_|NV_(?:IF|IS|DISPATCH)_"
    r"|NO_MATH_ERRNO|(?i:pi[ce])__|code_model|AARCH64_CMODEL|HAVE_FUNCTION_MULTI|cpp_threadsafe"
    r"|GCC_(?:CON|DE)STRUCTIVE|CUDA_DOUBLE_MATH)"
)
"""Matches the start of each macro that the two sides predefine differently."""
_SIDE_WORD = re.compile(
    r"__has_builtin|__(?:builtin_amdgcn|nvvm)_\w+|_*asm_*|\w*_interference_size"
    r"|__nv_is_\w+|_LIBCPP_\w+"
)
_ABOUT_SIDES = re.compile(r"__(?:device|host|global)__|asm\b|assembly|target")
_HOSTS_WAVE = 64
"""HIP's `warpSize` in a parse for the host."""


def may_apply(device: Invocation, files: Inputs) -> bool:
    """By the text, before any parse."""
    unit = device.unit
    if not device.is_gpu_dialect or unit.is_plain or unit.system_headers:
        return False
    # On Windows, nvcc's device code follows another ABI.
    if "windows" in device.target.host.triple:
        return False
    # The other portability libraries have macros that differ between the sides.
    if any(is_library_header(n) and not n.startswith("thrust/") for n in unit.outside_includes):
        return False
    if unit.language == "hip" and device.wave_size != _HOSTS_WAVE:
        return False
    if device.user_flags != Invocation(unit, device.target, "host").user_flags:
        return False
    return _read_alike(device, (unit.path, *unit.files), files)


def has_device_code(unit: Unit, files: Inputs) -> bool:
    seen = (files.scan(path).constructs for path in (unit.path, *unit.files))
    return any(one["kernel"] or one["qualifier"] for one in seen)


def applies(host: Side, device: Invocation, files: Inputs) -> bool:
    """By the host's parse, which also shows what macros include and declare."""
    if not _read_alike(device, host.project_files, files):
        return False
    if any(_ABOUT_SIDES.search(error.text) for error in host.errors):
        return False
    declarations = host.declarations
    every = (*host.defined, *declarations.prototypes, *declarations.patterns)
    on_device = [f for f in every if f.is_device_only and not f.is_kernel]
    if host.errors and (on_device or host.kernels):
        return False
    # The host's parse has every built-in `atomicAdd`, and would take the unit's own for one.
    if any(f.name.startswith("atomicAdd") for f in on_device):
        return False
    names = {f.name for f in on_device}
    others = {f.qualified_name for f in every if f.name in names and not f.is_device_only}
    return not others or others.isdisjoint(f.qualified_name for f in on_device)


def depends_on_side(type: Type) -> bool:
    """The C++ library aligns some of its buffers as it does a `long double`."""
    return bool(type.scalar) or (type.alignment > 8 and type.name.startswith("std::"))


def _read_alike(device: Invocation, paths: Iterable[str], files: Inputs) -> bool:
    scans = inert.texts(device, paths, files)
    return not (any(map(_names_a_side, scans)) or inert.has_wide_type(scans))


@lru_cache(maxsize=512)
def _names_a_side(scan: Scan) -> bool:
    return any(SIDE_MACRO.match(word) or _SIDE_WORD.fullmatch(word) for word in scan.identifiers)
