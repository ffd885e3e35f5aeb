// right FAR_LAMP: the light is a point very far away in the same direction
// right WHITER: the snow is a slightly lighter shade
// wrong FLAT: the shading is flat, so the facets show
// wrong LIGHT_LEFT: the light comes from the left
// wrong NO_NORMALIZE: the normals of the scaled spheres are not normalised
#include <GL/glut.h>
#include <array>
#include <cmath>
#include <vector>

using Vec4 = std::array<GLfloat, 4>;
struct Part { float x, y, z, size; Vec4 colour; };
#ifdef WHITER
const Vec4 snow{0.74f, 0.74f, 0.78f, 1};
#else
const Vec4 snow{0.7f, 0.7f, 0.75f, 1};
#endif
const Vec4 coal{0, 0, 0, 1}, carrot{1, 0.5f, 0, 1}, shine{1, 1, 1, 1};
const Part parts[] = {{-0.18f, 3.6f, 0.43f, 0.07f, coal}, {0.18f, 3.6f, 0.43f, 0.07f, coal},
                      {0, 3.45f, 0, 0.5f, snow}, {0, 2.4f, 0, 0.75f, snow}, {0, 1, 0, 1, snow}};
std::vector<GLfloat> mesh;

void place(const Part &p) {
    glLoadIdentity();
    gluLookAt(0, 2, 8, 0, 2, 7, 0, 1, 0);
    glTranslatef(p.x, p.y, p.z);
    glScalef(p.size, p.size, p.size);
    glMaterialfv(GL_FRONT, GL_AMBIENT, p.colour.data());
    glMaterialfv(GL_FRONT, GL_DIFFUSE, p.colour.data());
}

void render() {
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    place({0, 3.42f, 0.45f, 1, carrot});
    glutSolidCone(0.1, 0.5, 12, 1);
    glEnableClientState(GL_VERTEX_ARRAY);
    glEnableClientState(GL_NORMAL_ARRAY);
    glVertexPointer(3, GL_FLOAT, 0, mesh.data());
    glNormalPointer(GL_FLOAT, 0, mesh.data());
    for (const Part &p : parts) {
        place(p);
        glDrawArrays(GL_QUADS, 0, GLsizei(mesh.size() / 3));
    }
    glDisableClientState(GL_VERTEX_ARRAY);
    glDisableClientState(GL_NORMAL_ARRAY);
    glutSwapBuffers();
}

int main(int argc, char **argv) {
    for (int i = 0; i < 20; ++i)
        for (int j = 0; j < 40; ++j)
            for (int k = 0; k < 4; ++k) {
                float a = (i + (k == 1 || k == 2)) * 0.1570796f, b = (j + k / 2) * 0.1570796f;
                mesh.insert(mesh.end(), {std::sin(a) * std::sin(b), std::cos(a), std::sin(a) * std::cos(b)});
            }
    glutInit(&argc, argv);
    glutInitDisplayMode(GLUT_DOUBLE | GLUT_RGB | GLUT_DEPTH);
    glutInitWindowSize(520, 520);
    glutCreateWindow("Lighting");
    glClearColor(0.1f, 0.1f, 0.3f, 1);
#if defined FAR_LAMP
    Vec4 lamp{500, 500, 500, 1};
#elif defined LIGHT_LEFT
    Vec4 lamp{-1, 1, 1, 0};
#else
    Vec4 lamp{5, 5, 5, 0};
#endif
    glLightfv(GL_LIGHT0, GL_POSITION, lamp.data());
    glMaterialfv(GL_FRONT, GL_SPECULAR, shine.data());
    glMaterialf(GL_FRONT, GL_SHININESS, 50);
    for (GLenum cap : {GL_LIGHTING, GL_LIGHT0, GL_DEPTH_TEST}) glEnable(cap);
#ifndef NO_NORMALIZE
    glEnable(GL_NORMALIZE);
#endif
#ifdef FLAT
    glShadeModel(GL_FLAT);
#endif
    glMatrixMode(GL_PROJECTION);
    glFrustum(-0.364, 0.364, -0.364, 0.364, 1, 20);
    glMatrixMode(GL_MODELVIEW);
    glutDisplayFunc(render);
    glutMainLoop();
}
