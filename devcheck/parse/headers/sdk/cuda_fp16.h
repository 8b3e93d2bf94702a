/* Half precision, for CUDA and HIP alike. */
#ifndef __DEVCHECK_CUDA_FP16_H
#define __DEVCHECK_CUDA_FP16_H
#include <__devcheck_float16.h>

#define __CUDA_FP16_H__
#define __CUDA_FP16_TYPES_EXIST__
__DC_FLOAT16(__half, __half2, half, half2)
typedef __half half, __nv_half, nv_half;
typedef __half2 half2, __nv_half2, nv_half2;
typedef __half_raw __nv_half_raw;
typedef __half2_raw __nv_half2_raw;
#define CUDART_NEG_ZERO_FP16 __ushort_as_half(0x8000)
#define CUDART_MIN_DENORM_FP16 __ushort_as_half(1)
#define CUDART_ZERO_FP16 __ushort_as_half(0)
#define CUDART_ONE_FP16 __ushort_as_half(0x3c00)
#define CUDART_INF_FP16 __ushort_as_half(0x7c00)
#define CUDART_NAN_FP16 __ushort_as_half(0x7fff)
#define CUDART_MAX_NORMAL_FP16 __ushort_as_half(0x7bff)

#endif
