// CUB's device-wide primitives.
#pragma once
#include <cub/__devcheck_collectives.h>

#pragma clang force_cuda_host_device begin
namespace cub {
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
// The input is one iterator, or a tuple of them.
struct transform {
  template <class I, class O, class F> static void run(I &in, O &out, F &f) {
    if constexpr (iterator<I>) *out = f(*in);
    else each(in, out, f, ::std::make_index_sequence<::std::tuple_size<I>::value>());
  }
  template <class I, class O, class F, size_t... N>
  static void each(I &in, O &out, F &f, ::std::index_sequence<N...>) { *out = f(*thrust::get<N>(in)...); }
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
  template <class N, class F, class... A> static detail::status Bulk(void *, size_t &, N n, F f, A...) {
    return Bulk(n, f);
  }
  template <class N, size_t... E, class F, class... A>
  static detail::status ForEachInExtents(const cuda::std::extents<N, E...> &, F f, A...) {
    detail::launch<detail::call_with<N, detail::repeat<N, E>...>>(f);
  }
  template <class... A> static detail::status ForEachInExtents(void *, size_t &, A... a) {
    return ForEachInExtents(a...);
  }
};
#define __CUB_TRANSFORM(unused, name)                                                                     \
  template <class I, class O, class N, class F, class... A, __DEVCHECK_IF(!::std::is_integral_v<O>)>      \
  static detail::status name(I in, O out, N, F f, A...) { detail::launch<detail::transform>(in, out, f); } \
  template <class... A> static detail::status name(void *, size_t &, A... a) { return name(a...); }
struct DeviceTransform { __DEVCHECK_EACH(__CUB_TRANSFORM, , Transform, TransformStableArgumentAddresses) };
struct DeviceMerge { __CUB_DEVICE_WIDE(MergeKeys, MergePairs) };
struct DeviceCopy { __CUB_DEVICE_WIDE(Batched) };
using DeviceMemcpy = DeviceCopy;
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

// The host's helpers
__DEVCHECK_FUNCTIONS(int, CurrentDevice, DeviceCount, DeviceCountUncached, DeviceCountCachedValue)
__DEVCHECK_FUNCTIONS(detail::status, PtxVersion, PtxVersionUncached, SmVersion, SmVersionUncached, SyncStream,
                     MaxSmOccupancy, Debug, AliasTemporaries)
__DEVCHECK_TAGS(SwitchDevice)
struct CachingDeviceAllocator {
  template <class... A> CachingDeviceAllocator(A...) {}
  __DEVCHECK_FUNCTIONS(detail::status, DeviceAllocate, DeviceFree, FreeAllCached, SetMaxCachedBytes)
};
}  // namespace cub
