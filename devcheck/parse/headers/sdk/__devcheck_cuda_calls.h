/* The CUDA runtime's functions that HIP lacks, or declares otherwise. */
#define __NEW_NODE cudaGraphNode_t *, cudaGraph_t, const cudaGraphNode_t *, size_t

/* Errors and logs. */
cudaError_t cudaLogsRegisterCallback(cudaLogsCallback_t, void *, cudaLogsCallbackHandle *),
    cudaLogsUnregisterCallback(cudaLogsCallbackHandle), cudaLogsCurrent(cudaLogIterator *, unsigned),
    cudaLogsDumpToFile(cudaLogIterator *, const char *, unsigned),
    cudaLogsDumpToMemory(cudaLogIterator *, char *, size_t *, unsigned);

/* Devices. */
cudaError_t cudaDeviceSetLimit(cudaLimit, size_t), cudaDeviceSetCacheConfig(cudaFuncCache),
    cudaDeviceFlushGPUDirectRDMAWrites(cudaFlushGPUDirectRDMAWritesTarget, cudaFlushGPUDirectRDMAWritesScope),
    cudaDeviceRegisterAsyncNotification(int, cudaAsyncCallback, void *, cudaAsyncCallbackHandle_t *),
    cudaDeviceUnregisterAsyncNotification(int, cudaAsyncCallbackHandle_t),
    cudaGetDeviceProperties(cudaDeviceProp *, int),
    cudaDeviceGetHostAtomicCapabilities(unsigned *, const cudaAtomicOperation *, unsigned, int),
    cudaDeviceGetP2PAtomicCapabilities(unsigned *, const cudaAtomicOperation *, unsigned, int, int),
    cudaChooseDevice(int *, const cudaDeviceProp *), cudaInitDevice(int, unsigned, unsigned);
__DC_HD cudaError_t cudaDeviceGetLimit(size_t *, cudaLimit), cudaDeviceGetCacheConfig(cudaFuncCache *),
    cudaDeviceGetAttribute(int *, cudaDeviceAttr, int);

/* Contexts. */
cudaError_t cudaCtxResetPersistingL2Cache(void);

/* Arrays, textures and surfaces. */
cudaError_t cudaDeviceGetTexture1DLinearMaxWidth(size_t *, const cudaChannelFormatDesc *, int),
    cudaArrayGetPlane(cudaArray_t *, cudaArray_t, unsigned),
    cudaArrayGetMemoryRequirements(cudaArrayMemoryRequirements *, cudaArray_t, int),
    cudaMipmappedArrayGetMemoryRequirements(cudaArrayMemoryRequirements *, cudaMipmappedArray_t, int),
    cudaArrayGetSparseProperties(cudaArraySparseProperties *, cudaArray_t),
    cudaMipmappedArrayGetSparseProperties(cudaArraySparseProperties *, cudaMipmappedArray_t),
    cudaGetSurfaceObjectResourceDesc(cudaResourceDesc *, cudaSurfaceObject_t),
    cudaGetExportTable(const void **, const cudaUUID_t *);

/* Memory. */
cudaError_t cudaMemPrefetchAsync(const void *, size_t, cudaMemLocation, unsigned,
        cudaStream_t __DC_DEFAULT(0)),
    cudaMemPrefetchBatchAsync(void **, size_t *, size_t, cudaMemLocation *, size_t *, size_t,
        unsigned long long, cudaStream_t),
    cudaMemDiscardBatchAsync(void **, size_t *, size_t, unsigned long long, cudaStream_t),
    cudaMemDiscardAndPrefetchBatchAsync(void **, size_t *, size_t, cudaMemLocation *, size_t *, size_t,
        unsigned long long, cudaStream_t),
    cudaMemAdvise(const void *, size_t, cudaMemoryAdvise, cudaMemLocation),
    cudaPointerGetAttributes(cudaPointerAttributes *, const void *);
__DC_HD cudaPitchedPtr make_cudaPitchedPtr(void *, size_t, size_t, size_t);
__DC_HD cudaPos make_cudaPos(size_t, size_t, size_t);
__DC_HD cudaExtent make_cudaExtent(size_t, size_t, size_t);

/* Memory pools. */
cudaError_t cudaMemGetDefaultMemPool(cudaMemPool_t *, cudaMemLocation *, cudaMemAllocationType),
    cudaMemGetMemPool(cudaMemPool_t *, cudaMemLocation *, cudaMemAllocationType);

/* Copies and fills. */
cudaError_t cudaMemcpy3DPeer(const cudaMemcpy3DPeerParms *),
    cudaMemcpyBatchAsync(void *const *, const void *const *, const size_t *, size_t, cudaMemcpyAttributes *,
        size_t *, size_t, cudaStream_t),
    cudaMemcpy3DBatchAsync(size_t, cudaMemcpy3DBatchOp *, unsigned long long, cudaStream_t),
    cudaMemcpyArrayToArray(cudaArray_t, size_t, size_t, cudaArray_const_t, size_t, size_t, size_t,
        cudaMemcpyKind __DC_DEFAULT(cudaMemcpyDeviceToDevice)),
    cudaMemSetMemPool(cudaMemLocation *, cudaMemAllocationType, cudaMemPool_t);
__DC_HD cudaError_t cudaMemcpy3DPeerAsync(const cudaMemcpy3DPeerParms *, cudaStream_t __DC_DEFAULT(0)),
    cudaMemcpyToArrayAsync(cudaArray_t, size_t, size_t, const void *, size_t, cudaMemcpyKind,
        cudaStream_t __DC_DEFAULT(0)),
    cudaMemcpyFromArrayAsync(void *, cudaArray_const_t, size_t, size_t, size_t, cudaMemcpyKind,
        cudaStream_t __DC_DEFAULT(0));

/* Streams and events. */
cudaError_t cudaStreamGetId(cudaStream_t, unsigned long long *), cudaStreamGetDevice(cudaStream_t, int *),
    cudaStreamCopyAttributes(cudaStream_t, cudaStream_t),
    cudaStreamGetAttribute(cudaStream_t, cudaLaunchAttributeID, cudaLaunchAttributeValue *),
    cudaStreamSetAttribute(cudaStream_t, cudaLaunchAttributeID, const cudaLaunchAttributeValue *);
__DC_HD cudaError_t cudaEventRecordWithFlags(cudaEvent_t, cudaStream_t __DC_DEFAULT(0),
        unsigned __DC_DEFAULT(0));

/* Kernels and launches. */
cudaError_t cudaLaunchKernelExC(const cudaLaunchConfig_t *, const void *, void **),
    cudaLaunchCooperativeKernel(const void *, dim3, dim3, void **, size_t __DC_DEFAULT(0),
        cudaStream_t __DC_DEFAULT(0)),
    cudaFuncSetCacheConfig(const void *, cudaFuncCache), cudaFuncGetName(const char **, const void *),
    cudaFuncGetParamInfo(const void *, size_t, size_t *, size_t *),
    cudaOccupancyAvailableDynamicSMemPerBlock(size_t *, const void *, int, int),
    cudaOccupancyMaxPotentialClusterSize(int *, const void *, const cudaLaunchConfig_t *),
    cudaOccupancyMaxActiveClusters(int *, const void *, const cudaLaunchConfig_t *),
    cudaKernelSetAttributeForDevice(cudaKernel_t, cudaFuncAttribute, int, int),
    cudaGetKernel(cudaKernel_t *, const void *);

/* Modules and libraries. */
cudaError_t cudaGetDriverEntryPoint(const char *, void **, unsigned long long,
        cudaDriverEntryPointQueryResult * __DC_DEFAULT(0)),
    cudaGetDriverEntryPointByVersion(const char *, void **, unsigned, unsigned long long,
        cudaDriverEntryPointQueryResult * __DC_DEFAULT(0)),
    cudaLibraryLoadData(cudaLibrary_t *, const void *, cudaJitOption *, void **, unsigned,
        cudaLibraryOption *, void **, unsigned),
    cudaLibraryLoadFromFile(cudaLibrary_t *, const char *, cudaJitOption *, void **, unsigned,
        cudaLibraryOption *, void **, unsigned),
    cudaLibraryUnload(cudaLibrary_t), cudaLibraryGetKernel(cudaKernel_t *, cudaLibrary_t, const char *),
    cudaLibraryGetGlobal(void **, size_t *, cudaLibrary_t, const char *),
    cudaLibraryGetManaged(void **, size_t *, cudaLibrary_t, const char *),
    cudaLibraryGetUnifiedFunction(void **, cudaLibrary_t, const char *),
    cudaLibraryGetKernelCount(unsigned *, cudaLibrary_t),
    cudaLibraryEnumerateKernels(cudaKernel_t *, unsigned, cudaLibrary_t);

/* Graphs. */
cudaError_t cudaStreamGetCaptureInfo(cudaStream_t, cudaStreamCaptureStatus *,
        unsigned long long * __DC_DEFAULT(0), cudaGraph_t * __DC_DEFAULT(0),
        const cudaGraphNode_t ** __DC_DEFAULT(0), const cudaGraphEdgeData ** __DC_DEFAULT(0),
        size_t * __DC_DEFAULT(0)),
    cudaStreamUpdateCaptureDependencies(cudaStream_t, cudaGraphNode_t *, const cudaGraphEdgeData *, size_t,
        unsigned __DC_DEFAULT(0)),
    cudaGraphGetEdges(cudaGraph_t, cudaGraphNode_t *, cudaGraphNode_t *, cudaGraphEdgeData *, size_t *),
    cudaGraphNodeGetDependencies(cudaGraphNode_t, cudaGraphNode_t *, cudaGraphEdgeData *, size_t *),
    cudaGraphNodeGetDependentNodes(cudaGraphNode_t, cudaGraphNode_t *, cudaGraphEdgeData *, size_t *),
    cudaGraphAddDependencies(cudaGraph_t, const cudaGraphNode_t *, const cudaGraphNode_t *,
        const cudaGraphEdgeData *, size_t),
    cudaGraphRemoveDependencies(cudaGraph_t, const cudaGraphNode_t *, const cudaGraphNode_t *,
        const cudaGraphEdgeData *, size_t),
    cudaGraphInstantiate(cudaGraphExec_t *, cudaGraph_t, unsigned long long __DC_DEFAULT(0)),
    cudaGraphExecMemcpyNodeSetParams(cudaGraphExec_t, cudaGraphNode_t, const cudaMemcpy3DParms *),
    cudaGraphExecUpdate(cudaGraphExec_t, cudaGraph_t, cudaGraphExecUpdateResultInfo *),
    cudaGraphAddNode(cudaGraphNode_t *, cudaGraph_t, const cudaGraphNode_t *, const cudaGraphEdgeData *,
        size_t, cudaGraphNodeParams *),
    cudaGraphConditionalHandleCreate(cudaGraphConditionalHandle *, cudaGraph_t, unsigned __DC_DEFAULT(0),
        unsigned __DC_DEFAULT(0));

/* Graphics, and sharing with other processes and APIs. */
cudaError_t cudaDeviceGetNvSciSyncAttributes(void *, int, int),
    cudaGraphicsResourceSetMapFlags(cudaGraphicsResource_t, unsigned),
    cudaGraphicsResourceGetMappedMipmappedArray(cudaMipmappedArray_t *, cudaGraphicsResource_t);

#undef __NEW_NODE
