// right LARGE_WINDOW: the window is 800 by 800
// right ONE_BY_ONE: each triangle has a draw call of its own
// wrong NO_SHIFT: the rows are not centred, so the gasket leans to the left
// wrong LAST_ROW: the bottom row of triangles is missing
// wrong BLUE: the green and blue components are exchanged
#include <GL/glut.h>

static GLfloat xy[81 * 6];
static int count;

static void put(float x, float y) { xy[2 * count] = x; xy[2 * count + 1] = y; count++; }

/* The triangles are the odd entries in the first 16 rows of Pascal's triangle. */
static void build(void) {
    float w = 1.8f / 16, h = 1.6f / 16;
    int rows = 16;
#ifdef LAST_ROW
    rows = 15;
#endif
    for (int r = 0; r < rows; r++)
        for (int k = 0; k <= r; k++) {
            float x = (k - r / 2.0f) * w, y = 0.8f - r * h;
#ifdef NO_SHIFT
            x = (k - 7.5f) * w;
#endif
            if ((r & k) != k) continue;
            put(x, y); put(x - w / 2, y - h); put(x + w / 2, y - h);
        }
}

static void redraw(void) {
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
#ifdef BLUE
    glColor3d(0, 0.2, 0.5);
#else
    glColor3d(0, 0.5, 0.2);
#endif
#ifdef ONE_BY_ONE
    for (int i = count - 3; i >= 0; i -= 3) glDrawArrays(GL_TRIANGLE_STRIP, i, 3);
#else
    glDrawArrays(GL_TRIANGLES, 0, count);
#endif
    glutSwapBuffers();
}

int main(int argc, char **argv) {
    glutInit(&argc, argv);
    glutInitDisplayMode(GLUT_DOUBLE | GLUT_RGB | GLUT_DEPTH);
#ifdef LARGE_WINDOW
    glutInitWindowSize(800, 800);
#else
    glutInitWindowSize(450, 450);
#endif
    glutCreateWindow("lab 3");
    build();
    glClearColor(1, 1, 1, 0);
    glEnableClientState(GL_VERTEX_ARRAY);
    glVertexPointer(2, GL_FLOAT, 0, xy);
    glutDisplayFunc(redraw);
    glutMainLoop();
    return 0;
}
