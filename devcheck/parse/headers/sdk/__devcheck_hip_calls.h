/* The HIP runtime's functions that CUDA's lacks, or declares otherwise. */
#define __NEW_NODE hipGraphNode_t *, hipGraph_t, const hipGraphNode_t *, size_t

/* Errors and logs. */
hipError_t hipExtGetLastError(void), hipDrvGetErrorName(hipError_t, const char **),
    hipDrvGetErrorString(hipError_t, const char **);

/* Devices. */
hipError_t hipInit(unsigned), hipDeviceGet(hipDevice_t *, int),
    hipDeviceComputeCapability(int *, int *, hipDevice_t), hipDeviceGetName(char *, int, hipDevice_t),
    hipDeviceGetUuid(hipUUID *, hipDevice_t), hipGetDeviceProperties(hipDeviceProp_t *, int),
    hipDeviceSetCacheConfig(hipFuncCache_t), hipDeviceGetCacheConfig(hipFuncCache_t *),
    hipDeviceSetLimit(hipLimit_t, size_t), hipChooseDevice(int *, const hipDeviceProp_t *),
    hipExtGetLinkTypeAndHopCount(int, int, uint32_t *, uint32_t *);
__DC_HD hipError_t hipDeviceGetAttribute(int *, hipDeviceAttribute_t, int),
    hipDeviceGetLimit(size_t *, hipLimit_t);
const char *hipApiName(uint32_t);

/* Contexts. */
hipError_t hipCtxCreate(hipCtx_t *, unsigned, hipDevice_t), hipCtxDestroy(hipCtx_t),
    hipCtxPopCurrent(hipCtx_t *), hipCtxPushCurrent(hipCtx_t), hipCtxSetCurrent(hipCtx_t),
    hipCtxGetCurrent(hipCtx_t *), hipCtxGetDevice(hipDevice_t *), hipCtxGetApiVersion(hipCtx_t, int *),
    hipCtxGetCacheConfig(hipFuncCache_t *), hipCtxSetCacheConfig(hipFuncCache_t), hipCtxSynchronize(void),
    hipCtxGetFlags(unsigned *), hipCtxEnablePeerAccess(hipCtx_t, unsigned), hipCtxDisablePeerAccess(hipCtx_t),
    hipDevicePrimaryCtxGetState(hipDevice_t, unsigned *, int *), hipDevicePrimaryCtxRelease(hipDevice_t),
    hipDevicePrimaryCtxRetain(hipCtx_t *, hipDevice_t), hipDevicePrimaryCtxReset(hipDevice_t),
    hipDevicePrimaryCtxSetFlags(hipDevice_t, unsigned);

/* Arrays, textures and surfaces. */
hipError_t hipArrayCreate(hipArray_t *, const HIP_ARRAY_DESCRIPTOR *), hipArrayDestroy(hipArray_t),
    hipArray3DCreate(hipArray_t *, const HIP_ARRAY3D_DESCRIPTOR *),
    hipArrayGetDescriptor(HIP_ARRAY_DESCRIPTOR *, hipArray_t),
    hipArray3DGetDescriptor(HIP_ARRAY3D_DESCRIPTOR *, hipArray_t),
    hipModuleGetTexRef(textureReference **, hipModule_t, const char *),
    hipTexObjectCreate(hipTextureObject_t *, const HIP_RESOURCE_DESC *, const HIP_TEXTURE_DESC *,
        const HIP_RESOURCE_VIEW_DESC *),
    hipTexObjectDestroy(hipTextureObject_t),
    hipTexObjectGetResourceDesc(HIP_RESOURCE_DESC *, hipTextureObject_t),
    hipTexObjectGetResourceViewDesc(HIP_RESOURCE_VIEW_DESC *, hipTextureObject_t),
    hipTexObjectGetTextureDesc(HIP_TEXTURE_DESC *, hipTextureObject_t),
    hipMipmappedArrayCreate(hipMipmappedArray_t *, HIP_ARRAY3D_DESCRIPTOR *, unsigned),
    hipMipmappedArrayDestroy(hipMipmappedArray_t),
    hipMipmappedArrayGetLevel(hipArray_t *, hipMipmappedArray_t, unsigned),
    hipBindTextureToMipmappedArray(const textureReference *, hipMipmappedArray_const_t,
        const hipChannelFormatDesc *),
    hipGetTextureReference(const textureReference **, const void *),
    hipTexRefGetBorderColor(float *, const textureReference *),
    hipTexRefGetArray(hipArray_t *, const textureReference *),
    hipTexRefSetAddressMode(textureReference *, int, hipTextureAddressMode),
    hipTexRefSetArray(textureReference *, hipArray_const_t, unsigned),
    hipTexRefSetFilterMode(textureReference *, hipTextureFilterMode),
    hipTexRefSetFlags(textureReference *, unsigned),
    hipTexRefSetFormat(textureReference *, hipArray_Format, int),
    hipBindTexture(size_t *, const textureReference *, const void *, const hipChannelFormatDesc *,
        size_t __DC_DEFAULT(~0u));
hipError_t hipBindTexture2D(size_t *, const textureReference *, const void *, const hipChannelFormatDesc *,
        size_t, size_t, size_t),
    hipBindTextureToArray(const textureReference *, hipArray_const_t, const hipChannelFormatDesc *),
    hipGetTextureAlignmentOffset(size_t *, const textureReference *),
    hipUnbindTexture(const textureReference *),
    hipTexRefGetAddress(hipDeviceptr_t *, const textureReference *),
    hipTexRefGetAddressMode(hipTextureAddressMode *, const textureReference *, int),
    hipTexRefGetFilterMode(hipTextureFilterMode *, const textureReference *),
    hipTexRefGetFlags(unsigned *, const textureReference *),
    hipTexRefGetFormat(hipArray_Format *, int *, const textureReference *),
    hipTexRefGetMaxAnisotropy(int *, const textureReference *),
    hipTexRefGetMipmapFilterMode(hipTextureFilterMode *, const textureReference *),
    hipTexRefGetMipmapLevelBias(float *, const textureReference *),
    hipTexRefGetMipmapLevelClamp(float *, float *, const textureReference *),
    hipTexRefGetMipMappedArray(hipMipmappedArray_t *, const textureReference *),
    hipTexRefSetAddress(size_t *, textureReference *, hipDeviceptr_t, size_t),
    hipTexRefSetAddress2D(textureReference *, const HIP_ARRAY_DESCRIPTOR *, hipDeviceptr_t, size_t),
    hipTexRefSetMaxAnisotropy(textureReference *, unsigned),
    hipTexRefSetBorderColor(textureReference *, float *),
    hipTexRefSetMipmapFilterMode(textureReference *, hipTextureFilterMode),
    hipTexRefSetMipmapLevelBias(textureReference *, float),
    hipTexRefSetMipmapLevelClamp(textureReference *, float, float),
    hipTexRefSetMipmappedArray(textureReference *, hipMipmappedArray *, unsigned),
    hipMemMapArrayAsync(hipArrayMapInfo *, unsigned, hipStream_t);

/* Memory. */
__DC_HD hipPitchedPtr make_hipPitchedPtr(void *, size_t, size_t, size_t);
__DC_HD hipPos make_hipPos(size_t, size_t, size_t);
__DC_HD hipExtent make_hipExtent(size_t, size_t, size_t);
hipError_t hipDeviceTotalMem(size_t *, hipDevice_t),
    hipPointerSetAttribute(const void *, hipPointer_attribute, hipDeviceptr_t),
    hipPointerGetAttributes(hipPointerAttribute_t *, const void *),
    hipPointerGetAttribute(void *, hipPointer_attribute, hipDeviceptr_t),
    hipDrvPointerGetAttributes(unsigned, hipPointer_attribute *, void **, hipDeviceptr_t),
    hipExtMallocWithFlags(void **, size_t, unsigned), hipMemAllocHost(void **, size_t),
    hipHostMalloc(void **, size_t, unsigned __DC_DEFAULT(0)), hipExtHostAlloc(void **, size_t, unsigned),
    hipMemPrefetchAsync(const void *, size_t, int, hipStream_t __DC_DEFAULT(0)),
    hipMemAdvise(const void *, size_t, hipMemoryAdvise, int),
    hipMemAllocPitch(hipDeviceptr_t *, size_t *, size_t, size_t, unsigned), hipHostFree(void *),
    hipMemPtrGetInfo(void *, size_t *);
hipError_t hipMemGetAddressRange(hipDeviceptr_t *, size_t *, hipDeviceptr_t),
    hipMemAddressFree(void *, size_t),
    hipMemAddressReserve(void **, size_t, size_t, void *, unsigned long long),
    hipMemCreate(hipMemGenericAllocationHandle_t *, size_t, const hipMemAllocationProp *, unsigned long long),
    hipMemExportToShareableHandle(void *, hipMemGenericAllocationHandle_t, hipMemAllocationHandleType,
        unsigned long long),
    hipMemGetAccess(unsigned long long *, const hipMemLocation *, void *),
    hipMemGetAllocationGranularity(size_t *, const hipMemAllocationProp *, hipMemAllocationGranularity_flags),
    hipMemGetAllocationPropertiesFromHandle(hipMemAllocationProp *, hipMemGenericAllocationHandle_t),
    hipMemImportFromShareableHandle(hipMemGenericAllocationHandle_t *, void *, hipMemAllocationHandleType),
    hipMemMap(void *, size_t, size_t, hipMemGenericAllocationHandle_t, unsigned long long),
    hipMemRelease(hipMemGenericAllocationHandle_t),
    hipMemRetainAllocationHandle(hipMemGenericAllocationHandle_t *, void *), hipMemUnmap(void *, size_t);

/* Copies and fills. */
hipError_t hipMemcpyWithStream(void *, const void *, size_t, hipMemcpyKind, hipStream_t),
    hipMemcpyHtoD(hipDeviceptr_t, void *, size_t), hipMemcpyDtoH(void *, hipDeviceptr_t, size_t),
    hipMemcpyDtoD(hipDeviceptr_t, hipDeviceptr_t, size_t),
    hipMemcpyAtoD(hipDeviceptr_t, hipArray_t, size_t, size_t),
    hipMemcpyDtoA(hipArray_t, size_t, hipDeviceptr_t, size_t),
    hipMemcpyAtoA(hipArray_t, size_t, hipArray_t, size_t, size_t),
    hipMemcpyHtoDAsync(hipDeviceptr_t, void *, size_t, hipStream_t),
    hipMemcpyDtoHAsync(void *, hipDeviceptr_t, size_t, hipStream_t),
    hipMemcpyDtoDAsync(hipDeviceptr_t, hipDeviceptr_t, size_t, hipStream_t),
    hipMemcpyAtoHAsync(void *, hipArray_t, size_t, size_t, hipStream_t),
    hipMemcpyHtoAAsync(hipArray_t, size_t, const void *, size_t, hipStream_t),
    hipMemsetD8(hipDeviceptr_t, unsigned char, size_t);
hipError_t hipMemsetD8Async(hipDeviceptr_t, unsigned char, size_t, hipStream_t __DC_DEFAULT(0)),
    hipMemsetD16(hipDeviceptr_t, unsigned short, size_t),
    hipMemsetD16Async(hipDeviceptr_t, unsigned short, size_t, hipStream_t __DC_DEFAULT(0)),
    hipMemsetD32(hipDeviceptr_t, int, size_t),
    hipMemsetD32Async(hipDeviceptr_t, int, size_t, hipStream_t __DC_DEFAULT(0)),
    hipMemcpyParam2D(const hip_Memcpy2D *),
    hipMemcpyParam2DAsync(const hip_Memcpy2D *, hipStream_t __DC_DEFAULT(0)),
    hipMemcpyAtoH(void *, hipArray_t, size_t, size_t),
    hipMemcpyHtoA(hipArray_t, size_t, const void *, size_t), hipDrvMemcpy3D(const HIP_MEMCPY3D *),
    hipDrvMemcpy3DAsync(const HIP_MEMCPY3D *, hipStream_t), hipDrvMemcpy2DUnaligned(const hip_Memcpy2D *),
    hipMemSetAccess(void *, size_t, const hipMemAccessDesc *, size_t);

/* Streams and events. */
hipError_t hipStreamGetDevice(hipStream_t, hipDevice_t *),
    hipExtStreamCreateWithCUMask(hipStream_t *, uint32_t, const uint32_t *),
    hipExtStreamGetCUMask(hipStream_t, uint32_t, uint32_t *),
    hipStreamWaitValue32(hipStream_t, void *, uint32_t, unsigned, uint32_t __DC_DEFAULT(~0u)),
    hipStreamWaitValue64(hipStream_t, void *, uint64_t, unsigned, uint64_t __DC_DEFAULT(-1)),
    hipStreamWriteValue32(hipStream_t, void *, uint32_t, unsigned),
    hipStreamWriteValue64(hipStream_t, void *, uint64_t, unsigned),
    hipStreamBatchMemOp(hipStream_t, unsigned, hipStreamBatchMemOpParams *, unsigned);
int hipGetStreamDeviceId(hipStream_t);

/* Kernels and launches. */
hipError_t hipFuncSetCacheConfig(const void *, hipFuncCache_t), hipCtxSetSharedMemConfig(hipSharedMemConfig),
    hipCtxGetSharedMemConfig(hipSharedMemConfig *),
    hipFuncGetAttribute(int *, hipFunction_attribute, hipFunction_t),
    hipModuleLaunchKernel(hipFunction_t, unsigned, unsigned, unsigned, unsigned, unsigned, unsigned, unsigned,
        hipStream_t, void **, void **),
    hipModuleLaunchCooperativeKernel(hipFunction_t, unsigned, unsigned, unsigned, unsigned, unsigned,
        unsigned, unsigned, hipStream_t, void **),
    hipModuleLaunchCooperativeKernelMultiDevice(hipFunctionLaunchParams *, unsigned, unsigned),
    hipLaunchCooperativeKernel(const void *, dim3, dim3, void **, unsigned __DC_DEFAULT(0),
        hipStream_t __DC_DEFAULT(0)),
    hipLaunchCooperativeKernelMultiDevice(hipLaunchParams *, int, unsigned),
    hipExtLaunchMultiKernelMultiDevice(hipLaunchParams *, int, unsigned),
    hipModuleOccupancyMaxPotentialBlockSize(int *, int *, hipFunction_t, size_t, int),
    hipModuleOccupancyMaxPotentialBlockSizeWithFlags(int *, int *, hipFunction_t, size_t, int, unsigned),
    hipModuleOccupancyMaxActiveBlocksPerMultiprocessor(int *, hipFunction_t, int, size_t),
    hipModuleOccupancyMaxActiveBlocksPerMultiprocessorWithFlags(int *, hipFunction_t, int, size_t, unsigned),
    hipOccupancyMaxPotentialBlockSize(int *, int *, const void *, size_t __DC_DEFAULT(0),
        int __DC_DEFAULT(0)),
    hipSetupArgument(const void *, size_t, size_t), hipLaunchByPtr(const void *),
    hipExtLaunchKernel(const void *, dim3, dim3, void **, size_t, hipStream_t, hipEvent_t, hipEvent_t, int);
const char *hipKernelNameRef(const hipFunction_t), *hipKernelNameRefByPtr(const void *, hipStream_t);

/* Modules and libraries. */
hipError_t hipModuleGetGlobal(hipDeviceptr_t *, size_t *, hipModule_t, const char *),
    hipGetProcAddress(const char *, void **, int, uint64_t, hipDriverProcAddressQueryResult *),
    hipModuleLoad(hipModule_t *, const char *), hipModuleUnload(hipModule_t),
    hipModuleGetFunction(hipFunction_t *, hipModule_t, const char *),
    hipModuleLoadData(hipModule_t *, const void *),
    hipModuleLoadDataEx(hipModule_t *, const void *, unsigned, hipJitOption *, void **);

/* Graphs. */
hipError_t hipGraphAddBatchMemOpNode(__NEW_NODE, const hipBatchMemOpNodeParams *),
    hipGraphBatchMemOpNodeGetParams(hipGraphNode_t, hipBatchMemOpNodeParams *),
    hipGraphBatchMemOpNodeSetParams(hipGraphNode_t, hipBatchMemOpNodeParams *),
    hipGraphExecBatchMemOpNodeSetParams(hipGraphExec_t, hipGraphNode_t, const hipBatchMemOpNodeParams *),
    hipStreamGetCaptureInfo(hipStream_t, hipStreamCaptureStatus *, unsigned long long *),
    hipStreamGetCaptureInfo_v2(hipStream_t, hipStreamCaptureStatus *, unsigned long long * __DC_DEFAULT(0),
        hipGraph_t * __DC_DEFAULT(0), const hipGraphNode_t ** __DC_DEFAULT(0), size_t * __DC_DEFAULT(0)),
    hipStreamUpdateCaptureDependencies(hipStream_t, hipGraphNode_t *, size_t, unsigned __DC_DEFAULT(0)),
    hipGraphAddDependencies(hipGraph_t, const hipGraphNode_t *, const hipGraphNode_t *, size_t),
    hipGraphRemoveDependencies(hipGraph_t, const hipGraphNode_t *, const hipGraphNode_t *, size_t),
    hipGraphGetEdges(hipGraph_t, hipGraphNode_t *, hipGraphNode_t *, size_t *),
    hipGraphNodeGetDependencies(hipGraphNode_t, hipGraphNode_t *, size_t *),
    hipGraphNodeGetDependentNodes(hipGraphNode_t, hipGraphNode_t *, size_t *),
    hipGraphInstantiate(hipGraphExec_t *, hipGraph_t, hipGraphNode_t *, char *, size_t),
    hipGraphAddNode(__NEW_NODE, hipGraphNodeParams *),
    hipGraphExecUpdate(hipGraphExec_t, hipGraph_t, hipGraphNode_t *, hipGraphExecUpdateResult *),
    hipDrvGraphAddMemcpyNode(__NEW_NODE, const HIP_MEMCPY3D *, hipCtx_t),
    hipGraphExecMemcpyNodeSetParams(hipGraphExec_t, hipGraphNode_t, hipMemcpy3DParms *),
    hipDrvGraphMemcpyNodeGetParams(hipGraphNode_t, HIP_MEMCPY3D *),
    hipDrvGraphMemcpyNodeSetParams(hipGraphNode_t, const HIP_MEMCPY3D *),
    hipDrvGraphAddMemsetNode(__NEW_NODE, const HIP_MEMSET_NODE_PARAMS *, hipCtx_t),
    hipDrvGraphAddMemFreeNode(__NEW_NODE, hipDeviceptr_t),
    hipDrvGraphExecMemcpyNodeSetParams(hipGraphExec_t, hipGraphNode_t, const HIP_MEMCPY3D *, hipCtx_t),
    hipDrvGraphExecMemsetNodeSetParams(hipGraphExec_t, hipGraphNode_t, const HIP_MEMSET_NODE_PARAMS *,
        hipCtx_t);

#undef __NEW_NODE
