"""Named constants whose value depends on the side."""

from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple

from devcheck.facts.side import Side
from devcheck.libclang import api as c
from devcheck.libclang.api import Cursor
from devcheck.libclang.kinds import EXPRESSIONS, FUNCTIONS, INTEGERS, K, T
from devcheck.libclang.scopes import qualified_name
from devcheck.libclang.tree import Node, descendants, grow, operands
from devcheck.model.findings import Location


class Mention(NamedTuple):
    name: str
    value: int
    location: Location
    definition: Location


def divergent_names(host: Side, device: Side) -> frozenset[str]:
    """The macros that the two sides define in two places, and the constants with two values."""
    if host.translation is device.translation:
        return frozenset()
    found = set()
    if host.translation.skipped != device.translation.skipped:
        theirs = device.declarations.macros
        for name, macro in host.declarations.macros.items():
            if name in theirs and _place(host, macro) != _place(device, theirs[name]):
                found.add(name)
    ours, others = _values(host), _values(device)
    return frozenset(found | {name for name in ours if others.get(name, ours[name]) != ours[name]})


def _place(side: Side, macro: Cursor) -> tuple[str, int]:
    file, line, _ = c.position_of(macro).written()
    # The two sides' command lines differ in length, so a line there tells nothing.
    return side.translation.path(file), line if file else 0


def _values(side: Side) -> dict[str, float]:
    declarations = side.declarations
    found: dict[str, float | None] = {
        qualified_name(cursor): c.enumerator_value(cursor) for cursor in declarations.constants
    }
    for variable in declarations.variables:
        if _is_integer(c.type_of(variable.cursor)):
            found[variable.qualified_name] = c.evaluate(variable.cursor)
    for function in declarations.definitions.values():
        if _is_integer(c.result_of(function.cursor)) and not function.parameters:
            returns = descendants(function.cursor, frozenset({K.RETURN_STMT}), into_lambdas=False)
            if len(returns) == 1 and not function.pattern and (value := operands(returns[0])):
                found[function.qualified_name] = c.evaluate(value[0])
    return {name: value for name, value in found.items() if value is not None}


def _is_integer(type: c.Type) -> bool:
    return (kind := c.bare(type).kind) in INTEGERS or kind == T.ENUM


class Mentions:
    """Finds where one side names some macros and constants."""

    def __init__(self, side: Side, names: frozenset[str]) -> None:
        self._side = side
        self._translation = side.translation
        self.names = names

    def within(self, cursor: Cursor) -> Iterator[Mention]:
        """Those in some code, in array bounds and template arguments too."""
        return filter(None, map(self.at, grow(cursor, whole=True).walk()))

    def at(self, node: Node) -> Mention | None:
        if node.kind not in EXPRESSIONS or node.kind == K.UNEXPOSED_EXPR:
            return None
        name, definition = self._macro_of(node) or self._constant_of(node) or ("", None)
        if not definition or not isinstance(value := c.evaluate(node.cursor), int):
            return None
        if self._side.guesses.lie_behind(node.cursor):
            return None
        location = self._translation.locate(c.extent_of(node.cursor))
        return Mention(name, value, location, self._side.locate(definition))

    @cached_property
    def _macro_at(self) -> dict[tuple[str, int], str]:
        macros = self._side.declarations.macros
        spans = {name: self._side.lines(macros[name]) for name in self.names & macros.keys()}
        return {(s.path, n): name for name, s in spans.items() for n in range(s.first, s.last + 1)}

    def _macro_around(self, cursor: Cursor) -> str | None:
        if (position := c.position_of(cursor)).is_outside_macros:
            return None
        file, line, _ = position.spelled()
        return self._macro_at.get((self._translation.path(file), line))

    def _macro_of(self, node: Node) -> tuple[str, Cursor] | None:
        """The macro whose whole expansion the node is."""
        if not self._macro_at or not (name := self._macro_around(node.cursor)):
            return None
        parent = node.parent
        while parent and parent.kind == K.UNEXPOSED_EXPR:
            parent = parent.parent
        if parent and parent.kind in (K.PAREN_EXPR, K.BINARY_OPERATOR, K.UNARY_OPERATOR):
            if all(self._macro_around(n.cursor) == name for n in (parent, *parent.children)):
                return None
        if any(c.position_of(child.cursor).is_outside_macros for child in node.children):
            return None
        return name, self._side.declarations.macros[name]

    def _constant_of(self, node: Node) -> tuple[str, Cursor] | None:
        if node.kind not in (K.DECL_REF_EXPR, K.CALL_EXPR) or c.arguments_of(node.cursor):
            return None
        target = c.referenced(node.cursor)
        is_global = target.kind == K.VAR_DECL and c.has_global_storage(target) == 1
        if not (is_global or target.kind == K.ENUM_CONSTANT_DECL or target.kind in FUNCTIONS):
            return None
        if c.template_of(target) or c.template_of(c.parent_of(target)):
            return None
        return (name, target) if (name := qualified_name(target)) in self.names else None
