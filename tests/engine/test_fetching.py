"""Kernels that are fetched by name: where their sources are found, and what a run says of them."""

import pytest

from devcheck import check
from tests.command import devcheck, write

KERNEL = "kernel void shift(global float *x, float by) { x[0] += by; }\n"
HOST = """\
#include <CL/cl.h>
char *read_file(const char *name);
{before}
void shift(cl_context context, cl_command_queue queue, cl_mem x, {type} by) {{
  const char *text = {text};
  cl_program program = clCreateProgramWithSource(context, 1, &text, NULL, NULL);
  clBuildProgram(program, 0, NULL, {options}, NULL, NULL);
  cl_kernel kernel = clCreateKernel(program, {name}, NULL);
  clSetKernelArg(kernel, 0, sizeof x, &x);
  clSetKernelArg(kernel, 1, sizeof by, &by);
  clEnqueueTask(queue, kernel, 0, NULL, NULL);
}}
"""
HEAD = "kernel void shift(global float *x, float by) {"
WIDE = "long double y = by; *x = y * y; }"
TYPED = "#ifdef WIDE\ntypedef double real;\n#else\ntypedef float real;\n#endif\n"
TYPED += KERNEL.replace("float", "real")


def host(type="float", text='read_file("shift.cl")', options="NULL", name='"shift"', before=""):
    return HOST.format(type=type, text=text, options=options, name=name, before=before)


@pytest.fixture
def run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def report(files, path="."):
        write(tmp_path, files)
        return check(path)

    return report


def found(report):
    return [(one.rule, one.location.path, one.location.line) for one in report.diagnostics]


@pytest.mark.parametrize("path", [".", "main.c", "shift.cl"])
def test_a_slip_is_seen_from_either_file(run, path):
    report = run({"main.c": host("double"), "shift.cl": KERNEL}, path)
    assert found(report) == [("argument-mismatch", "main.c", 10)]
    assert report.diagnostics[0].notes[0].location.path == "shift.cl"


def test_an_edit_to_the_kernel_refreshes_the_finding(run):
    assert not found(run({"main.c": host(), "shift.cl": KERNEL}))
    assert found(run({"shift.cl": KERNEL.replace("float by", "int by")}))


@pytest.mark.parametrize(
    ("options", "is_wrong"),
    [("NULL", False), ('"-cl-mad-enable -D WIDE"', True), ('read_file("options")', False)],
)
def test_the_options_that_can_be_seen_count(run, options, is_wrong):
    text = f'"{TYPED}"'.replace("\n", "\\n")
    assert bool(found(run({"main.c": host(text=text, options=options)}))) == is_wrong


def test_a_type_that_unknown_options_may_change_is_not_judged(run):
    assert not found(run({"main.c": host("double", options='read_file("o")'), "shift.cl": TYPED}))


def test_an_embedded_source_is_the_nearest_one(run):
    other = KERNEL.replace("float by", "double by")
    files = {
        "a/main.c": host("double", "embedded", before="extern const char embedded[];"),
        "a/kernels/shift.cl": KERNEL,
        "b/shift.cl": other,
    }
    assert found(run(files)) == [("argument-mismatch", "a/main.c", 10)]
    assert not found(run({"a/kernels/twin.cl": other}))


def test_a_name_that_the_source_lacks(run):
    (slip,) = run({"main.c": host(name='"shfit"'), "shift.cl": KERNEL}).diagnostics
    assert (slip.rule, slip.help) == ("kernel-name", "did you mean `shift`?")


def test_a_launch_with_no_source_is_counted_and_listed(tmp_path):
    write(tmp_path, {"main.c": host("double")})
    said = devcheck(tmp_path, "-v").err
    assert "main.c:11: a launch of `shift` was not checked, as its source was not found" in said
    assert "0 of 1 launch by name checked" in said


@pytest.mark.parametrize(
    "literal",
    [
        f'R"cl(\n{HEAD}\n  {WIDE})cl"',
        f'"{HEAD}\\n" /* wide */\n"\\t{WIDE}"',
        f"TEXT({HEAD}\n      {WIDE})",
    ],
    ids=["raw", "joined", "stringified"],
)
def test_a_finding_in_a_string_points_into_the_string(run, literal):
    source = host(text=literal, before="#define TEXT(...) #__VA_ARGS__")
    report = run({"main.cpp": source})
    places = [one.location for one in report.diagnostics]
    lines = source.splitlines()
    assert {lines[at.line - 1][at.column - 1 : at.end_column - 1] for at in places} & {"y", "y * y"}
    assert (report.files[0].kernels, report.files[0].kernels_understood) == (1, 1)


def test_a_kernel_file_by_itself_is_checked(run):
    report = run({"wide.cl": "kernel void k(global double *x) {\n  *x = *x * 2.0L;\n}\n"})
    assert [(file.language, file.kernels_understood) for file in report.files] == [("opencl", 1)]
    assert found(report) == [("long-double", "wide.cl", 2)]


def test_a_lisp_file_is_skipped(run):
    assert [file.status for file in run({"a.cl": "(defun kernel (x) x)\n"}).files] == ["skipped"]


def test_the_sizes_of_buffers_are_checked(run):
    source = """\
#include <CL/cl.h>
void upload(cl_context context, cl_command_queue queue, const float *host, int n) {
  cl_mem x = clCreateBuffer(context, CL_MEM_READ_ONLY, n, NULL, NULL);
  clEnqueueWriteBuffer(queue, x, CL_TRUE, 0, n * sizeof(float), host, 0, NULL, NULL);
}
"""
    assert found(run({"main.c": source})) == [("byte-count", "main.c", 3)]


@pytest.mark.parametrize(("size", "is_wrong"), [("8", True), ("12", False)])
def test_the_length_of_a_packed_buffer(run, size, is_wrong):
    launch = f"""\
#include <hip/hip_runtime.h>
void run(hipModule_t module, char *packed) {{
  hipFunction_t kernel;
  hipModuleGetFunction(&kernel, module, "clear");
  size_t size = {size};
  void *extra[] = {{HIP_LAUNCH_PARAM_BUFFER_POINTER, packed, HIP_LAUNCH_PARAM_BUFFER_SIZE, &size,
                   HIP_LAUNCH_PARAM_END}};
  hipModuleLaunchKernel(kernel, 1, 1, 1, 1, 1, 1, 0, hipStreamDefault, nullptr, extra);
}}
"""
    kernel = '#include <hip/hip_runtime.h>\nextern "C" __global__ void clear(int *x, int n) {}\n'
    report = run({"launch.cpp": launch, "clear.hip": kernel})
    assert found(report) == [("argument-mismatch", "launch.cpp", 8)] * is_wrong


def test_a_slip_that_every_caller_meets_is_reported_once_where_it_is(run):
    source = """\
#include <CL/cl.h>
static void step(cl_kernel kernel, int by) {
  clSetKernelArg(kernel, 1, sizeof by, &by);
}
void twice(cl_program program) {
  cl_kernel kernel = clCreateKernel(program, "shift", NULL);
  step(kernel, 1);
  step(kernel, 2);
}
"""
    report = run({"shift.cl": KERNEL, "host.c": source})
    assert found(report) == [("argument-mismatch", "host.c", 3)]
