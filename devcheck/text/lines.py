"""A file's text by line and column, for excerpts, suppression comments and fixes."""

import os
from bisect import bisect_right
from collections.abc import Mapping
from contextlib import suppress
from itertools import accumulate

from devcheck.text.encoding import decode, split_lines
from devcheck.text.files import read_file

_LARGEST = 256 * 2**20


class Text:
    """A file's characters, addressed by offset or by line and column."""

    def __init__(self, text: str) -> None:
        self.text = text
        self.lines = split_lines(text)
        self.starts = list(accumulate(map(len, self.lines), initial=0))

    def line(self, number: int) -> str:
        """Without its end, and empty if there is no such line."""
        return self.lines[number - 1].rstrip("\r\n") if 0 < number <= len(self.lines) else ""

    def offset(self, line: int, column: int) -> int:
        return self.starts[min(max(line, 1), len(self.starts)) - 1] + column - 1

    def position(self, offset: int) -> tuple[int, int]:
        line = max(bisect_right(self.starts, offset, hi=len(self.lines)), 1)
        return line, offset - self.starts[line - 1] + 1

    def continued(self, line: int) -> range:
        """The lines that backslashes join to this one, itself included."""
        first = last = line
        while self.line(first - 1).endswith("\\"):
            first -= 1
        while self.line(last).endswith("\\"):
            last += 1
        return range(first, last + 1)


class Sources:
    """Reads each file once. `buffers` stand in for files on disk."""

    def __init__(self, buffers: Mapping[str, bytes] = {}) -> None:
        self._data = dict(buffers)
        self._texts: dict[str, Text] = {}

    def data(self, path: str) -> bytes:
        """Empty for anything but a readable file: the check itself has reported that."""
        path = os.path.abspath(path)
        if path not in self._data:
            self._data[path] = b""
            with suppress(OSError):
                self._data[path] = read_file(path, _LARGEST)
        return self._data[path]

    def text(self, path: str) -> Text:
        """Empty for bitcode, which has no lines."""
        if path not in self._texts:
            self._texts[path] = Text("" if path.endswith(".bc") else decode(self.data(path)))
        return self._texts[path]
