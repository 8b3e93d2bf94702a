"""Lowers the bounds of OpenMP's array sections, of which Clang shows only the text.

Python reads C's plain arithmetic as C does, so its parser is used. All else is unknown.
"""

import ast
import re

from devcheck.facts.constructs import Construct
from devcheck.facts.items import resolve_variable
from devcheck.facts.lowering.expressions import Expressions
from devcheck.facts.lowering.scope import ANY_NUMBER, ZERO
from devcheck.libclang import api as c
from devcheck.libclang.kinds import K
from devcheck.model import ir
from devcheck.text.openmp import Item, split

_OPERATORS = {ast.Add: "+", ast.Sub: "-", ast.Mult: "*", ast.Div: "/", ast.LShift: "<<"}
_SUFFIX = re.compile(r"\b(\d+)[uUlL]+\b")
_SCALARS = {"short": 2, "int": 4, "unsigned": 4, "float": 4, "double": 8}
_LONGEST = 400


def lower_section(
    out: Expressions, construct: Construct, item: Item, unit: int
) -> tuple[ir.Node, ir.Section | None]:
    """The first index of an item's last subscript, and what it names from there."""
    at, reader = out.module.span(construct.pragma.location), _Reader(out, construct)
    match [part.strip() for part in split(item.subscript, ":")]:
        case [index] if index:
            return reader.read(index), ir.Section(
                item.text, ir.Argument(ir.Const(1), at, "1"), unit, True
            )
        case [first, length] if length:
            count = ir.Argument(reader.read(length), at, length)
            return reader.read(first) if first else ZERO, ir.Section(item.text, count, unit, False)
    return ANY_NUMBER, None


class _Reader:
    def __init__(self, out: Expressions, construct: Construct) -> None:
        self._out = out
        self._construct = construct

    def read(self, text: str) -> ir.Node:
        if (
            len(text) > _LONGEST
            or not text.isascii()
            or re.search(r"\+\+|--|[\"'\0]|\d[a-z]", text := _SUFFIX.sub(r"\1", text))
        ):
            return ANY_NUMBER
        try:
            return self._value(ast.parse(text, mode="eval").body)
        except SyntaxError:
            return ANY_NUMBER

    def _value(self, node: ast.expr) -> ir.Node:
        match node:
            case ast.Constant(value=int(value)) if value < 1 << 63:
                return ir.Const(value)
            case ast.BinOp() if type(node.op) in _OPERATORS:
                return ir.Binary(
                    _OPERATORS[type(node.op)], self._value(node.left), self._value(node.right)
                )
            case ast.Call(func=ast.Name(id="sizeof"), args=[ast.Name(id=name)]) if name in _SCALARS:
                at = self._construct.pragma.location
                factor = ir.Sizeof(_SCALARS[name], f"sizeof({name})", at, "scalar")
                return ir.Const(factor.size, (factor,))
            case ast.Name():
                return self._variable(node.id)
        return ANY_NUMBER

    def _variable(self, name: str) -> ir.Node:
        out = self._out
        if not (variable := resolve_variable(out.side, self._construct, name)):
            return ANY_NUMBER
        form = out.form_of(c.type_of(variable))
        if variable.kind == K.FIELD_DECL:
            address = out.member(out.this, out.owner, variable) if out.owner else None
        elif out.may_fold(variable) and (folded := out.folded(variable, variable)):
            return folded
        else:
            address, form = out.variable(variable)
        return out.load(address, form) if address and form.sort == "integer" else ANY_NUMBER
