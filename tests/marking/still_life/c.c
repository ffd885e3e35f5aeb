// right TILED: each face of the table is divided into 8 by 8 pieces
// right SECOND_LIGHT: the lamp is GL_LIGHT1 with the same colours
// wrong FLAT: the shading is flat, so the facets show
// wrong RED_BALL: the ball keeps the teapot's material
// wrong SUNK: the teapot is not lifted, so half of it is inside the table
// wrong NO_LEGS: the table has no legs
#include <GL/glut.h>
#include <math.h>

#ifdef TILED
#define TILES 8
#else
#define TILES 1
#endif
#ifdef SECOND_LIGHT
#define LAMP GL_LIGHT1
#else
#define LAMP GL_LIGHT0
#endif

static void paint(float r, float g, float b, float s) {
    float c[] = {r, g, b, 1}, spec[] = {s, s, s, 1};
    glMaterialfv(GL_FRONT, GL_AMBIENT_AND_DIFFUSE, c);
    glMaterialfv(GL_FRONT, GL_SPECULAR, spec);
    glMaterialf(GL_FRONT, GL_SHININESS, 40);
}

static void box(float x, float y, float z, float w, float h, float d) {
    glBegin(GL_QUADS);
    for (int face = 0; face < 6; face++) {
        int axis = face / 2;
        float n[3] = {0, 0, 0}, p[3];
        n[axis] = face % 2 ? 1 : -1;
        glNormal3fv(n);
        for (int t = 0; t < TILES * TILES; t++)
            for (int k = 0; k < 4; k++) {
                p[axis] = n[axis] / 2;
                p[(axis + 1) % 3] = (float)(t % TILES + (k == 1 || k == 2)) / TILES - 0.5f;
                p[(axis + 2) % 3] = (float)(t / TILES + (k >= 2)) / TILES - 0.5f;
                glVertex3f(x + w * p[0], y + h * p[1], z + d * p[2]);
            }
    }
    glEnd();
}

/* This sweeps a circle round the y axis. A distance of zero from the axis gives a ball. */
static void sweep(float x, float y, float z, float distance, float r) {
    const float step = 3.14159265f / 14;
    for (int i = -7; i < (distance > 0 ? 21 : 7); i++) {
        glBegin(GL_TRIANGLE_STRIP);
        for (int j = 0; j < 58; j++) {
            float a = (i + j % 2) * step, b = j / 2 * step, out = distance + r * cosf(a);
            glNormal3f(cosf(a) * cosf(b), sinf(a), cosf(a) * sinf(b));
            glVertex3f(x + out * cosf(b), y + r * sinf(a), z + out * sinf(b));
        }
        glEnd();
    }
}

static void scene(void) {
    paint(0.6f, 0.4f, 0.2f, 0);
    box(0, -0.15f, 0, 7, 0.3f, 4);
#ifndef NO_LEGS
    for (int i = 0; i < 4; i++) box(i / 2 * 6 - 3, -1.3f, i % 2 * 3.2f - 1.6f, 0.3f, 2, 0.3f);
#endif
    paint(0.9f, 0.8f, 0.1f, 0);
    sweep(1.6f, 0.15f, 1.3f, 0.45f, 0.15f);
    paint(0.1f, 0.7f, 0.2f, 0);
    glBegin(GL_TRIANGLE_STRIP);
    for (int i = 0; i <= 36; i++) {
        float c = cosf(i * 0.174533f), s = sinf(i * 0.174533f);
        glNormal3f(0.949f * c, 0.316f, 0.949f * s);
        glVertex3f(2.6f + 0.6f * c, 0, -0.8f + 0.6f * s);
        glVertex3f(2.6f, 1.8f, -0.8f);
    }
    glEnd();
    paint(0.8f, 0.1f, 0.1f, 1);
    glPushMatrix();
#ifndef SUNK
    glTranslatef(0, 0.75f, 0);
#endif
    glutSolidTeapot(1);
    glPopMatrix();
#ifndef RED_BALL
    paint(0.1f, 0.3f, 0.9f, 1);
#endif
    sweep(-2.4f, 0.6f, 0.8f, 0, 0.6f);
}

static void display(void) {
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    glCallList(1);
    glutSwapBuffers();
}

int main(int argc, char **argv) {
    float from[] = {-0.485f, 0.728f, 0.485f, 0}, white[] = {1, 1, 1, 1};
    glutInit(&argc, argv);
    glutInitDisplayMode(GLUT_DOUBLE | GLUT_DEPTH);
    glutInitWindowSize(560, 420);
    glutCreateWindow("Lighting");
    glClearColor(0.1f, 0.1f, 0.2f, 1);
    glMatrixMode(GL_PROJECTION);
    glFrustum(-0.485, 0.485, -0.364, 0.364, 1, 20);
    glMatrixMode(GL_MODELVIEW);
    gluLookAt(0, 4, 9, 0, 0, 0, 0, 1, 0);
    glLightfv(LAMP, GL_POSITION, from);
    glLightfv(LAMP, GL_DIFFUSE, white);
    glLightfv(LAMP, GL_SPECULAR, white);
    glEnable(LAMP);
    glEnable(GL_LIGHTING);
    glEnable(GL_NORMALIZE);
    glEnable(GL_DEPTH_TEST);
#ifdef FLAT
    glShadeModel(GL_FLAT);
#endif
    glNewList(1, GL_COMPILE);
    scene();
    glEndList();
    glutDisplayFunc(display);
    glutMainLoop();
    return 0;
}
