"""The output formats. Each is a module with `render(report, sources, paint) -> str`."""

from importlib import import_module

from devcheck.model.findings import Report
from devcheck.project.config_keys import Format
from devcheck.report.terminal import Paint, plain
from devcheck.text.lines import Sources


def render(name: Format, report: Report, sources: Sources, paint: Paint = plain) -> str:
    text: str = import_module(f"{__name__}.{name}").render(report, sources, paint)
    return text
