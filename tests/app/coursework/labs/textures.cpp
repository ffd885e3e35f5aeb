// Two textures from BMP files on one cube, with the calls that <GL/gl.h> lacks on Windows.
#include <Windows.h>
#include <stdio.h>
#include <gl/glut.h>
#include "GL\glext.h"

PFNGLACTIVETEXTUREARBPROC glActiveTextureARB = NULL;
PFNGLMULTITEXCOORD2FARBPROC glMultiTexCoord2fARB = NULL;

void load(GLenum unit, const char *name) {
    FILE *file;
    BITMAPFILEHEADER fileHeader;
    BITMAPINFOHEADER info;
    if (fopen_s(&file, name, "rb") != 0) exit(1);
    fread(&fileHeader, sizeof fileHeader, 1, file);
    fread(&info, sizeof info, 1, file);
    if (fileHeader.bfType != 0x4D42 || info.biCompression != BI_RGB) exit(2);
    fseek(file, fileHeader.bfOffBits, SEEK_SET);
    BYTE *pixels = (BYTE *)malloc(info.biSizeImage);
    fread(pixels, 1, info.biSizeImage, file);
    fclose(file);

    GLuint texture;
    glActiveTextureARB(unit);
    glGenTextures(1, &texture);
    glBindTexture(GL_TEXTURE_2D, texture);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    gluBuild2DMipmaps(GL_TEXTURE_2D, 3, info.biWidth, info.biHeight, GL_BGR_EXT, GL_UNSIGNED_BYTE, pixels);
    glEnable(GL_TEXTURE_2D);
    free(pixels);
}

void display() {
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    glLoadIdentity();
    gluLookAt(2.5, 2, 4, 0, 0, 0, 0, 1, 0);
    for (int side = 0; side < 6; side++) {
        glRotatef(90, side % 2, 1 - side % 2, 0);
        glBegin(GL_QUADS);
        for (int corner = 0; corner < 4; corner++) {
            float s = corner == 1 || corner == 2, t = corner >= 2;
            glMultiTexCoord2fARB(GL_TEXTURE0_ARB, s, t);
            glMultiTexCoord2fARB(GL_TEXTURE1_ARB, s, t);
            glVertex3f(2 * s - 1, 2 * t - 1, 1);
        }
        glEnd();
    }
    glutSwapBuffers();
}

int main(int argc, char **argv) {
    glutInit(&argc, argv);
    glutInitDisplayMode(GLUT_RGB | GLUT_DOUBLE | GLUT_DEPTH);
    glutInitWindowSize(400, 300);
    glutCreateWindow("Multitexturing");
    glActiveTextureARB = (PFNGLACTIVETEXTUREARBPROC)wglGetProcAddress("glActiveTextureARB");
    glMultiTexCoord2fARB = (PFNGLMULTITEXCOORD2FARBPROC)wglGetProcAddress("glMultiTexCoord2fARB");
    if (!glActiveTextureARB || !glMultiTexCoord2fARB) return 3;
    load(GL_TEXTURE0_ARB, "checks.bmp");
    load(GL_TEXTURE1_ARB, "spot.bmp");
    glEnable(GL_DEPTH_TEST);
    glMatrixMode(GL_PROJECTION);
    gluPerspective(45, 4.0 / 3, 1, 20);
    glMatrixMode(GL_MODELVIEW);
    glutDisplayFunc(display);
    glutMainLoop();
}
