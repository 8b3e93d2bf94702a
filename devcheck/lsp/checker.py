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

from devcheck.engine.filtering import finish, relative
from devcheck.engine.session import Session
from devcheck.engine.strictness import failing_paths, is_incomplete
from devcheck.model.errors import UsageError
from devcheck.model.findings import Diagnostic, Location, Report, Severity, Table
from devcheck.project.config import Settings
from devcheck.text.encoding import encode

Buffers = Mapping[str, bytes]
R = TypeVar("R")

CONFIGURATION_FILES = ("devcheck.toml", "pyproject.toml")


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
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._session = Session(settings)
        self._stamps = dict(_stamps(settings.paths))
        self._busy = threading.Lock()
        self._jobs: SimpleQueue[tuple[Callable[[], Any], Future[Any]]] = SimpleQueue()
        # Not an executor: Python waits for those at exit, and a check may take minutes.
        threading.Thread(target=self._work, daemon=True).start()

    async def check(self, path: str, buffers: Buffers) -> Checked:
        try:
            return await self._run(partial(self._check, path, buffers))
        except UsageError as error:
            reason = str(error)
        except Exception as error:  # One file's fault must not end the checks of the others.
            reason = f"internal error: {error!r}"
        return Checked(buffers, (_notice(path, f"not checked: {reason}", True),), frozenset([path]))

    async def layout_at(self, path: str, line: int, column: int, buffers: Buffers) -> Table | None:
        try:
            return await self._run(lambda: self._session.layout_at(path, line, column, buffers))
        except UsageError:
            return None  # The file's diagnostic says what is wrong.

    def close(self) -> None:
        """A check in progress is abandoned: its workers end with this process."""
        if self._busy.acquire(blocking=False):
            self._session.close()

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

    def _check(self, path: str, buffers: Buffers) -> Checked:
        self._follow_configuration(path)
        if self._settings.excludes(path):
            return Checked(buffers, (), frozenset([path]))
        raw, needed = self._session.check_with_dependencies([path], buffers)
        report = finish(raw, self._settings, buffers)
        inputs = frozenset([path, *needed.files, *_mentioned(report)])
        found = (*self._notices(path, report), *report.diagnostics)
        return Checked(buffers, found, inputs, needed.names)

    def _follow_configuration(self, path: str) -> None:
        """Looks for itself, since many editors watch no files."""
        stamps = {name: _stamp(name) for name in self._stamps}
        if stamps != self._stamps:
            settings = self._settings.changed()
            self._session.close()
            self._settings, self._session = settings, Session(settings)
        self._stamps = dict(_stamps([os.path.dirname(path)])) | stamps

    def _notices(self, path: str, report: Report) -> Iterator[Diagnostic]:
        failing = failing_paths(report, self._settings)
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
