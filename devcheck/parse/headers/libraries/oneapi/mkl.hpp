// oneMKL's BLAS and random number entry points. They run the library's own kernels, never the user's code.
#pragma once
#include <sycl/sycl.hpp>

#include <complex>

namespace oneapi::mkl {
using bfloat16 = sycl::ext::oneapi::bfloat16;
enum class transpose : char { nontrans, trans, conjtrans, N = 0, T, C };
enum class uplo : char { upper, lower, U = 0, L };
enum class diag : char { nonunit, unit, N = 0, U };
enum class side : char { left, right, L = 0, R };
enum class layout : char { row_major, col_major };
struct exception : std::exception {};
namespace blas {
enum class compute_mode { unset, float_to_bf16, float_to_tf32, standard, any };
#define __MKL_ROUTINES                                                                                    \
  __DEVCHECK_FUNCTIONS(sycl::event, asum, axpy, copy, dot, dotc, dotu, iamax, iamin, nrm2, rot, scal, swap) \
  __DEVCHECK_FUNCTIONS(sycl::event, gemv, ger, symv, trmv, trsv, gemm, hemm, herk, symm, syrk, trmm, trsm) \
  __DEVCHECK_FUNCTIONS(sycl::event, axpy_batch, gemm_batch, gemm_bias, gemv_batch, trsm_batch, omatcopy)
inline namespace column_major { __MKL_ROUTINES }
namespace row_major { __MKL_ROUTINES }
}
namespace rng {
namespace detail {
template <class T> struct distribution {
  using result_type = T;
  T first, second;
  template <class... A> distribution(A...) {}
};
template <int N> struct engine {
  static constexpr int vec_size = N;
  uint32_t state[6];
  engine(uint64_t = 0, uint64_t = 0) {}
  engine(std::initializer_list<uint64_t>, std::initializer_list<uint64_t>) {}
};
}
namespace uniform_method { __DEVCHECK_TAGS(standard, accurate, by_default) }
namespace gaussian_method { __DEVCHECK_TAGS(icdf, box_muller, box_muller2, by_default) }
#define __MKL_DISTRIBUTION(Default, name)                                                                 \
  template <class T = Default, class Method = void> struct name : detail::distribution<T> {               \
    using detail::distribution<T>::distribution;                                                          \
  };
#define __MKL_DISTRIBUTIONS                                                                               \
  __DEVCHECK_EACH(__MKL_DISTRIBUTION, float, uniform, gaussian, lognormal, exponential)                   \
  __DEVCHECK_EACH(__MKL_DISTRIBUTION, uint32_t, bits, uniform_bits, bernoulli, poisson)
__MKL_DISTRIBUTIONS
__DEVCHECK_TAGS(default_engine, philox4x32x10, mrg32k3a, mcg31m1, mcg59, mt19937, mt2203, sobol)
__DEVCHECK_FUNCTIONS(sycl::event, generate) __DEVCHECK_FUNCTIONS(void, skip_ahead)
namespace device {
namespace uniform_method = rng::uniform_method;
namespace gaussian_method = rng::gaussian_method;
__MKL_DISTRIBUTIONS
#define __MKL_ENGINE(unused, name) \
  template <int N = 1> struct name : detail::engine<N> { using detail::engine<N>::engine; };
__DEVCHECK_EACH(__MKL_ENGINE, , philox4x32x10, mrg32k3a, mcg31m1, mcg59)
template <class D, class E, class T = typename D::result_type>
std::conditional_t<E::vec_size == 1, T, sycl::vec<T, E::vec_size>> generate(D &, E &) {}
template <class D, class E> typename D::result_type generate_single(D &, E &) {}
using rng::skip_ahead;
template <class E> struct engine_accessor {
  sycl::accessor<uint32_t> states;
  E load(size_t) const {}
  void store(E, size_t) const {}
};
template <class E> struct engine_descriptor {
  template <class... A> engine_descriptor(A &&...) {}
  engine_accessor<E> get_access(sycl::handler &) {}
};
}
}
}  // namespace oneapi::mkl
