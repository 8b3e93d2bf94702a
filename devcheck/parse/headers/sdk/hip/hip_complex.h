/* HIP's complex numbers. */
#ifndef __DEVCHECK_HIP_HIP_COMPLEX_H
#define __DEVCHECK_HIP_HIP_COMPLEX_H
#include <__devcheck_complex.h>

__DC_COMPLEX(hip)

#endif
