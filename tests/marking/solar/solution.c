/* Animate a sun, an earth and a moon as smoothly shaded spheres on black, in a 4:3 window. Look
   at the origin from (0, 6, 10), with y up and a vertical field of view of 45 degrees.
   - The sun has radius 1.2, stays at the origin and glows in an even yellow (1, 0.8, 0).
   - The earth is blue (0.2, 0.4, 1), has radius 0.6 and circles the sun at a distance of 4,
     at 60 degrees a second.
   - The moon is grey (0.8, 0.8, 0.8), has radius 0.2 and circles the earth at a distance of 1.1,
     at 180 degrees a second against the fixed axes.
   Both orbits lie in the plane y = 0, start towards +x and run anticlockwise as seen from above.
   The earth and the moon are matt, and are lit by a white point light in the sun's centre and by
   ambient light of 0.3. Nearer bodies hide farther ones. A step every 16 ms counts as 60 Hz. */
#include <GL/glut.h>

static void display(void) {
    static const GLfloat origin[] = {0, 0, 0, 1};
    float t = glutGet(GLUT_ELAPSED_TIME) / 1000.0f;
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    glLoadIdentity();
    gluLookAt(0, 6, 10, 0, 0, 0, 0, 1, 0);
    glLightfv(GL_LIGHT0, GL_POSITION, origin);
    glDisable(GL_LIGHTING);
    glColor3f(1, 0.8f, 0);
    glutSolidSphere(1.2, 32, 24);
    glEnable(GL_LIGHTING);
    glRotatef(60 * t, 0, 1, 0);
    glTranslatef(4, 0, 0);
    glColor3f(0.2f, 0.4f, 1);
    glutSolidSphere(0.6, 32, 24);
    glRotatef(120 * t, 0, 1, 0);
    glTranslatef(1.1f, 0, 0);
    glColor3f(0.8f, 0.8f, 0.8f);
    glutSolidSphere(0.2, 32, 24);
    glutSwapBuffers();
}

int main(int argc, char **argv) {
    static const GLfloat ambient[] = {0.3f, 0.3f, 0.3f, 1};
    glutInit(&argc, argv);
    glutInitDisplayMode(GLUT_DOUBLE | GLUT_RGB | GLUT_DEPTH);
    glutInitWindowSize(640, 480);
    glutCreateWindow("Solar system");
    glEnable(GL_DEPTH_TEST);
    glEnable(GL_LIGHT0);
    glEnable(GL_COLOR_MATERIAL);
    glLightModelfv(GL_LIGHT_MODEL_AMBIENT, ambient);
    glMatrixMode(GL_PROJECTION);
    gluPerspective(45, 4.0 / 3, 1, 50);
    glMatrixMode(GL_MODELVIEW);
    glutDisplayFunc(display);
    glutIdleFunc(glutPostRedisplay);
    glutMainLoop();
    return 0;
}
