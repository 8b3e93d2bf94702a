"""Runs the real command, and makes the small trees and findings that its tests share."""

import json
import os
import subprocess
import sys
from pathlib import Path

from devcheck.model.findings import Diagnostic, FileResult, Location, Report
from devcheck.text.encoding import decode, split_lines

ROOT = Path(__file__).parent.parent
COMMAND = (sys.executable, "-m", "devcheck")
BAD = "__global__ void scale(double *x) {\n  x[0] = x[1] * 2.0L;\n}\n"
GOOD = BAD.replace("2.0L", "2.0")


def write(folder, files):
    for name, content in files.items():
        path = folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else content.encode())


def devcheck(folder, *args, stdin=b"", **environment):
    run = subprocess.run(
        [*COMMAND, *map(str, args)],
        cwd=folder,
        input=stdin,
        capture_output=True,
        env=os.environ | {"FORCE_COLOR": "", "NO_COLOR": ""} | environment,
    )
    run.out, run.err = (
        data.decode(errors="replace").replace(os.linesep, "\n") for data in (run.stdout, run.stderr)
    )
    assert "Traceback" not in run.err, run.err
    return run


def findings(folder, *args):
    """The path, line and rule of each finding of a run."""
    report = json.loads(devcheck(folder, "--format", "json", *args).stdout)
    return [
        (found["location"]["path"], found["location"]["line"], found["rule"])
        for found in report["diagnostics"]
    ]


def raw_report(*paths, word="2.0L", rule="long-double", status="checked"):
    """What the engine would hand over if each `word` in these files were a finding."""
    found = []
    for path in paths:
        for number, line in enumerate(split_lines(decode(path.read_bytes())), 1):
            if (column := line.find(word) + 1) > 0:
                at = Location(str(path), number, column, number, column + len(word))
                found.append(Diagnostic(rule, "error", "message", "help", at, subject="scale"))
    files = tuple(FileResult(str(path), "hip", status) for path in paths)
    return Report(diagnostics=tuple(found), files=files)


def lines_and_rules(report):
    return [(found.location.line, found.rule) for found in report.diagnostics]
