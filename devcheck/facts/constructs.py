"""Ties OpenMP directives to the statements and the names that they apply to."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from typing import TYPE_CHECKING

from msgspec.structs import replace

from devcheck.facts.functions import Declared, Function, lines_of, scopes_of
from devcheck.libclang import api as c
from devcheck.libclang import implicit
from devcheck.libclang.api import Cursor, Position, Type
from devcheck.libclang.kinds import ARRAYS, EXPRESSIONS, RECORDS, REFERENCES, STATEMENTS, K, T
from devcheck.libclang.translation import Translation
from devcheck.libclang.tree import Node, grow
from devcheck.model.findings import Location
from devcheck.parse import pragmas
from devcheck.text.encoding import decode
from devcheck.text.lexer import without_comments
from devcheck.text.openmp import Directive, Item, parse_directive

if TYPE_CHECKING:
    from devcheck.facts.side import Side


@dataclass(frozen=True, eq=False)
class Pragma:
    directive: Directive
    position: Position
    location: Location

    def precedes(self, declared: Declared) -> bool:
        return self.position.precedes(declared.position)


@dataclass(frozen=True, eq=False)
class Construct:
    """A directive in one function, or in one instantiation of a template."""

    pragma: Pragma
    function: Function
    statement: Cursor | None
    """The one after it. A stand-alone directive may have none."""
    visible: dict[str, Cursor]
    """The local variables in scope."""


def read_pragmas(translation: Translation) -> list[Pragma]:
    found = []
    for message in translation.messages:
        if message.text.startswith(pragmas.MARK):
            if directive := parse_directive(message.text.removeprefix(pragmas.MARK)):
                location = _to_end_of_line(translation, message.position)
                found.append(Pragma(directive, message.position, location))
    return found


def _to_end_of_line(translation: Translation, position: Position) -> Location:
    start = translation.locate_word(position)
    code = without_comments(decode(translation.line(*position.written()[:2]))).rstrip()
    # A rewritten `#pragma` has gained a parenthesis.
    gained = code.lstrip().startswith("__dc_o(") and code.endswith(")")
    return replace(start, end_column=len(code.rstrip(" \t\\")) + 1 - gained)


def constructs(side: Side, function: Function, inside: list[Pragma]) -> Iterator[Construct]:
    root = grow(function.cursor)
    lambdas = [c.extent_of(node.cursor) for node in root.walk() if node.kind == K.LAMBDA_EXPR]
    for pragma in inside:
        at = pragma.position
        if not _holds(c.extent_of(function.cursor), at) or any(_holds(e, at) for e in lambdas):
            continue
        visible: dict[str, Cursor] = {}
        found = _search(root, at, visible)
        if at.precedes(c.extent_of(found.cursor).start):
            if _is_adjacent(side, pragma, found.cursor):
                yield Construct(pragma, function, found.cursor, visible)
        # It ends a block, or else it lies in a branch that this instantiation discards.
        elif not pragma.directive.is_region and (found.children or not function.pattern):
            yield Construct(pragma, function, None, visible)


def _holds(extent: c.Range, position: Position) -> bool:
    return extent.start.precedes(position) and position.precedes(extent.end)


def _search(node: Node, at: Position, visible: dict[str, Cursor]) -> Node:
    """The statement after a position, or else the innermost node around it."""
    for child in node.children:
        extent = c.extent_of(child.cursor)
        if at.precedes(extent.start) and (child.kind in STATEMENTS or child.kind in EXPRESSIONS):
            return child
        if _holds(extent, at):
            found = _search(child, at, visible)
            # libclang stretches whatever a macro makes to the end of that macro's use.
            is_stretched = not extent.start.is_outside_macros
            if at.precedes(c.extent_of(found.cursor).start) or not is_stretched:
                return found
        declared = child.children if child.kind == K.DECL_STMT else [child]
        visible |= {c.name_of(n.cursor): n.cursor for n in declared if n.kind < K.TYPE_REF}
    return node


def _is_adjacent(side: Side, pragma: Pragma, statement: Cursor) -> bool:
    """If Clang dropped the directive's own statement, the next one is host code."""
    place, first = pragma.location, lines_of(side.translation, statement).first
    return not any(e.path == place.path and place.line <= e.line < first for e in side.errors)


def resolve_item(side: Side, construct: Construct, item: Item) -> Type | None:
    """The type of a clause's item."""
    owner = next((s for s in scopes_of(construct.function.cursor) if s.kind in RECORDS), None)
    named = construct.visible.get(item.variable)
    steps = list(item.steps)
    if named is None and owner and item.variable == "this":
        named, steps = owner, [step for at, step in enumerate(steps) if at or step != "[]"]
    elif named is None:
        named = _field(c.type_of(owner), item.variable) if owner else None
        name = item.variable.rpartition("::")[2]
        globals = (v.cursor for v in side.declarations.variables if v.name == name)
        if not (named := named or next(globals, None)):
            return None
    type = _without_reference(c.type_of(named))
    for step in steps:
        is_indirect = type.kind == T.POINTER or type.kind in ARRAYS
        if step == "[]" and not is_indirect:
            return None
        if is_indirect:
            type = c.bare(c.pointee_of(type) if type.kind == T.POINTER else c.element_of(type))
        if step != "[]":
            if not (named := _field(type, step)):
                return None
            type = _without_reference(c.type_of(named))
    return type


def _without_reference(type: Type) -> Type:
    type = c.bare(type)
    return c.bare(c.pointee_of(type)) if type.kind in REFERENCES else type


def _field(record: Type, name: str) -> Cursor | None:
    record = c.bare(record)
    if record.kind != T.RECORD:
        return None
    own = (field for field in c.fields_of(record) if c.name_of(field) == name)
    inherited = (_field(base, name) for base in implicit.base_types(record))
    return next(own, None) or next(filter(None, inherited), None)
