// PyTorch's extension API: enough for the host code around a kernel launch to parse.
#pragma once
#include <__devcheck_half.h>
#include <algorithm>
#include <array>
#include <cassert>
#include <cmath>
#include <cstring>
#include <functional>
#include <iostream>
#include <limits>
#include <memory>
#include <optional>
#include <pybind11/pybind11.h>
#include <sstream>
#include <string>
#include <torch/__devcheck_dispatch.h>
#include <tuple>
#include <unordered_map>
#include <vector>
#ifdef __HIP__
#include <hip/hip_runtime.h>
#include <hip/hip_bf16.h>
#else
#include <cuda_runtime.h>
#include <cublas_v2.h>
#include <cuda_bf16.h>
#endif
#include <cuda_fp16.h>

#define TORCH_VERSION_MAJOR 2
#define TORCH_VERSION_MINOR 5
#define TORCH_VERSION_PATCH 0
#define TORCH_API
#define C10_HOST_DEVICE __DEVCHECK_HD
#define C10_DEVICE __DEVCHECK_DEVICE
#define C10_ALWAYS_INLINE inline
#define C10_UNUSED [[maybe_unused]]
#define C10_LIKELY(condition) (condition)
#define C10_UNLIKELY(condition) (condition)
#define C10_WARP_SIZE 32
#define C10_LAUNCH_BOUNDS_1(threads)
#define C10_LAUNCH_BOUNDS_2(threads, blocks)
#define C10_CUDA_KERNEL_LAUNCH_CHECK() ((void)0)
#define __TORCH_USE(...) ::c10::use(__VA_ARGS__)
#define TORCH_CHECK(condition, ...) ((condition) ? void() : (::c10::use(__VA_ARGS__), __builtin_trap()))
#define TORCH_CHECK_EQ __TORCH_USE
#define TORCH_CHECK_VALUE TORCH_CHECK
#define TORCH_CHECK_INDEX TORCH_CHECK
#define TORCH_INTERNAL_ASSERT TORCH_CHECK
#define TORCH_WARN __TORCH_USE
#define TORCH_WARN_ONCE __TORCH_USE
#define AT_ASSERT TORCH_CHECK
#define AT_ASSERTM TORCH_CHECK
#define AT_ERROR __TORCH_USE
#define AT_CUDA_CHECK __TORCH_USE
#define C10_CUDA_CHECK __TORCH_USE
#define CUDA_KERNEL_ASSERT __TORCH_USE
#define CUDA_KERNEL_LOOP(i, n)                                                                            \
  for (int i = blockIdx.x * blockDim.x + threadIdx.x; i < (n); i += blockDim.x * gridDim.x)
#define __TORCH_NAME(line) __TORCH_PASTE(__torch_library_, line)
#define __TORCH_PASTE(a, b) a##b
#define TORCH_LIBRARY(space, m) static void __TORCH_NAME(__LINE__)(::torch::Library & m)
#define TORCH_LIBRARY_FRAGMENT TORCH_LIBRARY
#define TORCH_LIBRARY_IMPL(space, key, m) TORCH_LIBRARY(space, m)
#define TORCH_FN(function) (function)
#define TORCH_SELECTIVE_NAME(name) name
#define TORCH_SELECTIVE_SCHEMA(schema) schema
#define C10_CONCATENATE(a, b) __TORCH_PASTE(a, b)
#define __TORCH_QUOTE(text) #text
#define C10_STRINGIZE(text) __TORCH_QUOTE(text)
#define C10_HOST
#define C10_RESTRICT __restrict__
#define C10_NOINLINE
#define C10_LAUNCH_BOUNDS_0
#define C10_LOG_API_USAGE_ONCE __TORCH_USE
#define TORCH_CHECK_NE __TORCH_USE
#define TORCH_CHECK_LT __TORCH_USE
#define TORCH_CHECK_LE __TORCH_USE
#define TORCH_CHECK_GT __TORCH_USE
#define TORCH_CHECK_GE __TORCH_USE
#define TORCH_CHECK_TYPE TORCH_CHECK
#define TORCH_CHECK_NOT_IMPLEMENTED TORCH_CHECK
#define TORCH_INTERNAL_ASSERT_DEBUG_ONLY TORCH_CHECK

#pragma clang force_cuda_host_device begin
namespace c10 {
#define __TORCH_COMPLEX_ASSIGN(op) template <class U> complex &operator op##=(const U &) { real_ op##= imag_; }
template <class T> struct alignas(2 * sizeof(T)) complex {
  using value_type = T;
  T real_, imag_;
  constexpr complex(const T &real = T(), const T &imag = T()) : real_(real), imag_(imag) {}
  template <class C, class = decltype(std::declval<C>().imag())> complex(const C &) {}
  constexpr T real() const { return real_; }
  constexpr T imag() const { return imag_; }
  complex operator-() const {}
  __DEVCHECK_ARITHMETIC(__TORCH_COMPLEX_ASSIGN)
#define __TORCH_COMPLEX(result, op) friend result operator op(const complex &, const complex &) {}
  __DEVCHECK_EACH(__TORCH_COMPLEX, complex, +, -, *, /) __DEVCHECK_EACH(__TORCH_COMPLEX, bool, ==, !=)
};
template <class... A> void use(const A &...) {}
// These also convert to and from the SDK's 16-bit types.
#define __TORCH_HALF(name, Native)                                                                        \
  struct name {                                                                                           \
    __DEVCHECK_HALF_MEMBERS(name)                                                                         \
    name(const Native &);                                                                                 \
    operator Native() const;                                                                              \
    static constexpr int from_bits() { return 0; }                                                        \
    constexpr name(unsigned short bits, int) : x(bits) {}                                                 \
  };
#ifdef __HIP__
__TORCH_HALF(Half, __half) __TORCH_HALF(BFloat16, __hip_bfloat16)
#else
__TORCH_HALF(Half, __half) __TORCH_HALF(BFloat16, __nv_bfloat16)
#endif
}
namespace at {
using namespace c10;
template <class T> struct DefaultPtrTraits { using PtrType = T *; };
template <class T> struct RestrictPtrTraits { using PtrType = T *; };
template <class T, size_t N, template <class> class Traits = DefaultPtrTraits, class Index = int64_t>
struct GenericPackedTensorAccessor {
  T *address;
  Index sizes[N], strides[N];
  decltype(auto) operator[](Index) const {
    if constexpr (N == 1) return *address;
    else return GenericPackedTensorAccessor<T, N - 1, Traits, Index>{address};
  }
  T *data() const { return address; }
  __DEVCHECK_METHODS(Index, size, stride)
};
#define __TORCH_ACCESSOR(name, Default)                                                                   \
  template <class T, size_t N, template <class> class Traits = DefaultPtrTraits, class Index = Default>   \
  using name = GenericPackedTensorAccessor<T, N, Traits, Index>;
__TORCH_ACCESSOR(TensorAccessor, int64_t) __TORCH_ACCESSOR(PackedTensorAccessor, int64_t)
__TORCH_ACCESSOR(PackedTensorAccessor32, int32_t) __TORCH_ACCESSOR(PackedTensorAccessor64, int64_t)
template <class T> using opmath_type = std::conditional_t<sizeof(T) == 2 && std::is_class_v<T>, float, T>;
template <class T, bool OnDevice> using acc_type =
    std::conditional_t<std::is_integral_v<T>, int64_t, opmath_type<T>>;
template <class T> constexpr T ceil_div(T a, T b) { return (a + b - 1) / b; }
}
namespace c10::cuda {
template <class T> constexpr T ATenCeilDiv(T a, T b) { return (a + b - 1) / b; }
namespace detail {
template <class T, class Index> struct TensorInfo {
  T *data;
  Index sizes[25], strides[25];
  int dims;
  __DEVCHECK_FUNCTIONS(int, collapseDims, reduceDim) __DEVCHECK_METHODS(bool, isContiguous)
};
template <class T, class Index, int Dims> struct IndexToOffset {
  static Index get(Index, const TensorInfo<T, Index> &) {}
};
template <class T, class Index, class Tensor> TensorInfo<T, Index> getTensorInfo(const Tensor &) {}
}
}
#if __DEVCHECK_GPU
// For the types that the SDK has none for. A project's own overload wins.
#define __TORCH_ATOMIC(unused, T) template <class = void> __DEVCHECK_DEVICE T atomicAdd(T *, T);
__DEVCHECK_EACH(__TORCH_ATOMIC, , c10::Half, c10::BFloat16, bool, uint8_t, int8_t, int16_t, int64_t)
#endif
template <class T, class U> T gpuAtomicAdd(T *, U) {}
template <class T, class U> void gpuAtomicAddNoReturn(T *, U) {}
#pragma clang force_cuda_host_device end
template <> struct std::numeric_limits<c10::Half> : std::numeric_limits<float> {};
template <> struct std::numeric_limits<c10::BFloat16> : std::numeric_limits<float> {};

namespace c10 {
// Element types, devices and options
enum class ScalarType : int8_t {
  Byte, Char, Short, Int, Long, Half, Float, Double, ComplexHalf, ComplexFloat, ComplexDouble, Bool, QInt8,
  QUInt8, QInt32, BFloat16, QUInt4x2, QUInt2x4, Undefined = 64
};
namespace impl { template <ScalarType> struct ScalarTypeToCPPType; }
namespace impl { template <ScalarType S> using ScalarTypeToCPPTypeT = typename ScalarTypeToCPPType<S>::type; }
template <class T> struct CppTypeToScalarType;
#define __TORCH_SCALAR(name, sized, T)                                                                    \
  inline constexpr ScalarType k##name = ScalarType::name, k##sized = k##name;                             \
  template <> struct impl::ScalarTypeToCPPType<k##name> { using type = T; };                              \
  template <> struct CppTypeToScalarType<T> : std::integral_constant<ScalarType, k##name> {};
__TORCH_SCALAR(Byte, UInt8, uint8_t) __TORCH_SCALAR(Char, Int8, int8_t) __TORCH_SCALAR(Short, Int16, int16_t)
__TORCH_SCALAR(Int, Int32, int) __TORCH_SCALAR(Long, Int64, int64_t) __TORCH_SCALAR(Half, Float16, Half)
__TORCH_SCALAR(Float, Float32, float) __TORCH_SCALAR(Double, Float64, double)
__TORCH_SCALAR(Bool, Bool8, bool)
__TORCH_SCALAR(BFloat16, BF16, BFloat16)
__TORCH_SCALAR(ComplexFloat, C64, complex<float>) __TORCH_SCALAR(ComplexDouble, C128, complex<double>)
enum class DeviceType : int8_t { CPU, CUDA, HIP, XPU, Meta };
enum class Layout : int8_t { Strided, Sparse };
enum class MemoryFormat : int8_t { Contiguous, Preserve, ChannelsLast, ChannelsLast3d };
#define __TORCH_CONSTANT(Type, name) inline constexpr Type k##name = Type::name;
__DEVCHECK_EACH(__TORCH_CONSTANT, DeviceType, CPU, CUDA, HIP, XPU, Meta)
__DEVCHECK_EACH(__TORCH_CONSTANT, Layout, Strided, Sparse)
using DeviceIndex = int8_t;
using std::make_optional, std::nullopt, std::optional, std::string_view;
template <class T> using intrusive_ptr = std::shared_ptr<T>;
struct Device {
  Device(DeviceType, int = -1);
  Device(const std::string &);
  __DEVCHECK_METHODS(DeviceType, type) __DEVCHECK_METHODS(DeviceIndex, index)
  __DEVCHECK_METHODS(bool, is_cuda, is_cpu, operator==, operator!=)
};
// What `dtype()` and the older `type()` give.
struct TypeMeta {
  operator ScalarType() const;
  __DEVCHECK_METHODS(ScalarType, scalarType, toScalarType) __DEVCHECK_METHODS(bool, is_cuda)
  __DEVCHECK_METHODS(size_t, itemsize)
};
struct TensorOptions {
  template <class... A> TensorOptions(const A &...) {}
  TypeMeta dtype() const;
  Device device() const;
#define __TORCH_OPTION(unused, name)                                                                      \
  template <class A, class... B> TensorOptions name(const A &, const B &...) const {}
  __DEVCHECK_EACH(__TORCH_OPTION, , dtype, device, layout, requires_grad, pinned_memory, memory_format)
};
struct Scalar {
  template <class T, __DEVCHECK_IF(std::is_arithmetic_v<T>)> Scalar(T) {}
  template <class T> T to() const {}
  double toDouble() const; float toFloat() const; int toInt() const; int64_t toLong() const;
};
template <class T> struct ArrayRef {
  ArrayRef(std::initializer_list<T> = {}) {}
  ArrayRef(const std::vector<T> &) {}
  ArrayRef(const T &) {}
  template <class A, class B, class... C> ArrayRef(const A &, const B &, const C &...) {}
  __DEVCHECK_METHODS(const T &, operator[], at, front, back) __DEVCHECK_METHODS(const T *, data, begin, end)
  __DEVCHECK_METHODS(size_t, size) __DEVCHECK_METHODS(bool, empty, equals, operator==, operator!=)
  __DEVCHECK_METHODS(std::vector<T>, vec) __DEVCHECK_METHODS(ArrayRef, slice)
};
using IntArrayRef = ArrayRef<int64_t>;
using IntList = IntArrayRef;
struct Error : std::exception {};
__DEVCHECK_FUNCTIONS(const char *, toString) __DEVCHECK_FUNCTIONS(std::string, str)
__DEVCHECK_FUNCTIONS(size_t, elementSize) __DEVCHECK_FUNCTIONS(ScalarType, typeMetaToScalarType)
__DEVCHECK_FUNCTIONS(TensorOptions, dtype, device, requires_grad)
__DEVCHECK_TAGS(DeviceGuard, OptionalDeviceGuard)
template <class T> std::vector<T> irange(T) {}

// Streams
namespace cuda {
#ifdef __HIP__
using native_stream = hipStream_t;
hipDeviceProp_t *getCurrentDeviceProperties(), *getDeviceProperties(int);
#else
using native_stream = cudaStream_t;
cudaDeviceProp *getCurrentDeviceProperties(), *getDeviceProperties(int);
#endif
struct CUDAStream {
  operator native_stream() const;
  __DEVCHECK_METHODS(native_stream, stream) __DEVCHECK_METHODS(void, synchronize)
  __DEVCHECK_METHODS(DeviceIndex, device_index)
};
struct CUDAEvent {
  CUDAEvent(unsigned = 0);
  __DEVCHECK_METHODS(void, record, block, synchronize) __DEVCHECK_METHODS(bool, query)
};
__DEVCHECK_TAGS(CUDAGuard, OptionalCUDAGuard, CUDAStreamGuard)
__DEVCHECK_FUNCTIONS(CUDAStream, getCurrentCUDAStream, getDefaultCUDAStream, getStreamFromPool,
                     getStreamFromExternal)
__DEVCHECK_FUNCTIONS(void, setCurrentCUDAStream, set_device, device_synchronize, stream_synchronize)
__DEVCHECK_FUNCTIONS(int, current_device, device_count, warp_size, is_available)
__DEVCHECK_FUNCTIONS(::__devcheck::anything, getCurrentCUDABlasHandle)
namespace detail { __DEVCHECK_FUNCTIONS(bool, canUse32BitIndexMath) }
namespace CUDACachingAllocator {
struct DataPtr { void *get() const; };
struct CUDAAllocator { DataPtr allocate(size_t); };
CUDAAllocator *get();
void *raw_alloc(size_t), raw_delete(void *), emptyCache();
}
}
}  // namespace c10
#if !__DEVCHECK_GPU
namespace sycl { class queue; }
namespace c10::xpu {
struct XPUStream {
  sycl::queue &queue() const;
  operator sycl::queue &() const;
};
__DEVCHECK_FUNCTIONS(XPUStream, getCurrentXPUStream)
}
namespace at::xpu { using namespace c10::xpu; }
#endif
#ifdef __HIP__
namespace c10::hip {
using HIPStream = cuda::CUDAStream;
__DEVCHECK_TAGS(HIPGuard, OptionalHIPGuard, HIPGuardMasqueradingAsCUDA, OptionalHIPGuardMasqueradingAsCUDA)
__DEVCHECK_FUNCTIONS(HIPStream, getCurrentHIPStream, getCurrentHIPStreamMasqueradingAsCUDA)
}
#endif

namespace at {
// Tensors. An operation takes anything, or a braced list of sizes first.
#define __TORCH_OPERATION(qualifier, name)                                                                \
  template <class... A> Tensor name(const A &...) qualifier {}                                            \
  template <class... A> Tensor name(braced, const A &...) qualifier {}
struct size_or_tensor {
  template <class T> size_or_tensor(const T &) {}
};
using braced = std::initializer_list<size_or_tensor>;
class Tensor {
  void *impl;

public:
  void *data_ptr() const, *mutable_data_ptr() const;
  const void *const_data_ptr() const;
#define __TORCH_TYPED(result, name) template <class T> result name() const {}
  __DEVCHECK_EACH(__TORCH_TYPED, T *, data, data_ptr, mutable_data_ptr)
  __TORCH_TYPED(const T *, const_data_ptr)
  __TORCH_TYPED(T, item)
  Scalar item() const;
  Tensor operator-() const, operator~() const;
#define __TORCH_ACCESS(Index, name)                                                                       \
  template <class T, size_t N, template <class> class Traits = DefaultPtrTraits, class I = Index>         \
  GenericPackedTensorAccessor<T, N, Traits, I> name() const {}
  __DEVCHECK_EACH(__TORCH_ACCESS, int64_t, accessor, packed_accessor, packed_accessor64,
                  generic_packed_accessor)
  __TORCH_ACCESS(int32_t, packed_accessor32)
  __DEVCHECK_METHODS(int64_t, size, stride, numel, dim, ndimension, element_size, itemsize, nbytes,
                     get_device, storage_offset)
  __DEVCHECK_METHODS(bool, defined, is_cuda, is_cpu, is_contiguous, is_sparse, is_pinned, is_floating_point,
                     requires_grad, equal, is_same_size)
  __DEVCHECK_METHODS(IntArrayRef, sizes, strides) __DEVCHECK_METHODS(ScalarType, scalar_type)
  __DEVCHECK_METHODS(TypeMeta, dtype, type) __DEVCHECK_METHODS(Device, device)
  __DEVCHECK_METHODS(TensorOptions, options) __DEVCHECK_METHODS(Layout, layout)
  __DEVCHECK_METHODS(Tensor, operator[], operator+=, operator-=, operator*=, operator/=)
  __DEVCHECK_EACH(__TORCH_OPERATION, const, contiguous, clone, detach, to, toType, type_as, cpu, cuda, view,
                  view_as, reshape, permute, transpose, t, squeeze, unsqueeze)
  __DEVCHECK_EACH(__TORCH_OPERATION, const, expand, expand_as, flatten, narrow, slice, select, index,
                  index_select, repeat, resize_, copy_, fill_, zero_, new_empty, new_zeros, new_full)
  __DEVCHECK_EACH(__TORCH_OPERATION, const, add, add_, sub, sub_, mul, mul_, div, div_, sum, mean, min, max,
                  abs, cumsum, matmul, pin_memory)
};
using TensorList = ArrayRef<Tensor>;
using Type = TypeMeta;
#define __TORCH_OPERATOR(op)                                                                              \
  Tensor operator op(const Tensor &, const Tensor &), operator op(const Tensor &, const Scalar &),        \
      operator op(const Scalar &, const Tensor &);
__DEVCHECK_ARITHMETIC(__TORCH_OPERATOR) __DEVCHECK_COMPARISONS(__TORCH_OPERATOR)
#define __TORCH_FACTORY(unused, name) \
  Tensor name(braced, TensorOptions = {}), name(IntArrayRef, TensorOptions = {}, MemoryFormat = {});
__DEVCHECK_EACH(__TORCH_FACTORY, , empty, zeros, ones, rand, randn)
__DEVCHECK_EACH(__TORCH_OPERATION, , empty_like, zeros_like, ones_like, full, full_like, arange, tensor, cat,
                stack, matmul, mm, bmm, addmm, sum, sigmoid, softmax)
__DEVCHECK_EACH(__TORCH_OPERATION, , mm_out, bmm_out, addmm_out, matmul_out, sum_out, cumsum, sort_out)
// Programs use these names for functions of their own, which must not lose a call to them.
#define __TORCH_ON_TENSOR(unused, name) template <class... A> Tensor name(const Tensor &, const A &...) {}
__DEVCHECK_EACH(__TORCH_ON_TENSOR, , add, sub, mul, transpose, where, relu)
template <class... A> Tensor from_blob(void *, IntArrayRef, const A &...) {}
template <class... A> Tensor from_blob(void *, braced, const A &...) {}
template <class... A> Tensor from_blob(void *, braced, braced, const A &...) {}
__DEVCHECK_FUNCTIONS(int64_t, numel) __DEVCHECK_FUNCTIONS(optional<Device>, device_of)
__DEVCHECK_TAGS(NoGradGuard, AutoDispatchBelowADInplaceOrView, AutoDispatchBelowAutograd)
using CheckedFrom = const char *;
struct TensorArg { TensorArg(const Tensor &, const char *, int); };
#define __TORCH_CHECK_ALL(unused, name) void name(CheckedFrom, ArrayRef<TensorArg>);
__DEVCHECK_EACH(__TORCH_CHECK_ALL, , checkAllSameGPU, checkAllSameType, checkAllSameSize, checkAllContiguous)
__DEVCHECK_FUNCTIONS(void, checkDim, checkSize, checkContiguous, checkScalarType, checkSameType, checkSameGPU)
struct Context {
  __DEVCHECK_METHODS(void, alertNotDeterministic) __DEVCHECK_METHODS(bool, deterministicAlgorithms)
};
Context &globalContext();
namespace indexing { __DEVCHECK_TAGS(Slice) inline constexpr int None = 0, Ellipsis = 1; }
namespace cuda { using namespace c10::cuda; }
}  // namespace at
namespace torch {
using namespace at;
using Dtype = ScalarType;
namespace cuda { using namespace c10::cuda; }
struct Library { __DEVCHECK_FUNCTIONS(Library &, def, impl) };
}
namespace py = pybind11;
