"""A report's findings grouped by cause, and what it could not check."""

from collections.abc import Sequence
from typing import NamedTuple

from devcheck.engine.strictness import is_incomplete
from devcheck.model.errors import counted
from devcheck.model.findings import Diagnostic, FileResult, Report
from devcheck.rules import rule_named


class Cause(NamedTuple):
    rule: str
    findings: list[Diagnostic]

    @property
    def summary(self) -> str:
        return rule_named(self.rule).summary.removesuffix(".")

    @property
    def remedies(self) -> dict[str, list[Diagnostic]]:
        found: dict[str, list[Diagnostic]] = {}
        for one in self.findings:
            found.setdefault(one.help, []).append(one)
        return found

    @property
    def extent(self) -> str:
        files = {found.location.path for found in self.findings}
        return f"{counted(len(self.findings), 'place')} in {counted(len(files), 'file')}"


def causes(report: Report) -> list[Cause]:
    """The largest groups come first."""
    found: dict[str, Cause] = {}
    for one in report.diagnostics:
        found.setdefault(one.rule, Cause(one.rule, [])).findings.append(one)
    return sorted(found.values(), key=lambda cause: (-len(cause.findings), cause.rule))


def headline(report: Report, targets: Sequence[str]) -> str:
    count, kinds = len(report.diagnostics), counted(len(causes(report)), "cause")
    what = "new finding" if targets else "finding"
    total = f"{counted(count, what)} with {kinds}" if count else f"no {what}s"
    if missed := unchecked(report):
        total += f"; {counted(len(missed), 'file')} not wholly checked"
    if targets and report.notices:
        total += f"; {counted(len(report.notices), 'note')} on what was not checked"
    return f"Porting to {', '.join(targets)}: {total}" if targets else f"devcheck: {total}"


def unchecked(report: Report) -> list[FileResult]:
    return [file for file in report.files if file.status == "failed" or is_incomplete(file)]
