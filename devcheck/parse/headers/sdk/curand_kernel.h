/* cuRAND's device API. */
#ifndef __DEVCHECK_CURAND_KERNEL_H
#define __DEVCHECK_CURAND_KERNEL_H
#include <curand.h>
#include <math.h>

__DC_RNG_KERNEL(curand)
__DC_RNG_STATE(curand, Sobol32, unsigned i, x, c, direction_vectors[32];)
__DC_RNG_STATE(curand, ScrambledSobol32, unsigned i, x, c, direction_vectors[32];)
__DC_RNG_STATE(curand, Sobol64, unsigned long long i, x, c, direction_vectors[64];)
__DC_RNG_STATE(curand, ScrambledSobol64, unsigned long long i, x, c, direction_vectors[64];)
__DC_RNG_STATE(curand, Mtgp32, unsigned s[1024]; int offset, pIdx; struct mtgp32_kernel_params *k;)

#endif
