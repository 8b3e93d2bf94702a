/* CUDA's OpenGL interop, in the runtime and the driver API. What HIP shares is with the runtime. */
#ifndef __DEVCHECK_CUDA_GL_INTEROP_H
#define __DEVCHECK_CUDA_GL_INTEROP_H
#include <__devcheck_gl.h>
#include <cuda.h>
#include <cuda_runtime.h>
__BEGIN_DECLS

enum cudaGLDeviceList { cudaGLDeviceListAll = 1, cudaGLDeviceListCurrentFrame, cudaGLDeviceListNextFrame };
cudaError_t cudaGLGetDevices(unsigned *, int *, unsigned, enum cudaGLDeviceList), cudaGLSetGLDevice(int),
    cudaGLRegisterBufferObject(GLuint), cudaGLUnregisterBufferObject(GLuint),
    cudaGLMapBufferObject(void **, GLuint), cudaGLUnmapBufferObject(GLuint);
CUresult cuGraphicsGLRegisterBuffer(CUgraphicsResource *, GLuint, unsigned),
    cuGraphicsGLRegisterImage(CUgraphicsResource *, GLuint, GLenum, unsigned);

__END_DECLS
#endif
