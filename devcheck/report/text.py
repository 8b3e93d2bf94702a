"""The default format: each finding with its source, call chain, layouts and remedy."""

from collections.abc import Iterator

from devcheck.model.findings import Diagnostic, Location, Report
from devcheck.report.table import render_table
from devcheck.report.terminal import Paint, place, visible, width
from devcheck.text.lines import Sources

_CONTEXT = 100
"""The characters shown on each side of a mark, and of the mark itself."""
_CHAIN_END = 8
"""The notes shown at each end of a long call chain."""


def render(report: Report, sources: Sources, paint: Paint) -> str:
    return "".join("\n".join(_lines(d, sources, paint)) + "\n\n" for d in report.diagnostics)


def _lines(found: Diagnostic, sources: Sources, paint: Paint) -> Iterator[str]:
    at = found.location
    gutter = " " * len(str(at.line))
    bar = paint("frame", f"{gutter} |")
    heading = paint(found.severity, f"{found.severity}[{found.rule}]")
    yield heading + paint("strong", f": {visible(found.message)}")
    yield f"{gutter}{paint('frame', '-->')} {place(at)}"
    label = visible(found.label or "")
    if line := sources.text(at.path).line(at.line):
        before, marked, after = _excerpt(line, at)
        carets = f"{'^' * max(width(marked), 1)} {label}".rstrip()
        yield bar
        yield f"{paint('frame', f'{at.line} |')} {before}{marked}{after}".rstrip()
        yield f"{bar} {' ' * width(before)}{paint(found.severity, carets)}"
        yield bar
    elif label:
        yield f"{gutter} {paint('frame', '=')} {label}"
    for first, *rest in _remarks(found, paint):
        yield f"{gutter} {paint('frame', '=')} {first}"
        yield from (f"{gutter}   {line}" for line in rest)


def _excerpt(line: str, at: Location) -> tuple[str, str, str]:
    start = max(at.column - 1, 0)
    end = max(at.end_column - 1, start) if at.end_line == at.line else len(line.rstrip())
    end = min(end, start + _CONTEXT)
    before, marked, after = line[:start], line[start:end], line[end:]
    if len(before) > _CONTEXT:
        before = "..." + before[-_CONTEXT:]
    if len(after) > _CONTEXT:
        after = after[:_CONTEXT] + "..."
    return _shown(before), _shown(marked), _shown(after)


def _shown(source: str) -> str:
    return visible(source.replace("\t", "    "))


def _remarks(found: Diagnostic, paint: Paint) -> Iterator[list[str]]:
    def remark(kind: str, text: str, at: Location | None = None) -> list[str]:
        return [f"{paint('strong', kind)}: {visible(text)}" + (f" ({place(at)})" if at else "")]

    notes = [remark("note", note.message, note.location) for note in found.notes]
    if (hidden := len(notes) - 2 * _CHAIN_END) > 1:
        notes[_CHAIN_END:-_CHAIN_END] = [remark("note", f"... {hidden} more (see --format json)")]
    yield from notes
    if found.layout:
        yield render_table(found.layout)
    # A layout table has the targets as its headings.
    if found.targets and not found.layout:
        yield remark("target" if len(found.targets) == 1 else "targets", ", ".join(found.targets))
    if found.help:
        yield remark("help", found.help)
    if found.fix:
        yield remark("fix", f"{found.fix.message} (--fix applies it)")
