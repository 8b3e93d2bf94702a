// Kokkos's standard algorithms and sorts. An iterator is a plain pointer.
#pragma once
#include <Kokkos_Core.hpp>
#include <__devcheck_standard_algorithms.h>

#pragma clang force_cuda_host_device begin
namespace Kokkos::Impl {
namespace step = thrust::detail::step;
template <class A> decltype(auto) iterator_or_value(A &a) {
  if constexpr (is_view<A>::value) return a.data();
  else return a;
}
// A leading view stands for two iterators, unless a count follows it. Any other view stands for one.
template <class Step, bool Counted = false> struct over_views {
  template <class A, class... B> static auto run(A &a, B &...b) {
    if constexpr (is_view<A>::value && !Counted) return Step::run(a.data(), a.data(), iterator_or_value(b)...);
    else return Step::run(iterator_or_value(a), iterator_or_value(b)...);
  }
};
}
namespace Kokkos::Experimental {
#define __KOKKOS_ITERATOR(qualifier, name) \
  template <class... P> qualifier typename View<P...>::value_type *name(const View<P...> &) {}
__DEVCHECK_EACH(__KOKKOS_ITERATOR, , begin, end) __DEVCHECK_EACH(__KOKKOS_ITERATOR, const, cbegin, cend)
template <class I> ptrdiff_t distance(I, I) {}
template <class I, class J> void iter_swap(I, J) {}
#define __KOKKOS_NESTED_SORT(Step, name)                                                                  \
  template <class Team, class... A> void name(const Team &, const A &...a) {                              \
    Impl::over_views<Impl::step::Step>::run(a...);                                                        \
  }
__DEVCHECK_EACH(__KOKKOS_NESTED_SORT, sort, sort_team, sort_thread)
__DEVCHECK_EACH(__KOKKOS_NESTED_SORT, sort_by_key, sort_by_key_team, sort_by_key_thread)
}
#pragma clang force_cuda_host_device end

// Each algorithm runs in an execution space, after an optional label, or in place for a team.
#define __KOKKOS_ALGORITHM(name, ...)                                                                     \
  template <class S, class... A, __DEVCHECK_IF(is_execution_space_v<S>)> auto name(const S &, A... a) {   \
    Impl::launch_if<!S::on_host, __VA_ARGS__>(a...);                                                      \
    return Impl::make<decltype(__VA_ARGS__::run(a...))>();                                                \
  }                                                                                                       \
  template <class S, class... A, __DEVCHECK_IF(is_execution_space_v<S>)>                                  \
  auto name(const std::string &, const S &space, A... a) { return (name)(space, a...); }                  \
  template <class S, class... A> __DEVCHECK_HD auto name(const Impl::TeamMember<S> &, A... a) {           \
    return __VA_ARGS__::run(a...);                                                                        \
  }
#define __KOKKOS_OVER_RANGE(Step, name) __KOKKOS_ALGORITHM(name, Impl::over_views<Impl::step::Step>)
#define __KOKKOS_OVER_COUNT(Step, name) __KOKKOS_ALGORITHM(name, Impl::over_views<Impl::step::Step, true>)
namespace Kokkos {
namespace Experimental {
__DEVCHECK_RANGE_ALGORITHMS(__KOKKOS_OVER_RANGE) __DEVCHECK_COUNTED_ALGORITHMS(__KOKKOS_OVER_COUNT)
__KOKKOS_OVER_RANGE(sort_by_key, sort_by_key)
}

// `sort` takes a comparator, two bounds or neither. With no space it runs in the view's.
template <class S, class V, class... A, __DEVCHECK_IF(is_execution_space_v<S>)>
void sort(const S &, const V &view, const A &...a) {
  using Body = Impl::over_views<Impl::step::sort>;
  if constexpr ((std::is_integral_v<A> && ...)) Impl::launch_if<!S::on_host, Body>(view);
  else Impl::launch_if<!S::on_host, Body>(view, a...);
}
template <class... P, class... A> void sort(const View<P...> &view, const A &...a) {
  Kokkos::sort(typename View<P...>::execution_space(), view, a...);
}
template <class Keys> struct BinOp1D {
  template <class... A> BinOp1D(const A &...) {}
};
template <class Keys> struct BinOp3D : BinOp1D<Keys> { using BinOp1D<Keys>::BinOp1D; };
template <class Keys, class BinOp, class Space = typename Keys::device_type, class Size = unsigned>
struct BinSort {
  template <class... A> BinSort(const A &...) {}
  __DEVCHECK_METHODS(void, create_permute_vector, sort)
  using offset_type = View<Size *, Space>;
  using bin_count_type = View<const int *, Space>;
  __DEVCHECK_METHODS(offset_type, get_permute_vector, get_bin_offsets)
  __DEVCHECK_METHODS(bin_count_type, get_bin_count)
};
}  // namespace Kokkos
