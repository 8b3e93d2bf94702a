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
from devcheck.parse.installed import environment
from devcheck.project.config import Settings
from devcheck.project.origins import flag_origins
from devcheck.project.plan import Plan
from devcheck.project.programs import Programs
from devcheck.text import disk

Buffers = Mapping[str, bytes]
_NONE: Buffers = MappingProxyType({})


class _Run(NamedTuple):
    """A whole run in the cache. Its paths are bytes, since they need not be UTF-8."""

    asked: list[tuple[str, bytes, bytes | bool | None]]
    report: Report


class Session:
    """Keeps its workers between calls. Reports have absolute paths and all rules' findings."""

    is_lasting = False

    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._pool = Pool(settings.jobs, settings.timeout)
        self._cache = Cache(settings.cache_dir, is_lasting=self.is_lasting)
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
        settings = self._settings
        if buffers or settings.verbose or settings.cache_dir is None:
            return self._check(paths, settings, buffers, progress)
        key = ("run", ascii((paths, settings.identity, environment())))
        self._cache.begin(buffers)
        if known := self._cache.get(key, _Run):
            journal = disk.Journal({(k, os.fsdecode(p)): _text(a) for k, p, a in known.asked})
            if journal.holds():
                journal.hand_on()
                return known.report
        failures = self._pool.failures
        with disk.Journal() as journal:
            # New settings read their configuration files under the journal.
            report = self._check(paths, settings.changed(), buffers, progress)
        if not journal.is_torn and self._pool.failures == failures:
            asked = [(k, os.fsencode(p), _bytes(a)) for (k, p), a in journal.answers.items()]
            self._cache.put(key, _Run(asked, report), {})
        return report

    def _check(
        self, paths: Sequence[str], settings: Settings, buffers: Buffers, progress: Progress | None
    ) -> Report:
        plan = Plan(list(map(os.path.abspath, paths)), settings, buffers)
        summaries = self._summaries(buffers)
        run = Checking(plan, Programs(plan), summaries, self._pool, self._cache, buffers)
        report = run.report(progress)
        self.origins = list(flag_origins(plan, run.units)) if settings.verbose else []
        return report

    def summaries(
        self, paths: Sequence[str], buffers: Buffers = _NONE
    ) -> list[tuple[str, bytes | Failure]]:
        """The summary of each unit of some paths, with all its details, as `restore` takes it."""
        plan, summaries = self._plan(paths, buffers), self._summaries(buffers)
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

    def _plan(self, paths: Sequence[str], buffers: Buffers) -> Plan:
        return Plan([os.path.abspath(p) for p in paths], self._settings, buffers)

    def _task(self, unit: Unit, buffers: Buffers) -> tasks.Task:
        return Summaries(self._pool, self._cache, buffers, self._settings.jobs).task(unit)

    def _summaries(self, buffers: Buffers, epoch: int | None = None) -> Summaries:
        self._cache.begin(buffers)
        return Summaries(self._pool, self._cache, buffers, self._settings.jobs, epoch)


def _bytes(answer: str | bool | None) -> bytes | bool | None:
    return os.fsencode(answer) if isinstance(answer, str) else answer


def _text(answer: bytes | bool | None) -> str | bool | None:
    return os.fsdecode(answer) if isinstance(answer, bytes) else answer
