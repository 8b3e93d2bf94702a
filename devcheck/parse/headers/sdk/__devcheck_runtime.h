/* The runtime API where CUDA and HIP agree. Included once for each, so it has no guard.
   The includer defines __RT(Name), which adds its prefix, and the types in which the two differ. */
#define __E __RT(Error_t)
#define __STREAM __RT(Stream_t) stream __DC_DEFAULT(0)
#define __KIND enum __RT(MemcpyKind) kind
#define __ENUM(Name, ...) typedef enum __RT(Name) { __VA_ARGS__ } __RT(Name);
#define __STRUCT(Name, ...) typedef struct __RT(Name) { __VA_ARGS__ } __RT(Name);
#define __NAMES(Prefix, ...) __DC_ENUMS(__RT(Prefix), __VA_ARGS__)
#define __HANDLE(_, Name) typedef struct __RT(Name##_st) *__RT(Name##_t);
__BEGIN_DECLS

/* Errors. Only the value of success is the vendor's. */
typedef enum __RT_ERROR_TAG {
  __RT(Success),
  __NAMES(Error, InvalidValue, MemoryAllocation, InitializationError, OutOfMemory, NotInitialized,
          Deinitialized, CudartUnloading, InvalidConfiguration, InvalidPitchValue, InvalidSymbol,
          InvalidDevicePointer, InvalidHostPointer, InvalidMemcpyDirection, InsufficientDriver)
  __NAMES(Error, MissingConfiguration, InvalidDeviceFunction, NoDevice, InvalidDevice, InvalidContext,
          InvalidImage, NoKernelImageForDevice, NoBinaryForGpu, InvalidResourceHandle, InvalidHandle,
          NotFound, NotReady, IllegalAddress, LaunchOutOfResources, LaunchTimeout, LaunchFailure)
  __NAMES(Error, PeerAccessAlreadyEnabled, PeerAccessNotEnabled, PeerAccessUnsupported, SetOnActiveProcess,
          Assert, HostMemoryAlreadyRegistered, HostMemoryNotRegistered, CooperativeLaunchTooLarge,
          NotPermitted, NotSupported, StreamCaptureUnsupported, StreamCaptureInvalidated, ECCUncorrectable)
  __NAMES(Error, GraphExecUpdateFailure, DevicesUnavailable, MisalignedAddress, ContextIsDestroyed,
          UnsupportedLimit, OperatingSystem, FileNotFound, IllegalInstruction, Unknown)
} __E;
__DC_HD __E __RT(GetLastError)(void), __RT(PeekAtLastError)(void);
__DC_HD const char *__RT(GetErrorString)(__E), *__RT(GetErrorName)(__E);

/* Handles and enumerations. */
__DC_EACH(__HANDLE, , Graph, GraphExec, GraphNode, MemPool, Function, Kernel, UserObject, ExternalMemory,
          ExternalSemaphore)
typedef struct __RT(Array) *__RT(Array_t);
typedef const struct __RT(Array) *__RT(Array_const_t);
typedef struct __RT(MipmappedArray) *__RT(MipmappedArray_t);
typedef struct __RT(GraphicsResource) *__RT(GraphicsResource_t);
typedef struct { char reserved[64]; } __RT(IpcMemHandle_t);
typedef struct { char reserved[64]; } __RT(IpcEventHandle_t);
typedef struct { char bytes[16]; } __RT(UUID_t);
typedef void (*__RT(HostFn_t))(void *), (*__RT(StreamCallback_t))(__RT(Stream_t), __E, void *);
__ENUM(MemcpyKind, __NAMES(Memcpy, HostToHost, HostToDevice, DeviceToHost, DeviceToDevice, Default))
__ENUM(MemoryType, __NAMES(MemoryType, Unregistered, Host, Device, Managed, Array, Unified))
__ENUM(MemoryAdvise, __RT(MemAdviseSetReadMostly) = 1,
       __NAMES(MemAdvise, UnsetReadMostly, SetPreferredLocation, UnsetPreferredLocation, SetAccessedBy,
               UnsetAccessedBy, SetCoarseGrain, UnsetCoarseGrain))
__ENUM(MemRangeAttribute, __NAMES(MemRangeAttribute, ReadMostly, PreferredLocation, AccessedBy,
                                  LastPrefetchLocation))
__ENUM(Limit, __NAMES(Limit, StackSize, PrintfFifoSize, MallocHeapSize, DevRuntimeSyncDepth,
                      DevRuntimePendingLaunchCount, MaxL2FetchGranularity, PersistingL2CacheSize))
__ENUM(FuncCache, __NAMES(FuncCachePrefer, None, Shared, L1, Equal))
__ENUM(SharedMemConfig, __NAMES(SharedMemBankSize, Default, FourByte, EightByte))
__ENUM(ComputeMode, __NAMES(ComputeMode, Default, Exclusive, Prohibited, ExclusiveProcess))
__ENUM(FuncAttribute, __RT(FuncAttributeMaxDynamicSharedMemorySize) = 8,
       __NAMES(FuncAttribute, PreferredSharedMemoryCarveout, NonPortableClusterSizeAllowed))
__ENUM(SharedCarveout, __RT(SharedmemCarveoutDefault) = -1, __RT(SharedmemCarveoutMaxL1),
       __RT(SharedmemCarveoutMaxShared) = 100)
__ENUM(DeviceP2PAttr, __NAMES(DevP2PAttr, PerformanceRank, AccessSupported, NativeAtomicSupported))
__ENUM(StreamCaptureMode, __NAMES(StreamCaptureMode, Global, ThreadLocal, Relaxed))
__ENUM(StreamCaptureStatus, __NAMES(StreamCaptureStatus, None, Active, Invalidated))
__ENUM(AccessProperty, __NAMES(AccessProperty, Normal, Streaming, Persisting))

/* Flags, which are macros in the vendors' headers. */
enum {
  __RT(EventDefault) = 0, __RT(EventBlockingSync) = 1,
  __RT(EventDisableTiming) = 2, __RT(EventInterprocess) = 4, __RT(EventWaitDefault) = 0,
  __RT(HostAllocDefault) = 0, __RT(HostAllocPortable) = 1, __RT(HostAllocMapped) = 2,
  __RT(HostAllocWriteCombined) = 4, __RT(HostRegisterDefault) = 0, __RT(HostRegisterPortable) = 1,
  __RT(HostRegisterMapped) = 2, __RT(HostRegisterIoMemory) = 4, __RT(HostRegisterReadOnly) = 8,
  __RT(MemAttachGlobal) = 1, __RT(MemAttachHost) = 2, __RT(MemAttachSingle) = 4, __RT(CpuDeviceId) = -1,
  __RT(InvalidDeviceId) = -2, __RT(DeviceScheduleAuto) = 0, __RT(DeviceScheduleSpin) = 1,
  __RT(DeviceScheduleYield) = 2, __RT(DeviceScheduleBlockingSync) = 4, __RT(DeviceBlockingSync) = 4,
  __RT(DeviceMapHost) = 8, __RT(DeviceLmemResizeToMax) = 16, __RT(ArrayDefault) = 0, __RT(ArrayLayered) = 1,
  __RT(ArraySurfaceLoadStore) = 2, __RT(ArrayCubemap) = 4, __RT(ArrayTextureGather) = 8,
  __RT(IpcMemLazyEnablePeerAccess) = 1, __RT(OccupancyDefault) = 0, __RT(TextureType1D) = 1,
  __RT(TextureType2D) = 2, __RT(TextureType3D) = 3, __RT(TextureTypeCubemap) = 12,
  __RT(TextureType1DLayered) = 0xf1, __RT(TextureType2DLayered) = 0xf2, __RT(SurfaceType1D) = 1,
  __RT(SurfaceType2D) = 2, __RT(SurfaceType3D) = 3
};

/* Devices. */
typedef struct __RT_DEVICE_PROP {
  char name[256], gcnArchName[256];
  __RT(UUID_t) uuid;
  size_t totalGlobalMem, sharedMemPerBlock, sharedMemPerBlockOptin, sharedMemPerMultiprocessor, memPitch,
      maxSharedMemoryPerMultiProcessor, reservedSharedMemPerBlock, totalConstMem, textureAlignment,
      texturePitchAlignment, surfaceAlignment;
  int major, minor, warpSize, regsPerBlock, regsPerMultiprocessor, maxThreadsPerBlock, maxThreadsDim[3],
      maxGridSize[3], maxThreadsPerMultiProcessor, maxBlocksPerMultiProcessor, multiProcessorCount, clockRate,
      memoryClockRate, memoryBusWidth, l2CacheSize, persistingL2CacheMaxSize, accessPolicyMaxWindowSize,
      deviceOverlap, asyncEngineCount, kernelExecTimeoutEnabled, integrated, canMapHostMemory, computeMode,
      concurrentKernels, ECCEnabled, pciBusID, pciDeviceID, pciDomainID, tccDriver, unifiedAddressing,
      managedMemory, concurrentManagedAccess, pageableMemoryAccess, pageableMemoryAccessUsesHostPageTables,
      directManagedMemAccessFromHost, isMultiGpuBoard, multiGpuBoardGroupID, cooperativeLaunch,
      cooperativeMultiDeviceLaunch, clusterLaunch, streamPrioritiesSupported, globalL1CacheSupported,
      localL1CacheSupported, computePreemptionSupported, hostNativeAtomicSupported, memoryPoolsSupported,
      singleToDoublePrecisionPerfRatio, maxTexture1D, maxTexture1DLinear, maxTexture2D[2], maxTexture3D[3],
      maxTexture1DLayered[2], maxTexture2DLayered[3], gcnArch, isLargeBar, asicRevision, clockInstructionRate;
  struct {
    unsigned hasGlobalInt32Atomics, hasGlobalInt64Atomics, hasSharedInt32Atomics, hasSharedInt64Atomics,
        hasFloatAtomicAdd, hasDoubles, hasWarpVote, hasWarpBallot, hasWarpShuffle, hasDynamicParallelism;
  } arch;
} __RT_DEVICE_PROP;
#define __ATTRIBUTES(...) __DC_ENUMS(__RT_ATTRIBUTE_PREFIX, __VA_ARGS__)
typedef enum __RT_ATTRIBUTE {
  __ATTRIBUTES(MaxThreadsPerBlock, MaxBlockDimX, MaxBlockDimY, MaxBlockDimZ, MaxGridDimX, MaxGridDimY,
               MaxGridDimZ, MaxSharedMemoryPerBlock, TotalConstantMemory, WarpSize, MaxPitch, ClockRate)
  __ATTRIBUTES(MaxRegistersPerBlock, MaxRegistersPerMultiprocessor, MultiProcessorCount, MultiprocessorCount,
               KernelExecTimeout, Integrated, CanMapHostMemory, ComputeMode, ConcurrentKernels, EccEnabled)
  __ATTRIBUTES(PciBusId, PciDeviceId, PciDomainId, MemoryClockRate, GlobalMemoryBusWidth, MemoryBusWidth,
               L2CacheSize, MaxThreadsPerMultiProcessor, AsyncEngineCount, UnifiedAddressing, GpuOverlap)
  __ATTRIBUTES(ComputeCapabilityMajor, ComputeCapabilityMinor, MaxSharedMemoryPerMultiprocessor,
               MaxSharedMemoryPerBlockOptin, SharedMemPerBlockOptin, MaxBlocksPerMultiprocessor,
               ManagedMemory)
  __ATTRIBUTES(ConcurrentManagedAccess, PageableMemoryAccess, CooperativeLaunch, CooperativeMultiDeviceLaunch,
               MemoryPoolsSupported, ClusterLaunch, TextureAlignment, HostRegisterSupported, WallClockRate)
  __ATTRIBUTES(VirtualMemoryManagementSupported, DirectManagedMemAccessFromHost, ReservedSharedMemoryPerBlock)
} __RT_ATTRIBUTE;
__DC_HD __E __RT(DeviceSynchronize)(void), __RT(GetDevice)(int *), __RT(GetDeviceCount)(int *),
    __RT(DeviceGetAttribute)(int *, __RT_ATTRIBUTE, int), __RT(DeviceGetLimit)(size_t *, __RT(Limit));
__E __RT(SetDevice)(int), __RT(DeviceReset)(void), __RT(ThreadSynchronize)(void), __RT(ThreadExit)(void),
    __RT(GetDeviceProperties)(__RT_DEVICE_PROP *, int), __RT(ChooseDevice)(int *, const __RT_DEVICE_PROP *),
    __RT(SetDeviceFlags)(unsigned), __RT(GetDeviceFlags)(unsigned *), __RT(DriverGetVersion)(int *),
    __RT(RuntimeGetVersion)(int *), __RT(DeviceSetLimit)(__RT(Limit), size_t),
    __RT(DeviceSetCacheConfig)(__RT(FuncCache)), __RT(DeviceGetCacheConfig)(__RT(FuncCache) *),
    __RT(DeviceSetSharedMemConfig)(__RT(SharedMemConfig)), __RT(DeviceGetPCIBusId)(char *, int, int),
    __RT(DeviceGetByPCIBusId)(int *, const char *), __RT(DeviceCanAccessPeer)(int *, int, int),
    __RT(DeviceEnablePeerAccess)(int, unsigned), __RT(DeviceDisablePeerAccess)(int),
    __RT(DeviceGetP2PAttribute)(int *, __RT(DeviceP2PAttr), int, int), __RT(ProfilerStart)(void),
    __RT(ProfilerStop)(void), __RT(DeviceGetStreamPriorityRange)(int *, int *);

/* Streams and events. */
__DC_HD __E __RT(StreamCreateWithFlags)(__RT(Stream_t) *, unsigned), __RT(StreamDestroy)(__RT(Stream_t)),
    __RT(StreamWaitEvent)(__RT(Stream_t), __RT(Event_t), unsigned __DC_DEFAULT(0)),
    __RT(EventCreateWithFlags)(__RT(Event_t) *, unsigned), __RT(EventRecord)(__RT(Event_t), __STREAM),
    __RT(EventDestroy)(__RT(Event_t));
__E __RT(StreamCreate)(__RT(Stream_t) *), __RT(StreamCreateWithPriority)(__RT(Stream_t) *, unsigned, int),
    __RT(StreamSynchronize)(__RT(Stream_t)), __RT(StreamQuery)(__RT(Stream_t)),
    __RT(StreamGetFlags)(__RT(Stream_t), unsigned *), __RT(StreamGetPriority)(__RT(Stream_t), int *),
    __RT(StreamAddCallback)(__RT(Stream_t), __RT(StreamCallback_t), void *, unsigned),
    __RT(StreamAttachMemAsync)(__RT(Stream_t), void *, size_t __DC_DEFAULT(0), unsigned __DC_DEFAULT(4)),
    __RT(LaunchHostFunc)(__RT(Stream_t), __RT(HostFn_t), void *), __RT(EventCreate)(__RT(Event_t) *),
    __RT(EventRecordWithFlags)(__RT(Event_t), __STREAM, unsigned __DC_DEFAULT(0)),
    __RT(EventSynchronize)(__RT(Event_t)), __RT(EventQuery)(__RT(Event_t)),
    __RT(EventElapsedTime)(float *, __RT(Event_t), __RT(Event_t)),
    __RT(IpcGetEventHandle)(__RT(IpcEventHandle_t) *, __RT(Event_t)),
    __RT(IpcOpenEventHandle)(__RT(Event_t) *, __RT(IpcEventHandle_t));

/* Allocation. */
__STRUCT(PitchedPtr, void *ptr; size_t pitch, xsize, ysize;)
__STRUCT(Extent, size_t width, height, depth;)
__STRUCT(Pos, size_t x, y, z;)
__ENUM(ChannelFormatKind, __NAMES(ChannelFormatKind, Signed, Unsigned, Float, None))
__STRUCT(ChannelFormatDesc, int x, y, z, w; __RT(ChannelFormatKind) f;)
__ENUM(MemLocationType, __NAMES(MemLocationType, Invalid, Device, Host, HostNuma))
__STRUCT(MemLocation, __RT(MemLocationType) type; int id;)
__ENUM(MemAllocationType, __NAMES(MemAllocationType, Invalid, Pinned))
__ENUM(MemAllocationHandleType, __NAMES(MemHandleType, None, PosixFileDescriptor, Win32))
__ENUM(MemAccessFlags, __NAMES(MemAccessFlagsProt, None, Read) __RT(MemAccessFlagsProtReadWrite) = 3)
__STRUCT(MemAccessDesc, __RT(MemLocation) location; __RT(MemAccessFlags) flags;)
__ENUM(MemPoolAttr, __NAMES(MemPoolAttr, ReleaseThreshold, ReservedMemCurrent, ReservedMemHigh,
                            UsedMemCurrent, UsedMemHigh))
__STRUCT(MemPoolProps, __RT(MemAllocationType) allocType; __RT(MemAllocationHandleType) handleTypes;
         __RT(MemLocation) location; void *win32SecurityAttributes; size_t maxSize;)
typedef struct __RT_POINTER_ATTRIBUTES {
  __RT(MemoryType) type, memoryType;
  int device, isManaged;
  void *devicePointer, *hostPointer;
} __RT_POINTER_ATTRIBUTES;
__DC_HD __RT(PitchedPtr) __RT_MAKE(PitchedPtr)(void *, size_t, size_t, size_t);
__DC_HD __RT(Extent) __RT_MAKE(Extent)(size_t, size_t, size_t);
__DC_HD __RT(Pos) __RT_MAKE(Pos)(size_t, size_t, size_t);
__DC_HD __E __RT(Malloc)(void **devPtr, size_t size), __RT(Free)(void *devPtr);
__E __RT(MallocManaged)(void **devPtr, size_t size, unsigned flags __DC_DEFAULT(1)),
    __RT(MallocHost)(void **ptr, size_t size), __RT(HostAlloc)(void **ptr, size_t size, unsigned flags),
    __RT(MallocPitch)(void **devPtr, size_t *pitch, size_t width, size_t height),
    __RT(Malloc3D)(__RT(PitchedPtr) *, __RT(Extent)), __RT(FreeHost)(void *ptr),
    __RT(MallocAsync)(void **devPtr, size_t size, __RT(Stream_t)), __RT(FreeAsync)(void *, __RT(Stream_t)),
    __RT(MallocFromPoolAsync)(void **devPtr, size_t size, __RT(MemPool_t), __RT(Stream_t)),
    __RT(HostRegister)(void *ptr, size_t size, unsigned flags), __RT(HostUnregister)(void *ptr),
    __RT(HostGetDevicePointer)(void **devPtr, void *ptr, unsigned flags),
    __RT(MemGetInfo)(size_t *, size_t *),
    __RT(PointerGetAttributes)(__RT_POINTER_ATTRIBUTES *, const void *),
    __RT(MemPrefetchAsync)(const void *, size_t, int, __STREAM),
    __RT(MemAdvise)(const void *, size_t, __RT(MemoryAdvise), int),
    __RT(MemRangeGetAttribute)(void *, size_t, __RT(MemRangeAttribute), const void *, size_t),
    __RT(MallocArray)(__RT(Array_t) *, const __RT(ChannelFormatDesc) *, size_t, size_t __DC_DEFAULT(0),
                      unsigned __DC_DEFAULT(0)),
    __RT(Malloc3DArray)(__RT(Array_t) *, const __RT(ChannelFormatDesc) *, __RT(Extent),
                        unsigned __DC_DEFAULT(0)),
    __RT(MallocMipmappedArray)(__RT(MipmappedArray_t) *, const __RT(ChannelFormatDesc) *, __RT(Extent),
                               unsigned, unsigned __DC_DEFAULT(0)),
    __RT(GetMipmappedArrayLevel)(__RT(Array_t) *, __RT(MipmappedArray_t), unsigned),
    __RT(FreeArray)(__RT(Array_t)), __RT(FreeMipmappedArray)(__RT(MipmappedArray_t)),
    __RT(DeviceGetDefaultMemPool)(__RT(MemPool_t) *, int), __RT(DeviceGetMemPool)(__RT(MemPool_t) *, int),
    __RT(MemPoolCreate)(__RT(MemPool_t) *, const __RT(MemPoolProps) *), __RT(MemPoolDestroy)(__RT(MemPool_t)),
    __RT(MemPoolSetAttribute)(__RT(MemPool_t), __RT(MemPoolAttr), void *),
    __RT(MemPoolGetAttribute)(__RT(MemPool_t), __RT(MemPoolAttr), void *),
    __RT(MemPoolTrimTo)(__RT(MemPool_t), size_t), __RT(IpcGetMemHandle)(__RT(IpcMemHandle_t) *, void *),
    __RT(IpcOpenMemHandle)(void **, __RT(IpcMemHandle_t), unsigned), __RT(IpcCloseMemHandle)(void *);

/* Copies. */
__STRUCT(Memcpy3DParms, __RT(Array_t) srcArray; __RT(Pos) srcPos; __RT(PitchedPtr) srcPtr;
         __RT(Array_t) dstArray; __RT(Pos) dstPos; __RT(PitchedPtr) dstPtr; __RT(Extent) extent; __KIND;)
__STRUCT(Memcpy3DPeerParms, __RT(Array_t) srcArray; __RT(Pos) srcPos; __RT(PitchedPtr) srcPtr; int srcDevice;
         __RT(Array_t) dstArray; __RT(Pos) dstPos; __RT(PitchedPtr) dstPtr; int dstDevice;
         __RT(Extent) extent;)
#define __AND_ASYNC(Name, ...) \
  __E __RT(Name)(__VA_ARGS__); __DC_HD __E __RT(Name##Async)(__VA_ARGS__, __STREAM);
#define __TO_SYMBOL const void *src, size_t count, size_t offset __DC_DEFAULT(0), \
                    __KIND __DC_DEFAULT(__RT(MemcpyHostToDevice))
#define __FROM_SYMBOL \
  size_t count, size_t offset __DC_DEFAULT(0), __KIND __DC_DEFAULT(__RT(MemcpyDeviceToHost))
__AND_ASYNC(Memcpy, void *dst, const void *src, size_t count, __KIND)
__AND_ASYNC(Memcpy2D, void *dst, size_t dpitch, const void *src, size_t spitch, size_t width, size_t height,
            __KIND)
__AND_ASYNC(Memcpy3D, const __RT(Memcpy3DParms) *p)
__AND_ASYNC(Memcpy3DPeer, const __RT(Memcpy3DPeerParms) *p)
__AND_ASYNC(MemcpyPeer, void *dst, int dstDevice, const void *src, int srcDevice, size_t count)
__AND_ASYNC(MemcpyToSymbol, const void *symbol, __TO_SYMBOL)
__AND_ASYNC(MemcpyFromSymbol, void *dst, const void *symbol, __FROM_SYMBOL)
__AND_ASYNC(MemcpyToArray, __RT(Array_t) dst, size_t, size_t, const void *src, size_t count, __KIND)
__AND_ASYNC(MemcpyFromArray, void *dst, __RT(Array_const_t) src, size_t, size_t, size_t count, __KIND)
__AND_ASYNC(Memcpy2DToArray, __RT(Array_t) dst, size_t, size_t, const void *src, size_t, size_t, size_t,
            __KIND)
__AND_ASYNC(Memcpy2DFromArray, void *dst, size_t, __RT(Array_const_t) src, size_t, size_t, size_t, size_t,
            __KIND)
__AND_ASYNC(Memset, void *devPtr, int value, size_t count)
__AND_ASYNC(Memset2D, void *devPtr, size_t pitch, int value, size_t width, size_t height)
__AND_ASYNC(Memset3D, __RT(PitchedPtr), int value, __RT(Extent))
__E __RT(GetSymbolAddress)(void **devPtr, const void *symbol),
    __RT(GetSymbolSize)(size_t *, const void *symbol);

/* Launches. */
__STRUCT(FuncAttributes, size_t sharedSizeBytes, constSizeBytes, localSizeBytes;
         int maxThreadsPerBlock, numRegs, ptxVersion, binaryVersion, cacheModeCA, maxDynamicSharedSizeBytes,
         preferredShmemCarveout;)
__STRUCT(AccessPolicyWindow, void *base_ptr; size_t num_bytes; float hitRatio;
         __RT(AccessProperty) hitProp, missProp;)
__ENUM(LaunchAttributeID, __NAMES(LaunchAttribute, Ignore, AccessPolicyWindow, Cooperative, ClusterDimension,
                                  ProgrammaticStreamSerialization, Priority, MemSyncDomain)
       __RT(StreamAttributeAccessPolicyWindow) = 1)
typedef union {
  char pad[64];
  __RT(AccessPolicyWindow) accessPolicyWindow;
  int cooperative, programmaticStreamSerializationAllowed, priority, memSyncDomain;
  struct { unsigned x, y, z; } clusterDim;
} __RT(LaunchAttributeValue), __RT(StreamAttrValue);
__STRUCT(LaunchAttribute, __RT(LaunchAttributeID) id; __RT(LaunchAttributeValue) val;)
__STRUCT(LaunchConfig_t, dim3 gridDim, blockDim; size_t dynamicSmemBytes; __RT(Stream_t) stream;
         __RT(LaunchAttribute) *attrs; unsigned numAttrs;)
#define __LAUNCH dim3 gridDim, dim3 blockDim, void **args, size_t sharedMem __DC_DEFAULT(0), __STREAM
__DC_HD __E __RT(ConfigureCall)(dim3 gridDim, dim3 blockDim, size_t sharedMem __DC_DEFAULT(0), __STREAM);
__E __RT(LaunchKernel)(const void *func, __LAUNCH), __RT(LaunchCooperativeKernel)(const void *func, __LAUNCH),
    __RT(LaunchKernelExC)(const __RT(LaunchConfig_t) *config, const void *func, void **args),
    __RT(StreamSetAttribute)(__RT(Stream_t), __RT(LaunchAttributeID), const __RT(StreamAttrValue) *);
/* Queries about a kernel. Each has a C form, and a template that takes any kernel. */
#define __KERNEL_QUERIES(Head, F) \
  Head __RT(FuncSetAttribute)(F func, __RT(FuncAttribute), int); \
  Head __RT(FuncGetAttributes)(__RT(FuncAttributes) *, F func); \
  Head __RT(FuncSetCacheConfig)(F func, __RT(FuncCache)); \
  Head __RT(FuncSetSharedMemConfig)(F func, __RT(SharedMemConfig)); \
  Head __RT(OccupancyMaxActiveBlocksPerMultiprocessor)(int *, F func, int, size_t); \
  Head __RT(OccupancyMaxActiveBlocksPerMultiprocessorWithFlags)(int *, F func, int, size_t, unsigned); \
  Head __RT(OccupancyAvailableDynamicSMemPerBlock)(size_t *, F func, int, int); \
  Head __RT(OccupancyMaxActiveClusters)(int *, F func, const __RT(LaunchConfig_t) *); \
  Head __RT(OccupancyMaxPotentialBlockSize)(int *, int *, F func, size_t __DC_DEFAULT(0), \
                                            int __DC_DEFAULT(0));
__KERNEL_QUERIES(__E, const void *)

/* Graphs. */
__ENUM(GraphNodeType, __NAMES(GraphNodeType, Kernel, Memcpy, Memset, Host, Graph, Empty))
__ENUM(GraphExecUpdateResult, __NAMES(GraphExecUpdate, Success, Error, ErrorTopologyChanged))
__STRUCT(GraphExecUpdateResultInfo, __RT(GraphExecUpdateResult) result;
         __RT(GraphNode_t) errorNode, errorFromNode;)
__STRUCT(MemsetParams, void *dst; size_t pitch; unsigned value, elementSize; size_t width, height;)
__STRUCT(HostNodeParams, __RT(HostFn_t) fn; void *userData;)
__STRUCT(MemAllocNodeParams, __RT(MemPoolProps) poolProps; const __RT(MemAccessDesc) *accessDescs;
         size_t accessDescCount, bytesize; void *dptr;)
#define __NEW_NODE __RT(GraphNode_t) *node, __RT(Graph_t) graph, const __RT(GraphNode_t) *dependencies, size_t
__DC_HD __E __RT(GraphLaunch)(__RT(GraphExec_t), __RT(Stream_t));
__E __RT(GraphCreate)(__RT(Graph_t) *, unsigned), __RT(GraphDestroy)(__RT(Graph_t)),
    __RT(GraphClone)(__RT(Graph_t) *, __RT(Graph_t)), __RT(GraphExecDestroy)(__RT(GraphExec_t)),
    __RT(GraphAddMemAllocNode)(__NEW_NODE, __RT(MemAllocNodeParams) *), __RT(DeviceGraphMemTrim)(int),
    __RT(GraphAddMemFreeNode)(__NEW_NODE, void *), __RT(GraphAddEventRecordNode)(__NEW_NODE, __RT(Event_t)),
    __RT(GraphAddEventWaitNode)(__NEW_NODE, __RT(Event_t)),
    __RT(GraphUpload)(__RT(GraphExec_t), __RT(Stream_t)),
    __RT(GraphInstantiateWithFlags)(__RT(GraphExec_t) *, __RT(Graph_t), unsigned long long __DC_DEFAULT(0)),
    __RT(GraphAddKernelNode)(__NEW_NODE, const __RT(KernelNodeParams) *params),
    __RT(GraphAddMemcpyNode)(__NEW_NODE, const __RT(Memcpy3DParms) *params),
    __RT(GraphAddMemcpyNode1D)(__NEW_NODE, void *dst, const void *src, size_t count, __KIND),
    __RT(GraphAddMemsetNode)(__NEW_NODE, const __RT(MemsetParams) *), __RT(GraphAddEmptyNode)(__NEW_NODE),
    __RT(GraphAddHostNode)(__NEW_NODE, const __RT(HostNodeParams) *),
    __RT(GraphAddChildGraphNode)(__NEW_NODE, __RT(Graph_t)), __RT(GraphDestroyNode)(__RT(GraphNode_t)),
    __RT(GraphAddDependencies)(__RT(Graph_t), const __RT(GraphNode_t) *, const __RT(GraphNode_t) *, size_t),
    __RT(GraphGetNodes)(__RT(Graph_t), __RT(GraphNode_t) *, size_t *),
    __RT(GraphNodeGetType)(__RT(GraphNode_t), __RT(GraphNodeType) *),
    __RT(GraphKernelNodeGetParams)(__RT(GraphNode_t), __RT(KernelNodeParams) *),
    __RT(GraphKernelNodeSetParams)(__RT(GraphNode_t), const __RT(KernelNodeParams) *),
    __RT(GraphExecKernelNodeSetParams)(__RT(GraphExec_t), __RT(GraphNode_t), const __RT(KernelNodeParams) *),
    __RT(GraphDebugDotPrint)(__RT(Graph_t), const char *, unsigned),
    __RT(StreamBeginCapture)(__RT(Stream_t), __RT(StreamCaptureMode)),
    __RT(StreamEndCapture)(__RT(Stream_t), __RT(Graph_t) *),
    __RT(StreamIsCapturing)(__RT(Stream_t), __RT(StreamCaptureStatus) *),
    __RT(ThreadExchangeStreamCaptureMode)(__RT(StreamCaptureMode) *),
    __RT(GraphInstantiate)(__RT(GraphExec_t) *, __RT(Graph_t), __RT(GraphNode_t) *, char *, size_t),
    __RT(GraphExecUpdate)(__RT(GraphExec_t), __RT(Graph_t), __RT(GraphNode_t) *,
                          __RT(GraphExecUpdateResult) *);

/* Textures, surfaces and graphics resources. */
__ENUM(TextureAddressMode, __NAMES(AddressMode, Wrap, Clamp, Mirror, Border))
__ENUM(TextureFilterMode, __NAMES(FilterMode, Point, Linear))
__ENUM(TextureReadMode, __NAMES(ReadMode, ElementType, NormalizedFloat))
__ENUM(SurfaceBoundaryMode, __NAMES(BoundaryMode, Zero, Clamp, Trap))
__ENUM(ResourceType, __NAMES(ResourceType, Array, MipmappedArray, Linear, Pitch2D))
__ENUM(GraphicsRegisterFlags, __NAMES(GraphicsRegisterFlags, None, ReadOnly, WriteDiscard, SurfaceLoadStore))
__ENUM(GraphicsMapFlags, __NAMES(GraphicsMapFlags, None, ReadOnly, WriteDiscard))
__STRUCT(ResourceDesc, __RT(ResourceType) resType; union {
  struct { __RT(Array_t) array; } array;
  struct { __RT(MipmappedArray_t) mipmap; } mipmap;
  struct { void *devPtr; __RT(ChannelFormatDesc) desc; size_t sizeInBytes; } linear;
  struct { void *devPtr; __RT(ChannelFormatDesc) desc; size_t width, height, pitchInBytes; } pitch2D;
} res;)
__STRUCT(TextureDesc, __RT(TextureAddressMode) addressMode[3]; __RT(TextureFilterMode) filterMode;
         __RT(TextureReadMode) readMode; int sRGB; float borderColor[4]; int normalizedCoords;
         unsigned maxAnisotropy; __RT(TextureFilterMode) mipmapFilterMode;
         float mipmapLevelBias, minMipmapLevelClamp, maxMipmapLevelClamp;)
__STRUCT(ResourceViewDesc, int format; size_t width, height, depth;)
__RT(ChannelFormatDesc) __RT(CreateChannelDesc)(int, int, int, int, __RT(ChannelFormatKind)),
    __RT(CreateChannelDescHalf)(void), __RT(CreateChannelDescHalf2)(void), __RT(CreateChannelDescHalf4)(void);
__E __RT(CreateTextureObject)(__RT(TextureObject_t) *, const __RT(ResourceDesc) *, const __RT(TextureDesc) *,
                              const __RT(ResourceViewDesc) *),
    __RT(CreateSurfaceObject)(__RT(SurfaceObject_t) *, const __RT(ResourceDesc) *),
    __RT(DestroyTextureObject)(__RT(TextureObject_t)), __RT(DestroySurfaceObject)(__RT(SurfaceObject_t)),
    __RT(GetChannelDesc)(__RT(ChannelFormatDesc) *, __RT(Array_const_t)),
    __RT(ArrayGetInfo)(__RT(ChannelFormatDesc) *, __RT(Extent) *, unsigned *, __RT(Array_t)),
    __RT(GraphicsGLRegisterBuffer)(__RT(GraphicsResource_t) *, unsigned, unsigned),
    __RT(GraphicsGLRegisterImage)(__RT(GraphicsResource_t) *, unsigned, unsigned, unsigned),
    __RT(GraphicsMapResources)(int, __RT(GraphicsResource_t) *, __STREAM),
    __RT(GraphicsUnmapResources)(int, __RT(GraphicsResource_t) *, __STREAM),
    __RT(GraphicsResourceGetMappedPointer)(void **, size_t *, __RT(GraphicsResource_t)),
    __RT(GraphicsSubResourceGetMappedArray)(__RT(Array_t) *, __RT(GraphicsResource_t), unsigned, unsigned),
    __RT(GraphicsUnregisterResource)(__RT(GraphicsResource_t));
__END_DECLS

/* The C++ forms. */
#ifdef __cplusplus
extern "C++" {
#define __TEMPLATE template <class T> __E
__TEMPLATE __DC_HD __RT(Malloc)(T **devPtr, size_t size);
__TEMPLATE __RT(MallocManaged)(T **devPtr, size_t size, unsigned flags = 1);
__TEMPLATE __RT(MallocHost)(T **ptr, size_t size, unsigned flags = 0);
__TEMPLATE __RT(HostAlloc)(T **ptr, size_t size, unsigned flags);
__TEMPLATE __RT(MallocPitch)(T **devPtr, size_t *pitch, size_t width, size_t height);
__TEMPLATE __RT(MallocAsync)(T **devPtr, size_t size, __RT(Stream_t));
__TEMPLATE __RT(MallocAsync)(T **devPtr, size_t size, __RT(MemPool_t), __RT(Stream_t));
__TEMPLATE __RT(MallocFromPoolAsync)(T **devPtr, size_t size, __RT(MemPool_t), __RT(Stream_t));
__TEMPLATE __RT(HostGetDevicePointer)(T **devPtr, void *ptr, unsigned flags);
#ifndef __RT_SYMBOLS_BY_ADDRESS
__TEMPLATE __RT(MemcpyToSymbol)(const T &symbol, __TO_SYMBOL);
__TEMPLATE __RT(MemcpyToSymbolAsync)(const T &symbol, __TO_SYMBOL, __STREAM);
__TEMPLATE __RT(MemcpyFromSymbol)(void *dst, const T &symbol, __FROM_SYMBOL);
__TEMPLATE __RT(MemcpyFromSymbolAsync)(void *dst, const T &symbol, __FROM_SYMBOL, __STREAM);
__TEMPLATE __RT(GetSymbolAddress)(void **devPtr, const T &symbol);
__TEMPLATE __RT(GetSymbolSize)(size_t *, const T &symbol);
#endif
__TEMPLATE __RT(LaunchKernel)(T *func, __LAUNCH);
__TEMPLATE __RT(LaunchCooperativeKernel)(T *func, __LAUNCH);
template <class... Params, class... Args>
__E __RT(LaunchKernelEx)(const __RT(LaunchConfig_t) *config, void (*kernel)(Params...), Args &&...args);
__KERNEL_QUERIES(__TEMPLATE, T)
template <class T, class F>
__E __RT(OccupancyMaxPotentialBlockSizeVariableSMem)(int *, int *, T func, F, int = 0);
__E __RT(EventCreate)(__RT(Event_t) *, unsigned),
    __RT(GraphInstantiate)(__RT(GraphExec_t) *, __RT(Graph_t), unsigned long long = 0),
    __RT(GraphExecUpdate)(__RT(GraphExec_t), __RT(Graph_t), __RT(GraphExecUpdateResultInfo) *),
    __RT(MemPrefetchAsync)(const void *, size_t, __RT(MemLocation), unsigned, __STREAM),
    __RT(MemAdvise)(const void *, size_t, __RT(MemoryAdvise), __RT(MemLocation));
template <class T> __RT(ChannelFormatDesc) __RT(CreateChannelDesc)();

/* Texture references, which CUDA 12 removed and older code still uses. */
#ifndef __DC_TEXTURE_OBJECT
#define __DC_TEXTURE_OBJECT __devcheck_texture_object
#define __DC_SURFACE_OBJECT __devcheck_surface_object
typedef __RT(TextureObject_t) __devcheck_texture_object;
typedef __RT(SurfaceObject_t) __devcheck_surface_object;
#ifdef __DC_GPU
template <class T, int Dimensions = 1, int ReadMode = 0>
struct __attribute__((device_builtin_texture_type)) texture {
  /* A normalised read gives one float for each channel. */
  template <class U> static auto __floats(U *u, char) -> decltype((void)u->w, float4());
  template <class U> static auto __floats(U *u, int) -> decltype((void)u->y, float2());
  static float __floats(...);
  typedef typename std::conditional<ReadMode != 0, decltype(__floats((T *)0, 'c')), T>::type __texel;
  int normalized;
  __RT(TextureFilterMode) filterMode;
  __RT(TextureAddressMode) addressMode[3];
  __RT(ChannelFormatDesc) channelDesc;
};
template <class T, int Dimensions = 1> struct __attribute__((device_builtin_surface_type)) surface {
  __RT(ChannelFormatDesc) channelDesc;
  __DC_D operator __DC_SURFACE_OBJECT() const;
};
#endif
#endif
template <class T, class... Args> __E __RT(BindTexture)(size_t *, const T &, Args...);
template <class T, class... Args> __E __RT(BindTexture2D)(size_t *, const T &, Args...);
template <class T, class... Args> __E __RT(BindTextureToArray)(const T &, Args...);
template <class T, class... Args> __E __RT(BindSurfaceToArray)(const T &, Args...);
__TEMPLATE __RT(UnbindTexture)(const T &);
}
#endif

#undef __E
#undef __STREAM
#undef __KIND
#undef __ENUM
#undef __STRUCT
#undef __NAMES
#undef __HANDLE
#undef __ATTRIBUTES
#undef __AND_ASYNC
#undef __TO_SYMBOL
#undef __FROM_SYMBOL
#undef __LAUNCH
#undef __KERNEL_QUERIES
#undef __NEW_NODE
#undef __TEMPLATE
#undef __RT
#undef __RT_MAKE
#undef __RT_ERROR_TAG
#undef __RT_DEVICE_PROP
#undef __RT_ATTRIBUTE
#undef __RT_ATTRIBUTE_PREFIX
#undef __RT_POINTER_ATTRIBUTES
#undef __RT_SYMBOLS_BY_ADDRESS
