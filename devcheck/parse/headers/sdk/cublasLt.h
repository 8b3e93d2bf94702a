/* cuBLASLt. */
#ifndef __DEVCHECK_CUBLASLT_H
#define __DEVCHECK_CUBLASLT_H
#include <__devcheck_blas_lt.h>
#include <cublas_v2.h>
__BEGIN_DECLS

typedef struct cublasLtContext *cublasLtHandle_t;
typedef struct { uint64_t data[8]; } cublasLtMatmulAlgo_t;
__DC_BLAS_LT(cublas, CUBLASLT)

__END_DECLS
#endif
