// A hexagon that is white at its centre and has another colour at each corner.
#include <GL/glut.h>
#include <math.h>

#define PI 3.14159265358979

const float WHITE[] = {0.91, 0.93, 0.96}, RED[] = {0.95, 0.40, 0.42};
const float ORANGE[] = {0.97, 0.62, 0.30}, YELLOW[] = {0.96, 0.83, 0.40};
const float GREEN[] = {0.48, 0.83, 0.54}, BLUE[] = {0.35, 0.64, 0.97};
const float PURPLE[] = {0.66, 0.55, 0.96};
const float *RIM[] = {RED, ORANGE, YELLOW, GREEN, BLUE, PURPLE};

// Sends corner i of the hexagon as a vertex. Corner 0 is on the right.
void corner(int i) { glVertex2f(0.85 * cos(i * PI / 3), 0.85 * sin(i * PI / 3)); }

void display(void) {
    glClear(GL_COLOR_BUFFER_BIT);
#ifdef SOLUTION
    glBegin(GL_TRIANGLE_FAN);
    glColor3fv(WHITE);
    glVertex2f(0, 0);
    for (int i = 0; i <= 6; i++) {
        glColor3fv(RIM[i % 6]);
        corner(i);
    }
    glEnd();
#else
    // TODO: Turn these points into a closed fan, with a colour for each vertex.
    glColor3fv(WHITE);
    glBegin(GL_POINTS);
    for (int i = 0; i < 6; i++) {
        corner(i);
    }
    glEnd();
#endif
    glutSwapBuffers();
}

int main(int argc, char **argv) {
    glutInit(&argc, argv);
    glutInitDisplayMode(GLUT_RGB | GLUT_DOUBLE);
    glutInitWindowSize(480, 480);
    glutCreateWindow("A fan of triangles");
    glClearColor(0.09, 0.11, 0.14, 1);
    glPointSize(12);
    glutDisplayFunc(display);
    glutMainLoop();
    return 0;
}
