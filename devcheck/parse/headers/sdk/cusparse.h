/* cuSPARSE's generic API. */
#ifndef __DEVCHECK_CUSPARSE_H
#define __DEVCHECK_CUSPARSE_H
#include <__devcheck_libraries.h>
#include <cuComplex.h>
#include <cuda_fp16.h>
#include <cuda_runtime.h>
__BEGIN_DECLS

#define CUSPARSE_VERSION 12508
typedef struct cusparseContext *cusparseHandle_t;
__DC_SPARSE(cusparse, CUSPARSE)

__END_DECLS
#endif
