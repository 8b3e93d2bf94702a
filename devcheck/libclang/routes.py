"""Finds the same declarations again in a later parse, by the references that lead to them.

An instantiation has no place of its own in the source and is nobody's child. Only what uses it
leads there.
"""

from collections import deque
from collections.abc import Iterator, Sequence

from devcheck.libclang import api as c
from devcheck.libclang.api import Cursor, Type
from devcheck.libclang.kinds import RECORDS, VARIABLES, K, T
from devcheck.libclang.tree import descendants

Route = tuple[int, ...]
"""The index of a start, and then of a neighbour for each step."""

_MOST_STEPS = 5000
_NOT_DECLARATIONS = range(40, 600)
_SCOPES = frozenset({K.NAMESPACE, K.LINKAGE_SPEC, K.UNEXPOSED_DECL})
_NAMING = frozenset({K.DECL_REF_EXPR, K.MEMBER_REF_EXPR, K.CALL_EXPR, K.TYPE_REF})
_TYPED = frozenset({*VARIABLES, K.FIELD_DECL, K.TYPEDEF_DECL, K.TYPE_ALIAS_DECL, K.LAMBDA_EXPR})


def find_routes(starts: Sequence[Cursor], targets: set[int]) -> dict[int, Route]:
    """By each declaration's `id`. A target that nothing leads to is left out."""
    routes: dict[int, Route] = {start.id: (index,) for index, start in enumerate(starts)}
    missing = targets - routes.keys()
    own, library = (
        deque(s for s in starts if not c.position_of(s).in_system_header),
        deque[Cursor](),
    )
    for _ in range(_MOST_STEPS):
        if not missing or not (own or library):
            break
        current = (own or library).popleft()
        for index, found in enumerate(_neighbours(current)):
            if found and found.id not in routes:
                routes[found.id] = (*routes[current.id], index)
                missing.discard(found.id)
                (library if c.position_of(found).in_system_header else own).append(found)
    return {target: routes[target] for target in targets - missing}


def follow(starts: Sequence[Cursor], routes: Sequence[Route]) -> Iterator[Cursor]:
    known: dict[int, list[Cursor]] = {}
    for first, *steps in routes:
        current = starts[first]
        for step in steps:
            if current.id not in known:
                known[current.id] = _neighbours(current)
            current = known[current.id][step]
        yield current


def _neighbours(declaration: Cursor) -> list[Cursor]:
    if declaration.kind in _NOT_DECLARATIONS:
        return []
    if declaration.kind in _SCOPES:
        return c.children(declaration)
    if declaration.kind in RECORDS:
        type = c.bare(c.type_of(declaration))
        related = (*map(c.type_of, c.bases_of(type)), *c.type_arguments(type))
        # Clang declares implicit members on demand, so a later parse may have more. Those go last.
        members = (*c.children(declaration), *c.fields_of(type), *c.methods_of(type))
        return [*map(_class_of, related), *members]
    return [
        _class_of(c.type_of(cursor)) if cursor.kind in _TYPED else _defined(c.referenced(cursor))
        for cursor in descendants(declaration, _NAMING | _TYPED, into_lambdas=True)
    ]


def _defined(declaration: Cursor) -> Cursor:
    return c.definition_of(declaration) or declaration


def _class_of(type: Type) -> Cursor:
    while (type := c.value_type(type)).kind == T.POINTER:
        type = c.pointee_of(type)
    return c.declaration_of(type)
