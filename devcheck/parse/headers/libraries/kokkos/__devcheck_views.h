// Kokkos's views. The type of a view says which memory it is in.
#pragma once
#include <kokkos/__devcheck_values.h>
#include <string>

#pragma clang force_cuda_host_device begin
namespace Kokkos {
struct ALL_t { constexpr ALL_t operator()() const { return {}; } };
inline constexpr ALL_t ALL{}, WithoutInitializing{}, AllowPadding{}, SequentialHostInit{};
__DEVCHECK_FUNCTIONS(const char *, ViewAllocateWithoutInitializing)
template <class T> T *view_wrap(T *address) { return address; }
// A space among the properties decides where a mirror lies.
template <class Space> struct ViewProperties {
  operator std::string() const;
};
namespace Impl {
template <class S> using named_space = std::enable_if_t<is_space_v<S>, typename S::memory_space>;
template <class S> using named_memory = std::enable_if_t<is_memory_space_v<S>, S>;
template <class S> struct wanted : detect<void, void, named_space, S> {};
template <class S> struct wanted<ViewProperties<S>> : identity<S> {};
template <class S> using space_only =
    std::enable_if_t<!std::is_void_v<typename wanted<S>::type>, typename wanted<S>::type>;
}
template <class... A>
ViewProperties<Impl::first_with<Impl::named_memory, void, A...>> view_alloc(const A &...) {}
namespace Impl {
// A view's data type is its element, a `*` for each run-time extent and a `[N]` for each fixed one.
template <class T> struct shape { using element = T; static constexpr unsigned rank = 0, dynamic = 0; };
template <class T> struct shape<T *> : shape<T> {
  static constexpr unsigned rank = shape<T>::rank + 1, dynamic = shape<T>::dynamic + 1;
};
template <class T, size_t N> struct shape<T[N]> : shape<T> { static constexpr unsigned rank = shape<T>::rank + 1; };
template <class Data, class T> struct retyped { using type = T; };
template <class Data, class T> struct retyped<Data *, T> { using type = typename retyped<Data, T>::type *; };
template <class Data, size_t N, class T> struct retyped<Data[N], T> {
  using type = typename retyped<Data, T>::type[N];
};
template <class T, unsigned Rank> struct stars : stars<T *, Rank - 1> {};
template <class T> struct stars<T, 0> { using type = T; };
}
template <class Data, class... P> class View;
template <class Data, class... P> struct ViewTraits {
  using data_type = Data;
  using value_type = typename Impl::shape<Data>::element;
  using const_value_type = const value_type;
  using non_const_value_type = std::remove_const_t<value_type>;
  static constexpr std::integral_constant<size_t, Impl::shape<Data>::rank> rank{}, Rank{};
  static constexpr std::integral_constant<size_t, Impl::shape<Data>::dynamic> rank_dynamic{};
  using const_data_type = typename Impl::retyped<Data, const_value_type>::type;
  using non_const_data_type = typename Impl::retyped<Data, non_const_value_type>::type;
  using scalar_array_type = Data;
  using const_scalar_array_type = const_data_type;
  using non_const_scalar_array_type = non_const_data_type;
  using execution_space = Impl::first_with<Impl::execution_space_of, DefaultExecutionSpace, P...>;
  using memory_space = Impl::first_with<Impl::memory_space_of, typename execution_space::memory_space, P...>;
  using array_layout = Impl::first_with<Impl::layout_of, typename execution_space::array_layout, P...>;
  using memory_traits = Impl::first_with<Impl::traits_of, MemoryTraits<>, P...>;
  using device_type = Device<execution_space, memory_space>;
  using host_mirror_space = Impl::host_mirror_of<memory_space>;
  using size_type = size_t;
  using specialize = void;
  using traits = ViewTraits;
  static constexpr bool is_hostspace = std::is_same_v<memory_space, HostSpace>,
                        is_managed = !memory_traits::is_unmanaged,
                        is_random_access = memory_traits::is_random_access;
};
template <class Data, class... P> class View : public ViewTraits<Data, P...> {
  using base = ViewTraits<Data, P...>;
  template <class D, class... Q> using uniform = View<D, typename base::array_layout, Q...>;

public:
  using typename base::array_layout, typename base::memory_space, typename base::value_type;
  using reference_type = value_type &;
  using pointer_type = value_type *;
  using array_type = View;
  using const_type = View<typename base::const_data_type, P...>;
  using non_const_type = View<typename base::non_const_data_type, P...>;
  using host_mirror_type = uniform<typename base::non_const_data_type, typename base::host_mirror_space>;
  using HostMirror = host_mirror_type;
  using uniform_type = uniform<Data, typename base::device_type, typename base::memory_traits>;
  using uniform_const_type =
      uniform<typename base::const_data_type, typename base::device_type, typename base::memory_traits>;
  View() = default;
  template <class D, class... Q, __DEVCHECK_IF(Impl::shape<D>::rank == Impl::shape<Data>::rank)>
  View(const View<D, Q...> &other) : address((value_type *)other.data()) {}
  template <class A, class... B> explicit View(const A &first, const B &...) {
    if constexpr (std::is_convertible_v<A, std::string>)
      address = Impl::allocate<value_type>(Impl::memory_of<memory_space>);
    else if constexpr (std::is_convertible_v<A, value_type *>) address = first;
  }
  template <class... I> value_type &operator()(const I &...) const { return *data(); }
  template <class... I> value_type &access(const I &...) const { return *data(); }
  template <class I> value_type &operator[](const I &) const { return *data(); }
  value_type *data() const { return Impl::storage(address, Impl::memory_of<memory_space>); }
  __DEVCHECK_METHODS(size_t, extent, size, span, stride, stride_0, stride_1, stride_2, stride_3, stride_4,
                     stride_5, stride_6, stride_7)
  __DEVCHECK_METHODS(int, extent_int, use_count) __DEVCHECK_METHODS(array_layout, layout)
  __DEVCHECK_METHODS(bool, is_allocated, span_is_contiguous, operator==, operator!=)
  __DEVCHECK_FUNCTIONS(static size_t, shmem_size, required_allocation_size, static_extent)
  __DEVCHECK_METHODS(void, assign_data)
  std::string label() const;

private:
  void *tracker;
  value_type *address;
  size_t extents[base::rank ? base::rank : 1];
};
template <class T, class... P> using DynRankView = View<T *, P...>;
template <class... P, class... A> View<P...> subdynrankview(const View<P...> &, A...) {}
template <class... P> constexpr unsigned rank(const View<P...> &) { return View<P...>::rank; }
template <class T> constexpr bool is_view_v = false;
template <class... P> constexpr bool is_view_v<View<P...>> = true;
template <class T> using is_view = std::bool_constant<is_view_v<std::remove_cv_t<T>>>;
template <class V, class... A> using Subview =
    View<typename Impl::stars<typename V::value_type, (!std::is_convertible_v<A, size_t> + ... + 0)>::type,
         typename V::array_layout, typename V::device_type>;
template <class V, class... A> Subview<V, A...> subview(const V &, A...) {}
namespace Impl {
template <class V> using view_only = std::enable_if_t<is_view_v<V>, V>;
template <class V> using viewed = std::enable_if_t<valid<value_type_of, V>, V>;
// A mirror of a container derived from a view is of the same kind.
template <class V, class Space> struct mirror;
template <template <class, class...> class V, class Data, class... P, class Space>
struct mirror<V<Data, P...>, Space> {
  using traits = ViewTraits<Data, P...>;
  using type = V<typename traits::non_const_data_type, typename traits::array_layout,
                 std::conditional_t<std::is_void_v<Space>, typename traits::host_mirror_space, Space>>;
};
template <class... A> using mirror_of =
    typename mirror<first_with<viewed, void, A...>, first_with<space_only, void, A...>>::type;
}
#define __KOKKOS_MIRROR(unused, name) template <class... A> Impl::mirror_of<A...> name(const A &...) {}
__DEVCHECK_EACH(__KOKKOS_MIRROR, , create_mirror, create_mirror_view, create_mirror_view_and_copy)
template <class... P, class V> bool is_assignable(const View<P...> &, const V &) {}
namespace Experimental { __DEVCHECK_FUNCTIONS(void, local_deep_copy) }
}  // namespace Kokkos
#pragma clang force_cuda_host_device end
