/* What the test programs share. Each exits with 0 only if all its checks hold. */

#define GL_GLEXT_PROTOTYPES
#include <GL/gl.h>
#include <X11/Xlib.h>
#include <X11/Xutil.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define CHECK(condition) \
    ((condition) ? (void)0 : (fprintf(stderr, "%s:%d: %s\n", __FILE__, __LINE__, #condition), exit(1)))

enum { BLACK = 0, RED = 0xFF0000, GREEN = 0x00FF00, BLUE = 0x0000FF, WHITE = 0xFFFFFF, SIDE = 64 };

static Display *display;

/* Windows lie side by side, each with room to grow. */
static Window open_window(XVisualInfo *visual, int place) {
    CHECK(visual);
    Window root = DefaultRootWindow(display);
    XSetWindowAttributes settings = {.colormap = XCreateColormap(display, root, visual->visual, AllocNone)};
    Window window = XCreateWindow(display, root, 2 * SIDE * place, 0, SIDE, SIDE, 0, visual->depth, InputOutput,
                                  visual->visual, CWColormap | CWBorderPixel, &settings);
    XMapWindow(display, window);
    XSync(display, False);
    return window;
}

/* The pixel that the X server has, counted from the top. */
static long shown(Drawable drawable, int x, int y) {
    XImage *image = XGetImage(display, drawable, x, y, 1, 1, AllPlanes, ZPixmap);
    long color = XGetPixel(image, 0, 0) & WHITE;
    XDestroyImage(image);
    return color;
}

/* The pixel that GL has, counted from the bottom. */
static long read_back(int x, int y) {
    GLubyte rgba[4] = {1, 2, 3, 4};
    glReadPixels(x, y, 1, 1, GL_RGBA, GL_UNSIGNED_BYTE, rgba);
    return rgba[0] << 16 | rgba[1] << 8 | rgba[2];
}

static void clear_to(long color) {
    glClearColor((color >> 16) / 255.0f, (color >> 8 & 255) / 255.0f, (color & 255) / 255.0f, 1);
    glClear(GL_COLOR_BUFFER_BIT);
}

/* Fills the upper half. */
static void paint(long color) {
    glColor3ub(color >> 16, color >> 8, color);
    glRectf(-1, 0, 1, 1);
}

static int is_ours(void) {
    const char *vendor = (const char *)glGetString(GL_VENDOR);
    return vendor && !strcmp(vendor, "glclassic");
}

static int integer(GLenum name) {
    GLint value = -1;
    glGetIntegerv(name, &value);
    return value;
}

/* Runs the case that the command line names. */
#define CASE(name) \
    if (count == 2 && !strcmp(arguments[1], #name)) return name(), 0
