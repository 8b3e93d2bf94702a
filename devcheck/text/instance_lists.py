"""Tells the sources that only instantiate a header's templates, to spread the compiler's work."""

import re
from collections.abc import Iterable

from devcheck.text.leading_includes import head_of
from devcheck.text.lexer import IDENTIFIER
from devcheck.text.scan import Scan

_FIRST_WORD = re.compile(r"(?:^|;)\s*(\w+)")
_DEFINES = re.compile(r"[{=]|\btemplate\s*<")


def is_instance_list(scan: Scan, headers: Iterable[Scan]) -> bool:
    """After its includes it has explicit instantiations alone, which macros may write."""
    includes = head_of(scan.data).includes
    if not includes or len(includes) != len(scan.directives) or _DEFINES.search(scan.statements):
        return False
    macros: dict[str, list[str]] = {}
    for name, text in (macro for header in headers for macro in header.macros):
        macros.setdefault(name, []).append(text)

    def instantiates(word: str) -> bool:
        words = [word]
        for text in (text for name in words for text in macros.get(name, ())):
            if _DEFINES.search(text):
                return False
            words += set(IDENTIFIER.findall(text)).difference(words)
        return "template" in words

    starts = set(_FIRST_WORD.findall(scan.statements))
    return bool(starts) and all(map(instantiates, starts))


def without_includes(data: bytes) -> bytes:
    """With blanks for the includes that it starts with."""
    for _, _, offset, text in head_of(data).includes:
        data = data[:offset] + b" " * len(text) + data[offset + len(text) :]
    return data
