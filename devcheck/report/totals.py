"""What a run says on standard error: what failed, and how much was understood."""

from collections import Counter
from collections.abc import Iterator, Sequence, Set

from devcheck.engine.strictness import is_incomplete
from devcheck.model.errors import counted
from devcheck.model.findings import NO_GPU_CODE, FileResult, Report


def file_lines(files: Sequence[FileResult], failing: Set[str], verbose: bool) -> Iterator[str]:
    for file in files:
        name = file.path
        reason = file.reason or file.status
        if file.status == "partial":
            reason = f"partly understood: {reason}"
        if file.path in failing:
            yield f"devcheck: error: {name}: {reason}"
        elif verbose and is_incomplete(file):
            yield f"{name}: {reason}"
        if verbose and file.switches:
            yield f"{name}: also checked with {', '.join(file.switches)} defined"
        for note in (*file.untraced, *file.unchecked) if verbose else ():
            yield f"{name}:{note.location.line if note.location else 1}: {note.message}"


def findings(report: Report) -> str:
    severities = Counter(found.severity for found in report.diagnostics)
    parts = [counted(severities[name], name) for name in ("error", "warning") if severities[name]]
    if severities["info"]:
        parts.append(f"{severities['info']} info")
    if fixable := sum(found.fix is not None for found in report.diagnostics):
        parts[-1] += f" ({fixable} fixable with --fix)"
    return f"{', '.join(parts) or 'No findings'}."


def coverage(files: Sequence[FileResult], verbose: bool) -> str:
    statuses = Counter(file.status for file in files)
    unread = sum(file.status == "skipped" and is_incomplete(file) for file in files)
    parts = [f"{counted(statuses['checked'] + statuses['partial'], 'file')} checked"]
    if statuses["partial"]:
        parts.append(f"{statuses['partial']} partly" + ("" if verbose else " (-v says why)"))
    if statuses["failed"]:
        parts.append(f"{statuses['failed']} failed")
    if unread:
        parts.append(f"{counted(unread, 'IR file')} not read (install devcheck[ir])")
    other = sum(f.status == "skipped" and f.reason not in (None, *NO_GPU_CODE) for f in files)
    if other - unread:
        parts.append(f"{other - unread} not checked")
    if skipped := statuses["skipped"] - other:
        parts.append(f"{skipped} skipped with no GPU code")
    shares = (
        (
            sum(f.kernels_understood for f in files),
            sum(f.kernels for f in files),
            "kernel",
            "",
            "understood",
        ),
        (
            sum(f.pointers_traced for f in files),
            sum(f.pointers for f in files),
            "pointer",
            "",
            "traced",
        ),
        (
            sum(f.launches_checked for f in files),
            sum(f.launches for f in files),
            "launch by name",
            "launches by name",
            "checked",
        ),
    )
    seen = [
        f"{part} of {counted(whole, one, many)} {verb}"
        for part, whole, one, many, verb in shares
        if whole
    ]
    return f"{'; '.join(filter(None, (', '.join(parts), ', '.join(seen))))}."
