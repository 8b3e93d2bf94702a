"""The files that an analysis reads, and those that it looked for in vain."""

from __future__ import annotations

import contextlib
import os
from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import TYPE_CHECKING

from devcheck.libclang.library import native_folder
from devcheck.model.errors import UnreadableError
from devcheck.model.paths import normal
from devcheck.parse.invocation import HEADERS
from devcheck.text.files import read_input, read_source
from devcheck.text.scan import Scan, file_names_in

if TYPE_CHECKING:
    from devcheck.libclang.translation import Translation

# Units share most of their headers, and a worker checks many units.
scan_of = lru_cache(maxsize=512)(Scan)


class Inputs:
    """Reads each file once. `seen` is all that a result depends on: null for an absent file."""

    def __init__(self, buffers: Mapping[str, bytes]) -> None:
        self.buffers = buffers
        self.seen: dict[str, bytes | None] = {}

    def read(self, path: str) -> bytes | None:
        if path not in self.seen:
            if path in self.buffers:
                self.seen[path] = self.buffers[path]
            elif not os.path.exists(path) or os.path.isdir(path):
                self.seen[path] = None
            else:
                try:
                    self.seen[path] = read_source(path)
                except UnreadableError as error:
                    raise UnreadableError(f"includes {os.path.basename(path)}: {error}") from None
        return self.seen[path]

    def scan(self, path: str) -> Scan:
        return scan_of(self.read(path) or b"")

    def record(self, translation: Translation, folders: list[str]) -> None:
        """Notes what a parse read, and each place where a new file would change an include."""
        bundled = (HEADERS, native_folder())
        for path, file in translation.files.items():
            if path.startswith(bundled):
                includes = scan_of(translation.contents(file)).includes if folders else []
            else:
                includes = self.scan(path).includes
            for include in includes:
                beside = [os.path.dirname(path)] * (include.quoted and not path.startswith(bundled))
                self._look_up(include.name, beside + folders)
        for path, name in translation.computed_includes(() if folders else bundled):
            self._look_up(name, [os.path.dirname(path), *folders])
        for path in probed_places(translation, folders):
            if path not in self.seen:
                with contextlib.suppress(UnreadableError):  # An embedded file may be binary.
                    self.seen[path] = read_input(path, self.buffers)
                if not os.path.isfile(path):
                    self.seen.setdefault(path, None)

    def _look_up(self, name: str, folders: list[str]) -> None:
        for folder in folders:
            path = normal(os.path.join(folder, name))
            # Every folder counts, since `#include_next` goes on past a match.
            with contextlib.suppress(UnreadableError):
                self.read(path)


def probed_places(translation: Translation, folders: list[str]) -> Iterator[str]:
    """Where `#embed`, or a `__has_include` of a macro, may have looked. Clang lists neither."""
    bundled = (HEADERS, native_folder())
    files = ((p, file) for p, file in translation.files.items() if not p.startswith(bundled))
    scans = {path: scan_of(translation.contents(file)) for path, file in files}
    computed: list[str] = []
    if any(scan.probes_by_macro for scan in scans.values()):
        computed += (name for scan in scans.values() for name in scan.file_names)
        computed += (name for flag in translation.macro_flags for name in file_names_in(flag))
    for path, scan in scans.items():
        for name in (*scan.embeds, *computed * scan.probes_by_macro):
            for folder in (os.path.dirname(path), *folders):
                yield normal(os.path.join(folder, name))
