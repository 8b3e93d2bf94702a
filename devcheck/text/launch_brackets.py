"""Closes up the brackets of a launch that is spelled `<< < >> >`, as Visual Studio formats it."""

import re
from functools import lru_cache

from devcheck.text.lexer import without_comments, without_literals

_SPACED = re.compile(rb"<<[ \t]+<|>>\s+>\s*\(|>\s+>>\s*\(")
# `operator<< <T>` is no launch, and neither are the `>> >` that close template arguments.
_LAUNCH = re.compile(r"(?<!operator)(?<!operator )(<<[ \t]*<)(?!<)[^;]{1,999}?(>\s*>\s*>)(?=\s*\()")


@lru_cache(maxsize=128)
def close_up(data: bytes) -> bytes | None:
    """The file with every line and column kept, or None if it has no such launch."""
    if b"<<" not in data or not _SPACED.search(data):
        return None
    mended = bytearray(data)
    for found in _LAUNCH.finditer(without_literals(without_comments(data.decode("latin-1")))):
        for group, bracket in ((1, b"<"), (2, b">")):
            start, end = found.span(group)
            mended[start:end] = bracket * 3 + data[start:end].replace(bracket, b"")
    return bytes(mended) if mended != data else None
