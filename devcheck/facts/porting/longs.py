"""Where code takes a 32-bit `long` to have 64 bits."""

import re
from collections.abc import Iterator

from devcheck.facts.porting.expressions import (
    WRAPPERS,
    Found,
    bits_of,
    cast_operand,
    constant,
    converted,
    operator_of,
    partner_of,
    stores,
    type_of,
    variable_of,
    written,
)
from devcheck.facts.side import Side
from devcheck.libclang import api as c
from devcheck.libclang.kinds import CASTS, FUNCTIONS, INTEGERS, K, T
from devcheck.libclang.scopes import library_name
from devcheck.libclang.tree import Node
from devcheck.model.assumptions import Assumption
from devcheck.model.findings import Location

_LONGS = (T.LONG, T.ULONG)
_SMALL_FACTOR = 256
"""A `long` times less than this is more likely a plain count than one meant to pass 32 bits."""
_KEEP_WIDTH = ("+", "-", "*", "|", "&", "^", "u~", "u-")
_TENSOR_DATA = re.compile(
    r"(?:at|c10|torch)::\w*Tensor\w*::(?:\w*data(?:_ptr)?|\w*accessor\d*|item)"
)
_BIT_CASTS = ("__double_as_longlong",)
_TYPE = r"'(?:const |unsigned )*{}(?: \*(?:const|__restrict)*)'"
_MIXED = re.compile(
    f"(?=.*{_TYPE.format('long long')})(?=.*{_TYPE.format('long')})"
    r"|(?=.*conflicting types)(?=.*'(?:unsigned )?long long')(?=.*'(?:unsigned )?long')"
)


def refused_mixtures(side: Side) -> Iterator[Assumption]:
    """Clang drops a statement that needs `long` and `int64_t` to be one type, and says so."""
    for error in side.unresolved:
        if error.path in side.project_files and any(map(_MIXED.match, (error.text, *error.notes))):
            text = side.translation.text_at(error.path, error.line, 1, 1000)
            start = len(text) - len(text.lstrip()) + 1
            at = Location(error.path, error.line, start, error.line, len(text.rstrip()) + 1)
            yield Assumption("long-mixed", at)


def _is_long(type: c.Type) -> bool:
    """Less a library's own names for it, such as `clock_t`, whose width is no surprise."""
    if c.bare(type).kind not in _LONGS or c.size_of(c.bare(type)) != 4:
        return False
    while (alias := c.declaration_of(type)).kind in (K.TYPEDEF_DECL, K.TYPE_ALIAS_DECL):
        if library_name(alias) not in (None, "ulong"):
            return False
        type = c.underlying_of(alias)
    return True


def _holds_long(node: Node) -> bool:
    return _is_long(c.type_of(node.cursor))


def _is_widened(node: Node) -> bool:
    """Its value goes on, through arithmetic in `long`, into a 64-bit integer."""
    while (own := converted(node)).parent and bits_of(own) == 32:
        if operator_of(node := own.parent) not in _KEEP_WIDTH:
            return False
    return bits_of(own) == 64


def _is_wide_scalar(type: c.Type) -> bool:
    return (type.kind in INTEGERS or type.kind == T.DOUBLE) and c.size_of(type) == 8


class Longs:
    def __init__(self, side: Side) -> None:
        self._side = side

    def __call__(self, nodes: list[Node]) -> Found:
        values = dict(stores(nodes))
        for node in nodes:
            if operator := operator_of(node):
                if _holds_long(node):
                    yield from self._arithmetic(node, operator)
            elif node.kind in CASTS:
                yield from self._cast(node, values)
            elif node.kind == K.INTEGER_LITERAL and self._is_cut_back(node):
                yield "long-constant", node, ""
            elif node.kind == K.CALL_EXPR:
                yield from self._call(node)
            if node.kind in WRAPPERS and converted(node) is node and _holds_long(node):
                if bits_of(value := written(node)) == 64 and not _fits(self._value(value) or 0):
                    yield "long-constant", value, ""

    def _value(self, node: Node) -> int | None:
        return constant(self._side, node)

    def _arithmetic(self, node: Node, operator: str) -> Found:
        if operator in ("<<", ">>", "<<=", ">>="):
            yield from self._shift(node, operator)
        elif operator == "*":
            yield from self._product(node)
        elif operator == "u~" and type_of(node).kind == T.ULONG and bits_of(converted(node)) == 64:
            yield "long-complement", node, ""

    def _shift(self, node: Node, operator: str) -> Found:
        shifted, by = node.children
        value, count = self._value(shifted), self._value(by)
        is_meant_wide = value is not None or self._is_widening(written(shifted))
        if count is not None and count >= 32:
            yield "long-shift", node, str(count)
        elif operator != "<<" or not is_meant_wide:
            return
        elif count is not None and value is not None:
            if not _fits(value << max(count, 0), is_signed=_keeps_sign(node)):
                yield "long-constant", node, ""
        elif count is None:
            # A count that is cut to 63 says how wide the value is meant to be.
            most = self._most(by)
            is_cut = most == 63 and operator_of(written(by)) in ("&", "%")
            if is_cut or (_is_widened(node) and (most is None or most > 31)):
                yield "long-shift-widened", node, ""

    def _most(self, count: Node) -> int | None:
        """The greatest value that a mask, a remainder or a loop's bound leaves it."""
        if (value := self._value(count := written(count))) is not None:
            return value
        if (operator := operator_of(count)) in ("&", "%"):
            limit = self._value(count.children[1])
            return limit - (operator == "%") if limit is not None and limit >= 0 else None
        if operator in ("+", "*"):
            left, right = map(self._most, count.children)
            if left is None or right is None:
                return None
            return left + right if operator == "+" else left * right
        around, variable = count.parent, variable_of(count)
        while around and variable:
            tests = around.children[:-1] if around.kind in (K.FOR_STMT, K.IF_STMT) else ()
            for test in (test for test in tests if operator_of(test) in ("<", "<=")):
                if variable_of(written(test.children[0])) == variable:
                    limit = self._value(test.children[1])
                    return limit and limit - (operator_of(test) == "<")
            around = around.parent
        return None

    def _is_cut_back(self, literal: Node) -> bool:
        """A 64-bit constant that is written as a `long` goes into one, as in a hash."""
        other, user = partner_of(literal), literal.user
        if not other or not user or not _holds_long(other) or _fits(self._value(literal) or 0):
            return False
        if self._side.translation.word_at(c.position_of(literal.cursor)).lower().count("l") != 1:
            return False
        while user.user and operator_of(user.user) in _KEEP_WIDTH:
            user = user.user
        return operator_of(user) in ("*=", "^=", "+=", "|=") or _holds_long(converted(user))

    def _product(self, node: Node) -> Found:
        left, right = map(self._value, node.children)
        if left is not None and right is not None:
            if not _fits(left * right, is_signed=_keeps_sign(node)):
                yield "long-constant", node, ""
        elif any(map(self._is_widening, map(written, node.children))) or (
            _is_widened(node) and abs(left or right or _SMALL_FACTOR) >= _SMALL_FACTOR
        ):
            yield "long-product", node, ""

    def _is_widening(self, node: Node) -> bool:
        """`(long)n` or `1L`, which have no other purpose."""
        if operand := cast_operand(node):
            return _holds_long(node) and bits_of(operand) == 32 and not _holds_long(operand)
        return node.kind == K.INTEGER_LITERAL and _holds_long(node) and self._value(node) == 1

    def _cast(self, node: Node, values: dict[int, Node]) -> Found:
        if not (operand := cast_operand(node)):
            return
        to, source = type_of(node), type_of(operand)
        if to.kind == source.kind == T.POINTER:
            ours, theirs = c.pointee_of(to), c.pointee_of(source)
            for one, other in ((ours, theirs), (theirs, ours)):
                if _is_long(one) and _is_wide_scalar(c.bare(other)) and not _carves(node, operand):
                    yield "long-data", node, c.spelling_of(c.bare(other))
            if _is_long(ours) and (name := self._tensor_method(operand)):
                yield "long-tensor", node, name
        elif to.kind == T.POINTER and _holds_long(operand) and self._value(operand) is None:
            # A small number may well travel as a `void *`, to a thread or a callback.
            is_object = c.bare(c.pointee_of(to)).kind != T.VOID and not cast_operand(operand)
            origins = (values.get(variable_of(part), part) for part in operand.walk())
            if is_object or any(_truncates(part) for one in origins for part in one.walk()):
                yield "long-pointer", node, ""
        elif _truncates(node) and bits_of(converted(node)) == 64 and not _is_reduced(node):
            yield "long-pointer", node, ""

    def _call(self, node: Node) -> Found:
        if (callee := c.referenced(node.cursor)).kind not in FUNCTIONS:
            return
        # libclang does not list a method's template arguments, but its result shows the element.
        result = type_of(node)
        elements = (result, c.pointee_of(result), c.type_argument(result, 0))
        if any(map(_is_long, elements)) and (name := self._tensor_method(node)):
            yield "long-tensor", node, name
        elif c.name_of(callee) in _BIT_CASTS and _holds_long(converted(node)):
            if library_name(callee):
                yield "long-data", node, "double"

    def _tensor_method(self, node: Node) -> str:
        if node.kind == K.CALL_EXPR and (callee := c.referenced(node.cursor)).kind in FUNCTIONS:
            function = self._side.declarations.function(callee)
            return function.name if _TENSOR_DATA.fullmatch(function.library_name) else ""
        return ""


def _carves(cast: Node, operand: Node) -> bool:
    """A pointer to the rest of a buffer is kept, for data of its own."""
    is_kept = bool(cast.user and (cast.user.kind == K.VAR_DECL or operator_of(cast.user) == "="))
    inner = written(operand.children[0]) if operator_of(operand) == "u&" else None
    is_element = bool(inner and inner.kind == K.ARRAY_SUBSCRIPT_EXPR)
    return is_kept and (is_element or operator_of(operand) == "+")


def _truncates(node: Node) -> bool:
    operand = cast_operand(node)
    return bool(operand and type_of(operand).kind == T.POINTER and _holds_long(node))


def _is_reduced(node: Node) -> bool:
    """Only its low bits count, as in a test of alignment."""
    return operator_of(node.user) in ("&", "%", "-")


def _keeps_sign(node: Node) -> bool:
    """A signed result with its top bit set would turn negative."""
    is_product = operator_of(node) == "*"
    return type_of(node).kind == T.LONG and (is_product or _is_widened(node))


def _fits(value: int, *, is_signed: bool = False) -> bool:
    return -(1 << 31) <= value < 1 << (32 - is_signed)
