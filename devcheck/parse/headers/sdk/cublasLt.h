/* cuBLASLt. */
#ifndef __DEVCHECK_CUBLASLT_H
#define __DEVCHECK_CUBLASLT_H
#include <cublas_v2.h>
__BEGIN_DECLS

typedef struct cublasLtContext *cublasLtHandle_t;
typedef struct { uint64_t data[8]; } cublasLtMatmulAlgo_t;
typedef struct {
  cublasLtMatmulAlgo_t algo;
  size_t workspaceSize;
  cublasStatus_t state;
  float wavesCount;
} cublasLtMatmulHeuristicResult_t;
__DC_ENUM(cublasLtEpilogue_t, CUBLASLT_EPILOGUE_, DEFAULT, RELU, BIAS, RELU_BIAS, GELU, GELU_BIAS, GELU_AUX,
          GELU_AUX_BIAS, DGELU, BGRADA, BGRADB)
__DC_ENUM(cublasLtMatmulDescAttributes_t, CUBLASLT_MATMUL_DESC_, TRANSA, TRANSB, EPILOGUE, BIAS_POINTER,
          BIAS_DATA_TYPE, SCALE_TYPE, POINTER_MODE, A_SCALE_POINTER, B_SCALE_POINTER, D_SCALE_POINTER,
          EPILOGUE_AUX_POINTER, EPILOGUE_AUX_LD)
__DC_ENUM(cublasLtMatrixLayoutAttribute_t, CUBLASLT_MATRIX_LAYOUT_, ORDER, BATCH_COUNT, STRIDED_BATCH_OFFSET)
__DC_ENUM(cublasLtOrder_t, CUBLASLT_ORDER_, COL, ROW, COL32)
__DC_ENUM(cublasLtMatmulPreferenceAttributes_t, CUBLASLT_MATMUL_PREF_, MAX_WORKSPACE_BYTES)
#define __DC_LT_OBJECT(p, Name) \
  __DC_OPAQUE(p, Name) \
  cublasStatus_t p##Name##Create(p##Name##_t *, ...), p##Name##Destroy(p##Name##_t), \
      p##Name##SetAttribute(p##Name##_t, ...);
__DC_EACH(__DC_LT_OBJECT, cublasLt, MatmulDesc, MatrixLayout, MatmulPreference)
cublasStatus_t cublasLtCreate(cublasLtHandle_t *), cublasLtDestroy(cublasLtHandle_t),
    cublasLtMatmul(cublasLtHandle_t, ...), cublasLtMatmulAlgoGetHeuristic(cublasLtHandle_t, ...);

__END_DECLS
#endif
