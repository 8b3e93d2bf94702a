"""Finds and loads the libclang that `libclang-ng` installs."""

import ctypes
import os
import sys
from functools import cache
from importlib.util import find_spec
from typing import Any

from devcheck.model.errors import UsageError

_NAME = {"darwin": "libclang.dylib", "win32": "libclang.dll"}.get(sys.platform, "libclang.so")
_REMEDY = (
    "run `pip uninstall clang libclang` and `pip install --force-reinstall libclang-ng`, "
    "or give devcheck an environment of its own"
)


@cache
def native_folder() -> str:
    """The folder with the library, Clang's own headers and libc++."""
    spec = find_spec("clang")
    for package in (spec.submodule_search_locations or ()) if spec else ():
        folder = os.path.join(package, "native")
        if all(os.path.exists(os.path.join(folder, part)) for part in (_NAME, "libcxx")):
            return folder
    raise UsageError(f"the `clang` package here is not the one from libclang-ng; {_REMEDY}")


@cache
def _library(loader: type[ctypes.CDLL]) -> ctypes.CDLL:
    # Parse on the caller's stack, which a worker makes large, not on an 8 MB thread of Clang's.
    os.environ["LIBCLANG_NOTHREADS"] = "1"
    library = loader(os.path.join(native_folder(), _NAME))
    if not hasattr(library, "clang_visitCXXMethods"):
        raise UsageError(f"another package replaced libclang with an older one; {_REMEDY}")
    return library


def function(name: str, result: Any = ctypes.c_int, *, slow: bool = False) -> Any:
    """A function of the C API. Only a slow one is worth releasing the interpreter's lock for."""
    found = _library(ctypes.CDLL if slow else ctypes.PyDLL)[f"clang_{name}"]
    found.restype = result
    return found
