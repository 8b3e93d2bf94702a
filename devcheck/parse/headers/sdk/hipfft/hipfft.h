/* hipFFT. */
#ifndef __DEVCHECK_HIPFFT_HIPFFT_H
#define __DEVCHECK_HIPFFT_HIPFFT_H
#include <__devcheck_libraries.h>
#include <hip/hip_runtime.h>
#include <hip/hip_complex.h>
__BEGIN_DECLS

#define HIPFFT_FORWARD (-1)
#define HIPFFT_BACKWARD 1
typedef struct hipfftHandle_t *hipfftHandle;
__DC_FFT(hipfft, HIPFFT)

__END_DECLS
#endif
