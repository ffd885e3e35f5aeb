/* Writes in each font, and prints its measures and where the writing has left off. */
#include <GL/freeglut.h>
#include <stdio.h>

static const unsigned char SAMPLE[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZ abcdefghijklmnopqrstuvwxyz\n"
                                      "0123456789 !\"#$%&'()*+,-./:;<=>?@[\\]^_`{|}~ \xc4\xe9\xf1\xb0\xb5";

static void display(void) {
    void *bitmaps[] = {GLUT_BITMAP_8_BY_13, GLUT_BITMAP_9_BY_15, GLUT_BITMAP_TIMES_ROMAN_10, GLUT_BITMAP_TIMES_ROMAN_24,
                       GLUT_BITMAP_HELVETICA_10, GLUT_BITMAP_HELVETICA_12, GLUT_BITMAP_HELVETICA_18};
    void *strokes[] = {GLUT_STROKE_ROMAN, GLUT_STROKE_MONO_ROMAN};
    GLfloat numbers[16];
    glClear(GL_COLOR_BUFFER_BIT);
    glPixelStorei(GL_UNPACK_ROW_LENGTH, 77);
    for (int font = 0; font < 7; font++) {
        for (int code = -1; code <= 256; code++) printf("%d ", glutBitmapWidth(bitmaps[font], code));
        glRasterPos2i(10, 515 - 60 * font);
        glutBitmapString(bitmaps[font], SAMPLE);
        glutBitmapCharacter(bitmaps[font], 'W');
        glGetFloatv(GL_CURRENT_RASTER_POSITION, numbers);
        printf("\n%d %d %.0f %.0f\n", glutBitmapHeight(bitmaps[font]), glutBitmapLength(bitmaps[font], SAMPLE), numbers[0], numbers[1]);
    }
    for (int font = 0; font < 2; font++) {
        for (int code = -1; code <= 256; code++) printf("%d ", glutStrokeWidth(strokes[font], code));
        glPushMatrix();
        glTranslatef(10, 95 - 60 * font, 0);
        glScalef(0.14f, 0.14f, 1);
        glutStrokeString(strokes[font], SAMPLE);
        glutStrokeCharacter(strokes[font], 'W');
        glGetFloatv(GL_MODELVIEW_MATRIX, numbers);
        glPopMatrix();
        printf("\n%.2f %d %.1f %.1f\n", glutStrokeHeight(strokes[font]), glutStrokeLength(strokes[font], SAMPLE), numbers[12], numbers[13]);
    }
    glGetFloatv(GL_UNPACK_ROW_LENGTH, numbers);
    printf("%.0f %u\n", numbers[0], glGetError());
    glutSwapBuffers();
}

int main(int argc, char **argv) {
    glutInit(&argc, argv);
    glutInitDisplayMode(GLUT_DOUBLE);
    glutInitWindowSize(820, 540);
    glutCreateWindow("fonts");
    glMatrixMode(GL_PROJECTION);
    gluOrtho2D(0, 820, 0, 540);
    glMatrixMode(GL_MODELVIEW);
    glutDisplayFunc(display);
    glutMainLoop();
}
