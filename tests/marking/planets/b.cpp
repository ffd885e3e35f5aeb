// right SHADES: the three colours are slightly other shades
// right REVERSED: the moon is drawn first and the sun last
// wrong MOON_ROUND_SUN: the moon circles the sun and not the earth
// wrong BIG_MOON: the moon has twice its radius
// wrong MOON_BACKWARDS: the moon circles the earth the other way
#include <GL/glut.h>
#include <algorithm>
#include <cmath>
#include <vector>

// All lengths are ten times those of the assignment.
struct Body { double x, z, radius; float r, g, b; };
const double PI = 3.141592653589793;

void ball(const Body &b) {
    glColor3f(b.r, b.g, b.b);
    for (int i = 0; i < 14; ++i) {
        glBegin(GL_QUAD_STRIP);
        for (int j = 0; j <= 28; ++j)
            for (int k : {i, i + 1}) {
                double lat = PI * k / 14, lon = PI * j / 14, ring = b.radius * std::sin(lat);
                glVertex3d(b.x + ring * std::sin(lon), b.radius * std::cos(lat), b.z + ring * std::cos(lon));
            }
        glEnd();
    }
}

void render() {
    double e = glutGet(GLUT_ELAPSED_TIME) * PI / 3000, m = 4 * e;
#ifdef MOON_BACKWARDS
    m = -m;
#endif
    Body sun{0, 0, 12, 1, 0.9f, 0};
    Body earth{40 * std::cos(e), -40 * std::sin(e), 5, 0.1f, 0.4f, 1};
    Body moon{earth.x + 10 * std::cos(m), earth.z - 10 * std::sin(m), 1.5, 0.7f, 0.7f, 0.7f};
#ifdef MOON_ROUND_SUN
    moon.x = 50 * std::cos(m), moon.z = -50 * std::sin(m);
#endif
#ifdef BIG_MOON
    moon.radius = 3;
#endif
#ifdef SHADES
    sun.g = 0.95f, earth.r = 0.15f, earth.b = 0.95f, moon.r = moon.g = moon.b = 0.75f;
#endif
    std::vector<Body> bodies{sun, earth, moon};
#ifdef REVERSED
    std::reverse(bodies.begin(), bodies.end());
#endif
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    for (const Body &b : bodies) ball(b);
    glutSwapBuffers();
}

int main(int argc, char **argv) {
    glutInit(&argc, argv);
    glutInitDisplayMode(GLUT_DOUBLE | GLUT_RGBA | GLUT_DEPTH);
    glutInitWindowSize(560, 420);
    glutCreateWindow("Orbits");
    glEnable(GL_DEPTH_TEST);
    glMatrixMode(GL_PROJECTION);
    glFrustum(-5.523, 5.523, -4.142, 4.142, 10, 400);
    glMatrixMode(GL_MODELVIEW);
    gluLookAt(0, 50, 120, 0, 0, 0, 0, 1, 0);
    glutDisplayFunc(render);
    glutIdleFunc([] { glutPostRedisplay(); });
    glutMainLoop();
}
