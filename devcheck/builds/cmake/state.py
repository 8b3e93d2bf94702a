"""What a CMake project has set so far: variables, folders, targets and their properties."""

import os
import re
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import TypeVar

from devcheck.builds.cmake.values import Assumptions, Choices, absolute, is_known, unknown
from devcheck.builds.reading import Reading
from devcheck.model.builds import Generated
from devcheck.model.findings import Location

Table = dict[str, str | None]
"""A name that is absent or null is unset."""
Changes = dict[tuple[int, str], tuple[Table, str | None]]
R = TypeVar("R")

# Variables that CMake and packages leave to the project, so unset means empty.
_LEFT_TO_PROJECT = re.compile(
    r"CMAKE_(\w+_FLAGS\w*|\w+_(STANDARD(_REQUIRED)?|EXTENSIONS|ARCHITECTURES)|BUILD_TYPE"
    r"|CONFIGURATION_TYPES|(MODULE|PREFIX)_PATH|INCLUDE_CURRENT_DIR\w*|CUDA_SEPARABLE_COMPILATION"
    r"|TOOLCHAIN_FILE)|CUDA_(NVCC_FLAGS\w*|SEPARABLE_COMPILATION|PROPAGATE_HOST_FLAGS)"
    r"|HIP_(HIPCC|CLANG)_FLAGS\w*"
)
_FROM_OUTSIDE = re.compile(r"CMAKE_.*|.*_(FOUND|INCLUDE_DIRS?|LIBRARIES|VERSION\w*)")
_GIVES_FLAGS = re.compile(r"_(FLAGS|STANDARD|ARCHITECTURES)")


@dataclass(eq=False)
class Owner:
    """Whatever has properties: a target, a folder, a source or the project."""

    properties: Table = field(default_factory=dict)
    written: list[tuple[str, str, Location]] = field(default_factory=list)
    """Each name that a command changed, what it gave, and where."""
    _origins: dict[tuple[str, str, int], Location | None] = field(default_factory=dict, init=False)

    def origin(self, name: str, item: str) -> Location | None:
        """The first command that gave an item, or else the last that may have."""
        if (key := (name, item, len(self.written))) not in self._origins:
            self._origins[key] = self._find_origin(name, item)
        return self._origins[key]

    def _find_origin(self, name: str, item: str) -> Location | None:
        writes = [write[1:] for write in self.written if write[0] == name]
        word = f" {item} ".replace(";", " ")
        exact = next((at for text, at in writes if word in f" {text} ".replace(";", " ")), None)
        doubtful = [at for text, at in writes if item in text or not is_known(text)]
        return exact or next(reversed(doubtful or [at for _, at in writes]), None)


@dataclass(eq=False, kw_only=True)
class Folder(Owner):
    source: str
    binary: str
    variables: Table = field(default_factory=dict)
    """As they stand at the end of its `CMakeLists.txt`."""
    targets: list["Target"] = field(default_factory=list)
    sources: dict[str, Owner] = field(default_factory=dict)


@dataclass(eq=False, kw_only=True)
class Target(Owner):
    name: str
    folder: Folder
    location: Location


class State:
    def __init__(self, reading: Reading) -> None:
        self.reading = reading
        self.choices = Choices(reading)
        self.top = self.folder = Folder(
            source=reading.folder, binary=os.path.join(reading.folder, ".cmake-build")
        )
        self.scopes: list[Table] = [{}]
        self.cache: Table = {}
        self.offered: dict[str, list[str]] = {}
        """The values, other than its default, that a user may give each option."""
        self.defaults: Table = {}
        """What the platform sets, and with null what it surely does not."""
        self.project = Owner()
        self.targets: dict[str, Target] = {}
        self.generated: dict[str, Generated] = {}
        self.packages: set[str] = set()
        """How the variables that `find_package` may have set begin."""
        self.assumptions: Assumptions = {}
        self.is_open = False
        """Code that was not read may have set any variable."""
        self.location = Location(reading.folder, 1, 1, 1, 1)
        """Of the command being run."""
        self._journals: list[Changes] = []

    def lookup(self, name: str, scope: Table | None = None) -> str | None:
        """Null if the variable is surely unset."""
        for table in (self.scopes[-1] if scope is None else scope, self.cache):
            if (value := table.get(name)) is not None:
                return self.choices.resolved(value, self.assumptions)
        if name in self.defaults or re.fullmatch(r"CMAKE_MATCH_\d|ARGV\d+", name):
            return self.defaults.get(name)
        is_foreign = _FROM_OUTSIDE.fullmatch(name) or name.upper().startswith(tuple(self.packages))
        if self.is_open or not is_known(name) or (is_foreign and not is_left_to_project(name)):
            return unknown(name)
        return None

    def get(self, name: str) -> str:
        return self.lookup(name) or ""

    def is_set(self, name: str) -> bool:
        return self.scopes[-1].get(name) is not None or self.cache.get(name) is not None

    def set(self, name: str, value: str | None, table: Table | None = None) -> None:
        if not is_known(name):
            self.is_open = True
            return
        if value and _GIVES_FLAGS.search(name):
            self.folder.written.append((name, value, self.location))
        self.write(self.scopes[-1] if table is None else table, name, value)

    def forget(self, name: str) -> None:
        self.write(self.scopes[-1], name, unknown(f"{name}_{self.location.line}"))

    def property_of(self, owner: Owner, name: str) -> str | None:
        value = owner.properties.get(name)
        return value and self.choices.resolved(value, self.assumptions)

    def set_property(self, owner: Owner, name: str, value: str) -> None:
        owner.written.append((name, value, self.location))
        self.write(owner.properties, name, value)

    def add_property(self, owner: Owner, name: str, added: list[str], before: bool = False) -> None:
        old, new = owner.properties.get(name), ";".join(added)
        owner.written.append((name, new, self.location))
        parts = (new, old) if before else (old, new)
        self.write(owner.properties, name, ";".join(filter(None, parts)))

    def target(self, name: str) -> Target | None:
        found = self.targets.get(name)
        alias = found and self.property_of(found, "ALIASED_TARGET")
        return self.targets.get(alias) if alias else found

    def source(self, name: str, folder: Folder | None = None) -> Owner:
        sources = (folder or self.folder).sources
        return sources.setdefault(os.path.normpath(self.path(name)), Owner())

    def path(self, name: str) -> str:
        return absolute(self.folder.source, name)

    def write(self, table: Table, name: str, value: str | None) -> None:
        self.reading.make_room(len(value or ""))
        if self._journals:
            self._journals[-1].setdefault((id(table), name), (table, table.get(name)))
        table[name] = value

    def trial(self, condition: str, truth: bool, arm: Callable[[], R]) -> tuple[R, Changes]:
        """Runs one arm of an undecided condition, and takes its changes back."""
        outer, self.assumptions = self.assumptions, {**self.assumptions, condition: truth}
        self._journals.append({})
        result = arm()
        self.assumptions = outer
        changes: Changes = {}
        for key, (table, old) in self._journals.pop().items():
            changes[key] = (table, table[key[1]])
            table[key[1]] = old
        return result, changes

    def adopt(self, changes: Changes) -> None:
        for (_, name), (table, value) in changes.items():
            self.write(table, name, value)

    def merge(self, condition: str, if_true: Changes, if_false: Changes) -> None:
        for key, (table, _) in (if_true | if_false).items():
            name = key[1]
            old = table.get(name)
            if old is None and any(table is scope for scope in self.scopes):
                old = self.lookup(name, table)
            first, second = (arm[key][1] if key in arm else old for arm in (if_true, if_false))
            if first != second:
                first = self.choices.between(condition, first or "", second or "")
            self.write(table, name, first)


def is_left_to_project(name: str) -> bool:
    return _LEFT_TO_PROJECT.fullmatch(name) is not None
