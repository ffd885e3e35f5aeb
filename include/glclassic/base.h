/* What our substitutes for the headers of Windows have in common. */
#ifndef GLCLASSIC_BASE_H
#define GLCLASSIC_BASE_H
#pragma GCC system_header

#include <ctype.h>
#include <stdarg.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* GLCLASSIC_IMPORT declares a library's function under a name of ours. Its own header, such as <unistd.h>, would also
   bring `pause`, `link` and other names that labs give to their variables. */
#ifdef __cplusplus
#define GLCLASSIC_IMPORT(result, name, parameters) extern "C" result glclassic_##name parameters __asm__(#name)
#define GLCLASSIC_EXTERN extern "C"
#else
#define GLCLASSIC_IMPORT(result, name, parameters) result glclassic_##name parameters __asm__(#name)
#define GLCLASSIC_EXTERN extern
#endif
#define GLCLASSIC_INLINE static __inline__

GLCLASSIC_IMPORT(int, usleep, (unsigned));
GLCLASSIC_EXTERN const char *glclassic_narrow(const wchar_t *text);

/* A parameter for text, which projects for Unicode write as L"wide". */
#ifdef __cplusplus
struct glclassic_text {
    const char *text;
    glclassic_text(const char *narrow) : text(narrow) {}
    template <class Wide> glclassic_text(Wide *wide) : text(narrowed(wide)) {}
    static const char *narrowed(const wchar_t *wide) { return glclassic_narrow(wide); }
    static const char *narrowed(const void *narrow) { return (const char *)narrow; }
    operator const char *() const { return text; }
};
#else
typedef const char *glclassic_text;
#endif

#endif
