"""The functions that a file seems to define, and the names in their bodies.

It only chooses which files to parse. A definition that it misses costs a link, and never makes a
false finding.
"""

import re
from functools import lru_cache
from typing import NamedTuple

from devcheck.text.lexer import IDENTIFIER
from devcheck.text.scan import Scan

_MARK = re.compile(r"[{};]")
_SCOPE = re.compile(r"\bnamespace\b[^()]*$|\bextern\s*$")
_NAMESPACE = re.compile(r"(?<!inline )\bnamespace\s+(?:\w+\s*::\s*)*([a-z_]\w*)\s*$")
_CALLED = re.compile(
    r"(?:\b(\w++)\s*(?:<[^<>()]*>\s*)?::\s*)?(operator(?:\(\)|[^\w\s(]+)|~?\b\w++)\s*\("
)
_OWN = re.compile(r"\b(?:static|inline|__forceinline__|constexpr)\b")
_INITIALISERS = re.compile(r"\)\s*:(?!:)")


class Definition(NamedTuple):
    name: str
    owner: str
    """The class or namespace that the definition names, or empty."""
    is_exported: bool
    body: str
    namespace: str = ""
    """The innermost that is open around it."""

    @property
    def word(self) -> str:
        """What a file that calls it must name. An operator has only its class to show."""
        return self.name.lstrip("~") if self.name.lstrip("~").isidentifier() else self.owner

    @property
    def names(self) -> frozenset[str]:
        return _names_in(self.body)


@lru_cache(maxsize=16384)
def _names_in(body: str) -> frozenset[str]:
    return frozenset(IDENTIFIER.findall(body))


@lru_cache(maxsize=4096)
def definitions(scan: Scan) -> list[Definition]:
    code = scan.statements
    found: list[Definition] = []
    head, start, depth = "", 0, 0
    scopes = [""]
    for mark in _MARK.finditer(code):
        if not depth:
            head, start = code[start : mark.start()], mark.end()
            depth = int(mark[0] == "{" and not _SCOPE.search(head))
            if mark[0] == "{" and not depth:
                scopes.append(named[1] if (named := _NAMESPACE.search(head)) else "")
            elif mark[0] == "}":
                scopes = scopes[:-1] or [""]
        elif mark[0] == "{":
            depth += 1
        # Both arms of an `#if` may open a brace, so one at the start of a line closes them all.
        elif mark[0] == "}" and not (
            depth := 0 if _ends_function(code, mark.start(), depth) else depth - 1
        ):
            if "=" not in head.partition("(")[0]:
                called = _CALLED.findall(_INITIALISERS.split(head)[0])
                body = head + code[start : mark.start()]
                is_exported = not _OWN.search(head)
                found += (
                    Definition(n, owner, is_exported, body, scopes[-1]) for owner, n in called
                )
            start = mark.end()
    return found


def _ends_function(code: str, at: int, depth: int) -> bool:
    return (
        depth == 2 and code[at - 1] == "\n" and code[at + 1 : at + 3] in ("\n\n", "\r\n", "\n", "")
    )
