// right LISTED: the gasket is compiled into a display list
// right FOREST: the green is a slightly other shade
// wrong SHALLOW: the gasket is subdivided three times
// wrong TWO_BRANCHES: the top copy is missing at the last level
// wrong WIRE: the triangles are outlines
#include <GL/glut.h>

#ifdef SHALLOW
#define DEPTH 3
#else
#define DEPTH 4
#endif

/* Each level is three copies of the level below it, at half the size. */
void gasket(int n)
{
    static float corner[3][2] = {{-9, -8}, {9, -8}, {0, 8}};
    int i;
    if (n == 0) {
        glBegin(GL_POLYGON);
        for (i = 0; i < 3; i++) glVertex2fv(corner[i]);
        glEnd();
        return;
    }
    for (i = 0; i < 3; i++) {
#ifdef TWO_BRANCHES
        if (n == 1 && i == 2) break;
#endif
        glPushMatrix();
        glScalef(0.5, 0.5, 1);
        glTranslatef(corner[i][0], corner[i][1], 0);
        gasket(n - 1);
        glPopMatrix();
    }
}

void display(void)
{
    glClear(GL_COLOR_BUFFER_BIT);
#ifdef FOREST
    glColor3f(0.04, 0.54, 0.17);
#else
    glColor3f(0, 0.5, 0.2);
#endif
#ifdef LISTED
    glCallList(1);
#else
    gasket(DEPTH);
#endif
    glutSwapBuffers();
}

int main(int argc, char **argv)
{
    glutInit(&argc, argv);
    glutInitDisplayMode(GLUT_DOUBLE | GLUT_RGB);
    glutInitWindowSize(640, 640);
    glutCreateWindow("Fractal");
    glClearColor(1, 1, 1, 1);
    glMatrixMode(GL_PROJECTION);
    gluOrtho2D(-10, 10, -10, 10);
    glMatrixMode(GL_MODELVIEW);
#ifdef WIRE
    glPolygonMode(GL_FRONT_AND_BACK, GL_LINE);
#endif
#ifdef LISTED
    glNewList(1, GL_COMPILE);
    gasket(DEPTH);
    glEndList();
#endif
    glutDisplayFunc(display);
    glutMainLoop();
    return 0;
}
