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
#define CUBLAS_VER_MAJOR 12
#define CUBLAS_VER_MINOR 8
#define CUBLAS_VERSION 120804
typedef struct cublasContext *cublasHandle_t;
typedef cudaDataType cublasDataType_t;
__DC_BLAS(cublas, CUBLAS)
const char *cublasGetStatusString(cublasStatus_t), *cublasGetStatusName(cublasStatus_t);

__END_DECLS
#endif
