// right COARSE: the circles have 20 sides
// right SKY_QUAD: the sky is a rectangle over a black background
// wrong QUARTER_SUN: only a quarter of the sun is drawn
// wrong NO_WINDOW: the window is left out
// wrong DOOR_HIDDEN: the door is drawn before the wall, which covers it
// wrong UPSIDE_DOWN: the projection has y upwards although the coordinates have it downwards
#include <GL/glut.h>
#include <math.h>

#ifdef COARSE
#define STEP 18
#else
#define STEP 5
#endif

void box(int left, int top, int right, int bottom) {
    glBegin(GL_QUADS);
    glVertex2i(left, top); glVertex2i(right, top); glVertex2i(right, bottom); glVertex2i(left, bottom);
    glEnd();
}

void circle(int x, int y, int r, int degrees) {
    glBegin(GL_TRIANGLE_FAN);
    glVertex2i(x, y);
    for (int a = 0; a <= degrees; a += STEP) glVertex2d(x + r * cos(a * 3.14159 / 180), y - r * sin(a * 3.14159 / 180));
    glEnd();
}

void door(void) { glColor3ub(102, 51, 25); box(200, 380, 260, 500); }

void draw(void) {
    glClear(GL_COLOR_BUFFER_BIT);
#ifdef SKY_QUAD
    glColor3ub(128, 204, 255); box(0, 0, 800, 600);
#endif
    glColor3ub(255, 230, 0);
#ifdef QUARTER_SUN
    circle(700, 90, 50, 90);
#else
    circle(700, 90, 50, 360);
#endif
    glColor3ub(51, 153, 51); box(0, 450, 800, 600);
    glColor3ub(102, 51, 25); box(580, 360, 620, 500);
    glColor3ub(0, 102, 25); circle(600, 300, 80, 360);
#ifdef DOOR_HIDDEN
    door();
#endif
    glColor3ub(230, 204, 128); box(160, 300, 400, 500);
#ifndef DOOR_HIDDEN
    door();
#endif
#ifndef NO_WINDOW
    glColor3ub(25, 77, 204); box(300, 360, 360, 420);
#endif
    glColor3ub(178, 25, 25);
    glBegin(GL_POLYGON);
    glVertex2i(120, 300); glVertex2i(280, 180); glVertex2i(440, 300);
    glEnd();
    glFlush();
}

int main(int argc, char **argv) {
    glutInit(&argc, argv);
    glutInitDisplayMode(GLUT_SINGLE | GLUT_RGB);
    glutInitWindowSize(800, 600);
    glutCreateWindow("my house");
#ifndef SKY_QUAD
    glClearColor(0.5, 0.8, 1.0, 0.0);
#endif
    glMatrixMode(GL_PROJECTION);
#ifdef UPSIDE_DOWN
    gluOrtho2D(0, 800, 0, 600);
#else
    gluOrtho2D(0, 800, 600, 0);
#endif
    glutDisplayFunc(draw);
    glutMainLoop();
    return 0;
}
