/* Draw a still picture of flat, filled shapes in a 4:3 window. In a view of 80 by 60 units
   with the origin at the bottom left, it shows a light blue sky (0.5, 0.8, 1) and:
   - green grass (0.2, 0.6, 0.2) across the whole width, up to y = 15;
   - a sand-coloured wall (0.9, 0.8, 0.5) from (16, 10) to (40, 30);
   - a dark red roof (0.7, 0.1, 0.1) with the corners (12, 30), (44, 30) and (28, 42);
   - a brown door (0.4, 0.2, 0.1) from (20, 10) to (26, 22);
   - a blue window (0.1, 0.3, 0.8) from (30, 18) to (36, 24);
   - a tree, whose trunk is as brown as the door and runs from (58, 10) to (62, 24), behind
     a round, dark green crown (0, 0.4, 0.1) of radius 8 at (60, 30);
   - a round, yellow sun (1, 0.9, 0) of radius 5 at (70, 51).
   Places may be off by half a unit. */
#include <GL/glut.h>
#include <math.h>

static void disc(float x, float y, float r) {
    glBegin(GL_POLYGON);
    for (int i = 0; i < 48; i++)
        glVertex2f(x + r * cosf(i * 6.2831853f / 48), y + r * sinf(i * 6.2831853f / 48));
    glEnd();
}

static void display(void) {
    glClear(GL_COLOR_BUFFER_BIT);
    glColor3f(0.2f, 0.6f, 0.2f); glRectf(0, 0, 80, 15);
    glColor3f(0.9f, 0.8f, 0.5f); glRectf(16, 10, 40, 30);
    glColor3f(0.7f, 0.1f, 0.1f);
    glBegin(GL_TRIANGLES);
    glVertex2f(12, 30); glVertex2f(44, 30); glVertex2f(28, 42);
    glEnd();
    glColor3f(0.1f, 0.3f, 0.8f); glRectf(30, 18, 36, 24);
    glColor3f(0.4f, 0.2f, 0.1f); glRectf(20, 10, 26, 22); glRectf(58, 10, 62, 24);
    glColor3f(0, 0.4f, 0.1f); disc(60, 30, 8);
    glColor3f(1, 0.9f, 0); disc(70, 51, 5);
    glutSwapBuffers();
}

int main(int argc, char **argv) {
    glutInit(&argc, argv);
    glutInitDisplayMode(GLUT_DOUBLE | GLUT_RGB);
    glutInitWindowSize(640, 480);
    glutCreateWindow("House");
    glClearColor(0.5f, 0.8f, 1, 1);
    glMatrixMode(GL_PROJECTION);
    gluOrtho2D(0, 80, 0, 60);
    glMatrixMode(GL_MODELVIEW);
    glutDisplayFunc(display);
    glutMainLoop();
    return 0;
}
