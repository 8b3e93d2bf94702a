/* hipSPARSE's generic API. */
#ifndef __DEVCHECK_HIPSPARSE_HIPSPARSE_H
#define __DEVCHECK_HIPSPARSE_HIPSPARSE_H
#include <__devcheck_libraries.h>
#include <hip/hip_runtime.h>
#include <hip/hip_complex.h>
__BEGIN_DECLS

typedef void *hipsparseHandle_t;
__DC_SPARSE(hipsparse, HIPSPARSE)

__END_DECLS
#endif
