/* Draw a lit still life on dark blue (0.1, 0.1, 0.2), in a 4:3 window. Look from (0, 4, 9) at the
   origin, with y up and a vertical field of view of 40 degrees. A white directional light comes
   from (-2, 3, 2) in the world, and the ambient light is 0.2. Each colour is both ambient and
   diffuse. Shiny things have a white highlight of exponent 35 to 50, and the others have none.
   Shade smoothly and remove hidden surfaces.
   - A brown table (0.6, 0.4, 0.2) has a top of 7 by 0.3 by 4 centred on (0, -0.15, 0), and four
     legs of 0.3 by 2 by 0.3 centred on x = +-3, y = -1.3 and z = +-1.6.
   - A shiny red teapot (0.8, 0.1, 0.1) of size 1 is at (0, 0.75, 0), with its spout towards +x.
   - A shiny blue ball (0.1, 0.3, 0.9) of radius 0.6 is at (-2.4, 0.6, 0.8).
   - A green cone (0.1, 0.7, 0.2) of radius 0.6 and height 1.8 stands on (2.6, 0, -0.8).
   - A yellow ring (0.9, 0.8, 0.1) with radii 0.15 and 0.45 lies flat at (1.6, 0.15, 1.3). */
#include <GL/glut.h>

static void begin(float x, float y, float z, float r, float g, float b, float shine) {
    GLfloat colour[] = {r, g, b, 1}, specular[] = {shine, shine, shine, 1};
    glMaterialfv(GL_FRONT_AND_BACK, GL_AMBIENT_AND_DIFFUSE, colour);
    glMaterialfv(GL_FRONT_AND_BACK, GL_SPECULAR, specular);
    glMaterialf(GL_FRONT_AND_BACK, GL_SHININESS, 40);
    glPushMatrix();
    glTranslatef(x, y, z);
}

static void display(void) {
    static const GLfloat light[] = {-2, 3, 2, 0};
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    glLoadIdentity();
    gluLookAt(0, 4, 9, 0, 0, 0, 0, 1, 0);
    glLightfv(GL_LIGHT0, GL_POSITION, light);
    begin(0, -0.15f, 0, 0.6f, 0.4f, 0.2f, 0); glScalef(7, 0.3f, 4); glutSolidCube(1); glPopMatrix();
    for (int i = 0; i < 4; i++) {
        begin(i & 1 ? 3 : -3, -1.3f, i & 2 ? 1.6f : -1.6f, 0.6f, 0.4f, 0.2f, 0);
        glScalef(0.3f, 2, 0.3f); glutSolidCube(1); glPopMatrix();
    }
    begin(0, 0.75f, 0, 0.8f, 0.1f, 0.1f, 1); glutSolidTeapot(1); glPopMatrix();
    begin(-2.4f, 0.6f, 0.8f, 0.1f, 0.3f, 0.9f, 1); glutSolidSphere(0.6, 40, 30); glPopMatrix();
    begin(2.6f, 0, -0.8f, 0.1f, 0.7f, 0.2f, 0); glRotatef(-90, 1, 0, 0); glutSolidCone(0.6, 1.8, 32, 8); glPopMatrix();
    begin(1.6f, 0.15f, 1.3f, 0.9f, 0.8f, 0.1f, 0); glRotatef(90, 1, 0, 0); glutSolidTorus(0.15, 0.45, 16, 32); glPopMatrix();
    glutSwapBuffers();
}

int main(int argc, char **argv) {
    glutInit(&argc, argv);
    glutInitDisplayMode(GLUT_DOUBLE | GLUT_RGB | GLUT_DEPTH);
    glutInitWindowSize(640, 480);
    glutCreateWindow("Still life");
    glClearColor(0.1f, 0.1f, 0.2f, 1);
    glEnable(GL_DEPTH_TEST);
    glEnable(GL_LIGHTING);
    glEnable(GL_LIGHT0);
    glEnable(GL_NORMALIZE);
    glMatrixMode(GL_PROJECTION);
    gluPerspective(40, 4.0 / 3, 1, 30);
    glMatrixMode(GL_MODELVIEW);
    glutDisplayFunc(display);
    glutMainLoop();
    return 0;
}
