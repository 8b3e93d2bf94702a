"""Maps each character of a string literal to its line and column, which `ast` does not keep."""

import ast
import re
import unicodedata
from bisect import bisect_right

from msgspec.structs import replace

from devcheck.facts.python.files import File, Site, encodable
from devcheck.model.launches import Written

_OPENING = re.compile(r"""(?:\s|\\\n|\#[^\n]*)*+([A-Za-z]{0,2})('''|\"\"\"|'|")""")
_SPECIAL = re.compile(r"""[\\\n{}'"]""")
_ESCAPE = re.compile(r"\\(?:[0-7]{1,3}|x[0-9a-fA-F]{2}|[\n\\'\"abfnrtv])")
_WIDE_ESCAPE = re.compile(r"\\(?:u[0-9a-fA-F]{4}|U00[01][0-9a-fA-F]{5}|N\{[^}]*\})")
_SIMPLE = dict(zip("\\'\"abfnrtv", "\\'\"\a\b\f\n\r\t\v", strict=True)) | {"\n": ""}
_IN_FIELD = re.compile(r"""[{}]|'[^'\n]*'|"[^"\n]*\"""")

_Run = tuple[str, int]
"""Characters of the value, and the offset in the file of the first."""


def chunks(site: Site) -> list[Written]:
    """The value of a literal. For an f-string, the text before, between and after its fields."""
    expected = [""]
    for part in site.node.values if isinstance(site.node, ast.JoinedStr) else [site.node]:
        if not isinstance(part, ast.Constant):
            expected.append("")
        elif isinstance(part.value, bytes):
            expected[-1] += part.value.decode("latin-1")
        else:
            expected[-1] += str(part.value)
    at = site.location
    found = [_written(site.file, runs) for runs in _scan(site.file.text, *site.file.span(at))]
    if [chunk.text for chunk in found] == expected:
        return [replace(chunk, text=encodable(chunk.text)) for chunk in found]
    # `{x=}` adds text, and Python 3.11 misplaces a literal inside the field of an f-string.
    return [Written(encodable(text), at.path, ((0, at.line, at.column),)) for text in expected]


def _scan(text: str, at: int, end: int) -> list[list[_Run]]:
    found: list[list[_Run]] = [[]]
    while opening := _OPENING.match(text, at, end):
        prefix, quote = opening[1].lower(), opening[2]
        at = start = opening.end()
        while special := _SPECIAL.search(text, at, end):
            here, mark = special.start(), special[0]
            at = here + 1
            if text.startswith(quote, here):
                found[-1].append((text[start:here], start))
                at = here + len(quote)
                break
            if mark == "\n":
                found[-1].append((text[start:at], start))
                start = at
            elif mark == "\\":
                if "r" not in prefix and (escape := _escape(text, here, "b" in prefix)):
                    found[-1] += (text[start:here], start), (escape[0], here)
                    at = start = escape[1]
                elif text[at : at + 1] in ("\\", "'", '"'):
                    at += 1
            elif mark in "{}" and "f" in prefix:
                if text.startswith(mark, at):
                    found[-1].append((text[start:at], start))
                    at = start = at + 1
                else:
                    found[-1].append((text[start:here], start))
                    found.append([])
                    at = start = _field_end(text, here, end)
    return found


def _escape(text: str, at: int, is_bytes: bool) -> tuple[str, int] | None:
    """What an escape stands for, and where it ends."""
    match = _ESCAPE.match(text, at) or (None if is_bytes else _WIDE_ESCAPE.match(text, at))
    if match is None:
        return None
    body = match[0][1:]
    if body in _SIMPLE:
        return _SIMPLE[body], match.end()
    try:
        if body[0] == "N":
            return unicodedata.lookup(body[2:-1]), match.end()
        return chr(int(body, 8) if body[0].isdigit() else int(body[1:], 16)), match.end()
    except (KeyError, ValueError):
        return None


def _field_end(text: str, at: int, end: int) -> int:
    depth = 0
    for token in _IN_FIELD.finditer(text, at, end):
        depth += (token[0] == "{") - (token[0] == "}")
        if depth <= 0:
            return token.end()
    return end


def _written(file: File, runs: list[_Run]) -> Written:
    anchors, length = [], 0
    for characters, offset in runs:
        if characters:
            line = bisect_right(file.starts, offset)
            anchors.append((length, line, offset - file.starts[line - 1] + 1))
            length += len(characters)
    return Written("".join(characters for characters, _ in runs), file.path, tuple(anchors))
