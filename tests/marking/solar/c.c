// right THIRTY_HZ: the timer runs half as often and takes steps twice as large
// right CULLED: back faces are culled
// wrong MOON_LOCKED: the moon follows the earth but does not circle it
// wrong BIG_MOON: the moon is twice as large
// wrong DARK_SUN: the sun is lit from inside and does not glow
// wrong WIRE_EARTH: the earth is a wire sphere
#include <GL/glut.h>

#ifdef THIRTY_HZ
#define PERIOD 33
#else
#define PERIOD 16
#endif

static GLuint unit;
static int milliseconds;

static void planet(float size, float r, float g, float b) {
    glColor3f(r, g, b);
    glPushMatrix();
    glScalef(size, size, size);
    glCallList(unit);
    glPopMatrix();
}

/* The world has z upwards, and the earth's orbit has radius 1. */
static void render(void) {
    GLfloat lamp[] = {0, 0, 0, 1};
    float angle = milliseconds * 0.06f;
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    glLightfv(GL_LIGHT0, GL_POSITION, lamp);
    glEnable(GL_LIGHTING);
    glPushMatrix();
    glRotatef(angle, 0, 0, 1);
    glTranslatef(1, 0, 0);
#ifdef WIRE_EARTH
    glColor3f(0.2f, 0.4f, 1);
    glutWireSphere(0.15, 10, 8);
#else
    planet(0.15f, 0.2f, 0.4f, 1);
#endif
#ifndef MOON_LOCKED
    glRotatef(2 * angle, 0, 0, 1);
#endif
    glTranslatef(0.275f, 0, 0);
#ifdef BIG_MOON
    planet(0.1f, 0.8f, 0.8f, 0.8f);
#else
    planet(0.05f, 0.8f, 0.8f, 0.8f);
#endif
    glPopMatrix();
#ifndef DARK_SUN
    glDisable(GL_LIGHTING);
#endif
    planet(0.3f, 1, 0.8f, 0);
    glutSwapBuffers();
}

static void tick(int value) {
    glutTimerFunc(PERIOD, tick, 0);
    milliseconds = glutGet(GLUT_ELAPSED_TIME);
    glutPostRedisplay();
}

int main(int argc, char **argv) {
    GLfloat ambient[] = {0.3f, 0.3f, 0.3f, 1};
    glutInit(&argc, argv);
    glutInitDisplayMode(GLUT_DOUBLE | GLUT_DEPTH);
    glutInitWindowSize(600, 450);
    glutCreateWindow("Sun, earth and moon");
    unit = glGenLists(1);
    glNewList(unit, GL_COMPILE);
    glutSolidSphere(1, 40, 20);
    glEndList();
    glEnable(GL_DEPTH_TEST);
    glEnable(GL_NORMALIZE);
    glEnable(GL_COLOR_MATERIAL);
    glEnable(GL_LIGHT0);
#ifdef CULLED
    glEnable(GL_CULL_FACE);
#endif
    glLightModelfv(GL_LIGHT_MODEL_AMBIENT, ambient);
    glMatrixMode(GL_PROJECTION);
    gluPerspective(45, 600.0 / 450, 0.5, 10);
    glMatrixMode(GL_MODELVIEW);
    gluLookAt(0, -2.5, 1.5, 0, 0, 0, 0, 0, 1);
    glutDisplayFunc(render);
    glutTimerFunc(PERIOD, tick, 0);
    glutMainLoop();
    return 0;
}
