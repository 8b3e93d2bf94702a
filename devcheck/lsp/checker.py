"""The engine on a thread of its own, so that the server always answers."""

import asyncio
import os
import threading
from collections.abc import Callable, Iterable, Iterator, Mapping
from concurrent.futures import Future
from dataclasses import dataclass
from functools import partial
from pathlib import PurePath
from queue import SimpleQueue
from typing import Any, TypeVar

from devcheck.engine.causes import cause_line
from devcheck.engine.editing import EditorSession, Hover, IsCancelled
from devcheck.engine.filtering import filtered, grouped, relative
from devcheck.engine.pool import CancelledError
from devcheck.engine.strictness import failing_paths, is_incomplete
from devcheck.model.errors import UsageError
from devcheck.model.findings import Diagnostic, Location, Report, Severity
from devcheck.project.config import CONFIGURATION_FILES, Settings
from devcheck.text.encoding import encode

Buffers = Mapping[str, bytes]
R = TypeVar("R")


@dataclass(frozen=True)
class Checked:
    """What checking one open file found, in it and in other files."""

    buffers: Buffers
    diagnostics: tuple[Diagnostic, ...]
    """One with no rule says that the file was not fully checked."""
    inputs: frozenset[str]
    """The files whose edits can change the result."""
    sought: frozenset[str] = frozenset()
    """The names that it looked for in other files."""

    def depends_on(self, path: str, data: bytes | None) -> bool:
        """An edit can also link a file that was not, as when a definition is typed into it."""
        return path in self.inputs or any(encode(name) in (data or b"") for name in self.sought)


class Checker:
    def __init__(self, configured: Callable[[], Settings]) -> None:
        """`configured` reads the settings as the configuration files have them now."""
        self._configured = configured
        self._current: tuple[Settings, EditorSession] | None = None
        self._stamps = dict(_stamps([os.getcwd()]))
        self._busy = threading.Lock()
        self._jobs: SimpleQueue[tuple[Callable[[], Any], Future[Any]]] = SimpleQueue()
        # Not an executor: Python waits for those at exit, and a check may take minutes.
        threading.Thread(target=self._work, daemon=True).start()

    async def check(
        self, path: str, buffers: Buffers, is_cancelled: IsCancelled, *, is_quick: bool = False
    ) -> Checked | None:
        """Null if it was cancelled, or if a quick check would save nothing."""
        work = self._glance if is_quick else self._check
        try:
            return await self._run(partial(work, path, buffers, is_cancelled))
        except CancelledError:
            return None
        except UsageError as error:
            reason = str(error)
        except Exception as error:  # One file's fault must not end the checks of the others.
            reason = f"internal error: {error!r}"
        return Checked(buffers, (_notice(path, f"not checked: {reason}", True),), frozenset([path]))

    async def hover(self, path: str, line: int, column: int, buffers: Buffers) -> Hover:
        try:
            return await self._run(
                lambda: self._session(path)[1].hover(path, line, column, buffers)
            )
        except UsageError:
            return Hover(None, None)  # The file's diagnostic says what is wrong.

    def close(self) -> None:
        """A check in progress is abandoned: its workers end with this process."""
        if self._current and self._busy.acquire(blocking=False):
            self._current[1].close()
        elif self._current:
            self._current[1].abandon()

    async def _run(self, job: Callable[[], R]) -> R:
        future: Future[R] = Future()
        self._jobs.put((job, future))
        return await asyncio.wrap_future(future)

    def _work(self) -> None:
        while True:
            job, future = self._jobs.get()
            if future.set_running_or_notify_cancel():
                try:
                    with self._busy:
                        result = job()
                except Exception as error:
                    future.set_exception(error)
                else:
                    future.set_result(result)

    def _check(self, path: str, buffers: Buffers, is_cancelled: IsCancelled) -> Checked:
        settings, session = self._session(path)
        if settings.excludes(path):
            return Checked(buffers, (), frozenset([path]))
        raw, needed = session.check_file(path, buffers, is_cancelled)
        report = filtered(raw, settings, buffers)
        inputs = frozenset([path, *needed.files, *_mentioned(report)])
        found = (*_notices(path, report, settings), *_shown(path, report, settings))
        return Checked(buffers, found, inputs, needed.names)

    def _glance(self, path: str, buffers: Buffers, is_cancelled: IsCancelled) -> Checked | None:
        settings, session = self._session(path)
        if settings.excludes(path) or (raw := session.glance(path, buffers, is_cancelled)) is None:
            return None
        # With no file listed as checked, no comment or baseline entry counts as unused.
        report = filtered(Report(diagnostics=tuple(raw)), settings, buffers)
        found = (one for one in _shown(path, report, settings) if one.location.path == path)
        return Checked(buffers, tuple(found), frozenset([path]))

    def _session(self, path: str) -> tuple[Settings, EditorSession]:
        """Looks at the configuration files for itself, since many editors watch none."""
        stamps = {name: _stamp(name) for name in self._stamps}
        if self._current and stamps != self._stamps:
            self._current[1].close()
            self._current = None
        self._stamps = dict(_stamps([os.path.dirname(path)])) | stamps
        if not self._current:
            settings = self._configured()
            self._current = settings, EditorSession(settings)
        return self._current


def _shown(path: str, report: Report, settings: Settings) -> list[Diagnostic]:
    """The uses in the open file stay in view when their cause lies in another."""
    found = grouped(report, settings).diagnostics
    elsewhere = {cause_line(one) for one in found if one.location.path != path}
    uses = (one for one in report.diagnostics if one.location.path == path and one.cause)
    return list(dict.fromkeys((*found, *(one for one in uses if cause_line(one) in elsewhere))))


def _notices(path: str, report: Report, settings: Settings) -> Iterator[Diagnostic]:
    failing = failing_paths(report, settings)
    for file in report.files:
        if file.status == "failed":
            what = "not checked" if file.path == path else f"{file.path} not checked"
            yield _notice(path, f"{what}: {file.reason}", True)
        elif file.path == path and is_incomplete(file):
            yield _notice(path, f"partly checked: {file.reason}", path in failing)


def _notice(path: str, message: str, fails: bool) -> Diagnostic:
    severity: Severity = "error" if fails else "info"
    return Diagnostic("", severity, relative(message), "", Location(path, 1, 1, 1, 1))


def _mentioned(report: Report) -> Iterator[str]:
    yield from (file.path for file in report.files)
    for found in report.diagnostics:
        yield found.location.path
        yield from (note.location.path for note in found.notes if note.location)


def _stamps(folders: Iterable[str]) -> Iterator[tuple[str, object]]:
    """The state of each configuration file that governs these folders, or would if it existed."""
    for folder in map(PurePath, folders):
        for place in (folder, *folder.parents):
            for path in (str(place / name) for name in CONFIGURATION_FILES):
                yield path, _stamp(path)


def _stamp(path: str) -> object:
    try:
        status = os.stat(path)
    except OSError:
        return None
    return status.st_mtime_ns, status.st_ctime_ns, status.st_size, status.st_ino
