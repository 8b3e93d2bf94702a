"""The commands that make targets, and give them, their folders and their sources properties."""

import os
import re
from collections.abc import Callable, Iterator
from functools import partial

from devcheck.builds.cmake.state import Folder, Owner, State, Target
from devcheck.builds.cmake.values import is_known, items, truth_of, unknown

LEGACY = "BUILT_BY_MODULE"
"""The property that says which of `FindCUDA` and `FindHIP` compiles a target's GPU sources."""

_KINDS = ("STATIC", "SHARED", "MODULE", "OBJECT", "INTERFACE", "UNKNOWN")
_IGNORED = ("EXCLUDE_FROM_ALL", "WIN32", "MACOSX_BUNDLE", "IMPORTED", "GLOBAL")
_FROM_VARIABLES = (
    *(
        f"{lang}_{what}"
        for lang in ("C", "CXX", "CUDA", "HIP")
        for what in ("STANDARD", "EXTENSIONS")
    ),
    "CUDA_ARCHITECTURES",
    "HIP_ARCHITECTURES",
    "CUDA_SEPARABLE_COMPILATION",
)
_SCOPES = {
    "PRIVATE": ("",),
    "PUBLIC": ("", "INTERFACE_"),
    "INTERFACE": ("INTERFACE_",),
    "LINK_PRIVATE": ("",),
    "LINK_PUBLIC": ("", "INTERFACE_"),
    "LINK_INTERFACE_LIBRARIES": ("INTERFACE_",),
}


def _add_target(kind: str, module: str, state: State, words: list[str]) -> None:
    name, *rest = words
    if not is_known(name):
        name = re.sub(r"\W", "", name)
    target = Target(name=name, folder=state.folder, location=state.location)
    # Each arm of an undecided condition may make it.
    target = state.targets.setdefault(words[0], target)
    if rest[:1] == ["ALIAS"]:
        state.set_property(target, "TYPE", "ALIAS")
        state.set_property(target, "ALIASED_TARGET", rest[1])
        return
    if kind == "LIBRARY":
        default = "SHARED" if truth_of(state.get("BUILD_SHARED_LIBS")) else "STATIC"
        kind = next((word for word in rest if word in _KINDS), default) + "_LIBRARY"
    state.set_property(target, "TYPE", kind)
    state.set_property(target, "NAME", name)
    if "IMPORTED" in rest:
        return
    state.folder.targets.append(target)
    target.written += state.folder.written
    state.reading.step(len(target.written) // 100)
    for key in _FROM_VARIABLES:
        if value := state.lookup(f"CMAKE_{key}"):
            state.write(target.properties, key, value)
            at = state.folder.origin(f"CMAKE_{key}", value)
            target.written.append((key, value, at or state.location))
    for key in ("INCLUDE_DIRECTORIES", "COMPILE_OPTIONS", "LINK_LIBRARIES"):
        state.write(target.properties, key, state.folder.properties.get(key))
    if module:
        end = next((n for n, word in enumerate(rest) if word.endswith("OPTIONS")), len(rest))
        _use_module(state, target, module, rest[end + 1 :])
        rest = rest[:end]
    sources = (word for word in rest if word not in _KINDS and word not in _IGNORED)
    state.add_property(target, "SOURCES", list(map(state.path, sources)))


def _use_module(state: State, target: Target, module: str, options: list[str]) -> None:
    """`cuda_add_executable` and its kin take their flags as they stand at the call."""
    state.set_property(target, LEGACY, module)
    name = "CUDA_NVCC_FLAGS" if module == "CUDA" else "HIP_HIPCC_FLAGS"
    state.write(target.properties, name, state.lookup(name))
    state.add_property(target, name, options)
    state.write(
        target.properties, "CUDA_SEPARABLE_COMPILATION", state.get("CUDA_SEPARABLE_COMPILATION")
    )


def _give(name: str, state: State, words: list[str]) -> None:
    """`target_compile_definitions` and its kin."""
    if not (target := state.target(words[0])):
        return
    given: dict[str, list[str]] = {}
    scopes = _SCOPES["PUBLIC"]
    is_system = name == "INCLUDE_DIRECTORIES" and "SYSTEM" in words[1:3]
    for word in words[1:]:
        if word in _SCOPES:
            scopes = _SCOPES[word]
        elif word not in ("BEFORE", "AFTER", "SYSTEM", "debug", "optimized", "general"):
            for scope in scopes:
                given.setdefault(scope, []).extend(_entries(state, name, [word]))
    for scope, values in given.items():
        state.add_property(target, scope + name, values, before="BEFORE" in words[1:3])
        if is_system:
            state.add_property(target, f"{scope}SYSTEM_{name}", values)


def _entries(state: State, name: str, words: list[str]) -> list[str]:
    if name not in ("INCLUDE_DIRECTORIES", "SOURCES"):
        return words
    return [w if "$<" in w else ";".join(map(state.path, items(w))) for w in words]


def _include_directories(state: State, words: list[str]) -> None:
    folders = [word for word in words if word not in ("BEFORE", "AFTER", "SYSTEM")]
    folders = _entries(state, "INCLUDE_DIRECTORIES", folders)
    state.reading.step(len(state.folder.targets))
    for owner in (state.folder, *state.folder.targets):
        state.add_property(owner, "INCLUDE_DIRECTORIES", folders, before="BEFORE" in words)
    if "SYSTEM" in words:
        state.add_property(state.folder, "SYSTEM_INCLUDE_DIRECTORIES", folders)


def _to_folder(name: str, state: State, words: list[str]) -> None:
    state.add_property(state.folder, name, words)


def _add_definitions(state: State, words: list[str]) -> None:
    """It takes any flag, and several in one word."""
    for word in words:
        if re.fullmatch(r"[-/]D\w+(=.*)?", word) and " -" not in word:
            state.add_property(state.folder, "COMPILE_DEFINITIONS", [word[2:]])
        else:
            state.add_property(state.folder, "DEFINITIONS", [word])


def _remove_definitions(state: State, words: list[str]) -> None:
    old = items(state.property_of(state.folder, "COMPILE_DEFINITIONS") or "")
    kept = (item if is_known(item) else unknown() for item in old if f"-D{item}" not in words)
    state.write(state.folder.properties, "COMPILE_DEFINITIONS", ";".join(kept))


def _owners(state: State, kind: str, names: list[str]) -> Iterator[Owner]:
    if kind == "TARGET":
        yield from filter(None, map(state.target, names))
    elif kind == "SOURCE":
        end = next((n for n, name in enumerate(names) if name.endswith("DIRECTORY")), len(names))
        named = [target.folder for target in filter(None, map(state.target, names[end:]))]
        folders: list[Folder] = named or [state.folder]
        # A file that is in the list under some condition is compiled under the same one.
        listed = state.choices.agreed(";".join(names[:end]), state.assumptions, items)
        for name in dict.fromkeys(name for name, _ in listed):
            yield from (state.source(name, folder) for folder in folders)
    elif kind == "GLOBAL":
        yield state.project
    elif kind == "DIRECTORY":
        if all(os.path.normpath(state.path(name)) == state.folder.source for name in names):
            yield state.folder


def _set_properties(kind: str, state: State, words: list[str]) -> None:
    at = words.index("PROPERTIES")
    for owner in _owners(state, kind, words[:at]):
        for name, value in zip(words[at + 1 :: 2], words[at + 2 :: 2], strict=False):
            state.set_property(owner, name, value)


def _set_property(state: State, words: list[str]) -> None:
    at = words.index("PROPERTY")
    name, values = words[at + 1], words[at + 2 :]
    names = [word for word in words[1:at] if word not in ("APPEND", "APPEND_STRING")]
    if (words[0], name) == ("CACHE", "STRINGS"):
        choices = items(";".join(values))
        state.offered |= {n: [one for one in choices if one != state.get(n)] for n in names}
    for owner in _owners(state, words[0], names):
        if "APPEND" in words[:at]:
            state.add_property(owner, name, values)
        else:
            old = owner.properties.get(name) if "APPEND_STRING" in words[:at] else None
            state.set_property(owner, name, (old or "") + ";".join(values))


def _get_target_property(state: State, words: list[str]) -> None:
    variable, name, key = words
    target = state.target(name)
    value = state.property_of(target, key) if target else unknown(variable)
    if value is None and re.search(r"DIR$|LOCATION|IMPORTED", key):
        value = unknown(variable)
    state.set(variable, value or f"{variable}-NOTFOUND")


def _get_property(state: State, words: list[str]) -> None:
    state.forget(words[0])
    if words[-2] == "PROPERTY":
        for owner in _owners(state, words[1], words[2:-2]):
            if (value := state.property_of(owner, words[-1])) is not None:
                state.set(words[0], value)


COMMANDS: dict[str, Callable[[State, list[str]], None]] = {
    "add_executable": partial(_add_target, "EXECUTABLE", ""),
    "add_library": partial(_add_target, "LIBRARY", ""),
    "cuda_add_executable": partial(_add_target, "EXECUTABLE", "CUDA"),
    "cuda_add_library": partial(_add_target, "LIBRARY", "CUDA"),
    "hip_add_executable": partial(_add_target, "EXECUTABLE", "HIP"),
    "hip_add_library": partial(_add_target, "LIBRARY", "HIP"),
    "target_sources": partial(_give, "SOURCES"),
    "target_include_directories": partial(_give, "INCLUDE_DIRECTORIES"),
    "target_compile_definitions": partial(_give, "COMPILE_DEFINITIONS"),
    "target_compile_options": partial(_give, "COMPILE_OPTIONS"),
    "target_compile_features": partial(_give, "COMPILE_FEATURES"),
    "target_link_libraries": partial(_give, "LINK_LIBRARIES"),
    "include_directories": _include_directories,
    "cuda_include_directories": lambda state, words: _to_folder(
        "CUDA_INCLUDE_DIRECTORIES", state, _entries(state, "INCLUDE_DIRECTORIES", words)
    ),
    "add_compile_definitions": partial(_to_folder, "COMPILE_DEFINITIONS"),
    "add_compile_options": partial(_to_folder, "COMPILE_OPTIONS"),
    "link_libraries": partial(_to_folder, "LINK_LIBRARIES"),
    "add_definitions": _add_definitions,
    "remove_definitions": _remove_definitions,
    "set_property": _set_property,
    "set_target_properties": partial(_set_properties, "TARGET"),
    "set_source_files_properties": partial(_set_properties, "SOURCE"),
    "set_directory_properties": partial(_set_properties, "DIRECTORY"),
    "get_target_property": _get_target_property,
    "get_property": _get_property,
}
