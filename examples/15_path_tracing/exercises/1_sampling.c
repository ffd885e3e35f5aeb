// Directions on a hemisphere, seen from above on the left and from the side on the right.
#include <GL/glut.h>
#include <math.h>

#define PI 3.14159265358979
enum { SAMPLES = 64 };

const float GRID[] = {0.20, 0.24, 0.31}, YELLOW[] = {0.96, 0.83, 0.40};
const float TEAL[] = {0.27, 0.79, 0.77};
typedef struct { float x, y, z; } Vec;

// Turns two numbers between 0 and 1 into a unit vector whose z is not negative.
Vec direction(float u, float v) {
#ifdef SOLUTION
    float r = sqrt(u), phi = 2 * PI * v;
    return (Vec){r * cos(phi), r * sin(phi), sqrt(1 - u)};
#else
    // TODO: Choose a point of the unit disc evenly by area, and lift it onto the hemisphere.
    return (Vec){u, v, 0};
#endif
}

// Fills a half circle (turn = PI) or a whole one (turn = 2 * PI).
void arc(float x, float y, float radius, float turn) {
    glBegin(GL_POLYGON);
    for (int i = 0; i <= 48; i++) glVertex2f(x + radius * cos(turn * i / 48), y + radius * sin(turn * i / 48));
    glEnd();
}

void display(void) {
    glClear(GL_COLOR_BUFFER_BIT);
    glColor3fv(GRID);
    arc(-1.14, 0, 1, 2 * PI);
    arc(1.14, -0.5, 1, PI);
    for (int i = 0; i < SAMPLES; i++) {
        // These pairs are a low-discrepancy set: they leave no gaps and form no clumps.
        float u = (i + 0.5) / SAMPLES, v = fmod(i * 0.618034, 1), colour[3];
        Vec d = direction(u, v);
        for (int k = 0; k < 3; k++) colour[k] = (1 - u) * YELLOW[k] + u * TEAL[k];
        glColor3fv(colour);
        arc(-1.14 + d.x, d.y, 0.06, 2 * PI);
        arc(1.14 + d.x, -0.5 + d.z, 0.05, 2 * PI);
    }
    glutSwapBuffers();
}

int main(int argc, char **argv) {
    glutInit(&argc, argv);
    glutInitDisplayMode(GLUT_RGB | GLUT_DOUBLE);
    glutInitWindowSize(512, 256);
    glutCreateWindow("Sampling by the cosine");
    glClearColor(0.09, 0.11, 0.14, 1);
    glMatrixMode(GL_PROJECTION);
    gluOrtho2D(-2.3, 2.3, -1.15, 1.15);
    glMatrixMode(GL_MODELVIEW);
    glutDisplayFunc(display);
    glutMainLoop();
    return 0;
}
