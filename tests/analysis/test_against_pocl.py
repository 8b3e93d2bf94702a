"""Generated kernels and calls are run on PoCL, which is the judge of the ones that go wrong."""

import os
import random
import shutil
import subprocess

import pytest

from devcheck import check

CASES = int(os.environ.get("DEVCHECK_LAUNCHES", "40"))
SCALARS = ["short", "int", "uint", "long", "float", "double"]
VECTORS = ["float2", "float3", "float4", "int4"]
ELEMENTS = ["short", "int", "long", "float", "double"]
SMALL = ["short", "int", "float", "float4"]
"""PoCL would take any other value of eight bytes for a buffer's handle, and crash."""

PROGRAM = """\
#define CL_TARGET_OPENCL_VERSION 120
#include <CL/cl.h>
#include <stdio.h>
static const char *source = "#pragma OPENCL EXTENSION cl_khr_fp64 : enable\\n"
{kernels};
static cl_context context;
static cl_command_queue queue;
static int delivered(cl_mem out, double sum) {{
  double got = 0;
  clEnqueueReadBuffer(queue, out, CL_TRUE, 0, sizeof got, &got, 0, NULL, NULL);
  return got == sum;
}}
{functions}
int main(void) {{
  cl_platform_id platform;
  cl_device_id device;
  if (clGetPlatformIDs(1, &platform, NULL)) return 77;
  clGetDeviceIDs(platform, CL_DEVICE_TYPE_ALL, 1, &device, NULL);
  context = clCreateContext(NULL, 1, &device, NULL, NULL, NULL);
  queue = clCreateCommandQueue(context, device, 0, NULL);
{calls}
}}
"""


def slip(rng, parameter):
    """What the host gives in its place. Some of these are harmless."""
    if parameter == "local":
        return rng.choice(["int", "int *"])
    if parameter.endswith("*"):
        return rng.choice([*(f"{one} *" for one in ELEMENTS), *SMALL])
    return rng.choice([*SCALARS, *VECTORS, "float *"])


def kernel(id, parameters):
    declared, terms = ["global double *out"], ["0.0"]
    for n, type in enumerate(parameters):
        if type == "local":
            declared.append(f"local int *p{n}")
        else:
            declared.append(f"{'global ' * type.endswith('*')}{type} p{n}")
            terms.append(f"p{n}[1]" if type.endswith("*") else f"p{n}{'.y' * (type in VECTORS)}")
    return f'"kernel void k{id}({", ".join(declared)}) {{ *out = {" + ".join(terms)}; }}\\n"'


def setting(n, type):
    if type == "local":
        return f"bad |= clSetKernelArg(k, {n + 1}, 64, NULL);"
    if type.endswith("*"):
        made = f"cl_{type[:-2]} h{n}[8] = {{3, 5, 7, 9, 11, 13, 15, 17}}; cl_mem a{n} = "
        made += f"clCreateBuffer(context, CL_MEM_COPY_HOST_PTR, sizeof h{n}, h{n}, NULL);"
    else:
        made = f"cl_{type} a{n} = {'{{3, 5}}' if type in VECTORS else '5'};"
    return f"{made} bad |= clSetKernelArg(k, {n + 1}, sizeof a{n}, &a{n});"


def function(id, parameters, arguments):
    """On one line."""
    total = 5 * sum(type != "local" for type in parameters)
    return (
        f"static int run{id}(cl_program p) {{ int bad = 0; "
        f'cl_kernel k = clCreateKernel(p, "k{id}", NULL); '
        "cl_mem out = clCreateBuffer(context, 0, sizeof(double), NULL, NULL); "
        "clSetKernelArg(k, 0, sizeof out, &out); "
        f"{' '.join(setting(n, type) for n, type in enumerate(arguments))} "
        f"return bad || clEnqueueTask(queue, k, 0, NULL, NULL) || !delivered(out, {total}); }}"
    )


def case(rng):
    choices = [*SCALARS, *VECTORS, *(f"{one} *" for one in ELEMENTS), "local"]
    parameters = rng.choices(choices, k=rng.randint(1, 3))
    arguments, at = list(parameters), rng.randrange(len(parameters))
    match rng.choice(["right", "right", "other", "other", "other", "other", "fewer", "more"]):
        case "other":
            arguments[at] = slip(rng, parameters[at])
        case "fewer":
            arguments.pop()
        case "more":
            arguments.append("int")
    return parameters, arguments


def program(cases):
    calls = [
        "  cl_program p = clCreateProgramWithSource(context, 1, &source, NULL, NULL);",
        "  if (clBuildProgram(p, 0, NULL, NULL, NULL, NULL)) return 1;",
        *(f'  printf("%d\\n", run{id}(p));' for id in range(len(cases))),
    ]
    return PROGRAM.format(
        kernels="\n".join(kernel(id, parameters) for id, (parameters, _) in enumerate(cases)),
        functions="\n".join(function(id, *one) for id, one in enumerate(cases)),
        calls="\n".join(calls),
    )


def run_on_pocl(path):
    if not shutil.which("gcc") or not os.path.exists("/etc/OpenCL/vendors/pocl.icd"):
        pytest.skip("needs gcc and Debian's pocl-opencl-icd and ocl-icd-opencl-dev")
    binary = path.with_suffix("")
    subprocess.run(["gcc", "-w", path, "-o", binary, "-lOpenCL"], check=True)
    settings = {"POCL_CACHE_DIR": str(path.parent), "OCL_ICD_VENDORS": "pocl.icd"}
    run = subprocess.run([binary], env=os.environ | settings, capture_output=True, text=True)
    if run.returncode == 77:
        pytest.skip("PoCL has no platform here")
    assert run.returncode == 0, run.stderr
    return [line == "1" for line in run.stdout.split()]


def test_exactly_the_launches_that_go_wrong_are_reported(tmp_path):
    rng = random.Random(1)
    cases = [case(rng) for _ in range(CASES)]
    (path := tmp_path / "launches.c").write_text(text := program(cases))
    went_wrong = run_on_pocl(path)

    report = check(path)

    (file,) = report.files
    assert (file.status, file.launches, file.launches_checked) == ("checked", CASES, CASES)
    first = text[: text.index("static int run0")].count("\n") + 1
    reported = {found.location.line - first for found in report.diagnostics}
    assert CASES / 4 < sum(went_wrong) < CASES * 7 / 8
    assert [one for id, one in enumerate(cases) if (id in reported) != went_wrong[id]] == []
