/* rocRAND's device API. The states have the layouts of hipRAND's. */
#ifndef __DEVCHECK_ROCRAND_ROCRAND_KERNEL_H
#define __DEVCHECK_ROCRAND_ROCRAND_KERNEL_H
#include <hiprand/hiprand_kernel.h>

typedef hiprandStateXORWOW rocrand_state_xorwow;
typedef hiprandStateMRG32k3a rocrand_state_mrg32k3a;
typedef hiprandStatePhilox4_32_10 rocrand_state_philox4x32_10;
#ifdef __cplusplus
extern "C++" {
template <class State>
__DC_HD void rocrand_init(unsigned long long seed, unsigned long long sequence, unsigned long long offset, State *);
__DC_RNG_DRAW(unsigned, rocrand) __DC_RNG_DRAW(uint4, rocrand4) __DC_RNG_DRAW(unsigned, rocrand_poisson, double)
__DC_RNG_DRAW(double2, rocrand_uniform_double2) __DC_RNG_DRAW(double2, rocrand_normal_double2)
__DC_RNG_DRAWS(rocrand, , float, double) __DC_RNG_DRAWS(rocrand, 2, float2, double2)
__DC_RNG_DRAWS(rocrand, 4, float4, double4)
}
#endif

#endif
