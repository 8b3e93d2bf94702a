"""A cursor's subtree as Python objects, for code that needs parents and siblings."""

from __future__ import annotations

from collections.abc import Iterator

from msgspec import Struct

from devcheck.libclang.api import (
    CONTINUE,
    RECURSE,
    ChildVisitor,
    Cursor,
    ParentlessVisitor,
    children,
    referenced,
    visit_children,
)
from devcheck.libclang.kinds import ATTRIBUTES, CASTS, CLASS_TEMPLATES, EXPRESSIONS, RECORDS, K

_NEVER_RUN = frozenset(
    {
        *ATTRIBUTES,
        *RECORDS,
        *CLASS_TEMPLATES,
        K.ENUM_DECL,
        K.TYPEDEF_DECL,
        K.TYPE_ALIAS_DECL,
        K.STATIC_ASSERT,
        K.TYPE_REF,
    }
)
# Below these lie unevaluated operands, template arguments, or a body that is its own function.
_OPAQUE = frozenset(
    {
        K.DECL_REF_EXPR,
        K.CXX_UNARY_EXPR,
        K.CXX_TYPEID_EXPR,
        K.CONCEPT_SPECIALIZATION_EXPR,
        K.REQUIRES_EXPR,
        K.LAMBDA_EXPR,
    }
)
_TRANSPARENT = frozenset({K.UNEXPOSED_EXPR, K.PAREN_EXPR})


class Node(Struct, eq=False):
    cursor: Cursor
    kind: int
    parent: Node | None
    children: list[Node] = []

    def release(self) -> None:
        """Left to the cycle collector, trees pile up and reading takes twice as long."""
        for node in (pending := [self]):
            pending += node.children
            node.children.clear()

    def walk(self) -> Iterator[Node]:
        pending = [self]
        while pending:
            node = pending.pop()
            yield node
            pending += reversed(node.children)

    @property
    def user(self) -> Node | None:
        """The parent, past parentheses and implicit conversions."""
        node = self.parent
        while node and node.kind in _TRANSPARENT:
            node = node.parent
        return node


def grow(cursor: Cursor, *, whole: bool = False) -> Node:
    """A subtree; unless `whole`, only the parts that run with it. This is the hottest loop."""
    opaque = frozenset() if whole else _OPAQUE
    root = Node(cursor, cursor.kind, None)
    nodes: dict[int, Node] = {}

    def visit(child: Cursor, parent: Cursor) -> int:
        kind = child.kind
        if kind in _NEVER_RUN:
            return CONTINUE
        own = child.statement if kind >= 100 else child.id
        theirs = parent.statement if parent.kind >= 100 else parent.id
        # A constant expression shows as its own operand, so that would be its own child.
        if own == theirs and kind >= 100 and kind == parent.kind:
            return CONTINUE if kind in opaque else RECURSE
        above = nodes.get(theirs, root)
        node = Node(child, kind, above)
        above.children.append(node)
        if kind in opaque:
            return CONTINUE
        nodes[own] = node
        return RECURSE

    if cursor.kind not in opaque:
        visit_children(cursor, ChildVisitor(visit), None)
    return root


def descendants(cursor: Cursor, kinds: frozenset[int], *, into_lambdas: bool) -> list[Cursor]:
    """Every cursor of some kinds in a subtree, evaluated or not."""
    found = [cursor] if cursor.kind in kinds else []
    closed = ATTRIBUTES if into_lambdas else ATTRIBUTES | RECORDS | {K.LAMBDA_EXPR}

    def visit(child: Cursor) -> int:
        kind = child.kind
        if kind in kinds:
            found.append(child)
        return CONTINUE if kind in closed else RECURSE

    visit_children(cursor, ParentlessVisitor(visit), None)
    return found


def condition_index(parts: list[Node]) -> int | None:
    """Which child of an `if` or a `?:` is the condition. The arms follow it."""
    at = next((i for i, part in enumerate(parts) if part.kind in EXPRESSIONS), None)
    return None if at is None or len(parts) - at > 3 else at


def operands(cursor: Cursor) -> list[Cursor]:
    return [child for child in children(cursor) if child.kind in EXPRESSIONS]


def _substitutes(cursor: Cursor) -> bool:
    """It stands for a template's argument, which is its child."""
    return cursor.kind == K.DECL_REF_EXPR and not referenced(cursor)


def unwrap(cursor: Cursor, *, casts: bool = False) -> Cursor:
    """An expression without its parentheses and implicit conversions, and if asked its casts."""
    while cursor.kind in _TRANSPARENT or (casts and cursor.kind in CASTS) or _substitutes(cursor):
        inner = operands(cursor)
        if not inner or (len(inner) > 1 and cursor.kind not in CASTS):
            break
        cursor = inner[-1]
    return cursor
