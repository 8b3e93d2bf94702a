"""Whole trees, checked with the flags of their Makefiles and CMake files."""

import json
from pathlib import Path

import pytest

import devcheck
from devcheck.cli import main
from devcheck.engine.editing import EditorSession
from devcheck.project.config import Settings
from devcheck.project.plan import Plan
from tests.command import write

SOURCE = """\
#if WIDE
typedef long double real;
#else
typedef double real;
#endif
__global__ void square(double *out) { real x = *out; *out = x * x; }
"""
KERNEL = '#include "real.h"\n' + SOURCE.splitlines()[-1]
CMAKE = "project(p CUDA)\nadd_library(k k.cu)\n"


@pytest.fixture(autouse=True)
def project(tmp_path, monkeypatch):
    (tmp_path / ".git").mkdir()
    monkeypatch.chdir(tmp_path)


def makefile(*flags, source="k.cu"):
    return "all:\n" + "".join(f"\tnvcc {one} -c {source}\n" for one in flags)


def found(files, paths=".", **options):
    write(Path(), files)
    report = devcheck.check(paths, **options)
    assert {file.status for file in report.files} <= {"checked", "skipped"}
    return {(d.location.path, d.rule) for d in report.diagnostics}


def plan(files):
    write(Path(), files)
    return Plan([str(Path.cwd())], Settings(), {})


def units(files, name="k.cu"):
    return plan(files).units_of(str(Path(name).absolute()))


def database(*flags):
    entries = ({"directory": ".", "file": "k.cu", "command": f"nvcc {f} -c k.cu"} for f in flags)
    return json.dumps(list(entries))


WIDE = {("k.cu", "long-double")}


def test_an_edit_to_the_build_file_refreshes_the_result():
    assert found({"k.cu": SOURCE, "CMakeLists.txt": CMAKE}) == set()
    assert found({"CMakeLists.txt": CMAKE + "add_definitions(-DWIDE)"}) == WIDE
    assert found({}, "k.cu") == WIDE
    assert found({}, "CMakeLists.txt") == WIDE


def test_an_unsaved_build_file_counts_and_is_a_dependency():
    write(Path(), {"k.cu": SOURCE, "Makefile": "include flags.mk\n" + makefile("$(F)")})
    source, included = (str(Path(name).absolute()) for name in ("k.cu", "flags.mk"))
    with EditorSession(Settings()) as session:
        report, needed = session.check_file(source, {included: b"F = -DWIDE"}, lambda: False)
    assert report.diagnostics
    assert included in needed.files


def test_the_database_wins_and_the_command_line_over_both():
    assert found({"k.cu": SOURCE, "Makefile": makefile("-DWIDE")}) == WIDE
    assert found({}, define=["WIDE=0"]) == set()
    assert found({"compile_commands.json": database("")}) == set()


def test_the_users_folders_are_searched_first():
    files = {"wide/real.h": "typedef long double real;", "plain/real.h": "typedef float real;"}
    assert found(files | {"k.cu": KERNEL, "Makefile": makefile("-Iwide")}) == WIDE
    assert found({}, include_dir=["plain"]) == set()


@pytest.mark.parametrize(
    ("name", "form"), [("Makefile", makefile), ("compile_commands.json", database)]
)
def test_a_file_built_twice_is_checked_both_ways(name, form):
    assert found({"k.cu": SOURCE, name: form("-DWIDE=0", "-DWIDE=1")}) == WIDE


def test_builds_that_read_alike_are_parsed_once():
    assert len(units({"k.cu": SOURCE, "Makefile": makefile("-DA -Ia -O2", "-DB -std=c++17")})) == 1


def test_each_build_is_linked_with_its_own_program():
    files = {
        "real.h": "struct Item { REAL value; };\nvoid fill(void *to, const void *from);\n",
        "k.cu": '#include "real.h"\n__global__ void run(Item *p) { p->value = 1; }\n'
        "int main() { Item *p; cudaMalloc(&p, sizeof(Item)); Item h; fill(p, &h); }\n",
        "fill.cu": '#include "real.h"\nvoid fill(void *to, const void *from) '
        "{ cudaMemcpy(to, from, sizeof(Item), cudaMemcpyHostToDevice); }\n",
        "Makefile": "all:\n\tnvcc -DREAL=double k.cu fill.cu -o a\n"
        "\tnvcc -DREAL=float k.cu fill.cu -o b\n",
    }
    assert found(files) == set()
    planned = plan({})
    other = planned.linked_unit(str(Path("fill.cu").absolute()))
    askers = planned.units_of(str(Path("k.cu").absolute()))
    assert [planned.beside(other, asker).flags for asker in askers] == [a.flags for a in askers]
    assert [one.name for one in planned.programs_of(other.path)] == ["a", "b"]


def test_a_source_from_another_folder_is_linked_with_the_programs_flags():
    files = {"app/k.cu": SOURCE, "common/c.cu": SOURCE}
    planned = plan(files | {"app/Makefile": "all:\n\tnvcc -DWIDE k.cu ../common/c.cu\n"})
    asker, other = (planned.linked_unit(str(Path(name).absolute())) for name in files)
    assert other.flags.host_flags == ()
    assert planned.beside(other, asker).flags.host_flags == ("-DWIDE",)


def test_a_configured_header_is_supplied_and_findings_lie_in_its_template():
    cmake = CMAKE + "configure_file(real.h.in real.h)\ninclude_directories(${CMAKE_BINARY_DIR})\n"
    template = "typedef @REAL@ real;\n__device__ inline double halved(real x) { return x / 2; }\n"
    files = {"k.cu": KERNEL.replace("x * x", "halved(x)"), "real.h.in": template}
    assert found(files | {"CMakeLists.txt": "set(REAL float)\n" + cmake}) == set()
    wide = found({"CMakeLists.txt": 'set(REAL "long double")\n' + cmake})
    assert wide == {("real.h.in", "long-double")}
    assert not list(Path().glob(".cmake*"))


def test_switches_that_the_build_leaves_alone_are_still_tried():
    source = f"#ifdef EXTRA\n#define WIDE 1\n{SOURCE}#endif\n"
    assert found({"k.cu": source, "Makefile": makefile("-DOTHER")}) == WIDE


def test_a_build_for_the_cpu_gives_kernels_no_macros():
    cpu = "all:\n\tg++ -DWIDE -c k.cpp\n"
    assert found({"k.cpp": SOURCE, "Makefile": cpu}) == set()
    assert found({"k.cpp": "#include <cuda_runtime.h>\n" + SOURCE}) == {("k.cpp", "long-double")}


def test_the_compiler_settles_the_language_of_code_for_both_vendors():
    both = "#if AMD\n#include <hip/hip_runtime.h>\n#else\n#include <cuda_runtime.h>\n#endif\n"
    assert [unit.language for unit in units({"k.cu": both + SOURCE})] == ["cuda"]
    assert [unit.language for unit in units({"Makefile": "k:\n\thipcc k.cu"})] == ["hip"]


def test_a_tagged_scan_behind_a_macro_of_the_build():
    source = """#include <Kokkos_Core.hpp>
    struct Scan {
      struct Count {};
      struct Sum {};
      KOKKOS_FUNCTION void operator()(Count, int, int &n, bool) const { ++n; }
      KOKKOS_FUNCTION void operator()(const Sum &, int, double &x, bool) const { x += x * STEP; }
    };
    void run(Scan scan) {
      Kokkos::parallel_scan(Kokkos::RangePolicy<Scan::Count>(0, 9), scan);
      Kokkos::parallel_scan(Kokkos::RangePolicy<Scan::Sum>(0, 9), scan);
    }"""
    files = {"k.cpp": source, "Makefile": "CXXFLAGS = -DSTEP=0.1L\nall: k.o\n"}
    assert found(files) == {("k.cpp", "long-double")}


def test_the_built_in_libraries_are_kept():
    files = {
        "k.cu": "#include <thrust/device_vector.h>\n#if __cplusplus > 1\n#endif\n" + SOURCE,
        "third/thrust/device_vector.h": "#error",
        "Makefile": makefile("-Ithird -Iown -std=c++11"),
    }
    (unit,) = units(files)
    assert unit.flags.host_flags == (f"-I{Path('own').absolute()}",)


@pytest.mark.parametrize(
    ("test", "expected"),
    [
        ("", ["sm_70"]),
        ("#if __CUDA_ARCH__ >= 860\n#endif\n", ["sm_70", "sm_86", "sm_90"]),
        ("#define ARCH __CUDA_ARCH__\n", ["sm_70", "sm_80", "sm_86", "sm_90"]),
    ],
)
def test_architectures_that_the_source_can_tell_apart(test, expected):
    cmake = "set(CMAKE_CUDA_ARCHITECTURES 70 80 86 90)\n" + CMAKE
    (unit,) = units({"k.cu": test + SOURCE, "CMakeLists.txt": cmake})
    assert [target.device.name for target in unit.targets] == expected


def test_verbose_says_where_each_flag_came_from(capsys):
    cmake = CMAKE + "target_include_directories(k PRIVATE inc)\nadd_definitions(-DA)\n"
    cmake += "set(CMAKE_CUDA_FLAGS -arch=sm_80)\n"
    write(Path(), {"k.cu": SOURCE, "CMakeLists.txt": cmake, "Makefile": "include Makefile"})
    assert main(["-v", "-DB", "k.cu"]) == 0
    assert capsys.readouterr().err.splitlines()[:5] == [
        "Makefile: not used for flags: its calls, includes or conditions nest too deeply",
        "k.cu: -DA from CMakeLists.txt:4",
        "k.cu: -I inc from CMakeLists.txt:3",
        "k.cu: -DB from the command line or configuration",
        "k.cu: --offload-arch=sm_80 from CMakeLists.txt:5",
    ]


def test_properties_reach_the_sources_that_an_option_adds_to_a_list():
    cmake = """\
project(p CXX CUDA)
add_library(k k.cu)
set(sources main.cpp)
if(ALL_KERNELS)
  list(APPEND sources k.cu)
endif()
set_source_files_properties(${sources} PROPERTIES LANGUAGE CXX)
add_library(other ${sources})
target_compile_definitions(other PRIVATE WIDE=1)
"""
    assert found({"k.cu": SOURCE, "main.cpp": "", "CMakeLists.txt": cmake}) == set()
