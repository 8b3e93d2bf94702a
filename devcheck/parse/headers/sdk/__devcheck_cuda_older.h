/* What the runtimes of CUDA 10 to 12 have, and CUDA 13 removed or changed. */
#define cudaCooperativeLaunchMultiDeviceNoPreSync 1
#define cudaCooperativeLaunchMultiDeviceNoPostSync 2
typedef enum cudaOutputMode { cudaKeyValuePair, cudaCSV } cudaOutputMode_t;
typedef struct cudaLaunchParams {
  void *func; dim3 gridDim, blockDim; void **args; size_t sharedMem; cudaStream_t stream;
} cudaLaunchParams;

__BEGIN_DECLS
cudaError_t cudaThreadSynchronize(void), cudaThreadExit(void), cudaThreadSetLimit(cudaLimit, size_t),
    cudaThreadGetLimit(size_t *, cudaLimit), cudaThreadSetCacheConfig(cudaFuncCache),
    cudaThreadGetCacheConfig(cudaFuncCache *), cudaSetDoubleForDevice(double *),
    cudaSetDoubleForHost(double *), cudaProfilerInitialize(const char *, const char *, cudaOutputMode_t),
    cudaSetupArgument(const void *, size_t, size_t), cudaLaunch(const void *),
    cudaLaunchCooperativeKernelMultiDevice(cudaLaunchParams *, unsigned, unsigned __DC_DEFAULT(0)),
    cudaGetTextureReference(const struct textureReference **, const void *),
    cudaGetSurfaceReference(const struct surfaceReference **, const void *),
    cudaGetTextureAlignmentOffset(size_t *, const struct textureReference *),
    cudaStreamGetCaptureInfo_v2(cudaStream_t, cudaStreamCaptureStatus *, ...);

/* CUDA 12's names for the signatures that are now the plain ones. */
__DC_EACH(__DC_VERSIONED, _v2, cudaGetDeviceProperties, cudaEventElapsedTime, cudaMemAdvise,
          cudaMemPrefetchAsync, cudaGraphAddNode, cudaGraphAddDependencies, cudaGraphRemoveDependencies,
          cudaGraphGetEdges, cudaGraphNodeGetDependencies, cudaGraphNodeGetDependentNodes,
          cudaStreamUpdateCaptureDependencies)
__DC_VERSIONED(_v3, cudaStreamGetCaptureInfo)
__END_DECLS

/* The earlier signatures, which are overloads in C too. */
#define __OLD __DC_OVERLOAD cudaError_t
__OLD cudaMemAdvise(const void *, size_t, cudaMemoryAdvise, int);
__OLD cudaMemPrefetchAsync(const void *, size_t, int, cudaStream_t __DC_DEFAULT(0));
__OLD cudaMemcpy3DBatchAsync(size_t, cudaMemcpy3DBatchOp *, size_t *, unsigned long long, cudaStream_t);
__OLD cudaGraphInstantiate(cudaGraphExec_t *, cudaGraph_t, cudaGraphNode_t *, char *, size_t);
__OLD cudaGraphExecUpdate(cudaGraphExec_t, cudaGraph_t, cudaGraphNode_t *, cudaGraphExecUpdateResult *);
__OLD cudaGraphAddNode(cudaGraphNode_t *, cudaGraph_t, const cudaGraphNode_t *, size_t,
                       cudaGraphNodeParams *);
__OLD cudaGraphAddDependencies(cudaGraph_t, const cudaGraphNode_t *, const cudaGraphNode_t *, size_t);
__OLD cudaGraphRemoveDependencies(cudaGraph_t, const cudaGraphNode_t *, const cudaGraphNode_t *, size_t);
__OLD cudaGraphGetEdges(cudaGraph_t, cudaGraphNode_t *, cudaGraphNode_t *, size_t *);
__OLD cudaGraphNodeGetDependencies(cudaGraphNode_t, cudaGraphNode_t *, size_t *);
__OLD cudaGraphNodeGetDependentNodes(cudaGraphNode_t, cudaGraphNode_t *, size_t *);
__OLD cudaStreamGetCaptureInfo(cudaStream_t, cudaStreamCaptureStatus *, unsigned long long *, cudaGraph_t *,
                               const cudaGraphNode_t **, size_t *);
__OLD cudaStreamUpdateCaptureDependencies(cudaStream_t, cudaGraphNode_t *, size_t, unsigned __DC_DEFAULT(0));
#undef __OLD
