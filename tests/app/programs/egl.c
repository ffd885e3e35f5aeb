#include "check.h"

#include <EGL/egl.h>

static EGLDisplay egl;
static EGLConfig config;

static void choose(int samples) {
    EGLint count, list[] = {EGL_RENDERABLE_TYPE, EGL_OPENGL_BIT, EGL_SURFACE_TYPE, EGL_WINDOW_BIT | EGL_PBUFFER_BIT,
                            EGL_RED_SIZE, 8, EGL_DEPTH_SIZE, 16, EGL_SAMPLES, samples, EGL_NONE};
    egl = eglGetDisplay(display);
    CHECK(eglInitialize(egl, NULL, NULL) && eglBindAPI(EGL_OPENGL_API));
    CHECK(eglChooseConfig(egl, list, &config, 1, &count) && count == 1);
}

static EGLSurface open_surface(Window *window) {
    EGLint id, count;
    CHECK(eglGetConfigAttrib(egl, config, EGL_NATIVE_VISUAL_ID, &id));
    *window = open_window(XGetVisualInfo(display, VisualIDMask, &(XVisualInfo){.visualid = id}, &count), 0);
    return eglCreateWindowSurface(egl, config, *window, NULL);
}

static EGLContext start(EGLSurface surface, EGLContext share) {
    EGLContext context = eglCreateContext(egl, config, share, NULL);
    CHECK(context && eglMakeCurrent(egl, surface, surface, context) && eglGetCurrentContext() == context);
    return context;
}

/* The second time round is after the display was terminated. */
static void window(void) {
    for (int samples = 0; samples <= 4; samples += 4) {
        Window window;
        choose(samples);
        EGLSurface surface = open_surface(&window);
        start(surface, EGL_NO_CONTEXT);
        CHECK(is_ours() && eglQueryAPI() == EGL_OPENGL_API);
        CHECK(integer(GL_DEPTH_BITS) >= 16 && integer(GL_SAMPLES) == samples);
        CHECK(eglSwapBuffers(egl, surface));

        XResizeWindow(display, window, 2 * SIDE, 2 * SIDE);
        XSync(display, False);
        glViewport(0, 0, 2 * SIDE, 2 * SIDE);
        clear_to(BLUE);
        paint(RED);
        CHECK(eglSwapBuffers(egl, surface));
        CHECK(shown(window, 2 * SIDE - 1, 0) == RED && shown(window, 2 * SIDE - 1, 2 * SIDE - 1) == BLUE);
        CHECK(eglDestroySurface(egl, surface) && eglTerminate(egl));
    }
}

static void sharing(void) {
    choose(0);
    EGLContext loader = start(EGL_NO_SURFACE, EGL_NO_CONTEXT);
    glNewList(1, GL_COMPILE);
    paint(GREEN);
    glEndList();

    start(eglCreatePbufferSurface(egl, config, (EGLint[]){EGL_WIDTH, 8, EGL_HEIGHT, 8, EGL_NONE}), loader);
    CHECK(eglDestroyContext(egl, loader));
    clear_to(BLUE);
    glCallList(1);
    CHECK(read_back(7, 7) == GREEN && read_back(0, 0) == BLUE);

    CHECK(!eglMakeCurrent(egl, (EGLSurface)&config, (EGLSurface)&config, eglGetCurrentContext()));
    CHECK(eglGetError() == EGL_BAD_SURFACE && is_ours());
    CHECK(eglReleaseThread() && !glGetString(GL_VENDOR));
}

static void es_context(void) {
    Window window;
    choose(0);
    EGLSurface surface = open_surface(&window);
    eglBindAPI(EGL_OPENGL_ES_API);
    EGLContext context = eglCreateContext(egl, config, NULL, (EGLint[]){EGL_CONTEXT_CLIENT_VERSION, 2, EGL_NONE});
    CHECK(eglMakeCurrent(egl, surface, surface, context));
    CHECK(!strncmp((const char *)glGetString(GL_VERSION), "OpenGL ES", 9) && glCreateProgram());
    clear_to(GREEN);
    CHECK(eglSwapBuffers(egl, surface) && shown(window, 5, 5) == GREEN);
}

/* A context without a config takes its draw buffer from its first surface, and here that is none. */
static void surfaceless(void) {
    Window window;
    choose(4);
    EGLSurface surface = open_surface(&window);
    EGLContext context = eglCreateContext(egl, (EGLConfig)0, EGL_NO_CONTEXT, NULL);
    CHECK(eglMakeCurrent(egl, EGL_NO_SURFACE, EGL_NO_SURFACE, context) && eglMakeCurrent(egl, surface, surface, context));
    clear_to(GREEN);
    CHECK(eglMakeCurrent(egl, EGL_NO_SURFACE, EGL_NO_SURFACE, context));
    clear_to(RED);
    CHECK(eglMakeCurrent(egl, surface, surface, context) && eglSwapBuffers(egl, surface));
    CHECK(shown(window, 5, 5) == GREEN);
}

static void robust_pbuffer(void) {
    choose(0);
    EGLSurface surface = eglCreatePbufferSurface(egl, config, (EGLint[]){EGL_WIDTH, 8, EGL_HEIGHT, 8, EGL_NONE});
    EGLint list[] = {EGL_CONTEXT_OPENGL_ROBUST_ACCESS, EGL_TRUE,
                     EGL_CONTEXT_OPENGL_RESET_NOTIFICATION_STRATEGY, EGL_LOSE_CONTEXT_ON_RESET, EGL_NONE};
    for (int round = 0; round < 2; round++) {
        EGLContext context = eglCreateContext(egl, config, EGL_NO_CONTEXT, list);
        CHECK(context && eglMakeCurrent(egl, surface, surface, context));
        CHECK(integer(GL_RESET_NOTIFICATION_STRATEGY_ARB) == GL_LOSE_CONTEXT_ON_RESET_ARB);
        CHECK(((GLenum (*)(void))eglGetProcAddress("glGetGraphicsResetStatusARB"))() == GL_NO_ERROR);
        round ? CHECK(read_back(5, 5) == BLUE) : clear_to(BLUE);
        CHECK(eglMakeCurrent(egl, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT) && eglDestroyContext(egl, context));
    }
}

static void later_legacy(void) {
    choose(0);
    CHECK(!eglCreateContext(egl, config, NULL, (EGLint[]){EGL_CONTEXT_MAJOR_VERSION, 3, EGL_NONE}));
    CHECK(eglGetError() == EGL_BAD_MATCH);
}

int main(int count, char **arguments) {
    CHECK(display = XOpenDisplay(NULL));
    CASE(window);
    CASE(sharing);
    CASE(es_context);
    CASE(later_legacy);
    CASE(surfaceless);
    CASE(robust_pbuffer);
    return 2;
}
