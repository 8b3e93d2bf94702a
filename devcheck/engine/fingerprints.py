"""What identifies a finding while lines move and code is reformatted.

Stored baselines and code-review services depend on these values: a change needs a new version.
"""

import os
import re
from bisect import bisect_right
from collections import Counter
from collections.abc import Iterator, Sequence
from hashlib import sha256

from msgspec import Struct

from devcheck.engine.comments import comment_marker, comments, without_comments
from devcheck.engine.files import Sources, Text
from devcheck.model.findings import Diagnostic
from devcheck.model.source import encode

_TOKEN = re.compile(
    r"""(?P<splice>\\(?:\r\n?|\n))|(?P<newline>\r\n?|\n)"""
    r"""|"(?:\\.|[^"\\\r\n])*"?|'(?:\\.|[^'\\\r\n])*'?|\d[\w']*|\w+|\S"""
)
_LONGEST_CODE = 120


class Fingerprint(Struct, frozen=True, order=True):
    """One finding, with no line number in it."""

    path: str
    rule: str
    subject: str
    code: str
    """The statement that holds it, without comments or optional spaces."""
    near: str = ""
    """Digests of the statements before and after. They only tell equal copies apart."""

    @property
    def identity(self) -> tuple[str, str, str, str]:
        return self.path, self.rule, self.subject, self.code


def fingerprints(found: Sequence[Diagnostic], sources: Sources, folder: str) -> list[Fingerprint]:
    """One for each finding, with paths relative to `folder`."""
    paths = {diagnostic.location.path for diagnostic in found}
    statements = {path: list(_statements(path, sources.text(path))) for path in paths}

    def fingerprint(diagnostic: Diagnostic) -> Fingerprint:
        at = diagnostic.location
        offset = sources.text(at.path).offset(at.line, at.column)
        listed = statements[at.path]
        index = bisect_right(listed, offset, key=lambda statement: statement[0]) - 1
        before, code, after = (
            listed[i][1] if 0 <= i < len(listed) else "" for i in range(index - 1, index + 2)
        )
        if len(code) > _LONGEST_CODE:
            code = f"{code[: _LONGEST_CODE - 11]}...{_digest(code)[:8]}"
        return Fingerprint(
            portable_path(at.path, folder),
            diagnostic.rule,
            # Clang names a lambda or an unnamed struct after its position.
            re.sub(r" at [^()]*:\d+:\d+", "", diagnostic.subject),
            code,
            f"{_digest(before)[:4]}-{_digest(after)[:4]}",
        )

    return list(map(fingerprint, found))


def portable_path(path: str, folder: str) -> str:
    return os.path.relpath(path, folder).replace(os.sep, "/")


def digests(found: Sequence[Diagnostic], sources: Sources) -> Iterator[str]:
    """A distinct string for each finding, for services that track findings across commits."""
    copies: Counter[tuple[str, ...]] = Counter()
    for one in fingerprints(found, sources, os.curdir):
        copies[one.identity] += 1
        yield _digest("\0".join((*one.identity, str(copies[one.identity]))))[:32]


def _digest(text: str) -> str:
    return sha256(encode(text)).hexdigest()


def _statements(path: str, source: Text) -> Iterator[tuple[int, str]]:
    """The offset and the compact text of each statement, directive or line of a build file."""
    code = without_comments(source.text, comments(path, source.text))
    is_c = comment_marker(path) == "//"
    in_directive = False
    tokens: list[re.Match[str]] = []
    for token in _TOKEN.finditer(code):
        if token["splice"]:
            continue
        if token["newline"]:
            ends, in_directive = in_directive or not is_c, False
        elif is_c and token[0] == "#" and not in_directive:
            ends = in_directive = True
        else:
            ends = is_c and token[0] in ";{}"
        if not ends and not token["newline"]:
            tokens.append(token)
        elif ends and tokens:
            yield _compact(tokens)
            tokens = []
    if tokens:
        yield _compact(tokens)


def _compact(tokens: list[re.Match[str]]) -> tuple[int, str]:
    # Formatters also split long string literals.
    spaced = " ".join(token[0] for token in tokens).replace('" "', "")
    return tokens[0].start(), re.sub(r"(?<!\w) | (?!\w)", "", spaced)
