/* What labs take from Visual C++ without a window. It is built as C and as C++, and prints each check that fails. */
#include "stdafx.h"
#include <Conio.h>
#include <direct.h>
#include <GL/wglew.h>
#include <tchar.h>
#include <gl/glut.h>

#define CHECK(condition) if (!(condition)) printf("line %d: %s\n", __LINE__, #condition)

/* Its own, although Windows has these names too. */
typedef unsigned long DWORD;
typedef struct { float x, y; } POINT;
static int itoa(int twice) { return 2 * twice; }

static enum slot { FIRST, SECOND };
struct picture { unsigned long sizeX; long offset; };

int font = (int)GLUT_BITMAP_9_BY_15;

inline int two(void) { return 2; }

static void say(char *text, const char *format, ...) {
    va_list values;
    va_start(values, format);
    vsprintf_s(text, 8, format, values);
    va_end(values);
}

void _tmain(int argc, _TCHAR *argv[]) {
    char text[8], letter;
    int number, most = 0, at;
    unsigned __int64 start = GetTickCount();
    struct picture picture = {-1, 0};
    POINT point = {0.5f, 2};
    LARGE_INTEGER rate;
    SYSTEMTIME date;
    FILE *file;

    CHECK(sizeof(DWORD) == 4 && sizeof(BITMAPFILEHEADER) == 14 && sizeof(BITMAPINFOHEADER) == 40 && itoa(SECOND) == two());
    CHECK(sizeof BYTE == 1 && glutBitmapWidth((void *)(size_t)font, 'a') == 9);
    CHECK(max(point.x, 0) == 0.5 && min(point.y, 3) == 2 && sqrt(point.x * 8) == 2);
    CHECK(VK_F12 == 0x7b && VK_DOWN == 0x28 && RGB(1, 2, 3) == 0x030201 && GetGValue(0x030201) == 2);

#ifndef SILENT
    sndPlaySound("a.wav", SND_ASYNC);
#endif
    Sleep(20);
    CHECK((unsigned)(timeGetTime() - start) >= 20 && QueryPerformanceFrequency(&rate) && rate.QuadPart > 0);
    GetLocalTime(&date);
    CHECK(date.wYear > 2000 && date.wMonth >= 1 && date.wMonth <= 12);
    CHECK(PlaySound(TEXT("a.wav"), NULL, SND_ASYNC | SND_LOOP) && !mciSendString("play a", NULL, 0, NULL) && Beep(440, 10));
    CHECK(MessageBox(NULL, _T("Again?"), "Game", MB_YESNO | MB_ICONQUESTION) == IDNO);
    CHECK(system("CLS") == 0 && system("color 0a") == 0 && system("pause") == 0 && !kbhit() && _getch() == '\r');

    CHECK(!strcmp(_itoa(-12, text, 10), "-12") && !strcmp(_strupr(_itoa(255, text, 16)), "FF") && !_stricmp("aB", "Ab"));
    CHECK(!strcpy_s(text, 8, "abc") && !strcat_s(text, 8, "de") && !strcmp(text, "abcde"));
    CHECK(strcpy_s(text, 8, "12345678") && !*text && !strncpy_s(text, 8, "123456789", _TRUNCATE) && strlen(text) == 7);
    CHECK(sprintf_s(text, 8, "%d", 123456789) == -1 && (say(text, "%d", 12), !strcmp(text, "12")));
    CHECK(sscanf_s("x 1% skip abcdefg7", "%c 1%% %*s %s%d", &letter, 1, text, sizeof text, &number) == 3);
    CHECK(letter == 'x' && !strcmp(text, "abcdefg") && number == 7);

    CHECK(fopen_s(&file, "missing", "rb") && !file && !fopen_s(&file, "numbers", "w+b") && !_access("numbers", 0));
    fwrite("\0\1\0\0\xfe\xff\xff\xff", 8, 1, file);
    rewind(file);
    CHECK(fread(&picture.sizeX, 4, 1, file) == 1 && fread(&picture.offset, 1, 4, file) == 4);
    CHECK(picture.sizeX == 256 && picture.offset == -2);

    for (at = 0; at < 100; at++) number = rand() * 10 / (RAND_MAX + 1), most = max(most, number);
    CHECK(most == 9);
    puts("done");
}
