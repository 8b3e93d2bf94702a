"""Whole runs, as the command and the Python API make them. Results have relative paths."""

import os
from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from devcheck.engine import baseline
from devcheck.engine.filtering import filtered, finish, grouped, relative, selected
from devcheck.engine.fixes import Change, apply_fixes, may_fix, save
from devcheck.engine.pool import Failure
from devcheck.engine.porting import new_on
from devcheck.engine.session import Session
from devcheck.engine.suppressions import apply_suppressions
from devcheck.model.errors import UsageError
from devcheck.model.findings import Fix, Report, Table
from devcheck.project.config import Settings
from devcheck.text.lines import Sources

Buffers = Mapping[str, bytes]
Progress = Callable[[int, int], None] | None

_MOST_ROUNDS = 10


class Result(NamedTuple):
    report: Report
    sources: Sources
    """The text that the report's locations refer to."""
    changes: Mapping[str, Change] = {}
    unsaved: Mapping[str, str] = {}
    """Why a fixed file could not be written."""
    origins: Sequence[str] = ()
    """With `verbose`, where each file's flags came from."""


def check(settings: Settings, buffers: Buffers, progress: Progress) -> Result:
    def check_with(chosen: Settings) -> Report:
        with Session(chosen) as session:
            return filtered(session.check(chosen.paths, buffers, progress), chosen, buffers)

    if settings.port_to:
        return _result(grouped(new_on(settings.port_to, settings, check_with), settings), buffers)
    with Session(settings) as session:
        result = _result(_finished(session, settings, buffers, progress), buffers)
    return result._replace(origins=relative(tuple(session.origins)))


def preview_fixes(settings: Settings, buffers: Buffers, progress: Progress) -> Result:
    """What would change, beside the report of the files as they are."""
    with Session(settings) as session:
        report = _finished(session, settings, buffers, progress)
        _, changes = _fix_in_memory(session, settings, buffers, report)
    return _result(report, buffers)._replace(changes=changes)


def fix(settings: Settings, buffers: Buffers, progress: Progress) -> Result:
    """Fix the files and report what is left. A buffer is fixed in the result alone."""
    with Session(settings) as session:
        report = _finished(session, settings, buffers, progress)
        report, changes = _fix_in_memory(session, settings, buffers, report)
        on_disk = (path for path in changes if path not in buffers)
        unsaved = {path: why for path in on_disk if (why := save(path, changes[path]))}
        changes = {path: change for path, change in changes.items() if path not in unsaved}
        buffers = _after(buffers, changes)
        if unsaved:
            report = _finished(session, settings, buffers)
    return _result(report, buffers)._replace(changes=changes, unsaved=unsaved)


def write_baseline(
    path: str, settings: Settings, buffers: Buffers, progress: Progress
) -> tuple[Report, int]:
    """The files' statuses, and how many findings the baseline now lists."""
    target = baseline.open_for_writing(path)
    with Session(settings) as session:
        raw = session.check(settings.paths, buffers, progress)
    sources = Sources(buffers)
    report = selected(apply_suppressions(raw, settings, sources), settings)
    count = baseline.write_baseline(target, report, settings, sources)
    return relative(replace(report, diagnostics=())), count


def layouts(type_name: str, settings: Settings, buffers: Buffers) -> tuple[Table, ...]:
    for path in settings.paths:
        if path not in buffers and not os.path.exists(path):
            raise UsageError(f"{path}: no such file or folder")
    with Session(settings) as session:
        tables = session.layouts(settings.paths, type_name, buffers)
    if not tables:
        raise UsageError(f"no type `{type_name}` in the GPU code of these paths")
    return relative(tuple(tables))


def summaries(settings: Settings, buffers: Buffers) -> list[tuple[str, bytes | Failure]]:
    with Session(settings) as session:
        return session.summaries(settings.paths, buffers)


def _finished(
    session: Session, settings: Settings, buffers: Buffers, progress: Progress = None
) -> Report:
    return finish(session.check(settings.paths, buffers, progress), settings, buffers)


def _result(report: Report, buffers: Buffers) -> Result:
    return Result(relative(report), Sources(buffers))


def _after(buffers: Buffers, changes: Mapping[str, Change]) -> Buffers:
    return {**buffers, **{path: change.after for path, change in changes.items()}}


def _fix_in_memory(
    session: Session, settings: Settings, buffers: Buffers, report: Report
) -> tuple[Report, dict[str, Change]]:
    """Fix and check again until nothing changes: one fix can uncover or unblock another."""
    changes: dict[str, Change] = {}
    for _ in range(_MOST_ROUNDS):
        offered: defaultdict[str, list[Fix]] = defaultdict(list)
        for found in report.diagnostics:
            if found.fix and found.fix.edits:
                offered[found.fix.edits[0].location.path].append(found.fix)
        sources = Sources(_after(buffers, changes))
        steps = {
            path: step
            for path, fixes in offered.items()
            # With standard input, the user asked about that buffer alone.
            if (path in buffers if buffers else may_fix(path, settings.paths))
            and (step := apply_fixes(sources.data(path), fixes)).after != step.before
        }
        if not steps:
            break
        for path, step in steps.items():
            earlier = changes.get(path, step._replace(fixes=0))
            changes[path] = Change(earlier.before, step.after, earlier.fixes + step.fixes)
        report = _finished(session, settings, _after(buffers, changes))
    return report, changes
