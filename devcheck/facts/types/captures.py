"""What each field of a closure captures."""

import re
from typing import Literal

from devcheck.facts.functions import Function
from devcheck.facts.side import Side
from devcheck.libclang import api as c
from devcheck.libclang import implicit
from devcheck.libclang.api import Cursor
from devcheck.libclang.kinds import FUNCTIONS, RECORDS, REFERENCES, VARIABLES, K, T
from devcheck.libclang.scopes import scopes_of
from devcheck.libclang.tree import descendants, unwrap


class Captures:
    def __init__(self, side: Side) -> None:
        self._side = side
        self._translation = side.translation
        self._variables: dict[int, dict[str, Cursor]] = {}

    def describe(
        self, closure: Cursor, field: Cursor
    ) -> tuple[str, Literal["this", "reference"] | None]:
        """Its name, and whether host code captured `this` or a named object by reference.

        A closure's fields have no names, but each lies where its variable is first named.
        """
        text = self._translation.text_from(c.position_of(field), 1).lstrip("*&")
        name = word[0] if (word := re.match(r"\w+", text)) else "(capture)"
        around = [scope for scope in scopes_of(closure) if scope.kind in FUNCTIONS]
        if not around:
            return name, None
        type, owner = c.bare(c.type_of(field)), c.parent_of(around[-1])
        variable = self._variables_of(around[-1]).get(name)
        target = c.bare(c.pointee_of(type)) if type.kind == T.POINTER else type
        is_address = type.kind in REFERENCES and not _is_bound_through_pointer(variable)
        if not variable and owner.kind in RECORDS and c.declaration_of(target).id == owner.id:
            name = "this" if type.kind == T.POINTER else "*this"
            # An `operator new` of its own is the usual way to live in managed memory.
            is_managed = self._side.replaces_new or implicit.methods_named(target, "operator new")
            is_address = name == "this" and not is_managed
        made_on_device = (Function(self._translation, scope).is_device_only for scope in around)
        if not is_address or any(made_on_device):
            return name, None
        return name, "this" if name == "this" else "reference"

    def _variables_of(self, function: Cursor) -> dict[str, Cursor]:
        if function.id not in self._variables:
            found = descendants(function, VARIABLES, into_lambdas=True)
            self._variables[function.id] = {c.name_of(variable): variable for variable in found}
        return self._variables[function.id]


def _is_bound_through_pointer(variable: Cursor | None) -> bool:
    """`Grid &grid = *managed;` may name any kind of memory."""
    if variable is None or c.bare(c.type_of(variable)).kind not in REFERENCES:
        return False
    value = c.initializer_of(variable)
    return bool(value) and unwrap(value).kind in (K.UNARY_OPERATOR, K.ARRAY_SUBSCRIPT_EXPR)
