/* OpenCL's C API. */
#ifndef __DEVCHECK_CL_H
#define __DEVCHECK_CL_H
#define __OPENCL_CL_H
#include <features.h>
#include <stddef.h>
#include <stdint.h>
__BEGIN_DECLS

#define CL_VERSION_1_0 1
#define CL_VERSION_1_1 1
#define CL_VERSION_1_2 1
#if !defined(CL_TARGET_OPENCL_VERSION) || CL_TARGET_OPENCL_VERSION >= 200
#define CL_VERSION_2_0 1
#endif
#if !defined(CL_TARGET_OPENCL_VERSION) || CL_TARGET_OPENCL_VERSION >= 220
#define CL_VERSION_2_1 1
#define CL_VERSION_2_2 1
#endif
#if !defined(CL_TARGET_OPENCL_VERSION) || CL_TARGET_OPENCL_VERSION >= 300
#define CL_VERSION_3_0 1
#endif
#define CL_API_ENTRY
#define CL_API_CALL
#define CL_CALLBACK
#define CL_ALIGNED(n) __attribute__((aligned(n)))
#define CL_MAKE_VERSION(major, minor, patch) ((major) << 22 | (minor) << 12 | (patch))
#define CL_FLT_MAX __FLT_MAX__
#define CL_FLT_MIN __FLT_MIN__
#define CL_FLT_EPSILON __FLT_EPSILON__
#define CL_DBL_MAX __DBL_MAX__
#define CL_INT_MAX __INT_MAX__
#define CL_INT_MIN (-__INT_MAX__ - 1)
#define CL_UINT_MAX 0xffffffffU
#define CL_M_PI 3.141592653589793
#define CL_M_PI_F 3.14159274f

/* A vector of three takes the room of four. */
#define __CL_LANES(T, n, ...) \
  typedef union { T CL_ALIGNED(n * sizeof(T)) s[n]; __VA_ARGS__ } T##n;
#define __CL_NUMBER(T, native) \
  typedef native T; \
  __CL_LANES(T, 2, struct { T x, y; }; struct { T s0, s1; }; struct { T lo, hi; };) \
  __CL_LANES(T, 4, struct { T x, y, z, w; }; struct { T s0, s1, s2, s3; }; struct { T##2 lo, hi; };) \
  __CL_LANES(T, 8, struct { T x, y, z, w; }; struct { T s0, s1, s2, s3, s4, s5, s6, s7; }; \
             struct { T##4 lo, hi; };) \
  __CL_LANES(T, 16, struct { T x, y, z, w; }; struct { T##8 lo, hi; }; \
             struct { T s0, s1, s2, s3, s4, s5, s6, s7, s8, s9, sA, sB, sC, sD, sE, sF; };) \
  typedef T##4 T##3;
__CL_NUMBER(cl_char, int8_t) __CL_NUMBER(cl_uchar, uint8_t)
__CL_NUMBER(cl_short, int16_t) __CL_NUMBER(cl_ushort, uint16_t) __CL_NUMBER(cl_half, uint16_t)
__CL_NUMBER(cl_int, int32_t) __CL_NUMBER(cl_uint, uint32_t)
__CL_NUMBER(cl_long, int64_t) __CL_NUMBER(cl_ulong, uint64_t)
__CL_NUMBER(cl_float, float) __CL_NUMBER(cl_double, double)

#define __CL_HANDLE(_, name) typedef struct _cl_##name *cl_##name;
#define __CL_ALIAS(T, name) typedef T cl_##name;
__DC_EACH(__CL_HANDLE, , platform_id, device_id, context, command_queue, mem, program, kernel, event, sampler)
__DC_EACH(__CL_ALIAS, cl_uint, bool, platform_info, device_info, device_mem_cache_type, device_local_mem_type,
          context_info, command_queue_info, channel_order, channel_type)
__DC_EACH(__CL_ALIAS, cl_uint, mem_object_type, mem_info, image_info, buffer_create_type, addressing_mode,
          filter_mode, sampler_info, program_info, program_build_info)
__DC_EACH(__CL_ALIAS, cl_uint, kernel_info, kernel_arg_info, kernel_work_group_info, event_info, command_type,
          profiling_info, version, kernel_exec_info, kernel_sub_group_info, program_binary_type, GLuint, GLenum)
__DC_EACH(__CL_ALIAS, cl_ulong, bitfield, properties, device_type, device_fp_config, device_exec_capabilities,
          command_queue_properties, queue_properties, mem_flags, svm_mem_flags, map_flags, mem_migration_flags,
          device_svm_capabilities, device_affinity_domain, mem_properties, sampler_properties)
__DC_EACH(__CL_ALIAS, intptr_t, context_properties, device_partition_property)
__DC_EACH(__CL_ALIAS, cl_int, build_status, GLint)
typedef struct _cl_image_format { cl_uint image_channel_order, image_channel_data_type; } cl_image_format;
typedef struct _cl_buffer_region { size_t origin, size; } cl_buffer_region;
typedef struct _cl_name_version { cl_version version; char name[64]; } cl_name_version;
typedef struct _cl_image_desc {
  cl_mem_object_type image_type;
  size_t image_width, image_height, image_depth, image_array_size, image_row_pitch, image_slice_pitch;
  cl_uint num_mip_levels, num_samples;
  union { cl_mem buffer, mem_object; };
} cl_image_desc;

#define CL_SUCCESS 0
#define CL_FALSE 0
#define CL_TRUE 1
#define CL_NON_BLOCKING 0
#define CL_BLOCKING 1
/* Each run of errors counts up from its lowest. */
enum {
  CL_KERNEL_ARG_INFO_NOT_AVAILABLE = -19,
  __DC_ENUMS(CL_, DEVICE_PARTITION_FAILED, LINK_PROGRAM_FAILURE, LINKER_NOT_AVAILABLE, COMPILE_PROGRAM_FAILURE,
             EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST, MISALIGNED_SUB_BUFFER_OFFSET, MAP_FAILURE,
             BUILD_PROGRAM_FAILURE, IMAGE_FORMAT_NOT_SUPPORTED)
  __DC_ENUMS(CL_, IMAGE_FORMAT_MISMATCH, MEM_COPY_OVERLAP, PROFILING_INFO_NOT_AVAILABLE, OUT_OF_HOST_MEMORY,
             OUT_OF_RESOURCES, MEM_OBJECT_ALLOCATION_FAILURE, COMPILER_NOT_AVAILABLE, DEVICE_NOT_AVAILABLE,
             DEVICE_NOT_FOUND)
  CL_MAX_SIZE_RESTRICTION_EXCEEDED = -72,
  __DC_ENUMS(CL_INVALID_, SPEC_ID, DEVICE_QUEUE, PIPE_SIZE, DEVICE_PARTITION_COUNT, LINKER_OPTIONS,
             COMPILER_OPTIONS, IMAGE_DESCRIPTOR, PROPERTY, GLOBAL_WORK_SIZE, MIP_LEVEL)
  __DC_ENUMS(CL_INVALID_, BUFFER_SIZE, GL_OBJECT, OPERATION, EVENT, EVENT_WAIT_LIST, GLOBAL_OFFSET, WORK_ITEM_SIZE,
             WORK_GROUP_SIZE, WORK_DIMENSION)
  __DC_ENUMS(CL_INVALID_, KERNEL_ARGS, ARG_SIZE, ARG_VALUE, ARG_INDEX, KERNEL, KERNEL_DEFINITION, KERNEL_NAME,
             PROGRAM_EXECUTABLE, PROGRAM, BUILD_OPTIONS, BINARY, SAMPLER)
  __DC_ENUMS(CL_INVALID_, IMAGE_SIZE, IMAGE_FORMAT_DESCRIPTOR, MEM_OBJECT, HOST_PTR, COMMAND_QUEUE,
             QUEUE_PROPERTIES, CONTEXT, DEVICE, PLATFORM, DEVICE_TYPE, VALUE)
  CL_PLATFORM_NOT_FOUND_KHR = -1001,
  CL_BUILD_IN_PROGRESS = -3, __DC_ENUMS(CL_BUILD_, ERROR, NONE, SUCCESS)
  CL_COMPLETE = 0, __DC_ENUMS(CL_, RUNNING, SUBMITTED, QUEUED)
  CL_NONE = 0, CL_LOCAL, CL_GLOBAL,
  CL_DEVICE_TYPE_DEFAULT = 1, CL_DEVICE_TYPE_CPU, CL_DEVICE_TYPE_GPU = 4, CL_DEVICE_TYPE_ACCELERATOR = 8,
  CL_DEVICE_TYPE_CUSTOM = 16,
  CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE = 1, CL_QUEUE_PROFILING_ENABLE,
  CL_MEM_READ_WRITE = 1, CL_MEM_WRITE_ONLY, CL_MEM_READ_ONLY = 4, CL_MEM_USE_HOST_PTR = 8,
  CL_MEM_ALLOC_HOST_PTR = 16, CL_MEM_COPY_HOST_PTR = 32, CL_MEM_HOST_WRITE_ONLY = 128,
  CL_MEM_HOST_READ_ONLY = 256, CL_MEM_HOST_NO_ACCESS = 512, CL_MEM_SVM_FINE_GRAIN_BUFFER = 1024,
  CL_MAP_READ = 1, CL_MAP_WRITE, CL_MAP_WRITE_INVALIDATE_REGION = 4,
  CL_PLATFORM_PROFILE = 0x900, __DC_ENUMS(CL_PLATFORM_, VERSION, NAME, VENDOR, EXTENSIONS)
  CL_DEVICE_TYPE = 0x1000,
  __DC_ENUMS(CL_DEVICE_, VENDOR_ID, MAX_COMPUTE_UNITS, MAX_WORK_ITEM_DIMENSIONS, MAX_WORK_GROUP_SIZE,
             MAX_WORK_ITEM_SIZES)
  __DC_ENUMS(CL_DEVICE_PREFERRED_VECTOR_WIDTH_, CHAR, SHORT, INT, LONG, FLOAT, DOUBLE)
  __DC_ENUMS(CL_DEVICE_, MAX_CLOCK_FREQUENCY, ADDRESS_BITS, MAX_READ_IMAGE_ARGS, MAX_WRITE_IMAGE_ARGS,
             MAX_MEM_ALLOC_SIZE, IMAGE2D_MAX_WIDTH, IMAGE2D_MAX_HEIGHT, IMAGE3D_MAX_WIDTH, IMAGE3D_MAX_HEIGHT)
  __DC_ENUMS(CL_DEVICE_, IMAGE3D_MAX_DEPTH, IMAGE_SUPPORT, MAX_PARAMETER_SIZE, MAX_SAMPLERS, MEM_BASE_ADDR_ALIGN,
             MIN_DATA_TYPE_ALIGN_SIZE, SINGLE_FP_CONFIG, GLOBAL_MEM_CACHE_TYPE, GLOBAL_MEM_CACHELINE_SIZE)
  __DC_ENUMS(CL_DEVICE_, GLOBAL_MEM_CACHE_SIZE, GLOBAL_MEM_SIZE, MAX_CONSTANT_BUFFER_SIZE, MAX_CONSTANT_ARGS,
             LOCAL_MEM_TYPE, LOCAL_MEM_SIZE, ERROR_CORRECTION_SUPPORT, PROFILING_TIMER_RESOLUTION, ENDIAN_LITTLE,
             AVAILABLE, COMPILER_AVAILABLE, EXECUTION_CAPABILITIES, QUEUE_PROPERTIES, NAME, VENDOR)
  CL_DRIVER_VERSION,
  __DC_ENUMS(CL_DEVICE_, PROFILE, VERSION, EXTENSIONS, PLATFORM, DOUBLE_FP_CONFIG, HALF_FP_CONFIG,
             PREFERRED_VECTOR_WIDTH_HALF, HOST_UNIFIED_MEMORY)
  CL_DEVICE_OPENCL_C_VERSION = 0x103D, CL_DEVICE_SVM_CAPABILITIES = 0x1053,
  CL_DEVICE_OPENCL_C_ALL_VERSIONS = 0x1066, CL_DEVICE_OPENCL_C_FEATURES = 0x106F,
  CL_CONTEXT_REFERENCE_COUNT = 0x1080, __DC_ENUMS(CL_CONTEXT_, DEVICES, PROPERTIES, NUM_DEVICES, PLATFORM)
  CL_QUEUE_CONTEXT = 0x1090, __DC_ENUMS(CL_QUEUE_, DEVICE, REFERENCE_COUNT, PROPERTIES, SIZE)
  CL_R = 0x10B0, __DC_ENUMS(CL_, A, RG, RA, RGB, RGBA, BGRA, ARGB, INTENSITY, LUMINANCE)
  CL_SNORM_INT8 = 0x10D0,
  __DC_ENUMS(CL_, SNORM_INT16, UNORM_INT8, UNORM_INT16, UNORM_SHORT_565, UNORM_SHORT_555, UNORM_INT_101010,
             SIGNED_INT8, SIGNED_INT16, SIGNED_INT32, UNSIGNED_INT8, UNSIGNED_INT16, UNSIGNED_INT32, HALF_FLOAT,
             FLOAT)
  CL_MEM_OBJECT_BUFFER = 0x10F0, __DC_ENUMS(CL_MEM_OBJECT_, IMAGE2D, IMAGE3D, IMAGE2D_ARRAY, IMAGE1D)
  CL_MEM_TYPE = 0x1100, __DC_ENUMS(CL_MEM_, FLAGS, SIZE, HOST_PTR, MAP_COUNT, REFERENCE_COUNT, CONTEXT)
  CL_IMAGE_FORMAT = 0x1110, __DC_ENUMS(CL_IMAGE_, ELEMENT_SIZE, ROW_PITCH, SLICE_PITCH, WIDTH, HEIGHT, DEPTH)
  CL_ADDRESS_NONE = 0x1130, __DC_ENUMS(CL_ADDRESS_, CLAMP_TO_EDGE, CLAMP, REPEAT, MIRRORED_REPEAT)
  CL_FILTER_NEAREST = 0x1140, CL_FILTER_LINEAR,
  CL_PROGRAM_REFERENCE_COUNT = 0x1160,
  __DC_ENUMS(CL_PROGRAM_, CONTEXT, NUM_DEVICES, DEVICES, SOURCE, BINARY_SIZES, BINARIES, NUM_KERNELS, KERNEL_NAMES)
  CL_PROGRAM_BUILD_STATUS = 0x1181, CL_PROGRAM_BUILD_OPTIONS, CL_PROGRAM_BUILD_LOG,
  CL_KERNEL_FUNCTION_NAME = 0x1190, __DC_ENUMS(CL_KERNEL_, NUM_ARGS, REFERENCE_COUNT, CONTEXT, PROGRAM)
  CL_KERNEL_WORK_GROUP_SIZE = 0x11B0,
  __DC_ENUMS(CL_KERNEL_, COMPILE_WORK_GROUP_SIZE, LOCAL_MEM_SIZE, PREFERRED_WORK_GROUP_SIZE_MULTIPLE,
             PRIVATE_MEM_SIZE)
  CL_EVENT_COMMAND_QUEUE = 0x11D0, __DC_ENUMS(CL_EVENT_, COMMAND_TYPE, REFERENCE_COUNT, COMMAND_EXECUTION_STATUS)
  CL_BUFFER_CREATE_TYPE_REGION = 0x1220,
  CL_PROFILING_COMMAND_QUEUED = 0x1280, __DC_ENUMS(CL_PROFILING_COMMAND_, SUBMIT, START, END)
};
#define CL_DEVICE_TYPE_ALL 0xFFFFFFFF

#define __CL_EVENTS cl_uint, const cl_event *, cl_event *
cl_program clCreateProgramWithSource(cl_context, cl_uint, const char **, const size_t *, cl_int *);
cl_int clBuildProgram(cl_program, cl_uint, const cl_device_id *, const char *, void (*)(cl_program, void *), void *);
cl_kernel clCreateKernel(cl_program, const char *, cl_int *), clCloneKernel(cl_kernel, cl_int *);
cl_int clSetKernelArg(cl_kernel, cl_uint, size_t, const void *),
    clSetKernelArgSVMPointer(cl_kernel, cl_uint, const void *),
    clEnqueueNDRangeKernel(cl_command_queue, cl_kernel, cl_uint, const size_t *, const size_t *, const size_t *,
                           __CL_EVENTS),
    clEnqueueTask(cl_command_queue, cl_kernel, __CL_EVENTS),
    clEnqueueReadBuffer(cl_command_queue, cl_mem, cl_bool, size_t, size_t, void *, __CL_EVENTS),
    clEnqueueWriteBuffer(cl_command_queue, cl_mem, cl_bool, size_t, size_t, const void *, __CL_EVENTS),
    clEnqueueCopyBuffer(cl_command_queue, cl_mem, cl_mem, size_t, size_t, size_t, __CL_EVENTS);
cl_mem clCreateBuffer(cl_context, cl_mem_flags, size_t, void *, cl_int *);
cl_context clCreateContext(const cl_context_properties *, ...),
    clCreateContextFromType(const cl_context_properties *, ...);
cl_int clGetPlatformIDs(cl_uint, cl_platform_id *, cl_uint *), clWaitForEvents(cl_uint, const cl_event *),
    clUnloadCompiler(void);
void *clGetExtensionFunctionAddress(const char *), clSVMFree(cl_context, void *);

/* No type of the user's passes through the rest, so they take any arguments after the first. */
#define __CL_STATUS(First, name) cl_int cl##name(First, ...);
#define __CL_MAKES(Result, name) Result cl##name(cl_context, ...);
typedef void *__cl_address;
__DC_EACH(__CL_STATUS, cl_platform_id, GetPlatformInfo, GetDeviceIDs, UnloadPlatformCompiler)
__DC_EACH(__CL_STATUS, cl_device_id, GetDeviceInfo, CreateSubDevices, RetainDevice, ReleaseDevice)
__DC_EACH(__CL_STATUS, cl_context, RetainContext, ReleaseContext, GetContextInfo, GetSupportedImageFormats)
__DC_EACH(__CL_STATUS, cl_command_queue, RetainCommandQueue, ReleaseCommandQueue, GetCommandQueueInfo, Flush,
          Finish, EnqueueReadBufferRect, EnqueueWriteBufferRect, EnqueueFillBuffer, EnqueueCopyBufferRect)
__DC_EACH(__CL_STATUS, cl_command_queue, EnqueueReadImage, EnqueueWriteImage, EnqueueFillImage, EnqueueCopyImage,
          EnqueueCopyImageToBuffer, EnqueueCopyBufferToImage, EnqueueUnmapMemObject, EnqueueMigrateMemObjects,
          EnqueueNativeKernel)
__DC_EACH(__CL_STATUS, cl_command_queue, EnqueueMarker, EnqueueMarkerWithWaitList, EnqueueBarrier,
          EnqueueBarrierWithWaitList, EnqueueWaitForEvents, EnqueueSVMFree, EnqueueSVMMemcpy, EnqueueSVMMemFill,
          EnqueueSVMMap, EnqueueSVMUnmap, EnqueueAcquireGLObjects, EnqueueReleaseGLObjects)
__DC_EACH(__CL_STATUS, cl_mem, RetainMemObject, ReleaseMemObject, GetMemObjectInfo, GetImageInfo,
          SetMemObjectDestructorCallback)
__DC_EACH(__CL_STATUS, cl_sampler, RetainSampler, ReleaseSampler, GetSamplerInfo)
__DC_EACH(__CL_STATUS, cl_program, RetainProgram, ReleaseProgram, CompileProgram, GetProgramInfo,
          GetProgramBuildInfo, CreateKernelsInProgram)
__DC_EACH(__CL_STATUS, cl_kernel, RetainKernel, ReleaseKernel, GetKernelInfo, GetKernelArgInfo,
          GetKernelWorkGroupInfo, GetKernelSubGroupInfo, SetKernelExecInfo)
__DC_EACH(__CL_STATUS, cl_event, GetEventInfo, RetainEvent, ReleaseEvent, SetUserEventStatus, SetEventCallback,
          GetEventProfilingInfo)
__DC_EACH(__CL_MAKES, cl_command_queue, CreateCommandQueue, CreateCommandQueueWithProperties)
__DC_EACH(__CL_MAKES, cl_mem, CreateImage, CreateImage2D, CreateImage3D, CreatePipe, CreateBufferWithProperties,
          CreateImageWithProperties, CreateFromGLBuffer, CreateFromGLTexture)
__DC_EACH(__CL_MAKES, cl_program, CreateProgramWithBinary, CreateProgramWithIL, CreateProgramWithBuiltInKernels,
          LinkProgram)
__DC_EACH(__CL_MAKES, cl_sampler, CreateSampler, CreateSamplerWithProperties)
__CL_MAKES(cl_event, CreateUserEvent) __CL_MAKES(__cl_address, SVMAlloc)
cl_mem clCreateSubBuffer(cl_mem, ...);
void *clEnqueueMapBuffer(cl_command_queue, ...), *clEnqueueMapImage(cl_command_queue, ...),
    *clGetExtensionFunctionAddressForPlatform(cl_platform_id, const char *);

__END_DECLS
#endif
