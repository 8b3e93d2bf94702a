"""What is new when code moves to other targets."""

from collections.abc import Callable, Sequence

from msgspec.structs import replace

from devcheck.engine.merging import merge_diagnostics
from devcheck.model.errors import counted
from devcheck.model.findings import NO_CONSTRUCT, Diagnostic, FileResult, Report
from devcheck.model.targets import split_target
from devcheck.project.config import Settings
from devcheck.text.file_types import is_source

_BY_TROUBLE = ("failed", "partial", "checked", "skipped")


def new_on(
    targets: Sequence[str], settings: Settings, check: Callable[[Settings], Report]
) -> Report:
    """The findings that the present targets lack, and each file as it fared worst."""
    known = set(map(_identity, check(settings).diagnostics))
    found: list[Diagnostic] = []
    files: dict[str, FileResult] = {}
    notices: list[str] = []
    for name in targets:
        host, arch = split_target(name)
        report = check(settings.changed(host=host, arch=arch))
        found += (d for d in report.diagnostics if d.severity != "info")
        notices += report.notices
        for file in report.files:
            files[file.path] = min(files.get(file.path, file), file, key=_trouble)
    plain = sum(file.reason == NO_CONSTRUCT and is_source(file.path) for file in files.values())
    if plain and any(split_target(name)[0] for name in targets):
        notices.append(f"not checked: {counted(plain, 'source file')} with no part in GPU code")
    return replace(
        report,
        diagnostics=tuple(d for d in merge_diagnostics(found) if _identity(d) not in known),
        files=tuple(files[path] for path in sorted(files)),
        notices=tuple(dict.fromkeys(notices)),
    )


def _identity(found: Diagnostic) -> object:
    return found.rule, found.location


def _trouble(file: FileResult) -> int:
    return _BY_TROUBLE.index(file.status)
