"""The comments of any kind of file that devcheck reads."""

import re

from devcheck.text import lexer
from devcheck.text.file_types import is_build_file

# Strings are matched so that a marker inside one is passed over. `$#` and `${#x}` are the shell's.
_SCANNERS = {
    "#": re.compile(r"""\\.|"(?:\\.|[^"\\\r\n])*"|'[^'\r\n]*'|\$\{?#|(#[^\r\n]*)"""),
    ";": re.compile(r'"[^"\r\n]*"|(;[^\r\n]*)'),
}


def comment_marker(path: str) -> str:
    if path.endswith(".ll"):
        return ";"
    return "#" if is_build_file(path) else "//"


def comments(path: str, text: str) -> list[tuple[int, str]]:
    """The offset and the text of each comment."""
    if scanner := _SCANNERS.get(comment_marker(path)):
        return [(match.start(), match[1]) for match in scanner.finditer(text) if match[1]]
    return lexer.comments(text)


def without_comments(text: str, found: list[tuple[int, str]]) -> str:
    """The text with spaces in place of its comments, so that every offset and line stays."""
    pieces: list[str] = []
    end = 0
    for offset, comment in found:
        pieces += text[end:offset], re.sub(r"[^\r\n]", " ", comment)
        end = offset + len(comment)
    return "".join(pieces) + text[end:]
