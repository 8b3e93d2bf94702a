"""The path and the help of each finding about memory. Where they appear is in fixtures/memory."""

import pytest

from devcheck import check

SOURCE = """\
#include <cuda.h>
#include <stdlib.h>
struct Grid { float *cells; };
__device__ int counter;
__global__ void clear(float *cells) {
  cells[0] = 0;
}
__global__ void count(int *total) { *total = 1; }
static Grid shared;
void set_up() {
  float *cells = (float *)malloc(64);
  shared.cells = cells;
}
void heap() { clear<<<1, 1>>>(shared.cells); }
void stack() { int total; count<<<1, 1>>>(&total); }
static float *on_device() { float *d; cudaMalloc(&d, 64); return d; }
static float first(float *values) { return values[0]; }
float read() { return first(on_device()); }
int variable() { return counter; }
void swapped() { float h[16]; cudaMemcpy(h, on_device(), 64, cudaMemcpyHostToDevice); }
void one_end() { float h[16]; cudaMemcpy(on_device(), h, 64, cudaMemcpyDeviceToDevice); }
void by_name(CUdeviceptr d) { float h[16]; cuMemcpyDtoD(d, (CUdeviceptr)h, 64); }
void device() { free(on_device()); }
void pinned() { float *p; cudaMallocHost(&p, 64); cudaFree(p); }
void driver() { CUdeviceptr d; cuMemAlloc(&d, 64); free((void *)d); }
void array() { cudaFree(new float[16]); }
"""


@pytest.fixture(scope="module")
def findings(tmp_path_factory):
    """By the function that each is in."""
    (path := tmp_path_factory.mktemp("messages") / "slips.cu").write_text(SOURCE)
    return {found.subject: found for found in check(path).diagnostics}


def path_of(finding):
    return [(note.location.line, note.message) for note in finding.notes]


def test_notes_lead_from_the_allocation_to_the_kernel(findings):
    assert path_of(findings["heap"])[:3] == [
        (11, "memory from `malloc` is allocated here"),
        (12, "stored in `cells` here"),
        (6, "the device writes it here"),
    ]


def test_notes_lead_from_the_allocation_to_the_host(findings):
    assert findings["first"].location.line == 17
    assert path_of(findings["first"]) == [
        (16, "memory from `cudaMalloc` is allocated here"),
        (18, "passed here"),
    ]


def test_the_heap_is_a_warning_and_a_variable_an_error(findings):
    assert [findings[name].severity for name in ("heap", "stack")] == ["warning", "error"]


@pytest.mark.parametrize(
    ("function", "rule", "call"),
    [
        ("heap", "host-address", "cudaMalloc"),
        ("first", "device-address", "cudaMemcpy"),
        ("variable", "device-address", "MemcpyFromSymbol"),
        ("swapped", "copy-direction", "cudaMemcpyDeviceToHost"),
        ("one_end", "copy-direction", "cudaMemcpyHostToDevice"),
        ("by_name", "copy-direction", "cuMemcpyHtoD"),
        ("device", "wrong-deallocator", "cudaFree"),
        ("pinned", "wrong-deallocator", "cudaFreeHost"),
        ("driver", "wrong-deallocator", "cuMemFree"),
        ("array", "wrong-deallocator", "delete[]"),
    ],
)
def test_the_help_names_the_right_call(findings, function, rule, call):
    assert findings[function].rule == rule
    assert f"`{call}`" in findings[function].help


def test_unified_memory_is_mentioned_where_it_would_help(findings):
    mentions = {name for name, found in findings.items() if "`unified-memory`" in found.help}
    assert mentions == {"heap", "stack", "one_end", "by_name"}
