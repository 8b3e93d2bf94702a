"""Ties OpenMP directives to the statements that they apply to."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass

from msgspec.structs import replace

from devcheck.facts.functions import Declared, Function, lines_of
from devcheck.libclang import api as c
from devcheck.libclang.api import Cursor, Position
from devcheck.libclang.kinds import EXPRESSIONS, STATEMENTS, K
from devcheck.libclang.translation import Translation
from devcheck.libclang.tree import Node, grow
from devcheck.model.findings import Location
from devcheck.parse import pragmas
from devcheck.parse.parser import Error
from devcheck.text.encoding import decode
from devcheck.text.lexer import without_comments
from devcheck.text.openmp import Directive, parse_directive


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


def constructs_in(
    function: Function, inside: list[Pragma], errors: list[Error]
) -> Iterator[Construct]:
    root = grow(function.cursor)
    lambdas = [c.extent_of(node.cursor) for node in root.walk() if node.kind == K.LAMBDA_EXPR]
    for pragma in inside:
        at = pragma.position
        if not _holds(c.extent_of(function.cursor), at) or any(_holds(e, at) for e in lambdas):
            continue
        visible: dict[str, Cursor] = {}
        found = _search(root, at, visible)
        if at.precedes(c.extent_of(found.cursor).start):
            if _is_adjacent(pragma, lines_of(function.translation, found.cursor).first, errors):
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


def _is_adjacent(pragma: Pragma, first: int, errors: list[Error]) -> bool:
    """If Clang dropped the directive's own statement, the next one is host code."""
    place = pragma.location
    return not any(e.path == place.path and place.line <= e.line < first for e in errors)
