"""The files that an analysis reads, and those that it looked for in vain."""

from __future__ import annotations

import contextlib
import os
import stat
from collections.abc import Mapping
from functools import lru_cache
from typing import TYPE_CHECKING

from devcheck.frontend.invocation import HEADERS
from devcheck.frontend.library import native_folder
from devcheck.frontend.survey import Survey
from devcheck.model.errors import UnreadableError

if TYPE_CHECKING:
    from devcheck.frontend.translation import Translation

LARGEST_FILE = 64 << 20


def read_source(path: str) -> bytes:
    """A source file's bytes. Anything that could stall or mislead the parser is refused."""
    try:
        status = os.stat(path)
        if not stat.S_ISREG(status.st_mode):
            raise UnreadableError("not a regular file")
        if status.st_size > LARGEST_FILE:
            raise UnreadableError(f"larger than {LARGEST_FILE >> 20} MB")
        with open(path, "rb") as file:
            data = file.read()
    except OSError as error:
        raise UnreadableError((error.strerror or "cannot be read").lower()) from None
    if b"\0" in data[:4096]:
        raise UnreadableError("a binary, UTF-16 or UTF-32 file; save source as UTF-8")
    return data


# Units share most of their headers, and a worker checks many units.
_survey_of = lru_cache(maxsize=512)(Survey)


class Files:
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

    def survey(self, path: str) -> Survey:
        return _survey_of(self.read(path) or b"")

    def record(self, translation: Translation, folders: list[str]) -> None:
        """Notes what a parse read, and each place where a new file would change an include."""
        bundled = (HEADERS, native_folder())
        for path, file in translation.files.items():
            if path.startswith(bundled):
                includes = _survey_of(translation.contents(file)).includes if folders else []
            else:
                includes = self.survey(path).includes
            for include in includes:
                beside = [os.path.dirname(path)] * (include.quoted and not path.startswith(bundled))
                self._look_up(include.name, beside + folders)
        for path, name in translation.computed_includes():
            self._look_up(name, [os.path.dirname(path), *folders])

    def _look_up(self, name: str, folders: list[str]) -> None:
        for folder in folders:
            path = os.path.normpath(os.path.join(folder, name))
            # Every folder counts, since `#include_next` goes on past a match.
            with contextlib.suppress(UnreadableError):
                self.read(path)
