// right SCAN_BUFFER: the pixels are collected in an array and plotted row by row
// right NO_LAST_PIXEL: each line stops one pixel before its end
// wrong SEVEN_OCTANTS: a wrong sign leaves an eighth of the circle out
// wrong HALF_RADIUS: the circle has a radius of 40
// wrong Y_DOWN: y is counted from the top of the window
// wrong FLAT_RED: the red line's slope is rounded to zero, so it is horizontal
#include <GL/glut.h>
#include <stdlib.h>

enum { NONE, RED, GREEN, YELLOW, WHITE };
static const GLubyte palette[][3] = {{0, 0, 0}, {255, 0, 0}, {0, 255, 0}, {255, 255, 0}, {255, 255, 255}};
static unsigned char canvas[400][400];

static void emit(int x, int y, int ink) {
#ifdef Y_DOWN
    y = 399 - y;
#endif
    glColor3ubv(palette[ink]);
    glVertex2f((x + 0.5f) / 200 - 1, (y + 0.5f) / 200 - 1);
}

static void put(int x, int y, int ink) {
#ifdef SCAN_BUFFER
    canvas[y][x] = ink;
#else
    emit(x, y, ink);
#endif
}

static void segment(int x, int y, int xe, int ye, int ink) {
    int dx = xe - x, dy = abs(ye - y), up = ye > y ? 1 : -1, n = dx > dy ? dx : dy, ex = n / 2, ey = n / 2;
#ifdef FLAT_RED
    if (ink == RED) dy = dy / dx * dx;
#endif
#ifdef NO_LAST_PIXEL
    for (int i = 0; i < n; i++) {
#else
    for (int i = 0; i <= n; i++) {
#endif
        put(x, y, ink);
        if ((ex += dx) >= n) { ex -= n; x++; }
        if ((ey += dy) >= n) { ey -= n; y += up; }
    }
}

static void ring(int cx, int cy, int r) {
    int m[8][4] = {{1, 0, 0, 1}, {0, 1, 1, 0}, {0, -1, 1, 0}, {-1, 0, 0, 1},
                   {-1, 0, 0, -1}, {0, -1, -1, 0}, {0, 1, -1, 0}, {1, 0, 0, -1}};
#ifdef SEVEN_OCTANTS
    m[5][1] = 1;
#endif
    for (int k = 0; k < 8; k++)
        for (int x = r, y = 0; y <= x; y++) {
            put(cx + m[k][0] * x + m[k][1] * y, cy + m[k][2] * x + m[k][3] * y, WHITE);
            if ((x - 0.5) * (x - 0.5) + (y + 1) * (y + 1) > r * r) x--;
        }
}

static void display(void) {
    glClear(GL_COLOR_BUFFER_BIT);
    glCallList(1);
    glutSwapBuffers();
}

int main(int argc, char **argv) {
    glutInit(&argc, argv);
    glutInitDisplayMode(GLUT_DOUBLE | GLUT_RGBA);
    glutInitWindowSize(400, 400);
    glutCreateWindow("Exercise 2");
    glNewList(1, GL_COMPILE);
    glBegin(GL_POINTS);
    segment(40, 60, 110, 380, GREEN);
#ifdef HALF_RADIUS
    ring(240, 220, 40);
#else
    ring(240, 220, 80);
#endif
    segment(20, 30, 380, 130, RED);
    segment(150, 380, 380, 310, YELLOW);
    for (int y = 0; y < 400; y++)
        for (int x = 0; x < 400; x++)
            if (canvas[y][x]) emit(x, y, canvas[y][x]);
    glEnd();
    glEndList();
    glutDisplayFunc(display);
    glutMainLoop();
    return 0;
}
