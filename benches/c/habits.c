/* Frames made of what course programs do, and what a modern host lacks. */
#define MORE_BUFFERS GLUT_ACCUM
#include "harness.h"

static GLubyte image[SIDE][SIDE][3];

static void set_up(void) {}

static void place(int i, int per_row) {
    glLoadIdentity();
    glTranslatef((i % per_row + .5f) * 2 / per_row - 1, (i / per_row + .5f) * 2 / per_row - 1, 0);
    glRotatef(i * 7 + frame, .3f, .2f, 1);
    glScalef(.8f / per_row, .8f / per_row, .8f / per_row);
}

static void light_colors(void) {
    glEnable(GL_DEPTH_TEST);
    glEnable(GL_LIGHTING);
    glEnable(GL_LIGHT0);
    glEnable(GL_NORMALIZE);
    glEnable(GL_COLOR_MATERIAL);
}

static void diamond(GLenum mode, float red, float green, float blue) {
    glColor3f(red, green, blue);
    glBegin(mode);
    glVertex2f(1, 0), glVertex2f(0, 1), glVertex2f(-1, 0), glVertex2f(0, -1);
    glEnd();
}

static void spheres(void) {
    light_colors();
    for (int i = 0; i < 100; i++) place(i, 10), glColor3f(i / 100.f, .5f, 1), glutSolidSphere(1, 40, 40);
}

static void quadrics(void) {
    GLUquadric *quadric = gluNewQuadric();
    light_colors();
    for (int i = 0; i < 100; i++) place(i, 10), gluCylinder(quadric, .7, .4, 1, 32, 8), gluSphere(quadric, .7, 32, 16);
    gluDeleteQuadric(quadric);
}

static void labels(void) {
    static const GLubyte mark[8] = {0xff, 0x81, 0xbd, 0xa5, 0xa5, 0xbd, 0x81, 0xff};
    light_colors();
    glDisable(GL_DEPTH_TEST);
    glPixelStorei(GL_UNPACK_ALIGNMENT, 1);
    glLightModelfv(GL_LIGHT_MODEL_AMBIENT, (GLfloat[]){1, 1, 1, 1});
    for (int i = 0; i < 400; i++) {
        place(i, 20), diamond(GL_POLYGON, 0, .3f, .8f);
        glColor3f(1, 1, 0), glRasterPos2f(.013f, .017f), glBitmap(8, 8, 0, 0, 8, 0, mark);
    }
}

static void dashes(void) {
    glLineStipple(2, 0x0f0f);
    for (int i = 0; i < 400; i++) {
        place(i, 20), diamond(GL_POLYGON, 0, .3f, .8f);
        glEnable(GL_LINE_STIPPLE), diamond(GL_LINE_LOOP, 1, 1, 1), glDisable(GL_LINE_STIPPLE);
    }
}

static void borders(void) {
    for (int i = 0; i < 400; i++) {
        place(i, 20), diamond(GL_POLYGON, 0, .3f, .8f);
        glLineWidth(2 + i % 3), diamond(GL_LINE_LOOP, 1, 1, 1);
    }
}

static void picking(void) {
    static GLuint hits[4096];
    glSelectBuffer(4096, hits), glRenderMode(GL_SELECT), glInitNames(), glPushName(0);
    for (int i = 0; i < 400; i++) place(i, 20), glLoadName(i), diamond(GL_POLYGON, 1, 1, 1);
    float share = glRenderMode(GL_RENDER) / 400.f;
    place(0, 1), diamond(GL_POLYGON, share, 0, 0);
}

static void blur(void) {
    glClear(GL_ACCUM_BUFFER_BIT);
    for (int i = 0; i < 8; i++) {
        glClear(GL_COLOR_BUFFER_BIT);
        place(0, 1), glRotatef(i * 3, 0, 0, 1), diamond(GL_POLYGON, 1, 1, 1);
        glAccum(GL_ACCUM, .125f);
    }
    /* Saturated, because Mesa 22.3 returns the values in between as sRGB. */
    glAccum(GL_RETURN, 9);
}

static void canvas(void) {
    for (int i = 0; i < SIDE * SIDE; i += 7) image[i / SIDE][i % SIDE][frame % 3] = i;
    glLoadIdentity(), glRasterPos2f(-1, -1), glDrawPixels(SIDE, SIDE, GL_RGB, GL_UNSIGNED_BYTE, image);
}

static void flood(void) {
    GLubyte seen[4];
    glLoadIdentity(), glOrtho(0, SIDE, 0, SIDE, -1, 1);
    for (int i = 0; i < 1024; i++) {
        glReadPixels(i % 32, i / 32, 1, 1, GL_RGB, GL_UNSIGNED_BYTE, seen);
        glColor3ub(255 - seen[0], 99, 0);
        glBegin(GL_POINTS), glVertex2f(i % 32 + .5f, i / 32 + .5f), glEnd(), glFlush();
    }
}

const struct workload WORKLOADS[] = {
    {"spheres", spheres}, {"quadrics", quadrics}, {"labels", labels}, {"dashes", dashes}, {"borders", borders},
    {"picking", picking}, {"blur", blur},         {"canvas", canvas}, {"flood", flood},   {0},
};
