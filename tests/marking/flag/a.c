// right COARSE: the disc has 30 sides
// right SHADE: the blue is slightly lighter
// wrong QUARTER: the loop of the disc stops at 90 degrees
// wrong TWO_STARS: the lowest star is left out
// wrong UPSIDE_DOWN: the stars point down
#include <GL/glut.h>
#include <math.h>

/* All coordinates are pixels, with the origin at the top left. */
void star(int cx, int cy)
{
    int k;
    double up = -1, d = 3.14159 / 180;
#ifdef UPSIDE_DOWN
    up = 1;
#endif
    glBegin(GL_QUADS);
    for (k = 0; k < 360; k += 72) {
        glVertex2i(cx, cy);
        glVertex2d(cx + 19 * sin((k - 36) * d), cy + up * 19 * cos((k - 36) * d));
        glVertex2d(cx + 50 * sin(k * d), cy + up * 50 * cos(k * d));
        glVertex2d(cx + 19 * sin((k + 36) * d), cy + up * 19 * cos((k + 36) * d));
    }
    glEnd();
}

void draw(void)
{
    int deg, step = 1, last = 360;
#ifdef COARSE
    step = 12;
#endif
#ifdef QUARTER
    last = 90;
#endif
#ifdef SHADE
    glClearColor(0.03, 0.23, 0.65, 1);
#else
    glClearColor(0, 0.2, 0.6, 1);
#endif
    glClear(GL_COLOR_BUFFER_BIT);
    glColor3ub(255, 255, 255);
    star(475, 125);
    star(625, 125);
#ifndef TWO_STARS
    star(550, 262);
#endif
    glColor3ub(255, 217, 0);
    glBegin(GL_TRIANGLES);
    for (deg = 0; deg < last; deg += step) {
        glVertex2d(225, 187.5);
        glVertex2d(225 + 100 * cos(deg / 57.2958), 187.5 + 100 * sin(deg / 57.2958));
        glVertex2d(225 + 100 * cos((deg + step) / 57.2958), 187.5 + 100 * sin((deg + step) / 57.2958));
    }
    glEnd();
    glColor3ub(217, 26, 26);
    glBegin(GL_POLYGON);
    glVertex2i(0, 375); glVertex2i(750, 375); glVertex2i(750, 500); glVertex2i(0, 500);
    glEnd();
    glFlush();
}

int main(int argc, char *argv[])
{
    glutInit(&argc, argv);
    glutInitDisplayMode(GLUT_SINGLE | GLUT_RGB);
    glutInitWindowSize(750, 500);
    glutCreateWindow("my flag");
    glMatrixMode(GL_PROJECTION);
    glLoadIdentity();
    glOrtho(0, 750, 500, 0, -1, 1);
    glutDisplayFunc(draw);
    glutMainLoop();
}
