"""Comments that silence findings: `devcheck: ignore[rule]` and `devcheck: ignore-file[rule]`."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from msgspec.structs import replace

from devcheck.engine.causes import cause_line
from devcheck.model.errors import UsageError
from devcheck.model.findings import Diagnostic, Edit, Location, Report
from devcheck.project.config import Settings
from devcheck.rules import rule_named, unused_suppression
from devcheck.text.comments import comments, marker_at, without_comments
from devcheck.text.lines import Sources, Text

_DIRECTIVE = re.compile(r"\bdevcheck:[ \t]*ignore(-file)?\b[ \t]*(?:\[([^\[\]\r\n]*)\])?")
_NAME = re.compile(r"[^\s,]+")
# A comment also stands alone in a Python literal of its own, as in "// ...\n".
_NO_CODE = re.compile(r"""\\*|(["']) +(?:\\n)?\1""")


class Suppression(NamedTuple):
    """One rule name in a comment."""

    rule: str
    """Empty if the comment names none."""
    location: Location
    lines: range | None
    """None for the whole file."""

    def covers(self, found: Diagnostic) -> bool:
        return found.rule == self.rule and (self.lines is None or found.location.line in self.lines)


def parse_suppressions(path: str, source: Text) -> Iterator[Suppression]:
    found = comments(path, source.text)
    code = Text(without_comments(source.text, found))

    def location(start: int, end: int) -> Location:
        return Location(path, *source.position(start), *source.position(end))

    reach = range(0)
    for offset, comment in found:
        for match in _DIRECTIVE.finditer(source.text, offset, offset + len(comment)):
            line, _ = source.position(match.start())
            if line >= reach.stop:  # Stacked comments share their target: look for it once.
                reach = _covered(line, source, code)
            lines = None if match[1] else reach
            names = list(_NAME.finditer(source.text, *match.span(2))) if match[2] else []
            for name in names:
                yield Suppression(name[0], location(*name.span()), lines)
            if not names:
                yield Suppression("", location(*match.span()), lines)


def _covered(line: int, source: Text, code: Text) -> range:
    """A comment's own line or, if it stands alone, the first one below that is not a comment."""
    while source.line(line).strip() and _NO_CODE.fullmatch(code.line(line).strip()):
        line += 1
    # A `#` or `//` comment cannot stand between lines that backslashes join.
    return source.continued(line)


def apply_suppressions(report: Report, settings: Settings, sources: Sources) -> Report:
    """Drop the findings that comments silence, and report the comments that silence nothing."""
    status = {file.path: file.status for file in report.files}
    paths = {path for path in status if status[path] in ("checked", "partial")}
    paths.update(found.location.path for found in report.diagnostics)
    causes: dict[tuple[str, int], set[str]] = {}
    for found in report.diagnostics:
        if line := cause_line(found):
            causes.setdefault(line, set()).add(found.rule)
    paths.update(path for path, _ in causes)
    written = {
        path: list(parse_suppressions(path, sources.text(path)))
        for path in paths
        if b"devcheck:" in sources.data(path)
    }
    kept: list[Diagnostic] = []
    used: set[Suppression] = set()
    for found in report.diagnostics:
        covering = [one for one in written.get(found.location.path, ()) if one.covers(found)]
        if line := cause_line(found):
            # A comment at the cause silences all that follows from it. One for its file does not.
            there = (one for one in written.get(line[0], ()) if line[1] in (one.lines or ()))
            covering += (one for one in there if one.rule in causes[line])
        used.update(covering)
        if not covering:
            kept.append(found)

    for path, suppressions in written.items():
        options = settings.for_path(path)
        excuses = {one for one in suppressions if one.rule == unused_suppression.RULE.name}
        for one in suppressions:
            if one in used or one in excuses:
                continue
            judged = status.get(path) == "checked" and options.reports(one.rule)
            fault = _fault(one, judged)
            if fault and not any(excuse.covers(fault) for excuse in excuses):
                kept.append(fault)
    return replace(report, diagnostics=tuple(kept))


def _fault(idle: Suppression, judged: bool) -> Diagnostic | None:
    if not idle.rule:
        return unused_suppression.nameless(idle.location)
    try:
        judged &= not rule_named(idle.rule).needs_target  # It may be there for another target.
    except UsageError as error:
        return unused_suppression.misspelt(idle.location, idle.rule, str(error))
    return unused_suppression.unused(idle.location, idle.rule) if judged else None


def suppression_edit(text: str, diagnostic: Diagnostic) -> Edit:
    """The edit that silences a finding: one more name in its line's comment, or a new comment."""
    path, line = diagnostic.location.path, diagnostic.location.line
    source = Text(text)

    def insertion(row: int, column: int, new: str) -> Edit:
        return Edit(Location(path, row, column, row, column), "", new)

    present = [s for s in parse_suppressions(path, source) if s.rule and line in (s.lines or ())]
    if present:
        last = present[-1].location
        return insertion(last.end_line, last.end_column, f", {diagnostic.rule}")
    first = source.continued(line).start
    below = source.line(first)
    indent = below[: len(below) - len(below.lstrip(" \t"))]
    end = match[0] if (match := re.search(r"\r\n?|\n", text)) else "\n"
    comment = (
        f"{marker_at(path, text, source.offset(first, 1))} devcheck: ignore[{diagnostic.rule}]"
    )
    return insertion(first, 1, indent + comment + end)
