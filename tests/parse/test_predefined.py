"""Each side sees the macros that its real compiler predefines, and no other compiler's."""

import re
import shutil

import pytest

import devcheck
from devcheck.model.targets import DEVICES, find_devices
from tests.compilers import run

needs_nvcc = pytest.mark.skipif(not shutil.which("nvcc"), reason="nvcc is not installed")
needs_clang = pytest.mark.skipif(not shutil.which("clang++-19"), reason="clang 19 is not installed")

# The families by which code tells compilers, languages and devices apart.
TELLING = re.compile(
    r"__(CUDA|NVCC|NVPTX|PTX|HIP(CC)?_|HIP_DEVICE|AMD|gfx|GFX|amdgcn|clang__|llvm|CLANG_RDC|SPIR"
    r"|GNUC__|GNUG|x86_64__|linux__)|_OPENMP|_WIN32|CUDA_DOUBLE"
)
# Clang 22 has these too or no longer, and no code chooses by them.
BY_VERSION = re.compile(
    r"__HIP_MEMORY_SCOPE|__AMDGCN_(CUMODE|UNSAFE)|__amdgcn_feature|__HIP_NO_IMAGE|__CUDA_INCLUDE"
)
# These come from the runtime's header, which nvcc includes by itself.
FROM_HEADERS = {"__CUDA_RUNTIME_H__"}
CANDIDATES = """
    __CUDACC__ __CUDA__ __NVCC__ __CUDA_ARCH__ __NVPTX__ __PTX__ __HIP__ __HIPCC__ __clang__
    __HIP_DEVICE_COMPILE__ __AMDGCN__ __AMDGPU__ __AMD__ __gfx90a__ __gfx942__ __GFX9__ __GFX11__
    __llvm__ __CLANG_RDC__ __CUDACC_RDC__ __SPIR__ __SYCL_DEVICE_ONLY__ _OPENMP _WIN32
    __CUDA_ARCH_FEAT_SM90_ALL __CUDA_ARCH_SPECIFIC__ __CUDA_ARCH_FAMILY_SPECIFIC__
""".split()
OWN_VERSION = re.compile(r"__GNU|__CUDACC_VER|__CUDA_API_VER|_OPENMP")


def defined_by(dump):
    pairs = re.findall(r"^#define (\w+) ?(.*)$", dump, re.MULTILINE)
    return {n: value for n, value in pairs if TELLING.match(n) and not BY_VERSION.match(n)}


def disagreements(path, real, side, body, **options):
    """The macros that devcheck has otherwise. Each is shown by a finding on its own line."""
    tests = {name: f"defined({name})" for name in CANDIDATES if name not in real}
    for name, value in real.items():
        is_exact = value.isdigit() and not OWN_VERSION.match(name)
        tests[name] = f"!defined({name})" + f" || {name} != {value}" * is_exact
    tests["(control)"] = "1"
    lines = (
        f"#if {side} && ({test})\n{body(n)}\n#endif\n" for n, test in enumerate(tests.values())
    )
    path.write_text("".join(lines))
    report = devcheck.check([path], select=["long-double", "byte-count", "host-address"], **options)
    names = list(tests)
    return sorted({names[(found.location.line - 1) // 3] for found in report.diagnostics})


def kernel(number):
    return f"__global__ void k{number}(double *x) {{ *x *= 0.1L; }}"


def region(number):
    directive = '_Pragma("omp target map(x[0:1])")'
    return f"void f{number}(double *x) {{ {directive} *x *= 0.1L; }}"


@needs_nvcc
@pytest.mark.parametrize("arch", ["sm_80", "sm_90a", "sm_100f"])
def test_the_device_pass_of_nvcc(tmp_path, arch):
    (empty := tmp_path / "empty.cu").touch()
    flags = ["--extended-lambda", "--expt-relaxed-constexpr", f"-arch={arch}"]
    steps = run("sh", "-c", f"nvcc --dryrun -ptx {' '.join(flags)} {empty} 2>&1")
    given = re.findall(r" -D(\w+)(?:=(\S+))?", next(s for s in steps.splitlines() if " -E " in s))
    real = defined_by(run("g++", "-E", "-dM", "-x", "c++", empty))
    real |= defined_by("".join(f"#define {name} {value or 1}\n" for name, value in given))
    assert "__CUDA_ARCH__" in real
    options = {"arch": [arch], "language": "cuda"}
    assert disagreements(tmp_path / "a.cu", real, "1", kernel, **options) == ["(control)"]


@needs_clang
@pytest.mark.parametrize(
    ("language", "arch"), [("hip", "gfx90a"), ("hip", "gfx1100"), ("cuda", "sm_80")]
)
def test_the_device_pass_of_clang(tmp_path, language, arch):
    flags = f"-x {language} --offload-arch={arch} --offload-device-only -nogpuinc -nogpulib -w"
    real = defined_by(run("clang++-19", *flags.split(), "-E", "-dM", "/dev/null"))
    real |= {"__CUDACC__": ""} if language == "cuda" else {}  # Its wrapper header adds this.
    options = {"arch": [arch], "language": language, "cuda_compiler": "clang"}
    assert disagreements(tmp_path / "a.cu", real, "1", kernel, **options) == ["(control)"]


@needs_clang
@pytest.mark.parametrize(
    ("triple", "arch"), [("amdgcn-amd-amdhsa", "gfx90a"), ("nvptx64-nvidia-cuda", "sm_80")]
)
def test_the_device_pass_of_openmp(tmp_path, triple, arch):
    flags = f"-cc1 -triple {triple} -target-cpu {arch} -aux-triple x86_64-linux-gnu -fopenmp"
    flags += " -fopenmp-is-target-device -fgnuc-version=4.2.1 -x c++ -E -dM /dev/null"
    real = defined_by(run("clang++-19", *flags.split()))
    found = disagreements(tmp_path / "a.cpp", real, "1", region, arch=[arch], language="openmp")
    assert found == ["(control)"]


@needs_nvcc
def test_every_architecture_of_nvcc_is_known():
    listed = re.findall(r"'((?:sm|compute|lto)_\d+[af]?|all(?:-major)?)'", run("nvcc", "--help"))
    assert len(set(listed)) > 30
    assert [name for name in listed if not find_devices(name)] == []


@needs_clang
@pytest.mark.parametrize("triple", ["amdgcn-amd-amdhsa", "nvptx64-nvidia-cuda"])
def test_every_architecture_of_clang_is_known(triple):
    text = run("sh", "-c", f"clang-19 --target={triple} -nogpulib --print-supported-cpus 2>&1")
    listed = re.findall(r"^\s+(gfx\S+|sm_\S+)$", text, re.MULTILINE)
    assert len(listed) > 15
    assert [name for name in listed if name not in DEVICES] == []
