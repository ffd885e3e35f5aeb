/* Draw solid, unlit spheres on black in a 4:3 window, with the depth test. The camera is at (0, 5, 12),
   looks at the origin and has a vertical field of view of 45 degrees. The yellow (1, 0.9, 0) sun has
   radius 1.2 and stays at the origin. The blue (0.1, 0.4, 1) earth has radius 0.5 and circles the sun
   at distance 4, at 60 degrees a second. The grey (0.7) moon has radius 0.15 and circles the earth at
   distance 1, at 180 degrees a second relative to the line from the sun to the earth (240 relative to
   the fixed axes). Both orbits lie in the plane y = 0 and are positive rotations about the y axis.
   The earth starts at (4, 0, 0) and the moon at (5, 0, 0). The display runs at 60 frames a second. */
#include <GL/glut.h>

static void display(void) {
    float t = glutGet(GLUT_ELAPSED_TIME) / 1000.0f;
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    glLoadIdentity();
    gluLookAt(0, 5, 12, 0, 0, 0, 0, 1, 0);
    glColor3f(1, 0.9f, 0);
    glutSolidSphere(1.2, 32, 24);
    glRotatef(60 * t, 0, 1, 0);
    glTranslatef(4, 0, 0);
    glColor3f(0.1f, 0.4f, 1);
    glutSolidSphere(0.5, 24, 16);
    glRotatef(180 * t, 0, 1, 0);
    glTranslatef(1, 0, 0);
    glColor3f(0.7f, 0.7f, 0.7f);
    glutSolidSphere(0.15, 16, 12);
    glutSwapBuffers();
}

static void reshape(int w, int h) {
    glViewport(0, 0, w, h);
    glMatrixMode(GL_PROJECTION);
    glLoadIdentity();
    gluPerspective(45, (double)w / h, 1, 50);
    glMatrixMode(GL_MODELVIEW);
}

int main(int argc, char **argv) {
    glutInit(&argc, argv);
    glutInitDisplayMode(GLUT_DOUBLE | GLUT_RGB | GLUT_DEPTH);
    glutInitWindowSize(640, 480);
    glutCreateWindow("Sun, earth and moon");
    glEnable(GL_DEPTH_TEST);
    glutDisplayFunc(display);
    glutReshapeFunc(reshape);
    glutIdleFunc(glutPostRedisplay);
    glutMainLoop();
    return 0;
}
