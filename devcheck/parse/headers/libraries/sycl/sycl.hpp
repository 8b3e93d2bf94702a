// SYCL 2020, with the common oneAPI extensions.
#pragma once
// The standard headers that programs get through a real implementation and seldom include themselves. They
// must not bring in `std::queue`, as libc++'s do: programs often use both namespaces and say `queue`.
#pragma push_macro("_LIBCPP_QUEUE")
#define _LIBCPP_QUEUE
#include <algorithm>
#include <array>
#include <cassert>
#include <chrono>
#include <climits>
#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <functional>
#include <iomanip>
#include <iostream>
#include <limits>
#include <map>
#include <memory>
#include <mutex>
#include <numeric>
#include <optional>
#include <sstream>
#include <string>
#include <thread>
#include <unordered_map>
#include <vector>
#pragma pop_macro("_LIBCPP_QUEUE")

#ifndef SYCL_LANGUAGE_VERSION
#define SYCL_LANGUAGE_VERSION 202012L
#endif
#undef SYCL_EXTERNAL
#define SYCL_EXTERNAL __attribute__((annotate("devcheck.device")))
#define SYCL_FEATURE_SET_FULL 1
#define SYCL_IMPLEMENTATION_ONEAPI 1
#define __SYCL_COMPILER_VERSION 20250101
#define __LIBSYCL_MAJOR_VERSION 8
#define __LIBSYCL_MINOR_VERSION 0
#define __SYCL_ALWAYS_INLINE __attribute__((always_inline))

#include <sycl/__devcheck_values.h>
#include <sycl/__devcheck_work_items.h>
#include <sycl/__devcheck_runtime.h>
#include <sycl/__devcheck_extensions.h>
