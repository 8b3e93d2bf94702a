"""Turns the wide nodes of a body into places that a reader would point at."""

from collections.abc import Iterator
from typing import NamedTuple

from msgspec.structs import replace

from devcheck.facts.device.bodies import Facts
from devcheck.facts.side import Side
from devcheck.facts.types import scalars
from devcheck.libclang import api as c
from devcheck.libclang.kinds import EXPRESSIONS, VARIABLES, K
from devcheck.libclang.tree import Node
from devcheck.model.findings import Location

_HIGHEST_CLIMB = 32


class WideUse(NamedTuple):
    scalar: str
    action: str
    location: Location
    macro: Location | None
    """Where the type enters, if that is in a macro of the user's."""
    top: Node
    statement: Location
    """The whole expression or declaration that it is part of."""


def wide_uses(side: Side, facts: Facts) -> Iterator[WideUse]:
    """One use for each origin of a wide type."""
    for top in facts.wide:
        whole = top
        while whole.parent and (whole.parent.kind in EXPRESSIONS or whole.parent.kind in VARIABLES):
            whole = whole.parent
        for origin in list(scalars.origins(top)) or [top]:
            if scalar := scalars.spelled_scalar(origin):
                node = _widest_on_line(side, origin, top)
                location = _locate(side, node)
                yield WideUse(
                    scalar,
                    scalars.action(node),
                    location,
                    _macro(side, origin),
                    top,
                    side.locate(whole.cursor),
                )


def _widest_on_line(side: Side, origin: Node, top: Node) -> Node:
    widest = node = origin
    # Clang walks down an expression to find its start, so climbing a long sum is quadratic.
    for _ in range(_HIGHEST_CLIMB):
        if node is top or not node.parent:
            break
        node = node.parent
        lines = side.lines(node.cursor)
        if lines.first != lines.last:
            break
        if node.kind not in (K.UNEXPOSED_EXPR, K.PAREN_EXPR):
            widest = node
    return widest


def _locate(side: Side, node: Node) -> Location:
    """An expression whole; a declaration from its type to its name."""
    location = side.locate(node.cursor)
    if node.kind in VARIABLES:
        start = side.translation.locate(c.extent_of(node.cursor))
        if (start.path, start.line) == (location.path, location.line):
            return replace(location, column=min(start.column, location.column))
    return location


def _macro(side: Side, origin: Node) -> Location | None:
    position = c.position_of(origin.cursor)
    spelled = position.spelled()
    if spelled == position.written() or spelled[0] not in side.translation.user_files.values():
        return None
    return side.translation.locate_word(position, spelled=True)
