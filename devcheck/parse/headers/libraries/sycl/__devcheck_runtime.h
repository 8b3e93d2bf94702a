// SYCL's host API: devices, buffers, accessors, command groups, queues and unified shared memory.
#pragma once
#include <sycl/__devcheck_info.h>

namespace sycl {
std::ostream &operator<<(std::ostream &, backend);
namespace usm {
enum class alloc { host, device, shared, unknown };
}

// Errors
enum class errc {
  success, runtime, kernel, accessor, nd_range, event, kernel_argument, build, invalid, memory_allocation,
  platform, profiling, feature_not_supported, kernel_not_supported, backend_mismatch
};
}
template <> struct std::is_error_code_enum<sycl::errc> : std::true_type {};
namespace sycl {
std::error_code make_error_code(errc) noexcept;
const std::error_category &sycl_category() noexcept;
class exception : public virtual std::exception {
public:
  template <class... A> explicit exception(const A &...) {}
  const char *what() const noexcept override;
  const std::error_code &code() const noexcept;
  const std::error_category &category() const noexcept;
  bool has_context() const noexcept;
  context get_context() const;
};
using exception_list = std::vector<std::exception_ptr>;
using async_handler = std::function<void(exception_list)>;

// Properties
namespace property {
__DEVCHECK_TAGS(no_init)
using noinit = no_init;
namespace queue { __DEVCHECK_TAGS(in_order, enable_profiling) }
namespace buffer { __DEVCHECK_TAGS(use_host_ptr, use_mutex, context_bound, mem_channel) }
namespace reduction { __DEVCHECK_TAGS(initialize_to_identity) }
}
inline constexpr property::no_init no_init{}, noinit{};
template <class P> struct is_property : std::is_empty<P> {};
template <class P, class Owner> struct is_property_of : is_property<P> {};
template <class P> constexpr bool is_property_v = is_property<P>::value;
template <class P, class Owner> constexpr bool is_property_of_v = is_property<P>::value;
struct property_list {
  template <class... P, __DEVCHECK_IF((std::is_empty_v<P> && ...))> property_list(P...) {}
};

// Runtime objects are counted handles.
#define __SYCL_HANDLE(name)                                                                               \
  void *handle;                                                                                           \
public:                                                                                                   \
  friend bool operator==(const name &, const name &) {}                                                   \
  friend bool operator!=(const name &, const name &) {}                                                   \
  template <class Property> bool has_property() const {}                                                  \
  template <class Property> Property get_property() const {}
#define __SYCL_OBJECT(name)                                                                               \
  __SYCL_HANDLE(name)                                                                                     \
  name();                                                                                                 \
  template <class A, class... B, __DEVCHECK_IF(sizeof...(B) || !std::is_base_of_v<name, A>)>              \
  explicit name(const A &, const B &...) {}                                                               \
  template <class Info, class... A> typename Info::return_type get_info(const A &...) const {}            \
  template <class Info> typename Info::return_type get_backend_info() const {}                            \
  backend get_backend() const;
int default_selector_v(const device &), cpu_selector_v(const device &), gpu_selector_v(const device &),
    accelerator_selector_v(const device &);
template <aspect..., class... A> auto aspect_selector(const A &...) { return default_selector_v; }
class platform {
  __SYCL_OBJECT(platform)
  static std::vector<platform> get_platforms();
  std::vector<device> get_devices(info::device_type = info::device_type::all) const;
  context ext_oneapi_get_default_context() const, khr_get_default_context() const;
  __DEVCHECK_METHODS(bool, has, has_extension, is_host)
};
class device {
  __SYCL_OBJECT(device)
  static std::vector<device> get_devices(info::device_type = info::device_type::all);
  platform get_platform() const;
  template <info::partition_property, class... A> std::vector<device> create_sub_devices(A...) const {}
  __DEVCHECK_METHODS(bool, has, has_extension, is_cpu, is_gpu, is_accelerator, is_host,
                     ext_oneapi_architecture_is, ext_oneapi_can_access_peer, ext_oneapi_can_build,
                     ext_oneapi_can_compile)
  __DEVCHECK_METHODS(void, ext_oneapi_enable_peer_access, ext_oneapi_disable_peer_access, ext_oneapi_wait,
                     ext_oneapi_wait_and_throw)
  context ext_oneapi_get_default_context() const;
};
struct device_selector {
  device select_device() const;
  virtual int operator()(const device &) const;
};
struct default_selector : device_selector {};
struct cpu_selector : device_selector {};
struct gpu_selector : device_selector {};
struct host_selector : device_selector {};
struct accelerator_selector : device_selector {};
template <aspect> struct any_device_has : std::true_type {};
template <aspect> struct all_devices_have : std::false_type {};
template <aspect> constexpr bool any_device_has_v = true;
template <aspect> constexpr bool all_devices_have_v = false;
class context {
  __SYCL_OBJECT(context)
  platform get_platform() const;
  std::vector<device> get_devices() const;
};
class event {
  __SYCL_OBJECT(event)
  void wait() const, wait_and_throw() const;
  static void wait(const std::vector<event> &), wait_and_throw(const std::vector<event> &);
  std::vector<event> get_wait_list();
  template <class Info> typename Info::return_type get_profiling_info() const {}
};
#define __SYCL_SPECIALIZATION_CONSTANTS                                                                   \
  template <auto &, class T> void set_specialization_constant(T) {}                                       \
  template <auto &Id> typename detail::plain<decltype(Id)>::value_type get_specialization_constant() const {}
template <bundle_state> class kernel_bundle;
class kernel {
  __SYCL_OBJECT(kernel)
  context get_context() const;
  kernel_bundle<bundle_state::executable> get_kernel_bundle() const;
  template <class Info, class... A> typename Info::return_type ext_oneapi_get_info(const A &...) const {}
};
class kernel_id {
  __SYCL_OBJECT(kernel_id)
  const char *get_name() const;
};
template <bundle_state> struct device_image { __DEVCHECK_METHODS(bool, has_kernel) };
template <bundle_state S> class kernel_bundle {
  __SYCL_OBJECT(kernel_bundle)
  using device_image_iterator = const device_image<S> *;
  template <class Name = void, class... A> kernel get_kernel(const A &...) const {}
  template <class Name = void, class... A> bool has_kernel(const A &...) const {}
  template <auto &> bool has_specialization_constant() const {}
  __SYCL_SPECIALIZATION_CONSTANTS
  __DEVCHECK_METHODS(bool, empty, contains_specialization_constants, native_specialization_constant,
                     ext_oneapi_has_kernel)
  __DEVCHECK_METHODS(kernel, ext_oneapi_get_kernel) __DEVCHECK_METHODS(device_image_iterator, begin, end)
  __DEVCHECK_METHODS(context, get_context) __DEVCHECK_METHODS(std::vector<device>, get_devices)
  __DEVCHECK_METHODS(std::vector<kernel_id>, get_kernel_ids)
};
#define __SYCL_BUILD(To, name)                                                                            \
  template <bundle_state S, class... A>                                                                   \
  kernel_bundle<bundle_state::To> name(const kernel_bundle<S> &, const A &...) {}
__DEVCHECK_EACH(__SYCL_BUILD, executable, build, link) __SYCL_BUILD(object, compile)
kernel_bundle<bundle_state::executable> link(const std::vector<kernel_bundle<bundle_state::object>> &);
template <bundle_state S> kernel_bundle<S> join(const std::vector<kernel_bundle<S>> &) {}
template <bundle_state, class... A> bool has_kernel_bundle(const A &...) {}
template <class Name, bundle_state, class... A> bool has_kernel_bundle(const A &...) {}
template <class Name> bool is_compatible(const device &) {}
bool is_compatible(const std::vector<kernel_id> &, const device &);
std::vector<kernel_id> get_kernel_ids();
template <class Name> kernel_id get_kernel_id() {}
template <bundle_state S, class... A> kernel_bundle<S> get_kernel_bundle(const A &...) {}
template <bundle_state S> kernel_bundle<S> get_kernel_bundle(context, std::vector<kernel_id>) {}
template <class Name, bundle_state S, class... A> kernel_bundle<S> get_kernel_bundle(const A &...) {}
template <backend, class T> detail::anything get_native(const T &) {}
struct interop_handle {
  backend get_backend() const;
  template <backend, class... A> detail::anything get_native_mem(const A &...) const {}
  template <backend> detail::anything get_native_queue() const {}
  template <backend> detail::anything get_native_device() const {}
  template <backend> detail::anything get_native_context() const {}
};

// Accessors hold no typed pointer: the element type crosses where its buffer is built.
template <access_mode> struct mode_tag_t {};
template <access_mode, target> struct mode_target_tag_t {};
inline constexpr mode_tag_t<access_mode::read> read_only{};
inline constexpr mode_tag_t<access_mode::write> write_only{};
inline constexpr mode_tag_t<access_mode::read_write> read_write{};
inline constexpr mode_tag_t<access_mode::read> read_only_host_task{}, read_constant{};
inline constexpr mode_tag_t<access_mode::write> write_only_host_task{};
inline constexpr mode_tag_t<access_mode::read_write> read_write_host_task{};
namespace detail {
template <class T> constexpr auto default_mode = std::is_const_v<T> ? access_mode::read
    : access_mode::read_write;
template <access_mode Default, class... A> constexpr auto mode_of =
    (std::is_same_v<A, mode_tag_t<access_mode::read>> || ...)    ? access_mode::read
    : (std::is_same_v<A, mode_tag_t<access_mode::write>> || ...) ? access_mode::write
                                                                 : Default;
template <class Reference, int D> struct subscript {
  std::conditional_t<D == 1, Reference, subscript<Reference, D - 1>> operator[](size_t) const {}
};
}
#define __SYCL_ACCESSOR(name, Mode, Space)                                                                \
  __SYCL_HANDLE(name)                                                                                     \
  using value_type = std::conditional_t<Mode == access_mode::read, const T, T>;                           \
  using reference = std::conditional_t<Mode == access_mode::atomic, atomic<T>, value_type &>;             \
  __SYCL_RANGE_OF(value_type)                                                                             \
  template <access::decorated X> using accessor_ptr =                                                     \
      multi_ptr<value_type, access::address_space::Space, X>;                                             \
  static constexpr int rank = D ? D : 1;                                                                  \
  name() = default;                                                                                       \
  template <class A, class... B> name(A &&, B &&...) {}                                                   \
  template <class A> name(A &&, handler &, range<rank>, id<rank> = {}) {}                                 \
  name(range<rank>, handler &, const property_list & = {}) {}                                             \
  template <class I, __DEVCHECK_IF(D == 1 || !detail::integer<I>)> reference operator[](I) const {}       \
  template <class I, __DEVCHECK_IF(D > 1 && detail::integer<I>)>                                          \
  detail::subscript<reference, D - 1> operator[](I) const {}                                              \
  reference operator[](id<rank>) const {}                                                                 \
  operator std::conditional_t<D == 0, reference, detail::list<>>() const {}                               \
  template <int N = D, __DEVCHECK_IF(N == 0)> const name &operator=(const T &) const {}                   \
  accessor_ptr<access::decorated::legacy> get_pointer() const {}                                          \
  template <access::decorated X> accessor_ptr<X> get_multi_ptr() const {}                                 \
  range<rank> get_range() const {}                                                                        \
  id<rank> get_offset() const {}                                                                          \
  __DEVCHECK_METHODS(size_t, byte_size, max_size, get_count, get_size)                                    \
  __DEVCHECK_METHODS(bool, is_placeholder) __DEVCHECK_METHODS(void, swap)
template <class T, int D = 1, access_mode Mode = detail::default_mode<T>, target = target::device,
          access::placeholder = access::placeholder::false_t>
class accessor {
  __SYCL_ACCESSOR(accessor, Mode, global_space)
  __DEVCHECK_METHODS(T, read) __DEVCHECK_METHODS(void, write)  // for an image
};
template <class T, int D = 1, access_mode Mode = detail::default_mode<T>>
class host_accessor { __SYCL_ACCESSOR(host_accessor, Mode, global_space) };
template <class T, int D = 1>
class local_accessor { __SYCL_ACCESSOR(local_accessor, access_mode::read_write, local_space) };

// Buffers
template <class T> using buffer_allocator = std::allocator<T>;
template <class T, int D = 1, class Allocator = buffer_allocator<std::remove_const_t<T>>> class buffer {
  __SYCL_HANDLE(buffer)
  using value_type = T;
  using reference = T &;
  using const_reference = const T &;
  using allocator_type = Allocator;
  Allocator get_allocator() const {}
  buffer(const range<D> &, const property_list & = {}) {}
  template <class Data> buffer(const Data &, const range<D> &, const property_list & = {}) {}
  template <class Data> buffer(const Data &, const range<D> &, Allocator, const property_list & = {}) {}
  template <class C, class = decltype(std::declval<C &>().data())> buffer(C &, const property_list & = {}) {}
  template <class I, class = decltype(*std::declval<I>())> buffer(I, I, const property_list & = {}) {}
  buffer(buffer &, const id<D> &, const range<D> &) {}
  template <access_mode Mode = access_mode::read_write, target Target = target::device, class... A>
  accessor<T, D, detail::mode_of<Mode, A...>, Target> get_access(const A &...) const {}
  template <class... A>
  host_accessor<T, D, detail::mode_of<access_mode::read_write, A...>> get_host_access(const A &...) const {}
  template <class U, int N = D> buffer<U, N> reinterpret(range<N> = {}) const {}
  range<D> get_range() const {}
  __DEVCHECK_METHODS(size_t, size, byte_size, get_count, get_size) __DEVCHECK_METHODS(bool, is_sub_buffer)
  __DEVCHECK_METHODS(void, set_final_data, set_write_back)
};
template <class T, int D, class... A> buffer(const T *, range<D>, A...) -> buffer<T, D>;
template <class T, class... A> buffer(const T *, size_t, A...) -> buffer<T, 1>;
template <class T, int D, class... A> buffer(std::shared_ptr<T>, range<D>, A...) -> buffer<T, D>;
template <class C, class = decltype(std::declval<C &>().data())>
buffer(C &, const property_list & = {}) -> buffer<typename C::value_type, 1>;
template <class I> buffer(I, I, const property_list & = {})
    -> buffer<typename std::iterator_traits<I>::value_type>;
template <class T, int D, class Allocator, class... A>
accessor(buffer<T, D, Allocator>, const A &...)
    -> accessor<T, D, detail::mode_of<detail::default_mode<T>, A...>>;
template <class T, int D, class Allocator, class... A>
host_accessor(buffer<T, D, Allocator>, const A &...)
    -> host_accessor<T, D, detail::mode_of<detail::default_mode<T>, A...>>;

// Images
class sampler { __SYCL_OBJECT(sampler) };
struct image_sampler {
  addressing_mode addressing;
  coordinate_normalization_mode coordinate;
  filtering_mode filtering;
};
using image_allocator = std::allocator<byte>;
#define __SYCL_IMAGE(unused, name)                                                                        \
  template <int D = 1, class = image_allocator> class name {                                              \
    __SYCL_HANDLE(name)                                                                                   \
    template <class... A> name(const A &...) {}                                                           \
    template <class T, access_mode Mode = access_mode::read, auto..., class... A>                         \
    accessor<T, D, Mode, target::image> get_access(const A &...) {}                                       \
    range<D> get_range() const {}                                                                         \
    __DEVCHECK_METHOD(size_t, size) __DEVCHECK_METHOD(size_t, byte_size)                                  \
    __DEVCHECK_METHOD(void, set_final_data) __DEVCHECK_METHOD(void, set_write_back)                       \
  };
__DEVCHECK_EACH(__SYCL_IMAGE, , image, sampled_image, unsampled_image)
#define __SYCL_IMAGE_ACCESSOR(unused, name)                                                               \
  template <class T, int D, auto...>                                                                      \
  using name##_image_accessor = accessor<T, D, access_mode::read_write, target::image>;
__DEVCHECK_EACH(__SYCL_IMAGE_ACCESSOR, , sampled, unsampled, host_sampled, host_unsampled)

// Streams
#define __SYCL_MANIPULATOR(unused, name) inline constexpr auto name = stream_manipulator::name;
__DEVCHECK_EACH(__SYCL_MANIPULATOR, , flush, dec, hex, oct, noshowbase, showbase, endl, fixed, scientific,
                noshowpos, showpos, hexfloat, defaultfloat)
stream_manipulator setprecision(int), setw(int);
class stream {
  __SYCL_HANDLE(stream)
  stream(size_t, size_t, handler &, const property_list & = {});
  __DEVCHECK_METHODS(size_t, size, get_size, get_work_item_buffer_size, get_max_statement_size)
  template <class T> const stream &operator<<(const T &) const {}
};

// Kernels. Of the arguments after the range, the last is the callable; reductions add a reducer each.
namespace detail {
template <class T, class Op> struct reduction_of {};
template <class T, class... A> struct combiner { using type = std::plus<>; };
template <class T, class A, class... B>
struct combiner<T, A, B...> : std::conditional_t<callable<A, T &, T &>, identity<A>, combiner<T, B...>> {};
template <class... Parameters> struct invocation {
  template <class F> static void enqueue(const F &f) {
    launch<first_form<list<Parameters...>, list<Parameters..., kernel_handler>>>(f);
  }
  template <class T, class Op, class B, class... C>
  static void enqueue(const reduction_of<T, Op> &, const B &next, const C &...rest) {
    invocation<Parameters..., reducer<T, Op> &>::enqueue(next, rest...);
  }
  template <class A, class B, class... C> static void enqueue(const A &, const B &next, const C &...rest) {
    enqueue(next, rest...);
  }
};
}
template <class T, class... A>
detail::reduction_of<T, typename detail::combiner<T, A...>::type> reduction(T *, const A &...) {}
template <class B, class... A, class T = typename B::value_type>
detail::reduction_of<T, typename detail::combiner<T, A...>::type> reduction(B, const A &...) {}
// The variable arguments are the parameters before the callable, each with its comma.
#define __SYCL_ENQUEUE(result, name, Index, ...)                                                          \
  template <class Name = void, class... A> result name(__VA_ARGS__ const A &...argument) {                \
    detail::invocation<Index>::enqueue(argument...);                                                      \
  }
#define __SYCL_PARALLEL_FOR(result, ...)                                                                  \
  __SYCL_ENQUEUE(result, parallel_for, item<1>, range<1>, __VA_ARGS__)                                    \
  __SYCL_ENQUEUE(result, parallel_for, item<2>, range<2>, __VA_ARGS__)                                    \
  __SYCL_ENQUEUE(result, parallel_for, item<3>, range<3>, __VA_ARGS__)                                    \
  template <class Name = void, int D, class... A>                                                         \
  result parallel_for(nd_range<D>, __VA_ARGS__ const A &...argument) {                                    \
    detail::invocation<nd_item<D>>::enqueue(argument...);                                                 \
  }                                                                                                       \
  __SYCL_ENQUEUE(result, single_task, , __VA_ARGS__)
class handler {
public:
  __SYCL_PARALLEL_FOR(void, )
  template <class Name = void, int D, class... A>
  void parallel_for_work_group(range<D>, const A &...argument) {
    detail::invocation<group<D>>::enqueue(argument...);
  }
  template <class F> void host_task(F f) {
    detail::first_form<detail::list<>, detail::list<interop_handle>>::run(f);
  }
  void depends_on(const event &), depends_on(const std::vector<event> &);
  void ext_oneapi_barrier(const std::vector<event> & = {});
  template <class T = void, class... A> void fill(const A &...) {}
  template <class T = void, class... A> void copy(const A &...) {}
  __SYCL_SPECIALIZATION_CONSTANTS
  __DEVCHECK_FUNCTIONS(void, memcpy, memset, prefetch, mem_advise, require, update_host, set_arg, set_args,
                       use_kernel_bundle, ext_oneapi_graph, ext_oneapi_memcpy2d, ext_oneapi_memset2d,
                       ext_oneapi_copy, ext_oneapi_copy2d, ext_oneapi_fill2d)
  template <class F> void ext_codeplay_enqueue_native_command(F f) { host_task(f); }
};
class queue {
  __SYCL_OBJECT(queue)
  using events = std::initializer_list<event>;
  template <class A> queue(const A &, const property_list &) {}
  template <class A, class B> queue(const A &, const B &, const property_list &) {}
  context get_context() const;
  device get_device() const;
  template <class F, class... A> event submit(F f, const A &...) { f(detail::make<handler &>()); }
  __SYCL_PARALLEL_FOR(event, ) __SYCL_PARALLEL_FOR(event, events, )
#define __SYCL_COMMAND(unused, name)                                                                      \
  template <class T = void, class... A> event name(const A &...) {}                                       \
  template <class T = void, class A, class B> event name(const A &, const B &, size_t, events) {}
  __DEVCHECK_EACH(__SYCL_COMMAND, , memcpy, memset, fill, copy, prefetch, mem_advise, update_host,
                  ext_oneapi_graph, ext_oneapi_memcpy2d, ext_oneapi_memset2d, ext_oneapi_copy,
                  ext_oneapi_copy2d, ext_oneapi_fill2d)
  std::optional<event> ext_oneapi_get_last_event() const;
  event ext_oneapi_submit_barrier(const std::vector<event> & = {});
  __DEVCHECK_METHODS(void, wait, wait_and_throw, throw_asynchronous, khr_flush, ext_oneapi_prod,
                     ext_oneapi_set_external_event)
  __DEVCHECK_METHODS(bool, is_in_order, is_host, ext_oneapi_empty, khr_empty)
};

// Objects made from those of a back end
#define __SYCL_FROM_NATIVE(unused, name) template <backend, class... A> name make_##name(const A &...) {}
__DEVCHECK_EACH(__SYCL_FROM_NATIVE, , context, device, event, kernel, platform, queue)
template <backend, bundle_state S, class... A> kernel_bundle<S> make_kernel_bundle(const A &...) {}
template <backend, class T, int D = 1, class... A> buffer<T, D> make_buffer(const A &...) {}

// Unified shared memory
#define __SYCL_USM(unused, name)                                                                          \
  template <class A, class... B> void *name(size_t, const A &, const B &...) {}                           \
  template <class T, class... A, __DEVCHECK_IF(sizeof...(A) > 0)> T *name(size_t, const A &...) {}
__DEVCHECK_EACH(__SYCL_USM, , malloc, malloc_device, malloc_host, malloc_shared, aligned_alloc_device,
                aligned_alloc_host, aligned_alloc_shared)
void *aligned_alloc(size_t, size_t, const queue &, usm::alloc);
template <class T> T *aligned_alloc(size_t, size_t, const queue &, usm::alloc) {}
void free(void *, const queue &), free(void *, const context &);
usm::alloc get_pointer_type(const void *, const context &);
device get_pointer_device(const void *, const context &);
template <class T, usm::alloc Kind, size_t Alignment = 0> struct usm_allocator {
  using value_type = T;
  template <class U> struct rebind { using other = usm_allocator<U, Kind, Alignment>; };
  template <class... A> usm_allocator(const A &...) {}
  T *allocate(size_t) {}
  void deallocate(T *, size_t) {}
  friend bool operator==(const usm_allocator &, const usm_allocator &) {}
  friend bool operator!=(const usm_allocator &, const usm_allocator &) {}
};
}  // namespace sycl

#define __SYCL_HASH(unused, name) \
  template <> struct std::hash<sycl::name> { size_t operator()(const sycl::name &) const; };
__DEVCHECK_EACH(__SYCL_HASH, , context, device, event, platform, queue)
