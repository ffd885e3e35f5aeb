/* Draw an unlit cube of side 2, centred on the origin, on dark grey (0.15) in a square window, with
   hidden faces removed. Each face has one colour: +x red, -x cyan, +y green, -y magenta, +z blue and
   -z yellow. The camera is at (0, 0, 6), looks at the origin and has a field of view of 45 degrees.
   The cube starts aligned with the axes and turns about the axis (1, 1, 0) in the positive sense at
   90 degrees a second. The display runs at 60 frames a second. */
#include <GL/glut.h>

static const GLfloat corner[8][3] = {{-1, -1, -1}, {1, -1, -1}, {1, 1, -1}, {-1, 1, -1},
                                     {-1, -1, 1},  {1, -1, 1},  {1, 1, 1},  {-1, 1, 1}};
static const int face[6][4] = {{1, 2, 6, 5}, {0, 4, 7, 3}, {3, 7, 6, 2}, {0, 1, 5, 4}, {4, 5, 6, 7}, {0, 3, 2, 1}};
static const GLfloat colour[6][3] = {{1, 0, 0}, {0, 1, 1}, {0, 1, 0}, {1, 0, 1}, {0, 0, 1}, {1, 1, 0}};

static void display(void) {
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    glLoadIdentity();
    gluLookAt(0, 0, 6, 0, 0, 0, 0, 1, 0);
    glRotatef(glutGet(GLUT_ELAPSED_TIME) * 0.09f, 1, 1, 0);
    glBegin(GL_QUADS);
    for (int f = 0; f < 6; f++) {
        glColor3fv(colour[f]);
        for (int k = 0; k < 4; k++) glVertex3fv(corner[face[f][k]]);
    }
    glEnd();
    glutSwapBuffers();
}

int main(int argc, char **argv) {
    glutInit(&argc, argv);
    glutInitDisplayMode(GLUT_DOUBLE | GLUT_RGB | GLUT_DEPTH);
    glutInitWindowSize(500, 500);
    glutCreateWindow("Colour cube");
    glClearColor(0.15f, 0.15f, 0.15f, 1);
    glEnable(GL_DEPTH_TEST);
    glMatrixMode(GL_PROJECTION);
    gluPerspective(45, 1, 1, 20);
    glMatrixMode(GL_MODELVIEW);
    glutDisplayFunc(display);
    glutIdleFunc(glutPostRedisplay);
    glutMainLoop();
    return 0;
}
