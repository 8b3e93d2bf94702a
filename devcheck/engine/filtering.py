"""Filters findings by selection, suppression and baseline."""

import os
import re
from collections.abc import Iterator, Mapping
from typing import Any, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from devcheck.engine.baseline import apply_baselines
from devcheck.engine.causes import by_cause
from devcheck.engine.suppressions import apply_suppressions
from devcheck.model.errors import ConfigurationError, UsageError
from devcheck.model.findings import Diagnostic, Edit, Report
from devcheck.project.config import Settings
from devcheck.rules import rule_named
from devcheck.text.lines import Sources

_Value = TypeVar("_Value")


def check_rule_names(settings: Settings) -> None:
    for name, origin in settings.rule_names():
        try:
            rule_named(name)
        except UsageError as error:
            raise (ConfigurationError(f"{origin}: {error}") if origin else error) from None


def finish(raw: Report, settings: Settings, buffers: Mapping[str, bytes] = {}) -> Report:
    """The findings as a user sees them."""
    return grouped(filtered(raw, settings, buffers), settings)


def filtered(raw: Report, settings: Settings, buffers: Mapping[str, bytes]) -> Report:
    """Apply suppression comments, baselines, rule selection and severities."""
    sources = Sources(buffers)
    report = apply_suppressions(raw, settings, sources)
    return selected(apply_baselines(report, settings, sources), settings)


def grouped(report: Report, settings: Settings) -> Report:
    found = by_cause(report.diagnostics, lambda path: not settings.excludes(path))
    return replace(report, diagnostics=tuple(found))


def selected(report: Report, settings: Settings) -> Report:
    """The findings of the chosen rules, at their chosen severities, in order."""
    chosen = sorted(_chosen(report, settings), key=lambda d: (d.location, d.rule))
    check_rule_names(settings)  # Only now has every configuration file been read.
    return replace(report, diagnostics=tuple(chosen))


def _chosen(report: Report, settings: Settings) -> Iterator[Diagnostic]:
    # A compile database counts even where it lies in an excluded build folder.
    checked = {file.path for file in report.files}
    for found in report.diagnostics:
        path = found.location.path
        options = settings.for_path(path)
        if options.reports(found.rule) and (path in checked or not settings.excludes(path)):
            yield replace(found, severity=options.severity.get(found.rule, found.severity))


def relative(value: _Value) -> _Value:
    """A report, or a part of one, with the paths below the working folder made relative.

    That includes the paths that messages and reasons mention.
    """
    prefix = os.path.join(os.getcwd(), "")
    mention = re.compile(rf"(?<![^\s`'\"(=,]){re.escape(prefix)}(?=[^\s`'\"])")

    def convert(item: Any, name: str = "") -> Any:
        match item:
            case str() if name == "path":
                return item.removeprefix(prefix)
            case str():
                return mention.sub("", item) if prefix in item else item
            case tuple():
                return tuple(map(convert, item))
            case Edit():
                return replace(item, location=convert(item.location))
            case Struct():
                fields = item.__struct_fields__
                return replace(item, **{key: convert(getattr(item, key), key) for key in fields})
        return item

    converted: _Value = convert(value)
    return converted
