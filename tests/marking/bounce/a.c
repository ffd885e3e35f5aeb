// right COARSE: the ball has 18 sides
// right SINGLE: the window is single-buffered
// wrong NO_RIGHT_WALL: the ball passes through the right wall
// wrong CENTRE_TEST: the ball turns when its centre reaches the window's edge, so it sinks into the walls
// wrong SLOW: the ball moves at half the speed
// wrong HALF_BALL: only the upper half of the ball is drawn
#include <GL/glut.h>
#include <math.h>

#ifdef COARSE
#define STEP 20
#else
#define STEP 10
#endif
#ifdef HALF_BALL
#define SWEEP 180
#else
#define SWEEP 360
#endif
#ifdef CENTRE_TEST
#define MARGIN 0
#else
#define MARGIN 60
#endif

int ballX = 200, ballY = 300, dx = 8, dy = 6;

void display(void) {
    glClearColor(0.6, 0.6, 0.6, 1);
    glClear(GL_COLOR_BUFFER_BIT);
    glColor3f(0, 0, 0.3);
    glBegin(GL_QUADS);
    glVertex2i(20, 20); glVertex2i(780, 20); glVertex2i(780, 580); glVertex2i(20, 580);
    glEnd();
    glColor3f(1, 0.5, 0);
    glBegin(GL_TRIANGLE_FAN);
    glVertex2i(ballX, ballY);
    for (int a = 0; a <= SWEEP; a += STEP) glVertex2d(ballX + 40 * cos(a / 57.2958), ballY + 40 * sin(a / 57.2958));
    glEnd();
#ifdef SINGLE
    glFlush();
#else
    glutSwapBuffers();
#endif
}

void timer(int v) {
    ballX += dx;
    ballY += dy;
#ifndef NO_RIGHT_WALL
    if (ballX >= 800 - MARGIN) dx = -dx;
#endif
    if (ballX <= MARGIN) dx = -dx;
    if (ballY >= 600 - MARGIN || ballY <= MARGIN) dy = -dy;
    glutPostRedisplay();
    glutTimerFunc(16, timer, 0);
}

int main(int argc, char **argv) {
    glutInit(&argc, argv);
#ifdef SINGLE
    glutInitDisplayMode(GLUT_SINGLE | GLUT_RGB);
#else
    glutInitDisplayMode(GLUT_DOUBLE | GLUT_RGB);
#endif
#ifdef SLOW
    dx = 4; dy = 3;
#endif
    glutInitWindowSize(800, 600);
    glutCreateWindow("bouncing ball");
    gluOrtho2D(0, 800, 0, 600);
    glutDisplayFunc(display);
    glutTimerFunc(0, timer, 0);
    glutMainLoop();
    return 0;
}
