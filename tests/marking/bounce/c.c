// right THIRTY_HZ: the picture is redrawn 30 times a second
// right BIG_WINDOW: the window has 960 by 720 pixels
// wrong TRAIL: the window is cleared only once, so the ball leaves a trail
// wrong STARTS_DOWN: the ball starts downwards because y runs down the window
// wrong WRAPS: the ball reappears at the opposite wall instead of bouncing
// wrong HOLLOW: the ball is an outline
#include <GL/glut.h>
#include <math.h>

#ifdef THIRTY_HZ
#define DELAY 33
#else
#define DELAY 10
#endif

static GLfloat rim[64][2];
static const GLshort walls[][2] = {{0, 0}, {400, 0}, {400, 10}, {0, 10}, {0, 290}, {400, 290}, {400, 300}, {0, 300},
                                   {0, 0}, {10, 0}, {10, 300}, {0, 300}, {390, 0}, {400, 0}, {400, 300}, {390, 300}};

/* This folds a distance along a straight line into the range that the ball's centre can reach. */
static float fold(float distance, float range) {
#ifdef WRAPS
    return 30 + fmodf(distance + 100 * range, range);
#else
    return 30 + range - fabsf(fmodf(fabsf(distance), 2 * range) - range);
#endif
}

static void redraw(void) {
    float t = glutGet(GLUT_ELAPSED_TIME) * 0.001f;
#ifdef TRAIL
    static int frames;
    if (frames++ == 0)
#endif
        glClear(GL_COLOR_BUFFER_BIT);
    glLoadIdentity();
    glColor3f(0.6f, 0.6f, 0.6f);
    glVertexPointer(2, GL_SHORT, 0, walls);
    glDrawArrays(GL_QUADS, 0, 16);
#ifdef STARTS_DOWN
    glTranslatef(fold(70 + 240 * t, 340), fold(120 + 180 * t, 240), 0);
#else
    glTranslatef(fold(70 + 240 * t, 340), fold(120 - 180 * t, 240), 0);
#endif
    glScalef(20, 20, 1);
    glColor3f(1, 0.5f, 0);
    glVertexPointer(2, GL_FLOAT, 0, rim);
#ifdef HOLLOW
    glDrawArrays(GL_LINE_LOOP, 0, 64);
#else
    glDrawArrays(GL_TRIANGLE_FAN, 0, 64);
#endif
    glFlush();
}

static void wake(int id) {
    glutTimerFunc(DELAY, wake, id);
    glutPostRedisplay();
}

int main(int argc, char **argv) {
    for (int i = 0; i < 64; i++) { rim[i][0] = cos(i * 3.14159265 / 32); rim[i][1] = sin(i * 3.14159265 / 32); }
    glutInit(&argc, argv);
    glutInitDisplayMode(GLUT_SINGLE);
#ifdef BIG_WINDOW
    glutInitWindowSize(960, 720);
#else
    glutInitWindowSize(400, 300);
#endif
    glutCreateWindow("Ball");
    glClearColor(0, 0, 0.3f, 0);
    glMatrixMode(GL_PROJECTION);
    glOrtho(0, 400, 300, 0, -1, 1);
    glMatrixMode(GL_MODELVIEW);
    glEnableClientState(GL_VERTEX_ARRAY);
    glutDisplayFunc(redraw);
    glutTimerFunc(DELAY, wake, 1);
    glutMainLoop();
    return 0;
}
