// What a SYCL kernel sees: index spaces, groups, pointers, atomics and group algorithms.
#pragma once
#include <sycl/__devcheck_values.h>

namespace sycl {
// Memory model
namespace access {
enum class placeholder { false_t, true_t };
enum class address_space { private_space, global_space, constant_space, local_space, generic_space };
enum class decorated { no, yes, legacy };
enum class fence_space { local_space, global_space, global_and_local };
}
using access_mode = access::mode;
using access::target;
enum class memory_scope { work_item, sub_group, work_group, device, system };
#define __SYCL_CONSTANT(type, name) inline constexpr auto type##_##name = type::name;
__DEVCHECK_EACH(__SYCL_CONSTANT, memory_order, relaxed, acquire, release, acq_rel, seq_cst)
__DEVCHECK_EACH(__SYCL_CONSTANT, memory_scope, work_item, sub_group, work_group, device, system)

// range and id
template <int D = 1> class range;
template <int D = 1> class id;
template <int D = 1, bool WithOffset = true> class item;
namespace detail {
// One-dimensional indices convert to an integer.
template <int D> using linear = std::conditional_t<D == 1, size_t, list<>>;
template <class T> constexpr bool integer = std::is_integral_v<T> || std::is_enum_v<T>;
}
#define __SYCL_INDEXWISE(result, op)                                                                      \
  friend result operator op(const self &, const self &) {}                                                \
  template <class T, __DEVCHECK_IF(detail::integer<T>)> friend result operator op(const self &, T) {}     \
  template <class T, __DEVCHECK_IF(detail::integer<T>)> friend result operator op(T, const self &) {}
#define __SYCL_INDEX_COMPUTE(op) \
  __SYCL_INDEXWISE(self, op) template <class T> self &operator op##=(const T &) {}
#define __SYCL_INDEX_REAL(op)                                                                             \
  template <class T, __DEVCHECK_IF(std::is_floating_point_v<T>)> friend T operator op(const id &, T) {}   \
  template <class T, __DEVCHECK_IF(std::is_floating_point_v<T>)> friend T operator op(T, const id &) {}
#define __SYCL_INDEX_ORDER(op) __SYCL_INDEXWISE(self, op)
#define __SYCL_INDEX(name)                                                                                \
  size_t value[D];                                                                                        \
  using self = name;                                                                                      \
public:                                                                                                   \
  static constexpr int dimensions = D;                                                                    \
  constexpr name() : value{} {}                                                                           \
  template <int N = D, __DEVCHECK_IF(N == 1)> constexpr name(size_t a) : value{a} {}                      \
  template <int N = D, __DEVCHECK_IF(N == 2)> constexpr name(size_t a, size_t b) : value{a, b} {}         \
  template <int N = D, __DEVCHECK_IF(N == 3)> constexpr name(size_t a, size_t b, size_t c)                \
      : value{a, b, c} {}                                                                                 \
  constexpr size_t get(int i) const { return value[i]; }                                                  \
  constexpr size_t &operator[](int i) { return value[i]; }                                                \
  constexpr size_t operator[](int i) const { return value[i]; }                                           \
  name &operator++() {} name &operator--() {} name operator++(int) {} name operator--(int) {}             \
  __DEVCHECK_ARITHMETIC(__SYCL_INDEX_COMPUTE) __DEVCHECK_BITWISE(__SYCL_INDEX_COMPUTE)                    \
  __DEVCHECK_ORDERINGS(__SYCL_INDEX_ORDER) __SYCL_INDEXWISE(bool, ==) __SYCL_INDEXWISE(bool, !=)
template <int D> class range {
  __SYCL_INDEX(range)
  size_t size() const;
};
template <int D> class id {
  __SYCL_INDEX(id)
  __DEVCHECK_ARITHMETIC(__SYCL_INDEX_REAL)
  id(const range<D> &);
  template <bool WithOffset> id(const item<D, WithOffset> &);
  operator detail::linear<D>() const;
  explicit operator range<D>() const;
};
#define __SYCL_INDEX_GUIDES(name) \
  name(size_t) -> name<1>; name(size_t, size_t) -> name<2>; name(size_t, size_t, size_t) -> name<3>;
__SYCL_INDEX_GUIDES(range) __SYCL_INDEX_GUIDES(id)
template <int D = 1> class nd_range {
  range<D> global, local;
  id<D> offset;

public:
  static constexpr int dimensions = D;
  nd_range() = default;
  nd_range(range<D>, range<D>, id<D> = {});
  __DEVCHECK_METHODS(range<D>, get_global_range, get_local_range, get_group_range)
  id<D> get_offset() const;
};
nd_range(size_t, size_t) -> nd_range<1>;

// Items and groups. A query gives the whole index, or one dimension of it.
#define __SYCL_QUERY(type, name) type name() const; size_t name(int) const;
#define __SYCL_QUERIES(type, ...) __DEVCHECK_EACH(__SYCL_QUERY, type, __VA_ARGS__)
template <int D, bool WithOffset> class item {
public:
  static constexpr int dimensions = D;
  __SYCL_QUERIES(id<D>, get_id, get_offset) __SYCL_QUERIES(range<D>, get_range)
  size_t operator[](int) const, get_linear_id() const;
  operator detail::linear<D>() const;
  operator item<D, !WithOffset>() const;
};
struct device_event { void wait(); };
template <int D = 1> class h_item {
public:
  static constexpr int dimensions = D;
  __SYCL_QUERIES(id<D>, get_global_id, get_local_id, get_logical_local_id, get_physical_local_id)
  __SYCL_QUERIES(range<D>, get_global_range, get_local_range, get_logical_local_range,
                 get_physical_local_range)
  __DEVCHECK_METHODS(item<D>, get_global, get_local, get_logical_local, get_physical_local)
};
#define __SYCL_GROUP(D, linear_type, scope)                                                               \
  using id_type = id<D>;                                                                                  \
  using range_type = range<D>;                                                                            \
  using linear_id_type = linear_type;                                                                     \
  static constexpr int dimensions = D;                                                                    \
  static constexpr memory_scope fence_scope = memory_scope::scope;                                        \
  __SYCL_QUERIES(id<D>, get_id, get_group_id, get_local_id)                                               \
  __SYCL_QUERIES(range<D>, get_global_range, get_local_range, get_group_range, get_max_local_range)       \
  __DEVCHECK_METHODS(linear_type, get_linear_id, get_group_linear_id, get_local_linear_id,                \
                     get_group_linear_range, get_local_linear_range)                                      \
  __DEVCHECK_METHODS(void, barrier, mem_fence, wait_for)                                                  \
  bool leader() const;
template <int D = 1> class group {
public:
  __SYCL_GROUP(D, size_t, work_group)
  size_t operator[](int) const;
  __DEVCHECK_METHODS(device_event, async_work_group_copy)
  template <class F> void parallel_for_work_item(const F &f) const { f(h_item<D>()); }
  template <class F> void parallel_for_work_item(range<D>, const F &f) const { f(h_item<D>()); }
};
struct sub_group {
  __SYCL_GROUP(1, uint32_t, sub_group)
#define __SYCL_SHUFFLE(unused, name) template <class T, class... A> T name(T, A...) const {}
  __DEVCHECK_EACH(__SYCL_SHUFFLE, , shuffle, shuffle_down, shuffle_up, shuffle_xor)
  template <class P> auto load(P from) const { return *from; }
  template <int N, class P> auto load(P from) const { return vec<std::decay_t<decltype(*from)>, N>(); }
  template <int N = 1, class... A> void store(const A &...) const {}
};
namespace ext::oneapi::experimental { template <int D> struct root_group : group<D> {}; }
template <int D = 1> class nd_item {
public:
  static constexpr int dimensions = D;
  __SYCL_QUERIES(id<D>, get_global_id, get_local_id, get_offset) __SYCL_QUERIES(group<D>, get_group)
  __SYCL_QUERIES(range<D>, get_global_range, get_local_range, get_group_range)
  size_t get_global_linear_id() const, get_local_linear_id() const, get_group_linear_id() const;
  sub_group get_sub_group() const;
  nd_range<D> get_nd_range() const;
  ext::oneapi::experimental::root_group<D> ext_oneapi_get_root_group() const;
  template <auto..., class... A> void mem_fence(A...) const {}
  __DEVCHECK_METHODS(void, barrier, wait_for) __DEVCHECK_METHODS(device_event, async_work_group_copy)
};
template <class T, int D = 1> class private_memory {
public:
  private_memory(const group<D> &) {}
  T &operator()(const h_item<D> &) {}
};
template <class G> constexpr bool is_group_v = std::is_same_v<G, sub_group>;
template <int D> constexpr bool is_group_v<group<D>> = true;
template <class G> using is_group = std::bool_constant<is_group_v<G>>;

// Group algorithms. An operator or predicate among the arguments is called.
namespace detail {
template <class T, class... A> T apply_each(T value, A &...argument) {
  (first_form<list<T &, T &>, list<T &>, void>::run(argument), ...);
  return value;
}
}
__DEVCHECK_FUNCTIONS(void, group_barrier, atomic_fence)
#define __SYCL_OVER_GROUP(result, name) \
  template <class G, class T, class... A> result name(G, T x, A... a) { detail::apply_each(x, a...); }
#define __SYCL_JOINT(result, name) \
  template <class G, class P, class... A> result name(G, P first, P, A... a) {                            \
    detail::apply_each(*first, a...);                                                                     \
  }
__DEVCHECK_EACH(__SYCL_OVER_GROUP, T, group_broadcast, shift_group_left, shift_group_right, select_from_group,
                permute_group_by_xor, reduce_over_group, inclusive_scan_over_group, exclusive_scan_over_group)
__DEVCHECK_EACH(__SYCL_OVER_GROUP, bool, any_of_group, all_of_group, none_of_group)
__DEVCHECK_EACH(__SYCL_JOINT, bool, joint_any_of, joint_all_of, joint_none_of)
__DEVCHECK_EACH(__SYCL_JOINT, P, joint_inclusive_scan, joint_exclusive_scan)
__SYCL_JOINT(std::decay_t<decltype(*std::declval<P>())>, joint_reduce)

// Pointers
template <class T, access::address_space Space, access::decorated Decorated = access::decorated::legacy>
class multi_ptr {
  T *address;

public:
  using value_type = T;
  using element_type = T;
  using pointer = T *;
  using reference = std::add_lvalue_reference_t<T>;
  using difference_type = ptrdiff_t;
  using iterator_category = std::random_access_iterator_tag;
  static constexpr auto address_space = Space;
  static constexpr bool is_decorated = Decorated == access::decorated::yes;
  multi_ptr(T * = nullptr) {}
  template <class A, class = decltype(std::declval<A>().get_pointer())> multi_ptr(const A &) {}
  template <class U, access::address_space S, access::decorated D> multi_ptr(multi_ptr<U, S, D>) {}
  reference operator*() const { return *address; }
  T *operator->() const { return address; }
  operator T *() const { return address; }
  __DEVCHECK_METHODS(T *, get, get_raw, get_decorated) __DEVCHECK_METHODS(void, prefetch)
  template <class I> multi_ptr operator+(I) const {}
  template <class I, __DEVCHECK_IF(detail::integer<I>)> multi_ptr operator-(I) const {}
  __DEVCHECK_FUNCTIONS(multi_ptr &, operator+=, operator-=)
  multi_ptr &operator++() {}
  multi_ptr operator++(int) {}
  multi_ptr &operator--() {}
  multi_ptr operator--(int) {}
};
template <class T> using remove_decoration_t = T;
template <class T> using remove_decoration = detail::identity<T>;
#define __SYCL_POINTER(unused, name)                                                                      \
  template <class T, access::decorated D = access::decorated::legacy>                                     \
  using name##_ptr = multi_ptr<T, access::address_space::name##_space, D>;                                \
  template <class T> using raw_##name##_ptr = name##_ptr<T, access::decorated::no>;                       \
  template <class T> using decorated_##name##_ptr = name##_ptr<T, access::decorated::yes>;
__DEVCHECK_EACH(__SYCL_POINTER, , global, local, private, constant, generic)
template <access::address_space S, access::decorated D, class T> multi_ptr<T, S, D> address_space_cast(T *) {}
template <class T, access::address_space S, access::decorated D = access::decorated::legacy>
multi_ptr<T, S, D> make_ptr(T *) {}

// Atomics
#define __SYCL_ATOMIC                                                                                     \
  using value_type = T;                                                                                   \
  __DEVCHECK_METHODS(T, load, exchange, fetch_add, fetch_sub, fetch_and, fetch_or, fetch_xor, fetch_min,  \
                     fetch_max)                                                                           \
  __DEVCHECK_METHODS(T, operator+=, operator-=, operator&=, operator|=, operator^=)                       \
  __DEVCHECK_METHODS(bool, compare_exchange_weak, compare_exchange_strong, is_lock_free)                  \
  __DEVCHECK_METHODS(void, store)                                                                         \
  T operator=(T) const {}                                                                                 \
  T operator++() const {} T operator--() const {} T operator++(int) const {} T operator--(int) const {}   \
  operator T() const {}
template <class T, memory_order, memory_scope, access::address_space = access::address_space::generic_space>
class atomic_ref {
  T *address;

public:
  explicit atomic_ref(T &) {}
  __SYCL_ATOMIC
};
template <class T, access::address_space = access::address_space::global_space> class atomic {
  T *address;

public:
  template <class P> atomic(P) {}
  __SYCL_ATOMIC
};
#define __SYCL_ATOMIC_FUNCTION(unused, name) \
  template <class T, access::address_space S, class... A> T atomic_##name(atomic<T, S>, A...) {}
__DEVCHECK_EACH(__SYCL_ATOMIC_FUNCTION, , load, store, exchange, fetch_add, fetch_sub, fetch_and, fetch_or,
                fetch_xor, fetch_min, fetch_max, compare_exchange_strong)

// Reductions
template <class T, class Op> class reducer {
  T value;

public:
  template <class U> reducer &combine(const U &partial) {
    detail::first_form<detail::list<T &, T &>, void>::run(detail::make<Op &>());
    return *this;
  }
#define __SYCL_COMBINE(op) template <class U> reducer &operator op##=(const U &x) { return combine(x); }
  __SYCL_COMBINE(+) __SYCL_COMBINE(*) __SYCL_COMBINE(&) __SYCL_COMBINE(|) __SYCL_COMBINE(^)
  reducer &operator++() {}
  reducer &operator++(int) {}
  reducer &operator[](size_t) {}
  T identity() const {}
};
template <class T> class specialization_id {
public:
  using value_type = T;
  template <class... A> constexpr explicit specialization_id(A &&...) {}
};
struct kernel_handler {
  template <auto &Id> typename detail::plain<decltype(Id)>::value_type get_specialization_constant() {}
};

// What spans and accessors have of a container
#define __SYCL_RANGE_OF(Element)                                                                          \
  using iterator = Element *;                                                                             \
  using const_iterator = const T *;                                                                       \
  using reverse_iterator = std::reverse_iterator<iterator>;                                               \
  using const_reverse_iterator = std::reverse_iterator<const_iterator>;                                   \
  using const_reference = const T &;                                                                      \
  using difference_type = ptrdiff_t;                                                                      \
  using size_type = size_t;                                                                               \
  iterator begin() const {} iterator end() const {}                                                       \
  const_iterator cbegin() const {} const_iterator cend() const {}                                         \
  reverse_iterator rbegin() const {} reverse_iterator rend() const {}                                     \
  const_reverse_iterator crbegin() const {} const_reverse_iterator crend() const {}                       \
  size_t size() const {} bool empty() const {}
inline constexpr size_t dynamic_extent = -1;
template <class T, size_t Extent = dynamic_extent> class span {
  T *address;
  size_t count;

public:
  __SYCL_RANGE_OF(T)
  using value_type = std::remove_cv_t<T>;
  using element_type = T;
  using reference = T &;
  using pointer = T *;
  using const_pointer = const T *;
  static constexpr size_t extent = Extent;
  template <class... A> span(const A &...) {}
  T &operator[](size_t i) const { return address[i]; }
  __DEVCHECK_METHODS(T *, data) __DEVCHECK_METHODS(T &, front, back) __DEVCHECK_METHODS(size_t, size_bytes)
  template <size_t... N, class... A> span<T> subspan(A...) const {}
  template <size_t... N, class... A> span<T> first(A...) const {}
  template <size_t... N, class... A> span<T> last(A...) const {}
};
template <class T> span(T *, size_t) -> span<T>;
template <class T, size_t N> span(T (&)[N]) -> span<T, N>;
template <class C> span(C &) -> span<std::remove_pointer_t<decltype(std::declval<C &>().data())>>;
template <class T, size_t N> span<const byte> as_bytes(span<T, N>) {}
template <class T, size_t N> span<byte> as_writable_bytes(span<T, N>) {}
}  // namespace sycl
