// rocPRIM's everyday block, warp and device primitives.
#pragma once
#include <cub/cub.cuh>

#pragma clang force_cuda_host_device begin
namespace rocprim {
namespace detail {
using namespace ::cub::detail;
namespace step = thrust::detail::step;
template <class T> struct primitive {
  struct __DEVCHECK_UNSIZED storage_type { alignas(T) char bytes[sizeof(T)]; };
  __DEVCHECK_EACH(__CUB_COLLECTIVE, void, reduce, inclusive_scan, exclusive_scan, scan, sort, sort_desc)
  __DEVCHECK_METHODS(void, load, store)
};
}
using thrust::equal_to, thrust::greater, thrust::less, thrust::maximum, thrust::minimum, thrust::minus,
    thrust::multiplies, thrust::plus, thrust::max, thrust::min, thrust::get, thrust::make_tuple, thrust::tuple;
using thrust::constant_iterator, thrust::counting_iterator, thrust::make_constant_iterator,
    thrust::make_counting_iterator, thrust::make_discard_iterator, thrust::make_transform_iterator,
    thrust::make_zip_iterator;
enum class block_reduce_algorithm { using_warp_reduce, raking_reduce, default_algorithm };
enum class block_scan_algorithm { using_warp_scan, reduce_then_scan, default_algorithm };
#define __ROCPRIM_METHOD(unused, name)                                                                    \
  enum class name##_method { name##_direct, name##_striped, name##_vectorize, name##_transpose, default_method };
__DEVCHECK_EACH(__ROCPRIM_METHOD, , block_load, block_store)
#define __ROCPRIM_PRIMITIVE(unused, name) template <class T, auto...> struct name : detail::primitive<T> {};
__DEVCHECK_EACH(__ROCPRIM_PRIMITIVE, , block_reduce, block_scan, block_load, block_store, warp_reduce, warp_scan)
__DEVCHECK_FUNCTIONS(unsigned, lane_id, warp_id, flat_block_thread_id) __DEVCHECK_FUNCTIONS(void, syncthreads)
__DEVCHECK_LIKE_FIRST(warp_shuffle, warp_shuffle_up, warp_shuffle_down, warp_shuffle_xor)
}
#pragma clang force_cuda_host_device end

namespace rocprim {
// Each combines an input into an output, with or without a first value before the count.
#define __ROCPRIM_COMBINE(unused, name)                                                                   \
  template <class Config = void, class I, class O, class F = plus<>, __DEVCHECK_IF(!std::is_arithmetic_v<F>)> \
  detail::status name(void *, size_t &, I in, O out, size_t, F f = {}, hipStream_t = 0, bool = false) {   \
    detail::launch<detail::step::inclusive_scan>(in, in, out, f);                                         \
  }                                                                                                       \
  template <class Config = void, class I, class O, class T, class F = plus<>>                             \
  detail::status name(void *, size_t &, I in, O out, T x, size_t, F f = {}, hipStream_t = 0, bool = false) { \
    detail::launch<detail::step::exclusive_scan>(in, in, out, x, f);                                      \
  }
__DEVCHECK_EACH(__ROCPRIM_COMBINE, , reduce, inclusive_scan, exclusive_scan)
__DEVCHECK_FUNCTIONS(detail::status, radix_sort_keys, radix_sort_keys_desc, radix_sort_pairs,
                     radix_sort_pairs_desc)
}
