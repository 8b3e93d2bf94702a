// AMReX: the GPU macros, index spaces, array views, mesh data and loops.
#pragma once
#include <algorithm>
#include <array>
#include <iostream>
#include <map>
#include <memory>
#include <string>
#include <thrust/__devcheck_values.h>
#include <vector>

#ifndef AMREX_SPACEDIM
#define AMREX_SPACEDIM 3
#endif
#define BL_SPACEDIM AMREX_SPACEDIM
#if __DEVCHECK_GPU && !defined(AMREX_USE_GPU)
#define AMREX_USE_GPU 1
#endif
#if defined(__HIP__) && !defined(AMREX_USE_HIP)
#define AMREX_USE_HIP 1
#elif defined(__DC_CUDA) && !defined(__HIP__) && !defined(AMREX_USE_CUDA)
#define AMREX_USE_CUDA 1
#endif
#define AMREX_GPU_DEVICE __DEVCHECK_DEVICE
#define AMREX_GPU_HOST_DEVICE __DEVCHECK_HD
#define AMREX_GPU_HOST
#if __DEVCHECK_GPU
#define AMREX_GPU_GLOBAL __attribute__((global))
#define AMREX_GPU_CONSTANT __attribute__((constant))
#define AMREX_GPU_MANAGED __managed__
#else
#define AMREX_GPU_GLOBAL
#define AMREX_GPU_CONSTANT
#define AMREX_GPU_MANAGED
#endif
#define AMREX_GPU_DEVICE_MANAGED AMREX_GPU_DEVICE AMREX_GPU_MANAGED
#define AMREX_GPU_MAX_THREADS 256
#define __AMREX_UNWRAP(...) __VA_ARGS__
#if defined(__CUDA_ARCH__) || defined(__HIP_DEVICE_COMPILE__)
#define AMREX_DEVICE_COMPILE 1
#define AMREX_IF_ON_DEVICE(code) { __AMREX_UNWRAP code }
#define AMREX_IF_ON_HOST(code) {}
#else
#define AMREX_DEVICE_COMPILE 0
#define AMREX_IF_ON_DEVICE(code) {}
#define AMREX_IF_ON_HOST(code) { __AMREX_UNWRAP code }
#endif
#define AMREX_FORCE_INLINE inline
#define AMREX_INLINE inline
#define AMREX_NO_INLINE
#define AMREX_RESTRICT __restrict__
#define AMREX_PRAGMA_SIMD
#define AMREX_UNROLL_LOOP(count)
#define AMREX_ASSERT(...) ((void)0)
#define AMREX_ASSERT_WITH_MESSAGE(...) ((void)0)
#define AMREX_ALWAYS_ASSERT(...) ((void)(__VA_ARGS__))
#define AMREX_ALWAYS_ASSERT_WITH_MESSAGE(condition, message) ((void)(condition))
#define AMREX_DEVICE_PRINTF(...) ::amrex::ignore_unused(__VA_ARGS__)
#define AMREX_GPU_ERROR_CHECK() ((void)0)
#define BL_ASSERT(...) ((void)0)
#define BL_PROFILE(...)
#define BL_PROFILE_VAR(...)
#define BL_PROFILE_VAR_START(...)
#define BL_PROFILE_VAR_STOP(...)
#if AMREX_SPACEDIM == 1
#define AMREX_D_DECL(a, b, c) a
#define AMREX_D_TERM(a, b, c) a
#define AMREX_D_PICK(a, b, c) a
#elif AMREX_SPACEDIM == 2
#define AMREX_D_DECL(a, b, c) a, b
#define AMREX_D_TERM(a, b, c) a b
#define AMREX_D_PICK(a, b, c) b
#else
#define AMREX_D_DECL(a, b, c) a, b, c
#define AMREX_D_TERM(a, b, c) a b c
#define AMREX_D_PICK(a, b, c) c
#endif
// The loop macros
#define AMREX_FOR_1D(n, i, ...) ::amrex::ParallelFor(n, [=] AMREX_GPU_DEVICE(decltype(+n) i) { __VA_ARGS__ });
#define AMREX_FOR_3D(box, i, j, k, ...) \
  ::amrex::ParallelFor(box, [=] AMREX_GPU_DEVICE(int i, int j, int k) { __VA_ARGS__ });
#define AMREX_FOR_4D(box, count, i, j, k, n, ...) \
  ::amrex::ParallelFor(box, count, [=] AMREX_GPU_DEVICE(int i, int j, int k, int n) { __VA_ARGS__ });
#define AMREX_PARALLEL_FOR_1D AMREX_FOR_1D
#define AMREX_PARALLEL_FOR_3D AMREX_FOR_3D
#define AMREX_PARALLEL_FOR_4D AMREX_FOR_4D
#define AMREX_HOST_DEVICE_FOR_1D AMREX_FOR_1D
#define AMREX_HOST_DEVICE_FOR_3D AMREX_FOR_3D
#define AMREX_HOST_DEVICE_FOR_4D AMREX_FOR_4D
#define AMREX_HOST_DEVICE_PARALLEL_FOR_1D AMREX_FOR_1D
#define AMREX_HOST_DEVICE_PARALLEL_FOR_3D AMREX_FOR_3D
#define AMREX_HOST_DEVICE_PARALLEL_FOR_4D AMREX_FOR_4D
#define AMREX_LAUNCH_DEVICE_LAMBDA(box, part, ...) \
  ::amrex::launch(box, [=] AMREX_GPU_DEVICE(const ::amrex::Box &part) { __VA_ARGS__ });
#define AMREX_LAUNCH_HOST_DEVICE_LAMBDA AMREX_LAUNCH_DEVICE_LAMBDA

#pragma clang force_cuda_host_device begin
namespace amrex {
namespace detail {
using namespace ::__devcheck;
}
#ifdef AMREX_USE_FLOAT
using Real = float;
#else
using Real = double;
#endif
using ParticleReal = Real;
using Long = long long;
inline namespace literals {
// The raw form, because the `long double` of the cooked one is always folded away. Values are not modelled.
constexpr Real operator""_rt(const char *) { return 1; }
constexpr Real operator""_prt(const char *) { return 1; }
}
__DEVCHECK_FUNCTIONS(void, ignore_unused, Abort, Error, Warning)
template <class T, class... U> constexpr T min(const T &a, const U &...) { return a; }
template <class T, class... U> constexpr T max(const T &a, const U &...) { return a; }
__DEVCHECK_LIKE_FIRST(Clamp)
using thrust::get;
template <class T> void Swap(T &, T &) {}
namespace Math {
using std::abs, std::ceil, std::copysign, std::floor, std::isfinite, std::isinf, std::round;
template <class T> constexpr T pi() { return T(3.141592653589793); }
template <int, class T> constexpr T powi(T x) { return x; }
template <class T> std::pair<T, T> sincos(T) {}
__DEVCHECK_LIKE_FIRST(sinpi, cospi, rsqrt)
}
struct RandomEngine {};
__DEVCHECK_FUNCTIONS(Real, Random, RandomNormal) __DEVCHECK_FUNCTIONS(unsigned, Random_int, RandomPoisson)

// Small arrays
template <class T, unsigned N> struct GpuArray {
  using value_type = T;
  T arr[N ? N : 1];
  constexpr T &operator[](int i) { return arr[i]; }
  constexpr const T &operator[](int i) const { return arr[i]; }
  static constexpr unsigned size() { return N; }
  __DEVCHECK_METHODS(T *, data, begin, end) __DEVCHECK_METHODS(T, sum, product) __DEVCHECK_METHODS(void, fill)
};
#define __AMREX_FIXED(count) { T arr[count]; __DEVCHECK_METHODS(T &, operator()) __DEVCHECK_METHODS(T, sum) }
template <class T, int L, int H> struct Array1D __AMREX_FIXED(H - L + 1);
template <class T, int L, int H, int M, int I> struct Array2D __AMREX_FIXED((H - L + 1) * (I - M + 1));
template <class T, int L, int H, int M, int I, int N, int J>
struct Array3D __AMREX_FIXED((H - L + 1) * (I - M + 1) * (J - N + 1));
template <class... T> using GpuTuple = thrust::tuple<T...>;
template <class... T> GpuTuple<T...> makeTuple(T...) {}
template <class T> using GpuComplex = thrust::complex<T>;
struct Dim3 { int x, y, z; };
struct XDim3 { Real x, y, z; };
#define __AMREX_OPERATOR(op)                                                                              \
  template <class U> Point operator op(const U &) const {}                                                \
  template <class U, __DEVCHECK_IF(std::is_arithmetic_v<U>)> friend Point operator op(U, const Point &) {} \
  template <class U> Point &operator op##=(const U &) {}
template <class T> struct Point {
  T vect[AMREX_SPACEDIM];
  constexpr Point() : vect{} {}
  template <class A, class... B> constexpr explicit(sizeof...(B) == 0) Point(const A &, const B &...)
      : vect{} {}
  constexpr T &operator[](int i) { return vect[i]; }
  constexpr const T &operator[](int i) const { return vect[i]; }
  __DEVCHECK_ARITHMETIC(__AMREX_OPERATOR)
  Point operator-() const {}
  __DEVCHECK_METHODS(bool, operator==, operator!=, allLT, allLE, allGT, allGE) __DEVCHECK_METHODS(Dim3, dim3)
  __DEVCHECK_METHODS(T, min, max, sum, product, dotProduct, vectorLength)
  __DEVCHECK_FUNCTIONS(static Point, TheZeroVector, TheUnitVector, TheNodeVector, TheCellVector,
                       TheDimensionVector)
};
using IntVect = Point<int>;
using RealVect = Point<Real>;

// Boxes and geometry
struct IndexType {
  enum CellIndex { CELL, NODE };
  unsigned itype;
  template <class... A> IndexType(const A &...) {}
  __DEVCHECK_METHODS(bool, cellCentered, nodeCentered) __DEVCHECK_METHODS(IntVect, toIntVect, ixType)
  __DEVCHECK_FUNCTIONS(static IndexType, TheCellType, TheNodeType)
};
struct Box {
  IntVect smallend, bigend;
  IndexType btype;
  Box() = default;
  Box(const IntVect &, const IntVect &, IndexType = {});
  IntVect smallEnd() const, bigEnd() const, length() const, size() const, type() const;
  int smallEnd(int) const, bigEnd(int) const, length(int) const;
  __DEVCHECK_METHODS(Long, numPts, volume, index) __DEVCHECK_METHODS(IndexType, ixType)
  __DEVCHECK_METHODS(bool, ok, isEmpty, contains, intersects, cellCentered, operator==, operator!=)
  __DEVCHECK_METHODS(const int *, loVect, hiVect) __DEVCHECK_METHODS(Box, operator&)
  __DEVCHECK_FUNCTIONS(Box &, grow, growLo, growHi, shift, refine, coarsen, convert, surroundingNodes,
                       enclosedCells, setSmall, setBig, setRange, makeSlab, operator&=)
};
__DEVCHECK_LIKE_FIRST(grow, growLo, growHi, shift, refine, coarsen, convert, surroundingNodes, enclosedCells)
__DEVCHECK_LIKE_FIRST(adjCellLo, adjCellHi, bdryLo, bdryHi, makeSlab)
__DEVCHECK_FUNCTIONS(Dim3, lbound, ubound, length)
struct RealBox {
  Real xlo[AMREX_SPACEDIM], xhi[AMREX_SPACEDIM];
  RealBox() = default;
  RealBox(const std::array<Real, AMREX_SPACEDIM> &, const std::array<Real, AMREX_SPACEDIM> &);
  template <class A, class... B> explicit RealBox(const A &, const B &...) {}
  __DEVCHECK_METHODS(Real, lo, hi, length, volume) __DEVCHECK_METHODS(void, setLo, setHi)
};
#define __AMREX_COORDINATES(unused, name) \
  const Real *name() const; Real name(int) const; GpuArray<Real, AMREX_SPACEDIM> name##Array() const;
struct GeometryData {
  RealBox prob_domain;
  Box domain;
  Real dx[AMREX_SPACEDIM];
  __DEVCHECK_EACH(__AMREX_COORDINATES, , CellSize, InvCellSize, ProbLo, ProbHi)
  __DEVCHECK_METHODS(const Box &, Domain) __DEVCHECK_METHODS(int, isPeriodic, Coord)
};

// Array views
template <class T> struct Array4 {
  T *p;
  Long jstride, kstride, nstride;
  Dim3 begin, end;
  int ncomp;
  Array4() = default;
  template <class U> Array4(const Array4<U> &, int = 0, int = 0) {}
  Array4(T *, const Dim3 &, const Dim3 &, int) {}
  template <class... I> T &operator()(const I &...) const { return *p; }
  explicit operator bool() const {}
  __DEVCHECK_METHODS(T *, ptr, dataPtr) __DEVCHECK_METHODS(int, nComp) __DEVCHECK_METHODS(bool, contains)
  __DEVCHECK_METHODS(size_t, size)
};
template <class T> Array4<T> makeArray4(T *, const Box &, int) {}
template <class T> struct MultiArray4 {
  Array4<T> *arrays;
  const Array4<T> &operator[](int i) const { return arrays[i]; }
};
#define __AMREX_ATOMIC(unused, name)                                                                      \
  template <class T, class... A> T name(T *address, A...) { (void)*address; }
namespace Gpu {
struct Handler {};
namespace Atomic {
__DEVCHECK_EACH(__AMREX_ATOMIC, , Add, AddNoRet, Min, Max, Multiply, Divide, Exch, CAS, LogicalOr, LogicalAnd)
}
__DEVCHECK_EACH(__AMREX_ATOMIC, , deviceReduceSum, deviceReduceMin, deviceReduceMax)
}
namespace HostDevice {
namespace Atomic = Gpu::Atomic;
}

// A loop calls its callable with the first of these that it takes.
namespace detail {
template <class... Prefix> struct over {
  template <class... Suffix> using then = first_form<
      list<Prefix..., int, int, int, Suffix...>, list<Prefix..., IntVect, Suffix...>,
      list<Prefix..., int, int, int, Suffix..., Gpu::Handler>, list<Prefix..., int, int, int, Suffix...>>;
};
template <class... X> using over_box = over<>::then<X...>;
}
template <class F> void Loop(const Box &, const F &f) { detail::over_box<>::run(f); }
template <class F> void Loop(const Box &, int, const F &f) { detail::over_box<int>::run(f); }
template <class F> void Loop(Dim3, Dim3, const F &f) { detail::over_box<>::run(f); }
template <class F> void Loop(Dim3, Dim3, int, const F &f) { detail::over_box<int>::run(f); }
template <class... A> void LoopConcurrent(const A &...a) { amrex::Loop(a...); }
}  // namespace amrex
#pragma clang force_cuda_host_device end

namespace amrex {
template <class... A> void LoopOnCpu(const A &...a) { amrex::Loop(a...); }
template <class... A> void LoopConcurrentOnCpu(const A &...a) { amrex::Loop(a...); }

// The runtime and host containers
__DEVCHECK_FUNCTIONS(void, Initialize, Finalize, InitRandom, WriteSingleLevelPlotfile,
                     WriteMultiLevelPlotfile, average_down)
__DEVCHECK_FUNCTIONS(std::string, Concatenate, Version) __DEVCHECK_FUNCTIONS(double, second)
template <class T, class A = std::allocator<T>> struct Vector : std::vector<T, A> {
  using std::vector<T, A>::vector;
  T *dataPtr() const {}
};
template <class T, size_t N> using Array = std::array<T, N>;
struct Print {
  template <class... A> Print(const A &...) {}
  template <class T> Print &operator<<(const T &) {}
  Print &operator<<(std::ostream &(*)(std::ostream &)), &SetPrecision(int);
};
using AllPrint = Print;
struct ParmParse {
  ParmParse(const std::string & = {});
  __DEVCHECK_METHODS(int, get, getarr, query, queryarr, queryAdd, add, addarr, contains, countval)
};
namespace ParallelDescriptor {
__DEVCHECK_FUNCTIONS(int, MyProc, NProcs, IOProcessor, IOProcessorNumber) __DEVCHECK_FUNCTIONS(double, second)
__DEVCHECK_FUNCTIONS(void, Barrier, Bcast, ReduceRealSum, ReduceRealMin, ReduceRealMax, ReduceIntSum,
                     ReduceIntMax, ReduceLongSum)
}
struct Arena { void *alloc(size_t), free(void *); };
Arena *The_Arena(), *The_Async_Arena(), *The_Device_Arena(), *The_Managed_Arena(), *The_Pinned_Arena();
enum class RunOn { Gpu, Cpu, Device = Gpu, Host = Cpu };
namespace Gpu {
template <class T> struct DeviceVector {
  using value_type = T;
  DeviceVector(size_t = 0, const T & = T()) {}
  DeviceVector(std::initializer_list<T>) {}
  __DEVCHECK_METHODS(T *, data, dataPtr, begin, end) __DEVCHECK_METHODS(T &, operator[], front, back)
  __DEVCHECK_METHODS(size_t, size) __DEVCHECK_METHODS(bool, empty)
  __DEVCHECK_METHODS(void, resize, reserve, clear, assign, push_back, swap)
};
#define __AMREX_VECTOR(unused, name) template <class T> using name##Vector = DeviceVector<T>;
__DEVCHECK_EACH(__AMREX_VECTOR, , Managed, ManagedDevice, Pinned, Host, Async, NonManagedDevice)
template <class T> struct DeviceScalar {
  DeviceScalar(T = T()) {}
  __DEVCHECK_METHODS(T *, dataPtr) __DEVCHECK_METHODS(T, dataValue)
};
template <class T> struct AsyncArray {
  template <class... A> AsyncArray(const A &...) {}
  __DEVCHECK_METHODS(T *, data, hostData, copyToHost)
};
template <class T> using Buffer = AsyncArray<T>;
__DEVCHECK_TAGS(Elixir, LaunchSafeGuard)
struct KernelInfo { KernelInfo &setReduction(bool); };
inline constexpr int hostToDevice = 0, deviceToHost = 1, deviceToDevice = 2;
__DEVCHECK_FUNCTIONS(void, synchronize, streamSynchronize, streamSynchronizeAll, copy, copyAsync, htod_memcpy,
                     dtoh_memcpy, htod_memcpy_async, dtoh_memcpy_async)
__DEVCHECK_FUNCTIONS(bool, inLaunchRegion, notInLaunchRegion)
__DEVCHECK_FUNCTIONS(detail::anything, gpuStream)
struct Device {
  static constexpr int warp_size = 32;
  __DEVCHECK_FUNCTIONS(static void, synchronize, streamSynchronize)
};
}

// Mesh data
__DEVCHECK_TAGS(DistributionMapping, Periodicity, MFInfo)
bool TilingIfNotGPU();
struct Geometry : GeometryData {
  template <class... A> Geometry(const A &...) {}
  Geometry(const Box &, const RealBox &, int, const Array<int, AMREX_SPACEDIM> &);
  __DEVCHECK_METHODS(void, define) __DEVCHECK_METHODS(Periodicity, periodicity)
  __DEVCHECK_METHODS(GeometryData, data)
  __DEVCHECK_METHODS(Real, ProbLength)
};
struct CoordSys { enum CoordType { undef = -1, cartesian, RZ, SPHERICAL }; };
struct BoxArray {
  template <class... A> BoxArray(const A &...) {}
  __DEVCHECK_FUNCTIONS(BoxArray &, define, maxSize, refine, coarsen, convert, surroundingNodes, grow)
  __DEVCHECK_METHODS(Long, size, numPts) __DEVCHECK_METHODS(Box, operator[], minimalBox)
};
struct MFIter {
  template <class... A> MFIter(const A &...) {}
  void operator++();
  __DEVCHECK_METHODS(bool, isValid) __DEVCHECK_METHODS(int, index, LocalIndex, LocalTileIndex)
  __DEVCHECK_METHODS(Box, tilebox, validbox, fabbox, growntilebox, nodaltilebox, grownnodaltilebox)
};
#define __AMREX_ARRAYS(View, name)                                                                        \
  __DEVCHECK_FUNCTION(View<value_type>, name) __DEVCHECK_METHOD(View<const value_type>, name)             \
  __DEVCHECK_METHOD(View<const value_type>, const_##name)
template <class T> struct BaseFab {
  using value_type = T;
  template <class... A> BaseFab(const A &...) {}
  __AMREX_ARRAYS(Array4, array)
#define __AMREX_FAB_OPERATION(unused, name)                                                               \
  template <RunOn = RunOn::Host, class... A> T name(const A &...) const {}
  __DEVCHECK_EACH(__AMREX_FAB_OPERATION, , setVal, copy, plus, minus, mult, saxpy, min, max, sum, norm,
                  resize)
  __DEVCHECK_METHODS(const Box &, box) __DEVCHECK_METHODS(int, nComp) __DEVCHECK_METHODS(T *, dataPtr)
  __DEVCHECK_METHODS(T &, operator()) __DEVCHECK_METHODS(Gpu::Elixir, elixir)
};
using FArrayBox = BaseFab<Real>;
using IArrayBox = BaseFab<int>;
struct FabArrayBase {
  __DEVCHECK_METHODS(const BoxArray &, boxArray)
  __DEVCHECK_METHODS(const DistributionMapping &, DistributionMap)
  __DEVCHECK_METHODS(int, nComp, nGrow, size, local_size) __DEVCHECK_METHODS(IntVect, nGrowVect)
  __DEVCHECK_METHODS(IndexType, ixType)
};
template <class Fab> struct FabArray : FabArrayBase {
  using value_type = typename Fab::value_type;
  template <class... A> FabArray(const A &...) {}
  __AMREX_ARRAYS(Array4, array) __AMREX_ARRAYS(MultiArray4, arrays)
  __DEVCHECK_METHODS(Fab &, operator[], get) __DEVCHECK_METHODS(bool, ok, contains_nan)
  __DEVCHECK_METHODS(void, define, clear, setVal, setBndry, FillBoundary, SumBoundary, ParallelCopy,
                     ParallelAdd, plus, minus, mult, negate)
  __DEVCHECK_METHODS(value_type, min, max, sum, norm0, norm1, norm2, norminf)
  __DEVCHECK_FUNCTIONS(static void, Copy, Add, Subtract, Multiply, Divide, Saxpy, Xpay, LinComb, Swap)
  __DEVCHECK_FUNCTIONS(static value_type, Dot)
};
class MultiFab : public FabArray<FArrayBox> { public: using FabArray::FabArray; };
class iMultiFab : public FabArray<IArrayBox> { public: using FabArray::FabArray; };
enum MakeType { make_alias, make_deep_copy };

// Launches. `X` is what the callable takes after the indices.
namespace detail {
template <class N> constexpr bool count = std::is_integral_v<N> || std::is_enum_v<N>;
template <class... X> struct loop {
  template <class N, class F, __DEVCHECK_IF(count<N>)> static void run(N, const F &f) {
    launch<first_form<list<N, X...>, list<N, X..., Gpu::Handler>>>(f);
  }
  // One or more boxes, each with or without a number of components, and a callable for each.
  template <class... A> static void run(const Box &, const A &...a) {
    if constexpr ((count<A> || ...)) (each<int, X...>(a), ...);
    else (each<X...>(a), ...);
  }
  template <class... Y, class F> static void each(const F &f) {
    if constexpr (!count<F> && !std::is_same_v<F, Box>) launch<over_box<Y...>>(f);
  }
  template <class... A> static void run(const FabArrayBase &, const A &...a) { (each_fab(a), ...); }
  template <class F> static void each_fab(const F &f) {
    using Body = first_form<list<int, int, int, int>, list<int, int, int, int, int>>;
    if constexpr (!count<F> && !std::is_same_v<F, IntVect>) launch<Body>(f);
  }
  template <class... A> static void run(const Gpu::KernelInfo &, const A &...a) { run(a...); }
};
}
#define __AMREX_LOOP(X, name)                                                                             \
  template <int = 0, class... A> void name(const A &...a) { detail::loop<X>::run(a...); }
__DEVCHECK_EACH(__AMREX_LOOP, , ParallelFor, For, HostDeviceParallelFor, HostDeviceFor)
__AMREX_LOOP(const RandomEngine &, ParallelForRNG)
template <class F> void single_task(const F &f) { detail::launch<detail::call_with<>>(f); }
template <int = 0, class S, class F> void launch(const S &, const F &f) {
  detail::launch<detail::first_form<detail::list<const S &>, detail::list<>>>(f);
}
template <int = 0, class A, class B, class C, class... D>
void launch(const A &, const B &b, const C &c, const D &...d) {
  if constexpr (sizeof...(D) == 0) single_task(c);
  else amrex::launch(b, c, d...);
}

// Reductions
__DEVCHECK_TAGS(ReduceOpSum, ReduceOpMin, ReduceOpMax, ReduceOpLogicalAnd, ReduceOpLogicalOr)
template <class... T> using TypeList = detail::list<T...>;
template <class... T> struct ReduceData {
  using Type = GpuTuple<T...>;
  template <class Ops> ReduceData(Ops &) {}
  __DEVCHECK_METHODS(Type, value)
};
template <class... Op> struct ReduceOps {
  template <class S, class D, class F> void eval(const S &space, D &, const F &f) { ParallelFor(space, f); }
  template <class S, class N, class D, class F> void eval(const S &space, N n, D &, const F &f) {
    ParallelFor(space, n, f);
  }
};
template <class... Op, class T, class... U, class... A>
std::conditional_t<sizeof...(U) == 0, T, GpuTuple<T, U...>> ParReduce(TypeList<Op...>, TypeList<T, U...>,
    const A &...a) {
  ParallelFor(a...);
}
namespace Reduce {
#define __AMREX_REDUCE(unused, name)                                                                      \
  template <class T, class N, class F, class... A> T name(N n, const F &f, A...) {                        \
    if constexpr (!std::is_pointer_v<F>) ParallelFor(n, f);                                               \
  }                                                                                                       \
  template <class N, class T, class... A> T name(N, T *, A...) {}
__DEVCHECK_EACH(__AMREX_REDUCE, , Sum, Min, Max)
}
}  // namespace amrex
