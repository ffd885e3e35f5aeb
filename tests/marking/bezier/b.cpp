// right DEEP: the curve is split eight times
// right DARKER: the polygon and the dots are slightly darker
// wrong SWAPPED: the curve takes the two middle points in the wrong order
// wrong FIRST_HALF: only the first half of the curve is drawn
// wrong NO_POLYGON: the control polygon is left out
#include <GL/glut.h>
#include <cmath>

struct V { double x, y; };
V mid(V a, V b) { return {(a.x + b.x) / 2, (a.y + b.y) / 2}; }
const V p[] = {{50, 100}, {100, 450}, {350, 400}, {450, 50}};
#ifdef DEEP
const int levels = 8;
#else
const int levels = 5;
#endif
#ifdef DARKER
const float grey = 0.45f, red = 0.93f;
#else
const float grey = 0.5f, red = 1;
#endif

void segment(V a, V b) { glVertex2d(a.x, a.y); glVertex2d(b.x, b.y); }

// This is de Casteljau's subdivision at the middle of the curve.
void split(V a, V b, V c, V d, int n) {
    if (n == 0) return segment(a, d);
    V ab = mid(a, b), bc = mid(b, c), cd = mid(c, d), l = mid(ab, bc), r = mid(bc, cd), m = mid(l, r);
    split(a, ab, l, m, n - 1);
#ifdef FIRST_HALF
    if (n == levels) return;
#endif
    split(m, r, cd, d, n - 1);
}

void scene() {
    glClearColor(1, 1, 1, 1);
    glClear(GL_COLOR_BUFFER_BIT);
    glLoadIdentity();
    gluOrtho2D(0, 500, 0, 500);
#ifndef NO_POLYGON
    glColor3f(grey, grey, grey);
    glLineWidth(1);
    glBegin(GL_LINES);
    for (int i = 1; i < 4; ++i) segment(p[i - 1], p[i]);
    glEnd();
#endif
    glColor3f(0, 0, 1);
    glLineWidth(3);
    glBegin(GL_LINES);
#ifdef SWAPPED
    split(p[0], p[2], p[1], p[3], levels);
#else
    split(p[0], p[1], p[2], p[3], levels);
#endif
    glEnd();
    glColor3f(red, 0, 0);
    for (V c : p) {
        glBegin(GL_POLYGON);
        for (int k = 0; k < 16; ++k) glVertex2d(c.x + 5 * std::cos(k * 0.3927), c.y + 5 * std::sin(k * 0.3927));
        glEnd();
    }
    glutSwapBuffers();
}

int main(int argc, char **argv) {
    glutInit(&argc, argv);
    glutInitDisplayMode(GLUT_DOUBLE | GLUT_RGB);
    glutInitWindowSize(500, 500);
    glutCreateWindow("de Casteljau");
    glutDisplayFunc(scene);
    glutMainLoop();
}
