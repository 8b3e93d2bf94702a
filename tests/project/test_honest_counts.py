"""A run says what it left out, and why it did not understand a file."""

import pytest

from tests.command import BAD, GOOD, devcheck
from tests.project.trees import check, coverage, places, result

pytestmark = pytest.mark.usefixtures("repository")

CALLABLES = {
    "Kokkos_Core.hpp": 'Kokkos::parallel_for("a", 8, KOKKOS_LAMBDA(int i) { x[i] = 1; });',
    "RAJA/RAJA.hpp": "RAJA::forall<RAJA::cuda_exec<64>>(RAJA::RangeSegment(0, 8),"
    " [=] RAJA_DEVICE(int i) { x[i] = 1; });",
    "AMReX_Gpu.H": "amrex::ParallelFor(8, [=] AMREX_GPU_DEVICE(int i) { x[i] = 1; });",
    "thrust/for_each.h": "thrust::for_each(thrust::device, x, x + 8,"
    " [] __device__(double &v) { v = 1; });",
}


@pytest.mark.parametrize("header", CALLABLES)
def test_a_librarys_callable_counts_as_a_kernel(header):
    report = check({"a.cpp": f"#include <{header}>\nvoid f(double *x) {{ {CALLABLES[header]} }}\n"})
    assert coverage(report, "a.cpp") == ("checked", 1, 1)


OWN_LIBRARY = """namespace amrex {
template <class F> __global__ void run(F f) { f(0); }
template <class F> void ParallelFor(int n, F f) { run<<<1, n>>>(f); }
}
void f(double *x) {
  amrex::ParallelFor(8,
    [=] __device__(int i) { x[i] = %s; });
}
"""


def test_a_callable_counts_where_the_library_is_the_projects_own():
    assert coverage(check({"a.cu": OWN_LIBRARY % "1"}), "a.cu") == ("checked", 2, 2)
    status, kernels, understood = coverage(check({"a.cu": OWN_LIBRARY % "undeclared"}), "a.cu")
    assert (status, understood < kernels) == ("partial", True)


def test_the_special_functions_of_cxx17_are_declared():
    text = "#include <cmath>\nfloat f(float k) { return std::comp_ellint_1(k); }\n"
    text += "__global__ void k(decltype(std::cyl_bessel_j(1, 2.0f)) *x) { *x = 1; }\n"
    text += "static_assert(sizeof(std::legendre(2u, 0.5f)) == sizeof(float));\n"
    assert coverage(check({"a.cu": text}), "a.cu") == ("checked", 1, 1)


OTHERS = {
    "a.c": ("OpenACC", "void f(int *x) {\n#pragma acc parallel loop\nfor (;;) ++*x; }\n"),
    "a.cpp": ("C++ parallel algorithms", "int s = std::reduce(std::execution::par, a, b);\n"),
    "a.cuf": ("CUDA Fortran", "module m\nend module\n"),
    "a.F90": ("OpenMP offload in Fortran", "!$omp target teams\n!$omp end target teams\n"),
    "a.metal": ("Metal", "kernel void k() {}\n"),
    "a.py": ("Triton", "import triton\n@triton.jit\ndef k(x): pass\n"),
}


@pytest.mark.parametrize("name", OTHERS)
def test_a_language_that_is_not_checked_is_named(name):
    language, text = OTHERS[name]
    report = check({name: text})
    assert report.notices == (f"not checked: {language} in 1 file",)
    assert result(report, name).reason == f"devcheck does not check {language}"
    assert language in devcheck(".").err


def test_parallel_algorithms_may_be_for_the_cpu_and_so_fail_no_strict_run():
    assert result(check({"a.cpp": OTHERS["a.cpp"][1]}), "a.cpp").status == "skipped"


def test_plain_fortran_and_a_commented_directive_are_no_gpu_code():
    assert not check({"a.f90": "end\n", "a.c": "// #pragma acc parallel\n"}).notices


VENDORED = {
    "src/a.cu": GOOD,
    "third_party/one/k.cu": BAD,
    "extern/two/LICENSE": "",
    "extern/two/k.cuh": BAD,
    "extern/own/k.cu": BAD,
}


def paths(report):
    return [path for path, _, _ in places(report)]


def test_vendored_code_is_left_out_and_the_summary_says_so():
    report = check(VENDORED)
    assert paths(report) == ["extern/own/k.cu"]
    assert "vendored code in extern/two, third_party/one" in report.notices[0]


@pytest.mark.parametrize("named", ["third_party/one", "third_party/one/k.cu"])
def test_vendored_code_is_checked_when_named(named):
    assert paths(check(VENDORED, [named])) == ["third_party/one/k.cu"]


def test_vendored_code_that_the_project_includes_is_checked():
    report = check(VENDORED | {"src/a.cu": '#include "../extern/two/k.cuh"\n'})
    assert paths(report) == ["extern/own/k.cu", "extern/two/k.cuh"]


@pytest.mark.parametrize("arch", ["native", "spirv64"])
def test_an_architecture_is_not_swapped_in_silence(arch):
    assert check({"a.cu": GOOD}, arch=[arch]).notices == (
        f"CUDA was checked for sm_80, not {arch}",
    )


HINTS = {
    "*x = __no_such_intrinsic(*x);": "missing from devcheck's built-in declarations",
    "*x = TILE_WIDTH;": "give the macros that the build sets with -D",
    '*x = helper(*x);\n#include "absent.h"\n': "`absent.h` not found; give the folder with -I",
    "*x = helper(*x);": "nothing that the file includes declares it",
}


@pytest.mark.parametrize("body", HINTS)
def test_a_partial_files_reason_names_the_cause(body):
    file = result(check({"a.cu": f"__global__ void k(float *x) {{ {body} }}\n"}), "a.cu")
    assert file.status == "partial"
    assert HINTS[body] in file.reason
    assert ("-D" in file.reason) == ("-D" in HINTS[body])


@pytest.mark.parametrize("launch", ["<< <1, 1>> >", "<< < 1, 1 >> >", "<<<1, 1>> >"])
def test_a_spaced_launch_is_a_launch(launch):
    text = f"__global__ void k(int *x) {{ *x = 1; }}\nvoid f() {{\n  int x; k {launch}(&x);\n}}\n"
    assert places(check({"a.cu": text})) == [("a.cu", 3, "host-address")]


FRAGMENT = "__global__ void k(real *x) { *x *= 0.1L; }\n"


def test_a_stray_header_does_not_spoil_what_a_source_understands():
    main = 'typedef double real;\n#include "k.cuh"\n'
    report = check({"k.cuh": FRAGMENT, "main.cu": main, "old.h": '#include "k.cuh"\n'})
    assert coverage(report, "k.cuh") == ("checked", 1, 1)


@pytest.mark.parametrize(("headers", "understood"), [(["a.h"], 1), (["a.h", "b.h"], 0)])
def test_a_fragment_is_read_after_the_one_header_that_has_its_names(headers, understood):
    report = check({"kernels/k.cuh": FRAGMENT} | dict.fromkeys(headers, "#define real double\n"))
    assert coverage(report, "kernels/k.cuh")[1:] == (1, understood)


def test_a_macro_that_the_program_computes_gets_a_number():
    host = """#include <CL/cl.h>
#include <stdio.h>
void build(cl_program program, int tile) {
  char options[64];
  sprintf(options, "-DTILE=%d", tile);
  clBuildProgram(program, 0, NULL, options, NULL, NULL);
  clCreateKernel(program, "k", NULL);
}
"""
    kernel = "kernel void k(global float *x) { local float t[TILE]; *x = t[0]; }\n"
    report = check({"host.c": host, "k.cl": kernel})
    assert coverage(report, "k.cl") == ("checked", 1, 1)
    assert result(report, "k.cl").switches == ("TILE=32",)


def test_a_class_instantiated_for_kokkos_host_memory_is_not_taken_to_run():
    text = """#include <Kokkos_Core.hpp>
template <class Space> struct Counts {
  Kokkos::View<int *, Space> n;
  KOKKOS_FUNCTION void operator()(int i) const { n(i) = 0; }
  void clear() { n = Kokkos::View<int *, Space>("n", 8); Kokkos::parallel_for(8, *this); }
};
template struct Counts<Kokkos::HostSpace>;
"""
    assert places(check({"a.cpp": text})) == []
    called = check({"a.cpp": text + "void f() { Counts<Kokkos::HostSpace>().clear(); }\n"})
    assert [rule for _, _, rule in places(called)] == ["host-address"]


def test_a_make_variable_may_end_in_a_continued_empty_line():
    makefile = "OBJECTS = a.o \\\n\nlib.a: $(OBJECTS)\n\tnvcc -lib -o $@ $(OBJECTS)\n"
    assert result(check({"Makefile": makefile}), "Makefile").status == "checked"


def test_a_projects_own_header_may_have_a_standard_ones_name():
    files = {
        "Makefile": "a.o: a.cu\n\tnvcc -Iinclude -c a.cu\n",
        "include/complex.h": "typedef double real;\n",
        "a.cu": f'#include "complex.h"\n{FRAGMENT}',
    }
    assert coverage(check(files), "a.cu") == ("checked", 1, 1)


def test_a_librarys_own_tree_does_not_blame_the_built_in_declarations():
    files = {
        "core/Kokkos_Run.cu": "#include <Kokkos_Space.hpp>\n"
        "__global__ void k(int *x) { *x = Kokkos::absent(); }\n",
        "Kokkos_Space.hpp": "namespace Kokkos { struct Space; }\n",
    }
    file = result(check(files), "core/Kokkos_Run.cu")
    assert (file.status, "built-in" in file.reason) == ("partial", False)
