"""Precompiled preludes, shared between units, processes and runs."""

import contextlib
import hashlib
import mmap
import os
import time
import zlib
from dataclasses import dataclass

from devcheck.parse.builtin import prelude
from devcheck.parse.invocation import VIRTUAL, Invocation
from devcheck.parse.shared_includes import SharedIncludes

_SOURCE = os.path.join(VIRTUAL, "prelude.h")
_LARGEST = 48 << 20
_verified: set[str] = set()


@dataclass(frozen=True)
class Preludes:
    """With no folder, a prelude is parsed afresh each time, which gives the same result."""

    folder: str | None
    version: str = ""
    """Changes whenever a built-in header does."""
    shared: SharedIncludes | None = None
    """What follows the prelude, if other units start as this one does."""

    def key(self, invocation: Invocation) -> str:
        described = repr((self.version, invocation.dialect_flags(), prelude(invocation)))
        return hashlib.sha256(described.encode()).hexdigest()[:32]

    def find(self, invocation: Invocation) -> list[str]:
        """The files that claim to be this prelude. Each name ends in a checksum of its file."""
        key = self.key(invocation)
        with contextlib.suppress(OSError):
            if self.folder:
                names = (n for n in os.listdir(self.folder) if n.startswith(key))
                return [os.path.join(self.folder, n) for n in sorted(names) if n.endswith(".pch")]
        return []

    def load(self, invocation: Invocation) -> tuple[list[str], dict[str, bytes]]:
        """The flags and the in-memory files that put the prelude before a unit."""
        overlay = {_SOURCE: prelude(invocation)}
        if path := self.build(invocation):
            return ["-include-pch", path, "-Xclang", "-fno-validate-pch"], overlay
        return ["-include", _SOURCE], overlay

    def build(self, invocation: Invocation) -> str | None:
        """The path of the precompiled prelude, which is made unless a sound one exists."""
        if self.folder is None or not prelude(invocation):
            return None
        if found := next(filter(_is_sound, self.find(invocation)), None):
            return found
        if not _has_room(self.folder):
            return None
        from devcheck.libclang.translation import Translation

        stem = os.path.join(self.folder, self.key(invocation))
        scratch = f"{stem}.{os.getpid()}.tmp"
        flags = [*invocation.dialect_flags(), "-fpch-instantiate-templates", "-include", _SOURCE]
        main = os.path.join(VIRTUAL, "empty")
        parsed = Translation(main, flags, {_SOURCE: prelude(invocation), main: b""}, header=True)
        try:
            if not parsed.save(scratch):
                return None
            _drop_deferred_checks(scratch)
            path = f"{stem}-{_checksum(scratch)}.pch"
            os.replace(scratch, path)
        except OSError:
            return None
        finally:
            parsed.close()
        _verified.add(path)
        return path


def _drop_deferred_checks(path: str) -> None:
    """Clang would load some 1,700 of the prelude's functions at the end of every CUDA or HIP parse.

    It looks for errors that it put off in them, but a precompiled header never stores those.
    """
    from devcheck.libclang.bitstream import disable_record

    with open(path, "r+b") as file, mmap.mmap(file.fileno(), 0) as data:
        disable_record(data, "AST_BLOCK", "DECLS_TO_CHECK_FOR_DEFERRED_DIAGS")


def _has_room(folder: str) -> bool:
    """LLVM aborts the process when a write fails, so a write of that size is tried first."""
    from tempfile import TemporaryFile

    try:
        with TemporaryFile(dir=folder) as file:
            file.write(bytes(_LARGEST))
    except OSError:
        return False
    return True


def _checksum(path: str) -> str:
    with open(path, "rb") as file, mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ) as data:
        return f"{zlib.crc32(data):08x}"


def _is_sound(path: str) -> bool:
    """libclang would crash on a damaged file, or misread it."""
    try:
        if path in _verified or path.endswith(f"-{_checksum(path)}.pch"):
            _verified.add(path)
            # This marks it as used. A new time of change would make libclang drop its preambles.
            os.utime(path, ns=(time.time_ns(), os.stat(path).st_mtime_ns))
            return True
    except (OSError, ValueError):
        pass
    with contextlib.suppress(OSError):
        os.remove(path)
    return False
