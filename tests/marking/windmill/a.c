// right SLOW_TIMER: the timer fires every 50 ms and turns the blades by 3 degrees
// right WRAP: the angle goes back to zero after each quarter turn
// wrong ROTATE_FIRST: the rotation comes before the translation, so the blades leave the tower
// wrong CLOCKWISE: the blades turn clockwise
// wrong NO_HUB: the hub is left out
#include <GL/glut.h>

#ifdef SLOW_TIMER
#define MS 50
#else
#define MS 20
#endif
float spin = 0;
GLUquadricObj *hub;

void tick(int unused)
{
    spin += 0.06 * MS;
#ifdef WRAP
    if (spin >= 90) spin -= 90;
#endif
    glutPostRedisplay();
    glutTimerFunc(MS, tick, 0);
}

void display(void)
{
    int k;
    glClear(GL_COLOR_BUFFER_BIT);
    glColor3f(0.5, 0.3, 0.1);
    glBegin(GL_TRIANGLE_STRIP);
    glVertex2f(-0.2, -0.7); glVertex2f(0.2, -0.7); glVertex2f(-0.1, 0.3); glVertex2f(0.1, 0.3);
    glEnd();
    glColor3f(0.2, 0.6, 0.2);
    glBegin(GL_QUADS);
    glVertex2f(-1, -1); glVertex2f(1, -1); glVertex2f(1, -0.7); glVertex2f(-1, -0.7);
    glEnd();
    glPushMatrix();
#if defined ROTATE_FIRST
    glRotatef(spin, 0, 0, 1);
    glTranslatef(0, 0.3, 0);
#elif defined CLOCKWISE
    glTranslatef(0, 0.3, 0);
    glRotatef(-spin, 0, 0, 1);
#else
    glTranslatef(0, 0.3, 0);
    glRotatef(spin, 0, 0, 1);
#endif
    glColor3f(1, 1, 1);
    for (k = 0; k < 360; k += 90) {
        glPushMatrix();
        glRotatef(k, 0, 0, 1);
        glBegin(GL_POLYGON);
        glVertex2f(0, 0); glVertex2f(0.1, 0.6); glVertex2f(-0.1, 0.6);
        glEnd();
        glPopMatrix();
    }
#ifndef NO_HUB
    glColor3f(0.8, 0, 0);
    gluDisk(hub, 0, 0.07, 20, 1);
#endif
    glPopMatrix();
    glutSwapBuffers();
}

int main(int argc, char **argv)
{
    glutInit(&argc, argv);
    glutInitDisplayMode(GLUT_DOUBLE | GLUT_RGB);
    glutInitWindowSize(600, 600);
    glutCreateWindow("windmill");
    glClearColor(0.6, 0.8, 1, 1);
    hub = gluNewQuadric();
    glutDisplayFunc(display);
    glutTimerFunc(MS, tick, 0);
    glutMainLoop();
    return 0;
}
