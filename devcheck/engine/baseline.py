"""Baselines: files of known findings, so that a run reports only the new ones."""

import json
import os
import re
from collections import defaultdict
from collections.abc import Iterator, Sequence

import msgspec
from msgspec.structs import asdict, replace

from devcheck.engine.fingerprints import Fingerprint, by_statement
from devcheck.engine.strictness import is_incomplete
from devcheck.model.errors import UsageError
from devcheck.model.findings import Diagnostic, FileResult, Location, Report
from devcheck.project.config import Settings
from devcheck.project.discovery import is_below
from devcheck.rules import stale_baseline, unused_suppression
from devcheck.text.encoding import decode, encode
from devcheck.text.files import read_file, write_atomically
from devcheck.text.lines import Sources, Text

VERSION = 1


class Baseline:
    """A baseline file. It has one entry for each copy of a finding."""

    def __init__(self, path: str) -> None:
        self.path = path
        self.folder = os.path.dirname(path)
        self.entries: list[Fingerprint] = []
        self._source = Text("")

    def read(self) -> "Baseline":
        if not os.path.isfile(self.path):
            raise UsageError(f"{self.path}: no such baseline; make one with --write-baseline")
        try:
            self._source = Text(decode(read_file(self.path)))
            match json.loads(self._source.text):
                case {"version": version, "findings": findings} if version == VERSION:
                    self.entries = msgspec.convert(findings, list[Fingerprint])
                case {"version": int(version)} if version > VERSION:
                    raise UsageError(f"{self.path}: version {version} needs a newer devcheck")
                case _:
                    raise ValueError("it needs `version` and `findings`")
        except OSError as error:
            raise UsageError(f"{self.path}: {error.strerror}") from None
        except (ValueError, RecursionError, msgspec.ValidationError) as error:
            raise UsageError(f"{self.path}: not a devcheck baseline: {error}") from None
        return self

    def match(self, found: Sequence[Fingerprint]) -> tuple[list[int], list[int]]:
        """The indices of the findings that are new, and of the entries that found no finding."""
        spare: defaultdict[object, list[int]] = defaultdict(list)
        for index, entry in enumerate(self.entries):
            spare[entry.identity].append(index)
        new, grown = dict(enumerate(found)), []
        # Of equal copies, the old one is that whose neighbours changed least.
        for needed in (2, 1, 0):
            for index, one in list(new.items()):
                for candidate in spare[one.identity]:
                    if _same_neighbours(one, self.entries[candidate]) >= needed:
                        spare[one.identity].remove(candidate)
                        accepted = self.entries[candidate].parts
                        if accepted and not set(one.parts).issubset(accepted):
                            grown.append(index)
                        del new[index]
                        break
        return [*new, *grown], sorted(index for indices in spare.values() for index in indices)

    def gone(
        self, unmatched: Sequence[int], judged: set[str], settings: Settings
    ) -> Iterator[tuple[int, str]]:
        """The entries, with their files, that this run would have found if they were there."""
        for index in unmatched:
            entry = self.entries[index]
            path = os.path.normpath(os.path.join(self.folder, entry.path))
            deleted = not os.path.exists(path) and any(is_below(path, p) for p in settings.paths)
            if deleted or (path in judged and settings.for_path(path).reports(entry.rule)):
                yield index, path

    def locations(self) -> list[Location]:
        """Where each entry is written."""
        source = self._source
        keys = re.finditer(r'(?<!\\)"path"\s*:\s*"(?:\\.|[^"\\])*"', source.text)
        spans = [(*source.position(key.start()), *source.position(key.end())) for key in keys]
        spans += [(1, 1, 1, 1)] * (len(self.entries) - len(spans))
        return [Location(self.path, *span) for span in spans]


def _same_neighbours(one: Fingerprint, other: Fingerprint) -> int:
    return sum(a == b for a, b in zip(one.near.split("-"), other.near.split("-"), strict=False))


def _fully_known(file: FileResult) -> bool:
    return file.status != "failed" and not is_incomplete(file)


def apply_baselines(report: Report, settings: Settings, sources: Sources) -> Report:
    """Drop the known findings, and report the entries whose finding is gone."""
    governed: dict[str | None, list[Diagnostic]] = {
        settings.baseline_for(file.path): [] for file in report.files
    }
    for found in report.diagnostics:
        governed.setdefault(settings.baseline_for(found.location.path), []).append(found)
    kept: list[Diagnostic] = []
    for path, findings in governed.items():
        if path is None:
            kept += findings
            continue
        baseline = Baseline(path).read()
        groups = by_statement(findings, sources, baseline.folder)
        new, unmatched = baseline.match([fingerprint for fingerprint, _ in groups])
        kept += [found for index in new for found in groups[index][1]]
        known = (file.path for file in report.files if _fully_known(file))
        judged = {file for file in known if settings.baseline_for(file) == path}
        locations = baseline.locations()
        for index, file in baseline.gone(unmatched, judged, settings):
            entry = baseline.entries[index]
            kept.append(stale_baseline.stale(locations[index], entry.rule, file, entry.subject))
    return replace(report, diagnostics=tuple(kept))


def open_for_writing(path: str) -> Baseline:
    """Any file at `path` must be a baseline already, lest a forgotten argument cost a source."""
    baseline = Baseline(os.path.abspath(path))
    is_blank = not os.path.exists(path) or (os.path.isfile(path) and not os.path.getsize(path))
    try:
        return baseline if is_blank else baseline.read()
    except UsageError as error:
        raise UsageError(f"{error}; remove it to write a baseline there") from None


def write_baseline(baseline: Baseline, report: Report, settings: Settings, sources: Sources) -> int:
    """Record the findings, keep the entries that this run did not cover, and return the count."""
    findings = [found for found in report.diagnostics if found.rule != unused_suppression.RULE.name]
    entries = [fingerprint for fingerprint, _ in by_statement(findings, sources, baseline.folder)]
    _, unmatched = baseline.match(entries)
    judged = {file.path for file in report.files if _fully_known(file) or file.status == "partial"}
    gone = {index for index, _ in baseline.gone(unmatched, judged, settings)}
    entries += [baseline.entries[index] for index in unmatched if index not in gone]
    # One entry a line, so that a diff shows one line for each finding.
    rows = ({k: v for k, v in asdict(entry).items() if v != ()} for entry in sorted(entries))
    lines = ",".join(f"\n    {json.dumps(row)}" for row in rows)
    text = f'{{\n  "version": {VERSION},\n  "findings": [{lines}\n  ]\n}}\n'
    try:
        write_atomically(baseline.path, encode(text))
    except OSError as error:
        raise UsageError(f"cannot write {baseline.path}: {error.strerror}") from None
    return len(entries)
