"""Lone headers and lists of instantiations get the same findings in a shared parse as alone."""

import pytest

from devcheck.engine import shared_parses
from devcheck.engine.cache import Cache
from devcheck.model.units import Unit
from tests.project.trees import check

pytestmark = pytest.mark.usefixtures("repository")

KERNEL = "__global__ void k%d(double *x) {\n%s\n}\n"
REAL = "#ifndef REAL\n#define REAL %s\n#endif\nREAL r = *x;"
BODIES = {
    "plain": ("*x *= 2.0L;", "", 1),
    "a macro of one steers another": ("#define FAST", "#ifndef FAST\n*x *= 2.0L;\n#endif", 2),
    "two defaults for one macro": (REAL % "double", REAL % "long double", 2),
    "one has an error": ("*x *= 2.0L;", "*x = undeclared;", 7),
}


@pytest.mark.parametrize("case", BODIES)
def test_the_report_is_the_same(case, monkeypatch):
    first, second, parses = BODIES[case]
    bodies = enumerate([first, second, *[""] * 6])
    files = {f"h{n}.cuh": "#pragma once\n" + KERNEL % (n, body) for n, body in bodies}
    assert_one_finding(files, parses, monkeypatch)


TEMPLATES = """template <int N> __global__ void k(double *x) {
  if constexpr (N == 2) *x *= 2.0L;
}
template <int N> void run(double *x) { k<N><<<1, 1>>>(x); }
#define INSTANTIATE(n) template void run<n>(double *)
#define DEFINE(n) static void local() { run<n>(nullptr); }
"""


@pytest.mark.parametrize(
    ("line", "parses"),
    [("template void run<%d>(double *);", 1), ("INSTANTIATE(%d);", 1), ("DEFINE(%d);", 4)],
)
def test_sources_share_only_if_they_define_nothing(line, parses, monkeypatch):
    files = {f"i{n}.cu": f'#include "k.cuh"\n{line % n}\n' for n in range(4)}
    assert_one_finding(files | {"k.cuh": TEMPLATES}, parses, monkeypatch)


def test_each_source_keeps_its_own_copy_of_what_it_calls(monkeypatch):
    header = """template <int N> __global__ void k(char *x) { *x = N; }
template <int N> void launch() {
  char *x;
  cudaMalloc(&x, 64), cudaMemset(x, 0, N % 3 * 40), k<N><<<1, 1>>>(x);
}
template <int N> void prepare() { launch<N>(); }
template <int N> void run() { prepare<N>(); }
"""
    files = {f"i{n}.cu": f'#include "k.cuh"\ntemplate void run<{n}>();\n' for n in range(5)}
    assert_one_finding(files | {"k.cuh": header}, 1, monkeypatch)


def assert_one_finding(files, parses, monkeypatch):
    parsed = []
    monkeypatch.setattr(Cache, "put", lambda _, key, *rest: parsed.append(key))
    shared = check(files)
    assert (len(shared.diagnostics), sum(isinstance(key, Unit) for key in parsed)) == (1, parses)
    monkeypatch.setattr(shared_parses, "_FEWEST", 100)
    assert check({}) == shared
