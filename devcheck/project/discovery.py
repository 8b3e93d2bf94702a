"""Lists a tree's files as git would see them."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterator
from pathlib import Path

from devcheck.text import disk
from devcheck.text.encoding import decode
from devcheck.text.files import read_file

_MOST_FILES = 200_000
_Ignore = tuple[str, Callable[[str], bool | None]]


def is_below(path: str, folder: str) -> bool:
    return path.startswith(os.path.join(folder, ""))


def _read_ignore(folder: str, name: str) -> list[_Ignore]:
    path = os.path.join(folder, name)
    if not disk.is_file(path):
        return []
    from pathspec import GitIgnoreSpec

    try:
        spec = GitIgnoreSpec.from_lines(decode(read_file(path)).splitlines())
    except (OSError, ValueError):
        return []
    return [(folder, lambda relative: spec.check_file(relative).include)]


class Tree:
    """Remembers each folder that it has listed."""

    def __init__(self) -> None:
        self._listings: dict[str, tuple[list[str], list[str]]] = {}
        self._ignores: dict[str, list[_Ignore]] = {}
        self._repositories: dict[str, str | None] = {}
        self.unreadable: dict[str, str] = {}

    def repository(self, folder: str) -> str | None:
        if folder not in self._repositories:
            parent = os.path.dirname(folder)
            if disk.exists(os.path.join(folder, ".git")):
                self._repositories[folder] = folder
            else:
                self._repositories[folder] = self.repository(parent) if parent != folder else None
        return self._repositories[folder]

    def files(
        self, top: str, is_excluded: Callable[[str, bool], bool] | None = None
    ) -> Iterator[str]:
        """The files below a folder. Hidden folders, environments and links to folders are left."""
        pending = [(top, self._ignores_above(top))]
        count = 0
        while pending and (is_excluded or count < _MOST_FILES):
            folder, above = pending.pop()
            ignores = above + self._ignores_in(folder)
            files, folders = self._list(folder)
            count += len(files)
            for is_dir, paths in ((False, files), (True, folders[::-1])):
                for path in paths:
                    if _is_ignored(path, is_dir, ignores) or (
                        is_excluded and is_excluded(path, is_dir)
                    ):
                        continue
                    if is_dir:
                        pending.append((path, ignores))
                    else:
                        yield path

    def listing(self, folder: str) -> list[str]:
        """The files directly in a folder."""
        return self._list(folder)[0]

    def _ignores_above(self, top: str) -> list[_Ignore]:
        """A folder that was asked for is listed even if git ignores it as a whole."""
        root = self.repository(top)
        if root is None:
            return []
        found = _read_ignore(root, os.path.join(".git", "info", "exclude"))
        for folder in map(str, reversed(Path(top).parents)):
            if folder == root or is_below(folder, root):
                found += self._ignores_in(folder)
        return [] if top != root and _is_ignored(top, True, found) else found

    def _ignores_in(self, folder: str) -> list[_Ignore]:
        if folder not in self._ignores:
            self._ignores[folder] = _read_ignore(folder, ".gitignore")
        return self._ignores[folder]

    def _list(self, folder: str) -> tuple[list[str], list[str]]:
        if folder not in self._listings:
            files, folders = [], []
            try:
                for entry in disk.entries(folder):
                    if entry.is_folder:
                        is_environment = disk.exists(os.path.join(entry.path, "pyvenv.cfg"))
                        if not entry.name.startswith(".") and not is_environment:
                            folders.append(entry.path)
                    elif not entry.is_link or disk.is_file(entry.path):
                        files.append(entry.path)
            except OSError as error:
                self.unreadable[folder] = (error.strerror or "cannot be listed").lower()
            self._listings[folder] = (files, folders)
        return self._listings[folder]


def _is_ignored(path: str, is_dir: bool, ignores: list[_Ignore]) -> bool:
    for folder, check in reversed(ignores):
        relative = path[len(os.path.join(folder, "")) :].replace(os.sep, "/")
        if (verdict := check(relative + "/" * is_dir)) is not None:
            return verdict
    return False
