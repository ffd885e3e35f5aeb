/* OpenGL, with all that <GL/glext.h> adds elsewhere. The build writes gl_registry.h from the Khronos registry. */
#ifndef __gl_h_
#define __gl_h_
#define __gl_glext_h_
#pragma GCC system_header

#include <stddef.h>
#include <stdint.h>

#ifndef APIENTRY
#define APIENTRY
#endif
#define APIENTRYP *
#define GLAPIENTRY
#define GLAPIENTRYP *
#define GLAPI extern

#ifdef __cplusplus
extern "C" {
#endif

typedef void GLvoid;
typedef char GLchar, GLcharARB;
typedef signed char GLbyte;
typedef unsigned char GLubyte, GLboolean;
typedef short GLshort;
typedef unsigned short GLushort, GLhalf;
typedef int GLint, GLsizei;
typedef unsigned int GLuint, GLenum, GLbitfield, GLhandleARB;
typedef int64_t GLint64;
typedef uint64_t GLuint64;
typedef ptrdiff_t GLintptr, GLsizeiptr, GLintptrARB, GLsizeiptrARB;
typedef float GLfloat, GLclampf;
typedef double GLdouble, GLclampd;
typedef struct __GLsync *GLsync;
typedef void (*GLDEBUGPROC)(GLenum, GLenum, GLuint, GLenum, GLsizei, const GLchar *, const void *);

void *glclassic_proc_address(const char *name) __asm__("glutGetProcAddress");
#ifndef wglGetProcAddress
#define wglGetProcAddress(name) glclassic_proc_address((const char *)(name))
#endif

/* A program for Linux or macOS just makes the calls that came after OpenGL 1.1, while one for Windows declares
   a pointer with each one's name. So they are macros with arguments, which leave a declaration alone. */
#define GLCLASSIC_LATER_CALL(type, name)                          \
    static __inline__ type *glclassic_##name(void) {              \
        static type call;                                         \
        if (!call) call = (type)glclassic_proc_address(#name);    \
        return &call;                                             \
    }

#include "gl_registry.h"

/* The generator leaves out the names that start with a digit. */
#define GL_2D 0x0600
#define GL_3D 0x0601
#define GL_3D_COLOR 0x0602
#define GL_3D_COLOR_TEXTURE 0x0603
#define GL_4D_COLOR_TEXTURE 0x0604
#define GL_2_BYTES 0x1407
#define GL_3_BYTES 0x1408
#define GL_4_BYTES 0x1409

#ifdef __cplusplus
}
#endif

#endif
