/* hipRAND's host API. */
#ifndef __DEVCHECK_HIPRAND_HIPRAND_H
#define __DEVCHECK_HIPRAND_HIPRAND_H
#include <__devcheck_libraries.h>
#include <hip/hip_runtime.h>
__BEGIN_DECLS

__DC_RNG(hiprand, HIPRAND)

__END_DECLS
#endif
