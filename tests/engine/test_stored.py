"""A stored summary holds all that the rules need: they judge it again with no libclang."""

import os
import subprocess
import sys
from itertools import groupby

import msgspec
import pytest

from devcheck.cli import main
from devcheck.engine import tasks
from devcheck.engine.cache import Cache, header_fingerprint
from devcheck.engine.pool import Pool
from devcheck.engine.stored import Stored, restore, store
from devcheck.engine.summaries import Summaries
from devcheck.engine.summarising import summarise
from devcheck.model.links import Verdict
from devcheck.parse.precompiled import Preludes
from devcheck.project.config import Settings
from devcheck.project.plan import Plan
from devcheck.text.file_types import is_source
from tests import markers
from tests.command import BAD, ROOT, write

SOURCES = [path for path in markers.standalone() if is_source(str(path))]
FOLDERS = {
    name: list(paths)
    for name, paths in groupby(SOURCES, lambda path: path.relative_to(markers.FIXTURES).parts[0])
}

JUDGE_WITHOUT_PARSERS = """
import sys

# Python refuses to import a module whose entry is None. libclang is loaded through ctypes.
for name in ("devcheck.libclang", "clang", "ctypes", "tree_sitter"):
    sys.modules[name] = None

import msgspec

from devcheck.engine.stored import restore
from devcheck.engine.verdicts import Judge
from devcheck.model.links import Question

Case = tuple[str, list[tuple[Question, tuple[str, ...] | None]], dict[str, bytes], bool]
verdicts = []
for path, answers, stored, device_only in msgspec.msgpack.decode(
    sys.stdin.buffer.read(), type=list[Case]
):
    summaries = {name: restore(data) for name, data in stored.items()}
    judge = Judge(dict(answers), summaries.__getitem__, device_only=device_only)
    verdicts.append(judge.verdict(summaries[path]))
sys.stdout.buffer.write(msgspec.msgpack.encode(verdicts))
"""


def judge_without_parsers(units):
    cases = [(u.path, list(u.answers.items()), u.summaries, u.device_only) for u in units]
    run = subprocess.run(
        [sys.executable, "-c", JUDGE_WITHOUT_PARSERS],
        cwd=ROOT,
        input=msgspec.msgpack.encode(cases),
        capture_output=True,
    )
    assert run.returncode == 0, run.stderr.decode()
    return msgspec.msgpack.decode(run.stdout, type=list[Verdict])


@pytest.fixture
def judged(monkeypatch):
    """Gathers each unit that a run judges, alone or linked, with the verdict that it got.

    The verdict of a unit alone was made while its parse was open, before it was ever stored.
    """
    found = []
    load, run, get = Summaries.load, Pool.map, Cache.get

    def load_and_note(self, units, progress=None):
        units = list(units)
        load(self, units, progress)
        for unit in units:
            stored = self[unit]
            assert isinstance(stored, Stored), stored
            case = tasks.Linked(unit.path, {}, {unit.path: stored.data}, False), stored.alone
            if case not in found:
                found.append(case)

    def run_and_note(self, function, work):
        for task, result in run(self, function, work):
            if function is tasks.judge:
                found.append((task[1], result))
            yield task, result

    def get_summaries_only(self, key, kind):
        return get(self, key, kind) if kind is Stored else None

    monkeypatch.setattr(Summaries, "load", load_and_note)
    monkeypatch.setattr(Pool, "map", run_and_note)
    monkeypatch.setattr(Cache, "get", get_summaries_only)
    return found


@pytest.mark.parametrize("folder", FOLDERS)
def test_stored_summaries_give_the_same_findings_without_libclang(folder, judged, monkeypatch):
    # The runs are those of `test_fixtures`, so whichever test comes second reads the cache.
    for path in FOLDERS[folder]:
        monkeypatch.chdir(path.parent)
        main(markers.arguments(path))
    units = [unit for unit, _ in judged]
    verdicts = judge_without_parsers(units)
    assert verdicts == [verdict for _, verdict in judged]

    read = {name for u in units for name in restore(u.summaries[u.path]).coverage.files}
    assert read >= set(map(str, FOLDERS[folder]))
    found = {(d.location.path, d.location.line, d.rule) for v in verdicts for d in v.diagnostics}
    marked = {(str(p), *marker) for p in FOLDERS[folder] for marker in markers.expectations(p)}
    assert found >= marked


def summaries_of(path):
    units = Plan([str(path)], Settings(), {}).units_of(str(path), "cuda")
    with Cache(os.environ["DEVCHECK_CACHE_DIR"]) as cache:
        preludes = Preludes(cache.headers_folder, header_fingerprint())
        detailed = (msgspec.structs.replace(unit, with_details=True) for unit in units)
        return [summarise(unit, preludes, {})[:2] for unit in detailed]


@pytest.mark.parametrize("folder", FOLDERS)
def test_a_summary_equals_its_stored_form(folder):
    longest = max(FOLDERS[folder], key=lambda path: len(path.read_bytes()))
    (summary, verdict), *_ = summaries_of(longest)
    assert summary.compilations
    assert restore(store(summary, verdict, {}).data) == summary


@pytest.mark.skipif(sys.platform != "linux", reason="other systems refuse such a name")
def test_a_summary_with_a_name_that_is_not_utf8_equals_its_stored_form(tmp_path):
    name = os.fsdecode(b"caf\xe9.cu")
    write(tmp_path, {name: f"{BAD}void run(double *x) {{ scale<<<1, 1>>>(x); }}\n"})
    ((summary, verdict),) = summaries_of(tmp_path / name)
    assert verdict.diagnostics
    assert restore(store(summary, verdict, {}).data) == summary
