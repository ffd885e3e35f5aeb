// right COARSE: the torus has 12 sides and 24 rings
// right CONTRAST: the greys of the squares are slightly different
// wrong NO_FILTER: the minification filter is left at its default, so the texture does not show
// wrong FOUR_SQUARES: the board has 4 by 4 squares
// wrong LYING: the torus lies flat
#include <GL/glut.h>

#ifdef CONTRAST
float texels[] = {0.94, 0.17, 0.17, 0.94};
#else
float texels[] = {0.9, 0.2, 0.2, 0.9};
#endif
#ifdef FOUR_SQUARES
#define REP 2
#else
#define REP 4
#endif
GLuint tex;

void display(void)
{
    float dir[] = {1, 2, 2, 0};
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    glLoadIdentity();
    glRotatef(18.435, 1, 0, 0);
    glTranslatef(0, -4, -9);
    glLightfv(GL_LIGHT0, GL_POSITION, dir);
    glPushMatrix();
    glTranslatef(0, 2, 0);
#ifdef LYING
    glRotatef(90, 1, 0, 0);
#endif
    glEnable(GL_LIGHTING);
    glColor3f(0.9, 0.15, 0.1);
#ifdef COARSE
    glutSolidTorus(0.4, 1.2, 12, 24);
#else
    glutSolidTorus(0.4, 1.2, 30, 30);
#endif
    glDisable(GL_LIGHTING);
    glPopMatrix();
    glEnable(GL_TEXTURE_2D);
    glColor3f(1, 1, 1);
    glBegin(GL_TRIANGLE_STRIP);
    glTexCoord2f(0, 0);     glVertex3f(-4, 0, -4);
    glTexCoord2f(0, REP);   glVertex3f(-4, 0, 4);
    glTexCoord2f(REP, 0);   glVertex3f(4, 0, -4);
    glTexCoord2f(REP, REP); glVertex3f(4, 0, 4);
    glEnd();
    glDisable(GL_TEXTURE_2D);
    glFlush();
}

int main(int argc, char **argv)
{
    glutInit(&argc, argv);
    glutInitDisplayMode(GLUT_SINGLE | GLUT_RGB | GLUT_DEPTH);
    glutInitWindowSize(800, 600);
    glutCreateWindow("textures");
    glClearColor(0.3, 0.5, 0.8, 1);
    glGenTextures(1, &tex);
    glBindTexture(GL_TEXTURE_2D, tex);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_LUMINANCE, 2, 2, 0, GL_LUMINANCE, GL_FLOAT, texels);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
#ifndef NO_FILTER
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
#endif
    glEnable(GL_DEPTH_TEST);
    glEnable(GL_LIGHT0);
    glEnable(GL_COLOR_MATERIAL);
    glMatrixMode(GL_PROJECTION);
    gluPerspective(50, 800.0 / 600, 0.1, 100);
    glMatrixMode(GL_MODELVIEW);
    glutDisplayFunc(display);
    glutMainLoop();
    return 0;
}
