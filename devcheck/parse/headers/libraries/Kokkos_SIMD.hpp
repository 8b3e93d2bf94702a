// Kokkos's SIMD types. In a build for a GPU the native width is one lane, on both sides.
#pragma once
#include <Kokkos_Core.hpp>

#pragma clang force_cuda_host_device begin
namespace Kokkos {
namespace Experimental {
namespace simd_abi {
template <int N> struct fixed_size { static constexpr size_t lanes = N; };
using scalar = fixed_size<1>;
template <class = void> using native = scalar;
template <class> using ForSpace = scalar;
}
template <class...> struct simd_flags {};
using element_aligned_tag = simd_flags<>;
using vector_aligned_tag = simd_flags<int>;
inline constexpr element_aligned_tag simd_flag_default{};
inline constexpr vector_aligned_tag simd_flag_aligned{};

// A generator is called for each lane.
#define __KOKKOS_LANES(name, Lane)                                                                        \
  using self = name;                                                                                      \
  using value_type = Lane;                                                                                \
  using reference = Lane &;                                                                               \
  using abi_type = Abi;                                                                                   \
  using first_lane = std::integral_constant<size_t, 0>;                                                   \
  Lane lane[Abi::lanes];                                                                                  \
  static constexpr size_t size() { return Abi::lanes; }                                                   \
  name() = default;                                                                                       \
  template <class U, __DEVCHECK_IF(std::is_convertible_v<U, Lane> && !std::is_class_v<U>)>                \
  name(U x) : lane{Lane(x)} {}                                                                            \
  template <class U> explicit name(const name<U, Abi> &) {}                                               \
  template <class G, __DEVCHECK_IF(Impl::callable<G, first_lane>)>                                        \
  explicit name(G g) : lane{Lane(g(first_lane()))} {}                                                     \
  Lane &operator[](size_t i) { return lane[i]; }                                                          \
  Lane operator[](size_t i) const { return lane[i]; }
#define __KOKKOS_LANEWISE(result, op) friend result operator op(const self &, const self &) {}
#define __KOKKOS_COMPUTE(op) __KOKKOS_LANEWISE(self, op) self &operator op##=(const self &) { return *this; }
#define __KOKKOS_COMPARE(op) __KOKKOS_LANEWISE(mask_type, op)
template <class T, class Abi> struct basic_simd_mask {
  __KOKKOS_LANES(basic_simd_mask, bool)
  using mask_type = self;
  __KOKKOS_COMPARE(&&) __KOKKOS_COMPARE(||) __KOKKOS_COMPARE(==) __KOKKOS_COMPARE(!=)
  __KOKKOS_COMPUTE(&) __KOKKOS_COMPUTE(|) __KOKKOS_COMPUTE(^)
  self operator!() const {}
};
template <class T, class Abi> struct basic_simd {
  __KOKKOS_LANES(basic_simd, T)
  using mask_type = basic_simd_mask<T, Abi>;
  template <class... A> basic_simd(const T *from, A...) : lane{*from} {}
  template <class... A> void copy_from(const T *from, A...) { lane[0] = *from; }
  template <class... A> void copy_to(T *to, A...) const { *to = lane[0]; }
  __DEVCHECK_ARITHMETIC(__KOKKOS_COMPUTE) __DEVCHECK_BITWISE(__KOKKOS_COMPUTE)
  __DEVCHECK_COMPARISONS(__KOKKOS_COMPARE)
  self operator-() const {} self operator~() const {}
};
// The second argument is a count of lanes, or nothing.
template <class T, int N = 0> using simd = basic_simd<T, simd_abi::fixed_size<N ? N : 1>>;
template <class T, int N = 0> using simd_mask = typename simd<T, N>::mask_type;
template <class T> using native_simd = simd<T>;
template <class T> using native_simd_mask = simd_mask<T>;
template <class V> struct where_expression {
  using value_type = typename V::value_type;
  __DEVCHECK_METHODS(void, operator=, operator+=, operator-=, operator*=, operator/=)
  __DEVCHECK_METHODS(void, copy_from, copy_to, gather_from, scatter_to)
};
template <class M, class V> where_expression<V> where(const M &, const V &) {}
template <class M, class V> V condition(const M &, const V &, const V &) {}
#define __KOKKOS_VOTE(unused, name) template <class T, class Abi> bool name(const basic_simd_mask<T, Abi> &) {}
__DEVCHECK_EACH(__KOKKOS_VOTE, , all_of, any_of, none_of)
#define __KOKKOS_ACROSS(unused, name)                                                                     \
  template <class T, class Abi, class... A> T name(const basic_simd<T, Abi> &, A...) {}                   \
  template <class V, class... A> typename V::value_type name(const where_expression<V> &, A...) {}
__DEVCHECK_EACH(__KOKKOS_ACROSS, , reduce, reduce_min, reduce_max, hmin, hmax)
#define __KOKKOS_LOAD(unused, name)                                                                       \
  template <class V = void, class T, class... A>                                                          \
  std::conditional_t<std::is_void_v<V>, simd<T>, V> simd_##name##_load(const T *from, A...) { (void)*from; } \
  template <class V, class T, class... A> void simd_##name##_store(const V &v, T *to, A...) { *to = v[0]; }
__DEVCHECK_EACH(__KOKKOS_LOAD, , unchecked, partial)
}  // namespace Experimental

#define __KOKKOS_SIMD_MATH(unused, name)                                                                  \
  template <class T, class Abi, class... A>                                                               \
  Experimental::basic_simd<T, Abi> name(const Experimental::basic_simd<T, Abi> &, const A &...) {}
__DEVCHECK_EACH(__KOKKOS_SIMD_MATH, , abs, fabs, sqrt, cbrt, exp, exp2, log, log2, log10, pow, hypot, fma,
                copysign, erf, erfc)
__DEVCHECK_EACH(__KOKKOS_SIMD_MATH, , sin, cos, tan, asin, acos, atan, atan2, sinh, cosh, tanh, floor, ceil,
                round, trunc)
#define __KOKKOS_SIMD_PICK(unused, name)                                                                  \
  template <class T, class Abi> Experimental::basic_simd<T, Abi> name(                                    \
      const Experimental::basic_simd<T, Abi> &, const Experimental::basic_simd<T, Abi> &) {}
__DEVCHECK_EACH(__KOKKOS_SIMD_PICK, , min, max)
}  // namespace Kokkos
#pragma clang force_cuda_host_device end
