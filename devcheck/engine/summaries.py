"""The summaries of a run: from the cache where it has them, and else from the workers."""

import os
from collections.abc import Callable, Iterable, Iterator, Mapping

from devcheck.engine import tasks
from devcheck.engine.cache import Cache, header_fingerprint
from devcheck.engine.pool import Failure, Pool
from devcheck.engine.stored import Stored
from devcheck.model.units import Unit
from devcheck.parse.installed import environment
from devcheck.parse.invocation import Invocation, View
from devcheck.parse.precompiled import Preludes
from devcheck.parse.shared_includes import SharedIncludes, group_units, lasting_includes

Progress = Callable[[int, int], None]
Key = tuple[str, str, str, tuple[str, ...], bool, bool]
_VIEWS: tuple[View, ...] = ("device", "host")


def key_of(unit: Unit) -> Key:
    details = unit.with_details, unit.with_signatures
    return unit.path, unit.language, unit.variant, unit.context, *details


def _cache_key(unit: Unit) -> object:
    return (unit, environment()) if unit.system_headers else unit


def _identity(path: str) -> object:
    try:
        status = os.stat(path)
    except OSError:
        return path
    return status.st_dev, status.st_ino or path


class Summaries:
    def __init__(
        self,
        pool: Pool,
        cache: Cache,
        buffers: Mapping[str, bytes],
        jobs: int,
        epoch: int | None = None,
    ) -> None:
        """With an `epoch`, an edited unit's includes stay parsed until that changes."""
        self._epoch = epoch
        self._pool = pool
        self._cache = cache
        self._buffers = buffers
        self._jobs = jobs
        self._loaded: dict[Key, Stored | Failure] = {}
        self._units: list[Unit] = []

    def __getitem__(self, unit: Unit) -> Stored | Failure:
        return self._loaded[key_of(unit)]

    def files(self) -> Iterator[str]:
        """The project's files that the summaries loaded so far were made from."""
        for unit in self._units:
            yield from (unit.path, *unit.files)
            if isinstance(stored := self[unit], Stored):
                yield from stored.coverage.files

    def task(self, unit: Unit, shared: SharedIncludes | None = None) -> tasks.Task:
        preludes = Preludes(self._cache.headers_folder, header_fingerprint(), shared)
        return tasks.Task(unit, preludes, {**self._buffers_for(unit), **unit.generated})

    def _buffers_for(self, unit: Unit) -> Mapping[str, bytes]:
        """Clang would take two linked names for one file, and call it by either."""
        if len(self._buffers) < 2:
            return self._buffers
        own = {unit.path, *unit.files}
        taken = {_identity(path) for path in own.intersection(self._buffers)}
        return {
            p: data for p, data in self._buffers.items() if p in own or _identity(p) not in taken
        }

    def load(self, units: Iterable[Unit], progress: Progress | None = None) -> None:
        missing = []
        for key, unit in {key_of(unit): unit for unit in units}.items():
            if key in self._loaded:
                continue
            self._units.append(unit)
            if stored := self._cache.get(_cache_key(unit), Stored):
                self._loaded[key] = stored
            else:
                missing.append(unit)
        waiting = [self.task(*pair) for pair in group_units(missing, self._buffers, self._jobs)]
        if self._epoch is not None and len(missing) == 1 and missing[0].path in self._buffers:
            waiting = [
                self.task(missing[0], lasting_includes(missing[0], self._buffers, self._epoch))
            ]
        if waiting:
            tasks.import_analysis()  # Before the workers fork, so that none has to do it again.
        self._precompile(waiting)
        for count, (task, result) in enumerate(self._pool.map(tasks.summarise, waiting), 1):
            if isinstance(result, Failure):
                self._loaded[key_of(task.unit)] = result
            else:
                self._loaded[key_of(task.unit)] = result[0]
                self._cache.put(_cache_key(task.unit), *result)
            if progress:
                progress(count, len(waiting))

    def _precompile(self, waiting: Iterable[tasks.Task]) -> None:
        """Makes each prelude once, before several workers would each make it for themselves."""
        needed: dict[str, list[tuple[Invocation, tasks.Task]]] = {}
        for task in waiting if self._jobs > 1 else ():
            unit = task.unit
            for invocation in (Invocation(unit, t, view) for view in _VIEWS for t in unit.targets):
                needed.setdefault(task.preludes.key(invocation), []).append((invocation, task))
        missing = []
        for users in needed.values():
            invocation, task = users[0]
            if not task.preludes.find(invocation):
                missing.append(users)
        # Whatever fails here fails again in the unit's own task, which reports it.
        list(self._pool.map(tasks.precompile, missing))
