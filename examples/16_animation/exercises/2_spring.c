// A weight that bounces on a spring, beside a graph of the spring's length over time.
#include <GL/glut.h>
#include <math.h>

#define PI 3.14159265358979
enum { STEPS = 169 };
const float STEP = 0.025; // The time step, in seconds.

const float GRID[] = {0.20, 0.24, 0.31}, GREY[] = {0.55, 0.60, 0.68};
const float TEAL[] = {0.27, 0.79, 0.77}, ORANGE[] = {0.97, 0.62, 0.30};
float x = 1, v = 0; // The spring's length and the weight's velocity, both measured downwards.
float lengths[STEPS];

// Advances x and v by h seconds.
void step(float h) {
#ifdef SOLUTION
    float a = 9.8 - 40 * (x - 2) / 2;
    v += h * a;
    x += h * v;
#else
    // TODO: Add the spring's pull to the acceleration, and move with the new velocity.
    float a = 9.8;
    x += h * v;
    v += h * a;
#endif
}

void disc(float x, float y, float radius) {
    glBegin(GL_POLYGON);
    for (int i = 0; i < 40; i++) glVertex2f(x + radius * cos(i * PI / 20), y + radius * sin(i * PI / 20));
    glEnd();
}

void display(void) {
    float seconds = glutGet(GLUT_ELAPSED_TIME) / 1000.0f;
    int now = (int)(seconds / STEP + 0.25) % STEPS;
    glClear(GL_COLOR_BUFFER_BIT);
    glColor3fv(GRID);
    glRectf(0.3, -0.2, 1.7, 0);
    glRectf(2, 0, 7.7, 5);
    glColor3fv(TEAL);
    glBegin(GL_LINE_STRIP);
    for (int i = 0; i < STEPS; i++) glVertex2f(2.2 + 5.3 * i / STEPS, lengths[i]);
    glEnd();
    glColor3fv(GREY);
    glBegin(GL_LINE_STRIP);
    for (int i = 0; i <= 24; i++) glVertex2f(1 + 0.25 * sin(i * PI / 2), lengths[now] * i / 24);
    glEnd();
    glColor3fv(ORANGE);
    disc(1, lengths[now], 0.4);
    disc(2.2 + 5.3 * now / STEPS, lengths[now], 0.13);
    glutSwapBuffers();
}

int main(int argc, char **argv) {
    glutInit(&argc, argv);
    glutInitDisplayMode(GLUT_RGB | GLUT_DOUBLE);
    glutInitWindowSize(480, 360);
    glutCreateWindow("A mass on a spring");
    glClearColor(0.09, 0.11, 0.14, 1);
    for (int i = 0; i < STEPS; i++) {
        lengths[i] = x;
        step(STEP);
    }
    glMatrixMode(GL_PROJECTION);
    gluOrtho2D(0, 8, 5.5, -0.5);
    glMatrixMode(GL_MODELVIEW);
    glLineWidth(4);
    glutIdleFunc(glutPostRedisplay);
    glutDisplayFunc(display);
    glutMainLoop();
    return 0;
}
