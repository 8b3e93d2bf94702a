"""Finds classes whose copies would free the original's memory."""

from devcheck.facts.functions import Function
from devcheck.libclang import api as c
from devcheck.libclang import implicit
from devcheck.libclang.api import Cursor, Type
from devcheck.libclang.kinds import FUNCTIONS, INTEGERS, K, T
from devcheck.libclang.translation import Translation
from devcheck.libclang.tree import Node, grow, unwrap
from devcheck.model.apis import Allocates, Api, Releases
from devcheck.model.findings import Note

_DEEPEST_CALL = 4


def find_release(translation: Translation, record: Type) -> Note | None:
    """Where destroying a memberwise copy of an object frees memory, if it does."""
    if c.is_pod(record) or _has_own_copy(record):
        return None
    # A member that counts its copies tells the destructor which of them is the last.
    is_counted = any(map(_has_own_copy, filter(_is_users, implicit.subobjects(record))))
    for destructor in (
        method for method in c.methods_of(record) if not is_counted and method.kind == K.DESTRUCTOR
    ):
        if found := _release_in(translation, destructor, _DEEPEST_CALL):
            name = c.name_of(c.declaration_of(record))
            location = translation.locate(c.extent_of(found))
            return Note(f"the destructor of `{name}` frees memory here", location)
    notes = (find_release(translation, part) for part in implicit.subobjects(record))
    return next(filter(None, notes), None)


def _has_own_copy(record: Type) -> bool:
    methods = c.methods_of(record)
    copies = (m for m in methods if c.is_copy_constructor(m) or c.is_move_constructor(m))
    return any(c.is_deleted(m) or not c.is_defaulted(m) for m in copies)


def _is_users(record: Type) -> bool:
    return not c.position_of(c.declaration_of(record)).in_system_header


def _release_in(translation: Translation, function: Cursor, depth: int) -> Cursor | None:
    definition = c.definition_of(function)
    if not definition or c.position_of(definition).in_system_header:
        return None
    for node in grow(definition).walk():
        if node.kind not in (K.CALL_EXPR, K.CXX_DELETE_EXPR) or _is_guarded(node):
            continue
        callee = c.referenced(node.cursor)
        if node.kind == K.CXX_DELETE_EXPR or isinstance(_api(translation, callee), Releases):
            if not any(_is_scratch(translation, inner) for inner in node.walk()):
                return node.cursor
        elif depth and callee.kind in FUNCTIONS and _release_in(translation, callee, depth - 1):
            return node.cursor
    return None


def _api(translation: Translation, callee: Cursor) -> Api | None:
    if callee.kind not in FUNCTIONS:
        return None
    return Function(translation, c.definition_of(callee) or callee).api


def _is_scratch(translation: Translation, node: Node) -> bool:
    """It names a local variable that holds a fresh allocation."""
    variable = c.referenced(node.cursor)
    if node.kind != K.DECL_REF_EXPR or variable.kind != K.VAR_DECL:
        return False
    value = unwrap(c.initializer_of(variable), casts=True)
    api = _api(translation, c.referenced(value)) if value.kind == K.CALL_EXPR else None
    return value.kind == K.CXX_NEW_EXPR or isinstance(api, Allocates)


def _is_guarded(node: Node) -> bool:
    """It depends on a flag, a count or the object's address, by which a copy may know itself."""
    while node.parent:
        is_branch = _chooses(node.parent) and node is not node.parent.children[0]
        earlier = node.parent.children[: node.parent.children.index(node)]
        exits = [n for n in earlier if n.kind == K.IF_STMT and _returns(n)]
        if any(map(_tests_state, [node.parent] * is_branch + exits)):
            return True
        node = node.parent
    return False


def _chooses(node: Node) -> bool:
    if node.kind == K.BINARY_OPERATOR:
        return c.bare(c.type_of(node.cursor)).kind == T.BOOL
    return node.kind in (K.IF_STMT, K.SWITCH_STMT, K.CONDITIONAL_OPERATOR)


def _returns(statement: Node) -> bool:
    return any(node.kind == K.RETURN_STMT for node in statement.walk())


def _tests_state(statement: Node) -> bool:
    """Its condition asks more than whether one pointer is null."""
    nodes = list(statement.children[0].walk())
    named = [
        c.referenced(n.cursor) for n in nodes if n.kind in (K.MEMBER_REF_EXPR, K.DECL_REF_EXPR)
    ]
    own = {one.id: one for one in named if not c.position_of(one).in_system_header}
    return (
        len(own) > 1
        or any(map(_holds_state, own.values()))
        or any(
            (node.kind == K.UNARY_OPERATOR and c.unary_operator(node.cursor) == c.DEREFERENCE)
            or (node.kind == K.UNARY_OPERATOR and c.unary_operator(node.cursor) < c.ADDRESS_OF)
            or (node.kind == K.CXX_THIS_EXPR and node.user and node.user.kind == K.BINARY_OPERATOR)
            for node in nodes
        )
    )


def _holds_state(declared: Cursor) -> bool:
    """A local enum is most likely the status that an earlier call gave."""
    type = c.bare(c.type_of(declared))
    if declared.kind == K.VAR_DECL:
        return type.kind in INTEGERS
    return declared.kind == K.CXX_METHOD or (
        declared.kind == K.FIELD_DECL and type.kind != T.POINTER
    )
