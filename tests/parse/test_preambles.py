"""Includes that units share are parsed once, and change no result."""

import os

import pytest

from devcheck.engine.cache import Cache, header_fingerprint
from devcheck.engine.summarising import summarise
from devcheck.parse import parser, preambles, shared_includes
from devcheck.parse.precompiled import Preludes
from devcheck.parse.shared_includes import group_units
from devcheck.project.config import Settings
from devcheck.project.plan import Plan
from tests.command import findings, write

COMMON = """\
#pragma once
#ifdef __CUDA_ARCH__
#define WIDTH 32
#else
#define WIDTH 64
#endif
struct Tile { float cells[WIDTH]; };
template <class T> struct Guard { T *held; ~Guard() { cudaFree(held); } };
template <class T> constexpr __device__ T unit() { return T(1); }
template <class T> __device__ T widen(T x) { return x * 2.0L; }
template <class T> __global__ void scale(T *x) {
  auto twice = [](T value) { return widen(value); };
  *x = twice(*x);
}
static_assert(unit<int>() == 1, "");
inline void start(float *x) { Guard<float> guard{x}; scale<<<1, WIDTH>>>(x); }
"""
BODY = """\
__global__ void own(Tile tile, int *out) { *out = WIDTH; }
void go(double *x, int *out) { scale<<<1, 1>>>(x); own<<<1, WIDTH>>>(Tile(), out); }
"""
UNIT = f'#include "common.h"\n{BODY}'


@pytest.fixture
def compare(tmp_path, monkeypatch):
    """Checks each unit with and without sharing, and says which had a parse that shared."""
    monkeypatch.setattr(shared_includes, "_FEWEST_UNITS_A_WORKER", 2)
    monkeypatch.setattr(preambles, "_FEWEST_CURSORS", 0)
    resumed = set()
    resume = parser.Parser._resume

    def noting(self, invocation, *arguments):
        if found := resume(self, invocation, *arguments):
            resumed.add(os.path.basename(invocation.unit.path))
        return found

    monkeypatch.setattr(parser.Parser, "_resume", noting)

    def run(files, buffers={}, between=lambda: None):  # noqa: B006
        write(tmp_path, {"common.h": COMMON, "a.cu": UNIT, "b.cu": UNIT} | files)
        buffers = {str(tmp_path / name): text.encode() for name, text in buffers.items()}
        units = Plan([str(tmp_path)], Settings(), buffers).first_units()
        with Cache(os.environ["DEVCHECK_CACHE_DIR"]) as cache:
            place = cache.headers_folder, header_fingerprint()
            for number, (unit, shared) in enumerate(group_units(units, buffers, 1)):
                if number == 1:
                    between()
                with monkeypatch.context() as patch:
                    patch.setattr(preambles, "keep_only", lambda _shared: None)
                    whole, verdict, inputs = summarise(unit, Preludes(*place), buffers)
                found = summarise(unit, Preludes(*place, shared), buffers)
                assert found[:2] == (whole, verdict)
                assert inputs.items() <= found[2].items()
        return sorted(resumed)

    yield run
    preambles.keep_only(None)


def another(text, **more):
    return {"c.cu": text, **{f"{name}.h": header for name, header in more.items()}}


LOOKUP = """\
template <class T> __device__ void step(T) {}
template <class T> __global__ void walk(T x) { step(x); }
inline void start(Tile tile) { walk<<<1, 1>>>(tile); }
"""
SHARING = {
    "the same includes": another(UNIT),
    "another path to them": {"deep/c.cu": UNIT.replace("common.h", "../common.h")},
    "through a header": another(f'#include "c.h"\n{BODY}', c='#include "common.h"\nint count;\n'),
    "a header that is read once": another(
        f'#include "c.h"\n#include "c.h"\n{BODY}', c='#pragma once\n#include "common.h"\n'
    ),
    "after the prelude's headers": another(f"#include <stdio.h>\n#include <assert.h>\n{UNIT}"),
    "a macro that is defined again": another(f"{UNIT}#undef WIDTH\n#define WIDTH 8\n"),
    "a template that is defined later": {
        "common.h": f"{COMMON}template <class T> void late(T *);\n"
        "inline void early(short *x) { late(x); }\n",
        "c.cu": f"{UNIT}template <class T> void late(T *x) {{ scale<<<1, 1>>>(x); }}\n",
    },
    "a library's implicit constructor": {
        "common.h": f"{COMMON}struct Setup {{ cudaLaunchConfig_t config; Setup() {{}} }};\n",
        "c.cu": f"{UNIT}void set() {{ Setup setup; go(0, 0); }}\n",
    },
    "an overload in a namespace of its own": {"common.h": COMMON + LOOKUP}
    | another(UNIT + "namespace apart { __device__ void step(Tile); }\n" * 2),
    "packing that stays on": {"common.h": f"{COMMON}#pragma pack(1)\n"}
    | another(f"{UNIT}struct P {{ char c; long n; }};\n__global__ void k(P) {{}}\n"),
}


@pytest.mark.parametrize("case", SHARING)
def test_a_unit_that_shares_gets_the_same_summary(compare, case):
    assert compare(SHARING[case]) == ["a.cu", "b.cu", "c.cu"]


UNIT_DIFFERS = {
    "a macro comes first": another(f"#define NDEBUG\n{UNIT}"),
    "an error": another(f"{UNIT}Unknown thing;\n"),
    "a better overload": {"common.h": COMMON + LOOKUP}
    | another(f"{UNIT}__device__ void step(Tile t) {{ t.cells[0] *= 2.0L; }}\n"),
    "an overload in an inline namespace": {"common.h": COMMON + LOOKUP}
    | another(f"{UNIT}inline namespace v2 {{ __device__ void step(Tile) {{}} }}\n"),
    "an overload in its type's namespace": {
        "common.h": f"{COMMON}namespace grid {{ struct Cell {{}}; }}\n"
        + LOOKUP.replace("Tile", "grid::Cell")
    }
    | another(f"{UNIT}namespace grid {{ __device__ void step(Cell) {{}} }}\n"),
    "an explicit instantiation": another(f"{UNIT}template struct Guard<float>;\n"),
    "an extern template": another(f"{UNIT}extern template __global__ void scale(float *);\n"),
    "a header that is read twice": another(
        f'#include "c.h"\n{BODY}#include "c.h"\n', c='#include "common.h"\n'
    ),
    "the include level": another(f"{UNIT}__device__ int level[__INCLUDE_LEVEL__ + 1];\n"),
    "a system header's pragma": another(f"{UNIT}#pragma GCC system_header\n"),
    "a header that the prelude lacks": another(f"#include <cfloat>\n{UNIT}"),
}


@pytest.mark.parametrize("case", UNIT_DIFFERS)
def test_a_unit_that_could_differ_is_parsed_whole(compare, case):
    assert compare(UNIT_DIFFERS[case]) == ["a.cu", "b.cu"]


HEADER_DIFFERS = {
    "an error": "Unknown thing;\n",
    "an open bracket": "namespace open {\n",
    "a pushed macro": '#pragma push_macro("WIDTH")\n',
    "a flag's macro": "#undef __NVCC__\n",
    "a deferred error": "inline __host__ __device__ void wide(__float128 *x) { *x += 1; }\n",
    "a C function": "int puts(const char *);\n",
    "a message": '#pragma message("built")\n',
}


@pytest.mark.parametrize("case", HEADER_DIFFERS)
def test_headers_that_a_preamble_would_change_are_not_shared(compare, case):
    assert compare({"common.h": COMMON + HEADER_DIFFERS[case]}) == []


def test_a_buffer_stands_in_for_a_shared_header(compare):
    assert compare({}, {"common.h": COMMON.replace("2.0L", "2.0")}) == ["a.cu", "b.cu"]


def test_a_header_that_changes_at_the_same_size_and_time_is_read_again(compare, tmp_path):
    def edit():
        status = (header := tmp_path / "common.h").stat()
        header.write_text(COMMON.replace("2.0L", "2.00"))
        os.utime(header, ns=(status.st_atime_ns, status.st_mtime_ns))

    assert compare({}, between=edit) == ["a.cu"]


def test_a_header_that_is_only_touched_is_still_shared(compare, tmp_path):
    assert compare({}, between=lambda: os.utime(tmp_path / "common.h", (1, 1))) == ["a.cu", "b.cu"]


def test_a_header_that_appears_is_noticed(compare, tmp_path):
    optional = '#if __has_include("new.h")\n#include "new.h"\n#endif\n'
    new = {"new.h": "__global__ void fresh() {}\n"}
    assert compare({"common.h": COMMON + optional}, between=lambda: write(tmp_path, new)) == [
        "a.cu"
    ]


def test_using_a_prelude_keeps_its_time_of_change(compare):
    """libclang would make each preamble again."""
    compare({})
    with Cache(os.environ["DEVCHECK_CACHE_DIR"]) as cache:
        before = {one.path: one.stat().st_mtime_ns for one in os.scandir(cache.headers_folder)}
    compare({})
    assert all(os.stat(p).st_mtime_ns == before[p] for p in before if p.endswith(".pch"))


def test_one_file_gets_the_findings_that_it_has_in_the_tree(tmp_path):
    filler = "".join(f"int filler{number}(int);\n" for number in range(300))
    units = {f"{number}/u.cu": UNIT.replace("common.h", "../common.h") for number in range(7)}
    write(tmp_path, {"common.h": COMMON + filler, **units})
    in_tree = findings(tmp_path, "-j1")
    assert {rule for _, _, rule in in_tree} >= {"long-double", "kernel-arg-layout"}
    alone = findings(tmp_path, "6/u.cu")
    # In the tree, the seven units' layout findings are one, at the member.
    gathered = {"kernel-arg-layout"}
    assert [found for found in alone if found[2] not in gathered] == [
        found
        for found in in_tree
        if found[0] in ("6/u.cu", "common.h") and found[2] not in gathered
    ]
    assert {rule for _, _, rule in alone} == {rule for _, _, rule in in_tree}
