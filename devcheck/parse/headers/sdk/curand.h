/* cuRAND's host API. */
#ifndef __DEVCHECK_CURAND_H
#define __DEVCHECK_CURAND_H
#include <__devcheck_libraries.h>
#include <cuda_runtime.h>
__BEGIN_DECLS

#define CURAND_H_
__DC_RNG(curand, CURAND)

__END_DECLS
#endif
