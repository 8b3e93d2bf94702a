"""Each arm of a choice between back ends is checked in its own language."""

import pytest

from tests.project.trees import check, coverage, places, result

pytestmark = pytest.mark.usefixtures("repository")

KERNEL = "__global__ void k(double *x) { *x *= FACTOR; }\n"
ARMS = {
    "cuda": f"#include <cuda_runtime.h>\n\n{KERNEL}",
    "hip": f"#include <hip/hip_runtime.h>\n\n{KERNEL}",
    "sycl": "#include <sycl/sycl.hpp>\nvoid f(double *x) {\n"
    "  sycl::queue().single_task([=] { *x *= FACTOR; });\n}\n",
    "openmp": "void f(double *x) {\n#pragma omp target map(x[0:1])\n  *x *= FACTOR;\n}\n",
}
CHOICE = "".join(
    f'#{"el" * bool(at)}if defined(USE_{name.upper()})\n#include "{name}.hpp"\n'
    for at, name in enumerate(ARMS)
)
MAIN = {"main.cpp": f'{CHOICE}#else\n#error "choose one"\n#endif\n'}


def tree(*wide):
    factors = {name: "0.1L" if name in wide else "0.1" for name in ARMS}
    return MAIN | {f"{name}.hpp": ARMS[name].replace("FACTOR", factors[name]) for name in ARMS}


@pytest.mark.parametrize("name", ARMS)
def test_a_bug_in_any_arm_is_found(name):
    report = check(tree(name))
    assert places(report) == [(f"{name}.hpp", 3, "long-double")]
    assert {n: result(report, f"{n}.hpp").language for n in ARMS} == {n: n for n in ARMS}
    assert {coverage(report, f"{n}.hpp") for n in ARMS} == {("checked", 1, 1)}


@pytest.mark.parametrize("name", ARMS)
def test_a_given_macro_rules_the_other_arms_out(name):
    report = check(tree(*ARMS), define=[f"USE_{name.upper()}"])
    assert places(report) == [(f"{name}.hpp", 3, "long-double")]


def test_an_arm_that_a_compilers_own_macro_opens():
    text = f"#if defined(__CUDACC__)\n{ARMS['cuda']}#elif defined(__HIPCC__)\n{ARMS['hip']}#endif\n"
    report = check({"a.cpp": text.replace("FACTOR", "0.1L")})
    assert [(d.location.line, d.targets) for d in report.diagnostics] == [
        (4, ("x86_64-linux/sm_80",)),
        (8, ("x86_64-linux/gfx90a",)),
    ]


def test_the_switch_of_a_librarys_qualifier_is_inferred():
    library = (
        "#ifdef LIB_ON_GPU\n#define LIB_FN __host__ __device__\n#else\n#define LIB_FN\n#endif\n"
        "LIB_FN inline double tenth(double x) { return x * 0.1L; }\n"
    )
    user = '#include "lib.h"\n__global__ void k(double *x) { *x = tenth(*x); }\n'
    report = check({"lib.h": library, "a.cu": user})
    assert places(report) == [("lib.h", 6, "long-double")]
    assert coverage(report, "a.cu") == ("checked", 1, 1)


def test_a_cmake_option_that_turns_the_gpu_on_is_taken():
    files = {
        "CMakeLists.txt": 'project(p CXX)\noption(P_WITH_CUDA "" OFF)\nif(P_WITH_CUDA)\n'
        "  enable_language(CUDA)\n  add_library(p a.cu)\n"
        "  target_compile_definitions(p PRIVATE FACTOR=0.1L)\nendif()\n",
        "a.cu": KERNEL,
    }
    assert [rule for _, _, rule in places(check(files))] == ["long-double"]


def test_an_arm_after_many_others_is_opened():
    others = "".join(f"#elif defined(MODEL_{n})\n" for n in range(12))
    main = MAIN["main.cpp"].replace("#elif defined(USE_SYCL)", f"{others}#elif defined(USE_SYCL)")
    report = check(tree("sycl") | {"main.cpp": main})
    assert places(report) == [("sycl.hpp", 3, "long-double")]
    assert "USE_SYCL" in result(report, "main.cpp").switches


WIDE = KERNEL.replace("FACTOR", "0.1L")
HELPER = "__device__ double f(double x) { return x * 0.1%s; }\n"
LAMBDA = "void f(double *x) { Kokkos::parallel_for(1, KOKKOS_LAMBDA(int) { *x *= 0.1L; }); }\n"


@pytest.mark.parametrize(
    "text",
    [
        "#define NV 1\n#define AMD 2\n#ifndef GPU\n#define GPU NV\n#endif\n#if GPU == NV\n"
        "#include <cuda_runtime.h>\n#elif GPU == AMD\n"
        f"#include <hip/hip_runtime.h>\n{WIDE}#endif\n",
        f"#ifdef USE_HIP\n#include <hip/hip_runtime.h>\n{HELPER % 'L'}#else\n"
        f"#include <cuda_runtime.h>\n{HELPER % ''}#endif\n",
        f"#include <Kokkos_Core.hpp>\n#ifdef KOKKOS_ENABLE_HIP\n{LAMBDA}#endif\n",
    ],
    ids=["named constants", "device functions alone", "a library's macro"],
)
def test_other_ways_to_choose_hip(text):
    (found,) = check({"a.cu": text}).diagnostics
    assert (found.rule, found.targets) == ("long-double", ("x86_64-linux/gfx90a",))


def test_a_port_to_amd_takes_the_projects_own_switch():
    text = (
        "#ifdef USE_HIP\n#include <hip/hip_runtime.h>\n#else\n#include <cuda_runtime.h>\n#endif\n"
    )
    text += '__global__ void k(int *x) {\n#ifndef USE_HIP\nasm("trap;");\n#else\n'
    text += "*x = __popc(__ballot(*x));\n#endif\n}\n"
    assert places(check({"a.cu": text}, port_to=["gfx942"])) == [("a.cu", 10, "lane-mask")]


def test_an_opencl_arm_that_is_left_out_is_not_called_clean():
    files = tree() | {
        "main.cpp": f'{CHOICE}#elif defined(USE_CL)\n#include "cl.hpp"\n#endif\n',
        "cl.hpp": "#include <CL/cl.h>\n"
        'cl_kernel get(cl_program p) { return clCreateKernel(p, "k", 0); }\n',
    }
    assert result(check(files), "cl.hpp").status == "partial"
    assert result(check(files, define=["USE_CL"]), "cl.hpp").status != "partial"


def test_a_librarys_source_gets_its_real_headers_from_every_folder():
    report = check(
        {
            "Base/AMReX_Fab.cu": f'#include "AMReX_Fab.H"\n{KERNEL}'.replace("FACTOR", "Wide(3)"),
            "Base/AMReX_Fab.H": "#include <AMReX_Parser.H>\n",
            "Base/Parser/AMReX_Parser.H": "#include <AMReX_Wide.H>\n",
            "Base/Types/AMReX_Wide.H": "using Wide = long double;\n",
        }
    )
    assert coverage(report, "Base/AMReX_Fab.cu") == ("checked", 1, 1)
    assert {rule for _, _, rule in places(report)} == {"long-double"}


CONFIGURED = {
    "CMakeLists.txt": 'project(p CXX)\noption(P_CUDA "" OFF)\noption(P_HIP "" OFF)\n'
    "configure_file(config.h.in config.h)\ninclude_directories(${CMAKE_BINARY_DIR})\n"
    "add_library(p a.cpp)\nif(P_CUDA)\n  enable_language(CUDA)\n"
    "  set_source_files_properties(a.cpp PROPERTIES LANGUAGE CUDA)\nelseif(P_HIP)\n"
    "  enable_language(HIP)\n  set_source_files_properties(a.cpp PROPERTIES LANGUAGE HIP)\n"
    "endif()\n",
    "config.h.in": "#cmakedefine P_CUDA\n#cmakedefine P_HIP\n#define FACTOR 0.1L\n",
    "a.cpp": '#include "config.h"\n#ifdef P_CUDA\n#include <cuda_runtime.h>\n'
    "using Stream = cudaStream_t;\n#endif\n#ifdef P_HIP\n#include <hip/hip_runtime.h>\n"
    f"using Stream = hipStream_t;\n{KERNEL}#endif\n",
}


def test_another_back_end_gets_its_own_generated_header():
    report = check(CONFIGURED)
    assert {(d.rule, d.targets) for d in report.diagnostics} == {
        ("long-double", ("x86_64-linux/gfx90a",))
    }
    assert coverage(report, "a.cpp") == ("checked", 1, 1)


def test_a_file_that_no_build_compiles_gets_its_neighbours_generated_header():
    report = check(CONFIGURED | {"b.cu": f'#include "config.h"\n{KERNEL}'}, "b.cu")
    assert coverage(report, "b.cu") == ("checked", 1, 1)
    assert [rule for _, _, rule in places(report)] == ["long-double"]


def test_a_file_behind_an_option_gets_the_generated_header_too():
    files = {
        "CMakeLists.txt": 'project(p CUDA)\noption(MORE "" OFF)\nconfigure_file(c.h.in c.h)\n'
        "include_directories(${CMAKE_BINARY_DIR})\nadd_subdirectory(src)\n",
        "c.h.in": "#define FACTOR 0.1L\n",
        "src/CMakeLists.txt": "add_library(p a.cu)\nif(MORE)\n  target_sources(p PRIVATE b.cu)\n"
        "endif()\n",
        "src/a.cu": "",
        "src/b.cu": f'#include "c.h"\n{KERNEL}',
    }
    assert places(check(files)) == [("src/b.cu", 2, "long-double")]


def test_a_neighbour_does_not_lend_its_macros_or_devices():
    cmake = (
        "project(p CUDA)\nconfigure_file(config.h.in config.h)\nadd_library(p a.cu)\n"
        "include_directories(${CMAKE_BINARY_DIR})\ntarget_compile_definitions(p PRIVATE WIDE)\n"
        "set_target_properties(p PROPERTIES CUDA_ARCHITECTURES 52)\n"
    )
    text = '#include "config.h"\n__global__ void k(double *x) {\n  atomicAdd(x, ONE);\n'
    text += "#ifdef WIDE\n  *x *= 0.1L;\n#endif\n}\n"
    files = {"CMakeLists.txt": cmake, "config.h.in": "#define ONE 1.0\n", "a.cu": "", "b.cu": text}
    report = check(files)
    assert (places(report), coverage(report, "b.cu")) == ([], ("checked", 1, 1))


@pytest.mark.parametrize(
    ("arm", "line"),
    [("defined(P_HIP)\n", 6), ("defined(P_HIP)\n#ifdef EXTRA\n", 7)],
    ids=["no header of its own", "a further switch"],
)
def test_an_arm_that_only_a_generated_macro_tells_apart(arm, line):
    text = f'#include "config.h"\n#if defined(P_CUDA)\n#include <cuda_runtime.h>\n{HELPER % ""}'
    text += f"#elif {arm}{KERNEL}" + "#endif\n" * arm.count("\n")
    report = check(CONFIGURED | {"a.cpp": text})
    assert places(report) == [("a.cpp", line, "long-double")]
    assert coverage(report, "a.cpp") == ("checked", 1, 1)


def test_an_openmp_arm_is_read_where_the_build_chooses_cuda():
    cmake = "project(p CUDA)\nadd_compile_definitions(USE_CUDA)\nadd_library(p a.cpp)\n"
    cmake += "set_source_files_properties(a.cpp PROPERTIES LANGUAGE CUDA)\n"
    text = f"#if defined(USE_CUDA)\n{ARMS['cuda'].replace('FACTOR', '2')}#elif defined(USE_OMP)\n"
    text += f"{ARMS['openmp'].replace('FACTOR', '0.1L')}#endif\n"
    report = check({"CMakeLists.txt": cmake, "a.cpp": text})
    assert places(report) == [("a.cpp", 8, "long-double")]
    assert coverage(report, "a.cpp") == ("checked", 2, 2)


def test_a_librarys_own_tree_may_set_the_macros_that_its_built_ins_would():
    report = check({"Kokkos_Launch.hpp": f"#ifdef KOKKOS_ENABLE_CUDA\n{WIDE}#endif\n"})
    assert places(report) == [("Kokkos_Launch.hpp", 2, "long-double")]
