// Three lines on a board of enlarged pixels, whose centres lie at whole numbers.
#include <GL/glut.h>

const float SURFACE[] = {0.14, 0.16, 0.22}, WHITE[] = {0.91, 0.93, 0.96};
const float BLUE[] = {0.35, 0.64, 0.97}, GREEN[] = {0.48, 0.83, 0.54};
const float ORANGE[] = {0.97, 0.62, 0.30};

void plot(int x, int y) { glRectf(x - 0.45, y - 0.45, x + 0.45, y + 0.45); }

// Plots the line from (x0, y0) to (x1, y1), where 0 <= dy <= dx.
void line(int x0, int y0, int x1, int y1) {
#ifdef SOLUTION
    int dx = x1 - x0, dy = y1 - y0;
    int d = 2 * dy - dx;
    for (int x = x0, y = y0; x <= x1; x++) {
        plot(x, y);
        if (d < 0) {
            d += 2 * dy;
        } else {
            y++;
            d += 2 * dy - 2 * dx;
        }
    }
#else
    // TODO: Keep a decision variable d, and let its sign say when y goes up by one.
    int dx = x1 - x0, dy = y1 - y0;
    (void)dx, (void)dy; // This line can go once you use both.
    for (int x = x0, y = y0; x <= x1; x++) {
        plot(x, y);
    }
#endif
}

// Draws the pixels of a line, and the exact line over them.
void compare(const float *colour, int x0, int y0, int x1, int y1) {
    glColor3fv(colour);
    line(x0, y0, x1, y1);
    glColor3fv(WHITE);
    glBegin(GL_QUADS);
    glVertex2f(x0, y0 - 0.05); glVertex2f(x1, y1 - 0.05);
    glVertex2f(x1, y1 + 0.05); glVertex2f(x0, y0 + 0.05);
    glEnd();
}

void display(void) {
    glClear(GL_COLOR_BUFFER_BIT);
    glColor3fv(SURFACE);
    for (int y = 0; y < 18; y++)
        for (int x = 0; x < 24; x++) plot(x, y);
    compare(BLUE, 1, 1, 22, 5);
    compare(GREEN, 1, 4, 22, 14);
    compare(ORANGE, 1, 7, 12, 16);
    glutSwapBuffers();
}

int main(int argc, char **argv) {
    glutInit(&argc, argv);
    glutInitDisplayMode(GLUT_RGB | GLUT_DOUBLE);
    glutInitWindowSize(480, 360);
    glutCreateWindow("Bresenham's line");
    glClearColor(0.09, 0.11, 0.14, 1);
    glMatrixMode(GL_PROJECTION);
    gluOrtho2D(-0.5, 23.5, -0.5, 17.5);
    glMatrixMode(GL_MODELVIEW);
    glutDisplayFunc(display);
    glutMainLoop();
    return 0;
}
