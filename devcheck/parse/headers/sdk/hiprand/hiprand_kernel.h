/* hipRAND's device API. */
#ifndef __DEVCHECK_HIPRAND_HIPRAND_KERNEL_H
#define __DEVCHECK_HIPRAND_HIPRAND_KERNEL_H
#include <hiprand/hiprand.h>
#include <math.h>

__DC_RNG_KERNEL(hiprand)

#endif
