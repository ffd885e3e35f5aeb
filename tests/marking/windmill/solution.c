/* A square window shows the range from -10 to 10 on both axes. The sky is light blue (0.6, 0.8, 1) and
   the ground below y = -7 is green (0.2, 0.6, 0.2). A brown (0.5, 0.3, 0.1) tower is 4 wide at y = -7
   and 2 wide at y = 3, centred on x = 0. In front of it, four white blades at right angles turn about
   (0, 3), anticlockwise at 60 degrees a second, without end. At the start one blade is the triangle
   (0, 0), (6, -1), (6, 1) relative to that centre. A red (0.8, 0, 0) hub of radius 0.7 covers the
   middle of the blades. The display runs at 60 frames a second. */
#include <GL/glut.h>
#include <math.h>

static void display(void) {
    glClear(GL_COLOR_BUFFER_BIT);
    glLoadIdentity();
    glColor3f(0.2f, 0.6f, 0.2f);
    glRectf(-10, -10, 10, -7);
    glColor3f(0.5f, 0.3f, 0.1f);
    glBegin(GL_QUADS);
    glVertex2f(-2, -7); glVertex2f(2, -7); glVertex2f(1, 3); glVertex2f(-1, 3);
    glEnd();
    glTranslatef(0, 3, 0);
    glRotatef(glutGet(GLUT_ELAPSED_TIME) * 0.06f, 0, 0, 1);
    glColor3f(1, 1, 1);
    for (int i = 0; i < 4; i++) {
        glBegin(GL_TRIANGLES);
        glVertex2f(0, 0); glVertex2f(6, -1); glVertex2f(6, 1);
        glEnd();
        glRotatef(90, 0, 0, 1);
    }
    glColor3f(0.8f, 0, 0);
    glBegin(GL_POLYGON);
    for (int i = 0; i < 32; i++) glVertex2f(0.7f * cosf(i * 0.19635f), 0.7f * sinf(i * 0.19635f));
    glEnd();
    glutSwapBuffers();
}

int main(int argc, char **argv) {
    glutInit(&argc, argv);
    glutInitDisplayMode(GLUT_DOUBLE | GLUT_RGB);
    glutInitWindowSize(500, 500);
    glutCreateWindow("Windmill");
    glClearColor(0.6f, 0.8f, 1, 1);
    glMatrixMode(GL_PROJECTION);
    gluOrtho2D(-10, 10, -10, 10);
    glMatrixMode(GL_MODELVIEW);
    glutDisplayFunc(display);
    glutIdleFunc(glutPostRedisplay);
    glutMainLoop();
    return 0;
}
