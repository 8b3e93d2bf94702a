// The standard library's parallel algorithms, for the libraries that offer them on a device.
#pragma once
#include <thrust/__devcheck_steps.h>

// Only the steps whose parameters are not Thrust's are stated again.
#pragma clang force_cuda_host_device begin
namespace thrust::detail::step::standard {
struct transform_reduce {
  __THRUST_RUN(I, T, F, G) T run(I i, I, T x, F &&f, G &&g) { step::transform_reduce::run(i, i, g, x, f); }
  __THRUST_RUN(I, J, T) T run(I i, I, J j, T x) { inner_product::run(i, i, j, x); }
  __THRUST_RUN(I, J, T, F, G) T run(I i, I, J j, T x, F &&f, G &&g) { inner_product::run(i, i, j, x, f, g); }
};
struct inclusive_scan {
  __THRUST_RUN(I, O, F = plus<>, T = int) O run(I i, I, O o, F &&f = {}, T = {}) {
    step::inclusive_scan::run(i, i, o, f);
  }
};
struct transform_inclusive_scan {
  __THRUST_RUN(I, O, F, G, T = int) O run(I i, I, O o, F &&f, G &&g, T = {}) {
    step::transform_inclusive_scan::run(i, i, o, g, f);
  }
};
struct transform_exclusive_scan {
  __THRUST_RUN(I, O, T, F, G) O run(I i, I, O o, T x, F &&f, G &&g) {
    step::transform_inclusive_scan::run(i, i, o, g, x, f);
  }
};
// Compares two ranges, the second with or without its end. `Result` is made from the two iterators.
template <template <class, class> class Result> struct compare {
  __THRUST_RUN(I, J, P = equal_to<>) Result<I, J> run(I i, I, J j, P &&p = {}) { step::call(p, *i, *j); }
  __THRUST_RUN(I, J, P = equal_to<>) Result<I, J> run(I i, I, J j, J, P &&p = {}) { step::call(p, *i, *j); }
};
template <class, class> using verdict = bool;
template <class I, class> using position = I;
struct adjacent_find { __THRUST_RUN(I, P = equal_to<>) I run(I i, I, P &&p = {}) { step::combine(p, i); } };
struct partial_sort { __THRUST_RUN(I, C = less<>) void run(I i, I, I, C &&c = {}) { step::reorder(c, i); } };
struct rotate { __THRUST_RUN(I, M, N) I run(I i, M, N) { step::move_within(i); } };
}
#pragma clang force_cuda_host_device end

// Applies M(Step, name) to each algorithm that takes a first range, or a first iterator and a count.
#define __DEVCHECK_SAME_STEP(M, name) M(name, name)
#define __DEVCHECK_RANGE_ALGORITHMS(M)                                                                    \
  __DEVCHECK_EACH(__DEVCHECK_SAME_STEP, M, for_each, transform, fill, generate, replace, replace_if,      \
                  replace_copy, replace_copy_if, reverse, adjacent_difference, reduce, exclusive_scan)    \
  __DEVCHECK_EACH(__DEVCHECK_SAME_STEP, M, count, count_if, find, minmax_element, is_sorted, remove,      \
                  remove_if, remove_copy, unique, unique_copy, partition_copy)                            \
  __DEVCHECK_EACH(M, copy, copy, move, reverse_copy, swap_ranges)                                         \
  __DEVCHECK_EACH(M, copy_if, copy_if, remove_copy_if)                                                    \
  __DEVCHECK_EACH(M, all_of, all_of, any_of, none_of, is_partitioned)                                     \
  __DEVCHECK_EACH(M, find_if, find_if, find_if_not, partition_point)                                      \
  __DEVCHECK_EACH(M, min_element, min_element, max_element, is_sorted_until)                              \
  __DEVCHECK_EACH(M, standard::rotate, rotate, shift_left, shift_right)                                   \
  __DEVCHECK_EACH(M, standard::compare<::thrust::detail::step::standard::verdict>, equal,                 \
                  lexicographical_compare)                                                                \
  __DEVCHECK_EACH(M, standard::compare<::thrust::detail::step::standard::position>, search, find_end,     \
                  find_first_of)                                                                          \
  M(standard::compare<::thrust::pair>, mismatch) M(standard::adjacent_find, adjacent_find)                \
  M(standard::transform_reduce, transform_reduce) M(standard::inclusive_scan, inclusive_scan)             \
  M(standard::transform_inclusive_scan, transform_inclusive_scan)                                         \
  M(standard::transform_exclusive_scan, transform_exclusive_scan)
#define __DEVCHECK_COUNTED_ALGORITHMS(M) \
  M(for_each, for_each_n) M(copy, copy_n) M(fill, fill_n) M(generate, generate_n)
