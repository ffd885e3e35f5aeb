// right COARSE: spheres have 12 slices
// right DAY_SPIN: the earth also spins about its own axis
// wrong NO_MOON: the moon is left out
// wrong MOVE_FIRST: the earth is moved before it is rotated, so it spins in one place
// wrong WIRE: the spheres are wire frames
#include <GL/glut.h>

#ifdef COARSE
#define SLICES 12
#else
#define SLICES 20
#endif
GLUquadricObj *q;
float year = 0, month = 0;

void timer(int v)
{
    year += 1.5;
    month += 4.5;
    glutPostRedisplay();
    glutTimerFunc(25, timer, v);
}

void display(void)
{
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    glPushMatrix();
    glTranslatef(0, 0, -13);
    glRotatef(22.62, 1, 0, 0);
    glPushMatrix();
#ifdef MOVE_FIRST
    glTranslatef(4, 0, 0);
    glRotatef(year, 0, 1, 0);
#else
    glRotatef(year, 0, 1, 0);
    glTranslatef(4, 0, 0);
#endif
    glPushMatrix();
#ifdef DAY_SPIN
    glRotatef(year * 10, 0, 1, 0);
#endif
    glColor3f(0.1, 0.4, 1.0);
    gluSphere(q, 0.5, SLICES, SLICES);
    glPopMatrix();
#ifndef NO_MOON
    glRotatef(month, 0, 1, 0);
    glTranslatef(1, 0, 0);
    glColor3f(0.7, 0.7, 0.7);
    gluSphere(q, 0.15, SLICES, SLICES);
#endif
    glPopMatrix();
    glColor3f(1.0, 0.9, 0.0);
    gluSphere(q, 1.2, SLICES, SLICES);
    glPopMatrix();
    glutSwapBuffers();
}

int main(int argc, char **argv)
{
    glutInit(&argc, argv);
    glutInitDisplayMode(GLUT_DOUBLE | GLUT_RGB | GLUT_DEPTH);
    glutInitWindowSize(800, 600);
    glutCreateWindow("solar system");
    q = gluNewQuadric();
#ifdef WIRE
    gluQuadricDrawStyle(q, GLU_LINE);
#endif
    glEnable(GL_DEPTH_TEST);
    glMatrixMode(GL_PROJECTION);
    gluPerspective(45, 800.0 / 600.0, 0.1, 100);
    glMatrixMode(GL_MODELVIEW);
    glutDisplayFunc(display);
    glutTimerFunc(25, timer, 0);
    glutMainLoop();
    return 0;
}
