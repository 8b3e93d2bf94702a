// SYCL's information descriptors.
#pragma once
#include <sycl/__devcheck_work_items.h>

namespace sycl {
class context; class device; class event; class handler; class kernel_id; class platform; class queue;
#define __SYCL_DESCRIPTOR(type, name) struct name { using return_type = type; };
#define __SYCL_INFO(type, ...) __DEVCHECK_EACH(__SYCL_DESCRIPTOR, type, __VA_ARGS__)
#define __SYCL_ATOMIC_INFO                                                                                \
  __SYCL_INFO(std::vector<memory_order>, atomic_memory_order_capabilities, atomic_fence_order_capabilities) \
  __SYCL_INFO(std::vector<memory_scope>, atomic_memory_scope_capabilities, atomic_fence_scope_capabilities)
namespace info {
enum class local_mem_type { none, local, global };
namespace device {
__SYCL_INFO(std::string, name, vendor, version, driver_version, profile, backend_version, opencl_c_version)
__SYCL_INFO(uint32_t, vendor_id, max_compute_units, max_work_item_dimensions, max_num_sub_groups,
            address_bits, max_clock_frequency, mem_base_addr_align, global_mem_cache_line_size,
            partition_max_sub_devices)
#define __SYCL_WIDTH_INFO(unused, T) \
  __SYCL_DESCRIPTOR(uint32_t, preferred_vector_width_##T) __SYCL_DESCRIPTOR(uint32_t, native_vector_width_##T)
__DEVCHECK_EACH(__SYCL_WIDTH_INFO, , char, short, int, long, long_long, half, float, double)
__SYCL_INFO(uint64_t, max_mem_alloc_size, global_mem_cache_size, global_mem_size, local_mem_size,
            max_constant_buffer_size)
__SYCL_INFO(size_t, max_work_group_size, max_parameter_size, profiling_timer_resolution, image2d_max_width,
            image2d_max_height, image3d_max_width, image3d_max_height, image3d_max_depth)
__SYCL_INFO(bool, is_available, host_unified_memory, error_correction_support, image_support,
            is_endian_little)
__SYCL_INFO(std::vector<size_t>, sub_group_sizes) __SYCL_INFO(std::vector<std::string>, extensions)
__SYCL_INFO(std::vector<aspect>, aspects)
__SYCL_INFO(std::vector<fp_config>, double_fp_config, half_fp_config, single_fp_config)
__SYCL_INFO(uint32_t, max_constant_args, max_read_image_args, max_write_image_args, max_samplers, reference_count)
__SYCL_INFO(size_t, image_max_array_size, image_max_buffer_size, printf_buffer_size)
__SYCL_INFO(bool, is_compiler_available, is_linker_available, preferred_interop_user_sync, queue_profiling,
            sub_group_independent_forward_progress, atomic64, usm_device_allocations, usm_host_allocations,
            usm_shared_allocations, usm_restricted_shared_allocations, usm_system_allocations)
__SYCL_INFO(std::vector<std::string>, built_in_kernels) __SYCL_INFO(std::vector<kernel_id>, built_in_kernel_ids)
__SYCL_INFO(std::vector<execution_capability>, execution_capabilities)
__SYCL_INFO(std::vector<partition_property>, partition_properties)
__SYCL_INFO(std::vector<partition_affinity_domain>, partition_affinity_domains)
__SYCL_INFO(partition_property, partition_type_property)
__SYCL_INFO(partition_affinity_domain, partition_type_affinity_domain)
__SYCL_INFO(info::global_mem_cache_type, global_mem_cache_type) __SYCL_INFO(sycl::device, parent_device)
__SYCL_ATOMIC_INFO
__SYCL_INFO(info::device_type, device_type) __SYCL_INFO(info::local_mem_type, local_mem_type)
__SYCL_INFO(sycl::platform, platform)
template <int D = 3> struct max_work_item_sizes { using return_type = range<D>; };
}
namespace platform {
__SYCL_INFO(std::string, name, vendor, version, profile) __SYCL_INFO(std::vector<std::string>, extensions)
}
namespace context {
__SYCL_INFO(std::vector<sycl::device>, devices) __SYCL_INFO(sycl::platform, platform) __SYCL_ATOMIC_INFO
}
namespace queue { __SYCL_INFO(sycl::context, context) __SYCL_INFO(sycl::device, device) }
namespace event { __SYCL_INFO(event_command_status, command_execution_status) }
namespace kernel {
__SYCL_INFO(std::string, attributes, function_name) __SYCL_INFO(uint32_t, num_args)
__SYCL_INFO(sycl::context, context)
}
namespace event_profiling { __SYCL_INFO(uint64_t, command_submit, command_start, command_end) }
namespace kernel_device_specific {
__SYCL_INFO(size_t, work_group_size, preferred_work_group_size_multiple, private_mem_size)
__SYCL_INFO(uint32_t, max_sub_group_size, max_num_sub_groups, compile_num_sub_groups, compile_sub_group_size)
__SYCL_INFO(range<3>, global_work_size, compile_work_group_size)
}
}  // namespace info
}  // namespace sycl
