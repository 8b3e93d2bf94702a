"""After any edit to a program of several files, the cache gives what a fresh run does."""

import random
from string import Template

from tests.command import devcheck, write

EDITS = 10
FILES = {
    "Makefile": "sim: main.o io.o step.o\n\tnvcc $$^ -o $$@\n"
    "%.o: %.cpp\n\tg++ $host_flag -c $$<\n%.o: %.cu\n\tnvcc $gpu_flag -c $$<\n",
    "grid.h": "struct Grid {\n#ifdef $macro\n  double extra;\n#endif\n  int cells;\n};\n"
    'extern "C" void step(Grid *grid, float *x, $declared n);\nfloat *load(int n);\n',
    "main.cpp": '#include "grid.h"\nint main() {\n'
    "  Grid grid = {};\n  step(&grid, load(8), $count);\n}\n",
    "io.cpp": "#include <cstdlib>\n#include <cuda_runtime.h>\n"
    "float *load(int n) {\n  float *x;\n  $allocation;\n  return x;\n}\n",
    "step.cu": "struct Grid {\n#ifdef WIDE\n  double extra;\n#endif\n  int cells;\n};\n"
    "__global__ void k(float *x, int cells) { x[threadIdx.x] = cells; }\n"
    'extern "C" void step(Grid *grid, float *x, $defined n) { k<<<1, n>>>(x, grid->cells); }\n',
}
CHOICES = {
    "host_flag": ["", "-DWIDE"],
    "gpu_flag": ["", "-DWIDE"],
    "macro": ["WIDE", "OTHER"],
    "declared": ["int", "long"],
    "defined": ["int", "long"],
    "count": ["8", "9"],
    "allocation": ["cudaMalloc(&x, n * sizeof(float))", "x = (float *)malloc(n * sizeof(float))"],
}


def test_a_cached_run_equals_a_fresh_one(tmp_path):
    rng, reports = random.Random(1), set()
    chosen = {name: values[0] for name, values in CHOICES.items()}
    for _ in range(EDITS):
        name = rng.choice(list(CHOICES))
        chosen[name] = rng.choice([value for value in CHOICES[name] if value != chosen[name]])
        write(tmp_path, {path: Template(text).substitute(chosen) for path, text in FILES.items()})
        arguments = "--format", "json", rng.choice([".", ".", "main.cpp", "step.cu"])
        cached = devcheck(tmp_path, *arguments).out
        assert cached == devcheck(tmp_path, "--no-cache", *arguments).out, chosen
        reports.add(cached)
    assert len(reports) > EDITS / 2
    assert all(
        any(rule in one for one in reports) for rule in ("program-layout", "prototype-mismatch")
    )
