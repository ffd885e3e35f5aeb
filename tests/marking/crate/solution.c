/* Show a turning, textured cube of side 2 at the origin, on dark grey (0.2, 0.2, 0.2) in a square
   window. Look at it from (0, 2.5, 5), with y up and a vertical field of view of 45 degrees.
   Compute the texture in the program: every face shows a sharp chequerboard of 5 by 5 squares,
   orange (230, 150, 50) and dark brown (90, 50, 20), with orange in the corners. There is no
   lighting, and hidden faces do not show. The cube starts with a face towards +z and turns about
   the y axis at 45 degrees a second, anticlockwise as seen from above, without stopping.
   A step every 16 ms counts as 60 Hz. */
#include <GL/glut.h>

static void face(void) {
    glBegin(GL_QUADS);
    glTexCoord2f(0, 0); glVertex3f(-1, -1, 1);
    glTexCoord2f(1, 0); glVertex3f(1, -1, 1);
    glTexCoord2f(1, 1); glVertex3f(1, 1, 1);
    glTexCoord2f(0, 1); glVertex3f(-1, 1, 1);
    glEnd();
}

static void display(void) {
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    glLoadIdentity();
    gluLookAt(0, 2.5, 5, 0, 0, 0, 0, 1, 0);
    glRotatef(glutGet(GLUT_ELAPSED_TIME) * 0.045f, 0, 1, 0);
    for (int i = 0; i < 4; i++) { face(); glRotatef(90, 0, 1, 0); }
    glRotatef(90, 1, 0, 0); face();
    glRotatef(180, 1, 0, 0); face();
    glutSwapBuffers();
}

int main(int argc, char **argv) {
    static const GLubyte colours[2][3] = {{230, 150, 50}, {90, 50, 20}};
    static GLubyte image[128][128][3];
    for (int y = 0; y < 128; y++)
        for (int x = 0; x < 128; x++)
            for (int c = 0; c < 3; c++) image[y][x][c] = colours[(x * 5 / 128 + y * 5 / 128) % 2][c];
    glutInit(&argc, argv);
    glutInitDisplayMode(GLUT_DOUBLE | GLUT_RGB | GLUT_DEPTH);
    glutInitWindowSize(500, 500);
    glutCreateWindow("Crate");
    glClearColor(0.2f, 0.2f, 0.2f, 1);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGB, 128, 128, 0, GL_RGB, GL_UNSIGNED_BYTE, image);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    glEnable(GL_TEXTURE_2D);
    glEnable(GL_DEPTH_TEST);
    glMatrixMode(GL_PROJECTION);
    gluPerspective(45, 1, 1, 20);
    glMatrixMode(GL_MODELVIEW);
    glutDisplayFunc(display);
    glutIdleFunc(glutPostRedisplay);
    glutMainLoop();
    return 0;
}
