// A teapot among four pillars, seen by a camera that circles it.
#include <GL/glut.h>
#include <math.h>

const float GREY[] = {0.55, 0.60, 0.68}, ORANGE[] = {0.97, 0.62, 0.30};
const float BLUE[] = {0.35, 0.64, 0.97}, PURPLE[] = {0.66, 0.55, 0.96};

void camera(float a) {
    glMatrixMode(GL_PROJECTION);
    glLoadIdentity();
#ifdef SOLUTION
    gluPerspective(40, 480.0 / 360, 1, 30);
#else
    // TODO: Use a perspective projection.
    glOrtho(-4, 4, -3, 3, -10, 10);
#endif
    glMatrixMode(GL_MODELVIEW);
    glLoadIdentity();
#ifdef SOLUTION
    gluLookAt(9 * sin(a), 4, 9 * cos(a), 0, 0.5, 0, 0, 1, 0);
#else
    // TODO: Put the eye on its circle, and aim it at the teapot.
#endif
}

void box(float x, float y, float z, float width, float height) {
    glPushMatrix();
    glTranslatef(x, y, z);
    glScalef(width, height, width);
    glutSolidCube(1);
    glPopMatrix();
}

void display(void) {
    float seconds = glutGet(GLUT_ELAPSED_TIME) / 1000.0f;
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    camera(0.5 * seconds);
    glLightfv(GL_LIGHT0, GL_POSITION, (float[]){2, 4, 3, 0});
    glColor3fv(GREY);
    box(0, -0.1, 0, 5, 0.2);
    for (int i = 0; i < 4; i++) {
        glColor3fv(i < 2 ? PURPLE : BLUE);
        box(i % 2 ? 2 : -2, 1, i < 2 ? -2 : 2, 0.5, 2);
    }
    glColor3fv(ORANGE);
    glTranslatef(0, 0.75, 0);
    glutSolidTeapot(1);
    glutSwapBuffers();
}

int main(int argc, char **argv) {
    glutInit(&argc, argv);
    glutInitDisplayMode(GLUT_RGB | GLUT_DOUBLE | GLUT_DEPTH);
    glutInitWindowSize(480, 360);
    glutCreateWindow("A camera that circles");
    glClearColor(0.09, 0.11, 0.14, 1);
    glEnable(GL_DEPTH_TEST);
    glEnable(GL_LIGHTING);
    glEnable(GL_LIGHT0);
    glEnable(GL_COLOR_MATERIAL);
    glEnable(GL_NORMALIZE);
    glutIdleFunc(glutPostRedisplay);
    glutDisplayFunc(display);
    glutMainLoop();
    return 0;
}
