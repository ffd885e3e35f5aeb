// A Bezier curve with five control points, and beads on it at equal steps of t.
#include <GL/glut.h>
#include <math.h>

#define PI 3.14159265358979
enum { COUNT = 5 };

const float GREY[] = {0.55, 0.60, 0.68}, BLUE[] = {0.35, 0.64, 0.97};
const float TEAL[] = {0.27, 0.79, 0.77}, PINK[] = {0.95, 0.52, 0.75};
typedef struct { float x, y; } Point;
const Point CONTROL[COUNT] = {{40, 50}, {60, 325}, {300, 320}, {230, 30}, {440, 190}};

Point mix(Point a, Point b, float t) { return (Point){(1 - t) * a.x + t * b.x, (1 - t) * a.y + t * b.y}; }

Point bezier(float t) {
    Point p[COUNT];
    for (int i = 0; i < COUNT; i++) p[i] = CONTROL[i];
#ifdef SOLUTION
    for (int n = COUNT - 1; n > 0; n--)
        for (int i = 0; i < n; i++) p[i] = mix(p[i], p[i + 1], t);
    return p[0];
#else
    // TODO: Mix neighbouring points, round after round, until one point is left.
    return mix(p[0], p[COUNT - 1], t);
#endif
}

void disc(float x, float y, float radius) {
    glBegin(GL_POLYGON);
    for (int i = 0; i < 40; i++) glVertex2f(x + radius * cos(i * PI / 20), y + radius * sin(i * PI / 20));
    glEnd();
}

void display(void) {
    glClear(GL_COLOR_BUFFER_BIT);
    glColor3fv(GREY);
    glLineWidth(1);
    glBegin(GL_LINE_STRIP);
    for (int i = 0; i < COUNT; i++) glVertex2f(CONTROL[i].x, CONTROL[i].y);
    glEnd();
    glColor3fv(TEAL);
    glLineWidth(5);
    glBegin(GL_LINE_STRIP);
    for (int i = 0; i <= 64; i++) glVertex2f(bezier(i / 64.0).x, bezier(i / 64.0).y);
    glEnd();
    glColor3fv(PINK);
    for (int i = 1; i < 10; i++) disc(bezier(i / 10.0).x, bezier(i / 10.0).y, 9);
    glColor3fv(BLUE);
    for (int i = 0; i < COUNT; i++) disc(CONTROL[i].x, CONTROL[i].y, 10);
    glutSwapBuffers();
}

int main(int argc, char **argv) {
    glutInit(&argc, argv);
    glutInitDisplayMode(GLUT_RGB | GLUT_DOUBLE);
    glutInitWindowSize(480, 360);
    glutCreateWindow("De Casteljau's algorithm");
    glClearColor(0.09, 0.11, 0.14, 1);
    glMatrixMode(GL_PROJECTION);
    gluOrtho2D(0, 480, 0, 360);
    glMatrixMode(GL_MODELVIEW);
    glutDisplayFunc(display);
    glutMainLoop();
    return 0;
}
