// right REVERSED: the objects are drawn in the opposite order
// right TIGHTER: the highlights have exponent 50
// wrong NO_NORMALIZE: the scaled normals are not normalised, so the brightness is wrong
// wrong LIGHT_RIGHT: the light comes from the right
// wrong NO_RING: the ring is left out
// wrong SPOUT_LEFT: the teapot faces left
#include <GL/glut.h>
#include <algorithm>
#include <functional>
#include <vector>

struct Thing {
    GLfloat at[3], size[3], colour[4];
    bool shiny;
    std::function<void()> shape;
};
static std::vector<Thing> things;

static void cube() { glutSolidCube(1); }

static void teapot() {
#ifdef SPOUT_LEFT
    glRotatef(180, 0, 1, 0);
#endif
    glutSolidTeapot(1);
}

// All lengths are in tenths of a unit.
static void build() {
    things.push_back({{-24, 6, 8}, {6, 6, 6}, {0.1f, 0.3f, 0.9f, 1}, true, [] { glutSolidSphere(1, 32, 32); }});
    things.push_back({{26, 0, -8}, {6, 18, 6}, {0.1f, 0.7f, 0.2f, 1}, false, [] { glRotatef(-90, 1, 0, 0); glutSolidCone(1, 1, 24, 12); }});
#ifndef NO_RING
    things.push_back({{16, 1.5f, 13}, {1.5f, 1.5f, 1.5f}, {0.9f, 0.8f, 0.1f, 1}, false, [] { glRotatef(90, 1, 0, 0); glutSolidTorus(1, 3, 12, 24); }});
#endif
    for (float x : {-30.0f, 30.0f})
        for (float z : {-16.0f, 16.0f}) things.push_back({{x, -13, z}, {3, 20, 3}, {0.6f, 0.4f, 0.2f, 1}, false, cube});
    things.push_back({{0, -1.5f, 0}, {70, 3, 40}, {0.6f, 0.4f, 0.2f, 1}, false, cube});
    things.push_back({{0, 7.5f, 0}, {10, 10, 10}, {0.8f, 0.1f, 0.1f, 1}, true, teapot});
#ifdef REVERSED
    std::reverse(things.begin(), things.end());
#endif
}

static void display() {
    const GLfloat on[] = {1, 1, 1, 1}, off[] = {0, 0, 0, 1};
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    for (const Thing &t : things) {
        glMaterialfv(GL_FRONT, GL_AMBIENT, t.colour);
        glMaterialfv(GL_FRONT, GL_DIFFUSE, t.colour);
        glMaterialfv(GL_FRONT, GL_SPECULAR, t.shiny ? on : off);
        glPushMatrix();
        glTranslatef(t.at[0], t.at[1], t.at[2]);
        glScalef(t.size[0], t.size[1], t.size[2]);
        t.shape();
        glPopMatrix();
    }
    glutSwapBuffers();
}

int main(int argc, char **argv) {
#ifdef LIGHT_RIGHT
    const GLfloat direction[] = {20, 30, 20, 0};
#else
    const GLfloat direction[] = {-20, 30, 20, 0};
#endif
    glutInit(&argc, argv);
    glutInitDisplayMode(GLUT_DOUBLE | GLUT_RGBA | GLUT_DEPTH);
    glutInitWindowSize(640, 480);
    glutCreateWindow("Materials");
    build();
    glClearColor(0.1f, 0.1f, 0.2f, 1);
    glMatrixMode(GL_PROJECTION);
    gluPerspective(40, 640.0 / 480, 10, 500);
    glMatrixMode(GL_MODELVIEW);
    gluLookAt(0, 40, 90, 0, 0, 0, 0, 1, 0);
    glLightfv(GL_LIGHT0, GL_POSITION, direction);
#ifdef TIGHTER
    glMaterialf(GL_FRONT, GL_SHININESS, 50);
#else
    glMaterialf(GL_FRONT, GL_SHININESS, 40);
#endif
    for (GLenum flag : {GL_LIGHTING, GL_LIGHT0, GL_DEPTH_TEST}) glEnable(flag);
#ifndef NO_NORMALIZE
    glEnable(GL_NORMALIZE);
#endif
    glutDisplayFunc(display);
    glutIdleFunc([] { glutPostRedisplay(); });
    glutMainLoop();
}
