/* rocSPARSE. */
#ifndef __DEVCHECK_ROCSPARSE_ROCSPARSE_H
#define __DEVCHECK_ROCSPARSE_ROCSPARSE_H
#include <__devcheck_libraries.h>
#include <hip/hip_runtime.h>
__BEGIN_DECLS

#define ROCSPARSE_VERSION_MAJOR 3
#define ROCSPARSE_VERSION_MINOR 3
typedef int32_t rocsparse_int;
typedef struct { float x, y; } rocsparse_float_complex;
typedef struct { double x, y; } rocsparse_double_complex;
__DC_ROC_ENUM(rocsparse_status, success, invalid_handle, not_implemented, invalid_pointer, invalid_size,
              memory_error, internal_error, invalid_value, arch_mismatch, zero_pivot, not_initialized,
              type_mismatch, requires_sorted_storage, thrown_exception, continue)
__DC_ROC_ENUM(rocsparse_operation, none, transpose, conjugate_transpose)
__DC_ROC_ENUM(rocsparse_index_base, zero, one)
__DC_ROC_ENUM(rocsparse_indextype, u16, i32, i64)
__DC_ROC_ENUM(rocsparse_datatype, f32_r, f64_r, f32_c, f64_c, i8_r, i32_r)
__DC_ROC_ENUM(rocsparse_matrix_type, general, symmetric, hermitian, triangular)
__DC_ROC_ENUM(rocsparse_fill_mode, lower, upper)
__DC_ROC_ENUM(rocsparse_diag_type, non_unit, unit)
__DC_ROC_ENUM(rocsparse_direction, row, column)
__DC_ROC_ENUM(rocsparse_order, row, column)
__DC_ROC_ENUM(rocsparse_action, symbolic, numeric)
__DC_ROC_ENUM(rocsparse_pointer_mode, host, device)
__DC_ROC_ENUM(rocsparse_analysis_policy, reuse, force)
__DC_ROC_ENUM(rocsparse_solve_policy, auto)
#define __DC_ROCSPARSE_CALL(type, name) rocsparse_status rocsparse_##type##name(const void *, ...);
#define __DC_ROCSPARSE_OBJECT(_, name) \
  typedef struct _rocsparse_##name *rocsparse_##name; \
  __DC_ROCSPARSE_CALL(create_, name) __DC_ROCSPARSE_CALL(destroy_, name)
__DC_EACH(__DC_ROCSPARSE_OBJECT, , handle, mat_descr, mat_info, hyb_mat, spvec_descr, spmat_descr, dnvec_descr,
          dnmat_descr)
#define __DC_ROCSPARSE_GENERIC(_, name) \
  typedef enum { __DC_ENUMS(rocsparse_##name##_alg_, default, csr, coo, csr_adaptive, csr_stream) } \
      rocsparse_##name##_alg; \
  typedef enum { __DC_ENUMS(rocsparse_##name##_stage_, buffer_size, preprocess, nnz, compute) } \
      rocsparse_##name##_stage; \
  __DC_ROCSPARSE_CALL(, name)
__DC_ROCSPARSE_GENERIC(, spmv) __DC_ROCSPARSE_GENERIC(, spmm) __DC_ROCSPARSE_GENERIC(, spsv)
__DC_ROCSPARSE_GENERIC(, spsm) __DC_ROCSPARSE_GENERIC(, spgemm)
#define __DC_ROCSPARSE_TYPED(_, name) \
  __DC_ROCSPARSE_CALL(s, name) __DC_ROCSPARSE_CALL(d, name) __DC_ROCSPARSE_CALL(c, name) \
  __DC_ROCSPARSE_CALL(z, name)
__DC_EACH(__DC_ROCSPARSE_TYPED, , axpyi, doti, gthr, sctr, csrmv, csrmv_analysis, coomv, ellmv, bsrmv, hybmv,
          csrmm, bsrmm, csrgemm, csrgeam, csr2csc, csr2ell)
__DC_EACH(__DC_ROCSPARSE_TYPED, , csrsv_buffer_size, csrsv_analysis, csrsv_solve, csrilu0, csrilu0_buffer_size,
          csrilu0_analysis, csric0, csric0_buffer_size, csric0_analysis, gtsv, gtsv_buffer_size, nnz, dense2csr,
          csr2dense)
__DC_EACH(__DC_ROCSPARSE_CALL, , set_stream, get_stream, set_pointer_mode, get_version, set_mat_index_base,
          set_mat_type, set_mat_fill_mode, set_mat_diag_type, create_csr_descr, create_csc_descr,
          create_coo_descr, csr2coo, coo2csr, csrmv_clear, csrsv_zero_pivot, csrilu0_zero_pivot)
const char *rocsparse_get_status_name(rocsparse_status), *rocsparse_get_status_description(rocsparse_status);

__END_DECLS
#endif
