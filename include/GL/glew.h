/* GLEW's interface. It has nothing to load, so it needs no library. */
#ifndef __glew_h__
#define __glew_h__
#pragma GCC system_header

#include <string.h>

#include "gl.h"
#include "glew_registry.h"
#ifndef GLEW_NO_GLU
#include "glu.h"
#endif

#define GLEW_OK 0
#define GLEW_NO_ERROR 0
#define GLEW_ERROR_NO_GL_VERSION 1
#define GLEW_ERROR_GL_VERSION_10_ONLY 2
#define GLEW_ERROR_GLX_VERSION_11_ONLY 3
#define GLEW_ERROR_NO_GLX_DISPLAY 4

#define GLEW_VERSION 1
#define GLEW_VERSION_MAJOR 2
#define GLEW_VERSION_MINOR 3
#define GLEW_VERSION_MICRO 4

__attribute__((weak)) GLboolean glewExperimental;

static __inline__ GLenum glewInit(void) {
    return glGetString(GL_VERSION) ? GLEW_OK : GLEW_ERROR_NO_GL_VERSION;
}

static __inline__ const GLubyte *glewGetErrorString(GLenum error) {
    return (const GLubyte *)(error == GLEW_OK ? "No error" : "Missing GL version: create a window first");
}

static __inline__ const GLubyte *glewGetString(GLenum name) {
    static const char *const parts[] = {"2.2.0", "2", "2", "0"};
    return name - GLEW_VERSION < 4 ? (const GLubyte *)parts[name - GLEW_VERSION] : NULL;
}

/* Whether there is the version or the extension whose name has `length` characters. */
static __inline__ GLboolean glclassic_has(const char *name, size_t length) {
    const char *list = (const char *)glGetString(GL_VERSION);
    if (list && length == 14 && !strncmp(name, "GL_VERSION_", 11))
        return list[0] > name[11] || (list[0] == name[11] && list[2] >= name[13]);
    for (list = (const char *)glGetString(GL_EXTENSIONS); list && *list; list += strspn(list, " ")) {
        if (strcspn(list, " ") == length && !strncmp(list, name, length)) return GL_TRUE;
        list += strcspn(list, " ");
    }
    return GL_FALSE;
}

static __inline__ GLboolean glewIsSupported(const char *names) {
    while (*(names += strspn(names, " "))) {
        if (!glclassic_has(names, strcspn(names, " "))) return GL_FALSE;
        names += strcspn(names, " ");
    }
    return GL_TRUE;
}

#define glewGetExtension glewIsSupported
#define glewIsExtensionSupported glewIsSupported

#endif
