// Three rings that pass through each other, turning around a ball.
#include <GL/glut.h>

const float RED[] = {0.95, 0.40, 0.42}, GREEN[] = {0.48, 0.83, 0.54};
const float BLUE[] = {0.35, 0.64, 0.97}, YELLOW[] = {0.96, 0.83, 0.40};

void display(void) {
    float seconds = glutGet(GLUT_ELAPSED_TIME) / 1000.0f;
#ifdef SOLUTION
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
#else
    // TODO: Clear the depths as well as the colours.
    glClear(GL_COLOR_BUFFER_BIT);
#endif
    glLoadIdentity();
    gluLookAt(0, 3, 6, 0, 0, 0, 0, 1, 0);
    glRotatef(15 + 25 * seconds, 0, 1, 0);
    glColor3fv(RED);
    glutSolidTorus(0.25, 1.6, 24, 64);
    glRotatef(90, 0, 1, 0);
    glColor3fv(GREEN);
    glutSolidTorus(0.25, 1.6, 24, 64);
    glRotatef(90, 1, 0, 0);
    glColor3fv(BLUE);
    glutSolidTorus(0.25, 1.6, 24, 64);
    glColor3fv(YELLOW);
    glutSolidSphere(1.1, 48, 24);
    glutSwapBuffers();
}

int main(int argc, char **argv) {
    glutInit(&argc, argv);
    glutInitDisplayMode(GLUT_RGB | GLUT_DOUBLE | GLUT_DEPTH);
    glutInitWindowSize(480, 480);
    glutCreateWindow("The depth buffer");
    glClearColor(0.09, 0.11, 0.14, 1);
#ifdef SOLUTION
    glEnable(GL_DEPTH_TEST);
#else
    // TODO: Turn on the depth test.
#endif
    glEnable(GL_LIGHTING);
    glEnable(GL_LIGHT0);
    glEnable(GL_COLOR_MATERIAL);
    glMatrixMode(GL_PROJECTION);
    gluPerspective(40, 1, 1, 20);
    glMatrixMode(GL_MODELVIEW);
    glutIdleFunc(glutPostRedisplay);
    glutDisplayFunc(display);
    glutMainLoop();
    return 0;
}
