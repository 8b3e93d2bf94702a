/* C's complex mathematics. */
#ifndef __DEVCHECK_COMPLEX_H
#define __DEVCHECK_COMPLEX_H
#include <bits/math_functions.h>
__BEGIN_DECLS

#define complex _Complex
#define _Complex_I (__extension__ 1.0iF)
#define I _Complex_I
#define CMPLX(x, y) __builtin_complex((double)(x), (double)(y))
#define CMPLXF(x, y) __builtin_complex((float)(x), (float)(y))
#define CMPLXL(x, y) __builtin_complex((long double)(x), (long double)(y))
__DC_COMPLEX_MATH(, float, float _Complex, f)
__DC_COMPLEX_MATH(, double, double _Complex, )
__DC_COMPLEX_MATH(, long double, long double _Complex, l)

__END_DECLS
#endif
