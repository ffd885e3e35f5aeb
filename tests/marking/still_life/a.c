// right COARSE: the ball, the cone and the ring have 20 slices
// right SHADES: the table and the teapot have slightly other shades
// wrong UNLIT: lighting is left off
// wrong NO_DEPTH: the depth test is left off, so the table covers what stands on it
// wrong CONE_LYING: the cone is not turned upright
// wrong NO_HIGHLIGHT: the teapot and the ball have no highlights
#include <GL/glut.h>

#ifdef COARSE
#define N 20
#else
#define N 50
#endif

GLfloat white[] = {1, 1, 1, 1}, none[] = {0, 0, 0, 1}, lightPos[] = {-2, 3, 2, 0};

void slab(float x, float y, float z, float w, float h, float d) {
    glPushMatrix();
    glTranslatef(x, y, z);
    glScalef(w / 2, h / 2, d / 2);
    glutSolidCube(2);
    glPopMatrix();
}

void display(void) {
    GLUquadric *q = gluNewQuadric();
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    glLoadIdentity();
    glTranslatef(0, 0, -9.85);
    glRotatef(24, 1, 0, 0);
    glLightfv(GL_LIGHT0, GL_POSITION, lightPos);
#ifndef NO_HIGHLIGHT
    glMaterialfv(GL_FRONT, GL_SPECULAR, white);
#endif
    glMateriali(GL_FRONT, GL_SHININESS, 40);
#ifdef SHADES
    glColor3f(0.85, 0.12, 0.08);
#else
    glColor3f(0.8, 0.1, 0.1);
#endif
    glPushMatrix(); glTranslatef(0, 0.75, 0); glutSolidTeapot(1); glPopMatrix();
    glColor3f(0.1, 0.3, 0.9);
    glPushMatrix(); glTranslatef(-2.4, 0.6, 0.8); gluSphere(q, 0.6, N, N); glPopMatrix();
    glMaterialfv(GL_FRONT, GL_SPECULAR, none);
    glColor3f(0.1, 0.7, 0.2);
    glPushMatrix();
    glTranslatef(2.6, 0, -0.8);
#ifndef CONE_LYING
    glRotatef(270, 1, 0, 0);
#endif
    gluCylinder(q, 0.6, 0, 1.8, N, 10);
    glPopMatrix();
    glColor3f(0.9, 0.8, 0.1);
    glPushMatrix(); glTranslatef(1.6, 0.15, 1.3); glRotatef(-90, 1, 0, 0); glutSolidTorus(0.15, 0.45, N, N); glPopMatrix();
#ifdef SHADES
    glColor3f(0.63, 0.41, 0.23);
#else
    glColor3f(0.6, 0.4, 0.2);
#endif
    slab(-3, -1.3, -1.6, 0.3, 2, 0.3); slab(3, -1.3, -1.6, 0.3, 2, 0.3);
    slab(-3, -1.3, 1.6, 0.3, 2, 0.3); slab(3, -1.3, 1.6, 0.3, 2, 0.3);
    slab(0, -0.15, 0, 7, 0.3, 4);
    gluDeleteQuadric(q);
    glFlush();
}

void reshape(int w, int h) {
    glViewport(0, 0, w, h);
    glMatrixMode(GL_PROJECTION);
    glLoadIdentity();
    gluPerspective(40, (double)w / h, 0.5, 100);
    glMatrixMode(GL_MODELVIEW);
}

int main(int argc, char **argv) {
    glutInit(&argc, argv);
    glutInitDisplayMode(GLUT_SINGLE | GLUT_RGB | GLUT_DEPTH);
    glutInitWindowSize(800, 600);
    glutCreateWindow("teapot on a table");
    glClearColor(0.1, 0.1, 0.2, 0);
#ifndef UNLIT
    glEnable(GL_LIGHTING);
#endif
#ifndef NO_DEPTH
    glEnable(GL_DEPTH_TEST);
#endif
    glEnable(GL_LIGHT0);
    glEnable(GL_COLOR_MATERIAL);
    glEnable(GL_NORMALIZE);
    glutDisplayFunc(display);
    glutReshapeFunc(reshape);
    glutMainLoop();
    return 0;
}
