"""Lowers the expressions whose value is known when the unit is compiled."""

from abc import ABC, abstractmethod
from math import isfinite

from devcheck.facts.lowering import sizes
from devcheck.facts.lowering.scope import ANY_NUMBER, Scope
from devcheck.libclang import api as c
from devcheck.libclang.api import Cursor
from devcheck.libclang.kinds import K
from devcheck.libclang.tree import Node, descendants, grow
from devcheck.model import ir

_CALLS = frozenset({K.CALL_EXPR})
_ILOGB_RESULTS = ("FP_ILOGB0", "FP_ILOGBNAN")


class Constants(Scope, ABC):
    @abstractmethod
    def value(self, node: Node) -> ir.Node: ...

    def real(self, node: Node) -> ir.Node:
        value = self.value(node)
        if value == ir.Unknown("other") and self.module.name == "host" and not self.side.guesses:
            if isinstance(number := c.evaluate(node.cursor), float) and isfinite(number):
                return ir.Real(number)
        return value

    def constant(self, cursor: Cursor) -> ir.Node | None:
        if not isinstance(value := c.evaluate(cursor), int):
            return None
        return ANY_NUMBER if self.side.guesses.lie_behind(cursor) else ir.Const(value)

    def folded(self, declaration: Cursor, use: Cursor) -> ir.Node | None:
        """A constant's value, with the `sizeof`s or the tag that it was written with."""
        if not isinstance(value := self.constant(use), ir.Const) or self.module.name != "host":
            return value
        if declaration.kind == K.ENUM_CONSTANT_DECL:
            return sizes.enumerator(self, declaration, value.value)
        known = self.module.initial_values
        if declaration.id not in known:
            known[declaration.id] = None
            given = c.initializer_of(declaration)
            if given and not self.is_library and not c.position_of(declaration).in_system_header:
                if not descendants(given, _CALLS, into_lambdas=False):
                    known[declaration.id] = self.value(grow(given))
        first = known[declaration.id]
        return first if isinstance(first, ir.Const) and first.value == value.value else value

    def may_fold(self, declaration: Cursor) -> bool:
        if declaration.kind != K.VAR_DECL:
            # libclang does not expose an instance of a variable template.
            return declaration.kind in (K.ENUM_CONSTANT_DECL, K.UNEXPOSED_DECL)
        if declaration.id in self.bound:
            return False
        type = c.type_of(declaration)
        return self.form_of(type).sort == "integer" and bool(c.is_const(c.canonical(type)))

    def watched_constant(self, node: Node) -> ir.Node | None:
        """One that the two sides may see differently."""
        if self.module.mentions.names and (mention := self.module.mentions.at(node)):
            return self._named(
                mention.name, mention.value, node, self.module.span(mention.definition)
            )
        if self.module.watches_ilogb and (name := self._ilogb_result(node)):
            return self._named(name, 0, node, None)
        return None

    def _named(self, name: str, value: int, node: Node, definition: ir.Span | None) -> ir.Node:
        if not (at := self.span(node)):
            return ANY_NUMBER
        self.module.constants.append(ir.Constant(name, value, at, definition))
        return ir.Named(
            ir.Const(value) if definition else ANY_NUMBER, len(self.module.constants) - 1
        )

    def _ilogb_result(self, node: Node) -> str | None:
        """The built-in headers make these enumerators. An installed library's are macros."""
        if node.kind == K.DECL_REF_EXPR:
            name = c.name_of(node.cursor).partition("__devcheck_")[2]
        elif (
            node.kind == K.PAREN_EXPR
            and c.position_of(node.cursor).spelled()[0]
            not in self.side.translation.user_files.values()
        ):
            name = self.side.translation.word_at(c.position_of(node.cursor))
        else:
            return None
        return name if name in _ILOGB_RESULTS else None
