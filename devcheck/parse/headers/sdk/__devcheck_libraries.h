/* The host libraries, under a vendor's prefixes.
   p is the prefix of functions and types, P that of constants. No user type passes through these calls,
   so most take any arguments after the first. Of the enumerations, only success has the vendor's value. */
#ifndef __DEVCHECK_LIBRARIES_H
#define __DEVCHECK_LIBRARIES_H
#include <features.h>

#define __DC_CALL(p, name) p##Status_t p##name(p##Handle_t, ...);
#define __DC_REAL_CALLS(p, name) __DC_CALL(p, S##name) __DC_CALL(p, D##name)
#define __DC_COMPLEX_CALLS(p, name) __DC_CALL(p, C##name) __DC_CALL(p, Z##name)
#define __DC_TYPED_CALLS(p, name) __DC_REAL_CALLS(p, name) __DC_COMPLEX_CALLS(p, name)
#define __DC_ENUM(Type, Prefix, ...) typedef enum { __DC_ENUMS(Prefix, __VA_ARGS__) } Type;
#define __DC_ROC_ENUM(Type, ...) __DC_ENUM(Type, Type##_, __VA_ARGS__)
#define __DC_OPAQUE(p, Name) typedef struct p##Name *p##Name##_t;
#define __DC_STATUS(p, P) \
  __DC_ENUM(p##Status_t, P##_STATUS_, SUCCESS, NOT_INITIALIZED, ALLOC_FAILED, INVALID_VALUE, ARCH_MISMATCH, \
            MAPPING_ERROR, EXECUTION_FAILED, INTERNAL_ERROR, NOT_SUPPORTED, LICENSE_ERROR, ZERO_PIVOT, \
            MATRIX_TYPE_NOT_SUPPORTED, HANDLE_IS_NULLPTR, INVALID_ENUM, UNKNOWN)
#define __DC_LIFETIME(p) \
  p##Status_t p##Create(p##Handle_t *), p##Destroy(p##Handle_t); \
  __DC_EACH(__DC_CALL, p, SetStream, GetStream, GetVersion, SetPointerMode, GetPointerMode)

#define __DC_BLAS(p, P) \
  __DC_STATUS(p, P) __DC_LIFETIME(p) \
  __DC_ENUM(p##Operation_t, P##_OP_, N, T, C) \
  __DC_ENUM(p##FillMode_t, P##_FILL_MODE_, LOWER, UPPER, FULL) \
  __DC_ENUM(p##DiagType_t, P##_DIAG_, NON_UNIT, UNIT) \
  __DC_ENUM(p##SideMode_t, P##_SIDE_, LEFT, RIGHT) \
  __DC_ENUM(p##PointerMode_t, P##_POINTER_MODE_, HOST, DEVICE) \
  __DC_ENUM(p##AtomicsMode_t, P##_ATOMICS_, NOT_ALLOWED, ALLOWED) \
  __DC_ENUM(p##Math_t, P##_, DEFAULT_MATH, TENSOR_OP_MATH, PEDANTIC_MATH, TF32_TENSOR_OP_MATH, \
            MATH_DISALLOW_REDUCED_PRECISION_REDUCTION) \
  __DC_ENUM(p##GemmAlgo_t, P##_GEMM_, DEFAULT, DFALT, ALGO0, DEFAULT_TENSOR_OP, DFALT_TENSOR_OP, \
            ALGO0_TENSOR_OP, ALGO15_TENSOR_OP) \
  __DC_ENUM(p##ComputeType_t, P##_COMPUTE_, 16F, 32F, 64F, 32I, 32F_PEDANTIC, 32F_FAST_16F, 32F_FAST_16BF, \
            32F_FAST_TF32) \
  __DC_EACH(__DC_TYPED_CALLS, p, axpy, copy, scal, swap, rot, gemv, gbmv, symv, trmv, trsv, gemm, symm, \
            syrk, syr2k, trmm, trsm) \
  __DC_EACH(__DC_TYPED_CALLS, p, geam, dgmm, syr, gemmBatched, gemmStridedBatched, gemvBatched, \
            gemvStridedBatched, trsmBatched, getrfBatched, getriBatched, getrsBatched, geqrfBatched, \
            gelsBatched, matinvBatched) \
  __DC_EACH(__DC_REAL_CALLS, p, dot, nrm2, asum, ger, spmv, sbmv) \
  __DC_EACH(__DC_COMPLEX_CALLS, p, dotu, dotc, geru, gerc, hemv, hemm, her, herk, her2k, gemm3m) \
  __DC_EACH(__DC_CALL, p, Isamax, Idamax, Icamax, Izamax, Isamin, Idamin, Scnrm2, Dznrm2, Scasum, Dzasum, \
            Csscal, Zdscal, Hgemm, HgemmBatched, HgemmStridedBatched, SgemmEx) \
  __DC_EACH(__DC_CALL, p, GemmEx, GemmBatchedEx, GemmStridedBatchedEx, AxpyEx, DotEx, Nrm2Ex, ScalEx, \
            SetMathMode, GetMathMode, SetAtomicsMode, SetWorkspace) \
  p##Status_t p##SetVector(int, ...), p##GetVector(int, ...), p##SetMatrix(int, ...), \
      p##GetMatrix(int, ...), \
      p##SetVectorAsync(int, ...), p##GetVectorAsync(int, ...), p##SetMatrixAsync(int, ...), \
      p##GetMatrixAsync(int, ...);

#define __DC_FFT_CALL(p, name) p##Result p##name(p##Handle, ...);
#define __DC_FFT_PLAN(p, shape) \
  p##Result p##Plan##shape(p##Handle *, ...), p##Estimate##shape(int, ...); \
  __DC_FFT_CALL(p, MakePlan##shape) __DC_FFT_CALL(p, GetSize##shape)
#define __DC_FFT(p, P) \
  typedef float p##Real; \
  typedef double p##DoubleReal; \
  typedef float2 p##Complex; \
  typedef double2 p##DoubleComplex; \
  __DC_ENUM(p##Result, P##_, SUCCESS, INVALID_PLAN, ALLOC_FAILED, INVALID_TYPE, INVALID_VALUE, \
            INTERNAL_ERROR, EXEC_FAILED, SETUP_FAILED, INVALID_SIZE, UNALIGNED_DATA, \
            INCOMPLETE_PARAMETER_LIST, INVALID_DEVICE, PARSE_ERROR, NO_WORKSPACE, NOT_IMPLEMENTED, \
            NOT_SUPPORTED) \
  __DC_ENUM(p##Type, P##_, R2C, C2R, C2C, D2Z, Z2D, Z2Z) \
  typedef p##Result p##Result_t; \
  typedef p##Type p##Type_t; \
  p##Result p##Create(p##Handle *); \
  __DC_EACH(__DC_FFT_PLAN, p, 1d, 2d, 3d, Many) \
  __DC_EACH(__DC_FFT_CALL, p, Destroy, SetStream, SetWorkArea, SetAutoAllocation, GetSize, MakePlanMany64, \
            ExecR2C, ExecC2R, ExecC2C, ExecD2Z, ExecZ2D, ExecZ2Z)

#define __DC_RNG_CALL(p, name) p##Status_t p##name(p##Generator_t, ...);
#define __DC_RNG(p, P) \
  __DC_ENUM(p##Status_t, P##_STATUS_, SUCCESS, VERSION_MISMATCH, NOT_INITIALIZED, ALLOCATION_FAILED, \
            TYPE_ERROR, OUT_OF_RANGE, LENGTH_NOT_MULTIPLE, DOUBLE_PRECISION_REQUIRED, LAUNCH_FAILURE, \
            PREEXISTING_FAILURE, INITIALIZATION_FAILED, ARCH_MISMATCH, INTERNAL_ERROR, NOT_IMPLEMENTED) \
  __DC_ENUM(p##RngType_t, P##_RNG_, PSEUDO_DEFAULT, PSEUDO_XORWOW, PSEUDO_MRG32K3A, PSEUDO_MTGP32, \
            PSEUDO_MT19937, PSEUDO_PHILOX4_32_10, QUASI_DEFAULT, QUASI_SOBOL32, QUASI_SCRAMBLED_SOBOL32, \
            QUASI_SOBOL64, QUASI_SCRAMBLED_SOBOL64) \
  __DC_ENUM(p##Ordering_t, P##_ORDERING_, PSEUDO_BEST, PSEUDO_DEFAULT, PSEUDO_SEEDED, QUASI_DEFAULT) \
  typedef p##Status_t p##Status; \
  typedef struct p##Generator_st *p##Generator_t; \
  typedef unsigned p##DirectionVectors32_t[32]; \
  typedef unsigned long long p##DirectionVectors64_t[64]; \
  p##Status_t p##CreateGenerator(p##Generator_t *, p##RngType_t), \
      p##CreateGeneratorHost(p##Generator_t *, p##RngType_t); \
  __DC_EACH(__DC_RNG_CALL, p, DestroyGenerator, SetStream, SetPseudoRandomGeneratorSeed, SetGeneratorOffset, \
            SetGeneratorOrdering, SetQuasiRandomGeneratorDimensions, Generate, GenerateLongLong, \
            GenerateUniform, GenerateUniformDouble, GenerateNormal, GenerateNormalDouble, GenerateLogNormal, \
            GenerateLogNormalDouble, GeneratePoisson, GenerateSeeds)

/* The device's generators. Their states are kernel arguments, so the layouts are exact. */
#define __DC_RNG_STATE(p, Name, ...) \
  typedef struct p##State##Name { __VA_ARGS__ } p##State##Name, p##State##Name##_t;
#define __DC_RNG_CACHE \
  int boxmuller_flag, boxmuller_flag_double; float boxmuller_extra; double boxmuller_extra_double;
#define __DC_RNG_STATES(p) \
  __DC_RNG_STATE(p, XORWOW, unsigned d, v[5]; __DC_RNG_CACHE) \
  __DC_RNG_STATE(p, MRG32k3a, unsigned s1[3], s2[3]; __DC_RNG_CACHE) \
  __DC_RNG_STATE(p, Philox4_32_10, uint4 ctr, output; uint2 key; unsigned STATE; __DC_RNG_CACHE) \
  typedef p##StateXORWOW p##State, p##State_t;
#define __DC_RNG_DRAW(R, name, ...) template <class State> __DC_HD R name(State *, ##__VA_ARGS__);
#define __DC_RNG_DRAWS(p, n, F, D) \
  __DC_RNG_DRAW(F, p##_uniform##n) __DC_RNG_DRAW(D, p##_uniform##n##_double) \
  __DC_RNG_DRAW(F, p##_normal##n) __DC_RNG_DRAW(D, p##_normal##n##_double) \
  __DC_RNG_DRAW(F, p##_log_normal##n, float, float) \
  __DC_RNG_DRAW(D, p##_log_normal##n##_double, double, double)
#ifdef __cplusplus
#define __DC_RNG_KERNEL(p) \
  __DC_RNG_STATES(p) \
  extern "C++" { \
  template <class State> \
  __DC_HD void p##_init(unsigned long long seed, unsigned long long sequence, unsigned long long offset, \
                        State *); \
  template <class T, class State> __DC_HD void p##_init(T *directions, unsigned long long offset, State *); \
  template <class T, class State> __DC_HD void p##_init(T *directions, T scramble, T offset, State *); \
  template <class State> __DC_HD void skipahead(unsigned long long, State *); \
  template <class State> __DC_HD void skipahead_sequence(unsigned long long, State *); \
  __DC_RNG_DRAW(unsigned, p) __DC_RNG_DRAW(uint4, p##4) __DC_RNG_DRAW(unsigned, p##_poisson, double) \
  __DC_RNG_DRAWS(p, , float, double) __DC_RNG_DRAWS(p, 2, float2, double2) \
  __DC_RNG_DRAWS(p, 4, float4, double4) \
  }
#else
#define __DC_RNG_KERNEL(p) __DC_RNG_STATES(p)
#endif

#define __DC_SPARSE_OBJECT(p, Name) \
  __DC_OPAQUE(p, Name##Descr) \
  typedef const struct p##Name##Descr *p##Const##Name##Descr_t; \
  p##Status_t p##Create##Name(p##Name##Descr_t *, ...), p##Destroy##Name(p##Const##Name##Descr_t);
#define __DC_SPARSE_OPERATION(p, Name) \
  __DC_OPAQUE(p, Name##Descr) \
  p##Status_t p##Name##_createDescr(p##Name##Descr_t *), p##Name##_destroyDescr(p##Name##Descr_t); \
  __DC_CALL(p, Name) __DC_CALL(p, Name##_bufferSize) __DC_CALL(p, Name##_preprocess) \
  __DC_CALL(p, Name##_analysis) __DC_CALL(p, Name##_solve) __DC_CALL(p, Name##_workEstimation) \
  __DC_CALL(p, Name##_compute) __DC_CALL(p, Name##_copy)
#define __DC_SPARSE(p, P) \
  __DC_STATUS(p, P) __DC_LIFETIME(p) __DC_OPAQUE(p, MatDescr) \
  __DC_ENUM(p##Operation_t, P##_OPERATION_, NON_TRANSPOSE, TRANSPOSE, CONJUGATE_TRANSPOSE) \
  __DC_ENUM(p##IndexBase_t, P##_INDEX_BASE_, ZERO, ONE) \
  __DC_ENUM(p##IndexType_t, P##_INDEX_, 16U, 32I, 64I) \
  __DC_ENUM(p##MatrixType_t, P##_MATRIX_TYPE_, GENERAL, SYMMETRIC, HERMITIAN, TRIANGULAR) \
  __DC_ENUM(p##FillMode_t, P##_FILL_MODE_, LOWER, UPPER) \
  __DC_ENUM(p##DiagType_t, P##_DIAG_TYPE_, NON_UNIT, UNIT) \
  __DC_ENUM(p##PointerMode_t, P##_POINTER_MODE_, HOST, DEVICE) \
  __DC_ENUM(p##Order_t, P##_ORDER_, COL, ROW) \
  __DC_ENUM(p##SpMVAlg_t, P##_SPMV_, ALG_DEFAULT, CSR_ALG1, CSR_ALG2, COO_ALG1) \
  __DC_ENUM(p##SpMMAlg_t, P##_SPMM_, ALG_DEFAULT, CSR_ALG1, CSR_ALG2, COO_ALG1) \
  __DC_ENUM(p##SpSVAlg_t, P##_SPSV_, ALG_DEFAULT) \
  __DC_ENUM(p##SpGEMMAlg_t, P##_SPGEMM_, DEFAULT) \
  __DC_EACH(__DC_SPARSE_OBJECT, p, SpMat, SpVec, DnMat, DnVec) \
  __DC_EACH(__DC_SPARSE_OPERATION, p, SpMV, SpMM, SpSV, SpSM, SpGEMM, SDDMM) \
  p##Status_t p##CreateCsr(p##SpMatDescr_t *, ...), p##CreateCsc(p##SpMatDescr_t *, ...), \
      p##CreateCoo(p##SpMatDescr_t *, ...), p##CreateMatDescr(p##MatDescr_t *), \
      p##DestroyMatDescr(p##MatDescr_t), p##SetMatType(p##MatDescr_t, p##MatrixType_t), \
      p##SetMatIndexBase(p##MatDescr_t, p##IndexBase_t); \
  const char *p##GetErrorString(p##Status_t);

#define __DC_SOLVER_CALL(p, name) \
  p##Status_t p##Dn##name(p##DnHandle_t, ...), p##Dn##name##_bufferSize(p##DnHandle_t, ...);
#define __DC_SOLVER_CALLS(p, name) \
  __DC_SOLVER_CALL(p, S##name) __DC_SOLVER_CALL(p, D##name) __DC_SOLVER_CALL(p, C##name) \
  __DC_SOLVER_CALL(p, Z##name) __DC_SOLVER_CALL(p, X##name)
#define __DC_SOLVER(p, P) \
  __DC_STATUS(p, P) __DC_OPAQUE(p, DnParams) \
  __DC_ENUM(p##EigMode_t, P##_EIG_MODE_, NOVECTOR, VECTOR) \
  __DC_ENUM(p##EigType_t, P##_EIG_TYPE_, 1, 2, 3) \
  p##Status_t p##DnCreate(p##DnHandle_t *), p##DnDestroy(p##DnHandle_t), p##DnSetStream(p##DnHandle_t, ...), \
      p##DnCreateParams(p##DnParams_t *), p##DnDestroyParams(p##DnParams_t); \
  __DC_EACH(__DC_SOLVER_CALLS, p, potrf, potrs, potri, getrf, getrs, geqrf, orgqr, ormqr, gesvd, syevd, \
            syevj, sygvd, heevd, hegvd)

#endif
