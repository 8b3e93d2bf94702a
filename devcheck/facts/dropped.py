"""Finds the template instantiations and launches that Clang dropped because of a parse error.

Clang drops a statement with an error in it, and with it the instantiations that it would have made.
A name that is written on a line, and that no node of that line refers to, was dropped.
"""

from collections.abc import Iterator
from functools import cached_property

from devcheck.facts.functions import Function, Lines
from devcheck.facts.side import Side
from devcheck.libclang import api as c
from devcheck.libclang.kinds import FUNCTIONS, K
from devcheck.libclang.tree import descendants
from devcheck.parse.inputs import Inputs
from devcheck.parse.parser import Error
from devcheck.text.lexer import IDENTIFIER

_OFFLOADING = frozenset({"__device__", "thrust", "Kokkos", "RAJA", "amrex", "ParallelFor"})


class DroppedUses:
    def __init__(self, side: Side, files: Inputs) -> None:
        self._side = side
        self._files = files
        self._expansions: dict[str, frozenset[str]] = {}
        self.templates: dict[Function, Error] = {}
        self.files: dict[str, Error] = {}
        """Those whose host code may have sent the device something that was not seen."""
        if side.errors:
            self._find()

    @property
    def kernels(self) -> list[Function]:
        return [template for template in self.templates if template.is_kernel]

    @cached_property
    def _macros(self) -> dict[str, set[str]]:
        found: dict[str, set[str]] = {}
        for path in self._side.project_files:
            for name, text in self._files.scan(path).macros:
                found.setdefault(name, set()).update(IDENTIFIER.findall(text))
        return found

    def _expand(self, word: str) -> frozenset[str]:
        if word not in self._expansions:
            found = [word]
            for name in found:
                found += self._macros.get(name, set()).difference(found)
            self._expansions[word] = frozenset(found)
        return self._expansions[word]

    def _written(self, lines: Lines) -> Iterator[tuple[str, int]]:
        if lines.path not in self._side.project_files:
            return
        text = self._files.scan(lines.path).lines
        skipped = self._side.translation.skipped.get(lines.path, ())
        for number in range(lines.first, min(lines.last, len(text)) + 1):
            if not any(number in part for part in skipped):
                for word in IDENTIFIER.findall(text[number - 1]):
                    yield from ((name, number) for name in self._expand(word))

    def _find(self) -> None:
        side = self._side
        patterns: dict[str, list[Function]] = {}
        for pattern in side.declarations.patterns:
            patterns.setdefault(pattern.name, []).append(pattern)
        kernels = {f.name for f in (*side.kernels, *side.declarations.patterns) if f.is_kernel}
        pending = list(self._dropped_names())
        while pending:
            name, path, error = pending.pop()
            if name in kernels or name in _OFFLOADING or name.endswith("_LAMBDA"):
                self.files.setdefault(path, error)
            for pattern in patterns.pop(name, ()):
                self.templates[pattern] = error
                if not pattern.is_kernel:
                    pending += ((inner, path, error) for inner, _ in self._written(pattern.lines))

    def _dropped_names(self) -> Iterator[tuple[str, str, Error]]:
        side = self._side
        functions = [f for f in side.declarations.definitions.values() if not f.in_system_header]
        for function in functions:
            error = side.error_in(function.lines)
            if error and not function.is_device_only:
                kept = _named_functions(function)
                own = (function.name, function.location.line)
                for written in self._written(function.lines):
                    if written not in kept and written != own:
                        yield written[0], function.lines.path, error
        spans: dict[str, list[Lines]] = {}
        for function in (*functions, *side.declarations.patterns):
            spans.setdefault(function.lines.path, []).append(function.lines)
        for error in side.errors:
            if not any(lines.holds(error.path, error.line) for lines in spans.get(error.path, ())):
                for name, _ in self._written(Lines(error.path, error.line, error.line)):
                    yield name, error.path, error


def _named_functions(function: Function) -> set[tuple[str, int]]:
    """The name and line of each function that a function's tree refers to."""
    kinds = frozenset({K.DECL_REF_EXPR, K.MEMBER_REF_EXPR})
    return {
        (c.name_of(name), c.position_of(name).written()[1])
        for name in descendants(function.cursor, kinds, into_lambdas=True)
        if c.referenced(name).kind in FUNCTIONS
    }
