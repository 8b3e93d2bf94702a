/* CUDA's complex numbers. */
#ifndef __DEVCHECK_CUCOMPLEX_H
#define __DEVCHECK_CUCOMPLEX_H
#include <__devcheck_complex.h>

#define CU_COMPLEX_H_
__DC_COMPLEX(cu)

#endif
