// Two spot lights that a timer swings, in a single buffer.
#include <gl\GLUT.H>
#include <cmath>
#include ".\table.h"

float cutoff = 14;

void spot(GLenum light, float side, float r, float g, float b) {
    float swing = 0.2f * std::sin(glutGet(GLUT_ELAPSED_TIME) / 100.0f);
    GLfloat position[] = {3 * side, 5, 3, 1}, direction[] = {side * (swing - 0.5f), -1, -0.5f}, color[] = {r, g, b, 1};
    glLightfv(light, GL_POSITION, position);
    glLightfv(light, GL_SPOT_DIRECTION, direction);
    glLightfv(light, GL_DIFFUSE, color);
    glLightfv(light, GL_SPECULAR, color);
    glLightf(light, GL_SPOT_CUTOFF, cutoff);
    glLightf(light, GL_SPOT_EXPONENT, 8);
    glEnable(light);
}

void display() {
    static GLUquadricObj *quadric = gluNewQuadric();
    lookAtTable(true);
    spot(GL_LIGHT0, -1, 1, 0.9f, 0.7f);
    spot(GL_LIGHT1, 1, 0.3f, 0.5f, 1);
    teapotOnTable();
    glTranslatef(0, -0.79f, 0);
    glRotatef(-90, 1, 0, 0);
    paint(1, 1, 1, 0);
    gluDisk(quadric, 0, 1.9, 40, 20);
    glFlush();
}

void key(unsigned char k, int, int) {
    if (k == '+') cutoff += 4;
}

void tick(int) {
    glutPostRedisplay();
    glutTimerFunc(16, tick, 0);
}

int main(int argc, char **argv) {
    glutInit(&argc, argv);
    glutInitDisplayMode(GLUT_RGB | GLUT_SINGLE | GLUT_DEPTH);
    glutInitWindowSize(400, 300);
    glutCreateWindow("Spot lights");
    glutDisplayFunc(display);
    glutKeyboardFunc(key);
    glutTimerFunc(16, tick, 0);
    glutMainLoop();
}
