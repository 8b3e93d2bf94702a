/* What every built-in header shares. */
#ifndef __DEVCHECK_FEATURES_H
#define __DEVCHECK_FEATURES_H

#ifdef __cplusplus
#define __BEGIN_DECLS extern "C" {
#define __END_DECLS }
#define __DC_DEFAULT(value) = value
#define __DC_OVERLOAD extern "C++"
#else
#define __BEGIN_DECLS
#define __END_DECLS
#define __DC_DEFAULT(value)
#define __DC_OVERLOAD __attribute__((__overloadable__))
#endif
#ifdef __linux__
#define __GLIBC__ 2
#define __GLIBC_MINOR__ 28
#define __GLIBC_PREREQ(major, minor) (2028 >= (major) * 1000 + (minor))
#endif
#define __THROW
#define __WORDSIZE 64
#define __DC_NORETURN __attribute__((__noreturn__))
#define __DC_ALIGNED(bytes) __attribute__((__aligned__(bytes)))

/* nvcc lacks `__CUDA__`, so it is undefined after the prelude. Later headers test this instead. */
#ifdef __CUDA__
#define __DC_CUDA 1
#endif
/* Execution spaces: device, and host-device. */
#if defined(__DC_CUDA) || defined(__HIP__)
#define __DC_GPU 1
#define __DC_D __attribute__((device))
#define __DC_HD __attribute__((host, device))
#else
#define __DC_D
#define __DC_HD
#endif

/* __DC_EACH(m, x, a, b, ...) is m(x, a) m(x, b) ..., for up to 16 items. */
#define __DC_EACH(m, x, ...) \
  __DC_17TH(__VA_ARGS__, __DC_16, __DC_15, __DC_14, __DC_13, __DC_12, __DC_11, __DC_10, __DC_9, __DC_8, \
            __DC_7, __DC_6, __DC_5, __DC_4, __DC_3, __DC_2, __DC_1, )(m, x, __VA_ARGS__)
#define __DC_17TH(a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, ...) q
#define __DC_1(m, x, a) m(x, a)
#define __DC_2(m, x, a, ...) m(x, a) __DC_1(m, x, __VA_ARGS__)
#define __DC_3(m, x, a, ...) m(x, a) __DC_2(m, x, __VA_ARGS__)
#define __DC_4(m, x, a, ...) m(x, a) __DC_3(m, x, __VA_ARGS__)
#define __DC_5(m, x, a, ...) m(x, a) __DC_4(m, x, __VA_ARGS__)
#define __DC_6(m, x, a, ...) m(x, a) __DC_5(m, x, __VA_ARGS__)
#define __DC_7(m, x, a, ...) m(x, a) __DC_6(m, x, __VA_ARGS__)
#define __DC_8(m, x, a, ...) m(x, a) __DC_7(m, x, __VA_ARGS__)
#define __DC_9(m, x, a, ...) m(x, a) __DC_8(m, x, __VA_ARGS__)
#define __DC_10(m, x, a, ...) m(x, a) __DC_9(m, x, __VA_ARGS__)
#define __DC_11(m, x, a, ...) m(x, a) __DC_10(m, x, __VA_ARGS__)
#define __DC_12(m, x, a, ...) m(x, a) __DC_11(m, x, __VA_ARGS__)
#define __DC_13(m, x, a, ...) m(x, a) __DC_12(m, x, __VA_ARGS__)
#define __DC_14(m, x, a, ...) m(x, a) __DC_13(m, x, __VA_ARGS__)
#define __DC_15(m, x, a, ...) m(x, a) __DC_14(m, x, __VA_ARGS__)
#define __DC_16(m, x, a, ...) m(x, a) __DC_15(m, x, __VA_ARGS__)

/* __DC_ENUMS(p, A, B) is the enumerators "pA, pB,". */
#define __DC_ENUMS(prefix, ...) __DC_EACH(__DC_ENUMERATOR, prefix, __VA_ARGS__)
#define __DC_ENUMERATOR(prefix, name) prefix##name,

/* A second function with the type of `name`, and a suffix. */
#define __DC_VERSIONED(suffix, name) __typeof__(name) name##suffix;

/* GCC's interchange floating types, which Clang lacks. */
#ifndef _MSC_VER
typedef float _Float32;
typedef double _Float64, _Float32x;
typedef long double _Float64x;
#if defined(__FLOAT128__) || defined(__SIZEOF_FLOAT128__)
typedef __float128 _Float128;
#elif defined(__aarch64__)
typedef long double _Float128;
#endif
#endif

#endif
