/* What only device code can use: built-in variables, intrinsics, atomics and texture fetches. */
#ifndef __DEVCHECK_INTRINSICS_H
#define __DEVCHECK_INTRINSICS_H

#define __uint unsigned
#define __llong long long
#define __ullong unsigned long long

/* Built-in variables. */
extern const __device__ uint3 threadIdx, blockIdx;
extern const __device__ dim3 blockDim, gridDim;
#ifdef __HIP__
#ifndef __AMDGCN_WAVEFRONT_SIZE
#if defined(__GFX10__) || defined(__GFX11__) || defined(__GFX12__)
#define __AMDGCN_WAVEFRONT_SIZE 32
#else
#define __AMDGCN_WAVEFRONT_SIZE 64
#endif
#endif
#ifndef __AMDGCN_WAVEFRONT_SIZE__
#define __AMDGCN_WAVEFRONT_SIZE__ __AMDGCN_WAVEFRONT_SIZE
#endif
static constexpr int warpSize = __AMDGCN_WAVEFRONT_SIZE;
typedef unsigned long long __lane_mask;
#ifdef __HIP_DEVICE_COMPILE__
#define __HIP_ARCH_HAS_GLOBAL_INT32_ATOMICS__ 1
#define __HIP_ARCH_HAS_GLOBAL_INT64_ATOMICS__ 1
#define __HIP_ARCH_HAS_FLOAT_ATOMIC_ADD__ 1
#define __HIP_ARCH_HAS_DOUBLES__ 1
#define __HIP_ARCH_HAS_WARP_VOTE__ 1
#define __HIP_ARCH_HAS_WARP_BALLOT__ 1
#define __HIP_ARCH_HAS_WARP_SHUFFLE__ 1
#endif
#else
static constexpr int warpSize = 32;
typedef unsigned __lane_mask;
#endif

/* Math beyond ISO C. Each side has its own overload, so a project may still define the host's. */
#define __DC_EXTRA_MATH(Q, T, s) \
  Q T rsqrt##s(T), rcbrt##s(T), sinpi##s(T), cospi##s(T), erfinv##s(T), erfcinv##s(T), erfcx##s(T), \
      normcdf##s(T), normcdfinv##s(T); \
  Q void sincospi##s(T, T *, T *);
#define __DC_DEVICE_ONLY_MATH(T, s) \
  __DC_EXTRA_MATH(__device__, T, s) \
  __device__ T rhypot##s(T, T), norm3d##s(T, T, T), rnorm3d##s(T, T, T), norm4d##s(T, T, T, T), \
      rnorm4d##s(T, T, T, T), norm##s(int, const T *), rnorm##s(int, const T *), cyl_bessel_i0##s(T), \
      cyl_bessel_i1##s(T); \
  __device__ int __isnan##s(T), __isinf##s(T), __finite##s(T), __signbit##s(T);
__DC_DEVICE_ONLY_MATH(float, f)
__DC_DEVICE_ONLY_MATH(double, )
__DC_EXTRA_MATH(__device__, float, )
__device__ float cyl_bessel_i0(float), cyl_bessel_i1(float);
__device__ int __isnanl(long double), __isinfl(long double), __finitel(long double), __signbitl(long double);
__DC_EACH(__DC_OF_INTEGER, double, rsqrt, rcbrt, sinpi, cospi)
#ifndef __HIP__
__DC_EXTRA_MATH(, float, f)
__DC_EXTRA_MATH(, double, )
#endif

#define __DC_MIN_MAX(Q, R, T, U) Q R min(T, U), max(T, U);
#define __DC_INTEGER_MIN_MAX(Q, T) \
  __DC_MIN_MAX(Q, T, T, T) __DC_MIN_MAX(Q, unsigned T, unsigned T, unsigned T) \
  __DC_MIN_MAX(Q, unsigned T, T, unsigned T) __DC_MIN_MAX(Q, unsigned T, unsigned T, T)
#define __DC_ALL_MIN_MAX(Q) \
  __DC_INTEGER_MIN_MAX(Q, int) __DC_INTEGER_MIN_MAX(Q, long) __DC_INTEGER_MIN_MAX(Q, long long) \
  __DC_MIN_MAX(Q, float, float, float) __DC_MIN_MAX(Q, double, double, double) \
  __DC_MIN_MAX(Q, double, float, double) __DC_MIN_MAX(Q, double, double, float) \
  Q __uint umin(__uint, __uint), umax(__uint, __uint); \
  Q __llong llmin(__llong, __llong), llmax(__llong, __llong); \
  Q __ullong ullmin(__ullong, __ullong), ullmax(__ullong, __ullong);
__DC_ALL_MIN_MAX(__device__)
#ifdef __HIP__
__DC_MIN_MAX(, int, int, int)
template <class __T> __device__ __T min(__T, __T);
template <class __T> __device__ __T max(__T, __T);
#else
__DC_ALL_MIN_MAX()
#endif
/* A template, so that it matches long double exactly and is never a target of conversion. */
#define __DC_LONG_DOUBLE_MIN_MAX(_, name) \
  template <class __T, class __U, class __R = __devcheck::promoted<__T, __U>> \
  __device__ typename __devcheck::enable_if<__is_same(__R, long double), __R>::type name(__T, __U);
__DC_EACH(__DC_LONG_DOUBLE_MIN_MAX, , min, max)

/* CUDA's quadruple precision, from sm_100. */
#if !defined(__HIP__) && defined(__SIZEOF_FLOAT128__)
#define __DC_QUAD(arguments, name) __device__ __float128 __nv_fp128_##name arguments;
__DC_EACH(__DC_QUAD, (__float128), sqrt, sin, cos, tan, exp, exp2, log, log2, fabs, floor, ceil, trunc)
__DC_EACH(__DC_QUAD, (__float128, __float128), add, sub, mul, div, pow, fmax, fmin, fmod, hypot)
#endif

/* Fast and explicitly rounded arithmetic, and conversions. */
__device__ float __expf(float), __exp10f(float), __logf(float), __log2f(float), __log10f(float),
    __sinf(float), __cosf(float), __tanf(float), __tanhf(float), __powf(float, float), __saturatef(float),
    __fdividef(float, float), fdividef(float, float), __frsqrt_rn(float);
__device__ void __sincosf(float, float *, float *);
#define __DC_ROUNDED(_, r) \
  __device__ float __fadd_##r(float, float), __fsub_##r(float, float), __fmul_##r(float, float), \
      __fdiv_##r(float, float), __fmaf_##r(float, float, float), __fmaf_ieee_##r(float, float, float), \
      __frcp_##r(float), __fsqrt_##r(float), __double2float_##r(double), __int2float_##r(int), \
      __uint2float_##r(__uint), __ll2float_##r(__llong), __ull2float_##r(__ullong); \
  __device__ double __dadd_##r(double, double), __dsub_##r(double, double), __dmul_##r(double, double), \
      __ddiv_##r(double, double), __fma_##r(double, double, double), __drcp_##r(double), \
      __dsqrt_##r(double), __int2double_##r(int), __uint2double_##r(__uint), __ll2double_##r(__llong), \
      __ull2double_##r(__ullong); \
  __device__ int __float2int_##r(float), __double2int_##r(double); \
  __device__ __uint __float2uint_##r(float), __double2uint_##r(double); \
  __device__ __llong __float2ll_##r(float), __double2ll_##r(double); \
  __device__ __ullong __float2ull_##r(float), __double2ull_##r(double);
__DC_EACH(__DC_ROUNDED, , rn, rz, ru, rd)
__device__ int __float_as_int(float), __double2hiint(double), __double2loint(double);
__device__ __uint __float_as_uint(float);
__device__ __llong __double_as_longlong(double);
__device__ float __int_as_float(int), __uint_as_float(__uint);
__device__ double __longlong_as_double(__llong), __hiloint2double(int, int);
#ifndef __HIP__
#define __DC_ROUNDED_PAIR(_, r) \
  __device__ float2 __fadd2_##r(float2, float2), __fmul2_##r(float2, float2), \
      __ffma2_##r(float2, float2, float2);
__DC_EACH(__DC_ROUNDED_PAIR, , rn, rz, ru, rd)
#define __DC_BY_MODE(R, name, ...) __device__ R name(__VA_ARGS__, cudaRoundMode = cudaRoundNearest);
#define __DC_WITH_DOUBLE(T, t) __DC_BY_MODE(T, double2##t, double) __DC_BY_MODE(double, t##2double, T)
__DC_WITH_DOUBLE(int, int) __DC_WITH_DOUBLE(__uint, uint) __DC_WITH_DOUBLE(__llong, ll)
__DC_WITH_DOUBLE(__ullong, ull) __DC_BY_MODE(double, float2double, float)
__DC_BY_MODE(double, dadd, double, double) __DC_BY_MODE(double, dsub, double, double)
__DC_BY_MODE(double, dmul, double, double)
__device__ double fdivide(double, double), fma(double, double, double, cudaRoundMode);
#endif

/* Integers and bits. */
__device__ int __clz(int), __clzll(__llong), __ffs(int), __ffsll(__llong), __popc(__uint), __popcll(__ullong),
    __mul24(int, int), __mulhi(int, int), __hadd(int, int), __rhadd(int, int), __dp4a(int, int, int),
    __dp4a(char4, char4, int);
#define __DC_DOT2(_, name) \
  __device__ int name(int, int, int), name(short2, char4, int); \
  __device__ __uint name(__uint, __uint, __uint), name(ushort2, uchar4, __uint);
__DC_EACH(__DC_DOT2, , __dp2a_lo, __dp2a_hi)
__device__ __uint __brev(__uint), __umul24(__uint, __uint), __umulhi(__uint, __uint), __uhadd(__uint, __uint),
    __urhadd(__uint, __uint), __sad(int, int, __uint), __usad(__uint, __uint, __uint),
    __byte_perm(__uint, __uint, __uint), __fns(__uint, __uint, int), __dp4a(__uint, __uint, __uint),
    __dp4a(uchar4, uchar4, __uint), __funnelshift_l(__uint, __uint, __uint),
    __funnelshift_lc(__uint, __uint, __uint), __funnelshift_r(__uint, __uint, __uint),
    __funnelshift_rc(__uint, __uint, __uint);
__device__ __llong __mul64hi(__llong, __llong), clock64();
__device__ __ullong __brevll(__ullong), __umul64hi(__ullong, __ullong);
#ifdef __HIP__
__device__ __uint __lane_id(), __smid(), __bitextract_u32(__uint, __uint, __uint),
    __lastbit_u32_u64(uint64_t), __bitinsert_u32(__uint, __uint, __uint, __uint);
__device__ __ullong __lanemask_lt(), __lanemask_gt(), __lanemask_eq();
__device__ __llong __clock(), __clock64(), wall_clock64();
__device__ int __hip_ds_bpermute(int, int), __hip_ds_permute(int, int);
__device__ float __hip_ds_bpermutef(int, float), __hip_ds_permutef(int, float);
__device__ __uint __mbcnt_lo(__uint, __uint), __mbcnt_hi(__uint, __uint);
__device__ int __fns32(uint64_t, __uint, int), __fns64(uint64_t, __uint, int);
__device__ uint64_t __bitextract_u64(uint64_t, __uint, __uint),
    __bitinsert_u64(uint64_t, uint64_t, __uint, __uint);
template <int> __device__ __uint __hip_ds_swizzle_N(__uint);
template <int> __device__ float __hip_ds_swizzlef_N(float);
template <int, int, int, bool> __device__ int __hip_move_dpp_N(int);
#define __hip_ds_swizzle(value, pattern) __hip_ds_swizzle_N<(pattern)>(value)
#define __hip_ds_swizzlef(value, pattern) __hip_ds_swizzlef_N<(pattern)>(value)
#define __hip_move_dpp(value, ...) __hip_move_dpp_N<__VA_ARGS__>(value)
#define __DC_MIXED_DOT(V, T) __device__ T amd_mixed_dot(V, V, T, bool);
__DC_MIXED_DOT(short2, int) __DC_MIXED_DOT(ushort2, __uint) __DC_MIXED_DOT(char4, int)
__DC_MIXED_DOT(uchar4, __uint) __DC_MIXED_DOT(int, int) __DC_MIXED_DOT(__uint, __uint)
#else
/* Bytes and halfwords in a word. HIP has none, and projects define their own there. */
#define __DC_SIMD1(_, name) __device__ __uint __v##name##2(__uint), __v##name##4(__uint);
#define __DC_SIMD2(_, name) __device__ __uint __v##name##2(__uint, __uint), __v##name##4(__uint, __uint);
#define __DC_SIMD_COMPARE(_, name) __DC_SIMD2(, cmp##name) __DC_SIMD2(, set##name)
__DC_EACH(__DC_SIMD1, , abs, absss, neg, negss)
__DC_EACH(__DC_SIMD2, , add, addss, addus, sub, subss, subus, avgs, avgu, haddu, maxs, maxu, mins, minu)
__DC_EACH(__DC_SIMD2, , absdiffs, absdiffu, sads, sadu)
__DC_EACH(__DC_SIMD_COMPARE, , eq, ne, ges, geu, gts, gtu, les, leu, lts, ltu)
#define __DC_EXTREME(m, T, t) __device__ T __vi##m##3_##t(T, T, T), __viadd##m##_##t(T, T, T);
#define __DC_EXTREMES(_, m) \
  __DC_EXTREME(m, int, s32) __DC_EXTREME(m, int, s32_relu) __DC_EXTREME(m, __uint, u32) \
  __DC_EXTREME(m, __uint, s16x2) __DC_EXTREME(m, __uint, s16x2_relu) __DC_EXTREME(m, __uint, u16x2) \
  __device__ int __vi##m##_s32_relu(int, int), __vib##m##_s32(int, int, bool *); \
  __device__ __uint __vi##m##_s16x2_relu(__uint, __uint), __vib##m##_u32(__uint, __uint, bool *), \
      __vib##m##_s16x2(__uint, __uint, bool *, bool *), __vib##m##_u16x2(__uint, __uint, bool *, bool *);
__DC_EACH(__DC_EXTREMES, , min, max)
#endif

/* Synchronisation and control. Clang has __syncthreads built in on one target only. */
#if !__has_builtin(__syncthreads) || defined(__HIP__) || !defined(__CUDA_ARCH__)
extern "C" __device__ void __syncthreads();
#endif
__device__ int __syncthreads_count(int), __syncthreads_and(int), __syncthreads_or(int);
__device__ void __syncwarp(__lane_mask = ~__lane_mask()), __threadfence(), __threadfence_block(),
    __threadfence_system();
#ifndef __HIP__
__device__ void __trap(), __brkpt(), __nanosleep(__uint), __prof_trigger(int), __barrier_sync(__uint),
    __barrier_sync_count(__uint, __uint), cudaGridDependencySynchronize(),
    cudaTriggerProgrammaticLaunchCompletion();
__device__ bool syncthreads_and(bool), syncthreads_or(bool);
__device__ int syncthreads_count(bool);
#define __DC_ADDRESS_SPACE(Name, name) \
  __device__ __uint __is##Name(const void *); \
  __device__ size_t __cvta_generic_to_##name(const void *); \
  __device__ void *__cvta_##name##_to_generic(size_t);
__DC_ADDRESS_SPACE(Global, global) __DC_ADDRESS_SPACE(Shared, shared)
__DC_ADDRESS_SPACE(Constant, constant) __DC_ADDRESS_SPACE(Local, local)
__DC_ADDRESS_SPACE(GridConstant, grid_constant)

/* Clusters of blocks. */
__device__ dim3 __clusterDim(), __clusterIdx(), __clusterGridDimInClusters(), __clusterRelativeBlockIdx();
__device__ __uint __clusterDimIsSpecified(), __clusterRelativeBlockRank(), __clusterSizeInBlocks(),
    __isCtaShared(const void *), __isClusterShared(const void *), __cluster_query_shared_rank(const void *);
__device__ void __cluster_barrier_arrive(), __cluster_barrier_arrive_relaxed(), __cluster_barrier_wait(),
    __threadfence_cluster(), *__cluster_map_shared_rank(const void *, __uint);
__device__ uint2 __cluster_map_shared_multicast(const void *, __uint);
#endif

/* Warps. */
__device__ int __all(int), __any(int), __all_sync(__lane_mask, int), __any_sync(__lane_mask, int),
    __uni_sync(__lane_mask, int);
__device__ __lane_mask __ballot(int), __ballot64(int), __ballot_sync(__lane_mask, int), __activemask();
#define __DC_SHUFFLE(_, T) \
  __device__ T __shfl(T, int, int = warpSize), __shfl_up(T, unsigned, int = warpSize), \
      __shfl_down(T, unsigned, int = warpSize), __shfl_xor(T, int, int = warpSize), \
      __shfl_sync(__lane_mask, T, int, int = warpSize), \
      __shfl_xor_sync(__lane_mask, T, int, int = warpSize), \
      __shfl_up_sync(__lane_mask, T, unsigned, int = warpSize), \
      __shfl_down_sync(__lane_mask, T, unsigned, int = warpSize); \
  __device__ __lane_mask __match_any_sync(__lane_mask, T), __match_all_sync(__lane_mask, T, int *);
__DC_EACH(__DC_SHUFFLE, , int, __uint, long, unsigned long, __llong, __ullong, float, double)
#define __DC_REDUCE(_, name) \
  __device__ int __reduce_##name##_sync(__lane_mask, int); \
  __device__ __uint __reduce_##name##_sync(__lane_mask, __uint);
__DC_EACH(__DC_REDUCE, , add, min, max, and, or, xor)

/* Loads and stores with cache hints. */
#define __DC_LOAD(_, name) template <class __T> __device__ __T name(const __T *);
#define __DC_STORE(_, name) \
  template <class __T> __device__ void name(__T *, typename __devcheck::enable_if<true, __T>::type);
__DC_EACH(__DC_LOAD, , __ldg, __ldca, __ldcg, __ldcs, __ldlu, __ldcv)
__DC_EACH(__DC_STORE, , __stwb, __stcg, __stcs, __stwt)

/* Atomics, at each scope. Projects define the overloads that their vendor lacks, so no more are declared. */
#define __DC_ATOMIC(name, T) __device__ T name(T *, T), name##_block(T *, T), name##_system(T *, T);
/* One that the architecture lacks is declared so that its use shows. Any of the project's is a better match. */
template <class __T> struct __absent { __device__ __absent(__T *); };
#define __DC_ABSENT(name, T) __device__ T name(__absent<T>, T), name##_block(__absent<T>, T), name##_system(__absent<T>, T);
#define __DC_ATOMIC_CAS(_, T) \
  __device__ T atomicCAS(T *, T, T), atomicCAS_block(T *, T, T), atomicCAS_system(T *, T, T);
#define __DC_ATOMIC_INTEGER(_, name) \
  __DC_ATOMIC(name, int) __DC_ATOMIC(name, __uint) __DC_ATOMIC(name, __ullong)
__DC_EACH(__DC_ATOMIC_INTEGER, , atomicAdd, atomicExch, atomicMin, atomicMax, atomicAnd, atomicOr, atomicXor)
__DC_EACH(__DC_ATOMIC_CAS, , int, __uint, __ullong, unsigned short)
__DC_EACH(__DC_ATOMIC, atomicSub, int, __uint)
__DC_ATOMIC(atomicAdd, float) __DC_ATOMIC(atomicExch, float)
__DC_ATOMIC(atomicInc, __uint) __DC_ATOMIC(atomicDec, __uint)
__DC_ATOMIC(atomicMin, __llong) __DC_ATOMIC(atomicMax, __llong)
#if !defined(__CUDA_ARCH__) || __CUDA_ARCH__ >= 600
__DC_ATOMIC(atomicAdd, double)
#else
__DC_ABSENT(atomicAdd, double)
#endif
#ifdef __HIP__
#define __DC_ATOMIC_AMD(_, name) \
  __DC_ATOMIC(name, unsigned long) __DC_ATOMIC(name, float) __DC_ATOMIC(name, double)
__DC_EACH(__DC_ATOMIC_AMD, , atomicAdd, atomicSub, atomicExch, atomicMin, atomicMax)
__DC_EACH(__DC_ATOMIC_AMD, , unsafeAtomicAdd, unsafeAtomicMin, unsafeAtomicMax, safeAtomicAdd)
__DC_EACH(__DC_ATOMIC_CAS, , unsigned long, float, double)
__DC_ATOMIC(atomicSub, __ullong) __DC_ATOMIC(atomicAnd, unsigned long)
__DC_ATOMIC(atomicOr, unsigned long) __DC_ATOMIC(atomicXor, unsigned long)
__device__ void atomicAddNoRet(float *, float);
#else
__DC_ATOMIC(atomicAnd, __llong) __DC_ATOMIC(atomicOr, __llong) __DC_ATOMIC(atomicXor, __llong)
#if !defined(__CUDA_ARCH__) || __CUDA_ARCH__ >= 900
__DC_EACH(__DC_ATOMIC, atomicAdd, float2, float4)
#define __DC_ATOMIC_128(_, scope) \
  template <class __T, class = typename __devcheck::enable_if<sizeof(__T) == 16, void>::type> \
  __device__ __T atomicCAS##scope(__T *, __T, __T); \
  template <class __T, class = typename __devcheck::enable_if<sizeof(__T) == 16, void>::type> \
  __device__ __T atomicExch##scope(__T *, __T);
__DC_ATOMIC_128(, ) __DC_EACH(__DC_ATOMIC_128, , _block, _system)
#else
__DC_EACH(__DC_ABSENT, atomicAdd, float2, float4)
#endif

/* The atomics with an order and a scope, which are built into nvcc. */
enum { __DC_ENUMS(__NV_ATOMIC_, RELAXED, CONSUME, ACQUIRE, RELEASE, ACQ_REL, SEQ_CST) };
enum { __DC_ENUMS(__NV_THREAD_SCOPE_, THREAD, BLOCK, CLUSTER, DEVICE, SYSTEM) };
#define __DC_VALUE typename std::remove_cv<__T>::type
#define __DC_ORDERED(R, name, ...) \
  template <class __T> __device__ R __nv_atomic_##name(__T *, __VA_ARGS__, int = __NV_THREAD_SCOPE_SYSTEM);
#define __DC_ORDERED_UPDATE(_, name) \
  __DC_ORDERED(void, name, __DC_VALUE, int) __DC_ORDERED(__DC_VALUE, fetch_##name, __DC_VALUE, int)
__DC_EACH(__DC_ORDERED_UPDATE, , add, sub, and, or, xor, min, max)
__DC_ORDERED(void, load, void *, int) __DC_ORDERED(__DC_VALUE, load_n, int)
__DC_ORDERED(void, store, const void *, int) __DC_ORDERED(void, store_n, __DC_VALUE, int)
__DC_ORDERED(void, exchange, const void *, void *, int) __DC_ORDERED(__DC_VALUE, exchange_n, __DC_VALUE, int)
__DC_ORDERED(bool, compare_exchange, void *, const void *, bool, int, int)
__DC_ORDERED(bool, compare_exchange_n, void *, __DC_VALUE, bool, int, int)
__device__ void __nv_atomic_thread_fence(int, int = __NV_THREAD_SCOPE_SYSTEM);
#endif

/* The device library that HIP's math functions call, which programs may call too. */
#ifdef __HIP__
#define __DC_OCML_UNARY(_, name) \
  __device__ float __ocml_##name##_f32(float); __device__ double __ocml_##name##_f64(double);
#define __DC_OCML_BINARY(_, name) \
  __device__ float __ocml_##name##_f32(float, float); __device__ double __ocml_##name##_f64(double, double);
extern "C" {
__DC_EACH(__DC_OCML_UNARY, , exp, exp2, exp10, expm1, log, log2, log10, log1p, sqrt, rsqrt, cbrt, erf, erfc,
          tgamma, lgamma, fabs)
__DC_EACH(__DC_OCML_UNARY, , sin, cos, tan, asin, acos, atan, sinh, cosh, tanh, sinpi, cospi, ceil, floor,
          rint, round, trunc)
__DC_EACH(__DC_OCML_UNARY, , native_exp, native_exp2, native_log, native_log2, native_sin, native_cos,
          native_sqrt, native_rsqrt, native_recip)
__DC_EACH(__DC_OCML_BINARY, , pow, atan2, fmod, fmin, fmax, hypot, copysign)
}
#endif

/* Textures, through an object or a legacy reference, and surfaces. */
#define __DC_TEXTURE(name, ...) \
  template <class __T> __device__ __T name(__DC_TEXTURE_OBJECT, __VA_ARGS__); \
  template <class __T> __device__ void name(__T *, __DC_TEXTURE_OBJECT, __VA_ARGS__); \
  template <class __T, int __D, int __M> \
  __device__ typename texture<__T, __D, __M>::__texel name(texture<__T, __D, __M>, __VA_ARGS__);
#define __DC_FILTERED(name, ...) \
  __DC_TEXTURE(name, __VA_ARGS__) __DC_TEXTURE(name##Lod, __VA_ARGS__, float) \
  __DC_TEXTURE(name##Layered, __VA_ARGS__, int) __DC_TEXTURE(name##LayeredLod, __VA_ARGS__, int, float)
__DC_FILTERED(tex1D, float) __DC_FILTERED(tex2D, float, float) __DC_FILTERED(tex3D, float, float, float)
__DC_FILTERED(texCubemap, float, float, float)
__DC_TEXTURE(tex1Dfetch, int) __DC_TEXTURE(tex2Dgather, float, float, int = 0)
__DC_TEXTURE(tex1DGrad, float, float, float) __DC_TEXTURE(tex2DGrad, float, float, float2, float2)
__DC_TEXTURE(tex3DGrad, float, float, float, float4, float4)
__DC_TEXTURE(tex1DLayeredGrad, float, int, float, float)
__DC_TEXTURE(tex2DLayeredGrad, float, float, int, float2, float2)
__DC_TEXTURE(texCubemapGrad, float, float, float, float4, float4)
__DC_TEXTURE(texCubemapLayeredGrad, float, float, float, int, float4, float4)
#define __DC_SURFACE(name, ...) \
  template <class __T> __device__ __T name##read(__DC_SURFACE_OBJECT, __VA_ARGS__, int = 0); \
  template <class __T> __device__ void name##read(__T *, __DC_SURFACE_OBJECT, __VA_ARGS__, int = 0); \
  template <class __T> __device__ void name##write(__T, __DC_SURFACE_OBJECT, __VA_ARGS__, int = 0);
__DC_SURFACE(surf1D, int) __DC_SURFACE(surf2D, int, int) __DC_SURFACE(surf3D, int, int, int)
__DC_SURFACE(surf1DLayered, int, int) __DC_SURFACE(surf2DLayered, int, int, int)
__DC_SURFACE(surfCubemap, int, int, int) __DC_SURFACE(surfCubemapLayered, int, int, int)

#undef __uint
#undef __llong
#undef __ullong

#endif
