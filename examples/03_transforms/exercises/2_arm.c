// A waving robot arm, with an upper arm, a forearm and two fingers.
#include <GL/glut.h>
#include <math.h>

#define PI 3.14159265358979

const float GRID[] = {0.20, 0.24, 0.31}, WHITE[] = {0.91, 0.93, 0.96};
const float BLUE[] = {0.35, 0.64, 0.97}, TEAL[] = {0.27, 0.79, 0.77};
const float ORANGE[] = {0.97, 0.62, 0.30}, YELLOW[] = {0.96, 0.83, 0.40};

float shoulder, elbow, grip; // The angles of the joints, in degrees anticlockwise.

void disc(float x, float y, float radius) {
    glBegin(GL_POLYGON);
    for (int i = 0; i < 40; i++) glVertex2f(x + radius * cos(i * PI / 20), y + radius * sin(i * PI / 20));
    glEnd();
}

// Draws a part that runs from its joint at the origin up the y axis.
void limb(float length, const float *colour) {
    float half = 0.08 + 0.09 * length;
    glColor3fv(colour);
    glRectf(-half, 0, half, length);
    disc(0, 0, half);
    disc(0, length, half);
    glColor3fv(WHITE);
    disc(0, 0, half / 2);
}

void arm(void) {
    glRotatef(shoulder, 0, 0, 1);
    limb(3, BLUE);
#ifdef SOLUTION
    glTranslatef(0, 3, 0);
    glRotatef(elbow, 0, 0, 1);
    limb(2.5, TEAL);
    glTranslatef(0, 2.5, 0);
    glPushMatrix();
    glRotatef(grip, 0, 0, 1);
    limb(1.4, ORANGE);
    glPopMatrix();
    glPushMatrix();
    glRotatef(-grip, 0, 0, 1);
    limb(1.4, YELLOW);
    glPopMatrix();
#else
    // TODO: Add the forearm at the end of the upper arm, and two fingers at the end of the forearm.
#endif
}

void display(void) {
    float seconds = glutGet(GLUT_ELAPSED_TIME) / 1000.0f;
    shoulder = 15 + 20 * sin(1.5 * seconds);
    elbow = -60 - 25 * sin(2 * seconds);
    grip = 35 + 15 * sin(4 * seconds);
    glClear(GL_COLOR_BUFFER_BIT);
    glLoadIdentity();
    glColor3fv(GRID);
    glRectf(-3, -1, 5, -0.5);
    disc(0, -0.5, 1.1);
    arm();
    glutSwapBuffers();
}

int main(int argc, char **argv) {
    glutInit(&argc, argv);
    glutInitDisplayMode(GLUT_RGB | GLUT_DOUBLE);
    glutInitWindowSize(480, 480);
    glutCreateWindow("A jointed arm");
    glClearColor(0.09, 0.11, 0.14, 1);
    glMatrixMode(GL_PROJECTION);
    gluOrtho2D(-3, 5, -1, 7);
    glMatrixMode(GL_MODELVIEW);
    glutIdleFunc(glutPostRedisplay);
    glutDisplayFunc(display);
    glutMainLoop();
    return 0;
}
