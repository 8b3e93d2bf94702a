// Kokkos. The default execution space is the device.
#pragma once
#include <array>
#include <cassert>
#include <cfloat>
#include <climits>
#include <cstdio>
#include <cstdlib>
#include <iostream>
#include <kokkos/__devcheck_containers.h>
#include <kokkos/__devcheck_patterns.h>
#include <vector>

#define KOKKOS_VERSION 40600
#define KOKKOS_VERSION_MAJOR 4
#define KOKKOS_VERSION_MINOR 6
#define KOKKOS_VERSION_PATCH 0
#define KOKKOS_VERSION_GREATER_EQUAL(a, b, c) (KOKKOS_VERSION >= (a) * 10000 + (b) * 100 + (c))
#define KOKKOS_VERSION_GREATER(a, b, c) KOKKOS_VERSION_GREATER_EQUAL(a, b, (c) + 1)
#define KOKKOS_VERSION_EQUAL(a, b, c) (KOKKOS_VERSION == (a) * 10000 + (b) * 100 + (c))
#define KOKKOS_VERSION_LESS_EQUAL(a, b, c) (!KOKKOS_VERSION_GREATER(a, b, c))
#define KOKKOS_VERSION_LESS(a, b, c) (!KOKKOS_VERSION_GREATER_EQUAL(a, b, c))
#define KOKKOS_ENABLE_SERIAL
#if defined(__HIP__)
#define KOKKOS_ENABLE_HIP
#elif defined(__DC_CUDA)
#define KOKKOS_ENABLE_CUDA
#define KOKKOS_ENABLE_CUDA_LAMBDA
#endif
#define KOKKOS_FUNCTION __DEVCHECK_HD
#define KOKKOS_RELOCATABLE_FUNCTION __DEVCHECK_HD
#define KOKKOS_INLINE_FUNCTION __DEVCHECK_HD inline
#define KOKKOS_FORCEINLINE_FUNCTION __DEVCHECK_HD inline
#define KOKKOS_DEFAULTED_FUNCTION __DEVCHECK_HD inline
#define KOKKOS_INLINE_FUNCTION_DELETED inline
#define KOKKOS_DEDUCTION_GUIDE
#define KOKKOS_LAMBDA [=] __DEVCHECK_HD
#define KOKKOS_CLASS_LAMBDA [ =, *this ] __DEVCHECK_HD
#define KOKKOS_RESTRICT __restrict__
#define KOKKOS_ASSERT(...)
#define KOKKOS_EXPECTS(...)
#define KOKKOS_ENSURES(...)
#define KOKKOS_INVALID_INDEX (~size_t(0))
#define __KOKKOS_UNWRAP(...) __VA_ARGS__
#if defined(__CUDA_ARCH__) || defined(__HIP_DEVICE_COMPILE__) || defined(__SYCL_DEVICE_ONLY__)
#define KOKKOS_IF_ON_DEVICE(code) { __KOKKOS_UNWRAP code }
#define KOKKOS_IF_ON_HOST(code) {}
#else
#define KOKKOS_IF_ON_DEVICE(code) {}
#define KOKKOS_IF_ON_HOST(code) { __KOKKOS_UNWRAP code }
#endif

namespace Kokkos {
// The runtime
__DEVCHECK_FUNCTIONS(void, initialize, finalize, fence, print_configuration, push_finalize_hook, resize, realloc)
template <class... A> void deep_copy(const A &...);
template <class... A> void fill_random(const A &...);
__DEVCHECK_FUNCTIONS(bool, is_initialized, is_finalized, show_warnings, tune_internals)
__DEVCHECK_FUNCTIONS(int, device_id, num_devices, num_threads)
template <class Space = DefaultExecutionSpace, class... A> void *kokkos_malloc(const A &...) {
  return Impl::allocate<char>(Impl::memory_of<typename Space::memory_space>);
}
template <class Space = DefaultExecutionSpace> void *kokkos_realloc(void *, size_t n) {
  return kokkos_malloc<Space>(n);
}
template <class Space = void> void kokkos_free(void *) {}
__DEVCHECK_TAGS(ScopeGuard)
struct InitializationSettings {
  __DEVCHECK_FUNCTIONS(InitializationSettings &, set_num_threads, set_device_id, set_disable_warnings,
                       set_map_device_id_by, set_print_configuration, set_tune_internals, set_tools_libs)
};
struct InitArguments { int num_threads, num_numa, device_id, ndevices, skip_device; bool disable_warnings; };
struct Timer { double seconds() const; void reset(); };
namespace Profiling {
__DEVCHECK_FUNCTIONS(void, pushRegion, popRegion, markEvent, createProfileSection, startSection, stopSection,
                     destroyProfileSection)
__DEVCHECK_FUNCTIONS(bool, profileLibraryLoaded) __DEVCHECK_TAGS(ScopedRegion)
struct ProfilingSection {
  ProfilingSection(const std::string &);
  void start(), stop();
};
}
namespace Tools { using namespace Profiling; }
namespace Experimental {
template <class P, class Property> P require(const P &, Property) {}
template <class P, class Property> P prefer(const P &, Property) {}
struct WorkItemProperty { enum { None, HintLightWeight, HintHeavyWeight, HintRegular, HintIrregular }; };
__DEVCHECK_TAGS(DesiredOccupancy, MaximizeOccupancy)
// One release gives an array of instances and another a vector.
template <class Space, size_t N> struct instances : std::array<Space, N> { operator std::vector<Space>() const; };
template <class Space, class... W> instances<Space, sizeof...(W)> partition_space(const Space &, W...) {}
template <class Space, class W> std::vector<Space> partition_space(const Space &, const std::vector<W> &) {}
}
}  // namespace Kokkos
template <class Space, size_t N>
struct std::tuple_size<Kokkos::Experimental::instances<Space, N>> : std::integral_constant<size_t, N> {};
template <size_t I, class Space, size_t N>
struct std::tuple_element<I, Kokkos::Experimental::instances<Space, N>> { using type = Space; };
