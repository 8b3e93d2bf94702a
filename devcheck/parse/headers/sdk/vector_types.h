/* Vector types and dim3. CUDA's are plain structs; HIP's are a template with arithmetic. */
#ifndef __DEVCHECK_VECTOR_TYPES_H
#define __DEVCHECK_VECTOR_TYPES_H
#include <__devcheck_qualifiers.h>
#include <stddef.h>

/* Calls m(name, element) for each family. */
#define __DC_VECTORS(m) \
  m(uchar, unsigned char) m(short, short) m(ushort, unsigned short) m(int, int) m(uint, unsigned) \
  m(long, long) m(ulong, unsigned long) m(longlong, long long) m(ulonglong, unsigned long long) \
  m(float, float) m(double, double)

#if defined(__HIP__) || (defined(__HIP_PLATFORM_AMD__) && !defined(__DC_CUDA))
#define __DC_AMD_VECTORS 1
#define __DC_ALIGN4(T) (4 * sizeof(T))
#else
#define __DC_ALIGN4(T) (sizeof(T) > 4 ? 16 : 4 * sizeof(T))
#endif

#if defined(__DC_AMD_VECTORS) && defined(__cplusplus)
extern "C++" {
template <class T, unsigned N> struct HIP_vector_type;
/* Every operator is a template, so that a project's own wins without a clash. */
#define __DC_VECTOR_ASSIGN(_, op) \
  template <class = void> __DC_HD HIP_vector_type &operator op(const HIP_vector_type &); \
  template <class = void> __DC_HD HIP_vector_type &operator op(T);
#define __DC_VECTOR_UNARY(_, op) template <class = void> __DC_HD HIP_vector_type operator op() const;
#define __DC_VECTOR_BINARY(N, op) \
  template <class T, unsigned N> \
  __DC_HD HIP_vector_type<T, N> operator op(const HIP_vector_type<T, N> &, const HIP_vector_type<T, N> &); \
  template <class T, unsigned N, class U> \
  __DC_HD HIP_vector_type<T, N> operator op(const HIP_vector_type<T, N> &, U); \
  template <class T, unsigned N, class U> \
  __DC_HD HIP_vector_type<T, N> operator op(U, const HIP_vector_type<T, N> &);
#define __DC_VECTOR_MEMBERS(N) \
  using value_type = T; \
  HIP_vector_type() = default; \
  template <class U> __DC_HD explicit HIP_vector_type(const HIP_vector_type<U, N> &); \
  __DC_EACH(__DC_VECTOR_ASSIGN, N, +=, -=, *=, /=, %=, &=, |=, ^=, <<=, >>=) \
  __DC_EACH(__DC_VECTOR_UNARY, N, -, ~) \
  __DC_HD HIP_vector_type &operator++(), &operator--(), operator++(int), operator--(int); \
  __DC_HD T &operator[](size_t); \
  __DC_HD const T &operator[](size_t) const;
template <class T> struct HIP_vector_type<T, 1> {
  T x;
  __DC_VECTOR_MEMBERS(1)
  __DC_HD constexpr HIP_vector_type(T a) : x(a) {}
};
template <class T> struct alignas(2 * sizeof(T)) HIP_vector_type<T, 2> {
  T x, y;
  __DC_VECTOR_MEMBERS(2)
  __DC_HD constexpr explicit HIP_vector_type(T a) : x(a), y(a) {}
  template <class A, class B> __DC_HD constexpr HIP_vector_type(A a, B b) : x(a), y(b) {}
};
template <class T> struct HIP_vector_type<T, 3> {
  T x, y, z;
  __DC_VECTOR_MEMBERS(3)
  __DC_HD constexpr explicit HIP_vector_type(T a) : x(a), y(a), z(a) {}
  template <class A, class B, class C> __DC_HD constexpr HIP_vector_type(A a, B b, C c) : x(a), y(b), z(c) {}
};
template <class T> struct alignas(4 * sizeof(T)) HIP_vector_type<T, 4> {
  T x, y, z, w;
  __DC_VECTOR_MEMBERS(4)
  __DC_HD constexpr explicit HIP_vector_type(T a) : x(a), y(a), z(a), w(a) {}
  template <class A, class B, class C, class D>
  __DC_HD constexpr HIP_vector_type(A a, B b, C c, D d) : x(a), y(b), z(c), w(d) {}
};
__DC_EACH(__DC_VECTOR_BINARY, __N, +, -, *, /, %, &, |, ^, <<, >>)
template <class T, unsigned N>
__DC_HD bool operator==(const HIP_vector_type<T, N> &, const HIP_vector_type<T, N> &);
template <class T, unsigned N>
__DC_HD bool operator!=(const HIP_vector_type<T, N> &, const HIP_vector_type<T, N> &);
}
#define __DC_VECTOR(name, T) \
  typedef HIP_vector_type<T, 1> name##1; \
  typedef HIP_vector_type<T, 2> name##2; \
  typedef HIP_vector_type<T, 3> name##3; \
  typedef HIP_vector_type<T, 4> name##4;
#else
#define __DC_VECTOR(name, T) \
  typedef struct name##1 { T x; } name##1; \
  typedef struct __DC_ALIGNED(2 * sizeof(T)) name##2 { T x, y; } name##2; \
  typedef struct name##3 { T x, y, z; } name##3; \
  typedef struct __DC_ALIGNED(__DC_ALIGN4(T)) name##4 { T x, y, z, w; } name##4;
#endif
#define __DC_VECTOR_FAMILY(name, T) \
  __DC_VECTOR(name, T) \
  __DC_HD name##1 make_##name##1(T); \
  __DC_HD name##2 make_##name##2(T, T); \
  __DC_HD name##3 make_##name##3(T, T, T); \
  __DC_HD name##4 make_##name##4(T, T, T, T);
__DC_VECTORS(__DC_VECTOR_FAMILY)
#ifdef __DC_AMD_VECTORS
__DC_VECTOR_FAMILY(char, char)
#else
__DC_VECTOR_FAMILY(char, signed char)
/* CUDA 13's vectors with a stated alignment. */
#define __DC_WIDE_VECTOR(name, T, n) \
  typedef struct __DC_ALIGNED(n) name##4_##n##a { T x, y, z, w; } name##4_##n##a; \
  __DC_HD name##4_##n##a make_##name##4_##n##a(T, T, T, T);
#define __DC_WIDE_VECTORS(name, T) __DC_WIDE_VECTOR(name, T, 16) __DC_WIDE_VECTOR(name, T, 32)
__DC_WIDE_VECTORS(long, long) __DC_WIDE_VECTORS(ulong, unsigned long) __DC_WIDE_VECTORS(double, double)
__DC_WIDE_VECTORS(longlong, long long) __DC_WIDE_VECTORS(ulonglong, unsigned long long)
#endif

typedef struct dim3 {
  unsigned x, y, z;
#ifdef __cplusplus
  __DC_HD constexpr dim3(unsigned x = 1, unsigned y = 1, unsigned z = 1) : x(x), y(y), z(z) {}
  __DC_HD constexpr dim3(uint3 v) : x(v.x), y(v.y), z(v.z) {}
  __DC_HD constexpr operator uint3() const { return uint3{x, y, z}; }
#endif
} dim3;

#endif
