"""Where a function names its local variables."""

from devcheck.libclang import api as c
from devcheck.libclang.api import Cursor
from devcheck.libclang.kinds import FUNCTIONS, K
from devcheck.libclang.scopes import scopes_of
from devcheck.libclang.tree import Node, grow


class LocalMentions:
    def __init__(self) -> None:
        self._by_function: dict[int, dict[int, list[Node]]] = {}

    def of(self, variable: Cursor) -> list[Node] | None:
        """Null for a global variable, which any function may name."""
        if not (around := [scope for scope in scopes_of(variable) if scope.kind in FUNCTIONS]):
            return None
        function = c.definition_of(around[0]) or around[0]
        if function.id not in self._by_function:
            found = self._by_function[function.id] = {}
            for node in grow(function, whole=True).walk():
                if node.kind == K.DECL_REF_EXPR:
                    found.setdefault(c.referenced(node.cursor).id, []).append(node)
        return self._by_function[function.id].get(variable.id, [])


def is_assigned(target: Node) -> bool:
    parent = target.parent
    if parent and parent.kind == K.BINARY_OPERATOR and parent.children[0] is target:
        return c.binary_operator(parent.cursor) == c.ASSIGN
    return False
