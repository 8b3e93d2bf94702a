/* Fixed-width integers. Each has one underlying type on both sides of a host. */
#ifndef __DEVCHECK_STDINT_H
#define __DEVCHECK_STDINT_H
#include <features.h>

#ifdef _WIN32
#define __DC_INT64 long long
#define __DC_PRI64 "ll"
#define INT64_C(value) value##LL
#define UINT64_C(value) value##ULL
#else
#define __DC_INT64 long
#define __DC_PRI64 "l"
#define INT64_C(value) value##L
#define UINT64_C(value) value##UL
#endif
typedef signed char int8_t, int_least8_t, int_fast8_t, __int8_t;
typedef unsigned char uint8_t, uint_least8_t, uint_fast8_t, __uint8_t;
typedef short int16_t, int_least16_t, __int16_t;
typedef unsigned short uint16_t, uint_least16_t, __uint16_t;
typedef int int32_t, int_least32_t, __int32_t;
typedef unsigned uint32_t, uint_least32_t, __uint32_t;
typedef __DC_INT64 int64_t, int_least64_t, int_fast64_t, intmax_t, intptr_t, __int64_t;
typedef unsigned __DC_INT64 uint64_t, uint_least64_t, uint_fast64_t, uintmax_t, uintptr_t, __uint64_t;
#ifdef _WIN32
typedef int int_fast16_t, int_fast32_t;
typedef unsigned uint_fast16_t, uint_fast32_t;
#define INT_FAST32_MAX INT32_MAX
#define UINT_FAST32_MAX UINT32_MAX
#else
typedef long int_fast16_t, int_fast32_t;
typedef unsigned long uint_fast16_t, uint_fast32_t;
#define INT_FAST32_MAX INT64_MAX
#define UINT_FAST32_MAX UINT64_MAX
#endif

#define INT8_C(value) value
#define INT16_C(value) value
#define INT32_C(value) value
#define UINT8_C(value) value
#define UINT16_C(value) value
#define UINT32_C(value) value##U
#define INTMAX_C(value) INT64_C(value)
#define UINTMAX_C(value) UINT64_C(value)

#define INT8_MAX 127
#define INT16_MAX 32767
#define INT32_MAX 2147483647
#define INT64_MAX INT64_C(9223372036854775807)
#define INT8_MIN (-INT8_MAX - 1)
#define INT16_MIN (-INT16_MAX - 1)
#define INT32_MIN (-INT32_MAX - 1)
#define INT64_MIN (-INT64_MAX - 1)
#define UINT8_MAX 255
#define UINT16_MAX 65535
#define UINT32_MAX 4294967295U
#define UINT64_MAX UINT64_C(18446744073709551615)
#define INT_LEAST32_MAX INT32_MAX
#define INT_LEAST64_MAX INT64_MAX
#define INT_FAST64_MAX INT64_MAX
#define UINT_LEAST32_MAX UINT32_MAX
#define UINT_LEAST64_MAX UINT64_MAX
#define UINT_FAST64_MAX UINT64_MAX
#define INTMAX_MIN INT64_MIN
#define INTMAX_MAX INT64_MAX
#define UINTMAX_MAX UINT64_MAX
#define INTPTR_MIN INT64_MIN
#define INTPTR_MAX INT64_MAX
#define UINTPTR_MAX UINT64_MAX
#define PTRDIFF_MIN INT64_MIN
#define PTRDIFF_MAX INT64_MAX
#define SIZE_MAX __SIZE_MAX__
#define WCHAR_MAX __WCHAR_MAX__
#ifdef __WCHAR_UNSIGNED__
#define WCHAR_MIN 0
#else
#define WCHAR_MIN (-WCHAR_MAX - 1)
#endif

#endif
