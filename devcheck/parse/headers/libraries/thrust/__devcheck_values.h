// Thrust's tuples, pairs, complex numbers, function objects and random numbers.
#pragma once
#include <__devcheck_launch.h>
#include <cmath>
#include <iterator>
#include <limits>

#pragma clang force_cuda_host_device begin
namespace thrust {
namespace detail {
using namespace ::__devcheck;
using ::std::enable_if, ::std::false_type, ::std::is_same, ::std::true_type;
template <size_t, class T> struct slot { T value; };
template <class Indices, class... T> struct slots;
template <size_t... I, class... T> struct slots<::std::index_sequence<I...>, T...> : slot<I, T>... {
  slots() = default;
  template <class... U> constexpr slots(int, U &&...x)
      : slot<I, T>{static_cast<T>(static_cast<U &&>(x))}... {}
  template <class... U> constexpr slots(const slots<::std::index_sequence<I...>, U...> &other)
      : slots(0, static_cast<const slot<I, U> &>(other).value...) {}
  template <class... U> void assign(const slots<::std::index_sequence<I...>, U...> &other) {
    ((void)(slot<I, T>::value = static_cast<const slot<I, U> &>(other).value), ...);
  }
  template <class F> decltype(auto) unpack(F &f) const { return f(slot<I, T>::value...); }
};
template <bool SameCount, class From, class To> constexpr bool converts = false;
template <class... U, class... T>
constexpr bool converts<true, list<U...>, list<T...>> = (::std::is_convertible_v<U, T> && ...);
}

// pair and tuple
struct null_type {};
template <class A, class B> struct pair {
  using first_type = A;
  using second_type = B;
  A first;
  B second;
  constexpr pair() : first(), second() {}
  constexpr pair(const A &a, const B &b) : first(a), second(b) {}
  template <class P, class = typename P::second_type> constexpr pair(const P &p) : pair(p.first, p.second) {}
};
template <class... T> struct tuple {
  detail::slots<::std::index_sequence_for<T...>, T...> items;
  template <class... U>
  static constexpr bool from =
      detail::converts<sizeof...(U) == sizeof...(T), detail::list<U...>, detail::list<T...>>;
  tuple() = default;
  tuple(const tuple &) = default;
  template <class... U, __DEVCHECK_IF(from<U...>)> constexpr tuple(U &&...x)
      : items(0, static_cast<U &&>(x)...) {}
  template <class... U, __DEVCHECK_IF(from<const U &...>)>
  constexpr tuple(const tuple<U...> &other) : items(other.items) {}
  template <class A, class B, __DEVCHECK_IF(from<const A &, const B &>)>
  constexpr tuple(const pair<A, B> &p) : items(0, p.first, p.second) {}
  tuple &operator=(const tuple &other) { items.assign(other.items); }
  template <class... U, __DEVCHECK_IF(sizeof...(U) == sizeof...(T))>
  tuple &operator=(const tuple<U...> &other) { items.assign(other.items); }
  template <class A, class B> tuple &operator=(const pair<A, B> &) {}
  template <size_t I> __type_pack_element<I, T...> &get() const {}
  void swap(tuple &) {}
};
template <class... T> tuple(T...) -> tuple<T...>;
template <size_t I, class... T> constexpr __type_pack_element<I, T...> &get(tuple<T...> &t) {
  return static_cast<detail::slot<I, __type_pack_element<I, T...>> &>(t.items).value;
}
template <size_t I, class... T> constexpr const __type_pack_element<I, T...> &get(const tuple<T...> &t) {
  return static_cast<const detail::slot<I, __type_pack_element<I, T...>> &>(t.items).value;
}
template <size_t I, class A, class B> __type_pack_element<I, A, B> &get(const pair<A, B> &) {}
template <class A, class B> constexpr pair<A, B> make_pair(A a, B b) { return {a, b}; }
template <class... T> constexpr tuple<T...> make_tuple(T... x) { return {x...}; }
template <class... T> constexpr tuple<T &...> tie(T &...x) { return {x...}; }
template <class F, class... T> decltype(auto) apply(F f, const tuple<T...> &t) { return t.items.unpack(f); }
#define __THRUST_COMPARE(op)                                                                              \
  template <class... T, class... U> bool operator op(const tuple<T...> &, const tuple<U...> &) {}         \
  template <class A, class B> bool operator op(const pair<A, B> &, const pair<A, B> &) {}
__DEVCHECK_COMPARISONS(__THRUST_COMPARE)
using ::std::tuple_element, ::std::tuple_size;

// Kept from argument-dependent lookup, where they would clash with the standard ones.
namespace utility {
template <class T> void swap(T &a, T &b) { T old = a; a = b; b = old; }
template <class T> T min(const T &a, const T &b) { return b < a ? b : a; }
template <class T> T max(const T &a, const T &b) { return a < b ? b : a; }
template <class T, class Less> T min(const T &a, const T &b, Less less) { return less(b, a) ? b : a; }
template <class T, class Less> T max(const T &a, const T &b, Less less) { return less(a, b) ? b : a; }
}
using utility::max, utility::min, utility::swap;

// Function objects
template <class A, class R> struct unary_function { using argument_type = A; using result_type = R; };
template <class A, class B, class R> struct binary_function {
  using first_argument_type = A;
  using second_argument_type = B;
  using result_type = R;
};
#define __THRUST_BINARY(name, R, expression)                                                              \
  template <class T = void> struct name : binary_function<T, T, R> {                                      \
    constexpr R operator()(const T &a, const T &b) const { return expression; }                           \
  };                                                                                                      \
  template <> struct name<void> {                                                                         \
    template <class T, class U> constexpr auto operator()(const T &a, const U &b) const {                 \
      return expression;                                                                                  \
    }                                                                                                     \
  };
#define __THRUST_UNARY(name, R, expression)                                                               \
  template <class T = void> struct name : unary_function<T, R> {                                          \
    constexpr R operator()(const T &a) const { return expression; }                                       \
  };                                                                                                      \
  template <> struct name<void> {                                                                         \
    template <class T> constexpr auto operator()(const T &a) const { return expression; }                 \
  };
__THRUST_BINARY(plus, T, a + b) __THRUST_BINARY(minus, T, a - b) __THRUST_BINARY(multiplies, T, a * b)
__THRUST_BINARY(divides, T, a / b) __THRUST_BINARY(modulus, T, a % b) __THRUST_BINARY(bit_and, T, a & b)
__THRUST_BINARY(bit_or, T, a | b) __THRUST_BINARY(bit_xor, T, a ^ b) __THRUST_BINARY(less, bool, a < b)
__THRUST_BINARY(greater, bool, a > b) __THRUST_BINARY(less_equal, bool, a <= b)
__THRUST_BINARY(greater_equal, bool, a >= b) __THRUST_BINARY(equal_to, bool, a == b)
__THRUST_BINARY(not_equal_to, bool, a != b) __THRUST_BINARY(logical_and, bool, a && b)
__THRUST_BINARY(logical_or, bool, a || b) __THRUST_BINARY(maximum, T, a < b ? b : a)
__THRUST_BINARY(minimum, T, b < a ? b : a) __THRUST_UNARY(negate, T, -a) __THRUST_UNARY(square, T, a * a)
__THRUST_UNARY(logical_not, bool, !a) __THRUST_UNARY(identity, T, a)
template <class = void, class = void> struct project1st {
  template <class T, class U> T operator()(const T &a, const U &) const { return a; }
};
template <class = void, class = void> struct project2nd {
  template <class T, class U> U operator()(const T &, const U &b) const { return b; }
};
template <class F> struct not_fun_t {
  mutable F f;
  template <class... A> bool operator()(A &&...a) const { return !f(a...); }
};
template <class F> not_fun_t<F> not_fn(F f) { return {f}; }
template <class F> not_fun_t<F> not1(F f) { return {f}; }
template <class F> not_fun_t<F> not2(F f) { return {f}; }
template <class F> struct zip_function {
  mutable F f;
  zip_function(F f) : f(f) {}
  template <class... T> decltype(auto) operator()(const tuple<T...> &t) const { return t.items.unpack(f); }
};
template <class F> zip_function<F> make_zip_function(F f) { return f; }

// Placeholder expressions: an actor is a tree of operators over arguments and constants.
namespace placeholders {
template <class E> struct actor;
template <class T> constexpr bool is_actor = false;
template <class E> constexpr bool is_actor<actor<E>> = true;
template <class T, class... A> decltype(auto) evaluate(const T &operand, A &...a) {
  if constexpr (is_actor<T>) return operand(a...);
  else return operand;
}
template <size_t N> struct argument {
  template <class... A> __type_pack_element<N, A...> &operator()(A &...) const {}
};
#define __THRUST_NODE(op, name)                                                                           \
  template <class L, class R> struct name {                                                               \
    L left;                                                                                               \
    R right;                                                                                              \
    template <class... A> auto operator()(A &...a) const {                                                \
      return placeholders::evaluate(left, a...) op placeholders::evaluate(right, a...);                   \
    }                                                                                                     \
  };
__THRUST_NODE(=, assignment)
template <class E> struct actor {
  E expression;
  template <class... A> decltype(auto) operator()(A &&...a) const { return expression(a...); }
  template <class R> actor<assignment<actor, R>> operator=(R) const {}
  actor operator-() const {} actor operator!() const {} actor operator~() const {}
  actor operator++() const {} actor operator--() const {}
};
#define __THRUST_ACTOR_NAMED(op, name)                                                                    \
  __THRUST_NODE(op, name)                                                                                 \
  template <class L, class R, __DEVCHECK_IF(is_actor<L> || is_actor<R>)>                                  \
  actor<name<L, R>> operator op(L, R) {}
#define __THRUST_ACTOR(op, name) __THRUST_ACTOR_NAMED(op, name) __THRUST_ACTOR_NAMED(op##=, name##_or_assign)
__THRUST_ACTOR(+, add) __THRUST_ACTOR(-, subtract) __THRUST_ACTOR(*, multiply) __THRUST_ACTOR(/, divide)
__THRUST_ACTOR(%, remainder) __THRUST_ACTOR(&, mask) __THRUST_ACTOR(|, merge) __THRUST_ACTOR(^, toggle)
__THRUST_ACTOR(<<, left_shift) __THRUST_ACTOR(>>, right_shift) __THRUST_ACTOR(<, below)
__THRUST_ACTOR(>, above)
__THRUST_ACTOR_NAMED(==, same) __THRUST_ACTOR_NAMED(!=, different) __THRUST_ACTOR_NAMED(&&, both)
__THRUST_ACTOR_NAMED(||, either)
#define __THRUST_PLACEHOLDER(unused, n) inline constexpr actor<argument<n - 1>> _##n{};
__DEVCHECK_EACH(__THRUST_PLACEHOLDER, , 1, 2, 3, 4, 5, 6, 7, 8, 9, 10)
}

// complex
#define __THRUST_COMPLEX_ASSIGN(op) template <class U> complex &operator op##=(const U &) { re op##= im; }
template <class T> struct alignas(2 * sizeof(T)) complex {
  using value_type = T;
  T re, im;
  complex() = default;
  constexpr complex(const T &re, const T &im = T()) : re(re), im(im) {}
  template <class C, class = decltype(::std::declval<C>().imag())> complex(const C &) {}
  template <template <class> class C, class U, class = decltype(C<U>().imag()),
            __DEVCHECK_IF(!::std::is_same_v<C<U>, complex<U>>)> operator C<U>() const {}
  constexpr T real() const { return re; }
  constexpr T imag() const { return im; }
  constexpr T &real() { return re; }
  constexpr T &imag() { return im; }
  void real(T) {}
  void imag(T) {}
  complex operator-() const {}
  __DEVCHECK_ARITHMETIC(__THRUST_COMPLEX_ASSIGN)
};
#define __THRUST_COMPLEX_BINARY(R, name)                                                                  \
  template <class T, class U> R name(const complex<T> &, const complex<U> &) {}                           \
  template <class T, class U, __DEVCHECK_IF(::std::is_arithmetic_v<U>)> R name(const complex<T> &, U) {}  \
  template <class T, class U, __DEVCHECK_IF(::std::is_arithmetic_v<U>)> R name(U, const complex<T> &) {}
__DEVCHECK_EACH(__THRUST_COMPLEX_BINARY, complex<decltype(T() + U())>, operator+, operator-, operator*,
                operator/,
                pow)
__DEVCHECK_EACH(__THRUST_COMPLEX_BINARY, bool, operator==, operator!=)
#define __THRUST_COMPLEX_UNARY(R, name) template <class T> R name(const complex<T> &) {}
__DEVCHECK_EACH(__THRUST_COMPLEX_UNARY, T, abs, arg, norm)
__DEVCHECK_EACH(__THRUST_COMPLEX_UNARY, complex<T>, conj, proj, exp, log, log10, sqrt, sin, cos, tan)
__DEVCHECK_EACH(__THRUST_COMPLEX_UNARY, complex<T>, sinh, cosh, tanh, asin, acos, atan, asinh, acosh, atanh)
template <class T, class U = T> complex<T> polar(const T &, const U & = U()) {}
template <class C, class Traits, class T>
::std::basic_ostream<C, Traits> &operator<<(::std::basic_ostream<C, Traits> &, const complex<T> &) {}

// Random numbers
inline namespace random {
template <class T, T = 0, T = 0, T Modulus = 0> struct linear_congruential_engine {
  using result_type = T;
  static constexpr T min = 0, max = Modulus - 1, default_seed = 1;
  T state;
  explicit linear_congruential_engine(T = 1, unsigned long long offset = 0) {}
  T operator()() {}
  __DEVCHECK_FUNCTIONS(void, seed, discard)
};
using minstd_rand0 = linear_congruential_engine<uint32_t, 16807, 0, 2147483647>;
using minstd_rand = linear_congruential_engine<uint32_t, 48271, 0, 2147483647>;
using default_random_engine = minstd_rand;
using ranlux24 = linear_congruential_engine<uint32_t, 0, 0, 1 << 24>;
using ranlux48 = linear_congruential_engine<uint64_t, 0, 0, 1ULL << 48>;
using taus88 = linear_congruential_engine<uint32_t>;
#define __THRUST_DISTRIBUTION(Default, name)                                                              \
  template <class T = Default> struct name {                                                              \
    using result_type = T;                                                                                \
    T low, high;                                                                                          \
    explicit name(T = 0, T = 1) {}                                                                        \
    template <class... A> T operator()(A &&...) const { return low + high; }                              \
    T a() const {} T b() const {} T mean() const {} T stddev() const {} void reset() {}                   \
  };
__THRUST_DISTRIBUTION(int, uniform_int_distribution)
__DEVCHECK_EACH(__THRUST_DISTRIBUTION, double, uniform_real_distribution, normal_distribution)
}
}  // namespace thrust
#pragma clang force_cuda_host_device end

template <class... T> struct std::tuple_size<thrust::tuple<T...>>
    : integral_constant<size_t, sizeof...(T)> {};
template <size_t I, class... T> struct std::tuple_element<I, thrust::tuple<T...>> {
  using type = __type_pack_element<I, T...>;
};
