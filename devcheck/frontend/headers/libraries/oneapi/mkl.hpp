// oneMKL's BLAS entry points. They run the library's own kernels, never the user's code.
#pragma once
#include <complex>
#include <sycl/sycl.hpp>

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
}  // namespace oneapi::mkl
