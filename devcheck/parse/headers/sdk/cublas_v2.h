/* cuBLAS. */
#ifndef __DEVCHECK_CUBLAS_V2_H
#define __DEVCHECK_CUBLAS_V2_H
#include <__devcheck_libraries.h>
#include <cuComplex.h>
#include <cuda_bf16.h>
#include <cuda_runtime.h>
__BEGIN_DECLS

#define CUBLAS_V2_H_
#define CUBLAS_API_H_
#define CUBLAS_VER_MAJOR 13
#define CUBLAS_VER_MINOR 0
#define CUBLAS_VERSION 130000
typedef struct cublasContext *cublasHandle_t;
typedef cudaDataType cublasDataType_t;
__DC_BLAS(cublas, CUBLAS)
const char *cublasGetStatusString(cublasStatus_t), *cublasGetStatusName(cublasStatus_t);

/* In cuBLAS the plain name of each classic routine is a macro for one that ends in _v2. */
#define __DC_V2(p, name) __DC_VERSIONED(_v2, p##name)
#define __DC_REAL_V2(_, name) __DC_V2(cublasS, name) __DC_V2(cublasD, name)
#define __DC_COMPLEX_V2(_, name) __DC_V2(cublasC, name) __DC_V2(cublasZ, name)
#define __DC_TYPED_V2(_, name) __DC_REAL_V2(, name) __DC_COMPLEX_V2(, name)
__DC_EACH(__DC_V2, cublas, Create, Destroy, SetStream, GetStream, GetVersion, SetPointerMode, GetPointerMode,
          SetWorkspace)
__DC_EACH(__DC_V2, cublas, Isamax, Idamax, Icamax, Izamax, Isamin, Idamin, Scnrm2, Dznrm2, Scasum, Dzasum,
          Csscal, Zdscal)
__DC_EACH(__DC_TYPED_V2, , axpy, copy, scal, swap, rot, gemv, gbmv, symv, trmv, trsv, syr)
__DC_EACH(__DC_TYPED_V2, , gemm, symm, syrk, syr2k, trmm, trsm)
__DC_EACH(__DC_REAL_V2, , dot, nrm2, asum, ger, spmv, sbmv)
__DC_EACH(__DC_COMPLEX_V2, , dotu, dotc, geru, gerc, hemv, hemm, her, herk, her2k)

__END_DECLS
#endif
