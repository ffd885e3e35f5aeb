// right LISTED: the picture is compiled into a display list
// right BY_EYE: the sun is half a unit away from its place
// wrong TRUNK_ON_TOP: the trunk is drawn over the crown and reaches its centre
// wrong SUN_LEFT: the sun is at the top left
// wrong BOW_TIE: two corners of the wall are swapped, which cuts a notch out of it
// wrong OVAL: the circles ignore the window's aspect, so they are ovals
#include <GL/glut.h>
#include <math.h>

/* There is no projection, so these macros convert units to the range from -1 to 1. */
#define X(x) ((x) / 40.0f - 1)
#define Y(y) ((y) / 30.0f - 1)
#define BOX(l, b, r, t) {X(l), Y(b), X(r), Y(b), X(r), Y(t), X(l), Y(t)}

static const GLfloat sky[] = BOX(0, 15, 80, 60), grass[] = BOX(0, 0, 80, 15);
static const GLfloat door[] = BOX(20, 10, 26, 22), pane[] = BOX(30, 18, 36, 24), trunk[] = BOX(58, 10, 62, 30);
static const GLfloat roof[] = {X(12), Y(30), X(44), Y(30), X(28), Y(42)};
#ifdef BOW_TIE
static const GLfloat wall[] = {X(16), Y(10), X(40), Y(10), X(16), Y(30), X(40), Y(30)};
#else
static const GLfloat wall[] = BOX(16, 10, 40, 30);
#endif

static void fill(const GLfloat *points, int n, float r, float g, float b) {
    glColor3f(r, g, b);
    glVertexPointer(2, GL_FLOAT, 0, points);
    glDrawArrays(GL_TRIANGLE_FAN, 0, n);
}

static void round_shape(float x, float y, float radius, float r, float g, float b) {
    GLfloat p[200];
    for (int i = 0; i < 100; i++) {
#ifdef OVAL
        p[2 * i] = X(x) + radius / 30 * cos(i * 0.0628319);
#else
        p[2 * i] = X(x) + radius / 40 * cos(i * 0.0628319);
#endif
        p[2 * i + 1] = Y(y) + radius / 30 * sin(i * 0.0628319);
    }
    fill(p, 100, r, g, b);
}

static void picture(void) {
    fill(sky, 4, 0.5, 0.8, 1);
    fill(grass, 4, 0.2, 0.6, 0.2);
    fill(roof, 3, 0.7, 0.1, 0.1);
    fill(wall, 4, 0.9, 0.8, 0.5);
    fill(pane, 4, 0.1, 0.3, 0.8);
    fill(door, 4, 0.4, 0.2, 0.1);
#if defined SUN_LEFT
    round_shape(10, 51, 5, 1, 0.9, 0);
#elif defined BY_EYE
    round_shape(69.6, 51.3, 5, 1, 0.9, 0);
#else
    round_shape(70, 51, 5, 1, 0.9, 0);
#endif
#ifdef TRUNK_ON_TOP
    round_shape(60, 30, 8, 0, 0.4, 0.1);
    fill(trunk, 4, 0.4, 0.2, 0.1);
#else
    fill(trunk, 4, 0.4, 0.2, 0.1);
    round_shape(60, 30, 8, 0, 0.4, 0.1);
#endif
}

static void display(void) {
    glClear(GL_COLOR_BUFFER_BIT);
#ifdef LISTED
    glCallList(1);
#else
    picture();
#endif
    glutSwapBuffers();
}

int main(int argc, char **argv) {
    glutInit(&argc, argv);
    glutInitDisplayMode(GLUT_DOUBLE);
    glutInitWindowSize(512, 384);
    glutCreateWindow("Scenery");
    glEnableClientState(GL_VERTEX_ARRAY);
#ifdef LISTED
    glNewList(1, GL_COMPILE);
    picture();
    glEndList();
#endif
    glutDisplayFunc(display);
    glutIdleFunc(glutPostRedisplay);
    glutMainLoop();
    return 0;
}
