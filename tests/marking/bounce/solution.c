/* Animate a ball that bounces in a box. The 4:3 window shows 80 by 60 units, with the origin at
   the bottom left. Grey walls (0.6, 0.6, 0.6), 2 units thick, run along all four edges, and the
   inside is dark blue (0, 0, 0.3). The ball is a filled orange disc (1, 0.5, 0) of radius 4. It
   starts at (20, 30) and moves 48 units a second to the right and 36 units a second upwards.
   There is no gravity. When its rim touches a wall, it is reflected and keeps its speed. It leaves
   no trail. A step every 16 ms counts as 60 Hz. */
#include <GL/glut.h>
#include <math.h>

static float x = 20, y = 30, vx = 48, vy = 36;

static void move(float *p, float *v, float low, float high) {
    *p += *v / 60;
    if (*p > high) { *p = 2 * high - *p; *v = -*v; }
    if (*p < low) { *p = 2 * low - *p; *v = -*v; }
}

static void tick(int value) {
    move(&x, &vx, 6, 74);
    move(&y, &vy, 6, 54);
    glutPostRedisplay();
    glutTimerFunc(16, tick, value);
}

static void display(void) {
    glClear(GL_COLOR_BUFFER_BIT);
    glColor3f(0.6f, 0.6f, 0.6f);
    glRectf(0, 0, 80, 2); glRectf(0, 58, 80, 60); glRectf(0, 2, 2, 58); glRectf(78, 2, 80, 58);
    glColor3f(1, 0.5f, 0);
    glBegin(GL_POLYGON);
    for (int i = 0; i < 40; i++) glVertex2f(x + 4 * cosf(i * 0.1570796f), y + 4 * sinf(i * 0.1570796f));
    glEnd();
    glutSwapBuffers();
}

int main(int argc, char **argv) {
    glutInit(&argc, argv);
    glutInitDisplayMode(GLUT_DOUBLE | GLUT_RGB);
    glutInitWindowSize(640, 480);
    glutCreateWindow("Bounce");
    glClearColor(0, 0, 0.3f, 1);
    glMatrixMode(GL_PROJECTION);
    gluOrtho2D(0, 80, 0, 60);
    glutDisplayFunc(display);
    glutTimerFunc(16, tick, 0);
    glutMainLoop();
    return 0;
}
