/* rocSOLVER. */
#ifndef __DEVCHECK_ROCSOLVER_ROCSOLVER_H
#define __DEVCHECK_ROCSOLVER_ROCSOLVER_H
#include <rocblas/rocblas.h>
__BEGIN_DECLS

__DC_ROC_ENUM(rocblas_evect, original, tridiagonal, none)
__DC_ROC_ENUM(rocblas_svect, all, singular, overwrite, none)
#define __DC_ROCSOLVER(type, name) \
  rocblas_status rocsolver_##type##name(rocblas_handle, ...), \
      rocsolver_##type##name##_batched(rocblas_handle, ...), \
      rocsolver_##type##name##_strided_batched(rocblas_handle, ...);
#define __DC_ROCSOLVER_REAL(_, name) __DC_ROCSOLVER(s, name) __DC_ROCSOLVER(d, name)
#define __DC_ROCSOLVER_COMPLEX(_, name) __DC_ROCSOLVER(c, name) __DC_ROCSOLVER(z, name)
#define __DC_ROCSOLVER_TYPED(_, name) __DC_ROCSOLVER_REAL(, name) __DC_ROCSOLVER_COMPLEX(, name)
__DC_EACH(__DC_ROCSOLVER_TYPED, , getf2, getrf, getri, getrs, gesv, potrf, potrs, potri, geqrf, gels, gesvd)
__DC_EACH(__DC_ROCSOLVER_REAL, , syev, syevd, syevj, sygv, sygvd)
__DC_EACH(__DC_ROCSOLVER_COMPLEX, , heev, heevd, heevj, hegv, hegvd)

__END_DECLS
#endif
