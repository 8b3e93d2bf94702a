// Kokkos's execution spaces, memory spaces and layouts.
#pragma once
#include <__devcheck_launch.h>

#pragma clang force_cuda_host_device begin
namespace Kokkos {
namespace Impl {
using namespace ::__devcheck;
// The first of some template arguments that has a trait, or the default.
template <template <class...> class Trait, class Default, class... P> struct find { using type = Default; };
template <template <class...> class Trait, class Default, class P, class... Q>
struct find<Trait, Default, P, Q...> : detect<void, typename find<Trait, Default, Q...>::type, Trait, P> {};
template <template <class...> class Trait, class Default, class... P>
using first_with = typename find<Trait, Default, P...>::type;
template <class P> using execution_space_of = typename P::execution_space;
template <class P> using memory_space_of = typename P::memory_space;
template <class P> using layout_of = std::enable_if_t<std::is_same_v<P, typename P::array_layout>, P>;
template <class P> using traits_of = typename P::memory_traits;
}

#define __KOKKOS_LAYOUT(unused, name)                                                                     \
  struct name {                                                                                           \
    using array_layout = name;                                                                            \
    size_t dimension[8], stride[8];                                                                       \
    template <class... A> explicit name(A...) {}                                                          \
    __DEVCHECK_FUNCTION(static name, order_dimensions) __DEVCHECK_METHOD(bool, operator==)                \
  };
__DEVCHECK_EACH(__KOKKOS_LAYOUT, , LayoutLeft, LayoutRight, LayoutStride)
template <class Execution, class Memory> struct Device {
  using execution_space = Execution;
  using memory_space = Memory;
  using device_type = Device;
};
template <class Execution> struct ScratchMemorySpace : Device<Execution, ScratchMemorySpace<Execution>> {
  static constexpr bool on_host = Execution::on_host;
  __DEVCHECK_METHODS(void *, get_shmem, get_shmem_aligned)
};
#define __KOKKOS_SPACE(name, Execution, Memory, Layout, host)                                             \
  struct name {                                                                                           \
    using execution_space = Execution;                                                                    \
    using memory_space = Memory;                                                                          \
    using device_type = Device<Execution, Memory>;                                                        \
    using array_layout = Layout;                                                                          \
    using scratch_memory_space = ScratchMemorySpace<Execution>;                                           \
    using size_type = unsigned;                                                                           \
    static constexpr bool on_host = host;                                                                 \
    name() = default;                                                                                     \
    template <class A, class... B> explicit name(A *, B...) {}                                            \
    explicit name(int) {}                                                                                 \
    __KOKKOS_SPACE_MEMBERS                                                                                \
  };
#define __KOKKOS_SPACE_MEMBERS                                                                            \
  static const char *name();                                                                              \
  __DEVCHECK_FUNCTION(static int, concurrency) __DEVCHECK_METHOD(void, fence)                             \
  __DEVCHECK_METHOD(void, print_configuration) __DEVCHECK_METHOD(void *, allocate)                        \
  __DEVCHECK_METHOD(void, deallocate) __DEVCHECK_METHOD(Impl::anything, cuda_stream)                      \
  __DEVCHECK_METHOD(Impl::anything, hip_stream) __DEVCHECK_METHOD(Impl::anything, sycl_queue)             \
  __DEVCHECK_METHOD(int, cuda_device) __DEVCHECK_METHOD(int, hip_device)                                  \
  __DEVCHECK_METHOD(uint32_t, impl_instance_id) __DEVCHECK_FUNCTION(static bool, in_parallel)             \
  __DEVCHECK_METHOD(bool, operator==) __DEVCHECK_METHOD(bool, operator!=)
struct Serial; struct Cuda; struct HIP; struct SYCL;
#define __KOKKOS_HOST_MEMORY(Execution, name) __KOKKOS_SPACE(name, Execution, name, LayoutRight, true)
#define __KOKKOS_DEVICE_MEMORY(Execution, name) __KOKKOS_SPACE(name, Execution, name, LayoutLeft, false)
#define __KOKKOS_HOST(Memory, name) __KOKKOS_SPACE(name, name, Memory, LayoutRight, true)
__DEVCHECK_EACH(__KOKKOS_HOST_MEMORY, Serial, HostSpace, CudaHostPinnedSpace, HIPHostPinnedSpace,
                SYCLHostUSMSpace, SharedHostPinnedSpace)
__DEVCHECK_EACH(__KOKKOS_DEVICE_MEMORY, Cuda, CudaSpace, CudaUVMSpace)
__DEVCHECK_EACH(__KOKKOS_DEVICE_MEMORY, HIP, HIPSpace, HIPManagedSpace)
__DEVCHECK_EACH(__KOKKOS_DEVICE_MEMORY, SYCL, SYCLDeviceUSMSpace, SYCLSharedUSMSpace)
__DEVCHECK_EACH(__KOKKOS_HOST, HostSpace, Serial, OpenMP, Threads)
__KOKKOS_SPACE(Cuda, Cuda, CudaSpace, LayoutLeft, false) __KOKKOS_SPACE(HIP, HIP, HIPSpace, LayoutLeft, false)
__KOKKOS_SPACE(SYCL, SYCL, SYCLDeviceUSMSpace, LayoutLeft, false)
#ifdef __HIP__
using DefaultExecutionSpace = HIP;
using SharedSpace = HIPManagedSpace;
#else
using DefaultExecutionSpace = Cuda;
using SharedSpace = CudaUVMSpace;
#endif
using DefaultHostExecutionSpace = Serial;
namespace Impl {
template <class Space> constexpr int memory_of = unknown_memory;
#define __KOKKOS_MEMORY(kind, name) template <> inline constexpr int memory_of<name> = kind;
__KOKKOS_MEMORY(host_memory, HostSpace)
__DEVCHECK_EACH(__KOKKOS_MEMORY, device_memory, CudaSpace, HIPSpace, SYCLDeviceUSMSpace)
__DEVCHECK_EACH(__KOKKOS_MEMORY, managed_memory, CudaUVMSpace, HIPManagedSpace, SYCLSharedUSMSpace)
__DEVCHECK_EACH(__KOKKOS_MEMORY, pinned_memory, CudaHostPinnedSpace, HIPHostPinnedSpace, SYCLHostUSMSpace,
                SharedHostPinnedSpace)
}
struct AnonymousSpace : Device<DefaultExecutionSpace, AnonymousSpace> { static constexpr bool on_host = false; };
namespace Impl {
template <class Space> constexpr bool on_both_sides =
    memory_of<Space> == managed_memory || memory_of<Space> == pinned_memory;
// Memory that the host can use is its own mirror.
template <class Space> using host_mirror_of =
    std::conditional_t<on_both_sides<Space>, Device<DefaultHostExecutionSpace, Space>, HostSpace>;
}
inline constexpr bool has_shared_space = true, has_shared_host_pinned_space = true;
template <class From, class To> struct SpaceAccessibility {
  enum {
    accessible = From::execution_space::on_host == To::memory_space::on_host ||
                 Impl::on_both_sides<typename To::memory_space>,
    assignable = From::memory_space::on_host == To::memory_space::on_host,
    deepcopy = true
  };
};
template <class T> constexpr bool is_execution_space_v =
    std::is_same_v<T, Impl::first_with<Impl::execution_space_of, void, T>>;
template <class T> constexpr bool is_memory_space_v =
    std::is_same_v<T, Impl::first_with<Impl::memory_space_of, void, T>>;
template <class T> constexpr bool is_device_v = false;
template <class E, class M> constexpr bool is_device_v<Device<E, M>> = true;
template <class T> constexpr bool is_space_v = is_execution_space_v<T> || is_memory_space_v<T> || is_device_v<T>;
template <class T> constexpr bool is_array_layout_v = Impl::valid<Impl::layout_of, T>;
template <class T> constexpr bool is_memory_traits_v =
    std::is_same_v<T, Impl::first_with<Impl::traits_of, void, T>>;
#define __KOKKOS_TRAIT(unused, name) template <class T> using name = std::bool_constant<name##_v<T>>;
__DEVCHECK_EACH(__KOKKOS_TRAIT, , is_execution_space, is_memory_space, is_device, is_space, is_array_layout,
                is_memory_traits)
enum MemoryTraitsFlags { Unmanaged = 1, RandomAccess = 2, Atomic = 4, Restrict = 8, Aligned = 16 };
template <unsigned Flags = 0> struct MemoryTraits {
  using memory_traits = MemoryTraits;
  static constexpr bool is_unmanaged = Flags & Unmanaged, is_random_access = Flags & RandomAccess,
                        is_atomic = Flags & Atomic, is_restrict = Flags & Restrict, is_aligned = Flags & Aligned;
};
using MemoryManaged = MemoryTraits<>;
using MemoryUnmanaged = MemoryTraits<Unmanaged>;
using MemoryRandomAccess = MemoryTraits<Unmanaged | RandomAccess>;

namespace Experimental {
using Kokkos::HIP, Kokkos::HIPHostPinnedSpace, Kokkos::HIPManagedSpace, Kokkos::HIPSpace, Kokkos::SYCL,
    Kokkos::SYCLDeviceUSMSpace, Kokkos::SYCLHostUSMSpace, Kokkos::SYCLSharedUSMSpace;
}
}  // namespace Kokkos
#pragma clang force_cuda_host_device end
