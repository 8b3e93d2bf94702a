// Kokkos's containers other than the plain view.
#pragma once
#include <kokkos/__devcheck_views.h>

#pragma clang force_cuda_host_device begin
namespace Kokkos {
template <class Data, class... P> struct DualView : ViewTraits<Data, P...> {
  using t_dev = View<Data, P...>;
  using t_host = typename t_dev::host_mirror_type;
#define __KOKKOS_SIDE(unused, side)                                                                       \
  using side##_const = typename side::const_type;                                                         \
  using side##_um = View<Data, typename side::array_layout, typename side::device_type, MemoryUnmanaged>; \
  using side##_const_um = typename side##_um::const_type;                                                 \
  using side##_const_randomread = side##_const;                                                           \
  using side##_const_randomread_um = side##_const_um;
  __DEVCHECK_EACH(__KOKKOS_SIDE, , t_dev, t_host)
  t_dev d_view;
  t_host h_view;
  DualView() = default;
  template <class... Q> DualView(const DualView<Q...> &other) : d_view(other.d_view), h_view(other.h_view) {}
  template <class... Q, class... R> DualView(const View<Q...> &d, const View<R...> &h) : d_view(d), h_view(h) {}
  template <class A, class... B> DualView(const A &label, const B &...) : d_view(label), h_view(label) {}
  template <class S> const auto &view() const {
    if constexpr (S::execution_space::on_host) return h_view;
    else return d_view;
  }
  const t_dev &view_device() const { return d_view; }
  const t_host &view_host() const { return h_view; }
  template <class S, class... A> void sync(A...) const {}
  template <class S> void modify() const {}
  template <class S> bool need_sync() const {}
  __DEVCHECK_METHODS(size_t, extent, span) __DEVCHECK_METHODS(int, extent_int)
  __DEVCHECK_METHODS(bool, need_sync_host, need_sync_device, is_allocated, span_is_contiguous)
  __DEVCHECK_METHODS(void, sync_host, sync_device, modify_host, modify_device, clear_sync_state, resize,
                     realloc, stride)
};
template <class T> constexpr bool is_dual_view_v = false;
template <class... P> constexpr bool is_dual_view_v<DualView<P...>> = true;
__KOKKOS_TRAIT(, is_dual_view)
template <class... P, class... A, class V = Subview<View<P...>, A...>>
DualView<typename V::data_type, typename V::array_layout, typename V::device_type>
subview(const DualView<P...> &, A...) {}

namespace Experimental {
template <class Data, class... P> struct OffsetView : View<Data, P...> {
  using bounds = std::initializer_list<int64_t>;
  using HostMirror = typename Impl::mirror<OffsetView, void>::type;
  using host_mirror_type = HostMirror;
  template <class... A> OffsetView(const A &...) {}
  template <class A> OffsetView(const A &, bounds, bounds = {}, bounds = {}, bounds = {}) {}
  View<Data, P...> view() const { return *this; }
  __DEVCHECK_METHODS(int64_t, begin, end)
};
template <class Data, class... P> struct DynamicView : View<Data, P...> {
  template <class... A> DynamicView(const A &...) {}
  __DEVCHECK_METHODS(void, resize_serial) __DEVCHECK_METHODS(size_t, chunk_size, allocation_extent)
};

__DEVCHECK_TAGS(ScatterSum, ScatterProd, ScatterMin, ScatterMax, ScatterDuplicated, ScatterNonDuplicated,
                ScatterAtomic, ScatterNonAtomic)
template <class T> struct ScatterValue {
  T *address;
#define __KOKKOS_SCATTER(op) void operator op##=(const T &x) const { *address op##= x; }
  __DEVCHECK_ARITHMETIC(__KOKKOS_SCATTER)
  void operator++() const { ++*address; } void operator++(int) const { ++*address; }
  void operator--() const { --*address; } void operator--(int) const { --*address; }
  void update(const T &x) const { *address = x; }
  T reference() const { return *address; }
};
template <class T> struct ScatterAccess {
  T *address;
  template <class... I> ScatterValue<T> operator()(I...) const { return {address}; }
  template <class I> ScatterValue<T> operator[](I) const { return {address}; }
};
template <class Data, class... P> struct ScatterView : View<Data, P...> {
  using original_view_type = View<Data, typename ScatterView::array_layout, typename ScatterView::device_type>;
  using original_value_type = typename ScatterView::value_type;
  template <class... A> ScatterView(const A &...) {}
  template <class = void> ScatterAccess<original_value_type> access() const { return {this->data()}; }
  __DEVCHECK_METHODS(original_view_type, subview)
  __DEVCHECK_METHODS(void, reset, reset_except, contribute_into, resize, realloc)
};
template <class... Options, class... A, class V = Impl::first_with<Impl::view_only, void, A...>>
ScatterView<typename V::data_type, typename V::array_layout, typename V::device_type, Options...>
create_scatter_view(const A &...) {}
__DEVCHECK_FUNCTIONS(void, contribute)

enum class UniqueTokenScope { Instance, Global };
template <class Space = DefaultExecutionSpace, UniqueTokenScope = UniqueTokenScope::Instance>
struct UniqueToken {
  using execution_space = Space;
  using size_type = int32_t;
  void *locks;
  template <class... A> UniqueToken(const A &...) {}
  __DEVCHECK_METHODS(size_type, size, acquire) __DEVCHECK_METHODS(void, release)
};
template <class Space, UniqueTokenScope Scope = UniqueTokenScope::Instance> struct AcquireUniqueToken {
  AcquireUniqueToken(UniqueToken<Space, Scope>) {}
  __DEVCHECK_METHODS(int32_t, value)
};
template <class Policy> struct AcquireTeamUniqueToken {
  template <class Token, class Team> AcquireTeamUniqueToken(const Token &, const Team &) {}
  __DEVCHECK_METHODS(int32_t, value) __DEVCHECK_FUNCTIONS(static size_t, shmem_size)
};
}  // namespace Experimental

struct UnorderedMapInsertResult {
  __DEVCHECK_METHODS(bool, success, existing, failed) __DEVCHECK_METHODS(uint32_t, index)
};
template <class T> struct pod_hash { uint32_t operator()(const T &) const {} };
template <class T> struct pod_equal_to { bool operator()(const T &, const T &) const {} };
template <class Values, class Index> struct UnorderedMapInsertOpTypes { __DEVCHECK_TAGS(NoOp, AtomicAdd) };
template <class Key, class Value, class Space = DefaultExecutionSpace,
          class Hash = pod_hash<std::remove_const_t<Key>>, class Equal = pod_equal_to<std::remove_const_t<Key>>>
struct UnorderedMap {
  using device_type = Space;
  using execution_space = typename Space::execution_space;
  using HostMirror = UnorderedMap<Key, Value, DefaultHostExecutionSpace, Hash, Equal>;
  using host_mirror_type = HostMirror;
  enum : uint32_t { invalid_index = ~0u };
  using size_type = uint32_t;
  using key_type = Key;
  using value_type = Value;
  using insert_result = UnorderedMapInsertResult;
  Key *keys;
  Value *values;
  template <class... A> UnorderedMap(const A &...) {}
  Key key_at(uint32_t i) const { return keys[i]; }
  std::add_lvalue_reference_t<Value> value_at(uint32_t i) const { return values[i]; }
  // A look-up calls the hash and the comparison.
#define __KOKKOS_LOOK_UP(result, name)                                                                    \
  template <class... A> result name(const Key &key, const A &...) const {                                 \
    (void)Impl::make<const Hash &>()(key), (void)Impl::make<const Equal &>()(key, key);                   \
  }
  __KOKKOS_LOOK_UP(insert_result, insert) __KOKKOS_LOOK_UP(uint32_t, find)
  __DEVCHECK_EACH(__KOKKOS_LOOK_UP, bool, exists, erase)
  __DEVCHECK_METHODS(uint32_t, size, capacity, hash_capacity)
  __DEVCHECK_METHODS(bool, valid_at, failed_insert, rehash, erasable, begin_erase, end_erase, is_allocated)
  __DEVCHECK_METHODS(void, clear, reset_failed_insert_flag, create_copy_view, allocate_view, deep_copy_view)
};
template <class... P> typename UnorderedMap<P...>::HostMirror create_mirror(const UnorderedMap<P...> &) {}
template <class Space = DefaultExecutionSpace> struct Bitset {
  void *blocks;
  template <class... A> Bitset(const A &...) {}
  __DEVCHECK_METHODS(bool, set, reset, test, is_allocated) __DEVCHECK_METHODS(void, clear)
  __DEVCHECK_METHODS(unsigned, size, count, max_hint)
};
template <class Space = DefaultExecutionSpace> using ConstBitset = Bitset<Space>;
template <class Space> struct MemoryPool {
  void *blocks;
  template <class... A> MemoryPool(const A &...) {}
  __DEVCHECK_METHODS(void *, allocate) __DEVCHECK_METHODS(void, deallocate, print_state)
  __DEVCHECK_METHODS(size_t, capacity, min_block_size, max_block_size)
};

// Sparse graphs. The layout and the device come in either order.
template <class G> struct GraphRowViewConst {
  using ordinal_type = const typename G::data_type;
  ordinal_type *columns;
  ordinal_type length;
  ordinal_type &colidx(ordinal_type i) const { return columns[i]; }
  ordinal_type &operator()(ordinal_type i) const { return columns[i]; }
};
template <class T, class A, class B = void, class Traits = void, class Size = size_t> struct StaticCrsGraph {
  using data_type = T;
  using size_type = Size;
  using array_layout = typename ViewTraits<T *, A, B>::array_layout;
  using device_type = typename ViewTraits<T *, A, B>::device_type;
  using execution_space = typename device_type::execution_space;
  using memory_traits = Traits;
  using entries_type = View<T *, array_layout, device_type>;
  using row_map_type = View<const Size *, array_layout, device_type>;
  using row_block_type = row_map_type;
  using staticcrsgraph_type = StaticCrsGraph;
  using HostMirror = StaticCrsGraph<T, array_layout, typename entries_type::host_mirror_space, Traits, Size>;
  entries_type entries;
  row_map_type row_map;
  row_block_type row_block_offsets;
  StaticCrsGraph() = default;
  template <class E, class R> StaticCrsGraph(const E &entries, const R &rows) : entries(entries), row_map(rows) {}
  GraphRowViewConst<StaticCrsGraph> rowConst(T) const { return {entries.data(), Impl::make<T>()}; }
  __DEVCHECK_METHODS(Size, numRows) __DEVCHECK_METHODS(bool, is_allocated)
  __DEVCHECK_METHODS(void, create_block_partitioning)
};
template <class G, class... A> G create_staticcrsgraph(const A &...) {}
#define __KOKKOS_GRAPH_MIRROR(unused, name) \
  template <class... P> typename StaticCrsGraph<P...>::HostMirror name(const StaticCrsGraph<P...> &) {}
__DEVCHECK_EACH(__KOKKOS_GRAPH_MIRROR, , create_mirror, create_mirror_view)
}  // namespace Kokkos
#pragma clang force_cuda_host_device end
