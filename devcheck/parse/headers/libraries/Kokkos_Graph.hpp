// Kokkos's graphs. A node launches its callable where it is added.
#pragma once
#include <Kokkos_Core.hpp>

namespace Kokkos::Experimental {
__DEVCHECK_TAGS(TypeErasedTag)
template <class Space, class = TypeErasedTag, class = TypeErasedTag> struct GraphNodeRef {
  using execution_space = Space;
  // A count stands for a range in the graph's own space.
  template <class P> static auto policy(const P &given) {
    if constexpr (Impl::is_count<P>) return RangePolicy<Space>();
    else return given;
  }
#define __KOKKOS_NODE(unused, name)                                                                       \
  template <class P, class... A, __DEVCHECK_IF(Impl::is_policy<P>)>                                       \
  GraphNodeRef then_##name(const P &given, const A &...a) const { Kokkos::name(policy(given), a...); }    \
  template <class... A> GraphNodeRef then_##name(const std::string &, const A &...a) const {              \
    return then_##name(a...);                                                                             \
  }
  __DEVCHECK_EACH(__KOKKOS_NODE, , parallel_for, parallel_reduce)
  // The callable comes last, after a label or a space.
  template <class F> GraphNodeRef then(const F &f) const {
    Impl::launch_if<!Space::on_host, Impl::call_with<>>(f);
  }
  template <class A, class B, class... C> GraphNodeRef then(const A &, const B &next, const C &...rest) const {
    return then(next, rest...);
  }
  template <class F> GraphNodeRef then_host(const std::string &, F f) const { f(); }
};
template <class Space = DefaultExecutionSpace> struct Graph {
  using execution_space = Space;
  using root_t = GraphNodeRef<Space>;
  Graph(const Space & = {}) {}
  __DEVCHECK_METHODS(root_t, root_node) __DEVCHECK_METHODS(void, instantiate, submit)
  __DEVCHECK_METHODS(Space, get_execution_space)
};
template <class Space, class F> Graph<Space> create_graph(const Space &, F f) { f(GraphNodeRef<Space>()); }
template <class Space = DefaultExecutionSpace, class F> Graph<Space> create_graph(F f) {
  return Experimental::create_graph(Space(), f);
}
template <class Node, class... Rest> Node when_all(const Node &, const Rest &...) {}
}  // namespace Kokkos::Experimental
