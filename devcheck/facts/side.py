"""One parsed side of a unit. The resolver asks it for facts, one function at a time."""

from __future__ import annotations

import os
from functools import cached_property, partial

from devcheck.facts import constructs as regions
from devcheck.facts.calls import HostCode
from devcheck.facts.constants import Constants
from devcheck.facts.declarations import Declarations
from devcheck.facts.device.accesses import Accesses, accesses_in
from devcheck.facts.device.bodies import BodyReader, Facts
from devcheck.facts.functions import (
    Declared,
    Function,
    Lines,
    Variable,
    lines_of,
    qualified_name,
)
from devcheck.facts.types.ownership import find_release
from devcheck.facts.types.table import Measurer
from devcheck.facts.usage import Usage
from devcheck.libclang import api as c
from devcheck.libclang.api import Cursor, Type
from devcheck.libclang.kinds import ARRAYS, FUNCTIONS, K, T
from devcheck.libclang.tree import descendants
from devcheck.model.findings import Location
from devcheck.model.shapes import Shape
from devcheck.parse.invocation import VIRTUAL
from devcheck.parse.parser import Error, Parse

Code = Cursor
"""A handle on a declaration, a statement or an expression. Only the front end looks inside."""


class Side:
    def __init__(self, parse: Parse) -> None:
        self.translation = parse.translation
        self.invocation = parse.invocation
        self.errors = parse.errors
        self.missing = parse.missing
        self.guesses_values = "value" in parse.standins.kinds.values()
        """A stand-in may be the bound of an array, or the size of a copy."""
        self.declarations = Declarations(self.translation)
        self.usage = Usage()
        self.constants = Constants(self)
        self._reader = BodyReader(self.translation, self.declarations, bool(parse.standins.kinds))
        self._measurer = Measurer(
            self.translation, self.invocation, partial(find_release, self.translation)
        )
        self._facts: dict[Function, Facts] = {}
        self._accesses: dict[tuple[int, int], Accesses] = {}

    def close(self) -> None:
        self.translation.close()

    @cached_property
    def project_files(self) -> dict[str, None]:
        """The user's files in the unit, in order, less those that were made in memory."""
        made = {os.path.normpath(name) for name in self.invocation.unit.inferred}
        paths = self.translation.user_files
        return dict.fromkeys(p for p in paths if p not in made and not p.startswith(VIRTUAL))

    @cached_property
    def host_code(self) -> HostCode:
        return HostCode(self)

    @cached_property
    def functions(self) -> list[Function]:
        """Every definition in user code, lambdas included, and the libraries' kernels."""
        found = [*self.declarations.definitions.values(), *self.host_code.local_functions]
        return list(dict.fromkeys(found))

    @cached_property
    def pragmas(self) -> list[regions.Pragma]:
        return regions.read_pragmas(self.translation)

    @cached_property
    def constructs(self) -> list[regions.Construct]:
        """Every `target` directive, in each function or instantiation that holds it."""
        found: list[regions.Construct] = []
        targets = [pragma for pragma in self.pragmas if pragma.directive.is_a("target")]
        for function in self.functions if targets else ():
            lines = function.lines
            if inside := [p for p in targets if lines.holds(p.location.path, p.location.line)]:
                found += regions.constructs(self, function, inside)
        return found

    def facts(self, function: Function) -> Facts:
        if function not in self._facts:
            self._facts[function] = self._reader.of_function(function)
        return self._facts[function]

    def facts_of_code(self, code: Cursor) -> Facts:
        back = (one.statement for one in self.constructs if one.pragma.directive.returns_to_host)
        return self._reader.of_code(code, {statement.statement for statement in back if statement})

    def accesses(self, code: Cursor) -> Accesses:
        key = (code.id, code.statement)
        if key not in self._accesses:
            self._accesses[key] = accesses_in(code)
        return self._accesses[key]

    def shape(self, type: Type) -> Shape:
        return self._measurer.shape(type)

    def shape_of(self, declared: Cursor) -> Shape:
        """The type of a declaration or an expression. An array parameter is really a pointer."""
        if c.is_invalid(declared):
            return Shape("?", "unknown", is_guess=True)
        type = c.bare(c.type_of(declared))
        if declared.kind == K.PARM_DECL and (type.kind in ARRAYS or type.kind == T.FUNCTION_PROTO):
            target = c.element_of(type) if type.kind in ARRAYS else type
            name = f"{self.shape(target).name} *"
            return Shape(name, "pointer", 8, 8, follow=partial(self.shape, target))
        return self.shape(type)

    def named_type(self, name: str) -> Shape | None:
        """A class or an alias that user code declares, by its name with or without scopes."""
        wanted = name.removeprefix("::").replace(" ", "")
        short = wanted.partition("<")[0].rpartition("::")[2]
        for cursor in self.declarations.types:
            if c.name_of(cursor) == short and (shape := self.shape_of(cursor)).kind != "unknown":
                names = (qualified_name(cursor), shape.name.replace(" ", ""))
                if any(f"::{one}".endswith(f"::{wanted}") for one in names):
                    return shape
        return None

    def shape_at(self, path: str, line: int, column: int) -> Shape | None:
        """The type of what is declared or named at a place, through pointers and arrays."""
        cursor = self.translation.cursor_at(path, line, column)
        if not cursor or not (named := c.referenced(cursor)) or named.kind in FUNCTIONS:
            return None
        shape = self.shape_of(named).innermost
        while shape.follow:
            shape = shape.follow().innermost
        return shape if shape.kind == "record" or shape.scalar else None

    def variable(self, cursor: Cursor) -> Variable:
        """The variable or field that a cursor declares or names."""
        declared = c.referenced(cursor)
        return Variable(self.translation, c.definition_of(declared) or declared)

    def initializer(self, variable: Variable) -> Cursor | None:
        return c.initializer_of(variable.cursor) or None

    @cached_property
    def named_by_host(self) -> frozenset[int]:
        names = frozenset({K.DECL_REF_EXPR})
        return frozenset(
            c.first_declaration(c.referenced(name)).id
            for function in self.host_code.calls
            if not function.in_system_header
            for name in descendants(function.cursor, names, into_lambdas=False)
        )

    def named_functions(self, function: Function) -> set[tuple[str, int]]:
        """The name and line of each function that a function's tree refers to."""
        kinds = frozenset({K.DECL_REF_EXPR, K.MEMBER_REF_EXPR})
        return {
            (c.name_of(name), c.position_of(name).written()[1])
            for name in descendants(function.cursor, kinds, into_lambdas=True)
            if c.referenced(name).kind in FUNCTIONS
        }

    def locate(self, cursor: Cursor) -> Location:
        if cursor.kind < K.TYPE_REF:
            return self.translation.locate_word(c.position_of(cursor))
        return self.translation.locate(c.extent_of(cursor))

    def locate_whole(self, declared: Declared) -> Location:
        return self.translation.locate(c.extent_of(declared.cursor))

    def lines(self, cursor: Cursor) -> Lines:
        return lines_of(self.translation, cursor)

    def error_in(self, lines: Lines) -> Error | None:
        return next(
            (e for e in self._errors_by_file.get(lines.path, ()) if lines.holds(*e[1:])), None
        )

    @cached_property
    def _errors_by_file(self) -> dict[str, list[Error]]:
        found: dict[str, list[Error]] = {}
        for error in self.errors:
            found.setdefault(error.path, []).append(error)
        return found
