"""Tells whether the rest of a unit could change a template that its preamble has instantiated.

The standard lets a compiler instantiate a function where it is used or at the end of the unit.
Clang takes the end, and there it sees the overloads and the explicit instantiations that followed.
"""

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache

from devcheck.libclang import api as c
from devcheck.libclang.api import Cursor, Type
from devcheck.libclang.kinds import K, T
from devcheck.libclang.library import native_folder
from devcheck.libclang.preamble import Headers
from devcheck.libclang.tree import descendants
from devcheck.text.lexer import IDENTIFIER
from devcheck.text.scan import Scan

_CALLS = frozenset({K.CALL_EXPR})
_SCOPES = (K.NAMESPACE, K.LINKAGE_SPEC, K.UNEXPOSED_DECL)
_EXPLICIT = re.compile(r"template(?<![\w.>:]template)[\s\\]+(?=\w)[^;{]{0,999}")


class EarlyInstantiations:
    def __init__(self, headers: Headers) -> None:
        self._headers = headers
        self._is_open: dict[int, bool] = {}
        functions = headers.instantiated
        own = [function for function in functions if not c.position_of(function).in_system_header]
        self._templates = {c.name_of(one) for f in own for one in (f, c.parent_of(f))}
        self._callees = {name for function in functions for name in self._open_calls(function)}

    def are_named_in(self, scans: Iterable[Scan]) -> bool:
        """Some file may have an explicit instantiation of one, or an `extern template`."""
        return any(not self._templates.isdisjoint(_explicit_names(scan)) for scan in scans)

    def may_call(self, declarations: Iterable[Cursor], new: set[int] | None = None) -> bool:
        """A later function could be a better match for one of their calls.

        No argument of theirs leads to a namespace that is `new`, unless that is inline.
        """
        new = set() if new is None else new
        for cursor in declarations:
            if cursor.kind == K.NAMESPACE and not c.is_inline_namespace(cursor):
                if (first := c.first_declaration(cursor).id) == cursor.id or first in new:
                    new.add(first)
                    continue
            if cursor.kind in _SCOPES:
                if self.may_call(c.children(cursor), new):
                    return True
            elif cursor.kind in (K.FUNCTION_DECL, K.FUNCTION_TEMPLATE):
                if c.name_of(cursor) in self._callees and not c.template_of(cursor):
                    return True
        return False

    def _open_calls(self, function: Cursor) -> Iterator[str]:
        """The names that argument-dependent lookup may seek outside the C++ library."""
        for call in descendants(function, _CALLS, into_lambdas=True):
            name = c.name_of(call)
            if name.startswith("operator") or c.referenced(call).kind == K.FUNCTION_DECL:
                if any(self._leaves_library(c.type_of(one)) for one in c.arguments_of(call)):
                    yield name

    def _leaves_library(self, type: Type) -> bool:
        type = c.value_type(type)
        if type.id not in self._is_open:
            if type.kind == T.POINTER:
                found = self._leaves_library(c.pointee_of(type))
            elif type.kind in (T.RECORD, T.ENUM):
                file = c.position_of(c.declaration_of(type)).written()[0]
                found = not self._headers.path(file).startswith(native_folder())
                found = found or any(map(self._leaves_library, c.type_arguments(type)))
            else:
                found = False
            self._is_open[type.id] = found
        return self._is_open[type.id]


@lru_cache(maxsize=512)
def _explicit_names(scan: Scan) -> frozenset[str]:
    found = _EXPLICIT.findall(scan.code) if b"template" in scan.data else ()
    return frozenset(IDENTIFIER.findall(" ".join(found)))
