/* Draw a flag, 30 units wide and 20 high, that fills a 3:2 window. The origin is its lower left corner.
   The field is blue (0, 0.2, 0.6), and a red (0.85, 0.1, 0.1) band covers the lowest 5 units.
   A full yellow (1, 0.85, 0) disc of radius 4 has its centre at (9, 12.5).
   Three filled white five-pointed stars, each with one point straight up, have their centres at
   (19, 15), (25, 15) and (22, 9.5). Their outer radius is 2 and their inner radius is 0.76. */
#include <GL/glut.h>
#include <math.h>
#define PI 3.14159265f

static void star(float x, float y) {
    glBegin(GL_TRIANGLE_FAN);
    glVertex2f(x, y);
    for (int i = 0; i <= 10; i++) {
        float r = i % 2 ? 0.76f : 2, a = PI / 2 + i * PI / 5;
        glVertex2f(x + r * cosf(a), y + r * sinf(a));
    }
    glEnd();
}

static void display(void) {
    glClear(GL_COLOR_BUFFER_BIT);
    glColor3f(0, 0.2f, 0.6f);
    glRectf(0, 0, 30, 20);
    glColor3f(0.85f, 0.1f, 0.1f);
    glRectf(0, 0, 30, 5);
    glColor3f(1, 0.85f, 0);
    glBegin(GL_TRIANGLE_FAN);
    glVertex2f(9, 12.5f);
    for (int i = 0; i <= 64; i++) glVertex2f(9 + 4 * cosf(i * PI / 32), 12.5f + 4 * sinf(i * PI / 32));
    glEnd();
    glColor3f(1, 1, 1);
    star(19, 15);
    star(25, 15);
    star(22, 9.5f);
    glutSwapBuffers();
}

int main(int argc, char **argv) {
    glutInit(&argc, argv);
    glutInitDisplayMode(GLUT_DOUBLE | GLUT_RGB);
    glutInitWindowSize(600, 400);
    glutCreateWindow("Flag");
    glMatrixMode(GL_PROJECTION);
    gluOrtho2D(0, 30, 0, 20);
    glMatrixMode(GL_MODELVIEW);
    glutDisplayFunc(display);
    glutMainLoop();
    return 0;
}
