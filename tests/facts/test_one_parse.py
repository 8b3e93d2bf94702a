"""A CUDA or HIP unit whose sides cannot differ is parsed once, and gets the same summary."""

import os
import re
from pathlib import Path

import pytest

from devcheck.engine import summarising
from devcheck.engine.cache import Cache, header_fingerprint
from devcheck.facts.one_parse import SIDE_MACRO
from devcheck.libclang import api as c
from devcheck.libclang.kinds import K
from devcheck.libclang.translation import Translation
from devcheck.model.targets import HOSTS, choose_targets
from devcheck.model.units import Unit
from devcheck.parse.invocation import HEADERS, Invocation
from devcheck.parse.parser import Parser
from devcheck.parse.precompiled import Preludes
from devcheck.project.config import Settings
from devcheck.project.plan import Plan
from devcheck.text.scan import Scan
from tests.command import write
from tests.project.trees import check, places

COPY = """
void send(Item *from) {
  Item *to;
  cudaMalloc(&to, sizeof(Item));
  cudaMemcpy(to, from, sizeof(Item), cudaMemcpyHostToDevice);
}
"""
ITEM = "struct Item { char tag; double value; };\n"
ONCE = {
    "plain": ITEM,
    "inline for both sides": f"{ITEM}inline __host__ __device__ int one() {{ return 1; }}",
    "a missing header": '#include "missing.h"\nstruct Item { Unknown value; };',
    "nvcc's own layout": "#pragma pack(1)\nstruct Item { char tag; alignas(8) double value; };",
    "a kernel": f"{ITEM}__global__ void run(Item *x) {{ x->value = sqrt(2.0); }}",
    "a kernel by its attribute": f"{ITEM}__attribute__((global)) void run() {{}}",
    "an atomic": f"{ITEM}__global__ void run(double *x) {{ atomicAdd(x, 1.0); }}",
    "a functor for Thrust": f"#include <thrust/for_each.h>\n{ITEM}void f(Item *x) {{\n"
    "thrust::for_each(thrust::device, x, x + 1, [] __device__(Item &i) { i.tag = 1; }); }",
    "a device variable": f"{ITEM}__device__ Item item;",
    "exported for both sides": f"{ITEM}__host__ __device__ int one() {{ return 1; }}",
    "the C library on both sides": f"{ITEM}__host__ __device__ void f(float *x) {{\n"
    'assert(x); printf("%f", sqrtf(*x) + std::fabs(*x)); memset(x, 0, 4); }',
    "constants": f"{ITEM}const int n = 2; constexpr float table[n] = {{1, 2}};\n"
    "__global__ void run(float *x) { static int i; __shared__ int j; *x = table[i + j] * n; }",
}
TWICE = {
    "long double": "struct Item { long double value; };",
    "long double by a macro": "#define WIDE long\nstruct Item { WIDE double value; };",
    "a literal's type": "struct Item { char bytes[sizeof(1.0L)]; };",
    "the library's alignment": "#include <functional>\nstruct Item { std::function<int()> f; };",
    "a side's macro": "struct Item {\n#ifdef __CUDA_ARCH__\nint extra;\n#endif\nint value; };",
    "an overload for each side": f"{ITEM}int one();\n__device__ int one();",
    "assembly": f'{ITEM}__global__ void run(int x) {{ asm("" :: "r"(x)); }}',
    "its own atomic": f"{ITEM}__device__ float4 atomicAdd(float4 *x, float4) {{ return *x; }}",
    "a host variable": f"{ITEM}float gain;\n__global__ void run(float *x) {{ *x *= gain; }}",
    "a computed constant": f"{ITEM}const int n = rand();\n__global__ void k(int *x) {{ *x = n; }}",
    "a host function": f"{ITEM}int one();\n__host__ __device__ int f() {{ return one(); }}",
    "a library's host function": f"{ITEM}__host__ __device__ int f() {{ return rand(); }}",
    "the host's fallback for a built-in": f"{ITEM}inline int __popc(unsigned) {{ return 0; }}\n"
    "__host__ __device__ int f(unsigned x) { return __popc(x); }",
    "the device's stub for a library": f"{ITEM}__device__ int puts(const char *) {{ return 0; }}\n"
    '__host__ __device__ int f() { return puts(""); }',
    "an atomic that the device lacks": "struct alignas(16) Item { long a, b; };\n"
    "__global__ void run(Item *x) { atomicExch(x, *x); }",
    "a kernel with an error": f"{ITEM}__global__ void run(Unknown x) {{}}",
}


@pytest.mark.parametrize("case", [*ONCE, *TWICE])
def test_the_device_side_is_parsed_only_where_it_can_differ(tmp_path, monkeypatch, case):
    write(tmp_path, {"a.cu": (ONCE | TWICE)[case] + COPY})
    (unit,) = Plan([str(tmp_path)], Settings(), {}).first_units()
    views, parse = set(), Parser.parse

    def noting(self, invocation, *arguments):
        views.add(invocation.view)
        return parse(self, invocation, *arguments)

    monkeypatch.setattr(Parser, "parse", noting)
    with Cache(os.environ["DEVCHECK_CACHE_DIR"]) as cache:
        preludes = Preludes(cache.headers_folder, header_fingerprint())
        found = summarising.summarise(unit, preludes, {})
        assert ("device" in views) == (case in TWICE)
        monkeypatch.setattr(summarising, "_host_for_both", lambda *_: None)
        assert found[:2] == summarising.summarise(unit, preludes, {})[:2]


def predefined(invocation):
    """Each macro with its value."""
    path, flags = invocation.unit.path, invocation.dialect_flags()
    empty = Translation(path, flags, {path: b""})
    names = [c.name_of(cursor) for cursor in empty.top_level if cursor.kind == K.MACRO_DEFINITION]
    lines = ["#define TEXT(...) #__VA_ARGS__", "#define VALUE(...) TEXT(__VA_ARGS__)"]
    lines += (f'#pragma message("{name}=" VALUE({name}))' for name in names)
    shown = Translation(path, flags, {path: "\n".join(lines).encode()})
    found = {message.text for message in shown.messages}
    empty.close()
    shown.close()
    return found


@pytest.mark.parametrize("host", [host for host in HOSTS if "windows" not in host])
@pytest.mark.parametrize(
    ("language", "device"), [("cuda", "sm_80"), ("hip", "gfx90a"), ("hip", "gfx1100")]
)
def test_every_macro_that_tells_the_sides_apart_is_known(tmp_path, host, language, device):
    (target,) = choose_targets(language, (host,), (device,), "nvcc")
    unit = Unit(path=str(tmp_path / "a.cu"), language=language, targets=(target,))
    ours, theirs = (predefined(Invocation(unit, target, view)) for view in ("host", "device"))
    names = {text.partition("=")[0] for text in ours ^ theirs}
    assert names
    # Clang makes `____` from a processor's name that it does not have.
    assert {name for name in names if not SIDE_MACRO.match(name)} <= {"____"}


def test_every_built_in_header_that_tells_the_sides_apart_is_known():
    """`one_parse` must decline a unit that uses what differs in these."""
    files = (path for path in Path(HEADERS).rglob("*") if path.is_file())
    tests = {
        path.name: " ".join(d.text for d in Scan(path.read_bytes()).directives if "if" in d.name)
        for path in files
    }
    telling = re.compile(r"__(CUDA_ARCH|HIP_DEVICE_COMPILE|NVPTX|AMDGCN|AMDGPU)_")
    assert {name for name, text in tests.items() if telling.search(text)} == {
        *("AMReX.H", "Kokkos_Core.hpp", "RAJA.hpp", "target", "__devcheck_intrinsics.h")
    }


@pytest.mark.parametrize(("arch", "lines"), [("sm_52", [2, 3]), ("sm_80", [3]), ("sm_90", [])])
def test_an_atomic_that_the_device_lacks_is_seen_either_way(repository, arch, lines):
    text = "__global__ void k(double *x, float4 *v) {\natomicAdd(x, 1.0);\natomicAdd(v, *v);\n}\n"
    assert places(check({"a.cu": text}, arch=[arch])) == [
        ("a.cu", line, "missing-feature") for line in lines
    ]
