/* cuBLASLt and hipBLASLt. p is the prefix of functions and types, P that of constants. */
#ifndef __DEVCHECK_BLAS_LT_H
#define __DEVCHECK_BLAS_LT_H
#include <__devcheck_libraries.h>

#define __DC_LT_OBJECT(p, Name) \
  __DC_OPAQUE(p##Lt, Name) \
  p##Status_t p##Lt##Name##Create(p##Lt##Name##_t *, ...), p##Lt##Name##Destroy(p##Lt##Name##_t), \
      p##Lt##Name##SetAttribute(p##Lt##Name##_t, ...);
#define __DC_BLAS_LT(p, P) \
  typedef struct { \
    p##LtMatmulAlgo_t algo; size_t workspaceSize; p##Status_t state; float wavesCount; int reserved[4]; \
  } p##LtMatmulHeuristicResult_t; \
  __DC_ENUM(p##LtEpilogue_t, P##_EPILOGUE_, DEFAULT, RELU, BIAS, RELU_BIAS, GELU, GELU_BIAS, GELU_AUX, \
            GELU_AUX_BIAS, DGELU, BGRADA, BGRADB) \
  __DC_ENUM(p##LtMatmulDescAttributes_t, P##_MATMUL_DESC_, TRANSA, TRANSB, EPILOGUE, BIAS_POINTER, \
            BIAS_DATA_TYPE, SCALE_TYPE, POINTER_MODE, A_SCALE_POINTER, B_SCALE_POINTER, C_SCALE_POINTER, \
            D_SCALE_POINTER, AMAX_D_POINTER, EPILOGUE_AUX_POINTER, EPILOGUE_AUX_LD) \
  __DC_ENUM(p##LtMatrixLayoutAttribute_t, P##_MATRIX_LAYOUT_, ORDER, BATCH_COUNT, STRIDED_BATCH_OFFSET) \
  __DC_ENUM(p##LtOrder_t, P##_ORDER_, COL, ROW, COL32) \
  __DC_ENUM(p##LtMatmulPreferenceAttributes_t, P##_MATMUL_PREF_, MAX_WORKSPACE_BYTES) \
  __DC_EACH(__DC_LT_OBJECT, p, MatmulDesc, MatrixLayout, MatmulPreference) \
  p##Status_t p##LtCreate(p##LtHandle_t *), p##LtDestroy(p##LtHandle_t), p##LtMatmul(p##LtHandle_t, ...), \
      p##LtMatmulAlgoGetHeuristic(p##LtHandle_t, ...);

#endif
