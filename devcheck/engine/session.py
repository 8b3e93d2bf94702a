"""Runs the checks. The command, the Python API and the language server all go through here."""

import os
from collections.abc import Callable, Iterable, Mapping, Sequence
from types import MappingProxyType
from typing import Self

from devcheck.engine import tasks
from devcheck.engine.builds import check_builds
from devcheck.engine.cache import Cache, fingerprint
from devcheck.engine.merging import FileResults, merge_diagnostics
from devcheck.engine.pool import Failure, Pool
from devcheck.model.findings import FileResult, Report, Table
from devcheck.model.units import Analysis, Unit
from devcheck.parse.invocation import Invocation, View
from devcheck.parse.precompiled import Preludes
from devcheck.project.config import Settings
from devcheck.project.plan import Plan
from devcheck.rules import all_rules
from devcheck.text.file_types import is_code

Buffers = Mapping[str, bytes]
Progress = Callable[[int, int], None]
_Results = list[tuple[Unit, Analysis | Failure]]
_NONE: Buffers = MappingProxyType({})
_VIEWS: tuple[View, ...] = ("device", "host")


class Session:
    """Keeps its workers between calls. Reports have absolute paths and all rules' findings."""

    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._pool = Pool(settings.jobs, settings.timeout)
        self._cache = Cache(settings.cache_dir)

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
        self._cache.begin(buffers)
        plan = self._plan(paths, buffers)
        results = self._run(plan.first_units(), buffers, progress)
        # An include may turn out to be inactive. A file that no unit reached is checked alone.
        while more := _unreached(plan, results):
            results += self._run(more, buffers, progress)
        analyses = [(unit, found) for unit, found in results if isinstance(found, Analysis)]
        builds = check_builds(plan.build_files, plan.named, plan.databases, self._pool, buffers)
        found = [one for _, analysis in analyses for one in analysis.diagnostics]
        diagnostics = sorted(
            (*merge_diagnostics(found), *builds.diagnostics), key=lambda d: d.location
        )
        files = {file.path: file for file in (*builds.files, *_files(plan, results, analyses))}
        return Report(diagnostics=tuple(diagnostics), files=tuple(files[p] for p in sorted(files)))

    def includes(self, path: str, buffers: Buffers = _NONE) -> frozenset[str]:
        """The project's files that a file may include."""
        return frozenset(self._plan([path], buffers).closure(path).depths) - {path}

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
        return tasks.Task(unit, Preludes(self._cache.headers_folder, fingerprint()), dict(buffers))

    def _run(self, units: list[Unit], buffers: Buffers, progress: Progress | None) -> _Results:
        done: dict[tuple[str, str], Analysis | Failure | None]
        done = {(unit.path, unit.language): self._cache.get(unit, Analysis) for unit in units}
        waiting = [self._task(u, buffers) for u in units if done[u.path, u.language] is None]
        if waiting:
            all_rules()  # Imported before the workers fork, so that none has to do it again.
        self._precompile(waiting)
        for count, (task, result) in enumerate(self._pool.map(tasks.check, waiting), 1):
            unit = task.unit
            if isinstance(result, Failure):
                done[unit.path, unit.language] = result
            else:
                done[unit.path, unit.language] = result[0]
                self._cache.put(unit, *result)
            if progress:
                progress(count, len(waiting))
        return [(unit, found) for unit in units if (found := done[unit.path, unit.language])]

    def _precompile(self, waiting: Iterable[tasks.Task]) -> None:
        """Makes each prelude once, before several workers would each make it for themselves."""
        needed: dict[str, tuple[Invocation, Preludes]] = {}
        for unit, preludes, _ in waiting if self._settings.jobs > 1 else ():
            for invocation in (Invocation(unit, t, view) for t in unit.targets for view in _VIEWS):
                needed.setdefault(preludes.key(invocation), (invocation, preludes))
        missing = [task for task in needed.values() if not task[1].find(task[0])]
        # Whatever fails here fails again in the unit's own task, which reports it.
        list(self._pool.map(tasks.precompile, missing))


def _unreached(plan: Plan, results: _Results) -> list[Unit]:
    reached = {unit.path for unit, _ in results}
    reached.update(p for _, found in results if isinstance(found, Analysis) for p in found.files)
    left = [path for path in plan.files if path not in reached and plan.scan(path).constructs]
    left = [path for path in left if plan.units_of(path)]
    return [unit for path in plan.outermost(left) for unit in plan.units_of(path)]


def _files(
    plan: Plan, results: _Results, analyses: list[tuple[Unit, Analysis]]
) -> Iterable[FileResult]:
    gathered = FileResults(analyses)
    for path in plan.files:
        yield gathered.of(path) or _unchecked(plan, path)
    for unit, found in results:
        if isinstance(found, Failure):
            yield FileResult(unit.path, unit.language, "failed", found.reason)
    for path, reason in (plan.failures | plan.databases.problems).items():
        yield FileResult(path, None, "failed", reason)


def _unchecked(plan: Plan, path: str) -> FileResult:
    if not is_code(path) and plan.scan(path).constructs:
        reason = "it shows GPU code but has no C or C++ suffix (give --language)"
        return FileResult(path, None, "partial", reason)
    return FileResult(path, None, "skipped", "no offload construct")
