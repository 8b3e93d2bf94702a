"""The units of one program are judged together, whichever of its files a run names."""

import json

import pytest

from tests.command import devcheck, findings, write
from tests.programs import ON_DEVICE, ON_HOST, USES_MAKE

# Nothing in `scale.c` says that it is device code.
REACHED = {
    "scale.h": "double scale(double x);\n",
    "scale.c": """\
#include "scale.h"
static double third(double x) { return x / 3.0L; }
double scale(double x) { return third(x); }
double on_the_host(double x) { return x / 7.0L; }
""",
    "main.c": """\
#include "scale.h"
int main(void) {
  double x = 1;
#pragma omp target map(tofrom: x)
  x = scale(x);
  return x > 0;
}
""",
}
MARKED = {
    "scale.h": "__host__ __device__ double scale(double x);\n",
    "scale.cu": """\
#include "scale.h"
__host__ __device__ static double third(double x) { return x / 3.0L; }
__host__ __device__ double scale(double x) { return third(x); }
double on_the_host(double x) { return x / 7.0L; }
""",
    "main.cu": """\
#include "scale.h"
__global__ void top(double *x) {
  double y = *x;

  *x = scale(y);
}
int main() {}
""",
}

ALLOCATED = {"main.cu": USES_MAKE, "make.cpp": ON_HOST}
HOST_ADDRESS = [("main.cu", 4, "host-address")]

# The slip is in a file with no GPU code of its own.
LAUNCHED = {
    "fill.h": "void launch(float *x);\n",
    "fill.cu": """\
#include "fill.h"
__global__ void fill(float *x) { *x = 1; }
void launch(float *x) { fill<<<1, 1>>>(x); }
""",
    "main.cpp": """\
#include "fill.h"
int main() {
  float x[4];
  launch(x);
}
""",
}


def diagnostics(folder, *args):
    run = devcheck(folder, "--format", "json", *args)
    assert run.returncode in (0, 1), run.err
    return json.loads(run.stdout)["diagnostics"]


def place(located):
    return located["location"]["path"], located["location"]["line"]


@pytest.mark.parametrize(("files", "suffix"), [(REACHED, "c"), (MARKED, "cu")], ids=["omp", "cuda"])
def test_what_a_kernel_reaches_in_another_file_is_device_code(tmp_path, files, suffix):
    write(tmp_path, files)
    (found,) = diagnostics(tmp_path)
    assert (found["rule"], place(found)) == ("long-double", (f"scale.{suffix}", 2))
    chain = [place(note) for note in found["notes"] if note["location"]]
    assert chain[:2] == [(f"scale.{suffix}", 3), (f"main.{suffix}", 5)]


def test_without_the_kernel_the_same_function_is_host_code(tmp_path):
    main = REACHED["main.c"].replace("x = scale(x);", "x = 2;\n  x = scale(x);")
    write(tmp_path, REACHED | {"main.c": main})
    assert findings(tmp_path) == []


@pytest.mark.parametrize(
    "files", [REACHED, MARKED, ALLOCATED, LAUNCHED], ids=["omp", "cuda", "allocated", "launched"]
)
def test_a_named_file_has_the_findings_that_it_has_in_the_tree(tmp_path, files):
    write(tmp_path, files)
    alone = {name: diagnostics(tmp_path, name) for name in files if not name.endswith(".h")}
    whole = diagnostics(tmp_path)
    assert len(whole) == 1
    for name, found in alone.items():
        in_file = [[one for one in run if place(one)[0] == name] for run in (found, whole)]
        assert in_file[0] == in_file[1], name


@pytest.mark.parametrize("path", [".", "main.cu"])
def test_a_cached_result_follows_the_linked_file(tmp_path, path):
    write(tmp_path, {"main.cu": USES_MAKE})
    assert findings(tmp_path, path) == []
    for text, expected in [(ON_HOST, HOST_ADDRESS), (ON_DEVICE, []), (ON_HOST, HOST_ADDRESS)]:
        write(tmp_path, {"make.cpp": text})
        assert [findings(tmp_path, path) for _ in ("edited", "warm")] == [expected] * 2
    (tmp_path / "make.cpp").unlink()
    assert findings(tmp_path, path) == []


def test_a_cached_result_follows_a_header_of_the_linked_file(tmp_path):
    write(tmp_path, ALLOCATED | {"make.cpp": '#include "body.h"\n' + ON_HOST, "body.h": ""})
    assert findings(tmp_path, "main.cu") == HOST_ADDRESS
    write(tmp_path, {"body.h": "#include <stdlib.h>\nvoid *pool(int);\n#define malloc pool\n"})
    assert findings(tmp_path, "main.cu") == []


def test_two_files_with_a_main_are_not_joined(tmp_path):
    write(tmp_path, ALLOCATED)
    assert findings(tmp_path) == HOST_ADDRESS
    write(tmp_path, {"make.cpp": ON_HOST + "int main() { free(make(1)); }\n"})
    assert findings(tmp_path) == []


def test_each_program_links_its_own_definition(tmp_path):
    for folder, text in {"host": ON_HOST, "device": ON_DEVICE}.items():
        write(tmp_path / folder, {"main.cu": USES_MAKE, "make.cpp": text})
    write(tmp_path / "neither", {"main.cu": USES_MAKE})
    assert findings(tmp_path) == [("host/main.cu", 4, "host-address")]


def test_a_tie_links_nothing(tmp_path):
    write(tmp_path, ALLOCATED | {"other.cpp": ON_HOST})
    assert findings(tmp_path) == []
