/* A square white window shows the range from -1 to 1 on both axes. Draw the Sierpinski gasket with the
   corners (-0.9, -0.8), (0.9, -0.8) and (0, 0.8), subdivided exactly four times, so that it has
   81 filled triangles. They are all dark green (0, 0.5, 0.2), and the holes show the background. */
#include <GL/glut.h>

static void divide(const float *a, const float *b, const float *c, int depth) {
    float ab[2], bc[2], ca[2];
    if (depth == 0) {
        glVertex2fv(a);
        glVertex2fv(b);
        glVertex2fv(c);
        return;
    }
    for (int i = 0; i < 2; i++) {
        ab[i] = (a[i] + b[i]) / 2;
        bc[i] = (b[i] + c[i]) / 2;
        ca[i] = (c[i] + a[i]) / 2;
    }
    divide(a, ab, ca, depth - 1);
    divide(ab, b, bc, depth - 1);
    divide(ca, bc, c, depth - 1);
}

static void display(void) {
    static const float v[3][2] = {{-0.9f, -0.8f}, {0.9f, -0.8f}, {0, 0.8f}};
    glClear(GL_COLOR_BUFFER_BIT);
    glColor3f(0, 0.5f, 0.2f);
    glBegin(GL_TRIANGLES);
    divide(v[0], v[1], v[2], 4);
    glEnd();
    glFlush();
}

int main(int argc, char **argv) {
    glutInit(&argc, argv);
    glutInitDisplayMode(GLUT_SINGLE | GLUT_RGB);
    glutInitWindowSize(512, 512);
    glutCreateWindow("Sierpinski gasket");
    glClearColor(1, 1, 1, 1);
    glutDisplayFunc(display);
    glutMainLoop();
    return 0;
}
