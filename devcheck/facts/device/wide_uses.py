"""Turns the wide nodes of a body into places that a reader would point at."""

from collections.abc import Iterator

from msgspec.structs import replace

from devcheck.facts.device.bodies import Contents
from devcheck.facts.device.mentions import LocalMentions
from devcheck.facts.device.rewrites import narrowing
from devcheck.facts.side import Side
from devcheck.facts.types import scalars
from devcheck.facts.types.table import Measurer
from devcheck.libclang import api as c
from devcheck.libclang.kinds import EXPRESSIONS, VARIABLES, K
from devcheck.libclang.tree import Node
from devcheck.model.findings import Location
from devcheck.model.summary import WideUse

_HIGHEST_CLIMB = 32


def wide_uses(
    types: Measurer, contents: Contents, mentions: LocalMentions | None
) -> Iterator[WideUse]:
    """One use for each origin of a wide type. With `mentions`, narrowing edits are worked out."""
    side = types.side
    for top in contents.wide:
        whole = top
        while whole.parent and (whole.parent.kind in EXPRESSIONS or whole.parent.kind in VARIABLES):
            whole = whole.parent
        for origin in list(scalars.origins(top)) or [top]:
            if scalar := scalars.spelled_scalar(origin):
                node = _widest_on_line(side, origin, top)
                yield WideUse(
                    scalar,
                    scalars.action(node),
                    _locate(side, node),
                    side.locate(whole.cursor),
                    _macro(side, origin),
                    narrowing(side, mentions, top)
                    if mentions and scalar == "long double"
                    else None,
                    types.spellings.behind(origin, scalar),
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
