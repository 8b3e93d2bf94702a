"""The status of each source file of a run."""

from collections.abc import Iterable, Iterator, Mapping

from msgspec.structs import replace

from devcheck.engine.merging import FileResults
from devcheck.engine.pool import Failure
from devcheck.engine.stored import Stored
from devcheck.engine.summaries import Summaries
from devcheck.model.findings import NO_CONSTRUCT, FileResult
from devcheck.model.links import Verdict
from devcheck.model.units import Unit
from devcheck.project.plan import Plan
from devcheck.text.file_types import is_code, is_opencl
from devcheck.text.other_languages import PARALLEL_ALGORITHMS, other_language


def statuses(
    plan: Plan,
    summaries: Summaries,
    units: list[Unit],
    verdicts: list[Verdict | Failure],
    reported: set[str],
) -> Iterable[FileResult]:
    read = [(unit, one.coverage) for unit in units if isinstance(one := summaries[unit], Stored)]
    included = {path for unit, _ in read for path in unit.files}
    never_parsed = included.difference(*(one.files for _, one in read))
    # A plain file's headers are not checked for a device, so only those with findings count.
    read = [
        (unit, replace(one, files=(unit.path,)) if unit.is_plain else one) for unit, one in read
    ]
    pointers = (pointer for one in verdicts if isinstance(one, Verdict) for pointer in one.pointers)
    gathered = FileResults(read, pointers)
    cut_off = included - {path for unit, one in read for path in one.files if path != unit.path}
    ruled_out = {path for _, one in read for path in one.ruled_out}
    for path in (*plan.files, *plan.opencl_files):
        if found := gathered.of(path, is_cut_off=path in cut_off):
            yield found
        elif path in reported:
            yield FileResult(path, None, "checked")
        elif path in ruled_out and plan.scan(path).constructs:
            yield FileResult(path, None, "skipped", "the given macros choose another back end")
        elif path in never_parsed and _launches_by_name(plan, path):
            reason = "it launches kernels by name, but an `#if` leaves it out (choose it with -D)"
            yield FileResult(path, None, "partial", reason)
        elif path not in plan.vendored:
            yield _unchecked(plan, path)
    for unit, verdict in zip(units, verdicts, strict=True):
        if isinstance(verdict, Failure) and unit.is_plain:
            yield FileResult(
                unit.path,
                None,
                "partial",
                f"its calls of GPU code were not followed: {verdict.reason}",
            )
        elif isinstance(verdict, Failure):
            yield FileResult(unit.path, unit.language, "failed", verdict.reason)
    for path, reason in (plan.failures | plan.databases.problems).items():
        yield FileResult(path, None, "failed", reason)


def _launches_by_name(plan: Plan, path: str) -> bool:
    return path not in plan.vendored and plan.scan(path).names_kernels


def _unchecked(plan: Plan, path: str) -> FileResult:
    if not is_code(path) and not is_opencl(path) and plan.scan(path).constructs:
        reason = "it shows GPU code but has no C or C++ suffix (give --language)"
        return FileResult(path, None, "partial", reason)
    return FileResult(path, None, "skipped", NO_CONSTRUCT)


def other_languages(plan: Plan) -> dict[str, str]:
    """The files with GPU code in a language that is not checked."""
    paths = (*plan.files, *plan.scripts, *plan.other_sources)
    return {path: name for path in paths if (name := other_language(path, plan.scan(path)))}


def with_other_languages(
    files: dict[str, FileResult], languages: Mapping[str, str]
) -> Iterator[FileResult]:
    """Unread C or C++ may hold findings of every rule. No rule applies to the other files."""
    for path, name in languages.items():
        file = files.get(path, FileResult(path, None, "skipped"))
        is_unread = is_code(path) and name != PARALLEL_ALGORITHMS
        if file.status == "skipped" or (file.status == "checked" and is_unread):
            yield replace(
                file,
                language=file.language or name.lower().replace(" ", "-"),
                status="partial" if is_unread else "skipped",
                reason=f"devcheck does not check {name}",
            )
