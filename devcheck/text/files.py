"""The one way to read a file, and the one way to replace one."""

import errno
import os
import stat
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from devcheck.model.errors import UnreadableError

LARGEST_SOURCE = 64 << 20
_LARGEST_FILE = 1 << 30


def read_file(path: str, limit: int = _LARGEST_FILE) -> bytes:
    """A regular file's bytes, or an `OSError`. Reading a FIFO or a device may never return."""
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
    """Replaces a file's content all at once, keeping its mode, its owner and any symlink to it.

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
