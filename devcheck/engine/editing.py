"""A session for an editor. The plan and the summaries stay in memory, and a check can be ended."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import NamedTuple

from devcheck.engine import tasks
from devcheck.engine.checking import Checking
from devcheck.engine.planning import Planning
from devcheck.engine.session import Buffers, Session
from devcheck.engine.shared_headers import with_safe_fixes
from devcheck.engine.stored import Stored
from devcheck.model.findings import Diagnostic, Report, Table
from devcheck.model.units import Unit
from devcheck.project.config import Settings
from devcheck.project.plan import Plan
from devcheck.project.programs import Programs

IsCancelled = Callable[[], bool]
_MOST_HOVERED_UNITS = 4


class Dependencies(NamedTuple):
    """What a report rests on, for a caller that must know when it is out of date."""

    files: frozenset[str]
    """The files that were checked, included or linked."""
    names: frozenset[str]
    """Any other file may join them once it has one of these names."""


class Hover(NamedTuple):
    memory: str | None
    """What a pointer points into."""
    layout: Table | None


class EditorSession(Session):
    """Its checks raise `CancelledError` once `is_cancelled` holds."""

    is_lasting = True

    def __init__(self, settings: Settings) -> None:
        super().__init__(settings)
        self._planning = Planning(settings)

    def abandon(self) -> None:
        """Removes the temporary files, while another thread may still be checking."""
        self._cache.close()

    def check_file(
        self, path: str, buffers: Buffers, is_cancelled: IsCancelled
    ) -> tuple[Report, Dependencies]:
        with self._planned(path, buffers, is_cancelled) as (plan, programs):
            summaries = self._summaries(buffers, self._planning.epoch)
            run = Checking(plan, programs, summaries, self._pool, self._cache, buffers)
            report = run.report(None)
            included = plan.closure(path).depths if path in plan.listed else ()
        read = (*included, *summaries.files(), *plan.flags.build_files.inputs, *run.scripts)
        return report, Dependencies(frozenset(read), frozenset(run.sought))

    def glance(
        self, path: str, buffers: Buffers, is_cancelled: IsCancelled
    ) -> list[Diagnostic] | None:
        """What one unit finds in a header, unlinked. Null unless several units include it."""
        with self._planned(path, buffers, is_cancelled) as (plan, _):
            units = _lightest_first(plan, buffers)
            if len({unit.path for unit in units}) < 2:
                return None
            summaries = self._summaries(buffers)
            summaries.load(units[:1])
            found = one.alone.diagnostics if isinstance(one := summaries[units[0]], Stored) else ()
            return list(with_safe_fixes(found, plan))

    def hover(self, path: str, line: int, column: int, buffers: Buffers) -> Hover:
        with self._planned(path, buffers, lambda: False) as (plan, _):
            units = _lightest_first(plan, buffers)[:_MOST_HOVERED_UNITS]
        for unit in units:
            question = (self._task(unit, buffers), (path, line, column))
            for _, answer in self._pool.map(tasks.hover, [question]):
                if isinstance(answer, tuple) and any(answer):
                    return Hover(*answer)
        return Hover(None, None)

    @contextmanager
    def _planned(
        self, path: str, buffers: Buffers, is_cancelled: IsCancelled
    ) -> Iterator[tuple[Plan, Programs]]:
        self._pool.is_cancelled = is_cancelled
        planned = self._planning.plan([path], buffers)
        with self._planning.journal:
            yield planned


def _lightest_first(plan: Plan, buffers: Buffers) -> list[Unit]:
    """An open file goes before any other, since its user is likely to be working on both."""

    def weight(unit: Unit) -> tuple[bool, int]:
        size = sum(len(plan.scan(path).data) for path in (unit.path, *unit.files))
        return unit.path not in buffers, size

    return sorted(plan.first_units(), key=weight)
