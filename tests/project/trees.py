"""Checks a small tree in the working folder, and reads the report."""

import json
from pathlib import Path

import devcheck
from tests.command import write


def check(files, paths=".", **options):
    write(Path(), files)
    return devcheck.check(paths, **options)


def places(report):
    return [(d.location.path, d.location.line, d.rule) for d in report.diagnostics]


def result(report, path):
    (file,) = (file for file in report.files if file.path == path)
    return file


def coverage(report, path):
    file = result(report, path)
    assert (file.reason is None) == (file.status == "checked")
    return file.status, file.kernels, file.kernels_understood


def database(path, *flags):
    entry = {"directory": str(Path.cwd()), "file": path, "arguments": ["nvcc", *flags, "-c", path]}
    return {"compile_commands.json": json.dumps([entry])}
