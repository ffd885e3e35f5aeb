// The Sierpinski triangle at level 4: three half-sized copies of level 3, and so on down.
#include <GL/glut.h>

const float TEAL[] = {0.27, 0.79, 0.77}, PINK[] = {0.95, 0.52, 0.75};
typedef struct { float x, y; } Point;

Point middle(Point a, Point b) { return (Point){(a.x + b.x) / 2, (a.y + b.y) / 2}; }

// Fills a triangle with a colour that depends on how high it lies.
void triangle(Point a, Point b, Point c) {
    float t = 0.5 + (a.y + b.y + c.y) / 4.8, colour[3];
    for (int k = 0; k < 3; k++) colour[k] = (1 - t) * TEAL[k] + t * PINK[k];
    glColor3fv(colour);
    glBegin(GL_TRIANGLES);
    glVertex2f(a.x, a.y);
    glVertex2f(b.x, b.y);
    glVertex2f(c.x, c.y);
    glEnd();
}

void sierpinski(Point a, Point b, Point c, int level) {
#ifdef SOLUTION
    if (level == 0) {
        triangle(a, b, c);
        return;
    }
    Point ab = middle(a, b), bc = middle(b, c), ca = middle(c, a);
    sierpinski(a, ab, ca, level - 1);
    sierpinski(ab, b, bc, level - 1);
    sierpinski(ca, bc, c, level - 1);
#else
    // TODO: Draw the triangle only at level 0, and otherwise recurse into its three corners.
    triangle(a, b, c);
#endif
}

void display(void) {
    glClear(GL_COLOR_BUFFER_BIT);
    sierpinski((Point){-0.92, -0.8}, (Point){0.92, -0.8}, (Point){0, 0.8}, 4);
    glutSwapBuffers();
}

int main(int argc, char **argv) {
    glutInit(&argc, argv);
    glutInitDisplayMode(GLUT_RGB | GLUT_DOUBLE);
    glutInitWindowSize(480, 480);
    glutCreateWindow("The Sierpiński triangle");
    glClearColor(0.09, 0.11, 0.14, 1);
    glutDisplayFunc(display);
    glutMainLoop();
    return 0;
}
