// right COARSE: the hand has 8 slices and 8 stacks
// right THICK: the lines are 2 pixels wide
// wrong CENTRE_PIVOT: the forearm turns about its middle instead of the elbow
// wrong NO_HAND: the hand is left out
// wrong NO_REDISPLAY: the keys change the angles but do not redraw the arm
// wrong SOLID: the boxes are solid
#include <GL/glut.h>
#include <stdlib.h>

#ifdef SOLID
#define CUBE glutSolidCube
#else
#define CUBE glutWireCube
#endif
#ifdef COARSE
#define DETAIL 8
#else
#define DETAIL 14
#endif

int shoulder = 45, elbow = 300;
GLUquadricObj *hand;

void display(void) {
    glClear(GL_COLOR_BUFFER_BIT);
    glPushMatrix();
    glColor3f(1, 1, 1);
    glPushMatrix(); glScalef(1, 1.5, 1); glTranslatef(0, -0.5, 0); CUBE(1); glPopMatrix();
    glRotatef(shoulder, 0, 0, 1);
    glTranslatef(1, 0, 0);
    glColor3f(1, 0, 0);
    glPushMatrix(); glScalef(1, 0.2, 0.3); CUBE(2); glPopMatrix();
    glTranslatef(1, 0, 0);
#ifdef CENTRE_PIVOT
    glTranslatef(0.75, 0, 0); glRotatef(elbow, 0, 0, 1);
#else
    glRotatef(elbow, 0, 0, 1); glTranslatef(0.75, 0, 0);
#endif
    glColor3f(0, 1, 0);
    glPushMatrix(); glScalef(1.5, 0.3, 0.4); CUBE(1); glPopMatrix();
#ifndef NO_HAND
    glTranslatef(1.15, 0, 0);
    glColor3f(1, 1, 0);
    gluSphere(hand, 0.4, DETAIL, DETAIL);
#endif
    glPopMatrix();
    glFlush();
}

void reshape(int w, int h) {
    glViewport(0, 0, w, h);
    glMatrixMode(GL_PROJECTION);
    glLoadIdentity();
    gluPerspective(45, (GLfloat)w / h, 1, 20);
    glMatrixMode(GL_MODELVIEW);
    glLoadIdentity();
    glRotatef(9.4, 1, 0, 0);
    glRotatef(-6.34, 0, 1, 0);
    glTranslatef(-2, -2, -9);
}

void keyboard(unsigned char key, int x, int y) {
    switch (key) {
    case 's': shoulder = (shoulder + 10) % 360; break;
    case 'a': shoulder = (shoulder - 10) % 360; break;
    case 'e': elbow = (elbow + 10) % 360; break;
    case 'w': elbow = (elbow - 10) % 360; break;
    case 27: exit(0);
    }
#ifndef NO_REDISPLAY
    glutPostRedisplay();
#endif
}

int main(int argc, char **argv) {
    glutInit(&argc, argv);
    glutInitDisplayMode(GLUT_SINGLE | GLUT_RGB);
    glutInitWindowSize(800, 600);
    glutCreateWindow("robot");
    hand = gluNewQuadric();
    gluQuadricDrawStyle(hand, GLU_LINE);
#ifdef THICK
    glLineWidth(2);
#endif
    glutDisplayFunc(display);
    glutReshapeFunc(reshape);
    glutKeyboardFunc(keyboard);
    glutMainLoop();
    return 0;
}
