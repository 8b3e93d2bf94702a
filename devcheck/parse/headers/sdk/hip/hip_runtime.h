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
#define HIP_VERSION_GITHASH ""
#define HIP_VERSION_BUILD_ID 0
#define HIP_VERSION_BUILD_NAME ""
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

__BEGIN_DECLS
#include <__devcheck_hip_constants.h>
#include <__devcheck_hip_types.h>
#ifndef __DC_TEXTURE_REFERENCE
#define __DC_TEXTURE_REFERENCE
struct textureReference {
  int normalized; hipTextureReadMode readMode; hipTextureFilterMode filterMode;
  hipTextureAddressMode addressMode[3]; hipChannelFormatDesc channelDesc; int sRGB; unsigned maxAnisotropy;
  hipTextureFilterMode mipmapFilterMode; float mipmapLevelBias, minMipmapLevelClamp, maxMipmapLevelClamp;
  hipTextureObject_t textureObject; int numChannels; hipArray_Format format;
};
struct surfaceReference { hipSurfaceObject_t surfaceObject; };
#endif
typedef struct textureReference textureReference;
#include <__devcheck_hip_calls.h>
#include <__devcheck_hip_newer.h>
__DC_EACH(__DC_VERSIONED, R0600, hipGetDeviceProperties, hipChooseDevice)
__END_DECLS
#define __RT(Name) hip##Name
#define __RT_PER_THREAD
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
#define HIP_DYNAMIC_SHARED_ATTRIBUTE
#define HIP_DYNAMIC_SHARED(type, name) extern __shared__ type name[];
#define hipLaunchKernelGGL(kernel, ...) hipLaunchKernelGGLInternal((kernel), __VA_ARGS__)
#define hipLaunchKernelGGLInternal(kernel, blocks, threads, sharedMem, stream, ...) \
  do { kernel<<<(blocks), (threads), (sharedMem), (stream)>>>(__VA_ARGS__); } while (0)
/* A function template in HIP. As a macro it is one more spelling of <<<>>>. */
#define hipExtLaunchKernelGGL(kernel, ...) __DC_EXT_LAUNCH((kernel), __VA_ARGS__)
#define __DC_EXT_LAUNCH(kernel, blocks, threads, sharedMem, stream, start, stop, flags, ...) \
  kernel<<<(blocks), (threads), (sharedMem), (stream)>>>(__VA_ARGS__)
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

__BEGIN_DECLS
__DC_HD hipError_t __hipPushCallConfiguration(dim3 gridDim, dim3 blockDim, size_t sharedMem __DC_DEFAULT(0),
                                              hipStream_t stream __DC_DEFAULT(0));
hipError_t hipExtModuleLaunchKernel(hipFunction_t, uint32_t, uint32_t, uint32_t, uint32_t, uint32_t, uint32_t,
                                    size_t, hipStream_t, void **, void **, hipEvent_t __DC_DEFAULT(0),
                                    hipEvent_t __DC_DEFAULT(0), uint32_t __DC_DEFAULT(0));
__END_DECLS
#ifdef __cplusplus
extern "C++" template <class T> hipError_t hipHostMalloc(T **, size_t, unsigned = 0);
extern "C++" template <class T> hipError_t hipExtHostAlloc(T **, size_t, unsigned = 0);
#endif

#endif
