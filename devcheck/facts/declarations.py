"""An index of what a unit's own files declare. No function body is entered to make it."""

from __future__ import annotations

from functools import cached_property

from devcheck.facts.functions import Function, Variable
from devcheck.libclang import api as c
from devcheck.libclang.api import Cursor
from devcheck.libclang.kinds import CLASS_TEMPLATES, FUNCTIONS, RECORDS, REFERENCES, K, T
from devcheck.libclang.library import native_folder
from devcheck.libclang.scopes import is_dependent
from devcheck.libclang.translation import Translation
from devcheck.parse.parser import SENTINEL

_SCOPES = frozenset({K.NAMESPACE, K.LINKAGE_SPEC, K.UNEXPOSED_DECL, K.FRIEND_DECL, K.ENUM_DECL})


class Declarations:
    def __init__(self, translation: Translation, *, is_gpu_dialect: bool) -> None:
        self._is_gpu_dialect = is_gpu_dialect
        self._translation = translation
        self._functions: dict[int, Function] = {}
        self._written_records: set[int] = set()
        self._past_sentinel = False
        self._scopes: list[Cursor] = []
        self.definitions: dict[int, Function] = {}
        """Instantiations too, and the kernels that libraries instantiate."""
        self.prototypes: list[Function] = []
        self.patterns: list[Function] = []
        """Function templates and members of class templates, as written."""
        self.variables: list[Variable] = []
        self.constants: list[Cursor] = []
        self.types: list[Cursor] = []
        self.macros: dict[str, Cursor] = {}
        for cursor in translation.top_level:
            position = c.position_of(cursor)
            if not position.in_system_header:
                self._add(cursor, in_template=False)
            elif cursor.kind == K.FUNCTION_DECL and self._is_library_kernel(cursor, position):
                self.definitions[cursor.id] = self.function(cursor)
        self._mark_class_instantiations()

    def function(self, cursor: Cursor) -> Function:
        """The one object for a function, whichever declaration names it."""
        if (known := self._functions.get(cursor.id)) is None:
            chosen = c.definition_of(cursor) or c.first_declaration(cursor)
            known = self._functions.setdefault(chosen.id, Function(self._translation, chosen))
            self._functions[cursor.id] = known
        return known

    @cached_property
    def by_name(self) -> dict[str, list[Function]]:
        found: dict[str, list[Function]] = {}
        for function in self.definitions.values():
            found.setdefault(function.name, []).append(function)
        return found

    def scope_at(self, position: c.Position) -> Cursor | None:
        """The innermost namespace or class around a place."""
        extents = ((scope, c.extent_of(scope)) for scope in reversed(self._scopes))
        around = (s for s, e in extents if e.start.precedes(position) and position.precedes(e.end))
        return next(around, None)

    def functions_named(self, name: str) -> list[Cursor]:
        return [function.cursor for function in self.by_name.get(name, ())]

    @cached_property
    def types_by_name(self) -> dict[str, list[Cursor]]:
        found: dict[str, list[Cursor]] = {}
        for cursor in self.types:
            found.setdefault(c.name_of(cursor), []).append(cursor)
        return found

    def _is_library_kernel(self, cursor: Cursor, position: c.Position) -> bool:
        # Only CUDA and HIP can launch a kernel that they do not see, and libc is all prototypes.
        if not (self._is_gpu_dialect or c.is_definition(cursor) or c.is_invalid(cursor)):
            return False
        path = self._translation.path(position.written()[0])
        return not path.startswith(native_folder()) and self.function(cursor).is_kernel

    def _add(self, cursor: Cursor, *, in_template: bool) -> None:
        kind = cursor.kind
        if kind in FUNCTIONS or kind == K.FUNCTION_TEMPLATE:
            self._add_function(cursor, in_template)
        elif kind == K.VAR_DECL:
            self._past_sentinel |= c.name_of(cursor) == SENTINEL
            if not in_template and not is_dependent(cursor):
                self.variables.append(Variable(self._translation, cursor))
        elif kind == K.ENUM_CONSTANT_DECL and not in_template:
            self.constants.append(cursor)
        elif kind == K.MACRO_DEFINITION:
            self.macros[c.name_of(cursor)] = cursor
        elif kind in (K.TYPEDEF_DECL, K.TYPE_ALIAS_DECL) and not in_template:
            self.types.append(cursor)
        elif kind in RECORDS or kind in CLASS_TEMPLATES or kind in _SCOPES:
            if kind in RECORDS and not in_template:
                self._written_records.add(cursor.id)
                self.types.append(cursor)
            if kind == K.NAMESPACE or kind in RECORDS:
                self._scopes.append(cursor)
            for child in c.children(cursor):
                self._add(child, in_template=in_template or kind in CLASS_TEMPLATES)

    def _add_function(self, cursor: Cursor, in_template: bool) -> None:
        if in_template or is_dependent(cursor):
            self.patterns.append(Function(self._translation, cursor))
            self.patterns[-1].is_pattern = True
        elif not c.is_definition(cursor) and not (c.is_invalid(cursor) and c.template_of(cursor)):
            self.prototypes.append(Function(self._translation, cursor))
        else:
            function = self.definitions[cursor.id] = self.function(cursor)
            if function.pattern and not self._past_sentinel and _needs_request(function):
                function.is_explicit_instantiation = True

    def _mark_class_instantiations(self) -> None:
        """`template struct S<int>;` emits all the members of `S<int>`, inline or not."""
        for function in self.definitions.values():
            is_member = function.pattern and function.pattern.kind in FUNCTIONS
            if is_member and c.parent_of(function.cursor).id in self._written_records:
                function.is_explicit_instantiation = True


def _needs_request(function: Function) -> bool:
    """libclang has no cursor for an explicit instantiation, but it shows in the order.

    Clang puts implicit ones off until the unit's end, unless it needs a constant or a deduced type.
    """
    result = c.result_of(function.pattern)
    while result.kind == T.POINTER or result.kind in REFERENCES:
        result = c.pointee_of(result)
    return not c.is_inline(function.cursor) and result.kind != T.AUTO
