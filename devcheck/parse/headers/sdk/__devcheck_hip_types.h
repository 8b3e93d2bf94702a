/* The HIP runtime's handles and records, with the layouts of HIP 6.3.
   A member that only other versions have shares the place of another. */

/* Handles. */
typedef void *hipDeviceptr_t, *hipExternalMemory_t, *hipExternalSemaphore_t;
typedef struct hipArray hipArray, *hipArray_t, *hiparray;
typedef const struct hipArray *hipArray_const_t;
typedef struct ihipCtx_t *hipCtx_t;
typedef int hipDevice_t;
typedef struct ihipModule_t *hipModule_t;
typedef struct ihipModuleSymbol_t *hipFunction_t;
typedef struct ihipMemPoolHandle_t *hipMemPool_t;
typedef struct _hipGraphicsResource hipGraphicsResource;
typedef struct ihipGraph *hipGraph_t;
typedef struct hipGraphNode *hipGraphNode_t;
typedef struct hipGraphExec *hipGraphExec_t;
typedef struct hipUserObject *hipUserObject_t;
typedef struct ihipMemGenericAllocationHandle *hipMemGenericAllocationHandle_t;

/* Devices. */
typedef struct {
  unsigned hasGlobalInt32Atomics : 1, hasGlobalFloatAtomicExch : 1, hasSharedInt32Atomics : 1,
      hasSharedFloatAtomicExch : 1, hasFloatAtomicAdd : 1, hasGlobalInt64Atomics : 1,
      hasSharedInt64Atomics : 1, hasDoubles : 1, hasWarpVote : 1, hasWarpBallot : 1, hasWarpShuffle : 1,
      hasFunnelShift : 1, hasThreadFenceSystem : 1, hasSyncThreadsExt : 1, hasSurfaceFuncs : 1, has3dGrid : 1,
      hasDynamicParallelism : 1;
} hipDeviceArch_t;
typedef struct hipUUID_t { char bytes[16]; } hipUUID, hipUUID_t;
typedef struct hipDeviceProp_t {
  char name[256]; hipUUID uuid; char luid[8]; unsigned luidDeviceNodeMask;
  size_t totalGlobalMem, sharedMemPerBlock; int regsPerBlock, warpSize; size_t memPitch;
  int maxThreadsPerBlock, maxThreadsDim[3], maxGridSize[3], clockRate; size_t totalConstMem; int major, minor;
  size_t textureAlignment, texturePitchAlignment;
  int deviceOverlap, multiProcessorCount, kernelExecTimeoutEnabled, integrated, canMapHostMemory, computeMode,
      maxTexture1D, maxTexture1DMipmap, maxTexture1DLinear, maxTexture2D[2], maxTexture2DMipmap[2],
      maxTexture2DLinear[3], maxTexture2DGather[2], maxTexture3D[3], maxTexture3DAlt[3], maxTextureCubemap,
      maxTexture1DLayered[2], maxTexture2DLayered[3], maxTextureCubemapLayered[2], maxSurface1D,
      maxSurface2D[2], maxSurface3D[3], maxSurface1DLayered[2], maxSurface2DLayered[3], maxSurfaceCubemap,
      maxSurfaceCubemapLayered[2];
  size_t surfaceAlignment;
  int concurrentKernels, ECCEnabled, pciBusID, pciDeviceID, pciDomainID, tccDriver, asyncEngineCount,
      unifiedAddressing, memoryClockRate, memoryBusWidth, l2CacheSize, persistingL2CacheMaxSize,
      maxThreadsPerMultiProcessor, streamPrioritiesSupported, globalL1CacheSupported, localL1CacheSupported;
  size_t sharedMemPerMultiprocessor;
  int regsPerMultiprocessor, managedMemory, isMultiGpuBoard, multiGpuBoardGroupID, hostNativeAtomicSupported,
      singleToDoublePrecisionPerfRatio, pageableMemoryAccess, concurrentManagedAccess,
      computePreemptionSupported, canUseHostPointerForRegisteredMem, cooperativeLaunch,
      cooperativeMultiDeviceLaunch;
  size_t sharedMemPerBlockOptin;
  int pageableMemoryAccessUsesHostPageTables, directManagedMemAccessFromHost, maxBlocksPerMultiProcessor,
      accessPolicyMaxWindowSize;
  size_t reservedSharedMemPerBlock;
  int hostRegisterSupported, sparseHipArraySupported, hostRegisterReadOnlySupported,
      timelineSemaphoreInteropSupported, memoryPoolsSupported, gpuDirectRDMASupported;
  unsigned gpuDirectRDMAFlushWritesOptions; int gpuDirectRDMAWritesOrdering;
  unsigned memoryPoolSupportedHandleTypes;
  int deferredMappingHipArraySupported, ipcEventSupported, clusterLaunch, unifiedFunctionPointers,
      reserved[63];
  union { int hipReserved[32], gcnArch; };
  char gcnArchName[256]; size_t maxSharedMemoryPerMultiProcessor; int clockInstructionRate;
  hipDeviceArch_t arch; unsigned *hdpMemFlushCntl, *hdpRegFlushCntl;
  int cooperativeMultiDeviceUnmatchedFunc, cooperativeMultiDeviceUnmatchedGridDim,
      cooperativeMultiDeviceUnmatchedBlockDim, cooperativeMultiDeviceUnmatchedSharedMem, isLargeBar,
      asicRevision;
} hipDeviceProp_t, hipDeviceProp_tR0600;
typedef void (*hipHostFn_t)(void *);

/* Arrays, textures and surfaces. */
typedef struct hipChannelFormatDesc { int x, y, z, w; hipChannelFormatKind f; } hipChannelFormatDesc;
typedef struct HIP_ARRAY_DESCRIPTOR {
  size_t Width, Height; hipArray_Format Format; unsigned NumChannels;
} HIP_ARRAY_DESCRIPTOR;
typedef struct HIP_ARRAY3D_DESCRIPTOR {
  size_t Width, Height, Depth; hipArray_Format Format; unsigned NumChannels, Flags;
} HIP_ARRAY3D_DESCRIPTOR;
typedef struct hipMipmappedArray {
  void *data; hipChannelFormatDesc desc;
  unsigned type, width, height, depth, min_mipmap_level, max_mipmap_level, flags; hipArray_Format format;
  unsigned num_channels;
} hipMipmappedArray;
typedef struct HIP_TEXTURE_DESC_st {
  HIPaddress_mode addressMode[3]; HIPfilter_mode filterMode; unsigned flags, maxAnisotropy;
  HIPfilter_mode mipmapFilterMode;
  float mipmapLevelBias, minMipmapLevelClamp, maxMipmapLevelClamp, borderColor[4]; int reserved[12];
} HIP_TEXTURE_DESC;
typedef hipMipmappedArray *hipMipmappedArray_t;
typedef struct hipResourceDesc {
  hipResourceType resType;
  union {
    struct { hipArray_t array; } array;
    struct { hipMipmappedArray_t mipmap; } mipmap;
    struct { void *devPtr; hipChannelFormatDesc desc; size_t sizeInBytes; } linear;
    struct { void *devPtr; hipChannelFormatDesc desc; size_t width, height, pitchInBytes; } pitch2D;
  } res;
} hipResourceDesc;
typedef struct HIP_RESOURCE_DESC_st {
  HIPresourcetype resType;
  union {
    struct { hipArray_t hArray; } array;
    struct { hipMipmappedArray_t hMipmappedArray; } mipmap;
    struct {
      hipDeviceptr_t devPtr; hipArray_Format format; unsigned numChannels; size_t sizeInBytes;
    } linear;
    struct {
      hipDeviceptr_t devPtr; hipArray_Format format; unsigned numChannels; size_t width, height, pitchInBytes;
    } pitch2D;
    struct { int reserved[32]; } reserved;
  } res;
  unsigned flags;
} HIP_RESOURCE_DESC;
typedef struct hipResourceViewDesc {
  hipResourceViewFormat format; size_t width, height, depth;
  unsigned firstMipmapLevel, lastMipmapLevel, firstLayer, lastLayer;
} hipResourceViewDesc;
typedef struct HIP_RESOURCE_VIEW_DESC_st {
  HIPresourceViewFormat format; size_t width, height, depth;
  unsigned firstMipmapLevel, lastMipmapLevel, firstLayer, lastLayer, reserved[16];
} HIP_RESOURCE_VIEW_DESC;
typedef struct hipTextureDesc {
  hipTextureAddressMode addressMode[3]; hipTextureFilterMode filterMode; hipTextureReadMode readMode;
  int sRGB; float borderColor[4]; int normalizedCoords; unsigned maxAnisotropy;
  hipTextureFilterMode mipmapFilterMode; float mipmapLevelBias, minMipmapLevelClamp, maxMipmapLevelClamp;
} hipTextureDesc;
typedef struct hipArrayMapInfo {
  hipResourceType resourceType;
  union { hipMipmappedArray mipmap; hipArray_t array; } resource;
  hipArraySparseSubresourceType subresourceType;
  union {
    struct {
      unsigned level, layer, offsetX, offsetY, offsetZ, extentWidth, extentHeight, extentDepth;
    } sparseLevel;
    struct { unsigned layer; unsigned long long offset, size; } miptail;
  } subresource;
  hipMemOperationType memOperationType; hipMemHandleType memHandleType;
  union { hipMemGenericAllocationHandle_t memHandle; } memHandle;
  unsigned long long offset; unsigned deviceBitMask, flags, reserved[2];
} hipArrayMapInfo;
typedef hipMipmappedArray_t hipmipmappedArray;
typedef const hipMipmappedArray *hipMipmappedArray_const_t;
typedef struct textureReference *hipTexRef;

/* Memory. */
typedef struct hipPointerAttribute_t {
  union { hipMemoryType type, memoryType; };
  int device; void *devicePointer, *hostPointer; int isManaged; unsigned allocationFlags;
} hipPointerAttribute_t;
typedef struct hipPitchedPtr { void *ptr; size_t pitch, xsize, ysize; } hipPitchedPtr;
typedef struct hipExtent { size_t width, height, depth; } hipExtent;
typedef struct hipPos { size_t x, y, z; } hipPos;
typedef struct hipMemLocation { hipMemLocationType type; int id; } hipMemLocation;
typedef struct hipMemAccessDesc { hipMemLocation location; hipMemAccessFlags flags; } hipMemAccessDesc;
typedef struct hipMemAllocationProp {
  hipMemAllocationType type;
  union { hipMemAllocationHandleType requestedHandleType, requestedHandleTypes; };
  hipMemLocation location; void *win32HandleMetaData;
  struct { unsigned char compressionType, gpuDirectRDMACapable; unsigned short usage; } allocFlags;
} hipMemAllocationProp;

/* Memory pools. */
typedef struct hipMemPoolProps {
  hipMemAllocationType allocType; hipMemAllocationHandleType handleTypes; hipMemLocation location;
  void *win32SecurityAttributes; size_t maxSize; unsigned char reserved[56];
} hipMemPoolProps;
typedef struct hipMemPoolPtrExportData { unsigned char reserved[64]; } hipMemPoolPtrExportData;

/* Copies and fills. */
typedef struct hip_Memcpy2D {
  size_t srcXInBytes, srcY; hipMemoryType srcMemoryType; const void *srcHost; hipDeviceptr_t srcDevice;
  hipArray_t srcArray; size_t srcPitch, dstXInBytes, dstY; hipMemoryType dstMemoryType; void *dstHost;
  hipDeviceptr_t dstDevice; hipArray_t dstArray; size_t dstPitch, WidthInBytes, Height;
} hip_Memcpy2D;
typedef struct hipMemcpy3DParms {
  hipArray_t srcArray; hipPos srcPos; hipPitchedPtr srcPtr; hipArray_t dstArray; hipPos dstPos;
  hipPitchedPtr dstPtr; hipExtent extent; hipMemcpyKind kind;
} hipMemcpy3DParms;
typedef struct HIP_MEMCPY3D {
  size_t srcXInBytes, srcY, srcZ, srcLOD; hipMemoryType srcMemoryType; const void *srcHost;
  hipDeviceptr_t srcDevice; hipArray_t srcArray; size_t srcPitch, srcHeight, dstXInBytes, dstY, dstZ, dstLOD;
  hipMemoryType dstMemoryType; void *dstHost; hipDeviceptr_t dstDevice; hipArray_t dstArray;
  size_t dstPitch, dstHeight, WidthInBytes, Height, Depth;
} HIP_MEMCPY3D;
typedef struct hipMemsetParams {
  void *dst; unsigned elementSize; size_t height, pitch; unsigned value; size_t width;
} hipMemsetParams;

/* Streams and events. */
typedef union hipStreamBatchMemOpParams_union {
  hipStreamBatchMemOpType operation;
  struct hipStreamMemOpWaitValueParams_t {
    hipStreamBatchMemOpType operation; hipDeviceptr_t address;
    union { uint32_t value; uint64_t value64; };
    unsigned flags; hipDeviceptr_t alias;
  } waitValue;
  struct hipStreamMemOpWriteValueParams_t {
    hipStreamBatchMemOpType operation; hipDeviceptr_t address;
    union { uint32_t value; uint64_t value64; };
    unsigned flags; hipDeviceptr_t alias;
  } writeValue;
  struct hipStreamMemOpFlushRemoteWritesParams_t {
    hipStreamBatchMemOpType operation; unsigned flags;
  } flushRemoteWrites;
  struct hipStreamMemOpMemoryBarrierParams_t {
    hipStreamBatchMemOpType operation; unsigned flags;
  } memoryBarrier;
  uint64_t pad[6];
} hipStreamBatchMemOpParams;
typedef void (*hipStreamCallback_t)(hipStream_t, hipError_t, void *);

/* Kernels and launches. */
typedef struct hipFuncAttributes {
  int binaryVersion, cacheModeCA; size_t constSizeBytes, localSizeBytes;
  int maxDynamicSharedSizeBytes, maxThreadsPerBlock, numRegs, preferredShmemCarveout, ptxVersion;
  size_t sharedSizeBytes;
} hipFuncAttributes;
typedef struct hipLaunchParams_t {
  void *func; dim3 gridDim, blockDim; void **args; size_t sharedMem; hipStream_t stream;
} hipLaunchParams, hipLaunchParams_t;
typedef struct hipFunctionLaunchParams_t {
  hipFunction_t function;
  unsigned gridDimX, gridDimY, gridDimZ, blockDimX, blockDimY, blockDimZ, sharedMemBytes; hipStream_t hStream;
  void **kernelParams;
} hipFunctionLaunchParams, hipFunctionLaunchParams_t;
typedef struct hipAccessPolicyWindow {
  void *base_ptr; hipAccessProperty hitProp; float hitRatio; hipAccessProperty missProp; size_t num_bytes;
} hipAccessPolicyWindow;
typedef union hipLaunchAttributeValue {
  hipAccessPolicyWindow accessPolicyWindow; int cooperative, priority, syncPolicy, memSyncDomain;
  struct { unsigned x, y, z; } clusterDim;
} hipLaunchAttributeValue;

/* Graphs. */
typedef struct hipBatchMemOpNodeParams {
  hipCtx_t ctx; unsigned count; hipStreamBatchMemOpParams *paramArray; unsigned flags;
} hipBatchMemOpNodeParams;
typedef struct hipHostNodeParams { hipHostFn_t fn; void *userData; } hipHostNodeParams;
typedef struct hipKernelNodeParams {
  dim3 blockDim; void **extra, *func; dim3 gridDim; void **kernelParams; unsigned sharedMemBytes;
} hipKernelNodeParams;
typedef struct hipMemAllocNodeParams {
  hipMemPoolProps poolProps; const hipMemAccessDesc *accessDescs; size_t accessDescCount, bytesize;
  void *dptr;
} hipMemAllocNodeParams;
typedef struct HIP_MEMSET_NODE_PARAMS {
  hipDeviceptr_t dst; size_t pitch; unsigned value, elementSize; size_t width, height;
} HIP_MEMSET_NODE_PARAMS;
typedef struct hipGraphInstantiateParams {
  hipGraphNode_t errNode_out; unsigned long long flags; hipGraphInstantiateResult result_out;
  hipStream_t uploadStream;
} hipGraphInstantiateParams;
typedef struct hipExternalSemaphoreSignalParams_st {
  struct {
    struct { unsigned long long value; } fence;
    union { void *fence; unsigned long long reserved; } nvSciSync;
    struct { unsigned long long key; } keyedMutex;
    unsigned reserved[12];
  } params;
  unsigned flags, reserved[16];
} hipExternalSemaphoreSignalParams;
typedef struct hipExternalSemaphoreSignalNodeParams {
  hipExternalSemaphore_t *extSemArray; const hipExternalSemaphoreSignalParams *paramsArray;
  unsigned numExtSems;
} hipExternalSemaphoreSignalNodeParams;
typedef struct hipExternalSemaphoreWaitParams_st {
  struct {
    struct { unsigned long long value; } fence;
    union { void *fence; unsigned long long reserved; } nvSciSync;
    struct { unsigned long long key; unsigned timeoutMs; } keyedMutex;
    unsigned reserved[10];
  } params;
  unsigned flags, reserved[16];
} hipExternalSemaphoreWaitParams;
typedef struct hipExternalSemaphoreWaitNodeParams {
  hipExternalSemaphore_t *extSemArray; const hipExternalSemaphoreWaitParams *paramsArray; unsigned numExtSems;
} hipExternalSemaphoreWaitNodeParams;
typedef struct hipMemcpyNodeParams {
  int flags, reserved[3]; hipMemcpy3DParms copyParams;
} hipMemcpyNodeParams;
typedef struct hipChildGraphNodeParams { hipGraph_t graph; } hipChildGraphNodeParams;
typedef struct hipEventWaitNodeParams { hipEvent_t event; } hipEventWaitNodeParams;
typedef struct hipEventRecordNodeParams { hipEvent_t event; } hipEventRecordNodeParams;
typedef struct hipMemFreeNodeParams { void *dptr; } hipMemFreeNodeParams;
typedef struct hipGraphNodeParams {
  hipGraphNodeType type; int reserved0[3];
  union {
    long long reserved1[29]; hipKernelNodeParams kernel; hipMemcpyNodeParams memcpy; hipMemsetParams memset;
    hipHostNodeParams host; hipChildGraphNodeParams graph; hipEventWaitNodeParams eventWait;
    hipEventRecordNodeParams eventRecord; hipExternalSemaphoreSignalNodeParams extSemSignal;
    hipExternalSemaphoreWaitNodeParams extSemWait; hipMemAllocNodeParams alloc; hipMemFreeNodeParams free;
  };
  long long reserved2;
} hipGraphNodeParams;
typedef struct hipGraphEdgeData { unsigned char from_port, reserved[5], to_port, type; } hipGraphEdgeData;

/* Graphics, and sharing with other processes and APIs. */
typedef struct hipIpcMemHandle_st { char reserved[64]; } hipIpcMemHandle_t;
typedef struct hipIpcEventHandle_st { char reserved[64]; } hipIpcEventHandle_t;
typedef struct hipExternalMemoryHandleDesc_st {
  hipExternalMemoryHandleType type;
  union { int fd; struct { void *handle; const void *name; } win32; const void *nvSciBufObject; } handle;
  unsigned long long size; unsigned flags, reserved[16];
} hipExternalMemoryHandleDesc;
typedef struct hipExternalMemoryBufferDesc_st {
  unsigned long long offset, size; unsigned flags, reserved[16];
} hipExternalMemoryBufferDesc;
typedef struct hipExternalMemoryMipmappedArrayDesc_st {
  unsigned long long offset; hipChannelFormatDesc formatDesc; hipExtent extent; unsigned flags, numLevels;
} hipExternalMemoryMipmappedArrayDesc;
typedef struct hipExternalSemaphoreHandleDesc_st {
  hipExternalSemaphoreHandleType type;
  union { int fd; struct { void *handle; const void *name; } win32; const void *NvSciSyncObj; } handle;
  unsigned flags, reserved[16];
} hipExternalSemaphoreHandleDesc;
typedef hipGraphicsResource *hipGraphicsResource_t;
