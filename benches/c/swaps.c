/* Preloaded into a program, prints the milliseconds that its first frame took from the start, and that each of the next
 * FRAMES took on average, and then ends it. The program's sleeps are skipped, and its random numbers are the same each run. */
#define _GNU_SOURCE
#include <dlfcn.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/time.h>
#include <time.h>
#include <unistd.h>

/* Shaders are compiled in these, which are not counted. */
enum { WARM_UP = 20 };

static int swaps;

static double now_ms(void) {
    struct timespec t;
    clock_gettime(CLOCK_REALTIME, &t);
    return t.tv_sec * 1e3 + t.tv_nsec / 1e6;
}

static void count_frame(void) {
    static double first, warm;
    int frames = atoi(getenv("FRAMES"));
    if (++swaps == 1) first = now_ms() - atof(getenv("STARTED_MS"));
    if (swaps == WARM_UP) warm = now_ms();
    if (swaps == WARM_UP + frames) {
        dprintf(atoi(getenv("REPORT_TO")), "%.3f %.4f\n", first, (now_ms() - warm) / frames);
        _exit(0);
    }
}

void glXSwapBuffers(void *display, unsigned long window) {
    static void (*swap)(void *, unsigned long);
    if (!swap) swap = dlsym(RTLD_NEXT, "glXSwapBuffers");
    swap(display, window);
    count_frame();
}

unsigned eglSwapBuffers(void *display, void *surface) {
    static unsigned (*swap)(void *, void *);
    if (!swap) swap = dlsym(RTLD_NEXT, "eglSwapBuffers");
    unsigned swapped = swap(display, surface);
    count_frame();
    return swapped;
}

int usleep(useconds_t time) { return 0; }

/* Screensavers seed their numbers with these, and move by the clock. */
pid_t getpid(void) { return 4242; }

int gettimeofday(struct timeval *restrict time, void *restrict zone) {
    *time = (struct timeval){1700000000 + swaps / 50, swaps % 50 * 20000};
    return 0;
}
