/* A 4:3 window has a blue (0.3, 0.5, 0.8) background. The camera is at (0, 4, 9), looks at (0, 1, 0) and
   has a vertical field of view of 50 degrees. The unlit floor spans -4 to 4 in x and z at y = 0. Its
   texture is a crisp chessboard of 8 by 8 squares, light (0.9) and dark (0.2) grey, with a light square
   at the far left corner. A solid, smooth, matt red (0.9, 0.15, 0.1, ambient and diffuse) torus without
   a texture stands upright at (0, 2, 0), with its axis along z, a ring radius of 1.2 and a tube radius
   of 0.4. It is lit by the default ambient light and by a white light from the direction (1, 2, 2). */
#include <GL/glut.h>

static void display(void) {
    GLfloat light[] = {1, 2, 2, 0}, red[] = {0.9f, 0.15f, 0.1f, 1};
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    glLoadIdentity();
    gluLookAt(0, 4, 9, 0, 1, 0, 0, 1, 0);
    glLightfv(GL_LIGHT0, GL_POSITION, light);
    glDisable(GL_LIGHTING);
    glEnable(GL_TEXTURE_2D);
    glBegin(GL_QUADS);
    glTexCoord2f(0, 0); glVertex3f(-4, 0, -4);
    glTexCoord2f(0, 1); glVertex3f(-4, 0, 4);
    glTexCoord2f(1, 1); glVertex3f(4, 0, 4);
    glTexCoord2f(1, 0); glVertex3f(4, 0, -4);
    glEnd();
    glDisable(GL_TEXTURE_2D);
    glEnable(GL_LIGHTING);
    glMaterialfv(GL_FRONT, GL_AMBIENT_AND_DIFFUSE, red);
    glTranslatef(0, 2, 0);
    glutSolidTorus(0.4, 1.2, 24, 48);
    glutSwapBuffers();
}

int main(int argc, char **argv) {
    static GLubyte image[64][64][3];
    for (int y = 0; y < 64; y++)
        for (int x = 0; x < 64; x++)
            for (int c = 0; c < 3; c++) image[y][x][c] = (x / 8 + y / 8) % 2 ? 51 : 230;
    glutInit(&argc, argv);
    glutInitDisplayMode(GLUT_DOUBLE | GLUT_RGB | GLUT_DEPTH);
    glutInitWindowSize(640, 480);
    glutCreateWindow("Floor and torus");
    glClearColor(0.3f, 0.5f, 0.8f, 1);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGB, 64, 64, 0, GL_RGB, GL_UNSIGNED_BYTE, image);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
    glEnable(GL_DEPTH_TEST);
    glEnable(GL_LIGHT0);
    glMatrixMode(GL_PROJECTION);
    gluPerspective(50, 4.0 / 3, 1, 40);
    glMatrixMode(GL_MODELVIEW);
    glutDisplayFunc(display);
    glutMainLoop();
    return 0;
}
