/* What CuPy gives its kernels: Thrust's complex numbers, in the global namespace. */
#ifndef __DEVCHECK_CUPY_COMPLEX_CUH
#define __DEVCHECK_CUPY_COMPLEX_CUH
#include <thrust/thrust.h>

using thrust::complex, thrust::polar;

#endif
