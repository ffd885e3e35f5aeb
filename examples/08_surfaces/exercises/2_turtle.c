// A bush grown by an L-system, and drawn by a turtle that faces along its own y axis.
#include <GL/glut.h>

const float ORANGE[] = {0.97, 0.62, 0.30}, GREEN[] = {0.48, 0.83, 0.54};
const char *RULE = "FF-[-F+F+FL]+[+F-F-FL]"; // Each generation replaces every F by this.

void turtle(char symbol) {
    switch (symbol) {
    case 'F': // Draw one step forwards.
        glColor3fv(ORANGE);
        glRectf(-0.09, 0, 0.09, 1);
        glTranslatef(0, 1, 0);
        break;
    case 'L': // Draw a leaf.
        glColor3fv(GREEN);
        glBegin(GL_QUADS);
        glVertex2f(0, 0); glVertex2f(0.3, 0.5); glVertex2f(0, 1.2); glVertex2f(-0.3, 0.5);
        glEnd();
        break;
#ifdef SOLUTION
    case '+': glRotatef(25, 0, 0, 1); break;
    case '-': glRotatef(-25, 0, 0, 1); break;
    case '[': glPushMatrix(); break;
    case ']': glPopMatrix(); break;
#else
    // TODO: Add the cases '+', '-', '[' and ']'.
#endif
    }
}

void grow(const char *symbols, int generations) {
    for (const char *s = symbols; *s; s++) {
        if (*s == 'F' && generations > 0) grow(RULE, generations - 1);
        else turtle(*s);
    }
}

void display(void) {
    glClear(GL_COLOR_BUFFER_BIT);
    glLoadIdentity();
    grow("F", 3);
    glutSwapBuffers();
}

int main(int argc, char **argv) {
    glutInit(&argc, argv);
    glutInitDisplayMode(GLUT_RGB | GLUT_DOUBLE);
    glutInitWindowSize(480, 480);
    glutCreateWindow("An L-system's turtle");
    glClearColor(0.09, 0.11, 0.14, 1);
    glMatrixMode(GL_PROJECTION);
    gluOrtho2D(-13, 17, -1, 29);
    glMatrixMode(GL_MODELVIEW);
    glutDisplayFunc(display);
    glutMainLoop();
    return 0;
}
