/* The CUDA runtime's handles and records, with the layouts of CUDA 13.
   A member that only older versions have shares the place of a reserved one. */

/* Handles. */
typedef struct cudaArray cudaArray, *cudaArray_t;
typedef const struct cudaArray *cudaArray_const_t;
typedef struct cudaMipmappedArray *cudaMipmappedArray_t;
typedef const struct cudaMipmappedArray *cudaMipmappedArray_const_t;
typedef struct cudaGraphicsResource *cudaGraphicsResource_t;
typedef struct CUexternalMemory_st *cudaExternalMemory_t;
typedef struct CUexternalSemaphore_st *cudaExternalSemaphore_t;
typedef struct CUgraph_st *cudaGraph_t;
typedef struct CUgraphNode_st *cudaGraphNode_t;
typedef struct CUuserObject_st *cudaUserObject_t;
typedef unsigned long long cudaGraphConditionalHandle;
typedef struct CUfunc_st *cudaFunction_t;
typedef struct CUkern_st *cudaKernel_t;
typedef struct CUlib_st *cudaLibrary_t;
typedef struct CUmemPoolHandle_st *cudaMemPool_t;
typedef struct CUgraphExec_st *cudaGraphExec_t;
typedef struct CUgraphDeviceUpdatableNode_st *cudaGraphDeviceNode_t;
typedef struct cudaAsyncCallbackEntry *cudaAsyncCallbackHandle_t;
typedef struct CUlogsCallbackEntry_st *cudaLogsCallbackHandle;
typedef unsigned cudaLogIterator;

/* Errors and logs. */
typedef void (*cudaLogsCallback_t)(void *, cudaLogLevel, char *, size_t);

/* Devices. */
typedef struct cudaDeviceProp {
  char name[256]; cudaUUID_t uuid; char luid[8]; unsigned luidDeviceNodeMask;
  size_t totalGlobalMem, sharedMemPerBlock; int regsPerBlock, warpSize; size_t memPitch;
  int maxThreadsPerBlock, maxThreadsDim[3], maxGridSize[3]; size_t totalConstMem; int major, minor;
  size_t textureAlignment, texturePitchAlignment;
  int multiProcessorCount, integrated, canMapHostMemory, maxTexture1D, maxTexture1DMipmap, maxTexture2D[2],
      maxTexture2DMipmap[2], maxTexture2DLinear[3], maxTexture2DGather[2], maxTexture3D[3],
      maxTexture3DAlt[3], maxTextureCubemap, maxTexture1DLayered[2], maxTexture2DLayered[3],
      maxTextureCubemapLayered[2], maxSurface1D, maxSurface2D[2], maxSurface3D[3], maxSurface1DLayered[2],
      maxSurface2DLayered[3], maxSurfaceCubemap, maxSurfaceCubemapLayered[2];
  size_t surfaceAlignment;
  int concurrentKernels, ECCEnabled, pciBusID, pciDeviceID, pciDomainID, tccDriver, asyncEngineCount,
      unifiedAddressing, memoryBusWidth, l2CacheSize, persistingL2CacheMaxSize, maxThreadsPerMultiProcessor,
      streamPrioritiesSupported, globalL1CacheSupported, localL1CacheSupported;
  size_t sharedMemPerMultiprocessor;
  int regsPerMultiprocessor, managedMemory, isMultiGpuBoard, multiGpuBoardGroupID, hostNativeAtomicSupported,
      pageableMemoryAccess, concurrentManagedAccess, computePreemptionSupported,
      canUseHostPointerForRegisteredMem, cooperativeLaunch;
  size_t sharedMemPerBlockOptin;
  int pageableMemoryAccessUsesHostPageTables, directManagedMemAccessFromHost, maxBlocksPerMultiProcessor,
      accessPolicyMaxWindowSize;
  size_t reservedSharedMemPerBlock;
  int hostRegisterSupported, sparseCudaArraySupported, hostRegisterReadOnlySupported,
      timelineSemaphoreInteropSupported, memoryPoolsSupported, gpuDirectRDMASupported;
  unsigned gpuDirectRDMAFlushWritesOptions; int gpuDirectRDMAWritesOrdering;
  unsigned memoryPoolSupportedHandleTypes;
  int deferredMappingCudaArraySupported, ipcEventSupported, clusterLaunch, unifiedFunctionPointers,
      deviceNumaConfig, deviceNumaId, mpsEnabled, hostNumaId;
  unsigned gpuPciDeviceID, gpuPciSubsystemID; int hostNumaMultinodeIpcSupported;
  union {
    int reserved[56];
    struct {
      int clockRate, memoryClockRate, computeMode, deviceOverlap, kernelExecTimeoutEnabled,
          maxTexture1DLinear, singleToDoublePrecisionPerfRatio, cooperativeMultiDeviceLaunch;
    };
  };
} cudaDeviceProp;
typedef struct cudaAsyncNotificationInfo {
  cudaAsyncNotificationType type;
  union { struct { unsigned long long bytesOverBudget; } overBudget; } info;
} cudaAsyncNotificationInfo, cudaAsyncNotificationInfo_t;
typedef void (*cudaHostFn_t)(void *);
typedef void (*cudaAsyncCallback)(cudaAsyncNotificationInfo_t *, void *, cudaAsyncCallbackHandle_t);

/* Arrays, textures and surfaces. */
typedef struct cudaChannelFormatDesc { int x, y, z, w; cudaChannelFormatKind f; } cudaChannelFormatDesc;
typedef struct cudaArraySparseProperties {
  struct { unsigned width, height, depth; } tileExtent;
  unsigned miptailFirstLevel; unsigned long long miptailSize; unsigned flags, reserved[4];
} cudaArraySparseProperties;
typedef struct cudaArrayMemoryRequirements {
  size_t size, alignment; unsigned reserved[4];
} cudaArrayMemoryRequirements;
typedef struct cudaResourceDesc {
  cudaResourceType resType;
  union {
    struct { cudaArray_t array; } array;
    struct { cudaMipmappedArray_t mipmap; } mipmap;
    struct { void *devPtr; cudaChannelFormatDesc desc; size_t sizeInBytes; } linear;
    struct { void *devPtr; cudaChannelFormatDesc desc; size_t width, height, pitchInBytes; } pitch2D;
    struct { int reserved[32]; } reserved;
  } res;
  unsigned flags;
} cudaResourceDesc;
typedef struct cudaResourceViewDesc {
  cudaResourceViewFormat format; size_t width, height, depth;
  unsigned firstMipmapLevel, lastMipmapLevel, firstLayer, lastLayer, reserved[16];
} cudaResourceViewDesc;
typedef struct cudaTextureDesc {
  cudaTextureAddressMode addressMode[3]; cudaTextureFilterMode filterMode; cudaTextureReadMode readMode;
  int sRGB; float borderColor[4]; int normalizedCoords; unsigned maxAnisotropy;
  cudaTextureFilterMode mipmapFilterMode; float mipmapLevelBias, minMipmapLevelClamp, maxMipmapLevelClamp;
  int disableTrilinearOptimization, seamlessCubemap;
} cudaTextureDesc;

/* Memory. */
typedef struct cudaPitchedPtr { void *ptr; size_t pitch, xsize, ysize; } cudaPitchedPtr;
typedef struct cudaExtent { size_t width, height, depth; } cudaExtent;
typedef struct cudaPos { size_t x, y, z; } cudaPos;
typedef struct cudaPointerAttributes {
  cudaMemoryType type; int device; void *devicePointer, *hostPointer;
  union { long reserved[8]; struct { cudaMemoryType memoryType; int isManaged; }; };
} cudaPointerAttributes;
typedef struct cudaMemLocation { cudaMemLocationType type; int id; } cudaMemLocation;
typedef struct cudaMemAccessDesc { cudaMemLocation location; cudaMemAccessFlags flags; } cudaMemAccessDesc;
typedef struct cudaMemFabricHandle_st { char reserved[64]; } cudaMemFabricHandle_t;

/* Memory pools. */
typedef struct cudaMemPoolProps {
  cudaMemAllocationType allocType; cudaMemAllocationHandleType handleTypes; cudaMemLocation location;
  void *win32SecurityAttributes; size_t maxSize; unsigned short usage; unsigned char reserved[54];
} cudaMemPoolProps;
typedef struct cudaMemPoolPtrExportData { unsigned char reserved[64]; } cudaMemPoolPtrExportData;

/* Copies and fills. */
typedef struct cudaMemcpy3DParms {
  cudaArray_t srcArray; cudaPos srcPos; cudaPitchedPtr srcPtr; cudaArray_t dstArray; cudaPos dstPos;
  cudaPitchedPtr dstPtr; cudaExtent extent; cudaMemcpyKind kind;
} cudaMemcpy3DParms;
typedef struct cudaMemcpy3DPeerParms {
  cudaArray_t srcArray; cudaPos srcPos; cudaPitchedPtr srcPtr; int srcDevice; cudaArray_t dstArray;
  cudaPos dstPos; cudaPitchedPtr dstPtr; int dstDevice; cudaExtent extent;
} cudaMemcpy3DPeerParms;
typedef struct cudaMemsetParams {
  void *dst; size_t pitch; unsigned value, elementSize; size_t width, height;
} cudaMemsetParams;
typedef struct cudaMemsetParamsV2 {
  void *dst; size_t pitch; unsigned value, elementSize; size_t width, height;
} cudaMemsetParamsV2;
typedef struct cudaMemcpyAttributes {
  cudaMemcpySrcAccessOrder srcAccessOrder; cudaMemLocation srcLocHint, dstLocHint; unsigned flags;
} cudaMemcpyAttributes;
typedef struct cudaOffset3D { size_t x, y, z; } cudaOffset3D;
typedef struct cudaMemcpy3DOperand {
  cudaMemcpy3DOperandType type;
  union {
    struct { void *ptr; size_t rowLength, layerHeight; cudaMemLocation locHint; } ptr;
    struct { cudaArray_t array; cudaOffset3D offset; } array;
  } op;
} cudaMemcpy3DOperand;
typedef struct cudaMemcpy3DBatchOp {
  cudaMemcpy3DOperand src, dst; cudaExtent extent; cudaMemcpySrcAccessOrder srcAccessOrder; unsigned flags;
} cudaMemcpy3DBatchOp;

/* Streams and events. */
typedef void (*cudaStreamCallback_t)(cudaStream_t, cudaError_t, void *);

/* Kernels and launches. */
typedef struct cudaAccessPolicyWindow {
  void *base_ptr; size_t num_bytes; float hitRatio; cudaAccessProperty hitProp, missProp;
} cudaAccessPolicyWindow;
typedef struct cudaFuncAttributes {
  size_t sharedSizeBytes, constSizeBytes, localSizeBytes;
  int maxThreadsPerBlock, numRegs, ptxVersion, binaryVersion, cacheModeCA, maxDynamicSharedSizeBytes,
      preferredShmemCarveout, clusterDimMustBeSet, requiredClusterWidth, requiredClusterHeight,
      requiredClusterDepth, clusterSchedulingPolicyPreference, nonPortableClusterSizeAllowed, reserved[16];
} cudaFuncAttributes;
typedef struct cudaLaunchMemSyncDomainMap_st { unsigned char default_, remote; } cudaLaunchMemSyncDomainMap;
typedef union cudaLaunchAttributeValue {
  char pad[64]; cudaAccessPolicyWindow accessPolicyWindow; int cooperative;
  cudaSynchronizationPolicy syncPolicy;
  struct { unsigned x, y, z; } clusterDim;
  cudaClusterSchedulingPolicy clusterSchedulingPolicyPreference; int programmaticStreamSerializationAllowed;
  struct { cudaEvent_t event; int flags, triggerAtBlockStart; } programmaticEvent;
  int priority; cudaLaunchMemSyncDomainMap memSyncDomainMap; cudaLaunchMemSyncDomain memSyncDomain;
  struct { unsigned x, y, z; } preferredClusterDim;
  struct { cudaEvent_t event; int flags; } launchCompletionEvent;
  struct { int deviceUpdatable; cudaGraphDeviceNode_t devNode; } deviceUpdatableKernelNode;
  unsigned sharedMemCarveout, nvlinkUtilCentricScheduling;
} cudaLaunchAttributeValue;
typedef struct cudaLaunchAttribute_st {
  cudaLaunchAttributeID id; char pad[4]; cudaLaunchAttributeValue val;
} cudaLaunchAttribute;
typedef struct cudaLaunchConfig_st {
  dim3 gridDim, blockDim; size_t dynamicSmemBytes; cudaStream_t stream; cudaLaunchAttribute *attrs;
  unsigned numAttrs;
} cudaLaunchConfig_t;

/* Modules and libraries. */
typedef struct cudalibraryHostUniversalFunctionAndDataTable {
  void *functionTable; size_t functionWindowSize; void *dataTable; size_t dataWindowSize;
} cudalibraryHostUniversalFunctionAndDataTable;

/* Graphs. */
typedef struct cudaMemcpyNodeParams {
  int flags, reserved[3]; cudaMemcpy3DParms copyParams;
} cudaMemcpyNodeParams;
typedef struct cudaHostNodeParams { cudaHostFn_t fn; void *userData; } cudaHostNodeParams;
typedef struct cudaHostNodeParamsV2 { cudaHostFn_t fn; void *userData; } cudaHostNodeParamsV2;
typedef struct cudaMemAllocNodeParams {
  cudaMemPoolProps poolProps; const cudaMemAccessDesc *accessDescs; size_t accessDescCount, bytesize;
  void *dptr;
} cudaMemAllocNodeParams;
typedef struct cudaMemAllocNodeParamsV2 {
  cudaMemPoolProps poolProps; const cudaMemAccessDesc *accessDescs; size_t accessDescCount, bytesize;
  void *dptr;
} cudaMemAllocNodeParamsV2;
typedef struct cudaMemFreeNodeParams { void *dptr; } cudaMemFreeNodeParams;
typedef struct cudaKernelNodeParams {
  void *func; dim3 gridDim, blockDim; unsigned sharedMemBytes; void **kernelParams, **extra;
} cudaKernelNodeParams;
typedef struct cudaKernelNodeParamsV2 {
  void *func; dim3 gridDim, blockDim; unsigned sharedMemBytes; void **kernelParams, **extra;
} cudaKernelNodeParamsV2;
typedef struct cudaExternalSemaphoreSignalParams {
  struct {
    struct { unsigned long long value; } fence;
    union { void *fence; unsigned long long reserved; } nvSciSync;
    struct { unsigned long long key; } keyedMutex;
    unsigned reserved[12];
  } params;
  unsigned flags, reserved[16];
} cudaExternalSemaphoreSignalParams;
typedef struct cudaExternalSemaphoreSignalNodeParams {
  cudaExternalSemaphore_t *extSemArray; const cudaExternalSemaphoreSignalParams *paramsArray;
  unsigned numExtSems;
} cudaExternalSemaphoreSignalNodeParams;
typedef struct cudaExternalSemaphoreSignalNodeParamsV2 {
  cudaExternalSemaphore_t *extSemArray; const cudaExternalSemaphoreSignalParams *paramsArray;
  unsigned numExtSems;
} cudaExternalSemaphoreSignalNodeParamsV2;
typedef struct cudaExternalSemaphoreWaitParams {
  struct {
    struct { unsigned long long value; } fence;
    union { void *fence; unsigned long long reserved; } nvSciSync;
    struct { unsigned long long key; unsigned timeoutMs; } keyedMutex;
    unsigned reserved[10];
  } params;
  unsigned flags, reserved[16];
} cudaExternalSemaphoreWaitParams;
typedef struct cudaExternalSemaphoreWaitNodeParams {
  cudaExternalSemaphore_t *extSemArray; const cudaExternalSemaphoreWaitParams *paramsArray;
  unsigned numExtSems;
} cudaExternalSemaphoreWaitNodeParams;
typedef struct cudaExternalSemaphoreWaitNodeParamsV2 {
  cudaExternalSemaphore_t *extSemArray; const cudaExternalSemaphoreWaitParams *paramsArray;
  unsigned numExtSems;
} cudaExternalSemaphoreWaitNodeParamsV2;
typedef struct cudaConditionalNodeParams {
  cudaGraphConditionalHandle handle; cudaGraphConditionalNodeType type; unsigned size;
  cudaGraph_t *phGraph_out;
} cudaConditionalNodeParams;
typedef struct cudaChildGraphNodeParams {
  cudaGraph_t graph; cudaGraphChildGraphNodeOwnership ownership;
} cudaChildGraphNodeParams;
typedef struct cudaEventRecordNodeParams { cudaEvent_t event; } cudaEventRecordNodeParams;
typedef struct cudaEventWaitNodeParams { cudaEvent_t event; } cudaEventWaitNodeParams;
typedef struct cudaGraphNodeParams {
  cudaGraphNodeType type; int reserved0[3];
  union {
    long long reserved1[29]; cudaKernelNodeParamsV2 kernel; cudaMemcpyNodeParams memcpy;
    cudaMemsetParamsV2 memset; cudaHostNodeParamsV2 host; cudaChildGraphNodeParams graph;
    cudaEventWaitNodeParams eventWait; cudaEventRecordNodeParams eventRecord;
    cudaExternalSemaphoreSignalNodeParamsV2 extSemSignal; cudaExternalSemaphoreWaitNodeParamsV2 extSemWait;
    cudaMemAllocNodeParamsV2 alloc; cudaMemFreeNodeParams free; cudaConditionalNodeParams conditional;
  };
  long long reserved2;
} cudaGraphNodeParams;
typedef struct cudaGraphEdgeData_st {
  unsigned char from_port, to_port, type, reserved[5];
} cudaGraphEdgeData;
typedef struct cudaGraphInstantiateParams_st {
  unsigned long long flags; cudaStream_t uploadStream; cudaGraphNode_t errNode_out;
  cudaGraphInstantiateResult result_out;
} cudaGraphInstantiateParams;
typedef struct cudaGraphExecUpdateResultInfo_st {
  cudaGraphExecUpdateResult result; cudaGraphNode_t errorNode, errorFromNode;
} cudaGraphExecUpdateResultInfo;
typedef struct cudaGraphKernelNodeUpdate {
  cudaGraphDeviceNode_t node; cudaGraphKernelNodeField field;
  union {
    dim3 gridDim;
    struct { const void *pValue; size_t offset, size; } param;
    unsigned isEnabled;
  } updateData;
} cudaGraphKernelNodeUpdate;

/* Graphics, and sharing with other processes and APIs. */
typedef struct cudaIpcEventHandle_st { char reserved[64]; } cudaIpcEventHandle_t;
typedef struct cudaIpcMemHandle_st { char reserved[64]; } cudaIpcMemHandle_t;
typedef struct cudaExternalMemoryHandleDesc {
  cudaExternalMemoryHandleType type;
  union { int fd; struct { void *handle; const void *name; } win32; const void *nvSciBufObject; } handle;
  unsigned long long size; unsigned flags, reserved[16];
} cudaExternalMemoryHandleDesc;
typedef struct cudaExternalMemoryBufferDesc {
  unsigned long long offset, size; unsigned flags, reserved[16];
} cudaExternalMemoryBufferDesc;
typedef struct cudaExternalMemoryMipmappedArrayDesc {
  unsigned long long offset; cudaChannelFormatDesc formatDesc; cudaExtent extent;
  unsigned flags, numLevels, reserved[16];
} cudaExternalMemoryMipmappedArrayDesc;
typedef struct cudaExternalSemaphoreHandleDesc {
  cudaExternalSemaphoreHandleType type;
  union { int fd; struct { void *handle; const void *name; } win32; const void *nvSciSyncObj; } handle;
  unsigned flags, reserved[16];
} cudaExternalSemaphoreHandleDesc;
