"""Safe edits that take `long double` out of code which runs on the device alone.

A device computes `long double` as `double` already, so these change no result there.
"""

from __future__ import annotations

import math
import re

from devcheck.facts.device.mentions import LocalMentions, is_assigned
from devcheck.facts.side import Side
from devcheck.facts.types import scalars
from devcheck.libclang import api as c
from devcheck.libclang.api import Position
from devcheck.libclang.kinds import CASTS, EXPRESSIONS, FLOATS, K, T
from devcheck.libclang.tree import Node, unwrap
from devcheck.model.findings import Edit, Fix, Location

_LITERAL = re.compile(r"[\w.']+?(?:(?<=[eEpP])[-+]\d+)?[lL](?![\w.])")
_TYPE = re.compile(r"(?:(?:const|volatile)\s+)*(long\s+double)\b")
_MATH = frozenset(
    "acos acosh asin asinh atan atan2 atanh cbrt ceil copysign cos cosh erf erfc exp exp2 expm1 "
    "fabs fdim floor fma fmax fmin fmod hypot ldexp lgamma log log10 log1p log2 logb nearbyint pow "
    "remainder rint round scalbn sin sinh sqrt tan tanh tgamma trunc".split()
)


def narrowing(side: Side, locals: LocalMentions, top: Node) -> Fix | None:
    """The edits for one outermost use, if every origin of the type in it has a safe one."""
    if not _ends_safely(top):
        return None
    edits = []
    for origin in scalars.origins(top):
        if origin.kind == K.DECL_REF_EXPR and _is_narrowable(locals, c.referenced(origin.cursor)):
            continue
        if not (edit := _edit(side, locals, origin)):
            return None
        edits.append(edit)
    return Fix("use `double`", tuple(edits)) if edits else None


def _ends_safely(node: Node) -> bool:
    """The value is only converted or compared, so no overload or deduced type depends on it."""
    while node.parent and node.parent.kind in EXPRESSIONS and scalars.scalar_of(node.parent):
        node = node.parent
        if node.kind == K.CALL_EXPR and not _is_math(node):
            return False
    parent = node.parent
    if parent is None or node.kind == K.VAR_DECL:
        return parent is not None
    if parent.kind == K.VAR_DECL:
        return c.type_of(parent.cursor).kind == T.LONG_DOUBLE
    return parent.kind not in (K.CALL_EXPR, K.RETURN_STMT, K.UNARY_OPERATOR, K.INIT_LIST_EXPR)


def _is_math(call: Node) -> bool:
    """A standard function whose `double` form is what these arguments would choose."""
    name = c.name_of(call.cursor)
    if not c.position_of(c.referenced(call.cursor)).in_system_header:
        return False
    kinds = {c.bare(c.type_of(unwrap(value))).kind for value in c.arguments_of(call.cursor)}
    is_exact = not (kinds & FLOATS) - {T.DOUBLE, T.LONG_DOUBLE}
    return is_exact and (name in _MATH or name[:-1] in _MATH)


def _is_narrowable(locals: LocalMentions, variable: c.Cursor) -> bool:
    """A plain local that is only loaded and assigned."""
    mentions = locals.of(variable) if variable.kind == K.VAR_DECL else None
    if mentions is None or c.type_of(variable).kind != T.LONG_DOUBLE:
        return False
    for node in mentions:
        parent = node.parent
        is_plain = parent and parent.kind in (K.UNEXPOSED_EXPR, K.COMPOUND_ASSIGNMENT_OPERATOR)
        if not ((is_plain or is_assigned(node)) and _ends_safely(node)):
            return False
        while parent and parent.kind != K.LAMBDA_EXPR and parent.kind != K.CXX_UNARY_EXPR:
            parent = parent.parent
        if parent:
            return False
    return True


def _edit(side: Side, locals: LocalMentions, node: Node) -> Edit | None:
    cursor = node.cursor
    if node.kind == K.FLOATING_LITERAL:
        found = _LITERAL.match(side.translation.text_from(c.position_of(cursor), 1))
        value = c.evaluate(cursor)
        if found and value is not None and math.isfinite(value):
            return _replace(side, c.position_of(cursor), 0, found[0], found[0][:-1])
    elif node.kind == K.CALL_EXPR and _is_math(node) and (name := c.name_of(cursor)) not in _MATH:
        return _replace(side, c.position_of(unwrap(node.children[0].cursor)), 0, name, name[:-1])
    elif node.kind == K.VAR_DECL or node.kind in CASTS:
        siblings = node.parent.children if node.parent and node.kind == K.VAR_DECL else []
        if all(_is_narrowable(locals, sibling.cursor) for sibling in siblings):
            start = c.extent_of(siblings[0].cursor if siblings else cursor).start
            text = side.translation.text_from(start, 1)
            opening = re.match(r"\(\s*|static_cast\s*<\s*|", text)
            if found := _TYPE.match(text, opening.end() if opening else 0):
                return _replace(side, start, found.start(1), found[1], "double")
    return None


def _replace(side: Side, at: Position, skip: int, original: str, replacement: str) -> Edit | None:
    if not at.is_outside_macros:
        return None
    start = side.translation.locate_word(at)
    column = start.column + skip
    location = Location(start.path, start.line, column, start.line, column + len(original))
    return Edit(location, original, replacement)
