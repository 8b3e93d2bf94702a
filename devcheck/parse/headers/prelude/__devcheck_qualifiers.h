/* The qualifiers of CUDA and HIP. In other languages they mean nothing. */
#ifndef __DEVCHECK_QUALIFIERS_H
#define __DEVCHECK_QUALIFIERS_H
#include <features.h>

#ifdef __DC_GPU
#define __host__ __attribute__((host))
#define __device__ __attribute__((device))
#define __global__ __attribute__((global))
#define __shared__ __attribute__((shared))
#define __constant__ __attribute__((constant))
/* Clang has no managed variables in CUDA. */
#define __managed__ __attribute__((device, annotate("devcheck.managed")))
#else
#define __host__
#define __device__
#define __global__
#define __shared__
#define __constant__
#define __managed__
#endif
#define __forceinline__ __inline__ __attribute__((always_inline))
#define __align__(bytes) __attribute__((aligned(bytes)))
#define __builtin_align__(bytes) __attribute__((aligned(bytes)))

/* Hints to the code generator, which change neither types nor reachability. */
#define __launch_bounds__(...)
#define __maxnreg__(...)
#undef __cluster_dims__
#define __cluster_dims__(...)
#define __grid_constant__
#define __inline_hint__
#define __device_builtin__
#define CUDARTAPI
#define CUDART_CB

#endif
