"""Tells when the host's parse of a CUDA or HIP unit can serve for the device too.

Clang reads all the code on either side. The trees differ only through macros, wide types, assembly,
functions that have one overload for each side, and device code that uses what only the host has.
"""

import re
from collections.abc import Iterable
from functools import cache, lru_cache

from devcheck.facts import inert
from devcheck.facts.device.reach import DeviceCode
from devcheck.facts.functions import Function, Variable
from devcheck.facts.side import Side
from devcheck.libclang import api as c
from devcheck.libclang.kinds import FLOATS, FUNCTIONS, INTEGERS
from devcheck.model.types import Type
from devcheck.model.units import Unit
from devcheck.parse.builtin import built_in_scan, is_library_header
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
_OVERLOADING_HEADERS = (
    "libc/assert.h",
    "libc/bits/math_functions.h",
    "prelude/__devcheck_device_library.h",
)
_FOR_ANY_PROCESSOR = re.compile(r"__builtin_(?!ia32|arm|neon|ppc|altivec|vsx)")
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


def needs_the_device(code: DeviceCode) -> bool:
    """Device code names something that the device's parse would reject, or find another of."""
    side = code.side
    return any(
        any(_is_for_host(function, side) for function in piece.contents.references)
        or any(_lies_on_host(side.variable(one)) for one in piece.contents.variables.values())
        for piece in code.emitted
        if not piece.owner.in_system_header
    )


def _is_for_host(function: Function, side: Side) -> bool:
    name = function.name
    if function.marks & {"device", "kernel"}:
        # The host's parse has the 16-byte atomics, which only some devices have.
        return bool(name.startswith(("atomicCAS", "atomicExch")) and function.pattern)
    if function.is_generated or _FOR_ANY_PROCESSOR.match(name):
        return False
    if not function.is_library or _overloaded().isdisjoint((name, name.removesuffix("f"))):
        return True
    return any(one.is_device_only for one in side.declarations.by_name.get(name, ()))


def _lies_on_host(variable: Variable) -> bool:
    """The device has its own copy of a constant, and of a device function's static variable."""
    cursor = variable.cursor
    if variable.marks or variable.in_system_header or c.parent_of(cursor).kind in FUNCTIONS:
        return False
    type, value = c.canonical(c.type_of(cursor)), c.initializer_of(cursor)
    if not value or not c.is_const(type):
        return True
    return type.kind in INTEGERS | FLOATS and c.evaluate(value) is None


@cache
def _overloaded() -> frozenset[str]:
    """Has the name, or else the stem, of each function of the C library that the device has too."""
    scans = map(built_in_scan, _OVERLOADING_HEADERS)
    return frozenset(word for scan in scans for word in scan.identifiers)


def depends_on_side(type: Type) -> bool:
    """The C++ library aligns some of its buffers as it does a `long double`."""
    return bool(type.scalar) or (type.alignment > 8 and type.name.startswith("std::"))


def _read_alike(device: Invocation, paths: Iterable[str], files: Inputs) -> bool:
    scans = inert.texts(device, paths, files)
    return not (any(map(_names_a_side, scans)) or inert.has_wide_type(scans))


@lru_cache(maxsize=512)
def _names_a_side(scan: Scan) -> bool:
    return any(SIDE_MACRO.match(word) or _SIDE_WORD.fullmatch(word) for word in scan.identifiers)
