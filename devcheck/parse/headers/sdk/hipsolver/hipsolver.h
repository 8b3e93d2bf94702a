/* hipSOLVER's dense API. */
#ifndef __DEVCHECK_HIPSOLVER_HIPSOLVER_H
#define __DEVCHECK_HIPSOLVER_HIPSOLVER_H
#include <hipblas/hipblas.h>
__BEGIN_DECLS

typedef void *hipsolverHandle_t, *hipsolverDnHandle_t;
__DC_SOLVER(hipsolver, HIPSOLVER)
hipsolverStatus_t hipsolverCreate(hipsolverHandle_t *), hipsolverDestroy(hipsolverHandle_t);

__END_DECLS
#endif
