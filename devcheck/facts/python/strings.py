"""Operations on strings that keep the place where each character was written."""

import os
import re
from bisect import bisect_right
from collections.abc import Callable, Iterable
from itertools import accumulate, takewhile

from devcheck.facts.python.files import Read, Site, encodable, with_line_feeds
from devcheck.facts.python.values import NONE, DType, Number, OneOf, Text, Value, Wrapped
from devcheck.model.launches import FileText, Gap, Piece, Written
from devcheck.text.encoding import decode

HOLE = "\uffff"
"""Stands for a gap in flattened text. Unicode promises that it is no character."""
GAP = Text((Gap(),))
_LONGEST = 2**21
_MOST_PIECES = 4000
_INDENT = re.compile(r"^[ \t]*(?=[^ \t\n])", re.MULTILINE)


def joined(texts: Iterable[Text]) -> Text:
    pieces: list[Piece] = []
    length = 0
    for text in texts:
        for piece in text.pieces:
            if isinstance(piece, Written):
                length += len(piece.text)
                if not piece.text:
                    continue
            elif isinstance(piece, Gap) and pieces and isinstance(pieces[-1], Gap):
                continue
            pieces.append(piece)
        if length > _LONGEST or len(pieces) > _MOST_PIECES:
            return GAP
    return Text(tuple(pieces))


def computed(text: str, site: Site) -> Text:
    """A string that is in no literal. It is placed at the code that makes it."""
    at = site.location
    pieces: list[Piece] = []
    for part in encodable(text).split(HOLE):
        pieces += Gap(), Written(part, at.path, ((0, at.line, at.column),))
    return joined([Text(tuple(pieces[1:]))])


def flat(text: Text) -> str:
    return "".join(piece.text if isinstance(piece, Written) else HOLE for piece in text.pieces)


def common(texts: tuple[Text, ...]) -> Text:
    """The pieces with which all of them start and end, and a gap between."""
    first, shortest = texts[0].pieces, min(len(text.pieces) for text in texts)
    head = tail = 0
    while head < shortest and all(text.pieces[head] == first[head] for text in texts):
        head += 1
    while head + tail < shortest and all(text.pieces[~tail] == first[~tail] for text in texts):
        tail += 1
    return joined([Text(first[:head]), GAP, Text(first[len(first) - tail :])])


def text_of(value: Value) -> Text:
    """A value that is used as a string or a path."""
    if isinstance(value, OneOf):
        return common(value.texts)
    if isinstance(value, Wrapped) and value.kind == "path":
        return value.text
    return value if isinstance(value, Text) else GAP


def shown(value: Value, site: Site) -> Text:
    """What `str` gives."""
    if isinstance(value, Number) and value.value is not None:
        return computed(str(value.value), site)
    return computed("None", site) if value is NONE else text_of(value)


def over_choices(values: list[Value], make: Callable[[list[Value]], Text]) -> Value:
    """Makes a string for each alternative of a `OneOf`. Two might not be independent."""
    choices = [value for value in values if isinstance(value, OneOf)]
    if len(choices) != 1:
        return make(values)
    (choice,) = choices
    texts = (make([text if v is choice else v for v in values]) for text in choice.texts)
    return OneOf(tuple(texts), choice.guards)


def dtype_name(dtype: DType, site: Site) -> Text:
    return GAP if dtype.kind in ("record", "array") else computed(dtype.name, site)


def with_files_read(text: Text, read: Read, folder: str) -> Text:
    """For an operation that needs the characters. `folder` is where a relative path is tried."""
    if not any(isinstance(piece, FileText) for piece in text.pieces):
        return text
    return joined(
        _contents(os.path.normpath(os.path.join(folder, piece.path)), read)
        if isinstance(piece, FileText)
        else Text((piece,))
        for piece in text.pieces
    )


def _contents(path: str, read: Read) -> Text:
    if (data := read(path)) is None:
        return GAP
    text = encodable(with_line_feeds(decode(data)))
    starts = (0, *(end.end() for end in re.finditer("\n", text) if end.end() < len(text)))
    anchors = tuple((start, line, 1) for line, start in enumerate(starts, 1))
    return Text((Written(text, path, anchors),))


class Cutter:
    """Takes parts of a text by their offsets in its flattened form."""

    def __init__(self, text: Text) -> None:
        self._pieces = text.pieces
        self.flat = flat(text)
        lengths = (len(piece.text) if isinstance(piece, Written) else 1 for piece in text.pieces)
        self._starts = list(accumulate(lengths, initial=0))

    def cut(self, start: int, end: int) -> Text:
        pieces: list[Piece] = []
        index = bisect_right(self._starts, start) - 1
        while start < end and index < len(self._pieces) and self._starts[index] < end:
            piece, base = self._pieces[index], self._starts[index]
            if isinstance(piece, Written):
                piece = _part(piece, max(start - base, 0), end - base)
            pieces.append(piece)
            index += 1
        return Text(tuple(pieces))

    def substituted(self, edits: Iterable[tuple[int, int, Text]]) -> Text:
        """With each span replaced. The spans are in order."""
        parts: list[Text] = []
        done = 0
        for start, end, new in edits:
            parts += self.cut(done, start), new
            done = end
            if len(parts) > 2 * _MOST_PIECES:
                return GAP
        return joined([*parts, self.cut(done, len(self.flat))])


def _part(piece: Written, start: int, end: int) -> Written:
    first = bisect_right(piece.anchors, start, key=lambda anchor: anchor[0])
    last = bisect_right(piece.anchors, end - 1, key=lambda anchor: anchor[0])
    anchors = [(offset - start, line, column) for offset, line, column in piece.anchors[first:last]]
    if first:
        offset, line, column = piece.anchors[first - 1]
        anchors.insert(0, (0, line, column + start - offset))
    return Written(piece.text[start:end], piece.path, tuple(anchors))


def replaced(text: Text, old: str, new: Text) -> Text:
    cutter = Cutter(text)
    found = re.finditer(re.escape(old), cutter.flat)
    return cutter.substituted((*match.span(), new) for match in found)


def stripped(text: Text, method: str, characters: str | None) -> Text:
    cutter = Cutter(text)
    whole = cutter.flat
    start = 0 if method == "rstrip" else len(whole) - len(whole.lstrip(characters))
    return cutter.cut(start, len(whole if method == "lstrip" else whole.rstrip(characters)))


def dedented(text: Text) -> Text:
    cutter = Cutter(text)
    lines = list(_INDENT.finditer(cutter.flat))
    columns = zip(*(line[0] for line in lines), strict=False)
    margin = len(list(takewhile(lambda column: len(set(column)) == 1, columns)))
    if not margin:
        return text
    return cutter.substituted((line.start(), line.start() + margin, Text(())) for line in lines)
