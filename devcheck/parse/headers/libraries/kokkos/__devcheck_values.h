// Kokkos's value types, mathematics, atomics and random numbers.
#pragma once
#include <__devcheck_half.h>
#include <algorithm>
#include <cmath>
#include <kokkos/__devcheck_spaces.h>
#include <thrust/__devcheck_values.h>

#pragma clang force_cuda_host_device begin
namespace Kokkos {
using thrust::complex, thrust::make_pair, thrust::pair, thrust::tie;
using thrust::conj, thrust::polar, thrust::abs, thrust::exp, thrust::pow, thrust::sqrt;
using thrust::cos, thrust::cosh, thrust::log, thrust::sin, thrust::sinh, thrust::tan, thrust::tanh;
template <class T> T real(const complex<T> &) {}
template <class T> T imag(const complex<T> &) {}
template <class T, size_t N> struct Array {
  using value_type = T;
  T element[N ? N : 1];
  constexpr T &operator[](size_t i) { return element[i]; }
  constexpr const T &operator[](size_t i) const { return element[i]; }
  static constexpr size_t size() { return N; }
  __DEVCHECK_METHODS(T *, data, begin, end)
  static constexpr bool empty() { return !N; }
  static constexpr size_t max_size() { return N; }
};
template <class T, class... U> Array(T, U...) -> Array<T, 1 + sizeof...(U)>;
#define __KOKKOS_STANDARD(unused, name) using std::name;
#define __KOKKOS_REAL(unused, name) using std::name, ::name##f;
#define __KOKKOS_MATH                                                                                     \
  __DEVCHECK_EACH(__KOKKOS_REAL, , fabs, fmod, remainder, remquo, fma, fmax, fmin, fdim, exp, exp2, expm1, \
                  log, log2, log10, log1p, pow)                                                           \
  __DEVCHECK_EACH(__KOKKOS_REAL, , sqrt, cbrt, hypot, sin, cos, tan, asin, acos, atan, atan2, sinh, cosh, \
                  tanh, asinh, acosh, atanh)                                                              \
  __DEVCHECK_EACH(__KOKKOS_REAL, , erf, erfc, tgamma, lgamma, ceil, floor, trunc, round, nearbyint, rint, \
                  logb, nextafter, copysign, nan)                                                         \
  __DEVCHECK_EACH(__KOKKOS_REAL, , frexp, ldexp, modf, scalbn, ilogb, lround, llround, lrint, llrint)     \
  __DEVCHECK_EACH(__KOKKOS_STANDARD, , abs, isfinite, isinf, isnan, isnormal, signbit, min, max, minmax, clamp)
__KOKKOS_MATH
__DEVCHECK_LIKE_FIRST(rsqrt, rsqrtf, rcp, byteswap, bit_ceil, bit_floor, rotl, rotr)
__DEVCHECK_FUNCTIONS(int, popcount, countl_zero, countl_one, countr_zero, countr_one, bit_width)
__DEVCHECK_FUNCTIONS(bool, has_single_bit)
template <class T> void kokkos_swap(T &, T &) {}
template <class To, class From> To bit_cast(const From &) {}
__DEVCHECK_FUNCTIONS(void, printf, memory_fence, load_fence, store_fence)
[[noreturn]] void abort(const char *);
namespace Impl { __DEVCHECK_FUNCTIONS(uint64_t, clock_tic) }
namespace numbers {
#define __KOKKOS_NUMBER(name, value) \
  template <class T> constexpr T name##_v = T(value); inline constexpr double name = value;
__KOKKOS_NUMBER(pi, 3.141592653589793) __KOKKOS_NUMBER(e, 2.718281828459045)
__KOKKOS_NUMBER(sqrt2, 1.4142135623730951) __KOKKOS_NUMBER(sqrt3, 1.7320508075688772)
__KOKKOS_NUMBER(ln2, 0.6931471805599453) __KOKKOS_NUMBER(inv_pi, 0.3183098861837907)
__KOKKOS_NUMBER(ln10, 2.302585092994046) __KOKKOS_NUMBER(log2e, 1.4426950408889634)
__KOKKOS_NUMBER(log10e, 0.4342944819032518) __KOKKOS_NUMBER(inv_sqrtpi, 0.5641895835477563)
__KOKKOS_NUMBER(inv_sqrt3, 0.5773502691896258) __KOKKOS_NUMBER(egamma, 0.5772156649015329)
__KOKKOS_NUMBER(phi, 1.618033988749895)
}
namespace Experimental {
struct half_t { __DEVCHECK_HALF_MEMBERS(half_t) };
struct bhalf_t { __DEVCHECK_HALF_MEMBERS(bhalf_t) };
template <class T> half_t cast_to_half(T) {}
template <class T> bhalf_t cast_to_bhalf(T) {}
template <class T> T cast_from_half(half_t) {}
template <class T> T cast_from_bhalf(bhalf_t) {}
__KOKKOS_MATH
#define __KOKKOS_LIMIT(name, member)                                                                      \
  template <class T> constexpr auto name##_v = std::numeric_limits<T>::member;                            \
  template <class T> struct name { static constexpr auto value = name##_v<T>; };
#define __KOKKOS_SAME_LIMIT(call, name) __KOKKOS_LIMIT(name, name call)
__KOKKOS_LIMIT(finite_max, max()) __KOKKOS_LIMIT(finite_min, lowest()) __KOKKOS_LIMIT(norm_min, min())
__DEVCHECK_EACH(__KOKKOS_SAME_LIMIT, (), epsilon, infinity, quiet_NaN, signaling_NaN, denorm_min, round_error)
__DEVCHECK_EACH(__KOKKOS_SAME_LIMIT, , digits, digits10, max_digits10, radix, min_exponent, max_exponent,
                min_exponent10, max_exponent10)
}

// Atomics
#define __KOKKOS_ATOMIC(unused, name)                                                                     \
  template <class T, class... A> T atomic_##name(T *address, const A &...) { (void)*address; }
#define __KOKKOS_ATOMICS(unused, op) \
  __KOKKOS_ATOMIC(, op) __KOKKOS_ATOMIC(, fetch_##op) __KOKKOS_ATOMIC(, op##_fetch)
__DEVCHECK_EACH(__KOKKOS_ATOMICS, , add, sub, mul, div, mod, min, max, inc, dec, lshift, rshift, nand)
__DEVCHECK_EACH(__KOKKOS_ATOMIC, , load, store, assign, exchange, compare_exchange, compare_exchange_strong,
                increment, decrement)
#define __KOKKOS_BIT_ATOMIC(unused, name) template <class T, class U> T name(T *, const U &) {}
__DEVCHECK_EACH(__KOKKOS_BIT_ATOMIC, , atomic_and, atomic_or, atomic_xor, atomic_fetch_and, atomic_fetch_or,
                atomic_fetch_xor, atomic_and_fetch, atomic_or_fetch, atomic_xor_fetch)

// Random numbers
template <class Space = DefaultExecutionSpace> struct Random_XorShift64 {
  static constexpr uint32_t MAX_URAND = UINT32_MAX;
  static constexpr uint64_t MAX_URAND64 = UINT64_MAX - 1;
  static constexpr int32_t MAX_RAND = INT32_MAX;
  static constexpr int64_t MAX_RAND64 = INT64_MAX - 1;
  Random_XorShift64(uint64_t = 0, int = 0) {}
  __DEVCHECK_FUNCTIONS(uint32_t, urand) __DEVCHECK_FUNCTIONS(uint64_t, urand64)
  __DEVCHECK_FUNCTIONS(int, rand)
  __DEVCHECK_FUNCTIONS(int64_t, rand64) __DEVCHECK_FUNCTIONS(float, frand)
  __DEVCHECK_FUNCTIONS(double, drand, normal)
};
template <class Space = DefaultExecutionSpace> struct Random_XorShift64_Pool {
  using generator_type = Random_XorShift64<Space>;
  using device_type = typename Space::device_type;
  void *states;
  Random_XorShift64_Pool(uint64_t = 0, uint64_t = 0) {}
  Random_XorShift64_Pool(const typename Space::execution_space &, uint64_t, uint64_t = 0) {}
  __DEVCHECK_METHODS(generator_type, get_state) __DEVCHECK_METHODS(void, free_state, init)
};
template <class Space = DefaultExecutionSpace> struct Random_XorShift1024 : Random_XorShift64<Space> {};
template <class Space = DefaultExecutionSpace> struct Random_XorShift1024_Pool : Random_XorShift64_Pool<Space> {
  using generator_type = Random_XorShift1024<Space>;
  using Random_XorShift64_Pool<Space>::Random_XorShift64_Pool;
  __DEVCHECK_METHODS(generator_type, get_state)
};
template <class Generator, class T> struct rand { __DEVCHECK_FUNCTIONS(static T, draw, max) };
}  // namespace Kokkos
#pragma clang force_cuda_host_device end
