"""Runs the checks. The command, the Python API and the language server all go through here."""

import os
from collections.abc import Mapping, Sequence
from types import MappingProxyType
from typing import NamedTuple, Self

from msgspec.structs import replace

from devcheck.engine import tasks
from devcheck.engine.cache import Cache
from devcheck.engine.checking import Checking, load_units
from devcheck.engine.pool import Failure, Pool
from devcheck.engine.summaries import Progress, Summaries
from devcheck.model.findings import Report, Table
from devcheck.model.units import Unit
from devcheck.project.config import Settings
from devcheck.project.origins import flag_origins
from devcheck.project.plan import Plan
from devcheck.project.programs import Programs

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
        run = Checking(plan, summaries, self._pool, self._cache, buffers)
        report = run.report(progress)
        named = plan.named & plan.listed
        included = (name for path in named for name in plan.closure(path).depths)
        read = frozenset(
            (*included, *summaries.files(), *plan.flags.build_files.inputs, *run.scripts)
        )
        self.origins = list(flag_origins(plan, run.units)) if self._settings.verbose else []
        return report, Dependencies(read, frozenset(run.sought))

    def summaries(
        self, paths: Sequence[str], buffers: Buffers = _NONE
    ) -> list[tuple[str, bytes | Failure]]:
        """The summary of each unit of some paths, with all its details, as `restore` takes it."""
        plan, summaries = self._begin(paths, buffers)
        units = [
            replace(unit, with_details=True)
            for unit in load_units(plan, Programs(plan), summaries, None)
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
