/* hipBLAS. */
#ifndef __DEVCHECK_HIPBLAS_HIPBLAS_H
#define __DEVCHECK_HIPBLAS_HIPBLAS_H
#include <__devcheck_libraries.h>
#include <hip/hip_runtime.h>
#include <hip/hip_complex.h>
__BEGIN_DECLS

#define hipblasVersionMajor 2
#define hipblasVersionMinor 3
typedef void *hipblasHandle_t;
typedef uint16_t hipblasHalf;
typedef int64_t hipblasStride;
typedef struct { uint16_t data; } hipblasBfloat16;
typedef struct hipblasComplex { float x, y; } hipblasComplex;
typedef struct hipblasDoubleComplex { double x, y; } hipblasDoubleComplex;
__DC_ENUM(hipblasDatatype_t, HIPBLAS_, R_16F, R_32F, R_64F, C_16F, C_32F, C_64F, R_8I, R_32I, R_16B)
__DC_BLAS(hipblas, HIPBLAS)
const char *hipblasStatusToString(hipblasStatus_t);

__END_DECLS
#endif
