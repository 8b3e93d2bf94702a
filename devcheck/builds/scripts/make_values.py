"""Make's variable references, and those of its functions that only rearrange text."""

import os
import re
from collections.abc import Callable, Iterator, Mapping
from itertools import pairwise

from devcheck.builds.scripts.variables import Piece, Value, Variables, joined, text_of, unknown
from devcheck.model.commands import is_known
from devcheck.model.errors import UnreadableError

_MOST_PIECES = 20_000


def top_level(text: str, character: str) -> list[int]:
    """The places of a character that lie outside every bracket."""
    return list(_top_level(text, character, 0))


def _top_level(text: str, character: str, start: int) -> Iterator[int]:
    depth = 0
    for found in re.compile(rf"[(){{}}{character}]").finditer(text, start):
        if found[0] == character and not depth:
            yield found.start()
        depth += (found[0] in "({") - (found[0] in ")}")


class Expander:
    """A variable's value is kept as written, and expanded at each use."""

    def __init__(self, variables: Variables) -> None:
        self._variables = variables
        self._open: list[str] = []

    def expand(self, value: Value) -> Value:
        return tuple(
            Piece(part.text, part.origin or piece.origin)
            for piece in value
            for _, _, parts in self.parts(piece.text)
            for part in parts
        )

    def frozen(self, value: Value) -> Value:
        """Expanded now, and written so that a later expansion gives it back unchanged."""
        return tuple(Piece(p.text.replace("$", "$$"), p.origin) for p in self.expand(value))

    def parts(self, text: str) -> Iterator[tuple[int, int, Value]]:
        """Each run of plain text and each reference: its span, and its value."""
        at = 0
        while 0 <= (start := text.find("$", at)) < len(text) - 1:
            if start > at:
                yield at, start, (Piece(text[at:start]),)
            at, opening = start + 2, text[start + 1]
            if opening == "$":
                yield start, at, (Piece("$"),)
            elif opening in "({":
                at = next(_top_level(text, ")" if opening == "(" else "}", at), len(text) - 1) + 1
                yield start, at, self._reference(text[start + 2 : at - 1])
            else:
                yield start, at, self._variable(opening)
        if at < len(text):
            yield at, len(text), (Piece(text[at:]),)

    def _text(self, text: str) -> str:
        return text_of(self.expand((Piece(text),)))

    def _variable(self, name: str) -> Value:
        self._variables.step()
        if name in self._open or name not in self._variables.values:
            return unknown(name if re.fullmatch(r"\w+", name) else "UNKNOWN")
        self._open.append(name)
        value = self.expand(self._variables.get(name))
        self._open.pop()
        if len(value) > _MOST_PIECES:
            raise UnreadableError(f"`{name}` expands to more than {_MOST_PIECES:,} parts")
        return value

    def _reference(self, inner: str) -> Value:
        if call := re.fullmatch(r"([a-z-]+)\s+(.*)", inner, re.DOTALL):
            commas = [-1, *top_level(call[2], ","), len(call[2])]
            arguments = [call[2][a + 1 : b] for a, b in pairwise(commas)]
            value = self._function(call[1], arguments)
            # The shell reads what is left as a command substitution, so it must be plain.
            shown = inner if re.fullmatch(r"[\w ./=-]+", inner) else "..."
            return value if value is not None else (Piece(f"$({shown})"),)
        name, colon, change = self._text(inner).partition(":")
        if not colon:
            return self._variable(name)
        old, _, new = change.partition("=")
        stem = "" if "%" in old else "%"
        words = text_of(self._variable(name)).split()
        return (Piece(" ".join(_substitute(stem + old, stem + new, word) for word in words)),)

    def _function(self, name: str, arguments: list[str]) -> Value | None:
        if name == "call":
            macro, *values = (self.frozen((Piece(argument),)) for argument in arguments)
            bound = {str(number): value for number, value in enumerate(values, 1)}
            return self._with(bound, f"$({text_of(macro).strip()})")
        if name == "foreach" and len(arguments) == 3:
            items = self._text(arguments[1]).replace("$", "$$").split()
            turns = ({arguments[0].strip(): (Piece(item),)} for item in items)
            return joined((self._with(bound, arguments[2]) for bound in turns), " ")
        if name not in _WORD_FUNCTIONS:
            return None
        *fixed, last = map(self._text, arguments)
        count, function = _WORD_FUNCTIONS[name]
        if len(fixed) != count or (name.startswith("filter") and not is_known(last)):
            return None
        return (Piece(" ".join(filter(None, (function(*fixed, word) for word in last.split())))),)

    def _with(self, bound: Mapping[str, Value], text: str) -> Value:
        outer = self._variables.values
        self._variables.values = {**outer, **bound}
        value = self.expand((Piece(text),))
        self._variables.values = outer
        return value


def stem_of(pattern: str, word: str) -> re.Match[str] | None:
    return re.fullmatch(re.escape(pattern.strip()).replace("%", "(.*)", 1), word)


def _substitute(old: str, new: str, word: str) -> str:
    found = stem_of(old, word)
    return new.replace("%", "".join(found.groups()), 1) if found else word


def _matches(patterns: str, word: str) -> bool:
    return any(stem_of(pattern, word) for pattern in patterns.split())


# The number of arguments before the list, and what becomes of each of the list's words.
_WORD_FUNCTIONS: dict[str, tuple[int, Callable[..., str]]] = {
    "strip": (0, str),
    "wildcard": (0, str),
    "notdir": (0, os.path.basename),
    "basename": (0, lambda word: os.path.splitext(word)[0]),
    "addprefix": (1, lambda prefix, word: prefix + word),
    "addsuffix": (1, lambda suffix, word: word + suffix),
    "filter": (1, lambda patterns, word: word if _matches(patterns, word) else ""),
    "filter-out": (1, lambda patterns, word: "" if _matches(patterns, word) else word),
    "subst": (2, lambda old, new, word: word.replace(old, new)),
    "patsubst": (2, _substitute),
}
