/* NCCL, and RCCL, which has the same names. */
#ifndef __DEVCHECK_NCCL_H
#define __DEVCHECK_NCCL_H
#include <__devcheck_libraries.h>
#include <cuda_fp16.h>
__BEGIN_DECLS

#define NCCL_MAJOR 2
#define NCCL_MINOR 25
#define NCCL_VERSION(major, minor, patch) ((major) * 10000 + (minor) * 100 + (patch))
#define NCCL_VERSION_CODE NCCL_VERSION(2, 25, 1)
#define NCCL_UNIQUE_ID_BYTES 128
typedef struct ncclComm *ncclComm_t;
typedef struct { char internal[NCCL_UNIQUE_ID_BYTES]; } ncclUniqueId;
__DC_ENUM(ncclResult_t, nccl, Success, UnhandledCudaError, SystemError, InternalError, InvalidArgument,
          InvalidUsage, RemoteError, InProgress)
__DC_ENUM(ncclRedOp_t, nccl, Sum, Prod, Max, Min, Avg)
__DC_ENUM(ncclDataType_t, nccl, Int8, Char, Uint8, Int32, Int, Uint32, Int64, Uint64, Float16, Half, Float32,
          Float, Float64, Double, Bfloat16)
#define __DC_NCCL_CALL(_, name) ncclResult_t nccl##name(const void *, ...);
__DC_EACH(__DC_NCCL_CALL, , CommInitRank, CommInitAll, CommDestroy, CommAbort, CommCount, CommUserRank, Send,
          Recv, Bcast, Broadcast, Reduce, AllReduce, AllGather, ReduceScatter, GetUniqueId, GetVersion)
ncclResult_t ncclGroupStart(void), ncclGroupEnd(void);
const char *ncclGetErrorString(ncclResult_t);

__END_DECLS
#endif
