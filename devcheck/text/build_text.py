"""A build file as text, and the way back from an offset in it to a line and column."""

import re
from bisect import bisect_right
from itertools import accumulate

from devcheck.model.errors import UnreadableError
from devcheck.model.findings import Location
from devcheck.text.encoding import decode, split_lines


class BuildText:
    """Every line of `text` ends in a bare newline, whatever the file used."""

    def __init__(self, path: str, data: bytes) -> None:
        if data.startswith((b"\xff\xfe", b"\xfe\xff")) or b"\0" in data[:256]:
            raise UnreadableError("holds UTF-16 or binary data; save it as UTF-8")
        lines = [line.rstrip("\r\n") + "\n" for line in split_lines(decode(data))]
        self.path = path
        self.text = "".join(lines)
        self._starts = [0, *accumulate(map(len, lines))]

    def location(self, start: int, end: int) -> Location:
        first = bisect_right(self._starts, start)
        last = bisect_right(self._starts, max(start, end - 1))
        column, end_column = start - self._starts[first - 1], end - self._starts[last - 1]
        return Location(self.path, first, column + 1, last, end_column + 1)


def one_byte_each(text: str) -> bytes:
    """Input for tree-sitter in which byte offsets are character offsets."""
    return re.sub(r"[^\x01-\x7f]", "_", text).encode()
