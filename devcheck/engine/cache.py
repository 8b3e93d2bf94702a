"""Results kept between runs, each valid for as long as the files it was made from read the same.

An entry is one file: a checksum, the digests of its inputs, and the value. It is written by rename,
so processes share a cache with no lock. Whatever goes wrong with the folder is a miss.
"""

from __future__ import annotations

import contextlib
import os
import sys
from collections.abc import Iterator, Mapping
from functools import cache, cached_property
from typing import Any, Self, TypeVar, cast

import msgspec

from devcheck.parse.invocation import HEADERS
from devcheck.text import disk
from devcheck.text.digests import DIGEST_LENGTH, digest
from devcheck.text.files import digest_on_disk, read_unnoted, write_atomically

R = TypeVar("R")

RESULTS_LIMIT = 512 << 20
HEADERS_LIMIT = 1536 << 20

# The cache may be put in any folder. devcheck writes, and deletes, only below this name.
_OWN_FOLDER = "devcheck-cache-v1"
# Results are spread over folders that are bounded one by one, so no run lists the whole cache.
_SHARDS = 64
_MOST_HELD = 1000
_DISK_BLOCK = 4096
_PARSERS = ("libclang", "llvmlite", "tree_sitter")


@cache
def fingerprint() -> str:
    """Changes with any file of devcheck, its version among them, and with its parsers' versions.

    It rests on content, not on times, so a cache that CI restores suits a fresh installation.
    """
    return _fingerprint_of(os.path.dirname(os.path.dirname(__file__)))


@cache
def header_fingerprint() -> str:
    """The same for all that a precompiled header is made from."""
    return _fingerprint_of(HEADERS)


def _fingerprint_of(package: str) -> str:
    parts = []
    for folder, subfolders, names in os.walk(package):
        subfolders[:] = [name for name in subfolders if name != "__pycache__"]
        for path in (os.path.join(folder, name) for name in names):
            parts.append(f"{path.removeprefix(package)} {digest(read_unnoted(path))}")
    # The names of the `.dist-info` folders hold the versions; importlib.metadata is slow to load.
    for folder in filter(None, sys.path):
        with contextlib.suppress(OSError):
            parts += [name for name in os.listdir(folder) if name.startswith(_PARSERS)]
    return digest(os.fsencode("\n".join(sorted(set(parts)))))


class _Entry(msgspec.Struct, array_like=True):
    inputs: dict[bytes, str | None]
    value: msgspec.Raw


class Cache:
    """With no folder, nothing is stored. One that cannot be written is still read."""

    def __init__(self, folder: str | None, *, is_lasting: bool = False) -> None:
        """One that `is_lasting` also keeps the latest entries in memory."""
        self._held: dict[str, tuple[Mapping[str, str | None], Any]] = {}
        self._most_held = _MOST_HELD * is_lasting
        self._root = None if folder is None else os.path.join(os.path.abspath(folder), _OWN_FOLDER)
        self._buffers: Mapping[str, bytes] = {}
        self._digests: dict[str, str | None] = {}
        self._grown_shards: set[str] = set()
        self._cleanup = contextlib.ExitStack()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    @cached_property
    def headers_folder(self) -> str:
        """A writable folder for precompiled headers. Those touched least recently are evicted."""
        if self._root is not None:
            folder = os.path.join(self._root, "headers")
            with contextlib.suppress(OSError):
                os.makedirs(folder, exist_ok=True)
                if os.access(folder, os.W_OK | os.X_OK):
                    return folder
        from tempfile import TemporaryDirectory

        temporary = TemporaryDirectory(prefix="devcheck-", ignore_cleanup_errors=True)
        return self._cleanup.enter_context(temporary)

    def begin(self, buffers: Mapping[str, bytes]) -> None:
        """Starts a run, in which each file is read once and `buffers` stand in for files."""
        self._buffers = buffers
        self._digests.clear()
        self._trim_results()

    def digest_of(self, path: str) -> str | None:
        """The digest of a file as this run sees it, or None if there is no such file."""
        if path not in self._digests:
            data = self._buffers.get(path)
            self._digests[path] = digest_on_disk(path) if data is None else digest(data)
        return self._digests[path]

    def get(self, key: object, kind: type[R]) -> R | None:
        try:
            path = _entry_path(self._root or "", key)
            if (held := self._held.get(path)) and self._holds(held[0]):
                return cast(R, held[1])
            if self._root is None:
                return None
            data = read_unnoted(path)
            body = data[DIGEST_LENGTH:]
            if data[:DIGEST_LENGTH] != _checksum(path, body):
                return None
            entry = msgspec.msgpack.decode(body, type=_Entry)
            if not self._holds(
                inputs := {os.fsdecode(p): seen for p, seen in entry.inputs.items()}
            ):
                return None
            value = msgspec.msgpack.decode(entry.value, type=kind)
        except (OSError, UnicodeError, msgspec.DecodeError):
            return None
        with contextlib.suppress(OSError):
            os.utime(path)
        self._hold(path, inputs, value)
        return value

    def _holds(self, inputs: Mapping[str, str | None]) -> bool:
        return all(self.digest_of(path) == seen for path, seen in inputs.items())

    def _hold(self, name: str, inputs: Mapping[str, str | None], value: object) -> None:
        self._held.pop(name, None)
        self._held[name] = inputs, value
        if len(self._held) > self._most_held:
            del self._held[next(iter(self._held))]

    def put(self, key: object, value: object, inputs: Mapping[str, str | None]) -> None:
        """`inputs` has the digest of each file read, and None for each one sought in vain."""
        self._trim_headers()
        for name in inputs.keys() - self._buffers.keys():
            disk.note(disk.CONTENT, name, inputs[name])
        # msgspec refuses text that holds bytes which were not UTF-8; such a result is made afresh.
        with contextlib.suppress(OSError, UnicodeError):
            self._hold(path := _entry_path(self._root or "", key), inputs, value)
            if self._root is None:
                return
            entry = _Entry(
                {os.fsencode(name): seen for name, seen in inputs.items()},
                msgspec.Raw(msgspec.msgpack.encode(value)),
            )
            body = msgspec.msgpack.encode(entry)
            self._grown_shards.add(os.path.dirname(path))
            os.makedirs(os.path.dirname(path), exist_ok=True)
            write_atomically(path, _checksum(path, body) + body, disposable=True)

    def close(self) -> None:
        self._trim_results()
        self._trim_headers()
        self._cleanup.close()
        vars(self).pop("headers_folder", None)

    def _trim_results(self) -> None:
        while self._grown_shards:
            _trim(self._grown_shards.pop(), RESULTS_LIMIT // _SHARDS)

    def _trim_headers(self) -> None:
        if "headers_folder" in vars(self):
            _trim(self.headers_folder, HEADERS_LIMIT)


def _entry_path(root: str, key: object) -> str:
    name = digest(msgspec.msgpack.encode((fingerprint(), key), order="deterministic"))
    return os.path.join(root, "results", f"{int(name, 16) % _SHARDS:02}", name)


def _checksum(path: str, body: bytes) -> bytes:
    """Covers the name too, so that one key's entry cannot pass for another's."""
    return digest(os.path.basename(path).encode() + body).encode()


def _trim(folder: str, limit: int) -> None:
    """Deletes the files used least recently, until the rest fit."""
    used = 0
    for _, size, path in sorted(_files(folder), reverse=True):
        used += max(size, _DISK_BLOCK)
        if used > limit:
            with contextlib.suppress(OSError):
                os.unlink(path)


def _files(folder: str) -> Iterator[tuple[int, int, str]]:
    if os.path.islink(folder):  # It leads out of devcheck's own folder.
        return
    with contextlib.suppress(OSError), os.scandir(folder) as entries:
        for entry in entries:
            with contextlib.suppress(OSError):  # Another process may be trimming too.
                status = entry.stat(follow_symlinks=False)
                yield max(status.st_atime_ns, status.st_mtime_ns), status.st_size, entry.path
