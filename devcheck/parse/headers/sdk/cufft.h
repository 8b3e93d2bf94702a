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

/* The device functions that load and store a transform's elements. */
#define __DC_FFT_CALLBACKS(T, t) \
  typedef T (*cufftCallbackLoad##t)(void *, size_t, void *, void *); \
  typedef void (*cufftCallbackStore##t)(void *, size_t, T, void *, void *);
__DC_FFT_CALLBACKS(cufftReal, R) __DC_FFT_CALLBACKS(cufftDoubleReal, D)
__DC_FFT_CALLBACKS(cufftComplex, C) __DC_FFT_CALLBACKS(cufftDoubleComplex, Z)
__DC_ENUM(cufftXtCallbackType, CUFFT_CB_, LD_COMPLEX, LD_COMPLEX_DOUBLE, LD_REAL, LD_REAL_DOUBLE, ST_COMPLEX,
          ST_COMPLEX_DOUBLE, ST_REAL, ST_REAL_DOUBLE, UNDEFINED)
__DC_EACH(__DC_FFT_CALL, cufft, XtSetCallback, XtClearCallback, XtSetCallbackSharedSize)

__END_DECLS
#endif
