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
    cudaGLMapBufferObject(void **, GLuint), cudaGLUnmapBufferObject(GLuint),
    cudaGraphicsResourceSetMapFlags(cudaGraphicsResource_t, unsigned);
typedef struct CUgraphicsResource_st *CUgraphicsResource;
enum { __DC_ENUMS(CU_GRAPHICS_REGISTER_FLAGS_, NONE, READ_ONLY, WRITE_DISCARD) };
CUresult cuGraphicsGLRegisterBuffer(CUgraphicsResource *, GLuint, unsigned),
    cuGraphicsGLRegisterImage(CUgraphicsResource *, GLuint, GLenum, unsigned),
    cuGraphicsMapResources(unsigned, CUgraphicsResource *, CUstream),
    cuGraphicsUnmapResources(unsigned, CUgraphicsResource *, CUstream),
    cuGraphicsResourceGetMappedPointer(CUdeviceptr *, size_t *, CUgraphicsResource),
    cuGraphicsUnregisterResource(CUgraphicsResource);

__END_DECLS
#endif
