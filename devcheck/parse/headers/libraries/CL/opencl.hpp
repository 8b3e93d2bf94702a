// OpenCL's C++ bindings. What bears on a kernel's arguments is spelled out in calls of the C API.
#pragma once
#include <CL/cl.h>
#include <array>
#include <exception>
#include <functional>
#include <string>
#include <type_traits>
#include <utility>
#include <vector>

namespace cl {
using size_type = ::size_t;
using std::array, std::string, std::vector;
#define __CL_ANY(Result, name) template <class... A> Result name(A &&...) const;
#define __CL_STATIC(Result, name) template <class... A> static Result name(A &&...);

class Error : public std::exception {
public:
  Error(cl_int, const char * = nullptr);
  cl_int err() const;
};
class Platform; class Device; class Context; class Program; class CommandQueue;
struct BuildError : Error { vector<std::pair<Device, string>> getBuildLog() const; };

namespace detail {
template <int> struct Info { using type = cl_ulong; };
#define __CL_INFO(Type, name) template <> struct Info<CL_##name> { using type = Type; };
__DC_EACH(__CL_INFO, string, PLATFORM_PROFILE, PLATFORM_VERSION, PLATFORM_NAME, PLATFORM_VENDOR,
          PLATFORM_EXTENSIONS, DEVICE_NAME, DEVICE_VENDOR, DRIVER_VERSION, DEVICE_PROFILE)
__DC_EACH(__CL_INFO, string, DEVICE_VERSION, DEVICE_EXTENSIONS, DEVICE_OPENCL_C_VERSION, PROGRAM_SOURCE,
          PROGRAM_KERNEL_NAMES, PROGRAM_BUILD_LOG, PROGRAM_BUILD_OPTIONS, KERNEL_FUNCTION_NAME)
__DC_EACH(__CL_INFO, cl_uint, DEVICE_VENDOR_ID, DEVICE_MAX_COMPUTE_UNITS, DEVICE_MAX_CLOCK_FREQUENCY,
          DEVICE_MAX_WORK_ITEM_DIMENSIONS, DEVICE_ADDRESS_BITS, KERNEL_NUM_ARGS)
__DC_EACH(__CL_INFO, vector<Device>, CONTEXT_DEVICES, PROGRAM_DEVICES)
__DC_EACH(__CL_INFO, vector<size_type>, DEVICE_MAX_WORK_ITEM_SIZES, PROGRAM_BINARY_SIZES)
__DC_EACH(__CL_INFO, vector<cl_name_version>, DEVICE_OPENCL_C_ALL_VERSIONS, DEVICE_OPENCL_C_FEATURES)
__DC_EACH(__CL_INFO, Context, QUEUE_CONTEXT, PROGRAM_CONTEXT, KERNEL_CONTEXT, MEM_CONTEXT)
__CL_INFO(Device, QUEUE_DEVICE) __CL_INFO(cl_platform_id, DEVICE_PLATFORM)
__CL_INFO(vector<vector<unsigned char>>, PROGRAM_BINARIES)

#define __CL_QUERY(_, name) \
  template <int N, class... A> typename Info<N>::type name(const A &...) const; \
  template <class... A> cl_int name(A &&...) const;
template <class T> struct Wrapper {
  T object_ = nullptr;
  const T &operator()() const { return object_; }
  T &operator()() { return object_; }
  T get() const { return object_; }
  __DC_EACH(__CL_QUERY, , getInfo, getBuildInfo, getWorkGroupInfo, getProfilingInfo, getImageInfo, getArgInfo)
};
template <class T, class Own> using Other = std::enable_if_t<!std::is_base_of_v<Own, std::decay_t<T>>>;
}

// The first argument is named so that a copy is not taken for one of the many other constructors.
#define __CL_OPEN(Name) \
  Name() = default; \
  template <class F, class... A, class = detail::Other<F, Name>> Name(F &&, A &&...); \
  __CL_STATIC(Name, getDefault) __CL_STATIC(Name, setDefault)
class Device : public detail::Wrapper<cl_device_id> { public: __CL_OPEN(Device) __CL_ANY(cl_int, createSubDevices) };
class Platform : public detail::Wrapper<cl_platform_id> {
public:
  __CL_OPEN(Platform) __CL_ANY(cl_int, getDevices)
  using Wrapper::get;
  static cl_int get(vector<Platform> *), get(Platform *);
};
class Context : public detail::Wrapper<cl_context> {
public:
  __CL_OPEN(Context) __CL_ANY(cl_int, getSupportedImageFormats)
};
struct Sampler : detail::Wrapper<cl_sampler> { __CL_OPEN(Sampler) };
struct Event : detail::Wrapper<cl_event> {
  __CL_OPEN(Event) __CL_ANY(cl_int, wait) __CL_ANY(cl_int, setCallback)
  static cl_int waitForEvents(const vector<Event> &);
};
struct UserEvent : Event { __CL_OPEN(UserEvent) __CL_ANY(cl_int, setStatus) };
cl_int WaitForEvents(const vector<Event> &), finish(), flush();
struct ImageFormat : cl_image_format { ImageFormat(cl_channel_order = 0, cl_channel_type = 0); };
enum class QueueProperties : cl_ulong { None, OutOfOrder, Profiling };
QueueProperties operator|(QueueProperties, QueueProperties);

struct Memory : detail::Wrapper<cl_mem> {};
struct Image : Memory {};
#define __CL_MEMORY(Base, Name) struct Name : Base { __CL_OPEN(Name) };
__DC_EACH(__CL_MEMORY, Image, Image1D, Image1DBuffer, Image2D, Image2DArray, Image3D, ImageGL)
struct Buffer : Memory {
  Buffer() = default;
  explicit Buffer(const cl_mem &handle, bool = false) { object_ = handle; }
  Buffer(cl_mem_flags flags, size_type size, void *host = nullptr, cl_int * = nullptr) {
    object_ = clCreateBuffer(nullptr, flags, size, host, nullptr);
  }
  Buffer(const Context &, cl_mem_flags flags, size_type size, void *host = nullptr, cl_int * = nullptr) {
    object_ = clCreateBuffer(nullptr, flags, size, host, nullptr);
  }
  Buffer(const Context &, const vector<cl_mem_properties> &, cl_mem_flags, size_type, void * = nullptr,
         cl_int * = nullptr);
  template <class I, class = typename std::iterator_traits<I>::value_type>
  Buffer(I first, I last, bool, bool = false, cl_int * = nullptr) { take(first, last); }
  template <class Owner, class I, class = typename std::iterator_traits<I>::value_type>
  Buffer(const Owner &, I first, I last, bool, bool = false, cl_int * = nullptr) { take(first, last); }
  __CL_ANY(Buffer, createSubBuffer)

private:
  template <class I> void take(I first, I last) {
    object_ = clCreateBuffer(nullptr, 0, (last - first) * sizeof *first, (void *)&*first, nullptr);
  }
};
__CL_MEMORY(Buffer, BufferGL)
template <class... A> cl_int copy(A &&...);

struct NDRange {
  NDRange(size_type = 0, size_type = 0, size_type = 0);
  template <size_t N> NDRange(const array<size_type, N> &);
  operator const size_type *() const;
  size_type dimensions() const, *get();
};
extern const NDRange NullRange;
struct LocalSpaceArg { size_type size_; };
inline LocalSpaceArg Local(size_type size) { return {size}; }
inline LocalSpaceArg __local(size_type size) { return {size}; }

class Kernel;
class Program : public detail::Wrapper<cl_program> {
  void read(const string &source) {
    const char *text = source.c_str();
    object_ = clCreateProgramWithSource(nullptr, 1, &text, nullptr, nullptr);
  }

public:
  // The first bindings hold a pointer and a length for each string.
  struct Text {
    Text(const char *, size_type = 0), Text(const string &);
    template <class A, class B> Text(const std::pair<A, B> &);
  };
  using Sources = vector<Text>;
  using Binaries = vector<vector<unsigned char>>;
  Program() = default;
  explicit Program(const cl_program &handle, bool = false) { object_ = handle; }
  Program(const string &source, bool = false, cl_int * = nullptr) { read(source); }
  Program(const Context &, const string &source, bool = false, cl_int * = nullptr) { read(source); }
  Program(const Sources &, cl_int * = nullptr), Program(const Context &, const Sources &, cl_int * = nullptr);
  Program(const Context &, const vector<string> &, cl_int * = nullptr);
  Program(const Context &, const vector<char> &, bool = false, cl_int * = nullptr);
  Program(const Context &, const vector<Device> &, const Binaries &, vector<cl_int> * = nullptr, cl_int * = nullptr);
  using Notify = void (*)(cl_program, void *);
  cl_int build(const char *options = nullptr, Notify = nullptr, void * = nullptr) const {
    return clBuildProgram(object_, 0, nullptr, options, nullptr, nullptr);
  }
  cl_int build(const string &options) const { return build(options.c_str()); }
  cl_int build(const vector<Device> &, const char *options = nullptr, Notify = nullptr, void * = nullptr) const {
    return clBuildProgram(object_, 0, nullptr, options, nullptr, nullptr);
  }
  cl_int build(const Device &, const char *options = nullptr, Notify = nullptr, void * = nullptr) const {
    return clBuildProgram(object_, 0, nullptr, options, nullptr, nullptr);
  }
  template <class D> cl_int build(const D &, const string &options) const { return build(options.c_str()); }
  __CL_ANY(cl_int, compile) __CL_ANY(cl_int, createKernels)
};

class Kernel : public detail::Wrapper<cl_kernel> {
public:
  Kernel() = default;
  explicit Kernel(const cl_kernel &handle, bool = false) { object_ = handle; }
  Kernel(const Program &program, const char *name, cl_int * = nullptr) {
    object_ = clCreateKernel(program.object_, name, nullptr);
  }
  Kernel(const Program &program, const string &name, cl_int * = nullptr) {
    object_ = clCreateKernel(program.object_, name.c_str(), nullptr);
  }
  template <class T> cl_int setArg(cl_uint index, const T &value) {
    return clSetKernelArg(object_, index, sizeof value, &value);
  }
  cl_int setArg(cl_uint index, const LocalSpaceArg &room) { return clSetKernelArg(object_, index, room.size_, nullptr); }
  cl_int setArg(cl_uint index, size_type size, const void *value) { return clSetKernelArg(object_, index, size, value); }
  __CL_ANY(cl_int, setSVMPointers) __CL_ANY(Kernel, clone)
};

class CommandQueue : public detail::Wrapper<cl_command_queue> {
  using Events = const vector<Event> *;

public:
  __CL_OPEN(CommandQueue)
  cl_int enqueueReadBuffer(const Buffer &buffer, cl_bool, size_type offset, size_type size, void *host,
                           Events = nullptr, Event * = nullptr) const {
    return clEnqueueReadBuffer(nullptr, buffer.object_, 1, offset, size, host, 0, nullptr, nullptr);
  }
  cl_int enqueueWriteBuffer(const Buffer &buffer, cl_bool, size_type offset, size_type size, const void *host,
                            Events = nullptr, Event * = nullptr) const {
    return clEnqueueWriteBuffer(nullptr, buffer.object_, 1, offset, size, host, 0, nullptr, nullptr);
  }
  cl_int enqueueNDRangeKernel(const Kernel &kernel, const NDRange &, const NDRange &, const NDRange & = NullRange,
                              Events = nullptr, Event * = nullptr) const {
    return clEnqueueTask(nullptr, kernel.object_, 0, nullptr, nullptr);
  }
  cl_int enqueueTask(const Kernel &kernel, Events = nullptr, Event * = nullptr) const {
    return clEnqueueTask(nullptr, kernel.object_, 0, nullptr, nullptr);
  }
  using Origin = const array<size_type, 3> &;
  template <class... A> cl_int enqueueReadImage(const Image &, cl_bool, Origin, Origin, A &&...) const;
  template <class... A> cl_int enqueueWriteImage(const Image &, cl_bool, Origin, Origin, A &&...) const;
  __DC_EACH(__CL_ANY, cl_int, finish, flush, enqueueCopyBuffer, enqueueFillBuffer, enqueueCopyImage,
          enqueueReadBufferRect, enqueueWriteBufferRect, enqueueCopyBufferRect, enqueueUnmapMemObject)
__DC_EACH(__CL_ANY, cl_int, enqueueMarker, enqueueBarrier, enqueueMarkerWithWaitList, enqueueBarrierWithWaitList,
          enqueueAcquireGLObjects, enqueueReleaseGLObjects, enqueueMigrateMemObjects, enqueueMapSVM,
          enqueueUnmapSVM)
  __DC_EACH(__CL_ANY, __cl_address, enqueueMapBuffer, enqueueMapImage)
};
#define __CL_FREE(_, name) template <class... A> cl_int name(A &&...);
__DC_EACH(__CL_FREE, , enqueueReadBuffer, enqueueWriteBuffer, enqueueCopyBuffer, enqueueReadImage, enqueueWriteImage)

struct EnqueueArgs { template <class... A> EnqueueArgs(const A &...); };
template <class... Ts> class KernelFunctor {
  Kernel kernel_;
  static void set(cl_uint) {}
  template <class T, class... Rest> void set(cl_uint index, const T &first, const Rest &...rest) {
    kernel_.setArg(index, first);
    set(index + 1, rest...);
  }

public:
  KernelFunctor(Kernel kernel) : kernel_(kernel) {}
  KernelFunctor(const Program &program, const string &name, cl_int * = nullptr) : kernel_(program, name) {}
  Event operator()(const EnqueueArgs &, Ts... given) {
    set(0, given...);
    clEnqueueTask(nullptr, kernel_.object_, 0, nullptr, nullptr);
    return Event();
  }
  Event operator()(const EnqueueArgs &range, Ts... given, cl_int &) { return (*this)(range, given...); }
  Kernel getKernel() { return kernel_; }
};
template <class... Ts> struct make_kernel : KernelFunctor<Ts...> { using KernelFunctor<Ts...>::KernelFunctor; };
namespace compatibility { using cl::make_kernel; }
}
