/* The system's <stdio.h>, with the two calls of Visual C++ that it makes everybody use. */
#pragma GCC system_header
#include_next <stdio.h>

#ifndef GLCLASSIC_STDIO_H
#define GLCLASSIC_STDIO_H

#include <errno.h>
#include <stdarg.h>

typedef int errno_t;

#ifndef fopen_s
static __inline__ errno_t fopen_s(FILE **file, const char *name, const char *mode) {
    *file = fopen(name, mode);
    return *file ? 0 : errno;
}
#endif

#ifndef sprintf_s
/* As on Windows, text that does not fit leaves an empty string, and gives -1. */
static __inline__ int glclassic_vsprintf_s(char *text, size_t size, const char *format, va_list values) {
    int length = __builtin_vsnprintf(text, size, format, values);
    if (length >= 0 && (size_t)length < size) return length;
    if (size > 0) text[0] = 0;
    return -1;
}

static __inline__ int sprintf_s(char *text, size_t size, const char *format, ...) {
    va_list values;
    int length;
    va_start(values, format);
    length = glclassic_vsprintf_s(text, size, format, values);
    va_end(values);
    return length;
}

#ifdef __cplusplus
extern "C++" template <size_t Size> inline int sprintf_s(char (&text)[Size], const char *format, ...) {
    va_list values;
    va_start(values, format);
    int length = glclassic_vsprintf_s(text, Size, format, values);
    va_end(values);
    return length;
}
#endif
#endif

#endif
