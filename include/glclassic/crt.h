/* What the C runtime of Visual C++ has beyond standard C, whichever of its headers declares it. */
#ifndef GLCLASSIC_CRT_H
#define GLCLASSIC_CRT_H
#pragma GCC system_header

#include "base.h"

/* The compiler's own words */
#define __int8 char
#define __int16 short
#define __int32 int
#define __int64 long long
#define _int64 long long
#define __cdecl
#define _cdecl
#define __stdcall
#define _stdcall
#define __fastcall
#define __declspec(what)
#define __forceinline __inline__
#define _inline __inline__
#define _In_
#define _In_opt_
#define _Out_
#define _Inout_

__attribute__((weak)) int __argc;
__attribute__((weak)) char **__argv;

/* <tchar.h>, as in a project that is not for Unicode */
typedef char TCHAR, _TCHAR;
#define _T(text) text
#define _TEXT(text) text
#define _tprintf printf
#define _stprintf sprintf
#define _stprintf_s sprintf_s
#define _tfopen fopen
#define _tcslen strlen
#define _tcscpy strcpy
#define _tcscat strcat
#define _tcscmp strcmp

/* Other names for what Linux has */
#define _strdup strdup
#define _stricmp strcasecmp
#define stricmp strcasecmp
#define _strcmpi strcasecmp
#define strcmpi strcasecmp
#define _strnicmp strncasecmp
#define strnicmp strncasecmp
#define strtok_s strtok_r
#define strnlen_s strnlen
#define _snprintf snprintf
#define _vsnprintf vsnprintf
#define printf_s printf
#define fprintf_s fprintf
#define vprintf_s vprintf
#define _cprintf printf
#define _fileno fileno
#define _fseeki64 fseek
#define _ftelli64 ftell
#define _atoi64 atoll
#define _alloca __builtin_alloca
#define _hypot __builtin_hypot
#define _hypotf __builtin_hypotf
#define _copysign __builtin_copysign
#define _isnan __builtin_isnan
#define _finite __builtin_isfinite
#define __min(a, b) ((a) < (b) ? (a) : (b))
#define __max(a, b) ((a) > (b) ? (a) : (b))
#define _countof(array) (sizeof(array) / sizeof *(array))
#define _ASSERT(condition) ((void)0)
#define _CrtSetDbgFlag(flags) ((void)0)
#define _CrtDumpMemoryLeaks() ((void)0)
#define _MAX_PATH 260
#define _TRUNCATE ((size_t)-1)
#define CLK_TCK CLOCKS_PER_SEC
#define localtime_s(parts, time) (!localtime_r(time, parts))
#define gmtime_s(parts, time) (!gmtime_r(time, parts))
#define ctime_s(text, size, time) (!ctime_r(time, text))
#define fread_s(to, room, size, count, file) fread(to, size, count, file)
#define freopen_s(result, name, mode, file) (!(*(result) = freopen(name, mode, file)))
#define _sleep(milliseconds) glclassic_usleep(1000u * (milliseconds))

/* <io.h> and <direct.h> */
GLCLASSIC_IMPORT(int, access, (const char *, int));
GLCLASSIC_IMPORT(int, chdir, (const char *));
GLCLASSIC_IMPORT(int, mkdir, (const char *, unsigned));
GLCLASSIC_IMPORT(char *, getcwd, (char *, size_t));
#define _access glclassic_access
#define _chdir glclassic_chdir
#define _getcwd glclassic_getcwd
#define _mkdir(name) glclassic_mkdir(name, 0777)

/* <conio.h> */
GLCLASSIC_EXTERN int glclassic_console_key(int waits);
GLCLASSIC_INLINE int _kbhit(void) { return glclassic_console_key(0); }
GLCLASSIC_INLINE int _getch(void) { return fflush(stdout), glclassic_console_key(1); }
GLCLASSIC_INLINE int _getche(void) { return putchar(_getch()); }
GLCLASSIC_INLINE int kbhit(void) { return _kbhit(); }
GLCLASSIC_INLINE int getch(void) { return _getch(); }
GLCLASSIC_INLINE int getche(void) { return _getche(); }

/* Numbers as text */
GLCLASSIC_INLINE char *_strrev(char *text) {
    char *first = text, *last = text + strlen(text), kept;
    while (last - first > 1) kept = *first, *first++ = *--last, *last = kept;
    return text;
}
GLCLASSIC_INLINE char *_ultoa(unsigned value, char *text, int base) {
    char *end = text;
    do *end++ = "0123456789abcdefghijklmnopqrstuvwxyz"[value % base];
    while (value /= base);
    *end = 0;
    return _strrev(text);
}
GLCLASSIC_INLINE char *_itoa(int value, char *text, int base) {
    int is_negative = value < 0 && base == 10;
    *text = '-';
    _ultoa(is_negative ? 0u - value : (unsigned)value, text + is_negative, base);
    return text;
}
GLCLASSIC_INLINE char *itoa(int value, char *text, int base) { return _itoa(value, text, base); }
#define _ltoa _itoa
#define ltoa _itoa
#define ultoa _ultoa
#define _gcvt gcvt

GLCLASSIC_INLINE char *glclassic_map(char *text, int (*change)(int)) {
    char *at;
    for (at = text; *at; at++) *at = (char)change((unsigned char)*at);
    return text;
}
#define _strupr(text) glclassic_map(text, toupper)
#define _strlwr(text) glclassic_map(text, tolower)
#define strupr(text) glclassic_map(text, toupper)
#define strlwr(text) glclassic_map(text, tolower)
#define strrev(text) _strrev(text)

/* The "secure" calls. Text that does not fit leaves an empty string and gives an error, unless it may be truncated. */
GLCLASSIC_INLINE int strncpy_s(char *to, size_t size, const char *from, size_t count) {
    size_t length = strnlen(from, count == (size_t)-1 ? size - 1 : count);
    if (length >= size) return size ? (*to = 0, ERANGE) : EINVAL;
    memmove(to, from, length);
    return to[length] = 0;
}
GLCLASSIC_INLINE int strncat_s(char *to, size_t size, const char *from, size_t count) {
    return strncpy_s(to + strlen(to), size - strlen(to), from, count);
}
GLCLASSIC_INLINE int strcpy_s(char *to, size_t size, const char *from) { return strncpy_s(to, size, from, size); }
GLCLASSIC_INLINE int strcat_s(char *to, size_t size, const char *from) { return strncat_s(to, size, from, size); }
GLCLASSIC_INLINE int memcpy_s(void *to, size_t size, const void *from, size_t count) {
    return count > size ? ERANGE : (memmove(to, from, count), 0);
}
#define memmove_s memcpy_s
GLCLASSIC_INLINE int _itoa_s(int value, char *text, size_t size, int base) {
    char all[34];
    return strcpy_s(text, size, _itoa(value, all, base));
}
GLCLASSIC_INLINE int vsprintf_s(char *text, size_t size, const char *format, va_list values) {
    return glclassic_vsprintf_s(text, size, format, values);
}
GLCLASSIC_INLINE int vsnprintf_s(char *text, size_t size, size_t count, const char *format, va_list values) {
    return vsnprintf(text, count < size ? count + 1 : size, format, values);
}
#define _vsnprintf_s vsnprintf_s
#define GLCLASSIC_VARIADIC(last, call) { va_list values; int result; va_start(values, last); result = call; va_end(values); return result; }
GLCLASSIC_INLINE int _snprintf_s(char *text, size_t size, size_t count, const char *format, ...)
    GLCLASSIC_VARIADIC(format, vsnprintf_s(text, size, count, format, values))
GLCLASSIC_INLINE char *gets_s(char *text, size_t size) {
    if (!fgets(text, (int)size, stdin)) return 0;
    text[strcspn(text, "\r\n")] = 0;
    return text;
}
#define gets(text) gets_s(text, __builtin_object_size(text, 0) < 4096 ? __builtin_object_size(text, 0) : 4096)

/* After the pointer for %s, %c or %[ comes the size of its buffer, which becomes the width of the field. */
GLCLASSIC_INLINE int glclassic_scan(FILE *file, const char *text, const char *format, va_list values) {
    void *p[24] = {0};
    char *bounded = (char *)__builtin_alloca(8 * strlen(format) + 1), *end = bounded;
    int count = 0;
    while ((*end++ = *format)) {
        size_t width, length;
        if (*format++ != '%') continue;
        width = strspn(format, "0123456789");
        length = strspn(format, "*0123456789hlL");
        if (*format != '*' && *format != '%' && count < 24) {
            p[count++] = va_arg(values, void *);
            if (format[length] && strchr("sc[", format[length])) {
                unsigned size = va_arg(values, unsigned);
                if (!width && format[length] != 'c' && size > 1) end += sprintf(end, "%u", (size - 1) & 0xffffff);
            }
        }
        for (length += format[length] != 0; length; length--) *end++ = *format++;
    }
#define GLCLASSIC_EIGHT(p) (p)[0], (p)[1], (p)[2], (p)[3], (p)[4], (p)[5], (p)[6], (p)[7]
    return file ? fscanf(file, bounded, GLCLASSIC_EIGHT(p), GLCLASSIC_EIGHT(p + 8), GLCLASSIC_EIGHT(p + 16))
                : sscanf(text, bounded, GLCLASSIC_EIGHT(p), GLCLASSIC_EIGHT(p + 8), GLCLASSIC_EIGHT(p + 16));
}
GLCLASSIC_INLINE int scanf_s(const char *format, ...) GLCLASSIC_VARIADIC(format, glclassic_scan(stdin, 0, format, values))
GLCLASSIC_INLINE int fscanf_s(FILE *file, const char *format, ...) GLCLASSIC_VARIADIC(format, glclassic_scan(file, 0, format, values))
GLCLASSIC_INLINE int sscanf_s(const char *text, const char *format, ...) GLCLASSIC_VARIADIC(format, glclassic_scan(0, text, format, values))

/* `cc` turns fread(&x, ...) into this. A long has 4 bytes on Windows, and reading them must set all 8 here. */
GLCLASSIC_INLINE size_t glclassic_read(int sign, void *to, size_t size, size_t count, FILE *file) {
    int32_t word;
    if (!sign || size * count != 4) return fread(to, size, count, file);
    count = fread(&word, size, count, file);
    if (count) *(long *)to = sign < 0 ? (long)word : (long)(uint32_t)word;
    return count;
}

#ifdef __cplusplus
GLCLASSIC_INLINE int glclassic_sign(const volatile void *) { return 0; }
GLCLASSIC_INLINE int glclassic_sign(long *) { return -1; }
GLCLASSIC_INLINE int glclassic_sign(unsigned long *) { return 1; }
#define glclassic_fread(to, ...) glclassic_read(glclassic_sign((__typeof__(to))0), (void *)(to), __VA_ARGS__)

/* In C++ an array's size may be left out. */
template <size_t N> int strcpy_s(char (&to)[N], const char *from) { return strcpy_s(to, N, from); }
template <size_t N> int strcat_s(char (&to)[N], const char *from) { return strcat_s(to, N, from); }
template <size_t N> int strncpy_s(char (&to)[N], const char *from, size_t count) { return strncpy_s(to, N, from, count); }
template <size_t N> int strncat_s(char (&to)[N], const char *from, size_t count) { return strncat_s(to, N, from, count); }
template <size_t N> int _itoa_s(int value, char (&text)[N], int base) { return _itoa_s(value, text, N, base); }
template <size_t N> char *gets_s(char (&text)[N]) { return gets_s(text, N); }
template <size_t N> int vsprintf_s(char (&text)[N], const char *format, va_list values) { return vsprintf_s(text, N, format, values); }
template <size_t N> int vsnprintf_s(char (&text)[N], size_t count, const char *format, va_list values) {
    return vsnprintf_s(text, N, count, format, values);
}
template <size_t N> int _snprintf_s(char (&text)[N], size_t count, const char *format, ...)
    GLCLASSIC_VARIADIC(format, vsnprintf_s(text, N, count, format, values))
#else
#define glclassic_fread(to, ...) glclassic_read(_Generic(to, long *: -1, unsigned long *: 1, default: 0), to, __VA_ARGS__)
#endif

#endif
