// The oneAPI and Intel extensions to SYCL in everyday use.
#pragma once
#include <sycl/__devcheck_runtime.h>

namespace sycl::ext::oneapi {
using sycl::atomic_ref, sycl::maximum, sycl::memory_order, sycl::memory_scope, sycl::minimum, sycl::plus;
using sycl::bit_and, sycl::bit_or, sycl::bit_xor, sycl::multiplies, sycl::sub_group;
enum class peer_access { access_supported, atomics_supported };
struct filter_selector : device_selector { filter_selector(const std::string &); };
template <class...> struct accessor_property_list { template <class... P> accessor_property_list(P...) {} };
__DEVCHECK_TAGS(no_alias_t, no_offset_t)
inline constexpr no_alias_t no_alias{};
inline constexpr no_offset_t no_offset{};
template <class Name, class Info, class... A> typename Info::return_type get_kernel_info(const A &...) {}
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
__DEVCHECK_LIKE_FIRST(fabs, fma, fmax, fmin, exp, exp2, exp10, log, log2, log10, sqrt, rsqrt, sin, cos, tanh)
__DEVCHECK_LIKE_FIRST(ceil, floor, rint, trunc) __DEVCHECK_FUNCTIONS(bool, isnan)
namespace native { __DEVCHECK_LIKE_FIRST(tanh, exp2) }
namespace cuda { template <class T> T ldg(const T *address) { return *address; } }
enum class clock_scope { device = 1, work_group, sub_group };
template <clock_scope = clock_scope::sub_group> uint64_t clock() {}
template <int D> id<D> this_id();
template <int D> item<D> this_item();
namespace this_work_item { template <int D> root_group<D> get_root_group(); }
template <int D> nd_item<D> this_nd_item();
template <int D> group<D> this_group();
sub_group this_sub_group();

// Compile-time properties
template <class... P> struct properties { constexpr properties(P...) {} };
using empty_properties_t = properties<>;
struct properties_tag {};
template <auto...> struct property_value {};
#define __SYCL_VALUED(unused, name) template <auto... N> constexpr property_value<N...> name{};
__DEVCHECK_EACH(__SYCL_VALUED, , work_group_size, work_group_size_hint, sub_group_size, max_work_group_size,
                max_linear_work_group_size, device_has, alignment)
inline constexpr property_value<> device_image_scope{}, use_root_sync{}, contiguous_memory{}, full_group{},
    data_placement_blocked{}, data_placement_striped{}, host_access_none{}, host_access_read{},
    host_access_write{}, host_access_read_write{}, deterministic{}, initialize_to_identity{}, unaliased{},
    prefetch_hint_L1{}, prefetch_hint_L2{}, prefetch_hint_L3{}, prefetch_hint_L4{};
__DEVCHECK_TAGS(work_group_scratch_size)

// Groups
__DEVCHECK_FUNCTIONS(void, group_load, group_store, joint_prefetch)
__DEVCHECK_FUNCTIONS(void *, get_work_group_scratch_memory)
template <class Parent> struct fragment : sub_group {};
template <class Parent> struct tangle : sub_group {};
template <size_t N, class Parent> struct chunk : sub_group {};
template <class G> fragment<G> binary_partition(G, bool) {}
template <class G> tangle<G> entangle(G) {}
template <size_t N, class G> chunk<N, G> chunked_partition(G) {}
template <class G, size_t N> struct group_with_scratchpad {
  group_with_scratchpad(G, span<std::byte, N>) {}
};
__SYCL_OVER_GROUP(T, sort_over_group) __SYCL_JOINT(void, joint_sort)
#define __SYCL_CAST(unused, name) \
  template <access::address_space S, class T> multi_ptr<T, S, access::decorated::no> name(T *) {}
__DEVCHECK_EACH(__SYCL_CAST, , static_address_cast, dynamic_address_cast)
#define __SYCL_SPACE(unused, name) inline constexpr auto name##_space = access::address_space::name##_space;
__DEVCHECK_EACH(__SYCL_SPACE, , global, local, private, generic)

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
inline constexpr struct indeterminate_t {} indeterminate;
template <class T, class = empty_properties_t> class work_group_memory {
  void *handle;
  using Whole = std::conditional_t<std::is_array_v<T>, std::remove_extent_t<T> *, T &>;

public:
  using value_type = std::remove_all_extents_t<T>;
  template <class... A> work_group_memory(const A &...) {}
  operator Whole() const {}
  T *operator&() const {}
  const work_group_memory &operator=(const value_type &) const {}
  template <access::decorated X = access::decorated::no> local_ptr<value_type, X> get_multi_ptr() const {}
};

// Launching through free functions. A configuration stands for its range.
template <class Range, class Properties = empty_properties_t> struct launch_config : Range {
  launch_config(Range, Properties = {}) {}
};
template <class Name = void, class Q, class... A> void parallel_for(Q &&q, const A &...argument) {
  q.parallel_for(argument...);
}
template <class Name = void, class Q, int D, class F, class... R>
void nd_launch(Q &&q, const nd_range<D> &space, const F &f, const R &...reduction) {
  q.parallel_for(space, reduction..., f);
}
template <class Name = void, class Q, class F> void single_task(Q &&q, const F &f) { q.single_task(f); }
template <class F> void submit(queue q, const F &f) { q.submit(f); }
template <class F> event submit_with_event(queue q, const F &f) { return q.submit(f); }
__DEVCHECK_FUNCTIONS(void, barrier, partial_barrier, prefetch, mem_advise, execute_graph)
__DEVCHECK_FUNCTIONS(event, submit_profiling_tag)
// Each is the queue's or the handler's member of that name.
#define __SYCL_FREE_COMMAND(unused, name)                                                                 \
  template <class Q, class A, class B> void name(Q &&q, A to, B from, size_t n) { q.name(to, from, n); }
__DEVCHECK_EACH(__SYCL_FREE_COMMAND, , memcpy, memset, copy, fill)

// Architectures
namespace matrix {
enum class matrix_type {
  bf16, fp16, tf32, fp32, fp64, sint8, sint16, sint32, sint64, uint8, uint16, uint32, uint64
};
struct combination {
  size_t max_msize, max_nsize, max_ksize, msize, nsize, ksize;
  matrix_type atype, btype, ctype, dtype;
};
}
enum class arch_category { intel_gpu, nvidia_gpu, amd_gpu };
namespace info::device {
__SYCL_INFO(experimental::architecture, architecture) __SYCL_INFO(size_t, max_global_work_groups)
__SYCL_INFO(std::vector<matrix::combination>, matrix_combinations)
template <int D> struct max_work_groups { using return_type = id<D>; };
}
namespace info::kernel_queue_specific { __SYCL_INFO(size_t, max_num_work_groups, max_work_group_size) }

// Graphs and memory
enum class graph_state { modifiable, executable };
namespace property::graph { __DEVCHECK_TAGS(assume_buffer_outlives_graph, no_cycle_check, updatable) }
namespace property::node { __DEVCHECK_TAGS(depends_on, depends_on_all_leaves) }
class node { __SYCL_OBJECT(node) };
template <graph_state = graph_state::modifiable> class command_graph {
  __SYCL_OBJECT(command_graph)
  template <class... A> command_graph(const queue &, const property_list &) {}
  command_graph<graph_state::executable> finalize(const property_list & = {}) const {}
  node add(const property_list & = {}) {}
  template <class F, __DEVCHECK_IF(sycl::detail::callable<F, handler &>)> node add(F f, const property_list & = {}) {
    f(sycl::detail::make<handler &>());
  }
  __DEVCHECK_METHODS(void, begin_recording, end_recording, update, print_graph, make_edge)
  __DEVCHECK_METHODS(std::vector<node>, get_nodes, get_root_nodes)
};
__DEVCHECK_FUNCTIONS(void *, async_malloc) __DEVCHECK_FUNCTIONS(void, async_free, free_virtual_mem, unmap)
__DEVCHECK_FUNCTIONS(void, prepare_for_device_copy, release_from_device_copy, set_access_mode)
enum class granularity_mode { minimum, recommended };
__DEVCHECK_FUNCTIONS(uintptr_t, reserve_virtual_mem) __DEVCHECK_FUNCTIONS(size_t, get_mem_granularity)
enum class address_access_mode { none, read, read_write };
class physical_mem {
  __SYCL_OBJECT(physical_mem)
  __DEVCHECK_METHODS(void *, map) __DEVCHECK_METHODS(size_t, size)
};

// Joint matrices
namespace matrix {
enum class use { a, b, accumulator };
namespace precision { class tf32; }
float round_to_tf32(const float &);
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
namespace property::queue { __DEVCHECK_TAGS(immediate_command_list, no_immediate_command_list, compute_index) }
namespace info::device {
using uuid_type = std::array<unsigned char, 16>;
__SYCL_INFO(uint32_t, device_id, memory_bus_width, memory_clock_rate, gpu_eu_count, gpu_eu_simd_width,
            gpu_slices, gpu_subslices_per_slice, gpu_eu_count_per_subslice, gpu_hw_threads_per_eu)
__SYCL_INFO(uint64_t, free_memory, max_mem_bandwidth) __SYCL_INFO(uuid_type, uuid)
__SYCL_INFO(std::string, pci_address) __SYCL_INFO(int, max_compute_queue_indices, fan_speed)
}
namespace math {
  __DEVCHECK_LIKE_FIRST(saturate, copysign, ceil, floor, inv, rint, sqrt, rsqrt, trunc, rcp64h)
}
}
