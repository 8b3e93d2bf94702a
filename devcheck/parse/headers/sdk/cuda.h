/* The CUDA 12.8 driver API. Of the enumerations, only success has the vendor's value. */
#ifndef __DEVCHECK_CUDA_H
#define __DEVCHECK_CUDA_H
#include <stdint.h>
#include <stdlib.h>
__BEGIN_DECLS

#define __cuda_cuda_h__
#ifndef CUDA_VERSION
#define CUDA_VERSION 12080
#endif
#define CUDAAPI
#define CUDA_CB

/* Handles. */
typedef uint32_t cuuint32_t;
typedef uint64_t cuuint64_t;
typedef int CUdevice;
typedef unsigned long long CUdeviceptr, CUtexObject, CUsurfObject, CUmemGenericAllocationHandle;
typedef struct CUctx_st *CUcontext;
typedef struct CUmod_st *CUmodule;
typedef struct CUfunc_st *CUfunction;
typedef struct CUlib_st *CUlibrary;
typedef struct CUkern_st *CUkernel;
typedef struct CUkern_st *CUkernel;
typedef struct CUarray_st *CUarray;
typedef struct CUlinkState_st *CUlinkState;
#ifdef __HIP__
typedef hipStream_t CUstream;
typedef hipEvent_t CUevent;
#else
typedef struct CUstream_st *CUstream;
typedef struct CUevent_st *CUevent;
#endif
typedef struct CUuuid_st { char bytes[16]; } CUuuid;
typedef struct __DC_ALIGNED(64) CUtensorMap_st { cuuint64_t opaque[16]; } CUtensorMap;
#define CU_LAUNCH_PARAM_END ((void *)0)
#define CU_LAUNCH_PARAM_BUFFER_POINTER ((void *)1)
#define CU_LAUNCH_PARAM_BUFFER_SIZE ((void *)2)

/* Enumerations. */
typedef enum cudaError_enum {
  CUDA_SUCCESS,
  __DC_ENUMS(CUDA_ERROR_, INVALID_VALUE, OUT_OF_MEMORY, NOT_INITIALIZED, DEINITIALIZED, NO_DEVICE,
             INVALID_DEVICE, INVALID_IMAGE, INVALID_CONTEXT, NO_BINARY_FOR_GPU, INVALID_PTX, FILE_NOT_FOUND)
  __DC_ENUMS(CUDA_ERROR_, INVALID_HANDLE, NOT_FOUND, NOT_READY, ILLEGAL_ADDRESS, LAUNCH_OUT_OF_RESOURCES,
             LAUNCH_TIMEOUT, LAUNCH_FAILED, PEER_ACCESS_ALREADY_ENABLED, NOT_PERMITTED, NOT_SUPPORTED,
             UNKNOWN)
} CUresult;
typedef enum CUdevice_attribute_enum {
  __DC_ENUMS(CU_DEVICE_ATTRIBUTE_, MAX_THREADS_PER_BLOCK, MAX_BLOCK_DIM_X, MAX_BLOCK_DIM_Y, MAX_BLOCK_DIM_Z,
             MAX_GRID_DIM_X, MAX_GRID_DIM_Y, MAX_GRID_DIM_Z, MAX_SHARED_MEMORY_PER_BLOCK, WARP_SIZE,
             TOTAL_CONSTANT_MEMORY, MAX_REGISTERS_PER_BLOCK, CLOCK_RATE, MULTIPROCESSOR_COUNT, INTEGRATED)
  __DC_ENUMS(CU_DEVICE_ATTRIBUTE_, COMPUTE_MODE, PCI_BUS_ID, PCI_DEVICE_ID, PCI_DOMAIN_ID, MEMORY_CLOCK_RATE,
             GLOBAL_MEMORY_BUS_WIDTH, L2_CACHE_SIZE, MAX_THREADS_PER_MULTIPROCESSOR, UNIFIED_ADDRESSING,
             COMPUTE_CAPABILITY_MAJOR, COMPUTE_CAPABILITY_MINOR, MANAGED_MEMORY, COOPERATIVE_LAUNCH)
  __DC_ENUMS(CU_DEVICE_ATTRIBUTE_, MAX_SHARED_MEMORY_PER_BLOCK_OPTIN, MAX_SHARED_MEMORY_PER_MULTIPROCESSOR,
             VIRTUAL_MEMORY_MANAGEMENT_SUPPORTED, VIRTUAL_ADDRESS_MANAGEMENT_SUPPORTED, CAN_MAP_HOST_MEMORY)
} CUdevice_attribute;
typedef enum {
  __DC_ENUMS(CU_FUNC_ATTRIBUTE_, MAX_THREADS_PER_BLOCK, SHARED_SIZE_BYTES, CONST_SIZE_BYTES, LOCAL_SIZE_BYTES,
             NUM_REGS, MAX_DYNAMIC_SHARED_SIZE_BYTES, PREFERRED_SHARED_MEMORY_CARVEOUT)
} CUfunction_attribute;
typedef enum {
  __DC_ENUMS(CU_JIT_, MAX_REGISTERS, WALL_TIME, INFO_LOG_BUFFER, INFO_LOG_BUFFER_SIZE_BYTES, ERROR_LOG_BUFFER,
             ERROR_LOG_BUFFER_SIZE_BYTES, OPTIMIZATION_LEVEL, TARGET, LOG_VERBOSE)
} CUjit_option;
typedef enum { __DC_ENUMS(CU_JIT_INPUT_, CUBIN, PTX, FATBINARY, OBJECT, LIBRARY) } CUjitInputType;
typedef enum { __DC_ENUMS(CU_MEMORYTYPE_, HOST, DEVICE, ARRAY, UNIFIED) } CUmemorytype;
typedef enum {
  __DC_ENUMS(CU_POINTER_ATTRIBUTE_, CONTEXT, MEMORY_TYPE, DEVICE_POINTER, HOST_POINTER, SYNC_MEMOPS,
             IS_MANAGED, DEVICE_ORDINAL)
} CUpointer_attribute;
typedef enum { __DC_ENUMS(CU_MEM_ALLOCATION_TYPE_, INVALID, PINNED) } CUmemAllocationType;
typedef enum {
  __DC_ENUMS(CU_MEM_HANDLE_TYPE_, NONE, POSIX_FILE_DESCRIPTOR, WIN32_KMT)
} CUmemAllocationHandleType;
typedef enum { __DC_ENUMS(CU_MEM_LOCATION_TYPE_, INVALID, DEVICE, HOST, HOST_NUMA) } CUmemLocationType;
typedef enum { __DC_ENUMS(CU_MEM_ACCESS_FLAGS_PROT_, NONE, READ, READWRITE) } CUmemAccess_flags;
typedef enum { __DC_ENUMS(CU_MEM_ALLOC_GRANULARITY_, MINIMUM, RECOMMENDED) } CUmemAllocationGranularity_flags;
typedef enum {
  __DC_ENUMS(CU_TENSOR_MAP_DATA_TYPE_, UINT8, UINT16, UINT32, INT32, UINT64, INT64, FLOAT16, FLOAT32, FLOAT64,
             BFLOAT16, TFLOAT32)
} CUtensorMapDataType;
typedef enum { __DC_ENUMS(CU_TENSOR_MAP_INTERLEAVE_, NONE, 16B, 32B) } CUtensorMapInterleave;
typedef enum { __DC_ENUMS(CU_TENSOR_MAP_SWIZZLE_, NONE, 32B, 64B, 128B) } CUtensorMapSwizzle;
typedef enum {
  __DC_ENUMS(CU_TENSOR_MAP_L2_PROMOTION_, NONE, L2_64B, L2_128B, L2_256B)
} CUtensorMapL2promotion;
typedef enum {
  __DC_ENUMS(CU_TENSOR_MAP_FLOAT_OOB_FILL_, NONE, NAN_REQUEST_ZERO_FMA)
} CUtensorMapFloatOOBfill;
enum {
  __DC_ENUMS(CU_, STREAM_DEFAULT, STREAM_NON_BLOCKING, EVENT_DEFAULT, EVENT_BLOCKING_SYNC,
             EVENT_DISABLE_TIMING, CTX_SCHED_AUTO, CTX_SCHED_SPIN, CTX_SCHED_BLOCKING_SYNC, CTX_MAP_HOST,
             MEM_ATTACH_GLOBAL, MEM_ATTACH_HOST, MEMHOSTALLOC_PORTABLE, MEMHOSTALLOC_DEVICEMAP)
};

/* Devices, contexts, streams and events. */
CUresult cuInit(unsigned), cuDriverGetVersion(int *), cuGetErrorString(CUresult, const char **),
    cuGetErrorName(CUresult, const char **), cuDeviceGet(CUdevice *, int), cuDeviceGetCount(int *),
    cuDeviceGetName(char *, int, CUdevice), cuDeviceGetUuid(CUuuid *, CUdevice),
    cuDeviceTotalMem(size_t *, CUdevice), cuDeviceGetAttribute(int *, CUdevice_attribute, CUdevice),
    cuDeviceComputeCapability(int *, int *, CUdevice), cuDeviceCanAccessPeer(int *, CUdevice, CUdevice),
    cuDevicePrimaryCtxRetain(CUcontext *, CUdevice), cuDevicePrimaryCtxRelease(CUdevice),
    cuDevicePrimaryCtxGetState(CUdevice, unsigned *, int *), cuCtxCreate(CUcontext *, ...),
    cuCtxDestroy(CUcontext), cuCtxGetCurrent(CUcontext *), cuCtxSetCurrent(CUcontext),
    cuCtxPushCurrent(CUcontext), cuCtxPopCurrent(CUcontext *), cuCtxGetDevice(CUdevice *),
    cuCtxSynchronize(void), cuCtxEnablePeerAccess(CUcontext, unsigned), cuStreamCreate(CUstream *, unsigned),
    cuStreamDestroy(CUstream), cuStreamSynchronize(CUstream), cuStreamQuery(CUstream),
    cuStreamGetCtx(CUstream, CUcontext *), cuStreamWaitEvent(CUstream, CUevent, unsigned),
    cuEventCreate(CUevent *, unsigned), cuEventDestroy(CUevent), cuEventRecord(CUevent, CUstream),
    cuEventSynchronize(CUevent), cuEventQuery(CUevent), cuEventElapsedTime(float *, CUevent, CUevent);

/* Modules and launches. */
#define __DC_DRIVER_LAUNCH \
  CUfunction f, unsigned gridDimX, unsigned gridDimY, unsigned gridDimZ, unsigned blockDimX, \
      unsigned blockDimY, unsigned blockDimZ, unsigned sharedMemBytes, CUstream stream, void **kernelParams
CUresult cuModuleLoad(CUmodule *, const char *), cuModuleLoadData(CUmodule *, const void *),
    cuModuleLoadDataEx(CUmodule *, const void *, unsigned, CUjit_option *, void **),
    cuModuleLoadFatBinary(CUmodule *, const void *), cuModuleUnload(CUmodule),
    cuModuleGetFunction(CUfunction *, CUmodule, const char *),
    cuLibraryLoadData(CUlibrary *, const void *, ...), cuLibraryLoadFromFile(CUlibrary *, const char *, ...),
    cuLibraryGetKernel(CUkernel *, CUlibrary, const char *), cuKernelGetFunction(CUfunction *, CUkernel),
    cuLibraryUnload(CUlibrary),
    cuModuleGetGlobal(CUdeviceptr *, size_t *, CUmodule, const char *),
    cuLinkCreate(unsigned, CUjit_option *, void **, CUlinkState *), cuLinkAddData(CUlinkState, ...),
    cuLinkAddFile(CUlinkState, ...), cuLinkComplete(CUlinkState, void **, size_t *),
    cuLinkDestroy(CUlinkState), cuFuncGetAttribute(int *, CUfunction_attribute, CUfunction),
    cuFuncSetAttribute(CUfunction, CUfunction_attribute, int),
    cuOccupancyMaxActiveBlocksPerMultiprocessor(int *, CUfunction, int, size_t),
    cuOccupancyMaxPotentialBlockSize(int *, int *, CUfunction, size_t (*)(int), size_t, int),
    cuLaunchKernel(__DC_DRIVER_LAUNCH, void **extra), cuLaunchCooperativeKernel(__DC_DRIVER_LAUNCH),
    cuTensorMapEncodeTiled(CUtensorMap *, ...);
typedef __typeof__(&cuTensorMapEncodeTiled) PFN_cuTensorMapEncodeTiled, PFN_cuTensorMapEncodeTiled_v12000;

/* Memory. */
typedef struct { CUmemLocationType type; int id; } CUmemLocation;
typedef struct { CUmemLocation location; CUmemAccess_flags flags; } CUmemAccessDesc;
typedef struct {
  CUmemAllocationType type;
  CUmemAllocationHandleType requestedHandleTypes;
  CUmemLocation location;
  void *win32HandleMetaData;
  struct { unsigned char compressionType, gpuDirectRDMACapable; unsigned short usage; } allocFlags;
} CUmemAllocationProp;
#define __DC_DRIVER_COPY(Name, ...) CUresult Name(__VA_ARGS__), Name##Async(__VA_ARGS__, CUstream stream);
__DC_DRIVER_COPY(cuMemcpy, CUdeviceptr dst, CUdeviceptr src, size_t count)
__DC_DRIVER_COPY(cuMemcpyHtoD, CUdeviceptr dst, const void *src, size_t count)
__DC_DRIVER_COPY(cuMemcpyDtoH, void *dst, CUdeviceptr src, size_t count)
__DC_DRIVER_COPY(cuMemcpyDtoD, CUdeviceptr dst, CUdeviceptr src, size_t count)
__DC_DRIVER_COPY(cuMemsetD8, CUdeviceptr, unsigned char, size_t)
__DC_DRIVER_COPY(cuMemsetD16, CUdeviceptr, unsigned short, size_t)
__DC_DRIVER_COPY(cuMemsetD32, CUdeviceptr, unsigned, size_t)
__DC_DRIVER_COPY(cuMemAlloc, CUdeviceptr *devPtr, size_t size)
__DC_DRIVER_COPY(cuMemFree, CUdeviceptr)
CUresult cuMemAllocManaged(CUdeviceptr *, size_t, unsigned), cuMemAllocHost(void **, size_t),
    cuMemHostAlloc(void **, size_t, unsigned), cuMemFreeHost(void *), cuMemGetInfo(size_t *, size_t *),
    cuMemAllocPitch(CUdeviceptr *, size_t *, size_t, size_t, unsigned), cuMemHostUnregister(void *),
    cuMemHostRegister(void *, size_t, unsigned), cuMemHostGetDevicePointer(CUdeviceptr *, void *, unsigned),
    cuMemGetAddressRange(CUdeviceptr *, size_t *, CUdeviceptr),
    cuPointerGetAttribute(void *, CUpointer_attribute, CUdeviceptr),
    cuMemAddressReserve(CUdeviceptr *, size_t, size_t, CUdeviceptr, unsigned long long),
    cuMemAddressFree(CUdeviceptr, size_t), cuMemRelease(CUmemGenericAllocationHandle),
    cuMemCreate(CUmemGenericAllocationHandle *, size_t, const CUmemAllocationProp *, unsigned long long),
    cuMemMap(CUdeviceptr, size_t, size_t, CUmemGenericAllocationHandle, unsigned long long),
    cuMemUnmap(CUdeviceptr, size_t), cuMemSetAccess(CUdeviceptr, size_t, const CUmemAccessDesc *, size_t),
    cuMemGetAllocationGranularity(size_t *, const CUmemAllocationProp *, CUmemAllocationGranularity_flags);

__END_DECLS
#endif
