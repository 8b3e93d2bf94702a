// Kokkos. The default execution space is the device.
#pragma once
#include <__devcheck_half.h>
#include <algorithm>
#include <cassert>
#include <cfloat>
#include <climits>
#include <cstdio>
#include <cstdlib>
#include <iostream>
#include <string>
#include <thrust/__devcheck_values.h>
#include <vector>

#define KOKKOS_VERSION 40600
#define KOKKOS_VERSION_MAJOR 4
#define KOKKOS_VERSION_MINOR 6
#define KOKKOS_VERSION_PATCH 0
#define KOKKOS_VERSION_GREATER_EQUAL(a, b, c) (KOKKOS_VERSION >= (a) * 10000 + (b) * 100 + (c))
#define KOKKOS_VERSION_LESS(a, b, c) (!KOKKOS_VERSION_GREATER_EQUAL(a, b, c))
#define KOKKOS_ENABLE_SERIAL
#if defined(__HIP__)
#define KOKKOS_ENABLE_HIP
#elif defined(__DC_CUDA)
#define KOKKOS_ENABLE_CUDA
#define KOKKOS_ENABLE_CUDA_LAMBDA
#endif
#define KOKKOS_FUNCTION __DEVCHECK_HD
#define KOKKOS_RELOCATABLE_FUNCTION __DEVCHECK_HD
#define KOKKOS_INLINE_FUNCTION __DEVCHECK_HD inline
#define KOKKOS_FORCEINLINE_FUNCTION __DEVCHECK_HD inline
#define KOKKOS_DEFAULTED_FUNCTION __DEVCHECK_HD inline
#define KOKKOS_INLINE_FUNCTION_DELETED inline
#define KOKKOS_DEDUCTION_GUIDE
#define KOKKOS_LAMBDA [=] __DEVCHECK_HD
#define KOKKOS_CLASS_LAMBDA [ =, *this ] __DEVCHECK_HD
#define KOKKOS_RESTRICT __restrict__
#define KOKKOS_ASSERT(...)
#define KOKKOS_EXPECTS(...)
#define KOKKOS_ENSURES(...)
#define KOKKOS_INVALID_INDEX (~size_t(0))
#define __KOKKOS_UNWRAP(...) __VA_ARGS__
#if defined(__CUDA_ARCH__) || defined(__HIP_DEVICE_COMPILE__) || defined(__SYCL_DEVICE_ONLY__)
#define KOKKOS_IF_ON_DEVICE(code) { __KOKKOS_UNWRAP code }
#define KOKKOS_IF_ON_HOST(code) {}
#else
#define KOKKOS_IF_ON_DEVICE(code) {}
#define KOKKOS_IF_ON_HOST(code) { __KOKKOS_UNWRAP code }
#endif

#pragma clang force_cuda_host_device begin
namespace Kokkos {
namespace Impl {
using namespace ::__devcheck;
// The first of some template arguments that has a trait, or the default.
template <template <class...> class Trait, class Default, class... P> struct find { using type = Default; };
template <template <class...> class Trait, class Default, class P, class... Q>
struct find<Trait, Default, P, Q...> : detect<void, typename find<Trait, Default, Q...>::type, Trait, P> {};
template <template <class...> class Trait, class Default, class... P>
using first_with = typename find<Trait, Default, P...>::type;
template <class P> using execution_space_of = typename P::execution_space;
template <class P> using memory_space_of = typename P::memory_space;
template <class P> using layout_of = std::enable_if_t<std::is_same_v<P, typename P::array_layout>, P>;
template <class P> using traits_of = typename P::memory_traits;
}

// Spaces and layouts
#define __KOKKOS_LAYOUT(unused, name)                                                                     \
  struct name {                                                                                           \
    using array_layout = name;                                                                            \
    size_t dimension[8], stride[8];                                                                       \
    template <class... A> explicit name(A...) {}                                                          \
  };
__DEVCHECK_EACH(__KOKKOS_LAYOUT, , LayoutLeft, LayoutRight, LayoutStride)
template <class Execution, class Memory> struct Device {
  using execution_space = Execution;
  using memory_space = Memory;
  using device_type = Device;
};
template <class Execution> struct ScratchMemorySpace : Device<Execution, ScratchMemorySpace<Execution>> {
  static constexpr bool on_host = Execution::on_host;
  __DEVCHECK_METHODS(void *, get_shmem, get_shmem_aligned)
};
#define __KOKKOS_SPACE(name, Execution, Memory, Layout, host)                                             \
  struct name {                                                                                           \
    using execution_space = Execution;                                                                    \
    using memory_space = Memory;                                                                          \
    using device_type = Device<Execution, Memory>;                                                        \
    using array_layout = Layout;                                                                          \
    using scratch_memory_space = ScratchMemorySpace<Execution>;                                           \
    using size_type = unsigned;                                                                           \
    static constexpr bool on_host = host;                                                                 \
    name() = default;                                                                                     \
    template <class A, class... B> explicit name(A *, B...) {}                                            \
    __KOKKOS_SPACE_MEMBERS                                                                                \
  };
#define __KOKKOS_SPACE_MEMBERS                                                                            \
  static const char *name();                                                                              \
  __DEVCHECK_FUNCTION(static int, concurrency) __DEVCHECK_METHOD(void, fence)                             \
  __DEVCHECK_METHOD(void, print_configuration) __DEVCHECK_METHOD(void *, allocate)                        \
  __DEVCHECK_METHOD(void, deallocate) __DEVCHECK_METHOD(Impl::anything, cuda_stream)                      \
  __DEVCHECK_METHOD(Impl::anything, hip_stream)
struct Serial; struct Cuda; struct HIP; struct SYCL;
#define __KOKKOS_HOST_MEMORY(Execution, name) __KOKKOS_SPACE(name, Execution, name, LayoutRight, true)
#define __KOKKOS_DEVICE_MEMORY(Execution, name) __KOKKOS_SPACE(name, Execution, name, LayoutLeft, false)
#define __KOKKOS_HOST(Memory, name) __KOKKOS_SPACE(name, name, Memory, LayoutRight, true)
__DEVCHECK_EACH(__KOKKOS_HOST_MEMORY, Serial, HostSpace, CudaHostPinnedSpace, HIPHostPinnedSpace,
                SharedHostPinnedSpace)
__DEVCHECK_EACH(__KOKKOS_DEVICE_MEMORY, Cuda, CudaSpace, CudaUVMSpace)
__DEVCHECK_EACH(__KOKKOS_DEVICE_MEMORY, HIP, HIPSpace, HIPManagedSpace)
__DEVCHECK_EACH(__KOKKOS_DEVICE_MEMORY, SYCL, SYCLDeviceUSMSpace, SYCLSharedUSMSpace)
__DEVCHECK_EACH(__KOKKOS_HOST, HostSpace, Serial, OpenMP, Threads)
__KOKKOS_SPACE(Cuda, Cuda, CudaSpace, LayoutLeft, false) __KOKKOS_SPACE(HIP, HIP, HIPSpace, LayoutLeft, false)
__KOKKOS_SPACE(SYCL, SYCL, SYCLDeviceUSMSpace, LayoutLeft, false)
#ifdef __HIP__
using DefaultExecutionSpace = HIP;
using SharedSpace = HIPManagedSpace;
#else
using DefaultExecutionSpace = Cuda;
using SharedSpace = CudaUVMSpace;
#endif
using DefaultHostExecutionSpace = Serial;
namespace Impl {
template <class Space> constexpr int memory_of = unknown_memory;
#define __KOKKOS_MEMORY(kind, name) template <> inline constexpr int memory_of<name> = kind;
__KOKKOS_MEMORY(host_memory, HostSpace)
__DEVCHECK_EACH(__KOKKOS_MEMORY, device_memory, CudaSpace, HIPSpace, SYCLDeviceUSMSpace)
__DEVCHECK_EACH(__KOKKOS_MEMORY, managed_memory, CudaUVMSpace, HIPManagedSpace, SYCLSharedUSMSpace)
__DEVCHECK_EACH(__KOKKOS_MEMORY, pinned_memory, CudaHostPinnedSpace, HIPHostPinnedSpace, SharedHostPinnedSpace)
}
template <class From, class To> struct SpaceAccessibility {
  enum { accessible = From::on_host == To::on_host, assignable = accessible, deepcopy = true };
};
template <class T> constexpr bool is_execution_space_v =
    std::is_same_v<T, Impl::first_with<Impl::execution_space_of, void, T>>;
template <class T> constexpr bool is_memory_space_v =
    std::is_same_v<T, Impl::first_with<Impl::memory_space_of, void, T>>;
template <class T> using is_execution_space = std::bool_constant<is_execution_space_v<T>>;
template <class T> using is_memory_space = std::bool_constant<is_memory_space_v<T>>;
enum MemoryTraitsFlags { Unmanaged = 1, RandomAccess = 2, Atomic = 4, Restrict = 8, Aligned = 16 };
template <unsigned = 0> struct MemoryTraits { using memory_traits = MemoryTraits; };
using MemoryUnmanaged = MemoryTraits<Unmanaged>;
using MemoryRandomAccess = MemoryTraits<Unmanaged | RandomAccess>;

// Values
using thrust::complex, thrust::make_pair, thrust::pair, thrust::tie;
using thrust::conj, thrust::polar, thrust::abs, thrust::exp, thrust::pow, thrust::sqrt;
template <class T> T real(const complex<T> &) {}
template <class T> T imag(const complex<T> &) {}
template <class T, size_t N> struct Array {
  using value_type = T;
  T element[N ? N : 1];
  constexpr T &operator[](size_t i) { return element[i]; }
  constexpr const T &operator[](size_t i) const { return element[i]; }
  static constexpr size_t size() { return N; }
  T *data() const {}
};
template <class T, class... U> Array(T, U...) -> Array<T, 1 + sizeof...(U)>;
#define __KOKKOS_STANDARD(unused, name) using std::name;
__DEVCHECK_EACH(__KOKKOS_STANDARD, , abs, fabs, fmod, remainder, fma, fmax, fmin, fdim, exp, exp2, expm1, log,
                log2, log10, log1p, pow)
__DEVCHECK_EACH(__KOKKOS_STANDARD, , sqrt, cbrt, hypot, sin, cos, tan, asin, acos, atan, atan2, sinh, cosh,
                tanh, asinh, acosh, atanh)
__DEVCHECK_EACH(__KOKKOS_STANDARD, , erf, erfc, tgamma, lgamma, ceil, floor, trunc, round, nearbyint, logb,
                nextafter, copysign, isfinite, isinf, isnan, signbit)
__DEVCHECK_EACH(__KOKKOS_STANDARD, , min, max, minmax, clamp, sqrtf, fabsf, expf, logf, powf, sinf, cosf)
__DEVCHECK_LIKE_FIRST(rsqrt)
template <class T> void kokkos_swap(T &, T &) {}
template <class To, class From> To bit_cast(const From &) {}
__DEVCHECK_FUNCTIONS(void, printf, memory_fence, load_fence, store_fence)
[[noreturn]] void abort(const char *);
namespace numbers {
#define __KOKKOS_NUMBER(name, value) \
  template <class T> constexpr T name##_v = T(value); inline constexpr double name = value;
__KOKKOS_NUMBER(pi, 3.141592653589793) __KOKKOS_NUMBER(e, 2.718281828459045)
__KOKKOS_NUMBER(sqrt2, 1.4142135623730951) __KOKKOS_NUMBER(sqrt3, 1.7320508075688772)
__KOKKOS_NUMBER(ln2, 0.6931471805599453) __KOKKOS_NUMBER(inv_pi, 0.3183098861837907)
}
namespace Experimental {
struct half_t { __DEVCHECK_HALF_MEMBERS(half_t) };
struct bhalf_t { __DEVCHECK_HALF_MEMBERS(bhalf_t) };
using Kokkos::HIP, Kokkos::HIPSpace, Kokkos::SYCL;
#define __KOKKOS_LIMIT(name, member)                                                                      \
  template <class T> constexpr T name##_v = std::numeric_limits<T>::member();                             \
  template <class T> struct name { static constexpr T value = name##_v<T>; };
__KOKKOS_LIMIT(epsilon, epsilon) __KOKKOS_LIMIT(infinity, infinity) __KOKKOS_LIMIT(finite_max, max)
__KOKKOS_LIMIT(finite_min, lowest) __KOKKOS_LIMIT(norm_min, min) __KOKKOS_LIMIT(quiet_NaN, quiet_NaN)
}

// Atomics
#define __KOKKOS_ATOMIC(unused, name)                                                                     \
  template <class T, class... A> T atomic_##name(T *address, const A &...) { (void)*address; }
#define __KOKKOS_ATOMICS(unused, op) \
  __KOKKOS_ATOMIC(, op) __KOKKOS_ATOMIC(, fetch_##op) __KOKKOS_ATOMIC(, op##_fetch)
__DEVCHECK_EACH(__KOKKOS_ATOMICS, , add, sub, mul, div, mod, min, max, inc, dec)
__DEVCHECK_EACH(__KOKKOS_ATOMIC, , load, store, assign, exchange, compare_exchange, compare_exchange_strong,
                increment, decrement)
#define __KOKKOS_BIT_ATOMIC(unused, name) template <class T, class U> T name(T *, const U &) {}
__DEVCHECK_EACH(__KOKKOS_BIT_ATOMIC, , atomic_and, atomic_or, atomic_xor, atomic_fetch_and, atomic_fetch_or,
                atomic_fetch_xor, atomic_and_fetch, atomic_or_fetch, atomic_xor_fetch)

// Views
struct ALL_t { constexpr ALL_t operator()() const { return {}; } };
inline constexpr ALL_t ALL{}, WithoutInitializing{}, AllowPadding{}, SequentialHostInit{};
__DEVCHECK_FUNCTIONS(const char *, view_alloc, view_wrap, ViewAllocateWithoutInitializing)
namespace Impl {
// A view's data type is its element, a `*` for each run-time extent and a `[N]` for each fixed one.
template <class T> struct shape { using element = T; static constexpr unsigned rank = 0; };
template <class T> struct shape<T *> : shape<T> { static constexpr unsigned rank = shape<T>::rank + 1; };
template <class T, size_t N> struct shape<T[N]> : shape<T *> {};
template <class T, unsigned Rank> struct stars : stars<T *, Rank - 1> {};
template <class T> struct stars<T, 0> { using type = T; };
}
template <class Data, class... P> class View {
public:
  using data_type = Data;
  using value_type = typename Impl::shape<Data>::element;
  using const_value_type = const value_type;
  using non_const_value_type = std::remove_const_t<value_type>;
  static constexpr std::integral_constant<size_t, Impl::shape<Data>::rank> rank{}, rank_dynamic{}, Rank{};
  using const_data_type = typename Impl::stars<const_value_type, rank>::type;
  using non_const_data_type = typename Impl::stars<non_const_value_type, rank>::type;
  using execution_space = Impl::first_with<Impl::execution_space_of, DefaultExecutionSpace, P...>;
  using memory_space = Impl::first_with<Impl::memory_space_of, typename execution_space::memory_space, P...>;
  using array_layout = Impl::first_with<Impl::layout_of, typename execution_space::array_layout, P...>;
  using memory_traits = Impl::first_with<Impl::traits_of, MemoryTraits<>, P...>;
  using device_type = Device<execution_space, memory_space>;
  using size_type = size_t;
  using reference_type = value_type &;
  using pointer_type = value_type *;
  using traits = View;
  using const_type = View<const_data_type, P...>;
  using non_const_type = View<non_const_data_type, P...>;
  using host_mirror_space = HostSpace;
  using host_mirror_type = View<non_const_data_type, array_layout, HostSpace>;
  using HostMirror = host_mirror_type;
  View() = default;
  template <class D, class... Q, __DEVCHECK_IF(Impl::shape<D>::rank == Impl::shape<Data>::rank)>
  View(const View<D, Q...> &other) : address((value_type *)other.data()) {}
  template <class A, class... B> explicit View(const A &first, const B &...) {
    if constexpr (std::is_convertible_v<A, std::string>)
      address = Impl::allocate<value_type>(Impl::memory_of<memory_space>);
    else if constexpr (std::is_convertible_v<A, value_type *>) address = first;
  }
  template <class... I> value_type &operator()(const I &...) const { return *data(); }
  template <class... I> value_type &access(const I &...) const { return *data(); }
  template <class I> value_type &operator[](const I &) const { return *data(); }
  value_type *data() const { return Impl::storage(address, Impl::memory_of<memory_space>); }
  __DEVCHECK_METHODS(size_t, extent, size, span, stride, stride_0, stride_1, stride_2, stride_3)
  __DEVCHECK_METHODS(int, extent_int, use_count) __DEVCHECK_METHODS(array_layout, layout)
  __DEVCHECK_METHODS(bool, is_allocated, span_is_contiguous, operator==, operator!=)
  __DEVCHECK_FUNCTIONS(static size_t, shmem_size, required_allocation_size, static_extent)
  __DEVCHECK_METHODS(void, assign_data)
  std::string label() const;

private:
  void *tracker;
  value_type *address;
  size_t extents[rank ? rank : 1];
};
template <class T, class... P> using DynRankView = View<T *, P...>;
template <class T> constexpr bool is_view_v = false;
template <class... P> constexpr bool is_view_v<View<P...>> = true;
template <class T> using is_view = std::bool_constant<is_view_v<std::remove_cv_t<T>>>;
template <class V, class... A> using Subview =
    View<typename Impl::stars<typename V::value_type, (!std::is_convertible_v<A, size_t> + ... + 0)>::type,
         typename V::array_layout, typename V::device_type>;
template <class V, class... A> Subview<V, A...> subview(const V &, A...) {}
namespace Impl {
template <class V> using view_only = std::enable_if_t<is_view_v<V>, V>;
template <class V> using space_only = std::enable_if_t<!is_view_v<V>, typename V::memory_space>;
template <class V, class Space> using mirror =
    View<typename V::non_const_data_type, typename V::array_layout, Space>;
}
#define __KOKKOS_MIRROR(unused, name)                                                                     \
  template <class... A> Impl::mirror<Impl::first_with<Impl::view_only, void, A...>,                       \
                                     Impl::first_with<Impl::space_only, HostSpace,                        \
                                         A...>> name(const A &...) {}
__DEVCHECK_EACH(__KOKKOS_MIRROR, , create_mirror, create_mirror_view, create_mirror_view_and_copy)
template <class Data, class... P> struct DualView {
  using t_dev = View<Data, P...>;
  using t_host = typename t_dev::host_mirror_type;
  using t_dev_const = typename t_dev::const_type;
  using t_host_const = typename t_host::const_type;
  using t_dev_um = t_dev;
  using t_host_um = t_host;
  using t_dev_const_um = t_dev_const;
  using t_host_const_um = t_host_const;
  using t_dev_const_randomread = t_dev_const;
  using t_host_const_randomread = t_host_const;
  using value_type = typename t_dev::value_type;
  using array_layout = typename t_dev::array_layout;
  using execution_space = typename t_dev::execution_space;
  using memory_space = typename t_dev::memory_space;
  using host_mirror_space = HostSpace;
  t_dev d_view;
  t_host h_view;
  template <class... A> DualView(const A &...) {}
  template <class S> std::conditional_t<S::execution_space::on_host, t_host, t_dev> view() const {}
  template <class S, class... A> void sync(A...) {}
  template <class S> void modify() {}
  template <class S> bool need_sync() const {}
  __DEVCHECK_METHODS(t_dev, view_device) __DEVCHECK_METHODS(t_host, view_host)
  __DEVCHECK_METHODS(size_t, extent, span) __DEVCHECK_METHODS(int, extent_int)
  __DEVCHECK_METHODS(bool, need_sync_host, need_sync_device, is_allocated)
  __DEVCHECK_METHODS(void, sync_host, sync_device, modify_host, modify_device, clear_sync_state, resize,
                     realloc)
};

namespace Experimental {
template <class Data, class... P> struct OffsetView : View<Data, P...> {
  using bounds = std::initializer_list<int64_t>;
  template <class... A> OffsetView(const A &...) {}
  template <class A> OffsetView(const A &, bounds, bounds = {}, bounds = {}, bounds = {}) {}
  __DEVCHECK_METHODS(int64_t, begin, end)
};
__DEVCHECK_TAGS(ScatterSum, ScatterProd, ScatterMin, ScatterMax, ScatterDuplicated, ScatterNonDuplicated,
                ScatterAtomic, ScatterNonAtomic)
template <class Data, class... P> struct ScatterView : View<Data> {
  template <class... A> ScatterView(const A &...) {}
  template <class = void> View<Data> access() const { return *this; }
  __DEVCHECK_METHODS(void, reset, reset_except, contribute_into, resize, realloc)
};
template <class... Options, class V> ScatterView<typename V::data_type> create_scatter_view(const V &) {}
__DEVCHECK_FUNCTIONS(void, contribute)
}
struct UnorderedMapInsertResult {
  __DEVCHECK_METHODS(bool, success, existing, failed) __DEVCHECK_METHODS(uint32_t, index)
};
template <class Key, class Value, class...> struct UnorderedMap {
  using size_type = uint32_t;
  using key_type = Key;
  using value_type = Value;
  using insert_result = UnorderedMapInsertResult;
  Key *keys;
  Value *values;
  UnorderedMap(uint32_t = 0) {}
  Key key_at(uint32_t i) const { return keys[i]; }
  std::add_lvalue_reference_t<Value> value_at(uint32_t i) const { return values[i]; }
  __DEVCHECK_METHODS(UnorderedMapInsertResult, insert) __DEVCHECK_METHODS(uint32_t, find, size, capacity)
  __DEVCHECK_METHODS(bool, exists, valid_at, failed_insert, rehash, erase, begin_erase, end_erase)
  __DEVCHECK_METHODS(void, clear)
};

// Reducers
template <class T> struct reduction_identity {
  __DEVCHECK_FUNCTIONS(static T, sum, prod, min, max, land, lor, band, bor)
};
template <class T, class I> struct ValLocScalar { T val; I loc; };
template <class T> struct MinMaxScalar { T min_val, max_val; };
template <class T, class I> struct MinMaxLocScalar { T min_val, max_val; I min_loc, max_loc; };
#define __KOKKOS_REDUCER(name, ...)                                                                       \
  struct name {                                                                                           \
    using reducer = name;                                                                                 \
    using value_type = __VA_ARGS__;                                                                       \
    name(value_type &) {}                                                                                 \
    template <class... P> name(const View<P...> &) {}                                                     \
    value_type &reference() const {}                                                                      \
    void join(value_type &, const value_type &) const {}                                                  \
    void init(value_type &) const {}                                                                      \
  };
#define __KOKKOS_PLAIN_REDUCER(unused, name)                                                              \
  template <class T, class = HostSpace> __KOKKOS_REDUCER(name, T)                                         \
  template <class T> name(T &) -> name<T>;
__DEVCHECK_EACH(__KOKKOS_PLAIN_REDUCER, , Sum, Prod, Min, Max, LAnd, LOr, BAnd, BOr)
template <class T, class = HostSpace> __KOKKOS_REDUCER(MinMax, MinMaxScalar<T>)
template <class T, class I, class = HostSpace> __KOKKOS_REDUCER(MinLoc, ValLocScalar<T, I>)
template <class T, class I, class = HostSpace> __KOKKOS_REDUCER(MaxLoc, ValLocScalar<T, I>)
template <class T, class I, class = HostSpace> __KOKKOS_REDUCER(MinMaxLoc, MinMaxLocScalar<T, I>)

// Policies. `indices` lists what a policy passes to the callable, after the work tag.
enum class Iterate { Default, Left, Right };
struct Static; struct Dynamic;
struct AUTO_t { constexpr AUTO_t operator()() const { return {}; } };
inline constexpr AUTO_t AUTO{};
template <class T> struct IndexType { using index_type = T; using policy_trait = void; };
template <class> struct Schedule { using policy_trait = void; };
template <unsigned = 0, unsigned = 0> struct LaunchBounds { using policy_trait = void; };
template <unsigned N, Iterate = Iterate::Default, Iterate = Iterate::Default> struct Rank {
  using dimensions = std::make_index_sequence<N>;
  using policy_trait = void;
};
__DEVCHECK_TAGS(ChunkSize, ParallelForTag, ParallelReduceTag)
namespace Impl {
template <class P> using policy_trait_of = typename P::policy_trait;
template <class P> using dimensions_of = typename P::dimensions;
template <class P> using index_of = std::conditional_t<std::is_integral_v<P>, IndexType<P>, P>;
template <class P> using index_type_of = typename index_of<P>::index_type;
template <class P> using tag_of =
    std::enable_if_t<std::is_class_v<P> && !valid<policy_trait_of, P> && !valid<execution_space_of, P>, P>;
template <class... P> struct policy {
  using execution_space = first_with<execution_space_of, DefaultExecutionSpace, P...>;
  using work_tag = first_with<tag_of, void, P...>;
  using index_type = first_with<index_type_of, int64_t, P...>;
  execution_space space() const {}
  __DEVCHECK_METHODS(index_type, begin, end, chunk_size)
};
template <class T, size_t... I> list<repeat<T, I>...> repeated(std::index_sequence<I...>);
template <class Execution> struct TeamMember {
  using execution_space = Execution;
  using scratch_memory_space = ScratchMemorySpace<Execution>;
  __DEVCHECK_METHODS(int, league_rank, league_size, team_rank, team_size)
  __DEVCHECK_METHODS(void, team_barrier, team_broadcast, team_reduce)
  __DEVCHECK_METHODS(const scratch_memory_space &, team_shmem, team_scratch, thread_scratch)
  template <class T, class... A> T team_scan(const T &, A...) const {}
};
// A range inside a kernel: its callable runs in place.
template <class... Index> struct nested { using indices = list<Index...>; };
template <class... Index> nested<Index...> nest(list<Index...>);
// One bound for each dimension, from a braced list or an array.
struct bounds {
  template <class... A> bounds(const A &...) {}
};
}
template <class... P> struct RangePolicy : Impl::policy<P...> {
  using member_type = typename RangePolicy::index_type;
  using indices = Impl::list<member_type>;
  template <class... A> RangePolicy(const A &...) {}
  RangePolicy &set_chunk_size(int) {}
};
template <class S, class... A, __DEVCHECK_IF(is_execution_space_v<S>)> RangePolicy(S, A...) -> RangePolicy<S>;
template <class... P> struct MDRangePolicy : Impl::policy<P...> {
  using indices = decltype(Impl::repeated<typename MDRangePolicy::index_type>(
      Impl::first_with<Impl::dimensions_of, std::make_index_sequence<2>, P...>()));
  using point_type = Array<int64_t, 8>;
  using tile_type = point_type;
  MDRangePolicy() {}
  MDRangePolicy(Impl::bounds, Impl::bounds, Impl::bounds = {}, Impl::bounds = {}) {}
};
template <class A, class B, size_t N> MDRangePolicy(const A (&)[N], const B (&)[N]) -> MDRangePolicy<Rank<N>>;
template <class... P> struct TeamPolicy : Impl::policy<P...> {
  using member_type = Impl::TeamMember<typename TeamPolicy::execution_space>;
  using indices = Impl::list<const member_type &>;
  template <class... A> TeamPolicy(const A &...) {}
  __DEVCHECK_FUNCTIONS(TeamPolicy &, set_scratch_size, set_chunk_size)
  __DEVCHECK_METHODS(int, league_size, team_size, team_size_max, team_size_recommended, scratch_size)
  __DEVCHECK_FUNCTIONS(static int, vector_length_max, scratch_size_max)
};
template <class S, class... A, __DEVCHECK_IF(is_execution_space_v<S>)> TeamPolicy(S, A...) -> TeamPolicy<S>;
#define __KOKKOS_NESTED(unused, name)                                                                     \
  template <class Team, class... I>                                                                       \
  Impl::nested<std::common_type_t<I...>> name##Range(const Team &, I...) {}                               \
  template <class Rank, class Team> struct name##MDRange                                                  \
      : decltype(Impl::nest(Impl::repeated<int>(typename Rank::dimensions()))) {                          \
    template <class... I> name##MDRange(const Team &, I...) {}                                            \
  };                                                                                                      \
  template <class Team, class... I> name##MDRange(Team, I...) -> name##MDRange<Rank<sizeof...(I)>, Team>;
__DEVCHECK_EACH(__KOKKOS_NESTED, , TeamThread, TeamVector, ThreadVector)
__DEVCHECK_FUNCTIONS(Impl::nested<>, PerTeam, PerThread)
template <class F, class... T> void single(Impl::nested<>, const F &f, T &...value) { f(value...); }

// What each pattern passes after the indices
namespace Impl {
template <class R, class C, class... A> list<A...> parameters(R (C::*)(A...) const);
template <class... A> plain<__type_pack_element<sizeof...(A) - 2, A...>> second_last(list<A...>);
template <class... A> plain<last<A...>> last_of(list<A...>);
template <class F> using scan_value = decltype(Impl::second_last(Impl::parameters(&F::operator())));
template <class F> using reduce_value = decltype(Impl::last_of(Impl::parameters(&F::operator())));
template <class R> using reducer_value = typename R::reducer::value_type;
template <class R> using view_value = typename view_only<R>::value_type;
template <class R> using result_value = detected_or<detected_or<R, view_value, R>, reducer_value, R>;
template <class F, class... R> struct partials { using type = list<result_value<R> &...>; };
template <class F> struct partials<F> {
  using type = list<detected_or<detected_or<double, reduce_value, F>, value_type_of, F> &>;
};
template <class F, class R> struct partials<F, R> {
  using declared = detected_or<void, value_type_of, F>;
  using type = list<std::conditional_t<std::is_array_v<declared>, std::decay_t<declared>, result_value<R> &>>;
};
// Of several call operators, the tag picks one.
template <class Tag, class C, class I, class V, class B> V scans(void (C::*)(Tag, I, V &, B) const);
template <class Tag, class C, class I, class V, class B> V scans(void (C::*)(const Tag &, I, V &, B) const);
template <class Tag> struct tagged {
  template <class F> using scan_value = decltype(Impl::scans<Tag>(&F::operator()));
};
template <class Tag, class F, class... R> using scanned =
    list<detected_or<detected_or<detected_or<last<int64_t, result_value<R>...>, tagged<Tag>::template scan_value, F>,
                                 scan_value, F>, value_type_of, F> &,
        bool>;
template <class R, class T> using join_of = decltype(make<const R &>().join(make<T>(), make<T>()));
template <class R, class T> using init_of = decltype(make<const R &>().init(make<T>()));
template <class R, class T> using final_of = decltype(make<const R &>().final(make<T>()));
template <class T, class R> void call_hooks(const R &r) {
  if constexpr (valid<join_of, R, T>) r.join(make<T>(), make<T>());
  if constexpr (valid<init_of, R, T>) r.init(make<T>());
  if constexpr (valid<final_of, R, T>) r.final(make<T>());
}
template <class Tag, class Indices, class Extra, class... Results> struct pattern;
template <class Tag, class... I, class... X, class... Results>
struct pattern<Tag, list<I...>, list<X...>, Results...> {
  template <class F> static void run(const F &f) {
    if constexpr (std::is_void_v<Tag>) f(make<I>()..., make<X>()...);
    else f(make<const Tag &>(), make<I>()..., make<X>()...);
    if constexpr (sizeof...(X) > 0) {
      using T = __type_pack_element<0, X...>;
      Impl::call_hooks<T>(f), (Impl::call_hooks<T>(make<const Results &>()), ...);
    }
  }
};
template <class P> using nested_indices = decltype(Impl::nest(typename P::indices()));
template <class P, class = void> constexpr bool is_nested = false;
template <class P> constexpr bool is_nested<P, std::void_t<nested_indices<P>>> =
    std::is_base_of_v<nested_indices<P>, P>;
}
#define __KOKKOS_NESTED_PATTERN(name, ...)                                                                \
  template <class P, class F, class... R, __DEVCHECK_IF(Impl::is_nested<P>)>                              \
  void name(const P &, const F &f, const R &...) {                                                        \
    Impl::pattern<void, typename P::indices, __VA_ARGS__, R...>::run(f);                                  \
  }
__KOKKOS_NESTED_PATTERN(parallel_for, Impl::list<>)
__KOKKOS_NESTED_PATTERN(parallel_reduce, typename Impl::partials<F, R...>::type)
__KOKKOS_NESTED_PATTERN(parallel_scan, Impl::scanned<void, F, R...>)

// Random numbers
template <class Space = DefaultExecutionSpace> struct Random_XorShift64 {
  __DEVCHECK_FUNCTIONS(uint32_t, urand) __DEVCHECK_FUNCTIONS(uint64_t, urand64)
  __DEVCHECK_FUNCTIONS(int, rand)
  __DEVCHECK_FUNCTIONS(int64_t, rand64) __DEVCHECK_FUNCTIONS(float, frand)
  __DEVCHECK_FUNCTIONS(double, drand, normal)
};
template <class Space = DefaultExecutionSpace> struct Random_XorShift64_Pool {
  using generator_type = Random_XorShift64<Space>;
  void *states;
  Random_XorShift64_Pool(uint64_t = 0) {}
  __DEVCHECK_METHODS(generator_type, get_state) __DEVCHECK_METHODS(void, free_state, init)
};
template <class Space = DefaultExecutionSpace> using Random_XorShift1024_Pool = Random_XorShift64_Pool<Space>;
template <class Generator, class T> struct rand { __DEVCHECK_FUNCTIONS(static T, draw, max) };
}  // namespace Kokkos
#pragma clang force_cuda_host_device end

namespace Kokkos {
// The patterns. A count stands for a range in the callable's own execution space.
namespace Impl {
template <class P> constexpr bool is_count = std::is_convertible_v<P, size_t>;
template <class P> constexpr bool is_policy = is_count<P> || (valid<execution_space_of, P> && !is_nested<P>);
template <class P, class F> using policy_for =
    std::conditional_t<is_count<P>, RangePolicy<detected_or<DefaultExecutionSpace, execution_space_of, F>>,
        P>;
}
#define __KOKKOS_PATTERN(name, ...)                                                                       \
  template <class P, class F, class... R, __DEVCHECK_IF(Impl::is_policy<P>)>                              \
  void name(const P &, const F &f, const R &...) {                                                        \
    using Policy = Impl::policy_for<P, F>;                                                                \
    using Body = Impl::pattern<typename Policy::work_tag, typename Policy::indices, __VA_ARGS__, R...>;   \
    Impl::launch_if<!Policy::execution_space::on_host, Body>(f);                                          \
  }                                                                                                       \
  template <class P, class F, class... R, __DEVCHECK_IF(Impl::is_policy<P>)>                              \
  void name(const std::string &, const P &policy, const F &f, const R &...result) {                       \
    Kokkos::name(policy, f, result...);                                                                   \
  }
__KOKKOS_PATTERN(parallel_for, Impl::list<>)
__KOKKOS_PATTERN(parallel_reduce, typename Impl::partials<F, R...>::type)
__KOKKOS_PATTERN(parallel_scan, Impl::scanned<typename Policy::work_tag, F, R...>)

// The runtime
__DEVCHECK_FUNCTIONS(void, initialize, finalize, fence, print_configuration, push_finalize_hook, resize, realloc)
template <class... A> void deep_copy(const A &...);
template <class... A> void fill_random(const A &...);
__DEVCHECK_FUNCTIONS(bool, is_initialized, is_finalized)
__DEVCHECK_FUNCTIONS(int, device_id, num_devices, num_threads)
template <class Space = void, class... A> void *kokkos_malloc(const A &...) {}
template <class Space = void> void kokkos_free(void *) {}
__DEVCHECK_TAGS(ScopeGuard)
struct InitializationSettings {
  __DEVCHECK_FUNCTIONS(InitializationSettings &, set_num_threads, set_device_id, set_disable_warnings)
};
struct Timer { double seconds() const; void reset(); };
namespace Profiling {
__DEVCHECK_FUNCTIONS(void, pushRegion, popRegion, markEvent) __DEVCHECK_TAGS(ScopedRegion)
}
namespace Experimental {
template <class P, class Property> P require(const P &, Property) {}
struct WorkItemProperty { enum { None, HintLightWeight, HintHeavyWeight }; };
}
}  // namespace Kokkos
