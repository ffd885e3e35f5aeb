// right FAST_TIMER: the timer fires every 10 ms with a smaller step
// right SOFTER: the colours have 0.95 in place of 1
// wrong NO_DEPTH: the depth test is never enabled
// wrong Y_AXIS: the cube turns about the y axis
// wrong OPEN_BOX: the top face is left out
#include <GL/glut.h>

#ifdef FAST_TIMER
#define DELAY 10
#else
#define DELAY 30
#endif
#ifdef SOFTER
#define C 0.95
#else
#define C 1.0
#endif
float angle;

/* Every side is the same square, turned into its place. */
void side(float turn, float x, float y, float r, float g, float b)
{
    glPushMatrix();
    glRotatef(turn, x, y, 0);
    glTranslatef(0, 0, 0.5);
    glColor3f(r, g, b);
    glRectf(-0.5, -0.5, 0.5, 0.5);
    glPopMatrix();
}

void display(void)
{
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    glLoadIdentity();
    glTranslatef(0, 0, -3);
#ifdef Y_AXIS
    glRotatef(angle, 0, 1, 0);
#else
    glRotatef(angle, 1, 1, 0);
#endif
    side(0, 0, 1, 0, 0, C);
    side(90, 0, 1, C, 0, 0);
    side(180, 0, 1, C, C, 0);
    side(270, 0, 1, 0, C, C);
    side(90, 1, 0, C, 0, C);
#ifndef OPEN_BOX
    side(-90, 1, 0, 0, C, 0);
#endif
    glutSwapBuffers();
}

void update(int value)
{
    angle += 0.09 * DELAY;
    glutTimerFunc(DELAY, update, 0);
    glutPostRedisplay();
}

int main(int argc, char **argv)
{
    glutInit(&argc, argv);
    glutInitDisplayMode(GLUT_DOUBLE | GLUT_RGB | GLUT_DEPTH);
    glutInitWindowSize(400, 400);
    glutCreateWindow("cube");
    glClearColor(0.15, 0.15, 0.15, 1);
#ifndef NO_DEPTH
    glEnable(GL_DEPTH_TEST);
#endif
    glMatrixMode(GL_PROJECTION);
    gluPerspective(45, 1, 0.1, 10);
    glMatrixMode(GL_MODELVIEW);
    glutDisplayFunc(display);
    glutTimerFunc(DELAY, update, 0);
    glutMainLoop();
    return 0;
}
