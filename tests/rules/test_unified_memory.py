"""Each way to say that the device can use ordinary host memory, and what is wrong even then."""

import json

import pytest

from devcheck import check
from tests.command import findings, lines_and_rules, write

LAUNCH = """\
__global__ void fill(float *x) { x[threadIdx.x] = 1; }
void run() { fill<<<1, 1>>>(new float[16]); }
"""
REGION = """\
#include <stdlib.h>
void run(void) {
  float *x = malloc(64);
#pragma omp target
  x[0] = 1;
}
"""
STILL_WRONG = """\
__device__ float table[16];
void stand_in() { fill<<<1, 1>>>(table); }
float read() { float *d; cudaMalloc(&d, 64); return *d; }
void release() { cudaFree(new float); }
"""


def rules(folder, **options):
    return [found.rule for found in check(folder, **options).diagnostics]


def test_the_flag(tmp_path):
    write(tmp_path, {"a.cu": LAUNCH})
    assert findings(tmp_path) == [("a.cu", 2, "host-address")]
    assert findings(tmp_path, "--unified-memory") == []


@pytest.mark.parametrize(
    ("name", "table"), [("devcheck.toml", ""), ("pyproject.toml", "[tool.devcheck]\n")]
)
def test_the_key_and_the_keyword_that_overrides_it(tmp_path, name, table):
    write(tmp_path, {"a.cu": LAUNCH, name: f"{table}unified-memory = true\n"})
    assert rules(tmp_path / "a.cu") == []
    assert rules(tmp_path / "a.cu", unified_memory=False) == ["host-address"]


def test_other_misuse_is_still_reported(tmp_path):
    write(tmp_path, {"a.cu": LAUNCH + STILL_WRONG})
    assert lines_and_rules(check(tmp_path, unified_memory=True)) == [
        (4, "host-address"),
        (5, "device-address"),
        (6, "wrong-deallocator"),
    ]


def test_a_requires_directive(tmp_path):
    write(
        tmp_path, {"a.c": REGION, "b/b.c": f"#pragma omp requires unified_shared_memory\n{REGION}"}
    )
    assert rules(tmp_path / "a.c") == ["host-address"]
    assert rules(tmp_path / "b") == []


@pytest.mark.parametrize(
    ("name", "command", "expected"),
    [
        ("a.c", "clang -fopenmp --offload-arch=gfx942", ["host-address"]),
        ("a.c", "clang -fopenmp --offload-arch=gfx942 -fopenmp-force-usm", []),
        ("a.hip", "hipcc --offload-arch=gfx942:xnack+", []),
        ("a.hip", "hipcc --offload-arch=gfx942:xnack-", ["host-address"]),
        ("a.hip", "hipcc --offload-arch=gfx942:xnack+ --offload-arch=gfx90a", ["host-address"]),
    ],
)
def test_a_compile_command(tmp_path, name, command, expected):
    database = [{"directory": str(tmp_path), "file": name, "command": f"{command} -c {name}"}]
    source = REGION if name == "a.c" else LAUNCH
    write(tmp_path, {name: source, "compile_commands.json": json.dumps(database)})
    assert rules(tmp_path / name, compile_commands=tmp_path / "compile_commands.json") == expected


def test_an_architecture_with_xnack(tmp_path):
    write(tmp_path, {"a.hip": LAUNCH})
    assert rules(tmp_path, arch=["gfx942"]) == ["host-address"]
    assert rules(tmp_path, arch=["gfx942:xnack+"]) == []
