"""The calls in host code, among which are launches and copies."""

from __future__ import annotations

from collections.abc import Mapping
from functools import cached_property
from typing import TYPE_CHECKING

from devcheck.facts import branches
from devcheck.facts.functions import Function
from devcheck.facts.values import Value
from devcheck.libclang import api as c
from devcheck.libclang import implicit
from devcheck.libclang.api import Cursor
from devcheck.libclang.kinds import FUNCTIONS, RECORDS, K
from devcheck.libclang.tree import descendants, operands
from devcheck.model.findings import Location
from devcheck.model.shapes import Shape

if TYPE_CHECKING:
    from devcheck.facts.side import Side

_WANTED = frozenset({K.CALL_EXPR, K.LAMBDA_EXPR, *RECORDS})
_CONFIGURATIONS = ("ConfigureCall", "PushCallConfiguration")


class Call:
    def __init__(self, side: Side, cursor: Cursor, caller: Function, callee: Function | None):
        self._side = side
        self.cursor = cursor
        self.caller = caller
        self.callee = callee
        """Null for a call through a pointer."""

    @cached_property
    def location(self) -> Location:
        return self._side.translation.locate(c.extent_of(self.cursor))

    @property
    def name_line(self) -> int:
        """The line of the function's name, which in a chained call is not the first."""
        return c.position_of(next(iter(operands(self.cursor)), self.cursor)).written()[1]

    @cached_property
    def _configuration(self) -> Cursor | None:
        """The hidden call that `<<<>>>` stands for."""
        inner = (child for child in operands(self.cursor)[1:2] if child.kind == K.CALL_EXPR)
        return next((call for call in inner if c.name_of(call).endswith(_CONFIGURATIONS)), None)

    @property
    def has_chevrons(self) -> bool:
        return self._configuration is not None

    def runs(self, bindings: Mapping[int, Cursor]) -> bool | None:
        """Whether the branches around it let it run. Null unless constants or callers decide."""
        node = self._side.usage.call_node(self.caller.cursor, self.cursor)
        if node is None:
            return None
        return branches.runs(node, lambda test: Value(self._side, test, bindings).number)

    def function(self, bindings: Mapping[int, Cursor]) -> Value:
        return Value(self._side, operands(self.cursor)[0], bindings)

    def sizes(self, bindings: Mapping[int, Cursor]) -> list[Value]:
        given = c.arguments_of(self._configuration)[:3] if self._configuration else []
        return [Value(self._side, cursor, bindings) for cursor in given]

    def arguments(self, bindings: Mapping[int, Cursor]) -> list[Value]:
        return [Value(self._side, cursor, bindings) for cursor in c.arguments_of(self.cursor)]

    def bindings(self) -> dict[int, Cursor]:
        """The callee's parameters and their arguments. An operator's object comes before them."""
        parameters = reversed(self.callee.parameters if self.callee else [])
        given = reversed(c.arguments_of(self.cursor))
        return {p.cursor.id: argument for p, argument in zip(parameters, given, strict=False)}

    @property
    def element_shape(self) -> Shape:
        """The first template argument of the class that it constructs."""
        return self._side.shape(c.type_argument(c.bare(c.type_of(self.cursor)), 0))


class HostCode:
    """The user's host functions, and the library templates that they call, with their calls."""

    def __init__(self, side: Side) -> None:
        self._side = side
        self.calls: dict[Function, list[Call]] = {}
        self.callers: dict[Function, list[Call]] = {}
        self.local_functions: list[Function] = []
        """Lambdas and members of local classes, which no index of declarations holds."""
        self._pending = list(side.declarations.definitions.values())
        for variable in side.declarations.variables:
            for found in descendants(variable.cursor, _WANTED, into_lambdas=False):
                self._add_local(found)
        while self._pending:
            function = self._pending.pop()
            if function not in self.calls and not function.is_device_only:
                self._read(function)

    def _read(self, function: Function) -> None:
        calls = self.calls[function] = []
        declarations = self._side.declarations
        for cursor in descendants(function.cursor, _WANTED, into_lambdas=False):
            if cursor.kind != K.CALL_EXPR:
                self._add_local(cursor)
                continue
            target = c.referenced(cursor)
            callee = declarations.function(target) if target.kind in FUNCTIONS else None
            calls.append(Call(self._side, cursor, function, callee))
            if callee:
                if callee not in self.callers and _is_library_template(callee):
                    self._pending.append(callee)
                self.callers.setdefault(callee, []).append(calls[-1])

    def _add_local(self, cursor: Cursor) -> None:
        if cursor.kind == K.CALL_EXPR:
            return
        type = c.bare(c.type_of(cursor))
        is_lambda = cursor.kind == K.LAMBDA_EXPR
        methods = implicit.methods_named(type, "operator()") if is_lambda else c.methods_of(type)
        found = [self._side.declarations.function(m) for m in methods if c.is_definition(m)]
        self.local_functions += found
        self._pending += found


def _is_library_template(function: Function) -> bool:
    """The standard library launches nothing, and it is far too large to read."""
    if not function.in_system_header or not function.pattern or not function.is_defined:
        return False
    return not function.is_bundled and not function.qualified_name.startswith(("std::", "__gnu"))
