"""A kernel template goes uninstantiated only where no instantiation could show anything."""

import os
from pathlib import Path

import pytest

from devcheck.engine.cache import Cache, header_fingerprint
from devcheck.engine.summarising import summarise
from devcheck.facts import inert, instantiations
from devcheck.facts.parses import Parses
from devcheck.parse.precompiled import Preludes
from devcheck.project.config import Settings
from devcheck.project.plan import Plan

pytestmark = pytest.mark.usefixtures("repository")

LARGE = """%s
template <int N, class T> __global__ void large(T *x) {
  if constexpr (N == 2) { %s }
{filler}}
void run(float *x) { large<1><<<1, 1>>>(x); large<2><<<1, 1>>>(x); %s }
""".replace("{filler}", "  x[N] += 1;\n" * 160)


def outcome(text, **options):
    Path("a.cu").write_text(text)
    (unit,) = Plan([str(Path("a.cu").absolute())], Settings(**options), {}).first_units()

    with Cache(os.environ["DEVCHECK_CACHE_DIR"]) as cache:
        preludes = Preludes(cache.headers_folder, header_fingerprint())
        summary, verdict, _ = summarise(unit, preludes, {})
    return [(found.rule, found.location) for found in verdict.diagnostics], summary.coverage


@pytest.fixture
def stubbed(monkeypatch):
    """Whether each attempt to do without the bodies succeeded."""
    found, attempt = [], Parses._without_inert

    def noting(self, *arguments):
        found.append(bool(side := attempt(self, *arguments)))
        return side

    monkeypatch.setattr(Parses, "_without_inert", noting)
    return found


def rules_with_and_without(text, monkeypatch, **options):
    quick = outcome(text, **options)
    monkeypatch.setattr(inert, "_spells_nothing", lambda *_: False)
    monkeypatch.setattr(instantiations, "_MOST_COPIES", 10**6)
    assert outcome(text, **options) == quick
    return [rule for rule, _ in quick[0]]


@pytest.mark.parametrize(
    ("before", "inside"),
    [
        ("", "long double y = *x;"),
        ("", "*x *= 0.1L;"),
        ("", "*x *= 1e3l;"),
        ("", "*x *= 0x1p3L;"),
        ("", "*x = powl(*x, 2);"),
        ("#include <cmath>", "*x *= M_PIl;"),
        ("#define WIDE(v) v##L", "*x *= WIDE(0.1);"),
        ("#define CAT(a, b) a##b", "*x *= CAT(2.0, L);"),
        ("#define CAT(a, b) a##b\n#define WIDE(v) CAT(v, L)", "*x *= WIDE(0.1);"),
        ("#define WIDE(t) long t", "WIDE(double) y = *x;"),
        ("#define REAL double", "long REAL y = *x;"),
        ("", "double const long y = *x;"),
        ("struct S { long\ndouble v; };", "*x = ((S *)x)->v;"),
    ],
)
def test_any_way_to_a_wide_type_is_seen(before, inside, stubbed, monkeypatch):
    assert "long-double" in rules_with_and_without(LARGE % (before, inside, ""), monkeypatch)
    assert not any(stubbed)


@pytest.mark.parametrize(
    ("before", "inside", "options", "rules"),
    [
        ("", "__shared__ float s[20000]; s[0] = *x;", {"arch": ["sm_80"]}, ["shared-memory-size"]),
        ("", "atomicAdd((double *)x, 1.0);", {"arch": ["sm_52"]}, ["missing-feature"]),
        ("", "W y = *x;", {"define": ["W=long double"]}, ["long-double"]),
        ("__device__ float elsewhere();", "*x = elsewhere();", {}, []),
        ("", "*x = undeclared;", {}, []),
    ],
)
def test_what_else_the_rules_ask_is_seen(before, inside, options, rules, stubbed, monkeypatch):
    assert rules_with_and_without(LARGE % (before, inside, ""), monkeypatch, **options) == rules
    assert not any(stubbed)


@pytest.mark.parametrize(
    ("host", "rules"), [("", []), ("float own[4]; large<3><<<1, 1>>>(own);", ["host-address"])]
)
def test_otherwise_it_is_left_out_until_details_are_needed(host, rules, stubbed, monkeypatch):
    assert rules_with_and_without(LARGE % ("", "*x *= 0.5f;", host), monkeypatch) == rules
    assert stubbed[0]


@pytest.mark.parametrize(
    ("body", "options", "rules"),
    [
        ("return *x;", {}, []),
        ("return *x * 0.1L;", {}, ["long-double"]),
        ("return atomicAdd(x, 1.0);", {"arch": ["sm_52"]}, ["missing-feature"]),
    ],
)
def test_a_function_that_nothing_calls_is_read_if_it_can_show_something(
    body, options, rules, monkeypatch
):
    text = f"__device__ double idle(double *x) {{ {body} }}\n__global__ void k() {{}}\n"
    assert rules_with_and_without(text, monkeypatch, **options) == rules


def test_each_arm_of_an_if_may_open_the_same_block(stubbed, monkeypatch):
    inside = "\n#ifdef FAST\nif (*x) {\n#else\nif (!*x) {\n#endif\n*x = 1; }"
    assert rules_with_and_without(LARGE % ("", inside, ""), monkeypatch) == []
    assert stubbed[0]


LAUNCHERS = """#include <cuda_runtime.h>
template <int A, int B> void clear(double *x, int n) {
  constexpr bool is_odd = A == %d;
  if (is_odd) cudaMemset(x, 0, n * sizeof(float));
}
template <int B> void all(double *x, int n) {
  clear<0, B>(x, n), clear<1, B>(x, n), clear<2, B>(x, n), clear<3, B>(x, n);
}
void run(double *x, int n) { all<0>(x, n), all<1>(x, n), all<2>(x, n), all<3>(x, n); }
"""


@pytest.mark.parametrize("value", range(4))
def test_each_value_that_a_launcher_tests_is_read(value, monkeypatch):
    assert rules_with_and_without(LAUNCHERS % value, monkeypatch) == ["byte-count"]


STEERED = """#include <cuda_runtime.h>
template <int N> struct Unit { static constexpr int size = sizeof(double); };
template <> struct Unit<2> { static constexpr int size = sizeof(float); };
template <int N> void clear(double *x, int n) { %s }
template <class T> void all(T *x, int n) {
  clear<0>(x, n), clear<1>(x, n), clear<2>(x, n), clear<3>(x, n), clear<4>(x, n);
}
void run(double *x, int n) { all(x, n); }
"""


@pytest.mark.parametrize(
    "body",
    [
        "const bool is_two = N == 2; if (is_two) cudaMemset(x, 0, n * sizeof(float));",
        "[=] { if (N == 2) cudaMemset(x, 0, n * sizeof(float)); }();",
        "cudaMemset(x, 0, n * Unit<N>::size);",
        "using U = Unit<N>; cudaMemset(x, 0, n * U::size);",
        "Unit<N> u; cudaMemset(x, 0, n * u.size);",
    ],
)
def test_a_number_may_steer_a_launcher_in_other_ways(body, monkeypatch):
    assert rules_with_and_without(STEERED % body, monkeypatch) == ["byte-count"]


def test_a_second_device_gets_the_bodies_that_it_needs(monkeypatch):
    text = LARGE % ("", "__nanosleep(1);", "")
    rules = rules_with_and_without(text, monkeypatch, arch=["sm_80", "sm_61"])
    assert rules == ["missing-feature"]
