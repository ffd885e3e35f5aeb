// A vase, blue outside and orange inside, made by turning its profile through three quarters of a circle.
#include <GL/glut.h>
#include <math.h>

#define PI 3.14159265358979
enum { STEPS = 48 };

const float BLUE[] = {0.35, 0.64, 0.97, 1}, ORANGE[] = {0.97, 0.62, 0.30, 1};
typedef struct { float x, y, z; } Vec;
Vec sub(Vec a, Vec b) { return (Vec){a.x - b.x, a.y - b.y, a.z - b.z}; }

// u runs up the profile and v along the sweep, both from 0 to 1.
Vec surface(float u, float v) {
    float y = 3 * u - 1.5, r = 0.75 + 0.38 * sin(7 * u - 0.5); // The profile is the curve (r, y, 0).
#ifdef SOLUTION
    float angle = 1.5 * PI * v;
    return (Vec){r * cos(angle), y, -r * sin(angle)};
#else
    // TODO: Turn the profile about the y axis, instead of pushing it along the z axis.
    return (Vec){r, y, -2 * v};
#endif
}

// Sends a point of the surface. Its normal is the cross product of two small steps along the surface.
void vertex(float u, float v) {
    Vec p = surface(u, v), a = sub(surface(u, v + 0.005), p), b = sub(surface(u + 0.005, v), p);
    glNormal3f(a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x);
    glVertex3f(p.x, p.y, p.z);
}

void display(void) {
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    glLoadIdentity();
    gluLookAt(6.5, 3, 1.5, 0, 0, 0, 0, 1, 0);
    for (float i = 0; i < STEPS; i++) {
        glBegin(GL_QUAD_STRIP);
        for (float j = 0; j <= STEPS; j++) {
            vertex((i + 1) / STEPS, j / STEPS);
            vertex(i / STEPS, j / STEPS);
        }
        glEnd();
    }
    glutSwapBuffers();
}

int main(int argc, char **argv) {
    glutInit(&argc, argv);
    glutInitDisplayMode(GLUT_RGB | GLUT_DOUBLE | GLUT_DEPTH);
    glutInitWindowSize(480, 480);
    glutCreateWindow("A surface of revolution");
    glClearColor(0.09, 0.11, 0.14, 1);
    glEnable(GL_DEPTH_TEST);
    glEnable(GL_LIGHTING);
    glEnable(GL_LIGHT0);
    glEnable(GL_NORMALIZE);
    glLightModeli(GL_LIGHT_MODEL_TWO_SIDE, GL_TRUE);
    glMaterialfv(GL_FRONT, GL_AMBIENT_AND_DIFFUSE, BLUE);
    glMaterialfv(GL_BACK, GL_AMBIENT_AND_DIFFUSE, ORANGE);
    glMatrixMode(GL_PROJECTION);
    gluPerspective(35, 1, 1, 20);
    glMatrixMode(GL_MODELVIEW);
    glutDisplayFunc(display);
    glutMainLoop();
    return 0;
}
