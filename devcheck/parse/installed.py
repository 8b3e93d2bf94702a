"""Finds an installed SDK, and the include folders that the environment names."""

import os
import shutil
from functools import cache

from devcheck.model.errors import UsageError
from devcheck.model.options import Language

# The variables that name an installation, its compiler, its usual folder, and a header it has.
_SDKS = {
    "cuda": (("CUDA_PATH", "CUDA_HOME"), "nvcc", "/usr/local/cuda", "cuda_runtime.h"),
    "hip": (("HIP_PATH", "ROCM_PATH"), "hipcc", "/opt/rocm", "hip/hip_runtime.h"),
    "sycl": (("CMPLR_ROOT",), "icpx", "/opt/intel/oneapi/compiler/latest", "sycl/sycl.hpp"),
}
_LIBRARIES = ("thrust/version.h", "cub/version.cuh", "cuda/std/version", "sycl.hpp", "CL/sycl.hpp")


INCLUDE_VARIABLES = ("CPATH", "C_INCLUDE_PATH", "CPLUS_INCLUDE_PATH")
"""Workers run without these, so that they act only as flags, which the cache's keys hold."""


def environment_flags(*, is_c: bool) -> list[str]:
    options = {"CPATH": "-I", "C_INCLUDE_PATH" if is_c else "CPLUS_INCLUDE_PATH": "-isystem"}
    return [
        option + os.path.abspath(folder)
        for name, option in options.items()
        for folder in filter(None, os.environ.get(name, "").split(os.pathsep))
    ]


def environment() -> list[str | None]:
    """All in the environment that decides which headers are found."""
    names = (*INCLUDE_VARIABLES, *(name for sdk in _SDKS.values() for name in sdk[0]))
    variables = map(os.environ.get, names)
    compilers = (shutil.which(sdk[1]) for sdk in _SDKS.values())
    return [*variables, *(found and os.path.realpath(found) for found in compilers)]


@cache
def holds_sdk(folder: str) -> bool:
    """It is an include folder of CUDA, ROCm or oneAPI."""
    names = (*(sdk[-1] for sdk in _SDKS.values()), *_LIBRARIES)
    return any(os.path.isfile(os.path.join(folder, name)) for name in names)


def _installation(language: Language) -> str:
    variables, compiler, usual, header = _SDKS[language]
    roots = [os.environ.get(name) for name in variables]
    if found := shutil.which(compiler):
        roots.append(os.path.dirname(os.path.dirname(os.path.realpath(found))))
    for root in (*roots, usual, "/usr"):
        if root and os.path.isfile(os.path.join(root, "include", header)):
            return root
    raise UsageError(f"--system-headers: found no `{header}`; set {variables[0]} to the SDK")


def installed_flags(language: Language) -> list[str]:
    if language in ("openmp", "opencl"):
        return []
    root = _installation(language)
    include = os.path.join(root, "include")
    if language == "cuda":
        # For a toolkit newer than it knows, Clang would expect the launch calls of CUDA 9.0.
        flags = [f"--cuda-path={root}", "-Xclang", "-target-sdk-version=12.8"]
        return [*flags, "-isystem", os.path.join(include, "cccl")]
    # `-idirafter` keeps /usr/include behind the C++ library, which `#include_next`s it.
    return [f"--rocm-path={root}", "-idirafter", include]
