"""Applying the fixes that rules offer."""

import os
from bisect import bisect_left, insort
from codecs import BOM_UTF8
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from devcheck.model.findings import Fix
from devcheck.text.encoding import decode, encode
from devcheck.text.files import read_file, write_atomically
from devcheck.text.lines import Text


class Change(NamedTuple):
    """A file before and after its fixes."""

    before: bytes
    after: bytes
    fixes: int


class _Splice(NamedTuple):
    start: int
    end: int
    text: str


def apply_fixes(data: bytes, fixes: Iterable[Fix]) -> Change:
    """Apply each fix whose edits all still fit the text and overlap no earlier one."""
    source = Text(decode(data))
    accepted: list[_Splice] = []
    count = 0
    for fix in fixes:
        if (splices := _splices(fix, source)) and (merged := _merged(accepted, splices)):
            accepted = merged
            count += 1
    pieces: list[str] = []
    done = 0
    for start, end, text in accepted:
        pieces += source.text[done:start], text
        done = end
    mark = BOM_UTF8 if data.startswith(BOM_UTF8) else b""
    return Change(data, mark + encode("".join(pieces) + source.text[done:]), count)


def _splices(fix: Fix, source: Text) -> list[_Splice]:
    splices = []
    for edit in fix.edits:
        at = edit.location
        start, end = source.offset(at.line, at.column), source.offset(at.end_line, at.end_column)
        if source.text[start:end] != edit.original:
            return []
        splices.append(_Splice(start, end, edit.replacement))
    return splices


def _merged(accepted: list[_Splice], splices: list[_Splice]) -> list[_Splice] | None:
    """Both, in order, or None on an overlap. Two fixes may share the very same edit."""
    merged = accepted.copy()
    for new in splices:
        index = bisect_left(merged, new)
        around = merged[max(index - 1, 0) : index + 1]
        if new in around:
            continue
        if any(o.start == new.start or (o.start < new.end and new.start < o.end) for o in around):
            return None
        insort(merged, new)
    return merged


def save(path: str, change: Change) -> str | None:
    """Write a fixed file, or return why not."""
    try:
        # Through a symlink, the same file may have been fixed under its other name.
        if read_file(path) not in (change.before, change.after):
            return "it changed during the check"
        write_atomically(path, change.after)
    except OSError as error:
        return error.strerror
    return None


def may_fix(path: str, named: Iterable[str]) -> bool:
    """Whether a file is the user's own. An `#include` or a symlink can lead anywhere."""
    roots = [p if os.path.isdir(p) else os.path.dirname(os.path.realpath(p)) for p in named]
    real = Path(os.path.realpath(path))
    return any(real.is_relative_to(os.path.realpath(root)) for root in (os.curdir, *roots))
