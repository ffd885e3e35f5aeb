// right BIG_POINTS: the points have size 2
// right CIRCLE_FIRST: the circle is drawn before the lines
// wrong QUARTER: only a quarter of the circle is plotted
// wrong NO_STEEP: steep lines are treated as shallow ones, so the green line is a short diagonal
// wrong ALWAYS_UP: y always increases, so the yellow line rises out of the window
// wrong ALL_WHITE: the lines are white
#include <GL/glut.h>
#include <stdlib.h>

void setPixel(int x, int y) {
    glBegin(GL_POINTS);
    glVertex2i(x, y);
    glEnd();
    glFlush();
}

void bresenham(int x1, int y1, int x2, int y2) {
    int dx = abs(x2 - x1), dy = abs(y2 - y1), x = x1, y = y1, incy = 1, p, i;
#ifndef ALWAYS_UP
    if (y2 < y1) incy = -1;
#endif
#ifndef NO_STEEP
    if (dy > dx) {
        p = 2 * dx - dy;
        for (i = 0; i <= dy; i++) {
            setPixel(x, y);
            if (p >= 0) { x++; p -= 2 * dy; }
            p += 2 * dx;
            y += incy;
        }
        return;
    }
#endif
    p = 2 * dy - dx;
    for (i = 0; i <= dx; i++) {
        setPixel(x, y);
        if (p >= 0) { y += incy; p -= 2 * dx; }
        p += 2 * dy;
        x++;
    }
}

void midpoint(int xc, int yc, int r) {
    int x = 0, y = r, p = 1 - r;
    glColor3f(1, 1, 1);
    while (x <= y) {
        setPixel(xc + x, yc + y); setPixel(xc + y, yc + x);
#ifndef QUARTER
        setPixel(xc - x, yc + y); setPixel(xc - y, yc + x);
        setPixel(xc + x, yc - y); setPixel(xc + y, yc - x);
        setPixel(xc - x, yc - y); setPixel(xc - y, yc - x);
#endif
        x++;
        if (p < 0) p += 2 * x + 1;
        else { y--; p += 2 * (x - y) + 1; }
    }
}

void pen(float r, float g, float b) {
#ifndef ALL_WHITE
    glColor3f(r, g, b);
#endif
}

void display(void) {
    glClear(GL_COLOR_BUFFER_BIT);
#ifdef CIRCLE_FIRST
    midpoint(240, 220, 80);
#endif
    pen(1, 0, 0); bresenham(20, 30, 380, 130);
    pen(0, 1, 0); bresenham(40, 60, 110, 380);
    pen(1, 1, 0); bresenham(150, 380, 380, 310);
#ifndef CIRCLE_FIRST
    midpoint(240, 220, 80);
#endif
}

int main(int argc, char **argv) {
    glutInit(&argc, argv);
    glutInitWindowSize(400, 400);
    glutCreateWindow("Bresenham");
    gluOrtho2D(0, 400, 0, 400);
#ifdef BIG_POINTS
    glPointSize(2);
#endif
    glutDisplayFunc(display);
    glutMainLoop();
    return 0;
}
