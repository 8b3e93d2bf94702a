"""Holds the kernels that are fetched by name against their sources, and checks those sources."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence

from msgspec.structs import replace

from devcheck.analysis.fetches import Fetch
from devcheck.engine.stored import Stored
from devcheck.engine.summaries import Key, Summaries, key_of
from devcheck.model.findings import Diagnostic, FileResult, Location, Note
from devcheck.model.launches import NamedCall, Signatures, Source
from devcheck.model.units import Unit
from devcheck.project.kernel_files import KernelFiles, KernelSource
from devcheck.project.plan import Plan
from devcheck.project.programs import Programs
from devcheck.rules import all_rules
from devcheck.text.encoding import encode
from devcheck.text.scan import Scan


class Fetching:
    def __init__(self, plan: Plan, programs: Programs, summaries: Summaries) -> None:
        self._plan, self._summaries = plan, summaries
        self._files = KernelFiles(plan, programs)
        self._sources: dict[Key, KernelSource] = {}
        self._signatures: dict[Key, Signatures] = {}
        self._launches: dict[Location, str | None] = {}
        """Why each was not checked."""
        self.findings: list[Diagnostic] = []

    def check(
        self,
        calls: Mapping[str, Sequence[NamedCall]],
        compiled: Mapping[str, Sequence[Source]],
        own: set[str],
    ) -> None:
        """Both are by the file that has them. Of a file outside `own`, only calls into it count."""
        found = [
            (host, call, self._files.source_of(host, call.source, call.name or ""))
            for host, some in calls.items()
            for call in some
        ]
        found = [
            one
            for one in found
            if one[0] in own
            or (one[2] and not own.isdisjoint((one[2].unit.path, *one[2].unit.files)))
        ]
        whole = (
            self._files.source_of(host, one)
            for host in own & compiled.keys()
            for one in compiled[host]
        )
        for source in filter(None, (*(source for *_, source in found), *whole)):
            first = self._sources.setdefault(key_of(source.unit), source)
            self._sources[key_of(source.unit)] = source if first.has_other_options else first
        self._summaries.load(source.unit for source in self._sources.values())
        checks = [rule.fetch for rule in all_rules().values() if rule.fetch] if found else []
        for host, call, its in found:
            fetch = self._fetch(call, its) if its and call.name else None
            self.findings += (one for check in checks if fetch for one in check(fetch))
            if call.action == "launches" and host in own:
                at = call.counted_at or call.location
                is_checked = (fetch and fetch.kernel) or self._launches.get(at, "") is None
                self._launches[at] = None if is_checked else _why_not(call, its)
        for source in self._sources.values():
            self.findings += self._inside(source, own)

    def _fetch(self, call: NamedCall, source: KernelSource) -> Fetch | None:
        if not isinstance(stored := self._summaries[source.unit], Stored):
            return None
        if (key := key_of(source.unit)) not in self._signatures:
            self._signatures[key] = _placed(stored.signatures, source)
        scans = [self._plan.scan(path) for path in stored.coverage.files]
        scans += [Scan(encode(source.text))] * bool(source.text)
        is_whole = source.is_named and not source.is_generated and not stored.signatures.has_errors
        is_absent = is_whole and not any(
            encode((call.name or "").partition("<")[0].rpartition("::")[2]) in scan.data
            or b"##" in scan.data
            for scan in scans
        )
        return Fetch(call, self._signatures[key], source.has_other_options, is_absent)

    def _inside(self, source: KernelSource, own: set[str]) -> Iterator[Diagnostic]:
        """What the rules find in the source itself, where it is written."""
        stored = self._summaries[source.unit]
        if (
            source.is_generated
            or not isinstance(stored, Stored)
            or not (source.text or source.unit.path in own)
        ):
            return
        for found in stored.alone.diagnostics:
            if location := source.placed(found.location):
                notes = tuple(
                    replace(n, location=n.location and source.placed(n.location))
                    for n in found.notes
                )
                is_moved = location != found.location
                found = (
                    replace(found, fix=None, suggestion=None, layout=None) if is_moved else found
                )
                yield replace(found, location=location, notes=notes)

    def units_of(self, paths: Iterable[str]) -> list[Unit]:
        """The parses of some files, with the options that they are built with."""
        wanted = set(paths)
        units = (one.unit for one in self._sources.values() if not one.is_generated)
        return [unit for unit in units if not wanted.isdisjoint((unit.path, *unit.files))]

    def counted(self, files: Iterable[FileResult]) -> Iterator[FileResult]:
        """Adds to each file its launches, and the kernels in its strings."""
        launches: dict[str, list[tuple[Location, str | None]]] = {}
        for at, reason in sorted(self._launches.items(), key=lambda pair: pair[0]):
            launches.setdefault(at.path, []).append((at, reason))
        kernels, reasons = self._in_strings()
        for file in files:
            here, reason = launches.get(file.path, []), file.reason
            states = Counter(state for (path, *_), state in kernels.items() if path == file.path)
            if not here and not states and file.path not in reasons:
                yield file
                continue
            reason = reasons.get(file.path) if file.status in ("checked", "skipped") else reason
            unchecked = tuple(Note(why, at) for at, why in here if why)
            yield replace(
                file,
                status=file.status
                if file.status == "failed"
                else "partial"
                if reason
                else "checked",
                reason=reason,
                kernels=file.kernels + states.total(),
                kernels_understood=file.kernels_understood + states[True],
                launches=len(here),
                launches_checked=len(here) - len(unchecked),
                unchecked=unchecked,
            )

    def _in_strings(self) -> tuple[dict[tuple[str, int, str], bool], dict[str, str]]:
        """Whether each kernel in a string was understood, and for each file why one was not."""
        kernels: dict[tuple[str, int, str], bool] = {}
        reasons: dict[str, str] = {}
        for source in (one for one in self._sources.values() if one.text and not one.is_generated):
            stored = self._summaries[source.unit]
            host = next((piece.path for _, piece in source.starts if piece), "")
            if not isinstance(stored, Stored):
                reasons[host] = f"a kernel in a string could not be read: {stored.reason}"
                continue
            for kernel in (k for k in stored.coverage.kernels if k.path == source.unit.path):
                at = source.placed(Location(kernel.path, kernel.line, 1, kernel.line, 2))
                key = (at.path if at else host, at.line if at else 1, f"{kernel.name}{kernel.line}")
                if kernel.state != "ruled-out":
                    kernels[key] = kernel.state == "understood"
                if kernel.state == "damaged":
                    why = (kernel.reason or "").replace(
                        source.unit.path.rpartition("/")[2], "its text"
                    )
                    reasons.setdefault(key[0], f"the kernel in the string at line {key[1]}: {why}")
        return kernels, reasons


def _placed(signatures: Signatures, source: KernelSource) -> Signatures:
    if not source.text:
        return signatures
    kernels = ((one, source.placed(one.location)) for one in signatures.kernels)
    types = (
        replace(
            one,
            location=one.location and source.placed(one.location),
            members=tuple(
                replace(m, location=m.location and source.placed(m.location)) for m in one.members
            ),
        )
        for one in signatures.types
    )
    return replace(
        signatures,
        kernels=tuple(replace(one, location=at) for one, at in kernels if at),
        types=tuple(types),
    )


def _why_not(call: NamedCall, source: KernelSource | None) -> str:
    if not call.name:
        return "a launch was not checked, as its kernel's name is not known"
    cause = "its parameters could not be read" if source else "its source was not found"
    return f"a launch of `{call.name}` was not checked, as {cause}"
