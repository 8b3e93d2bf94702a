"""Finds where the files of a compile database that was written on Windows lie on this machine."""

import os
import re
from collections.abc import Callable, Iterable
from itertools import islice
from pathlib import Path, PureWindowsPath

from devcheck.text import disk

_DRIVE = re.compile(r"[A-Za-z]:[\\/]")
_MOST_TRIED = 50


def relocation(database: str, sources: Iterable[str]) -> Callable[[str], str]:
    """What turns the project's folder there into its folder here, anywhere in a word."""
    foreign = (s for s in sources if _DRIVE.match(s) and not disk.exists(s))
    for source in islice(foreign, _MOST_TRIED):
        parts = PureWindowsPath(os.path.normpath(source.replace("\\", "/"))).parts
        for depth in range(1, len(parts)):
            for folder in Path(database).parents:
                if disk.is_file(os.path.join(folder, *parts[depth:])):
                    there = PureWindowsPath(*parts[:depth]).as_posix().rstrip("/")
                    return _replacing(there, folder.as_posix())
    return lambda word: word


def _replacing(there: str, here: str) -> Callable[[str], str]:
    pattern = re.compile(rf"{re.escape(there)}(?![^/])", re.IGNORECASE)
    return lambda word: pattern.sub(lambda _: here, word)
