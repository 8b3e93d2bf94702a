"""One check of a plan: its units, what joins them, the kernels fetched by name, and its builds."""

from collections.abc import Iterator, Mapping

from devcheck.engine.builds import check_builds
from devcheck.engine.cache import Cache
from devcheck.engine.device_callers import from_device_callers
from devcheck.engine.fetching import Fetching
from devcheck.engine.linking import Linking
from devcheck.engine.merging import merge_diagnostics
from devcheck.engine.notices import notices
from devcheck.engine.pairing import Pairing
from devcheck.engine.pool import Failure, Pool
from devcheck.engine.scripts import read_scripts
from devcheck.engine.shared_headers import with_safe_fixes
from devcheck.engine.shared_parses import load_sharing
from devcheck.engine.statuses import other_languages, statuses, with_other_languages
from devcheck.engine.stored import Stored
from devcheck.engine.summaries import Progress, Summaries
from devcheck.model.findings import NO_CONSTRUCT, FileResult, Report
from devcheck.model.launches import NamedCall, Script
from devcheck.model.links import Verdict
from devcheck.model.units import Unit
from devcheck.project.fragments import in_context
from devcheck.project.plan import Plan
from devcheck.project.programs import Programs
from devcheck.text.file_types import is_opencl, is_script, is_source
from devcheck.text.kernel_sources import kernels_in


class Checking:
    def __init__(
        self,
        plan: Plan,
        programs: Programs,
        summaries: Summaries,
        pool: Pool,
        cache: Cache,
        buffers: Mapping[str, bytes],
    ) -> None:
        self._plan, self._summaries, self._buffers = plan, summaries, buffers
        self._pool, self._cache = pool, cache
        self._programs = programs
        self._linking = Linking(self._programs, summaries, pool, cache)
        self.units: list[Unit] = []
        self.scripts: dict[str, Script] = {}
        self.sought: set[str] = set()
        """The names that were looked for in other files."""

    def report(self, progress: Progress | None) -> Report:
        plan, programs, summaries, linking = (
            self._plan,
            self._programs,
            self._summaries,
            self._linking,
        )
        units = self.units = load_units(plan, programs, summaries, progress)
        verdicts = linking.verdicts(units)
        found = [d for one in verdicts if isinstance(one, Verdict) for d in one.diagnostics]
        found += from_device_callers(plan, programs, summaries, linking, units, found)
        pairing = Pairing(plan, programs, summaries, linking.offloading)
        found += pairing.findings(units)
        fetching = self._fetch(verdicts)
        opencl = self._opencl_units(fetching)
        alone = [
            one.alone if isinstance(one := summaries[unit], Stored) else one for unit in opencl
        ]
        inside = (d for one in alone if isinstance(one, Verdict) for d in one.diagnostics)
        found += (one for one in inside if one.location.path in plan.opencl_files)
        found += fetching.findings
        builds = check_builds(
            plan.build_files, plan.named, plan.databases, self._pool, self._buffers
        )
        diagnostics = sorted(
            (*with_safe_fixes(merge_diagnostics(found), plan), *builds.diagnostics),
            key=lambda d: d.location,
        )
        reported = {one.location.path for one in found}
        results = statuses(plan, summaries, units + opencl, verdicts + alone, reported)
        files = {
            file.path: file
            for file in (*builds.files, *fetching.counted((*results, *self._script_files())))
        }
        self.sought |= linking.sought | pairing.sought
        unchecked = other_languages(plan)
        files |= {file.path: file for file in with_other_languages(files, unchecked)}
        return Report(
            diagnostics=tuple(diagnostics),
            files=tuple(files[path] for path in sorted(files)),
            notices=notices(plan, units, unchecked),
        )

    def _fetch(self, verdicts: list[Verdict | Failure]) -> Fetching:
        plan = self._plan
        own = {*plan.files, *plan.opencl_files, *plan.scripts, *(unit.path for unit in self.units)}
        hosts = [path for path in dict.fromkeys(self._hosts(own)) if path not in own]
        outside = [
            unit for path in hosts if not is_script(path) for unit in plan.linked_units(path)
        ]
        self._summaries.load(outside)
        calls: dict[str, list[NamedCall]] = {}
        pairs = zip(
            (*self.units, *outside), (*verdicts, *self._linking.verdicts(outside)), strict=True
        )
        for unit, verdict in pairs:
            if isinstance(verdict, Verdict) and verdict.calls:
                calls.setdefault(unit.path, []).extend(verdict.calls)
        paths = (*plan.scripts, *filter(is_script, hosts))
        self.scripts = read_scripts(paths, plan, self._pool, self._cache, self._buffers)
        calls |= {path: list(script.calls) for path, script in self.scripts.items()}
        self.sought.update(call.name for some in calls.values() for call in some if call.name)
        fetching = Fetching(plan, self._programs, self._summaries)
        fetching.check(calls, {path: script.sources for path, script in self.scripts.items()}, own)
        return fetching

    def _hosts(self, own: set[str]) -> Iterator[str]:
        """The files that may fetch a kernel of the run's by its name."""
        plan = self._plan
        for path in sorted(
            path for path in own if not is_script(path) and not plan.has_whole_project(path)
        ):
            if kernels := kernels_in(plan.scan(path), "opencl" if is_opencl(path) else "cuda"):
                self.sought.update(name for name, _ in kernels)
                yield from self._programs.quoting(path, [name for name, _ in kernels])

    def _opencl_units(self, fetching: Fetching) -> list[Unit]:
        """A file is read with the options that its program gives it, if that is in view."""
        plan = self._plan
        units = [unit for unit in fetching.units_of(plan.opencl_files) if unit.language == "opencl"]
        read = {path for unit in units for path in (unit.path, *unit.files)}
        left = [
            p for p in plan.opencl_files if p not in read and kernels_in(plan.scan(p), "opencl")
        ]
        units = [unit for unit in units if unit.path not in unit.generated or unit.files]
        units += (plan.kernel_unit(path, "opencl", ()) for path in plan.outermost(left))
        self._summaries.load(units)
        return units

    def _script_files(self) -> Iterator[FileResult]:
        """Of the many Python files in a tree, only those with kernels are listed."""
        for path in self._plan.scripts:
            script = self.scripts.get(path, Script())
            if script.problem or script.calls or script.sources:
                yield FileResult(
                    path, "python", "partial" if script.problem else "checked", script.problem
                )
            elif path in self._plan.named:
                yield FileResult(path, None, "skipped", NO_CONSTRUCT)


def load_units(
    plan: Plan, programs: Programs, summaries: Summaries, progress: Progress | None
) -> list[Unit]:
    units = plan.first_units()
    included = {path for unit in units for path in (unit.path, *unit.files)}
    plain = (path for path in plan.files if is_source(path) and path not in included)
    units += (
        unit
        for path in plain
        if not plan.units_of(path) and programs.takes_part(path)
        for unit in plan.linked_units(path)
    )
    units = load_sharing(units, plan, summaries, progress)
    # An include may turn out to be inactive. A file that no unit reached is checked alone.
    while more := _unreached(plan, summaries, units):
        units += load_sharing(more, plan, summaries, progress)
    return _with_contexts(plan, summaries, units)


def _with_contexts(plan: Plan, summaries: Summaries, units: list[Unit]) -> list[Unit]:
    """A fragment is read again after the header that it lacks, and kept so if that mends it."""
    stored = ((at, summaries[unit]) for at, unit in enumerate(units))
    lacking = {at: one.coverage.undeclared for at, one in stored if isinstance(one, Stored)}
    tried = {at: new for at in lacking if (new := in_context(plan, units[at], lacking[at]))}
    summaries.load(tried.values())
    for at, unit in tried.items():
        if isinstance(one := summaries[unit], Stored) and not one.coverage.gaps:
            units[at] = unit
    return units


def _unreached(plan: Plan, summaries: Summaries, units: list[Unit]) -> list[Unit]:
    reached = {path for unit in units for path in (unit.path, *unit.context)}
    stored = (summaries[unit] for unit in units)
    for coverage in (one.coverage for one in stored if isinstance(one, Stored)):
        reached.update(coverage.files, coverage.ruled_out)
    left = [path for path in plan.files if path not in reached and plan.scan(path).constructs]
    left = [path for path in left if path not in plan.vendored and plan.units_of(path)]
    return [unit for path in plan.outermost(left) for unit in plan.units_of(path)]
