"""Conversions and constants in the expressions that the porting checks look at."""

from collections.abc import Iterator

from devcheck.facts.side import Side
from devcheck.libclang import api as c
from devcheck.libclang.kinds import CASTS, FUNCTIONS, INTEGERS, K, T
from devcheck.libclang.tree import Node
from devcheck.model.assumptions import Kind

Found = Iterator[tuple[Kind, Node, str]]
"""Each assumption, where it is made, and a word for the message."""

WRAPPERS = (K.UNEXPOSED_EXPR, K.PAREN_EXPR)
NAMES = (K.DECL_REF_EXPR, K.MEMBER_REF_EXPR)


def written(node: Node) -> Node:
    """An operand less its parentheses and implicit conversions."""
    while node.kind in WRAPPERS and len(node.children) == 1:
        node = node.children[0]
    return node


def converted(node: Node) -> Node:
    """An operand as its user gets it."""
    while node.parent and node.parent.kind in WRAPPERS and len(node.parent.children) == 1:
        node = node.parent
    return node


def cast_operand(node: Node) -> Node | None:
    return written(node.children[-1]) if node.kind in CASTS and node.children else None


def type_of(node: Node) -> c.Type:
    return c.bare(c.type_of(node.cursor))


def bits_of(node: Node) -> int:
    """The width of an integer, or 0 for a `bool` or any other type."""
    type = type_of(node)
    return 8 * c.size_of(type) if type.kind in INTEGERS and type.kind != T.BOOL else 0


def operator_of(node: Node | None) -> str:
    """A unary one has `u` before it, as in `u~`."""
    if node and node.kind in (K.BINARY_OPERATOR, K.COMPOUND_ASSIGNMENT_OPERATOR):
        return c.BINARY_OPERATORS[c.binary_operator(node.cursor)] if node.children[1:] else ""
    if node and node.kind == K.UNARY_OPERATOR and node.children:
        return f"u{c.UNARY_OPERATORS[c.unary_operator(node.cursor)]}"
    return ""


def partner_of(node: Node) -> Node | None:
    """The other operand of the binary operator that uses a node."""
    own = converted(node)
    if own.parent and operator_of(own.parent)[:1] not in ("", "u"):
        return written(own.parent.children[own.parent.children[0] is own])
    return None


def constant(side: Side, node: Node) -> int | None:
    value = c.evaluate(node.cursor)
    return value if isinstance(value, int) and not side.guesses.lie_behind(node.cursor) else None


def variable_of(node: Node) -> int:
    """Identifies the variable or member that a node names. Otherwise 0."""
    return c.referenced(node.cursor).id if node.kind in NAMES else 0


def stores(nodes: list[Node]) -> Iterator[tuple[int, Node]]:
    """Each variable that is initialised or assigned, with the value before its conversion."""
    for node in nodes:
        if node.kind == K.VAR_DECL and node.children and c.initializer_of(node.cursor):
            yield node.cursor.id, written(node.children[-1])
        elif operator_of(node) == "=" and (target := variable_of(written(node.children[0]))):
            yield target, written(node.children[1])


def copies_of(side: Side, node: Node) -> tuple[c.Cursor, list[c.Cursor]]:
    """The function around a node, and every instantiation of its template, if it has one."""
    while node.parent:
        node = node.parent
    if node.kind not in FUNCTIONS or not (pattern := c.template_of(node.cursor)):
        return node.cursor, []
    named = side.declarations.by_name.get(c.name_of(node.cursor), [])
    return node.cursor, [one.cursor for one in named if one.pattern.id == pattern.id]
