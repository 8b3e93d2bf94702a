/* The CUDA 12.8 runtime API. */
#ifndef __DEVCHECK_CUDA_RUNTIME_H
#define __DEVCHECK_CUDA_RUNTIME_H
#include <library_types.h>
#include <limits.h>
#include <stdlib.h>
#include <vector_types.h>

/* Projects test the vendor's include guards to learn that the API is there. */
#define __CUDA_RUNTIME_H__
#define __CUDA_RUNTIME_API_H__
#define __DRIVER_TYPES_H__
#ifndef CUDART_VERSION
#define CUDART_VERSION 12080
#endif
#define __CUDART_API_VERSION CUDART_VERSION

/* In one language both APIs share their handles, so either's stream can go into <<<>>>. */
#ifdef __HIP__
typedef hipStream_t cudaStream_t;
typedef hipEvent_t cudaEvent_t;
typedef hipTextureObject_t cudaTextureObject_t;
typedef hipSurfaceObject_t cudaSurfaceObject_t;
#else
typedef struct CUstream_st *cudaStream_t;
typedef struct CUevent_st *cudaEvent_t;
typedef unsigned long long cudaTextureObject_t, cudaSurfaceObject_t;
#endif
#define cudaStreamDefault 0
#define cudaStreamNonBlocking 1
#define cudaStreamLegacy ((cudaStream_t)1)
#define cudaStreamPerThread ((cudaStream_t)2)
#define cudaStreamTailLaunch ((cudaStream_t)3)
#define cudaStreamFireAndForget ((cudaStream_t)4)
typedef struct cudaKernelNodeParams {
  void *func;
  dim3 gridDim, blockDim;
  unsigned sharedMemBytes;
  void **kernelParams, **extra;
} cudaKernelNodeParams;

#define __RT(Name) cuda##Name
#define __RT_MAKE(Name) make_cuda##Name
#define __RT_ERROR_TAG cudaError
#define __RT_DEVICE_PROP cudaDeviceProp
#define __RT_ATTRIBUTE cudaDeviceAttr
#define __RT_ATTRIBUTE_PREFIX cudaDevAttr
#define __RT_POINTER_ATTRIBUTES cudaPointerAttributes
#include <__devcheck_runtime.h>

__BEGIN_DECLS
enum cudaRoundMode { cudaRoundNearest, cudaRoundZero, cudaRoundPosInf, cudaRoundMinInf };
__DC_HD unsigned __cudaPushCallConfiguration(dim3 gridDim, dim3 blockDim, size_t sharedMem __DC_DEFAULT(0),
                                             cudaStream_t stream __DC_DEFAULT(0));
/* A kernel launched from a kernel is, to Clang, a call of these two. */
__DC_D void *cudaGetParameterBuffer(size_t alignment, size_t size);
__DC_D cudaError_t cudaLaunchDevice(void *func, void *parameters, dim3 gridDim, dim3 blockDim,
                                    unsigned sharedMem __DC_DEFAULT(0), cudaStream_t stream __DC_DEFAULT(0));
/* Graphs that the device steers. */
#define cudaStreamGraphTailLaunch ((cudaStream_t)0x0100000000000000)
#define cudaStreamGraphFireAndForget ((cudaStream_t)0x0200000000000000)
typedef unsigned long long cudaGraphConditionalHandle;
enum { cudaGraphCondAssignDefault = 1, cudaGraphInstantiateFlagDeviceLaunch = 4 };
__DC_D void cudaGraphSetConditional(cudaGraphConditionalHandle, unsigned);
__DC_D cudaGraphExec_t cudaGetCurrentGraphExec(void);
cudaError_t cudaGraphConditionalHandleCreate(cudaGraphConditionalHandle *, cudaGraph_t,
                                             unsigned __DC_DEFAULT(0), unsigned __DC_DEFAULT(0));
cudaError_t cudaCtxResetPersistingL2Cache(void), cudaInitDevice(int, unsigned, unsigned);
__END_DECLS

#endif
