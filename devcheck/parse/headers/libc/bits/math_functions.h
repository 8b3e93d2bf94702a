/* The ISO C math functions, for any qualifier Q, type T and name suffix s. */
#ifndef __DEVCHECK_BITS_MATH_FUNCTIONS_H
#define __DEVCHECK_BITS_MATH_FUNCTIONS_H
#include <features.h>

#define __DC_ISO_MATH(Q, T, s) \
  Q T acos##s(T), asin##s(T), atan##s(T), cos##s(T), sin##s(T), tan##s(T), acosh##s(T), asinh##s(T), \
      atanh##s(T), cosh##s(T), sinh##s(T), tanh##s(T), exp##s(T), exp2##s(T), expm1##s(T), log##s(T), \
      log10##s(T), log1p##s(T), log2##s(T), logb##s(T), cbrt##s(T), fabs##s(T), sqrt##s(T), erf##s(T), \
      erfc##s(T), lgamma##s(T), tgamma##s(T), ceil##s(T), floor##s(T), nearbyint##s(T), rint##s(T), \
      round##s(T), trunc##s(T), atan2##s(T, T), hypot##s(T, T), pow##s(T, T), fmod##s(T, T), \
      remainder##s(T, T), copysign##s(T, T), nextafter##s(T, T), fdim##s(T, T), fmax##s(T, T), \
      fmin##s(T, T), fma##s(T, T, T), frexp##s(T, int *), ldexp##s(T, int), modf##s(T, T *), \
      scalbn##s(T, int), scalbln##s(T, long), remquo##s(T, T, int *), nexttoward##s(T, long double); \
  Q int ilogb##s(T); \
  Q long lrint##s(T), lround##s(T); \
  Q long long llrint##s(T), llround##s(T);

/* C is the complex type that goes with T. */
#define __DC_COMPLEX_MATH(Q, T, C, s) \
  Q C cacos##s(C), casin##s(C), catan##s(C), ccos##s(C), csin##s(C), ctan##s(C), cacosh##s(C), \
      casinh##s(C), catanh##s(C), ccosh##s(C), csinh##s(C), ctanh##s(C), cexp##s(C), clog##s(C), \
      csqrt##s(C), conj##s(C), cproj##s(C), cpow##s(C, C); \
  Q T cabs##s(C), carg##s(C), creal##s(C), cimag##s(C);

#endif
