"""What a user made with devcheck 1.0 keeps its meaning.

Commit e07d2af wrote the two JSON files in `data`, from the other files there:

    devcheck --format json -o report.json
    devcheck --write-baseline baseline.json

Never write them again with a later version, and never edit the files that they describe.
"""

import json
import shutil
from pathlib import Path

import pytest

from tests.command import devcheck

DATA = Path(__file__).parent / "data"
OLD = json.loads((DATA / "report.json").read_text())

# No virtual call is made there, so that finding was wrong, and its entry is now stale.
CORRECTED = ("addresses/maps.cpp", "polymorphic-transfer")
# These four have one cause, and are now one finding at it.
GATHERED = ("addresses/maps.cpp", "shared-data-layout")

# Words for people may improve. A program may rely on every other field.
WORDS = {"message", "help", "label", "notes"}


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    return shutil.copytree(DATA, tmp_path_factory.mktemp("compatibility") / "project")


def report_of(project, *args):
    run = devcheck(project, "--format", "json", *args)
    assert run.returncode in (0, 1), run.err
    return json.loads(run.stdout)


@pytest.fixture(scope="module")
def report(project):
    return report_of(project)


def key(found):
    at = found["location"]
    return at["path"], at["line"], at["column"], found["rule"]


def as_in(old, new):
    """`new` without the fields that were added after `old`."""
    if isinstance(old, dict) and isinstance(new, dict):
        return {name: as_in(old[name], value) for name, value in new.items() if name in old}
    if isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        return [as_in(*pair) for pair in zip(old, new, strict=True)]
    return new


def fields(value, path=""):
    """Each field's path, with the type of its value."""
    if isinstance(value, dict):
        return {one for name, held in value.items() for one in fields(held, f"{path}.{name}")}
    if isinstance(value, list):
        return {(path, list), *(one for held in value for one in fields(held, f"{path}[]"))}
    return {(path, type(value))}


def findings_in(report, prefix):
    found = (one for one in report["diagnostics"] if one["location"]["path"].startswith(prefix))
    return [(*key(one), one["severity"]) for one in found]


def test_the_baseline_matches_every_finding_and_every_true_entry_is_used(project):
    entries = json.loads((project / "baseline.json").read_text())["findings"]
    # A baseline never lists this rule.
    unlisted = [key(one) for one in OLD["diagnostics"] if one["rule"] == "unused-suppression"]
    assert len({entry["rule"] for entry in entries}) == 20
    left = report_of(project, "--baseline", "baseline.json")["diagnostics"]
    (corrected,) = (
        n for n, one in enumerate(entries, 4) if (one["path"], one["rule"]) == CORRECTED
    )
    assert [key(one) for one in left] == [
        ("baseline.json", corrected, 6, "stale-baseline"),
        *unlisted,
    ]
    assert {one["severity"] for one in left} == {"info"}


def test_the_report_has_every_field_with_its_type(report):
    assert report["version"] == OLD["version"]
    assert fields(OLD) <= fields(report)


def test_each_finding_is_the_same_but_for_its_words(report):
    before = (one for one in OLD["diagnostics"] if key(one)[::3] not in (CORRECTED, GATHERED))
    old = [{name: one[name] for name in one.keys() - WORDS} for one in before]
    new = [one for one in report["diagnostics"] if key(one)[::3] != GATHERED]
    assert len(new) == len(report["diagnostics"]) - 1
    assert list(map(key, new)) == list(map(key, old))
    assert as_in(old, new) == old


def test_each_file_has_the_same_result(report):
    # 1.0 did not count the callable that this file gives to Thrust.
    corrected = {"addresses/changed_on_the_way.cu": {"kernels": 6, "kernels_understood": 6}}
    old = [file | corrected.get(file["path"], {}) for file in OLD["files"]]
    assert as_in(old, report["files"]) == old


def test_the_configuration_has_the_same_effect(project, report):
    assert findings_in(report, "configured/") == findings_in(OLD, "configured/") != []
    concise = devcheck(project, "configured").out.splitlines()
    assert [line.split(": ")[:2] for line in concise] == [
        [f"{path}:{line}:{column}", "warning"]
        for path, line, column, *_ in findings_in(OLD, "configured/")
    ]


def test_the_suppressions_silence_the_same_findings(report):
    # One that silenced nothing would be reported too.
    assert findings_in(report, "suppressed.hip") == findings_in(OLD, "suppressed.hip") != []
