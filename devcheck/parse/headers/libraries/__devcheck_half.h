// A 16-bit floating-point class that computes as `float`, for libraries that define their own.
#pragma once
#include <__devcheck_launch.h>

// Mixed arithmetic gives the wider floating-point type, and the 16-bit type against an integer.
#define __DEVCHECK_HALF_OPERATOR(op)                                                                      \
  friend constexpr self operator op(self a, self) { return a; }                                           \
  template <class T, __DEVCHECK_IF(::std::is_arithmetic_v<T>)>                                            \
  friend constexpr mixed<T> operator op(self, T b) { return b; }                                          \
  template <class T, __DEVCHECK_IF(::std::is_arithmetic_v<T>)>                                            \
  friend constexpr mixed<T> operator op(T a, self) { return a; }                                          \
  template <class T> constexpr self &operator op##=(const T &) { return *this; }
// The members of such a class. Only its layout and its conversions are modelled, not its value.
#define __DEVCHECK_HALF_MEMBERS(name)                                                                     \
  using self = name;                                                                                      \
  template <class T> using mixed = ::std::conditional_t<::std::is_floating_point_v<T>, T, name>;          \
  unsigned short x;                                                                                       \
  name() = default;                                                                                       \
  constexpr name(float) : x(0) {}                                                                         \
  constexpr operator float() const { return 0; }                                                          \
  constexpr name operator-() const { return *this; }                                                      \
  constexpr name &operator++() { return *this; }                                                          \
  constexpr name &operator--() { return *this; }                                                          \
  constexpr name operator++(int) { return *this; }                                                        \
  constexpr name operator--(int) { return *this; }                                                        \
  __DEVCHECK_ARITHMETIC(__DEVCHECK_HALF_OPERATOR)
