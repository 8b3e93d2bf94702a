/* Cooperative groups, with their collectives, for CUDA and HIP alike. */
#ifndef __DEVCHECK_COOPERATIVE_GROUPS_H
#define __DEVCHECK_COOPERATIVE_GROUPS_H
#include <vector_types.h>

#define _COOPERATIVE_GROUPS_H_
#ifdef __cplusplus
#include <type_traits>
namespace cooperative_groups {
#ifdef __HIP__
typedef unsigned long long __mask;
#else
typedef unsigned __mask;
#endif

/* Groups. They live on the device only, so their layout does not matter. */
class thread_group {
  unsigned long long __state[2];

public:
  __device__ void sync() const;
  __device__ unsigned long long size() const, num_threads() const, thread_rank() const;
  __device__ bool is_valid() const;
};
struct thread_block : thread_group {
  struct arrival_token {};
  __device__ static void sync(), barrier_wait(arrival_token &&);
  __device__ static arrival_token barrier_arrive();
  __device__ static unsigned size(), num_threads(), thread_rank();
  __device__ static dim3 group_index(), thread_index(), group_dim(), dim_threads();
};
struct grid_group : thread_group {
  __device__ static unsigned long long num_blocks(), block_rank(), num_clusters(), cluster_rank();
  __device__ static dim3 group_dim(), dim_blocks(), dim_threads(), block_index(), thread_index(),
      dim_clusters(), cluster_index();
};
struct multi_grid_group : thread_group {
  __device__ unsigned num_grids() const, grid_rank() const;
};
struct cluster_group : thread_group {
  struct arrival_token {};
  __device__ static void sync(), barrier_wait(), barrier_wait(arrival_token &&);
  __device__ static arrival_token barrier_arrive();
  __device__ static unsigned size(), num_threads(), thread_rank(), num_blocks(), block_rank(),
      query_shared_rank(const void *);
  __device__ static dim3 dim_blocks(), dim_threads(), block_index(), thread_index();
  template <class T> __device__ static T *map_shared_rank(T *, int);
};
struct __warp_group : thread_group {
  __device__ unsigned thread_rank() const, meta_group_rank() const, meta_group_size() const;
  __device__ int any(int) const, all(int) const;
  __device__ __mask ballot(int) const;
  template <class T> __device__ T shfl(T, int) const;
  template <class T> __device__ T shfl_up(T, unsigned) const;
  template <class T> __device__ T shfl_down(T, unsigned) const;
  template <class T> __device__ T shfl_xor(T, unsigned) const;
  template <class T> __device__ __mask match_any(T) const;
  template <class T> __device__ __mask match_all(T, int &) const;
};
struct coalesced_group : __warp_group {
  __device__ unsigned size() const, num_threads() const;
};
template <unsigned Size, class Parent = void> struct thread_block_tile : __warp_group {
  template <class Other> __device__ thread_block_tile(const thread_block_tile<Size, Other> &);
  __device__ static constexpr unsigned size() { return Size; }
  __device__ static constexpr unsigned num_threads() { return Size; }
};
template <unsigned MaxBlockSize = 1024> struct block_tile_memory {};

__device__ thread_block this_thread_block();
template <unsigned N> __device__ thread_block this_thread_block(block_tile_memory<N> &);
__device__ grid_group this_grid();
__device__ multi_grid_group this_multi_grid();
__device__ cluster_group this_cluster();
__device__ coalesced_group coalesced_threads(), tiled_partition(const coalesced_group &, unsigned);
__device__ thread_block_tile<1> this_thread();
__device__ thread_group tiled_partition(const thread_group &, unsigned);
template <unsigned Size, class G> __device__ thread_block_tile<Size, G> tiled_partition(const G &);
template <class G, class Label> __device__ coalesced_group labeled_partition(const G &, Label);
template <class G> __device__ coalesced_group binary_partition(const G &, bool);
template <class G> __device__ void sync(const G &);
template <class G> __device__ unsigned thread_rank(const G &);
template <class G> __device__ unsigned group_size(const G &);

/* Collectives. Their bodies call the user's operator, which makes it device code. */
#define __DC_GROUP_OPERATOR(name, result) \
  template <class T> struct name { __device__ T operator()(T a, T b) const { return result; } };
__DC_GROUP_OPERATOR(plus, a + b)
__DC_GROUP_OPERATOR(less, b < a ? b : a)
__DC_GROUP_OPERATOR(greater, a < b ? b : a)
__DC_GROUP_OPERATOR(bit_and, a & b)
__DC_GROUP_OPERATOR(bit_or, a | b)
__DC_GROUP_OPERATOR(bit_xor, a ^ b)
#define __DC_COLLECTIVE(_, name) \
  template <class G, class T, class Op = plus<T>> __device__ T name(const G &, T value, Op &&op = Op()) { \
    return op(value, value); \
  }
__DC_EACH(__DC_COLLECTIVE, , reduce, inclusive_scan, exclusive_scan)
#define __DC_ATOMIC_COLLECTIVE(_, name) \
  template <class G, class Atomic, class T, class Op = plus<T>> \
  __device__ T name(const G &, Atomic &&, T value, Op &&op = Op()) { return op(value, value); }
__DC_EACH(__DC_ATOMIC_COLLECTIVE, , reduce_update_async, reduce_store_async, inclusive_scan_update,
          exclusive_scan_update)
#define __DC_INVOKE_ONE(_, name) \
  template <class G, class F, class... Args> \
  __device__ auto name(const G &, F &&f, Args &&...args) -> decltype(f(static_cast<Args &&>(args)...)) { \
    return f(static_cast<Args &&>(args)...); \
  }
__DC_EACH(__DC_INVOKE_ONE, , invoke_one, invoke_one_broadcast)
template <class G, class T, class Size> __device__ void memcpy_async(const G &, T *, const T *, const Size &);
template <class G, class T, class DstSize, class SrcSize>
__device__ void memcpy_async(const G &, T *, const DstSize &, const T *, const SrcSize &);
template <class G> __device__ void wait(const G &);
template <unsigned Stages, class G> __device__ void wait_prior(const G &);
} // namespace cooperative_groups
#endif

#endif
