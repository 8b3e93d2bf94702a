/* Asynchronous copies into shared memory. */
#ifndef __DEVCHECK_CUDA_PIPELINE_H
#define __DEVCHECK_CUDA_PIPELINE_H
#include <stdint.h>
#include <vector_types.h>

__device__ void __pipeline_memcpy_async(void *, const void *, size_t, size_t __DC_DEFAULT(0)),
    __pipeline_commit(void), __pipeline_wait_prior(size_t), __pipeline_arrive_on(uint64_t *);

#endif
