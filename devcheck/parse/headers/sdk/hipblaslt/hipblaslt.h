/* hipBLASLt. */
#ifndef __DEVCHECK_HIPBLASLT_HIPBLASLT_H
#define __DEVCHECK_HIPBLASLT_HIPBLASLT_H
#include <__devcheck_blas_lt.h>
#include <hip/hip_bfloat16.h>
#include <hip/hip_fp8.h>
#include <hipblas/hipblas.h>

__DC_EACH(__DC_PACKED_FLOAT, uint8_t, hipblaslt_f8, hipblaslt_bf8, hipblaslt_f8_fnuz, hipblaslt_bf8_fnuz)
__BEGIN_DECLS
typedef void *hipblasLtHandle_t;
typedef struct { uint8_t data[16]; size_t max_workspace_bytes; } hipblasLtMatmulAlgo_t;
__DC_BLAS_LT(hipblas, HIPBLASLT)
__END_DECLS

#endif
