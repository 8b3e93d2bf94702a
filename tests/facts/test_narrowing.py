"""Which uses of `long double` are fixed, and that the fixed files still compile."""

import re
import shutil
import subprocess

import pytest

import devcheck
from devcheck.cli import main
from tests import markers

KERNEL = "#include <math.h>\n%s\n__global__ void k(double *x, float *f) {\n  %s\n}\n"
OVERLOADS = "__device__ int pick(double);\n__device__ int pick(long double) { return 1; }"

FIXED = {
    "*x = *x * 2.0L;": "*x = *x * 2.0;",
    "*x = *x * 1e-3l + .5L * *x;": "*x = *x * 1e-3 + .5 * *x;",
    "*x = *x * 0x1.8p+1L;": "*x = *x * 0x1.8p+1;",
    "*x = *x * 1'000.0L;": "*x = *x * 1'000.0;",
    "*x *= 2.0L;": "*x *= 2.0;",
    "*f = *f * 0.1L;": "*f = *f * 0.1;",
    "if (*x < 0.5L) *x = 0;": "if (*x < 0.5) *x = 0;",
    "*x = powl(*x, 2.0L);": "*x = pow(*x, 2.0);",
    "*x = sqrtl(fabsl(*x));": "*x = sqrt(fabs(*x));",
    "*x = (long double)*x * *x;": "*x = (double)*x * *x;",
    "*x = static_cast<long double>(*x) * *x;": "*x = static_cast<double>(*x) * *x;",
    "long double s = *x; s += x[1]; *x = s;": "double s = *x; s += x[1]; *x = s;",
    "const long double a = *x, b = x[1]; *x = a * b;": "const double a = *x, b = x[1]; *x = a * b;",
}
LEFT = {
    "macro-body": ("#define TWO 2.0L", "*x = *x * TWO;"),
    "macro-argument": ("#define SAME(v) (v)", "*x = *x * SAME(2.0L);"),
    "macro-type": ("#define REAL long double", "REAL s = *x; *x = s * s;"),
    "library-macro": ("", "*x = *x * M_PIl;"),
    "host-device": ("__host__ __device__ double g(double v) { return v * 2.0L; }", "*x = g(*x);"),
    "constexpr": ("constexpr double g(double v) { return v * 2.0L; }", "*x = g(*x);"),
    "template": ("template <class T> __device__ T g(T v) { return v * 2.0L; }", "*x = g(*x);"),
    "alias": ("typedef long double real;", "real s = *x; *x = s * s;"),
    "shared-type": ("struct S { long double v; };", "S s; s.v = *x; *x = s.v;"),
    "parameter": ("__device__ double g(long double v) { return v; }", "*x = g(*x);"),
    "overload": (OVERLOADS, "*x = pick(*x * 2.0L);"),
    "overload-on-a-local": (OVERLOADS, "long double s = *x; *x = pick(s);"),
    "overload-on-a-call": (OVERLOADS, "*x = pick(sqrtl(*x));"),
    "auto": ("", "auto s = *x * 2.0L; *x = s;"),
    "auto-from-a-local": ("", "long double s = *x; auto t = s; *x = t;"),
    "deduced-result": ("__device__ auto g(double v) { return v * 2.0L; }", "*x = g(*x);"),
    "decltype": ("", "long double s = *x; decltype(s) *p = (long double *)x; *x = s;"),
    "sizeof": ("", "long double s = *x; *x = s + sizeof s;"),
    "float-arguments": ("", "*x = powl(*f, *f);"),
    "own-function": ("namespace my { __device__ long double sinl(double); }", "*x = my::sinl(*x);"),
    "address-taken": ("", "long double s = *x; long double *p = &s; *x = *p;"),
    "reference-bound": ("", "long double s = *x; long double &r = s; r += 1; *x = s;"),
    "sibling-pointer": ("", "long double s = *x, *p = nullptr; *x = s + !p;"),
    "beyond-double": ("", "*x = *x * 1e400L;"),
}


def fix(folder, text, name="a.hip"):
    path = folder / name
    path.write_text(text)
    assert "long-double" in {found.rule for found in devcheck.check(path).diagnostics}
    return main(["--fix", str(path)]), path.read_text()


@pytest.mark.parametrize("before", FIXED)
def test_what_is_fixed(tmp_path, before):
    assert fix(tmp_path, KERNEL % ("", before)) == (0, KERNEL % ("", FIXED[before]))


@pytest.mark.parametrize("case", LEFT)
def test_what_is_left(tmp_path, case):
    text = KERNEL % LEFT[case]
    assert fix(tmp_path, text) == (1, text)


def test_a_device_function_is_fixed_and_host_code_is_not(tmp_path):
    line = "double %s(double v) { return v * 2.0L > 1; }\n"
    host, device = line % "host", "__device__ " + line % "device"
    assert fix(tmp_path, host + device, "a.cu") == (0, host + device.replace("2.0L", "2.0"))


def test_an_openmp_region_is_left_since_the_host_may_run_it(tmp_path):
    text = "void f(double *x) {\n#pragma omp target map(x[0:1])\n  *x = *x * 2.0L;\n}\n"
    assert fix(tmp_path, text, "a.c") == (1, text)


def contents(folder):
    return {p.relative_to(folder): p.read_bytes() for p in folder.rglob("*") if p.is_file()}


@pytest.fixture(scope="module")
def fixed_fixtures(tmp_path_factory):
    folder = tmp_path_factory.mktemp("fixed") / "fixtures"
    for name in ("deferred", "reach", "realistic"):
        shutil.copytree(markers.FIXTURES / name, folder / name)
    main(["--fix", str(folder)])
    return folder


def test_a_second_run_changes_nothing(fixed_fixtures):
    once = contents(fixed_fixtures)
    assert not once.items() <= contents(markers.FIXTURES).items()
    main(["--fix", str(fixed_fixtures)])
    assert contents(fixed_fixtures) == once


COMPILERS = {
    ".hip": "clang++-19 --rocm-path=/usr --offload-arch=gfx90a -nogpulib -fsyntax-only "
    "-include hip/hip_runtime.h",
    ".cu": "nvcc -arch=sm_80 --extended-lambda --expt-relaxed-constexpr -ptx -o -",
}


def errors(path):
    command = [*COMPILERS[path.suffix].split(), "-std=c++17", path.name]
    run = subprocess.run(command, cwd=path.parent, capture_output=True, text=True)
    return run.returncode, set(re.findall(r"\berror\b.*", run.stderr))


@pytest.mark.parametrize("suffix", COMPILERS)
def test_fixed_fixtures_compile_no_worse(fixed_fixtures, tmp_path, suffix):
    compiler = COMPILERS[suffix].split()[0]
    (empty := tmp_path / f"empty{suffix}").touch()
    if not shutil.which(compiler) or errors(empty)[0]:
        pytest.skip(f"{compiler} or its SDK is not installed")
    before, after = contents(markers.FIXTURES), contents(fixed_fixtures)
    changed = [path for path in after if path.suffix == suffix and before[path] != after[path]]
    assert changed
    for path in changed:
        code, messages = errors(fixed_fixtures / path)
        if code:
            old_code, old_messages = errors(markers.FIXTURES / path)
            assert old_code, path
            assert messages <= old_messages, path
