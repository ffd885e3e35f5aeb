/* A window with a title in Latin-1 and a pane, which it resizes. The pane counts its displays, and shows text in a
   font that was kept in an int, as on Windows. */
#include <GL/glut.h>
#include <stdio.h>

static int pane, font;

static void show(void) { glClear(GL_COLOR_BUFFER_BIT), glutSwapBuffers(); }
static void lay_out(int width, int height) { glutSetWindow(pane), glutReshapeWindow(width / 2, height); }

static void show_pane(void) {
    static int displays;
    printf("display %d, widths %d %d\n", ++displays, glutBitmapWidth((void *)(long)font, 'A'),
           glutBitmapWidth((void *)0x12345678, 'A'));
    fflush(stdout);
    show();
}

int main(int argc, char **argv) {
    glutInit(&argc, argv);
    glutInitDisplayMode(GLUT_DOUBLE);
    font = (int)(long)GLUT_BITMAP_8_BY_13;
    int top = glutCreateWindow("Pr\341ctica de c\341mara");
    glutDisplayFunc(show);
    glutReshapeFunc(lay_out);
    pane = glutCreateSubWindow(top, 0, 0, 10, 10);
    glutDisplayFunc(show_pane);
    glutMainLoop();
}
