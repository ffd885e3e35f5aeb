// right NO_MIPMAPS: the texture is filtered linearly without mipmaps
// right ONE_QUAD: the floor is one quad and not a grid
// wrong NO_NORMALS: the torus has no normals, so it has one flat shade
// wrong RED_FLOOR: the texture is modulated by the red of the torus
// wrong THIN: the tube has half its radius
#include <GL/glut.h>
#include <cmath>
#include <vector>

namespace {
void torus(float ring, float tube) {
    const float step = 6.2831853f / 36;
    for (int i = 0; i < 36; ++i) {
        glBegin(GL_TRIANGLE_STRIP);
        for (int j = 0; j <= 36; ++j)
            for (int k : {i, i + 1}) {
                float cu = std::cos(k * step), su = std::sin(k * step), cv = std::cos(j * step), sv = std::sin(j * step);
#ifndef NO_NORMALS
                glNormal3f(cu * cv, su * cv, sv);
#endif
                glVertex3f((ring + tube * cv) * cu, 2 + (ring + tube * cv) * su, tube * sv);
            }
        glEnd();
    }
}

void ground(int cells) {
    glBegin(GL_QUADS);
    for (int n = 0; n < cells * cells; ++n)
        for (int k = 0; k < 4; ++k) {
            float s = float(n % cells + k / 2) / cells, t = float(n / cells + (k == 1 || k == 2)) / cells;
            glTexCoord2f(s, t);
            glVertex3f(8 * s - 4, 0, 8 * t - 4);
        }
    glEnd();
}

void render() {
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    glColor3f(0.9f, 0.15f, 0.1f);
    glPushAttrib(GL_ENABLE_BIT);
    glDisable(GL_LIGHTING);
    glEnable(GL_TEXTURE_2D);
#ifdef ONE_QUAD
    ground(1);
#else
    ground(10);
#endif
    glPopAttrib();
#ifdef THIN
    torus(1.2f, 0.2f);
#else
    torus(1.2f, 0.4f);
#endif
    glutSwapBuffers();
}
}

int main(int argc, char **argv) {
    glutInit(&argc, argv);
    glutInitDisplayMode(GLUT_DOUBLE | GLUT_RGBA | GLUT_DEPTH);
    glutInitWindowSize(600, 450);
    glutCreateWindow("Doughnut");
    std::vector<GLubyte> pixels;
    for (int i = 0; i < 256 * 256; ++i) pixels.insert(pixels.end(), 3, ((i >> 5) ^ (i >> 13)) & 1 ? 51 : 230);
    gluBuild2DMipmaps(GL_TEXTURE_2D, GL_RGB, 256, 256, GL_RGB, GL_UNSIGNED_BYTE, pixels.data());
#ifdef NO_MIPMAPS
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
#else
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_LINEAR);
#endif
#ifndef RED_FLOOR
    glTexEnvi(GL_TEXTURE_ENV, GL_TEXTURE_ENV_MODE, GL_REPLACE);
#endif
    glClearColor(0.3f, 0.5f, 0.8f, 1);
    for (GLenum cap : {GL_DEPTH_TEST, GL_LIGHTING, GL_LIGHT0, GL_COLOR_MATERIAL}) glEnable(cap);
    glMatrixMode(GL_PROJECTION);
    glFrustum(-0.6217, 0.6217, -0.4663, 0.4663, 1, 30);
    glMatrixMode(GL_MODELVIEW);
    gluLookAt(0, 4, 9, 0, 1, 0, 0, 1, 0);
    const GLfloat direction[] = {0.5f, 1, 1, 0};
    glLightfv(GL_LIGHT0, GL_POSITION, direction);
    glutDisplayFunc(render);
    glutMainLoop();
}
