"""Finds where the words of a string's value are written.

One way serves raw strings, joined ones and the arguments that a macro turns into a string.
"""

import re
from collections.abc import Sequence

_WORD = re.compile(r"\w+")
_ESCAPE = re.compile(r"\\[ntr]")
_FARTHEST = 40
"""So many words of comments and macros' names may lie between two words of the value."""


def anchors_of(
    value: str, lines: Sequence[str], line: int, column: int
) -> tuple[tuple[int, int, int], ...]:
    """`lines` are those that the string is written in, and it starts at a line and a column."""
    written = [
        (word[0], number, word.start() + 1)
        for number, text in enumerate(lines, line)
        for word in _WORD.finditer(_ESCAPE.sub("  ", text))
        if (number, word.start() + 1) >= (line, column)
    ]
    found, at = [(0, line, column)], 0
    for word in _WORD.finditer(value):
        near = range(at, min(at + _FARTHEST, len(written)))
        if (match := next((n for n in near if written[n][0] == word[0]), None)) is not None:
            at, (offset, *place) = match + 1, found[-1]
            if (place[0], place[1] + word.start() - offset) != written[match][1:]:
                found.append((word.start(), *written[match][1:]))
    return tuple(found)
