"""How many of the pointers that reach kernels were traced, and what lies past the budget."""

import json

import pytest

from devcheck import check
from devcheck.analysis.flow.budgets import DEEPEST_CALL
from tests.command import devcheck, lines_and_rules, write

FILL = "__global__ void fill(float *x) { x[threadIdx.x] = 1; }\n"
SOURCE = """\
__global__ void add(float *to, const float *from, int n) { to[n] += from[n]; }
float *out_of_view();
static void wrapper(float *to, float *from) { add<<<1, 1>>>(to, from, 0); }
void run() {
  float *d;
  cudaMalloc(&d, 64);
  wrapper(d, d + 8);
  add<<<1, 1>>>(d, out_of_view(), 0);
}
"""


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    write(folder := tmp_path_factory.mktemp("traced"), {"add.cu": SOURCE})
    return folder


def test_the_summary_counts_them(folder):
    run = devcheck(folder)
    assert "1 of 1 kernel understood, 3 of 4 pointers traced." in run.err
    assert "not traced" not in run.err
    assert run.returncode == 0


def test_verbose_lists_the_rest(folder):
    listed = [line for line in devcheck(folder, "-v").err.splitlines() if "not traced" in line]
    assert listed == ["add.cu:8: `from` was not traced to an allocation"]


def test_the_json_has_both(folder):
    (file,) = json.loads(devcheck(folder, "--format", "json").stdout)["files"]
    assert (file["pointers_traced"], file["pointers"]) == (3, 4)
    assert [note["location"]["line"] for note in file["untraced"]] == [8]


def chain(name, depth, innermost, calls=1):
    """Functions that hand a `float **p` down. Each calls the next a number of times."""
    bodies = [innermost, *(f"{name}{n}(p);" * calls for n in range(depth))]
    return " ".join(f"static void {name}{n}(float **p) {{ {b} }}" for n, b in enumerate(bodies))


def test_past_the_budget_a_pointer_is_unknown(tmp_path):
    """Each pointer starts on the host, so a guess that a skipped call did nothing would show."""
    deep, upload = DEEPEST_CALL + 4, "cudaMalloc(p, 64);"
    lines = [
        chain("near", 3, "") + chain("far", deep, upload) + chain("wide", 22, "", calls=2),
        "void within() { float *x = new float; near3(&x); fill<<<1, 1>>>(x); }",
        f"void too_deep() {{ float *x = new float; far{deep}(&x); fill<<<1, 1>>>(x); }}",
        "void too_long() { float *x = new float; wide22(&x); fill<<<1, 1>>>(x); }",
    ]
    write(tmp_path, {"budget.cu": FILL + "\n".join(lines)})
    report = check(tmp_path)
    assert lines_and_rules(report) == [(3, "host-address")]
    (file,) = report.files
    assert file.status == "checked"
    assert [note.location.line for note in file.untraced] == [4, 5]
