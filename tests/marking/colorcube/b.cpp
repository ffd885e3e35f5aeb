// right CULL_TOO: back faces are culled as well
// right NEGATED: both the angle and the axis are negated
// wrong ORTHO: the projection is parallel
// wrong SWAPPED: red and cyan are on each other's faces
// wrong TWO_ROTATIONS: the cube turns about x and then about y, and not about the diagonal
#include <GL/glut.h>
#include <vector>

class Cube {
    std::vector<GLfloat> data;
    std::vector<GLushort> index;

public:
    Cube() {
        for (int axis = 0; axis < 3; ++axis)
            for (int sign : {1, -1}) {
                int first = int(data.size() / 6);
                bool primary = sign > 0;
#ifdef SWAPPED
                if (axis == 0) primary = !primary;
#endif
                for (int k = 0; k < 4; ++k) {
                    GLfloat v[6];
                    for (int c = 0; c < 3; ++c) v[c] = (c == axis) == primary;
                    v[3 + axis] = sign;
                    v[3 + (axis + 1) % 3] = k & 1 ? sign : -sign;
                    v[3 + (axis + 2) % 3] = k & 2 ? 1 : -1;
                    data.insert(data.end(), v, v + 6);
                }
                for (int k : {0, 1, 2, 2, 1, 3}) index.push_back(first + k);
            }
    }
    void draw() const {
        glInterleavedArrays(GL_C3F_V3F, 0, data.data());
        glDrawElements(GL_TRIANGLES, 36, GL_UNSIGNED_SHORT, index.data());
    }
} cube;

static void render() {
    double degrees = 90 * (glutGet(GLUT_ELAPSED_TIME) / 1000.0);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    glPushMatrix();
#if defined NEGATED
    glRotated(-degrees, -1, -1, 0);
#elif defined TWO_ROTATIONS
    glRotated(degrees, 1, 0, 0);
    glRotated(degrees, 0, 1, 0);
#else
    glRotated(degrees, 0.7071, 0.7071, 0);
#endif
    cube.draw();
    glPopMatrix();
    glutSwapBuffers();
    glutPostRedisplay();
}

int main(int argc, char **argv) {
    glutInit(&argc, argv);
    glutInitDisplayMode(GLUT_DOUBLE | GLUT_RGBA | GLUT_DEPTH);
    glutInitWindowSize(640, 640);
    glutCreateWindow("Spinning cube");
    glClearColor(0.15f, 0.15f, 0.15f, 1);
    glEnable(GL_DEPTH_TEST);
#ifdef CULL_TOO
    glEnable(GL_CULL_FACE);
#endif
    glMatrixMode(GL_PROJECTION);
#ifdef ORTHO
    glOrtho(-2.5, 2.5, -2.5, 2.5, 2, 12);
#else
    glFrustum(-0.8284, 0.8284, -0.8284, 0.8284, 2, 12);
#endif
    glMatrixMode(GL_MODELVIEW);
    glTranslated(0, 0, -6);
    glutDisplayFunc(render);
    glutMainLoop();
}
