"""Finds the source of a kernel that is fetched by name, and makes a unit of it."""

import os
import re
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from hashlib import sha256

from msgspec.structs import replace

from devcheck.model.findings import Location
from devcheck.model.launches import FileText, Gap, Piece, Source, Written
from devcheck.model.paths import normal
from devcheck.model.units import Unit
from devcheck.project.discovery import is_below
from devcheck.project.plan import Plan
from devcheck.project.programs import Programs
from devcheck.text.encoding import encode
from devcheck.text.file_types import is_code, is_opencl, suffix_of
from devcheck.text.kernel_sources import GAP, kernels_in
from devcheck.text.scan import Scan

_SUFFIXES = {"cuda": ".cu", "hip": ".hip", "opencl": ".cl"}
_SOURCES = (".cl", ".cu", ".hip")
_COMPUTED_MACRO = re.compile(rb"""-D ?(\w+)=(?:%|\{|["'] *(?:\+|<<))""")
_PREPROCESSOR = ("-D", "-U", "-I")


@dataclass
class KernelSource:
    unit: Unit
    is_named: bool
    """The code says that this is the source, and it was not just the nearest."""
    is_generated: bool = False
    """Some of its text is made at run time."""
    has_other_options: bool = False
    text: str = ""
    """Of a source that is put together from strings."""
    starts: list[tuple[int, Written | None]] = field(default_factory=list)
    """The offset in `text` of each piece."""

    def placed(self, location: Location) -> Location | None:
        """Where a place in the unit is written. Null for text that no string holds."""
        if not self.text or location.path != self.unit.path:
            return location
        first = self._written(location.line, location.column)
        last = self._written(location.end_line, max(location.end_column - 1, 1))
        if first is None:
            return None
        last = last if last and last[0] == first[0] and last >= first else first
        return Location(*first, last[1], last[2] + 1)

    def _written(self, line: int, column: int) -> tuple[str, int, int] | None:
        offset = sum(len(one) + 1 for one in self.text.split("\n")[: line - 1]) + column - 1
        start, piece = self.starts[bisect_right(self.starts, offset, key=lambda one: one[0]) - 1]
        if piece is None or not piece.anchors:
            return None
        number = max(bisect_right(piece.anchors, offset - start, key=lambda one: one[0]) - 1, 0)
        at, line, column = piece.anchors[number]
        return piece.path, line, max(column + offset - start - at, 1)


class KernelFiles:
    def __init__(self, plan: Plan, programs: Programs) -> None:
        self._plan, self._programs = plan, programs
        self._found: dict[tuple[str, Source, str], KernelSource | None] = {}
        self._joined: dict[tuple[str, Source], KernelSource | None] = {}

    def source_of(self, host: str, source: Source, name: str = "") -> KernelSource | None:
        name = name.partition("<")[0].rpartition("::")[2].strip("& ")
        if source.pieces:
            if (host, source) not in self._joined:
                self._joined[host, source] = self._of_pieces(host, source)
            if self._joined[host, source] or not any(
                isinstance(p, FileText) for p in source.pieces
            ):
                return self._joined[host, source]
        if name and (key := (host, source, name)) not in self._found:
            self._found[key] = self._nearest(host, source, name)
        return self._found.get((host, source, name))

    def _of_pieces(self, host: str, source: Source) -> KernelSource | None:
        if all(isinstance(piece, Gap) for piece in source.pieces):
            return None
        files = {p: self._file(host, p.path) for p in source.pieces if isinstance(p, FileText)}
        if None in files.values():
            return None
        if len(source.pieces) == 1 and (path := next(iter(files.values()), None)):
            return self._of_file(host, path, source, is_named=True)
        return self._of_strings(host, source, source.pieces, files)

    def _unit(self, host: str, path: str, source: Source) -> Unit:
        unit = self._plan.kernel_unit(path, source.language, _for_parse(source.options))
        names = _COMPUTED_MACRO.findall(self._plan.scan(host).data) * source.has_other_options
        return replace(unit, run_time_macros=tuple(sorted({name.decode() for name in names})))

    def _of_file(self, host: str, path: str, source: Source, *, is_named: bool) -> KernelSource:
        unit = self._unit(host, path, source)
        # A string may stand before a file whose text was not followed.
        return KernelSource(
            unit, is_named, has_other_options=source.has_other_options or not source.pieces
        )

    def _of_strings(
        self, host: str, source: Source, pieces: Sequence[Piece], files: dict[FileText, str | None]
    ) -> KernelSource:
        text, starts = "", []
        for piece in pieces:
            starts.append((len(text), piece if isinstance(piece, Written) else None))
            if isinstance(piece, Written):
                text += piece.text.replace("\r", " ")
            elif isinstance(piece, FileText):
                text += f'\n#include "{files[piece]}"\n'
            elif text.rstrip()[-1:] not in ("", ";", "}", "{") and not text.endswith("\n"):
                text += GAP
        data = encode(text)
        path = f"{host}.{sha256(data).hexdigest()[:8]}{_SUFFIXES[source.language]}"
        unit = self._unit(host, path, source)
        included = {
            one for file in files.values() if file for one in self._plan.closure(file).depths
        }
        unit = replace(
            unit, generated={path: data}, files=tuple(sorted(included)), find_switches=False
        )
        is_generated = any(isinstance(piece, Gap) for piece in pieces)
        is_open = source.has_other_options or is_generated or not source.pieces
        return KernelSource(unit, bool(source.pieces), is_generated, is_open, text, starts)

    def _file(self, host: str, name: str) -> str | None:
        """The working folder is not known, so each folder around the code is tried."""
        folder, root = os.path.dirname(host), self._plan.root_of(host)
        while True:
            path = normal(os.path.join(folder, name))
            if self._plan.scan(path).data:
                return path
            if not is_below(folder, root):
                break
            folder = os.path.dirname(folder)
        base = os.path.basename(name.replace("\\", "/"))
        return _sole_nearest(
            host, [p for p in self._near(host, is_opencl(base)) if os.path.basename(p) == base]
        )

    def _near(self, host: str, is_for_opencl: bool) -> list[str]:
        return self._programs.near(os.path.dirname(host), is_opencl if is_for_opencl else is_code)

    def _nearest(self, host: str, source: Source, name: str) -> KernelSource | None:
        def has_it(scan: Scan) -> bool:
            return encode(name) in scan.data and name in dict(kernels_in(scan, source.language))

        named = list(self._named(host, source))
        if len(having := [path for path in named if has_it(self._plan.scan(path))]) == 1:
            return self._of_file(host, having[0], source, is_named=len(named) == 1)
        strings = [one for one in source.strings if has_it(Scan(encode(one.text)))]
        if strings and not having:
            return None if strings[1:] else self._of_strings(host, source, strings, {})
        near = having or [
            p for p in self._near(host, source.language == "opencl") if has_it(self._plan.scan(p))
        ]
        if near:
            path = _sole_nearest(host, near)
            return self._of_file(host, path, source, is_named=False) if path else None
        return self._of_file(host, named[0], source, is_named=True) if len(named) == 1 else None

    def _named(self, host: str, source: Source) -> Iterator[str]:
        """The sources that the code names, or that lie beside the binaries which it names."""
        for name in source.files:
            stem = os.path.splitext(name)[0]
            names = [name] if suffix_of(name) in _SOURCES else [f"{stem}.cu", f"{stem}.hip"]
            found = (
                self._file(host, one)
                for one in names
                if is_opencl(one) == (source.language == "opencl")
            )
            yield from [path for path in found if path][:1]


def _sole_nearest(host: str, paths: list[str]) -> str | None:
    """Of two that are equally near, neither."""
    shared = [len(os.path.commonpath([host, path])) for path in paths]
    return paths[shared.index(max(shared))] if shared and shared.count(max(shared)) == 1 else None


def _for_parse(options: Sequence[str]) -> list[str]:
    """The macros and the include folders, a word each."""
    words = iter(word for option in options for word in option.split())
    return [
        word + next(words, "") if word in _PREPROCESSOR else word
        for word in words
        if word.startswith(_PREPROCESSOR)
    ]
