// pybind11: module definitions and Python objects, none of which reach a device.
#pragma once
#include <__devcheck_launch.h>
#include <stdexcept>
#include <string>
#include <vector>

#define PYBIND11_MODULE(name, variable, ...) void __pybind11_module(::pybind11::module_ &variable)

namespace pybind11 {
using ssize_t = ptrdiff_t;
struct object {
  template <class... A> object(const A &...) {}
  template <class T> T cast() const {}
  __DEVCHECK_METHODS(object, attr, doc, operator(), operator[], append)
  __DEVCHECK_METHODS(bool, is_none, contains) __DEVCHECK_METHODS(size_t, size)
  __DEVCHECK_METHODS(const object *, begin, end) __DEVCHECK_METHODS(::__devcheck::anything, ptr)
};
#define __PYBIND11_OBJECT(unused, name) struct name : object { using object::object; };
__DEVCHECK_EACH(__PYBIND11_OBJECT, , handle, none, bool_, int_, float_, str, bytes, tuple, list, dict,
                function, capsule, args, kwargs, arg)
struct module_ : object {
  __DEVCHECK_FUNCTIONS(module_ &, def, def_submodule) __DEVCHECK_FUNCTIONS(static module_, import)
};
using module = module_;
template <class...> struct class_ : object {
  using object::object;
  __DEVCHECK_FUNCTIONS(class_ &, def, def_static, def_readonly, def_readwrite, def_property,
                       def_property_readonly, value, export_values)
};
template <class T> using enum_ = class_<T>;
template <class...> struct call_guard {};
template <size_t, size_t> struct keep_alive {};
template <class..., class... A> object init(const A &...) {}
template <class... A> struct overload_picker {
  template <class R> int operator()(R (*)(A...)) const {}
  template <class R, class C> int operator()(R (C::*)(A...)) const {}
  template <class R, class C> int operator()(R (C::*)(A...) const, bool) const {}
};
template <class... A> constexpr overload_picker<A...> overload_cast{};
inline constexpr bool const_ = true;
enum class return_value_policy { automatic, take_ownership, copy, move, reference, reference_internal };
struct buffer_info {
  void *ptr;
  ssize_t itemsize, size, ndim;
  std::vector<ssize_t> shape, strides;
};
struct array : object {
  using object::object;
  enum { c_style = 1, f_style = 2, forcecast = 16 };
  __DEVCHECK_METHODS(buffer_info, request) __DEVCHECK_METHODS(ssize_t, shape, strides, ndim, nbytes, itemsize)
};
using buffer = array;
template <class T, int = array::forcecast> struct array_t : array {
  using array::array;
  __DEVCHECK_METHODS(const T *, data) __DEVCHECK_METHODS(T *, mutable_data)
};
struct error_already_set : std::exception {};
struct value_error : std::runtime_error { using runtime_error::runtime_error; };
__DEVCHECK_TAGS(gil_scoped_release, gil_scoped_acquire)
__DEVCHECK_FUNCTIONS(object, getattr, make_tuple, print) __DEVCHECK_FUNCTIONS(bool, hasattr)
__DEVCHECK_FUNCTIONS(size_t, len)
template <class T = object, class... A> T cast(const A &...) {}
template <class T> bool isinstance(const object &) {}
inline namespace literals { arg operator""_a(const char *, size_t); }
}  // namespace pybind11
