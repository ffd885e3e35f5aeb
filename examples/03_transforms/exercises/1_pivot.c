// A windmill whose sails turn about their hub at (1, 1.5).
#include <GL/glut.h>
#include <math.h>

#define PI 3.14159265358979

const float GRID[] = {0.20, 0.24, 0.31}, GREY[] = {0.55, 0.60, 0.68};
const float WHITE[] = {0.91, 0.93, 0.96}, GREEN[] = {0.48, 0.83, 0.54};
const float ORANGE[] = {0.97, 0.62, 0.30}, BLUE[] = {0.35, 0.64, 0.97};

void disc(float x, float y, float radius) {
    glBegin(GL_POLYGON);
    for (int i = 0; i < 40; i++) glVertex2f(x + radius * cos(i * PI / 20), y + radius * sin(i * PI / 20));
    glEnd();
}

void sails(void) {
    glBegin(GL_TRIANGLES);
    for (int i = 0; i < 4; i++) {
        float c = cos(i * PI / 2), s = sin(i * PI / 2);
        glColor3fv(i == 0 ? ORANGE : BLUE);
        glVertex2f(1, 1.5);
        glVertex2f(1 + 2.1 * c, 1.5 + 2.1 * s);
        glVertex2f(1 + 2.1 * c - 0.9 * s, 1.5 + 2.1 * s + 0.9 * c);
    }
    glEnd();
    glColor3fv(WHITE);
    disc(1, 1.5, 0.22);
}

void display(void) {
    float seconds = glutGet(GLUT_ELAPSED_TIME) / 1000.0f;
    float angle = 60 * seconds;
    glClear(GL_COLOR_BUFFER_BIT);
    glLoadIdentity();
    glColor3fv(GRID);
    disc(-2, -5.5, 4);
    glColor3fv(GREY);
    glBegin(GL_QUADS);
    glVertex2f(0.2, -3); glVertex2f(1.8, -3); glVertex2f(1.3, 1.7); glVertex2f(0.7, 1.7);
    glEnd();
    glColor3fv(GREEN);
    disc(1, -11.6, 9);
#ifdef SOLUTION
    glTranslatef(1, 1.5, 0);
    glRotatef(angle, 0, 0, 1);
    glTranslatef(-1, -1.5, 0);
#else
    // TODO: Rotate about the hub, not about the origin.
    glRotatef(angle, 0, 0, 1);
#endif
    sails();
    glutSwapBuffers();
}

int main(int argc, char **argv) {
    glutInit(&argc, argv);
    glutInitDisplayMode(GLUT_RGB | GLUT_DOUBLE);
    glutInitWindowSize(480, 480);
    glutCreateWindow("Turning about a pivot");
    glClearColor(0.09, 0.11, 0.14, 1);
    glMatrixMode(GL_PROJECTION);
    gluOrtho2D(-4, 4, -4, 4);
    glMatrixMode(GL_MODELVIEW);
    glutIdleFunc(glutPostRedisplay);
    glutDisplayFunc(display);
    glutMainLoop();
    return 0;
}
