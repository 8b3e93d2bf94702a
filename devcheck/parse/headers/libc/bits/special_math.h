// C++17's special functions, which libstdc++ and Microsoft's library have and libc++ lacks.
#pragma once
#if __cplusplus >= 201703L
namespace std {
// An `unsigned` is an order or a degree. Any other integer counts as a `double`.
template <class T, bool = __is_integral(T) && !__is_same(T, unsigned)> struct __dc_real { using type = T; };
template <class T> struct __dc_real<T, true> { using type = double; };
template <class... T> using __dc_special_t = decltype((0.0f + ... + typename __dc_real<T>::type()));
#define __DC_SPECIAL(name)                                                 \
  template <class... T> __dc_special_t<T...> name(T...);                   \
  template <class... T> float name##f(T...);                               \
  template <class... T> long double name##l(T...);
__DC_SPECIAL(assoc_laguerre) __DC_SPECIAL(assoc_legendre) __DC_SPECIAL(beta) __DC_SPECIAL(expint)
__DC_SPECIAL(comp_ellint_1) __DC_SPECIAL(comp_ellint_2) __DC_SPECIAL(comp_ellint_3)
__DC_SPECIAL(cyl_bessel_i) __DC_SPECIAL(cyl_bessel_j) __DC_SPECIAL(cyl_bessel_k) __DC_SPECIAL(cyl_neumann)
__DC_SPECIAL(ellint_1) __DC_SPECIAL(ellint_2) __DC_SPECIAL(ellint_3) __DC_SPECIAL(riemann_zeta)
__DC_SPECIAL(laguerre) __DC_SPECIAL(legendre) __DC_SPECIAL(sph_bessel) __DC_SPECIAL(sph_legendre)
__DC_SPECIAL(sph_neumann)
#undef __DC_SPECIAL
}
#endif
