"""The built-in C, CUDA and HIP declarations parse everywhere and have the vendors' layouts."""

import fnmatch
import re
import shutil
import subprocess
import tomllib
from pathlib import Path

import pytest

import devcheck
from tests.declarations import NVCC
from tests.parsing import errors

HEADERS = Path(devcheck.__file__).parent / "parse" / "headers"
CLANG = shutil.which("clang++-19")
needs_nvcc = pytest.mark.skipif(not NVCC, reason="nvcc is not installed")
needs_hip = pytest.mark.skipif(
    not (CLANG and Path("/usr/include/hip/hip_runtime.h").exists()),
    reason="clang++-19 and Debian's HIP headers are not installed",
)


def words(text):
    return text.split()


def includes(names):
    return "".join(f"#include <{name}>\n" for name in names)


def public_headers(folder):
    root = HEADERS / folder
    return sorted(p.relative_to(root).as_posix() for p in root.rglob("[!_]*.h*"))


ELEMENTS = words("char uchar short ushort int uint long ulong longlong ulonglong float double")
SHARED_TYPES = [
    *(f"{element}{count}" for element in ELEMENTS for count in range(1, 5)),
    *words("dim3 __half __half2 __half_raw __half2_raw"),
]
RUNTIME_TYPES = words("""
    Stream_t Event_t Array_t Graph_t TextureObject_t SurfaceObject_t PitchedPtr Extent Pos
    ChannelFormatDesc IpcMemHandle_t Error_t MemcpyKind KernelNodeParams
""")
CUDA_TYPES = words("""
    __nv_bfloat16 __nv_bfloat162 __nv_fp8_e4m3 __nv_fp8x2_e5m2 __nv_fp8x4_e4m3 cuFloatComplex
    cuDoubleComplex CUdeviceptr CUstream CUtexObject cudaLaunchConfig_t cudaGraphConditionalHandle
""")
HIP_TYPES = words("hip_bfloat16 hipFloatComplex hipDoubleComplex hipDeviceptr_t hipModule_t")


def vendor_layouts(command, headers, types, folder):
    """A static_assert for each type, with the numbers that the compiler mangled into a name."""
    source = includes(headers) + "template <int, int, int> __global__ void layout() {}\n"
    for index, name in enumerate(types):
        source += f"template __global__ void layout<{index}, sizeof({name}), alignof({name})>();\n"
    (folder / "layouts.cu").write_text(source)
    subprocess.run([*command, "layouts.cu", "-o", "layouts.s"], cwd=folder, check=True)
    found = re.findall(r"layoutILi(\d+)ELi(\d+)ELi(\d+)E", (folder / "layouts.s").read_text())
    layouts = {types[int(index)]: (size, align) for index, size, align in found}
    assert layouts.keys() == set(types)
    return includes(headers) + "".join(
        f"static_assert(sizeof({name}) == {size} && alignof({name}) == {align});\n"
        for name, (size, align) in layouts.items()
    )


@needs_nvcc
def test_layouts_equal_those_of_nvcc(tmp_path):
    headers = words("cuda.h cuda_fp16.h cuda_bf16.h cuda_fp8.h cuComplex.h")
    types = [*SHARED_TYPES, *CUDA_TYPES, *(f"cuda{name}" for name in RUNTIME_TYPES)]
    source = vendor_layouts([NVCC, "-w", "-ptx"], headers, types, tmp_path)
    assert errors(source, "cuda", "host") == []
    assert errors(source, "cuda", "device") == []


@needs_hip
def test_layouts_equal_those_of_hip(tmp_path):
    headers = [f"hip/hip_{name}.h" for name in ("runtime", "fp16", "bfloat16", "complex")]
    types = [*SHARED_TYPES, *HIP_TYPES, *(f"hip{name}" for name in RUNTIME_TYPES)]
    flags = words("-x hip --rocm-path=/usr --offload-arch=gfx90a -nogpulib --cuda-host-only -w -S")
    source = vendor_layouts([CLANG, *flags], headers, types, tmp_path)
    assert errors(source, "hip", "host") == []
    assert errors(source, "hip", "device") == []


def test_layouts_of_random_states():
    """cuRAND does not come with nvcc. These numbers were measured with cuRAND 10.3."""
    layouts = {
        "XORWOW": (48, 8),
        "MRG32k3a": (48, 8),
        "Philox4_32_10": (64, 16),
        "Sobol32": (140, 4),
        "Sobol64": (536, 8),
        "Mtgp32": (4112, 8),
    }
    source = includes(["curand_kernel.h"]) + "".join(
        f"static_assert(sizeof(curandState{name}) == {size});\n"
        f"static_assert(alignof(curandState{name}) == {align});\n"
        for name, (size, align) in layouts.items()
    )
    assert errors(source, "cuda", "device") == []


STANDARD = words("chrono complex filesystem fstream iostream mutex random regex thread vector")


# Each host and each language appears. The full product would take minutes.
@pytest.mark.parametrize(
    ("language", "side", "host"),
    [
        ("cuda", "device", "x86_64-windows"),
        ("hip", "device", "aarch64-linux"),
        ("sycl", "device", "x86_64-linux"),
        ("openmp", "host", "ppc64le-linux"),
        ("openmp", "host", "x86_64-windows"),
    ],
)
def test_every_header_parses_as_cxx(language, side, host):
    source = includes([*STANDARD, *public_headers("libc"), *public_headers("sdk")])
    assert errors(source, language, side, host) == []


@pytest.mark.parametrize("side", ["host", "device"])
@pytest.mark.parametrize(
    "host", ["x86_64-linux", "aarch64-linux", "ppc64le-linux", "x86_64-windows"]
)
def test_every_header_parses_as_c(host, side):
    names = [name for name in public_headers("libc") if name != "cxxabi.h"]
    source = includes([*names, *public_headers("sdk")])
    assert errors(source, "openmp", side, host, suffix=".c") == []


@pytest.mark.parametrize("name", public_headers("sdk"))
def test_sdk_header_stands_alone(name):
    assert errors(includes([name]), "openmp", "host", suffix=".c") == []


@pytest.mark.parametrize("folder", ["libc", "sdk"])
def test_aliases_name_real_headers_and_hide_none(folder):
    real = public_headers(folder)
    aliases = tomllib.loads((HEADERS / folder / "aliases.toml").read_text())
    for target, patterns in aliases.items():
        assert target in real
        assert [name for pattern in patterns for name in fnmatch.filter(real, pattern)] == []


def test_assert_follows_ndebug_at_each_inclusion():
    source = """
#define NDEBUG
#include <assert.h>
void quiet() { assert(first); }
#undef NDEBUG
#include <assert.h>
void loud() { assert(second); }
"""
    (error,) = errors(source, "cuda", "host")
    assert "second" in error


# Written as CUDA. as_hip() renames it.
SAMPLE = """
#include <cassert>
#include <cmath>
#include <cooperative_groups.h>
#include <cstdio>
#include <cuda_fp16.h>
#include <cuda_runtime.h>
namespace cg = cooperative_groups;

__constant__ float table[4];
__managed__ int counter;

template <class T> __host__ __device__ double math(T x) {
  return std::abs(x) + std::pow(x, 2) + std::sqrt(x) + std::fmax(x, 0.5) + std::isnan(x);
}

__global__ void __launch_bounds__(64) kernel(float *out, half *h, half2 *pair) {
  __shared__ float4 tile[64];
  float x = math(1) + math(1.0f) + math(1.0) + rsqrtf(2) + __expf(1) + min(threadIdx.x, 4u);
  tile[threadIdx.x] = make_float4(x, table[0], __ldg(out), __half2float(h[0]));
  __syncthreads();
  x += __shfl_down_sync(~0u, x, 1) + __popc(__ballot_sync(~0u, x > 0));
  h[0] = __shfl_xor_sync(~0u, h[1] * h[2], 1);
  pair[0] = __hfma2(pair[0], pair[1], __float2half2_rn(x));
  x += cg::tiled_partition<32>(cg::this_thread_block()).shfl(x, 0);
  x += tex2D<float>(cudaTextureObject_t(), x, x);
  atomicAdd(out, x);
  atomicCAS(&counter, 0, warpSize);
  assert(x > 0);
  printf("%f", x);
  delete new int;
}

void launch(float *out, half *h, half2 *pair, cudaStream_t stream) {
  float values[4] = {float(math(2))};
  void *arguments[] = {&out, &h, &pair};
  cudaMallocManaged(&out, sizeof values);
  cudaMemcpyAsync(out, values, sizeof values, cudaMemcpyHostToDevice, stream);
  cudaMemcpyToSymbol(table, values, sizeof values);
  kernel<<<dim3(1, 2), 64, 0, stream>>>(out, h, pair);
  cudaLaunchKernel((void *)kernel, 1, 64, arguments, 0, stream);
  cudaLaunchConfig_t config = {};
  cudaLaunchKernelEx(&config, kernel, out, h, pair);
}
"""


def as_hip(source):
    source = source.replace("<cuda_", "<hip/hip_").replace("<coop", "<hip/hip_coop")
    return source.replace("cuda", "hip").replace(
        "kernel<<<dim3(1, 2), 64, 0, stream>>>(", "hipLaunchKernelGGL(kernel, 1, 64, 0, stream, "
    )


@pytest.mark.parametrize("side", ["host", "device"])
@pytest.mark.parametrize("language", ["cuda", "hip"])
def test_everyday_code_parses(language, side):
    assert errors(as_hip(SAMPLE) if language == "hip" else SAMPLE, language, side) == []


@needs_nvcc
def test_the_sample_is_real_cuda(tmp_path):
    (tmp_path / "sample.cu").write_text(SAMPLE)
    subprocess.run([NVCC, "-w", "-ptx", "sample.cu"], cwd=tmp_path, check=True)


@pytest.mark.parametrize(
    ("host", "number"), [("x86_64-linux", 186), ("aarch64-linux", 178), ("ppc64le-linux", 207)]
)
def test_gettid_has_the_number_of_the_host(host, number):
    source = f'#include <sys/syscall.h>\n_Static_assert(SYS_gettid == {number}, "");'
    assert errors(source, "openmp", "host", host, suffix=".c") == []


HIP_MACROS = """
#include <hip/hip_runtime.h>
__constant__ float table[4];
template <class T, int N> __global__ void fill(T *) {}
template <class T> __global__ void deduced(T *) {}
__global__ void empty() {}
static_assert(sizeof(HIP_SYMBOL(table)) == sizeof(table));
void launch(float *p, hipDeviceProp_t device) {
  hipMemcpyToSymbol(HIP_SYMBOL(table), p, sizeof table);
  hipLaunchKernelGGL(HIP_KERNEL_NAME(fill<float, 2>), dim3(1, 2), 64, 0, 0, p);
  hipLaunchKernelGGL((fill<float, 2>), 1, 64, 0, 0, p);
  if (device.arch.hasDoubles) hipLaunchKernelGGL(deduced, 1, 64, 0, 0, p);
  else hipLaunchKernelGGL(empty, 1, 64, 0, 0);
}
"""


def test_hip_macros_take_every_form():
    assert errors(HIP_MACROS, "hip", "host") == []


@needs_hip
def test_the_forms_are_real_hip(tmp_path):
    (tmp_path / "forms.hip").write_text(HIP_MACROS)
    flags = words("--rocm-path=/usr --offload-arch=gfx90a -nogpulib --cuda-host-only -fsyntax-only")
    subprocess.run([CLANG, "-std=c++17", "-w", *flags, "forms.hip"], cwd=tmp_path, check=True)


def test_hip_symbol_is_an_address_on_nvidia():
    source = """
#include <hip/hip_runtime.h>
__constant__ float scale;
static_assert(std::is_same_v<decltype(HIP_SYMBOL(scale)), float *>);
void set(float x) { hipMemcpyToSymbol(HIP_SYMBOL(scale), &x, sizeof x); }
"""
    assert errors(source, "cuda", "host") == []


# Written for sm_80. Each branch that must be dropped would fail if it were parsed.
NV_TARGET = """
#include <nv/target>
#ifdef __CUDA_ARCH__
constexpr bool device = true;
#else
constexpr bool device = false;
#endif
__host__ __device__ void branches() {
  NV_IF_TARGET(NV_IS_DEVICE, (static_assert(device, "");), (static_assert(!device, "");))
  NV_IF_TARGET(NV_IS_HOST, (static_assert(!device, "");))
  NV_IF_ELSE_TARGET(NV_IS_EXACTLY_SM_80,
                    (static_assert(device, "");), (static_assert(!device, "");))
  NV_DISPATCH_TARGET(NV_PROVIDES_SM_90, (dropped;), NV_IS_EXACTLY_SM_70, (dropped;),
                     NV_PROVIDES_SM_70, (static_assert(device, "");),
                     NV_ANY_TARGET, (static_assert(!device, "");))
}
"""


@pytest.mark.parametrize("side", ["host", "device"])
def test_nv_target_follows_the_side(side):
    assert errors(NV_TARGET, "cuda", side) == []


@needs_nvcc
def test_nv_target_agrees_with_nvcc(tmp_path):
    (tmp_path / "target.cu").write_text(NV_TARGET)
    subprocess.run([NVCC, "-w", "-arch=sm_80", "-c", "target.cu"], cwd=tmp_path, check=True)


def test_host_libraries_and_interop_parse():
    source = """
#include <cuda_gl_interop.h>
#include <cudnn.h>
#include <nvml.h>
#include <rocsparse/rocsparse.h>
#include <values.h>
surface<void, cudaSurfaceType2D> image;
__global__ void step(GLubyte *pixel, rocsparse_int *row, cudaGraphConditionalHandle again) {
  surf2Dwrite(*pixel, image, 0, 0);
  cudaGraphSetConditional(again, *row < MAXINT);
  cudaGraphLaunch(cudaGetCurrentGraphExec(), cudaStreamGraphTailLaunch);
}
void prepare(GLuint buffer, cudnnTensorDescriptor_t tensor, rocsparse_handle sparse) {
  cudaGraphicsResource *resource;
  cudaGraphicsGLRegisterBuffer(&resource, buffer, cudaGraphicsMapFlagsWriteDiscard);
  cudnnCreateTensorDescriptor(&tensor);
  cudnnSetTensor4dDescriptor(tensor, CUDNN_TENSOR_NCHW, CUDNN_DATA_FLOAT, 1, 1, 1, 1);
  rocsparse_dcsrmv(sparse, rocsparse_operation_none, 1, 1, 1);
  nvmlDevice_t device;
  nvmlMemory_t memory;
  if (nvmlDeviceGetHandleByIndex(0, &device) == NVML_SUCCESS)
    nvmlDeviceGetMemoryInfo(device, &memory);
}
"""
    assert errors(source, "cuda", "device") == []
