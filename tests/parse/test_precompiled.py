"""Precompiled headers save time and change no result."""

import os
from pathlib import Path

import pytest

from devcheck.engine.cache import Cache, fingerprint
from devcheck.engine.summarising import summarise
from devcheck.parse.builtin import uses_standard_library
from devcheck.parse.invocation import Invocation
from devcheck.parse.precompiled import Preludes
from devcheck.project.config import Settings
from devcheck.project.plan import Plan
from devcheck.text.file_types import is_build_file
from tests import markers
from tests.command import BAD, devcheck, findings, write


@pytest.fixture(scope="module")
def preludes():
    with Cache(os.environ["DEVCHECK_CACHE_DIR"]) as cache:
        yield Preludes(cache.headers_folder, fingerprint())


def units_of(path):
    return Plan([str(path)], Settings(), {}).units_of(str(path), "cuda")


def analyses(path, preludes):
    """The summary and the verdict of each unit."""
    return [summarise(unit, preludes, {})[:2] for unit in units_of(path)]


def sources():
    """A sample, unless DEVCHECK_ALL_FIXTURES is set: all of them take minutes.

    It has a fixture of each language from each folder, and one that needs the C++ library.
    """
    paths = [path for path in markers.standalone() if not is_build_file(str(path))]
    if os.environ.get("DEVCHECK_ALL_FIXTURES"):
        return paths
    chosen = {}
    for path in paths:
        unit = units_of(path)[0]
        is_slow = uses_standard_library(Invocation(unit, unit.targets[0], "host"))
        chosen.setdefault((unit.language, is_slow or path.parent), path)
    return list(chosen.values())


@pytest.mark.parametrize(
    "path", sources(), ids=lambda path: str(path.relative_to(markers.FIXTURES))
)
def test_a_fixture_gives_the_same_without_them(path, preludes):
    precompiled = analyses(path, preludes)
    assert precompiled
    assert precompiled == analyses(path, Preludes(None))
    assert list(Path(preludes.folder).glob("*.pch"))


ASSERTS = "__global__ void k(double *x) { assert(*x * 2.0L > 0); }\n"


@pytest.mark.parametrize(
    ("text", "rules"),
    [
        (f"#include <assert.h>\n{ASSERTS}", ["long-double"]),
        (f"#define NDEBUG\n#include <assert.h>\n{ASSERTS}", []),
        (f"#define NDEBUG\n#include <vector>\n#include <cassert>\n{ASSERTS}", []),
        (
            f"#define NDEBUG\n#include <cassert>\n#undef NDEBUG\n#include <cassert>\n{ASSERTS}",
            ["long-double"],
        ),
    ],
    ids=["unset", "assert.h", "cassert", "unset-again"],
)
def test_ndebug_before_an_include_takes_effect(tmp_path, preludes, text, rules):
    write(tmp_path, {"a.cu": text})
    ((summary, verdict),) = analyses(tmp_path / "a.cu", preludes)
    assert sorted({found.rule for found in verdict.diagnostics}) == rules
    assert summary.coverage.gaps == {}


@pytest.mark.parametrize("defined", [False, True])
def test_a_library_macro_before_an_include_takes_effect(tmp_path, preludes, defined):
    macro = "#define _LIBCPP_ENABLE_CXX17_REMOVED_UNEXPECTED_FUNCTIONS\n" * defined
    kernel = "__global__ void k(int *out) { *out = sizeof(std::unexpected_handler); }\n"
    write(tmp_path, {"a.cu": f"{macro}#include <exception>\n{kernel}"})
    ((summary, _),) = analyses(tmp_path / "a.cu", preludes)
    states = [kernel.state for kernel in summary.coverage.kernels]
    assert states == ["understood" if defined else "damaged"]


DAMAGE = {
    "emptied": lambda data: b"",
    "cut-short": lambda data: data[: len(data) // 2],
    "overwritten": lambda data: data[:4096] + bytes(len(data) - 8192) + data[-4096:],
}


@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_header_costs_only_time(tmp_path, damage):
    write(tmp_path, {"first.cu": BAD, "second.cu": BAD})
    cache = tmp_path / "cache"
    assert findings(tmp_path, "--cache-dir", cache, "first.cu") == [("first.cu", 2, "long-double")]
    damaged = {path: DAMAGE[damage](path.read_bytes()) for path in cache.rglob("*.pch")}
    assert damaged
    for path, data in damaged.items():
        path.write_bytes(data)

    run = devcheck(tmp_path, "--cache-dir", cache, "--strict", "--format", "concise", "second.cu")
    assert (run.returncode, run.out.count("[long-double]")) == (1, 1)
    remade = [path.read_bytes() for path in cache.rglob("*.pch")]
    assert len(remade) == len(damaged)
    assert not any(data in damaged.values() for data in remade)
