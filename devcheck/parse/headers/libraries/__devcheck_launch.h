// How the built-in portability libraries send a callable to the device.
//
// Every parallel API ends in `__devcheck::launch<Body>(arguments...)`, which instantiates one kernel. The
// kernel takes the user's callable and iterators by value, so they are what crosses, and `Body::run` calls
// them with the argument types that the real library would use.
//
// Conventions in this folder:
// - A template that does nothing has an empty body whatever it returns. A bare declaration is an error
//   once it is instantiated with a lambda or another type without linkage.
// - Code between `force_cuda_host_device` pragmas is for both sides. Launches stay outside them.
#pragma once
#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <type_traits>
#include <utility>

#if defined(__DC_CUDA) || defined(__HIP__)
#define __DEVCHECK_GPU 1
#define __DEVCHECK_HD __attribute__((host, device))
#define __DEVCHECK_DEVICE __attribute__((device))
#define __DEVCHECK_KERNEL __attribute__((global))
#else
#define __DEVCHECK_GPU 0
#define __DEVCHECK_HD
#define __DEVCHECK_DEVICE
#define __DEVCHECK_KERNEL __attribute__((annotate("devcheck.kernel")))
#endif

// Goes before the name of a struct whose size is not the real one's, so that no finding rests on it.
#define __DEVCHECK_UNSIZED __attribute__((annotate("devcheck.unsized")))
// A trailing template parameter that enables the template where the condition holds.
#define __DEVCHECK_IF(...) ::std::enable_if_t<(__VA_ARGS__), int> = 0
// A function that takes any arguments, and one that takes any leading type arguments too.
#define __DEVCHECK_ANY(result, name) template <class... Args_> result name(Args_ &&...)
// Applies a macro to each of up to 16 names: EACH(M, x, a, b) is M(x, a) M(x, b). It does not nest.
#define __DEVCHECK_EACH(M, x, ...) \
  __DEVCHECK_PICK(__VA_ARGS__, 16, 15, 14, 13, 12, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1)(M, x, __VA_ARGS__)
#define __DEVCHECK_PICK(a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, count, ...) __DEVCHECK_EACH##count
#define __DEVCHECK_EACH1(M, x, a) M(x, a)
#define __DEVCHECK_EACH2(M, x, a, ...) M(x, a) __DEVCHECK_EACH1(M, x, __VA_ARGS__)
#define __DEVCHECK_EACH3(M, x, a, ...) M(x, a) __DEVCHECK_EACH2(M, x, __VA_ARGS__)
#define __DEVCHECK_EACH4(M, x, a, ...) M(x, a) __DEVCHECK_EACH3(M, x, __VA_ARGS__)
#define __DEVCHECK_EACH5(M, x, a, ...) M(x, a) __DEVCHECK_EACH4(M, x, __VA_ARGS__)
#define __DEVCHECK_EACH6(M, x, a, ...) M(x, a) __DEVCHECK_EACH5(M, x, __VA_ARGS__)
#define __DEVCHECK_EACH7(M, x, a, ...) M(x, a) __DEVCHECK_EACH6(M, x, __VA_ARGS__)
#define __DEVCHECK_EACH8(M, x, a, ...) M(x, a) __DEVCHECK_EACH7(M, x, __VA_ARGS__)
#define __DEVCHECK_EACH9(M, x, a, ...) M(x, a) __DEVCHECK_EACH8(M, x, __VA_ARGS__)
#define __DEVCHECK_EACH10(M, x, a, ...) M(x, a) __DEVCHECK_EACH9(M, x, __VA_ARGS__)
#define __DEVCHECK_EACH11(M, x, a, ...) M(x, a) __DEVCHECK_EACH10(M, x, __VA_ARGS__)
#define __DEVCHECK_EACH12(M, x, a, ...) M(x, a) __DEVCHECK_EACH11(M, x, __VA_ARGS__)
#define __DEVCHECK_EACH13(M, x, a, ...) M(x, a) __DEVCHECK_EACH12(M, x, __VA_ARGS__)
#define __DEVCHECK_EACH14(M, x, a, ...) M(x, a) __DEVCHECK_EACH13(M, x, __VA_ARGS__)
#define __DEVCHECK_EACH15(M, x, a, ...) M(x, a) __DEVCHECK_EACH14(M, x, __VA_ARGS__)
#define __DEVCHECK_EACH16(M, x, a, ...) M(x, a) __DEVCHECK_EACH15(M, x, __VA_ARGS__)
// Functions with one result type that take anything: free ones, and const members.
#define __DEVCHECK_FUNCTION(result, name) __DEVCHECK_ANY(result, name) {}
#define __DEVCHECK_METHOD(result, name) __DEVCHECK_ANY(result, name) const {}
#define __DEVCHECK_FUNCTIONS(result, ...) __DEVCHECK_EACH(__DEVCHECK_FUNCTION, result, __VA_ARGS__)
#define __DEVCHECK_METHODS(result, ...) __DEVCHECK_EACH(__DEVCHECK_METHOD, result, __VA_ARGS__)
// Functions whose result has the type of their first argument.
#define __DEVCHECK_LIKE_FIRST_1(prefix, name) \
  template <class T_, class... Args_> prefix T_ name(T_, const Args_ &...) {}
#define __DEVCHECK_LIKE_FIRST(...) __DEVCHECK_EACH(__DEVCHECK_LIKE_FIRST_1, , __VA_ARGS__)
// Empty types that are built from anything.
#define __DEVCHECK_TAG(unused, name) \
  struct name { template <class... Args_> constexpr explicit name(const Args_ &...) {} name() = default; };
#define __DEVCHECK_TAGS(...) __DEVCHECK_EACH(__DEVCHECK_TAG, , __VA_ARGS__)
// Applies a macro to each arithmetic, bitwise or comparison operator.
#define __DEVCHECK_ARITHMETIC(M) M(+) M(-) M(*) M(/)
#define __DEVCHECK_BITWISE(M) M(%) M(&) M(|) M(^) M(<<) M(>>)
#define __DEVCHECK_ORDERINGS(M) M(<) M(>) M(<=) M(>=)
#define __DEVCHECK_COMPARISONS(M) M(==) M(!=) __DEVCHECK_ORDERINGS(M)

#pragma clang force_cuda_host_device begin
namespace __devcheck {
// A value that the library would supply: an index, a team handle, a partial result.
template <class T> T make() {}
// What the flow analysis is told of a container's memory. `storage` gives the pointer that it holds.
enum : int { unknown_memory = -1, host_memory, device_memory, managed_memory, pinned_memory };
template <class T> T *storage(T *const &address, int space) {}
template <class T> T *allocate(int space) {}
// A result that the caller may store in anything.
struct anything {
  template <class T> operator T() const {}
};
template <class... T> struct list {};
template <class T> struct identity { using type = T; };
template <class T> using same = typename identity<T>::type;
template <class T> using plain = ::std::remove_cv_t<::std::remove_reference_t<T>>;
template <class... T> using last = __type_pack_element<sizeof...(T) - 1, T...>;
template <class T, size_t> using repeat = T;

// `Op<T...>` where that is well formed, else `Fallback`.
template <class, class Fallback, template <class...> class Op, class... T>
struct detect : ::std::false_type { using type = Fallback; };
template <class Fallback, template <class...> class Op, class... T>
struct detect<::std::void_t<Op<T...>>, Fallback, Op, T...> : ::std::true_type { using type = Op<T...>; };
template <class Fallback, template <class...> class Op, class... T>
using detected_or = typename detect<void, Fallback, Op, T...>::type;
template <template <class...> class Op, class... T> constexpr bool valid =
    detect<void, void, Op, T...>::value;
template <class T> using value_type_of = typename T::value_type;

// The call is tried inside a function for both sides, so device-only callables qualify as well.
template <class F, class... A> auto try_call(int) -> identity<decltype(make<F &>()(make<A>()...))> {}
template <class F, class... A> void try_call(...) {}
template <class F, class... A> using result = typename decltype(try_call<F, A...>(0))::type;
template <class F, class... A> constexpr bool callable = !::std::is_void_v<decltype(try_call<F, A...>(0))>;

// A kernel body that calls its callable in the first of several forms, each a `list`, that compiles. Where
// none does, that is an error, so the file is not taken as understood, unless the forms end in `void`.
template <class... Forms> struct first_form {
  template <class F> static void run(F &) {}
};
template <class... A, class... Rest> struct first_form<list<A...>, Rest...> {
  template <class F> static void run(F &f) {
    if constexpr (sizeof...(Rest) == 0) f(make<A>()...);
    else if constexpr (callable<F, A...>) f(make<A>()...);
    else first_form<Rest...>::run(f);
  }
};
template <class... A> using call_with = first_form<list<A...>>;
}  // namespace __devcheck
#pragma clang force_cuda_host_device end

namespace __devcheck {
template <class Body, class... A> __DEVCHECK_KERNEL void kernel(A... argument) { Body::run(argument...); }
template <class Body, class... A> void launch(A... argument) {
#if __DEVCHECK_GPU
  kernel<Body, A...><<<1, 1>>>(argument...);
#else
  kernel<Body, A...>(argument...);
#endif
}
// A library copies objects of this type between the sides.
template <class T> void upload(const T *) {}
template <class T> void download(const T *) {}
// Launches where `OnDevice` holds, and otherwise runs the same body in place.
template <bool OnDevice, class Body, class... A> void launch_if(A... argument) {
  if constexpr (OnDevice) launch<Body, A...>(argument...);
  else Body::run(argument...);
}
}  // namespace __devcheck
