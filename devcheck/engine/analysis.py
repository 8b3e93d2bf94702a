"""Checks one unit, on each of its targets and in each configuration that holds kernels."""

from collections.abc import Mapping
from typing import NamedTuple

from msgspec.structs import replace

from devcheck.context.resolver import resolve
from devcheck.context.sides import Sides
from devcheck.engine.cache import digest
from devcheck.engine.merging import merge_diagnostics, worst
from devcheck.engine.parses import Parses
from devcheck.frontend.files import Files
from devcheck.frontend.parser import Error
from devcheck.frontend.precompiled import Preludes
from devcheck.frontend.standins import unknown_name
from devcheck.model.findings import Diagnostic, Note
from devcheck.model.program import Program
from devcheck.model.targets import DOUBLE
from devcheck.model.units import Analysis, KernelStatus, Unit
from devcheck.project.switches import Switchboard, Switches
from devcheck.rules import all_rules

_MOST_CONFIGURATIONS = 6
_MOST_BACK_ENDS = 4


class _Outcome(NamedTuple):
    analysis: Analysis
    switchboard: Switchboard
    errors: list[Error]


def analyse(
    unit: Unit, preludes: Preludes, buffers: Mapping[str, bytes]
) -> tuple[Analysis, dict[str, str | None]]:
    """The result, and the digest of each file that it depends on."""
    files = Files(buffers)
    unit, base = _with_back_end(unit, files, preludes)
    analysis = _open_switches(unit, base, files, preludes)
    return analysis, {
        path: data if data is None else digest(data) for path, data in files.seen.items()
    }


def _with_back_end(unit: Unit, files: Files, preludes: Preludes) -> tuple[Unit, _Outcome]:
    """Many projects parse only once a macro says which GPU they are built for."""
    best, tried = _configuration(unit, files, preludes), set[Switches]()
    while best.errors and best.analysis.gaps and len(tried) < _MOST_BACK_ENDS:
        names = dict.fromkeys(filter(None, (unknown_name(error.text) for error in best.errors)))
        offers = [*best.switchboard.back_ends(), *best.switchboard.declaring(names)]
        if not (switches := next((offer for offer in offers if offer not in tried), None)):
            break
        tried.add(switches)
        other = replace(unit, switches=(*unit.switches, *switches))
        if len((outcome := _configuration(other, files, preludes)).errors) < len(best.errors):
            unit, best = other, outcome
    return unit, best


def _open_switches(unit: Unit, base: _Outcome, files: Files, preludes: Preludes) -> Analysis:
    """Adds one configuration for each switch that hides kernels, never every combination."""
    result = base.analysis
    kernels = {kernel.key: kernel for kernel in result.kernels}
    pending = _wanted(base, unit.switches, kernels)
    done: set[Switches] = set()
    while pending and len(done) < _MOST_CONFIGURATIONS:
        switches = pending.pop(0)
        if switches in done:
            continue
        done.add(switches)
        more = _configuration(replace(unit, switches=switches), files, preludes)
        fresh = [
            k
            for k in more.analysis.kernels
            if k.key not in kernels or kernels[k.key].state == "hidden"
        ]
        kernels |= {kernel.key: kernel for kernel in fresh if kernel.state != "hidden"}
        pending += _wanted(more, switches, kernels, only={k.key for k in fresh})
        known = {(found.rule, found.location) for found in result.diagnostics}
        new = (
            found
            for found in more.analysis.diagnostics
            if (found.rule, found.location) not in known
        )
        result = Analysis(
            (*result.diagnostics, *new),
            (),
            {**{k.path: k.reason for k in fresh if k.reason}, **result.gaps},
            tuple(dict.fromkeys((*result.files, *more.analysis.files))),
            tuple(dict.fromkeys((*result.switches, *switches))),
        )
    return replace(result, kernels=tuple(kernels.values()))


def _wanted(
    outcome: _Outcome,
    current: Switches,
    kernels: dict[tuple[str, int, str], KernelStatus],
    only: set[tuple[str, int, str]] | None = None,
) -> list[Switches]:
    """The configurations that would open hidden code. Marks the kernels that none would."""
    board, found = outcome.switchboard, []
    for kernel in outcome.analysis.kernels:
        if kernel.state == "hidden" and (only is None or kernel.key in only):
            if switches := board.opening(kernel.path, kernel.line):
                found.append((*current, *switches))
                flags = " ".join(f"-D{name}" for name in found[-1])
                reason = f"the kernel at line {kernel.line} lies behind a switch; give {flags}"
                kernels[kernel.key] = replace(kernel, reason=reason)
            elif only is None or _was_meant(kernels.get(kernel.key), current):
                kernels[kernel.key] = replace(kernel, state="ruled-out")
    if only is None:
        others = (board.opening(path, line) for path, line in board.hidden_offloads())
        found += ((*current, *switches) for switches in others if switches)
    # A configuration that opens one kernel often opens more, so those come first.
    return sorted(dict.fromkeys(found), key=found.count, reverse=True)


def _was_meant(kernel: KernelStatus | None, current: Switches) -> bool:
    """These were the switches that should have opened it, so the target must rule it out."""
    flags = " ".join(f"-D{name}" for name in current)
    return kernel is None or (kernel.reason or "").endswith(flags)


def _configuration(unit: Unit, files: Files, preludes: Preludes) -> _Outcome:
    diagnostics: list[Diagnostic] = []
    kernels: list[KernelStatus] = []
    gaps: dict[str, str] = {}
    skipped: dict[str, list[range]] = {}
    errors: list[Error] = []
    with Parses(unit, files, preludes) as parses:
        for target in unit.targets:
            sides = parses.sides(target)
            program, coverage = resolve(sides)
            kernels += coverage.kernels
            gaps = coverage.gaps | gaps
            errors += sides.device.errors
            for path in sides.device.project_files:
                skipped.setdefault(path, sides.device.translation.skipped.get(path, []))
            diagnostics += _confirmed(_check(program), sides, parses)
    if unit.switches:
        note = Note(f"found with {' '.join(f'-D{name}' for name in unit.switches)}")
        diagnostics = [replace(found, notes=(*found.notes, note)) for found in diagnostics]
    analysis = Analysis(
        merge_diagnostics(diagnostics), worst(kernels), gaps, tuple(skipped), unit.switches
    )
    return _Outcome(analysis, Switchboard(unit, files, skipped), errors)


def _check(program: Program) -> list[Diagnostic]:
    checks = (rule.source for rule in all_rules().values() if rule.source)
    targets = (program.target.name,)
    return [replace(found, targets=targets) for check in checks for found in check(program)]


def _confirmed(found: list[Diagnostic], sides: Sides, parses: Parses) -> list[Diagnostic]:
    """Drops the differences that nvcc does not have.

    Its device code holds a `long double` in 8 bytes, as Clang's does, but its `sizeof` and
    `alignof` give the host's. A difference is real only if a parse with those shows it too.
    """
    target, rules = sides.target, all_rules()
    doubtful = [one for one in found if rules[one.rule].compares_sides]
    if not doubtful or not target.is_nvcc or target.host.long_double == DOUBLE:
        return found
    nominal, _ = resolve(parses.sides(target, "nominal"))
    real = {(one.rule, one.location) for one in _check(nominal)}
    return [one for one in found if one not in doubtful or (one.rule, one.location) in real]
