/* The runtime API where CUDA and HIP agree. Included once for each, so it has no guard.
   The includer has declared its constants and types, and defines __RT(Name), which adds its prefix. */
#define __E __RT(Error_t)
#define __STREAM __RT(Stream_t) __DC_DEFAULT(0)
#define __NEW_NODE __RT(GraphNode_t) *, __RT(Graph_t), const __RT(GraphNode_t) *, size_t
__BEGIN_DECLS
#include <__devcheck_runtime_calls.h>

/* Launches that are spelled as calls, descriptions of channels, and OpenGL's objects. */
__DC_HD __E __RT(ConfigureCall)(dim3 gridDim, dim3 blockDim, size_t sharedMem __DC_DEFAULT(0), __STREAM);
__RT(ChannelFormatDesc) __RT(CreateChannelDesc)(int, int, int, int, __RT(ChannelFormatKind)),
    __RT(CreateChannelDescHalf)(void), __RT(CreateChannelDescHalf1)(void), __RT(CreateChannelDescHalf2)(void),
    __RT(CreateChannelDescHalf4)(void);
__E __RT(GraphicsGLRegisterBuffer)(__RT(GraphicsResource_t) *, unsigned, unsigned),
    __RT(GraphicsGLRegisterImage)(__RT(GraphicsResource_t) *, unsigned, unsigned, unsigned);
#ifdef __RT_PER_THREAD
/* The forms that use each thread's own default stream. */
#define __PER_THREAD(_, Name) __typeof__(__RT(Name)) __RT(Name##_spt);
__DC_EACH(__PER_THREAD, , Memcpy, MemcpyAsync, MemcpyToSymbol, MemcpyFromSymbol, Memcpy2D, Memcpy2DToArray,
          Memcpy2DFromArray, Memcpy3D, Memset, Memset2D, Memset3D)
__DC_EACH(__PER_THREAD, , StreamQuery, StreamSynchronize, StreamGetPriority, StreamWaitEvent, StreamGetFlags,
          LaunchKernel, LaunchCooperativeKernel)
#undef __PER_THREAD
#undef __RT_PER_THREAD
#endif
__END_DECLS

/* The C++ forms. */
#ifdef __cplusplus
extern "C++" {
#define __TEMPLATE template <class T> __E
__TEMPLATE __DC_HD __RT(Malloc)(T **, size_t);
__TEMPLATE __RT(MallocManaged)(T **, size_t, unsigned = 1);
__TEMPLATE __RT(MallocHost)(T **, size_t, unsigned = 0);
__TEMPLATE __RT(HostAlloc)(T **, size_t, unsigned = 0);
__TEMPLATE __RT(MallocPitch)(T **, size_t *, size_t, size_t);
__TEMPLATE __RT(MallocAsync)(T **, size_t, __RT(Stream_t));
__TEMPLATE __RT(MallocAsync)(T **, size_t, __RT(MemPool_t), __RT(Stream_t));
__TEMPLATE __RT(MallocFromPoolAsync)(T **, size_t, __RT(MemPool_t), __RT(Stream_t));
__TEMPLATE __RT(HostGetDevicePointer)(T **, void *, unsigned);
#ifndef __RT_SYMBOLS_BY_ADDRESS
#define __SYMBOL_COPY(way) size_t, size_t = 0, __RT(MemcpyKind) = __RT(Memcpy##way)
__TEMPLATE __RT(MemcpyToSymbol)(const T &, const void *, __SYMBOL_COPY(HostToDevice));
__TEMPLATE __RT(MemcpyToSymbolAsync)(const T &, const void *, __SYMBOL_COPY(HostToDevice), __STREAM);
__TEMPLATE __RT(MemcpyFromSymbol)(void *, const T &, __SYMBOL_COPY(DeviceToHost));
__TEMPLATE __RT(MemcpyFromSymbolAsync)(void *, const T &, __SYMBOL_COPY(DeviceToHost), __STREAM);
__TEMPLATE __RT(GetSymbolAddress)(void **, const T &);
__TEMPLATE __RT(GetSymbolSize)(size_t *, const T &);
#undef __SYMBOL_COPY
#endif
__TEMPLATE __RT(LaunchKernel)(T *, dim3, dim3, void **, size_t = 0, __STREAM);
__TEMPLATE __RT(LaunchCooperativeKernel)(T *, dim3, dim3, void **, size_t = 0, __STREAM);
template <class... Params, class... Args>
__E __RT(LaunchKernelEx)(const __RT(LaunchConfig_t) *, void (*)(Params...), Args &&...);
__E __RT(EventCreate)(__RT(Event_t) *, unsigned);
template <class T> __RT(ChannelFormatDesc) __RT(CreateChannelDesc)();

/* Queries about a kernel, which take any kernel. */
__TEMPLATE __RT(FuncSetAttribute)(T, __RT(FuncAttribute), int);
__TEMPLATE __RT(FuncGetAttributes)(__RT(FuncAttributes) *, T);
__TEMPLATE __RT(FuncSetCacheConfig)(T, decltype(__RT(FuncCachePreferNone)));
__TEMPLATE __RT(FuncSetSharedMemConfig)(T, __RT(SharedMemConfig));
__TEMPLATE __RT(OccupancyMaxActiveBlocksPerMultiprocessor)(int *, T, int, size_t);
__TEMPLATE __RT(OccupancyMaxActiveBlocksPerMultiprocessorWithFlags)(int *, T, int, size_t, unsigned);
__TEMPLATE __RT(OccupancyAvailableDynamicSMemPerBlock)(size_t *, T, int, int);
__TEMPLATE __RT(OccupancyMaxActiveClusters)(int *, T, const __RT(LaunchConfig_t) *);
__TEMPLATE __RT(OccupancyMaxPotentialClusterSize)(int *, T, const __RT(LaunchConfig_t) *);
__TEMPLATE __RT(OccupancyMaxPotentialBlockSize)(int *, int *, T, size_t = 0, int = 0);
__TEMPLATE __RT(OccupancyMaxPotentialBlockSizeWithFlags)(int *, int *, T, size_t = 0, int = 0, unsigned = 0);
template <class F, class T> __E __RT(OccupancyMaxPotentialBlockSizeVariableSMem)(int *, int *, T, F, int = 0);
template <class F, class T>
__E __RT(OccupancyMaxPotentialBlockSizeVariableSMemWithFlags)(int *, int *, T, F, int = 0, unsigned = 0);

/* Texture references, which CUDA 12 removed and older code still uses. */
#ifndef __DC_TEXTURE_OBJECT
#define __DC_TEXTURE_OBJECT __devcheck_texture_object
#define __DC_SURFACE_OBJECT __devcheck_surface_object
typedef __RT(TextureObject_t) __devcheck_texture_object;
typedef __RT(SurfaceObject_t) __devcheck_surface_object;
#ifdef __DC_GPU
template <class T, int Dimensions = 1, int ReadMode = 0>
struct __attribute__((device_builtin_texture_type)) texture : textureReference {
  /* A normalised read gives one float for each channel. */
  template <class U> static auto __floats(U *u, char) -> decltype((void)u->w, float4());
  template <class U> static auto __floats(U *u, int) -> decltype((void)u->y, float2());
  static float __floats(...);
  typedef typename std::conditional<ReadMode != 0, decltype(__floats((T *)0, 'c')), T>::type __texel;
};
template <class T, int Dimensions = 1> struct __attribute__((device_builtin_surface_type)) surface {
  __RT(ChannelFormatDesc) channelDesc;
  __DC_D operator __DC_SURFACE_OBJECT() const;
};
#endif
#endif
template <class T, class... Args> __E __RT(BindTexture)(size_t *, const T &, Args...);
template <class T, class... Args> __E __RT(BindTexture2D)(size_t *, const T &, Args...);
template <class T, class... Args> __E __RT(BindTextureToArray)(const T &, Args...);
template <class T, class... Args> __E __RT(BindTextureToMipmappedArray)(const T &, Args...);
template <class T, class... Args> __E __RT(BindSurfaceToArray)(const T &, Args...);
__TEMPLATE __RT(UnbindTexture)(const T &);
#undef __TEMPLATE
}
#endif

#undef __E
#undef __STREAM
#undef __NEW_NODE
#undef __RT
#undef __RT_SYMBOLS_BY_ADDRESS
