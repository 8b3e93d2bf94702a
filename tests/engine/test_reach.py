"""A run on one file parses only the other files that can change its findings."""

from pathlib import Path

import pytest

import devcheck
from devcheck.engine.summaries import Summaries
from tests.command import write

LAUNCHER = """\
__global__ void {0}_kernel(float *x) {{ *x = 1; }}
void {0}(float *x) {{ {0}_kernel<<<1, 1>>>(x); }}
"""


@pytest.fixture
def parsed(tmp_path, monkeypatch):
    (tmp_path / ".git").mkdir()
    monkeypatch.chdir(tmp_path)
    seen, load = set(), Summaries.load

    def noting(self, units, *rest):
        units = list(units)
        seen.update(Path(unit.path).name for unit in units)
        return load(self, units, *rest)

    def run(files, path):
        write(tmp_path, files)
        devcheck.check(path)
        return seen

    monkeypatch.setattr(Summaries, "load", noting)
    return run


def test_the_other_callees_of_a_caller_are_left_alone(parsed):
    caller = "void fill(float *), scale(float *);\nvoid both(float *x) { fill(x); scale(x); }\n"
    files = {f"{name}.cu": LAUNCHER.format(name) for name in ("fill", "scale")}
    assert parsed(files | {"both.cu": caller}, "fill.cu") == {"fill.cu", "both.cu"}


def test_a_quoted_name_counts_only_beside_a_call_that_fetches(parsed):
    files = {
        "k.cu": 'extern "C" __global__ void fill(float *x) { *x = 1; }\n',
        "fetch.cpp": "#include <cuda.h>\nCUmodule module;\n"
        "void fetch(const char *name) { CUfunction f; cuModuleGetFunction(&f, module, name); }\n",
        "near.cpp": 'void fetch(const char *);\nvoid start() { fetch("fill"); }\n',
        "far.cpp": 'void start();\nconst char *label() { start(); return "fill"; }\n',
    }
    found = parsed(files, "k.cu")
    assert "near.cpp" in found
    assert "far.cpp" not in found


@pytest.mark.parametrize(
    ("call", "is_read"),
    [("sycl::queue().single_task([=] { *x = scale(*x); })", True), ("*x = scale(*x)", False)],
)
def test_a_sycl_caller_is_read_only_if_it_has_a_kernel(call, is_read, parsed):
    files = {
        "tenth.cpp": "double tenth(double x) { return x * 0.1L; }\n",
        "scale.cpp": "double tenth(double);\ndouble scale(double x) { return tenth(x); }\n",
        "user.cpp": "#include <sycl/sycl.hpp>\ndouble scale(double);\n"
        f"void use(double *x, sycl::half) {{ {call}; }}\n",
    }
    assert ("user.cpp" in parsed(files, "tenth.cpp")) == is_read


@pytest.mark.parametrize(("other", "is_read"), [("", False), ("Arrays(int n);", True)])
def test_a_member_that_the_only_constructor_is_given_needs_no_other_file(other, is_read, parsed):
    files = {
        "arrays.h": f"struct Arrays {{ float *x; Arrays(float *p) : x(p) {{}} {other} }};\n",
        "run.cu": '#include "arrays.h"\n__global__ void k(float *x) { *x = 1; }\n'
        "void run(Arrays &a) { k<<<1, 1>>>(a.x); }\n",
        "make.cpp": '#include "arrays.h"\nArrays make(float *p) { return Arrays(p); }\n',
    }
    assert ("make.cpp" in parsed(files, "run.cu")) == is_read
