"""The porting report as text."""

from collections.abc import Iterator, Sequence

from devcheck.model.findings import Report
from devcheck.report.causes import causes, headline, unchecked
from devcheck.report.terminal import Paint, place, visible


def render_port(report: Report, targets: Sequence[str], paint: Paint) -> str:
    return "".join(f"{line}\n" for line in _lines(report, targets, paint))


def _lines(report: Report, targets: Sequence[str], paint: Paint) -> Iterator[str]:
    yield paint("strong", visible(headline(report, targets)))
    for cause in causes(report):
        name = paint(cause.findings[0].severity, f"[{cause.rule}]")
        yield from ("", f"{name} {paint('strong', cause.summary)}: {cause.extent}")
        for remedy, findings in cause.remedies.items():
            for found in findings:
                where = f" (on {', '.join(found.targets)})" if targets[1:] and found.targets else ""
                yield f"  {place(found.location)}: {visible(found.message)}{where}"
            yield f"  help: {visible(remedy)}"
    if (files := unchecked(report)) or report.notices:
        yield from ("", paint("strong", "Not checked"))
        yield from (f"  {visible(file.path)}: {visible(file.reason or '')}" for file in files)
        yield from (f"  {visible(notice)}" for notice in report.notices)
