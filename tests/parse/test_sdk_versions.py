"""Code for other versions of the SDKs parses, as does code for what no installed header lists."""

import subprocess

import pytest

from tests.declarations import NVCC
from tests.parsing import errors

# Valid as both C and C++. Each line is an error in CUDA 13.
OLDER_CUDA = """
#include <cuda.h>
#include <cuda_runtime.h>
int describe(struct cudaDeviceProp *device, struct cudaPointerAttributes *pointer) {
  cudaThreadSynchronize();
  cudaThreadSetLimit(cudaLimitStackSize, 1024);
  cudaDeviceGetAttribute(&device->clockRate, cudaDevAttrCooperativeMultiDeviceLaunch, 0);
  return device->memoryClockRate + device->computeMode + pointer->memoryType;
}
void prepare(float *data, cudaGraph_t graph, cudaGraphNode_t *nodes, CUcontext *context) {
  cudaGraphExec_t program;
  cudaMemAdvise(data, 4, cudaMemAdviseSetReadMostly, cudaCpuDeviceId);
  cudaMemPrefetchAsync(data, 4, 0, 0);
  cudaGraphAddDependencies(graph, nodes, nodes + 1, 1);
  cudaGraphInstantiate(&program, graph, NULL, NULL, 0);
  cuCtxCreate(context, CU_CTX_SCHED_AUTO, 0);
  cuMemPrefetchAsync((CUdeviceptr)data, 4, 0, 0);
}
"""


@pytest.mark.parametrize(("language", "suffix"), [("cuda", ".cu"), ("openmp", ".c")])
def test_older_cuda_parses(language, suffix):
    assert errors(OLDER_CUDA, language, "host", suffix=suffix) == []


def test_texture_references_parse():
    source = """
texture<uchar4, 2, cudaReadModeNormalizedFloat> image;
__global__ void sample(float4 *out) { *out = tex2D(image, 0.5f, 0.5f); }
void bind(cudaArray *array, const textureReference *found) {
  image.filterMode = cudaFilterModeLinear;
  cudaBindTextureToArray(image, array, image.channelDesc);
  cudaGetTextureReference(&found, &image);
  cudaUnbindTexture(image);
}
"""
    assert errors(source, "cuda", "device") == []


def test_older_and_newer_hip_parse():
    source = """
#include <hip/hip_runtime.h>
__global__ void fill(int *, int) {}
int older(hipDeviceProp_t device, hipPointerAttribute_t pointer, hipArray *array) {
  hipFreeArray(array);
  return device.gcnArch + pointer.memoryType;
}
void newer(int *data, hipEvent_t event) {
  hipLaunchAttribute attribute = {hipLaunchAttributeCooperative};
  attribute.val.cooperative = 1;
  hipLaunchConfig_t config = {1, 64, 0, nullptr, &attribute, 1};
  hipLaunchKernelEx(&config, fill, data, 1);
  hipEventRecordWithFlags(event, nullptr, hipEventRecordExternal);
}
static_assert(sizeof(hipLaunchAttribute) == 72);
"""
    assert errors(source, "hip", "host") == []


def test_layouts_that_hip_6_changed():
    """Debian's headers are older. These sizes were measured with those of HIP 6.3."""
    sizes = {
        "hipDeviceProp_t": 1472,
        "hipPointerAttribute_t": 32,
        "hipMemPoolProps": 88,
        "HIP_MEMCPY3D": 184,
        "hipExternalMemoryHandleDesc": 104,
        "hipExternalSemaphoreWaitParams": 144,
    }
    source = "".join(f"static_assert(sizeof({name}) == {size});\n" for name, size in sizes.items())
    assert errors(source, "hip", "host") == []


# nvcc has these built in, so its headers do not list them.
ORDERED_ATOMICS = """
#define ORDER __NV_ATOMIC_RELAXED
#define UPDATE(name) \\
  __nv_atomic_##name(p, 1u, ORDER, __NV_THREAD_SCOPE_BLOCK); \\
  v = __nv_atomic_fetch_##name(p, 1u, ORDER);
__global__ void update(unsigned *p, unsigned *q, bool *swapped) {
  unsigned v = __nv_atomic_load_n(p, __NV_ATOMIC_ACQUIRE);
  UPDATE(add) UPDATE(sub) UPDATE(and) UPDATE(or) UPDATE(xor) UPDATE(min) UPDATE(max)
  __nv_atomic_load(p, q, ORDER, __NV_THREAD_SCOPE_DEVICE);
  __nv_atomic_store(p, q, ORDER);
  __nv_atomic_store_n(p, __nv_atomic_exchange_n(q, v, ORDER), __NV_ATOMIC_RELEASE);
  __nv_atomic_exchange(p, q, q + 1, ORDER);
  swapped[0] = __nv_atomic_compare_exchange(p, q, q + 1, false, ORDER, ORDER);
  swapped[1] = __nv_atomic_compare_exchange_n(p, q, v, false, ORDER, ORDER);
  __nv_atomic_thread_fence(__NV_ATOMIC_SEQ_CST, __NV_THREAD_SCOPE_SYSTEM);
}
"""


@pytest.mark.parametrize("side", ["host", "device"])
def test_ordered_atomics_parse(side):
    assert errors(ORDERED_ATOMICS, "cuda", side) == []


@pytest.mark.skipif(not NVCC, reason="nvcc is not installed")
def test_the_ordered_atomics_are_real_cuda(tmp_path):
    (tmp_path / "atomics.cu").write_text(ORDERED_ATOMICS)
    command = [NVCC, "-w", "-arch=sm_80", "-ptx", "atomics.cu", "-o", "-"]
    assert b"atom." in subprocess.run(command, cwd=tmp_path, capture_output=True, check=True).stdout


def test_pycuda_complex_parses_in_extern_c():
    source = """
extern "C" {
#include <pycuda-complex.hpp>
__global__ void step(pycuda::complex<double> *z, double *size, int power) {
  *z = pow(*z, power) + 2.0 * conj(*z) + pycuda::complex<double>(0, 1);
  *z *= 2;
  *size = abs(*z) + z->real();
}
}
"""
    assert errors(source, "cuda", "device") == []


def test_cupy_complex_parses():
    source = """
#include <cupy/complex.cuh>
extern "C" __global__ void step(complex<float> *z, float *size) {
  *z *= exp(complex<float>(0, 1)) * conj(*z);
  *size = abs(*z) + z->imag();
}
static_assert(alignof(complex<float>) == 8);
"""
    assert errors(source, "cuda", "device") == []


def test_the_driver_survives_a_projects_macros():
    source = """
#define WARP_SIZE 32
#define DEVICE __device__
#include <cuda.h>
static_assert(CU_DEVICE_ATTRIBUTE_WARP_SIZE == 10 && CU_MEMORYTYPE_DEVICE == 2);
"""
    assert errors(source, "cuda", "host") == []
