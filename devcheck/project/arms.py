"""What the skipped arms of a unit's `#if`s hold, and in which language."""

import os
import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from typing import NamedTuple

from devcheck.model.options import Language
from devcheck.model.units import Unit
from devcheck.parse.inputs import Inputs
from devcheck.text.lexer import Directive
from devcheck.text.scan import Scan, header_family
from devcheck.text.syntax import library_launches, written_kernels

_LAUNCH = re.compile(r"<<<|\bthrust::")
_DEVICE_FUNCTION = re.compile(r"__device__[^;{}#]*\{")
_WIDE = re.compile(r"long\s+double|loat128|\.\d*(?:[eE][-+]?\d+)?[lL]\b")
_VENDORS: dict[str | None, Language] = {"cuda": "cuda", "hip": "hip"}
_BY_RANK: tuple[Language, ...] = ("sycl", "hip", "cuda", "openmp")


class Offload(NamedTuple):
    """A skipped line that brings in or launches some device code."""

    path: str
    line: int
    language: Language | None
    """Null for code that suits CUDA and HIP alike."""


def named_file(directive: Directive) -> str | None:
    found = re.match(r'[<"]([^>"]+)', directive.text) if directive.name == "include" else None
    return found[1] if found else None


class Arms:
    def __init__(self, unit: Unit, files: Inputs, skipped: Mapping[str, Sequence[range]]) -> None:
        """`skipped` has every project file that was included."""
        self._unit = unit
        self._files = files
        self._skipped = skipped
        self._by_name: dict[str, list[str]] = {}
        for path in unit.files:
            self._by_name.setdefault(os.path.basename(path), []).append(path)

    def _is_skipped(self, path: str, line: int) -> bool:
        return any(line in part for part in self._skipped[path])

    def directives(self, *, skipped: bool) -> Iterator[tuple[str, Directive]]:
        for path, parts in self._skipped.items():
            for directive in self._files.scan(path).directives if parts or not skipped else ():
                if self._is_skipped(path, directive.line) == skipped:
                    yield path, directive

    def _files_named(self, name: str) -> list[str]:
        tail = os.sep + os.path.normpath(name).lstrip("./\\")
        return [p for p in self._by_name.get(os.path.basename(name), ()) if p.endswith(tail)]

    def unread_behind(self, name: str) -> list[str]:
        """The project's files that an include would add to those that were read."""
        found = dict.fromkeys(p for p in self._files_named(name) if p not in self._skipped)
        pending = list(found)
        for path in pending:
            names = (include.name for include in self._files.scan(path).includes)
            inner = (p for one in names for p in self._files_named(one) if p not in self._skipped)
            pending += (fresh := [p for p in dict.fromkeys(inner) if p not in found])
            found |= dict.fromkeys(fresh)
        return pending

    def families(self, directive: Directive) -> set[str]:
        """Those of the header that an include names, and of the headers that this names."""
        if not (name := named_file(directive)):
            return set()
        scans = map(self._files.scan, self._files_named(name))
        names = [name, *(include.name for scan in scans for include in scan.includes)]
        return set(filter(None, map(header_family, names)))

    def is_back_end(self, directive: Directive) -> bool:
        """An include brings in a vendor's headers, or OpenMP's target regions."""
        scans = map(self._files.scan, self._files_named(named_file(directive) or ""))
        has_regions = any(scan.constructs["openmp"] for scan in scans)
        return has_regions or not self.families(directive).isdisjoint(_BY_RANK)

    @cached_property
    def _hides_device_functions(self) -> bool:
        """Those in a header count only with a wide type, or each unit would be read twice."""
        for path, parts in self._skipped.items():
            for part in parts:
                text = "\n".join(self._files.scan(path).lines[part.start - 1 : part.stop - 1])
                if _DEVICE_FUNCTION.search(text) and (
                    path == self._unit.path or _WIDE.search(text)
                ):
                    return True
        return False

    def offloads(self) -> Iterator[Offload]:
        """Less the unit's own language's kernels, which its coverage lists."""
        for path, directive in self.directives(skipped=True):
            if name := named_file(directive):
                scans = list(map(self._files.scan, self.unread_behind(name)))
                if any(map(_has_device_code, scans)):
                    yield Offload(path, directive.line, _language_of(scans))
                elif (vendor := _VENDORS.get(header_family(name))) and self._hides_device_functions:
                    if vendor != self._unit.language:
                        yield Offload(path, directive.line, vendor)
            elif self._unit.language == "openmp" and "target" in directive.text:
                if directive.name == "define" or "declare" in directive.text:
                    yield Offload(path, directive.line, "openmp")
        for path in (path for path, parts in self._skipped.items() if parts):
            found = _inline_offloads(self._files.scan(path), self._unit.language)
            yield from (Offload(path, n, one) for n, one in found if self._is_skipped(path, n))


def _inline_offloads(scan: Scan, own: Language) -> Iterator[tuple[int, Language | None]]:
    if scan.constructs["launch"] or scan.constructs["portable"] or b"thrust::" in scan.data:
        yield from ((n, None) for n, line in enumerate(scan.lines, 1) if _LAUNCH.search(line))
    if own not in ("cuda", "hip"):
        yield from ((n, None) for n in (*written_kernels(scan, "cuda"), *library_launches(scan)))
    for other in ("sycl", "openmp"):
        if other != own and scan.constructs[other]:
            yield from ((line, other) for line in written_kernels(scan, other))


def _has_device_code(scan: Scan) -> bool:
    seen = scan.constructs
    if seen["kernel"] or seen["launch"] or seen["openmp"] or library_launches(scan):
        return True
    if seen["portable"] and seen["qualifier"]:
        return True
    return bool(seen["sycl"] and written_kernels(scan, "sycl"))


def _language_of(scans: list[Scan]) -> Language | None:
    """The nearest file that shows one decides."""
    for scan in scans:
        seen = Counter({name: scan.constructs[name] for name in _BY_RANK})
        if scan.constructs["portable"] or (seen["cuda"] and seen["hip"]):
            return None
        if seen.total():
            return next(name for name in _BY_RANK if seen[name])
        if scan.constructs["kernel"]:
            return None
    return None
