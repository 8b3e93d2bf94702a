/* cuSOLVER's dense API. */
#ifndef __DEVCHECK_CUSOLVERDN_H
#define __DEVCHECK_CUSOLVERDN_H
#include <cublas_v2.h>
__BEGIN_DECLS

typedef struct cusolverDnContext *cusolverDnHandle_t;
typedef struct cusolverSpContext *cusolverSpHandle_t;
__DC_SOLVER(cusolver, CUSOLVER)

__END_DECLS
#endif
