/* The CUDA 13 runtime API. */
#ifndef __DEVCHECK_CUDA_RUNTIME_H
#define __DEVCHECK_CUDA_RUNTIME_H
#include <__devcheck_uuid.h>
#include <library_types.h>
#include <limits.h>
#include <stdlib.h>
#include <vector_types.h>

/* Projects test the vendor's include guards to learn that the API is there. */
#define __CUDA_RUNTIME_H__
#define __CUDA_RUNTIME_API_H__
#define __DRIVER_TYPES_H__
#if !defined(CUDART_VERSION) && !defined(__DC_HIPIFIED)
#define CUDART_VERSION 13000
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
typedef CUuuid cudaUUID_t;

__BEGIN_DECLS
#include <__devcheck_cuda_constants.h>
#include <__devcheck_cuda_types.h>
#include <__devcheck_cuda_calls.h>
__END_DECLS
#ifndef __DC_TEXTURE_REFERENCE
#define __DC_TEXTURE_REFERENCE
struct textureReference {
  int normalized; cudaTextureFilterMode filterMode; cudaTextureAddressMode addressMode[3];
  cudaChannelFormatDesc channelDesc; int sRGB; unsigned maxAnisotropy; cudaTextureFilterMode mipmapFilterMode;
  float mipmapLevelBias, minMipmapLevelClamp, maxMipmapLevelClamp;
  int disableTrilinearOptimization, __cudaReserved[14];
};
struct surfaceReference { cudaChannelFormatDesc channelDesc; };
#endif
#define __RT(Name) cuda##Name
#include <__devcheck_runtime.h>
#include <__devcheck_cuda_older.h>

/* What a kernel may call, to launch another or to steer a graph. */
#define cudaStreamTailLaunch ((cudaStream_t)3)
#define cudaStreamFireAndForget ((cudaStream_t)4)
#define cudaStreamGraphTailLaunch ((cudaStream_t)0x0100000000000000)
#define cudaStreamGraphFireAndForget ((cudaStream_t)0x0200000000000000)
#define cudaStreamGraphFireAndForgetAsSibling ((cudaStream_t)0x0300000000000000)
__BEGIN_DECLS
__DC_HD unsigned __cudaPushCallConfiguration(dim3 gridDim, dim3 blockDim, size_t sharedMem __DC_DEFAULT(0),
                                             cudaStream_t stream __DC_DEFAULT(0));
/* A kernel launched from a kernel is, to Clang, a call of these two. */
__DC_D void *cudaGetParameterBuffer(size_t alignment, size_t size);
__DC_D cudaError_t cudaLaunchDevice(void *func, void *parameters, dim3 gridDim, dim3 blockDim,
                                    unsigned sharedMem __DC_DEFAULT(0), cudaStream_t stream __DC_DEFAULT(0));
__DC_D void *cudaGetParameterBufferV2(void *, dim3, dim3, unsigned),
    cudaGraphSetConditional(cudaGraphConditionalHandle, unsigned);
__DC_D cudaGraphExec_t cudaGetCurrentGraphExec(void);
__DC_D cudaError_t cudaLaunchDeviceV2(void *, cudaStream_t),
    cudaGraphKernelNodeSetParam(cudaGraphDeviceNode_t, size_t, const void *, size_t),
    cudaGraphKernelNodeSetEnabled(cudaGraphDeviceNode_t, int),
    cudaGraphKernelNodeSetGridDim(cudaGraphDeviceNode_t, dim3),
    cudaGraphKernelNodeUpdatesApply(const cudaGraphKernelNodeUpdate *, size_t);
cudaChannelFormatDesc cudaCreateChannelDescNV12(void);
__END_DECLS

/* The C++ forms that HIP lacks. */
#ifdef __cplusplus
extern "C++" {
#define __TEMPLATE template <class T> cudaError_t
#define __SYMBOL_NODE(Name, ...) \
  __TEMPLATE Name##ToSymbol(__VA_ARGS__, const T &, const void *, size_t, size_t, cudaMemcpyKind); \
  __TEMPLATE Name##FromSymbol(__VA_ARGS__, void *, const T &, size_t, size_t, cudaMemcpyKind);
#define __BATCH(Name) template <class T, class... Args> cudaError_t Name(T *const *, Args...);
__SYMBOL_NODE(cudaGraphAddMemcpyNode, cudaGraphNode_t *, cudaGraph_t, const cudaGraphNode_t *, size_t)
__SYMBOL_NODE(cudaGraphMemcpyNodeSetParams, cudaGraphNode_t)
__SYMBOL_NODE(cudaGraphExecMemcpyNodeSetParams, cudaGraphExec_t, cudaGraphNode_t)
__BATCH(cudaMemcpyBatchAsync) __BATCH(cudaMemPrefetchBatchAsync) __BATCH(cudaMemDiscardAndPrefetchBatchAsync)
__TEMPLATE cudaUserObjectCreate(cudaUserObject_t *, T *, unsigned, unsigned);
__TEMPLATE cudaFuncGetName(const char **, T *);
__TEMPLATE cudaGetKernel(cudaKernel_t *, T *);
__TEMPLATE cudaLibraryGetGlobal(T **, size_t *, cudaLibrary_t, const char *);
__TEMPLATE cudaLibraryGetManaged(T **, size_t *, cudaLibrary_t, const char *);
__TEMPLATE cudaLibraryGetUnifiedFunction(T **, cudaLibrary_t, const char *);
__TEMPLATE __DC_D cudaGraphKernelNodeSetParam(cudaGraphDeviceNode_t, size_t, const T &);
template <class... Args> cudaError_t cudaLaunchKernelEx(const cudaLaunchConfig_t *, cudaKernel_t, Args &&...);
template <cudaChannelFormatKind> cudaChannelFormatDesc cudaCreateChannelDesc();
#undef __TEMPLATE
#undef __SYMBOL_NODE
#undef __BATCH
}
#endif

#endif
