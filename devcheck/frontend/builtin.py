"""The built-in declarations: which names they answer to, and what every parse starts from."""

import os
import tomllib
from fnmatch import fnmatchcase
from functools import cache

from devcheck.frontend.invocation import BUILT_IN_FOLDERS, VIRTUAL, Invocation
from devcheck.frontend.library import native_folder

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


@cache
def _aliases() -> list[tuple[str, str]]:
    found = []
    for folder in BUILT_IN_FOLDERS:
        with open(os.path.join(folder, "aliases.toml"), "rb") as file:
            found += [(p, real) for real, patterns in tomllib.load(file).items() for p in patterns]
    return found


@cache
def _alias_target(name: str) -> str | None:
    return next((real for pattern, real in _aliases() if fnmatchcase(name, pattern)), None)


@cache
def _folder_with(name: str) -> str | None:
    native = native_folder()
    bundled = (os.path.join(native, "libcxx"), os.path.join(native, "resource", "include"))
    folders = (*BUILT_IN_FOLDERS, *bundled)
    return next((f for f in folders if os.path.isfile(os.path.join(f, name))), None)


def is_built_in(name: str) -> bool:
    return bool(_folder_with(name) or _alias_target(name))


def forwarder(name: str) -> dict[str, bytes]:
    """The file that makes an include name stand for a built-in header, if it needs one."""
    if _folder_with(name) or not (real := _alias_target(name)):
        return {}
    return {os.path.join(VIRTUAL, name): f"#include <{real}>\n".encode()}


def _is_light(name: str) -> bool:
    folder = _folder_with(_alias_target(name) or name)
    return name in _LIGHT or (name.endswith(".h") and folder not in (None, BUILT_IN_FOLDERS[-1]))


def uses_standard_library(invocation: Invocation) -> bool:
    unit = invocation.unit
    if invocation.is_c or unit.system_headers or not invocation.standard_library:
        return False
    return not all(map(_is_light, unit.outside_includes))


def prelude(invocation: Invocation) -> bytes:
    """The text that is read before the unit."""
    if invocation.unit.system_headers:
        return b""
    names = ["__devcheck_prelude.h"]
    if uses_standard_library(invocation):
        names += _EVERYDAY.split()
        if invocation.unit.language == "sycl":
            names.append("sycl/sycl.hpp")
    lines = [f"#include <{name}>" for name in names]
    # GCC has this type and Clang does not.
    lines += ["#ifdef __x86_64__", "typedef long double __float80;", "#endif"]
    return "\n".join(["#pragma clang system_header", *lines, ""]).encode()
