/* Draw a lit, smoothly shaded snowman on dark blue (0.1, 0.1, 0.3) in a square window, with the depth
   test. The camera is at (0, 2, 8), looks at (0, 2, 0) and has a field of view of 40 degrees.
   One white directional light comes from (1, 1, 1), and the global ambient light is the default 0.2.
   Three snow (0.7, 0.7, 0.75) spheres have radii 1, 0.75 and 0.5 and centres at y = 1, 2.4 and 3.45.
   Two black eyes of radius 0.07 are at (-0.18, 3.6, 0.43) and (0.18, 3.6, 0.43). The nose is an
   orange (1, 0.5, 0) cone of radius 0.1 and length 0.5 that points along +z from (0, 3.42, 0.45).
   Each colour is both ambient and diffuse. Everything is shiny: specular white, shininess 50. */
#include <GL/glut.h>

static void colour(float r, float g, float b) {
    GLfloat c[] = {r, g, b, 1};
    glMaterialfv(GL_FRONT, GL_AMBIENT_AND_DIFFUSE, c);
}

static void ball(float x, float y, float z, float r) {
    glPushMatrix();
    glTranslatef(x, y, z);
    glutSolidSphere(r, 48, 48);
    glPopMatrix();
}

static void display(void) {
    GLfloat light[] = {1, 1, 1, 0}, white[] = {1, 1, 1, 1};
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    glLoadIdentity();
    gluLookAt(0, 2, 8, 0, 2, 0, 0, 1, 0);
    glLightfv(GL_LIGHT0, GL_POSITION, light);
    glMaterialfv(GL_FRONT, GL_SPECULAR, white);
    glMaterialf(GL_FRONT, GL_SHININESS, 50);
    colour(0.7f, 0.7f, 0.75f);
    ball(0, 1, 0, 1);
    ball(0, 2.4f, 0, 0.75f);
    ball(0, 3.45f, 0, 0.5f);
    colour(0, 0, 0);
    ball(-0.18f, 3.6f, 0.43f, 0.07f);
    ball(0.18f, 3.6f, 0.43f, 0.07f);
    colour(1, 0.5f, 0);
    glTranslatef(0, 3.42f, 0.45f);
    glutSolidCone(0.1, 0.5, 24, 4);
    glutSwapBuffers();
}

int main(int argc, char **argv) {
    glutInit(&argc, argv);
    glutInitDisplayMode(GLUT_DOUBLE | GLUT_RGB | GLUT_DEPTH);
    glutInitWindowSize(500, 500);
    glutCreateWindow("Snowman");
    glClearColor(0.1f, 0.1f, 0.3f, 1);
    glEnable(GL_DEPTH_TEST);
    glEnable(GL_LIGHTING);
    glEnable(GL_LIGHT0);
    glMatrixMode(GL_PROJECTION);
    gluPerspective(40, 1, 1, 30);
    glMatrixMode(GL_MODELVIEW);
    glutDisplayFunc(display);
    glutMainLoop();
    return 0;
}
