/* Prints every callback. Its window is blue, and has a red subwindow with a green one inside. */
#include <GL/freeglut.h>
#include <stdio.h>

#define SAY(format, ...) (printf("%d: " format "\n", glutGetWindow(), ##__VA_ARGS__), fflush(stdout))

static void display(void) {
    glClearColor(glutGetWindow() == 2, glutGetWindow() == 3, glutGetWindow() == 1, 1);
    glClear(GL_COLOR_BUFFER_BIT);
    glutSwapBuffers();
}

static void reshape(int width, int height) { SAY("reshape %d %d", width, height); }
static void visibility(int state) { SAY("visible %d", state); }
static void key_up(unsigned char key, int x, int y) { SAY("key up %d", key); }
static void special(int key, int x, int y) { SAY("special %d with %d", key, glutGetModifiers()); }
static void special_up(int key, int x, int y) { SAY("special up %d", key); }
static void mouse(int button, int state, int x, int y) { SAY("button %d %d at %d %d", button, state, x, y); }
static void wheel(int wheel, int direction, int x, int y) { SAY("wheel %d %d", wheel, direction); }
static void motion(int x, int y) { SAY("drag %d %d", x, y); }
static void passive(int x, int y) { SAY("move %d %d", x, y); }
static void entry(int state) { SAY("entry %d", state); }
static void menu(int value) { SAY("menu %d gives %d", glutGetMenu(), value); }
static void menu_status(int state, int x, int y) { SAY("menu in use %d", state); }
static void closed(void) { SAY("closed"); }

static void key(unsigned char key, int x, int y) {
    SAY("key %d with %d", key, glutGetModifiers());
    if (key == 'h') glutSetWindow(3), glutHideWindow();
    if (key == 'q') glutLeaveMainLoop();
}

int main(int argc, char **argv) {
    glutInit(&argc, argv);
    glutSetOption(GLUT_ACTION_ON_WINDOW_CLOSE, GLUT_ACTION_GLUTMAINLOOP_RETURNS);
    glutInitDisplayMode(GLUT_DOUBLE);
    glutCreateWindow("events");
    SAY("%d arguments, %d bits of depth", argc, glutGet(GLUT_WINDOW_DEPTH_SIZE));
    glutDisplayFunc(display), glutReshapeFunc(reshape), glutKeyboardFunc(key), glutKeyboardUpFunc(key_up);
    glutSpecialFunc(special), glutSpecialUpFunc(special_up), glutMouseFunc(mouse), glutMouseWheelFunc(wheel);
    glutPassiveMotionFunc(passive), glutMenuStatusFunc(menu_status), glutCloseFunc(closed);
    int inner = glutCreateMenu(menu);
    glutAddMenuEntry("Red", 10), glutAddMenuEntry("Wrong", 11), glutAddMenuEntry("Gone", 12);
    glutChangeToMenuEntry(2, "Light green", 20), glutRemoveMenuItem(3);
    glutCreateMenu(menu);
    glutAddMenuEntry("Red", 1), glutAddSubMenu("Colour", inner), glutAttachMenu(GLUT_RIGHT_BUTTON);

    glutCreateSubWindow(1, 100, 20, 60, 50);
    glutDisplayFunc(display), glutMouseFunc(mouse), glutMotionFunc(motion), glutEntryFunc(entry);
    glutCreateSubWindow(2, 40, 30, 40, 40);
    glutDisplayFunc(display), glutVisibilityFunc(visibility);
    glutMainLoop();
    puts("returned");
}
