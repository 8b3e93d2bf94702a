/* What the 16-bit floating types have in common. */
#ifndef __DEVCHECK_FLOAT16_H
#define __DEVCHECK_FLOAT16_H
#include <stdint.h>
#include <vector_types.h>

#define __DC_FLOAT16_RAW(H, H2) \
  typedef struct __DC_ALIGNED(2) { unsigned short x; } H##_raw; \
  typedef struct __DC_ALIGNED(4) { unsigned short x, y; } H2##_raw;

#ifdef __cplusplus
#include <type_traits>

/* Every function is a template, so that a project's own fallback of the same name wins without a clash. */
#define __DC_WEAK(R, name, ...) template <class = void> __DC_HD R(name)(__VA_ARGS__);
#define __DC_UNARY(T, name) __DC_WEAK(T, name, T)
#define __DC_BINARY(T, name) __DC_WEAK(T, name, T, T)
#define __DC_TERNARY(T, name) __DC_WEAK(T, name, T, T, T)
#define __DC_PREDICATE(T, name) __DC_WEAK(bool, name, T, T)
#define __DC_IF_NUMBER(T) typename std::enable_if<__is_integral(T) || __is_floating_point(T), int>::type

/* A scalar operator takes exactly two of H: with any other operand, H converts to float. */
#define __DC_EXACT(H, R) template <class __T> __DC_HD typename std::enable_if<__is_same(__T, H), R>::type
#define __DC_SCALAR_ARITHMETIC(H, op) __DC_EXACT(H, H) operator op(const __T &, const __T &);
#define __DC_PAIR_ARITHMETIC(H, op) __DC_WEAK(H, operator op, const H &, const H &)
#define __DC_PAIR_COMPARISON(H, op) __DC_WEAK(bool, operator op, const H &, const H &)
#define __DC_ASSIGNMENT(H, op) __DC_WEAK(H &, operator op, H &, const H &)
#define __DC_STEP(H, op) __DC_WEAK(H &, operator op, H &) __DC_WEAK(H, operator op, H &, int)
#define __DC_SIGN(H, op) __DC_EXACT(H, H) operator op(const __T &);
#define __DC_COMMON_OPERATORS(H) \
  __DC_EACH(__DC_ASSIGNMENT, H, +=, -=, *=, /=) __DC_EACH(__DC_STEP, H, ++, --) __DC_EACH(__DC_SIGN, H, +, -)

/* The scalar H, which compares as a float. */
#define __DC_FLOAT16_SCALAR(H) \
  struct __DC_ALIGNED(2) H { \
    unsigned short __x; \
    H() = default; \
    __DC_HD constexpr H(const H##_raw &raw) : __x(raw.x) {} \
    __DC_HD H(float); \
    template <class __T, __DC_IF_NUMBER(__T) = 0> __DC_HD H(__T); \
    template <class __T, class = decltype(__T::__x), \
        class = typename std::enable_if<!__is_same(__T, H)>::type> \
    __DC_HD explicit H(const __T &); \
    template <class = void> __DC_HD volatile H &operator=(const volatile H &) volatile; \
    __DC_HD operator float() const volatile; \
    __DC_HD operator H##_raw() const; \
  }; \
  __DC_EACH(__DC_SCALAR_ARITHMETIC, H, +, -, *, /) __DC_COMMON_OPERATORS(H)

#define __DC_FLOAT16_PAIR(H, H2) \
  struct __DC_ALIGNED(4) H2 { \
    H x, y; \
    H2() = default; \
    __DC_HD constexpr H2(const H &low, const H &high) : x(low), y(high) {} \
    __DC_HD H2(const H2##_raw &); \
    __DC_HD operator H2##_raw() const; \
  }; \
  __DC_EACH(__DC_PAIR_ARITHMETIC, H2, +, -, *, /) __DC_EACH(__DC_PAIR_COMPARISON, H2, ==, !=, <, >, <=, >=) \
  __DC_COMMON_OPERATORS(H2)

/* Arithmetic, comparisons and math. */
#define __DC_PAIR_TEST(H2, op) \
  __DC_BINARY(H2, __h##op##2) __DC_PREDICATE(H2, __hb##op##2) __DC_WEAK(unsigned, __h##op##2_mask, H2, H2)
#define __DC_PAIR_MATH(H2, name) __DC_UNARY(H2, h2##name)
#define __DC_SCALAR_MATH(H, name) __DC_UNARY(H, h##name)
#define __DC_MATH_NAMES \
  sqrt, rsqrt, rcp, log, log2, log10, exp, exp2, exp10, sin, cos, tanh, ceil, floor, rint, trunc
#define __DC_FLOAT16_SHARED(T) \
  __DC_WEAK(T, atomicAdd, T *, T) __DC_WEAK(T, unsafeAtomicAdd, T *, T) \
  __DC_EACH(__DC_FLOAT16_SHUFFLE, T, __shfl, __shfl_up, __shfl_down, __shfl_xor)
#define __DC_FLOAT16_SHUFFLE(T, name) \
  template <class __T, class __N, class __W = int> \
  __DC_HD typename std::enable_if<__is_same(__T, T), T>::type(name)(__T, __N, __W = 32); \
  template <class __M, class __T, class __N, class __W = int> \
  __DC_HD typename std::enable_if<__is_same(__T, T), T>::type(name##_sync)(__M, __T, __N, __W = 32);
#define __DC_FLOAT16_MATH(H, H2) \
  __DC_EACH(__DC_UNARY, H, __hneg, __habs) __DC_EACH(__DC_UNARY, H2, __hneg2, __habs2, __hisnan2) \
  __DC_EACH(__DC_BINARY, H, __hadd, __hsub, __hmul, __hdiv, __hadd_rn, __hsub_rn, __hmul_rn, __hadd_sat, \
            __hsub_sat, __hmul_sat, __hmax, __hmin, __hmax_nan, __hmin_nan) \
  __DC_EACH(__DC_BINARY, H2, __hadd2, __hsub2, __hmul2, __h2div, __hadd2_rn, __hsub2_rn, __hmul2_rn, \
            __hadd2_sat, __hsub2_sat, __hmul2_sat, __hmax2, __hmin2, __hmax2_nan, __hmin2_nan) \
  __DC_EACH(__DC_TERNARY, H, __hfma, __hfma_sat, __hfma_relu) \
  __DC_EACH(__DC_TERNARY, H2, __hfma2, __hfma2_sat, __hfma2_relu, __hcmadd) \
  __DC_EACH(__DC_PREDICATE, H, __heq, __hne, __hlt, __hle, __hgt, __hge, __hequ, __hneu, __hltu, __hleu, \
            __hgtu, __hgeu) \
  __DC_EACH(__DC_PAIR_TEST, H2, eq, ne, lt, le, gt, ge, equ, neu, ltu, leu, gtu, geu) \
  __DC_EACH(__DC_SCALAR_MATH, H, __DC_MATH_NAMES) __DC_EACH(__DC_PAIR_MATH, H2, __DC_MATH_NAMES) \
  __DC_SCALAR_MATH(H, tanh_approx) __DC_PAIR_MATH(H2, tanh_approx) \
  __DC_WEAK(bool, __hisnan, H) __DC_WEAK(int, __hisinf, H) __DC_FLOAT16_SHARED(H) __DC_FLOAT16_SHARED(H2)

/* Conversions. h and h2 are the words for the two types in function names. */
#define __DC_CONVERT(H, h, T, t, r) __DC_WEAK(H, __##t##2##h##r, T) __DC_WEAK(T, __##h##2##t##r, H)
#define __DC_CONVERT_ROUNDED(H, h, r) \
  __DC_WEAK(H, __float2##h##r, float) __DC_CONVERT(H, h, int, int, r) __DC_CONVERT(H, h, unsigned, uint, r) \
  __DC_CONVERT(H, h, short, short, r) __DC_CONVERT(H, h, unsigned short, ushort, r) \
  __DC_CONVERT(H, h, long long, ll, r) __DC_CONVERT(H, h, unsigned long long, ull, r)
#define __DC_FLOAT16_CONVERSIONS(H, H2, h, h2) \
  __DC_CONVERT(H, h, float, float, ) __DC_WEAK(H, __double2##h, double) \
  __DC_WEAK(signed char, __##h##2char_rz, H) __DC_WEAK(unsigned char, __##h##2uchar_rz, H) \
  __DC_CONVERT_ROUNDED(H, h, _rn) __DC_CONVERT_ROUNDED(H, h, _rz) \
  __DC_CONVERT_ROUNDED(H, h, _ru) __DC_CONVERT_ROUNDED(H, h, _rd) \
  __DC_WEAK(short, __##h##_as_short, H) __DC_WEAK(unsigned short, __##h##_as_ushort, H) \
  __DC_WEAK(H, __short_as_##h, short) __DC_WEAK(H, __ushort_as_##h, unsigned short) \
  __DC_WEAK(H2, __float2##h2##_rn, float) __DC_WEAK(H2, __floats2##h2##_rn, float, float) \
  __DC_WEAK(H2, __float22##h2##_rn, float2) __DC_WEAK(float2, __##h2##2float2, H2) \
  __DC_WEAK(H2, __##h##2##h2, H) __DC_WEAK(H2, __halves2##h2, H, H) __DC_WEAK(H2, make_##h2, H, H) \
  __DC_WEAK(float, __low2float, H2) __DC_WEAK(float, __high2float, H2) \
  __DC_WEAK(H, __low2##h, H2) __DC_WEAK(H, __high2##h, H2) \
  __DC_EACH(__DC_UNARY, H2, __low2##h2, __high2##h2, __lowhigh2highlow) \
  __DC_EACH(__DC_BINARY, H2, __lows2##h2, __highs2##h2)

#define __DC_FLOAT16(H, H2, h, h2) \
  __DC_FLOAT16_RAW(H, H2) \
  extern "C++" { \
  __DC_FLOAT16_SCALAR(H) __DC_FLOAT16_PAIR(H, H2) __DC_FLOAT16_MATH(H, H2) \
  __DC_FLOAT16_CONVERSIONS(H, H2, h, h2) \
  }
#else
#define __DC_FLOAT16(H, H2, h, h2) \
  __DC_FLOAT16_RAW(H, H2) \
  typedef H##_raw H; \
  typedef H2##_raw H2;
#endif

#endif
