"""Workflow commands, which GitHub Actions shows as annotations."""

from devcheck.model.findings import Diagnostic, Report
from devcheck.report.details import details
from devcheck.report.terminal import Paint, place, visible
from devcheck.text.lines import Sources

_COMMANDS = {"error": "error", "warning": "warning", "info": "notice"}
_DATA = str.maketrans({"%": "%25", "\r": "%0D", "\n": "%0A"})
_PROPERTY = _DATA | str.maketrans({":": "%3A", ",": "%2C"})


def render(report: Report, sources: Sources, paint: Paint) -> str:
    failed = (file for file in report.files if file.status == "failed")
    return "".join(map(_annotation, report.diagnostics)) + "".join(
        _command("error", {"title": "devcheck", "file": f.path}, visible(f"{f.path}: {f.reason}"))
        for f in failed
    )


def _annotation(found: Diagnostic) -> str:
    at = found.location
    properties: dict[str, str | int] = {
        "title": f"devcheck ({found.rule})",
        "file": at.path,
        "line": at.line,
        "endLine": at.end_line,
    }
    if at.line == at.end_line:  # GitHub refuses columns on a span of several lines.
        properties |= {"col": at.column, "endColumn": at.end_column}
    # The job's log shows the message alone, so it repeats the place.
    text = "\n".join([f"{place(at)}: {visible(found.message)}", *details(found)])
    return _command(_COMMANDS[found.severity], properties, text)


def _command(name: str, properties: dict[str, str | int], text: str) -> str:
    pairs = (f"{key}={visible(str(v).translate(_PROPERTY))}" for key, v in properties.items())
    return f"::{name} {','.join(pairs)}::{text.translate(_DATA)}\n"
