/* The 8-, 6- and 4-bit floating types: storage with explicit conversions. */
#ifndef __DEVCHECK_FLOAT8_H
#define __DEVCHECK_FLOAT8_H
#include <cuda_fp16.h>

#ifdef __cplusplus
#define __DC_PACKED_FLOAT(Storage, Name) \
  struct Name { \
    Storage __x; \
    Name() = default; \
    template <class __T> __DC_HD explicit Name(__T); \
    template <class __T> __DC_HD explicit Name(__T low, __T high); \
    template <class __T> __DC_HD explicit operator __T() const; \
  };
#else
#define __DC_PACKED_FLOAT(Storage, Name) typedef struct { Storage __x; } Name;
#endif

/* One, two and four values of a format. */
#define __DC_PACKED_FLOATS(p, format) \
  __DC_PACKED_FLOAT(p##_storage_t, p##_##format) __DC_PACKED_FLOAT(p##x2_storage_t, p##x2_##format) \
  __DC_PACKED_FLOAT(p##x4_storage_t, p##x4_##format)

/* v is the vendor's prefix and f the family. Each conversion also takes a format and modes. */
#define __DC_PACKED_FAMILY(v, f, Two, Four, B) \
  typedef uint8_t v##_##f##_storage_t; \
  typedef Two v##_##f##x2_storage_t; \
  typedef Four v##_##f##x4_storage_t; \
  __DC_HD uint8_t v##_cvt_float_to_##f(float, int, int), v##_cvt_double_to_##f(double, int, int), \
      v##_cvt_halfraw_to_##f(__half_raw, int, int), v##_cvt_bfloat16raw_to_##f(B##_raw, int, int); \
  __DC_HD Two v##_cvt_float2_to_##f##x2(float2, int, int), v##_cvt_double2_to_##f##x2(double2, int, int), \
      v##_cvt_halfraw2_to_##f##x2(__half2_raw, int, int), \
      v##_cvt_bfloat16raw2_to_##f##x2(B##2_raw, int, int); \
  __DC_HD __half_raw v##_cvt_##f##_to_halfraw(uint8_t, int); \
  __DC_HD __half2_raw v##_cvt_##f##x2_to_halfraw2(Two, int);

#endif
