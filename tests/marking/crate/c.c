// right NO_BOTTOM: the bottom face, which is never seen, is left out
// right SMALL_TEXTURE: the texture has 64 by 64 texels
// wrong UNTEXTURED: texturing is never enabled, so the cube is plain orange
// wrong STRIPES: the pattern depends on one coordinate only
// wrong TWISTED: two texture coordinates are swapped on every face
// wrong STILL: the timer is not set again, so the cube stops after one step
#include <GL/glut.h>

#ifdef SMALL_TEXTURE
#define SIZE 64
#else
#define SIZE 512
#endif

static GLuint cube;
static float spin;

/* The texture is a multiplier, which darkens the cube's orange to brown. */
static void load(void) {
    static unsigned char data[SIZE * SIZE * 3];
    for (int i = 0; i < SIZE * SIZE; i++) {
        int column = (i % SIZE + 0.5) * 5 / SIZE, row = (i / SIZE + 0.5) * 5 / SIZE;
#ifdef STRIPES
        row = 0;
#endif
        int dark = (column ^ row) & 1;
        data[3 * i] = dark ? 100 : 255; data[3 * i + 1] = dark ? 85 : 255; data[3 * i + 2] = dark ? 102 : 255;
    }
    glTexParameterf(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    glTexParameterf(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
    glTexImage2D(GL_TEXTURE_2D, 0, 3, SIZE, SIZE, 0, GL_RGB, GL_UNSIGNED_BYTE, data);
#ifndef UNTEXTURED
    glEnable(GL_TEXTURE_2D);
#endif
}

/* Each digit names a corner, and its three bits are the corner's x, y and z. */
static void side(const char *corners) {
    glBegin(GL_TRIANGLE_STRIP);
    for (int k = 0; k < 4; k++) {
        int c = corners[k] - '0';
#ifdef TWISTED
        glTexCoord2f(k == 1 || k == 2, k / 2);
#else
        glTexCoord2f(k % 2, k / 2);
#endif
        glVertex3i(c & 1 ? 100 : 0, c & 2 ? 100 : 0, c & 4 ? 100 : 0);
    }
    glEnd();
}

static void paint(void) {
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    glPushMatrix();
    glRotatef(spin, 0, 1, 0);
    glTranslatef(-50, -50, -50);
    glCallList(cube);
    glPopMatrix();
    glutSwapBuffers();
}

static void step(int unused) {
    spin = 45 * glutGet(GLUT_ELAPSED_TIME) / 1000.0f;
    glutPostRedisplay();
#ifndef STILL
    glutTimerFunc(25, step, 0);
#endif
}

int main(int argc, char **argv) {
    glutInit(&argc, argv);
    glutInitDisplayMode(GLUT_DOUBLE | GLUT_DEPTH);
    glutInitWindowSize(400, 400);
    glutCreateWindow("Box");
    glClearColor(0.2f, 0.2f, 0.2f, 0);
    glEnable(GL_DEPTH_TEST);
    load();
    glNewList(cube = glGenLists(1), GL_COMPILE);
    glColor3ub(230, 150, 50);
    side("6723"); side("4567"); side("5173"); side("1032"); side("0426");
#ifndef NO_BOTTOM
    side("0145");
#endif
    glEndList();
    glMatrixMode(GL_PROJECTION);
    glFrustum(-41.42, 41.42, -41.42, 41.42, 100, 600);
    glMatrixMode(GL_MODELVIEW);
    gluLookAt(0, 125, 250, 0, 0, 0, 0, 1, 0);
    glutDisplayFunc(paint);
    glutTimerFunc(25, step, 0);
    glutMainLoop();
    return 0;
}
