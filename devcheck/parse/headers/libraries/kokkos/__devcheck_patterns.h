// Kokkos's reducers, policies and parallel patterns.
#pragma once
#include <kokkos/__devcheck_views.h>

#pragma clang force_cuda_host_device begin
namespace Kokkos {
// Reducers
template <class T> struct reduction_identity {
  __DEVCHECK_FUNCTIONS(static T, sum, prod, min, max, land, lor, band, bor)
};
template <class T, class I> struct ValLocScalar { T val; I loc; };
template <class T> struct MinMaxScalar { T min_val, max_val; };
template <class T, class I> struct MinMaxLocScalar { T min_val, max_val; I min_loc, max_loc; };
#define __KOKKOS_REDUCER(name, ...)                                                                       \
  struct name {                                                                                           \
    using reducer = name;                                                                                 \
    using value_type = __VA_ARGS__;                                                                       \
    name(value_type &) {}                                                                                 \
    template <class... P> name(const View<P...> &) {}                                                     \
    using result_view_type = View<value_type, Space>;                                                     \
    result_view_type view() const {}                                                                      \
    bool references_scalar() const {}                                                                     \
    value_type &reference() const {}                                                                      \
    void join(value_type &, const value_type &) const {}                                                  \
    void init(value_type &) const {}                                                                      \
  };
#define __KOKKOS_PLAIN_REDUCER(unused, name)                                                              \
  template <class T, class Space = HostSpace> __KOKKOS_REDUCER(name, T)                                   \
  template <class T> name(T &) -> name<T>;
__DEVCHECK_EACH(__KOKKOS_PLAIN_REDUCER, , Sum, Prod, Min, Max, LAnd, LOr, BAnd, BOr)
template <class T, class Space = HostSpace> __KOKKOS_REDUCER(MinMax, MinMaxScalar<T>)
#define __KOKKOS_LOCATING_REDUCER(Value, name) \
  template <class T, class I, class Space = HostSpace> __KOKKOS_REDUCER(name, Value<T, I>)
__DEVCHECK_EACH(__KOKKOS_LOCATING_REDUCER, ValLocScalar, MinLoc, MaxLoc, MinFirstLoc, MaxFirstLoc)
__DEVCHECK_EACH(__KOKKOS_LOCATING_REDUCER, MinMaxLocScalar, MinMaxLoc, MinMaxFirstLastLoc)
template <class I> struct FirstLocScalar { I min_loc_true; };
template <class I> struct LastLocScalar { I max_loc_true; };
template <class I, class Space = HostSpace> __KOKKOS_REDUCER(FirstLoc, FirstLocScalar<I>)
template <class I, class Space = HostSpace> __KOKKOS_REDUCER(LastLoc, LastLocScalar<I>)

// Policies. `indices` lists what a policy passes to the callable, after the work tag.
enum class Iterate { Default, Left, Right };
struct Static {}; struct Dynamic {};
struct AUTO_t { constexpr AUTO_t operator()() const { return {}; } };
inline constexpr AUTO_t AUTO{};
template <class T> struct IndexType { using index_type = T; using policy_trait = void; };
template <class> struct Schedule { using policy_trait = void; };
template <unsigned = 0, unsigned = 0> struct LaunchBounds { using policy_trait = void; };
template <unsigned N, Iterate = Iterate::Default, Iterate = Iterate::Default> struct Rank {
  using dimensions = std::make_index_sequence<N>;
  using policy_trait = void;
};
__DEVCHECK_TAGS(ChunkSize, ParallelForTag, ParallelReduceTag, ParallelScanTag)
namespace Impl {
template <class P> using policy_trait_of = typename P::policy_trait;
template <class P> using dimensions_of = typename P::dimensions;
template <class P> using index_of = std::conditional_t<std::is_integral_v<P>, IndexType<P>, P>;
template <class P> using index_type_of = typename index_of<P>::index_type;
template <class P> using tag_of =
    std::enable_if_t<std::is_class_v<P> && !valid<policy_trait_of, P> && !valid<execution_space_of, P>, P>;
template <class... P> struct policy {
  using execution_space = first_with<execution_space_of, DefaultExecutionSpace, P...>;
  using work_tag = first_with<tag_of, void, P...>;
  using index_type = first_with<index_type_of, int64_t, P...>;
  execution_space space() const {}
  __DEVCHECK_METHODS(index_type, begin, end, chunk_size)
};
template <class T, size_t... I> list<repeat<T, I>...> repeated(std::index_sequence<I...>);
template <class Execution> struct TeamMember {
  using execution_space = Execution;
  using scratch_memory_space = ScratchMemorySpace<Execution>;
  __DEVCHECK_METHODS(int, league_rank, league_size, team_rank, team_size)
  __DEVCHECK_METHODS(void, team_barrier, team_broadcast, team_reduce)
  __DEVCHECK_METHODS(const scratch_memory_space &, team_shmem, team_scratch, thread_scratch)
  template <class T, class... A> T team_scan(const T &, A...) const {}
};
// A range inside a kernel: its callable runs in place.
template <class... Index> struct nested { using indices = list<Index...>; };
template <class... Index> nested<Index...> nest(list<Index...>);
// One bound for each dimension, from a braced list or an array.
struct bounds {
  template <class... A> bounds(const A &...) {}
};
}
template <class... P> struct RangePolicy : Impl::policy<P...> {
  using member_type = typename RangePolicy::index_type;
  using indices = Impl::list<member_type>;
  template <class... A> RangePolicy(const A &...) {}
  RangePolicy &set_chunk_size(int) {}
};
template <class S, class... A, __DEVCHECK_IF(is_execution_space_v<S>)> RangePolicy(S, A...) -> RangePolicy<S>;
template <class... P> struct MDRangePolicy : Impl::policy<P...> {
  using indices = decltype(Impl::repeated<typename MDRangePolicy::index_type>(
      Impl::first_with<Impl::dimensions_of, std::make_index_sequence<2>, P...>()));
  using point_type = Array<int64_t, 8>;
  using tile_type = point_type;
  MDRangePolicy() {}
  MDRangePolicy(Impl::bounds, Impl::bounds, Impl::bounds = {}, Impl::bounds = {}) {}
};
template <class A, class B, size_t N> MDRangePolicy(const A (&)[N], const B (&)[N]) -> MDRangePolicy<Rank<N>>;
template <class... P> struct TeamPolicy : Impl::policy<P...> {
  using member_type = Impl::TeamMember<typename TeamPolicy::execution_space>;
  using indices = Impl::list<const member_type &>;
  template <class... A> TeamPolicy(const A &...) {}
  __DEVCHECK_FUNCTIONS(TeamPolicy &, set_scratch_size, set_chunk_size)
  __DEVCHECK_METHODS(int, league_size, team_size, team_size_max, team_size_recommended, scratch_size,
                     team_scratch_size, thread_scratch_size, impl_vector_length)
  __DEVCHECK_FUNCTIONS(static int, vector_length_max, scratch_size_max)
};
template <class S, class... A, __DEVCHECK_IF(is_execution_space_v<S>)> TeamPolicy(S, A...) -> TeamPolicy<S>;
template <class... P> struct WorkGraphPolicy : Impl::policy<P...> {
  using indices = Impl::list<int32_t>;
  template <class Graph> WorkGraphPolicy(const Graph &) {}
};
template <class T> constexpr bool is_team_handle_v = false;
template <class S> constexpr bool is_team_handle_v<Impl::TeamMember<S>> = true;
__KOKKOS_TRAIT(, is_team_handle)
#define __KOKKOS_NESTED(unused, name)                                                                     \
  template <class Team, class... I>                                                                       \
  Impl::nested<std::common_type_t<I...>> name##Range(const Team &, I...) {}                               \
  template <class Rank, class Team> struct name##MDRange                                                  \
      : decltype(Impl::nest(Impl::repeated<int>(typename Rank::dimensions()))) {                          \
    template <class... I> name##MDRange(const Team &, I...) {}                                            \
  };                                                                                                      \
  template <class Team, class... I> name##MDRange(Team, I...) -> name##MDRange<Rank<sizeof...(I)>, Team>;
__DEVCHECK_EACH(__KOKKOS_NESTED, , TeamThread, TeamVector, ThreadVector)
__DEVCHECK_FUNCTIONS(Impl::nested<>, PerTeam, PerThread)
template <class F, class... T> void single(Impl::nested<>, const F &f, T &...value) { f(value...); }

// What each pattern passes after the indices
namespace Impl {
template <class R, class C, class... A> list<A...> parameters(R (C::*)(A...) const);
template <class... A> plain<__type_pack_element<sizeof...(A) - 2, A...>> second_last(list<A...>);
template <class... A> plain<last<A...>> last_of(list<A...>);
template <class F> using scan_value = decltype(Impl::second_last(Impl::parameters(&F::operator())));
template <class F> using reduce_value = decltype(Impl::last_of(Impl::parameters(&F::operator())));
template <class R> using reducer_value = typename R::reducer::value_type;
template <class R> using view_value = typename view_only<R>::value_type;
template <class R> using result_value = detected_or<detected_or<R, view_value, R>, reducer_value, R>;
template <class F, class... R> struct partials { using type = list<result_value<R> &...>; };
template <class F> struct partials<F> {
  using type = list<detected_or<detected_or<double, reduce_value, F>, value_type_of, F> &>;
};
template <class F, class R> struct partials<F, R> {
  using declared = detected_or<void, value_type_of, F>;
  using type = list<std::conditional_t<std::is_array_v<declared>, std::decay_t<declared>, result_value<R> &>>;
};
// Of several call operators, the tag picks one.
template <class Tag, class C, class I, class V, class B> V scans(void (C::*)(Tag, I, V &, B) const);
template <class Tag, class C, class I, class V, class B> V scans(void (C::*)(const Tag &, I, V &, B) const);
template <class Tag> struct tagged {
  template <class F> using scan_value = decltype(Impl::scans<Tag>(&F::operator()));
};
template <class Tag, class F, class... R> using scanned =
    list<detected_or<detected_or<detected_or<last<int64_t, result_value<R>...>, tagged<Tag>::template scan_value, F>,
                                 scan_value, F>, value_type_of, F> &,
        bool>;
template <class R, class T> using join_of = decltype(make<const R &>().join(make<T>(), make<T>()));
template <class R, class T> using init_of = decltype(make<const R &>().init(make<T>()));
template <class R, class T> using final_of = decltype(make<const R &>().final(make<T>()));
template <class T, class R> void call_hooks(const R &r) {
  if constexpr (valid<join_of, R, T>) r.join(make<T>(), make<T>());
  if constexpr (valid<init_of, R, T>) r.init(make<T>());
  if constexpr (valid<final_of, R, T>) r.final(make<T>());
}
template <class Tag, class Indices, class Extra, class... Results> struct pattern;
template <class Tag, class... I, class... X, class... Results>
struct pattern<Tag, list<I...>, list<X...>, Results...> {
  template <class F> static void run(const F &f) {
    if constexpr (std::is_void_v<Tag>) f(make<I>()..., make<X>()...);
    else f(make<const Tag &>(), make<I>()..., make<X>()...);
    if constexpr (sizeof...(X) > 0) {
      using T = __type_pack_element<0, X...>;
      Impl::call_hooks<T>(f), (Impl::call_hooks<T>(make<const Results &>()), ...);
    }
  }
};
template <class P> using nested_indices = decltype(Impl::nest(typename P::indices()));
template <class P, class = void> constexpr bool is_nested = false;
template <class P> constexpr bool is_nested<P, std::void_t<nested_indices<P>>> =
    std::is_base_of_v<nested_indices<P>, P>;
}
template <class T> constexpr bool is_reducer_v = Impl::valid<Impl::reducer_value, T>;
__KOKKOS_TRAIT(, is_reducer)
#define __KOKKOS_NESTED_PATTERN(name, ...)                                                                \
  template <class P, class F, class... R, __DEVCHECK_IF(Impl::is_nested<P>)>                              \
  void name(const P &, const F &f, const R &...) {                                                        \
    Impl::pattern<void, typename P::indices, __VA_ARGS__, R...>::run(f);                                  \
  }
__KOKKOS_NESTED_PATTERN(parallel_for, Impl::list<>)
__KOKKOS_NESTED_PATTERN(parallel_reduce, typename Impl::partials<F, R...>::type)
__KOKKOS_NESTED_PATTERN(parallel_scan, Impl::scanned<void, F, R...>)
}  // namespace Kokkos
#pragma clang force_cuda_host_device end

namespace Kokkos {
// The patterns. A count stands for a range in the callable's own execution space.
namespace Impl {
template <class P> constexpr bool is_count = std::is_convertible_v<P, size_t>;
template <class P> constexpr bool is_policy = is_count<P> || (valid<execution_space_of, P> && !is_nested<P>);
template <class P, class F> using policy_for =
    std::conditional_t<is_count<P>, RangePolicy<detected_or<DefaultExecutionSpace, execution_space_of, F>>,
        P>;
}
#define __KOKKOS_PATTERN(name, ...)                                                                       \
  template <class P, class F, class... R, __DEVCHECK_IF(Impl::is_policy<P>)>                              \
  void name(const P &, const F &f, const R &...) {                                                        \
    using Policy = Impl::policy_for<P, F>;                                                                \
    using Body = Impl::pattern<typename Policy::work_tag, typename Policy::indices, __VA_ARGS__, R...>;   \
    Impl::launch_if<!Policy::execution_space::on_host, Body>(f);                                          \
  }                                                                                                       \
  template <class P, class F, class... R, __DEVCHECK_IF(Impl::is_policy<P>)>                              \
  void name(const std::string &, const P &policy, const F &f, const R &...result) {                       \
    Kokkos::name(policy, f, result...);                                                                   \
  }
__KOKKOS_PATTERN(parallel_for, Impl::list<>)
__KOKKOS_PATTERN(parallel_reduce, typename Impl::partials<F, R...>::type)
__KOKKOS_PATTERN(parallel_scan, Impl::scanned<typename Policy::work_tag, F, R...>)
}  // namespace Kokkos
