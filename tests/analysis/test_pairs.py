"""Declarations and types that two files of one program must agree on."""

import pytest

from devcheck import check
from tests.command import write

LAUNCH = "__global__ void k(int n) {}\n"
HEADER = """\
#pragma once
struct Grid {{
  int id;
{members}
}};
void step(Grid *grid);
"""
MAIN = '#include "grid.h"\nint main() { Grid grid = {}; grid.id = 1; step(&grid); }\n'
STEP = f'#include "grid.h"\n{LAUNCH}void step(Grid *grid) {{ k<<<1, 1>>>(grid->id); }}\n'
GUARDED = "#ifdef {}\n  double extra;\n#endif\n  int cells;"
MAKEFILE = """\
sim: main.o step.o
\tnvcc $^ -o $@
main.o: main.cpp
\tg++ {} -c $<
step.o: step.cu
\tnvcc {} -c $<
"""


@pytest.fixture
def run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def found(files, path="."):
        write(tmp_path, files)
        return check(path).diagnostics

    return found


def program(members, **others):
    files = {"grid.h": HEADER.format(members=members), "main.cpp": MAIN, "step.cu": STEP}
    return files | {name.replace("_", "."): text for name, text in others.items()}


def notes(finding):
    return "\n".join(note.message for note in finding.notes)


@pytest.mark.parametrize("path", [".", "main.cpp", "step.cu", "grid.h"])
def test_a_one_sided_flag_is_seen_from_each_file(run, path):
    (found,) = run(program(GUARDED.format("WIDE"), Makefile=MAKEFILE.format("-DWIDE", "")), path)
    assert (found.rule, found.location.path) == ("program-layout", "grid.h")
    assert "only `main.cpp` is built with `-DWIDE`" in notes(found)
    assert found.layout.targets == ("main.cpp", "step.cu")


def test_an_edit_to_the_build_refreshes_the_finding(run):
    assert run(program(GUARDED.format("WIDE"), Makefile=MAKEFILE.format("", "-DWIDE")))
    assert not run({"Makefile": MAKEFILE.format("-DWIDE", "-DWIDE")})


def test_flags_that_are_not_all_known_prove_nothing(run):
    makefile = MAKEFILE.format("$(shell pkg-config --cflags grid)", "-DWIDE")
    assert not run(program(GUARDED.format("WIDE"), Makefile=makefile))


def test_a_host_file_that_calls_the_runtime_is_still_a_host_file(run):
    main = "#include <cuda_runtime.h>\n" + MAIN.replace("step(&", "cudaFree(0); step(&")
    (found,) = run(program(GUARDED.format("__CUDACC__"), main_cpp=main))
    assert "only the compiler of `step.cu` defines `__CUDACC__`" in notes(found)


def test_hipcc_may_build_a_plain_file_too(run):
    files = program(GUARDED.format("__HIPCC__"))
    files["step.hip"] = "#include <hip/hip_runtime.h>\n" + files.pop("step.cu")
    assert not run(files)


def test_a_leaked_pack_is_named(run):
    files = program(
        "  double cells;", wire_h="#pragma pack(1)\nstruct Wire { char tag; int n; };\n"
    )
    (found,) = run(files | {"main.cpp": '#include "wire.h"\n' + MAIN})
    assert "only `main.cpp` sees `#pragma pack(1)`" in notes(found)


def test_a_stand_in_for_a_vector_type_moves_a_member(run):
    header = "#ifndef __CUDACC__\nstruct float4 { float x, y, z, w; };\n#endif\n"
    files = program("  float4 origin;")
    (found,) = run(files | {"grid.h": header + files["grid.h"]})
    assert found.message == "`Grid` is 20 bytes in `main.cpp` but 32 in `step.cu`"


def test_a_vectors_elements_pass_too(run):
    files = program(GUARDED.format("__CUDACC__"))
    files["grid.h"] = "#include <vector>\n" + files["grid.h"].replace(
        "Grid *grid", "std::vector<Grid> &all"
    )
    files["main.cpp"] = (
        '#include "grid.h"\nint main() { std::vector<Grid> all(2); all[0].id = 1; step(all); }\n'
    )
    files["step.cu"] = STEP.replace("Grid *grid", "std::vector<Grid> &all").replace(
        "grid->", "all[0]."
    )
    assert [found.rule for found in run(files)] == ["program-layout"]


@pytest.mark.parametrize(
    ("members", "body"),
    [
        (GUARDED.format("__CUDACC__"), "step(grid);"),
        ("#ifdef __CUDACC__\n  float *on_device;\n#endif", "grid->id = 1; step(grid);"),
        (
            "#ifdef __CUDACC__\n  cudaStream_t s;\n#else\n  void *s;\n#endif",
            "Grid own; step(&own);",
        ),
    ],
    ids=["opaque", "first members", "handle"],
)
def test_a_difference_that_does_no_harm_is_silent(run, members, body):
    main = f'#include "grid.h"\nvoid use(Grid *grid) {{ {body} }}\n'
    assert not run(program(members, main_cpp=main))


def test_two_host_files_are_not_compared(run):
    plain = '#include "grid.h"\nvoid step(Grid *grid) { grid->cells = 1; }\n'
    files = program(GUARDED.format("WIDE"), step_cpp="#define WIDE\n" + plain)
    assert not run(files | {"step.cu": LAUNCH})


def test_a_host_function_that_fills_a_kernels_argument_is_compared(run):
    fill = "struct P { int n; float x; };\nvoid load(P *p) { p->x = 1; }\n"
    main = """\
struct P { int n; double x; };
void load(P *p);
__global__ void k(P p) {}
int main() { P p; load(&p); k<<<1, 1>>>(p); }
"""
    files = {"load.cpp": fill, "main.cu": main}
    assert [found.location.path for found in run(files)] == ["load.cpp", "main.cu"]
    assert [found.location.path for found in run(files, "load.cpp")] == ["load.cpp"]


@pytest.mark.parametrize(
    ("declared", "defined", "severity"),
    [
        ("void f(float *x, int n)", "void f(float *x, unsigned long n)", "error"),
        ("void f(float *x, long n)", "void f(float *x, int n)", "warning"),
        ("void f(float *x, int n)", "void f(double *x, int n)", "error"),
        ("void f(float *x, int n)", "void f(float **x, int n)", "error"),
        ("void f(float *x, float n)", "void f(float *x, int n)", "error"),
        ("void f(float *x, int n)", "void f(int n, float *x)", "error"),
        ("float f(float *x, int n)", "double f(float *x, int n)", "error"),
        ("void f(float *x, int n)", "int f(const float *x, unsigned n)", None),
        ("void f(void *x, int n)", "void f(float4 *x, int n)", None),
        ("void f(float *x, int n)", "void f(float4 *x, int n)", None),
        ("void f()", "void f(float *x, int n)", None),
    ],
)
def test_a_c_prototype_against_its_definition(run, declared, defined, severity):
    files = {
        "main.c": f"{declared};\nvoid use(float *x) {{ f(x, 1); }}\n",
        "f.cu": f'{LAUNCH}extern "C" {defined} {{ k<<<1, 1>>>(n); }}\n',
    }
    both = [("f.cu", severity), ("main.c", severity)] * bool(severity)
    assert [(found.location.path, found.severity) for found in run(files)] == both
    for name in files:
        assert [found.location.path for found in run({}, name)] == [name] * bool(severity)


def test_an_overload_that_is_defined_out_of_view_is_no_drift(run):
    header = "void f(float *x);\nvoid f(double *x);\n"
    files = {
        "main.cpp": header + "void use(double *x) { f(x); }\n",
        "f.cu": f"{header}{LAUNCH}void f(float *x) {{ k<<<1, 1>>>(1); }}\n",
    }
    assert not run(files)


def test_a_call_of_an_operator_is_followed_from_a_plain_file(run):
    header = "struct Scale { void operator()(float *x); };\n"
    files = {
        "main.cpp": header + "int main() {\n  float x[4];\n  Scale()(x);\n}\n",
        "scale.cu": header
        + "__global__ void k(float *x) { x[0] = 1; }\n"
        + "void Scale::operator()(float *x) { k<<<1, 1>>>(x); }\n",
    }
    assert [(found.rule, found.location.path) for found in run(files)] == [
        ("host-address", "main.cpp")
    ]


@pytest.mark.parametrize(
    ("declared", "is_wrong"),
    [("int t[]", True), ("float t[16]", True), ("float *t", True), ("float t[4]", False)],
)
def test_an_extern_device_variable(run, declared, is_wrong):
    files = {
        "t.cu": "__device__ float t[8];\n",
        "use.cu": f"extern __device__ {declared};\n__global__ void k(float *x) {{ *x = t[0]; }}\n",
    }
    assert [found.rule for found in run(files)] == ["extern-mismatch"] * 2 * is_wrong
    assert len(run({}, "t.cu")) == is_wrong


def test_a_definition_that_has_drifted_from_its_own_header(run):
    files = {
        "f.h": "void f(float *x);\nvoid f(double *x);\n",
        "main.cpp": '#include "f.h"\nvoid use(double *x) { f(x); }\n',
        "f.cu": f'#include "f.h"\n{LAUNCH}void f(float *x) {{}}\n'
        "void f(double *x, int n) { k<<<1, 1>>>(n); }\n",
    }
    places = [(found.location.path, found.location.line) for found in run(files)]
    assert places == [("f.cu", 4), ("f.h", 2)]
