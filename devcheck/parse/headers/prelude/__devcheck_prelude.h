/* Included ahead of every file: what the compiler provides with no #include. */
#ifndef __DEVCHECK_PRELUDE_H
#define __DEVCHECK_PRELUDE_H
#include <features.h>

#if defined(__HIP__)
#ifndef __HIPCC__
#define __HIPCC__ 1
#endif
#elif defined(__CUDA__)
#ifndef __CUDACC__
#define __CUDACC__ 1
#endif
#ifdef __NVCC__
#define __nv_is_extended_device_lambda_closure_type(...) (__is_same(__VA_ARGS__, void) && false)
#define __nv_is_extended_host_device_lambda_closure_type(...) (__is_same(__VA_ARGS__, void) && false)
#define __nv_is_extended_device_lambda_with_preserved_return_type(...) (__is_same(__VA_ARGS__, void) && false)
#define __nv_pure__
#endif
#endif

#ifdef __DC_GPU
#include <__devcheck_qualifiers.h>
/* Before any standard header, whose using-declarations then bring the device's overloads into std. */
#include <__devcheck_device_library.h>

#include <assert.h>
#include <cctype>
#include <climits>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <ctime>
#include <limits>
#include <new>
#include <type_traits>
#include <utility>

#ifdef __HIP__
#include <algorithm>
#include <hip/hip_runtime.h>
#else
#include <cuda_runtime.h>
#endif
#include <__devcheck_intrinsics.h>
#endif

#include <bits/special_math.h>

#endif
