"""Which types, members and variables a piece of device code gets at."""

from dataclasses import dataclass, field

from devcheck.libclang import api as c
from devcheck.libclang.api import Cursor, Type
from devcheck.libclang.kinds import ARRAYS, FUNCTIONS, K, T
from devcheck.libclang.scopes import library_name
from devcheck.libclang.tree import Node, grow
from devcheck.model.summary import SHARED, VTABLE
from devcheck.model.types import KEEP_ALIVE

_TRANSPARENT = (K.UNEXPOSED_EXPR, K.PAREN_EXPR)


@dataclass
class Touched:
    pointees: list[Type] = field(default_factory=list)
    """The types that are read, written or called through a pointer."""
    variables: dict[int, Cursor] = field(default_factory=dict)
    """The first mention of each variable."""
    own_fields: dict[int, Cursor] = field(default_factory=dict)
    """The first mention of each field through `this`."""
    members: set[str] = field(default_factory=set)
    """The names of the fields that it uses, with `VTABLE` if it calls a virtual function."""


def touched_by(cursor: Cursor) -> Touched:
    found = Touched()
    pending = [grow(cursor)]
    while pending:
        for node in pending.pop().walk():
            if node.kind == K.LAMBDA_EXPR:
                pending.append(grow(c.children(node.cursor)[-1]))
            elif node.kind == K.DECL_REF_EXPR:
                found.variables.setdefault(c.referenced(node.cursor).id, node.cursor)
                found.members.update(_as_shared_pointer(node.cursor))
            elif node.kind == K.MEMBER_REF_EXPR:
                member = c.referenced(node.cursor)
                found.members.add(VTABLE if _is_dispatched(member) else c.name_of(member))
                found.members.update(_as_shared_pointer(node.cursor))
                if _is_own(node):
                    found.own_fields.setdefault(member.id, node.cursor)
            for pointer in _followed_operands(node):
                found.pointees += _pointees(pointer)
    return found


def _is_dispatched(member: Cursor) -> bool:
    owners = (member, c.parent_of(member)) if c.is_virtual(member) else ()
    is_final = any(part.kind == K.CXX_FINAL_ATTR for one in owners for part in c.children(one))
    return bool(owners) and not is_final


def _as_shared_pointer(name: Cursor) -> list[str]:
    type = c.value_type(c.type_of(name))
    is_shared = type.kind == T.RECORD and library_name(c.declaration_of(type)) in KEEP_ALIVE
    return [SHARED + c.name_of(name)] if is_shared else []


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


def _pointees(pointer: Node) -> list[Type]:
    """Before and after its implicit conversions."""
    node = pointer
    while node.kind in _TRANSPARENT and len(node.children) == 1:
        node = node.children[0]
    # libclang gives a parameter that was declared as an array that type, though it is a pointer.
    is_parameter = node.kind == K.DECL_REF_EXPR and c.referenced(node.cursor).kind == K.PARM_DECL
    kind = c.bare(c.type_of(node.cursor)).kind
    if kind != T.POINTER and not (kind in ARRAYS and is_parameter):
        return []
    ends = (c.bare(c.type_of(end.cursor)) for end in (pointer, node))
    return [c.element_of(end) if end.kind in ARRAYS else c.pointee_of(end) for end in ends]
