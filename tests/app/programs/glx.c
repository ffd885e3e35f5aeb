#include "check.h"

#define GLX_GLXEXT_PROTOTYPES
#include <GL/glx.h>
#include <dlfcn.h>
#include <malloc.h>
#include <pthread.h>
#include <unistd.h>

#define VISUAL(...) glXChooseVisual(display, 0, (int[]){GLX_RGBA, GLX_RED_SIZE, 8, __VA_ARGS__, None})

static GLXContext start(XVisualInfo *visual, Window window, GLXContext share) {
    GLXContext context = glXCreateContext(display, visual, share, True);
    CHECK(context && glXMakeCurrent(display, window, context));
    CHECK(is_ours() && glXGetCurrentContext() == context && glXGetCurrentDrawable() == window);
    return context;
}

static GLXFBConfig config_for(int drawable_type) {
    int count, list[] = {GLX_DRAWABLE_TYPE, drawable_type, GLX_RED_SIZE, 8, GLX_DOUBLEBUFFER, True, None};
    GLXFBConfig *configs = glXChooseFBConfig(display, 0, list, &count);
    CHECK(configs && count > 0);
    return configs[0];
}

static void double_buffer(void) {
    XVisualInfo *visual = VISUAL(GLX_DOUBLEBUFFER, GLX_DEPTH_SIZE, 16, GLX_STENCIL_SIZE, 8);
    Window window = open_window(visual, 0);
    start(visual, window, NULL);
    CHECK(integer(GL_DEPTH_BITS) >= 16 && integer(GL_STENCIL_BITS) == 8 && integer(GL_DOUBLEBUFFER));
    clear_to(BLUE);
    paint(RED);
    glXSwapBuffers(display, window);
    clear_to(GREEN);
    glFinish();
    CHECK(shown(window, 5, 5) == RED && shown(window, 5, SIDE - 5) == BLUE);

    glDrawBuffer(GL_FRONT);
    paint(WHITE);
    glFinish();
    CHECK(shown(window, 5, 5) == WHITE && shown(window, 5, SIDE - 5) == BLUE);
}

/* The choice of a buffer is the context's, and goes with it to the next window. */
static void front_elsewhere(void) {
    XVisualInfo *visual = VISUAL(GLX_DOUBLEBUFFER);
    Window left = open_window(visual, 0), right = open_window(visual, 1);
    GLXContext context = start(visual, right, NULL);
    clear_to(BLUE);
    glXSwapBuffers(display, right);
    CHECK(glXMakeCurrent(display, left, context));
    glDrawBuffers(1, (GLenum[]){GL_FRONT_LEFT});
    CHECK(glXMakeCurrent(display, right, context));
    paint(WHITE);
    glFinish();
    CHECK(shown(right, 5, 5) == WHITE && shown(right, 5, SIDE - 5) == BLUE);
}

static void single_buffer(void) {
    XVisualInfo *visual = VISUAL(GLX_DEPTH_SIZE, 1);
    Window window = open_window(visual, 0);
    start(visual, window, NULL);
    CHECK(integer(GL_DOUBLEBUFFER) == 0 && integer(GL_DRAW_BUFFER) == GL_FRONT);
    clear_to(BLUE);
    glFlush();
    CHECK(shown(window, 5, 5) == BLUE);
    paint(GREEN);
    glXWaitGL();
    CHECK(shown(window, 5, 5) == GREEN && shown(window, 5, SIDE - 5) == BLUE);
}

static void resize(void) {
    XVisualInfo *visual = VISUAL(GLX_DOUBLEBUFFER);
    Window window = open_window(visual, 0);
    start(visual, window, NULL);
    glXSwapBuffers(display, window);
    XResizeWindow(display, window, 2 * SIDE, 2 * SIDE);
    glViewport(0, 0, 2 * SIDE, 2 * SIDE);
    clear_to(BLUE);
    paint(RED);
    glXSwapBuffers(display, window);
    CHECK(shown(window, 2 * SIDE - 1, 0) == RED && shown(window, 2 * SIDE - 1, 2 * SIDE - 1) == BLUE);
}

static void accumulate(void) {
    XVisualInfo *visual = VISUAL(GLX_DOUBLEBUFFER, GLX_ACCUM_RED_SIZE, 16, GLX_ACCUM_ALPHA_SIZE, 16);
    Window window = open_window(visual, 0);
    int bits;
    CHECK(!glXGetConfig(display, visual, GLX_ACCUM_RED_SIZE, &bits) && bits == 16);
    start(visual, window, NULL);
    clear_to(RED);
    glAccum(GL_LOAD, 0.2f);
    clear_to(BLUE);
    glAccum(GL_ACCUM, 0.8f);
    glAccum(GL_RETURN, 1);
    glXSwapBuffers(display, window);
    CHECK(shown(window, 5, 5) == 0x3300CC);
}

static void multisample(void) {
    XVisualInfo *visual = VISUAL(GLX_DOUBLEBUFFER, GLX_SAMPLE_BUFFERS, 1, GLX_SAMPLES, 4);
    Window window = open_window(visual, 0);
    start(visual, window, NULL);
    CHECK(integer(GL_SAMPLES) >= 4);
    clear_to(BLACK);
    /* The edge runs through the middle of a column of pixels. */
    glRectf(-1, 0, 1.0f / SIDE, 1);
    glXSwapBuffers(display, window);
    long edge = shown(window, SIDE / 2, 5) & 255;
    CHECK(shown(window, 5, 5) == WHITE && shown(window, 5, SIDE - 5) == BLACK && edge > 60 && edge < 195);
}

static void two_windows(void) {
    XVisualInfo *visual = VISUAL(GLX_DOUBLEBUFFER);
    Window left = open_window(visual, 0), right = open_window(visual, 1);
    GLXContext first = start(visual, left, NULL);
    clear_to(RED);
    CHECK(glXMakeCurrent(display, right, first));
    clear_to(GREEN);
    glXSwapBuffers(display, left);
    glXSwapBuffers(display, right);
    CHECK(shown(left, 5, 5) == RED && shown(right, 5, 5) == GREEN && glXGetCurrentDrawable() == right);

    /* A context that shares nothing still finds the window's picture. */
    start(visual, left, NULL);
    paint(BLUE);
    glXSwapBuffers(display, left);
    CHECK(shown(left, 5, 5) == BLUE && shown(left, 5, SIDE - 5) == RED);
}

static void sharing(void) {
    XVisualInfo *visual = VISUAL(GLX_DOUBLEBUFFER);
    Window window = open_window(visual, 0);
    GLXContext owner = start(visual, window, NULL);
    glBindTexture(GL_TEXTURE_2D, 7);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGB, 1, 1, 0, GL_RGB, GL_UNSIGNED_BYTE, (GLubyte[]){0, 255, 0});
    glNewList(3, GL_COMPILE);
    paint(WHITE);
    glEndList();

    start(visual, window, NULL);
    CHECK(!glIsList(3) && !glIsTexture(7));
    GLXContext partner = glXCreateContext(display, visual, owner, True);
    glXDestroyContext(display, owner);
    CHECK(glXMakeCurrent(display, window, partner) && integer(GL_TEXTURE_BINDING_2D) == 0);
    glBindTexture(GL_TEXTURE_2D, 7);
    glEnable(GL_TEXTURE_2D);
    glCallList(3);
    glXSwapBuffers(display, window);
    CHECK(shown(window, 5, 5) == GREEN);
}

static struct Job { Window window; GLXContext context; long color; } jobs[3];

static void *draw_frames(void *argument) {
    struct Job *job = argument;
    CHECK(!glGetString(GL_VENDOR) && glXMakeCurrent(display, job->window, job->context));
    for (int frame = 0; frame < 30; frame++) {
        clear_to(job->color);
        glCallList(1);
        CHECK(read_back(5, 5) == job->color);
        glXSwapBuffers(display, job->window);
    }
    CHECK(glXMakeCurrent(display, None, NULL));
    return NULL;
}

static void threads(void) {
    XVisualInfo *visual = VISUAL(GLX_DOUBLEBUFFER);
    pthread_t running[3];
    for (int i = 0; i < 3; i++) {
        Window window = open_window(visual, i);
        jobs[i] = (struct Job){window, start(visual, window, jobs[0].context), RED >> 8 * i};
    }
    glNewList(1, GL_COMPILE);
    paint(WHITE);
    glEndList();
    glXMakeCurrent(display, None, NULL);
    for (int i = 0; i < 3; i++) CHECK(!pthread_create(&running[i], NULL, draw_frames, &jobs[i]));
    for (int i = 0; i < 3; i++) {
        pthread_join(running[i], NULL);
        CHECK(shown(jobs[i].window, 5, 5) == WHITE && shown(jobs[i].window, 5, SIDE - 5) == jobs[i].color);
    }
}

static void color_texture(long color) {
    glBindTexture(GL_TEXTURE_2D, 7);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGB, 1, 1, 0, GL_RGB, GL_UNSIGNED_BYTE, (GLubyte[]){color >> 16, color >> 8, color});
}

/* Gives texture 7 the job's colour, or deletes it if that is black. */
static void *change_texture(void *argument) {
    struct Job *job = argument;
    CHECK(glXMakeCurrent(display, job->window, job->context));
    job->color ? color_texture(job->color) : glDeleteTextures(1, (GLuint[]){7});
    glFinish();
    CHECK(glXMakeCurrent(display, None, NULL));
    return NULL;
}

static void change_elsewhere(long color) {
    pthread_t thread;
    jobs[0].color = color;
    CHECK(!pthread_create(&thread, NULL, change_texture, &jobs[0]) && !pthread_join(thread, NULL));
}

static long painted(void) {
    paint(WHITE);
    return read_back(5, SIDE - 5);
}

static void rebinding(void) {
    XVisualInfo *visual = VISUAL(GLX_DOUBLEBUFFER);
    jobs[0].window = open_window(visual, 0);
    jobs[0].context = start(visual, jobs[0].window, NULL);
    start(visual, open_window(visual, 1), jobs[0].context);
    glEnable(GL_TEXTURE_2D);
    color_texture(RED);
    CHECK(painted() == RED);

    /* A deleted texture lasts for as long as it is bound, even if its name has gone to another. */
    change_elsewhere(BLACK);
    change_elsewhere(GREEN);
    glEnable(GL_ALPHA_TEST);
    CHECK(painted() == RED);
    glBindTexture(GL_TEXTURE_2D, 7);
    CHECK(painted() == GREEN);

    change_elsewhere(BLUE);
    glBindTexture(GL_TEXTURE_2D, 7);
    CHECK(painted() == BLUE);

    change_elsewhere(BLACK);
    color_texture(RED);
    CHECK(glIsTexture(7) && painted() == RED && glGetError() == GL_NO_ERROR);
}

static void offscreen(void) {
    GLXFBConfig config = config_for(GLX_WINDOW_BIT | GLX_PBUFFER_BIT);
    int size[] = {GLX_PBUFFER_WIDTH, 20, GLX_PBUFFER_HEIGHT, 10, None};
    GLXPbuffer pbuffer = glXCreatePbuffer(display, config, size);
    Window window = open_window(glXGetVisualFromFBConfig(display, config), 0);
    GLXWindow wrapped = glXCreateWindow(display, config, window, NULL);
    GLXContext context = glXCreateNewContext(display, config, GLX_RGBA_TYPE, NULL, True);
    CHECK(glXMakeContextCurrent(display, pbuffer, pbuffer, context) && is_ours());
    clear_to(GREEN);

    CHECK(glXMakeContextCurrent(display, wrapped, pbuffer, context));
    clear_to(BLUE);
    glWindowPos2i(0, 0);
    glCopyPixels(0, 0, 20, 10, GL_COLOR);
    glXSwapBuffers(display, wrapped);
    CHECK(shown(window, 19, SIDE - 10) == GREEN && shown(window, 20, SIDE - 11) == BLUE);
    glXDestroyPbuffer(display, pbuffer);

    XVisualInfo *visual = VISUAL(GLX_GREEN_SIZE, 8);
    Pixmap pixmap = XCreatePixmap(display, window, SIDE, SIDE, visual->depth);
    start(visual, glXCreateGLXPixmap(display, visual, pixmap), NULL);
    clear_to(RED);
    glFinish();
    CHECK(shown(pixmap, 5, 5) == RED);
}

static void font(void) {
    XVisualInfo *visual = VISUAL(GLX_DOUBLEBUFFER);
    Window ours = open_window(visual, 0), theirs = open_window(visual, 1);
    start(visual, ours, NULL);
    XGCValues pen = {.font = XLoadFont(display, "fixed"), .foreground = WHITE};
    glXUseXFont(pen.font, 32, 96, 32);
    clear_to(BLACK);
    glWindowPos2i(3, SIDE - 20);
    glCallLists(6, GL_UNSIGNED_BYTE, "Fg j_Q");
    glXSwapBuffers(display, ours);

    XFillRectangle(display, theirs, XCreateGC(display, theirs, 0, NULL), 0, 0, SIDE, SIDE);
    XDrawString(display, theirs, XCreateGC(display, theirs, GCFont | GCForeground, &pen), 3, 20, "Fg j_Q", 6);
    int lit = 0;
    for (int at = 0; at < SIDE * 30; at++) {
        long expected = shown(theirs, at % SIDE, at / SIDE);
        CHECK(shown(ours, at % SIDE, at / SIDE) == expected);
        lit += expected == WHITE;
    }
    CHECK(lit > 30);
}

static void core_context(void) {
    GLXFBConfig config = config_for(GLX_WINDOW_BIT);
    XVisualInfo *visual = glXGetVisualFromFBConfig(display, config);
    Window window = open_window(visual, 0);
    int version[] = {GLX_CONTEXT_MAJOR_VERSION_ARB, 3, GLX_CONTEXT_MINOR_VERSION_ARB, 3, None};
    GLXContext core = glXCreateContextAttribsARB(display, config, NULL, True, version);
    start(visual, open_window(visual, 1), NULL);

    CHECK(glXMakeCurrent(display, window, core) && !is_ours() && integer(GL_MAJOR_VERSION) >= 3);
    GLuint array = 0;
    glGenVertexArrays(1, &array);
    ((PFNGLBINDVERTEXARRAYPROC)glXGetProcAddress((const GLubyte *)"glBindVertexArray"))(array);
    CHECK(array && integer(GL_VERTEX_ARRAY_BINDING) == (int)array);
    clear_to(GREEN);
    glXSwapBuffers(display, window);
    CHECK(shown(window, 5, 5) == GREEN && glGetError() == GL_NO_ERROR);
    start(visual, window, NULL);
}

static void one_copy(void) {
    const char *names[] = {"libGL.so", "libOpenGL.so.0", "libOpenGL.so", "libGLX.so.0", "libEGL.so.1", "libEGL.so"};
    CHECK(glXQueryExtension(display, NULL, NULL));
    for (int i = 0; i < 6; i++) CHECK(dlopen(names[i], RTLD_NOW) == dlopen("libGL.so.1", RTLD_NOW));
    CHECK((void *)glXGetProcAddress((const GLubyte *)"glBegin") == dlsym(RTLD_DEFAULT, "glBegin"));
}

static long resident_megabytes(void) {
    long pages = 0;
    malloc_trim(0); /* Or else freed blocks count, for as long as malloc cares to keep them. */
    FILE *file = fopen("/proc/self/statm", "r");
    CHECK(fscanf(file, "%*d %ld", &pages) == 1 && !fclose(file));
    return pages * sysconf(_SC_PAGESIZE) >> 20;
}

/* Each round holds a texture of 16 MB, and every third one ends by closing the display. */
static void churn(void) {
    static GLubyte texels[2048][2048][4];
    long warm = 0;
    for (int round = 0; round < 18; round++) {
        XVisualInfo *visual = VISUAL(GLX_DOUBLEBUFFER);
        Window window = open_window(visual, 0);
        GLXContext context = start(visual, window, NULL);
        glBindTexture(GL_TEXTURE_2D, 1);
        glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA, 2048, 2048, 0, GL_RGBA, GL_UNSIGNED_BYTE, texels);
        clear_to(round);
        glXSwapBuffers(display, window);
        CHECK(shown(window, 5, 5) == round);
        if (round % 3 == 0) glXMakeCurrent(display, None, NULL);
        if (round % 3 != 2) glXDestroyContext(display, context);
        XDestroyWindow(display, window);
        if (round % 3 == 2) XCloseDisplay(display), display = XOpenDisplay(NULL);
        if (round == 5) warm = resident_megabytes();
    }
    CHECK(resident_megabytes() - warm < 48);
}

/* Each has objects of its own, and a pbuffer that may have no pixels. Only some draw, since that compiles a shader. */
static void thousand_contexts(void) {
    static GLubyte bytes[128 << 10];
    GLXFBConfig config = config_for(GLX_PBUFFER_BIT);
    long warm = 0;
    for (int round = 0; round < 1000; round++) {
        int size[] = {GLX_PBUFFER_WIDTH, round % 2 * SIDE, GLX_PBUFFER_HEIGHT, round % 2 * SIDE, None};
        GLXPbuffer pbuffer = glXCreatePbuffer(display, config, size);
        GLXContext context = glXCreateNewContext(display, config, GLX_RGBA_TYPE, NULL, True);
        CHECK(glXMakeContextCurrent(display, pbuffer, pbuffer, context));
        glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA, 128, 128, 0, GL_RGBA, GL_UNSIGNED_BYTE, bytes);
        glBindBuffer(GL_ARRAY_BUFFER, 1);
        glBufferData(GL_ARRAY_BUFFER, sizeof bytes, bytes, GL_STATIC_DRAW);
        if (round % 50 == 1) {
            paint(RED);
            CHECK(read_back(5, SIDE - 5) == RED);
        }
        CHECK(glGetError() == GL_NO_ERROR);
        glXMakeContextCurrent(display, None, None, NULL);
        glXDestroyContext(display, context);
        glXDestroyPbuffer(display, pbuffer);
        if (round == 200) warm = resident_megabytes();
    }
    CHECK(resident_megabytes() - warm < 8);
}

/* Whether or not the window has stencil values beside them. */
static void depths(void) {
    int count;
    GLXFBConfig *configs = glXChooseFBConfig(display, 0, (int[]){GLX_DOUBLEBUFFER, True, GLX_DEPTH_SIZE, 24, None}, &count);
    for (int stencil = 0; stencil <= 8; stencil += 8) {
        int at = 0, bits = -1;
        while (at < count && (glXGetFBConfigAttrib(display, configs[at], GLX_STENCIL_SIZE, &bits), bits != stencil)) at++;
        CHECK(at < count);
        XVisualInfo *visual = glXGetVisualFromFBConfig(display, configs[at]);
        start(visual, open_window(visual, stencil / 8), NULL);
        glClear(GL_DEPTH_BUFFER_BIT);
        glEnable(GL_DEPTH_TEST);
        paint(RED);
        GLfloat read = 0, copied[SIDE][SIDE];
        glReadPixels(5, SIDE - 5, 1, 1, GL_DEPTH_COMPONENT, GL_FLOAT, &read);
        glCopyTexImage2D(GL_TEXTURE_2D, 0, GL_DEPTH_COMPONENT, 0, 0, SIDE, SIDE, 0);
        glGetTexImage(GL_TEXTURE_2D, 0, GL_DEPTH_COMPONENT, GL_FLOAT, copied);
        CHECK(read > 0.4999 && read < 0.5001 && copied[SIDE - 5][5] == read && copied[5][5] == 1);
        CHECK(glGetError() == GL_NO_ERROR);
    }
}

/* A thread that ends with its context current must not leave it to the next, which may get the same stack. */
static void *take_context(void *visual) {
    start(visual, open_window(visual, 0), NULL);
    return NULL;
}

static void *have_no_context(void *unused) {
    CHECK(!is_ours());
    return NULL;
}

static void heir(void) {
    pthread_t thread;
    CHECK(!pthread_create(&thread, NULL, take_context, VISUAL(GLX_DOUBLEBUFFER)) && !pthread_join(thread, NULL));
    CHECK(!pthread_create(&thread, NULL, have_no_context, NULL) && !pthread_join(thread, NULL));
}

static void release(void) {
    glXMakeCurrent(display, None, NULL);
}

/* The handler is older than the driver's, and so runs after them. */
static void exit_handler(void) {
    atexit(release);
    XVisualInfo *visual = VISUAL(GLX_DEPTH_SIZE, 1);
    start(visual, open_window(visual, 0), NULL);
    paint(RED);
    CHECK(read_back(5, SIDE - 5) == RED);
    glEnable(GL_FOG);
    paint(GREEN);
}

static void no_host(void) {
    CHECK(!glXCreateContext(display, VISUAL(GLX_DOUBLEBUFFER), NULL, True));
}

static void mistakes(void) {
    glBegin(GL_POINTS);
    XVisualInfo *visual = VISUAL(GLX_DOUBLEBUFFER);
    for (int i = 0; i < 2; i++) {
        start(visual, open_window(visual, i), NULL);
        glLineWidth(-1);
        CHECK(glGetError() == GL_INVALID_VALUE);
    }
}

int main(int count, char **arguments) {
    XInitThreads();
    CHECK(display = XOpenDisplay(NULL));
    CASE(double_buffer);
    CASE(front_elsewhere);
    CASE(single_buffer);
    CASE(resize);
    CASE(accumulate);
    CASE(multisample);
    CASE(two_windows);
    CASE(sharing);
    CASE(threads);
    CASE(rebinding);
    CASE(offscreen);
    CASE(font);
    CASE(core_context);
    CASE(one_copy);
    CASE(churn);
    CASE(thousand_contexts);
    CASE(depths);
    CASE(heir);
    CASE(exit_handler);
    CASE(mistakes);
    CASE(no_host);
    return 2;
}
