// A flat plate that seems to have studs and dents, because each texel is lit with a normal of its own.
#include <GL/glut.h>
#include <math.h>

enum { W = 120, H = 120 };
const float DELTA = 1.0 / W; // The width of a texel.

typedef struct { float x, y, z; } Vec;
Vec scale(Vec a, float k) { return (Vec){a.x * k, a.y * k, a.z * k}; }
float dot(Vec a, Vec b) { return a.x * b.x + a.y * b.y + a.z * b.z; }
Vec unit(Vec a) { return scale(a, 1 / sqrt(dot(a, a))); }
const Vec TEAL = {0.27, 0.79, 0.77};
Vec image[H][W];

// Gives the height, between 0 and 1, of a pattern of 3 by 3 cells.
float height(float u, float v) {
    float i = floor(3 * u), j = floor(3 * v);
    float r = hypot(3 * u - i - 0.5, 3 * v - j - 0.5) / 0.42;
    float dome = 0.5 * fmax(0, 1 - r * r);
    return (int)(i + j) % 2 ? 0.5 - dome : 0.5 + dome;
}

Vec normal(float u, float v) {
#ifdef SOLUTION
    float hu = (height(u + DELTA, v) - height(u - DELTA, v)) / (2 * DELTA);
    float hv = (height(u, v + DELTA) - height(u, v - DELTA)) / (2 * DELTA);
    return unit((Vec){-0.06 * hu, -0.06 * hv, 1});
#else
    // TODO: Tilt the normal according to the slopes of height() along u and v.
    return (Vec){0, 0, 1};
#endif
}

void display(void) { // The image is a texture that fills the window.
    glClear(GL_COLOR_BUFFER_BIT);
    glBegin(GL_QUADS);
    glTexCoord2f(0, 0); glVertex2f(-1, -1);
    glTexCoord2f(1, 0); glVertex2f(1, -1);
    glTexCoord2f(1, 1); glVertex2f(1, 1);
    glTexCoord2f(0, 1); glVertex2f(-1, 1);
    glEnd();
    glutSwapBuffers();
}

int main(int argc, char **argv) {
    glutInit(&argc, argv);
    glutInitDisplayMode(GLUT_RGB | GLUT_DOUBLE);
    glutInitWindowSize(4 * W, 4 * H);
    glutCreateWindow("Bump mapping");
    Vec light = unit((Vec){-2, 1.2, 1});
    for (int y = 0; y < H; y++) {
        for (int x = 0; x < W; x++) {
            float diffuse = fmax(0, dot(normal((x + 0.5) / W, (y + 0.5) / H), light));
            image[y][x] = scale(TEAL, 0.15 + 1.3 * diffuse);
        }
    }
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGB, W, H, 0, GL_RGB, GL_FLOAT, image);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
    glEnable(GL_TEXTURE_2D);
    glutDisplayFunc(display);
    glutMainLoop();
    return 0;
}
