import json
import re
from pathlib import Path

import pytest

from devcheck.cli import main
from devcheck.engine import causes
from tests import markers


@pytest.mark.parametrize(
    "path", markers.standalone(), ids=lambda path: str(path.relative_to(markers.FIXTURES))
)
def test_findings_are_exactly_those_marked(path, capsys, monkeypatch):
    monkeypatch.chdir(path.parent)
    monkeypatch.setattr(causes, "_MOST_APART", 10**6)  # Each use has its marker.
    code = main(markers.arguments(path))
    report = json.loads(capsys.readouterr().out)

    headers = re.findall(r'#include "([^"]+)"', path.read_text())
    files = [path.name, *(name for name in headers if Path(name).exists())]
    expected = {(name, *marker) for name in files for marker in markers.expectations(name)}
    found = [
        (d["location"]["path"], d["location"]["line"], d["rule"]) for d in report["diagnostics"]
    ]
    assert set(found) == expected
    assert code == any(d["severity"] != "info" for d in report["diagnostics"])
    (own,) = (file for file in report["files"] if file["path"] == path.name)
    assert own["status"] == markers.status(path), own["reason"]
