// What each parallel algorithm does to one element, in the `run` overloads of a struct, with Thrust's
// parameters. Callables go by reference, as one that holds a host container cannot be copied on the device.
#pragma once
#include <thrust/__devcheck_iterators.h>

#define __THRUST_CLASS(unused, name) class name,
#define __THRUST_RUN(...) template <__DEVCHECK_EACH(__THRUST_CLASS, , __VA_ARGS__) int = 0> static

#pragma clang force_cuda_host_device begin
namespace thrust::detail::step {
template <class I> using value = iterator_value_t<I>;
template <class F, class... A> decltype(auto) call(F &f, A &&...a) {
  if constexpr (callable<F, A &&...>) return f(static_cast<A &&>(a)...);
  else return f(a...);
}
template <class O, class T> O store(O out, T &&x) {
  if constexpr (::std::is_assignable_v<reference_of<O>, T>) *out = static_cast<T &&>(x);
  else (void)*out;
}
template <class I, class O> O copy_one(I in, O out) { step::store(out, *in); }
template <class I> I move_within(I i) { value<I> x = *i; step::store(i, x); }
// Applies a binary function to two elements of one range.
template <class F, class I> auto combine(F &f, I i) { value<I> x = *i; return step::call(f, x, x); }
template <class F, class I> I reorder(F &f, I i) { step::combine(f, i); step::move_within(i); }

// Transforming and copying
struct for_each { __THRUST_RUN(I, N, F) I run(I i, N, F &&f) { step::call(f, *i); } };
struct transform {
  __THRUST_RUN(I, N, O, F) O run(I i, N, O o, F &&f) { step::store(o, step::call(f, *i)); }
  __THRUST_RUN(I, N, J, O, F) O run(I i, N, J j, O o, F &&f) { step::store(o, step::call(f, *i, *j)); }
};
struct transform_if {
  __THRUST_RUN(I, O, F, P) O run(I i, I, O o, F &&f, P &&p) { run(i, i, i, o, f, p); }
  __THRUST_RUN(I, S, O, F, P) O run(I i, I, S s, O o, F &&f, P &&p) {
    step::call(p, *s); transform::run(i, i, o, f);
  }
  __THRUST_RUN(I, J, S, O, F, P) O run(I i, I, J j, S s, O o, F &&f, P &&p) {
    step::call(p, *s);
    transform::run(i, i, j, o, f);
  }
};
struct fill { __THRUST_RUN(O, N, T) O run(O o, N, T x) { step::store(o, x); } };
struct generate { __THRUST_RUN(O, N, F) O run(O o, N, F &&f) { step::store(o, f()); } };
struct tabulate { __THRUST_RUN(O, F) void run(O o, O, F &&f) { step::store(o, step::call(f, ptrdiff_t())); } };
struct sequence {
  __THRUST_RUN(O, T = int, U = int) void run(O o, O, T x = {}, U = {}) { step::store(o, x); }
};
struct copy { __THRUST_RUN(I, N, O) O run(I i, N, O o) { step::copy_one(i, o); } };
struct copy_if {
  __THRUST_RUN(I, O, P) O run(I i, I, O o, P &&p) { run(i, i, i, o, p); }
  __THRUST_RUN(I, S, O, P) O run(I i, I, S s, O o, P &&p) { step::call(p, *s); step::copy_one(i, o); }
};
struct gather { __THRUST_RUN(M, I, O) O run(M m, M, I i, O o) { (void)*m; step::copy_one(i, o); } };
struct gather_if {
  __THRUST_RUN(M, S, I, O, P = thrust::identity<>) O run(M m, M, S s, I i, O o, P &&p = {}) {
    step::call(p, *s);
    gather::run(m, m, i, o);
  }
};
struct scatter { __THRUST_RUN(I, M, O) void run(I i, I, M m, O o) { gather::run(m, m, i, o); } };
struct scatter_if {
  __THRUST_RUN(I, M, S, O, P = thrust::identity<>) void run(I i, I, M m, S s, O o, P &&p = {}) {
    gather_if::run(m, m, s, i, o, p);
  }
};
struct replace {
  __THRUST_RUN(I, T, U) void run(I i, I, T old, U x) { (void)(*i == old); step::store(i, x); }
};
struct replace_if {
  __THRUST_RUN(I, P, T) void run(I i, I, P &&p, T x) { run(i, i, i, p, x); }
  __THRUST_RUN(I, S, P, T) void run(I i, I, S s, P &&p, T x) { step::call(p, *s); step::store(i, x); }
};
struct replace_copy { __THRUST_RUN(I, O, T, U) O run(I i, I, O o, T, U) { step::copy_one(i, o); } };
struct replace_copy_if {
  __THRUST_RUN(I, O, P, T) O run(I i, I, O o, P &&p, T) { copy_if::run(i, i, o, p); }
  __THRUST_RUN(I, S, O, P, T) O run(I i, I, S s, O o, P &&p, T) { copy_if::run(i, i, s, o, p); }
};
struct reverse { __THRUST_RUN(I, G = int) void run(I i, I, G = {}) { step::move_within(i); } };
struct shuffle_copy { __THRUST_RUN(I, O, G) void run(I i, I, O o, G) { step::copy_one(i, o); } };
struct adjacent_difference {
  __THRUST_RUN(I, O, F = minus<>) O run(I i, I, O o, F &&f = {}) { step::store(o, step::combine(f, i)); }
};

// Reductions and scans
struct reduce {
  __THRUST_RUN(I, T = value<I>, F = plus<>) T run(I i, I, T x = T(), F &&f = {}) {
    value<I> element = *i;
    if constexpr (callable<F, T &, value<I> &>) f(x, element);
    else step::call(f, x, x);
  }
};
struct transform_reduce {
  __THRUST_RUN(I, G, T, F) T run(I i, I, G &&g, T x, F &&f) { step::call(f, x, step::call(g, *i)); }
};
struct inner_product {
  __THRUST_RUN(I, J, T, F = plus<>, G = multiplies<>) T run(I i, I, J j, T x, F &&f = {}, G &&g = {}) {
    step::call(f, x, step::call(g, *i, *j));
  }
};
struct reduce_by_key {
  __THRUST_RUN(K, I, L, O, P = equal_to<>, F = plus<>) pair<L, O> run(K k, K, I i, L l, O o, P &&p = {},
      F &&f = {}) {
    step::combine(p, k);
    step::copy_one(k, l);
    step::store(o, step::combine(f, i));
  }
};
struct inclusive_scan {
  __THRUST_RUN(I, O, F = plus<>) O run(I i, I, O o, F &&f = {}) { step::store(o, step::combine(f, i)); }
  __THRUST_RUN(I, O, T, F) O run(I i, I, O o, T x, F &&f) { step::store(o, reduce::run(i, i, x, f)); }
};
struct exclusive_scan {
  __THRUST_RUN(I, O, T = value<I>, F = plus<>) O run(I i, I, O o, T x = T(), F &&f = {}) {
    step::store(o, reduce::run(i, i, x, f));
  }
};
struct transform_inclusive_scan {
  __THRUST_RUN(I, O, G, F) O run(I i, I, O o, G &&g, F &&f) { run(i, i, o, g, step::call(g, *i), f); }
  __THRUST_RUN(I, O, G, T, F) O run(I i, I, O o, G &&g, T x, F &&f) {
    step::store(o, transform_reduce::run(i, i, g, x, f));
  }
};
struct inclusive_scan_by_key {
  __THRUST_RUN(K, I, O, P = equal_to<>, F = plus<>) O run(K k, K, I i, O o, P &&p = {}, F &&f = {}) {
    step::combine(p, k);
    inclusive_scan::run(i, i, o, f);
  }
};
struct exclusive_scan_by_key {
  __THRUST_RUN(K, I, O, T = value<I>, P = equal_to<>, F = plus<>)
  O run(K k, K, I i, O o, T x = T(), P &&p = {}, F &&f = {}) {
    step::combine(p, k); exclusive_scan::run(i, i, o, x, f);
  }
};

// Searching
struct count {
  __THRUST_RUN(I, T) ptrdiff_t run(I i, I, T x) { value<I> element = *i; (void)(element == x); }
};
struct count_if { __THRUST_RUN(I, P) ptrdiff_t run(I i, I, P &&p) { step::call(p, *i); } };
struct all_of { __THRUST_RUN(I, P) bool run(I i, I, P &&p) { step::call(p, *i); } };
struct find { __THRUST_RUN(I, T) I run(I i, I, T x) { count::run(i, i, x); } };
struct find_if { __THRUST_RUN(I, P) I run(I i, I, P &&p) { step::call(p, *i); } };
struct equal {
  __THRUST_RUN(I, J, P = equal_to<>) bool run(I i, I, J j, P &&p = {}) { step::call(p, *i, *j); }
};
struct mismatch {
  __THRUST_RUN(I, J, P = equal_to<>) pair<I, J> run(I i, I, J j, P &&p = {}) { step::call(p, *i, *j); }
};
struct min_element { __THRUST_RUN(I, C = less<>) I run(I i, I, C &&c = {}) { step::combine(c, i); } };
struct minmax_element {
  __THRUST_RUN(I, C = less<>) pair<I, I> run(I i, I, C &&c = {}) { step::combine(c, i); }
};
struct is_sorted { __THRUST_RUN(I, C = less<>) bool run(I i, I, C &&c = {}) { step::combine(c, i); } };
template <class R> struct search {
  template <class I> using scalar = ::std::conditional_t<::std::is_void_v<R>, I, R>;
  __THRUST_RUN(I, T, C = less<>) scalar<I> run(I i, I, T x, C &&c = {}) {
    value<I> element = *i;
    if constexpr (callable<C, value<I> &, T &>) c(element, x);
    else c(x, element);
  }
  __THRUST_RUN(I, J, O, C = less<>) O run(I i, I, J j, J, O o, C &&c = {}) {
    run(i, i, value<J>(*j), c);
    step::store(o, 0);
  }
};
struct equal_range {
  __THRUST_RUN(I, T, C = less<>) pair<I, I> run(I i, I, T x, C &&c = {}) { search<void>::run(i, i, x, c); }
};

// Sorting, compaction and sets
struct sort { __THRUST_RUN(I, C = less<>) void run(I i, I, C &&c = {}) { step::reorder(c, i); } };
struct sort_by_key {
  __THRUST_RUN(K, I, C = less<>) void run(K k, K, I i, C &&c = {}) {
    step::reorder(c, k); step::move_within(i);
  }
};
struct remove { __THRUST_RUN(I, T) I run(I i, I, T x) { count::run(i, i, x); step::move_within(i); } };
struct remove_copy {
  __THRUST_RUN(I, O, T) O run(I i, I, O o, T x) { count::run(i, i, x); step::copy_one(i, o); }
};
struct remove_if {
  __THRUST_RUN(I, P) I run(I i, I, P &&p) { run(i, i, i, p); }
  __THRUST_RUN(I, S, P) I run(I i, I, S s, P &&p) { step::call(p, *s); step::move_within(i); }
};
struct partition_copy {
  __THRUST_RUN(I, O, Q, P) pair<O, Q> run(I i, I, O o, Q q, P &&p) { run(i, i, i, o, q, p); }
  __THRUST_RUN(I, S, O, Q, P) pair<O, Q> run(I i, I, S s, O o, Q q, P &&p) {
    copy_if::run(i, i, s, o, p);
    step::copy_one(i, q);
  }
};
struct unique { __THRUST_RUN(I, P = equal_to<>) I run(I i, I, P &&p = {}) { step::reorder(p, i); } };
struct unique_count {
  __THRUST_RUN(I, P = equal_to<>) ptrdiff_t run(I i, I, P &&p = {}) { step::combine(p, i); }
};
struct unique_copy {
  __THRUST_RUN(I, O, P = equal_to<>) O run(I i, I, O o, P &&p = {}) {
    step::combine(p, i); step::copy_one(i, o);
  }
};
struct unique_by_key {
  __THRUST_RUN(K, I, P = equal_to<>) pair<K, I> run(K k, K, I i, P &&p = {}) { sort_by_key::run(k, k, i, p); }
};
struct unique_by_key_copy {
  __THRUST_RUN(K, I, L, O, P = equal_to<>) pair<L, O> run(K k, K, I i, L l, O o, P &&p = {}) {
    unique_copy::run(k, k, l, p);
    step::copy_one(i, o);
  }
};
struct merge {
  __THRUST_RUN(I, J, O, C = less<>) O run(I i, I, J j, J, O o, C &&c = {}) {
    step::call(c, *i, *j);
    step::copy_one(i, o);
  }
};
struct merge_by_key {
  __THRUST_RUN(K, L, I, J, M, O, C = less<>) pair<M, O> run(K k, K, L l, L, I i, J, M m, O o, C &&c = {}) {
    merge::run(k, k, l, l, m, c);
    step::copy_one(i, o);
  }
};
struct set_intersection_by_key {
  __THRUST_RUN(K, L, I, M, O, C = less<>) pair<M, O> run(K k, K, L l, L, I i, M m, O o, C &&c = {}) {
    merge_by_key::run(k, k, l, l, i, i, m, o, c);
  }
};
struct touch { __THRUST_RUN(I) void run(I i) { (void)*i; } };
}  // namespace thrust::detail::step
#pragma clang force_cuda_host_device end
