// Thrust's algorithms, and how each chooses its side.
#pragma once
#include <thrust/__devcheck_steps.h>

namespace thrust::detail {
template <class P> constexpr bool is_policy = ::std::is_base_of_v<policy_base, P>;
template <class P> constexpr bool is_sequential = ::std::is_same_v<P, sequential_policy>;
template <class A> void touch_if_on_device(A a) {
  if constexpr ((system_of<A>() & on_device) != 0) launch<step::touch>(a);
}
template <class T> void touch_if_on_device(device_ptr<T>) {}
template <class To, class I> void read_range(I first) {
  if constexpr (system_of<I>() == anywhere && system_of<To>() == on_device) launch<step::touch>(first);
  else touch_if_on_device(first);
}
// The two ends may hold different types. It is the device's that crosses.
template <class From, class To> void transfer() {
  constexpr int from = system_of<From>(), to = system_of<To>();
  if constexpr (from == on_host && to == on_device)
    upload(make<const typename iterator_traits<To>::value_type *>());
  if constexpr (from == on_device && to == on_host)
    download(make<const typename iterator_traits<From>::value_type *>());
}
// With no policy the iterators choose: the device, unless one is the host's. A copy between the two sides
// only reads and writes its device iterators there.
template <class Step, class P, class... A> auto dispatch(const P &first, A... a) {
  if constexpr (is_policy<P>) {
    launch_if<P::system == on_device, Step>(a...);
    return ::__devcheck::identity<decltype(Step::run(a...))>();
  } else {
    constexpr int systems = system_tag_of<P, A...>::system;
    constexpr bool device = (systems & on_device) || (systems == anywhere && device_system == on_device);
    if constexpr ((systems & on_host) && (systems & on_device) && ::std::is_same_v<Step, step::copy>)
      transfer<P, last<A...>>(), touch_if_on_device(first), (touch_if_on_device(a), ...);
    else
      launch_if<device, Step>(first, a...);
    return ::__devcheck::identity<decltype(Step::run(P(first), a...))>();
  }
}
}

// The first overload is the host's, and wins wherever it can be called. The second serves `thrust::seq`, and
// any policy inside device code.
#define __THRUST_ALGORITHM(Step, name)                                                                    \
  template <class P, class I, class... A, __DEVCHECK_IF(!detail::is_sequential<P>)>                       \
  auto name(P first, I second, A... a) {                                                                  \
    auto result = detail::dispatch<detail::step::Step>(first, second, a...);                              \
    return detail::make<typename decltype(result)::type>();                                               \
  }                                                                                                       \
  template <class P, class... A, __DEVCHECK_IF(detail::is_policy<P>)>                                     \
  __DEVCHECK_HD auto name(P, A... a) { return detail::step::Step::run(a...); }
#define __THRUST_LIKE(Step, ...) __DEVCHECK_EACH(__THRUST_ALGORITHM, Step, __VA_ARGS__)
#define __THRUST_OWN(unused, name) __THRUST_ALGORITHM(name, name)
namespace thrust {
__DEVCHECK_EACH(__THRUST_OWN, , transform_if, tabulate, sequence, gather, gather_if, scatter, scatter_if,
                replace, replace_if, replace_copy, replace_copy_if, shuffle_copy, adjacent_difference, reduce)
__DEVCHECK_EACH(__THRUST_OWN, , transform_reduce, inner_product, reduce_by_key, inclusive_scan,
                exclusive_scan, inclusive_scan_by_key, exclusive_scan_by_key, count, count_if, find, equal,
                mismatch)
__DEVCHECK_EACH(__THRUST_OWN, , minmax_element, is_sorted, equal_range, remove, remove_copy, unique,
                unique_count, unique_copy, unique_by_key, unique_by_key_copy, set_intersection_by_key)
__THRUST_LIKE(for_each, for_each, for_each_n) __THRUST_LIKE(transform, transform, transform_n)
__THRUST_LIKE(fill, fill, fill_n, uninitialized_fill, uninitialized_fill_n)
__THRUST_LIKE(generate, generate, generate_n) __THRUST_LIKE(copy_if, copy_if, remove_copy_if)
__THRUST_LIKE(copy, copy, copy_n, reverse_copy, swap_ranges, uninitialized_copy, uninitialized_copy_n)
__THRUST_LIKE(reverse, reverse, shuffle) __THRUST_LIKE(all_of, all_of, any_of, none_of, is_partitioned)
__THRUST_LIKE(transform_inclusive_scan, transform_inclusive_scan, transform_exclusive_scan)
__THRUST_LIKE(find_if, find_if, find_if_not, partition_point)
__THRUST_LIKE(min_element, min_element, max_element, is_sorted_until)
__THRUST_LIKE(search<void>, lower_bound, upper_bound) __THRUST_LIKE(search<bool>, binary_search)
__THRUST_LIKE(sort, sort, stable_sort) __THRUST_LIKE(sort_by_key, sort_by_key, stable_sort_by_key)
__THRUST_LIKE(remove_if, remove_if, partition, stable_partition)
__THRUST_LIKE(partition_copy, partition_copy, stable_partition_copy)
__THRUST_LIKE(merge, merge, set_difference, set_intersection, set_symmetric_difference, set_union)
__THRUST_LIKE(merge_by_key, merge_by_key, set_difference_by_key, set_symmetric_difference_by_key,
              set_union_by_key)
}
