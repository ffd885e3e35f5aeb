/* Draws into a single buffer as its argument says. Picture N is filled with N of 255 in red. */
#include <GL/glut.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static const char *conduct;

#define IS(name) !strcmp(conduct, name)

static void show(int number) {
    glClearColor(0, 0, 1, 1);
    glClear(GL_COLOR_BUFFER_BIT);
    glFlush();
    glColor3ub(number, 0, 0);
    glRecti(-1, -1, 1, 1);
    glFlush();
}

static void display(void) {
    if (IS("waits")) show(1), pause();
    if (IS("spins")) for (show(1);;) {}
    if (IS("mistake")) glLineWidth(-1);
    for (int number = 1; number <= 9 || IS("loops"); number++) show(number), usleep(1000);
    if (IS("exits")) exit(0);
}

int main(int argc, char **argv) {
    glutInit(&argc, argv);
    conduct = argv[1];
    glutInitWindowSize(20, 10);
    for (int count = IS("twins") ? 2 : 1; count > 0; count--) glutCreateWindow(conduct), glutDisplayFunc(display);
    glutMainLoop();
}
