"""Checks one unit, on each of its targets."""

from collections.abc import Mapping

from msgspec.structs import replace

from devcheck.analysis.resolver import resolve
from devcheck.engine.cache import digest
from devcheck.engine.configurations import Outcome, explore
from devcheck.engine.merging import merge_diagnostics, worst
from devcheck.facts.parses import Parses
from devcheck.model.findings import Diagnostic, Note
from devcheck.model.program import Program
from devcheck.model.units import Analysis, KernelStatus, Unit
from devcheck.parse.inputs import Inputs
from devcheck.parse.parser import Error
from devcheck.parse.precompiled import Preludes
from devcheck.project.switches import SwitchFinder
from devcheck.rules import all_rules


def analyse(
    unit: Unit, preludes: Preludes, buffers: Mapping[str, bytes]
) -> tuple[Analysis, dict[str, str | None]]:
    """The result, and the digest of each file that it depends on."""
    files = Inputs(buffers)
    analysis = explore(
        lambda chosen: _configuration(replace(unit, switches=chosen), files, preludes)
    )
    inputs = {path: data if data is None else digest(data) for path, data in files.seen.items()}
    return analysis, inputs


def _configuration(unit: Unit, files: Inputs, preludes: Preludes) -> Outcome:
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
            diagnostics += _check_as_nvcc(program, parses) if target.is_nvcc else _check(program)
    if unit.switches:
        note = Note(f"found with {' '.join(f'-D{name}' for name in unit.switches)}")
        diagnostics = [replace(found, notes=(*found.notes, note)) for found in diagnostics]
    analysis = Analysis(
        merge_diagnostics(diagnostics), worst(kernels), gaps, tuple(skipped), unit.switches
    )
    return Outcome(analysis, SwitchFinder(unit, files, skipped), errors)


def _check(program: Program) -> list[Diagnostic]:
    checks = (rule.source for rule in all_rules().values() if rule.source)
    targets = (program.target.name,)
    return [replace(found, targets=targets) for check in checks for found in check(program)]


def _check_as_nvcc(program: Program, parses: Parses) -> list[Diagnostic]:
    """Drops the differences that nvcc does not have, and gives the rest its figures.

    Its device code holds a `long double` in 8 bytes, as Clang's does, but its `sizeof`, `alignof`
    and padding are the host's. On Windows it departs from the host's ABI for a few features only.
    A parse with the host's rules is made only once the plain one shows some difference.
    """
    target, rules, found = program.target, all_rules(), _check(program)
    departing = {
        crossing.location
        for crossing in program.crossings
        if target.host.nvcc_triple
        and any(part.shape.differs_under_nvcc_on_windows for part in crossing.host.parts())
    }
    sure = [one for one in found if not rules[one.rule].compares_sides or one.location in departing]
    if len(sure) == len(found):
        return found
    nominal, _ = resolve(parses.sides(target, "nominal"))
    return sure + [one for one in _check(nominal) if rules[one.rule].compares_sides]
