"""What the kernels of files outside a run find in the files inside it."""

from devcheck.engine.linking import Linking
from devcheck.engine.summaries import Summaries
from devcheck.model.findings import Diagnostic
from devcheck.model.links import Verdict
from devcheck.model.units import Unit
from devcheck.project.plan import Plan
from devcheck.project.programs import Programs
from devcheck.rules import rule_named
from devcheck.text.file_types import is_source
from devcheck.text.syntax import written_kernels


def from_device_callers(
    plan: Plan,
    programs: Programs,
    summaries: Summaries,
    linking: Linking,
    units: list[Unit],
    found: list[Diagnostic],
) -> list[Diagnostic]:
    """CUDA and HIP mark their device functions, so a caller can only add to a finding's chain."""
    own = {*plan.files, *(unit.path for unit in units)}
    chained = {one.location.path for one in found if rule_named(one.rule).follows_calls}
    callers: dict[tuple[str, str, str], Unit] = {}
    for path in sorted(path for path in own if not plan.has_whole_project(path)):
        is_marked = any(unit.language in ("cuda", "hip") for unit in plan.units_of(path))
        if path in chained or (is_source(path) and not is_marked):
            constructs = () if path in chained else ("openmp", "sycl")
            near = programs.offloading_neighbours(path, *constructs)
            for unit in programs.device_callers(path, near):
                if path in chained or _has_unmarked_callees(plan, unit):
                    callers[unit.path, unit.language, unit.variant] = unit
    outside = [unit for unit in callers.values() if unit.path not in own]
    summaries.load(outside)
    verdicts = (
        one for one in linking.verdicts(outside, device_only=True) if isinstance(one, Verdict)
    )
    return [
        d
        for one in verdicts
        for d in one.diagnostics
        if d.location.path in own and rule_named(d.rule).follows_calls
    ]


def _has_unmarked_callees(plan: Plan, unit: Unit) -> bool:
    """A header that only names SYCL's types gives a unit no device code."""
    if unit.language != "sycl":
        return unit.language == "openmp"
    scans = map(plan.scan, (unit.path, *unit.files))
    return any(written_kernels(s, "sycl") or "SYCL_EXTERNAL" in s.words for s in scans)
