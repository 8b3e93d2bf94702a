"""The preprocessor's view of a file: its comments and its directives.

A grammar cannot give these reliably. tree-sitter takes a directive's text as one opaque token,
comment included, and loses track of an `#if` that cuts through an expression.
"""

import re
from typing import NamedTuple

_LEXEME = re.compile(
    r"""(?P<comment> //(?:\\\r\n?|\\\n|[^\r\n])* | /\*.*?(?:\*/|\Z) )
      | R"(?P<fence>[^\s()\\]{0,16})\(.*?(?:\)(?P=fence)"|\Z)
      | "(?:\\.|[^"\\\r\n])*+"
      | '(?:(?<![0-9a-fA-F]')|(?<=\bu8'))(?:\\.|[^'\\\r\n]){1,10}'
    """,
    re.VERBOSE | re.DOTALL,
)
_DIRECTIVE = re.compile(r"\#(?:[ \t]|\\\r?\n)*(\w*)((?:\\[ \t]*\r?\n|[^\r\n])*)")
_SPLICE = re.compile(r"\\[ \t]*\r?\n")
_LONE_CR = re.compile(r"\r(?!\n)")
_NOT_LINE_END = re.compile(r"[^\r\n]")
IDENTIFIER = re.compile(r"[A-Za-z_]\w*")


class Directive(NamedTuple):
    name: str
    text: str
    """What follows the name, on one line and with no comments."""
    line: int
    start: int
    end: int


def comments(text: str) -> list[tuple[int, str]]:
    """The offset and text of each comment."""
    return [(m.start(), m[0]) for m in _LEXEME.finditer(text) if m["comment"]]


def _blank(text: str) -> str:
    return _NOT_LINE_END.sub(" ", text) if "\n" in text else " " * len(text)


def without_comments(text: str) -> str:
    """The text with spaces in place of its comments and raw strings. Offsets stay as they are."""
    text = _LONE_CR.sub("\n", text)
    return _LEXEME.sub(_without_comment, text)


def _without_comment(found: re.Match[str]) -> str:
    if found[0][0] in "\"'":
        return found[0]
    blank, before = _blank(found[0]), found.string
    # A comment's line ends do not end a directive, so there they become continuations.
    if "\n" in blank and found[0].startswith("/*"):
        if before[before.rfind("\n", 0, found.start()) + 1 : found.start()].lstrip()[:1] == "#":
            return re.sub(r" (?=\r?\n)", r"\\", blank)
    return blank


def without_literals(code: str) -> str:
    """The same for string and character literals, in text that has no comments."""
    return _LEXEME.sub(lambda m: _blank(m[0]), code)


def directives(code: str) -> list[Directive]:
    """The directives of a text that has no comments."""
    found = []
    line, counted = 1, 0
    for match in _DIRECTIVE.finditer(code):
        start = match.start()
        if not code[code.rfind("\n", 0, start) + 1 : start].strip():
            line += code.count("\n", counted, start)
            counted = start
            text = _SPLICE.sub(" ", match[2]).strip()
            found.append(Directive(match[1], text, line, start, match.end()))
    return found
