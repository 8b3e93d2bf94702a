"""The comments of any kind of file that devcheck reads."""

import re

from devcheck.text import lexer, python
from devcheck.text.file_types import is_build_file, is_script

# Strings are matched so that a marker inside one is passed over. `$#` and `${#x}` are the shell's.
_SCANNERS = {
    "#": re.compile(r"""\\.|"(?:\\.|[^"\\\r\n])*"|'[^'\r\n]*'|\$\{?#|(#[^\r\n]*)"""),
    ";": re.compile(r'"[^"\r\n]*"|(;[^\r\n]*)'),
}


def comment_marker(path: str) -> str:
    if path.endswith(".ll"):
        return ";"
    return "#" if is_build_file(path) or is_script(path) else "//"


def marker_at(path: str, text: str, offset: int) -> str:
    """For a comment that is to be put here. A string in a Python file holds a kernel's source."""
    return "//" if is_script(path) and python.is_in_string(text, offset) else comment_marker(path)


def comments(path: str, text: str) -> list[tuple[int, str]]:
    """The offset and the text of each comment."""
    if is_script(path):
        return list(python.comments(text))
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
