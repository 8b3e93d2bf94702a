"""The call graph of host code, among whose calls are the launches and the copies."""

from typing import NamedTuple

from devcheck.facts.declarations import Declarations
from devcheck.facts.functions import Function
from devcheck.libclang import api as c
from devcheck.libclang import implicit
from devcheck.libclang.api import Cursor
from devcheck.libclang.kinds import FUNCTIONS, RECORDS, K
from devcheck.libclang.tree import descendants, operands
from devcheck.model.findings import Location

_WANTED = frozenset({K.CALL_EXPR, K.LAMBDA_EXPR, *RECORDS})


class Call(NamedTuple):
    cursor: Cursor
    caller: Function

    @property
    def location(self) -> Location:
        return self.caller.translation.locate(c.extent_of(self.cursor))

    @property
    def name_line(self) -> int:
        """The line of the function's name, which in a chained call is not the first."""
        return c.position_of(next(iter(operands(self.cursor)), self.cursor)).written()[1]


class CallGraph:
    """The user's host functions, and the library templates that they call, with their calls."""

    def __init__(self, declarations: Declarations, unread: set[Function]) -> None:
        self.unread = unread
        """Instantiations that others stand for. One that ordinary code calls is read after all."""
        self._declarations = declarations
        self.functions: dict[Function, None] = {}
        self.callers: dict[Function, list[Call]] = {}
        self.local_functions: list[Function] = []
        """Lambdas and members of local classes, which no index of declarations holds."""
        self._pending = [f for f in declarations.definitions.values() if f not in unread]
        for variable in declarations.variables:
            for found in descendants(variable.cursor, _WANTED, into_lambdas=False):
                self._add_local(found)
        self._copies: dict[Function, dict[int, set[Function]]] = {}
        """The instantiations that each function calls, by template."""
        self._read_pending()
        if unread:
            self._follow_explicit_instantiations()

    def user_calls(self, function: Function) -> list[Call]:
        """The calls in user code that lead to a function through library code alone."""
        pending, seen, found = [function], {function}, []
        for callee in pending:
            for call in self.callers.get(callee, ()):
                if not call.caller.in_system_header:
                    found.append(call)
                elif call.caller not in seen:
                    seen.add(call.caller)
                    pending.append(call.caller)
        return found

    def _follow_explicit_instantiations(self) -> None:
        """Sources that share a parse must not stand in for one another's copy of a callee."""
        callers = [f for f in self._copies if f.pattern and f.is_explicit_instantiation]
        seen = set(callers)
        for caller in callers:
            alone = (one for one in self._copies.get(caller, {}).values() if len(one) == 1)
            callers += (fresh := [callee for (callee,) in alone if callee not in seen])
            seen.update(fresh)
            self.unread.difference_update(fresh)
            self._pending += fresh
            self._read_pending()

    def _read_pending(self) -> None:
        while self._pending:
            function = self._pending.pop()
            if function not in self.functions and not function.is_device_only:
                self._read(function)

    def _read(self, function: Function) -> None:
        self.functions[function] = None
        for cursor in descendants(function.cursor, _WANTED, into_lambdas=False):
            if cursor.kind != K.CALL_EXPR:
                self._add_local(cursor)
            elif (target := c.referenced(cursor)).kind in FUNCTIONS:
                callee = self._declarations.function(target)
                if callee not in self.callers and _is_library_template(callee):
                    self._pending.append(callee)
                elif callee in self.unread and not function.pattern:
                    self.unread.remove(callee)
                    self._pending.append(callee)
                self.callers.setdefault(callee, []).append(Call(cursor, function))
                if self.unread and callee.pattern and not callee.in_system_header:
                    copies = self._copies.setdefault(function, {})
                    copies.setdefault(callee.pattern.id, set()).add(callee)

    def _add_local(self, cursor: Cursor) -> None:
        if cursor.kind == K.CALL_EXPR:
            return
        type = c.bare(c.type_of(cursor))
        is_lambda = cursor.kind == K.LAMBDA_EXPR
        methods = implicit.methods_named(type, "operator()") if is_lambda else c.methods_of(type)
        found = [self._declarations.function(m) for m in methods if c.is_definition(m)]
        self.local_functions += found
        self._pending += found


def _is_library_template(function: Function) -> bool:
    """The standard library launches nothing, and it is far too large to read."""
    if not function.in_system_header or not function.pattern or not function.is_defined:
        return False
    return not function.is_bundled and not function.qualified_name.startswith(("std::", "__gnu"))
