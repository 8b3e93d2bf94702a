/* The everyday part of what HIP has added since 6.3. */
#define hipEventRecordDefault 0
#define hipEventRecordExternal 1
#define hipEventWaitDefault 0
#define hipEventWaitExternal 1
#define hipStreamAttrID hipLaunchAttributeID
#define hipStreamAttrValue hipLaunchAttributeValue
#define hipStreamAttributeAccessPolicyWindow hipLaunchAttributeAccessPolicyWindow
#define hipStreamAttributeSynchronizationPolicy hipLaunchAttributeSynchronizationPolicy
#define hipStreamAttributePriority hipLaunchAttributePriority
typedef enum hipSynchronizationPolicy {
  __DC_ENUMS(hipSyncPolicy, Auto = 1, Spin, Yield, BlockingSync)
} hipSynchronizationPolicy;
typedef enum hipLaunchMemSyncDomain {
  __DC_ENUMS(hipLaunchMemSyncDomain, Default, Remote)
} hipLaunchMemSyncDomain;
typedef enum hipLibraryOption_e {
  hipLibraryHostUniversalFunctionAndDataTable, hipLibraryBinaryIsPreserved
} hipLibraryOption;

typedef struct ihipLibrary_t *hipLibrary_t;
typedef struct ihipKernel_t *hipKernel_t;
typedef struct hipLaunchAttribute_st {
  hipLaunchAttributeID id; char pad[4];
  union { hipLaunchAttributeValue val, value; char __size[64]; };
} hipLaunchAttribute;
typedef struct hipLaunchConfig_st {
  dim3 gridDim, blockDim; size_t dynamicSmemBytes; hipStream_t stream; hipLaunchAttribute *attrs;
  unsigned numAttrs;
} hipLaunchConfig_t;
typedef struct hipMemcpy3DPeerParms {
  hipArray_t srcArray; hipPos srcPos; hipPitchedPtr srcPtr; int srcDevice; hipArray_t dstArray; hipPos dstPos;
  hipPitchedPtr dstPtr; int dstDevice; hipExtent extent;
} hipMemcpy3DPeerParms;

hipError_t hipEventRecordWithFlags(hipEvent_t, hipStream_t __DC_DEFAULT(0), unsigned __DC_DEFAULT(0)),
    hipStreamSetAttribute(hipStream_t, hipStreamAttrID, const hipStreamAttrValue *),
    hipStreamGetAttribute(hipStream_t, hipStreamAttrID, hipStreamAttrValue *),
    hipLaunchKernelExC(const hipLaunchConfig_t *, const void *, void **),
    hipMemcpy3DPeer(const hipMemcpy3DPeerParms *),
    hipMemcpy3DPeerAsync(const hipMemcpy3DPeerParms *, hipStream_t __DC_DEFAULT(0)),
    hipMemAdvise_v2(const void *, size_t, hipMemoryAdvise, hipMemLocation),
    hipMemPrefetchAsync_v2(const void *, size_t, hipMemLocation, unsigned, hipStream_t __DC_DEFAULT(0)),
    hipLibraryLoadData(hipLibrary_t *, const void *, ...), hipLibraryUnload(hipLibrary_t),
    hipLibraryLoadFromFile(hipLibrary_t *, const char *, ...),
    hipLibraryGetKernel(hipKernel_t *, hipLibrary_t, const char *);
