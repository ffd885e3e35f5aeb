#include "check.h"

#define GLX_GLXEXT_PROTOTYPES
#include <GL/glx.h>
#include <dlfcn.h>
#include <malloc.h>
#include <pthread.h>
#include <time.h>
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

static pthread_barrier_t turn;

/* Draws a list for the first time, and then leaves its commands unflushed while the main thread draws it. */
static void *draw_first(void *argument) {
    struct Job *job = argument;
    CHECK(glXMakeCurrent(display, job->window, job->context));
    for (int list = 1; list <= 4; list++) {
        glCallList(list);
        pthread_barrier_wait(&turn);
        pthread_barrier_wait(&turn);
    }
    CHECK(glXMakeCurrent(display, None, NULL));
    return NULL;
}

/* A large list reaches the host at its first draw, which the program has no reason to wait for. */
static void first_use_elsewhere(void) {
    XVisualInfo *visual = VISUAL(GLX_DOUBLEBUFFER);
    GLXContext owner = start(visual, open_window(visual, 0), NULL);
    jobs[0] = (struct Job){open_window(visual, 1), glXCreateContext(display, visual, owner, True), 0};
    for (int list = 1; list <= 4; list++) {
        glNewList(list, GL_COMPILE);
        for (int i = 0; i < 100; i++) paint(list * 0x302010);
        glEndList();
    }
    glFinish();
    pthread_t thread;
    CHECK(!pthread_barrier_init(&turn, NULL, 2) && !pthread_create(&thread, NULL, draw_first, &jobs[0]));
    for (int list = 1; list <= 4; list++) {
        pthread_barrier_wait(&turn);
        glCallList(list);
        CHECK(read_back(5, SIDE - 5) == list * 0x302010);
        pthread_barrier_wait(&turn);
    }
    pthread_join(thread, NULL);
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

static GLXPbuffer new_pbuffer(GLXFBConfig config) {
    return glXCreatePbuffer(display, config, (int[]){GLX_PBUFFER_WIDTH, SIDE, GLX_PBUFFER_HEIGHT, SIDE, None});
}

static void end(GLXContext context) {
    CHECK(glXMakeCurrent(display, None, NULL));
    glXDestroyContext(display, context);
}

/* Buffers are the drawable's, and no context's. */
static void kept_buffers(void) {
    GLXFBConfig config = config_for(GLX_PBUFFER_BIT);
    GLXPbuffer pbuffer = new_pbuffer(config);
    for (int round = 0; round < 2; round++) {
        GLXContext context = glXCreateNewContext(display, config, GLX_RGBA_TYPE, NULL, True);
        CHECK(glXMakeContextCurrent(display, pbuffer, pbuffer, context));
        round ? CHECK(read_back(5, 5) == GREEN) : clear_to(GREEN);
        end(context);
    }

    XVisualInfo *visual = VISUAL(GLX_DOUBLEBUFFER, GLX_SAMPLE_BUFFERS, 1, GLX_SAMPLES, 4);
    Window window = open_window(visual, 0);
    GLXContext context = start(visual, window, NULL);
    clear_to(RED);
    end(context);
    glXSwapBuffers(display, window);
    CHECK(shown(window, 5, 5) == RED);
}

static void resize_amid_picture(void) {
    XVisualInfo *visual = VISUAL(GLX_DEPTH_SIZE, 1);
    Window window = open_window(visual, 0);
    start(visual, window, NULL);
    glClearDepth(0.25);
    glClear(GL_DEPTH_BUFFER_BIT);
    clear_to(BLUE);
    glFinish();
    XResizeWindow(display, window, 2 * SIDE, SIDE);
    glViewport(0, 0, 2 * SIDE, SIDE);
    glEnable(GL_DEPTH_TEST);
    paint(RED);
    glFinish();
    CHECK(shown(window, 5, 5) == BLUE && shown(window, 2 * SIDE - 5, 5) == RED);
}

/* Neither resize shows in the viewport that answers it. */
static void quiet_resize(void) {
    static GLubyte white[2 * SIDE][2 * SIDE];
    XVisualInfo *visual = VISUAL(GLX_DOUBLEBUFFER, GLX_ACCUM_RED_SIZE, 16);
    Window window = open_window(visual, 0);
    start(visual, window, NULL);
    memset(white, 255, sizeof white);
    for (int grown = 0; grown < 2; grown++) {
        if (grown) XResizeWindow(display, window, 2 * SIDE, 2 * SIDE), XSync(display, False);
        glViewport(0, 0, 2 * SIDE, 2 * SIDE);
        clear_to(BLUE);
        glDrawPixels(2 * SIDE, 2 * SIDE, GL_LUMINANCE, GL_UNSIGNED_BYTE, white);
        glXSwapBuffers(display, window);
    }
    CHECK(shown(window, 2 * SIDE - 5, 2 * SIDE - 5) == WHITE);
    glViewport(0, 0, 2 * SIDE, 2 * SIDE), clear_to(BLUE), glAccum(GL_LOAD, 1), glXSwapBuffers(display, window);
    XResizeWindow(display, window, SIDE, SIDE), XSync(display, False);
    glViewport(0, 0, SIDE, SIDE);
    glClear(GL_ACCUM_BUFFER_BIT);
    for (int pass = 0; pass < 2; pass++) clear_to(WHITE), glAccum(GL_ACCUM, .5f), usleep(30000);
    glAccum(GL_RETURN, 1);
    glXSwapBuffers(display, window);
    CHECK(shown(window, 5, 5) == WHITE);
}

/* One context goes through windows with 8 MB of buffers each. */
static void dead_windows(void) {
    XVisualInfo *visual = VISUAL(GLX_DEPTH_SIZE, 1);
    GLXContext context = glXCreateContext(display, visual, NULL, True);
    Window kept = open_window(visual, 1);
    CHECK(glXMakeCurrent(display, kept, context));
    clear_to(GREEN);
    long warm = 0;
    for (int round = 0; round < 16; round++) {
        Window window = open_window(visual, 0);
        XResizeWindow(display, window, 1024, 1024);
        CHECK(glXMakeCurrent(display, window, context) && read_back(1000, 1000) == BLACK);
        glXMakeCurrent(display, None, NULL);
        XDestroyWindow(display, window);
        if (round == 3) warm = resident_megabytes();
    }
    CHECK(resident_megabytes() - warm < 24);
    CHECK(glXMakeCurrent(display, kept, context) && read_back(5, 5) == GREEN);
}

static void fill_with_x(Drawable drawable, long color, int height) {
    GC pen = XCreateGC(display, drawable, GCForeground, &(XGCValues){.foreground = color});
    XFillRectangle(display, drawable, pen, 0, SIDE - height, SIDE, height);
}

static void drawn_by_x(void) {
    XVisualInfo *visual = VISUAL(GLX_GREEN_SIZE, 8);
    Window window = open_window(visual, 0);
    Pixmap pixmap = XCreatePixmap(display, window, SIDE, SIDE, visual->depth);
    fill_with_x(pixmap, 0x123456, SIDE);
    start(visual, glXCreateGLXPixmap(display, visual, pixmap), NULL);
    paint(RED);
    glXWaitGL();
    CHECK(shown(pixmap, 5, 5) == RED && shown(pixmap, 5, SIDE - 5) == 0x123456);
    fill_with_x(pixmap, GREEN, 10);
    XSync(display, False);
    CHECK(read_back(5, 5) == GREEN && read_back(5, SIDE - 5) == RED);

    start(visual, window, NULL);
    fill_with_x(window, BLUE, SIDE);
    glXWaitX();
    paint(RED);
    glXWaitGL();
    CHECK(shown(window, 5, 5) == RED && shown(window, 5, SIDE - 5) == BLUE);
}

static void copy_context(void) {
    XVisualInfo *visual = VISUAL(GLX_DOUBLEBUFFER);
    Window window = open_window(visual, 0);
    GLXContext source = start(visual, window, NULL), copy = glXCreateContext(display, visual, source, True),
               second = glXCreateContext(display, visual, NULL, True);
    glColor3f(0, 1, 0);
    glLineWidth(3);
    glPointSize(4);
    glViewport(1, 2, 3, 4);
    glEnable(GL_CULL_FACE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    glActiveTexture(GL_TEXTURE2);
    glEnable(GL_TEXTURE_1D);
    glBindTexture(GL_TEXTURE_1D, 9);
    glXCopyContext(display, source, copy, GL_ALL_ATTRIB_BITS & ~GL_POINT_BIT);
    glXCopyContext(display, copy, second, GL_ENABLE_BIT | GL_POINT_BIT);
    glLineWidth(5);

    GLint box[4], filter;
    CHECK(glXMakeCurrent(display, window, copy) && integer(GL_LINE_WIDTH) == 3 && integer(GL_POINT_SIZE) == 1);
    CHECK(integer(GL_ACTIVE_TEXTURE) == GL_TEXTURE2 && integer(GL_TEXTURE_BINDING_1D) == 9);
    glGetTexParameteriv(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, &filter);
    glGetIntegerv(GL_VIEWPORT, box);
    CHECK(filter == GL_NEAREST && box[2] == SIDE);
    glDisable(GL_TEXTURE_1D);
    glRectf(-1, -1, 1, 1);
    CHECK(read_back(5, 5) == GREEN);

    CHECK(glXMakeCurrent(display, window, second) && glIsEnabled(GL_CULL_FACE) && !glIsEnabled(GL_TEXTURE_1D));
    CHECK(integer(GL_LINE_WIDTH) == 1 && integer(GL_DRAW_BUFFER) == GL_BACK && integer(GL_POINT_SIZE_MAX) > 1);
    glActiveTexture(GL_TEXTURE2);
    CHECK(glIsEnabled(GL_TEXTURE_1D));

    /* A pop undoes what a copy has changed. */
    glDisable(GL_CULL_FACE);
    glPushAttrib(GL_ENABLE_BIT);
    CHECK(glXMakeCurrent(display, window, source));
    glXCopyContext(display, source, second, GL_POLYGON_BIT | GL_VIEWPORT_BIT);
    CHECK(glXMakeCurrent(display, window, second) && glIsEnabled(GL_CULL_FACE));
    glPopAttrib();
    glGetIntegerv(GL_VIEWPORT, box);
    CHECK(!glIsEnabled(GL_CULL_FACE) && box[2] == 3 && glGetError() == GL_NO_ERROR);
}

#define FUNCTION(type, name) ((type)glXGetProcAddress((const GLubyte *)name))

/* The same pointers serve the driver's context, and do nothing to ours. */
static void drivers_calls(void) {
    PFNGLCOLORMASKINDEXEDEXTPROC mask = FUNCTION(PFNGLCOLORMASKINDEXEDEXTPROC, "glColorMaskIndexedEXT");
    PFNGLMINSAMPLESHADINGARBPROC shading = FUNCTION(PFNGLMINSAMPLESHADINGARBPROC, "glMinSampleShadingARB");
    PFNGLTEXIMAGE3DPROC many = FUNCTION(PFNGLTEXIMAGE3DPROC, "glTexImage3DOES");
    GLXFBConfig config = config_for(GLX_WINDOW_BIT);
    XVisualInfo *visual = glXGetVisualFromFBConfig(display, config);
    Window window = open_window(visual, 0);
    start(visual, window, NULL);
    clear_to(BLUE);
    mask(0, 0, 0, 0, 0);
    CHECK(glGetError() == GL_INVALID_OPERATION);
    clear_to(RED);
    CHECK(read_back(5, 5) == RED);

    int version[] = {GLX_CONTEXT_MAJOR_VERSION_ARB, 3, GLX_CONTEXT_MINOR_VERSION_ARB, 3, None};
    CHECK(glXMakeCurrent(display, window, glXCreateContextAttribsARB(display, config, NULL, True, version)));
    GLboolean on[4];
    GLfloat share;
    GLubyte texel[4];
    mask(0, 1, 0, 0, 1);
    shading(0.375f);
    many(GL_TEXTURE_3D, 0, GL_RGBA, 1, 1, 1, 0, GL_RGBA, GL_UNSIGNED_BYTE, "abcd");
    glGetBooleanv(GL_COLOR_WRITEMASK, on);
    glGetFloatv(GL_MIN_SAMPLE_SHADING_VALUE, &share);
    glGetTexImage(GL_TEXTURE_3D, 0, GL_RGBA, GL_UNSIGNED_BYTE, texel);
    CHECK(on[0] && !on[1] && !on[2] && on[3] && share == 0.375f && !memcmp(texel, "abcd", 4));
}

/* Without GL_FRAMEBUFFER_SRGB, each of the 256 levels is shown as it is. */
static void srgb_window(void) {
    int count, list[] = {GLX_DOUBLEBUFFER, True, GLX_RED_SIZE, 8, GLX_FRAMEBUFFER_SRGB_CAPABLE_ARB, True, None};
    GLXFBConfig config = *glXChooseFBConfig(display, 0, list, &count);
    Window window = open_window(glXGetVisualFromFBConfig(display, config), 0);
    CHECK(glXMakeCurrent(display, window, glXCreateNewContext(display, config, GLX_RGBA_TYPE, NULL, True)));
    GLubyte levels[256];
    for (int level = 0; level < 256; level++) levels[level] = level;
    glWindowPos2i(0, 0);
    glDrawPixels(16, 16, GL_LUMINANCE, GL_UNSIGNED_BYTE, levels);
    glXSwapBuffers(display, window);
    for (int level = 0; level < 256; level++) CHECK(shown(window, level % 16, SIDE - 1 - level / 16) == level * 0x010101);
}

/* A number of the driver in watched_glx.c. */
static int drivers(const char *number) {
    return *FUNCTION(int *, number);
}

static void flushes(void) {
    XVisualInfo *single = VISUAL(GLX_DEPTH_SIZE, 1);
    start(single, open_window(single, 0), NULL);
    for (int point = 0; point < 3; point++) paint(point), glFlush();
    CHECK(drivers("swaps") == 3 && drivers("refreshes") == 0);

    XVisualInfo *visual = VISUAL(GLX_DOUBLEBUFFER);
    Window window = open_window(visual, 1);
    start(visual, window, NULL);
    glDrawBuffer(GL_FRONT);
    for (int interval = 1; interval <= 2; interval++) {
        paint(RED), glFlush();
        glXSwapBuffers(display, window);
        FUNCTION(PFNGLXSWAPINTERVALEXTPROC, "glXSwapIntervalEXT")(display, window, 2);
    }
    CHECK(drivers("swaps") == 7 && drivers("refreshes") == 1 + 2);
}

static void robust(void) {
    GLXFBConfig config = config_for(GLX_PBUFFER_BIT);
    GLXPbuffer pbuffer = new_pbuffer(config);
    PFNGLGETGRAPHICSRESETSTATUSARBPROC status = FUNCTION(PFNGLGETGRAPHICSRESETSTATUSARBPROC, "glGetGraphicsResetStatusARB");
    PFNGLREADNPIXELSARBPROC read = FUNCTION(PFNGLREADNPIXELSARBPROC, "glReadnPixelsARB");
    int list[] = {GLX_CONTEXT_FLAGS_ARB, GLX_CONTEXT_ROBUST_ACCESS_BIT_ARB,
                  GLX_CONTEXT_RESET_NOTIFICATION_STRATEGY_ARB, GLX_LOSE_CONTEXT_ON_RESET_ARB, None};
    CHECK(glXCreateNewContext(display, config, GLX_RGBA_TYPE, NULL, True) && drivers("robust_attributes") == 0);
    CHECK(glXMakeCurrent(display, pbuffer, glXCreateContextAttribsARB(display, config, NULL, True, list)));
    CHECK(is_ours() && drivers("robust_attributes") == 2 && strstr((char *)glGetString(GL_EXTENSIONS), "GL_ARB_robustness"));
    CHECK(integer(GL_RESET_NOTIFICATION_STRATEGY_ARB) == GL_LOSE_CONTEXT_ON_RESET_ARB && status() == GL_NO_ERROR);

    GLubyte rgba[4] = {0};
    clear_to(RED);
    read(0, 0, 1, 1, GL_RGBA, GL_UNSIGNED_BYTE, 3, rgba);
    CHECK(glGetError() == GL_INVALID_OPERATION && rgba[0] == 0);
    read(0, 0, 1, 1, GL_RGBA, GL_UNSIGNED_BYTE, 4, rgba);
    CHECK(glGetError() == GL_NO_ERROR && rgba[0] == 255);

    /* What comes after a reset shares nothing with what was lost. */
    int lost = drivers("partner");
    *FUNCTION(int *, "reset") = GL_GUILTY_CONTEXT_RESET_ARB;
    CHECK(status() == GL_GUILTY_CONTEXT_RESET_ARB);
    CHECK(glXCreateContextAttribsARB(display, config, NULL, True, list) && drivers("partner") != lost);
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

static void counting_up(void) {
    XVisualInfo *visual = VISUAL(GLX_DOUBLEBUFFER);
    start(visual, open_window(visual, 0), NULL);
    for (int i = 0; i < 40; i++) glActiveTexture(GL_TEXTURE0 + i);
    for (int i = 0; i < 40; i++) glEnable(GL_LIGHT0 + i);
    for (int i = 0; i < 40; i++) glDisable(GL_CLIP_PLANE0 + i);
    for (int i = 1; i < 2000; i++) glPointSize(-0.5f * i);
    glEnd();
}

/* Mesa's own swap takes three requests. ES draws into buffers of ours, which follow the window at three more a frame. */
static void requests(void) {
    enum { FRAMES = 50, POLL_MS = 20 };
    XVisualInfo *visual = VISUAL(GLX_DOUBLEBUFFER);
    Window window = open_window(visual, 0);
    start(visual, window, NULL);
    clear_to(BLUE), glXSwapBuffers(display, window);
    struct timespec from, to;
    clock_gettime(CLOCK_MONOTONIC, &from);
    unsigned long first = NextRequest(display);
    for (int frame = 0; frame < FRAMES; frame++) {
        for (int view = 0; view < 20; view++) glViewport(view, 0, 8, 8), clear_to(BLUE);
        glXSwapBuffers(display, window);
    }
    clock_gettime(CLOCK_MONOTONIC, &to);
    long polls = 2 + ((to.tv_sec - from.tv_sec) * 1000 + (to.tv_nsec - from.tv_nsec) / 1000000) / POLL_MS;
    int each = strcmp(getenv("GLCLASSIC_API"), "core") ? 6 : 3;
    CHECK(NextRequest(display) - first <= FRAMES * each + polls);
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
    CASE(first_use_elsewhere);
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
    CASE(kept_buffers);
    CASE(resize_amid_picture);
    CASE(dead_windows);
    CASE(drawn_by_x);
    CASE(copy_context);
    CASE(drivers_calls);
    CASE(srgb_window);
    CASE(flushes);
    CASE(robust);
    CASE(counting_up);
    CASE(requests);
    CASE(quiet_resize);
    return 2;
}
