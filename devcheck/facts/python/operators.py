"""Python's operators on abstract values."""

import ast
import operator
from collections.abc import Callable
from typing import Any

from devcheck.facts.python import arrays, formatting, strings
from devcheck.facts.python.dtypes import dtype_of
from devcheck.facts.python.files import Site
from devcheck.facts.python.values import (
    INTEGER,
    INTEGERS,
    NONE,
    UNKNOWN,
    Array,
    Buffer,
    Cell,
    Dict,
    DType,
    Function,
    Items,
    Kernel,
    List,
    Number,
    OneOf,
    Program,
    Scalar,
    Text,
    Value,
    Wrapped,
    entries_of,
    integer_of,
    items_of,
    key_of,
    number,
    string_of,
    tuple_of,
)

_ARITHMETIC: dict[type[ast.operator], Callable[[Any, Any], object]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.truediv,
    ast.FloorDiv: operator.floordiv,
    ast.Mod: operator.mod,
    ast.Pow: operator.pow,
    ast.LShift: operator.lshift,
    ast.RShift: operator.rshift,
    ast.BitAnd: operator.and_,
    ast.BitOr: operator.or_,
    ast.BitXor: operator.xor,
}
_ORDERS: dict[type[ast.cmpop], Callable[[float, float], bool]] = {
    ast.Lt: operator.lt,
    ast.LtE: operator.le,
    ast.Gt: operator.gt,
    ast.GtE: operator.ge,
}
_NEVER_NONE = (Number, Text, OneOf, Items, Cell, Array, Scalar, DType, Function, Wrapped)


def truth(value: Value) -> bool | None:
    if value is NONE:
        return False
    if isinstance(value, Number):
        return None if value.value is None else bool(value.value)
    if (text := string_of(value)) is not None:
        return bool(text)
    if (items := items_of(value)) is not None:
        return bool(items)
    return True if isinstance(value, Kernel | Program | Function | Buffer) else None


def binary(op: ast.operator, left: Value, right: Value, site: Site) -> Value:
    if isinstance(left, Number) and isinstance(right, Number):
        return _numbers(op, left, right)
    if isinstance(op, ast.Div) and any(isinstance(v, Wrapped) for v in (left, right)):
        return Wrapped("path", path_join([left, right], site))
    if isinstance(op, ast.Div) and isinstance(right, Text):  # Only a path can be divided so.
        return Wrapped("path", path_join([UNKNOWN, right], site))
    if isinstance(op, ast.Add) and any(isinstance(v, Text | OneOf) for v in (left, right)):
        return strings.over_choices(
            [left, right], lambda v: strings.joined(map(strings.text_of, v))
        )
    if isinstance(op, ast.Mod) and isinstance(left, Text | OneOf):
        given = [item.value for item in right.items] if isinstance(right, Items) else [right]
        form, named = strings.text_of(left), entries_of(right) or {}
        return strings.over_choices(given, lambda v: formatting.percent(form, v, named, site))
    if isinstance(left, Array | Scalar) or isinstance(right, Array | Scalar):
        return arrays.arithmetic(left, right, isinstance(op, ast.Div))
    if isinstance(op, ast.Mult):
        return _repeat(right, left) if isinstance(left, Number) else _repeat(left, right)
    first, second = items_of(left), items_of(right)
    if isinstance(op, ast.Add) and first is not None and second is not None:
        return _like(left, tuple_of(first + second))
    return UNKNOWN


def path_join(parts: list[Value], site: Site) -> Text:
    path = ""
    for part in (strings.flat(strings.text_of(value)) for value in parts):
        is_fresh = not path or part.startswith("/")
        path = part if is_fresh else f"{path.removesuffix('/')}/{part}"
    return strings.computed(path, site)


def _like(sequence: Value, items: Value) -> Value:
    return List(items) if isinstance(sequence, List) else items


def _repeat(sequence: Value, times: Value) -> Value:
    count = integer_of(times)
    if count is None or not 0 <= count <= 256:
        return UNKNOWN
    if isinstance(sequence, Text):
        return strings.joined([sequence] * count)
    items = items_of(sequence)
    return UNKNOWN if items is None else _like(sequence, tuple_of(items * count))


def _numbers(op: ast.operator, left: Number, right: Number) -> Value:
    types = {left.type, right.type}
    if "complex" in types or type(op) not in _ARITHMETIC:
        return UNKNOWN
    if left.value is not None and right.value is not None:
        if not isinstance(op, ast.Pow | ast.LShift) or abs(right.value) <= 128:
            try:
                return number(_ARITHMETIC[type(op)](left.value, right.value))
            except (ArithmeticError, TypeError, ValueError):
                return UNKNOWN
    if isinstance(op, ast.Pow) or types == {"bool"}:
        return UNKNOWN
    return Number("float") if "float" in types or isinstance(op, ast.Div) else INTEGER


def unary(op: ast.unaryop, value: Value) -> Value:
    if isinstance(op, ast.Not):
        known = truth(value)
        return Number("bool", None if known is None else not known)
    if isinstance(value, Number):
        if value.type not in ("int", "float"):
            return UNKNOWN
        is_folded = isinstance(op, ast.USub) and value.value is not None
        return number(-(value.value or 0)) if is_folded else Number(value.type)
    return value if isinstance(value, Array | Scalar) else UNKNOWN


def compare(op: ast.cmpop, left: Value, right: Value, site: Site) -> bool | None:
    if isinstance(op, ast.In | ast.NotIn):
        found = _contains(right, left, site)
    elif isinstance(op, ast.Eq | ast.NotEq):
        found = None if isinstance(left, Array) else _equal(left, right, site)
    elif isinstance(op, ast.Is | ast.IsNot):
        found = _equal(left, right, site) if NONE in (left, right) else None
    elif isinstance(left, Number) and isinstance(right, Number):
        if left.value is None or right.value is None:
            return None
        return _ORDERS[type(op)](left.value, right.value)
    else:
        return None
    return found if found is None else found != isinstance(op, ast.NotIn | ast.NotEq | ast.IsNot)


def _equal(left: Value, right: Value, site: Site) -> bool | None:
    if left is NONE or right is NONE:
        other = right if left is NONE else left
        return True if other is NONE else False if isinstance(other, _NEVER_NONE) else None
    if isinstance(left, DType) or isinstance(right, DType):
        a, b = dtype_of(left, site), dtype_of(right, site)
        return a == b if a and b and not a.fields and not b.fields else None
    first, second = key_of(left), key_of(right)
    return None if first is None or second is None else first == second


def _contains(container: Value, value: Value, site: Site) -> bool | None:
    whole, part = string_of(container), string_of(value)
    if whole is not None and part is not None:
        return part in whole
    if (items := items_of(container)) is None:
        return None
    answers = {_equal(value, item.value, site) for item in items}
    return True if True in answers else None if None in answers else False


def item(container: Value, index: Value, join: Callable[[list[Value]], Value]) -> Value:
    if container is INTEGERS:
        return INTEGER if isinstance(index, Number) else UNKNOWN
    if isinstance(container, Dict):
        entries, key = entries_of(container) or {}, key_of(index)
        if key is not None:
            return entries.get(key, UNKNOWN)
        # The key may never select some of the kernels, so none of their names can be relied on.
        any_one = join(list(entries.values()))
        if isinstance(any_one, Kernel):
            nameless = Kernel(any_one.library, any_one.source, ())
            nameless.is_merged = True
            return nameless
    items, position = items_of(container), integer_of(index)
    if items and position is not None and -len(items) <= position < len(items):
        return items[position].value
    return UNKNOWN


def sliced(container: Value, bounds: list[Value]) -> Value:
    start, stop, step = numbers = [integer_of(bound) for bound in bounds]
    if any(n is None and bound is not NONE for n, bound in zip(numbers, bounds, strict=True)):
        return UNKNOWN
    if (items := items_of(container)) is not None and step != 0:
        return _like(container, tuple_of(items[start:stop:step]))
    if isinstance(container, Text) and container.known is not None and step is None:
        return strings.Cutter(container).cut(*slice(start, stop).indices(len(container.known))[:2])
    return container if container is INTEGERS else UNKNOWN
