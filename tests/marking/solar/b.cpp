// right SUN_LAST: the sun is drawn after the other bodies
// right PALER: the earth and the sun have slightly other shades
// wrong UNLIT: lighting is left off
// wrong CLOCKWISE: the orbits run clockwise
// wrong MOON_ROUND_SUN: the moon circles the sun
// wrong NO_NORMALS: the spheres have no normals, so they look flat
#include <GL/glut.h>
#include <cmath>

const float PI = 3.14159265f;
struct Vec { float x, y, z; };
static float seconds;

static void sphere(Vec c, float r) {
    const int stacks = 16, slices = 28;
    for (int i = 0; i < stacks; i++) {
        glBegin(GL_QUAD_STRIP);
        for (int j = 0; j <= slices; j++)
            for (int k = i; k <= i + 1; k++) {
                float a = PI * k / stacks, b = 2 * PI * j / slices;
                Vec n{std::sin(a) * std::cos(b), std::cos(a), std::sin(a) * std::sin(b)};
#ifndef NO_NORMALS
                glNormal3f(n.x, n.y, n.z);
#endif
                glVertex3f(c.x + r * n.x, c.y + r * n.y, c.z + r * n.z);
            }
        glEnd();
    }
}

static Vec orbit(Vec centre, float distance, float period) {
    float a = 2 * PI * seconds / period;
#ifdef CLOCKWISE
    a = -a;
#endif
    return {centre.x + distance * std::cos(a), 0, centre.z - distance * std::sin(a)};
}

static void sun() {
    glPushAttrib(GL_ENABLE_BIT);
    glDisable(GL_LIGHTING);
#ifdef PALER
    glColor3f(1, 0.84f, 0.05f);
#else
    glColor3f(1, 0.8f, 0);
#endif
    sphere({0, 0, 0}, 12);
    glPopAttrib();
}

static void display() {
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
#ifndef SUN_LAST
    sun();
#endif
    Vec earth = orbit({0, 0, 0}, 40, 6);
    glColor3ub(204, 204, 204);
#ifdef MOON_ROUND_SUN
    sphere(orbit({0, 0, 0}, 51, 2), 2);
#else
    sphere(orbit(earth, 11, 2), 2);
#endif
#ifdef PALER
    glColor3ub(60, 112, 245);
#else
    glColor3ub(51, 102, 255);
#endif
    sphere(earth, 6);
#ifdef SUN_LAST
    sun();
#endif
    glutSwapBuffers();
}

static void idle() {
    static int last = 0;
    int now = glutGet(GLUT_ELAPSED_TIME);
    seconds += (now - last) * 0.001f;
    last = now;
    glutPostRedisplay();
}

int main(int argc, char **argv) {
    const GLfloat centre[] = {0, 0, 0, 1}, white[] = {1, 1, 1, 1}, ambient[] = {0.3f, 0.3f, 0.3f, 1};
    glutInit(&argc, argv);
    glutInitDisplayMode(GLUT_DOUBLE | GLUT_RGBA | GLUT_DEPTH);
    glutInitWindowSize(640, 480);
    glutCreateWindow("Orbits");
    glMatrixMode(GL_PROJECTION);
    glFrustum(-5.523, 5.523, -4.142, 4.142, 10, 400);
    glMatrixMode(GL_MODELVIEW);
    gluLookAt(0, 60, 100, 0, 0, 0, 0, 1, 0);
    glLightfv(GL_LIGHT1, GL_POSITION, centre);
    glLightfv(GL_LIGHT1, GL_DIFFUSE, white);
    glLightModelfv(GL_LIGHT_MODEL_AMBIENT, ambient);
#ifndef UNLIT
    glEnable(GL_LIGHTING);
#endif
    glEnable(GL_LIGHT1);
    glEnable(GL_COLOR_MATERIAL);
    glEnable(GL_DEPTH_TEST);
    glutDisplayFunc(display);
    glutIdleFunc(idle);
    glutMainLoop();
}
