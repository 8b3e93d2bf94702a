// CUB's traits, operators, iterators and thread-level helpers.
#pragma once
#include <cuda/__devcheck_libcudacxx.h>
#include <thrust/__devcheck_algorithms.h>
#ifdef __HIP__
#include <hip/hip_runtime.h>
#else
#include <cuda_runtime.h>
#endif

#pragma clang force_cuda_host_device begin
namespace cub {
namespace detail {
using namespace ::__devcheck;
#ifdef __HIP__
using status = hipError_t;
#else
using status = cudaError_t;
#endif
}
// Values and operators
struct NullType {};
template <int N> struct Int2Type { enum { VALUE = N }; };
template <int N> struct Log2 { enum { VALUE = N > 1 ? 32 - __builtin_clz(N - 1) : 0 }; };
template <int N> struct PowerOfTwo { enum { VALUE = (N & (N - 1)) == 0 }; };
template <class T> struct Uninitialized {
  alignas(T) char bytes[sizeof(T)];
  T &Alias() {}
};
enum Category { NOT_A_NUMBER, SIGNED_INTEGER, UNSIGNED_INTEGER, FLOATING_POINT };
namespace detail {
template <size_t N> using word = ::std::conditional_t<N % 8 == 0, unsigned long long, ::std::conditional_t<
    N % 4 == 0, unsigned, ::std::conditional_t<N % 2 == 0, unsigned short, unsigned char>>>;
}
template <Category Kind, bool Primitive, class Bits, class T, auto...> struct BaseTraits {
  using UnsignedBits = Bits;
  static constexpr Category CATEGORY = Kind;
  static constexpr bool PRIMITIVE = Primitive, NULL_TYPE = false;
  static const Bits LOWEST_KEY, MAX_KEY;
  __DEVCHECK_FUNCTIONS(static T, Max, Lowest) __DEVCHECK_FUNCTIONS(static Bits, TwiddleIn, TwiddleOut)
};
template <class T> struct NumericTraits
    : BaseTraits<::std::is_floating_point_v<T> ? FLOATING_POINT : ::std::is_signed_v<T> ? SIGNED_INTEGER
                 : ::std::is_unsigned_v<T> ? UNSIGNED_INTEGER : NOT_A_NUMBER,
                 ::std::is_arithmetic_v<T>, detail::word<sizeof(T)>, T> {};
template <class T> struct Traits : NumericTraits<::std::remove_cv_t<T>> {};
template <class T> struct AlignBytes {
  using Type = T;
  static constexpr unsigned ALIGN_BYTES = alignof(T);
};
template <class T> struct UnitWord {
  using ShuffleWord = detail::word<alignof(T) < 4 ? alignof(T) : 4>;
  using VolatileWord = detail::word<alignof(T)>;
  using DeviceWord = ::std::conditional_t<alignof(T) % 16 == 0, ulonglong2, VolatileWord>;
  using TextureWord = ShuffleWord;
};
inline constexpr int MAX_VEC_ELEMENTS = 4;
template <class T, int N> struct CubVector;
template <class T> struct CubVector<T, 1> { T x; };
template <class T> struct alignas(2 * alignof(T)) CubVector<T, 2> { T x, y; };
template <class T> struct CubVector<T, 3> { T x, y, z; };
template <class T> struct alignas(alignof(T) < 4 ? 4 * alignof(T) : 16) CubVector<T, 4> { T x, y, z, w; };
template <class T, class I = T *> struct FutureValue {
  using value_type = T;
  I where;
  explicit FutureValue(I where) : where(where) {}
  operator T() const { return *where; }
};
template <class T> struct FpLimits { __DEVCHECK_FUNCTIONS(static T, Max, Lowest) };
template <class K, class V> struct KeyValuePair {
  using Key = K;
  using Value = V;
  K key;
  V value;
  KeyValuePair() = default;
  KeyValuePair(const K &key, const V &value) : key(key), value(value) {}
};
template <class T> struct DoubleBuffer {
  T *d_buffers[2];
  int selector;
  DoubleBuffer(T * = nullptr, T * = nullptr) {}
  __DEVCHECK_METHODS(T *, Current, Alternate)
};
using Sum = thrust::plus<>;
using Difference = thrust::minus<>;
using Max = thrust::maximum<>;
using Min = thrust::minimum<>;
using Equality = thrust::equal_to<>;
using Inequality = thrust::not_equal_to<>;
struct ArgMax { template <class T> T operator()(const T &a, const T &) const { return a; } };
struct ArgMin : ArgMax {};
using Division = thrust::divides<>;
template <class To> struct CastOp { template <class T> To operator()(T &&x) const { return (To)x; } };
// Operators that wrap another.
#define __CUB_WRAPPER(name, result, ...)                                                                  \
  template <class Op> struct name {                                                                       \
    Op op;                                                                                                \
    name() = default;                                                                                     \
    name(Op op) : op(op) {}                                                                               \
    template <class T> result operator()(const T &a, const T &b) { (void)op(__VA_ARGS__); }               \
  };
__CUB_WRAPPER(InequalityWrapper, bool, a, b) __CUB_WRAPPER(SwizzleScanOp, T, b, a)
__CUB_WRAPPER(ReduceBySegmentOp, T, a.value, b.value) __CUB_WRAPPER(ReduceByKeyOp, T, a.value, b.value)

// Iterators
template <class T, class...> using CountingInputIterator = thrust::counting_iterator<T>;
template <class T, class...> using ConstantInputIterator = thrust::constant_iterator<T>;
template <class...> using DiscardOutputIterator = thrust::discard_iterator<>;
template <class T, class F, class I, class...> using TransformInputIterator =
    thrust::transform_iterator<F, I, T>;
template <class I, class Offset = ptrdiff_t, class T = thrust::iterator_value_t<I>>
struct ArgIndexInputIterator : thrust::constant_iterator<KeyValuePair<Offset, T>> {
  ArgIndexInputIterator(I, Offset = 0) {}
};
template <class T, class...> struct TexObjInputIterator : thrust::constant_iterator<T> {
  TexObjInputIterator();
  __DEVCHECK_METHODS(detail::status, BindTexture, UnbindTexture)
};

// Thread-level helpers
enum CacheLoadModifier { LOAD_DEFAULT, LOAD_CA, LOAD_CG, LOAD_CS, LOAD_CV, LOAD_LDG, LOAD_VOLATILE };
enum CacheStoreModifier { STORE_DEFAULT, STORE_WB, STORE_CG, STORE_CS, STORE_WT, STORE_VOLATILE };
template <CacheLoadModifier, class I> auto ThreadLoad(I from) { return *from; }
template <CacheStoreModifier, class O, class T> void ThreadStore(O to, T x) { *to = x; }
#define __CUB_CACHED(Modifier, name)                                                                      \
  template <Modifier, class T, class Offset = ptrdiff_t> struct name : ::std::iterator_traits<T *> {      \
    T *ptr;                                                                                               \
    template <class U> name(U *p) : ptr(const_cast<T *>(p)) {}                                            \
    T &operator*() const { return *ptr; }                                                                 \
    T &operator[](Offset i) const { return ptr[i]; }                                                      \
    T *operator->() const { return ptr; }                                                                 \
    name operator+(Offset i) const { return ptr + i; }                                                    \
    name operator-(Offset i) const { return ptr - i; }                                                    \
    Offset operator-(name) const {}                                                                       \
    __DEVCHECK_FUNCTIONS(name &, operator+=, operator-=) __DEVCHECK_METHODS(bool, operator==, operator!=) \
    name &operator++() {} name operator++(int) {}                                                         \
  };
__CUB_CACHED(CacheLoadModifier, CacheModifiedInputIterator)
__CUB_CACHED(CacheStoreModifier, CacheModifiedOutputIterator)
template <class Items, class Op, class... T> auto ThreadReduce(const Items &items, Op op, T... first) {
  if constexpr (sizeof...(T) > 0) return op(first..., items[0]);
  else return op(items[0], items[0]);
}
template <class Keys, class Values, class Less> void StableOddEvenSort(Keys &keys, Values &, Less less) {
  (void)less(keys[0], keys[0]);
}
template <class I, class J, class N, class Less> N MergePath(I a, J b, N, N, N, Less less) {
  (void)less(b[0], a[0]);
}
#define __CUB_SEARCH(unused, name) template <class I, class N, class T> N name(I in, N, T) { (void)in[0]; }
__DEVCHECK_EACH(__CUB_SEARCH, , LowerBound, UpperBound)
template <class T> constexpr T MidPoint(T a, T b) { return a + (b - a) / 2; }
template <class A, class B> constexpr A DivideAndRoundUp(A a, B b) { return a / b + (a % b != 0); }
#define __CUB_SHUFFLE(unused, name) template <int = 32, class T, class... A> T name(T, A...) {}
__DEVCHECK_EACH(__CUB_SHUFFLE, , ShuffleUp, ShuffleDown, ShuffleIndex)
__DEVCHECK_FUNCTIONS(unsigned, LaneId, WarpId, LaneMaskLt, LaneMaskLe, LaneMaskGt, LaneMaskGe, BFE,
                     SHFL_UP_SYNC, SHFL_DOWN_SYNC, SHFL_IDX_SYNC, WARP_BALLOT, SHR_ADD, SHL_ADD, IADD3)
__DEVCHECK_FUNCTIONS(int, RowMajorTid, WARP_ANY, WARP_ALL, CTA_SYNC_AND, CTA_SYNC_OR, PRMT)
__DEVCHECK_FUNCTIONS(void, ThreadExit, ThreadTrap, WARP_SYNC, BFI, MergePathSearch)
template <int, int = 0> unsigned WarpMask(unsigned) {}
template <int, int = 32> unsigned MatchAny(unsigned) {}
#define __CUB_DIRECT(unused, name) template <int = 0, class... A> void name(A &&...) {}
__DEVCHECK_EACH(__CUB_DIRECT, , LoadDirectBlocked, LoadDirectStriped, LoadDirectWarpStriped,
                StoreDirectBlocked, StoreDirectStriped, StoreDirectWarpStriped, CTA_SYNC,
                LoadDirectBlockedVectorized, StoreDirectBlockedVectorized)
}  // namespace cub
#pragma clang force_cuda_host_device end
