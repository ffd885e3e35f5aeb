// A smooth loop through five points, with beads on it at equal steps of the parameter.
#include <GL/glut.h>
#include <math.h>

#define PI 3.14159265358979
enum { COUNT = 5 };

const float BLUE[] = {0.35, 0.64, 0.97}, TEAL[] = {0.27, 0.79, 0.77};
const float YELLOW[] = {0.96, 0.83, 0.40};
const float X[COUNT] = {70, 75, 400, 410, 240}, Y[COUNT] = {70, 290, 60, 280, 275};

// a, b, c and d are one coordinate of four points in a row. The result runs from b to c as s goes from 0 to 1.
float spline(float a, float b, float c, float d, float s) {
#ifdef SOLUTION
    float m0 = (c - a) / 2, m1 = (d - b) / 2;
    float s2 = s * s, s3 = s2 * s;
    return (2 * s3 - 3 * s2 + 1) * b + (3 * s2 - 2 * s3) * c + (s3 - 2 * s2 + s) * m0 + (s3 - s2) * m1;
#else
    // TODO: Find the tangents at b and c, and add up the four Hermite terms.
    return (1 - s) * b + s * c;
#endif
}

// Gives one coordinate of the loop, which passes point i at t = i.
float along(const float *p, float t) {
    int i = (int)t;
    return spline(p[(i + COUNT - 1) % COUNT], p[i % COUNT], p[(i + 1) % COUNT], p[(i + 2) % COUNT], t - i);
}

void disc(float x, float y, float radius) {
    glBegin(GL_POLYGON);
    for (int i = 0; i < 40; i++) glVertex2f(x + radius * cos(i * PI / 20), y + radius * sin(i * PI / 20));
    glEnd();
}

void display(void) {
    glClear(GL_COLOR_BUFFER_BIT);
    glColor3fv(TEAL);
    glBegin(GL_LINE_LOOP);
    for (float t = 0; t < COUNT; t += 1 / 32.0) glVertex2f(along(X, t), along(Y, t));
    glEnd();
    glColor3fv(YELLOW);
    for (float t = 0; t < COUNT; t += 0.25) disc(along(X, t), along(Y, t), 8);
    glColor3fv(BLUE);
    for (int i = 0; i < COUNT; i++) disc(X[i], Y[i], 13);
    glutSwapBuffers();
}

int main(int argc, char **argv) {
    glutInit(&argc, argv);
    glutInitDisplayMode(GLUT_RGB | GLUT_DOUBLE);
    glutInitWindowSize(480, 360);
    glutCreateWindow("A Catmull–Rom spline");
    glClearColor(0.09, 0.11, 0.14, 1);
    glMatrixMode(GL_PROJECTION);
    gluOrtho2D(0, 480, 0, 360);
    glMatrixMode(GL_MODELVIEW);
    glLineWidth(5);
    glutDisplayFunc(display);
    glutMainLoop();
    return 0;
}
