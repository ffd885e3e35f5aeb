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

/* What Mesa's <GL/gl.h> has beyond that. */
#define GL_ALL_CLIENT_ATTRIB_BITS GL_CLIENT_ALL_ATTRIB_BITS
#define GL_ATI_blend_equation_separate 1
#define GL_ALPHA_BLEND_EQUATION_ATI GL_BLEND_EQUATION_ALPHA
#define glBlendEquationSeparateATI glBlendEquationSeparate
typedef PFNGLBLENDEQUATIONSEPARATEPROC PFNGLBLENDEQUATIONSEPARATEATIPROC;
#define GL_MESA_packed_depth_stencil 1
#define GL_DEPTH_STENCIL_MESA 0x8750
#define GL_UNSIGNED_INT_24_8_MESA 0x8751
#define GL_UNSIGNED_INT_8_24_REV_MESA 0x8752
#define GL_UNSIGNED_SHORT_15_1_MESA 0x8753
#define GL_UNSIGNED_SHORT_1_15_REV_MESA 0x8754
#define GL_OES_EGL_image 1
typedef void *GLeglImageOES;
typedef void (*PFNGLEGLIMAGETARGETTEXTURE2DOESPROC)(GLenum, GLeglImageOES);
typedef void (*PFNGLEGLIMAGETARGETRENDERBUFFERSTORAGEOESPROC)(GLenum, GLeglImageOES);

#ifdef __cplusplus
}
#endif

#endif
