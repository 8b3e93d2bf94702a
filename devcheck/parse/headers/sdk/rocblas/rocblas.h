/* rocBLAS. */
#ifndef __DEVCHECK_ROCBLAS_ROCBLAS_H
#define __DEVCHECK_ROCBLAS_ROCBLAS_H
#include <__devcheck_libraries.h>
#include <hip/hip_runtime.h>
__BEGIN_DECLS

#define ROCBLAS_VERSION_MAJOR 4
#define ROCBLAS_VERSION_MINOR 3
typedef struct _rocblas_handle *rocblas_handle;
typedef int32_t rocblas_int;
typedef int64_t rocblas_stride;
typedef float rocblas_float;
typedef double rocblas_double;
typedef struct { uint16_t data; } rocblas_half;
typedef struct { uint16_t data; } rocblas_bfloat16;
typedef struct { float x, y; } rocblas_float_complex;
typedef struct { double x, y; } rocblas_double_complex;
__DC_ROC_ENUM(rocblas_status, success, invalid_handle, not_implemented, invalid_pointer, invalid_size,
              memory_error, internal_error, invalid_value)
__DC_ROC_ENUM(rocblas_operation, none, transpose, conjugate_transpose)
__DC_ROC_ENUM(rocblas_fill, upper, lower, full)
__DC_ROC_ENUM(rocblas_diagonal, non_unit, unit)
__DC_ROC_ENUM(rocblas_side, left, right, both)
__DC_ROC_ENUM(rocblas_pointer_mode, host, device)
__DC_ROC_ENUM(rocblas_datatype, f16_r, f32_r, f64_r, f32_c, f64_c, i8_r, i32_r, bf16_r)
__DC_ROC_ENUM(rocblas_gemm_algo, standard, solution_index)
__DC_ROC_ENUM(rocblas_gemm_flags, none, fp16_alt_impl)
#define __DC_ROC_CALL(type, name) rocblas_status rocblas_##type##name(rocblas_handle, ...);
#define __DC_ROC_CALLS(_, name) \
  __DC_ROC_CALL(s, name) __DC_ROC_CALL(d, name) __DC_ROC_CALL(c, name) __DC_ROC_CALL(z, name)
__DC_EACH(__DC_ROC_CALLS, , axpy, copy, scal, swap, dot, dotc, dotu, nrm2, asum, gemv, ger, trsv, trsm, trmm)
__DC_EACH(__DC_ROC_CALLS, , gemm, gemm_batched, gemm_strided_batched, geam, symm, syrk, herk, her2k)
__DC_EACH(__DC_ROC_CALL, , destroy_handle, set_stream, get_stream, set_pointer_mode, get_pointer_mode, hgemm,
          gemm_ex, gemm_batched_ex, gemm_strided_batched_ex)
rocblas_status rocblas_create_handle(rocblas_handle *), rocblas_set_vector(int, ...),
    rocblas_get_vector(int, ...), rocblas_set_matrix(int, ...), rocblas_get_matrix(int, ...);
const char *rocblas_status_to_string(rocblas_status);
void rocblas_initialize(void);

__END_DECLS
#endif
