// A glossy red teapot that turns under a fixed light.
#include <GL/glut.h>

const float RED[] = {0.95, 0.40, 0.42, 1}, WHITE[] = {0.91, 0.93, 0.96, 1};

void light(void) {
#ifdef SOLUTION
    glEnable(GL_LIGHTING);
    glEnable(GL_LIGHT0);
    glLightfv(GL_LIGHT0, GL_POSITION, (float[]){-1, 1, 1, 0});
#else
    // TODO: Turn on lighting and light 0, and say where its light comes from.
#endif
}

void material(void) {
#ifdef SOLUTION
    glMaterialfv(GL_FRONT, GL_AMBIENT_AND_DIFFUSE, RED);
    glMaterialfv(GL_FRONT, GL_SPECULAR, WHITE);
    glMaterialf(GL_FRONT, GL_SHININESS, 20);
#else
    // TODO: Replace this plain colour with a material.
    glColor3fv(RED);
#endif
}

void display(void) {
    float seconds = glutGet(GLUT_ELAPSED_TIME) / 1000.0f;
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    glLoadIdentity();
    gluLookAt(0, 2, 5, 0, 0, 0, 0, 1, 0);
    light();
    glRotatef(40 * seconds, 0, 1, 0);
    material();
    glutSolidTeapot(1);
    glutSwapBuffers();
}

int main(int argc, char **argv) {
    glutInit(&argc, argv);
    glutInitDisplayMode(GLUT_RGB | GLUT_DOUBLE | GLUT_DEPTH);
    glutInitWindowSize(480, 360);
    glutCreateWindow("A light and a material");
    glClearColor(0.09, 0.11, 0.14, 1);
    glEnable(GL_DEPTH_TEST);
    glMatrixMode(GL_PROJECTION);
    gluPerspective(30, 480.0 / 360, 1, 20);
    glMatrixMode(GL_MODELVIEW);
    glutIdleFunc(glutPostRedisplay);
    glutDisplayFunc(display);
    glutMainLoop();
    return 0;
}
