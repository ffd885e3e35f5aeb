// right WHOLE_FIELD: the blue covers the whole flag before the band is drawn
// right SMALL_WINDOW: the window is 360 by 240
// wrong SCALE_FIRST: the stars are scaled before they are moved, so they gather near the middle
// wrong WHITE_DISC: the disc keeps the white of the stars
// wrong PENTAGONS: the inner corners of the stars are left out
#include <GL/glut.h>
#include <cmath>
#include <vector>

struct Place { float x, y; };
static const std::vector<Place> stars = {{0.4f, 0.5f}, {1.0f, 0.5f}, {0.7f, -0.05f}};
static GLuint unitStar;
static GLUquadric *quadric;

static void band(float bottom, float top) {
    glBegin(GL_TRIANGLE_STRIP);
    for (float x : {-1.5f, 1.5f}) { glVertex2f(x, top); glVertex2f(x, bottom); }
    glEnd();
}

static void render() {
    glClear(GL_COLOR_BUFFER_BIT);
    glColor3f(0, 0.2f, 0.6f);
#ifdef WHOLE_FIELD
    band(-1, 1);
#else
    band(-0.5f, 1);
#endif
    glColor3f(0.85f, 0.1f, 0.1f);
    band(-1, -0.5f);
    glColor3f(1, 1, 1);
    for (const Place &p : stars) {
        glPushMatrix();
#ifdef SCALE_FIRST
        glScalef(0.2f, 0.2f, 1);
        glTranslatef(p.x, p.y, 0);
#else
        glTranslatef(p.x, p.y, 0);
        glScalef(0.2f, 0.2f, 1);
#endif
        glCallList(unitStar);
        glPopMatrix();
    }
#ifndef WHITE_DISC
    glColor3f(1, 0.85f, 0);
#endif
    glPushMatrix();
    glTranslatef(-0.6f, 0.25f, 0);
    gluDisk(quadric, 0, 0.4, 48, 2);
    glPopMatrix();
    glutSwapBuffers();
}

int main(int argc, char **argv) {
    glutInit(&argc, argv);
    glutInitDisplayMode(GLUT_DOUBLE | GLUT_RGBA);
#ifdef SMALL_WINDOW
    glutInitWindowSize(360, 240);
#else
    glutInitWindowSize(900, 600);
#endif
    glutCreateWindow("Assignment 1");
    quadric = gluNewQuadric();
    glNewList(unitStar = glGenLists(1), GL_COMPILE);
    glBegin(GL_TRIANGLE_FAN);
    glVertex2f(0, 0);
    for (int i = 0; i <= 10; ++i) {
#ifdef PENTAGONS
        if (i & 1) continue;
#endif
        float r = (i & 1) ? 0.382f : 1;
        glVertex2f(r * std::sin(i * 0.6283185f), r * std::cos(i * 0.6283185f));
    }
    glEnd();
    glEndList();
    glutReshapeFunc([](int w, int h) {
        glViewport(0, 0, w, h);
        glMatrixMode(GL_PROJECTION);
        glLoadIdentity();
        gluOrtho2D(-1.5, 1.5, -1, 1);
        glMatrixMode(GL_MODELVIEW);
    });
    glutDisplayFunc(render);
    glutMainLoop();
}
