/* Opens X itself, shows a green frame and a blue one, and waits for ever. */
#include <GL/glx.h>
#include <unistd.h>

int main(void) {
    int wanted[] = {GLX_RGBA, GLX_DOUBLEBUFFER, None};
    Display *display = XOpenDisplay(NULL);
    if (!display) return 1;
    XVisualInfo *visual = glXChooseVisual(display, DefaultScreen(display), wanted);
    XSetWindowAttributes attributes = {.colormap = XCreateColormap(display, DefaultRootWindow(display), visual->visual, AllocNone)};
    Window window = XCreateWindow(display, DefaultRootWindow(display), 0, 0, 30, 20, 0, visual->depth, InputOutput,
                                  visual->visual, CWColormap | CWBorderPixel, &attributes);
    XMapWindow(display, window);
    glXMakeCurrent(display, window, glXCreateContext(display, visual, NULL, True));
    for (int frame = 0; frame < 2; frame++) {
        glClearColor(0, frame == 0, frame == 1, 1);
        glClear(GL_COLOR_BUFFER_BIT);
        glXSwapBuffers(display, window);
    }
    pause();
}
