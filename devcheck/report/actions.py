"""What the command shows for each action. Only results go to standard output."""

import os
import sys
from collections.abc import Iterable
from contextlib import AbstractContextManager, nullcontext
from pathlib import Path
from typing import NamedTuple, TextIO

from msgspec import to_builtins

from devcheck.engine import run
from devcheck.engine.filtering import relative
from devcheck.engine.stored import restore
from devcheck.engine.strictness import failing_paths
from devcheck.model.errors import UsageError, counted
from devcheck.model.findings import Report
from devcheck.project.config import CONFIGURATION_FILES, Settings
from devcheck.report import markdown, porting, render, totals
from devcheck.report.diff import render_diff
from devcheck.report.json import dumps
from devcheck.report.progress import progress_bar
from devcheck.report.table import render_table
from devcheck.report.terminal import paint_for, plain, visible
from devcheck.text import disk
from devcheck.text.encoding import decode, encode
from devcheck.text.file_types import is_build_file, is_code, is_opencl, is_script
from devcheck.text.other_languages import is_other_source


class Verdict(NamedTuple):
    found: bool = False
    failed: bool = False


class Actions:
    def __init__(self, settings: Settings, buffers: run.Buffers, output: str | None) -> None:
        self._settings = settings
        self._buffers = buffers
        self._output = output
        self._journal = disk.Journal()

    def guarding_inputs(self) -> AbstractContextManager[object]:
        """Notes what the run reads, if its output is to replace a file."""
        self._refuse_input()
        return self._journal if self._output and os.path.isfile(self._output) else nullcontext()

    def _refuse_input(self) -> None:
        read = (path for kind, path in self._journal.answers if kind == disk.CONTENT)
        if (output := self._output) and os.path.isfile(output):
            if _is_input(output, (*self._settings.paths, *read)):
                raise UsageError(f"{output} is an input of the check; -o will not replace it")

    def check(self) -> Verdict:
        with progress_bar() as progress:
            result = run.check(self._settings, self._buffers, progress)
        self._show(result, sys.stdout)
        for line in result.origins:
            _say(line)
        return self._conclude(result.report, totals.findings(result.report))

    def fix(self) -> Verdict:
        with progress_bar() as progress:
            result = run.fix(self._settings, self._buffers, progress)
        # An editor that pipes a buffer in expects the fixed buffer back.
        for path in self._buffers:
            _print_source(result.sources.data(path))
        self._show(result, sys.stderr if self._buffers else sys.stdout)
        for path, why in result.unsaved.items():
            _say(f"devcheck: error: {relative(path)}: cannot write the fixes: {why}")
        lead = f"Applied {_fixes(result)}. {totals.findings(result.report)}"
        verdict = self._conclude(result.report, lead)
        return verdict._replace(failed=True) if result.unsaved else verdict

    def diff(self) -> Verdict:
        with progress_bar() as progress:
            result = run.preview_fixes(self._settings, self._buffers, progress)
        patch = render_diff(result.changes)
        if self._output:
            self._write(patch)
        else:
            _print_source(patch)
        lead = f"Would apply {_fixes(result)}. {totals.findings(result.report)}"
        return self._conclude(result.report, lead)

    def write_baseline(self, path: str) -> Verdict:
        with progress_bar() as progress:
            report, count = run.write_baseline(path, self._settings, self._buffers, progress)
        return self._conclude(report, f"{path} now lists {counted(count, 'finding')}.")

    def layout(self, type_name: str) -> Verdict:
        tables = run.layouts(type_name, self._settings, self._buffers)
        if self._settings.format == "json":
            self._write(encode(dumps(to_builtins(tables))))
        else:
            blocks = ("\n  ".join([visible(t.title), *render_table(t)]) for t in tables)
            self._write(encode("\n\n".join(blocks) + "\n"))
        return Verdict()

    def dump_summary(self) -> Verdict:
        from devcheck.report.dump import dump

        found = run.summaries(self._settings, self._buffers)
        text = "".join(dump(restore(data)) for _, data in found if isinstance(data, bytes))
        self._write(encode("\n".join(map(visible, text.split("\n")))))
        failures = [(path, one.reason) for path, one in found if not isinstance(one, bytes)]
        for path, reason in failures:
            _say(f"devcheck: error: {relative(path)}: {reason}")
        return Verdict(failed=bool(failures))

    def _show(self, result: run.Result, stream: TextIO) -> None:
        name = self._settings.format
        paint = plain if self._output else paint_for(stream)
        if (targets := self._settings.port_to) and name == "text":
            text = porting.render_port(result.report, targets, paint)
        elif targets and name == "markdown":
            text = markdown.render_port(result.report, targets)
        else:
            text = render(name, result.report, result.sources, paint)
        # What programs read is UTF-8 whatever the locale.
        if self._output or (stream is sys.stdout and name not in ("text", "concise")):
            self._write(encode(text))
        else:
            print(text, end="", file=stream, flush=True)

    def _conclude(self, report: Report, lead: str) -> Verdict:
        failing, verbose = failing_paths(report, self._settings), self._settings.verbose
        for line in totals.file_lines(report.files, failing, verbose):
            _say(line)
        is_shown = self._settings.port_to and self._settings.format == "text" and not self._output
        for notice in () if is_shown else report.notices:
            _say(f"devcheck: note: {notice}")
        # When nothing could be checked, "No findings" would mislead.
        if report.diagnostics or {file.status for file in report.files} != {"failed"}:
            _say(f"{lead} {totals.coverage(report.files, verbose)}")
        return Verdict(any(d.severity != "info" for d in report.diagnostics), bool(failing))

    def _write(self, data: bytes) -> None:
        if self._output is None:
            sys.stdout.buffer.write(data)
            sys.stdout.buffer.flush()
            return
        self._refuse_input()
        try:
            Path(self._output).parent.mkdir(parents=True, exist_ok=True)
            Path(self._output).write_bytes(data)
        except OSError as error:
            raise UsageError(f"cannot write {self._output}: {error.strerror}") from None


def _is_input(path: str, read: Iterable[str]) -> bool:
    kinds = (is_code, is_opencl, is_script, is_build_file, is_other_source)
    for name in (path, os.path.realpath(path)):
        if any(kind(name) for kind in kinds) or os.path.basename(name) in CONFIGURATION_FILES:
            return True
    return any(os.path.isfile(one) and os.path.samefile(one, path) for one in read)


def _fixes(result: run.Result) -> str:
    fixes = counted(sum(change.fixes for change in result.changes.values()), "fix", "fixes")
    return f"{fixes} to {counted(len(result.changes), 'file')}" if result.changes else fixes


def _say(line: str) -> None:
    print(visible(line), file=sys.stderr)


def _print_source(data: bytes) -> None:
    """Exact bytes for a program; for a terminal, nothing that could act on it."""
    if sys.stdout.isatty():
        lines = decode(data).replace("\r\n", "\n").split("\n")
        data = encode("\n".join(visible(line.expandtabs(4)) for line in lines))
    sys.stdout.buffer.write(data)
    sys.stdout.buffer.flush()
