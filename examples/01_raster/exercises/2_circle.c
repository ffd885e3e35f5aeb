// Three circles about the origin, on a board of enlarged pixels.
#include <GL/glut.h>

const float SURFACE[] = {0.14, 0.16, 0.22}, BLUE[] = {0.35, 0.64, 0.97};
const float GREEN[] = {0.48, 0.83, 0.54}, ORANGE[] = {0.97, 0.62, 0.30};

void plot(int x, int y) { glRectf(x - 0.44, y - 0.44, x + 0.44, y + 0.44); }

void mirror(int x, int y) {
#ifdef SOLUTION
    plot(x, y); plot(-x, y); plot(x, -y); plot(-x, -y);
    plot(y, x); plot(-y, x); plot(y, -x); plot(-y, -x);
#else
    // TODO: Plot the other seven mirror images of this pixel too.
    plot(x, y);
#endif
}

// Walks from the top of the circle to its diagonal.
void circle(int r) {
    int x = 0, y = r, d = 1 - r;
    while (x <= y) {
        mirror(x, y);
#ifdef SOLUTION
        if (d < 0) {
            d += 2 * x + 3;
        } else {
            d += 2 * (x - y) + 5;
            y--;
        }
#else
        // TODO: Update d, and lower y when the midpoint is not inside the circle.
        (void)d; // This line can go once you use d.
#endif
        x++;
    }
}

void display(void) {
    glClear(GL_COLOR_BUFFER_BIT);
    glColor3fv(SURFACE);
    for (int y = -15; y <= 15; y++)
        for (int x = -15; x <= 15; x++) plot(x, y);
    glColor3fv(BLUE);
    circle(14);
    glColor3fv(GREEN);
    circle(10);
    glColor3fv(ORANGE);
    circle(5);
    glutSwapBuffers();
}

int main(int argc, char **argv) {
    glutInit(&argc, argv);
    glutInitDisplayMode(GLUT_RGB | GLUT_DOUBLE);
    glutInitWindowSize(496, 496);
    glutCreateWindow("The midpoint circle");
    glClearColor(0.09, 0.11, 0.14, 1);
    glMatrixMode(GL_PROJECTION);
    gluOrtho2D(-15.5, 15.5, -15.5, 15.5);
    glMatrixMode(GL_MODELVIEW);
    glutDisplayFunc(display);
    glutMainLoop();
    return 0;
}
