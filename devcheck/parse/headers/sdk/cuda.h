/* The CUDA 13 driver API. */
#ifndef __DEVCHECK_CUDA_H
#define __DEVCHECK_CUDA_H
#include <__devcheck_uuid.h>
#include <stdint.h>
#include <stdlib.h>

#define __cuda_cuda_h__
#if !defined(CUDA_VERSION) && !defined(__DC_HIPIFIED)
#define CUDA_VERSION 13000
#endif
#define CUDAAPI
#define CUDA_CB

#ifdef __HIP__
typedef hipStream_t CUstream;
typedef hipEvent_t CUevent;
#else
typedef struct CUstream_st *CUstream;
typedef struct CUevent_st *CUevent;
#endif

__BEGIN_DECLS
#include <__devcheck_driver_constants.h>
#include <__devcheck_driver_types.h>
#include <__devcheck_driver_calls.h>

/* The types of the functions that programs most often fetch with cuGetProcAddress. */
#define __DC_ENTRY(version, name) typedef __typeof__(&name) PFN_##name, PFN_##name##_v##version;
__DC_EACH(__DC_ENTRY, 12000, cuTensorMapEncodeTiled, cuTensorMapEncodeIm2col, cuTensorMapReplaceAddress,
          cuGetProcAddress)

/* What CUDA 10 to 12 have, and CUDA 13 removed or changed. The signatures are overloads in C too. */
CUresult cuCtxCreate_v2(CUcontext *, unsigned, CUdevice),
    cuCtxCreate_v3(CUcontext *, CUexecAffinityParam *, int, unsigned, CUdevice),
    cuStreamGetCaptureInfo_v2(CUstream, CUstreamCaptureStatus *, ...);
__END_DECLS
#define __OLD __DC_OVERLOAD CUresult
__OLD cuCtxCreate(CUcontext *, unsigned, CUdevice);
__OLD cuGetProcAddress(const char *, void **, int, cuuint64_t);
__OLD cuMemAdvise(CUdeviceptr, size_t, CUmem_advise, CUdevice);
__OLD cuMemPrefetchAsync(CUdeviceptr, size_t, CUdevice, CUstream);
__OLD cuMemcpyBatchAsync(CUdeviceptr *, CUdeviceptr *, size_t *, size_t, CUmemcpyAttributes *, size_t *,
                         size_t, size_t *, CUstream);
__OLD cuGraphInstantiate(CUgraphExec *, CUgraph, CUgraphNode *, char *, size_t);
__OLD cuGraphExecUpdate(CUgraphExec, CUgraph, CUgraphNode *, CUgraphExecUpdateResult *);
__OLD cuGraphAddNode(CUgraphNode *, CUgraph, const CUgraphNode *, size_t, CUgraphNodeParams *);
__OLD cuGraphAddDependencies(CUgraph, const CUgraphNode *, const CUgraphNode *, size_t);
__OLD cuGraphRemoveDependencies(CUgraph, const CUgraphNode *, const CUgraphNode *, size_t);
__OLD cuGraphGetEdges(CUgraph, CUgraphNode *, CUgraphNode *, size_t *);
__OLD cuGraphNodeGetDependencies(CUgraphNode, CUgraphNode *, size_t *);
__OLD cuGraphNodeGetDependentNodes(CUgraphNode, CUgraphNode *, size_t *);
__OLD cuStreamGetCaptureInfo(CUstream, CUstreamCaptureStatus *, cuuint64_t *);
__OLD cuStreamGetCaptureInfo(CUstream, CUstreamCaptureStatus *, cuuint64_t *, CUgraph *, const CUgraphNode **,
                             size_t *);
__OLD cuStreamUpdateCaptureDependencies(CUstream, CUgraphNode *, size_t, unsigned);
#undef __OLD

#endif
