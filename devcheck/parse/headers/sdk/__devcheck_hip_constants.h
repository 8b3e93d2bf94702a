/* The HIP runtime's enumerations and flags. A flag is a macro where HIP's is. */

/* Errors and logs. */
enum { HIP_SUCCESS, HIP_ERROR_INVALID_VALUE, HIP_ERROR_NOT_INITIALIZED, HIP_ERROR_LAUNCH_OUT_OF_RESOURCES };
typedef enum hipError_t {
  hipSuccess,
  __DC_ENUMS(hipError, InvalidValue, OutOfMemory, MemoryAllocation = 2, NotInitialized,
             InitializationError = 3, Deinitialized, ProfilerDisabled, ProfilerNotInitialized,
             ProfilerAlreadyStarted, ProfilerAlreadyStopped, InvalidConfiguration, InvalidPitchValue = 12,
             InvalidSymbol, InvalidDevicePointer = 17, InvalidMemcpyDirection = 21, InsufficientDriver = 35)
  __DC_ENUMS(hipError, MissingConfiguration = 52, PriorLaunchFailure, InvalidDeviceFunction = 98,
             NoDevice = 100, InvalidDevice, InvalidImage = 200, InvalidContext, ContextAlreadyCurrent,
             MapFailed = 205, MapBufferObjectFailed = 205, UnmapFailed, ArrayIsMapped, AlreadyMapped,
             NoBinaryForGpu, AlreadyAcquired, NotMapped)
  __DC_ENUMS(hipError, NotMappedAsArray, NotMappedAsPointer, ECCNotCorrectable, UnsupportedLimit,
             ContextAlreadyInUse, PeerAccessUnsupported, InvalidKernelFile, InvalidGraphicsContext,
             InvalidSource = 300, FileNotFound, SharedObjectSymbolNotFound, SharedObjectInitFailed,
             OperatingSystem, InvalidHandle = 400, InvalidResourceHandle = 400, IllegalState)
  __DC_ENUMS(hipError, NotFound = 500, NotReady = 600, IllegalAddress = 700, LaunchOutOfResources,
             LaunchTimeOut, PeerAccessAlreadyEnabled = 704, PeerAccessNotEnabled, SetOnActiveProcess = 708,
             ContextIsDestroyed, Assert, HostMemoryAlreadyRegistered = 712, HostMemoryNotRegistered,
             LaunchFailure = 719, CooperativeLaunchTooLarge, NotSupported = 801,
             StreamCaptureUnsupported = 900)
  __DC_ENUMS(hipError, StreamCaptureInvalidated, StreamCaptureMerge, StreamCaptureUnmatched,
             StreamCaptureUnjoined, StreamCaptureIsolation, StreamCaptureImplicit, CapturedEvent,
             StreamCaptureWrongThread, GraphExecUpdateFailure = 910, InvalidChannelDescriptor, InvalidTexture,
             Unknown = 999, RuntimeMemory = 1052, RuntimeOther, Tbd)
} hipError_t;

/* Devices. */
#define HIP_IMAGE_OBJECT_SIZE_DWORD 12
#define HIP_SAMPLER_OBJECT_SIZE_DWORD 8
#define HIP_SAMPLER_OBJECT_OFFSET_DWORD HIP_IMAGE_OBJECT_SIZE_DWORD
#define hipDeviceScheduleAuto 0
#define hipDeviceScheduleSpin 1
#define hipDeviceScheduleYield 2
#define hipDeviceScheduleBlockingSync 4
#define hipDeviceScheduleMask 7
#define hipDeviceMapHost 8
#define hipCpuDeviceId (-1)
#define hipInvalidDeviceId (-2)
#define USE_PEER_NON_UNIFIED 1
typedef enum hipDeviceAttribute_t {
  __DC_ENUMS(hipDeviceAttribute, CudaCompatibleBegin, EccEnabled = 0, AccessPolicyMaxWindowSize,
             AsyncEngineCount, CanMapHostMemory, CanUseHostPointerForRegisteredMem, ClockRate, ComputeMode,
             ComputePreemptionSupported, ConcurrentKernels, ConcurrentManagedAccess, CooperativeLaunch,
             CooperativeMultiDeviceLaunch, DeviceOverlap, DirectManagedMemAccessFromHost,
             GlobalL1CacheSupported)
  __DC_ENUMS(hipDeviceAttribute, HostNativeAtomicSupported, Integrated, IsMultiGpuBoard, KernelExecTimeout,
             L2CacheSize, LocalL1CacheSupported, Luid, LuidDeviceNodeMask, ComputeCapabilityMajor,
             ManagedMemory, MaxBlocksPerMultiProcessor, MaxBlockDimX, MaxBlockDimY, MaxBlockDimZ, MaxGridDimX,
             MaxGridDimY)
  __DC_ENUMS(hipDeviceAttribute, MaxGridDimZ, MaxSurface1D, MaxSurface1DLayered, MaxSurface2D,
             MaxSurface2DLayered, MaxSurface3D, MaxSurfaceCubemap, MaxSurfaceCubemapLayered,
             MaxTexture1DWidth, MaxTexture1DLayered, MaxTexture1DLinear, MaxTexture1DMipmap,
             MaxTexture2DWidth, MaxTexture2DHeight, MaxTexture2DGather, MaxTexture2DLayered)
  __DC_ENUMS(hipDeviceAttribute, MaxTexture2DLinear, MaxTexture2DMipmap, MaxTexture3DWidth,
             MaxTexture3DHeight, MaxTexture3DDepth, MaxTexture3DAlt, MaxTextureCubemap,
             MaxTextureCubemapLayered, MaxThreadsDim, MaxThreadsPerBlock, MaxThreadsPerMultiProcessor,
             MaxPitch, MemoryBusWidth, MemoryClockRate, ComputeCapabilityMinor, MultiGpuBoardGroupID)
  __DC_ENUMS(hipDeviceAttribute, MultiprocessorCount, Unused1, Name = 64, PageableMemoryAccess,
             PageableMemoryAccessUsesHostPageTables, PciBusId, PciDeviceId, PciDomainID, PciDomainId = 69,
             PersistingL2CacheMaxSize, MaxRegistersPerBlock, MaxRegistersPerMultiprocessor,
             ReservedSharedMemPerBlock, MaxSharedMemoryPerBlock, SharedMemPerBlockOptin,
             SharedMemPerMultiprocessor)
  __DC_ENUMS(hipDeviceAttribute, SingleToDoublePrecisionPerfRatio, StreamPrioritiesSupported,
             SurfaceAlignment, TccDriver, TextureAlignment, TexturePitchAlignment, TotalConstantMemory,
             TotalGlobalMem, UnifiedAddressing, Unused2, Uuid = 86, WarpSize, MemoryPoolsSupported,
             VirtualMemoryManagementSupported, HostRegisterSupported, MemoryPoolSupportedHandleTypes)
  __DC_ENUMS(hipDeviceAttribute, CudaCompatibleEnd = 0x270f, AmdSpecificBegin, ClockInstructionRate = 10000,
             Unused3, Arch = 10001, MaxSharedMemoryPerMultiprocessor, Unused4, GcnArch = 10003, Unused5,
             GcnArchName = 10004, HdpMemFlushCntl, HdpRegFlushCntl, CooperativeMultiDeviceUnmatchedFunc,
             CooperativeMultiDeviceUnmatchedGridDim, CooperativeMultiDeviceUnmatchedBlockDim,
             CooperativeMultiDeviceUnmatchedSharedMem)
  __DC_ENUMS(hipDeviceAttribute, IsLargeBar, AsicRevision, CanUseStreamWaitValue, ImageSupport,
             PhysicalMultiProcessorCount, FineGrainSupport, WallClockRate, AmdSpecificEnd = 0x4e1f,
             VendorSpecificBegin)
} hipDeviceAttribute_t;
typedef enum hipComputeMode {
  hipComputeModeDefault, hipComputeModeExclusive, hipComputeModeProhibited, hipComputeModeExclusiveProcess
} hipComputeMode;
typedef enum hipFlushGPUDirectRDMAWritesOptions {
  hipFlushGPUDirectRDMAWritesOptionHost = 1, hipFlushGPUDirectRDMAWritesOptionMemOps
} hipFlushGPUDirectRDMAWritesOptions;
typedef enum hipGPUDirectRDMAWritesOrdering {
  __DC_ENUMS(hipGPUDirectRDMAWritesOrdering, None, Owner = 100, AllDevices = 200)
} hipGPUDirectRDMAWritesOrdering;
typedef enum hipDeviceP2PAttr {
  __DC_ENUMS(hipDevP2PAttr, PerformanceRank, AccessSupported, NativeAtomicSupported, HipArrayAccessSupported)
} hipDeviceP2PAttr;
typedef enum hipLimit_t {
  hipLimitStackSize, hipLimitPrintfFifoSize, hipLimitMallocHeapSize, hipLimitRange
} hipLimit_t;
typedef enum hipDataType {
  HIP_R_32F, HIP_R_64F, HIP_R_16F, HIP_R_8I, HIP_C_32F, HIP_C_64F, HIP_C_16F, HIP_C_8I, HIP_R_8U, HIP_C_8U,
  HIP_R_32I, HIP_C_32I, HIP_R_32U, HIP_C_32U, HIP_R_16BF, HIP_C_16BF, HIP_R_4I, HIP_C_4I, HIP_R_4U, HIP_C_4U,
  HIP_R_16I, HIP_C_16I, HIP_R_16U, HIP_C_16U, HIP_R_64I, HIP_C_64I, HIP_R_64U, HIP_C_64U, HIP_R_8F_E4M3,
  HIP_R_8F_E5M2, HIP_R_8F_E4M3_FNUZ = 1000, HIP_R_8F_E5M2_FNUZ
} hipDataType;

/* Arrays, textures and surfaces. */
#define HIP_TRSA_OVERRIDE_FORMAT 1
#define HIP_TRSF_READ_AS_INTEGER 1
#define HIP_TRSF_NORMALIZED_COORDINATES 2
#define HIP_TRSF_SRGB 16
#define hipTextureType1D 1
#define hipTextureType2D 2
#define hipTextureType3D 3
#define hipTextureTypeCubemap 12
#define hipTextureType1DLayered 241
#define hipTextureType2DLayered 242
#define hipTextureTypeCubemapLayered 252
#define HIP_TEXTURE_OBJECT_SIZE_DWORD 20
#define hipArrayDefault 0
#define hipArrayLayered 1
#define hipArraySurfaceLoadStore 2
#define hipArrayCubemap 4
#define hipArrayTextureGather 8
typedef enum hipChannelFormatKind {
  __DC_ENUMS(hipChannelFormatKind, Signed, Unsigned, Float, None)
} hipChannelFormatKind;
typedef enum hipArray_Format {
  HIP_AD_FORMAT_UNSIGNED_INT8 = 1, HIP_AD_FORMAT_UNSIGNED_INT16, HIP_AD_FORMAT_UNSIGNED_INT32,
  HIP_AD_FORMAT_SIGNED_INT8 = 8, HIP_AD_FORMAT_SIGNED_INT16, HIP_AD_FORMAT_SIGNED_INT32,
  HIP_AD_FORMAT_HALF = 16, HIP_AD_FORMAT_FLOAT = 32
} hipArray_Format;
typedef enum hipResourceType {
  hipResourceTypeArray, hipResourceTypeMipmappedArray, hipResourceTypeLinear, hipResourceTypePitch2D
} hipResourceType;
typedef enum HIPresourcetype_enum {
  HIP_RESOURCE_TYPE_ARRAY, HIP_RESOURCE_TYPE_MIPMAPPED_ARRAY, HIP_RESOURCE_TYPE_LINEAR,
  HIP_RESOURCE_TYPE_PITCH2D
} HIPresourcetype, hipResourcetype;
typedef enum HIPaddress_mode_enum {
  HIP_TR_ADDRESS_MODE_WRAP, HIP_TR_ADDRESS_MODE_CLAMP, HIP_TR_ADDRESS_MODE_MIRROR, HIP_TR_ADDRESS_MODE_BORDER
} HIPaddress_mode;
typedef enum HIPfilter_mode_enum { HIP_TR_FILTER_MODE_POINT, HIP_TR_FILTER_MODE_LINEAR } HIPfilter_mode;
typedef enum hipResourceViewFormat {
  __DC_ENUMS(hipResViewFormat, None, UnsignedChar1, UnsignedChar2, UnsignedChar4, SignedChar1, SignedChar2,
             SignedChar4, UnsignedShort1, UnsignedShort2, UnsignedShort4, SignedShort1, SignedShort2)
  __DC_ENUMS(hipResViewFormat, SignedShort4, UnsignedInt1, UnsignedInt2, UnsignedInt4, SignedInt1, SignedInt2,
             SignedInt4, Half1, Half2, Half4, Float1, Float2)
  __DC_ENUMS(hipResViewFormat, Float4, UnsignedBlockCompressed1, UnsignedBlockCompressed2,
             UnsignedBlockCompressed3, UnsignedBlockCompressed4, SignedBlockCompressed4,
             UnsignedBlockCompressed5, SignedBlockCompressed5, UnsignedBlockCompressed6H,
             SignedBlockCompressed6H, UnsignedBlockCompressed7)
} hipResourceViewFormat;
typedef enum HIPresourceViewFormat_enum {
  HIP_RES_VIEW_FORMAT_NONE, HIP_RES_VIEW_FORMAT_UINT_1X8, HIP_RES_VIEW_FORMAT_UINT_2X8,
  HIP_RES_VIEW_FORMAT_UINT_4X8, HIP_RES_VIEW_FORMAT_SINT_1X8, HIP_RES_VIEW_FORMAT_SINT_2X8,
  HIP_RES_VIEW_FORMAT_SINT_4X8, HIP_RES_VIEW_FORMAT_UINT_1X16, HIP_RES_VIEW_FORMAT_UINT_2X16,
  HIP_RES_VIEW_FORMAT_UINT_4X16, HIP_RES_VIEW_FORMAT_SINT_1X16, HIP_RES_VIEW_FORMAT_SINT_2X16,
  HIP_RES_VIEW_FORMAT_SINT_4X16, HIP_RES_VIEW_FORMAT_UINT_1X32, HIP_RES_VIEW_FORMAT_UINT_2X32,
  HIP_RES_VIEW_FORMAT_UINT_4X32, HIP_RES_VIEW_FORMAT_SINT_1X32, HIP_RES_VIEW_FORMAT_SINT_2X32,
  HIP_RES_VIEW_FORMAT_SINT_4X32, HIP_RES_VIEW_FORMAT_FLOAT_1X16, HIP_RES_VIEW_FORMAT_FLOAT_2X16,
  HIP_RES_VIEW_FORMAT_FLOAT_4X16, HIP_RES_VIEW_FORMAT_FLOAT_1X32, HIP_RES_VIEW_FORMAT_FLOAT_2X32,
  HIP_RES_VIEW_FORMAT_FLOAT_4X32, HIP_RES_VIEW_FORMAT_UNSIGNED_BC1, HIP_RES_VIEW_FORMAT_UNSIGNED_BC2,
  HIP_RES_VIEW_FORMAT_UNSIGNED_BC3, HIP_RES_VIEW_FORMAT_UNSIGNED_BC4, HIP_RES_VIEW_FORMAT_SIGNED_BC4,
  HIP_RES_VIEW_FORMAT_UNSIGNED_BC5, HIP_RES_VIEW_FORMAT_SIGNED_BC5, HIP_RES_VIEW_FORMAT_UNSIGNED_BC6H,
  HIP_RES_VIEW_FORMAT_SIGNED_BC6H, HIP_RES_VIEW_FORMAT_UNSIGNED_BC7
} HIPresourceViewFormat;
typedef enum hipTextureAddressMode {
  hipAddressModeWrap, hipAddressModeClamp, hipAddressModeMirror, hipAddressModeBorder
} hipTextureAddressMode;
typedef enum hipTextureFilterMode { hipFilterModePoint, hipFilterModeLinear } hipTextureFilterMode;
typedef enum hipTextureReadMode { hipReadModeElementType, hipReadModeNormalizedFloat } hipTextureReadMode;
typedef enum hipSurfaceBoundaryMode {
  hipBoundaryModeZero, hipBoundaryModeTrap, hipBoundaryModeClamp
} hipSurfaceBoundaryMode;
typedef enum hipArraySparseSubresourceType {
  hipArraySparseSubresourceTypeSparseLevel, hipArraySparseSubresourceTypeMiptail
} hipArraySparseSubresourceType;

/* Memory. */
#define hipHostMallocDefault 0
#define hipHostAllocDefault 0
#define hipHostMallocPortable 1
#define hipHostAllocPortable 1
#define hipHostMallocMapped 2
#define hipHostAllocMapped 2
#define hipHostMallocWriteCombined 4
#define hipHostAllocWriteCombined 4
#define hipHostMallocNumaUser 0x20000000
#define hipExtHostAllocNumaUser 0x20000000
#define hipHostMallocCoherent 0x40000000
#define hipExtHostAllocCoherent 0x40000000
#define hipHostMallocNonCoherent 0x80000000
#define hipExtHostAllocNonCoherent 0x80000000
#define hipMemAttachGlobal 1
#define hipMemAttachHost 2
#define hipMemAttachSingle 4
#define hipDeviceMallocDefault 0
#define hipDeviceMallocFinegrained 1
#define hipMallocSignalMemory 2
#define hipDeviceMallocUncached 3
#define hipDeviceMallocContiguous 4
#define hipHostRegisterDefault 0
#define hipHostRegisterPortable 1
#define hipHostRegisterMapped 2
#define hipHostRegisterIoMemory 4
#define hipHostRegisterReadOnly 8
#define hipExtHostRegisterCoarseGrained 8
#define hipDeviceLmemResizeToMax 16
typedef enum hipMemoryType {
  __DC_ENUMS(hipMemoryType, Unregistered, Host, Device, Managed, Array = 10, Unified)
} hipMemoryType;
typedef enum hipPointer_attribute {
  HIP_POINTER_ATTRIBUTE_CONTEXT = 1, HIP_POINTER_ATTRIBUTE_MEMORY_TYPE, HIP_POINTER_ATTRIBUTE_DEVICE_POINTER,
  HIP_POINTER_ATTRIBUTE_HOST_POINTER, HIP_POINTER_ATTRIBUTE_P2P_TOKENS, HIP_POINTER_ATTRIBUTE_SYNC_MEMOPS,
  HIP_POINTER_ATTRIBUTE_BUFFER_ID, HIP_POINTER_ATTRIBUTE_IS_MANAGED, HIP_POINTER_ATTRIBUTE_DEVICE_ORDINAL,
  HIP_POINTER_ATTRIBUTE_IS_LEGACY_HIP_IPC_CAPABLE, HIP_POINTER_ATTRIBUTE_RANGE_START_ADDR,
  HIP_POINTER_ATTRIBUTE_RANGE_SIZE, HIP_POINTER_ATTRIBUTE_MAPPED, HIP_POINTER_ATTRIBUTE_ALLOWED_HANDLE_TYPES,
  HIP_POINTER_ATTRIBUTE_IS_GPU_DIRECT_RDMA_CAPABLE, HIP_POINTER_ATTRIBUTE_ACCESS_FLAGS,
  HIP_POINTER_ATTRIBUTE_MEMPOOL_HANDLE
} hipPointer_attribute;
typedef enum hipMemoryAdvise {
  __DC_ENUMS(hipMemAdvise, SetReadMostly = 1, UnsetReadMostly, SetPreferredLocation, UnsetPreferredLocation,
             SetAccessedBy, UnsetAccessedBy, SetCoarseGrain = 100, UnsetCoarseGrain)
} hipMemoryAdvise;
typedef enum hipMemRangeCoherencyMode {
  __DC_ENUMS(hipMemRangeCoherencyMode, FineGrain, CoarseGrain, Indeterminate)
} hipMemRangeCoherencyMode;
typedef enum hipMemRangeAttribute {
  hipMemRangeAttributeReadMostly = 1, hipMemRangeAttributePreferredLocation, hipMemRangeAttributeAccessedBy,
  hipMemRangeAttributeLastPrefetchLocation, hipMemRangeAttributeCoherencyMode = 100
} hipMemRangeAttribute;
typedef enum hipMemLocationType {
  __DC_ENUMS(hipMemLocationType, Invalid, Device, Host, HostNuma, HostNumaCurrent)
} hipMemLocationType;
typedef enum hipMemAccessFlags {
  hipMemAccessFlagsProtNone, hipMemAccessFlagsProtRead, hipMemAccessFlagsProtReadWrite = 3
} hipMemAccessFlags;
typedef enum hipMemAllocationType {
  __DC_ENUMS(hipMemAllocationType, Invalid, Pinned, Managed, Uncached = 0x40000000, Max = 0x7fffffff)
} hipMemAllocationType;
typedef enum hipMemAllocationHandleType {
  __DC_ENUMS(hipMemHandleType, None, PosixFileDescriptor, Win32, Win32Kmt = 4)
} hipMemAllocationHandleType;
typedef enum hipMemAllocationGranularity_flags {
  hipMemAllocationGranularityMinimum, hipMemAllocationGranularityRecommended
} hipMemAllocationGranularity_flags;
typedef enum hipMemHandleType { hipMemHandleTypeGeneric } hipMemHandleType;
typedef enum hipMemOperationType { hipMemOperationTypeMap = 1, hipMemOperationTypeUnmap } hipMemOperationType;

/* Memory pools. */
typedef enum hipMemPoolAttr {
  hipMemPoolReuseFollowEventDependencies = 1, hipMemPoolReuseAllowOpportunistic,
  hipMemPoolReuseAllowInternalDependencies, hipMemPoolAttrReleaseThreshold, hipMemPoolAttrReservedMemCurrent,
  hipMemPoolAttrReservedMemHigh, hipMemPoolAttrUsedMemCurrent, hipMemPoolAttrUsedMemHigh
} hipMemPoolAttr;

/* Copies and fills. */
typedef enum hipMemcpyKind {
  hipMemcpyHostToHost, hipMemcpyHostToDevice, hipMemcpyDeviceToHost, hipMemcpyDeviceToDevice,
  hipMemcpyDefault, hipMemcpyDeviceToDeviceNoCU = 1024
} hipMemcpyKind;

/* Streams and events. */
#define hipStreamDefault 0
#define hipStreamNonBlocking 1
#define hipEventDefault 0
#define hipEventBlockingSync 1
#define hipEventDisableTiming 2
#define hipEventInterprocess 4
#define hipEventDisableSystemFence 0x20000000
#define hipEventReleaseToDevice 0x40000000
#define hipEventReleaseToSystem 0x80000000
#define hipStreamWaitValueGte 0
#define hipStreamWaitValueEq 1
#define hipStreamWaitValueAnd 2
#define hipStreamWaitValueNor 3
#define hipStreamPerThread ((hipStream_t)2)
#define hipStreamLegacy ((hipStream_t)1)
typedef enum hipStreamBatchMemOpType {
  hipStreamMemOpWaitValue32 = 1, hipStreamMemOpWriteValue32, hipStreamMemOpFlushRemoteWrites,
  hipStreamMemOpWaitValue64, hipStreamMemOpWriteValue64, hipStreamMemOpBarrier
} hipStreamBatchMemOpType;

/* Kernels and launches. */
#define HIP_LAUNCH_PARAM_BUFFER_POINTER ((void *)1)
#define HIP_LAUNCH_PARAM_BUFFER_SIZE ((void *)2)
#define HIP_LAUNCH_PARAM_END ((void *)3)
#define hipOccupancyDefault 0
#define hipOccupancyDisableCachingOverride 1
#define hipCooperativeLaunchMultiDeviceNoPreSync 1
#define hipCooperativeLaunchMultiDeviceNoPostSync 2
#define hipExtAnyOrderLaunch 1
typedef enum hipFunction_attribute {
  HIP_FUNC_ATTRIBUTE_MAX_THREADS_PER_BLOCK, HIP_FUNC_ATTRIBUTE_SHARED_SIZE_BYTES,
  HIP_FUNC_ATTRIBUTE_CONST_SIZE_BYTES, HIP_FUNC_ATTRIBUTE_LOCAL_SIZE_BYTES, HIP_FUNC_ATTRIBUTE_NUM_REGS,
  HIP_FUNC_ATTRIBUTE_PTX_VERSION, HIP_FUNC_ATTRIBUTE_BINARY_VERSION, HIP_FUNC_ATTRIBUTE_CACHE_MODE_CA,
  HIP_FUNC_ATTRIBUTE_MAX_DYNAMIC_SHARED_SIZE_BYTES, HIP_FUNC_ATTRIBUTE_PREFERRED_SHARED_MEMORY_CARVEOUT,
  HIP_FUNC_ATTRIBUTE_MAX
} hipFunction_attribute;
typedef enum hipFuncAttribute {
  __DC_ENUMS(hipFuncAttribute, MaxDynamicSharedMemorySize = 8, PreferredSharedMemoryCarveout, Max)
} hipFuncAttribute;
typedef enum hipFuncCache_t {
  hipFuncCachePreferNone, hipFuncCachePreferShared, hipFuncCachePreferL1, hipFuncCachePreferEqual
} hipFuncCache_t;
typedef enum hipSharedMemConfig {
  hipSharedMemBankSizeDefault, hipSharedMemBankSizeFourByte, hipSharedMemBankSizeEightByte
} hipSharedMemConfig;
typedef enum hipAccessProperty {
  hipAccessPropertyNormal, hipAccessPropertyStreaming, hipAccessPropertyPersisting
} hipAccessProperty;
typedef enum hipLaunchAttributeID {
  __DC_ENUMS(hipLaunchAttribute, Ignore, AccessPolicyWindow, Cooperative, SynchronizationPolicy,
             ClusterDimension, Priority = 8, MemSyncDomainMap, MemSyncDomain)
} hipLaunchAttributeID;

/* Modules and libraries. */
typedef enum hipDriverProcAddressQueryResult {
  HIP_GET_PROC_ADDRESS_SUCCESS, HIP_GET_PROC_ADDRESS_SYMBOL_NOT_FOUND,
  HIP_GET_PROC_ADDRESS_VERSION_NOT_SUFFICIENT
} hipDriverProcAddressQueryResult;
typedef enum hipJitOption {
  __DC_ENUMS(hipJitOption, MaxRegisters, ThreadsPerBlock, WallTime, InfoLogBuffer, InfoLogBufferSizeBytes,
             ErrorLogBuffer, ErrorLogBufferSizeBytes, OptimizationLevel, TargetFromContext)
  __DC_ENUMS(hipJitOption, Target, FallbackStrategy, GenerateDebugInfo, LogVerbose, GenerateLineInfo,
             CacheMode, Sm3xOpt, FastCompile, NumOptions)
} hipJitOption;
typedef enum hipLibraryPropertyType {
  HIP_LIBRARY_MAJOR_VERSION, HIP_LIBRARY_MINOR_VERSION, HIP_LIBRARY_PATCH_LEVEL
} hipLibraryPropertyType;

/* Graphs. */
#define hipKernelNodeAttrID hipLaunchAttributeID
#define hipKernelNodeAttributeAccessPolicyWindow hipLaunchAttributeAccessPolicyWindow
#define hipKernelNodeAttributeCooperative hipLaunchAttributeCooperative
#define hipKernelNodeAttributePriority hipLaunchAttributePriority
#define hipKernelNodeAttrValue hipLaunchAttributeValue
#define hipGraphKernelNodePortDefault 0
#define hipGraphKernelNodePortLaunchCompletion 2
#define hipGraphKernelNodePortProgrammatic 1
typedef enum hipGraphNodeType {
  __DC_ENUMS(hipGraphNodeType, Kernel, Memcpy, Memset, Host, Graph, Empty, WaitEvent, EventRecord,
             ExtSemaphoreSignal, ExtSemaphoreWait, MemAlloc, MemFree, MemcpyFromSymbol, MemcpyToSymbol, Count,
             Memcpy1D)
} hipGraphNodeType;
typedef enum hipGraphExecUpdateResult {
  __DC_ENUMS(hipGraphExecUpdate, Success, Error, ErrorTopologyChanged, ErrorNodeTypeChanged,
             ErrorFunctionChanged, ErrorParametersChanged, ErrorNotSupported, ErrorUnsupportedFunctionChange)
} hipGraphExecUpdateResult;
typedef enum hipStreamCaptureMode {
  hipStreamCaptureModeGlobal, hipStreamCaptureModeThreadLocal, hipStreamCaptureModeRelaxed
} hipStreamCaptureMode;
typedef enum hipStreamCaptureStatus {
  hipStreamCaptureStatusNone, hipStreamCaptureStatusActive, hipStreamCaptureStatusInvalidated
} hipStreamCaptureStatus;
typedef enum hipStreamUpdateCaptureDependenciesFlags {
  hipStreamAddCaptureDependencies, hipStreamSetCaptureDependencies
} hipStreamUpdateCaptureDependenciesFlags;
typedef enum hipGraphMemAttributeType {
  __DC_ENUMS(hipGraphMemAttr, UsedMemCurrent, UsedMemHigh, ReservedMemCurrent, ReservedMemHigh)
} hipGraphMemAttributeType;
typedef enum hipUserObjectFlags { hipUserObjectNoDestructorSync = 1 } hipUserObjectFlags;
typedef enum hipUserObjectRetainFlags { hipGraphUserObjectMove = 1 } hipUserObjectRetainFlags;
typedef enum hipGraphInstantiateFlags {
  __DC_ENUMS(hipGraphInstantiateFlag, AutoFreeOnLaunch = 1, Upload, DeviceLaunch = 4, UseNodePriority = 8)
} hipGraphInstantiateFlags;
typedef enum hipGraphDebugDotFlags {
  __DC_ENUMS(hipGraphDebugDotFlags, Verbose = 1, KernelNodeParams = 4, MemcpyNodeParams = 8,
             MemsetNodeParams = 0x10, HostNodeParams = 0x20, EventNodeParams = 0x40,
             ExtSemasSignalNodeParams = 0x80, ExtSemasWaitNodeParams = 0x100, KernelNodeAttributes = 0x200,
             Handles = 0x400)
} hipGraphDebugDotFlags;
typedef enum hipGraphInstantiateResult {
  hipGraphInstantiateSuccess, hipGraphInstantiateError, hipGraphInstantiateInvalidStructure,
  hipGraphInstantiateNodeOperationNotSupported, hipGraphInstantiateMultipleDevicesNotSupported
} hipGraphInstantiateResult;
typedef enum hipGraphDependencyType {
  hipGraphDependencyTypeDefault, hipGraphDependencyTypeProgrammatic
} hipGraphDependencyType;

/* Graphics, and sharing with other processes and APIs. */
#define hipIpcMemLazyEnablePeerAccess 1
#define HIP_IPC_HANDLE_SIZE 64
#define hipExternalMemoryDedicated 1
typedef enum hipExternalMemoryHandleType_enum {
  __DC_ENUMS(hipExternalMemoryHandleType, OpaqueFd = 1, OpaqueWin32, OpaqueWin32Kmt, D3D12Heap, D3D12Resource,
             D3D11Resource, D3D11ResourceKmt, NvSciBuf)
} hipExternalMemoryHandleType;
typedef enum hipExternalSemaphoreHandleType_enum {
  __DC_ENUMS(hipExternalSemaphoreHandleType, OpaqueFd = 1, OpaqueWin32, OpaqueWin32Kmt, D3D12Fence,
             D3D11Fence, NvSciSync, KeyedMutex, KeyedMutexKmt, TimelineSemaphoreFd, TimelineSemaphoreWin32)
} hipExternalSemaphoreHandleType;
typedef enum hipGraphicsRegisterFlags {
  __DC_ENUMS(hipGraphicsRegisterFlags, None, ReadOnly, WriteDiscard, SurfaceLoadStore = 4, TextureGather = 8)
} hipGraphicsRegisterFlags;
