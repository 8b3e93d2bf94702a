// The vector arithmetic that CUDA's samples share, for a sample that is checked away from their tree.
#pragma once
#include <__devcheck_launch.h>
#include <cuda_runtime.h>
#include <math.h>

typedef unsigned int uint;
typedef unsigned short ushort;

// Each is a template, so that a project's own function of the same name wins without a clash.
#define __SAMPLES_WEAK(R, name, ...) template <class = void> __DEVCHECK_HD R name(__VA_ARGS__);
#define __SAMPLES_OPERATOR(V, op)                                                                         \
  __SAMPLES_WEAK(V, operator op, V, V) __SAMPLES_WEAK(V, operator op, V, decltype(V::x))                  \
  __SAMPLES_WEAK(V, operator op, decltype(V::x), V) __SAMPLES_WEAK(void, operator op##=, V &, V)          \
  __SAMPLES_WEAK(void, operator op##=, V &, decltype(V::x))
#define __SAMPLES_VECTOR(V, T)                                                                            \
  __DEVCHECK_EACH(__SAMPLES_OPERATOR, V, +, -, *, /) __SAMPLES_WEAK(V, operator-, V)                      \
  __SAMPLES_WEAK(V, make_##V, T) __SAMPLES_WEAK(T, dot, V, V) __SAMPLES_WEAK(V, clamp, V, V, V)           \
  __SAMPLES_WEAK(V, clamp, V, T, T) __SAMPLES_WEAK(V, min, V, V) __SAMPLES_WEAK(V, max, V, V)             \
  __SAMPLES_WEAK(V, abs, V)                                                                               \
  template <class U, class = decltype(U::y)> __DEVCHECK_HD V make_##V(U, T = 0);
#define __SAMPLES_UNARY(V, name) __SAMPLES_WEAK(V, name, V)
#define __SAMPLES_BINARY(V, name) __SAMPLES_WEAK(V, name, V, V)
#define __SAMPLES_SIZE(n)                                                                                 \
  __SAMPLES_VECTOR(float##n, float) __SAMPLES_VECTOR(int##n, int) __SAMPLES_VECTOR(uint##n, uint)         \
  __DEVCHECK_EACH(__SAMPLES_UNARY, float##n, normalize, floorf, fracf, fabs)                              \
  __DEVCHECK_EACH(__SAMPLES_BINARY, float##n, fminf, fmaxf, fmodf, reflect)                               \
  __SAMPLES_WEAK(float, length, float##n) __SAMPLES_WEAK(float##n, lerp, float##n, float##n, float)       \
  __SAMPLES_WEAK(float##n, smoothstep, float##n, float##n, float##n)
__SAMPLES_SIZE(2) __SAMPLES_SIZE(3) __SAMPLES_SIZE(4)
__SAMPLES_BINARY(float3, cross) __SAMPLES_UNARY(float, fracf)
#define __SAMPLES_TERNARY(T, name) __SAMPLES_WEAK(T, name, T, T, T)
__DEVCHECK_EACH(__SAMPLES_TERNARY, float, clamp, lerp, smoothstep)
__SAMPLES_TERNARY(int, clamp) __SAMPLES_TERNARY(uint, clamp)
