/* The device's overloads of the C library. */
#ifndef __DEVCHECK_DEVICE_LIBRARY_H
#define __DEVCHECK_DEVICE_LIBRARY_H
#include <bits/math_functions.h>

/* No device has long double functions. They are declared so that a call stays in the syntax tree. */
__DC_ISO_MATH(__device__, float, )
__DC_ISO_MATH(__device__, float, f)
__DC_ISO_MATH(__device__, double, )
__DC_ISO_MATH(__device__, long double, )
__DC_ISO_MATH(__device__, long double, l)
#define __DC_DEVICE_MATH(T, s) \
  __device__ T abs(T), hypot(T, T, T), nan##s(const char *), exp10##s(T), j0##s(T), j1##s(T), jn##s(int, T), \
      y0##s(T), y1##s(T), yn##s(int, T); \
  __device__ void sincos##s(T, T *, T *); \
  __device__ int fpclassify(T); \
  __device__ bool isfinite(T), isinf(T), isnan(T), isnormal(T), signbit(T), isgreater(T, T), isless(T, T), \
      isgreaterequal(T, T), islessequal(T, T), islessgreater(T, T), isunordered(T, T);
__DC_DEVICE_MATH(float, f)
__DC_DEVICE_MATH(double, )
__DC_DEVICE_MATH(long double, l)
__device__ float pow(float, int), exp10(float), j0(float), j1(float), jn(int, float), y0(float), y1(float),
    yn(int, float);
__device__ double pow(double, int);
__device__ void sincos(float, float *, float *);
__device__ int abs(int), finite(double), finitef(float), isnanf(float), isinff(float);
__device__ long abs(long), labs(long);
__device__ long long abs(long long), llabs(long long);

/* Integer and mixed arguments, promoted as in <cmath>. */
namespace __devcheck {
template <bool, class T> struct enable_if {};
template <class T> struct enable_if<true, T> { typedef T type; };
template <class T, class R = double> using if_integer = typename enable_if<__is_integral(T), R>::type;
template <class T, bool = __is_integral(T), bool = __is_floating_point(T)> struct real {};
template <class T> struct real<T, true, false> { typedef double type; };
template <class T> struct real<T, false, true> { typedef T type; };
template <class T, class U, class V = float>
using promoted = decltype(typename real<T>::type() + typename real<U>::type() + typename real<V>::type());
} // namespace __devcheck
#define __DC_OF_INTEGER(R, name) template <class __T> __device__ __devcheck::if_integer<__T, R> name(__T);
#define __DC_OF_MIXED(_, name) \
  template <class __T, class __U> __device__ __devcheck::promoted<__T, __U> name(__T, __U);
__DC_EACH(__DC_OF_INTEGER, double, acos, asin, atan, cos, sin, tan, acosh, asinh, atanh, cosh, sinh, tanh)
__DC_EACH(__DC_OF_INTEGER, double, exp, exp2, exp10, expm1, log, log10, log1p, log2, logb, cbrt, fabs, sqrt)
__DC_EACH(__DC_OF_INTEGER, double, erf, erfc, lgamma, tgamma, ceil, floor, nearbyint, rint, round, trunc)
__DC_EACH(__DC_OF_INTEGER, bool, isfinite, isinf, isnan, isnormal, signbit)
__DC_EACH(__DC_OF_INTEGER, int, ilogb, fpclassify)
__DC_EACH(__DC_OF_INTEGER, long, lrint, lround)
__DC_EACH(__DC_OF_INTEGER, long long, llrint, llround)
__DC_EACH(__DC_OF_MIXED, , atan2, hypot, pow, fmod, remainder, copysign, nextafter, fdim, fmax, fmin)
template <class __T, class __U, class __V> __device__ __devcheck::promoted<__T, __U, __V> fma(__T, __U, __V);
template <class __T> __device__ __devcheck::if_integer<__T> ldexp(__T, int);
template <class __T> __device__ __devcheck::if_integer<__T> scalbn(__T, int);
template <class __T> __device__ __devcheck::if_integer<__T> frexp(__T, int *);

extern "C" {
__device__ int printf(const char *, ...);
__device__ void *malloc(__SIZE_TYPE__), free(void *), *memcpy(void *, const void *, __SIZE_TYPE__),
    *memset(void *, int, __SIZE_TYPE__);
__device__ __DC_NORETURN void abort();
__device__ long clock();
}

#endif
