// A constellation that gains a star wherever the left mouse button is pressed.
#include <GL/glut.h>
#include <math.h>

#define PI 3.14159265358979
enum { HEIGHT = 360, MOST = 100 };

const float GREY[] = {0.55, 0.60, 0.68}, YELLOW[] = {0.96, 0.83, 0.40};
const float BLUE[] = {0.35, 0.64, 0.97}, PINK[] = {0.95, 0.52, 0.75};
const float *COLOURS[] = {YELLOW, BLUE, PINK};
float stars[MOST][2] = {{50, 250}};
int count = 1;

void add_star(int x, int y) {
    if (count == MOST) return;
    stars[count][0] = x;
    stars[count][1] = y;
    count++;
}

void mouse(int button, int state, int x, int y) {
#ifdef SOLUTION
    if (button == GLUT_LEFT_BUTTON && state == GLUT_DOWN) {
        add_star(x, HEIGHT - y);
        glutPostRedisplay();
    }
#else
    // TODO: When the left button goes down, add a star there and ask for a new frame.
#endif
}

void display(void) {
    glClear(GL_COLOR_BUFFER_BIT);
    glColor3fv(GREY);
    if (count > 1) {
        glBegin(GL_LINE_STRIP);
        for (int i = 0; i < count; i++) glVertex2fv(stars[i]);
        glEnd();
    }
    for (int i = 0; i < count; i++) {
        glColor3fv(COLOURS[i % 3]);
        glBegin(GL_TRIANGLE_FAN);
        glVertex2fv(stars[i]);
        for (int k = 0; k <= 10; k++) {
            float r = k % 2 ? 12 : 28;
            glVertex2f(stars[i][0] - r * sin(k * PI / 5), stars[i][1] + r * cos(k * PI / 5));
        }
        glEnd();
    }
    glutSwapBuffers();
}

int main(int argc, char **argv) {
    glutInit(&argc, argv);
    glutInitDisplayMode(GLUT_RGB | GLUT_DOUBLE);
    glutInitWindowSize(480, HEIGHT);
    glutCreateWindow("A star for every click");
    glClearColor(0.09, 0.11, 0.14, 1);
    glMatrixMode(GL_PROJECTION);
    gluOrtho2D(0, 480, 0, HEIGHT);
    glMatrixMode(GL_MODELVIEW);
    glLineWidth(2);
#ifdef SOLUTION
    glutMouseFunc(mouse);
#else
    // TODO: Register mouse() with GLUT.
#endif
    glutDisplayFunc(display);
    glutMainLoop();
    return 0;
}
