/* HIP's 8-bit floating types. */
#ifndef __DEVCHECK_HIP_HIP_FP8_H
#define __DEVCHECK_HIP_HIP_FP8_H
#include <__devcheck_float8.h>
#include <hip/hip_bf16.h>

typedef enum { __HIP_NOSAT, __HIP_SATFINITE } __hip_saturation_t;
typedef enum { __HIP_E4M3, __HIP_E5M2, __HIP_E4M3_FNUZ, __HIP_E5M2_FNUZ } __hip_fp8_interpretation_t;
__DC_PACKED_FAMILY(__hip, fp8, uint16_t, uint32_t, __hip_bfloat16)
__DC_EACH(__DC_PACKED_FLOATS, __hip_fp8, e4m3, e5m2, e4m3_fnuz, e5m2_fnuz)

#endif
