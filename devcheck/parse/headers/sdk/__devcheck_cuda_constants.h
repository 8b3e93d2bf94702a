/* The CUDA runtime's enumerations and flags. A flag is a macro where CUDA's is. */

/* Errors and logs. */
typedef enum cudaError {
  cudaSuccess,
  __DC_ENUMS(cudaError, InvalidValue, MemoryAllocation, InitializationError, CudartUnloading,
             ProfilerDisabled, ProfilerNotInitialized, ProfilerAlreadyStarted, ProfilerAlreadyStopped,
             InvalidConfiguration, InvalidPitchValue = 12, InvalidSymbol, InvalidHostPointer = 16,
             InvalidDevicePointer, InvalidTexture, InvalidTextureBinding)
  __DC_ENUMS(cudaError, InvalidChannelDescriptor, InvalidMemcpyDirection, AddressOfConstant,
             TextureFetchFailed, TextureNotBound, SynchronizationError, InvalidFilterSetting,
             InvalidNormSetting, MixedDeviceExecution, NotYetImplemented = 31, MemoryValueTooLarge,
             StubLibrary = 34, InsufficientDriver, CallRequiresNewerDriver, InvalidSurface)
  __DC_ENUMS(cudaError, DuplicateVariableName = 43, DuplicateTextureName, DuplicateSurfaceName,
             DevicesUnavailable, IncompatibleDriverContext = 49, MissingConfiguration = 52,
             PriorLaunchFailure, LaunchMaxDepthExceeded = 65, LaunchFileScopedTex, LaunchFileScopedSurf,
             SyncDepthExceeded, LaunchPendingCountExceeded, InvalidDeviceFunction = 98, NoDevice = 100,
             InvalidDevice)
  __DC_ENUMS(cudaError, DeviceNotLicensed, SoftwareValidityNotEstablished, StartupFailure = 127,
             InvalidKernelImage = 200, DeviceUninitialized, MapBufferObjectFailed = 205,
             UnmapBufferObjectFailed, ArrayIsMapped, AlreadyMapped, NoKernelImageForDevice, AlreadyAcquired,
             NotMapped, NotMappedAsArray, NotMappedAsPointer, ECCUncorrectable)
  __DC_ENUMS(cudaError, UnsupportedLimit, DeviceAlreadyInUse, PeerAccessUnsupported, InvalidPtx,
             InvalidGraphicsContext, NvlinkUncorrectable, JitCompilerNotFound, UnsupportedPtxVersion,
             JitCompilationDisabled, UnsupportedExecAffinity, UnsupportedDevSideSync, Contained,
             InvalidSource = 300, FileNotFound, SharedObjectSymbolNotFound)
  __DC_ENUMS(cudaError, SharedObjectInitFailed, OperatingSystem, InvalidResourceHandle = 400, IllegalState,
             LossyQuery, SymbolNotFound = 500, NotReady = 600, IllegalAddress = 700, LaunchOutOfResources,
             LaunchTimeout, LaunchIncompatibleTexturing, PeerAccessAlreadyEnabled, PeerAccessNotEnabled,
             SetOnActiveProcess = 708, ContextIsDestroyed)
  __DC_ENUMS(cudaError, Assert, TooManyPeers, HostMemoryAlreadyRegistered, HostMemoryNotRegistered,
             HardwareStackError, IllegalInstruction, MisalignedAddress, InvalidAddressSpace, InvalidPc,
             LaunchFailure, CooperativeLaunchTooLarge, TensorMemoryLeak, NotPermitted = 800, NotSupported,
             SystemNotReady)
  __DC_ENUMS(cudaError, SystemDriverMismatch, CompatNotSupportedOnDevice, MpsConnectionFailed, MpsRpcFailure,
             MpsServerNotReady, MpsMaxClientsReached, MpsMaxConnectionsReached, MpsClientTerminated,
             CdpNotSupported, CdpVersionMismatch, StreamCaptureUnsupported = 900, StreamCaptureInvalidated,
             StreamCaptureMerge, StreamCaptureUnmatched, StreamCaptureUnjoined)
  __DC_ENUMS(cudaError, StreamCaptureIsolation, StreamCaptureImplicit, CapturedEvent,
             StreamCaptureWrongThread, Timeout, GraphExecUpdateFailure, ExternalDevice, InvalidClusterSize,
             FunctionNotLoaded, InvalidResourceType, InvalidResourceConfiguration, Unknown = 999,
             ApiFailureBase = 10000)
} cudaError, cudaError_t;
typedef enum CUDAlogLevel_enum { cudaLogLevelError, cudaLogLevelWarning } cudaLogLevel;

/* Devices. */
#define cudaPeerAccessDefault 0
#define cudaDeviceScheduleAuto 0
#define cudaDeviceScheduleSpin 1
#define cudaDeviceScheduleYield 2
#define cudaDeviceScheduleBlockingSync 4
#define cudaDeviceBlockingSync 4
#define cudaDeviceScheduleMask 7
#define cudaDeviceMapHost 8
#define cudaDeviceMask 255
#define cudaCpuDeviceId (-1)
#define cudaInvalidDeviceId (-2)
#define cudaInitDeviceFlagsAreValid 1
typedef enum cudaRoundMode {
  cudaRoundNearest, cudaRoundZero, cudaRoundPosInf, cudaRoundMinInf
} cudaRoundMode;
typedef enum cudaComputeMode {
  cudaComputeModeDefault, cudaComputeModeExclusive, cudaComputeModeProhibited, cudaComputeModeExclusiveProcess
} cudaComputeMode;
typedef enum cudaLimit {
  cudaLimitStackSize, cudaLimitPrintfFifoSize, cudaLimitMallocHeapSize, cudaLimitDevRuntimeSyncDepth,
  cudaLimitDevRuntimePendingLaunchCount, cudaLimitMaxL2FetchGranularity, cudaLimitPersistingL2CacheSize
} cudaLimit;
typedef enum cudaFlushGPUDirectRDMAWritesOptions {
  cudaFlushGPUDirectRDMAWritesOptionHost = 1, cudaFlushGPUDirectRDMAWritesOptionMemOps
} cudaFlushGPUDirectRDMAWritesOptions;
typedef enum cudaGPUDirectRDMAWritesOrdering {
  __DC_ENUMS(cudaGPUDirectRDMAWritesOrdering, None, Owner = 100, AllDevices = 200)
} cudaGPUDirectRDMAWritesOrdering;
typedef enum cudaFlushGPUDirectRDMAWritesScope {
  cudaFlushGPUDirectRDMAWritesToOwner = 100, cudaFlushGPUDirectRDMAWritesToAllDevices = 200
} cudaFlushGPUDirectRDMAWritesScope;
typedef enum cudaFlushGPUDirectRDMAWritesTarget {
  cudaFlushGPUDirectRDMAWritesTargetCurrentDevice
} cudaFlushGPUDirectRDMAWritesTarget;
typedef enum cudaDeviceAttr {
  __DC_ENUMS(cudaDevAttr, MaxThreadsPerBlock = 1, MaxBlockDimX, MaxBlockDimY, MaxBlockDimZ, MaxGridDimX,
             MaxGridDimY, MaxGridDimZ, MaxSharedMemoryPerBlock, TotalConstantMemory, WarpSize, MaxPitch,
             MaxRegistersPerBlock, ClockRate, TextureAlignment, GpuOverlap, MultiProcessorCount)
  __DC_ENUMS(cudaDevAttr, KernelExecTimeout, Integrated, CanMapHostMemory, ComputeMode, MaxTexture1DWidth,
             MaxTexture2DWidth, MaxTexture2DHeight, MaxTexture3DWidth, MaxTexture3DHeight, MaxTexture3DDepth,
             MaxTexture2DLayeredWidth, MaxTexture2DLayeredHeight, MaxTexture2DLayeredLayers, SurfaceAlignment,
             ConcurrentKernels, EccEnabled)
  __DC_ENUMS(cudaDevAttr, PciBusId, PciDeviceId, TccDriver, MemoryClockRate, GlobalMemoryBusWidth,
             L2CacheSize, MaxThreadsPerMultiProcessor, AsyncEngineCount, UnifiedAddressing,
             MaxTexture1DLayeredWidth, MaxTexture1DLayeredLayers, MaxTexture2DGatherWidth = 45,
             MaxTexture2DGatherHeight, MaxTexture3DWidthAlt, MaxTexture3DHeightAlt, MaxTexture3DDepthAlt)
  __DC_ENUMS(cudaDevAttr, PciDomainId, TexturePitchAlignment, MaxTextureCubemapWidth,
             MaxTextureCubemapLayeredWidth, MaxTextureCubemapLayeredLayers, MaxSurface1DWidth,
             MaxSurface2DWidth, MaxSurface2DHeight, MaxSurface3DWidth, MaxSurface3DHeight, MaxSurface3DDepth,
             MaxSurface1DLayeredWidth, MaxSurface1DLayeredLayers, MaxSurface2DLayeredWidth,
             MaxSurface2DLayeredHeight, MaxSurface2DLayeredLayers)
  __DC_ENUMS(cudaDevAttr, MaxSurfaceCubemapWidth, MaxSurfaceCubemapLayeredWidth,
             MaxSurfaceCubemapLayeredLayers, MaxTexture1DLinearWidth, MaxTexture2DLinearWidth,
             MaxTexture2DLinearHeight, MaxTexture2DLinearPitch, MaxTexture2DMipmappedWidth,
             MaxTexture2DMipmappedHeight, ComputeCapabilityMajor, ComputeCapabilityMinor,
             MaxTexture1DMipmappedWidth, StreamPrioritiesSupported, GlobalL1CacheSupported,
             LocalL1CacheSupported, MaxSharedMemoryPerMultiprocessor)
  __DC_ENUMS(cudaDevAttr, MaxRegistersPerMultiprocessor, ManagedMemory, IsMultiGpuBoard, MultiGpuBoardGroupID,
             HostNativeAtomicSupported, SingleToDoublePrecisionPerfRatio, PageableMemoryAccess,
             ConcurrentManagedAccess, ComputePreemptionSupported, CanUseHostPointerForRegisteredMem,
             Reserved92, Reserved93, Reserved94, CooperativeLaunch, Reserved96,
             CooperativeMultiDeviceLaunch = 96)
  __DC_ENUMS(cudaDevAttr, MaxSharedMemoryPerBlockOptin, CanFlushRemoteWrites, HostRegisterSupported,
             PageableMemoryAccessUsesHostPageTables, DirectManagedMemAccessFromHost,
             MaxBlocksPerMultiprocessor = 106, MaxPersistingL2CacheSize = 108, MaxAccessPolicyWindowSize,
             ReservedSharedMemoryPerBlock = 111, SparseCudaArraySupported, HostRegisterReadOnlySupported,
             TimelineSemaphoreInteropSupported, MaxTimelineSemaphoreInteropSupported = 114,
             MemoryPoolsSupported, GPUDirectRDMASupported, GPUDirectRDMAFlushWritesOptions)
  __DC_ENUMS(cudaDevAttr, GPUDirectRDMAWritesOrdering, MemoryPoolSupportedHandleTypes, ClusterLaunch,
             DeferredMappingCudaArraySupported, Reserved122, Reserved123, Reserved124, IpcEventSupport,
             MemSyncDomainCount, Reserved127, Reserved128, Reserved129, NumaConfig, NumaId, Reserved132,
             MpsEnabled)
  __DC_ENUMS(cudaDevAttr, HostNumaId, D3D12CigSupported, VulkanCigSupported = 138, GpuPciDeviceId,
             GpuPciSubsystemId, Reserved141, HostNumaMemoryPoolsSupported, HostNumaMultinodeIpcSupported,
             HostMemoryPoolsSupported, Reserved145, OnlyPartialHostNativeAtomicSupported = 147, Max)
} cudaDeviceAttr;
typedef enum cudaDeviceP2PAttr {
  cudaDevP2PAttrPerformanceRank = 1, cudaDevP2PAttrAccessSupported, cudaDevP2PAttrNativeAtomicSupported,
  cudaDevP2PAttrCudaArrayAccessSupported, cudaDevP2PAttrOnlyPartialNativeAtomicSupported
} cudaDeviceP2PAttr;
typedef enum cudaAtomicOperation {
  __DC_ENUMS(cudaAtomicOperation, IntegerAdd, IntegerMin, IntegerMax, IntegerIncrement, IntegerDecrement, And,
             Or, XOR, Exchange, CAS, FloatAdd, FloatMin, FloatMax)
} cudaAtomicOperation;
typedef enum cudaAtomicOperationCapability {
  __DC_ENUMS(cudaAtomicCapability, Signed = 1, Unsigned, Reduction = 4, Scalar32 = 8, Scalar64 = 0x10,
             Scalar128 = 0x20, Vector32x4 = 0x40)
} cudaAtomicOperationCapability;
typedef enum cudaCGScope { cudaCGScopeInvalid, cudaCGScopeGrid, cudaCGScopeReserved } cudaCGScope;
typedef enum cudaDeviceNumaConfig {
  cudaDeviceNumaConfigNone, cudaDeviceNumaConfigNumaNode
} cudaDeviceNumaConfig;
typedef enum cudaAsyncNotificationType_enum {
  cudaAsyncNotificationTypeOverBudget = 1
} cudaAsyncNotificationType;

/* Arrays, textures and surfaces. */
#define cudaArrayDefault 0
#define cudaArrayLayered 1
#define cudaArraySurfaceLoadStore 2
#define cudaArrayCubemap 4
#define cudaArrayTextureGather 8
#define cudaArrayColorAttachment 32
#define cudaArraySparse 64
#define cudaArrayDeferredMapping 128
#define cudaArraySparsePropertiesSingleMipTail 1
#define cudaSurfaceType1D 1
#define cudaSurfaceType2D 2
#define cudaSurfaceType3D 3
#define cudaSurfaceTypeCubemap 12
#define cudaSurfaceType1DLayered 241
#define cudaSurfaceType2DLayered 242
#define cudaSurfaceTypeCubemapLayered 252
#define cudaTextureType1D 1
#define cudaTextureType2D 2
#define cudaTextureType3D 3
#define cudaTextureTypeCubemap 12
#define cudaTextureType1DLayered 241
#define cudaTextureType2DLayered 242
#define cudaTextureTypeCubemapLayered 252
typedef enum cudaChannelFormatKind {
  __DC_ENUMS(cudaChannelFormatKind, Signed, Unsigned, Float, None, NV12, UnsignedNormalized8X1,
             UnsignedNormalized8X2, UnsignedNormalized8X4, UnsignedNormalized16X1, UnsignedNormalized16X2,
             UnsignedNormalized16X4, SignedNormalized8X1, SignedNormalized8X2, SignedNormalized8X4,
             SignedNormalized16X1, SignedNormalized16X2)
  __DC_ENUMS(cudaChannelFormatKind, SignedNormalized16X4, UnsignedBlockCompressed1,
             UnsignedBlockCompressed1SRGB, UnsignedBlockCompressed2, UnsignedBlockCompressed2SRGB,
             UnsignedBlockCompressed3, UnsignedBlockCompressed3SRGB, UnsignedBlockCompressed4,
             SignedBlockCompressed4, UnsignedBlockCompressed5, SignedBlockCompressed5,
             UnsignedBlockCompressed6H, SignedBlockCompressed6H, UnsignedBlockCompressed7,
             UnsignedBlockCompressed7SRGB, UnsignedNormalized1010102)
} cudaChannelFormatKind;
typedef enum cudaResourceType {
  cudaResourceTypeArray, cudaResourceTypeMipmappedArray, cudaResourceTypeLinear, cudaResourceTypePitch2D
} cudaResourceType;
typedef enum cudaResourceViewFormat {
  __DC_ENUMS(cudaResViewFormat, None, UnsignedChar1, UnsignedChar2, UnsignedChar4, SignedChar1, SignedChar2,
             SignedChar4, UnsignedShort1, UnsignedShort2, UnsignedShort4, SignedShort1, SignedShort2)
  __DC_ENUMS(cudaResViewFormat, SignedShort4, UnsignedInt1, UnsignedInt2, UnsignedInt4, SignedInt1,
             SignedInt2, SignedInt4, Half1, Half2, Half4, Float1, Float2)
  __DC_ENUMS(cudaResViewFormat, Float4, UnsignedBlockCompressed1, UnsignedBlockCompressed2,
             UnsignedBlockCompressed3, UnsignedBlockCompressed4, SignedBlockCompressed4,
             UnsignedBlockCompressed5, SignedBlockCompressed5, UnsignedBlockCompressed6H,
             SignedBlockCompressed6H, UnsignedBlockCompressed7)
} cudaResourceViewFormat;
typedef enum cudaSurfaceBoundaryMode {
  cudaBoundaryModeZero, cudaBoundaryModeClamp, cudaBoundaryModeTrap
} cudaSurfaceBoundaryMode;
typedef enum cudaSurfaceFormatMode { cudaFormatModeForced, cudaFormatModeAuto } cudaSurfaceFormatMode;
typedef enum cudaTextureAddressMode {
  cudaAddressModeWrap, cudaAddressModeClamp, cudaAddressModeMirror, cudaAddressModeBorder
} cudaTextureAddressMode;
typedef enum cudaTextureFilterMode { cudaFilterModePoint, cudaFilterModeLinear } cudaTextureFilterMode;
typedef enum cudaTextureReadMode { cudaReadModeElementType, cudaReadModeNormalizedFloat } cudaTextureReadMode;

/* Memory. */
#define cudaHostAllocDefault 0
#define cudaHostAllocPortable 1
#define cudaHostAllocMapped 2
#define cudaHostAllocWriteCombined 4
#define cudaHostRegisterDefault 0
#define cudaHostRegisterPortable 1
#define cudaHostRegisterMapped 2
#define cudaHostRegisterIoMemory 4
#define cudaHostRegisterReadOnly 8
#define cudaDeviceLmemResizeToMax 16
#define cudaDeviceSyncMemops 128
#define cudaMemAttachGlobal 1
#define cudaMemAttachHost 2
#define cudaMemAttachSingle 4
typedef enum cudaMemoryType {
  cudaMemoryTypeUnregistered, cudaMemoryTypeHost, cudaMemoryTypeDevice, cudaMemoryTypeManaged
} cudaMemoryType;
typedef enum cudaMemoryAdvise {
  cudaMemAdviseSetReadMostly = 1, cudaMemAdviseUnsetReadMostly, cudaMemAdviseSetPreferredLocation,
  cudaMemAdviseUnsetPreferredLocation, cudaMemAdviseSetAccessedBy, cudaMemAdviseUnsetAccessedBy
} cudaMemoryAdvise;
typedef enum cudaMemRangeAttribute {
  __DC_ENUMS(cudaMemRangeAttribute, ReadMostly = 1, PreferredLocation, AccessedBy, LastPrefetchLocation,
             PreferredLocationType, PreferredLocationId, LastPrefetchLocationType, LastPrefetchLocationId)
} cudaMemRangeAttribute;
typedef enum cudaMemLocationType {
  __DC_ENUMS(cudaMemLocationType, Invalid, None = 0, Device, Host, HostNuma, HostNumaCurrent)
} cudaMemLocationType;
typedef enum cudaMemAccessFlags {
  cudaMemAccessFlagsProtNone, cudaMemAccessFlagsProtRead, cudaMemAccessFlagsProtReadWrite = 3
} cudaMemAccessFlags;
typedef enum cudaMemAllocationType {
  __DC_ENUMS(cudaMemAllocationType, Invalid, Pinned, Managed, Max = 0x7fffffff)
} cudaMemAllocationType;
typedef enum cudaMemAllocationHandleType {
  __DC_ENUMS(cudaMemHandleType, None, PosixFileDescriptor, Win32, Win32Kmt = 4, Fabric = 8)
} cudaMemAllocationHandleType;

/* Memory pools. */
typedef enum cudaMemPoolAttr {
  __DC_ENUMS(cudaMemPool, ReuseFollowEventDependencies = 1, ReuseAllowOpportunistic,
             ReuseAllowInternalDependencies, AttrReleaseThreshold, AttrReservedMemCurrent,
             AttrReservedMemHigh, AttrUsedMemCurrent, AttrUsedMemHigh)
} cudaMemPoolAttr;

/* Copies and fills. */
#define cudaMemPoolCreateUsageHwDecompress 2
typedef enum cudaMemcpyKind {
  __DC_ENUMS(cudaMemcpy, HostToHost, HostToDevice, DeviceToHost, DeviceToDevice, Default)
} cudaMemcpyKind;
typedef enum cudaMemcpyFlags {
  cudaMemcpyFlagDefault, cudaMemcpyFlagPreferOverlapWithCompute
} cudaMemcpyFlags;
typedef enum cudaMemcpySrcAccessOrder {
  __DC_ENUMS(cudaMemcpySrcAccessOrder, Invalid, Stream, DuringApiCall, Any, Max = 0x7fffffff)
} cudaMemcpySrcAccessOrder;
typedef enum cudaMemcpy3DOperandType {
  cudaMemcpyOperandTypePointer = 1, cudaMemcpyOperandTypeArray, cudaMemcpyOperandTypeMax = 0x7fffffff
} cudaMemcpy3DOperandType;

/* Streams and events. */
#define cudaStreamDefault 0
#define cudaStreamNonBlocking 1
#define cudaStreamLegacy ((cudaStream_t)1)
#define cudaStreamPerThread ((cudaStream_t)2)
#define cudaEventDefault 0
#define cudaEventBlockingSync 1
#define cudaEventDisableTiming 2
#define cudaEventInterprocess 4
#define cudaEventRecordDefault 0
#define cudaEventWaitDefault 0
#define cudaStreamAttrID cudaLaunchAttributeID
#define cudaStreamAttributeAccessPolicyWindow cudaLaunchAttributeAccessPolicyWindow
#define cudaStreamAttributeSynchronizationPolicy cudaLaunchAttributeSynchronizationPolicy
#define cudaStreamAttributeMemSyncDomainMap cudaLaunchAttributeMemSyncDomainMap
#define cudaStreamAttributeMemSyncDomain cudaLaunchAttributeMemSyncDomain
#define cudaStreamAttributePriority cudaLaunchAttributePriority
#define cudaStreamAttrValue cudaLaunchAttributeValue
typedef enum cudaSynchronizationPolicy {
  cudaSyncPolicyAuto = 1, cudaSyncPolicySpin, cudaSyncPolicyYield, cudaSyncPolicyBlockingSync
} cudaSynchronizationPolicy;

/* Kernels and launches. */
#define cudaOccupancyDefault 0
#define cudaOccupancyDisableCachingOverride 1
typedef enum cudaAccessProperty {
  cudaAccessPropertyNormal, cudaAccessPropertyStreaming, cudaAccessPropertyPersisting
} cudaAccessProperty;
typedef enum cudaClusterSchedulingPolicy {
  __DC_ENUMS(cudaClusterSchedulingPolicy, Default, Spread, LoadBalancing)
} cudaClusterSchedulingPolicy;
typedef enum cudaFuncAttribute {
  __DC_ENUMS(cudaFuncAttribute, MaxDynamicSharedMemorySize = 8, PreferredSharedMemoryCarveout,
             ClusterDimMustBeSet, RequiredClusterWidth, RequiredClusterHeight, RequiredClusterDepth,
             NonPortableClusterSizeAllowed, ClusterSchedulingPolicyPreference, Max)
} cudaFuncAttribute;
typedef enum cudaFuncCache {
  cudaFuncCachePreferNone, cudaFuncCachePreferShared, cudaFuncCachePreferL1, cudaFuncCachePreferEqual
} cudaFuncCache;
typedef enum cudaSharedMemConfig {
  cudaSharedMemBankSizeDefault, cudaSharedMemBankSizeFourByte, cudaSharedMemBankSizeEightByte
} cudaSharedMemConfig;
typedef enum cudaSharedCarveout {
  cudaSharedmemCarveoutDefault = -1, cudaSharedmemCarveoutMaxL1, cudaSharedmemCarveoutMaxShared = 100
} cudaSharedCarveout;
typedef enum cudaLaunchMemSyncDomain {
  cudaLaunchMemSyncDomainDefault, cudaLaunchMemSyncDomainRemote
} cudaLaunchMemSyncDomain;
typedef enum cudaLaunchAttributeID {
  __DC_ENUMS(cudaLaunchAttribute, Ignore, AccessPolicyWindow, Cooperative, SynchronizationPolicy,
             ClusterDimension, ClusterSchedulingPolicyPreference, ProgrammaticStreamSerialization,
             ProgrammaticEvent, Priority, MemSyncDomainMap, MemSyncDomain, PreferredClusterDimension,
             LaunchCompletionEvent, DeviceUpdatableKernelNode, PreferredSharedMemoryCarveout,
             NvlinkUtilCentricScheduling = 16)
} cudaLaunchAttributeID;

/* Modules and libraries. */
typedef enum cudaJitOption {
  cudaJitMaxRegisters, cudaJitThreadsPerBlock, cudaJitWallTime, cudaJitInfoLogBuffer,
  cudaJitInfoLogBufferSizeBytes, cudaJitErrorLogBuffer, cudaJitErrorLogBufferSizeBytes,
  cudaJitOptimizationLevel, cudaJitFallbackStrategy = 10, cudaJitGenerateDebugInfo, cudaJitLogVerbose,
  cudaJitGenerateLineInfo, cudaJitCacheMode, cudaJitPositionIndependentCode = 30, cudaJitMinCtaPerSm,
  cudaJitMaxThreadsPerBlock, cudaJitOverrideDirectiveValues
} cudaJitOption;
typedef enum cudaLibraryOption {
  cudaLibraryHostUniversalFunctionAndDataTable, cudaLibraryBinaryIsPreserved
} cudaLibraryOption;
typedef enum cudaJit_CacheMode {
  cudaJitCacheOptionNone, cudaJitCacheOptionCG, cudaJitCacheOptionCA
} cudaJit_CacheMode;
typedef enum cudaJit_Fallback { cudaPreferPtx, cudaPreferBinary } cudaJit_Fallback;
typedef enum cudaGetDriverEntryPointFlags {
  cudaEnableDefault, cudaEnableLegacyStream, cudaEnablePerThreadDefaultStream
} cudaGetDriverEntryPointFlags;
typedef enum cudaDriverEntryPointQueryResult {
  cudaDriverEntryPointSuccess, cudaDriverEntryPointSymbolNotFound, cudaDriverEntryPointVersionNotSufficent
} cudaDriverEntryPointQueryResult;

/* Graphs. */
#define cudaGraphKernelNodePortDefault 0
#define cudaGraphKernelNodePortProgrammatic 1
#define cudaGraphKernelNodePortLaunchCompletion 2
#define cudaKernelNodeAttrID cudaLaunchAttributeID
#define cudaKernelNodeAttributeAccessPolicyWindow cudaLaunchAttributeAccessPolicyWindow
#define cudaKernelNodeAttributeCooperative cudaLaunchAttributeCooperative
#define cudaKernelNodeAttributePriority cudaLaunchAttributePriority
#define cudaKernelNodeAttributeClusterDimension cudaLaunchAttributeClusterDimension
#define cudaKernelNodeAttributeClusterSchedulingPolicyPreference \
  cudaLaunchAttributeClusterSchedulingPolicyPreference
#define cudaKernelNodeAttributeMemSyncDomainMap cudaLaunchAttributeMemSyncDomainMap
#define cudaKernelNodeAttributeMemSyncDomain cudaLaunchAttributeMemSyncDomain
#define cudaKernelNodeAttributePreferredSharedMemoryCarveout cudaLaunchAttributePreferredSharedMemoryCarveout
#define cudaKernelNodeAttributeDeviceUpdatableKernelNode cudaLaunchAttributeDeviceUpdatableKernelNode
#define cudaKernelNodeAttributeNvlinkUtilCentricScheduling cudaLaunchAttributeNvlinkUtilCentricScheduling
#define cudaKernelNodeAttrValue cudaLaunchAttributeValue
typedef enum cudaStreamCaptureStatus {
  cudaStreamCaptureStatusNone, cudaStreamCaptureStatusActive, cudaStreamCaptureStatusInvalidated
} cudaStreamCaptureStatus;
typedef enum cudaStreamCaptureMode {
  cudaStreamCaptureModeGlobal, cudaStreamCaptureModeThreadLocal, cudaStreamCaptureModeRelaxed
} cudaStreamCaptureMode;
typedef enum cudaStreamUpdateCaptureDependenciesFlags {
  cudaStreamAddCaptureDependencies, cudaStreamSetCaptureDependencies
} cudaStreamUpdateCaptureDependenciesFlags;
typedef enum cudaUserObjectFlags { cudaUserObjectNoDestructorSync = 1 } cudaUserObjectFlags;
typedef enum cudaUserObjectRetainFlags { cudaGraphUserObjectMove = 1 } cudaUserObjectRetainFlags;
typedef enum cudaGraphMemAttributeType {
  __DC_ENUMS(cudaGraphMemAttr, UsedMemCurrent, UsedMemHigh, ReservedMemCurrent, ReservedMemHigh)
} cudaGraphMemAttributeType;
typedef enum cudaGraphConditionalHandleFlags {
  cudaGraphCondAssignDefault = 1
} cudaGraphConditionalHandleFlags;
typedef enum cudaGraphConditionalNodeType {
  cudaGraphCondTypeIf, cudaGraphCondTypeWhile, cudaGraphCondTypeSwitch
} cudaGraphConditionalNodeType;
typedef enum cudaGraphNodeType {
  __DC_ENUMS(cudaGraphNodeType, Kernel, Memcpy, Memset, Host, Graph, Empty, WaitEvent, EventRecord,
             ExtSemaphoreSignal, ExtSemaphoreWait, MemAlloc, MemFree, Conditional = 13, Count)
} cudaGraphNodeType;
typedef enum cudaGraphChildGraphNodeOwnership {
  cudaGraphChildGraphOwnershipClone, cudaGraphChildGraphOwnershipMove
} cudaGraphChildGraphNodeOwnership;
typedef enum cudaGraphDependencyType_enum {
  cudaGraphDependencyTypeDefault, cudaGraphDependencyTypeProgrammatic
} cudaGraphDependencyType;
typedef enum cudaGraphExecUpdateResult {
  __DC_ENUMS(cudaGraphExecUpdate, Success, Error, ErrorTopologyChanged, ErrorNodeTypeChanged,
             ErrorFunctionChanged, ErrorParametersChanged, ErrorNotSupported, ErrorUnsupportedFunctionChange,
             ErrorAttributesChanged)
} cudaGraphExecUpdateResult;
typedef enum cudaGraphInstantiateResult {
  __DC_ENUMS(cudaGraphInstantiate, Success, Error, InvalidStructure, NodeOperationNotSupported,
             MultipleDevicesNotSupported, ConditionalHandleUnused)
} cudaGraphInstantiateResult;
typedef enum cudaGraphKernelNodeField {
  __DC_ENUMS(cudaGraphKernelNodeField, Invalid, GridDim, Param, Enabled)
} cudaGraphKernelNodeField;
typedef enum cudaGraphDebugDotFlags {
  __DC_ENUMS(cudaGraphDebugDotFlags, Verbose = 1, KernelNodeParams = 4, MemcpyNodeParams = 8,
             MemsetNodeParams = 0x10, HostNodeParams = 0x20, EventNodeParams = 0x40,
             ExtSemasSignalNodeParams = 0x80, ExtSemasWaitNodeParams = 0x100, KernelNodeAttributes = 0x200,
             Handles = 0x400, ConditionalNodeParams = 0x8000)
} cudaGraphDebugDotFlags;
typedef enum cudaGraphInstantiateFlags {
  __DC_ENUMS(cudaGraphInstantiateFlag, AutoFreeOnLaunch = 1, Upload, DeviceLaunch = 4, UseNodePriority = 8)
} cudaGraphInstantiateFlags;

/* Graphics, and sharing with other processes and APIs. */
#define cudaEventRecordExternal 1
#define cudaEventWaitExternal 1
#define cudaIpcMemLazyEnablePeerAccess 1
#define CUDA_IPC_HANDLE_SIZE 64
#define cudaExternalMemoryDedicated 1
#define cudaExternalSemaphoreSignalSkipNvSciBufMemSync 1
#define cudaExternalSemaphoreWaitSkipNvSciBufMemSync 2
#define cudaNvSciSyncAttrSignal 1
#define cudaNvSciSyncAttrWait 2
typedef enum cudaGraphicsRegisterFlags {
  __DC_ENUMS(cudaGraphicsRegisterFlags, None, ReadOnly, WriteDiscard, SurfaceLoadStore = 4, TextureGather = 8)
} cudaGraphicsRegisterFlags;
typedef enum cudaGraphicsMapFlags {
  cudaGraphicsMapFlagsNone, cudaGraphicsMapFlagsReadOnly, cudaGraphicsMapFlagsWriteDiscard
} cudaGraphicsMapFlags;
typedef enum cudaGraphicsCubeFace {
  __DC_ENUMS(cudaGraphicsCubeFace, PositiveX, NegativeX, PositiveY, NegativeY, PositiveZ, NegativeZ)
} cudaGraphicsCubeFace;
typedef enum cudaExternalMemoryHandleType {
  __DC_ENUMS(cudaExternalMemoryHandleType, OpaqueFd = 1, OpaqueWin32, OpaqueWin32Kmt, D3D12Heap,
             D3D12Resource, D3D11Resource, D3D11ResourceKmt, NvSciBuf)
} cudaExternalMemoryHandleType;
typedef enum cudaExternalSemaphoreHandleType {
  __DC_ENUMS(cudaExternalSemaphoreHandleType, OpaqueFd = 1, OpaqueWin32, OpaqueWin32Kmt, D3D12Fence,
             D3D11Fence, NvSciSync, KeyedMutex, KeyedMutexKmt, TimelineSemaphoreFd, TimelineSemaphoreWin32)
} cudaExternalSemaphoreHandleType;
