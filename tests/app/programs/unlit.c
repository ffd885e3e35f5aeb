/* A student's first lit square, without a light. It keeps drawing, right of the inspector, until Escape. */
#include <GL/glut.h>
#include <stdlib.h>

static void display(void) {
    glClear(GL_COLOR_BUFFER_BIT);
    glRectf(-0.5f, -0.5f, 0.5f, 0.5f);
    glutSwapBuffers();
}

static void tick(int value) {
    glutPostRedisplay();
    glutTimerFunc(200, tick, value);
}

static void keyboard(unsigned char key, int x, int y) {
    if (key == 27) exit(0);
}

int main(int argc, char **argv) {
    glutInit(&argc, argv);
    glutInitDisplayMode(GLUT_DOUBLE);
    glutInitWindowPosition(1290, 0);
    glutInitWindowSize(100, 100);
    glutCreateWindow("lab");
    glEnable(GL_LIGHTING);
    glutDisplayFunc(display);
    glutKeyboardFunc(keyboard);
    tick(0);
    glutMainLoop();
}
