/* The parts of Win32 that GLUT labs use. The types have the sizes of Windows. <GL/gl.h> has wglGetProcAddress. */
#ifndef GLCLASSIC_WINDOWS_H
#define GLCLASSIC_WINDOWS_H
#pragma GCC system_header

#include "glclassic/base.h"

#define WINAPI
#define APIENTRY
#define CALLBACK
#define PASCAL
#define __stdcall
#define __cdecl
#define CONST const
#define VOID void
#ifndef TRUE
#define TRUE 1
#endif
#ifndef FALSE
#define FALSE 0
#endif
#define MAX_PATH 260
#define TEXT(text) text
#define UNREFERENCED_PARAMETER(name) (void)(name)

/* Types. `byte_` is what `cc` turns `byte` into if C++ also has one. */
typedef char CHAR, TCHAR, *LPSTR, *PSTR, *PCHAR, *LPTSTR;
typedef const char *LPCSTR, *PCSTR, *LPCTSTR;
typedef wchar_t WCHAR, *LPWSTR;
typedef const wchar_t *LPCWSTR;
typedef signed char INT8;
typedef unsigned char BYTE, UCHAR, UINT8, BOOLEAN, *PBYTE, *LPBYTE, byte, byte_, boolean;
typedef short SHORT, INT16;
typedef unsigned short WORD, USHORT, UINT16;
typedef int BOOL, INT, LONG, INT32, HRESULT;
typedef unsigned int DWORD, UINT, ULONG, UINT32, COLORREF, MMRESULT, MCIERROR, *LPDWORD;
typedef long long LONGLONG, INT64;
typedef unsigned long long ULONGLONG, UINT64, DWORD64;
typedef float FLOAT;
typedef double DOUBLE;
typedef void *PVOID, *LPVOID, *PROC, *HANDLE, *HINSTANCE, *HMODULE, *HWND, *HDC, *HGLRC, *HGDIOBJ, *HBITMAP, *HFONT;
typedef struct tagPOINT { LONG x, y; } POINT, *LPPOINT;
typedef struct tagRECT { LONG left, top, right, bottom; } RECT, *LPRECT;
typedef struct _COORD { SHORT X, Y; } COORD;

#define LOBYTE(value) ((unsigned char)(value))
#define HIBYTE(value) ((unsigned char)((value) >> 8))
#define LOWORD(value) ((unsigned short)(value))
#define HIWORD(value) ((unsigned short)((value) >> 16))
#define GetRValue(colour) ((unsigned char)(colour))
#define GetGValue(colour) ((unsigned char)((colour) >> 8))
#define GetBValue(colour) ((unsigned char)((colour) >> 16))
#define GLCLASSIC_RGB(r, g, b) ((unsigned char)(int)(r) | (unsigned char)(int)(g) << 8 | (unsigned)(unsigned char)(int)(b) << 16)
#if defined __cplusplus && __cplusplus >= 201103L
/* A macro would spoil a class or a variable of this name. */
constexpr COLORREF RGB(int r, int g, int b) { return GLCLASSIC_RGB(r, g, b); }
#else
#define RGB(r, g, b) GLCLASSIC_RGB(r, g, b)
#endif
#define ZeroMemory(to, size) memset(to, 0, size)
#define CopyMemory memcpy
#define ARRAYSIZE(array) (sizeof(array) / sizeof *(array))
#define lstrlen strlen
#define lstrcpy strcpy
#define lstrcat strcat
#define lstrcmp strcmp
#define wsprintf sprintf
#define ExitProcess exit
#define PostQuitMessage exit

/* BMP files */
#define BI_RGB 0
#define BI_RLE8 1
#define BI_RLE4 2
#define BI_BITFIELDS 3

#pragma pack(push, 2)
typedef struct tagBITMAPFILEHEADER {
    WORD bfType;
    DWORD bfSize;
    WORD bfReserved1, bfReserved2;
    DWORD bfOffBits;
} BITMAPFILEHEADER, *PBITMAPFILEHEADER, *LPBITMAPFILEHEADER;
#pragma pack(pop)

typedef struct tagBITMAPINFOHEADER {
    DWORD biSize;
    LONG biWidth, biHeight;
    WORD biPlanes, biBitCount;
    DWORD biCompression, biSizeImage;
    LONG biXPelsPerMeter, biYPelsPerMeter;
    DWORD biClrUsed, biClrImportant;
} BITMAPINFOHEADER, *PBITMAPINFOHEADER, *LPBITMAPINFOHEADER;

typedef struct tagRGBTRIPLE {
    BYTE rgbtBlue, rgbtGreen, rgbtRed;
} RGBTRIPLE;

typedef struct tagRGBQUAD {
    BYTE rgbBlue, rgbGreen, rgbRed, rgbReserved;
} RGBQUAD, *LPRGBQUAD;

typedef struct tagBITMAPINFO {
    BITMAPINFOHEADER bmiHeader;
    RGBQUAD bmiColors[1];
} BITMAPINFO, *PBITMAPINFO, *LPBITMAPINFO;

typedef struct tagBITMAP {
    LONG bmType, bmWidth, bmHeight, bmWidthBytes;
    WORD bmPlanes, bmBitsPixel;
    LPVOID bmBits;
} BITMAP;

enum { IMAGE_BITMAP, LR_DEFAULTCOLOR = 0, LR_LOADFROMFILE = 0x10, LR_DEFAULTSIZE = 0x40, LR_CREATEDIBSECTION = 0x2000 };
GLCLASSIC_EXTERN void *glclassic_load_bitmap(const char *name);
GLCLASSIC_INLINE HANDLE LoadImage(HINSTANCE module, glclassic_text name, UINT type, int width, int height, UINT flags) {
    return flags & 0x10 ? glclassic_load_bitmap(name) : 0;
}
#define MAKEINTRESOURCE(number) ((char *)0)
#define LoadImageA LoadImage
#define LoadImageW LoadImage

/* The handle of a bitmap is its address, and that of a font is its height. */
enum { GLCLASSIC_FONTS = 4096 };
GLCLASSIC_INLINE int GetObject(HANDLE bitmap, int size, LPVOID to) {
    if ((uintptr_t)bitmap < GLCLASSIC_FONTS || size < (int)sizeof(BITMAP)) return 0;
    return memcpy(to, bitmap, sizeof(BITMAP)), sizeof(BITMAP);
}
GLCLASSIC_INLINE BOOL DeleteObject(HGDIOBJ object) { return free((uintptr_t)object < GLCLASSIC_FONTS ? 0 : object), 1; }

/* Text in display lists, which is drawn with GLUT's fonts */
enum { FW_DONTCARE, FW_THIN = 100, FW_LIGHT = 300, FW_NORMAL = 400, FW_MEDIUM = 500, FW_BOLD = 700, FW_HEAVY = 900 };
enum { ANSI_CHARSET, DEFAULT_CHARSET, SYMBOL_CHARSET, SHIFTJIS_CHARSET = 128, HANGUL_CHARSET, GB2312_CHARSET = 134 };
enum { OUT_DEFAULT_PRECIS, OUT_TT_PRECIS = 4, CLIP_DEFAULT_PRECIS = 0, DEFAULT_QUALITY = 0, ANTIALIASED_QUALITY = 4 };
enum { DEFAULT_PITCH, FF_DONTCARE = 0, FF_ROMAN = 16, FF_SWISS = 32, FF_MODERN = 48, SYSTEM_FONT = 13 };
enum { CP_ACP, MB_PRECOMPOSED, CP_UTF8 = 65001 };
__attribute__((weak)) int glclassic_font_height;
GLCLASSIC_EXTERN void glclassic_font_lists(int height, unsigned first, unsigned count, unsigned list);
GLCLASSIC_EXTERN int glclassic_widen(const char *text, int length, wchar_t *wide, int room);
#define CreateFont(height, ...) ((void *)(uintptr_t)(abs((int)(height)) % GLCLASSIC_FONTS))
#define CreateFontA CreateFont
#define CreateFontW CreateFont
#define GetStockObject(which) ((void *)16)
GLCLASSIC_INLINE HGDIOBJ SelectObject(HDC context, HGDIOBJ font) {
    uintptr_t before = glclassic_font_height;
    if ((uintptr_t)font < GLCLASSIC_FONTS) glclassic_font_height = (int)(uintptr_t)font;
    return (HGDIOBJ)before;
}
GLCLASSIC_INLINE BOOL wglUseFontBitmaps(HDC context, DWORD first, DWORD count, DWORD list) {
    return glclassic_font_lists(glclassic_font_height, first, count, list), 1;
}
#define wglUseFontBitmapsA wglUseFontBitmaps
#define wglUseFontBitmapsW wglUseFontBitmaps
GLCLASSIC_INLINE BOOL IsDBCSLeadByte(BYTE lead) { return lead > 0x80 && lead < 0xff; }
GLCLASSIC_INLINE int MultiByteToWideChar(UINT page, DWORD flags, LPCSTR text, int length, LPWSTR wide, int room) {
    return glclassic_widen(text, length, wide, room);
}

/* Time */
typedef union _LARGE_INTEGER {
    __extension__ struct { DWORD LowPart; LONG HighPart; };
    LONGLONG QuadPart;
} LARGE_INTEGER;
typedef struct _SYSTEMTIME { WORD wYear, wMonth, wDayOfWeek, wDay, wHour, wMinute, wSecond, wMilliseconds; } SYSTEMTIME;
struct glclassic_timespec { long seconds, nanoseconds; };
struct glclassic_tm { int second, minute, hour, day, month, year, weekday; long rest[4]; };
GLCLASSIC_IMPORT(int, clock_gettime, (int, struct glclassic_timespec *));
GLCLASSIC_IMPORT(void *, localtime_r, (const long *, struct glclassic_tm *));
GLCLASSIC_IMPORT(void *, gmtime_r, (const long *, struct glclassic_tm *));

GLCLASSIC_INLINE void Sleep(DWORD milliseconds) {
    for (; milliseconds > 1000000; milliseconds -= 1000000) glclassic_usleep(1000000000);
    glclassic_usleep(1000 * milliseconds);
}
GLCLASSIC_INLINE BOOL QueryPerformanceFrequency(LARGE_INTEGER *rate) { return rate->QuadPart = 10000000, 1; }
GLCLASSIC_INLINE BOOL QueryPerformanceCounter(LARGE_INTEGER *count) {
    struct glclassic_timespec now;
    glclassic_clock_gettime(/* CLOCK_MONOTONIC */ 1, &now);
    return count->QuadPart = now.seconds * 10000000LL + now.nanoseconds / 100, 1;
}
GLCLASSIC_INLINE ULONGLONG GetTickCount64(void) {
    LARGE_INTEGER count;
    return QueryPerformanceCounter(&count), count.QuadPart / 10000;
}
GLCLASSIC_INLINE DWORD GetTickCount(void) { return (DWORD)GetTickCount64(); }
GLCLASSIC_INLINE DWORD GetCurrentTime(void) { return GetTickCount(); }
GLCLASSIC_INLINE DWORD timeGetTime(void) { return GetTickCount(); }
GLCLASSIC_INLINE void glclassic_date(SYSTEMTIME *date, void *(*split)(const long *, struct glclassic_tm *)) {
    struct glclassic_timespec now;
    struct glclassic_tm parts;
    glclassic_clock_gettime(/* CLOCK_REALTIME */ 0, &now);
    split(&now.seconds, &parts);
    date->wYear = parts.year + 1900, date->wMonth = parts.month + 1, date->wDayOfWeek = parts.weekday, date->wDay = parts.day;
    date->wHour = parts.hour, date->wMinute = parts.minute, date->wSecond = parts.second;
    date->wMilliseconds = now.nanoseconds / 1000000;
}
GLCLASSIC_INLINE void GetLocalTime(SYSTEMTIME *date) { glclassic_date(date, glclassic_localtime_r); }
GLCLASSIC_INLINE void GetSystemTime(SYSTEMTIME *date) { glclassic_date(date, glclassic_gmtime_r); }

/* The keyboard, the mouse and the screen, as GLUT's windows see them */
enum { VK_LBUTTON = 1, VK_RBUTTON, VK_MBUTTON = 4, VK_BACK = 8, VK_TAB, VK_RETURN = 13, VK_SHIFT = 16, VK_CONTROL, VK_MENU,
       VK_PAUSE, VK_CAPITAL, VK_ESCAPE = 27, VK_SPACE = 32, VK_PRIOR, VK_NEXT, VK_END, VK_HOME, VK_LEFT, VK_UP, VK_RIGHT,
       VK_DOWN, VK_INSERT = 45, VK_DELETE, VK_NUMPAD0 = 96, VK_NUMPAD1, VK_NUMPAD2, VK_NUMPAD3, VK_NUMPAD4, VK_NUMPAD5,
       VK_NUMPAD6, VK_NUMPAD7, VK_NUMPAD8, VK_NUMPAD9, VK_MULTIPLY, VK_ADD, VK_SEPARATOR, VK_SUBTRACT, VK_DECIMAL, VK_DIVIDE,
       VK_F1, VK_F2, VK_F3, VK_F4, VK_F5, VK_F6, VK_F7, VK_F8, VK_F9, VK_F10, VK_F11, VK_F12, VK_LSHIFT = 160, VK_RSHIFT,
       VK_LCONTROL, VK_RCONTROL, VK_LMENU, VK_RMENU, VK_OEM_PLUS = 187, VK_OEM_COMMA, VK_OEM_MINUS, VK_OEM_PERIOD };
enum { SM_CXSCREEN, SM_CYSCREEN, SM_CXFULLSCREEN = 16, SM_CYFULLSCREEN };
GLCLASSIC_EXTERN short glclassic_key_state(int key);
GLCLASSIC_EXTERN void glclassic_pointer(int *position);
GLCLASSIC_IMPORT(int, glutGet, (unsigned));
GLCLASSIC_IMPORT(int, glutGetWindow, (void));
GLCLASSIC_IMPORT(void, glutSetCursor, (int));
GLCLASSIC_IMPORT(void, glutWarpPointer, (int, int));
GLCLASSIC_IMPORT(void, glutSwapBuffers, (void));
GLCLASSIC_INLINE SHORT GetAsyncKeyState(int key) { return glclassic_key_state(key); }
GLCLASSIC_INLINE SHORT GetKeyState(int key) { return glclassic_key_state(key) < 0 ? -128 : 0; }
GLCLASSIC_INLINE int GetSystemMetrics(int which) { return which & ~17 ? 0 : glclassic_glutGet(/* GLUT_SCREEN_WIDTH */ 200 + (which & 1)); }
GLCLASSIC_INLINE BOOL GetCursorPos(POINT *position) { return glclassic_pointer(&position->x), 1; }
GLCLASSIC_INLINE BOOL SetCursorPos(int x, int y) {
    if (glclassic_glutGetWindow()) glclassic_glutWarpPointer(x - glclassic_glutGet(/* GLUT_WINDOW_X */ 100), y - glclassic_glutGet(101));
    return 1;
}
GLCLASSIC_INLINE int ShowCursor(BOOL shows) {
    if (glclassic_glutGetWindow()) glclassic_glutSetCursor(shows ? /* GLUT_CURSOR_INHERIT */ 100 : /* GLUT_CURSOR_NONE */ 101);
    return shows ? 0 : -1;
}
GLCLASSIC_INLINE BOOL SwapBuffers(HDC context) { return glclassic_glutSwapBuffers(), 1; }

/* A message goes to standard error, and is answered with OK, or with No so that "Again?" ends. */
enum { MB_OK, MB_OKCANCEL, MB_YESNOCANCEL = 3, MB_YESNO, MB_RETRYCANCEL, MB_ICONERROR = 16, MB_ICONSTOP = 16, MB_ICONHAND = 16,
       MB_ICONQUESTION = 32, MB_ICONWARNING = 48, MB_ICONEXCLAMATION = 48, MB_ICONINFORMATION = 64, MB_ICONASTERISK = 64,
       MB_SYSTEMMODAL = 0x1000, MB_TASKMODAL = 0x2000, MB_TOPMOST = 0x40000 };
enum { IDOK = 1, IDCANCEL, IDABORT, IDRETRY, IDIGNORE, IDYES, IDNO };
GLCLASSIC_INLINE int MessageBox(HWND owner, glclassic_text text, glclassic_text title, UINT type) {
    fprintf(stderr, "%s: %s\n", title ? (const char *)title : "Error", text ? (const char *)text : "");
    return (type & 7) < 2 ? 1 : (type & 7) == 5 ? 2 : 7;
}
#define MessageBoxA MessageBox
#define MessageBoxW MessageBox

/* Sound, the console's looks and the handles that such calls take. All of them succeed and do nothing. */
enum { SND_SYNC, SND_ASYNC, SND_NODEFAULT, SND_MEMORY = 4, SND_LOOP = 8, SND_NOSTOP = 16, SND_PURGE = 64, SND_NOWAIT = 0x2000,
       SND_ALIAS = 0x10000, SND_FILENAME = 0x20000, SND_RESOURCE = 0x40004 };
enum { STD_ERROR_HANDLE = -12, STD_OUTPUT_HANDLE, STD_INPUT_HANDLE, SW_HIDE = 0, SW_SHOWNORMAL, SW_MAXIMIZE = 3, SW_SHOW = 5, SW_MINIMIZE };
enum { FOREGROUND_BLUE = 1, FOREGROUND_GREEN, FOREGROUND_RED = 4, FOREGROUND_INTENSITY = 8, BACKGROUND_BLUE = 16,
       BACKGROUND_GREEN = 32, BACKGROUND_RED = 64, BACKGROUND_INTENSITY = 128 };
GLCLASSIC_INLINE int glclassic_done(int result) { return result; }
GLCLASSIC_INLINE void *glclassic_handle(void) { return (void *)1; }
#define PlaySoundA(...) glclassic_done(1)
#define PlaySoundW(...) glclassic_done(1)
#define sndPlaySound(...) glclassic_done(1)
#define sndPlaySoundA(...) glclassic_done(1)
#define sndPlaySoundW(...) glclassic_done(1)
#define mciSendString(...) glclassic_done(0)
#define mciSendStringA(...) glclassic_done(0)
#define mciSendStringW(...) glclassic_done(0)
#define waveOutSetVolume(...) glclassic_done(0)
#define timeBeginPeriod(...) glclassic_done(0)
#define timeEndPeriod(...) glclassic_done(0)
#define GetLastError() glclassic_done(0)
#define MessageBeep(...) glclassic_done(1)
#define OutputDebugString(...) glclassic_done(1)
#define OutputDebugStringA(...) glclassic_done(1)
#define SetConsoleTitle(...) glclassic_done(1)
#define SetConsoleTitleA(...) glclassic_done(1)
#define SetConsoleCP(...) glclassic_done(1)
#define SetConsoleOutputCP(...) glclassic_done(1)
#define SetConsoleTextAttribute(...) glclassic_done(1)
#define SetConsoleCursorPosition(...) glclassic_done(1)
#define FreeConsole() glclassic_done(1)
#define GetStdHandle(...) glclassic_handle()
#define GetConsoleWindow() glclassic_handle()
#define GetActiveWindow() glclassic_handle()
#define GetForegroundWindow() glclassic_handle()
#define GetModuleHandle(...) glclassic_handle()
#define wglGetCurrentDC() glclassic_handle()
/* Labs have methods of these names, which a macro would spoil. */
GLCLASSIC_INLINE BOOL PlaySound(const void *name, HMODULE module, DWORD flags) { return 1; }
GLCLASSIC_INLINE BOOL Beep(DWORD pitch, DWORD milliseconds) { return 1; }
GLCLASSIC_INLINE BOOL ShowWindow(HWND window, int how) { return 1; }
GLCLASSIC_INLINE HDC GetDC(HWND window) { return glclassic_handle(); }
GLCLASSIC_INLINE int ReleaseDC(HWND window, HDC context) { return 1; }

/* Of <GL/wglew.h>. It changes nothing. */
typedef BOOL (*PFNWGLSWAPINTERVALEXTPROC)(int interval);
GLCLASSIC_INLINE BOOL wglSwapIntervalEXT(int interval) { return 1; }

#endif
