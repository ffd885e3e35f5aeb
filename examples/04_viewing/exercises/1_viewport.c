// A landscape of 12 by 9 units, with a close-up of its house in the upper right corner.
#include <GL/glut.h>
#include <math.h>

#define PI 3.14159265358979

const float GRID[] = {0.20, 0.24, 0.31}, WHITE[] = {0.91, 0.93, 0.96};
const float GREEN[] = {0.48, 0.83, 0.54}, RED[] = {0.95, 0.40, 0.42};
const float YELLOW[] = {0.96, 0.83, 0.40}, BLUE[] = {0.35, 0.64, 0.97};

void disc(float x, float y, float radius) {
    glBegin(GL_POLYGON);
    for (int i = 0; i < 40; i++) glVertex2f(x + radius * cos(i * PI / 20), y + radius * sin(i * PI / 20));
    glEnd();
}

void landscape(void) {
    glColor3fv(GRID);
    glRectf(0, 0, 12, 9);
    glColor3fv(YELLOW);
    disc(2, 7, 0.9);
    glColor3fv(GREEN);
    glRectf(0, 0, 12, 1.4);
    disc(9, -1.5, 4.5);
    glColor3fv(WHITE);
    glRectf(2, 1.4, 4, 2.6);
    glColor3fv(RED);
    glBegin(GL_TRIANGLES);
    glVertex2f(1.6, 2.6); glVertex2f(4.4, 2.6); glVertex2f(3, 3.8);
    glEnd();
    glColor3fv(BLUE);
    glRectf(2.3, 1.4, 2.8, 2.3);
    glRectf(3.2, 1.8, 3.7, 2.3);
    glColor3fv(YELLOW);
    disc(3, 3.05, 0.28);
}

void display(void) {
    glClear(GL_COLOR_BUFFER_BIT);
    glMatrixMode(GL_PROJECTION);
    glLoadIdentity();
    glViewport(0, 0, 480, 360);
    gluOrtho2D(0, 12, 0, 9);
    landscape();
    glColor3fv(WHITE);
    glRectf(6.525, 4.775, 11.725, 8.725); // The frame of the close-up.

    glLoadIdentity();
#ifdef SOLUTION
    glViewport(265, 195, 200, 150);
    gluOrtho2D(1, 5, 1, 4);
#else
    // TODO: Put the viewport inside the frame, and the window around the house.
    glViewport(300, 220, 60, 100);
    gluOrtho2D(0, 12, 0, 9);
#endif
    landscape();
    glutSwapBuffers();
}

int main(int argc, char **argv) {
    glutInit(&argc, argv);
    glutInitDisplayMode(GLUT_RGB | GLUT_DOUBLE);
    glutInitWindowSize(480, 360);
    glutCreateWindow("Window and viewport");
    glClearColor(0.09, 0.11, 0.14, 1);
    glutDisplayFunc(display);
    glutMainLoop();
    return 0;
}
