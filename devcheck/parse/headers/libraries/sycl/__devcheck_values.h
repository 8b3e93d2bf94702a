// SYCL's scalar and vector types, built-in functions and function objects.
#pragma once
#include <__devcheck_half.h>
#include <sycl/__devcheck_enums.h>

namespace sycl {
namespace detail {
using namespace ::__devcheck;
}
using std::size_t;
using byte = unsigned char;
using uchar = unsigned char;
using schar = signed char;
using ushort = unsigned short;
using uint = unsigned;
using ulong = unsigned long;
using longlong = long long;
using ulonglong = unsigned long long;
struct half { __DEVCHECK_HALF_MEMBERS(half) };
namespace ext::oneapi {
struct bfloat16 {
  __DEVCHECK_HALF_MEMBERS(bfloat16)
  template <class T, __DEVCHECK_IF(std::is_same_v<T, half>)> constexpr bfloat16(T) : x(0) {}
};
}
enum class rounding_mode { automatic, rte, rtz, rtp, rtn };
struct elem {
  enum { x, y, z, w, r = 0, g, b, a, s0 = 0, s1, s2, s3, s4, s5, s6, s7, s8, s9, sA, sB, sC, sD, sE, sF };
};

// vec and marray
template <class T, int N> class vec;
template <class T, size_t N> class marray;
namespace detail {
template <class T> struct lanes {
  using element = T;
  using mask = bool;
  template <class U> using of = U;
};
template <class T, int N> struct lanes<vec<T, N>> {
  using element = T;
  using mask = vec<std::conditional_t<sizeof(T) == 1, int8_t, std::conditional_t<sizeof(T) == 2, int16_t,
                   std::conditional_t<sizeof(T) == 4, int32_t, int64_t>>>, N>;
  template <class U> using of = vec<U, N>;
};
template <class T, size_t N> struct lanes<marray<T, N>> {
  using element = T;
  using mask = marray<bool, N>;
  template <class U> using of = marray<U, N>;
};
template <class T> using element = typename lanes<T>::element;
template <class T> using mask = typename lanes<T>::mask;
template <class T> constexpr bool scalar = std::is_same_v<T, element<T>>;
}
#define __SYCL_LANEWISE(result, op)                                                                       \
  friend result operator op(const self &, const self &) {}                                                \
  template <class U, __DEVCHECK_IF(is_lane<U>)> friend result operator op(const self &, const U &) {}     \
  template <class U, __DEVCHECK_IF(is_lane<U>)> friend result operator op(const U &, const self &) {}
#define __SYCL_COMPUTE(op) __SYCL_LANEWISE(self, op) template <class U> self &operator op##=(const U &) {}
#define __SYCL_COMPARE(op) __SYCL_LANEWISE(detail::mask<self>, op)
#define __SYCL_VECTOR(name)                                                                               \
  using self = name;                                                                                      \
  using value_type = T;                                                                                   \
  template <class U> static constexpr bool is_lane = detail::scalar<U> && std::is_convertible_v<U, T>;    \
  name() = default;                                                                                       \
  template <class A, class B, class... C> constexpr name(const A &, const B &, const C &...) : lane{} {}  \
  constexpr explicit name(const T &value) : lane{value} {}                                                \
  template <class U, __DEVCHECK_IF(is_lane<U>)> name &operator=(const U &) {}                             \
  static constexpr size_t size() { return N; }                                                            \
  constexpr T &operator[](int i) { return lane[i]; }                                                      \
  constexpr const T &operator[](int i) const { return lane[i]; }                                          \
  constexpr operator std::conditional_t<N == 1, T, detail::list<>>() const { return {}; }                 \
  name operator-() const {} name operator+() const {} name operator~() const {}                           \
  name &operator++() {} name &operator--() {} name operator++(int) {} name operator--(int) {}             \
  detail::mask<name> operator!() const {}                                                                 \
  __DEVCHECK_ARITHMETIC(__SYCL_COMPUTE) __DEVCHECK_BITWISE(__SYCL_COMPUTE)                                \
  __DEVCHECK_COMPARISONS(__SYCL_COMPARE) __SYCL_COMPARE(&&) __SYCL_COMPARE(||)
#define __SYCL_SWIZZLE(type, name) type &name() {} const type &name() const {}
template <class T, int N> class vec {
  static constexpr size_t bytes = sizeof(T) * (N == 3 ? 4 : N);
  alignas(bytes < 64 ? bytes : 64) T lane[N == 3 ? 4 : N];
  using halved = vec<T, (N + 1) / 2>;
  template <int M> using part = vec<T, M>;

public:
  using element_type = T;
  __SYCL_VECTOR(vec)
  static constexpr size_t byte_size() { return bytes; }
  static constexpr size_t get_count() { return N; }
  static constexpr size_t get_size() { return bytes; }
  template <class U, rounding_mode = rounding_mode::automatic> vec<U, N> convert() const {}
  template <class U> U as() const {}
  template <int... I> vec<T, sizeof...(I)> &swizzle() const {}
  template <auto..., class... A> void load(const A &...) {}
  template <auto..., class... A> void store(const A &...) const {}
  __DEVCHECK_EACH(__SYCL_SWIZZLE, T, x, y, z, w, r, g, b, a)
  __DEVCHECK_EACH(__SYCL_SWIZZLE, T, s0, s1, s2, s3, s4, s5, s6, s7, s8, s9, sA, sB, sC, sD, sE, sF)
  __DEVCHECK_EACH(__SYCL_SWIZZLE, halved, lo, hi, odd, even)
  __DEVCHECK_EACH(__SYCL_SWIZZLE, part<2>, xy, yx, xz, yz, zw)
  __DEVCHECK_EACH(__SYCL_SWIZZLE, part<3>, xyz, yzx, zxy, zyx, rgb)
  __DEVCHECK_EACH(__SYCL_SWIZZLE, part<4>, xyzw, wzyx, rgba)
};
template <class T, size_t N> class marray {
  T lane[N];

public:
  __SYCL_VECTOR(marray)
  using reference = T &;
  using const_reference = const T &;
  using iterator = T *;
  using const_iterator = const T *;
  T *begin() const {}
  T *end() const {}
};
template <class T, class... U> vec(T, U...) -> vec<T, 1 + sizeof...(U)>;
template <class T, class... U> marray(T, U...) -> marray<T, 1 + sizeof...(U)>;
#define __SYCL_WIDTH(name, T, N) using name##N = vec<T, N>; using m##name##N = marray<T, N>;
#define __SYCL_WIDTHS(name, T) __SYCL_WIDTH(name, T, 2) __SYCL_WIDTH(name, T, 3) __SYCL_WIDTH(name, T, 4) \
  __SYCL_WIDTH(name, T, 8) __SYCL_WIDTH(name, T, 16)
__SYCL_WIDTHS(char, int8_t) __SYCL_WIDTHS(schar, int8_t) __SYCL_WIDTHS(uchar, uint8_t)
__SYCL_WIDTHS(short, int16_t) __SYCL_WIDTHS(ushort, uint16_t) __SYCL_WIDTHS(int, int32_t)
__SYCL_WIDTHS(uint, uint32_t) __SYCL_WIDTHS(long, int64_t) __SYCL_WIDTHS(ulong, uint64_t)
__SYCL_WIDTHS(longlong, long long) __SYCL_WIDTHS(ulonglong, unsigned long long)
__SYCL_WIDTHS(half, half) __SYCL_WIDTHS(float, float) __SYCL_WIDTHS(double, double)
#define __SYCL_MASK(unused, N) using mbool##N = marray<bool, N>;
__DEVCHECK_EACH(__SYCL_MASK, , 2, 3, 4, 8, 16)
// OpenCL's names for the scalars and vectors
namespace opencl {
using cl_bool = bool; using cl_half = half; using cl_float = float; using cl_double = double;
using cl_char = int8_t; using cl_short = int16_t; using cl_int = int32_t; using cl_long = int64_t;
using cl_uchar = uint8_t; using cl_ushort = uint16_t; using cl_uint = uint32_t; using cl_ulong = uint64_t;
}
using namespace opencl;
#define __SYCL_OPENCL(unused, name)                                                                       \
  using cl_##name##2 = name##2; using cl_##name##3 = name##3; using cl_##name##4 = name##4;               \
  using cl_##name##8 = name##8; using cl_##name##16 = name##16;
__DEVCHECK_EACH(__SYCL_OPENCL, , char, uchar, short, ushort, int, uint, long, ulong, half, float, double)

// Built-in functions
#define __SYCL_FAST_MATH \
  __DEVCHECK_LIKE_FIRST(cos, divide, exp, exp2, exp10, log, log2, log10, powr, recip, rsqrt, sin, sqrt, tan)
namespace native { __SYCL_FAST_MATH }
namespace half_precision { __SYCL_FAST_MATH }
__SYCL_FAST_MATH
__DEVCHECK_LIKE_FIRST(acos, acosh, acospi, asin, asinh, asinpi, atan, atan2, atanh, atanpi, atan2pi, cbrt)
__DEVCHECK_LIKE_FIRST(ceil, copysign, cosh, cospi, erfc, erf, expm1, fabs, fdim, floor, fma, fmax, fmin, fmod)
__DEVCHECK_LIKE_FIRST(fract, frexp, hypot, ldexp, lgamma, lgamma_r, log1p, logb, mad, maxmag, minmag, modf)
__DEVCHECK_LIKE_FIRST(nextafter, pow, pown, remainder, remquo, rint, rootn, round, sincos, sinh, sinpi, tanh)
__DEVCHECK_LIKE_FIRST(tanpi, tgamma, trunc, abs, abs_diff, add_sat, hadd, rhadd, clamp, clz, ctz, mad_hi)
__DEVCHECK_LIKE_FIRST(mad_sat, max, min, mul_hi, rotate, sub_sat, popcount, mad24, mul24, degrees, mix)
__DEVCHECK_LIKE_FIRST(radians, sign, cross, normalize, fast_normalize, bitselect, select)
#define __SYCL_DERIVED(result, name) template <class T, class... A> result name(T, A...) {}
__DEVCHECK_EACH(__SYCL_DERIVED, detail::element<T>, dot, distance, length, fast_distance, fast_length)
__DEVCHECK_EACH(__SYCL_DERIVED, detail::mask<T>, isequal, isnotequal, isgreater, isgreaterequal, isless,
                islessequal, islessgreater, isfinite, isinf, isnan, isnormal, isordered, isunordered, signbit)
__DEVCHECK_EACH(__SYCL_DERIVED, bool, any, all)
__SYCL_DERIVED(typename detail::lanes<T>::template of<int>, ilogb)
__SYCL_DERIVED(typename detail::lanes<T>::template of<long long>, upsample)
template <class... A> detail::last<A...> step(A...) {}
template <class... A> detail::last<A...> smoothstep(A...) {}
template <class T> std::conditional_t<sizeof(T) == 8, double, float> nan(T) {}
template <class To, class From> constexpr To bit_cast(const From &from) {
  return __builtin_bit_cast(To, from);
}

// Function objects
#define __SYCL_FUNCTOR(name, expression)                                                                  \
  template <class T = void> struct name {                                                                 \
    T operator()(const T &a, const T &b) const { return expression; }                                     \
  };                                                                                                      \
  template <> struct name<void> {                                                                         \
    template <class T, class U> auto operator()(const T &a, const U &b) const { return expression; }      \
  };
using std::bit_and, std::bit_or, std::bit_xor, std::logical_and, std::logical_or, std::multiplies, std::plus;
__SYCL_FUNCTOR(minimum, b < a ? b : a) __SYCL_FUNCTOR(maximum, a < b ? b : a)
template <class Op, class T> struct known_identity { static constexpr T value{}; };
template <class Op, class T> struct has_known_identity : std::true_type {};
template <class Op, class T> constexpr T known_identity_v{};
template <class Op, class T> constexpr bool has_known_identity_v = true;
template <class T> struct is_device_copyable : std::is_trivially_copyable<T> {};
template <class T> constexpr bool is_device_copyable_v = is_device_copyable<T>::value;
}  // namespace sycl

template <> struct std::numeric_limits<sycl::half> : std::numeric_limits<float> {};
template <> struct std::numeric_limits<sycl::ext::oneapi::bfloat16> : std::numeric_limits<float> {};
