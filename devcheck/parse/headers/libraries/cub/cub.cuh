// CUB, and hipCUB as the same API.
#pragma once
#include <cub/__devcheck_device_wide.h>

#define CUB_VERSION 200800
#define CUB_MAJOR_VERSION 2
#define CUB_MINOR_VERSION 8
#define CUB_NS_QUALIFIER ::cub
#define CUB_PTX_WARP_THREADS 32
#define CUB_RUNTIME_FUNCTION
#define CUB_MAX(a, b) ((b) > (a) ? (b) : (a))
#define CUB_MIN(a, b) ((b) < (a) ? (b) : (a))
#define CubDebug(error) (error)
#define CubDebugExit(error) (void)(error)
#define HipcubDebug(error) (error)
#define CUB_PTX_LOG_WARP_THREADS 5
#define CUB_WARP_THREADS(arch) 32
#define CUB_QUOTIENT_CEILING(a, b) (((a) + (b) - 1) / (b))
#define CUB_ROUND_UP_NEAREST(a, b) (CUB_QUOTIENT_CEILING(a, b) * (b))
#define CUB_ROUND_DOWN_NEAREST(a, b) ((a) / (b) * (b))
#define HIPCUB_HOST __attribute__((host))
#define HIPCUB_DEVICE __DEVCHECK_DEVICE
#define HIPCUB_HOST_DEVICE __DEVCHECK_HD
#define HIPCUB_FORCEINLINE inline
#define HIPCUB_SHARED_MEMORY __attribute__((shared))
#define HIPCUB_RUNTIME_FUNCTION
#define HIPCUB_WARP_SIZE_32 32u
#define HIPCUB_WARP_SIZE_64 64u

namespace hipcub {
using namespace ::cub;
}
