// The oneAPI and Intel extensions to SYCL in everyday use.
#pragma once
#include <sycl/__devcheck_runtime.h>

namespace sycl::ext::oneapi {
using sycl::atomic_ref, sycl::maximum, sycl::memory_order, sycl::memory_scope, sycl::minimum, sycl::plus;
using sycl::sub_group;
namespace this_work_item {
template <int D> nd_item<D> get_nd_item();
template <int D> group<D> get_work_group();
sub_group get_sub_group();
}
namespace property {
namespace usm { __DEVCHECK_TAGS(device_read_only) }
namespace queue { __DEVCHECK_TAGS(discard_events, priority_low, priority_normal, priority_high) }
}
template <class T, class... A> local_ptr<T> group_local_memory(const A &...) {}
template <class T, class G> local_ptr<T> group_local_memory_for_overwrite(G) {}
struct sub_group_mask {
  __DEVCHECK_METHODS(bool, test, all, any, none, operator[]) __DEVCHECK_METHODS(uint32_t, count, size)
  __DEVCHECK_METHODS(id<1>, find_low, find_high) __DEVCHECK_METHODS(void, extract_bits)
};
sub_group_mask group_ballot(sub_group, bool = true);

namespace experimental {
__DEVCHECK_FUNCTIONS(int, printf)
__DEVCHECK_LIKE_FIRST(fabs, fma, fmax, fmin, exp, exp2, log, sqrt, rsqrt, tanh)
template <int D> nd_item<D> this_nd_item();
template <int D> group<D> this_group();
sub_group this_sub_group();

// Compile-time properties
template <class... P> struct properties { constexpr properties(P...) {} };
template <auto...> struct property_value {};
template <size_t... N> constexpr property_value<N...> work_group_size{};
template <size_t N> constexpr property_value<N> sub_group_size{};
inline constexpr property_value<> device_image_scope{}, use_root_sync{};

// Variables that live on the device
#define __SYCL_DEVICE_VARIABLE(name)                                                                      \
  template <class T, class...> class name {                                                               \
    T value{};                                                                                            \
  public:                                                                                                 \
    T &get() const {}                                                                                     \
    operator T &() const {}                                                                               \
    T *operator&() const {}                                                                               \
    const name &operator=(const T &) const {}                                                             \
  };
__SYCL_DEVICE_VARIABLE(device_global) __SYCL_DEVICE_VARIABLE(work_group_static)

// Launching through free functions
template <class Name = void, class Q, class... A> void parallel_for(Q &&q, const A &...argument) {
  q.parallel_for(argument...);
}
template <class Name = void, class Q, int D, class F, class... R>
void nd_launch(Q &&q, nd_range<D> space, const F &f, const R &...reduction) {
  q.parallel_for(space, reduction..., f);
}
template <class Name = void, class Q, class F> void single_task(Q &&q, const F &f) { q.single_task(f); }
template <class F> void submit(queue q, const F &f) { q.submit(f); }

// Architectures
enum class architecture : uint64_t {
  unknown, x86_64, intel_cpu_spr, intel_cpu_gnr, intel_gpu_bdw, intel_gpu_skl, intel_gpu_kbl, intel_gpu_cfl,
  intel_gpu_apl, intel_gpu_glk, intel_gpu_whl, intel_gpu_aml, intel_gpu_cml, intel_gpu_icllp, intel_gpu_ehl,
  intel_gpu_tgllp, intel_gpu_rkl, intel_gpu_adl_s, intel_gpu_adl_p, intel_gpu_adl_n, intel_gpu_dg1,
  intel_gpu_acm_g10, intel_gpu_acm_g11, intel_gpu_acm_g12, intel_gpu_dg2_g10, intel_gpu_dg2_g11,
  intel_gpu_dg2_g12, intel_gpu_pvc, intel_gpu_pvc_vg, intel_gpu_mtl_u, intel_gpu_mtl_h, intel_gpu_arl_h,
  intel_gpu_bmg_g21, intel_gpu_bmg_g31, intel_gpu_lnl_m, intel_gpu_ptl_h, intel_gpu_ptl_u, intel_gpu_wcl,
  nvidia_gpu_sm_70, nvidia_gpu_sm_75, nvidia_gpu_sm_80, nvidia_gpu_sm_86, nvidia_gpu_sm_89, nvidia_gpu_sm_90,
  amd_gpu_gfx908, amd_gpu_gfx90a, amd_gpu_gfx942, amd_gpu_gfx1030, amd_gpu_gfx1100
};
enum class arch_category { intel_gpu, nvidia_gpu, amd_gpu };
namespace info::device { __SYCL_INFO(experimental::architecture, architecture) }

// Graphs and memory
enum class graph_state { modifiable, executable };
namespace property::graph { __DEVCHECK_TAGS(assume_buffer_outlives_graph, no_cycle_check, updatable) }
template <graph_state = graph_state::modifiable> class command_graph {
  __SYCL_OBJECT(command_graph)
  template <class... A> command_graph(const queue &, const property_list &) {}
  command_graph<graph_state::executable> finalize(const property_list & = {}) const {}
  __DEVCHECK_METHODS(void, begin_recording, end_recording, update, print_graph)
};
__DEVCHECK_FUNCTIONS(void *, async_malloc) __DEVCHECK_FUNCTIONS(void, async_free, free_virtual_mem, unmap)
__DEVCHECK_FUNCTIONS(uintptr_t, reserve_virtual_mem) __DEVCHECK_FUNCTIONS(size_t, get_mem_granularity)
enum class address_access_mode { none, read, read_write };
class physical_mem {
  __SYCL_OBJECT(physical_mem)
  __DEVCHECK_METHODS(void *, map) __DEVCHECK_METHODS(size_t, size)
};

// Joint matrices
namespace matrix {
enum class use { a, b, accumulator };
enum class layout { row_major, col_major, ext_intel_packed, dynamic };
template <class G, class T, use, size_t Rows, size_t Columns, layout = layout::dynamic> struct joint_matrix {
  using value_type = T;
};
__DEVCHECK_FUNCTIONS(void, joint_matrix_fill, joint_matrix_load, joint_matrix_store, joint_matrix_mad,
                     joint_matrix_copy, joint_matrix_prefetch)
template <class G, class M, class F> void joint_matrix_apply(G, M &, F f) {
  sycl::detail::call_with<typename M::value_type &>::run(f);
}
}
}  // namespace experimental
}  // namespace sycl::ext::oneapi

namespace sycl::ext::intel {
namespace info::device {
using uuid_type = std::array<unsigned char, 16>;
__SYCL_INFO(uint32_t, device_id, memory_bus_width, memory_clock_rate, gpu_eu_count, gpu_eu_simd_width,
            gpu_slices, gpu_subslices_per_slice, gpu_eu_count_per_subslice, gpu_hw_threads_per_eu)
__SYCL_INFO(uint64_t, free_memory, max_mem_bandwidth) __SYCL_INFO(uuid_type, uuid)
__SYCL_INFO(std::string, pci_address)
}
namespace math {
  __DEVCHECK_LIKE_FIRST(saturate, copysign, ceil, floor, inv, rint, sqrt, rsqrt, trunc, rcp64h)
}
}
