"""Runs tasks in worker processes, so that a crash, a hang or a memory blow-up fails one task alone.

The pools of multiprocessing, concurrent.futures and pebble do not fit. Where they cannot fork, they
run the caller's main script again in each worker; the first two cannot end one task; and pebble
takes 0.17 s to import, start and stop, against 0.03 s here.
"""

from __future__ import annotations

import sys
import time
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from typing import TYPE_CHECKING, Self, TypeVar

from msgspec import Struct

if TYPE_CHECKING:
    from devcheck.engine.worker import Worker

T = TypeVar("T")
R = TypeVar("R")

MEMORY_LIMIT = 4 << 30
_GRACE = 1.5
_MOST_WINDOWS_JOBS = 60  # Windows waits on at most 63 handles at once.


class Failure(Struct, frozen=True):
    """Why a task gave no result, in one line."""

    reason: str


class CancelledError(Exception):
    """The caller no longer wants the results."""


class Pool:
    """Workers start when first needed and live until `close`, so what they load is loaded once."""

    def __init__(self, jobs: int, timeout: float, memory: int = MEMORY_LIMIT) -> None:
        self._jobs = min(jobs, _MOST_WINDOWS_JOBS) if sys.platform == "win32" else jobs
        self._timeout = timeout
        self._memory = memory
        self._workers: list[Worker] = []
        self.failures = 0
        self.is_cancelled: Callable[[], bool] | None = None
        """Asked between tasks, and during long ones."""

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def map(
        self, function: Callable[[T], R], tasks: Sequence[T]
    ) -> Iterator[tuple[T, R | Failure]]:
        """Each task with its result, in the order they finish. A task's `UsageError` is raised.

        Tasks start in the order given. They, their results and `function` must be picklable.
        """
        waiting = deque(tasks)
        running: dict[Worker, T] = {}
        done: list[tuple[T, R | Failure]] = []
        try:
            while waiting or running or done:
                if not done and self._gives_up(running):
                    raise CancelledError
                # Refill first, so that no worker idles while the caller handles a result.
                while waiting and len(running) < self._jobs and not self._gives_up({}):
                    try:
                        worker = self._idle_worker()
                    except OSError as error:
                        if running:  # The system allows no more processes: make do with these.
                            break
                        done.append((waiting.popleft(), Failure(f"no worker can start: {error}")))
                    else:
                        running[worker] = waiting.popleft()
                        worker.submit(function, running[worker], self._timeout)
                self.failures += sum(isinstance(result, Failure) for _, result in done)
                yield from done
                done = self._collect(running) if running else []
        finally:
            self._end(list(running))

    def close(self) -> None:
        self._end(list(self._workers))

    def _gives_up(self, running: dict[Worker, T]) -> bool:
        """A short task may finish, since a new worker would take longer to warm up."""
        if not (self.is_cancelled and self.is_cancelled()):
            return False
        latest = time.monotonic() + self._timeout - _GRACE
        return all((worker.deadline or 0) < latest for worker in running)

    def _idle_worker(self) -> Worker:
        # Imported late: a run that the cache answers needs none of it.
        from devcheck.engine.worker import Worker

        self._end([worker for worker in self._workers if worker.is_spent])
        for worker in self._workers:
            if worker.deadline is None:
                return worker
        self._workers.append(Worker(self._memory))
        return self._workers[-1]

    def _collect(self, running: dict[Worker, T]) -> list[tuple[T, R | Failure]]:
        """Waits for an answer or a deadline, and takes the finished tasks out of `running`."""
        from multiprocessing.connection import wait

        seconds = min(worker.deadline or 0 for worker in running) - time.monotonic()
        # The system call overflows on a long wait; the caller comes back.
        longest = 0.1 if self.is_cancelled else 3600
        ready = wait([worker.connection for worker in running], min(max(seconds, 0), longest))
        done: list[tuple[T, R | Failure]] = []
        for worker in list(running):
            if worker.connection in ready:
                succeeded, value = worker.receive()
                done.append((running.pop(worker), value if succeeded else Failure(value)))
            elif time.monotonic() >= (worker.deadline or 0):
                self._end([worker])
                reason = f"timed out after {self._timeout:g} s (--timeout raises the limit)"
                done.append((running.pop(worker), Failure(reason)))
        return done

    def _end(self, workers: list[Worker]) -> None:
        workers = [worker for worker in workers if worker in self._workers]
        for worker in workers:
            worker.kill()
        for worker in workers:
            self._workers.remove(worker)
            worker.close()
