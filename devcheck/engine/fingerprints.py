"""What identifies a finding while lines move and code is reformatted.

Stored baselines and code-review services depend on these values: a change needs a new version.
"""

import os
import re
from bisect import bisect_right
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from hashlib import sha256
from itertools import pairwise

from msgspec import Struct
from msgspec.structs import replace

from devcheck.model.findings import Diagnostic
from devcheck.text.comments import comment_marker, comments, without_comments
from devcheck.text.encoding import encode
from devcheck.text.lines import Sources, Text

_TOKEN = re.compile(
    r"""(?P<splice>\\(?:\r\n?|\n))|(?P<newline>\r\n?|\n)"""
    r"""|"(?:\\.|[^"\\\r\n])*"?|'(?:\\.|[^'\\\r\n])*'?|\d[\w']*|\w+|\S"""
)
# Which instantiation is shown depends on the files in the run, and Clang names a lambda or an
# unnamed struct after its position.
_INCIDENTAL = re.compile(r"<.*>| at [^()]*:\d+:\d+|`")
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
    parts: tuple[str, ...] = ()
    """The members that it accepts. With none, as version 1.0 wrote it, it accepts any."""

    @property
    def identity(self) -> tuple[str, str, str, str]:
        return self.path, self.rule, self.subject, self.code


def by_statement(
    found: Sequence[Diagnostic], sources: Sources, folder: str
) -> list[tuple[Fingerprint, list[Diagnostic]]]:
    """Findings that differ only in their place within a statement count as one.

    Rules report line by line, so how many there are depends on where the statement is wrapped.
    """
    groups: defaultdict[tuple[Fingerprint, int], list[Diagnostic]] = defaultdict(list)
    for key, diagnostic in zip(_fingerprints(found, sources, folder), found, strict=True):
        groups[key].append(diagnostic)
    return [
        (replace(fingerprint, parts=tuple(sorted({p for one in group for p in one.parts}))), group)
        for (fingerprint, _), group in groups.items()
    ]


def _fingerprints(
    found: Sequence[Diagnostic], sources: Sources, folder: str
) -> Iterator[tuple[Fingerprint, int]]:
    """For each finding, with the index of its statement. Paths are relative to `folder`."""
    paths = {diagnostic.location.path for diagnostic in found}
    statements = {path: list(_statements(path, sources.text(path))) for path in paths}

    for diagnostic in found:
        at = diagnostic.location
        offset = sources.text(at.path).offset(at.line, at.column)
        listed = statements[at.path]
        index = bisect_right(listed, offset, key=lambda statement: statement[0]) - 1
        before, code, after = (
            listed[i][1] if 0 <= i < len(listed) else "" for i in range(index - 1, index + 2)
        )
        if len(code) > _LONGEST_CODE:
            code = f"{code[: _LONGEST_CODE - 11]}...{_digest(code)[:8]}"
        fingerprint = Fingerprint(
            portable_path(at.path, folder),
            diagnostic.rule,
            _INCIDENTAL.sub("", diagnostic.subject),
            code,
            f"{_digest(before)[:4]}-{_digest(after)[:4]}",
        )
        yield fingerprint, index


def portable_path(path: str, folder: str) -> str:
    return os.path.relpath(path, folder).replace(os.sep, "/")


def digests(found: Sequence[Diagnostic], sources: Sources) -> Iterator[str]:
    """A distinct string for each finding, for services that track findings across commits."""
    copies: Counter[tuple[str, ...]] = Counter()
    for one, _ in _fingerprints(found, sources, os.curdir):
        copies[one.identity] += 1
        yield _digest("\0".join((*one.identity, str(copies[one.identity]))))[:32]


def _digest(text: str) -> str:
    return sha256(encode(text)).hexdigest()


def _statements(path: str, source: Text) -> Iterator[tuple[int, str]]:
    """The offset and the compact text of each statement, directive or line of a build file."""
    code = without_comments(source.text, comments(path, source.text))
    is_c = comment_marker(path) == "//"
    join = _compact if is_c else _words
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
            yield tokens[0].start(), join(tokens)
            tokens = []
    if tokens:
        yield tokens[0].start(), join(tokens)


def _words(tokens: list[re.Match[str]]) -> str:
    """In a command, a space between two words is never optional."""
    gaps = (" " * (left.end() < right.start()) + right[0] for left, right in pairwise(tokens))
    return tokens[0][0] + "".join(gaps)


def _compact(tokens: list[re.Match[str]]) -> str:
    # Formatters also split long string literals.
    spaced = " ".join(token[0] for token in tokens).replace('" "', "")
    return re.sub(r"(?<!\w) | (?!\w)", "", spaced)
