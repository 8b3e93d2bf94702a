"""Makes one result of many: over targets, instantiations and units."""

from collections.abc import Iterable

from msgspec.structs import replace

from devcheck.model.findings import Diagnostic, FileResult
from devcheck.model.units import Analysis, KernelStatus, Unit

_SEVERITIES = ("error", "warning", "info")
_STATES = ("damaged", "understood", "hidden", "ruled-out")


def merge_diagnostics(diagnostics: Iterable[Diagnostic]) -> tuple[Diagnostic, ...]:
    """One finding for each rule and place, with every target that it holds on."""
    merged: dict[object, Diagnostic] = {}
    for found in diagnostics:
        key = (found.location, found.rule)
        first = merged.setdefault(key, found)
        # Errors come before warnings, and a use with a chain before the same use without one.
        shown = min(first, found, key=lambda one: (_SEVERITIES.index(one.severity), not one.notes))
        merged[key] = replace(
            shown,
            targets=tuple(dict.fromkeys((*first.targets, *found.targets))),
            fix=shown.fix if first.fix == found.fix else None,
        )
    return tuple(sorted(merged.values(), key=lambda one: (one.location, one.rule)))


def worst(kernels: Iterable[KernelStatus]) -> tuple[KernelStatus, ...]:
    """Each kernel's state over several parses: damage anywhere counts, and so does being seen."""
    ordered = sorted(kernels, key=lambda kernel: _STATES.index(kernel.state), reverse=True)
    return tuple(kernel for _, kernel in sorted({k.key: k for k in ordered}.items()))


class FileResults:
    """Gathers, for each file, what every unit that includes it made of it."""

    def __init__(self, analyses: Iterable[tuple[Unit, Analysis]]) -> None:
        self._units: dict[str, list[tuple[Unit, Analysis]]] = {}
        self._kernels: dict[str, list[KernelStatus]] = {}
        for unit, analysis in analyses:
            for path in analysis.files:
                self._units.setdefault(path, []).append((unit, analysis))
            for kernel in analysis.kernels:
                self._kernels.setdefault(kernel.path, []).append(kernel)

    def of(self, path: str) -> FileResult | None:
        if not (through := self._units.get(path)):
            return None
        kernels = [k for k in worst(self._kernels.get(path, ())) if k.state != "ruled-out"]
        reasons = [analysis.gaps.get(path) for _, analysis in through]
        reasons += (kernel.reason for kernel in kernels if kernel.state != "understood")
        reason = next(filter(None, reasons), None)
        own = [(unit, analysis) for unit, analysis in through if unit.path == path]
        switched = own or (through if kernels else [])
        return FileResult(
            path,
            (own or through)[0][0].language,
            "partial" if reason else "checked",
            reason,
            len(kernels),
            sum(kernel.state == "understood" for kernel in kernels),
            tuple(dict.fromkeys(name for _, analysis in switched for name in analysis.switches)),
        )
