"""Works out what a file includes, and what includes it, without running the preprocessor."""

from __future__ import annotations

import contextlib
import os
import re
from bisect import bisect_left
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path

from devcheck.model.builds import Generated
from devcheck.model.errors import UnreadableError
from devcheck.model.paths import normal
from devcheck.parse.builtin import is_built_in, is_library_header, is_standard
from devcheck.project.discovery import Tree, is_below
from devcheck.text import disk
from devcheck.text.file_types import is_code
from devcheck.text.files import read_source
from devcheck.text.scan import Include, Scan

# Vendors' samples, which projects copy and change, and a library that needs no configuration.
_BETTER_COPIED = ("helper_math.h", "dpc_common.hpp", "glm/")
_STARTS_OF_HEADERS = (b"//", b"/*", b"#i", b"#p")


@dataclass
class Closure:
    """All that a file may include, whichever way its `#if`s go."""

    depths: dict[str, int]
    """The project's files, the nearest first; the file itself is at depth 0."""
    outside: set[str] = field(default_factory=set)
    inferred: dict[str, str] = field(default_factory=dict)
    generated: dict[str, bytes] = field(default_factory=dict)
    """The configured text of each template among the files."""
    hides_built_ins: set[str] = field(default_factory=set)
    """The given folders that have a header for which the built-in declarations would serve."""

    def add_generated(self, path: str, made: Generated) -> None:
        """The header forwards to its template, so that findings lie in a file that exists."""
        self.generated.setdefault(made.template, made.data)
        self.inferred[path] = made.template


class Includes:
    def __init__(self, tree: Tree, buffers: Mapping[str, bytes]) -> None:
        self._tree = tree
        self._buffers = buffers
        self._scans: dict[str, Scan] = {}
        self._configured: dict[bytes, Scan] = {}
        self._exists: dict[str, bool] = {}
        self._by_name: dict[str, dict[str, list[str]]] = {}
        self._fitting: dict[tuple[str, str], list[str]] = {}
        self._mentions: dict[str, dict[str, list[str]]] = {}
        self._resolved: dict[object, list[tuple[Include, str | None, str | None]]] = {}
        self._resolved_for: dict[Scan, list[object]] = {}

    def scan(self, path: str, configured: bytes | None = None) -> Scan:
        """A file that cannot be read counts as empty here. The parse says why it fails."""
        if configured is not None:
            return self._configured.setdefault(configured, Scan(configured))
        if path not in self._scans:
            data = self._buffers.get(path, b"")
            if path not in self._buffers:
                with contextlib.suppress(UnreadableError):
                    data = read_source(path)
            self._scans[path] = Scan(data)
        return self._scans[path]

    def forget(self, path: str) -> None:
        """The file is read again. What it includes is taken to be the same."""
        old = self._scans.pop(path, None)
        for key in self._resolved_for.pop(old, ()) if old else ():
            del self._resolved[key]

    def closure(
        self,
        path: str,
        folders: tuple[str, ...],
        root: str | None,
        generated: Mapping[str, Generated],
    ) -> Closure:
        """`folders` are the explicit ones. Below `root`, if any, the rest are inferred."""
        found = Closure({path: 0})
        pending = [path]
        # A source that has one real header of a library must have the rest: the kinds do not mix.
        of_library = {path} if is_library_header(os.path.basename(path)) else set()
        for includer in pending:
            is_inside = includer in of_library or path in of_library
            scan = self.scan(includer, found.generated.get(includer))
            for include, real, guess in self._resolve_all(includer, scan, folders, root, generated):
                name = include.name
                if real and real in generated:
                    found.add_generated(real, generated[real])
                    real = generated[real].template
                elif real and folders and _is_stood_in_for(name, real, path, is_inside):
                    # A quoted `complex.h` or `time.h` is the project's own, and no copy.
                    is_own = is_standard(name) or real == _joined(os.path.dirname(includer), name)
                    if not (include.quoted and is_own):
                        found.hides_built_ins.update(f for f in folders if _joined(f, name) == real)
                if guess and _is_stood_in_for(name, guess, path, is_inside):
                    guess = None
                # A name that climbs, or has another match elsewhere, is put beside its includer.
                climbs = name.startswith("..")
                if guess and (climbs or found.inferred.setdefault(name, guess) != guess):
                    if include.quoted:
                        found.inferred[os.path.join(os.path.dirname(includer), name)] = guess
                if (target := real or guess) is None:
                    found.outside.add(name)
                elif target not in found.depths:
                    found.depths[target] = found.depths[includer] + 1
                    pending.append(target)
                    if is_library_header(name) and (is_inside or _is_own(path, name, target)):
                        of_library.add(target)
        return found

    def _resolve_all(
        self,
        includer: str,
        scan: Scan,
        folders: tuple[str, ...],
        root: str | None,
        generated: Mapping[str, Generated],
    ) -> list[tuple[Include, str | None, str | None]]:
        key = (includer, scan, folders, root, id(generated) if generated else None)
        if key not in self._resolved:
            found = self._resolved[key] = []
            self._resolved_for.setdefault(scan, []).append(key)
            for include in dict.fromkeys(scan.includes):
                beside = (os.path.dirname(includer),) * include.quoted
                paths = (_joined(f, include.name) for f in beside + folders)
                real = next((p for p in paths if p in generated or self._is_file(p)), None)
                may_infer = not is_built_in(include.name) or is_library_header(include.name)
                guess = (
                    self._nearest(include.name, includer, root)
                    if root and may_infer and not real
                    else None
                )
                found.append((include, real, guess))
        return self._resolved[key]

    def _is_file(self, path: str) -> bool:
        if path not in self._exists:
            self._exists[path] = path in self._buffers or (
                disk.exists(path) and not disk.is_folder(path)
            )
        return self._exists[path]

    def _nearest(self, name: str, includer: str, root: str) -> str | None:
        if root not in self._by_name:
            index = self._by_name[root] = {}
            for path in self._tree.files(root):
                index.setdefault(os.path.basename(path), []).append(path)
        if (name, root) not in self._fitting:
            tail = os.sep + re.sub(r"^(?:\.\.[/\\])+", "", os.path.normpath(name))
            named = self._by_name[root].get(os.path.basename(name), ())
            # A file with no suffix may well be a program or a script.
            has_suffix = "." in name or "/" in name
            self._fitting[name, root] = sorted(
                path
                for path in named
                if path.endswith(tail)
                and (has_suffix or self.scan(path).data.lstrip().startswith(_STARTS_OF_HEADERS))
            )
        fitting = self._fitting[name, root]
        for folder in Path(includer).parents if fitting else ():
            start = os.path.join(folder, "")
            below = fitting[
                bisect_left(fitting, start) : bisect_left(fitting, start + "\U0010ffff")
            ]
            if below := [path for path in below if path != includer]:
                return min(below, key=lambda path: _distance(includer, path))
        return None

    def includers(self, path: str, below: str) -> Iterator[str]:
        """The files below a folder that name this one in an include, directly or through others.

        It goes by the last part of each name, so the caller checks each one's closure.
        """
        if below not in self._mentions:
            index = self._mentions[below] = {}
            for file in filter(is_code, self._tree.files(below)):
                for name in {os.path.basename(i.name) for i in self.scan(file).includes}:
                    index.setdefault(name, []).append(file)
        pending, seen = [path], {path}
        for current in pending:
            for includer in self._mentions[below].get(os.path.basename(current), ()):
                if includer not in seen:
                    seen.add(includer)
                    pending.append(includer)
                    yield includer


def _joined(folder: str, name: str) -> str:
    return normal(os.path.join(folder, name))


def _distance(includer: str, path: str) -> tuple[int, int, str]:
    """How many folders down. Of siblings, `fft-cuda` is near `fft-hip`."""
    alike = os.path.commonprefix([includer, path])  # noqa: RUF071 - letters, not folders
    return path.count(os.sep), -len(alike), path


def _is_stood_in_for(name: str, header: str, path: str, is_inside: bool) -> bool:
    """A library's own sources get its real headers. Its users get the built-in declarations.

    Those need no generated configuration, and are far quicker to parse.
    """
    return is_built_in(name) and not (
        is_inside or name.startswith(_BETTER_COPIED) or _is_own(path, name, header)
    )


def _is_own(path: str, name: str, header: str) -> bool:
    return is_below(path, str(Path(header).parents[max(name.count("/") - 1, 0)]))
