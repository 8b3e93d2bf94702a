"""Fixes as a patch."""

import os
import re
from collections.abc import Iterator, Mapping
from difflib import diff_bytes, unified_diff
from io import BytesIO

from devcheck.engine.fixes import Change


def render_diff(changes: Mapping[str, Change]) -> bytes:
    """The files' own bytes, so that `git apply` and `patch -p1` take it."""
    # Neither follows a link, so the patch names the file itself, once.
    real = {os.path.realpath(path): change for path, change in changes.items()}
    return b"".join(line for path in sorted(real) for line in _lines(path, real[path]))


def _lines(path: str, change: Change) -> Iterator[bytes]:
    name = os.fsencode(os.path.relpath(path).replace(os.sep, "/"))
    before, after = (BytesIO(data).readlines() for data in (change.before, change.after))
    for line in diff_bytes(unified_diff, before, after, _label(b"a/" + name), _label(b"b/" + name)):
        yield line if line.endswith(b"\n") else line + b"\n\\ No newline at end of file\n"


def _label(name: bytes) -> bytes:
    """As git writes a name: quoted if it has odd characters, and ended by a tab if a space."""
    escaped = re.sub(rb'[\x00-\x1f\x7f"\\]', lambda match: b"\\%03o" % ord(match[0]), name)
    if escaped != name:
        return b'"%s"' % escaped
    return name + b"\t" if b" " in name else name
