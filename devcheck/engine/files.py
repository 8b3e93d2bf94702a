"""The user's files after a check: read for comments and excerpts, replaced by fixes."""

import errno
import os
import stat
from bisect import bisect_right
from collections.abc import Mapping
from contextlib import suppress
from itertools import accumulate
from pathlib import Path

from devcheck.model.source import decode, split_lines

_LARGEST = 256 * 2**20


class Text:
    """A file's characters, addressed by offset or by line and column."""

    def __init__(self, text: str) -> None:
        self.text = text
        self.lines = split_lines(text)
        self.starts = list(accumulate(map(len, self.lines), initial=0))

    def line(self, number: int) -> str:
        """Without its end, and empty if there is no such line."""
        return self.lines[number - 1].rstrip("\r\n") if 0 < number <= len(self.lines) else ""

    def offset(self, line: int, column: int) -> int:
        return self.starts[min(max(line, 1), len(self.starts)) - 1] + column - 1

    def position(self, offset: int) -> tuple[int, int]:
        line = max(bisect_right(self.starts, offset, hi=len(self.lines)), 1)
        return line, offset - self.starts[line - 1] + 1

    def continued(self, line: int) -> range:
        """The lines that backslashes join to this one, itself included."""
        first = last = line
        while self.line(first - 1).endswith("\\"):
            first -= 1
        while self.line(last).endswith("\\"):
            last += 1
        return range(first, last + 1)


class Sources:
    """Reads each file once. `buffers` stand in for files on disk."""

    def __init__(self, buffers: Mapping[str, bytes] = {}) -> None:
        self._data = dict(buffers)
        self._texts: dict[str, Text] = {}

    def data(self, path: str) -> bytes:
        """Empty for anything but a readable file: the check itself has reported that."""
        path = os.path.abspath(path)
        if path not in self._data:
            self._data[path] = b""
            with suppress(OSError):
                if os.path.isfile(path) and os.path.getsize(path) <= _LARGEST:
                    self._data[path] = Path(path).read_bytes()
        return self._data[path]

    def text(self, path: str) -> Text:
        """Empty for bitcode, which has no lines."""
        if path not in self._texts:
            self._texts[path] = Text("" if path.endswith(".bc") else decode(self.data(path)))
        return self._texts[path]


def write_atomically(path: str, data: bytes) -> None:
    """Replace a file's content all at once, keeping its mode, its owner and any symlink to it."""
    target = os.path.realpath(path)
    exists = os.path.exists(target)
    if exists and not (os.access(target, os.W_OK) and os.stat(target).st_mode & 0o222):
        # A rename would succeed, against the wish of whoever made the file read-only.
        raise PermissionError(errno.EACCES, os.strerror(errno.EACCES), path)
    scratch = Path(target).with_name(f".devcheck-{os.urandom(8).hex()}")
    try:
        with scratch.open("xb") as file:
            if exists:
                _copy_ownership(target, scratch)
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        os.replace(scratch, target)
    finally:
        scratch.unlink(missing_ok=True)


def _copy_ownership(source: str, copy: Path) -> None:
    status = os.stat(source)
    # Only root can give a file away, and it often runs on a user's tree, in a container.
    if hasattr(os, "chown"):
        with suppress(OSError):
            os.chown(copy, status.st_uid, status.st_gid)
    copy.chmod(stat.S_IMODE(status.st_mode))
