// Display lists, with a frame counter in bitmap text.
#include <stdio.h>
#include <GL/freeglut.h>
#include "TABLE.H"

GLuint furniture;
int frames = 0;

void showCounter() {
    char text[64];
    int time = glutGet(GLUT_ELAPSED_TIME);
    sprintf_s(text, "Frame %d, FPS: %4.1f", frames + 1, time ? frames * 1000.0 / time : 0.0);
    glDisable(GL_LIGHTING);
    glMatrixMode(GL_PROJECTION);
    glLoadIdentity();
    gluOrtho2D(0, 400, 0, 300);
    glMatrixMode(GL_MODELVIEW);
    glLoadIdentity();
    glColor3f(0, 1, 0);
    glRasterPos2f(10, 280);
    for (char *c = text; *c; c++) glutBitmapCharacter(GLUT_BITMAP_HELVETICA_18, *c);
}

void display() {
    lookAtTable(true);
    glRotatef(frames * 3.0f, 0, 1, 0);
    glScalef(0.4f, 0.4f, 0.4f);
    for (int i = 0; i < 4; i++) {
        glPushMatrix();
        glTranslatef(i & 1 ? 3.5f : -3.5f, -2, i & 2 ? 3.5f : -3.5f);
        glCallList(furniture);
        glPopMatrix();
    }
    showCounter();
    frames++;
    glutSwapBuffers();
}

int main(int argc, char **argv) {
    glutInit(&argc, argv);
    glutInitDisplayMode(GLUT_RGB | GLUT_DOUBLE | GLUT_DEPTH);
    glutInitWindowSize(400, 300);
    glutCreateWindow("Display lists");
    furniture = glGenLists(1);
    glNewList(furniture, GL_COMPILE);
    teapotOnTable();
    glEndList();
    glutDisplayFunc(display);
    glutIdleFunc(glutPostRedisplay);
    glutMainLoop();
}
