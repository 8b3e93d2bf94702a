"""The truth of an `if` or a `while`, which is null where it depends on something unknown."""

import operator
import os
import re
from collections.abc import Callable, Container, Iterable
from typing import NamedTuple

from devcheck.builds.cmake.patterns import forget_matches, pattern_for, remember
from devcheck.builds.cmake.state import State
from devcheck.builds.cmake.values import is_known, items, truth_of, unknown
from devcheck.text import disk

Truth = bool | None

COMPILERS = ("GNU", "Clang", "IntelLLVM", "NVHPC")
"""Which of these builds the host code is unknown, but it is none of the others."""

_COMPILER_IDS = (unknown("CMAKE_C_COMPILER_ID"), unknown("CMAKE_CXX_COMPILER_ID"))
_CONSTANT = re.compile(
    r"ON|YES|TRUE|Y|OFF|NO|FALSE|N|IGNORE|NOTFOUND|.*-NOTFOUND|", re.IGNORECASE | re.DOTALL
)
_NUMBER = re.compile(r"[+-]?\d{1,18}(\.\d*)?")
_UNARY = ("DEFINED", "EXISTS", "IS_DIRECTORY", "IS_ABSOLUTE", "IS_SYMLINK", "TARGET", "COMMAND")
_ORDERS: dict[str, Callable[[int, int], bool]] = {
    "EQUAL": operator.eq,
    "LESS": operator.lt,
    "GREATER": operator.gt,
    "LESS_EQUAL": operator.le,
    "GREATER_EQUAL": operator.ge,
}
_BINARY = {"MATCHES", "IN_LIST", "IS_NEWER_THAN", "PATH_EQUAL"}
_BINARY |= {kind + order for kind in ("", "STR", "VERSION_") for order in _ORDERS}


class Token(NamedTuple):
    text: str
    is_quoted: bool


def all_of(truths: Iterable[Truth]) -> Truth:
    seen = set(truths)
    return False if False in seen else None if None in seen else True


def any_of(truths: Iterable[Truth]) -> Truth:
    return negated(all_of(map(negated, truths)))


def negated(truth: Truth) -> Truth:
    return None if truth is None else not truth


def compare(test: str, left: str, right: str) -> Truth:
    """`test` is a word such as `STREQUAL` or `VERSION_LESS`."""
    kind = next((kind for kind in ("STR", "VERSION_") if test.startswith(kind)), "")
    if test == "STREQUAL" and left == right and ";" in left:
        return True  # One list, whatever its unknown items are.
    if not is_known(left, right) or not (order := _ORDERS.get(test.removeprefix(kind))):
        return None
    if kind == "STR":
        return order(left > right, left < right)
    if kind:
        return order(_version(left) > _version(right), _version(left) < _version(right))
    if not (_NUMBER.fullmatch(left) and _NUMBER.fullmatch(right)):
        return False
    return order(float(left) > float(right), float(left) < float(right))


def _version(text: str) -> list[int]:
    found = re.match(r"\d{1,9}(\.\d{1,9})*", text)
    return [*map(int, found[0].split(".") if found else ()), 0, 0, 0, 0][:4]


class Condition:
    def __init__(self, state: State, commands: Container[str], tokens: list[Token]) -> None:
        self._state = state
        self._commands = commands
        self._pending = tokens[::-1]
        self._tokens = tokens

    def truth(self) -> Truth:
        truth = self._chain()
        return None if self._pending else truth

    def question(self) -> tuple[str | None, bool]:
        """For one that is undecided: what it asks, and the answer that makes it hold.

        The text is the same wherever the same unknown is tested, and null if that cannot be told.
        """
        tokens = self._tokens
        is_negated = len(tokens) in (2, 4) and tokens[0] == ("NOT", False)
        is_negated &= not any(token.text in ("AND", "OR") for token in tokens)
        text = " ".join(map(self._value, tokens[is_negated:]))
        if choice := self._state.choices.of(text):
            truths = truth_of(choice.if_true), truth_of(choice.if_false)
            if truths in ((True, False), (False, True)):
                return choice.condition, truths[0] != is_negated
        return None if unknown() in text else text, not is_negated

    def _takes(self, *words: str) -> str | None:
        if self._pending and not self._pending[-1].is_quoted and self._pending[-1].text in words:
            return self._pending.pop().text
        return None

    def _chain(self) -> Truth:
        """`AND` and `OR` bind alike."""
        truth = self._term()
        while word := self._takes("AND", "OR"):
            truth = (all_of if word == "AND" else any_of)((truth, self._term()))
        return truth

    def _term(self) -> Truth:
        if self._takes("NOT"):
            # With nothing after it, it is the name of a variable.
            return negated(self._term()) if self._pending else False
        if self._takes("("):
            truth = self._chain()
            return truth if self._takes(")") else None
        if not self._pending:
            return False
        if len(self._pending) > 1 and (test := self._takes(*_UNARY, "POLICY", "TEST")):
            return self._unary(test, self._pending.pop().text)
        left = self._pending.pop()
        if len(self._pending) > 1 and (test := self._takes(*_BINARY)):
            return self._binary(test, self._value(left), self._pending.pop())
        if _NUMBER.fullmatch(left.text):
            return float(left.text) != 0
        if _CONSTANT.fullmatch(left.text) and is_known(left.text):
            return truth_of(left.text)
        if left.is_quoted and is_known(left.text):
            return False
        value = self._state.get(left.text) if is_known(left.text) else left.text
        if choice := self._state.choices.of(value):
            if truth_of(choice.if_true) == (truth := truth_of(choice.if_false)) is not None:
                return truth
        return self._state.assumptions.get(value, truth_of(value))

    def _value(self, token: Token) -> str:
        """An unquoted word is a variable, if there is one."""
        state, text = self._state, token.text
        if token.is_quoted or not text.isidentifier() or text in _BINARY:
            return text
        value = state.lookup(text)
        is_literal = value is None or not (state.is_set(text) or "_" in text)
        return text if is_literal else value or ""

    def _unary(self, test: str, name: str) -> Truth:
        state = self._state
        if not is_known(name):
            return None
        match test:
            case "DEFINED" if name.startswith("ENV{"):
                return False
            case "DEFINED":
                value = state.lookup(name.removeprefix("CACHE{").removesuffix("}"))
                return value is not None if is_known(value or "") else None
            case "EXISTS" | "IS_DIRECTORY" if not name.startswith(state.top.binary):
                exists = bool(name) and state.reading.exists(state.path(name))
                return exists and (test == "EXISTS" or disk.is_folder(state.path(name)))
            case "IS_ABSOLUTE":
                return os.path.isabs(name)
            case "TARGET" if target := state.targets.get(name):
                return truth_of(state.property_of(target, "TYPE") or "")
            case "TARGET" if "::" not in name and not state.is_open:
                return None if name.upper().startswith(tuple(state.packages)) else False
            case "COMMAND" if name.lower() in self._commands:
                return True
            case "POLICY":
                return True
        return None

    def _binary(self, test: str, left: str, right: Token) -> Truth:
        state = self._state
        if left in _COMPILER_IDS:
            truths = {self._binary(test, compiler, right) for compiler in COMPILERS}
            return truths.pop() if len(truths) == 1 else None
        if test == "IN_LIST":
            return any_of(compare("STREQUAL", left, item) for item in items(state.get(right.text)))
        if test != "MATCHES":
            return compare(test, left, self._value(right))
        if not (pattern := pattern_for(state, right.text, left)):
            forget_matches(state)
            return None
        remember(state, found := pattern.search(left))
        return found is not None
