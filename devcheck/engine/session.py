"""Runs the checks. The command, the Python API and the language server all go through here."""

import os
from collections.abc import Iterable, Mapping, Sequence
from types import MappingProxyType
from typing import NamedTuple, Self

from msgspec.structs import replace

from devcheck.engine import tasks
from devcheck.engine.builds import check_builds
from devcheck.engine.cache import Cache
from devcheck.engine.linking import Linking
from devcheck.engine.merging import FileResults, merge_diagnostics
from devcheck.engine.pairing import Pairing
from devcheck.engine.pool import Failure, Pool
from devcheck.engine.stored import Stored
from devcheck.engine.summaries import Progress, Summaries
from devcheck.model.findings import Diagnostic, FileResult, Report, Table
from devcheck.model.links import Verdict
from devcheck.model.units import Unit
from devcheck.project.config import Settings
from devcheck.project.origins import flag_origins
from devcheck.project.plan import Plan
from devcheck.project.programs import Programs
from devcheck.rules import rule_named
from devcheck.text.file_types import is_code, is_source

Buffers = Mapping[str, bytes]
_NONE: Buffers = MappingProxyType({})


class Dependencies(NamedTuple):
    """What a report rests on, for a caller that must know when it is out of date."""

    files: frozenset[str]
    """The files that were checked, included or linked."""
    names: frozenset[str]
    """Any other file may join them once it has one of these names."""


class Session:
    """Keeps its workers between calls. Reports have absolute paths and all rules' findings."""

    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._pool = Pool(settings.jobs, settings.timeout)
        self._cache = Cache(settings.cache_dir)
        self.origins: list[str] = []
        """With `verbose`, where the flags of the last check came from."""

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self._pool.close()
        self._cache.close()

    def check(
        self, paths: Sequence[str], buffers: Buffers = _NONE, progress: Progress | None = None
    ) -> Report:
        """`buffers` stand in for files on disk."""
        return self.check_with_dependencies(paths, buffers, progress)[0]

    def check_with_dependencies(
        self, paths: Sequence[str], buffers: Buffers = _NONE, progress: Progress | None = None
    ) -> tuple[Report, Dependencies]:
        plan, summaries = self._begin(paths, buffers)
        programs = Programs(plan)
        linking = Linking(programs, summaries, self._pool, self._cache)
        units = _load_units(plan, programs, summaries, progress)
        verdicts = linking.verdicts(units)
        found = [
            one
            for verdict in verdicts
            if isinstance(verdict, Verdict)
            for one in verdict.diagnostics
        ]
        found += _from_device_callers(plan, programs, summaries, linking, units, found)
        pairing = Pairing(plan, programs, summaries, linking.offloading)
        found += pairing.findings(units)
        builds = check_builds(plan.build_files, plan.named, plan.databases, self._pool, buffers)
        diagnostics = sorted(
            (*merge_diagnostics(found), *builds.diagnostics), key=lambda d: d.location
        )
        results = _files(plan, summaries, units, verdicts, {one.location.path for one in found})
        files = {file.path: file for file in (*builds.files, *results)}
        report = Report(
            diagnostics=tuple(diagnostics), files=tuple(files[p] for p in sorted(files))
        )
        named = plan.named & plan.listed
        included = (name for path in named for name in plan.closure(path).depths)
        read = frozenset((*included, *summaries.files(), *plan.flags.build_files.inputs))
        self.origins = list(flag_origins(plan, units)) if self._settings.verbose else []
        return report, Dependencies(read, frozenset(linking.sought | pairing.sought))

    def summaries(
        self, paths: Sequence[str], buffers: Buffers = _NONE
    ) -> list[tuple[str, bytes | Failure]]:
        """The summary of each unit of some paths, with all its details, as `restore` takes it."""
        plan, summaries = self._begin(paths, buffers)
        units = [
            replace(unit, with_details=True)
            for unit in _load_units(plan, Programs(plan), summaries, None)
        ]
        summaries.load(units)
        found = ((unit.path, summaries[unit]) for unit in units)
        return [
            *((path, one if isinstance(one, Failure) else one.data) for path, one in found),
            *((path, Failure(reason)) for path, reason in plan.failures.items()),
        ]

    def layouts(
        self, paths: Sequence[str], type_name: str, buffers: Buffers = _NONE
    ) -> list[Table]:
        """Each distinct layout that a type has in the units of some paths."""
        plan = self._plan(paths, buffers)
        word = type_name.partition("<")[0].rpartition("::")[2].split()[-1:] or [""]
        units = plan.first_units() or [
            u for path in plan.files for u in plan.units_of(path, "cuda")
        ]
        near = [
            unit
            for unit in units
            if any(word[0] in plan.scan(p).identifiers for p in (unit.path, *unit.files))
        ]
        # One unit stands for all that get the type from the same header.
        definer: dict[object, Unit] = {}
        for unit in near or units[:1]:
            files = (p for p in (unit.path, *unit.files) if plan.scan(p).defines(word[0]))
            definer.setdefault((unit.targets, *files), unit)
        questions = [(self._task(unit, buffers), type_name) for unit in definer.values()]
        answers = {q[0].unit.path: a for q, a in self._pool.map(tasks.layout_named, questions)}
        return list(dict.fromkeys(a for _, a in sorted(answers.items()) if isinstance(a, Table)))

    def layout_at(
        self, path: str, line: int, column: int, buffers: Buffers = _NONE
    ) -> Table | None:
        """The layouts of the type at a place, if it crosses."""
        for unit in self._plan([path], buffers).first_units()[:4]:
            question = (self._task(unit, buffers), (path, line, column))
            for _, answer in self._pool.map(tasks.layout_at, [question]):
                if isinstance(answer, Table):
                    return answer
        return None

    def _plan(self, paths: Sequence[str], buffers: Buffers) -> Plan:
        return Plan([os.path.abspath(p) for p in paths], self._settings, buffers)

    def _task(self, unit: Unit, buffers: Buffers) -> tasks.Task:
        return Summaries(self._pool, self._cache, buffers, self._settings.jobs).task(unit)

    def _begin(self, paths: Sequence[str], buffers: Buffers) -> tuple[Plan, Summaries]:
        self._cache.begin(buffers)
        return self._plan(paths, buffers), Summaries(
            self._pool, self._cache, buffers, self._settings.jobs
        )


def _load_units(
    plan: Plan, programs: Programs, summaries: Summaries, progress: Progress | None
) -> list[Unit]:
    units = plan.first_units()
    included = {path for unit in units for path in (unit.path, *unit.files)}
    plain = (path for path in plan.files if is_source(path) and path not in included)
    units += (
        unit
        for path in plain
        if not plan.units_of(path) and programs.takes_part(path)
        for unit in plan.linked_units(path)
    )
    summaries.load(units, progress)
    # An include may turn out to be inactive. A file that no unit reached is checked alone.
    while more := _unreached(plan, summaries, units):
        summaries.load(more, progress)
        units += more
    return units


def _unreached(plan: Plan, summaries: Summaries, units: list[Unit]) -> list[Unit]:
    reached = {unit.path for unit in units}
    stored = (summaries[unit] for unit in units)
    reached.update(path for one in stored if isinstance(one, Stored) for path in one.coverage.files)
    left = [path for path in plan.files if path not in reached and plan.scan(path).constructs]
    left = [path for path in left if plan.units_of(path)]
    return [unit for path in plan.outermost(left) for unit in plan.units_of(path)]


def _from_device_callers(
    plan: Plan,
    programs: Programs,
    summaries: Summaries,
    linking: Linking,
    units: list[Unit],
    found: list[Diagnostic],
) -> list[Diagnostic]:
    """What the kernels of files outside the run find in the files inside it.

    CUDA and HIP mark their device functions, so there a caller can only add to a finding's chain.
    """
    own = {*plan.files, *(unit.path for unit in units)}
    chained = {one.location.path for one in found if rule_named(one.rule).follows_calls}
    callers: dict[tuple[str, str, str], Unit] = {}
    for path in sorted(path for path in own if not plan.has_whole_project(path)):
        is_marked = any(unit.language in ("cuda", "hip") for unit in plan.units_of(path))
        if path in chained or (is_source(path) and not is_marked):
            constructs = () if path in chained else ("openmp", "sycl")
            for unit in programs.device_callers(
                path, programs.offloading_neighbours(path, *constructs)
            ):
                callers[unit.path, unit.language, unit.variant] = unit
    outside = [unit for unit in callers.values() if unit.path not in own]
    summaries.load(outside)
    verdicts = (
        one for one in linking.verdicts(outside, device_only=True) if isinstance(one, Verdict)
    )
    return [
        d
        for one in verdicts
        for d in one.diagnostics
        if d.location.path in own and rule_named(d.rule).follows_calls
    ]


def _files(
    plan: Plan,
    summaries: Summaries,
    units: list[Unit],
    verdicts: list[Verdict | Failure],
    reported: set[str],
) -> Iterable[FileResult]:
    read = [(unit, one.coverage) for unit in units if isinstance(one := summaries[unit], Stored)]
    # A plain file's headers are not checked for a device, so only those with findings count.
    read = [
        (unit, replace(one, files=(unit.path,)) if unit.is_plain else one) for unit, one in read
    ]
    pointers = (pointer for one in verdicts if isinstance(one, Verdict) for pointer in one.pointers)
    gathered = FileResults(read, pointers)
    for path in plan.files:
        yield gathered.of(path) or (
            FileResult(path, None, "checked") if path in reported else _unchecked(plan, path)
        )
    for unit, verdict in zip(units, verdicts, strict=True):
        if isinstance(verdict, Failure) and unit.is_plain:
            yield FileResult(
                unit.path,
                None,
                "partial",
                f"its calls of GPU code were not followed: {verdict.reason}",
            )
        elif isinstance(verdict, Failure):
            yield FileResult(unit.path, unit.language, "failed", verdict.reason)
    for path, reason in (plan.failures | plan.databases.problems).items():
        yield FileResult(path, None, "failed", reason)


def _unchecked(plan: Plan, path: str) -> FileResult:
    if not is_code(path) and plan.scan(path).constructs:
        reason = "it shows GPU code but has no C or C++ suffix (give --language)"
        return FileResult(path, None, "partial", reason)
    return FileResult(path, None, "skipped", "no offload construct")
