// Thrust: containers, memory and back ends here; the rest in the headers beside this one.
#pragma once
#include <algorithm>
#include <cassert>
#include <cstdio>
#include <cstdlib>
#include <iostream>
#include <stdexcept>
#include <string>
#include <system_error>
#include <thrust/__devcheck_algorithms.h>
#include <vector>

#define THRUST_VERSION 200800
#define THRUST_MAJOR_VERSION 2
#define THRUST_MINOR_VERSION 8
#define THRUST_SUBMINOR_VERSION 0
#define THRUST_PATCH_NUMBER 0
#define THRUST_CPP_DIALECT 2017
#define THRUST_HOST_SYSTEM_CPP 1
#define THRUST_HOST_SYSTEM_OMP 2
#define THRUST_HOST_SYSTEM_TBB 3
#ifndef THRUST_HOST_SYSTEM
#define THRUST_HOST_SYSTEM THRUST_HOST_SYSTEM_CPP
#endif
#define THRUST_NAMESPACE_BEGIN namespace thrust {
#define THRUST_NAMESPACE_END }
#define THRUST_NS_QUALIFIER ::thrust

namespace thrust {
// Allocators and memory resources
namespace detail {
template <class T, class Pointer> struct allocator_base {
  using value_type = T;
  using pointer = Pointer;
  using reference = T &;
  using const_reference = const T &;
  using size_type = size_t;
  template <class... A> allocator_base(const A &...) {}
  Pointer allocate(size_t) {}
  void deallocate(Pointer, size_t) {}
  bool operator==(const allocator_base &) const {}
  bool operator!=(const allocator_base &) const {}
};
}
#define __THRUST_ALLOCATOR(Pointer, name)                                                                 \
  template <class T, class... R> struct name : detail::allocator_base<T, Pointer> {                       \
    using name::allocator_base::allocator_base;                                                           \
    template <class U> struct rebind { using other = name<U, R...>; };                                    \
  };
__DEVCHECK_EACH(__THRUST_ALLOCATOR, device_ptr<T>, device_allocator, device_malloc_allocator,
                device_new_allocator, universal_allocator)
namespace mr {
__DEVCHECK_EACH(__THRUST_ALLOCATOR, T *, allocator, polymorphic_allocator, stateless_resource_allocator)
template <class Pointer = void *> struct memory_resource {
  using pointer = Pointer;
  template <class... A> memory_resource(const A &...) {}
  __DEVCHECK_METHODS(Pointer, allocate, do_allocate)
  __DEVCHECK_METHODS(void, deallocate, do_deallocate, release)
};
#define __THRUST_RESOURCE(unused, name) \
  template <class...> struct name : mr::memory_resource<> { using memory_resource::memory_resource; };
__DEVCHECK_EACH(__THRUST_RESOURCE, , polymorphic_adaptor_resource, unsynchronized_pool_resource,
                synchronized_pool_resource, disjoint_unsynchronized_pool_resource,
                disjoint_synchronized_pool_resource)
using new_delete_resource = memory_resource<>;
template <class R> R *get_global_resource() {}
}
__THRUST_RESOURCE(, device_ptr_memory_resource)
using device_memory_resource = mr::memory_resource<device_ptr<void>>;
using universal_memory_resource = device_memory_resource;
using host_memory_resource = mr::new_delete_resource;
using universal_host_pinned_memory_resource = mr::new_delete_resource;
template <class T = void> device_ptr<T> device_malloc(size_t) {}
template <class T, class... A> device_ptr<T> device_new(const A &...) {}
template <class T = void, class P> pointer<T, P> malloc(const P &, size_t) {}
template <class P, class T, __DEVCHECK_IF(detail::is_policy<P>)> void free(const P &, T) {}
template <class T, class P> pair<pointer<T, P>, ptrdiff_t> get_temporary_buffer(const P &, ptrdiff_t) {}
__DEVCHECK_FUNCTIONS(void, device_free, device_delete, return_temporary_buffer)

// Containers
__DEVCHECK_TAGS(no_init_t, default_init_t)
inline constexpr no_init_t no_init{};
inline constexpr default_init_t default_init{};
namespace detail {
template <class V> using begin_of = decltype(::std::declval<const V &>().begin());
// An element of a `device_vector`. Its address is a device pointer, so `&v[0]` chooses the device.
#define __THRUST_ELEMENT_ASSIGN(op) template <class U> element operator op##=(const U &) const {}
template <class T> struct element {
  T *address;
  __DEVCHECK_HD operator T &() const {}
  device_ptr<T> operator&() const { return address; }
  element operator=(const T &) const {}
  element operator++() const {} element operator--() const {}
  T operator++(int) const {} T operator--(int) const {}
  __DEVCHECK_ARITHMETIC(__THRUST_ELEMENT_ASSIGN) __DEVCHECK_BITWISE(__THRUST_ELEMENT_ASSIGN)
  template <class C, class Traits>
  friend ::std::basic_ostream<C, Traits> &operator<<(::std::basic_ostream<C, Traits> &, element) {}
};
template <class T> using lvalue = T &;
template <class To, class I> void read_range(I);
template <class T, class Allocator, template <class> class Reference, class Iterator, class ConstIterator>
class vector_base {
  T *storage;
  T *first() const {
    return ::__devcheck::storage(
        storage, ::std::is_same_v<Allocator, device_allocator<T>> ? ::__devcheck::device_memory
                 : ::std::is_same_v<Allocator, universal_allocator<T>> ? ::__devcheck::managed_memory
                 : ::std::is_same_v<Allocator, ::std::allocator<T>> && ::std::is_pointer_v<Iterator>
                     ? ::__devcheck::host_memory : ::__devcheck::unknown_memory);
  }
  template <class R> R at() const {
    if constexpr (::std::is_reference_v<R>) return *first();
    else return R{first()};
  }

public:
  using value_type = T;
  using allocator_type = Allocator;
  using size_type = size_t;
  using difference_type = ptrdiff_t;
  using reference = T &;
  using const_reference = const T &;
  using pointer = Iterator;
  using const_pointer = ConstIterator;
  using iterator = Iterator;
  using const_iterator = ConstIterator;
  using reverse_iterator = thrust::reverse_iterator<Iterator>;
  using const_reverse_iterator = thrust::reverse_iterator<ConstIterator>;
  vector_base() {}
  vector_base(::std::initializer_list<T>) {}
  explicit vector_base(size_t) {}
  explicit vector_base(const Allocator &) {}
  vector_base(size_t, const T &) {}
  template <class A, class B, class... C> vector_base(const A &first, const B &, const C &...) {
    if constexpr (__is_same(A, B) && __is_class(A)) read_range<Iterator>(first);
  }
#define __THRUST_ACCESS(mutable_type, const_type, call) mutable_type call {} const_type call const {}
#define __THRUST_ELEMENT(call)                                                                            \
  Reference<T> call { return at<Reference<T>>(); }                                                        \
  Reference<const T> call const { return at<Reference<const T>>(); }
#define __THRUST_POSITION(call) Iterator call { return first(); } ConstIterator call const { return first(); }
  __THRUST_ELEMENT(operator[](size_t)) __THRUST_ELEMENT(front()) __THRUST_ELEMENT(back())
  __THRUST_POSITION(data()) __THRUST_POSITION(begin()) __THRUST_POSITION(end())
  __THRUST_ACCESS(reverse_iterator, const_reverse_iterator, rbegin())
  __THRUST_ACCESS(reverse_iterator, const_reverse_iterator, rend())
  __DEVCHECK_METHODS(ConstIterator, cbegin, cend) __DEVCHECK_METHODS(const_reverse_iterator, crbegin, crend)
  __DEVCHECK_METHODS(size_t, size, max_size, capacity) __DEVCHECK_METHODS(bool, empty, operator==, operator!=)
  __DEVCHECK_FUNCTIONS(void, resize, reserve, shrink_to_fit, clear, pop_back, swap, assign)
  __DEVCHECK_FUNCTIONS(Iterator, erase, insert) __DEVCHECK_METHODS(Allocator, get_allocator)
  void push_back(const T &) {}
  void resize(size_t, const T &) {}
};
}
#define __THRUST_VECTOR(name, Default, ...)                                                               \
  template <class T, class Allocator = Default>                                                           \
  struct name : detail::vector_base<T, Allocator, __VA_ARGS__> {                                          \
    using name::vector_base::vector_base;                                                                 \
    name() {}                                                                                             \
    template <class V, class I = detail::begin_of<V>> name(const V &) {                                   \
      detail::transfer<I, typename name::iterator>();                                                     \
    }                                                                                                     \
  };                                                                                                      \
  template <class T> name(::std::initializer_list<T>) -> name<T>;                                         \
  template <class V> name(const V &) -> name<typename V::value_type>;
__THRUST_VECTOR(host_vector, ::std::allocator<T>, detail::lvalue, T *, const T *)
__THRUST_VECTOR(device_vector, device_allocator<T>, detail::element, device_ptr<T>, device_ptr<const T>)
__THRUST_VECTOR(universal_vector, universal_allocator<T>, detail::lvalue, device_ptr<T>, device_ptr<const T>)
template <class T> void swap(detail::element<T>, detail::element<T>) {}
template <class T> T &raw_reference_cast(detail::element<T>) {}
template <class T> using universal_ptr = device_ptr<T>;

// Back ends
namespace system {
using ::std::error_category, ::std::error_code, ::std::generic_category, ::std::system_category,
    ::std::system_error;
const error_category &cuda_category(), &hip_category();
#define __THRUST_BACK_END(System, name)                                                                   \
  namespace name {                                                                                        \
  using tag = thrust::detail::policy<thrust::detail::System>;                                             \
  template <class Derived> struct execution_policy : tag {};                                              \
  inline constexpr tag par{}, par_nosync{};                                                               \
  template <class T> using pointer = thrust::pointer<T, tag>;                                             \
  template <class T> using allocator = device_allocator<T>;                                               \
  template <class T> using vector = ::std::conditional_t<tag::system == thrust::detail::on_host,          \
                                                         host_vector<T>, device_vector<T>>;               \
  using memory_resource = mr::memory_resource<pointer<void>>;                                             \
  using universal_host_pinned_memory_resource = thrust::universal_host_pinned_memory_resource;            \
  template <class T = void> pointer<T> malloc(size_t) {}                                                  \
  __DEVCHECK_FUNCTION(void, free)                                                                         \
  }
__DEVCHECK_EACH(__THRUST_BACK_END, on_device, cuda, hip)
__DEVCHECK_EACH(__THRUST_BACK_END, on_host, cpp, omp, tbb)
#if defined(__DC_CUDA) && !defined(__HIP__)
namespace cuda::detail {
template <cudaError_t (*Allocate)(void **, size_t), cudaError_t (*Free)(void *), class Pointer>
using cuda_memory_resource = mr::memory_resource<Pointer>;
}
#endif
namespace cuda::experimental {
template <class T> using pinned_allocator = ::std::allocator<T>;
}
}
using system::cuda_category, system::error_code, system::hip_category, system::system_error;
#define __THRUST_SHORT_NAME(unused, name) namespace name { using namespace system::name; }
__DEVCHECK_EACH(__THRUST_SHORT_NAME, , cuda, hip, cpp, omp, tbb)
namespace cuda_cub = cuda;
}  // namespace thrust
