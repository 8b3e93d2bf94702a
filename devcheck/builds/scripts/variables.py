"""Variables whose values are known only in part, as all three script languages need them."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import takewhile
from typing import NamedTuple

from devcheck.model.commands import Word
from devcheck.model.errors import UnreadableError
from devcheck.model.findings import Location

BREAK = "\0"
"""Between two words of a value."""

MOST_TURNS = 32
"""A loop over more values than this is read once, with its variable unknown."""

_THOROUGH_STEPS = 30_000
_MOST_STEPS = 1_000_000
_MOST_CHARACTERS = 1 << 17
# An optional flag of these kinds changes no finding, so it need not make its variable unknown.
_HARMLESS = re.compile(r"[\s\0;]*(-([OgDUIWLl]|std=|fPIC|G\b)[^\s\0;$]*([\s\0;]+|$))*")


class Piece(NamedTuple):
    text: str
    origin: Location | None = None


Value = tuple[Piece, ...]


def unknown(name: str) -> Value:
    return (Piece(f"${{{name}}}"),)


def text_of(value: Iterable[Piece]) -> str:
    return "".join(piece.text for piece in value)


def joined(values: Iterable[Value], separator: str) -> Value:
    return tuple(piece for value in values for piece in (Piece(separator), *value))[1:]


def split(value: Value, separator: str = BREAK) -> Iterator[Piece]:
    """The words of a value. Each has the origin of its last piece that has one."""
    text, origin = "", None
    for piece in (*value, Piece(separator)):
        for place, part in enumerate(piece.text.split(separator)):
            if place:
                if text:
                    yield Piece(text, origin)
                text, origin = "", None
            if part:
                text, origin = text + part, piece.origin or origin


def word_at(piece: Piece, location: Location) -> Word:
    """A word of a command, with its origin only if that lies elsewhere."""
    origin = piece.origin
    inside = origin and location.line <= origin.line <= location.end_line
    return Word(piece.text, location, None if inside else origin)


class Variables:
    """The state of one reading: the variables, and the arms of the conditionals it is in."""

    def __init__(self) -> None:
        self.values: dict[str, Value] = {}
        self.branch: tuple[tuple[int, int], ...] = ()
        self._steps = 0

    @property
    def may_repeat(self) -> bool:
        """Loops and calls multiply the work, so past a point each body is read only once."""
        return self._steps < _THOROUGH_STEPS

    def get(self, name: str) -> Value:
        value = self.values.get(name, unknown(name))
        self.step(len(value))
        return value

    def set(self, name: str, value: Value) -> None:
        self.values[name] = value if len(text_of(value)) < _MOST_CHARACTERS else unknown(name)

    def step(self, count: int = 1) -> None:
        self._steps += count
        if self._steps > _MOST_STEPS:
            raise UnreadableError(f"expanding it takes more than {_MOST_STEPS:,} steps")

    def either(self, arms: Sequence[Callable[[], object]], exhaustive: bool) -> None:
        """Read every arm of a conditional that cannot be decided, and keep what they agree on."""
        self.step()
        before, outer, number = self.values, self.branch, self._steps
        outcomes = [] if exhaustive else [before]
        for place, arm in enumerate(arms):
            self.values, self.branch = dict(before), (*outer, (number, place))
            arm()
            outcomes.append(self.values)
        self.branch = outer
        changed = {n for o in outcomes for n in (*before, *o) if o.get(n) is not before.get(n)}
        self.values = before | {
            name: self._merged(name, [outcome.get(name) for outcome in outcomes])
            for name in changed
        }

    def _merged(self, name: str, values: list[Value | None]) -> Value:
        return _common(name, [unknown(name) if value is None else value for value in values])


def _common(name: str, values: list[Value]) -> Value:
    if len(set(map(text_of, values))) == 1:
        return values[0]
    shared = len(list(takewhile(lambda same: len(set(same)) == 1, zip(*values, strict=False))))
    rests = [text_of(value[shared:]) for value in values]
    if all(map(_HARMLESS.fullmatch, rests)):
        return values[0][:shared]
    # What follows the shared part is unknown, but stays a word of its own if it was one.
    gap = max(rests, key=len)[0]
    if shared and gap in f" ;{BREAK}":
        return (*values[0][:shared], Piece(gap), *unknown(name))
    return unknown(name)
