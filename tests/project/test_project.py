"""Whole trees, checked with no configuration: discovery, flags, switches and coverage."""

import shutil
from pathlib import Path

import pytest

import devcheck
from devcheck.cli import main
from tests.command import BAD, GOOD, write
from tests.project.trees import check, coverage, database, places, result

KERNEL = "__global__ void run(Params p, int *out) { *out = p.count; }\n"
WIDE = "struct Params { long double tolerance; int count; };\n"
NARROW = WIDE.replace("long double", "double")
OPENMP = "void scale(double *x) {\n#pragma omp target map(x[0:2])\n  x[0] = x[1] * 2.0L;\n}\n"
SYCL = """\
#include <sycl/sycl.hpp>
void scale(sycl::queue &q, double *x) {
  q.single_task([=] { x[0] = x[1] * 2.0L; });
}
"""
HIP = f"#include <hip/hip_runtime.h>\n{BAD}"


pytestmark = pytest.mark.usefixtures("repository")


def test_gitignore_is_honoured_at_every_level():
    ignores = {".gitignore": "out/\n*.gen.cu\n", "src/.gitignore": "/old.cu\n!kept.gen.cu\n"}
    names = "a.cu a.gen.cu old.cu out/b.cu src/old.cu src/kept.gen.cu src/out/c.cu".split()
    report = check(ignores | dict.fromkeys(names, BAD))
    assert [file.path for file in report.files] == ["a.cu", "old.cu", "src/kept.gen.cu"]
    assert [file.path for file in devcheck.check("src").files] == ["src/kept.gen.cu"]
    assert places(devcheck.check("out/b.cu")) == [("out/b.cu", 2, "long-double")]


def test_an_ignored_header_is_still_included():
    files = {".gitignore": "gen/\n", "gen/p.h": WIDE, "a.cu": f'#include "gen/p.h"\n{KERNEL}'}
    assert places(check(files)) == [("a.cu", 2, "kernel-arg-layout")]


@pytest.mark.parametrize(
    ("name", "text", "language", "devices"),
    [
        ("a.cu", BAD, "cuda", ["sm_80"]),
        ("a.hip", BAD, "hip", ["gfx90a"]),
        ("a.cu", HIP, "hip", ["gfx90a"]),
        ("a.cpp", HIP, "hip", ["gfx90a"]),
        ("a.h", BAD, "cuda", ["sm_80"]),
        ("a.c", OPENMP, "openmp", ["gfx90a", "sm_80"]),
        ("a.cpp", OPENMP, "openmp", ["gfx90a", "sm_80"]),
        ("a.cpp", SYCL, "sycl", ["spirv64"]),
    ],
    ids=lambda value: value if isinstance(value, str) and "\n" not in value else "",
)
def test_the_language_comes_from_the_content(name, text, language, devices):
    report = check({name: text})
    (found,) = report.diagnostics
    assert (found.rule, result(report, name).language) == ("long-double", language)
    assert sorted(found.targets) == [f"x86_64-linux/{device}" for device in devices]
    assert coverage(report, name) == ("checked", 1, 1)


@pytest.mark.parametrize(
    ("before", "after", "language"),
    [
        ("#pragma once\n", "", "hip"),
        ("#ifndef PORT_H\n#define PORT_H\n", "#endif\n", "hip"),
        ("#ifndef N\n#define N 1\n#endif\n#ifdef AMD\n", "#endif\n", "cuda"),
        ("#ifndef NVIDIA\n#define AMD\n", "#endif\n", "cuda"),
        ("#ifdef __HIP_PLATFORM_NVIDIA__\n#include <cuda.h>\n#endif\n", "", "cuda"),
        ('#include "hip/own.h"\n#ifdef AMD\n', "#endif\n", "cuda"),
    ],
)
def test_a_header_that_maps_cudas_names_is_hip_if_it_always_includes_hip(before, after, language):
    names = "".join(f"#define cuda{n} hip{n}\n" for n in ("Malloc", "Memcpy", "Free"))
    text = f"{before}#include <hip/hip_runtime.h>\n{names}{after}__global__ void k() {{}}\n"
    assert result(check({"port.h": text, "hip/own.h": ""}), "port.h").language == language


@pytest.mark.parametrize(
    "text",
    [
        "long double twice(long double x) { return x * 2; }\n",
        '// __global__ void k();\nconst char *text = "__device__ k<<<1, 1>>>()";\n',
        "void f(long double *x) {\n#pragma omp parallel for\nfor (int i = 0; i < 2; i++) ++*x;}\n",
    ],
    ids=["plain", "only-mentioned", "host-openmp"],
)
def test_host_code_is_skipped(text):
    report = check({"a.cpp": text})
    assert (places(report), coverage(report, "a.cpp")) == ([], ("skipped", 0, 0))


@pytest.mark.parametrize("name", ["part.cuh", "part.h", "part.cu"])
@pytest.mark.parametrize("alone", [False, True], ids=["in-a-tree", "named"])
def test_an_included_file_is_checked_through_its_includer(name, alone):
    files = {
        name: "__global__ void square(double *x) {\n  real y = *x;\n}\n",
        "main.hip": f'typedef long double real;\n#include "{name}"\n',
    }
    report = check(files, name if alone else ".")
    assert places(report) == [(name, 2, "long-double")]
    assert (result(report, name).language, *coverage(report, name)) == ("hip", "checked", 1, 1)


@pytest.mark.parametrize("main", ["", '#if 0\n#include "k.cuh"\n#endif\n'], ids=["none", "dead"])
def test_a_header_that_nothing_includes_is_checked_alone(main):
    report = check({"k.cuh": BAD, "main.cu": main + GOOD})
    assert places(report) == [("k.cuh", 2, "long-double")]
    assert coverage(report, "k.cuh") == ("checked", 1, 1)


def test_a_changed_header_reports_the_kernel_that_it_breaks():
    files = {
        "include/lib/params.h": NARROW,
        "include/lib/all.h": '#include "params.h"\n',
        "src/solve.cu": f"#include <lib/all.h>\n{KERNEL}",
        "src/unrelated.cu": BAD,
    }
    assert places(check(files, "include/lib/params.h")) == []
    report = check({"include/lib/params.h": WIDE}, "include/lib/params.h")
    assert places(report) == [("src/solve.cu", 2, "kernel-arg-layout")]


def test_a_headers_finding_is_reported_once():
    header = "template <class T> __global__ void scale(T *x) {\n  *x = *x * 2.0L;\n}\n"
    user = '#include "k.cuh"\nvoid go({} *x) {{ scale<<<1, 1>>>(x); }}\n'
    types = {"a.cu": "float", "b.cu": "double", "c.hip": "int"}
    report = check({"k.cuh": header} | {name: user.format(type) for name, type in types.items()})
    assert places(report) == [("k.cuh", 2, "long-double")]
    assert sorted(report.diagnostics[0].targets) == ["x86_64-linux/gfx90a", "x86_64-linux/sm_80"]
    assert coverage(report, "k.cuh") == ("checked", 1, 1)


@pytest.mark.parametrize("include", ['"params.h"', "<params.h>"])
@pytest.mark.parametrize(("wide", "narrow"), ["ab", "ba"])
def test_the_nearest_inferred_include_wins(include, wide, narrow):
    files = {f"{part}/src/k.cu": f"#include {include}\n{KERNEL}" for part in "ab"}
    files |= {f"{wide}/include/params.h": WIDE, f"{narrow}/include/params.h": NARROW}
    report = check(files)
    assert places(report) == [(f"{wide}/src/k.cu", 2, "kernel-arg-layout")]
    assert coverage(report, f"{narrow}/src/k.cu") == ("checked", 1, 1)


def test_an_include_flag_wins_over_inference():
    files = {"a/k.cu": f"#include <p.h>\n{KERNEL}", "a/include/p.h": NARROW, "far/away/p.h": WIDE}
    expected = [("a/k.cu", 2, "kernel-arg-layout")]
    assert places(check(files)) == []
    assert places(check({}, include_dir=["far/away"])) == expected
    assert places(check(database("a/k.cu", "-Ifar/away"))) == expected


SWITCHED = f"#if USE_GPU\n{BAD}#endif\n"


@pytest.mark.parametrize(
    ("name", "text", "switches"),
    [
        ("a.cu", SWITCHED, ["USE_GPU"]),
        ("a.cu", f"#if defined(FAST) && defined(USE_GPU)\n{BAD}#endif\n", ["FAST", "USE_GPU"]),
        ("a.cu", f"#ifdef FAST\n#ifdef USE_GPU\n{BAD}#endif\n#endif\n", ["FAST", "USE_GPU"]),
        ("a.cu", f"#ifndef USE_GPU\n#else\n{BAD}#endif\n", ["USE_GPU"]),
        ("a.c", f"#ifdef HAVE_TARGET\n{OPENMP}#endif\n", ["HAVE_TARGET"]),
    ],
    ids=["if", "and", "nested", "else", "openmp"],
)
def test_a_switch_is_found_and_named(name, text, switches, capsys):
    report = check({name: text})
    (found,) = report.diagnostics
    assert coverage(report, name) == ("checked", 1, 1)
    assert sorted(result(report, name).switches) == switches
    assert sorted(found.notes[-1].message.split()[2:]) == [f"-D{switch}" for switch in switches]
    assert main(["-v"]) == 1
    verbose = capsys.readouterr().err
    assert all(switch in verbose for switch in switches)


def test_a_finding_that_needs_no_switch_names_none():
    report = check({"a.cu": BAD.replace("scale", "always") + SWITCHED})
    named = [any("-DUSE_GPU" in note.message for note in d.notes) for d in report.diagnostics]
    assert named == [False, True]


@pytest.mark.parametrize(("value", "kernels"), [("0", 0), ("1", 1)])
@pytest.mark.parametrize("source", ["option", "database"])
def test_a_given_value_wins_over_the_search(source, value, kernels):
    if source == "option":
        report = check({"a.cu": SWITCHED}, define=[f"USE_GPU={value}"])
    else:
        report = check({"a.cu": SWITCHED} | database("a.cu", f"-DUSE_GPU={value}"))
    assert len(report.diagnostics) == kernels
    assert coverage(report, "a.cu") == ("checked", kernels, kernels)
    assert result(report, "a.cu").switches == ()


def test_a_database_that_leaves_a_switch_unset_wins_too():
    report = check({"a.cu": SWITCHED, "unlisted.cu": SWITCHED} | database("a.cu"))
    assert places(report) == [("unlisted.cu", 3, "long-double")]
    assert result(report, "a.cu").switches == ()


@pytest.mark.parametrize(("name", "switch"), [("a.cu", "WITH_CUDA"), ("a.hip", "WITH_HIP")])
def test_the_back_end_that_guards_the_sdk_is_chosen(name, switch):
    header = """\
#if defined(WITH_HIP)
#include <hip/hip_runtime.h>
typedef hipStream_t gpuStream_t;
#elif defined(WITH_CUDA)
#include <cuda_runtime.h>
typedef cudaStream_t gpuStream_t;
#endif
"""
    params = "struct Params { gpuStream_t stream; long double tolerance; int count; };\n"
    report = check({"gpu.h": header, name: f'#include "gpu.h"\n{params}{KERNEL}'})
    assert places(report) == [(name, 3, "kernel-arg-layout")]
    assert coverage(report, name) == ("checked", 1, 1)
    assert result(report, name).switches == (switch,)


TEMPLATE = "template <class T> __global__ void other(T *x) { %s; }\n"
COVERAGE = {
    "uninstantiated": (TEMPLATE % "*x = *x * 2.0L", "checked", 2, 2, None),
    "if-0": (f"#if 0\n{BAD}#endif\n", "checked", 1, 1, None),
    "other-target": (f"#ifdef _WIN32\n{BAD}#endif\n", "checked", 1, 1, None),
    "declared-only": ("__global__ void other(int *x);\n", "checked", 1, 1, None),
    "macro-made": (
        "#define MAKE(name) __global__ void name(int *x) { *x = 1; }\nMAKE(one)\nMAKE(two)\n",
        *("checked", 3, 3, None),
    ),
    "several-from-one-macro": (
        "#define MAKE(n) __global__ void n##1() {} __global__ void n##2() {}\nMAKE(k)\n",
        *("checked", 3, 3, None),
    ),
    "error-in-host-code": ("int host() { return mystery(); }\n", "checked", 1, 1, None),
    "unknown-call": ("__global__ void k(int *x) { *x = mystery(); }\n", "partial", 2, 1, "mystery"),
    "error-in-a-callee": (
        "__device__ int f() { return mystery(); }\n__global__ void k(int *x) { *x = f(); }\n",
        *("partial", 2, 1, "mystery"),
    ),
    "missing-header": (
        '#include "absent.h"\n__global__ void k(Mystery m) {}\n',
        *("partial", 2, 1, "absent.h"),
    ),
    "dropped-body": (
        TEMPLATE % "*x = T::mystery" + "void go(int *x) { other<<<1, 1>>>(x); }\n",
        *("partial", 2, 1, "a.cu:4"),
    ),
    "lost-use": (
        TEMPLATE % "*x = 1" + "void go() { other<<<1, 1>>>(mystery()); }\n",
        *("partial", 2, 1, "a.cu:5"),
    ),
    "unopened-switch": (
        "#if LEVEL * LEVEL == 49\n__global__ void k() {}\n#endif\n",
        *("partial", 2, 1, "switch"),
    ),
}


@pytest.mark.parametrize("case", COVERAGE)
def test_coverage_is_exact_and_decides_strict(case):
    text, status, kernels, understood, cause = COVERAGE[case]
    report = check({"a.cu": GOOD + text})
    assert (places(report), coverage(report, "a.cu")) == ([], (status, kernels, understood))
    assert cause is None or cause in result(report, "a.cu").reason
    assert (main([]), main(["--strict"])) == (0, 2 if status == "partial" else 0)


def test_a_partial_file_keeps_its_findings_and_says_why(capsys):
    write(Path(), {"a.cu": f'#include "absent.h"\n__global__ void k(Mystery m) {{}}\n{BAD}'})
    assert main(["-v", "--format", "concise"]) == 1
    out, err = capsys.readouterr()
    assert out.startswith("a.cu:4:")
    assert all(words in err for words in ("1 of 2 kernels", "absent.h", "-I"))


def test_findings_name_the_targets_that_they_hold_on():
    text = f"{BAD}__global__ void k(double *x) {{ __float128 q = *x; }}\n"
    hosts, archs = ["x86_64-linux", "x86_64-windows"], ["sm_80", "sm_100"]
    wide, _ = check({"a.cu": text}, host=hosts, arch=archs).diagnostics
    assert sorted(wide.targets) == ["x86_64-linux/sm_100", "x86_64-linux/sm_80"]
    _, quad = check({}, arch=archs).diagnostics
    assert (quad.rule, quad.targets) == ("float128", ("x86_64-linux/sm_80",))


def test_a_kernel_for_one_of_several_targets_counts_once():
    text = f"#if __CUDA_ARCH__ >= 900\n{BAD}#endif\n"
    report = check({"a.cu": text}, arch=["sm_80", "sm_90"])
    assert [found.targets for found in report.diagnostics] == [("x86_64-linux/sm_90",)]
    assert coverage(report, "a.cu") == ("checked", 1, 1)


def layout(capsys, *words):
    assert main(["--layout", *words]) == 0
    rows = (line.split() for line in capsys.readouterr().out.splitlines())
    return {row[0]: " ".join(row[1:]) for row in rows if row}


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("Params", WIDE),
        ("outer::inner::Params", f"namespace outer::inner {{ {WIDE} }}"),
        ("Params", f"namespace outer::inner {{ {WIDE} }}"),
        ("Of<long double>", "template <class T> struct Of { T tolerance; int count; };"),
        ("Alias", f"{WIDE}using Alias = Params;"),
    ],
    ids=["plain", "qualified", "last-name", "template", "alias"],
)
def test_layout(name, text, capsys):
    write(Path(), {"types.h": text, "a.hip": f'#include "types.h"\n{GOOD}'})
    rows = layout(capsys, name, "a.hip")
    assert rows["member"] == "x86_64-linux gfx90a"
    assert rows["tolerance"].startswith("0 80-bit x87 0 64-bit double <- cause (types.h:1)")
    assert rows["count"] == "16 int 8 int"
    assert rows["(padding)"] == "20 12 bytes 12 4 bytes"
    assert rows["(size)"] == "32 aligned to 16 16 aligned to 8"


@pytest.mark.parametrize("name", ["Params", "struct Params"])
def test_layout_of_a_c_struct(name, capsys):
    write(Path(), {"a.c": WIDE + OPENMP})
    rows = layout(capsys, name, "a.c")
    assert (rows["member"], rows["count"]) == ("x86_64-linux sm_80 gfx90a", "16 int 16 int 16 int")


def test_layout_of_no_such_type(capsys):
    write(Path(), {"a.cu": GOOD})
    assert main(["--layout", "Params", "a.cu"]) == 2
    assert "no type `Params`" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("name", "header", "is_installed"),
    [
        ("a.cu", "cuda_runtime.h", shutil.which("nvcc")),
        ("a.hip", "hip/hip_runtime.h", Path("/usr/include/hip/hip_runtime.h").exists()),
    ],
    ids=["cuda", "hip"],
)
def test_system_headers_give_the_same_findings(name, header, is_installed):
    if not is_installed:
        pytest.skip(f"no SDK with {header} is installed")
    params = "struct Params { float4 at; long double tolerance; int count; };\n"
    built_in = check({name: f"#include <{header}>\n#include <vector>\n{params}{KERNEL}{BAD}"})
    assert places(built_in) == [(name, 4, "kernel-arg-layout"), (name, 6, "long-double")]
    installed = check({}, system_headers=True)
    assert (spans(installed), installed.files) == (spans(built_in), built_in.files)
    assert installed.diagnostics[0].message == built_in.diagnostics[0].message


SAVED = {
    "cu": """\
/* é */ __global__ void first(double *x) { *x = *x * 2.0L; }
struct Params { long double tolerance; int count; }; // é
#define TWICE(x) \\
 ((x) + (x))
#ifdef USE_GPU
 /* éé */ __global__ void run(Params p, int *out) { *out = TWICE(p.count); }
#endif
""",
    "c": """\
/* é */ struct Grid { double *cells; };
void scale(double *x, struct Grid g) { // é
 /* é */ #pragma omp target /* é */ \\
 map(x[0:2])
 { /* éé */ x[0] = x[1] * 2.0L; }
 # pragma omp target map(g)
 /* é */ g.cells[0] = 1;
 /* é */ _Pragma("omp target map(x[0:2])") x[0] = x[1] * 3.0L;
}
""",
}
MARKED = {
    "cu": [("long-double", "*x * 2.0L"), ("kernel-arg-layout", "Params p")],
    "c": [
        ("long-double", "x[1] * 2.0L"),
        ("host-address", "# pragma omp target map(g)"),
        ("long-double", "x[1] * 3.0L"),
    ],
}
SAVERS = {
    "utf-8": str.encode,
    "latin-1": lambda text: text.encode("latin-1"),
    "bom": lambda text: text.encode("utf-8-sig"),
    "crlf": lambda text: text.replace("\n", "\r\n").encode(),
    "cr": lambda text: text.replace("\n", "\r").encode(),
    "tabs": lambda text: text.replace(" ", "\t").encode(),
    "astral": lambda text: text.replace("é", "\N{ROCKET}").encode(),
    "no-last-newline": lambda text: text.rstrip().encode(),
    "windows": lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
}


def spans(report):
    at = [(d.rule, d.location) for d in report.diagnostics]
    return [(rule, s.line, s.column, s.end_line, s.end_column) for rule, s in at]


@pytest.mark.parametrize("suffix", SAVED)
def test_findings_mark_the_right_text(suffix):
    lines = SAVED[suffix].splitlines()
    report = check({f"a.{suffix}": SAVED[suffix]})
    marked = [(rule, lines[n - 1][start - 1 : end - 1]) for rule, n, start, _, end in spans(report)]
    assert marked == MARKED[suffix]


def test_a_finding_on_a_pragma_line_ends_within_it():
    text = SAVED["c"].replace("map(g)", "map(g) // éé")
    assert spans(check({"a.c": text})) == spans(check({"a.c": text.replace("é", "e")}))


def test_a_comment_over_two_lines_is_part_of_its_pragma():
    report = check({"a.c": OPENMP.replace("target map", "target /*\n*/ map")})
    assert places(report) == [("a.c", 4, "long-double")]
    assert coverage(report, "a.c") == ("checked", 1, 1)


def test_a_use_inside_assert_is_reported_once():
    text = "#include <assert.h>\n__global__ void k(double *x) { assert(*x * 2.0L > 0); }\n"
    assert places(check({"a.cu": text})) == [("a.cu", 2, "long-double")]


@pytest.mark.parametrize("saver", SAVERS)
@pytest.mark.parametrize("suffix", SAVED)
def test_the_way_a_file_is_saved_changes_nothing(suffix, saver):
    plain, saved = f"plain.{suffix}", f"my prøject/a file.{suffix}"
    expected = check({plain: SAVED[suffix].replace("é", "e")}, plain)
    report = check({saved: SAVERS[saver](SAVED[suffix])}, "my prøject")
    assert spans(report) == spans(expected)
    assert {found.location.path for found in report.diagnostics} == {saved}
    assert coverage(report, saved) == coverage(expected, plain)
    assert result(report, saved).status == "checked"


def test_a_missing_path_fails_and_the_rest_is_checked(capsys):
    report = check({"a.cu": BAD}, ["absent.cu", "a.cu", "no/folder"])
    assert places(report) == [("a.cu", 2, "long-double")]
    assert coverage(report, "absent.cu") == coverage(report, "no/folder") == ("failed", 0, 0)
    assert main(["absent.cu", "a.cu"]) == 2
    out, err = capsys.readouterr()
    assert "long-double" in out
    assert "absent.cu" in err


@pytest.mark.parametrize("name", ["a.HIP", "a.CU", "a.Cpp", "a.C", "a.H"])
def test_a_suffix_counts_in_any_case(name):
    assert [rule for *_, rule in places(check({name: HIP}))] == ["long-double"]


def test_gpu_code_under_an_unknown_suffix_is_not_called_clean():
    report = check({"a.hip.in": HIP, "notes.txt": "Nothing here.\n"}, ["a.hip.in", "notes.txt"])
    assert [file.status for file in report.files] == ["partial", "skipped"]
    assert "--language" in result(report, "a.hip.in").reason
    assert [rule for *_, rule in places(check({}, "a.hip.in", language="hip"))] == ["long-double"]


def test_an_include_that_climbs_from_an_unknown_folder_is_found_in_the_project():
    files = {
        "src/limits.h": "struct Limits { long double low; int count; };\n",
        "plugin/gpu/a.hip": '#include "../../../src/limits.h"\n__global__ void k(Limits l) {}\n',
    }
    report = check(files)
    assert [rule for *_, rule in places(report)] == ["kernel-arg-layout"]
    assert result(report, "plugin/gpu/a.hip").status == "checked"
