"""Which pointers a piece of device code follows."""

from __future__ import annotations

from dataclasses import dataclass, field

from devcheck.libclang import api as c
from devcheck.libclang.api import Cursor, Type
from devcheck.libclang.kinds import ARRAYS, FUNCTIONS, REFERENCES, K, T
from devcheck.libclang.tree import Node, grow
from devcheck.model.program import VTABLE

_TRANSPARENT = (K.UNEXPOSED_EXPR, K.PAREN_EXPR)


@dataclass
class Accesses:
    pointees: list[Type] = field(default_factory=list)
    """The types that are read, written or called through a pointer."""
    variables: dict[int, Cursor] = field(default_factory=dict)
    """The first mention of each variable."""
    own_fields: dict[int, Cursor] = field(default_factory=dict)
    """The first mention of each field through `this`."""
    members: set[str] = field(default_factory=set)
    """The names of the fields that it uses, with `VTABLE` if it calls a virtual function."""
    followed_fields: list[tuple[Cursor, Cursor]] = field(default_factory=list)
    """Each `s.p` that is followed as a pointer, with the variable `s`."""


def accesses_in(cursor: Cursor) -> Accesses:
    found = Accesses()
    pending = [grow(cursor)]
    while pending:
        for node in pending.pop().walk():
            if node.kind == K.LAMBDA_EXPR:
                pending.append(grow(c.children(node.cursor)[-1]))
            elif node.kind == K.DECL_REF_EXPR:
                found.variables.setdefault(c.referenced(node.cursor).id, node.cursor)
            elif node.kind == K.MEMBER_REF_EXPR:
                member = c.referenced(node.cursor)
                found.members.add(VTABLE if c.is_virtual(member) else c.name_of(member))
                if _is_own(node):
                    found.own_fields.setdefault(member.id, node.cursor)
            for pointer in _followed_operands(node):
                _note_followed(pointer, found)
    return found


def _is_own(member: Node) -> bool:
    return all(
        node.kind in (*_TRANSPARENT, K.CXX_THIS_EXPR) for n in member.children for node in n.walk()
    )


def _followed_operands(node: Node) -> list[Node]:
    if node.kind in (K.ARRAY_SUBSCRIPT_EXPR, K.MEMBER_REF_EXPR):
        return node.children[:1]
    if node.kind == K.UNARY_OPERATOR:
        return node.children if c.unary_operator(node.cursor) == c.DEREFERENCE else []
    if node.kind == K.CALL_EXPR:
        callee = c.referenced(node.cursor)
        if callee.kind not in FUNCTIONS:
            return node.children[:1]
        # Library functions with no body, such as `atomicAdd` and `memcpy`, follow what they get.
        is_opaque = c.position_of(callee).in_system_header and not c.definition_of(callee)
        return node.children[1:] if is_opaque and c.name_of(callee) != "printf" else []
    return []


def _note_followed(pointer: Node, found: Accesses) -> None:
    node = pointer
    while node.kind in _TRANSPARENT and len(node.children) == 1:
        node = node.children[0]
    # libclang gives a parameter that was declared as an array that type, though it is a pointer.
    is_parameter = node.kind == K.DECL_REF_EXPR and c.referenced(node.cursor).kind == K.PARM_DECL
    kind = c.bare(c.type_of(node.cursor)).kind
    if kind != T.POINTER and not (kind in ARRAYS and is_parameter):
        return
    for end in (pointer, node):
        outer = c.bare(c.type_of(end.cursor))
        found.pointees.append(c.element_of(outer) if outer.kind in ARRAYS else c.pointee_of(outer))
    root = node
    while root.kind == K.MEMBER_REF_EXPR and len(root.children) == 1:
        root = root.children[0]
        while root.kind in _TRANSPARENT and root.children:
            root = root.children[0]
        if c.bare(c.type_of(root.cursor)).kind in (T.POINTER, *REFERENCES) and root.children:
            return
    if root is not node and root.kind == K.DECL_REF_EXPR:
        found.followed_fields.append((node.cursor, c.referenced(root.cursor)))
