/* Rasterise lines with Bresenham's algorithm and a circle with the midpoint algorithm, and plot
   them as GL_POINTS of size 1 or 2. The window is black and has 400 by 400 pixels, with (0, 0)
   at the bottom left. Draw these, complete and without gaps:
   - a red line from (20, 30) to (380, 130), which is shallow;
   - a green line from (40, 60) to (110, 380), which is steep;
   - a yellow line from (150, 380) to (380, 310), which falls;
   - the outline of a white circle of radius 80 around (240, 220). */
#include <GL/glut.h>
#include <stdlib.h>

static void line(int x, int y, int x1, int y1) {
    int dx = abs(x1 - x), dy = -abs(y1 - y), sx = x < x1 ? 1 : -1, sy = y < y1 ? 1 : -1, error = dx + dy;
    for (;;) {
        glVertex2i(x, y);
        if (x == x1 && y == y1) break;
        int twice = 2 * error;
        if (twice >= dy) { error += dy; x += sx; }
        if (twice <= dx) { error += dx; y += sy; }
    }
}

static void circle(int cx, int cy, int r) {
    for (int x = 0, y = r, d = 1 - r; x <= y; x++) {
        glVertex2i(cx + x, cy + y); glVertex2i(cx - x, cy + y);
        glVertex2i(cx + x, cy - y); glVertex2i(cx - x, cy - y);
        glVertex2i(cx + y, cy + x); glVertex2i(cx - y, cy + x);
        glVertex2i(cx + y, cy - x); glVertex2i(cx - y, cy - x);
        if (d < 0) d += 2 * x + 3;
        else { d += 2 * (x - y) + 5; y--; }
    }
}

static void display(void) {
    glClear(GL_COLOR_BUFFER_BIT);
    glBegin(GL_POINTS);
    glColor3f(1, 0, 0); line(20, 30, 380, 130);
    glColor3f(0, 1, 0); line(40, 60, 110, 380);
    glColor3f(1, 1, 0); line(150, 380, 380, 310);
    glColor3f(1, 1, 1); circle(240, 220, 80);
    glEnd();
    glFlush();
}

int main(int argc, char **argv) {
    glutInit(&argc, argv);
    glutInitDisplayMode(GLUT_SINGLE | GLUT_RGB);
    glutInitWindowSize(400, 400);
    glutCreateWindow("Raster");
    glMatrixMode(GL_PROJECTION);
    gluOrtho2D(-0.5, 399.5, -0.5, 399.5);
    glutDisplayFunc(display);
    glutMainLoop();
    return 0;
}
