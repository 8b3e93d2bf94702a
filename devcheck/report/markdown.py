"""Findings by cause, in the Markdown of a pull request."""

import re
from collections.abc import Iterator, Sequence

from devcheck.model.findings import Diagnostic, Report
from devcheck.report.causes import causes, headline, unchecked
from devcheck.report.terminal import Paint, visible
from devcheck.text.lines import Sources

_SPAN = re.compile(r"`([^`]+)`")
_MARKUP = re.compile(r"[\\`*_\[\]<>|#&~$!@]")


def render(report: Report, sources: Sources, paint: Paint) -> str:
    return render_port(report, ())


def render_port(report: Report, targets: Sequence[str]) -> str:
    return "\n\n".join(_blocks(report, targets)) + "\n"


def _blocks(report: Report, targets: Sequence[str]) -> Iterator[str]:
    yield f"## {_prose(headline(report, targets))}"
    if found := causes(report):
        rows = (f"| {_prose(one.summary)} | {_code(one.rule)} | {one.extent} |" for one in found)
        yield "\n".join(["| Cause | Rule | Where |", "|---|---|---|", *rows])
    for cause in found:
        yield f"### {_prose(cause.summary)}"
        for remedy, findings in cause.remedies.items():
            yield f"Help: {_prose(remedy)}."
            yield "\n".join(_places(findings, with_targets=len(targets) > 1))
    if (files := unchecked(report)) or report.notices:
        yield "### Not checked"
        items = [f"- {_code(file.path)}: {_code(file.reason or file.status)}" for file in files]
        yield "\n".join([*items, *(f"- {_prose(notice)}" for notice in report.notices)])


def _places(findings: list[Diagnostic], *, with_targets: bool) -> Iterator[str]:
    for found in findings:
        where = f" (on {', '.join(found.targets)})" if with_targets and found.targets else ""
        at = _code(f"{found.location.path}:{found.location.line}")
        yield f"- {at}: {_prose(found.message + where)}"


def _code(text: str) -> str:
    fence = "`" * (max(map(len, re.findall("`+", text)), default=0) + 1)
    return f"{fence} {visible(text)} {fence}" if "`" in text else f"`{visible(text)}`"


def _prose(text: str) -> str:
    """Code spans stay as they are. Nothing else in the text can act as markup."""
    parts = enumerate(_SPAN.split(visible(text)))
    return "".join(_code(part) if at % 2 else _MARKUP.sub(r"\\\g<0>", part) for at, part in parts)
