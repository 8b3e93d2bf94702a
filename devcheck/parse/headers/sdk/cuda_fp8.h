/* CUDA's 8-bit floating types. */
#ifndef __DEVCHECK_CUDA_FP8_H
#define __DEVCHECK_CUDA_FP8_H
#include <__devcheck_float8.h>
#include <cuda_bf16.h>

#define __CUDA_FP8_H__
#define __CUDA_FP8_TYPES_EXIST__
typedef enum { __NV_NOSAT, __NV_SATFINITE } __nv_saturation_t;
typedef enum { __NV_E4M3, __NV_E5M2 } __nv_fp8_interpretation_t;
__DC_PACKED_FAMILY(__nv, fp8, uint16_t, uint32_t, __nv_bfloat16)
__DC_EACH(__DC_PACKED_FLOATS, __nv_fp8, e4m3, e5m2, e8m0)
__DC_HD __nv_bfloat16_raw __nv_cvt_e8m0_to_bf16raw(uint8_t);
__DC_HD __nv_bfloat162_raw __nv_cvt_e8m0x2_to_bf162raw(uint16_t);
__DC_HD uint8_t __nv_cvt_float_to_e8m0(float, int, int), __nv_cvt_double_to_e8m0(double, int, int),
    __nv_cvt_bfloat16raw_to_e8m0(__nv_bfloat16_raw, int, int);
__DC_HD uint16_t __nv_cvt_float2_to_e8m0x2(float2, int, int), __nv_cvt_double2_to_e8m0x2(double2, int, int),
    __nv_cvt_bfloat162raw_to_e8m0x2(__nv_bfloat162_raw, int, int);

#endif
