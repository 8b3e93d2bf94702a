"""The built-in declarations: which names they answer to, and what every parse starts from."""

import os
import re
import tomllib
from fnmatch import fnmatchcase
from functools import cache
from pathlib import Path

from devcheck.libclang.library import native_folder
from devcheck.parse.invocation import BUILT_IN_FOLDERS, HEADERS, VIRTUAL, Invocation
from devcheck.text.encoding import decode
from devcheck.text.files import read_file
from devcheck.text.scan import Scan

# Code written against another C++ library, or against a header that is missing, gets many of
# these without naming them. One fixed set also lets all units share a precompiled header.
_EVERYDAY = (
    "algorithm array atomic bitset cfloat chrono cinttypes cmath complex cstdarg cstdint cstdio "
    "cstdlib cstring deque fstream functional iomanip iostream iterator limits list map memory "
    "mutex numeric optional queue random set sstream stdexcept string string_view thread tuple "
    "type_traits unordered_map unordered_set utility variant vector"
)
_LIGHT = frozenset(
    "cassert cctype cerrno cfloat cinttypes climits cmath cstdarg cstddef cstdint cstdio cstdlib "
    "cstring ctime initializer_list limits new type_traits utility".split()
)
_RUNTIMES = ("cuda_runtime.h", "cuda_runtime_api.h", "vector_types.h", "hip/hip_runtime.h")


@cache
def _aliases() -> list[tuple[str, str]]:
    found = []
    for folder in BUILT_IN_FOLDERS:
        table = tomllib.loads(decode(read_file(os.path.join(folder, "aliases.toml"))))
        found += [(pattern, real) for real, patterns in table.items() for pattern in patterns]
    return found


@cache
def _alias_target(name: str) -> str | None:
    # Compiling every pattern would take a twentieth of a short run.
    likely = (alias for alias in _aliases() if name[:3] == alias[0][:3] or "*" in alias[0][:3])
    return next((real for pattern, real in likely if fnmatchcase(name, pattern)), None)


@cache
def _folder_with(name: str) -> str | None:
    native = native_folder()
    bundled = (os.path.join(native, "libcxx"), os.path.join(native, "resource", "include"))
    folders = (*BUILT_IN_FOLDERS, *bundled)
    return next((f for f in folders if os.path.isfile(os.path.join(f, name))), None)


def is_built_in(name: str) -> bool:
    return bool(_folder_with(name) or _alias_target(name))


def is_standard(name: str) -> bool:
    """It is a header of the C or C++ library."""
    return _folder_with(name) not in (None, *BUILT_IN_FOLDERS[1:])


def is_library_header(name: str) -> bool:
    """It belongs to a portability library, which a project may also carry in its own tree."""
    return _folder_with(_alias_target(name) or name) == BUILT_IN_FOLDERS[-1]


@cache
def built_in_scan(name: str) -> Scan:
    """Of one built-in header, by its path below `HEADERS`."""
    return Scan(read_file(os.path.join(HEADERS, name)))


@cache
def _declared(pattern: str) -> frozenset[str]:
    files = (path for path in Path(HEADERS).rglob("*") if path.is_file())
    texts = (decode(read_file(str(path))) for path in files)
    return frozenset(name for text in texts for name in re.findall(pattern, text))


def built_in_macros() -> frozenset[str]:
    """What the SDK and the C library define. No project's build sets these."""
    return _declared(r"#\s*define\s+(\w+)")


def portability_macros() -> frozenset[str]:
    """Those of them that Kokkos, RAJA and AMReX leave to their own build."""
    return _declared(r"#\s*define\s+((?:KOKKOS_ENABLE|RAJA_ENABLE|AMREX_USE)_\w+)")


def is_built_in_namespace(name: str) -> bool:
    """It is a built-in library's, or lies in one."""
    top = name.partition("::")[0]
    return top != "std" and top in _declared(r"(?m)^namespace\s+(\w+)")


def forwarder(name: str) -> dict[str, bytes]:
    """The file that makes an include name stand for a built-in header, if it needs one."""
    if _folder_with(name) or not (real := _alias_target(name)):
        return {}
    return {os.path.join(VIRTUAL, name): f"#include <{real}>\n".encode()}


def _is_light(name: str) -> bool:
    is_c_header = name.endswith(".h") and is_built_in(name) and not is_library_header(name)
    return name in _LIGHT or is_c_header


def may_be_in_prelude(name: str) -> bool:
    """Most preludes have this header, so that including it again does nothing."""
    standard = f"c{name.removesuffix('.h')}" if name.endswith(".h") else name
    return standard in _LIGHT or name in (*_EVERYDAY.split(), *_RUNTIMES)


def uses_standard_library(invocation: Invocation) -> bool:
    unit = invocation.unit
    if invocation.is_c or unit.system_headers or not invocation.standard_library:
        return False
    return not all(map(_is_light, unit.outside_includes))


def prelude(invocation: Invocation) -> bytes:
    """The text that is read before the unit."""
    if invocation.unit.system_headers or invocation.is_opencl:
        return b""
    names = ["__devcheck_prelude.h", *_EVERYDAY.split() * uses_standard_library(invocation)]
    lines = [f"#define {name} __devcheck_hidden_{name}" for name in invocation.hidden]
    lines += [f"#include <{name}>" for name in names]
    lines += [f"#undef {name}" for name in invocation.hidden]
    if invocation.unit.is_hipified:
        # hipify renames the compiler's macro with the API, and leaves the toolkit's versions out.
        lines += ["#define __CUDACC__ 1", "#define __DC_HIPIFIED", "#include <cuda_runtime.h>"]
    if invocation.unit.language == "sycl" and uses_standard_library(invocation):
        lines.append("#include <sycl/sycl.hpp>")
    # GCC has this type and Clang does not.
    lines += ["#ifdef __x86_64__", "typedef long double __float80;", "#endif"]
    return "\n".join(["#pragma clang system_header", *_constants(invocation), *lines, ""]).encode()


def _constants(invocation: Invocation) -> list[str]:
    """The host library's `ilogb` results, as enumerators so that the tree keeps their names."""
    host = invocation.target.host
    values = {"FP_ILOGB0": host.ilogb_zero, "FP_ILOGBNAN": host.ilogb_nan}
    return [
        f"enum {{ __devcheck_{name} = (int){value} }};\n"
        f"#define __DEVCHECK_{name} ((int)__devcheck_{name})"
        for name, value in values.items()
    ]
