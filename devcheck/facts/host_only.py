"""Tells when a CUDA or HIP unit is host code alone, which a device parse would read no differently.

Its device side is wanted only for the layouts of what it copies. Without a wide type, those follow
from the host's parse.
"""

import re
from functools import lru_cache

from devcheck.facts.side import Side
from devcheck.model.types import Type
from devcheck.parse.builtin import is_library_header
from devcheck.parse.inputs import Inputs
from devcheck.parse.invocation import Invocation
from devcheck.text.scan import Scan

SIDE_MACRO = re.compile(
    r"_*(?:CUDA_ARCH(?!_LIST)|NVPTX|PTX__|HIP_(?:ARCH|DEVICE_COMPILE)|AMD(?:GCN|GPU|__)|amdgcn|gfx\d"
    r"|GFX\d|HAS_(?:FMAF|FP64|LDEXPF)|FP_FAST_FMA|(?:GCC|CLANG)_(?:ATOMIC|HAVE)|LDBL_|DECIMAL_DIG"
    r"|SIZEOF_LONG_DOUBLE|BIGGEST_ALIGNMENT|BITINT_MAXWIDTH|FLT16_|NV_(?:IF|IS|DISPATCH)_"
    r"|NO_MATH_ERRNO|(?i:pi[ce])__|code_model|AARCH64_CMODEL|HAVE_FUNCTION_MULTI|cpp_threadsafe"
    r"|GCC_(?:CON|DE)STRUCTIVE)"
)
"""Matches the start of each macro that the two sides predefine differently."""
_SIDE_WORD = re.compile(
    r"__(?:global|constant|managed|shared|has_builtin)|\w*(?:loat128|loat80|ibm128|max_align_t|_interference_size)"
)
_BOTH_SIDES = re.compile(r"__host__\s+(?:\w+\s+)??__device__|__device__\s+(?:\w+\s+)??__host__")
_LONG_DOUBLE = re.compile(r"long\s+double|double\s+long|\.\d*(?:[eE][-+]?\d+)?[lL]\b")
_ABOUT_SIDES = re.compile(r"__(?:device|host|global)__|asm\b|assembly|target")


def may_apply(device: Invocation, files: Inputs) -> bool:
    """By the text, before any parse."""
    unit = device.unit
    if not device.is_gpu_dialect or unit.is_plain or unit.system_headers:
        return False
    # On Windows, nvcc's device code follows another ABI.
    if "windows" in device.target.host.triple or any(map(is_library_header, unit.outside_includes)):
        return False
    if device.user_flags != Invocation(unit, device.target, "host").user_flags:
        return False
    defined = (*(flag[2:] for flag in device.user_flags if flag.startswith("-D")), *unit.switches)
    if _names_a_side(Scan(" ".join(defined).encode(errors="replace"))):
        return False
    return not any(_names_a_side(files.scan(path)) for path in (unit.path, *unit.files))


def applies(host: Side, files: Inputs) -> bool:
    """By the host's parse, which also shows what macros include and declare."""
    if any(_names_a_side(files.scan(path)) for path in host.project_files):
        return False
    if any(_ABOUT_SIDES.search(error.text) for error in host.errors):
        return False
    declarations = host.declarations
    if any(f.is_device_only for f in (*declarations.prototypes, *declarations.patterns)):
        return False
    if any(f.is_device_only or (f.is_host_device and not f.is_discardable) for f in host.functions):
        return False
    return not any(variable.is_on_device for variable in declarations.variables)


def depends_on_side(type: Type) -> bool:
    """The C++ library aligns some of its buffers as it does a `long double`."""
    return bool(type.scalar) or (type.alignment > 8 and type.name.startswith("std::"))


@lru_cache(maxsize=512)
def _names_a_side(scan: Scan) -> bool:
    """An inline function for both sides is no device code, so long as no kernel calls it."""
    if any(SIDE_MACRO.match(word) or _SIDE_WORD.match(word) for word in scan.identifiers):
        return True
    if "__device__" in scan.identifiers and "__device__" in _BOTH_SIDES.sub("", scan.code):
        return True
    return bool(_LONG_DOUBLE.search(scan.code))
