/* The HIP 6.3 runtime API. */
#ifndef __DEVCHECK_HIP_HIP_RUNTIME_H
#define __DEVCHECK_HIP_HIP_RUNTIME_H

#if !defined(__HIP_PLATFORM_AMD__) && !defined(__HIP_PLATFORM_NVIDIA__)
#ifdef __DC_CUDA
#define __HIP_PLATFORM_NVIDIA__ 1
#else
#define __HIP_PLATFORM_AMD__ 1
#endif
#endif
#if defined(__HIP_PLATFORM_AMD__) && !defined(__HIP_PLATFORM_HCC__)
#define __HIP_PLATFORM_HCC__ 1 /* What code written for HIP 5 and earlier tests. */
#endif
#include <stdint.h>
#include <stdlib.h>
#include <string.h>
#include <vector_types.h>

#define HIP_INCLUDE_HIP_HIP_RUNTIME_H
#define HIP_INCLUDE_HIP_HIP_RUNTIME_API_H
#ifndef HIP_VERSION
#define HIP_VERSION_MAJOR 6
#define HIP_VERSION_MINOR 3
#define HIP_VERSION_PATCH 42134
#define HIP_VERSION (HIP_VERSION_MAJOR * 10000000 + HIP_VERSION_MINOR * 100000 + HIP_VERSION_PATCH)
#endif

#ifdef __DC_CUDA
typedef cudaStream_t hipStream_t;
typedef cudaEvent_t hipEvent_t;
typedef cudaTextureObject_t hipTextureObject_t;
typedef cudaSurfaceObject_t hipSurfaceObject_t;
#else
typedef struct ihipStream_t *hipStream_t;
typedef struct ihipEvent_t *hipEvent_t;
typedef struct __hip_texture *hipTextureObject_t;
typedef struct __hip_surface *hipSurfaceObject_t;
#endif
#define hipStreamDefault 0
#define hipStreamNonBlocking 1
#define hipStreamLegacy ((hipStream_t)1)
#define hipStreamPerThread ((hipStream_t)2)
typedef struct hipKernelNodeParams {
  dim3 blockDim;
  void **extra, *func;
  dim3 gridDim;
  void **kernelParams;
  unsigned sharedMemBytes;
} hipKernelNodeParams;

#define __RT(Name) hip##Name
#define __RT_MAKE(Name) make_hip##Name
#define __RT_ERROR_TAG hipError_t
#define __RT_DEVICE_PROP hipDeviceProp_t
#define __RT_ATTRIBUTE hipDeviceAttribute_t
#define __RT_ATTRIBUTE_PREFIX hipDeviceAttribute
#define __RT_POINTER_ATTRIBUTES hipPointerAttribute_t
#ifdef __HIP_PLATFORM_NVIDIA__
#define __RT_SYMBOLS_BY_ADDRESS
#endif
#include <__devcheck_runtime.h>

/* Launch syntax. */
#define HIP_KERNEL_NAME(...) __VA_ARGS__
#ifdef __HIP_PLATFORM_NVIDIA__
#define HIP_SYMBOL(symbol) &symbol
#else
#define HIP_SYMBOL(symbol) symbol
#endif
typedef int hipLaunchParm;
#define HIP_DYNAMIC_SHARED(type, name) extern __shared__ type name[];
#define hipLaunchKernelGGL(kernel, ...) hipLaunchKernelGGLInternal((kernel), __VA_ARGS__)
#define hipLaunchKernelGGLInternal(kernel, blocks, threads, sharedMem, stream, ...) \
  do { kernel<<<(blocks), (threads), (sharedMem), (stream)>>>(__VA_ARGS__); } while (0)
/* A function template in HIP. As a macro it is one more spelling of <<<>>>. */
#define hipExtLaunchKernelGGL(kernel, ...) __DC_EXT_LAUNCH((kernel), __VA_ARGS__)
#define __DC_EXT_LAUNCH(kernel, blocks, threads, sharedMem, stream, start, stop, flags, ...) \
  kernel<<<(blocks), (threads), (sharedMem), (stream)>>>(__VA_ARGS__)
#define HIP_LAUNCH_PARAM_BUFFER_POINTER ((void *)1)
#define HIP_LAUNCH_PARAM_BUFFER_SIZE ((void *)2)
#define HIP_LAUNCH_PARAM_END ((void *)3)
#define hipThreadIdx_x threadIdx.x
#define hipThreadIdx_y threadIdx.y
#define hipThreadIdx_z threadIdx.z
#define hipBlockIdx_x blockIdx.x
#define hipBlockIdx_y blockIdx.y
#define hipBlockIdx_z blockIdx.z
#define hipBlockDim_x blockDim.x
#define hipBlockDim_y blockDim.y
#define hipBlockDim_z blockDim.z
#define hipGridDim_x gridDim.x
#define hipGridDim_y gridDim.y
#define hipGridDim_z gridDim.z

/* What CUDA names otherwise, or keeps in its driver API. */
__BEGIN_DECLS
typedef int hipDevice_t;
typedef void *hipDeviceptr_t;
typedef struct ihipCtx_t *hipCtx_t;
typedef struct ihipModule_t *hipModule_t;
typedef struct ihipMemGenericAllocationHandle *hipMemGenericAllocationHandle_t;
typedef struct hipArray hipArray;
typedef hipUUID_t hipUUID;
typedef hipFuncCache hipFuncCache_t;
typedef hipLimit hipLimit_t;
typedef enum hipDataType {
  __DC_ENUMS(HIP_, R_32F, R_64F, R_16F, R_8I, C_32F, C_64F, C_16F, C_8I, R_8U, C_8U, R_32I, C_32I, R_32U)
  __DC_ENUMS(HIP_, C_32U, R_16BF, C_16BF)
} hipDataType;
typedef enum {
  __DC_ENUMS(hipMemAllocationGranularity, Minimum, Recommended)
} hipMemAllocationGranularity_flags;
typedef struct hipMemAllocationProp {
  hipMemAllocationType type;
  hipMemAllocationHandleType requestedHandleType;
  hipMemLocation location;
} hipMemAllocationProp;
enum {
  hipHostMallocDefault = 0, hipHostMallocPortable = 1, hipHostMallocMapped = 2,
  hipHostMallocWriteCombined = 4, hipHostMallocNumaUser = 1 << 29, hipHostMallocCoherent = 1 << 30,
  hipHostMallocNonCoherent = -2147483647 - 1, hipDeviceMallocDefault = 0, hipDeviceMallocFinegrained = 1,
  hipDeviceMallocUncached = 3, hipEventDisableSystemFence = 1 << 29, hipEventReleaseToDevice = 1 << 30
};
__DC_HD hipError_t __hipPushCallConfiguration(dim3 gridDim, dim3 blockDim, size_t sharedMem __DC_DEFAULT(0),
                                              hipStream_t stream __DC_DEFAULT(0));
hipError_t hipHostMalloc(void **ptr, size_t size, unsigned flags __DC_DEFAULT(0)), hipHostFree(void *ptr),
    hipExtMallocWithFlags(void **devPtr, size_t size, unsigned flags), hipMemPtrGetInfo(void *, size_t *),
    hipMemcpyWithStream(void *dst, const void *src, size_t count, hipMemcpyKind kind, hipStream_t stream),
    hipMemcpyHtoD(hipDeviceptr_t dst, const void *src, size_t count),
    hipMemcpyDtoH(void *dst, hipDeviceptr_t src, size_t count),
    hipMemcpyDtoD(hipDeviceptr_t dst, hipDeviceptr_t src, size_t count),
    hipMemcpyHtoDAsync(hipDeviceptr_t dst, const void *src, size_t count, hipStream_t stream),
    hipMemcpyDtoHAsync(void *dst, hipDeviceptr_t src, size_t count, hipStream_t stream),
    hipMemcpyDtoDAsync(hipDeviceptr_t dst, hipDeviceptr_t src, size_t count, hipStream_t stream),
    hipMemsetD8(hipDeviceptr_t, unsigned char, size_t), hipMemsetD32(hipDeviceptr_t, int, size_t),
    hipMemsetD32Async(hipDeviceptr_t, int, size_t, hipStream_t __DC_DEFAULT(0));
hipError_t hipInit(unsigned), hipDeviceGet(hipDevice_t *, int), hipDeviceGetName(char *, int, hipDevice_t),
    hipDeviceTotalMem(size_t *, hipDevice_t), hipDeviceComputeCapability(int *, int *, hipDevice_t),
    hipCtxCreate(hipCtx_t *, unsigned, hipDevice_t), hipCtxDestroy(hipCtx_t), hipCtxGetCurrent(hipCtx_t *),
    hipCtxSetCurrent(hipCtx_t), hipCtxSynchronize(void), hipDevicePrimaryCtxRetain(hipCtx_t *, hipDevice_t),
    hipModuleLoad(hipModule_t *, const char *), hipModuleLoadData(hipModule_t *, const void *),
    hipModuleUnload(hipModule_t), hipModuleGetFunction(hipFunction_t *, hipModule_t, const char *),
    hipModuleGetGlobal(hipDeviceptr_t *, size_t *, hipModule_t, const char *),
    hipModuleLaunchKernel(hipFunction_t f, unsigned gridDimX, unsigned gridDimY, unsigned gridDimZ,
                          unsigned blockDimX, unsigned blockDimY, unsigned blockDimZ, unsigned sharedMemBytes,
                          hipStream_t stream, void **kernelParams, void **extra),
    hipExtLaunchKernel(const void *func, dim3 gridDim, dim3 blockDim, void **args, size_t sharedMem,
                       hipStream_t stream, hipEvent_t start, hipEvent_t stop, int flags);
hipError_t hipMemAddressReserve(void **, size_t, size_t, void *, unsigned long long),
    hipMemAddressFree(void *, size_t), hipMemRelease(hipMemGenericAllocationHandle_t),
    hipMemCreate(hipMemGenericAllocationHandle_t *, size_t, const hipMemAllocationProp *, unsigned long long),
    hipMemMap(void *, size_t, size_t, hipMemGenericAllocationHandle_t, unsigned long long),
    hipMemUnmap(void *, size_t), hipMemSetAccess(void *, size_t, const hipMemAccessDesc *, size_t),
    hipMemGetAllocationGranularity(size_t *, const hipMemAllocationProp *, hipMemAllocationGranularity_flags);
int hipGetStreamDeviceId(hipStream_t);
__END_DECLS
#ifdef __cplusplus
extern "C++" template <class T> hipError_t hipHostMalloc(T **ptr, size_t size, unsigned flags = 0);
#endif

#endif
