/* HIP's OpenGL interop. What CUDA shares is with the runtime. */
#ifndef __DEVCHECK_HIP_HIP_GL_INTEROP_H
#define __DEVCHECK_HIP_HIP_GL_INTEROP_H
#include <__devcheck_gl.h>
#include <hip/hip_runtime.h>
__BEGIN_DECLS

typedef enum { hipGLDeviceListAll = 1, hipGLDeviceListCurrentFrame, hipGLDeviceListNextFrame } hipGLDeviceList;
hipError_t hipGLGetDevices(unsigned *, int *, unsigned, hipGLDeviceList);

__END_DECLS
#endif
