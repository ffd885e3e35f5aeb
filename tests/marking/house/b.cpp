// right SHADES: the roof, the grass and the sun have slightly other shades
// right RINGS: the discs are made of four rings
// wrong SCALE_FIRST: the sun is scaled before it is translated, so it leaves the window
// wrong ROOF_COLOUR: the roof keeps the colour of the wall
// wrong SMALL_CROWN: the crown's radius is taken for its diameter
// wrong ROOF_OUTLINE: the roof is an outline
#include <GL/glut.h>

struct Colour { float r, g, b; };
#ifdef SHADES
const Colour roof{0.75f, 0.13f, 0.1f}, grass{0.22f, 0.65f, 0.24f}, sun{1, 0.95f, 0.05f};
#else
const Colour roof{0.7f, 0.1f, 0.1f}, grass{0.2f, 0.6f, 0.2f}, sun{1, 0.9f, 0};
#endif
const Colour wall{0.9f, 0.8f, 0.5f}, wood{0.4f, 0.2f, 0.1f}, glass{0.1f, 0.3f, 0.8f}, leaves{0, 0.4f, 0.1f};
static GLUquadric *quadric;

struct At {
    At(float x, float y) { glPushMatrix(); glTranslatef(x, y, 0); }
    ~At() { glPopMatrix(); }
};

static void use(Colour c) { glColor3f(c.r, c.g, c.b); }

// A block stands on the middle of its lower edge.
static void block(Colour c, float x, float y, float w, float h) {
    At at(x, y);
    use(c);
    glScalef(w, h, 1);
    glBegin(GL_TRIANGLE_STRIP);
    glVertex2f(-0.5f, 0); glVertex2f(0.5f, 0); glVertex2f(-0.5f, 1); glVertex2f(0.5f, 1);
    glEnd();
}

static void disc(Colour c, float r) {
    use(c);
#ifdef RINGS
    gluDisk(quadric, 0, r, 60, 4);
#else
    gluDisk(quadric, 0, r, 32, 1);
#endif
}

static void house() {
    At at(-1.2f, -2);
    block(wall, 0, 0, 2.4f, 2);
    block(glass, 0.5f, 0.8f, 0.6f, 0.6f);
    block(wood, -0.5f, 0, 0.6f, 1.2f);
#ifdef ROOF_COLOUR
    use(wall);
#else
    use(roof);
#endif
#ifdef ROOF_OUTLINE
    glBegin(GL_LINE_LOOP);
#else
    glBegin(GL_TRIANGLES);
#endif
    glVertex2f(-1.6f, 2); glVertex2f(1.6f, 2); glVertex2f(0, 3.2f);
    glEnd();
}

static void tree() {
    block(wood, 2, -2, 0.4f, 1.4f);
    At at(2, 0);
#ifdef SMALL_CROWN
    disc(leaves, 0.4f);
#else
    disc(leaves, 0.8f);
#endif
}

static void display() {
    glClearColor(0.5f, 0.8f, 1, 1);
    glClear(GL_COLOR_BUFFER_BIT);
    glLoadIdentity();
    block(grass, 0, -3, 8, 1.5f);
    tree();
    house();
#ifdef SCALE_FIRST
    glScalef(5, 5, 1); glTranslatef(3, 2.1f, 0);
#else
    glTranslatef(3, 2.1f, 0); glScalef(5, 5, 1);
#endif
    disc(sun, 0.1f);
    glutSwapBuffers();
}

static void reshape(int w, int h) {
    glViewport(0, 0, w, h);
    glMatrixMode(GL_PROJECTION);
    glLoadIdentity();
    glOrtho(-3.0 * w / h, 3.0 * w / h, -3, 3, -1, 1);
    glMatrixMode(GL_MODELVIEW);
}

int main(int argc, char **argv) {
    glutInit(&argc, argv);
    glutInitDisplayMode(GLUT_DOUBLE | GLUT_RGBA);
    glutInitWindowSize(640, 480);
    glutCreateWindow("Lab 1");
    quadric = gluNewQuadric();
    glutDisplayFunc(display);
    glutReshapeFunc(reshape);
    glutMainLoop();
}
