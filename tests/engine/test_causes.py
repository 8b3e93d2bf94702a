"""One mistake gives one finding, and an accepted finding hides no second mistake."""

from pathlib import Path

import pytest

from devcheck.cli import main
from tests.project.trees import check, places

pytestmark = pytest.mark.usefixtures("repository")

USES = """#include "real.h"
struct Params { real tolerance; int count; };
template <class T> __device__ T twice(T v) { return v + v; }
__global__ void count(Params p, int *out) { *out = p.count; }
__global__ void scale(real *x) { x[0] *= x[1]; }
__global__ void root(double *x) {
  real a = x[0];
  real b = twice(a);
  x[1] = sqrt(b);
  x[2] = (real)x[3] / 3;
}
"""


@pytest.mark.parametrize(
    "cause",
    [
        "typedef long double real;",
        "using real = long double;",
        "#define real long double",
        "typedef long double wide;\ntypedef wide real;",
        "#define WIDE long double\ntypedef WIDE real;",
    ],
)
def test_all_that_follows_from_one_declaration_is_reported_there(cause):
    report = check({"real.h": cause + "\n", "a.hip": USES})
    assert places(report) == [("real.h", 1, "long-double")]
    (found,) = report.diagnostics
    assert "of long-double, 2 of kernel-arg-layout" in found.notes[-1].message
    assert {note.location.path for note in found.notes[:-1]} == {"a.hip"}


def test_uses_in_several_units_count_together():
    kernel = '#include "real.h"\n__global__ void k(double *x) {\n real v = *x;\n *x = v;\n}\n'
    report = check({"real.h": "typedef long double real;\n", "a.cu": kernel, "b.cu": kernel})
    assert places(report) == [("real.h", 1, "long-double")]
    assert report.diagnostics[0].message.endswith("4 places in 2 files")


def test_a_few_uses_and_other_mistakes_stay_where_they_are():
    literal = "__global__ void own(double *x) { *x *= 0.1L; }\n"
    few = '#include "real.h"\n__global__ void k(double *x) { real v = *x; }\n'
    report = check({"real.h": "typedef long double real;\n", "a.hip": few})
    assert places(report) == [("a.hip", 2, "long-double")]
    report = check({"a.hip": USES + literal})
    assert ("a.hip", 12, "long-double") in places(report)


def test_a_comment_at_the_cause_silences_every_use():
    cause = "typedef long double real; // devcheck: ignore[long-double]\n"
    assert places(check({"real.h": cause, "a.hip": USES})) == []


def test_an_excluded_cause_leaves_the_finding_at_a_use():
    report = check({"real.h": "typedef long double real;\n", "a.hip": USES}, exclude=["real.h"])
    assert [path for path, _, _ in places(report)] == ["a.hip"]


@pytest.mark.parametrize(
    ("first", "second", "rule"),
    [
        ("std::vector<float> a;", "std::string b;", "host-container"),
        ("std::vector<float> a;", "std::vector<float> b;", "host-container"),
        ("long double a;", "long double b;", "kernel-arg-layout"),
    ],
)
def test_a_baseline_for_one_member_does_not_hide_another(first, second, rule):
    text = "#include <string>\n#include <vector>\nstruct Job { %s int n; };\n"
    text += "__global__ void run(Job job, int *out) { *out = job.n; }\n"
    Path("a.hip").write_text(text % first)
    assert main(["--write-baseline", "known.json"]) == 0
    assert places(check({}, baseline="known.json")) == []
    for members in (first + second, second + first):
        assert places(check({"a.hip": text % members}, baseline="known.json")) == [
            ("a.hip", 4, rule)
        ]
    assert main(["--write-baseline", "known.json"]) == 0
    assert places(check({"a.hip": text % second}, baseline="known.json")) == []


def test_a_comment_on_one_member_does_not_silence_another():
    text = "struct P {\n long double a; // devcheck: ignore[kernel-arg-layout]\n"
    found = places(check({"a.hip": text + " long double b;\n};\n__global__ void run(P p) {}\n"}))
    assert ("a.hip", 5, "kernel-arg-layout") in found
