// right FINE: the hand has 16 slices and 16 stacks
// right SHADES: the colours are slightly softer
// wrong NOT_CARRIED: the forearm keeps its direction when the shoulder turns
// wrong HAND_STAYS: the hand stays where it started
// wrong KEYS_SWAPPED: the shoulder's keys turn the elbow, and the elbow's keys turn the shoulder
// wrong GREEN_HAND: the hand keeps the forearm's colour
#include <GL/glut.h>
#include <math.h>

#define RAD 0.01745329
#ifdef FINE
#define N 16
#else
#define N 10
#endif

static double joint[2] = {45, -60};

static void ink(float r, float g, float b) {
#ifdef SHADES
    glColor3f(0.06f + 0.89f * r, 0.06f + 0.89f * g, 0.06f + 0.89f * b);
#else
    glColor3f(r, g, b);
#endif
}

/* A beam starts at (x, y) and points along the angle. Its corners are computed without matrices. */
static void beam(double x, double y, double angle, double length, double height, double depth) {
    double c = cos(angle * RAD), s = sin(angle * RAD), p[8][3];
    for (int i = 0; i < 8; i++) {
        double u = i & 1 ? length : 0, v = i & 2 ? height / 2 : -height / 2;
        p[i][0] = x + c * u - s * v; p[i][1] = y + s * u + c * v; p[i][2] = i & 4 ? depth / 2 : -depth / 2;
    }
    glBegin(GL_LINES);
    for (int i = 0; i < 8; i++)
        for (int bit = 1; bit < 8; bit *= 2)
            if (!(i & bit)) { glVertex3dv(p[i]); glVertex3dv(p[i | bit]); }
    glEnd();
}

static void globe(double x, double y) {
    for (int meridians = 0; meridians < 2; meridians++)
        for (int i = 0; i < N; i++) {
            glBegin(GL_LINE_STRIP);
            for (int j = 0; j <= N; j++) {
                double a = (meridians ? j : i) * 180 * RAD / N, b = (meridians ? i : j) * 360 * RAD / N;
                glVertex3d(x + 0.4 * sin(a) * cos(b), y + 0.4 * cos(a), 0.4 * sin(a) * sin(b));
            }
            glEnd();
        }
}

static void show(void) {
    double ex = 2 * cos(joint[0] * RAD), ey = 2 * sin(joint[0] * RAD);
#ifdef NOT_CARRIED
    double direction = 45 + joint[1];
#else
    double direction = joint[0] + joint[1];
#endif
    glClear(GL_COLOR_BUFFER_BIT);
    ink(1, 1, 1); beam(0, 0, -90, 1.5, 1, 1);
    ink(1, 0, 0); beam(0, 0, joint[0], 2, 0.4, 0.6);
    ink(0, 1, 0); beam(ex, ey, direction, 1.5, 0.3, 0.4);
#ifndef GREEN_HAND
    ink(1, 1, 0);
#endif
#ifdef HAND_STAYS
    globe(3.25, 0.92);
#else
    globe(ex + 1.9 * cos(direction * RAD), ey + 1.9 * sin(direction * RAD));
#endif
    glutSwapBuffers();
}

static void keys(unsigned char key, int x, int y) {
    for (int i = 0; i < 4; i++)
#ifdef KEYS_SWAPPED
        if (key == "weas"[i]) joint[i / 2] += i % 2 ? 10 : -10;
#else
        if (key == "aswe"[i]) joint[i / 2] += i % 2 ? 10 : -10;
#endif
    glutPostRedisplay();
}

int main(int argc, char **argv) {
    glutInit(&argc, argv);
    glutInitDisplayMode(GLUT_DOUBLE);
    glutInitWindowSize(560, 420);
    glutCreateWindow("Arm");
    glMatrixMode(GL_PROJECTION);
    glFrustum(-0.5523, 0.5523, -0.4142, 0.4142, 1, 50);
    gluLookAt(2, 2, 9, 1, 0.5, 0, 0, 1, 0);
    glMatrixMode(GL_MODELVIEW);
    glutDisplayFunc(show);
    glutKeyboardFunc(keys);
    glutMainLoop();
    return 0;
}
