"""Evaluates the expression of an `#if` when some of its macros are not known."""

import operator
import re
from collections.abc import Callable

Value = int | None
"""Null is unknown."""
Lookup = Callable[[str, bool], Value]
"""Gives a macro's value or, when its second argument is true, whether it is defined."""

_TOKEN = re.compile(r"\w+|&&|\|\||[<>=!]=|<<|>>|\S")
_DEEPEST = 64
_BINARY: dict[str, tuple[int, Callable[[int, int], int]]] = {
    "||": (1, lambda a, b: bool(a or b)),
    "&&": (2, lambda a, b: bool(a and b)),
    "|": (3, operator.or_),
    "^": (4, operator.xor),
    "&": (5, operator.and_),
    "==": (6, operator.eq),
    "!=": (6, operator.ne),
    "<": (7, operator.lt),
    ">": (7, operator.gt),
    "<=": (7, operator.le),
    ">=": (7, operator.ge),
    "+": (9, operator.add),
    "-": (9, operator.sub),
    "*": (10, operator.mul),
}


def number(text: str) -> Value:
    try:
        return int(text.strip("() ").rstrip("uUlL"), 0)
    except ValueError:
        return {"true": 1, "false": 0}.get(text.strip())


def evaluate(expression: str, lookup: Lookup) -> Value:
    """Anything malformed, or beyond the operators above, is unknown."""
    tokens = _TOKEN.findall(expression)[::-1]
    try:
        value = _binary(tokens, lookup, 0, 0)
    except (IndexError, ValueError):
        return None
    return None if tokens else value


def _binary(tokens: list[str], lookup: Lookup, weakest: int, depth: int) -> Value:
    left = _operand(tokens, lookup, depth + 1)
    while tokens and tokens[-1] in _BINARY and _BINARY[tokens[-1]][0] > weakest:
        symbol = tokens.pop()
        strength, apply = _BINARY[symbol]
        right = _binary(tokens, lookup, strength, depth + 1)
        if left is not None and right is not None:
            left = int(apply(left, right))
        elif symbol == "&&" and 0 in (left, right):
            left = 0
        else:
            left = 1 if symbol == "||" and (left or right) else None
    return left


def _operand(tokens: list[str], lookup: Lookup, depth: int) -> Value:
    token = tokens.pop()
    if depth > _DEEPEST:
        raise ValueError(token)
    if token in ("!", "-"):
        value = _operand(tokens, lookup, depth + 1)
        return None if value is None else int(not value) if token == "!" else -value
    if token == "(":
        value = _binary(tokens, lookup, 0, depth + 1)
        if tokens.pop() != ")":
            raise ValueError(token)
        return value
    if token == "defined":
        if tokens[-1] != "(":
            return lookup(tokens.pop(), True)
        _, name, _ = tokens.pop(), tokens.pop(), tokens.pop()
        return lookup(name, True)
    if tokens and tokens[-1] == "(":
        opened = 0
        while (opened := opened + {"(": 1, ")": -1}.get(tokens.pop(), 0)) > 0:
            pass
        return None
    return lookup(token, False) if token.isidentifier() and number(token) is None else number(token)
