"""Named constants whose value may depend on the side: in launch sizes, and from the C library."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple

from devcheck.facts.branches import runs
from devcheck.facts.functions import Lines, lines_of, qualified_name
from devcheck.facts.usage import assigned_value
from devcheck.facts.values import Value
from devcheck.libclang import api as c
from devcheck.libclang.api import Cursor
from devcheck.libclang.kinds import EXPRESSIONS, FUNCTIONS, VARIABLES, K
from devcheck.libclang.tree import Node, grow, unwrap
from devcheck.model.findings import Location

if TYPE_CHECKING:
    from devcheck.facts.side import Side

_ILOGB = ("ilogb", "ilogbf", "ilogbl", "__builtin_ilogb", "__builtin_ilogbf")
_ILOGB_RESULTS = ("FP_ILOGB0", "FP_ILOGBNAN")
_COMPARISONS = range(11, 17)


class Mention(NamedTuple):
    name: str
    value: float
    location: Location
    definition: Location | None


class Constants:
    def __init__(self, side: Side) -> None:
        self._side = side
        self._translation = side.translation

    @cached_property
    def _macro_at(self) -> dict[tuple[str, int], str]:
        spans = {n: self.definition_of_macro(n) for n in self._side.declarations.macros}
        return {
            (s.path, n): name for name, s in spans.items() if s for n in range(s.first, s.last + 1)
        }

    def definition_of_macro(self, name: str) -> Lines | None:
        macro = self._side.declarations.macros.get(name)
        return lines_of(self._translation, macro) if macro else None

    @cached_property
    def _declared(self) -> dict[str, Cursor]:
        declarations = self._side.declarations
        cursors = [*declarations.constants, *(v.cursor for v in declarations.variables)]
        return {qualified_name(cursor): cursor for cursor in cursors}

    def may_differ(self, mention: Mention) -> bool:
        """Whether this side could give the other side's constant another value."""
        if lines := self.definition_of_macro(mention.name):
            return not mention.definition or not lines.holds(
                mention.definition.path, mention.definition.line
            )
        declared = self._declared.get(mention.name)
        value = c.evaluate(declared) if declared and declared.kind == K.VAR_DECL else None
        return value != mention.value

    def behind(self, value: Value) -> Iterator[Mention]:
        """The constants that a host expression is made from, through any variables."""
        pending, seen = [value.cursor], set()
        while pending:
            root = grow(pending.pop(), whole=True)
            yield from self._mentions(root)
            for node in root.walk():
                variable = c.referenced(node.cursor) if node.kind == K.DECL_REF_EXPR else None
                if variable and variable.kind in VARIABLES and variable.id not in seen:
                    seen.add(variable.id)
                    pending += self._values_of(variable, value)

    def _values_of(self, variable: Cursor, context: Value) -> list[Cursor]:
        if variable.kind == K.PARM_DECL:
            return list(filter(None, [context.bindings.get(variable.id)]))
        values = [c.initializer_of(variable), *self._side.usage.field_values(variable).values()]
        assigned = map(assigned_value, self._side.usage.mentions(variable) or ())
        return list(filter(None, [*values, *assigned]))

    def within(self, cursor: Cursor) -> Iterator[Mention]:
        """The constants that some code names, in array bounds and template arguments too."""
        return self._mentions(grow(cursor, whole=True))

    def _mentions(self, root: Node) -> Iterator[Mention]:
        for node in root.walk():
            if node.kind in EXPRESSIONS and node.kind != K.UNEXPOSED_EXPR:
                name, definition = self._macro_of(node) or self._constant_of(node) or ("", None)
                if definition and isinstance(value := c.evaluate(node.cursor), int):
                    location = self._translation.locate(c.extent_of(node.cursor))
                    yield Mention(name, value, location, definition)

    def _macro_around(self, cursor: Cursor) -> str | None:
        file, line, _ = c.position_of(cursor).spelled()
        return self._macro_at.get((self._translation.path(file), line))

    def _macro_of(self, node: Node) -> tuple[str, Location] | None:
        """The macro whose whole expansion the node is."""
        if not (name := self._macro_around(node.cursor)):
            return None
        parent = node.parent
        while parent and parent.kind == K.UNEXPOSED_EXPR:
            parent = parent.parent
        if parent and parent.kind in (K.PAREN_EXPR, K.BINARY_OPERATOR, K.UNARY_OPERATOR):
            if all(self._macro_around(n.cursor) == name for n in (parent, *parent.children)):
                return None
        if not all(self._macro_around(child.cursor) for child in node.children):
            return None
        macro = self._side.declarations.macros[name]
        return name, self._translation.locate_word(c.position_of(macro))

    def _constant_of(self, node: Node) -> tuple[str, Location] | None:
        if node.kind not in (K.DECL_REF_EXPR, K.CALL_EXPR) or c.arguments_of(node.cursor):
            return None
        target = c.referenced(node.cursor)
        is_global = target.kind == K.VAR_DECL and c.has_global_storage(target) == 1
        if not (is_global or target.kind == K.ENUM_CONSTANT_DECL or target.kind in FUNCTIONS):
            return None
        position = c.position_of(target)
        if position.in_system_header or c.template_of(target) or c.template_of(c.parent_of(target)):
            return None
        return qualified_name(target), self._translation.locate_word(position)

    def compared_with_ilogb(self, cursor: Cursor) -> Iterator[tuple[str, Location]]:
        """Each `FP_ILOGB0` or `FP_ILOGBNAN` that some code holds against a result of `ilogb`."""
        for node in grow(cursor).walk():
            pairs = []
            if node.kind == K.BINARY_OPERATOR and c.binary_operator(node.cursor) in _COMPARISONS:
                pairs = [node.children, node.children[::-1]]
            elif node.kind == K.SWITCH_STMT:
                labels = (n for n in node.walk() if n.kind == K.CASE_STMT)
                pairs = [[node.children[-2], label.children[0]] for label in labels]
            for result, constant in pairs:
                name = self._is_ilogb(result.cursor) and self._ilogb_constant(constant)
                if name and runs(node) is not False:
                    yield name, self._translation.locate(c.extent_of(constant.cursor))

    def _is_ilogb(self, cursor: Cursor) -> bool:
        """Whether the last value that an expression got, in the order written, is `ilogb`'s."""
        cursor = unwrap(cursor, casts=True)
        if cursor.kind == K.BINARY_OPERATOR and c.binary_operator(cursor) == c.ASSIGN:
            return self._is_ilogb(c.children(cursor)[-1])
        variable = c.referenced(cursor)
        if cursor.kind == K.CALL_EXPR:
            return c.name_of(cursor) in _ILOGB and c.position_of(variable).in_system_header
        if cursor.kind != K.DECL_REF_EXPR or variable.kind not in VARIABLES:
            return False
        values = [c.initializer_of(variable)] if variable.kind == K.VAR_DECL else []
        values += filter(None, map(assigned_value, self._side.usage.mentions(variable) or ()))
        here = c.position_of(cursor)
        earlier = [value for value in values if value and c.extent_of(value).end.precedes(here)]
        return bool(earlier) and self._is_ilogb(earlier[-1])

    def _ilogb_constant(self, node: Node) -> str | None:
        source = unwrap(Value(self._side, node.cursor, {}).source, casts=True)
        written = self._translation.word_at(c.position_of(source))
        names = (c.name_of(source).removeprefix("__devcheck_"), written)
        return next((name for name in names if name in _ILOGB_RESULTS), None)

    def of_long_double(self, cursor: Cursor, macros: frozenset[str]) -> Iterator[Mention]:
        """Each property of `long double` that some code reads: by `macros` or `numeric_limits`."""
        for node in grow(cursor).walk():
            name = ""
            if node.kind in (K.INTEGER_LITERAL, K.FLOATING_LITERAL):
                word = self._translation.word_at(c.position_of(node.cursor))
                name = word if word in macros or word.strip("_").startswith("LDBL_") else ""
            elif node.kind in (K.DECL_REF_EXPR, K.CALL_EXPR):
                target = c.referenced(node.cursor)
                owner = c.spelling_of(c.type_of(c.parent_of(target))) if target else ""
                if owner.endswith("numeric_limits<long double>"):
                    name = f"numeric_limits<long double>::{c.name_of(target)}"
            if name and (value := c.evaluate(node.cursor)) is not None and runs(node) is not False:
                yield Mention(name, value, self._translation.locate(c.extent_of(node.cursor)), None)
