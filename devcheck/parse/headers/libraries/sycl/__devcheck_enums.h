// The enumerations of SYCL whose values are the implementation's choice, as DPC++ has them.
#pragma once
#include <cstdint>

namespace sycl {
enum class backend : char {
  host, opencl, ext_oneapi_level_zero, ext_oneapi_cuda, all, ext_oneapi_hip = 6, ext_oneapi_native_cpu,
  ext_oneapi_offload
};
enum class aspect {
  host, cpu, gpu, accelerator, custom, fp16, fp64, int64_base_atomics, int64_extended_atomics, image,
  online_compiler, online_linker, queue_profiling, usm_device_allocations, usm_host_allocations,
  usm_shared_allocations, usm_restricted_shared_allocations, usm_system_allocations, ext_intel_pci_address,
  ext_intel_gpu_eu_count, ext_intel_gpu_eu_simd_width, ext_intel_gpu_slices,
  ext_intel_gpu_subslices_per_slice, ext_intel_gpu_eu_count_per_subslice, ext_intel_max_mem_bandwidth,
  usm_atomic_host_allocations, usm_atomic_shared_allocations, atomic64, ext_intel_device_info_uuid,
  ext_oneapi_srgb, ext_oneapi_native_assert, host_debuggable, ext_intel_gpu_hw_threads_per_eu,
  ext_oneapi_cuda_async_barrier, ext_intel_free_memory, ext_intel_device_id, ext_intel_memory_clock_rate,
  ext_intel_memory_bus_width, emulated, ext_intel_legacy_image, ext_oneapi_bindless_images,
  ext_oneapi_bindless_images_shared_usm, ext_oneapi_bindless_images_1d_usm, ext_oneapi_bindless_images_2d_usm,
  ext_oneapi_external_memory_import, ext_oneapi_external_semaphore_import, ext_oneapi_mipmap,
  ext_oneapi_mipmap_anisotropy, ext_oneapi_mipmap_level_reference, ext_intel_esimd, ext_oneapi_fragment,
  ext_oneapi_chunk, ext_oneapi_tangle, ext_intel_matrix, ext_oneapi_is_composite, ext_oneapi_is_component,
  ext_oneapi_graph, ext_oneapi_limited_graph, ext_oneapi_private_alloca, ext_oneapi_cubemap,
  ext_oneapi_cubemap_seamless_filtering, ext_oneapi_bindless_sampled_image_fetch_1d_usm,
  ext_oneapi_bindless_sampled_image_fetch_1d, ext_oneapi_bindless_sampled_image_fetch_2d_usm,
  ext_oneapi_bindless_sampled_image_fetch_2d, ext_oneapi_bindless_sampled_image_fetch_3d,
  ext_oneapi_queue_profiling_tag, ext_oneapi_virtual_mem, ext_oneapi_cuda_cluster_group,
  ext_oneapi_image_array, ext_oneapi_unique_addressing_per_dim, ext_oneapi_bindless_images_sample_1d_usm,
  ext_oneapi_bindless_images_sample_2d_usm, ext_oneapi_atomic16, ext_oneapi_virtual_functions,
  ext_intel_spill_memory_size, ext_oneapi_bindless_images_gather, ext_intel_current_clock_throttle_reasons,
  ext_intel_fan_speed, ext_intel_power_limits, ext_oneapi_async_memory_alloc, ext_intel_device_info_luid,
  ext_intel_device_info_node_mask, ext_oneapi_exportable_device_mem, ext_oneapi_clock_sub_group,
  ext_oneapi_clock_work_group, ext_oneapi_clock_device, ext_oneapi_is_integrated_gpu, ext_oneapi_ipc_memory,
  ext_oneapi_device_wait, ext_intel_xe_stack_count, ext_intel_xe_regions_per_stack,
  ext_intel_xe_clusters_per_region, ext_intel_xe_cores_per_cluster, ext_intel_eus_per_xe_core,
  ext_intel_max_lanes_per_hw_thread, ext_oneapi_ipc_physical_memory, ext_oneapi_register_host_memory,
  ext_oneapi_per_event_profiling, ext_oneapi_ipc_event
};
enum class memory_order { relaxed, acquire, release = 3, acq_rel, seq_cst };
enum class bundle_state { input, object, executable, ext_oneapi_source };
enum class stream_manipulator {
  dec, hex, oct, noshowbase, showbase, noshowpos, showpos, endl, flush, fixed, scientific, hexfloat,
  defaultfloat
};
namespace access {
enum class mode { read = 1024, write, read_write, discard_write, discard_read_write, atomic };
enum class target {
  device = 2014, global_buffer = 2014, constant_buffer, local, image, host_buffer, host_image, image_array,
  host_task
};
}
namespace info {
enum class device_type { all = 2, gpu, cpu, accelerator = 0x10000, custom, automatic, host };
enum class event_command_status { ext_oneapi_unknown = -1, complete, running, submitted };
enum class partition_property {
  no_partition, partition_equally = 4230, partition_by_counts, partition_by_affinity_domain,
  ext_intel_partition_by_cslice
};
enum class partition_affinity_domain {
  not_applicable, numa, L4_cache, L3_cache = 4, L2_cache = 8, L1_cache = 16, next_partitionable = 32
};
enum class fp_config {
  round_to_nearest = 2, round_to_zero = 4, round_to_inf = 8, inf_nan = 16, denorm = 32, fma = 64,
  correctly_rounded_divide_sqrt, soft_float
};
enum class global_mem_cache_type { none, read_only, read_write };
enum class execution_capability { exec_kernel, exec_native_kernel };
}

// Images
enum class addressing_mode {
  none = 4400, clamp_to_edge, clamp, ext_oneapi_clamp_to_border = 4402, repeat, mirrored_repeat
};
enum class filtering_mode { nearest = 4416, linear };
enum class coordinate_normalization_mode { unnormalized, normalized };
enum class image_channel_order {
  a, r, rx, rg, rgx, ra, rgb, rgbx, rgba, argb, bgra, intensity, luminance, abgr, ext_oneapi_srgba
};
enum class image_channel_type {
  snorm_int8, snorm_int16, unorm_int8, unorm_int16, unorm_short_565, unorm_short_555, unorm_int_101010,
  signed_int8, signed_int16, signed_int32, unsigned_int8, unsigned_int16, unsigned_int32, fp16, fp32
};
enum class image_format {
  r8g8b8a8_unorm, r16g16b16a16_unorm, r8g8b8a8_sint, r16g16b16a16_sint, r32b32g32a32_sint, r8g8b8a8_uint,
  r16g16b16a16_uint, r32b32g32a32_uint, r16b16g16a16_sfloat, r32g32b32a32_sfloat, b8g8r8a8_unorm
};
enum class image_target { device, host_task };

namespace ext::oneapi::experimental {
enum class architecture : uint64_t {
  intel_gpu_8_0_0 = 0x200000000, intel_gpu_bdw = 0x200000000, intel_gpu_9_0_9 = 0x240000900,
  intel_gpu_skl = 0x240000900, intel_gpu_9_1_9 = 0x240400900, intel_gpu_kbl = 0x240400900,
  intel_gpu_9_2_9 = 0x240800900, intel_gpu_cfl = 0x240800900, intel_gpu_9_3_0 = 0x240c00000,
  intel_gpu_apl = 0x240c00000, intel_gpu_bxt = 0x240c00000, intel_gpu_9_4_0 = 0x241000000,
  intel_gpu_glk = 0x241000000, intel_gpu_9_5_0 = 0x241400000, intel_gpu_whl = 0x241400000,
  intel_gpu_9_6_0 = 0x241800000, intel_gpu_aml = 0x241800000, intel_gpu_9_7_0 = 0x241c00000,
  intel_gpu_cml = 0x241c00000, intel_gpu_11_0_0 = 0x2c0000000, intel_gpu_icl = 0x2c0000000,
  intel_gpu_icllp = 0x2c0000000, intel_gpu_11_2_0 = 0x2c0800000, intel_gpu_ehl = 0x2c0800000,
  intel_gpu_jsl = 0x2c0800000, intel_gpu_12_0_0 = 0x300000000, intel_gpu_tgl = 0x300000000,
  intel_gpu_tgllp = 0x300000000, intel_gpu_12_1_0 = 0x300400000, intel_gpu_rkl = 0x300400000,
  intel_gpu_12_2_0 = 0x300800000, intel_gpu_adl_s = 0x300800000, intel_gpu_rpl_s = 0x300800000,
  intel_gpu_12_3_0 = 0x300c00000, intel_gpu_adl_p = 0x300c00000, intel_gpu_12_4_0 = 0x301000000,
  intel_gpu_adl_n = 0x301000000, intel_gpu_12_10_0 = 0x302800000, intel_gpu_dg1 = 0x302800000,
  intel_gpu_12_55_8 = 0x30dc00800, intel_gpu_acm_g10 = 0x30dc00800, intel_gpu_dg2_g10 = 0x30dc00800,
  intel_gpu_12_56_5 = 0x30e000500, intel_gpu_acm_g11 = 0x30e000500, intel_gpu_dg2_g11 = 0x30e000500,
  intel_gpu_12_57_0 = 0x30e400000, intel_gpu_acm_g12 = 0x30e400000, intel_gpu_dg2_g12 = 0x30e400000,
  intel_gpu_12_60_7 = 0x30f000700, intel_gpu_pvc = 0x30f000700, intel_gpu_12_61_7 = 0x30f400700,
  intel_gpu_pvc_vg = 0x30f400700, intel_gpu_12_70_4 = 0x311800400, intel_gpu_arl_s = 0x311800400,
  intel_gpu_arl_u = 0x311800400, intel_gpu_mtl_s = 0x311800400, intel_gpu_mtl_u = 0x311800400,
  intel_gpu_12_71_4 = 0x311c00400, intel_gpu_mtl_h = 0x311c00400, intel_gpu_12_74_4 = 0x312800400,
  intel_gpu_arl_h = 0x312800400, intel_gpu_20_1_4 = 0x500400400, intel_gpu_bmg_g21 = 0x500400400,
  intel_gpu_20_2_0 = 0x500800000, intel_gpu_bmg_g31 = 0x500800000, intel_gpu_20_4_4 = 0x501000400,
  intel_gpu_lnl_m = 0x501000400, intel_gpu_30_0_4 = 0x780000400, intel_gpu_ptl_h = 0x780000400,
  intel_gpu_30_1_1 = 0x780400100, intel_gpu_ptl_u = 0x780400100, intel_gpu_30_3_0 = 0x780c00000,
  intel_gpu_wcl = 0x780c00000, intel_gpu_30_4_0 = 0x781000400, intel_gpu_nvl_hx = 0x781000400,
  intel_gpu_nvl_s = 0x781000400, intel_gpu_nvl_ul = 0x781000400, intel_gpu_30_5_0 = 0x781400400,
  intel_gpu_nvl_h = 0x781400400, intel_gpu_nvl_u = 0x781400400, intel_gpu_35_10_0 = 0x8c2800000,
  intel_gpu_nvl_p = 0x8c2800000, intel_gpu_35_11_0 = 0x8c2c00000, intel_gpu_cri = 0x8c2c00000,
  nvidia_gpu_sm_50 = 0x100000000005000, nvidia_gpu_sm_52 = 0x100000000005200,
  nvidia_gpu_sm_53 = 0x100000000005300, nvidia_gpu_sm_60 = 0x100000000006000,
  nvidia_gpu_sm_61 = 0x100000000006100, nvidia_gpu_sm_62 = 0x100000000006200,
  nvidia_gpu_sm_70 = 0x100000000007000, nvidia_gpu_sm_72 = 0x100000000007200,
  nvidia_gpu_sm_75 = 0x100000000007500, nvidia_gpu_sm_80 = 0x100000000008000,
  nvidia_gpu_sm_86 = 0x100000000008600, nvidia_gpu_sm_87 = 0x100000000008700,
  nvidia_gpu_sm_89 = 0x100000000008900, nvidia_gpu_sm_90 = 0x100000000009000,
  nvidia_gpu_sm_90a = 0x1000000000090a0, amd_gpu_gfx700 = 0x200000000070000,
  amd_gpu_gfx701 = 0x200000000070100, amd_gpu_gfx702 = 0x200000000070200, amd_gpu_gfx703 = 0x200000000070300,
  amd_gpu_gfx704 = 0x200000000070400, amd_gpu_gfx705 = 0x200000000070500, amd_gpu_gfx801 = 0x200000000080100,
  amd_gpu_gfx802 = 0x200000000080200, amd_gpu_gfx803 = 0x200000000080300, amd_gpu_gfx805 = 0x200000000080500,
  amd_gpu_gfx810 = 0x200000000081000, amd_gpu_gfx900 = 0x200000000090000, amd_gpu_gfx902 = 0x200000000090200,
  amd_gpu_gfx904 = 0x200000000090400, amd_gpu_gfx906 = 0x200000000090600, amd_gpu_gfx908 = 0x200000000090800,
  amd_gpu_gfx909 = 0x200000000090900, amd_gpu_gfx90a = 0x200000000090a00, amd_gpu_gfx90c = 0x200000000090c00,
  amd_gpu_gfx940 = 0x200000000094000, amd_gpu_gfx941 = 0x200000000094100, amd_gpu_gfx942 = 0x200000000094200,
  amd_gpu_gfx1010 = 0x200000000101000, amd_gpu_gfx1011 = 0x200000000101100,
  amd_gpu_gfx1012 = 0x200000000101200, amd_gpu_gfx1013 = 0x200000000101300,
  amd_gpu_gfx1030 = 0x200000000103000, amd_gpu_gfx1031 = 0x200000000103100,
  amd_gpu_gfx1032 = 0x200000000103200, amd_gpu_gfx1033 = 0x200000000103300,
  amd_gpu_gfx1034 = 0x200000000103400, amd_gpu_gfx1035 = 0x200000000103500,
  amd_gpu_gfx1036 = 0x200000000103600, amd_gpu_gfx1100 = 0x200000000110000,
  amd_gpu_gfx1101 = 0x200000000110100, amd_gpu_gfx1102 = 0x200000000110200,
  amd_gpu_gfx1103 = 0x200000000110300, amd_gpu_gfx1150 = 0x200000000115000,
  amd_gpu_gfx1151 = 0x200000000115100, amd_gpu_gfx1200 = 0x200000000120000,
  amd_gpu_gfx1201 = 0x200000000120100, x86_64 = 0x300000000000000, intel_cpu_spr = 0x300000000000800,
  intel_cpu_gnr = 0x300000000000900, intel_cpu_dmr = 0x300000000001000, unknown = 0x9900000000000000
};
}
}  // namespace sycl
