/* HIP's bfloat16. The conversions have CUDA's names, so in one unit the two are one type. */
#ifndef __DEVCHECK_HIP_HIP_BF16_H
#define __DEVCHECK_HIP_HIP_BF16_H
#include <cuda_fp16.h>

#ifdef __HIP__
__DC_FLOAT16(__hip_bfloat16, __hip_bfloat162, bfloat16, bfloat162)
#else
#include <cuda_bf16.h>
typedef __nv_bfloat16 __hip_bfloat16;
typedef __nv_bfloat162 __hip_bfloat162;
typedef __nv_bfloat16_raw __hip_bfloat16_raw;
typedef __nv_bfloat162_raw __hip_bfloat162_raw;
#endif

#endif
