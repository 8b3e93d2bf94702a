"""An editor's session gives what a new one would, and repeats little."""

import os
from pathlib import Path

import pytest

from devcheck.engine.editing import EditorSession
from devcheck.engine.pool import CancelledError
from devcheck.engine.session import Session
from devcheck.project.config import Settings
from devcheck.project.plan import Plan
from tests.command import BAD, GOOD, write

pytestmark = pytest.mark.usefixtures("repository")

HALVE = "__device__ inline double halve(double x) { return x * 0.5; }\n"
CALLER = '#include "h.h"\n__global__ void run(double *x) { *x = halve(*x); }\n'


def never():
    return False


@pytest.fixture
def session():
    with EditorSession(Settings()) as made:
        yield made


@pytest.fixture
def plans(monkeypatch):
    made, make = [], Plan.__init__
    monkeypatch.setattr(Plan, "__init__", lambda *args: made.append(make(*args)))
    return made


def test_the_plan_lasts_until_an_include_or_the_disk_changes(session, plans):
    write(Path(), {"a.cu": GOOD, "h.h": HALVE, "Makefile": "all:\n\tnvcc -c a.cu\n"})
    path, wide = os.path.abspath("a.cu"), HALVE.replace("0.5", "0.5L")
    steps = [
        (GOOD, {}, 0, 1),
        (BAD, {}, 1, 0),
        (BAD, {"a.cu": BAD}, 1, 0),
        (CALLER, {}, 0, 1),
        (CALLER + "\n", {}, 0, 0),
        (CALLER, {"h.h": wide}, 1, 1),
        (CALLER, {"Makefile": "all:\n\tnvcc -Dhalve=halve2 -c a.cu\n"}, 1, 1),
    ]
    for text, saved, findings, new_plans in steps:
        write(Path(), saved)
        plans.clear()
        report, _ = session.check_file(path, buffers := {path: text.encode()}, never)
        assert (len(report.diagnostics), len(plans)) == (findings, new_plans)
        with Session(Settings()) as fresh:
            assert report == fresh.check([path], buffers)


def test_a_closed_buffer_gives_way_to_the_disk(session):
    write(Path(), {"a.cu": CALLER, "h.h": HALVE})
    path, header = os.path.abspath("a.cu"), os.path.abspath("h.h")
    edited = {header: HALVE.replace("0.5", "0.5L").encode()}
    counts = [len(session.check_file(path, one, never)[0].diagnostics) for one in ({}, edited, {})]
    assert counts == [0, 1, 0]


def test_a_header_is_glanced_at_through_one_unit(session, monkeypatch):
    write(Path(), {"h.h": HALVE} | {f"{name}.cu": CALLER for name in "abc"})
    header, parsed = os.path.abspath("h.h"), []
    monkeypatch.setattr(session._cache, "put", lambda unit, *_: parsed.append(unit.path))
    (found,) = session.glance(header, {header: HALVE.replace("0.5", "0.5L").encode()}, never)
    assert (found.location.path, len(parsed)) == (header, 1)


def test_a_cancelled_check_starts_no_more_units(session):
    write(Path(), {"h.h": HALVE} | {f"{name}.cu": CALLER for name in "abc"})
    header = os.path.abspath("h.h")
    with pytest.raises(CancelledError):
        session.check_file(header, {}, lambda: True)
    assert session.check_file(header, {}, never)[0].files[0].status == "checked"


MEMORY = """__global__ void scale(float *x) { *x *= 2; }
void launch(float *given) { scale<<<1, 1>>>(given); }
void run(int n, float *other) {
  float *d, *h = (float *)malloc(64);
  cudaMalloc(&d, n * sizeof(float));
  cudaMemcpy(d, h, 64, cudaMemcpyHostToDevice);
  launch(d);
  cudaFree(other);
}
"""
ON_DEVICE = "device memory, `n * sizeof(float)` bytes, from `cudaMalloc` at a.cu:5"


@pytest.mark.parametrize(
    ("line", "word", "shown"),
    [
        (4, "d,", ON_DEVICE),
        (5, "d,", ON_DEVICE),
        (2, "given);", ON_DEVICE),
        (6, "h,", "host memory, 64 bytes, from `malloc` at a.cu:4"),
        (8, "other", "memory that was not traced to an allocation in this file"),
        (5, "n *", None),
    ],
)
def test_hovering_over_a_pointer_shows_its_allocation(session, line, word, shown):
    write(Path(), {"a.cu": MEMORY})
    column = MEMORY.split("\n")[line - 1].index(word) + 1
    memory = session.hover(os.path.abspath("a.cu"), line, column, {}).memory
    assert (memory and memory.partition("\n  ")[2]) == shown


def test_an_open_database_counts_once_it_is_saved(session):
    entry = '[{"directory": ".", "file": "a.cu", "command": "nvcc -DFACTOR=%s -c a.cu"}]'
    path, counts = os.path.abspath("a.cu"), []
    write(Path(), {"a.cu": GOOD.replace("2.0", "FACTOR")})
    for text in (entry % "2.0", entry % "2.0L"):
        buffers = {os.path.abspath("compile_commands.json"): text.encode()}
        session.check_file(path, buffers, never)
        write(Path(), {"compile_commands.json": text})
        counts.append(len(session.check_file(path, buffers, never)[0].diagnostics))
    assert counts == [0, 1]
