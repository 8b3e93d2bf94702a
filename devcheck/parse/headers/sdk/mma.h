/* CUDA's warp matrix operations. */
#ifndef __DEVCHECK_MMA_H
#define __DEVCHECK_MMA_H
#include <__devcheck_wmma.h>
#include <cuda_bf16.h>

#ifdef __cplusplus
namespace nvcuda {
namespace wmma {
__DC_WMMA(__is_same(T, __half) && !__is_same(Use, accumulator) ? 16 : __DC_MATRIX_SIZE / 32)
namespace precision { struct tf32; }
template <> struct __storage<precision::tf32> { typedef float type; };
__device__ float __float_to_tf32(float);
} // namespace wmma
} // namespace nvcuda
#endif

#endif
