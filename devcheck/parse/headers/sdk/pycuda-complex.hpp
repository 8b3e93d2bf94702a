/* The complex numbers that PyCUDA gives its kernels. */
#ifndef __DEVCHECK_PYCUDA_COMPLEX_HPP
#define __DEVCHECK_PYCUDA_COMPLEX_HPP
#include <features.h>
#ifdef __cplusplus

/* PyCUDA puts a kernel's source, with its includes, in `extern "C"`. */
extern "C++" {
namespace pycuda {
#define __DC_COMPLEX_ASSIGN(_, op) template <class U> __DC_HD complex &operator op(const U &);
template <class T> struct complex {
  typedef T value_type;
  T _M_re, _M_im;
  __DC_HD complex(T re = 0, T im = 0) : _M_re(re), _M_im(im) {}
  template <class U> __DC_HD complex(const complex<U> &z) : _M_re(z._M_re), _M_im(z._M_im) {}
  __DC_HD T real() const, imag() const;
  __DC_HD void real(T), imag(T);
  __DC_HD complex operator+() const, operator-() const;
  __DC_EACH(__DC_COMPLEX_ASSIGN, , +=, -=, *=, /=)
};
#define __DC_COMPLEX_UNARY(R, name) template <class T> __DC_HD R name(const complex<T> &);
#define __DC_COMPLEX_BINARY(R, name) \
  template <class T> __DC_HD R name(const complex<T> &, const complex<T> &); \
  template <class T> __DC_HD R name(const complex<T> &, const typename complex<T>::value_type &); \
  template <class T> __DC_HD R name(const typename complex<T>::value_type &, const complex<T> &);
__DC_EACH(__DC_COMPLEX_UNARY, T, real, imag, abs, arg, norm)
__DC_EACH(__DC_COMPLEX_UNARY, complex<T>, conj, sqrt, exp, log, log10, sin, cos, tan, sinh, cosh, tanh)
__DC_EACH(__DC_COMPLEX_BINARY, complex<T>, operator+, operator-, operator*, operator/, pow)
__DC_EACH(__DC_COMPLEX_BINARY, bool, operator==, operator!=)
template <class T> __DC_HD complex<T> polar(const T &, const T & = T());
} // namespace pycuda
}

#endif
#endif
