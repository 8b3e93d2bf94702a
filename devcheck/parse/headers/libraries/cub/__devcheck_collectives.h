// CUB's block and warp primitives. An operator among the arguments is called in place.
#pragma once
#include <cub/__devcheck_values.h>

#pragma clang force_cuda_host_device begin
namespace cub {
enum BlockReduceAlgorithm {
  BLOCK_REDUCE_RAKING_COMMUTATIVE_ONLY, BLOCK_REDUCE_RAKING, BLOCK_REDUCE_WARP_REDUCTIONS
};
enum BlockScanAlgorithm { BLOCK_SCAN_RAKING, BLOCK_SCAN_RAKING_MEMOIZE, BLOCK_SCAN_WARP_SCANS };
enum BlockHistogramAlgorithm { BLOCK_HISTO_SORT, BLOCK_HISTO_ATOMIC };
enum WarpExchangeAlgorithm { WARP_EXCHANGE_SMEM, WARP_EXCHANGE_SHUFFLE };
enum WarpMatchAlgorithm { WARP_MATCH_ANY, WARP_MATCH_ATOMIC_OR };
enum RadixRankAlgorithm {
  RADIX_RANK_BASIC, RADIX_RANK_MEMOIZE, RADIX_RANK_MATCH, RADIX_RANK_MATCH_EARLY_COUNTS_ANY,
  RADIX_RANK_MATCH_EARLY_COUNTS_ATOMIC_OR
};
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
  struct __DEVCHECK_UNSIZED TempStorage { alignas(T) char bytes[sizeof(T)]; };
  collective() {}
  template <class... A> collective(TempStorage &, A &&...) {}
  __DEVCHECK_EACH(__CUB_COLLECTIVE, T, Sum, Max, Min, Reduce, HeadSegmentedSum, TailSegmentedSum,
                  HeadSegmentedReduce, TailSegmentedReduce, Broadcast)
  __DEVCHECK_EACH(__CUB_COLLECTIVE, void, InclusiveSum, ExclusiveSum, InclusiveScan, ExclusiveScan, Scan,
                  Sort, StableSort, FlagHeads, FlagTails, FlagHeadsAndTails, SubtractLeft, SubtractRight,
                  SubtractLeftPartialTile, SubtractRightPartialTile)
  __DEVCHECK_FUNCTIONS(void, Load, Store, SortDescending, SortBlockedToStriped,
                       SortDescendingBlockedToStriped, Histogram, InitHistogram, Composite, Offset, Rotate,
                       Up, Down, RankKeys, RunLengthDecode)
  __DEVCHECK_FUNCTIONS(void, StripedToBlocked, BlockedToStriped, WarpStripedToBlocked, BlockedToWarpStriped,
                       ScatterToBlocked, ScatterToStriped, ScatterToStripedGuarded, ScatterToStripedFlagged,
                       ScatterToWarpStriped)
  __DEVCHECK_METHODS(unsigned, get_linear_tid, get_member_mask)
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
template <class T, int, int, int, class Offset = uint32_t, auto...>
struct BlockRunLengthDecode : detail::collective<T> { using detail::collective<T>::collective; };
#define __CUB_RANKER(unused, name)                                                                        \
  template <int Threads, int Bits, auto...> struct name : detail::collective<int> {                       \
    using collective::collective;                                                                         \
    using BlockScan = cub::BlockScan<int, Threads>;                                                       \
    enum { BINS_TRACKED_PER_THREAD = ((1 << Bits) + Threads - 1) / Threads };                             \
  };
__DEVCHECK_EACH(__CUB_RANKER, , BlockRadixRank, BlockRadixRankMatch, BlockRadixRankMatchEarlyCounts)
#define __CUB_DIGITS(unused, name)                                                                        \
  template <class Key> struct name {                                                                      \
    explicit name(uint32_t = 0, uint32_t = 0) {}                                                          \
    __DEVCHECK_METHOD(uint32_t, Digit)                                                                    \
  };
__DEVCHECK_EACH(__CUB_DIGITS, , BFEDigitExtractor, ShiftDigitExtractor)
template <class T, int, auto...> struct BlockRakingLayout {
  using TempStorage = typename detail::collective<T>::TempStorage;
  __DEVCHECK_FUNCTIONS(static T *, PlacementPtr, RakingPtr)
};

// Scans that span tiles
template <class T, class Op> struct BlockScanRunningPrefixOp {
  Op op;
  T running_total;
  BlockScanRunningPrefixOp(Op op) : op(op) {}
  BlockScanRunningPrefixOp(T first, Op op) : op(op), running_total(first) {}
  T operator()(const T &tile) { return op(running_total, tile); }
};
template <class T, auto...> struct ScanTileState {
  void *tiles;
  __DEVCHECK_METHODS(detail::status, Init) __DEVCHECK_FUNCTIONS(static detail::status, AllocationSize)
  __DEVCHECK_METHODS(void, InitializeStatus, SetInclusive, SetPartial, WaitForValid)
  __DEVCHECK_METHODS(T, LoadValid)
};
template <class T, class Op, class State, class...> struct TilePrefixCallbackOp : detail::collective<T> {
  Op op;
  template <class S> TilePrefixCallbackOp(State &, S &, Op op, int = 0) : op(op) {}
  T operator()(T tile) { return op(tile, tile); }
  __DEVCHECK_METHODS(T, GetExclusivePrefix, GetInclusivePrefix, GetBlockAggregate)
  __DEVCHECK_METHODS(int, GetTileIdx)
};

// Sharing work among blocks
enum GridMappingStrategy { GRID_MAPPING_RAKE, GRID_MAPPING_STRIP_MINE, GRID_MAPPING_DYNAMIC };
template <class N> struct GridEvenShare {
  N num_items, block_offset, block_end, block_stride;
  int grid_size;
  __DEVCHECK_FUNCTIONS(void, DispatchInit)
  template <auto..., class... A> void BlockInit(A...) {}
};
template <class N> struct GridQueue {
  N *counters;
  GridQueue(void * = nullptr) {}
  __DEVCHECK_FUNCTIONS(static size_t, AllocationSize) __DEVCHECK_METHODS(N, Drain, Fill)
  __DEVCHECK_METHODS(detail::status, FillAndResetDrain, ResetDrain, ResetFill, FillSize)
};
}  // namespace cub
#pragma clang force_cuda_host_device end
