"""What CMake itself and installed packages set, as far as that is the same on any Linux machine."""

import re
from collections.abc import Callable

from devcheck.builds.cmake.state import State
from devcheck.builds.cmake.values import truth_of, unknown

LANGUAGES = ("C", "CXX", "CUDA", "HIP")
STANDARD_MODULE = re.compile(
    r"(Check|CMake|CPack|CTest|ExternalProject|FeatureSummary|FetchContent|Find|Fortran|GNU|Google"
    r"|GenerateExport|InstallRequired|ProcessorCount|SelectLibrary|Test|Use|WriteBasic)[\w/]*"
)

_PLATFORM = {
    **dict.fromkeys(("UNIX", "LINUX", "CMAKE_HOST_UNIX", "CMAKE_HOST_LINUX"), "1"),
    **dict.fromkeys(("WIN32", "MSVC", "APPLE", "CYGWIN", "MINGW", "ANDROID", "XCODE"), ""),
    **dict.fromkeys(("CMAKE_HOST_WIN32", "CMAKE_HOST_APPLE", "CMAKE_CROSSCOMPILING"), ""),
    **dict.fromkeys(("CMAKE_SYSTEM_NAME", "CMAKE_HOST_SYSTEM_NAME"), "Linux"),
    "CMAKE_SIZEOF_VOID_P": "8",
    "CMAKE_CUDA_COMPILER_ID": "NVIDIA",
    "CMAKE_HIP_COMPILER_ID": "Clang",
}
_BUILD_TYPES = ("RELEASE", "RELWITHDEBINFO", "MINSIZEREL")


def start(state: State) -> None:
    state.defaults |= {name: value or None for name, value in _PLATFORM.items()}
    state.cache |= {"CMAKE_SOURCE_DIR": state.top.source, "CMAKE_BINARY_DIR": state.top.binary}
    for language in LANGUAGES:
        state.cache |= {f"CMAKE_{language}_FLAGS_{kind}": "-DNDEBUG" for kind in _BUILD_TYPES}


def _project(state: State, words: list[str]) -> None:
    name, folder = words[0], state.folder
    values = {"SOURCE_DIR": folder.source, "BINARY_DIR": folder.binary}
    values["IS_TOP_LEVEL"] = "ON" if folder is state.top else "OFF"
    version = words[words.index("VERSION") + 1] if "VERSION" in words[:-1] else ""
    numbers = [*version.split("."), "", "", ""] if truth_of(version) is not None else [version] * 4
    parts = ("VERSION", "VERSION_MAJOR", "VERSION_MINOR", "VERSION_PATCH", "VERSION_TWEAK")
    values |= zip(parts, (version, *numbers), strict=False)
    for key, value in values.items():
        state.set(f"PROJECT_{key}", value)
        state.set(f"{name}_{key}", value, state.cache if key.endswith("DIR") else None)
    state.set("PROJECT_NAME", name)
    if folder is state.top:
        state.set("CMAKE_PROJECT_NAME", name, state.cache)
        state.set("CMAKE_PROJECT_VERSION", version, state.cache)


def _find_package(state: State, words: list[str]) -> None:
    name = words[0]
    state.packages.add(name.upper()[:4])
    found = "TRUE" if "REQUIRED" in words else unknown(f"{name.upper()}_FOUND")
    for spelling in {name, name.upper()}:
        state.set(f"{spelling}_FOUND", found)
    if name == "OpenMP":
        for language in ("C", "CXX"):
            state.set(f"OpenMP_{language}_FLAGS", "-fopenmp")
            state.set(f"OpenMP_{language}_FOUND", found)


def _find_modules(state: State, words: list[str]) -> None:
    """`pkg_check_modules` and `FetchContent` set variables that start with a name."""
    state.packages.update(word.upper() for word in words[:1])


COMMANDS: dict[str, Callable[[State, list[str]], None]] = {
    "project": _project,
    "find_package": _find_package,
    "pkg_check_modules": _find_modules,
    "pkg_search_module": _find_modules,
    "fetchcontent_declare": _find_modules,
}
