"""One line for each finding, as compilers write them."""

from devcheck.model.findings import Report
from devcheck.report.terminal import Paint, place, visible
from devcheck.text.lines import Sources


def render(report: Report, sources: Sources, paint: Paint) -> str:
    return "".join(
        f"{paint('strong', place(found.location))}: {paint(found.severity, found.severity)}: "
        f"{visible(found.message)} [{found.rule}]\n"
        for found in report.diagnostics
    )
