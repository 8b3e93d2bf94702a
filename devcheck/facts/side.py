"""One parsed side of a unit, with the indices that every kind of fact starts from."""

import copy
import os
from functools import cached_property

from devcheck.facts.calls import CallGraph
from devcheck.facts.constructs import Construct, Pragma, constructs_in, read_pragmas
from devcheck.facts.declarations import Declarations
from devcheck.facts.functions import Function, Lines, Variable, lines_of
from devcheck.facts.guesses import Guesses
from devcheck.facts.instantiations import surplus
from devcheck.libclang import api as c
from devcheck.libclang.api import Cursor
from devcheck.libclang.kinds import K
from devcheck.model.findings import Location
from devcheck.parse.invocation import VIRTUAL, Invocation
from devcheck.parse.parser import Error, Parse


class Side:
    is_whole = True
    """Otherwise the bodies of some kernel templates were left out."""

    def __init__(self, parse: Parse) -> None:
        self.translation = parse.translation
        self.invocation = parse.invocation
        self.errors = parse.papered + parse.errors
        self.unresolved = parse.errors
        """The errors that no stand-in cured. Clang may have dropped the code around them."""
        self.missing = parse.missing
        self.guesses = Guesses(self.translation, parse.standins)
        self.declarations = Declarations(
            self.translation, is_gpu_dialect=parse.invocation.is_gpu_dialect
        )

    def close(self) -> None:
        self.translation.close()

    def seen_by(self, invocation: Invocation) -> "Side":
        """The same tree and indices as another side, which lays types out by its own rules."""
        other = copy.copy(self)
        other.invocation = invocation
        return other

    @cached_property
    def project_files(self) -> dict[str, None]:
        """The user's files in the unit, in order, less those that were made in memory."""
        made = {os.path.normpath(name) for name in self.invocation.unit.inferred}
        paths = self.translation.user_files
        return dict.fromkeys(p for p in paths if p not in made and not p.startswith(VIRTUAL))

    @cached_property
    def call_graph(self) -> CallGraph:
        unit = self.invocation.unit
        # With OpenMP any function may hold a region, or be device code.
        is_host = unit.language != "openmp" or (unit.is_plain and not unit.with_details)
        unread = surplus(self.declarations.definitions.values()) if is_host else set()
        return CallGraph(self.declarations, unread)

    @cached_property
    def defined(self) -> list[Function]:
        """Every definition in user code that lies in no other, and the libraries' kernels."""
        return list(dict.fromkeys(self.declarations.definitions.values()))

    @cached_property
    def kernels(self) -> list[Function]:
        return [function for function in self.defined if function.is_kernel]

    @cached_property
    def functions(self) -> list[Function]:
        """With lambdas and the members of local classes, for which all host code is read."""
        return list(dict.fromkeys([*self.defined, *self.call_graph.local_functions]))

    @cached_property
    def pragmas(self) -> list[Pragma]:
        return read_pragmas(self.translation)

    @cached_property
    def constructs(self) -> list[Construct]:
        """Every `target` directive, in each function or instantiation that holds it."""
        found: list[Construct] = []
        targets = [pragma for pragma in self.pragmas if pragma.directive.is_a("target")]
        for function in self.functions if targets else ():
            lines = function.lines
            if inside := [p for p in targets if lines.holds(p.location.path, p.location.line)]:
                found += constructs_in(function, inside, self.errors)
        return found

    @cached_property
    def replaces_new(self) -> bool:
        """The program has a global `operator new` of its own."""
        functions = (*self.declarations.definitions.values(), *self.declarations.prototypes)
        free = (function for function in functions if function.cursor.kind == K.FUNCTION_DECL)
        is_here = any(f.name.startswith("operator new") and len(f.parameters) == 1 for f in free)
        return is_here or self.invocation.unit.replaces_new

    def variable(self, cursor: Cursor) -> Variable:
        """The variable or field that a cursor declares or names."""
        declared = c.referenced(cursor)
        return Variable(self.translation, c.definition_of(declared) or declared)

    def locate(self, cursor: Cursor) -> Location:
        if cursor.kind < K.TYPE_REF:
            return self.translation.locate_word(c.position_of(cursor))
        return self.translation.locate(c.extent_of(cursor))

    def lines(self, cursor: Cursor) -> Lines:
        return lines_of(self.translation, cursor)

    def error_in(self, lines: Lines) -> Error | None:
        errors = self._errors_by_file.get(lines.path, ())
        return next((error for error in errors if lines.holds(error.path, error.line)), None)

    @cached_property
    def _errors_by_file(self) -> dict[str, list[Error]]:
        found: dict[str, list[Error]] = {}
        for error in self.errors:
            found.setdefault(error.path, []).append(error)
        return found
