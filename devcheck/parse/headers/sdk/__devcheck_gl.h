/* OpenGL's scalar types, which the interop headers bring and kernels' arguments use. */
#ifndef __DEVCHECK_GL_H
#define __DEVCHECK_GL_H

typedef void GLvoid;
typedef signed char GLbyte;
typedef unsigned char GLubyte, GLboolean;
typedef short GLshort;
typedef unsigned short GLushort;
typedef int GLint, GLsizei;
typedef unsigned GLuint, GLenum, GLbitfield;
typedef float GLfloat, GLclampf;
typedef double GLdouble, GLclampd;

#endif
