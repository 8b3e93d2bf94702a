/* AMD's wave matrix operations. */
#ifndef __DEVCHECK_ROCWMMA_ROCWMMA_HPP
#define __DEVCHECK_ROCWMMA_ROCWMMA_HPP
#include <__devcheck_wmma.h>
#include <hip/hip_bfloat16.h>

#define ROCWMMA_VERSION_MAJOR 1
#define ROCWMMA_VERSION_MINOR 6
#define ROCWMMA_VERSION_PATCH 0
#ifdef __cplusplus
namespace rocwmma {
__DC_WMMA(__DC_MATRIX_SIZE / 64)
using ::int8_t;
using ::int32_t;
using ::uint32_t;
#ifdef __FLT16_MAX__
typedef _Float16 float16_t;
#endif
typedef __half hfloat16_t;
typedef hip_bfloat16 bfloat16_t;
typedef float float32_t;
typedef double float64_t;
__device__ void synchronize_workgroup();
template <class T, class U> __DC_HD constexpr T ceilDiv(T a, U b) { return (a + b - 1) / b; }
} // namespace rocwmma
#endif

#endif
