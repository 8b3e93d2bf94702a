// libcu++. `cuda::std` is the standard library, less the parts that are host-only there.
#pragma once
#include <array>
#include <cassert>
#include <cfloat>
#include <climits>
#include <functional>
#include <thrust/__devcheck_iterators.h>

#ifndef __HIP__
#define CCCL_VERSION 2008000
#define CCCL_MAJOR_VERSION 2
#define CCCL_MINOR_VERSION 8
#define CCCL_PATCH_VERSION 0
#endif

#pragma clang force_cuda_host_device begin
namespace cuda {
enum thread_scope { thread_scope_system, thread_scope_device, thread_scope_block, thread_scope_thread };

// Atomics
#define __CUDA_ATOMIC                                                                                     \
  using value_type = T;                                                                                   \
  __DEVCHECK_METHODS(T, load, exchange, fetch_add, fetch_sub, fetch_and, fetch_or, fetch_xor, fetch_min,  \
                     fetch_max, operator+=, operator-=, operator&=, operator|=, operator^=)               \
  __DEVCHECK_METHODS(bool, compare_exchange_weak, compare_exchange_strong, is_lock_free)                  \
  __DEVCHECK_METHODS(void, store, wait, notify_one, notify_all)                                           \
  T operator=(T) const {}                                                                                 \
  T operator++() const {} T operator--() const {} T operator++(int) const {} T operator--(int) const {}   \
  operator T() const {}
template <class T, thread_scope = thread_scope_system> struct atomic {
  T value;
  atomic() = default;
  constexpr atomic(T value) : value(value) {}
  __CUDA_ATOMIC
};
template <class T, thread_scope = thread_scope_system> struct atomic_ref {
  T *address;
  explicit atomic_ref(T &) {}
  __CUDA_ATOMIC
};
enum memory_order {
  memory_order_relaxed, memory_order_consume, memory_order_acquire, memory_order_release,
  memory_order_acq_rel, memory_order_seq_cst, relaxed = 0, consume, acquire, release, acq_rel, seq_cst
};
__DEVCHECK_FUNCTIONS(void, atomic_thread_fence, memcpy_async, pipeline_producer_commit, discard_memory)

// Synchronisation
template <thread_scope = thread_scope_system, class Completion = void> struct barrier {
  using arrival_token = uint64_t;
  uint64_t state;
  barrier() = default;
  template <class... A> explicit barrier(ptrdiff_t, A...) {}
  template <class... A> friend void init(barrier *, ptrdiff_t, A...) {}
  __DEVCHECK_METHODS(arrival_token, arrive) __DEVCHECK_METHODS(bool, try_wait, try_wait_for, try_wait_parity)
  __DEVCHECK_METHODS(void, wait, wait_parity, arrive_and_wait, arrive_and_drop, count_down)
};
template <thread_scope Scope = thread_scope_system> using latch = barrier<Scope>;
template <thread_scope = thread_scope_system, ptrdiff_t = INT_MAX> struct counting_semaphore {
  int count;
  constexpr counting_semaphore(ptrdiff_t count = 0) : count(count) {}
  __DEVCHECK_METHODS(void, acquire, release) __DEVCHECK_METHODS(bool, try_acquire, try_acquire_for)
};
template <thread_scope Scope = thread_scope_system> using binary_semaphore = counting_semaphore<Scope, 1>;
enum class pipeline_role { producer, consumer };
template <thread_scope, uint8_t Stages> struct pipeline_shared_state { uint64_t stage[2 * Stages + 1]; };
template <thread_scope> struct pipeline {
  __DEVCHECK_METHODS(void, producer_acquire, producer_commit, consumer_wait, consumer_release)
  __DEVCHECK_METHODS(bool, quit, consumer_wait_for)
};
pipeline<thread_scope_thread> make_pipeline();
template <class G, thread_scope Scope, uint8_t Stages, class... A>
pipeline<Scope> make_pipeline(const G &, pipeline_shared_state<Scope, Stages> *, A...) {}
template <uint8_t, class P> void pipeline_consumer_wait_prior(P &) {}
template <size_t> struct aligned_size_t {
  constexpr explicit aligned_size_t(size_t) {}
  operator size_t() const {}
};

// Iterators, function objects and helpers
using thrust::constant_iterator, thrust::counting_iterator, thrust::permutation_iterator,
    thrust::strided_iterator;
using thrust::make_constant_iterator, thrust::make_counting_iterator, thrust::make_discard_iterator;
using thrust::make_permutation_iterator, thrust::make_strided_iterator, thrust::make_transform_iterator;
using thrust::make_tabulate_output_iterator, thrust::make_transform_output_iterator,
    thrust::make_zip_iterator;
using thrust::maximum, thrust::minimum, thrust::tabulate_output_iterator, thrust::transform_iterator;
using thrust::transform_output_iterator, thrust::zip_function, thrust::zip_iterator;
using discard_iterator = thrust::discard_iterator<>;
template <class Result, class F> F proclaim_return_type(F f) { return f; }
template <class F> F proclaim_copyable_arguments(F f) { return f; }
template <class A, class B> constexpr auto ceil_div(A a, B b) { return (a + b - 1) / b; }
template <class A, class B> constexpr auto round_up(A a, B b) { return (a + b - 1) / b * b; }
struct stream_ref {
  void *handle;
  template <class... A> stream_ref(const A &...) {}
  __DEVCHECK_METHODS(::__devcheck::anything, get) __DEVCHECK_METHODS(void, wait, sync)
};
namespace execution {
__DEVCHECK_FUNCTIONS(int, require)
namespace determinism { inline constexpr int not_guaranteed = 0, run_to_run = 1, gpu_to_gpu = 2; }
namespace output_ordering { inline constexpr int unsorted = 0, sorted = 1; }
}

namespace std {
using namespace ::std;
using cuda::atomic, cuda::atomic_ref, cuda::atomic_thread_fence, cuda::barrier, cuda::latch,
    cuda::memory_order;
using cuda::memory_order_acq_rel, cuda::memory_order_acquire, cuda::memory_order_consume;
using cuda::memory_order_relaxed, cuda::memory_order_release, cuda::memory_order_seq_cst;
using thrust::apply, thrust::complex, thrust::make_pair, thrust::make_tuple, thrust::pair, thrust::swap;
using thrust::get, thrust::tie, thrust::tuple, ::std::get;
// The mathematical functions take both real and complex arguments.
#define __CUDA_BOTH(unused, name) using thrust::name, ::std::name;
__DEVCHECK_EACH(__CUDA_BOTH, , abs, exp, log, pow, sqrt, sin, cos, tan, sinh, cosh, tanh)
using thrust::arg, thrust::conj, thrust::norm, thrust::polar;
using identity = thrust::identity<>;
inline constexpr size_t dynamic_extent = -1;
template <class T, size_t Extent = dynamic_extent> struct span {
  using element_type = T;
  using value_type = remove_cv_t<T>;
  T *address;
  size_t count;
  template <class... A> span(const A &...) {}
  T &operator[](size_t i) const { return address[i]; }
  __DEVCHECK_METHODS(T *, data, begin, end) __DEVCHECK_METHODS(T &, front, back)
  __DEVCHECK_METHODS(bool, empty)
  __DEVCHECK_METHODS(size_t, size, size_bytes) __DEVCHECK_METHODS(span<T>, first, last, subspan)
};
template <class T> span(T *, size_t) -> span<T>;
template <class Index, size_t... N> struct extents {
  template <class... A> constexpr extents(const A &...) {}
  Index extent(size_t) const {}
  static constexpr size_t rank() { return sizeof...(N); }
};
template <class Index, class Ranks> struct all_dynamic;
template <class Index, size_t... I> struct all_dynamic<Index, index_sequence<I...>> {
  using type = extents<Index, (void(I), dynamic_extent)...>;
};
template <class Index, size_t Rank>
using dextents = typename all_dynamic<Index, make_index_sequence<Rank>>::type;
template <size_t Rank, class Index = size_t> using dims = dextents<Index, Rank>;
__DEVCHECK_TAGS(layout_left, layout_right, layout_stride)
template <class T, class Extents, class Layout = layout_right, class Accessor = void> struct mdspan {
  using element_type = T;
  using extents_type = Extents;
  T *address;
  template <class... A> mdspan(const A &...) {}
  template <class... I> T &operator()(I...) const { return *address; }
  template <class I> T &operator[](I) const { return *address; }
  __DEVCHECK_METHODS(T *, data_handle) __DEVCHECK_METHODS(Extents, extents) __DEVCHECK_METHODS(bool, empty)
  __DEVCHECK_METHODS(size_t, size, rank) __DEVCHECK_METHODS(decltype(Extents().extent(0)), extent, stride)
};
template <class T, class Index, size_t... N>
mdspan(T *, extents<Index, N...>) -> mdspan<T, extents<Index, N...>>;
template <class T, class... I, __DEVCHECK_IF((is_integral_v<I> && ...))>
mdspan(T *, I...) -> mdspan<T, dims<sizeof...(I)>>;
template <class To, class From> constexpr To bit_cast(const From &from) {
  return __builtin_bit_cast(To, from);
}
__DEVCHECK_FUNCTIONS(int, popcount, countl_zero, countr_zero, bit_width)
namespace execution { __DEVCHECK_TAGS(env) }
}
}  // namespace cuda
#pragma clang force_cuda_host_device end
