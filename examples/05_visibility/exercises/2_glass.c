// A teapot behind three overlapping panes of coloured glass.
#include <GL/glut.h>

const float WHITE[] = {0.91, 0.93, 0.96}, RED[] = {0.95, 0.40, 0.42};
const float GREEN[] = {0.48, 0.83, 0.54}, BLUE[] = {0.35, 0.64, 0.97};

// Draws pane 0 (the nearest), 1 or 2 (the farthest).
void pane(int i) {
    const float *colour = i == 0 ? RED : i == 1 ? GREEN : BLUE;
    glColor4f(colour[0], colour[1], colour[2], 0.5);
    glPushMatrix();
    glTranslatef(0.7 * (i - 1), 0.4 * (i - 1), 2.6 - 0.4 * i);
    glRectf(-1, -0.9, 1, 0.9);
    glPopMatrix();
}

void display(void) {
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    glLoadIdentity();
    gluLookAt(0, 0, 9, 0, 0, 0, 0, 1, 0);
    glEnable(GL_LIGHTING);
    glColor3fv(WHITE);
    glutSolidTeapot(1.5);
    glDisable(GL_LIGHTING);
#ifdef SOLUTION
    glEnable(GL_BLEND);
    glBlendFunc(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA);
    for (int i = 2; i >= 0; i--) pane(i);
    glDisable(GL_BLEND);
#else
    // TODO: Blend the panes with what lies behind them, in the right order.
    for (int i = 0; i < 3; i++) pane(i);
#endif
    glutSwapBuffers();
}

int main(int argc, char **argv) {
    glutInit(&argc, argv);
    glutInitDisplayMode(GLUT_RGB | GLUT_DOUBLE | GLUT_DEPTH);
    glutInitWindowSize(480, 360);
    glutCreateWindow("Panes of glass");
    glClearColor(0.09, 0.11, 0.14, 1);
    glEnable(GL_DEPTH_TEST);
    glEnable(GL_LIGHT0);
    glEnable(GL_COLOR_MATERIAL);
    glMatrixMode(GL_PROJECTION);
    gluPerspective(30, 480.0 / 360, 1, 20);
    glMatrixMode(GL_MODELVIEW);
    glutDisplayFunc(display);
    glutMainLoop();
    return 0;
}
