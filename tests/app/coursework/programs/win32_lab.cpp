// Shows `rows.bmp`, which is red above blue, through each loader, and a letter while the left key is held.
#include <windows.h>
#include "lib/glaux.h"
#include <SOIL/SOIL.h>
#include <GL/freeglut.h>
#include <vfw.h>

GLuint textures[4], letters;

void upload(int at, int width, int height, GLenum format, void *pixels) {
    glGenTextures(1, &textures[at]);
    glBindTexture(GL_TEXTURE_2D, textures[at]);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGB, width, height, 0, format, GL_UNSIGNED_BYTE, pixels);
}

void display(void *count) {
    glEnable(GL_TEXTURE_2D);
    for (int at = 0; at < *(int *)count; at++) {
        glBindTexture(GL_TEXTURE_2D, textures[at]);
        glBegin(GL_QUADS);
        for (int corner = 0; corner < 4; corner++) {
            float s = corner == 1 || corner == 2, t = corner / 2;
            glTexCoord2f(s, t);
            glVertex2f((at + s) / 2 - 1, t);
        }
        glEnd();
    }
    glDisable(GL_TEXTURE_2D);
    glRasterPos2f(-0.9f, -0.6f);
    if (GetAsyncKeyState(VK_LEFT) & 0x8000 && !GetAsyncKeyState('W')) glCallList(letters + 'H');
    glPushMatrix();
    glTranslatef(0.5f, -0.5f, 0);
    auxSolidBox(0.4, 0.2, 0.1);
    glPopMatrix();
    SOIL_save_screenshot("saved.bmp", SOIL_SAVE_TYPE_BMP, 0, 0, 80, 80);
    glutSwapBuffers();
}

void tick(int value, void *window) {
    glutPostWindowRedisplay(*(int *)window);
    glutTimerFuncUcall(value, tick, value, window);
}

int WINAPI WinMain(HINSTANCE instance, HINSTANCE, LPSTR, int) {
    glutInit(&__argc, __argv);
    glutInitDisplayMode(GLUT_DOUBLE);
    glutInitWindowSize(80, 80);
    int window = glutCreateWindow("lab"), count = 4, width, height;

    AUX_RGBImageRec *record = auxDIBImageLoad(L"Data\\ROWS.bmp");
    upload(0, record->sizeX, record->sizeY, GL_RGB, record->data);
    free(record->data), free(record);

    BITMAP bitmap;
    HBITMAP handle = (HBITMAP)LoadImage(GetModuleHandle(NULL), "data/rows.bmp", IMAGE_BITMAP, 0, 0, LR_LOADFROMFILE);
    GetObject(handle, sizeof bitmap, &bitmap);
    upload(1, bitmap.bmWidth, bitmap.bmHeight, GL_BGR_EXT, bitmap.bmBits);
    DeleteObject(handle);

    textures[2] = SOIL_load_OGL_texture("data/rows.bmp", SOIL_LOAD_AUTO, SOIL_CREATE_NEW_ID, SOIL_FLAG_INVERT_Y | SOIL_FLAG_MIPMAPS);
    unsigned char *pixels = SOIL_load_image("data/rows.bmp", &width, &height, 0, SOIL_LOAD_RGBA);
    upload(3, width, height, GL_RGBA, pixels);
    SOIL_free_image_data(pixels);
    if (SOIL_load_OGL_texture("missing.png", 0, 0, 0) || !strstr(SOIL_last_result(), "No such file")) return 1;

    SelectObject(wglGetCurrentDC(), CreateFontA(-24, 0, 0, 0, FW_BOLD, 0, 0, 0, ANSI_CHARSET, 0, 0, 0, 0, "Arial"));
    wglUseFontBitmaps(wglGetCurrentDC(), 0, 128, letters = glGenLists(128));
    glutDisplayFuncUcall(display, &count);
    tick(10, &window);
    glutMainLoop();
    return 0;
}
