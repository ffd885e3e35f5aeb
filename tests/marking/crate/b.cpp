// right CULLING: hidden faces are culled instead of depth-tested
// right CAMERA_ORBITS: the camera circles the other way round a cube that stands still
// wrong BLURRED: the tiny texture is magnified linearly, so the squares are blurred
// wrong BGR: red and blue are swapped in the texture
// wrong TOO_MANY: each face has 10 by 10 squares
// wrong BACKWARDS: the cube turns clockwise
#include <GL/glut.h>
#include <cmath>
#include <utility>
#include <vector>

struct Vertex { GLfloat s, t, p[3]; };
static std::vector<Vertex> mesh;

// The texture has 2 by 2 texels, and it repeats across each face.
static void build() {
#ifdef TOO_MANY
    const float repeats = 5;
#else
    const float repeats = 2.5f;
#endif
    const int uv[6][2] = {{0, 0}, {1, 0}, {1, 1}, {0, 0}, {1, 1}, {0, 1}};
    for (int axis = 0; axis < 3; axis++)
        for (float side : {-1.0f, 1.0f})
            for (auto &c : uv) {
                Vertex v{c[0] * repeats, c[1] * repeats, {}};
                v.p[axis] = side / 2;
                v.p[(axis + 1) % 3] = side * (c[0] - 0.5f);
                v.p[(axis + 2) % 3] = c[1] - 0.5f;
                mesh.push_back(v);
            }
    glInterleavedArrays(GL_T2F_V3F, 0, mesh.data());
    GLfloat texels[4][3] = {{0.9f, 0.59f, 0.2f}, {0.35f, 0.2f, 0.08f}, {0.35f, 0.2f, 0.08f}, {0.9f, 0.59f, 0.2f}};
#ifdef BGR
    for (auto &t : texels) std::swap(t[0], t[2]);
#endif
    glBindTexture(GL_TEXTURE_2D, 1);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGB, 2, 2, 0, GL_RGB, GL_FLOAT, texels);
#ifdef BLURRED
    const GLint filter = GL_LINEAR;
#else
    const GLint filter = GL_NEAREST;
#endif
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, filter);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, filter);
    glEnable(GL_TEXTURE_2D);
}

static void display() {
    double turns = glutGet(GLUT_ELAPSED_TIME) / 8000.0;
#ifdef BACKWARDS
    turns = -turns;
#endif
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    glLoadIdentity();
#ifdef CAMERA_ORBITS
    gluLookAt(-2.5 * std::sin(turns * 6.283185), 1.25, 2.5 * std::cos(turns * 6.283185), 0, 0, 0, 0, 1, 0);
#else
    gluLookAt(0, 1.25, 2.5, 0, 0, 0, 0, 1, 0);
    glRotated(360 * turns, 0, 1, 0);
#endif
    glDrawArrays(GL_TRIANGLES, 0, GLsizei(mesh.size()));
    glutSwapBuffers();
    glutPostRedisplay();
}

int main(int argc, char **argv) {
    glutInit(&argc, argv);
    glutInitDisplayMode(GLUT_DOUBLE | GLUT_RGBA | GLUT_DEPTH);
    glutInitWindowSize(512, 512);
    glutCreateWindow("Texture mapping");
    glClearColor(0.2f, 0.2f, 0.2f, 1);
#ifdef CULLING
    glEnable(GL_CULL_FACE);
#else
    glEnable(GL_DEPTH_TEST);
#endif
    build();
    glutReshapeFunc([](int w, int h) {
        glViewport(0, 0, w, h);
        glMatrixMode(GL_PROJECTION);
        glLoadIdentity();
        gluPerspective(45, double(w) / h, 0.5, 10);
        glMatrixMode(GL_MODELVIEW);
    });
    glutDisplayFunc(display);
    glutMainLoop();
}
