"""Version 1.0 reported each use of a wide alias or member. What silenced those still does.

Commit e07d2af wrote `many_uses/listed/baseline.json`, and exits 0 in both folders.
"""

import json
import shutil
from pathlib import Path

import pytest

from tests.command import devcheck, findings


@pytest.fixture
def project(tmp_path):
    return shutil.copytree(Path(__file__).parent / "many_uses", tmp_path / "project")


@pytest.mark.parametrize("folder", ["listed", "commented"])
def test_nothing_is_reported_and_nothing_is_stale(project, folder):
    run = devcheck(project / folder, "--format", "json")
    assert (run.returncode, json.loads(run.out)["diagnostics"]) == (0, [])


def test_without_the_baseline_each_cause_is_one_finding(project):
    (project / "listed" / "devcheck.toml").unlink()
    assert findings(project / "listed") == [
        ("a.hip", 5, "host-container"),
        ("real.h", 1, "long-double"),
        ("real.h", 2, "kernel-arg-layout"),
    ]
