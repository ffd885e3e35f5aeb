// A turning gem with flat shading, for which each triangle needs a normal of its own.
#include <GL/glut.h>
#include <math.h>

#define PI 3.14159265358979

const float TEAL[] = {0.27, 0.79, 0.77};
typedef struct { float x, y, z; } Vec;
Vec sub(Vec a, Vec b) { return (Vec){a.x - b.x, a.y - b.y, a.z - b.z}; }
Vec scale(Vec a, float k) { return (Vec){a.x * k, a.y * k, a.z * k}; }
float dot(Vec a, Vec b) { return a.x * b.x + a.y * b.y + a.z * b.z; }

Vec face_normal(Vec a, Vec b, Vec c) {
#ifdef SOLUTION
    Vec u = sub(b, a), v = sub(c, a);
    Vec n = {u.y * v.z - u.z * v.y, u.z * v.x - u.x * v.z, u.x * v.y - u.y * v.x};
    return scale(n, 1 / sqrt(dot(n, n)));
#else
    // TODO: Return the unit vector that is perpendicular to the triangle and points outwards.
    return (Vec){0, 1, 0};
#endif
}

void triangle(Vec a, Vec b, Vec c) {
    Vec n = face_normal(a, b, c);
    glNormal3f(n.x, n.y, n.z);
    glVertex3f(a.x, a.y, a.z);
    glVertex3f(b.x, b.y, b.z);
    glVertex3f(c.x, c.y, c.z);
}

// Gives the point that lies k sixteenths of a turn around a level circle.
Vec ring(int k, float radius, float y) { return (Vec){radius * cos(k * PI / 8), y, -radius * sin(k * PI / 8)}; }

void display(void) {
    float seconds = glutGet(GLUT_ELAPSED_TIME) / 1000.0f;
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    glLoadIdentity();
    gluLookAt(0, 3.5, 12, 0, -0.6, 0, 0, 1, 0);
    glLightfv(GL_LIGHT0, GL_POSITION, (float[]){-2, 0.6, 2, 0});
    glRotatef(25 * seconds, 0, 1, 0);
    glColor3fv(TEAL);
    glBegin(GL_TRIANGLES);
    for (int k = 0; k < 16; k += 2) {
        triangle((Vec){0, 1.3, 0}, ring(k - 1, 1.9, 1.3), ring(k + 1, 1.9, 1.3));
        triangle(ring(k, 3, 0), ring(k + 1, 1.9, 1.3), ring(k - 1, 1.9, 1.3));
        triangle(ring(k, 3, 0), ring(k + 2, 3, 0), ring(k + 1, 1.9, 1.3));
        triangle((Vec){0, -3.2, 0}, ring(k + 2, 3, 0), ring(k, 3, 0));
    }
    glEnd();
    glutSwapBuffers();
}

int main(int argc, char **argv) {
    glutInit(&argc, argv);
    glutInitDisplayMode(GLUT_RGB | GLUT_DOUBLE | GLUT_DEPTH);
    glutInitWindowSize(480, 480);
    glutCreateWindow("The normal of a face");
    glClearColor(0.09, 0.11, 0.14, 1);
    glEnable(GL_DEPTH_TEST);
    glEnable(GL_LIGHTING);
    glEnable(GL_LIGHT0);
    glEnable(GL_COLOR_MATERIAL);
    glMatrixMode(GL_PROJECTION);
    gluPerspective(35, 1, 1, 30);
    glMatrixMode(GL_MODELVIEW);
    glutIdleFunc(glutPostRedisplay);
    glutDisplayFunc(display);
    glutMainLoop();
    return 0;
}
