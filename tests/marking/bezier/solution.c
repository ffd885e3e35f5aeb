/* A square white window shows the range from 0 to 10 on both axes. Draw the whole cubic Bezier curve
   with the control points (1, 2), (2, 9), (7, 8) and (9, 1) as a smooth, unbroken blue line about
   3 pixels wide. Draw the open control polygon (three segments) as thin, solid grey (0.5) lines,
   and mark all four control points with red dots about 9 pixels across. */
#include <GL/glut.h>

static const float P[4][2] = {{1, 2}, {2, 9}, {7, 8}, {9, 1}};

static void display(void) {
    glClear(GL_COLOR_BUFFER_BIT);
    glColor3f(0.5f, 0.5f, 0.5f);
    glLineWidth(1);
    glBegin(GL_LINE_STRIP);
    for (int i = 0; i < 4; i++) glVertex2fv(P[i]);
    glEnd();
    glColor3f(0, 0, 1);
    glLineWidth(3);
    glBegin(GL_LINE_STRIP);
    for (int i = 0; i <= 60; i++) {
        float t = i / 60.0f, s = 1 - t, x = 0, y = 0;
        float b[4] = {s * s * s, 3 * s * s * t, 3 * s * t * t, t * t * t};
        for (int k = 0; k < 4; k++) x += b[k] * P[k][0], y += b[k] * P[k][1];
        glVertex2f(x, y);
    }
    glEnd();
    glColor3f(1, 0, 0);
    glPointSize(9);
    glBegin(GL_POINTS);
    for (int i = 0; i < 4; i++) glVertex2fv(P[i]);
    glEnd();
    glutSwapBuffers();
}

int main(int argc, char **argv) {
    glutInit(&argc, argv);
    glutInitDisplayMode(GLUT_DOUBLE | GLUT_RGB);
    glutInitWindowSize(500, 500);
    glutCreateWindow("Bezier curve");
    glClearColor(1, 1, 1, 1);
    glMatrixMode(GL_PROJECTION);
    gluOrtho2D(0, 10, 0, 10);
    glMatrixMode(GL_MODELVIEW);
    glutDisplayFunc(display);
    glutMainLoop();
    return 0;
}
