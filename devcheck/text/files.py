"""The one way to read a file, and the one way to replace one."""

import errno
import os
import stat
import time
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from devcheck.model.errors import UnreadableError
from devcheck.text import disk
from devcheck.text.digests import digest

LARGEST_SOURCE = 64 << 20
_LARGEST_FILE = 1 << 30
_SETTLED = 3 * 10**9
"""Nanoseconds after which no file system gives a second change the same time."""
_digests: dict[str, tuple[object, str]] = {}


def read_file(path: str, limit: int = _LARGEST_FILE) -> bytes:
    """A regular file's bytes, or an `OSError`. An open journal notes what it held."""
    if not disk.is_recording():
        return read_unnoted(path, limit)
    try:
        data = read_unnoted(path, limit)
    except OSError:
        digest_on_disk(path)
        raise
    disk.note(disk.CONTENT, path, digest(data))
    return data


def _digest_on_disk(path: str) -> str | None:
    try:
        status = os.stat(path)
        stamp = status.st_mtime_ns, status.st_ctime_ns, status.st_size, status.st_ino
        if (known := _digests.get(path)) and known[0] == stamp:
            return known[1]
        found = digest(read_unnoted(path))
    except (FileNotFoundError, NotADirectoryError, IsADirectoryError, ValueError):
        return None  # The preprocessor, too, passes over a folder of the name it seeks.
    except OSError:
        return "unreadable"
    # On Windows the second time is that of creation, and a copy keeps the first.
    if os.name == "posix" and time.time_ns() - max(stamp[:2]) > _SETTLED:
        _digests[path] = stamp, found
    return found


digest_on_disk = disk.question(disk.CONTENT, _digest_on_disk)


def read_unnoted(path: str, limit: int = _LARGEST_FILE) -> bytes:
    """For devcheck's own files. Reading a FIFO or a device may never return."""
    status = os.stat(path)
    if stat.S_ISDIR(status.st_mode):
        raise IsADirectoryError(errno.EISDIR, "not a regular file", path)
    if not stat.S_ISREG(status.st_mode):
        raise OSError(errno.EINVAL, "not a regular file", path)
    if status.st_size > limit:
        raise OSError(errno.EFBIG, f"larger than {limit >> 20} MB", path)
    with open(path, "rb") as file:
        return file.read(status.st_size)


def read_input(path: str, buffers: Mapping[str, bytes] = {}, limit: int = _LARGEST_FILE) -> bytes:
    """A file that is to be checked, or the buffer that stands in for it."""
    try:
        return buffers[path] if path in buffers else read_file(path, limit)
    except OSError as error:
        reason = error.strerror or "cannot be read"
        raise UnreadableError(reason[0].lower() + reason[1:]) from None


def read_source(path: str) -> bytes:
    """C or C++ source. Anything that would mislead the parser is refused."""
    data = read_input(path, limit=LARGEST_SOURCE)
    if b"\0" in data[:4096]:
        raise UnreadableError("a binary, UTF-16 or UTF-32 file; save source as UTF-8")
    return data


def write_atomically(path: str, data: bytes, *, disposable: bool = False) -> None:
    """Replaces a file's content all at once, keeping its mode, its owner and any link to it.

    A `disposable` file is devcheck's own: whatever has its name goes, and no flush is awaited.
    """
    target = path if disposable else os.path.realpath(path)
    is_kept = not disposable and os.path.exists(target)
    if is_kept and not (os.access(target, os.W_OK) and os.stat(target).st_mode & 0o222):
        # A rename would succeed, against the wish of whoever made the file read-only.
        raise PermissionError(errno.EACCES, os.strerror(errno.EACCES), path)
    scratch = Path(target).with_name(f".devcheck-{os.urandom(8).hex()}")
    try:
        with scratch.open("xb") as file:
            if is_kept:
                _copy_ownership(target, scratch)
            file.write(data)
            if not disposable:
                file.flush()
                os.fsync(file.fileno())
        if is_kept and os.stat(target).st_nlink > 1:
            # A rename would leave its other names with the old text. The copy shows there is room.
            with open(target, "r+b") as shared:
                shared.write(data)
                shared.truncate()
        else:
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
