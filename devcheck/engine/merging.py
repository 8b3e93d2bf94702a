"""Makes one result of many: over targets, instantiations and units."""

from collections.abc import Iterable

from msgspec.structs import replace

from devcheck.model.findings import Diagnostic, FileResult, Location, Note
from devcheck.model.links import KernelPointer
from devcheck.model.units import Coverage, KernelStatus, Unit
from devcheck.text.file_types import is_source

_READ = ("understood", "unused")
_SEVERITIES = ("error", "warning", "info")
_STATES = ("damaged", "understood", "unused", "hidden", "ruled-out")


def merge_diagnostics(diagnostics: Iterable[Diagnostic]) -> tuple[Diagnostic, ...]:
    """One finding for each rule and place, with every target that it holds on."""
    merged: dict[object, Diagnostic] = {}
    for found in diagnostics:
        key = (found.location, found.rule)
        first = merged.setdefault(key, found)
        shown = min(first, found, key=_rank)
        merged[key] = replace(
            shown,
            targets=tuple(dict.fromkeys((*first.targets, *found.targets))),
            parts=tuple(dict.fromkeys((*first.parts, *found.parts))),
            fix=shown.fix if first.fix == found.fix else None,
            suggestion=shown.suggestion if first.suggestion == found.suggestion else None,
        )
    return tuple(sorted(merged.values(), key=lambda one: (one.location, one.rule)))


def _rank(found: Diagnostic) -> tuple[int, int]:
    """Errors come first, and then the findings whose call chain starts in another file."""
    files = {note.location.path for note in found.notes if note.location}
    return _SEVERITIES.index(found.severity), -len(files | {found.location.path}) * bool(
        found.notes
    )


def worst(kernels: Iterable[KernelStatus]) -> tuple[KernelStatus, ...]:
    """Each kernel's state over several parses: damage anywhere counts, and so does being seen."""
    ordered = sorted(kernels, key=lambda kernel: _STATES.index(kernel.state), reverse=True)
    return tuple(kernel for _, kernel in sorted({k.key: k for k in ordered}.items()))


class FileResults:
    """Gathers, for each file, what every unit that includes it made of it."""

    def __init__(
        self, units: Iterable[tuple[Unit, Coverage]], pointers: Iterable[KernelPointer]
    ) -> None:
        self._pointers: dict[str, dict[tuple[Location, str], set[str]]] = {}
        for pointer in pointers:
            here = self._pointers.setdefault(pointer.location.path, {})
            here.setdefault((pointer.location, pointer.name), set()).add(pointer.state)
        self._units: dict[str, list[tuple[Unit, Coverage]]] = {}
        self._kernels: dict[str, list[KernelStatus]] = {}
        units = list(units)
        compiled = {path for unit, one in units if is_source(unit.path) for path in one.files}
        for unit, coverage in units:
            # A header that nothing includes may lack the context that a source gives its includes.
            is_stray = coverage.gaps and not is_source(unit.path)
            counted = {p for p in coverage.files if not is_stray or p not in compiled}
            for path in counted:
                self._units.setdefault(path, []).append((unit, coverage))
            for kernel in (kernel for kernel in coverage.kernels if kernel.path in counted):
                self._kernels.setdefault(kernel.path, []).append(kernel)

    def of(self, path: str, *, is_cut_off: bool = False) -> FileResult | None:
        if not (through := self._units.get(path)):
            return None
        kernels = [k for k in worst(self._kernels.get(path, ())) if k.state != "ruled-out"]
        if is_cut_off:
            # Its includers would instantiate its templates, but in no configuration that was read.
            kernels = [kernel for kernel in kernels if kernel.state != "unused"]
        reasons = [coverage.gaps.get(path) for _, coverage in through]
        reasons += (kernel.reason for kernel in kernels if kernel.state not in _READ)
        reason = next(filter(None, reasons), None)
        own = [(unit, coverage) for unit, coverage in through if path in (unit.path, *unit.context)]
        switched = own or (through if kernels else [])
        (unit, first), pointers = (own or through)[0], self._pointers.get(path, {})
        language = first.languages.get(path, unit.language)
        # A caller in view settles a pointer that a function by itself leaves open.
        lost = sorted(key for key, states in pointers.items() if states - {"open"} != {"traced"})
        return FileResult(
            path,
            ("c" if unit.path.endswith(".c") else "c++") if unit.is_plain else language,
            "partial" if reason else "checked",
            reason,
            len(kernels),
            sum(kernel.state in _READ for kernel in kernels),
            tuple(dict.fromkeys(name for _, coverage in switched for name in coverage.switches)),
            len(pointers),
            len(pointers) - len(lost),
            tuple(
                Note(f"{_quoted(name)} was not traced to an allocation", at) for at, name in lost
            ),
        )


def _quoted(name: str) -> str:
    return name if " " in name else f"`{name}`"
