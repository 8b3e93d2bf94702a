"""Tells the copies of other projects in a tree from the project's own code."""

import os
import re
from pathlib import Path

from devcheck.project.discovery import Tree
from devcheck.text import disk

_FOREIGN = re.compile(r"_?(?:third|3rd)[-_]?party|vendored|_deps", re.IGNORECASE)
# A project may keep its own code in these too, so a folder in one must show another origin.
_MAYBE_FOREIGN = re.compile(
    r"ext(?:ern(?:als?)?)?|vendors?|deps|dependencies|contrib|subprojects|submodules|tpls?",
    re.IGNORECASE,
)
_LICENCE = re.compile(r"licen[cs]e|copying", re.IGNORECASE)


class Vendored:
    def __init__(self, tree: Tree) -> None:
        self._tree = tree
        self._tops: dict[tuple[str, str], str | None] = {}

    def folder_of(self, path: str, named: str) -> str | None:
        """The vendored folder that holds a file, if it lies below the one that the user named."""
        if (key := (os.path.dirname(path), named)) not in self._tops:
            self._tops[key] = self._find(Path(key[0]).relative_to(named).parts, named)
        return self._tops[key]

    def _find(self, parts: tuple[str, ...], named: str) -> str | None:
        for depth, name in enumerate(parts):
            library = os.path.join(named, *parts[: depth + 2])
            if _FOREIGN.fullmatch(name) or (
                _MAYBE_FOREIGN.fullmatch(name) and self._is_copy(library)
            ):
                return library
        return None

    def _is_copy(self, folder: str) -> bool:
        names = map(os.path.basename, self._tree.listing(folder))
        return any(map(_LICENCE.match, names)) or disk.exists(os.path.join(folder, ".git"))
