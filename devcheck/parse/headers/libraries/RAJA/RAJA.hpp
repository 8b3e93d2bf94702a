// RAJA. A policy is on the device if it, or any of its template arguments, is a CUDA, HIP, SYCL or
// OpenMP target policy.
#pragma once
#include <array>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <iostream>
#include <string>
#include <thrust/__devcheck_steps.h>
#include <vector>

#if defined(__HIP__)
#define RAJA_ENABLE_HIP
#define RAJA_HIP_ACTIVE
#elif defined(__DC_CUDA)
#define RAJA_ENABLE_CUDA
#define RAJA_CUDA_ACTIVE
#endif
#if __DEVCHECK_GPU
#define RAJA_GPU_ACTIVE
#define RAJA_DEVICE_ACTIVE
#endif
#define RAJA_DEVICE __DEVCHECK_DEVICE
#define RAJA_HOST_DEVICE __DEVCHECK_HD
#define RAJA_HOST
#define RAJA_INLINE inline
#define RAJA_RESTRICT __restrict__
#define RAJA_UNROLL
#define RAJA_UNUSED_ARG(name)
#define RAJA_UNUSED_VAR(...)
#define RAJA_MAX(a, b) ((b) > (a) ? (b) : (a))
#define RAJA_MIN(a, b) ((b) < (a) ? (b) : (a))
#define RAJA_DIVIDE_CEILING_INT(a, b) (((a) + (b) - 1) / (b))
#if defined(__CUDA_ARCH__) || defined(__HIP_DEVICE_COMPILE__)
#define RAJA_TEAM_SHARED __attribute__((shared))
#else
#define RAJA_TEAM_SHARED
#endif
#define RAJA_INDEX_VALUE_T(name, T, text)                                                                 \
  struct name : ::RAJA::IndexValue<name, T> { using IndexValue::IndexValue; };
#define RAJA_INDEX_VALUE(name, text) RAJA_INDEX_VALUE_T(name, ::RAJA::Index_type, text)

#pragma clang force_cuda_host_device begin
namespace camp {
using idx_t = ptrdiff_t;
using ::__devcheck::list, thrust::get, thrust::make_tuple, thrust::tuple;
namespace resources {
struct Event { __DEVCHECK_METHODS(void, wait) __DEVCHECK_METHODS(bool, check) };
struct Resource {
  template <class... A> Resource(const A &...) {}
  template <class T, class... A> T *allocate(A...) {}
  __DEVCHECK_METHODS(void, deallocate, memcpy, memset, wait, wait_for) __DEVCHECK_METHODS(Event, get_event)
  __DEVCHECK_METHODS(::__devcheck::anything, get_stream)
};
#define __RAJA_RESOURCE(unused, name) struct name : Resource { static name get_default(); };
__DEVCHECK_EACH(__RAJA_RESOURCE, , Host, Cuda, Hip, Sycl, Omp)
}
}
namespace RAJA {
namespace resources = camp::resources;
using camp::get, camp::idx_t, camp::list, camp::make_tuple, camp::tuple, thrust::max, thrust::min;
using Index_type = ptrdiff_t;
using Real_type = double;
using Real_ptr = double *;
template <class Self, class T> struct IndexValue {
  T value;
  constexpr explicit IndexValue(T value = 0) : value(value) {}
  constexpr T operator*() const { return value; }
  __DEVCHECK_METHODS(Self, operator+, operator-)
};

// Policies
namespace detail {
using namespace ::__devcheck;
struct host_policy {};
struct device_policy {};
template <class P> constexpr bool on_device = std::is_base_of_v<device_policy, P>;
template <class... P> using policy_of = std::conditional_t<(on_device<P> || ...), device_policy, host_policy>;
}
#define __RAJA_POLICY(side, name) struct name : detail::side##_policy {};
#define __RAJA_SIZED(side, name) template <auto...> struct name : detail::side##_policy {};
#define __RAJA_COMPOSITE(unused, name) template <class... P> struct name : detail::policy_of<P...> {};
__DEVCHECK_EACH(__RAJA_POLICY, host, seq_exec, simd_exec, loop_exec, seq_reduce, seq_atomic, seq_segit,
                seq_launch_t, auto_atomic, builtin_atomic, tbb_for_exec, tbb_reduce, seq_region)
__DEVCHECK_EACH(__RAJA_POLICY, host, omp_parallel_for_exec, omp_for_exec, omp_parallel_collapse_exec,
                omp_reduce, omp_reduce_ordered, omp_atomic, omp_launch_t, omp_parallel_for_segit,
                omp_parallel_region)
__DEVCHECK_EACH(__RAJA_SIZED, host, omp_parallel_for_static_exec, omp_parallel_for_dynamic_exec,
                omp_for_static_exec, omp_parallel_for_guided_exec, omp_for_nowait_static_exec, tile_fixed,
                ArgList, Segs, Params, Offsets)
#define __RAJA_AXIS(p, axis)                                                                              \
  __RAJA_POLICY(device, p##_thread_##axis##_direct) __RAJA_POLICY(device, p##_thread_##axis##_loop)       \
  __RAJA_POLICY(device, p##_block_##axis##_direct) __RAJA_POLICY(device, p##_block_##axis##_loop)         \
  __RAJA_POLICY(device, p##_global_thread_##axis) __RAJA_SIZED(device, p##_global_size_##axis##_direct)   \
  __RAJA_SIZED(device, p##_thread_size_##axis##_direct) __RAJA_SIZED(device, p##_thread_size_##axis##_loop)
#define __RAJA_BACK_END(unused, p)                                                                        \
  __RAJA_SIZED(device, p##_exec) __RAJA_SIZED(device, p##_exec_async)                                     \
  __RAJA_SIZED(device, p##_exec_explicit)                                                                 \
  __RAJA_SIZED(device, p##_exec_with_reduce) __RAJA_SIZED(device, p##_exec_occ_calc)                      \
  __RAJA_SIZED(device, p##_launch_t) __RAJA_POLICY(device, p##_reduce) __RAJA_POLICY(device, p##_atomic)  \
  __RAJA_POLICY(device, p##_reduce_atomic) __RAJA_POLICY(device, p##_synchronize)                         \
  __RAJA_AXIS(p, x) __RAJA_AXIS(p, y) __RAJA_AXIS(p, z)
__DEVCHECK_EACH(__RAJA_BACK_END, , cuda, hip, sycl)
#define __RAJA_SYCL_AXIS(unused, n)                                                                       \
  __RAJA_SIZED(device, sycl_global_##n) __RAJA_POLICY(device, sycl_global_item_##n)                       \
  __RAJA_POLICY(device, sycl_group_##n##_direct) __RAJA_POLICY(device, sycl_group_##n##_loop)             \
  __RAJA_POLICY(device, sycl_local_##n##_direct) __RAJA_POLICY(device, sycl_local_##n##_loop)
__DEVCHECK_EACH(__RAJA_SYCL_AXIS, , 0, 1, 2)
__DEVCHECK_EACH(__RAJA_SIZED, device, sycl_exec_nontrivial, omp_target_parallel_for_exec)
__DEVCHECK_EACH(__RAJA_POLICY, device, omp_target_parallel_for_exec_nt, omp_target_parallel_collapse_exec,
                omp_target_reduce)
__DEVCHECK_EACH(__RAJA_COMPOSITE, , ExecPolicy, KernelPolicy, LaunchPolicy, LoopPolicy, omp_parallel_exec)
namespace statement {
template <idx_t, class... P> struct For : detail::policy_of<P...> {};
template <idx_t, class... P> struct ForICount : detail::policy_of<P...> {};
template <idx_t, class... P> struct Tile : detail::policy_of<P...> {};
template <idx_t, class...> struct Lambda {};
template <idx_t> struct Param {};
__DEVCHECK_EACH(__RAJA_COMPOSITE, , Collapse, Region, InitLocalMem, If)
#define __RAJA_KERNEL(unused, p)                                                                          \
  template <class...> struct p##Kernel : detail::device_policy {};                                        \
  template <class...> struct p##KernelAsync : detail::device_policy {};                                   \
  template <int, class...> struct p##KernelFixed : detail::device_policy {};                              \
  template <int, class...> struct p##KernelFixedAsync : detail::device_policy {};                         \
  __RAJA_POLICY(device, p##SyncThreads)
__DEVCHECK_EACH(__RAJA_KERNEL, , Cuda, Hip, Sycl)
}

// Segments, layouts and views
#define __RAJA_SEGMENT(unused, name)                                                                      \
  template <class T, class...> struct name {                                                              \
    using value_type = T;                                                                                 \
    template <class... A> name(const A &...) {}                                                           \
    __DEVCHECK_METHOD(Index_type, size) __DEVCHECK_METHOD(const T *, begin)                               \
    __DEVCHECK_METHOD(const T *, end)                                                                     \
  };
__DEVCHECK_EACH(__RAJA_SEGMENT, , TypedRangeSegment, TypedRangeStrideSegment, TypedListSegment)
using RangeSegment = TypedRangeSegment<Index_type>;
using RangeStrideSegment = TypedRangeStrideSegment<Index_type>;
using ListSegment = TypedListSegment<Index_type>;
template <class A, class B> TypedRangeSegment<std::common_type_t<A, B>> make_range(A, B) {}
template <class S, class...> struct TypedIndexSet : S {
  __DEVCHECK_METHODS(void, push_back, push_front) __DEVCHECK_METHODS(size_t, getLength, getNumSegments)
};
template <size_t Rank, class Index = Index_type, ptrdiff_t = -1> struct Layout {
  Index sizes[Rank], strides[Rank];
  template <class... A> Layout(const A &...) {}
  __DEVCHECK_METHODS(Index, operator(), size) __DEVCHECK_METHODS(void, toIndices)
};
template <size_t Rank = 1, class Index = Index_type> using OffsetLayout = Layout<Rank, Index>;
template <size_t Rank, class Index = Index_type>
Layout<Rank, Index> make_offset_layout(const std::array<detail::same<Index>, Rank> &,
                                       const std::array<detail::same<Index>, Rank> &) {}
template <size_t Rank, class Index = Index_type>
Layout<Rank, Index> make_permuted_layout(std::array<Index, Rank>, std::array<idx_t, Rank>) {}
template <class T, class L, class...> struct View {
  using value_type = T;
  T *data;
  L layout;
  template <class... A> View(const A &...) {}
  template <class... I> T &operator()(I...) const { return *data; }
  template <class I> T &operator[](I) const { return *data; }
  T *get_data() const { return data; }
  void set_data(T *) {}
};
template <class T, class L, class...> using TypedView = View<T, L>;
template <class I> struct Span {
  I first;
  I begin() const { return first; }
};
template <class I, class N> Span<I> make_span(I first, N) { return {first}; }

// Reducers and atomics
namespace operators {
using thrust::bit_and, thrust::bit_or, thrust::logical_and, thrust::logical_or;
using thrust::greater, thrust::less, thrust::maximum, thrust::minimum, thrust::multiplies, thrust::plus;
}
#define __RAJA_REDUCER(unused, name)                                                                      \
  template <class Policy, class T, class Index = Index_type> struct name : detail::reducer<T, Index> {    \
    using name::reducer::reducer;                                                                         \
  };
namespace detail {
template <class T, class Index> struct reducer {
  T value;
  template <class... A> reducer(const A &...) {}
  operator T() const {}
  __DEVCHECK_METHODS(T, get, getVal) __DEVCHECK_METHODS(Index, getLoc)
  __DEVCHECK_METHODS(const reducer &, operator+=, operator|=, operator&=, min, max, minloc, maxloc, reset)
};
template <class T> struct reduction {};
}
__DEVCHECK_EACH(__RAJA_REDUCER, , ReduceSum, ReduceMin, ReduceMax, ReduceMinLoc, ReduceMaxLoc, ReduceBitOr,
                ReduceBitAnd)
#define __RAJA_ATOMIC(unused, name) \
  template <class Policy = void, class T, class... A> T atomic##name(T *address, A...) { (void)*address; }
__DEVCHECK_EACH(__RAJA_ATOMIC, , Add, Sub, Min, Max, Inc, Dec, And, Or, Xor, Exchange, CAS, Load, Store)
__DEVCHECK_TAGS(Name)
namespace expt {
template <class T, template <class...> class Op> using ValOp = detail::reducer<T, Index_type>;
template <class T, class Index = Index_type> using ValLoc = detail::reducer<T, Index>;
template <class T, class Index, template <class...> class Op> using ValLocOp = ValOp<ValLoc<T, Index>, Op>;
template <template <class...> class Op, class T> detail::reduction<T> Reduce(T *) {}
template <template <class...> class Op, class T, class Index>
detail::reduction<ValLoc<T, Index>> ReduceLoc(T *, Index *) {}
using KernelName = Name;
}

// Loops inside a launch run in place.
// Older releases have a plain enumeration, which converts to a number.
namespace __places { enum ExecPlace { HOST, DEVICE, NUM_PLACES }; }
using __places::ExecPlace;
__DEVCHECK_TAGS(Teams, Threads, Lanes, LaunchParams, Grid)
struct LaunchContext {
  __DEVCHECK_METHODS(void, teamSync, releaseSharedMemory)
  template <class T> T *getSharedMemory(size_t) const {}
};
template <class Policy, class S, class F> void loop(const LaunchContext &, const S &, const F &f) {
  f(detail::make<typename S::value_type>());
}
template <class Policy, class S, class T, class F>
void loop(const LaunchContext &, const S &, const T &, const F &f) {
  f(detail::make<typename S::value_type>(), detail::make<typename T::value_type>());
}
template <class Policy, class S, class T, class U, class F>
void loop(const LaunchContext &, const S &, const T &, const U &, const F &f) {
  f(detail::make<typename S::value_type>(), detail::make<typename T::value_type>(),
    detail::make<typename U::value_type>());
}
template <class Policy, class S, class F> void loop_icount(const LaunchContext &, const S &, const F &f) {
  f(detail::make<typename S::value_type>(), 0);
}
template <class Policy, class N, class S, class F>
void tile(const LaunchContext &, N, const S &s, const F &f) { f(s); }
template <class Policy, class N, class S, class F>
void tile_tcount(const LaunchContext &, N, const S &s, const F &f) { f(s, 0); }

// A nested kernel's lambdas take any selection of the indices and parameters, so each is called as declared.
namespace detail {
template <class R, class C, class... A> list<A...> parameters(R (C::*)(A...) const);
template <class F> using parameters_of = decltype(detail::parameters(&F::operator()));
template <class... Fallback> struct as_declared {
  template <class... F> static void run(F &...f) {
    (first_form<detected_or<list<Fallback...>, parameters_of, F>>::run(f), ...);
  }
};
struct scan {
  __THRUST_RUN(I, O, F = thrust::plus<>, T = int) void run(I i, I, O o, F &&f = {}, T = {}) {
    thrust::detail::step::inclusive_scan::run(i, i, o, f);
  }
};
struct scan_in_place {
  template <class I, class... A> static void run(I i, I, A &...a) { scan::run(i, i, i, a...); }
};
}
}  // namespace RAJA
#pragma clang force_cuda_host_device end

namespace RAJA {
namespace detail {
// The callable comes last. Of the arguments before it, each reduction adds a parameter.
template <bool OnDevice, class... Parameters> struct invocation {
  template <class F> static resources::Event run(const F &f) {
    launch_if<OnDevice, as_declared<Parameters...>>(f);
  }
  template <class T, class B, class... C>
  static resources::Event run(const reduction<T> &, const B &next, const C &...rest) {
    return invocation<OnDevice, Parameters..., reducer<T, Index_type> &>::run(next, rest...);
  }
  template <class A, class B, class... C>
  static resources::Event run(const A &, const B &next, const C &...rest) { return run(next, rest...); }
};
template <class... A> struct index_of { using type = Index_type; };
template <class A, class... B> struct index_of<A, B...>
    : detect<void, typename index_of<B...>::type, value_type_of, A> {};
}
template <class Policy, class... A> resources::Event forall(const A &...argument) {
  return detail::invocation<detail::on_device<Policy>, typename detail::index_of<A...>::type>::run(argument...);
}
template <class Policy, class... A> resources::Event forall_Icount(const A &...a) {
  return forall<Policy>(a...);
}
template <class Policy, class... A> resources::Event launch(const A &...argument) {
  return detail::invocation<detail::on_device<Policy>, LaunchContext>::run(argument...);
}
template <class Policy, class... S, class... F> resources::Event kernel(const tuple<S...> &, const F &...f) {
  detail::launch_if<detail::on_device<Policy>, detail::as_declared<typename S::value_type...>>(f...);
}
template <class Policy, class... S, class... P, class... F>
resources::Event kernel_param(const tuple<S...> &, const tuple<P...> &, const F &...f) {
  detail::launch_if<detail::on_device<Policy>, detail::as_declared<typename S::value_type..., P &...>>(f...);
}
template <class Policy, class S, class... F>
resources::Event kernel_resource(const S &segments, resources::Resource, const F &...f) {
  return kernel<Policy>(segments, f...);
}
// Older releases have the launch API here.
namespace expt {
using RAJA::ExecPlace, RAJA::Grid, RAJA::LaunchContext, RAJA::LaunchPolicy, RAJA::LoopPolicy, RAJA::Teams,
    RAJA::Threads, RAJA::launch, RAJA::loop, RAJA::loop_icount, RAJA::tile;
using RAJA::cuda_launch_t, RAJA::hip_launch_t, RAJA::omp_launch_t, RAJA::seq_launch_t, RAJA::sycl_launch_t;
inline constexpr ExecPlace HOST = ExecPlace::HOST, DEVICE = ExecPlace::DEVICE;
}
template <class Policy, class F> void region(const F &f) { f(); }
template <class Policy> void synchronize() {}

// Scans and sorts, over containers and after an optional resource
namespace detail {
template <class C> using begin_of = decltype(std::declval<C &>().begin());
template <class A> auto iterator_or_value(A &a) {
  if constexpr (valid<begin_of, A>) return a.begin();
  else return a;
}
template <bool OnDevice, class Step, class A, class... B> void algorithm(A &first, B &...rest) {
  if constexpr (std::is_base_of_v<resources::Resource, A>) detail::algorithm<OnDevice, Step>(rest...);
  else launch_if<OnDevice, Step>(iterator_or_value(first), iterator_or_value(first),
                                 iterator_or_value(rest)...);
}
}
#define __RAJA_ALGORITHM(Step, name)                                                                      \
  template <class Policy, class... A> resources::Event name(A &&...a) {                                   \
    detail::algorithm<detail::on_device<Policy>, Step>(a...);                                             \
  }
__DEVCHECK_EACH(__RAJA_ALGORITHM, detail::scan, inclusive_scan, exclusive_scan)
__DEVCHECK_EACH(__RAJA_ALGORITHM, detail::scan_in_place, inclusive_scan_inplace, exclusive_scan_inplace)
__DEVCHECK_EACH(__RAJA_ALGORITHM, thrust::detail::step::sort, sort, stable_sort)
__DEVCHECK_EACH(__RAJA_ALGORITHM, thrust::detail::step::sort_by_key, sort_pairs, stable_sort_pairs)
struct Timer { __DEVCHECK_METHODS(void, start, stop, reset) __DEVCHECK_METHODS(double, elapsed) };
}  // namespace RAJA
