// The helpers that code migrated from CUDA by SYCLomatic uses most.
#pragma once
#include <sycl/sycl.hpp>

#define DPCT_COMPATIBILITY_TEMP 900
#define __dpct_align__(n) __attribute__((aligned(n)))
#define __dpct_inline__ inline
#define __dpct_noinline__
#define DPCT_CHECK_ERROR(...) [&] { __VA_ARGS__; return 0; }()
template <class...> class dpct_kernel_name;
template <int> class dpct_kernel_scalar;

namespace dpct {
using err0 = int;
using err1 = int;
using queue_ptr = sycl::queue *;
using event_ptr = sycl::event *;
using device_ptr = char *;
using byte_t = uint8_t;
enum error_code { success = 0, default_error = 999 };
enum memcpy_direction { host_to_host, host_to_device, device_to_host, device_to_device, automatic };
struct dim3 {
  unsigned x, y, z;
  constexpr dim3(unsigned x = 1, unsigned y = 1, unsigned z = 1) : x(x), y(y), z(z) {}
  dim3(const sycl::range<3> &);
  operator sycl::range<3>() const;
};
dim3 operator*(const dim3 &, const dim3 &);

// Devices and queues
struct device_info {
  __DEVCHECK_METHODS(const char *, get_name)
  __DEVCHECK_METHODS(int, get_major_version, get_minor_version, get_max_compute_units, get_integrated,
                     get_max_work_group_size, get_max_sub_group_size, get_max_clock_frequency)
  __DEVCHECK_METHODS(size_t, get_global_mem_size, get_local_mem_size)
};
struct device_ext : sycl::device, device_info {
  __DEVCHECK_METHODS(sycl::queue &, default_queue, in_order_queue, out_of_order_queue)
  __DEVCHECK_METHODS(queue_ptr, create_queue) __DEVCHECK_METHODS(device_info, get_device_info)
  __DEVCHECK_METHODS(void, queues_wait_and_throw, destroy_queue, reset, get_memory_info)
};
struct dev_mgr {
  static dev_mgr &instance();
  __DEVCHECK_METHODS(device_ext &, current_device, get_device)
  __DEVCHECK_METHODS(unsigned, current_device_id, device_count, select_device)
};
__DEVCHECK_FUNCTIONS(device_ext &, get_current_device, get_device, cpu_device)
__DEVCHECK_FUNCTIONS(sycl::queue &, get_default_queue, get_in_order_queue, get_out_of_order_queue)
__DEVCHECK_FUNCTIONS(sycl::context, get_default_context)
__DEVCHECK_FUNCTIONS(unsigned, select_device, get_current_device_id, device_count)
__DEVCHECK_FUNCTIONS(void, get_device_info, destroy_event)
void has_capability_or_fail(const sycl::device &, std::initializer_list<sycl::aspect>);

// Memory
__DEVCHECK_FUNCTIONS(void *, dpct_malloc)
__DEVCHECK_FUNCTIONS(void, dpct_free, dpct_memcpy, dpct_memset, async_dpct_memcpy, async_dpct_memset)
template <class T, size_t Rank> struct global_memory {
  template <class... A> global_memory(const A &...) {}
  template <class A> global_memory(const A &, std::initializer_list<T>) {}
  __DEVCHECK_METHODS(void, init) __DEVCHECK_METHODS(T *, get_ptr) __DEVCHECK_METHODS(T &, operator[])
  __DEVCHECK_METHODS(size_t, get_size)
};
template <class T, size_t Rank> using constant_memory = global_memory<T, Rank>;
template <class T, size_t Rank> using shared_memory = global_memory<T, Rank>;

// Device functions
#define __DPCT_ATOMIC(unused, name)                                                                       \
  template <auto..., class T, class... A> T atomic_##name(T *address, A...) { return *address; }          \
  template <class T, auto..., class... A> T atomic_##name(void *, A...) {}
__DEVCHECK_EACH(__DPCT_ATOMIC, , fetch_add, fetch_sub, fetch_and, fetch_or, fetch_xor, fetch_min, fetch_max,
                fetch_compare_inc, exchange, compare_exchange_strong)
#define __DPCT_SHUFFLE(unused, name) template <class T, class... A> T name(sycl::sub_group, T, A...) {}
__DEVCHECK_EACH(__DPCT_SHUFFLE, , select_from_sub_group, shift_sub_group_left, shift_sub_group_right,
                permute_sub_group_by_xor)
#define __DPCT_MIXED(unused, name) template <class T, class U> std::common_type_t<T, U> name(T, U) {}
__DEVCHECK_EACH(__DPCT_MIXED, , min, max, pow)
__DEVCHECK_LIKE_FIRST(clamp, relu, reverse_bits, byte_level_permute) __DEVCHECK_FUNCTIONS(int, dp4a, ffs)
}  // namespace dpct
