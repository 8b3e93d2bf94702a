"""Turns one unit into a summary, on each of its targets. It runs in a worker."""

from collections.abc import Mapping

from msgspec.structs import replace

from devcheck.engine.configurations import Outcome, explore
from devcheck.engine.merging import worst
from devcheck.engine.verdicts import Judge
from devcheck.facts.compilation import CompilationReader
from devcheck.facts.one_parse import depends_on_side, needs_the_device
from devcheck.facts.parses import Parses
from devcheck.facts.sides import Sides
from devcheck.facts.signatures import read_signatures
from devcheck.model.links import Verdict
from devcheck.model.summary import Compilation, Summary
from devcheck.model.targets import Target
from devcheck.model.units import Coverage, KernelStatus, Unit
from devcheck.parse.inputs import Inputs
from devcheck.parse.parser import Error
from devcheck.parse.precompiled import Preludes
from devcheck.parse.standins import unknown_name
from devcheck.project.back_ends import BackEnds, Configuration
from devcheck.text.digests import digest


def summarise(
    unit: Unit, preludes: Preludes, buffers: Mapping[str, bytes]
) -> tuple[Summary, Verdict, dict[str, str | None]]:
    """The summary, what it gives with no other unit, and the digest of each file that it needs."""
    run = _Summariser(unit, buffers, preludes)
    summary = explore(run.configuration, unit.language)
    inputs = {
        path: data if data is None else digest(data)
        for files in run.inputs.values()
        for path, data in files.seen.items()
        if path not in unit.generated
    }
    return summary, run.judge.verdict(summary), inputs


def _host_for_both(parses: Parses, target: Target) -> tuple[Sides, CompilationReader] | None:
    """Null if the device side needs a parse of its own."""
    if not (sides := parses.host_for_both(target)):
        return None
    reader = CompilationReader(sides)
    if needs_the_device(reader.code):
        return None
    return None if any(map(depends_on_side, reader.read().types)) else (sides, reader)


class _Summariser:
    """The rules run while the parses are open, so that a detail they ask for costs no new one."""

    def __init__(self, unit: Unit, buffers: Mapping[str, bytes], preludes: Preludes) -> None:
        self._unit = unit
        self._preludes = preludes
        others = (unit.rebuilt or {}).items()
        self.inputs = {name: Inputs({**buffers, **one.generated}) for name, one in others}
        """By language, since each may have its own text of a generated header."""
        self.inputs[unit.language] = Inputs(buffers)
        self.judge = Judge()
        nothing = Coverage((), {}, (), ())
        self._heading = Summary(
            unit.path, nothing, (), unit.is_plain, unit.with_details, unit.unified_memory
        )

    def configuration(self, configuration: Configuration) -> Outcome:
        unit, switches = configuration.applied_to(self._unit), configuration.switches
        heading = self._heading
        files = self.inputs.get(unit.language, self.inputs[self._unit.language])
        found: list[Compilation] = []
        kernels: list[KernelStatus] = []
        gaps: dict[str, str] = {}
        skipped: dict[str, list[range]] = {}
        errors: list[Error] = []
        with Parses(unit, files, self._preludes) as parses:
            last = None
            for target in unit.targets:
                both = _host_for_both(parses, target)
                sides, reader = both or (parses.sides(target, whole=False), None)
                errors += sides.device.errors
                if sides.device is last:
                    found[-1] = replace(found[-1], targets=(*found[-1].targets, target))
                    continue
                reader = reader or CompilationReader(sides)
                facts = reader.read(with_details=unit.with_details)
                if self._lacks_details(facts):
                    if not sides.device.is_whole:
                        reader = CompilationReader(sides := parses.sides(target))
                        errors += sides.device.errors
                    facts = reader.read(with_details=True)
                found.append(facts)
                last = sides.device
                if not switches and len(found) == 1:
                    interface, needs = reader.interface(facts)
                    heading = replace(heading, interface=interface, needs=needs)
                    if unit.with_signatures:
                        heading = replace(heading, signatures=read_signatures(sides))
                coverage = reader.coverage(facts)
                kernels += coverage.kernels
                gaps = coverage.gaps | gaps
                for path in sides.device.project_files:
                    skipped.setdefault(path, sides.device.translation.skipped.get(path, []))
                if target.is_nvcc and (
                    unit.with_details or self.judge.wants_nominal(self._heading, facts)
                ):
                    found.append(self._read(CompilationReader(parses.sides(target, "nominal"))))
        names = () if sides.device.missing else (unknown_name(error.text) for error in errors)
        undeclared = tuple(dict.fromkeys(filter(None, names))) if gaps else ()
        whole = Coverage(worst(kernels), gaps, tuple(skipped), switches, undeclared=undeclared)
        finder = BackEnds(self._unit, configuration, files, skipped)
        return Outcome(replace(heading, coverage=whole, compilations=tuple(found)), finder, errors)

    def _read(self, reader: CompilationReader) -> Compilation:
        facts = reader.read(with_details=self._unit.with_details)
        return reader.read(with_details=True) if self._lacks_details(facts) else facts

    def _lacks_details(self, facts: Compilation) -> bool:
        return not facts.details and self.judge.wants_details(self._heading, facts)
