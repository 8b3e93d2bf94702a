// CUB, and hipCUB as the same API.
#pragma once
#include <cuda/__devcheck_libcudacxx.h>
#include <thrust/__devcheck_algorithms.h>
#ifdef __HIP__
#include <hip/hip_runtime.h>
#else
#include <cuda_runtime.h>
#endif

#define CUB_VERSION 200800
#define CUB_MAJOR_VERSION 2
#define CUB_MINOR_VERSION 8
#define CUB_NS_QUALIFIER ::cub
#define CUB_PTX_WARP_THREADS 32
#define CUB_RUNTIME_FUNCTION
#define CUB_MAX(a, b) ((b) > (a) ? (b) : (a))
#define CUB_MIN(a, b) ((b) < (a) ? (b) : (a))
#define CubDebug(error) (error)
#define CubDebugExit(error) (void)(error)
#define HipcubDebug(error) (error)

#pragma clang force_cuda_host_device begin
namespace cub {
namespace detail {
using namespace ::__devcheck;
#ifdef __HIP__
using status = hipError_t;
#else
using status = cudaError_t;
#endif
}
// Values and operators
struct NullType {};
template <int N> struct Int2Type { enum { VALUE = N }; };
template <int N> struct Log2 { enum { VALUE = N > 1 ? 32 - __builtin_clz(N - 1) : 0 }; };
template <int N> struct PowerOfTwo { enum { VALUE = (N & (N - 1)) == 0 }; };
template <class T> struct Uninitialized {
  alignas(T) char bytes[sizeof(T)];
  T &Alias() {}
};
template <class T> struct Traits { __DEVCHECK_FUNCTIONS(static T, Max, Lowest) };
template <class T> using FpLimits = Traits<T>;
template <class K, class V> struct KeyValuePair {
  using Key = K;
  using Value = V;
  K key;
  V value;
  KeyValuePair() = default;
  KeyValuePair(const K &key, const V &value) : key(key), value(value) {}
};
template <class T> struct DoubleBuffer {
  T *d_buffers[2];
  int selector;
  DoubleBuffer(T * = nullptr, T * = nullptr) {}
  __DEVCHECK_METHODS(T *, Current, Alternate)
};
using Sum = thrust::plus<>;
using Difference = thrust::minus<>;
using Max = thrust::maximum<>;
using Min = thrust::minimum<>;
using Equality = thrust::equal_to<>;
using Inequality = thrust::not_equal_to<>;
struct ArgMax { template <class T> T operator()(const T &a, const T &) const { return a; } };
struct ArgMin : ArgMax {};
template <class T, class...> using CountingInputIterator = thrust::counting_iterator<T>;
template <class T, class...> using ConstantInputIterator = thrust::constant_iterator<T>;
template <class...> using DiscardOutputIterator = thrust::discard_iterator<>;
template <class T, class F, class I, class...> using TransformInputIterator =
    thrust::transform_iterator<F, I, T>;
template <class I, class Offset = ptrdiff_t, class T = thrust::iterator_value_t<I>>
struct ArgIndexInputIterator : thrust::constant_iterator<KeyValuePair<Offset, T>> {
  ArgIndexInputIterator(I, Offset = 0) {}
};

// Thread-level helpers
enum CacheLoadModifier { LOAD_DEFAULT, LOAD_CA, LOAD_CG, LOAD_CS, LOAD_CV, LOAD_LDG, LOAD_VOLATILE };
enum CacheStoreModifier { STORE_DEFAULT, STORE_WB, STORE_CG, STORE_CS, STORE_WT, STORE_VOLATILE };
template <CacheLoadModifier, class I> auto ThreadLoad(I from) { return *from; }
template <CacheStoreModifier, class O, class T> void ThreadStore(O to, T x) { *to = x; }
#define __CUB_SHUFFLE(unused, name) template <int = 32, class T, class... A> T name(T, A...) {}
__DEVCHECK_EACH(__CUB_SHUFFLE, , ShuffleUp, ShuffleDown, ShuffleIndex)
__DEVCHECK_FUNCTIONS(unsigned, LaneId, WarpId, LaneMaskLt, LaneMaskLe, LaneMaskGt, LaneMaskGe, BFE)
#define __CUB_DIRECT(unused, name) template <int = 0, class... A> void name(A &&...) {}
__DEVCHECK_EACH(__CUB_DIRECT, , LoadDirectBlocked, LoadDirectStriped, LoadDirectWarpStriped,
                StoreDirectBlocked, StoreDirectStriped, StoreDirectWarpStriped, CTA_SYNC)

// Block and warp primitives. An operator among the arguments is called in place.
enum BlockReduceAlgorithm {
  BLOCK_REDUCE_RAKING_COMMUTATIVE_ONLY, BLOCK_REDUCE_RAKING, BLOCK_REDUCE_WARP_REDUCTIONS
};
enum BlockScanAlgorithm { BLOCK_SCAN_RAKING, BLOCK_SCAN_RAKING_MEMOIZE, BLOCK_SCAN_WARP_SCANS };
enum BlockHistogramAlgorithm { BLOCK_HISTO_SORT, BLOCK_HISTO_ATOMIC };
#define __CUB_TRANSFER(Name, P)                                                                           \
  enum Name##Algorithm {                                                                                  \
    P##_DIRECT, P##_STRIPED, P##_VECTORIZE, P##_TRANSPOSE, P##_WARP_TRANSPOSE, P##_WARP_TRANSPOSE_TIMESLICED \
  };
__CUB_TRANSFER(BlockLoad, BLOCK_LOAD) __CUB_TRANSFER(BlockStore, BLOCK_STORE)
__CUB_TRANSFER(WarpLoad, WARP_LOAD) __CUB_TRANSFER(WarpStore, WARP_STORE)
namespace detail {
template <class T, class A> void try_operator(A &argument) {
  if constexpr (::std::is_class_v<A> && !::std::is_same_v<::std::remove_const_t<A>, T>)
    first_form<list<T &, T &>, list<T &, T &, int>, list<T &>, void>::run(argument);
}
#define __CUB_COLLECTIVE(result, name)                                                                    \
  template <int = 0, class... A> result name(A &&...argument) { (detail::try_operator<T>(argument), ...); }
template <class T> struct collective {
  struct TempStorage { alignas(T) char bytes[sizeof(T)]; };
  collective() {}
  collective(TempStorage &) {}
  __DEVCHECK_EACH(__CUB_COLLECTIVE, T, Sum, Max, Min, Reduce, HeadSegmentedSum, TailSegmentedSum,
                  HeadSegmentedReduce, TailSegmentedReduce, Broadcast)
  __DEVCHECK_EACH(__CUB_COLLECTIVE, void, InclusiveSum, ExclusiveSum, InclusiveScan, ExclusiveScan, Scan,
                  Sort, StableSort, FlagHeads, FlagTails, FlagHeadsAndTails, SubtractLeft, SubtractRight)
  __DEVCHECK_FUNCTIONS(void, Load, Store, SortDescending, SortBlockedToStriped,
                       SortDescendingBlockedToStriped, Histogram, InitHistogram, Composite, Offset, Rotate,
                       Up, Down)
  __DEVCHECK_FUNCTIONS(void, StripedToBlocked, BlockedToStriped, WarpStripedToBlocked, BlockedToWarpStriped,
                       ScatterToBlocked, ScatterToStriped)
};
}
#define __CUB_PRIMITIVE(unused, name)                                                                     \
  template <class T, auto...> struct name : detail::collective<T> { using name::collective::collective; };
__DEVCHECK_EACH(__CUB_PRIMITIVE, , BlockReduce, BlockScan, BlockLoad, BlockStore, BlockExchange,
                BlockHistogram, BlockDiscontinuity, BlockAdjacentDifference, BlockShuffle, WarpReduce,
                WarpScan, WarpLoad, WarpStore, WarpExchange)
#define __CUB_SORTER(unused, name)                                                                        \
  template <class T, int, int = 32, class Value = NullType, auto...>                                      \
  struct name : detail::collective<T> { using name::collective::collective; };
__DEVCHECK_EACH(__CUB_SORTER, , BlockRadixSort, BlockMergeSort, WarpMergeSort)

// What a device-wide primitive does: it follows every iterator, and calls every operator on the input.
namespace detail {
template <class I> using element =
    ::std::enable_if_t<sizeof(*::std::declval<I>()) != 0, thrust::iterator_value_t<I>>;
template <class I> constexpr bool iterator =
    valid<element, I> && !::std::is_function_v<::std::remove_pointer_t<I>>;
template <class... A> struct input { using type = int; };
template <class A, class... B> struct input<A, B...> {
  using type = detected_or<typename input<B...>::type, element, A>;
};
struct sweep {
  template <class T, class A> static void visit(A &argument) {
    if constexpr (iterator<A>) (void)*argument;
    else detail::try_operator<T>(argument);
  }
  template <class T, class U> static void visit(DoubleBuffer<U> &buffers) { (void)*buffers.d_buffers[0]; }
  template <class... A> static void run(A &...argument) {
    (visit<typename input<A...>::type>(argument), ...);
  }
};
}
}  // namespace cub
#pragma clang force_cuda_host_device end

namespace cub {
#define __CUB_DEVICE(unused, name)                                                                        \
  template <auto..., class... A> static detail::status name(A... argument) {                              \
    detail::launch<detail::sweep>(argument...);                                                           \
  }
#define __CUB_DEVICE_WIDE(...) __DEVCHECK_EACH(__CUB_DEVICE, , __VA_ARGS__)
// The primitives whose operators take something other than the first input.
#define __CUB_AS_THRUST(name, Step, parameters, arguments)                                                \
  template <class I, class J, class K, class L, class M, class N, class... A>                             \
  static detail::status name parameters {                                                                 \
    detail::launch<thrust::detail::step::Step> arguments;                                                 \
  }
struct DeviceReduce {
  __CUB_DEVICE_WIDE(Reduce, Sum, Min, Max, ArgMin, ArgMax)
  __CUB_AS_THRUST(TransformReduce, transform_reduce, (void *, size_t &, I in, J, K, L op, M map, N init,
                  A...),
                  (in, in, map, init, op))
  __CUB_AS_THRUST(ReduceByKey, reduce_by_key, (void *, size_t &, I key, J keys, K in, L out, M, N op, A...),
                  (key, key, in, keys, out, Equality(), op))
};
struct DeviceScan {
  __CUB_DEVICE_WIDE(InclusiveSum, ExclusiveSum, InclusiveScan, InclusiveScanInit, ExclusiveScan,
                    InclusiveSumByKey, ExclusiveSumByKey)
  template <class K, class... A>
  static detail::status InclusiveScanByKey(void *, size_t &, K, A... argument) {
    detail::launch<detail::sweep>(argument...);
  }
  template <class... A> static detail::status ExclusiveScanByKey(A &&...a) {
    return InclusiveScanByKey(a...);
  }
};
struct DeviceFor {
  __CUB_DEVICE_WIDE(ForEach, ForEachN, ForEachCopy, ForEachCopyN)
  template <class N, class F, class... A> static detail::status Bulk(N, F f, A...) {
    detail::launch<detail::call_with<N>>(f);
  }
};
struct DeviceRadixSort { __CUB_DEVICE_WIDE(SortKeys, SortPairs, SortKeysDescending, SortPairsDescending) };
struct DeviceSegmentedSort : DeviceRadixSort {
  __CUB_DEVICE_WIDE(StableSortKeys, StableSortPairs, StableSortKeysDescending, StableSortPairsDescending)
};
struct DeviceMergeSort : DeviceSegmentedSort {
  __CUB_DEVICE_WIDE(SortKeysCopy, SortPairsCopy, StableSortKeysCopy)
};
struct DeviceSelect { __CUB_DEVICE_WIDE(Flagged, FlaggedIf, If, Unique, UniqueByKey) };
struct DeviceRunLengthEncode { __CUB_DEVICE_WIDE(Encode, NonTrivialRuns) };
struct DeviceHistogram {
  __CUB_DEVICE_WIDE(HistogramEven, HistogramRange, MultiHistogramEven, MultiHistogramRange)
};
struct DeviceAdjacentDifference {
  __CUB_DEVICE_WIDE(SubtractLeft, SubtractRight, SubtractLeftCopy, SubtractRightCopy)
};
struct DeviceTopK { __CUB_DEVICE_WIDE(MaxKeys, MinKeys, MaxPairs, MinPairs) };
using DeviceSegmentedReduce = DeviceReduce;
using DeviceSegmentedRadixSort = DeviceRadixSort;
using DevicePartition = DeviceSelect;
struct CachingDeviceAllocator {
  template <class... A> CachingDeviceAllocator(A...) {}
  __DEVCHECK_FUNCTIONS(detail::status, DeviceAllocate, DeviceFree, FreeAllCached, SetMaxCachedBytes)
};
}  // namespace cub
namespace hipcub {
using namespace ::cub;
}
