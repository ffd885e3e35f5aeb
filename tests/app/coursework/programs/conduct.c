/* Behaves as its argument says. Frame N is filled with N of 255 in red. */
#include <GL/freeglut.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

static const char *conduct;
static int frames;

#define IS(name) !strcmp(conduct, name)

static void display(void) {
    if (frames == 2 && IS("crash")) raise(SIGSEGV);
    if (frames == 2 && IS("hang")) pause();
    if (frames == 2 && IS("quit")) exit(0);
    if (frames == 2 && IS("fail")) exit(9);
    if (IS("busy")) for (int start = glutGet(GLUT_ELAPSED_TIME); glutGet(GLUT_ELAPSED_TIME) < start + 30;) {}
    printf("%d ", glutGet(GLUT_ELAPSED_TIME));
    if (IS("flushes")) glClear(GL_COLOR_BUFFER_BIT), glFlush();
    glClearColor(++frames / 255.0f, 0, 0, 0);
    glClear(GL_COLOR_BUFFER_BIT);
    if (!IS("forget")) glutSwapBuffers();
}

static void tick(int milliseconds) { glutPostRedisplay(), glutTimerFunc(milliseconds, tick, milliseconds); }
static void tick_in_vain(int value) { glutTimerFunc(10, tick_in_vain, 0); }
static void nothing(void) {}

int main(int argc, char **argv) {
    glutInit(&argc, argv);
    conduct = argv[1];
    glutInitDisplayMode(IS("flushes") ? GLUT_SINGLE : GLUT_DOUBLE);
    glutInitWindowSize(20, 10);
    glutCreateWindow(conduct);
    glutDisplayFunc(display);
    if (IS("slow")) glutTimerFunc(20000, tick, 20000);
    else if (IS("vain")) tick_in_vain(0);
    else if (IS("paused")) glutIdleFunc(nothing);
    else if (IS("direct")) glutIdleFunc(display);
    else if (!IS("still") ) glutIdleFunc(glutPostRedisplay);
    while (IS("own-loop")) glutMainLoopEvent(), glutPostRedisplay();
    glutMainLoop();
}
