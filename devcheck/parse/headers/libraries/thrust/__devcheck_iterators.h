// Thrust's systems, execution policies, pointers and fancy iterators.
#pragma once
#include <thrust/__devcheck_values.h>

#define THRUST_DEVICE_SYSTEM_CUDA 1
#define THRUST_DEVICE_SYSTEM_OMP 2
#define THRUST_DEVICE_SYSTEM_TBB 3
#define THRUST_DEVICE_SYSTEM_CPP 4
#define THRUST_DEVICE_SYSTEM_HIP 5
#if !defined(THRUST_DEVICE_SYSTEM) && defined(__HIP__)
#define THRUST_DEVICE_SYSTEM THRUST_DEVICE_SYSTEM_HIP
#elif !defined(THRUST_DEVICE_SYSTEM)
#define THRUST_DEVICE_SYSTEM THRUST_DEVICE_SYSTEM_CUDA
#endif

#pragma clang force_cuda_host_device begin
namespace thrust {
// Policies. A system's tag is its policy, as in Thrust.
namespace detail {
// Where data lives, as bits: a fancy iterator has those of all its parts.
enum : int { not_iterator = 0, anywhere = 1, on_host = 2, on_device = 4 };
constexpr int device_system =
    THRUST_DEVICE_SYSTEM == THRUST_DEVICE_SYSTEM_CUDA || THRUST_DEVICE_SYSTEM == THRUST_DEVICE_SYSTEM_HIP
        ? on_device : on_host;
struct policy_base {};
template <int System> struct policy : policy_base {
  static constexpr int system = System;
  __DEVCHECK_METHODS(policy, operator(), on, after)
};
}
template <class Derived> struct execution_policy : detail::policy<detail::on_host> {};
template <class Derived> struct host_execution_policy : execution_policy<Derived> {};
template <class Derived> struct device_execution_policy : detail::policy<detail::device_system> {};
using host_system_tag = detail::policy<detail::on_host>;
using device_system_tag = detail::policy<detail::device_system>;
using any_system_tag = detail::policy<detail::anywhere>;
struct sequential_policy : host_system_tag {};
inline constexpr sequential_policy seq{};
inline constexpr host_system_tag host{};
inline constexpr device_system_tag device{};
__DEVCHECK_TAGS(use_default, forward_traversal_tag, bidirectional_traversal_tag, random_access_traversal_tag)

// Traits
using ::std::iterator_traits;
#define __THRUST_TRAIT(member, name)                                                                      \
  template <class I> using name##_t = typename iterator_traits<::std::remove_cv_t<I>>::member;            \
  template <class I> struct name { using type = name##_t<I>; };
__THRUST_TRAIT(value_type, iterator_value) __THRUST_TRAIT(reference, iterator_reference)
__THRUST_TRAIT(difference_type, iterator_difference) __THRUST_TRAIT(pointer, iterator_pointer)
namespace detail {
template <class I> using category_of = typename iterator_traits<I>::iterator_category;
template <class I> using declared_system = typename I::system_tag;
template <class I> constexpr int system_of() {
  if constexpr (valid<declared_system, I>) return I::system_tag::system;
  else if constexpr (::std::is_pointer_v<I>)
    return ::std::is_function_v<::std::remove_pointer_t<I>> ? not_iterator : on_host;
  else return valid<category_of, I> ? on_host : not_iterator;
}
template <class... I> using system_tag_of = policy<(system_of<::std::remove_cv_t<I>>() | ... | 0)>;
template <class T, class Fallback> using given_or =
    ::std::conditional_t<::std::is_same_v<T, use_default>, Fallback, T>;
template <class I> using reference_of = decltype(*::std::declval<I &>());
}
template <class I> struct iterator_system { using type = detail::system_tag_of<I>; };
template <class I> using iterator_system_t = detail::system_tag_of<I>;
template <class I> ptrdiff_t distance(I, I) {}
template <class I, class N> void advance(I &, N) {}
template <class I> I next(I, ptrdiff_t = 1) {}
template <class I> I prev(I, ptrdiff_t = 1) {}

// Every iterator is a facade over its own `dereference`.
struct iterator_core_access {
  template <class R, class I> static R dereference(const I &i) { return i.dereference(); }
};
#define __THRUST_ITERATOR_COMPARE(op) template <class Other> bool operator op(const Other &) const {}
template <class Derived, class Value, class System, class Traversal, class Reference,
          class Difference = ptrdiff_t>
struct iterator_facade {
  using value_type = ::std::remove_cv_t<Value>;
  using reference = Reference;
  using pointer = Value *;
  using difference_type = Difference;
  using iterator_category = ::std::random_access_iterator_tag;
  using system_tag = System;
  Reference operator*() const {
    return iterator_core_access::dereference<Reference>(static_cast<const Derived &>(*this));
  }
  Reference operator[](ptrdiff_t) const { return **this; }
  Derived operator+(ptrdiff_t) const {}
  friend Derived operator+(ptrdiff_t, const iterator_facade &) {}
  template <class X>
  ::std::conditional_t<detail::system_of<X>() != 0, Difference, Derived> operator-(const X &) const {}
  __DEVCHECK_FUNCTIONS(Derived &, operator+=, operator-=)
  Derived &operator++() {} Derived &operator--() {} Derived operator++(int) {} Derived operator--(int) {}
  __DEVCHECK_COMPARISONS(__THRUST_ITERATOR_COMPARE)
};
template <class Derived, class Base, class Value = use_default, class System = use_default,
          class Traversal = use_default, class Reference = use_default, class Difference = use_default>
struct iterator_adaptor
    : iterator_facade<Derived, detail::given_or<Value, iterator_value_t<Base>>,
                      detail::given_or<System, detail::system_tag_of<Base>>, Traversal,
                      detail::given_or<Reference, detail::reference_of<Base>>> {
  using base_type = Base;
  mutable ::std::remove_cv_t<Base> wrapped;
  iterator_adaptor() = default;
  explicit iterator_adaptor(const Base &base) : wrapped(base) {}
  const Base &base() const { return wrapped; }
  Base &base_reference() const { return wrapped; }
  decltype(auto) dereference() const { return *wrapped; }
};

// Pointers. Dereferencing gives a plain reference where Thrust gives a proxy.
template <class T> struct device_ptr : iterator_facade<device_ptr<T>, T, device_system_tag, void,
                                                       ::std::add_lvalue_reference_t<T>> {
  using element_type = T;
  T *address;
  device_ptr(T *address = nullptr) : address(address) {}
  template <class U, __DEVCHECK_IF(::std::is_void_v<U>)> explicit device_ptr(U *) {}
  template <class U> device_ptr(const device_ptr<U> &other) : address((T *)other.address) {}
  T *get() const { return address; }
  T *operator->() const { return address; }
  device_ptr base() const { return *this; }
  explicit operator bool() const {}
  decltype(auto) dereference() const { return *address; }
};
template <class C, class Traits, class T>
::std::basic_ostream<C, Traits> &operator<<(::std::basic_ostream<C, Traits> &, device_ptr<T>) {}
template <class T, class System, class...>
using pointer = ::std::conditional_t<System::system == detail::on_host, T *, device_ptr<T>>;
template <class T> using device_reference = T &;
template <class T> device_ptr<T> device_pointer_cast(T *address) { return address; }
template <class T> device_ptr<T> device_pointer_cast(device_ptr<T> p) { return p; }
template <class T> T *raw_pointer_cast(T *address) { return address; }
template <class P> typename P::element_type *raw_pointer_cast(const P &p) { return p.get(); }
template <class T> T &raw_reference_cast(T &reference) { return reference; }

// Iterators that hold a value
#define __THRUST_VALUE_ITERATOR(name)                                                                     \
  template <class T, class System = use_default, class...>                                                \
  struct name : iterator_facade<name<T, System>, T, detail::given_or<System, any_system_tag>, void, T> {  \
    T value;                                                                                              \
    name() = default;                                                                                     \
    explicit name(T value, ptrdiff_t = 0) : value(value) {}                                               \
    template <class... A> name(const name<T, A...> &) {}                                                  \
    T dereference() const { return value; }                                                               \
  };                                                                                                      \
  template <class T> name(T) -> name<T>;                                                                  \
  template <class T> name<T> make_##name(T value, ptrdiff_t = 0) { return name<T>(value); }
__THRUST_VALUE_ITERATOR(constant_iterator) __THRUST_VALUE_ITERATOR(counting_iterator)
namespace detail {
struct sink {
  sink() = default;
  template <class T> sink(const T &) {}
  template <class T> const sink &operator=(const T &) const {}
};
}
template <class System = use_default> struct discard_iterator
    : iterator_facade<discard_iterator<System>, detail::sink, any_system_tag, void, detail::sink> {
  discard_iterator(ptrdiff_t = 0) {}
  detail::sink dereference() const {}
};
inline discard_iterator<> make_discard_iterator(ptrdiff_t = 0) {}

// Iterators over other iterators
template <class I> struct reverse_iterator : iterator_adaptor<reverse_iterator<I>, I> {
  using reverse_iterator::iterator_adaptor::iterator_adaptor;
  template <class J> reverse_iterator(const reverse_iterator<J> &) {}
};
template <class I> reverse_iterator(I) -> reverse_iterator<I>;
template <class I> reverse_iterator<I> make_reverse_iterator(I) {}
template <class I, class Stride = ptrdiff_t> struct strided_iterator
    : iterator_adaptor<strided_iterator<I, Stride>, I> {
  strided_iterator(I, Stride) {}
};
template <class I, class Stride> strided_iterator<I, Stride> make_strided_iterator(I, Stride) {}
template <class I, class Index> struct permutation_iterator
    : iterator_adaptor<permutation_iterator<I, Index>, I, use_default, detail::system_tag_of<I, Index>> {
  mutable Index index;
  permutation_iterator() = default;
  permutation_iterator(I i, Index index) : permutation_iterator::iterator_adaptor(i), index(index) {}
  template <class J, class K> permutation_iterator(const permutation_iterator<J, K> &);
  decltype(auto) dereference() const { return (void)*index, *this->wrapped; }
};
template <class I, class Index> permutation_iterator<I, Index> make_permutation_iterator(I, Index) {}
namespace detail {
template <class F, class I, class R> struct transformed { using type = R; };
template <class F, class I> struct transformed<F, I, use_default> {
  using type =
      result<F, ::std::conditional_t<callable<F, reference_of<I>>, reference_of<I>, iterator_value_t<I> &>>;
};
// What assigning through an output iterator with a function does.
template <class F, class I> struct writer {
  F &f;
  I &out;
  template <class T> const writer &operator=(const T &x) const { *out = f(x); }
};
template <class Read, class F, class I> struct reader_writer : writer<F, I> {
  using writer<F, I>::operator=;
  operator plain<result<Read, reference_of<I>>>() const { return make<Read &>()(*this->out); }
};
}
template <class F, class I, class Reference = use_default, class Value = use_default,
          class R = typename detail::transformed<F, I, Reference>::type>
struct transform_iterator : iterator_adaptor<transform_iterator<F, I, Reference, Value>, I,
                                             detail::given_or<Value, detail::plain<R>>, use_default,
                                                 use_default, R> {
  mutable F f;
  transform_iterator() = default;
  transform_iterator(I i, F f = F()) : transform_iterator::iterator_adaptor(i), f(f) {}
  transform_iterator(const transform_iterator &) = default;
  transform_iterator &operator=(const transform_iterator &) {}
  F functor() const { return f; }
  R dereference() const {
    if constexpr (detail::callable<F, detail::reference_of<I>>) return f(*this->wrapped);
    else return f(detail::make<iterator_value_t<I> &>());
  }
};
template <class F, class I> transform_iterator<F, I> make_transform_iterator(I, F) {}
template <class F, class I> struct transform_output_iterator
    : iterator_adaptor<transform_output_iterator<F, I>, I, use_default, use_default, use_default,
        detail::writer<F, I>> {
  mutable F f;
  transform_output_iterator(I i, F f) : transform_output_iterator::iterator_adaptor(i), f(f) {}
  detail::writer<F, I> dereference() const { return {f, this->wrapped}; }
};
template <class F, class I> transform_output_iterator<F, I> make_transform_output_iterator(I, F) {}
template <class Read, class F, class I> struct transform_input_output_iterator
    : iterator_adaptor<transform_input_output_iterator<Read, F, I>, I,
                       detail::plain<detail::result<Read, detail::reference_of<I>>>, use_default, use_default,
                       detail::reader_writer<Read, F, I>> {
  Read read;
  F write;
  transform_input_output_iterator(I, Read read, F write) : read(read), write(write) {}
  detail::reader_writer<Read, F, I> dereference() const {}
};
template <class Read, class F, class I>
transform_input_output_iterator<Read, F, I> make_transform_input_output_iterator(I, Read, F) {}
template <class F, class... Unused> struct tabulate_output_iterator
    : iterator_facade<tabulate_output_iterator<F>, detail::sink, any_system_tag, void,
        tabulate_output_iterator<F>> {
  mutable F f;
  tabulate_output_iterator(F f) : f(f) {}
  tabulate_output_iterator dereference() const { return *this; }
  template <class T> void operator=(const T &x) const { f(ptrdiff_t(), x); }
};
template <class F> tabulate_output_iterator<F> make_tabulate_output_iterator(F f) { return f; }
template <class Tuple> struct zip_iterator;
template <class... I> struct zip_iterator<tuple<I...>>
    : iterator_facade<zip_iterator<tuple<I...>>, tuple<iterator_value_t<I>...>, detail::system_tag_of<I...>,
                      void, tuple<detail::reference_of<I>...>> {
  tuple<I...> parts;
  zip_iterator() = default;
  zip_iterator(tuple<I...> parts) : parts(parts) {}
  zip_iterator(I... part) : parts(part...) {}
  template <class... J> zip_iterator(const zip_iterator<tuple<J...>> &other) : parts(other.parts) {}
  const tuple<I...> &get_iterator_tuple() const { return parts; }
  struct follow {
    tuple<detail::reference_of<I>...> operator()(I... part) const { ((void)*part, ...); }
  };
  tuple<detail::reference_of<I>...> dereference() const { return thrust::apply(follow(), parts); }
};
template <class... I> zip_iterator(tuple<I...>) -> zip_iterator<tuple<I...>>;
template <class... I> zip_iterator(I...) -> zip_iterator<tuple<I...>>;
template <class... I> zip_iterator<tuple<I...>> make_zip_iterator(tuple<I...>) {}
template <class... I> zip_iterator<tuple<I...>> make_zip_iterator(I...) {}
}  // namespace thrust
#pragma clang force_cuda_host_device end
