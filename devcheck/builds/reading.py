"""What the reading of one build may look at, and how much work it may do.

The tree is untrusted, and the result must not depend on what this machine has installed.
"""

import os
from collections.abc import Iterator, Mapping
from fnmatch import fnmatchcase
from pathlib import PurePath

from devcheck.model.errors import UnreadableError
from devcheck.text import disk
from devcheck.text.build_text import BuildText
from devcheck.text.files import read_input

MOST_STEPS = 1_000_000
MOST_CHARACTERS = 1 << 20
_CHARACTERS_A_STEP = 200
_LARGEST_FILE = 4 << 20
_LEVELS_UP = 3


class Reading:
    def __init__(self, folder: str, repository: str | None, buffers: Mapping[str, bytes]) -> None:
        self.folder = folder
        self.inputs: set[str] = set()
        """The files that were read, or sought in vain."""
        self._buffers = buffers
        self._steps = 0
        parts = PurePath(folder).parts
        # With no repository, a project still reaches above its build file, but not up to `/usr`.
        self._top = repository or str(PurePath(*parts[: max(len(parts) - _LEVELS_UP, 3)]))

    def renew(self) -> None:
        """Each question has a whole allowance, however many a run asks."""
        self._steps = 0

    def step(self, count: int = 1) -> None:
        self._steps += count
        if self._steps > MOST_STEPS:
            raise UnreadableError(f"working it out takes more than {MOST_STEPS:,} steps")

    def made(self, text: str) -> str:
        """Accounts for a text that the build computed."""
        self.make_room(len(text))
        return text

    def make_room(self, length: int, cost: int | None = None) -> None:
        """For a value of some length. Unless a `cost` is given, the length sets that too."""
        if length > MOST_CHARACTERS:
            raise UnreadableError(f"a value grows past {MOST_CHARACTERS:,} characters")
        self.step(1 + length // _CHARACTERS_A_STEP if cost is None else cost)

    def is_inside(self, path: str) -> bool:
        inside = os.path.join(self._top, "")
        return "\0" not in path and os.path.join(os.path.normpath(path), "").startswith(inside)

    def exists(self, path: str) -> bool | None:
        """Null for a path outside the project."""
        self.step()
        if not self.is_inside(path):
            return None
        return os.path.normpath(path) in self._buffers or disk.exists(path)

    def text(self, path: str) -> BuildText | None:
        """Null unless it is a file of the project."""
        path = os.path.normpath(path)
        if not self.is_inside(path):
            return None
        self.inputs.add(path)
        if path not in self._buffers and not disk.is_file(path):
            return None
        try:
            source = BuildText(path, read_input(path, self._buffers, _LARGEST_FILE))
        except UnreadableError as error:
            raise UnreadableError(f"{os.path.basename(path)}: {error}") from None
        self.step(len(source.text) // _CHARACTERS_A_STEP)
        return source

    def glob(self, pattern: str, *, recurse: bool = False) -> list[str] | None:
        """With `recurse`, the last part is matched at any depth. Null outside the project."""
        if not self.is_inside(pattern):
            return None
        first, *parts = PurePath(pattern).parts
        found = [first]
        for place, part in enumerate(parts, 1):
            if recurse and place == len(parts):
                found = [below for folder in found for below in self._folders_from(folder)]
            if set(part).isdisjoint("*?["):
                found = [os.path.join(folder, part) for folder in found]
            else:
                entries = (entry for folder in found for entry in self._entries(folder))
                found = [entry.path for entry in entries if fnmatchcase(entry.name, part)]
        return sorted(filter(self.exists, found))

    def _folders_from(self, top: str) -> Iterator[str]:
        pending = [top]
        for folder in pending:
            yield folder
            pending += (e.path for e in self._entries(folder) if e.is_folder)

    def _entries(self, folder: str) -> list[disk.Entry]:
        try:
            entries = [entry for entry in disk.entries(folder) if not entry.name.startswith(".")]
        except OSError:
            return []
        self.step(1 + len(entries))
        return entries
