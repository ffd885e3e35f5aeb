/* A libGLX.so.0 that hands all to the one at SYSTEMS, and shows what a software driver does not: how long swaps would
   wait for a screen, and what a reset looks like. Its numbers are found by name, like functions. */
#include <GL/glx.h>
#include <dlfcn.h>
#include <string.h>

static int swaps, refreshes, robust_attributes, partner, reset, interval = 1;
static GLXDrawable interval_of;

static void *systems(const char *name) {
    void *(*find)(const char *) = dlsym(dlopen(SYSTEMS, RTLD_LAZY), "glXGetProcAddressARB");
    return find(name);
}

static void set_interval(Display *display, GLXDrawable drawable, int value) { interval_of = drawable, interval = value; }
static GLenum reset_status(void) { return reset; }

static void swap(Display *display, GLXDrawable drawable) {
    swaps++, refreshes += drawable == interval_of ? interval : 1;
    ((void (*)(Display *, GLXDrawable))systems("glXSwapBuffers"))(display, drawable);
}

static GLXContext create(Display *display, GLXFBConfig config, GLXContext share, Bool direct, const int *list) {
    partner = (long)share, robust_attributes = 0;
    for (const int *pair = list; *pair; pair += 2) {
        robust_attributes += pair[0] == GLX_CONTEXT_FLAGS_ARB && pair[1] == GLX_CONTEXT_ROBUST_ACCESS_BIT_ARB;
        robust_attributes += pair[1] == GLX_LOSE_CONTEXT_ON_RESET_ARB;
    }
    return ((PFNGLXCREATECONTEXTATTRIBSARBPROC)systems("glXCreateContextAttribsARB"))(display, config, share, direct, list);
}

__GLXextFuncPtr glXGetProcAddressARB(const GLubyte *name) {
    const struct { const char *name; void *address; } own[] = {
        {"glXSwapBuffers", swap}, {"glXSwapIntervalEXT", set_interval}, {"glXCreateContextAttribsARB", create},
        {"glGetGraphicsResetStatusARB", reset_status}, {"glGetGraphicsResetStatusEXT", reset_status},
        {"swaps", &swaps}, {"refreshes", &refreshes}, {"robust_attributes", &robust_attributes},
        {"partner", &partner}, {"reset", &reset},
    };
    for (size_t i = 0; i < sizeof own / sizeof *own; i++)
        if (!strcmp((const char *)name, own[i].name)) return own[i].address;
    return systems((const char *)name);
}
