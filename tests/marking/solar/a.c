// right COARSE: spheres have 12 slices
// right SPIN: the plain earth also turns about its own axis
// wrong NO_MOON: the moon is left out
// wrong TRANSLATE_FIRST: the earth is translated before it is rotated, so it stays in one place
// wrong HEADLIGHT: the light is placed before the camera, so it shines from the eye
// wrong TOO_FAST: everything moves twice as fast
#include <GL/glut.h>

#ifdef COARSE
#define SLICES 12
#else
#define SLICES 24
#endif

GLUquadricObj *ball;
float year, month;
GLfloat black[] = {0, 0, 0, 1}, yellow[] = {1, 0.8, 0, 1}, blue[] = {0.2, 0.4, 1, 1}, grey[] = {0.8, 0.8, 0.8, 1};

void body(double radius, GLfloat *colour, GLfloat *glow) {
    glMaterialfv(GL_FRONT, GL_AMBIENT_AND_DIFFUSE, colour);
    glMaterialfv(GL_FRONT, GL_EMISSION, glow);
    gluSphere(ball, radius, SLICES, SLICES);
}

void display(void) {
    GLfloat position[] = {0, 0, 0, 1};
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    glLoadIdentity();
#ifdef HEADLIGHT
    glLightfv(GL_LIGHT0, GL_POSITION, position);
#endif
    glTranslatef(0, 0, -11.66);
    glRotatef(31, 1, 0, 0);
#ifndef HEADLIGHT
    glLightfv(GL_LIGHT0, GL_POSITION, position);
#endif
    body(1.2, black, yellow);
#ifdef TRANSLATE_FIRST
    glTranslatef(4, 0, 0); glRotatef(year, 0, 1, 0);
#else
    glRotatef(year, 0, 1, 0); glTranslatef(4, 0, 0);
#endif
    glPushMatrix();
#ifdef SPIN
    glRotatef(year * 5, 0, 1, 0);
#endif
    body(0.6, blue, black);
    glPopMatrix();
#ifndef NO_MOON
    glRotatef(month - year, 0, 1, 0);
    glTranslatef(1.1, 0, 0);
    body(0.2, grey, black);
#endif
    glutSwapBuffers();
}

void timer(int value) {
#ifdef TOO_FAST
    year += 2; month += 6;
#else
    year += 1; month += 3;
#endif
    glutPostRedisplay();
    glutTimerFunc(16, timer, 0);
}

void reshape(int w, int h) {
    glViewport(0, 0, w, h);
    glMatrixMode(GL_PROJECTION);
    glLoadIdentity();
    gluPerspective(45, (float)w / h, 0.1, 100);
    glMatrixMode(GL_MODELVIEW);
}

int main(int argc, char **argv) {
    GLfloat ambient[] = {0.1, 0.1, 0.1, 1};
    glutInit(&argc, argv);
    glutInitDisplayMode(GLUT_DOUBLE | GLUT_RGB | GLUT_DEPTH);
    glutInitWindowSize(800, 600);
    glutCreateWindow("planets");
    ball = gluNewQuadric();
    glEnable(GL_DEPTH_TEST);
    glEnable(GL_LIGHTING);
    glEnable(GL_LIGHT0);
    glLightfv(GL_LIGHT0, GL_AMBIENT, ambient);
    glutDisplayFunc(display);
    glutReshapeFunc(reshape);
    glutTimerFunc(16, timer, 0);
    glutMainLoop();
    return 0;
}
