// right MIPMAPS: the texture has mipmaps
// right SHADES: the orange and the brown are slightly other shades
// wrong INCOMPLETE: the minification filter needs mipmaps that are missing, so the cube is white
// wrong NO_DEPTH: the depth test is left off, so back faces show in front
// wrong NO_TOP: the top face is left out
// wrong WRONG_AXIS: the cube turns about the x axis
#include <GL/glut.h>

float angle = 0;
GLubyte pixels[256][256][4];
float corner[8][3] = {{-1, -1, 1}, {1, -1, 1}, {1, 1, 1}, {-1, 1, 1}, {-1, -1, -1}, {1, -1, -1}, {1, 1, -1}, {-1, 1, -1}};

void makeTexture(void) {
    GLuint id;
    for (int i = 0; i < 256; i++)
        for (int j = 0; j < 256; j++) {
            int light = (int)(i / 51.2) % 2 == (int)(j / 51.2) % 2;
#ifdef SHADES
            pixels[i][j][0] = light ? 240 : 85; pixels[i][j][1] = light ? 155 : 45; pixels[i][j][2] = light ? 45 : 25;
#else
            pixels[i][j][0] = light ? 230 : 90; pixels[i][j][1] = light ? 150 : 50; pixels[i][j][2] = light ? 50 : 20;
#endif
            pixels[i][j][3] = 255;
        }
    glGenTextures(1, &id);
    glBindTexture(GL_TEXTURE_2D, id);
#ifdef MIPMAPS
    gluBuild2DMipmaps(GL_TEXTURE_2D, GL_RGBA, 256, 256, GL_RGBA, GL_UNSIGNED_BYTE, pixels);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_LINEAR);
#else
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA, 256, 256, 0, GL_RGBA, GL_UNSIGNED_BYTE, pixels);
#ifndef INCOMPLETE
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
#endif
#endif
    glTexEnvi(GL_TEXTURE_ENV, GL_TEXTURE_ENV_MODE, GL_DECAL);
    glEnable(GL_TEXTURE_2D);
}

void polygon(int a, int b, int c, int d) {
    glBegin(GL_POLYGON);
    glTexCoord2i(0, 1); glVertex3fv(corner[a]);
    glTexCoord2i(0, 0); glVertex3fv(corner[b]);
    glTexCoord2i(1, 0); glVertex3fv(corner[c]);
    glTexCoord2i(1, 1); glVertex3fv(corner[d]);
    glEnd();
}

void display(void) {
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    glLoadIdentity();
    glTranslatef(0, 0, -5.6);
    glRotatef(26.6, 1, 0, 0);
#ifdef WRONG_AXIS
    glRotatef(angle, 1, 0, 0);
#else
    glRotatef(angle, 0, 1, 0);
#endif
    polygon(0, 1, 2, 3); polygon(5, 4, 7, 6); polygon(1, 5, 6, 2); polygon(4, 0, 3, 7); polygon(4, 5, 1, 0);
#ifndef NO_TOP
    polygon(3, 2, 6, 7);
#endif
    glutSwapBuffers();
}

void update(int value) {
    angle += 0.75;
    if (angle >= 360) angle -= 360;
    glutPostRedisplay();
    glutTimerFunc(1000 / 60, update, 0);
}

int main(int argc, char **argv) {
    glutInit(&argc, argv);
    glutInitDisplayMode(GLUT_DOUBLE | GLUT_RGB | GLUT_DEPTH);
    glutInitWindowSize(600, 600);
    glutCreateWindow("textured cube");
    glClearColor(0.2, 0.2, 0.2, 1);
#ifndef NO_DEPTH
    glEnable(GL_DEPTH_TEST);
#endif
    makeTexture();
    glMatrixMode(GL_PROJECTION);
    gluPerspective(45, 1, 0.1, 100);
    glMatrixMode(GL_MODELVIEW);
    glutDisplayFunc(display);
    glutTimerFunc(1000 / 60, update, 0);
    glutMainLoop();
    return 0;
}
