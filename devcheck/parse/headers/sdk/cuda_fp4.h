/* CUDA's 6- and 4-bit floating types. */
#ifndef __DEVCHECK_CUDA_FP4_H
#define __DEVCHECK_CUDA_FP4_H
#include <cuda_fp8.h>
#include <cuda_runtime.h>

typedef enum { __NV_E2M3, __NV_E3M2 } __nv_fp6_interpretation_t;
typedef enum { __NV_E2M1 } __nv_fp4_interpretation_t;
__DC_PACKED_FAMILY(__nv, fp6, uint16_t, uint32_t, __nv_bfloat16)
__DC_PACKED_FAMILY(__nv, fp4, uint8_t, uint16_t, __nv_bfloat16)
__DC_EACH(__DC_PACKED_FLOATS, __nv_fp6, e2m3, e3m2)
__DC_PACKED_FLOATS(__nv_fp4, e2m1)

#endif
