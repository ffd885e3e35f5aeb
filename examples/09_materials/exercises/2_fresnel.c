// A tiled pool at sunset, calculated pixel by pixel. It mirrors more of the sky towards the horizon.
#include <GL/glut.h>
#include <math.h>

enum { W = 160, H = 120 };

typedef struct { float x, y, z; } Vec;
Vec add(Vec a, Vec b) { return (Vec){a.x + b.x, a.y + b.y, a.z + b.z}; }
Vec sub(Vec a, Vec b) { return (Vec){a.x - b.x, a.y - b.y, a.z - b.z}; }
Vec scale(Vec a, float k) { return (Vec){a.x * k, a.y * k, a.z * k}; }
float dot(Vec a, Vec b) { return a.x * b.x + a.y * b.y + a.z * b.z; }
Vec unit(Vec a) { return scale(a, 1 / sqrt(dot(a, a))); }
Vec mix(Vec a, Vec b, float t) { return add(scale(a, 1 - t), scale(b, t)); }
const Vec GRID = {0.20, 0.24, 0.31}, ORANGE = {0.97, 0.62, 0.30};
const Vec PURPLE = {0.66, 0.55, 0.96}, TEAL = {0.27, 0.79, 0.77};
Vec image[H][W];

// Gives the colour that is seen in the unit direction d: hills, the sun or the open sky.
Vec sky(Vec d) {
    if (d.y < 0.05 + 0.05 * sin(11 * d.x - 2) + 0.015 * sin(29 * d.x)) return GRID;
    if (dot(d, unit((Vec){0.06, 0.13, -1})) > 0.998) return (Vec){1, 0.95, 0.75};
    return mix(ORANGE, PURPLE, fmin(3 * d.y, 1));
}

// n is the water's normal, v points to the eye, and below is the colour of the pool's bottom.
Vec water(Vec n, Vec v, Vec below) {
#ifdef SOLUTION
    float cosine = dot(n, v);
    Vec r = sub(scale(n, 2 * cosine), v);
    float f0 = pow((1.33 - 1) / (1.33 + 1), 2);
    float f = f0 + (1 - f0) * pow(1 - cosine, 5);
    return mix(below, sky(r), f);
#else
    // TODO: Mix in the sky in the mirror direction, by the share that Schlick's formula gives.
    return below;
#endif
}

Vec look(Vec d) {
    if (d.y >= 0) return sky(d);
    float x = d.x / -d.y, z = d.z / -d.y; // The eye is one unit above the water.
    Vec n = unit((Vec){0, 1, 0.012 * sin(5 * z + 2 * x)});
    float tile = ((int)(floor(2 * x) + floor(2 * z)) & 1) ? 1 : -1;
    Vec below = scale(TEAL, 0.4 + 0.1 * tile * fmax(0, 1 + z / 9));
    return water(n, scale(d, -1), below);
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
    glutInitWindowSize(3 * W, 3 * H);
    glutCreateWindow("Reflections on a pool");
    for (int y = 0; y < H; y++)
        for (int x = 0; x < W; x++) image[y][x] = look(unit((Vec){x - 79.5, y - 79.5, -170}));
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGB, W, H, 0, GL_RGB, GL_FLOAT, image);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
    glEnable(GL_TEXTURE_2D);
    glutDisplayFunc(display);
    glutMainLoop();
    return 0;
}
