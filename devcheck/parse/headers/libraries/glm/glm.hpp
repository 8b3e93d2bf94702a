// GLM's vectors, matrices and quaternions, for a project whose copy is a submodule that is not there.
#pragma once
#include <__devcheck_launch.h>
#include <cmath>
#include <limits>

#define GLM_VERSION 1001
#define GLM_FUNC_DECL __DEVCHECK_HD
#define GLM_FUNC_QUALIFIER __DEVCHECK_HD inline
#define GLM_CONSTEXPR constexpr

#pragma clang force_cuda_host_device begin
namespace glm {
using length_t = int;
using uint = unsigned;
using std::size_t;
#define __GLM_SIZED(x, n) using int##n = std::int##n##_t; using uint##n = std::uint##n##_t; \
  using i##n = int##n; using u##n = uint##n;
__DEVCHECK_EACH(__GLM_SIZED, , 8, 16, 32, 64)
using f32 = float;
using f64 = double;
enum qualifier {
  packed_highp, packed_mediump, packed_lowp, aligned_highp, aligned_mediump, aligned_lowp,
  highp = packed_highp, mediump = packed_mediump, lowp = packed_lowp, packed = packed_highp, aligned = aligned_highp,
#ifdef GLM_FORCE_DEFAULT_ALIGNED_GENTYPES
  defaultp = aligned_highp
#else
  defaultp = highp
#endif
};
using precision = qualifier;

template <length_t L, class T> struct __lanes;
template <class T> struct __lanes<1, T> { union { T x, r, s; }; };
template <class T> struct __lanes<2, T> { union { T x, r, s; }; union { T y, g, t; }; };
template <class T> struct __lanes<3, T> { union { T x, r, s; }; union { T y, g, t; }; union { T z, b, p; }; };
template <class T> struct __lanes<4, T> {
  union { T x, r, s; }; union { T y, g, t; }; union { T z, b, p; }; union { T w, a, q; };
};
#define __GLM_UPDATE(Self, op) template <class U> Self &operator op(const U &) { return *this; }

template <length_t L, class T, qualifier Q = defaultp>
struct alignas(Q >= aligned_highp ? sizeof(T) * (L == 3 ? 4 : L) : alignof(T)) vec : __lanes<L, T> {
  using value_type = T;
  using length_type = length_t;
  vec() = default;
  template <class A, __DEVCHECK_IF(std::is_arithmetic_v<A>)> constexpr explicit vec(A) : __lanes<L, T>{} {}
  template <class A, class B, class... C> constexpr vec(const A &, const B &, const C &...) : __lanes<L, T>{} {}
  template <length_t M, class U, qualifier P, __DEVCHECK_IF(M >= L)>
  constexpr vec(const vec<M, U, P> &) : __lanes<L, T>{} {}
  static constexpr length_t length() { return L; }
  T &operator[](length_t i) { return (&this->x)[i]; }
  const T &operator[](length_t i) const { return (&this->x)[i]; }
  vec &operator++(), &operator--(), operator++(int), operator--(int);
  __DEVCHECK_EACH(__GLM_UPDATE, vec, +=, -=, *=, /=, %=, &=, |=, ^=, <<=, >>=)
};
template <class T, qualifier Q> struct qua;
template <length_t C, length_t R, class T, qualifier Q = defaultp> struct mat {
  using value_type = T;
  using col_type = vec<R, T, Q>;
  using row_type = vec<C, T, Q>;
  col_type value[C];
  mat() = default;
  template <class A, __DEVCHECK_IF(std::is_arithmetic_v<A>)> constexpr explicit mat(A) : value{} {}
  template <class A, class B, class... D> constexpr mat(const A &, const B &, const D &...) : value{} {}
  template <length_t M, length_t N, class U, qualifier P> constexpr mat(const mat<M, N, U, P> &) : value{} {}
  explicit mat(const qua<T, Q> &);
  static constexpr length_t length() { return C; }
  col_type &operator[](length_t i) { return value[i]; }
  const col_type &operator[](length_t i) const { return value[i]; }
  __DEVCHECK_EACH(__GLM_UPDATE, mat, +=, -=, *=, /=)
};
template <class T, qualifier Q = defaultp> struct alignas(vec<4, T, Q>) qua {
  using value_type = T;
#ifdef GLM_FORCE_QUAT_DATA_WXYZ
  T w, x, y, z;
#else
  T x, y, z, w;
#endif
  qua() = default;
  qua(T, T, T, T), qua(T, const vec<3, T, Q> &), qua(const vec<3, T, Q> &), qua(const vec<3, T, Q> &, const vec<3, T, Q> &);
  template <length_t N> qua(const mat<N, N, T, Q> &);
  template <class U, qualifier P> qua(const qua<U, P> &);
  T &operator[](length_t);
  const T &operator[](length_t) const;
  __DEVCHECK_EACH(__GLM_UPDATE, qua, +=, -=, *=, /=)
};

#define __GLM_FAMILY(T, prefix) using prefix##vec1 = vec<1, T>; using prefix##vec2 = vec<2, T>; \
  using prefix##vec3 = vec<3, T>; using prefix##vec4 = vec<4, T>;
#define __GLM_NAMED(x, T) __GLM_FAMILY(T, T)
#define __GLM_COLUMNS(T, prefix, C) using prefix##mat##C = mat<C, C, T>; using prefix##mat##C##x2 = mat<C, 2, T>; \
  using prefix##mat##C##x3 = mat<C, 3, T>; using prefix##mat##C##x4 = mat<C, 4, T>;
#define __GLM_REAL(T, prefix) __GLM_FAMILY(T, prefix) using prefix##quat = qua<T>; \
  __GLM_COLUMNS(T, prefix, 2) __GLM_COLUMNS(T, prefix, 3) __GLM_COLUMNS(T, prefix, 4)
__GLM_REAL(float, ) __GLM_REAL(float, f) __GLM_REAL(double, d) __GLM_REAL(float, f32) __GLM_REAL(double, f64)
__GLM_FAMILY(int, i) __GLM_FAMILY(uint, u) __GLM_FAMILY(bool, b)
__DEVCHECK_EACH(__GLM_NAMED, , i8, i16, i32, i64, u8, u16, u32, u64)
#define __GLM_OLD_VEC(x, n) template <class T, qualifier Q = defaultp> using tvec##n = vec<n, T, Q>; \
  template <class T, qualifier Q = defaultp> using tmat##n##x##n = mat<n, n, T, Q>;
__DEVCHECK_EACH(__GLM_OLD_VEC, x, 2, 3, 4)
template <class T, qualifier Q = defaultp> using tquat = qua<T, Q>;

template <class G> struct __element { using type = G; };
template <length_t L, class T, qualifier Q> struct __element<vec<L, T, Q>> { using type = T; };
template <length_t C, length_t R, class T, qualifier Q> struct __element<mat<C, R, T, Q>> { using type = T; };
template <class T, qualifier Q> struct __element<qua<T, Q>> { using type = T; };
template <class G> using __scalar = typename __element<G>::type;
template <class G> constexpr bool __is_glm = !std::is_same_v<G, __scalar<G>>;
template <class G> struct __truth { using type = bool; };
template <length_t L, class T, qualifier Q> struct __truth<vec<L, T, Q>> { using type = vec<L, bool, Q>; };

#define __GLM_VEC template <length_t L, class T, qualifier Q>
#define __GLM_MAT template <length_t C, length_t R, class T, qualifier Q>
#define __GLM_QUA template <class T, qualifier Q>
#define __GLM_GENERIC template <class G, __DEVCHECK_IF(__is_glm<G>)>
#define __GLM_OPERATOR(x, op) __GLM_VEC vec<L, T, Q> operator op(const vec<L, T, Q> &, const vec<L, T, Q> &); \
  __GLM_GENERIC G operator op(const G &, __scalar<G>); __GLM_GENERIC G operator op(__scalar<G>, const G &);
__DEVCHECK_EACH(__GLM_OPERATOR, , +, -, *, /, %, &, |, ^, <<, >>)
#define __GLM_WHOLE(x, op) __GLM_MAT mat<C, R, T, Q> operator op(const mat<C, R, T, Q> &, const mat<C, R, T, Q> &); \
  __GLM_QUA qua<T, Q> operator op(const qua<T, Q> &, const qua<T, Q> &); __GLM_GENERIC G operator op(const G &);
__DEVCHECK_EACH(__GLM_WHOLE, , +, -)
__GLM_GENERIC bool operator==(const G &, const G &);
__GLM_GENERIC bool operator!=(const G &, const G &);
__GLM_MAT vec<R, T, Q> operator*(const mat<C, R, T, Q> &, const typename mat<C, R, T, Q>::row_type &);
__GLM_MAT vec<C, T, Q> operator*(const typename mat<C, R, T, Q>::col_type &, const mat<C, R, T, Q> &);
template <length_t C, length_t R, length_t N, class T, qualifier Q>
mat<N, R, T, Q> operator*(const mat<C, R, T, Q> &, const mat<N, C, T, Q> &);
__GLM_QUA qua<T, Q> operator*(const qua<T, Q> &, const qua<T, Q> &);
__GLM_VEC vec<L, T, Q> operator*(const qua<T, Q> &, const vec<L, T, Q> &);

// The result has the type of the first argument, of the last, or of an element.
#define __GLM_FIRST(x, name) template <class G, class... A> G name(const G &, const A &...);
#define __GLM_ELEMENT(x, name) template <class G, class... A> __scalar<G> name(const G &, const A &...);
#define __GLM_TRUTH(x, name) template <class G, class... A> typename __truth<G>::type name(const G &, const A &...);
#define __GLM_CONSTANT(x, name) template <class G> constexpr G name() { return G(1); }
#define __GLM_VIEW(x, name) template <class G, class... A> mat<4, 4, __scalar<G>> name(const G &, const A &...);
__DEVCHECK_EACH(__GLM_FIRST, , abs, sign, floor, trunc, round, roundEven, ceil, fract, mod, min, max, clamp, mix, fma, lerp, slerp)
__DEVCHECK_EACH(__GLM_FIRST, , pow, exp, log, exp2, log2, sqrt, inversesqrt, radians, degrees, sin, cos, tan, asin, acos, atan)
__DEVCHECK_EACH(__GLM_FIRST, , sinh, cosh, tanh, cross, normalize, faceforward, reflect, refract, inverse, inverseTranspose)
__DEVCHECK_EACH(__GLM_FIRST, , matrixCompMult, conjugate, translate, rotate, scale, not_, saturate, affineInverse)
__DEVCHECK_EACH(__GLM_ELEMENT, , length, length2, distance, distance2, dot, determinant, angle, compMin, compMax, compAdd, compMul)
__DEVCHECK_EACH(__GLM_TRUTH, , lessThan, lessThanEqual, greaterThan, greaterThanEqual, equal, notEqual, isnan, isinf, epsilonEqual)
__DEVCHECK_EACH(__GLM_CONSTANT, , pi, two_pi, half_pi, quarter_pi, one_over_pi, e, epsilon, zero, one, root_two, identity)
__DEVCHECK_EACH(__GLM_VIEW, , perspective, perspectiveFov, ortho, frustum, lookAt, lookAtRH, lookAtLH, mat4_cast, toMat4)
template <class E, class G> G step(const E &, const G &);
template <class E, class G> G smoothstep(const E &, const E &, const G &);
__GLM_VEC bool any(const vec<L, T, Q> &);
__GLM_VEC bool all(const vec<L, T, Q> &);
__GLM_MAT mat<R, C, T, Q> transpose(const mat<C, R, T, Q> &);
__GLM_MAT mat<C, R, T, Q> outerProduct(const vec<R, T, Q> &, const vec<C, T, Q> &);
__GLM_MAT qua<T, Q> quat_cast(const mat<C, R, T, Q> &);
__GLM_QUA mat<3, 3, T, Q> mat3_cast(const qua<T, Q> &);
__GLM_QUA mat<3, 3, T, Q> toMat3(const qua<T, Q> &);
__GLM_QUA vec<3, T, Q> eulerAngles(const qua<T, Q> &);
__GLM_QUA qua<T, Q> angleAxis(const T &, const vec<3, T, Q> &);
template <class G> __scalar<G> *value_ptr(G &whole) { return (__scalar<G> *)&whole; }
template <class G> const __scalar<G> *value_ptr(const G &whole) { return (const __scalar<G> *)&whole; }
#define __GLM_MAKE(x, n) template <class T> vec<n, T> make_vec##n(const T *); \
  template <class T> mat<n, n, T> make_mat##n(const T *); template <class T> mat<n, n, T> make_mat##n##x##n(const T *);
__DEVCHECK_EACH(__GLM_MAKE, x, 2, 3, 4)
template <class T> qua<T> make_quat(const T *);
}
#pragma clang force_cuda_host_device end
