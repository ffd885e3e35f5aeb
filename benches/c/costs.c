/* Prints one cost: the milliseconds of a new context, or the MiB by which something large raises the peak of memory.
 * Usage: PROGRAM context|list|arrays|buffers|textures */
#define GL_GLEXT_PROTOTYPES
#include <GL/glut.h>
#include <GL/glx.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <time.h>

enum { VERTICES = 3000000, SIDE = 2048 };

static GLfloat vertices[VERTICES][6];
static GLubyte texels[SIDE][SIDE][4];

static double now_ms(void) {
    struct timespec t;
    clock_gettime(CLOCK_MONOTONIC, &t);
    return t.tv_sec * 1e3 + t.tv_nsec / 1e6;
}

static double peak_mib(void) {
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    return usage.ru_maxrss / 1024.;
}

static void triangle(void) {
    glClear(GL_COLOR_BUFFER_BIT);
    glBegin(GL_TRIANGLES), glVertex2f(0, 0), glVertex2f(1, 0), glVertex2f(0, 1), glEnd();
    glFinish();
}

/* From its creation to its first picture. */
static double context(void) {
    Display *display = glXGetCurrentDisplay();
    GLXDrawable window = glXGetCurrentDrawable();
    XWindowAttributes attributes;
    XGetWindowAttributes(display, window, &attributes);
    XVisualInfo *visual = XGetVisualInfo(display, VisualIDMask, &(XVisualInfo){.visualid = attributes.visual->visualid}, &(int){0});
    double best = INFINITY;
    for (int round = 0; round < 10; round++) {
        double start = now_ms();
        GLXContext context = glXCreateContext(display, visual, NULL, True);
        if (!glXMakeCurrent(display, window, context)) exit(1);
        triangle();
        best = fmin(best, now_ms() - start);
        glXMakeCurrent(display, None, NULL), glXDestroyContext(display, context);
    }
    return best;
}

static void draw_arrays(const void *start) {
    glInterleavedArrays(GL_N3F_V3F, 0, start);
    glDrawArrays(GL_TRIANGLES, 0, VERTICES);
}

static double memory(const char *name) {
    for (int i = 0; i < VERTICES; i++) memcpy(vertices[i], (GLfloat[]){0, sinf(i), 1, sinf(i / 3) + i % 3 * 1e-4f, cosf(i / 3 * 7), 0}, 24);
    memset(texels, 99, sizeof texels);
    glEnable(GL_LIGHTING), triangle();
    double before = peak_mib();
    if (!strcmp(name, "list")) {
        glNewList(1, GL_COMPILE), glBegin(GL_TRIANGLES);
        for (int i = 0; i < VERTICES; i++) glNormal3fv(vertices[i]), glVertex3fv(vertices[i] + 3);
        glEnd(), glEndList(), glCallList(1);
    } else if (!strcmp(name, "arrays")) {
        draw_arrays(vertices);
    } else if (!strcmp(name, "buffers")) {
        glBindBuffer(GL_ARRAY_BUFFER, 1), glBufferData(GL_ARRAY_BUFFER, sizeof vertices, vertices, GL_STATIC_DRAW);
        draw_arrays(NULL);
    } else {
        for (int i = 0; i < 16; i++) {
            GLenum format = (GLenum[]){GL_RGBA, GL_RGB, GL_LUMINANCE, GL_ALPHA}[i % 4];
            glBindTexture(GL_TEXTURE_2D, i + 1);
            glTexImage2D(GL_TEXTURE_2D, 0, format, SIDE, SIDE, 0, format, GL_UNSIGNED_BYTE, texels);
        }
    }
    glFinish();
    if (glGetError()) exit(1);
    return peak_mib() - before;
}

int main(int argc, char **argv) {
    glutInit(&argc, argv);
    glutInitDisplayMode(GLUT_RGBA | GLUT_DOUBLE | GLUT_DEPTH);
    glutCreateWindow("costs");
    printf("%.3f\n", strcmp(argv[1], "context") ? memory(argv[1]) : context());
}
