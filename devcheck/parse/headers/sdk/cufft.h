/* cuFFT. */
#ifndef __DEVCHECK_CUFFT_H
#define __DEVCHECK_CUFFT_H
#include <__devcheck_libraries.h>
#include <cuComplex.h>
#include <cuda_runtime.h>
__BEGIN_DECLS

#define _CUFFT_H_
#define CUFFT_FORWARD (-1)
#define CUFFT_INVERSE 1
#define CUFFT_LICENSE_ERROR ((cufftResult)16)
typedef int cufftHandle;
__DC_FFT(cufft, CUFFT)

__END_DECLS
#endif
