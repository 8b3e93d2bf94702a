"""Resolves names, and imports. A module of the project is read when it is first used."""

import builtins
import os
import sys
from contextlib import suppress

from devcheck.facts.python import strings
from devcheck.facts.python.files import File, Read, Site, UnreadableError
from devcheck.facts.python.interpreter.machine import Frame, Machine, OutOfStepsError
from devcheck.facts.python.libraries import dispatch
from devcheck.facts.python.values import (
    NONE,
    UNKNOWN,
    External,
    Import,
    Library,
    Maybe,
    Module,
    Scope,
    Value,
)

LIBRARIES: tuple[Library, ...] = ("cupy", "pycuda", "pyopencl")
_OUTSIDE = sys.stdlib_module_names | {*LIBRARIES, "numpy", "cupyx", "scipy", "pytest", "torch"}
_MOST_MODULES = 48
_LARGEST_MODULE = 2**20
_STEPS_A_MODULE = 20_000
_FOLDERS_ABOVE = 6


class Names(Machine):
    def __init__(self, scope: Scope, read: Read) -> None:
        super().__init__(scope, read)
        self._modules: dict[str, Scope | None] = {}
        self._resolved: dict[Import, Value] = {}
        self.imported: set[Library] = set()
        """The libraries that the code has imported so far."""

    def variable(self, name: str) -> Value | None:
        """What is bound to a name. An import is left unresolved."""
        here = self.frame.scope
        scope: Scope | None = here.owners.get(name, here)
        while scope:
            if name in scope.slots:
                return scope.slots[name] if scope is here else shared(scope.slots[name])
            scope = scope.parent
        return None

    def load(self, name: str, site: Site) -> Value:
        if found := self.variable(name):
            return self.resolve(found)
        here = self.frame.scope
        if name == "__file__":
            return strings.computed(here.file.path, site)
        if found := self._starred(here.module, name):
            return found
        if hasattr(builtins, name):
            return External(f"builtins.{name}")
        return self._starred_from_library(here.module, name)

    def bind(self, name: str, value: Value) -> None:
        scope = self.frame.scope
        self.store.write(scope.owners.get(name, scope), name, value)

    def resolve(self, value: Value) -> Value:
        if isinstance(value, Maybe) and isinstance(value.value, Import):
            found = self.resolve(value.value)
            return found if isinstance(found, Maybe) else Maybe(found)
        if not isinstance(value, Import):
            return value
        if value not in self._resolved:
            self._resolved[value] = UNKNOWN  # Modules may import each other.
            self._resolved[value] = self._imported(value)
        return self._resolved[value]

    def member(self, module: Module, name: str) -> Value:
        scope = self._scope(module.stem)
        if scope and name in scope.slots:
            value = scope.slots[name]
            # A package's `from . import x` names the submodule, and not itself.
            if not isinstance(value, Import) or self.resolve(value) is not UNKNOWN:
                return self.resolve(value)
        if self._file_of(stem := os.path.join(module.stem, name)):
            return Module(stem)
        return (scope and self._starred(scope, name)) or UNKNOWN

    def _starred(self, scope: Scope, name: str) -> Value | None:
        for star in reversed(scope.starred):
            if isinstance(self.resolve(star), Module):
                found = self.resolve(Import(star.folder, star.level, star.module, name))
                if found is not UNKNOWN:
                    return found
        return None

    def _starred_from_library(self, scope: Scope, name: str) -> Value:
        """With several such imports, there is no telling which one gave the name."""
        if len(scope.starred) == 1 and isinstance(star := self.resolve(scope.starred[0]), External):
            return dispatch.external(f"{star.name}.{name}")
        return UNKNOWN

    def _imported(self, given: Import) -> Value:
        parts = given.module.split(".") if given.module else []
        if given.level:
            roots = [os.path.normpath(os.path.join(given.folder, *[".."] * (given.level - 1)))]
        else:
            roots = [] if parts[0] in _OUTSIDE else _roots(given.folder)
        for stem in (os.path.join(root, *parts) for root in roots):
            if self._file_of(stem) or (given.name and self._file_of(f"{stem}/{given.name}")):
                return self.member(Module(stem), given.name) if given.name else Module(stem)
        if given.level:
            return UNKNOWN
        return dispatch.external(".".join([*parts, given.name] if given.name else parts))

    def _file_of(self, stem: str) -> str | None:
        paths = os.path.join(stem, "__init__.py"), f"{stem}.py"
        return next((path for path in paths if self.read(path) is not None), None)

    def _scope(self, stem: str) -> Scope | None:
        if stem in self._modules:
            return self._modules[stem]
        path = self._file_of(stem)
        if path == self.main.file.path:
            return self.main
        data = self.read(path) if path and len(self._modules) < _MOST_MODULES else None
        self._modules[stem] = None
        if not path or data is None or len(data) > _LARGEST_MODULE:
            return None
        try:
            self._modules[stem] = scope = Scope(File(path, data))
        except UnreadableError:
            return None
        scope.slots["__name__"] = strings.computed(
            "imported", self.site(self.main.file.tree.body[0])
        )
        with (
            suppress(OutOfStepsError),
            self.allowance(_STEPS_A_MODULE),
            self.inside(Frame(scope)),
            self.recording(muted=True),
        ):
            self.store.guards = ()
            self.run(scope.file.tree.body)
            return scope
        self._modules[stem] = None
        return None


def shared(value: Value) -> Value:
    """A `None` in a global or a field is a placeholder, which code out of sight may replace."""
    return Maybe(NONE) if value is NONE else value


def _roots(folder: str) -> list[str]:
    """Where `sys.path` is likely to lead."""
    found = [folder]
    while len(found) <= _FOLDERS_ABOVE and (above := os.path.dirname(found[-1])) != found[-1]:
        found.append(above)
    return found + [os.path.join(root, "src") for root in found[:3]]
