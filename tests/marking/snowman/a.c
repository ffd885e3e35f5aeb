// right FEWER_SLICES: the spheres have 28 slices
// right LIGHT_ONE: the light is GL_LIGHT1 with its colours set to white
// wrong UNLIT: lighting is never enabled
// wrong MATT: the specular colour is never set
// wrong NO_NOSE: the nose is left out
#include <GL/glut.h>

#ifdef FEWER_SLICES
#define N 28
#else
#define N 40
#endif
#ifdef LIGHT_ONE
#define LAMP GL_LIGHT1
#else
#define LAMP GL_LIGHT0
#endif
GLUquadricObj *q;

void display(void)
{
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    glLoadIdentity();
    glTranslatef(0, -1, -8);
    glColor3f(0.7, 0.7, 0.75);
    gluSphere(q, 1, N, N);
    glTranslatef(0, 1.4, 0);
    gluSphere(q, 0.75, N, N);
    glTranslatef(0, 1.05, 0);
    gluSphere(q, 0.5, N, N);
#ifndef NO_NOSE
    glPushMatrix();
    glTranslatef(0, -0.03, 0.45);
    glColor3f(1, 0.5, 0);
    gluCylinder(q, 0.1, 0, 0.5, 16, 2);
    glPopMatrix();
#endif
    glColor3f(0, 0, 0);
    glTranslatef(0.18, 0.15, 0.43);
    gluSphere(q, 0.07, 16, 16);
    glTranslatef(-0.36, 0, 0);
    gluSphere(q, 0.07, 16, 16);
    glFlush();
}

int main(int argc, char **argv)
{
    float white[] = {1, 1, 1, 1}, from[] = {1, 1, 1, 0};
    glutInit(&argc, argv);
    glutInitDisplayMode(GLUT_SINGLE | GLUT_RGB | GLUT_DEPTH);
    glutInitWindowSize(600, 600);
    glutCreateWindow("Frosty");
    q = gluNewQuadric();
    glClearColor(0.1, 0.1, 0.3, 1);
    glLightfv(LAMP, GL_POSITION, from);
    glLightfv(LAMP, GL_DIFFUSE, white);
    glLightfv(LAMP, GL_SPECULAR, white);
    glEnable(LAMP);
#ifndef UNLIT
    glEnable(GL_LIGHTING);
#endif
#ifndef MATT
    glMaterialfv(GL_FRONT_AND_BACK, GL_SPECULAR, white);
#endif
    glMateriali(GL_FRONT_AND_BACK, GL_SHININESS, 50);
    glEnable(GL_COLOR_MATERIAL);
    glEnable(GL_DEPTH_TEST);
    glMatrixMode(GL_PROJECTION);
    gluPerspective(40, 1, 0.5, 100);
    glMatrixMode(GL_MODELVIEW);
    glutDisplayFunc(display);
    glutMainLoop();
    return 0;
}
