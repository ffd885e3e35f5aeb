/* Opens X itself, shows a green frame and a blue one, and waits for ever. With an argument, it first wipes
   its window as GLFW does. */
#include <GL/glx.h>
#include <unistd.h>

int main(int argc, char **argv) {
    int wanted[] = {GLX_RGBA, GLX_DOUBLEBUFFER, None};
    Display *display = XOpenDisplay(NULL);
    if (!display) return 1;
    XVisualInfo *visual = glXChooseVisual(display, DefaultScreen(display), wanted);
    XSetWindowAttributes attributes = {.colormap = XCreateColormap(display, DefaultRootWindow(display), visual->visual, AllocNone)};
    Window window = XCreateWindow(display, DefaultRootWindow(display), 0, 0, 30, 20, 0, visual->depth, InputOutput,
                                  visual->visual, CWColormap | CWBorderPixel, &attributes);
    XMapWindow(display, window);
    GLXContext context = glXCreateContext(display, visual, NULL, True);
    if (argc > 1) {
        glXMakeCurrent(display, window, context);
        glClear(GL_COLOR_BUFFER_BIT);
        glXSwapBuffers(display, window);
        if (argv[1][0] == 'r') glXMakeCurrent(display, None, NULL);
    }
    glXMakeCurrent(display, window, context);
    for (int frame = 0; frame < 2; frame++) {
        glClearColor(0, frame == 0, frame == 1, 1);
        glClear(GL_COLOR_BUFFER_BIT);
        glXSwapBuffers(display, window);
    }
    pause();
}
