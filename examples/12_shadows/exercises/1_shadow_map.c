// A lamp in a flat world. Three discs and the ground cast shadows by way of a one-dimensional shadow map.
#include <GL/glut.h>
#include <math.h>

#define PI 3.14159265358979
enum { W = 160, H = 120, TEXELS = 256, LAMP_X = 70, LAMP_Y = 112 };

typedef struct { float x, y, z; } Vec;
Vec add(Vec a, Vec b) { return (Vec){a.x + b.x, a.y + b.y, a.z + b.z}; }
Vec scale(Vec a, float k) { return (Vec){a.x * k, a.y * k, a.z * k}; }
Vec mix(Vec a, Vec b, float t) { return add(scale(a, 1 - t), scale(b, t)); }
const Vec SURFACE = {0.14, 0.16, 0.22}, YELLOW = {0.96, 0.83, 0.40};
const Vec RED = {0.95, 0.40, 0.42}, GREEN = {0.48, 0.83, 0.54};
const Vec BLUE = {0.35, 0.64, 0.97}, PURPLE = {0.66, 0.55, 0.96};
Vec image[H][W];
float map[TEXELS]; // One distance for each direction from the lamp.

void record(int s, float r) {
#ifdef SOLUTION
    if (r < map[s]) map[s] = r;
#else
    // TODO: Keep in map[s] the smallest distance that has been recorded for it.
#endif
}

int lit(int s, float r) {
#ifdef SOLUTION
    return r <= map[s] + 5;
#else
    // TODO: Compare the distance r with the map, allowing for the bias.
    return 1;
#endif
}

// Gives the colour of the solid at a point, or NULL in the air.
const Vec *solid(int x, int y) {
    if (hypot(x - 36, y - 62) < 13) return &RED;
    if (hypot(x - 82, y - 64) < 11) return &BLUE;
    if (hypot(x - 122, y - 52) < 15) return &PURPLE;
    return y < 14 + 4 * sin(x / 15.0) ? &GREEN : NULL;
}

int direction(int x, int y) { return (int)((atan2(x - LAMP_X, LAMP_Y - y) / (2 * PI) + 0.5) * TEXELS) % TEXELS; }
float distance(int x, int y) { return hypot(x - LAMP_X, y - LAMP_Y); }

Vec shade(int x, int y) {
    float r = distance(x, y);
    int bright = lit(direction(x, y), r);
    if (solid(x, y)) return scale(*solid(x, y), bright ? 1 : 0.4);
    return bright ? mix(SURFACE, YELLOW, r < 5 ? 1 : 0.7 - r / 350) : SURFACE;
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
    glutCreateWindow("A shadow map in the plane");
    for (int s = 0; s < TEXELS; s++) map[s] = 1000;
    for (int y = 0; y < H; y++)
        for (int x = 0; x < W; x++)
            if (solid(x, y)) record(direction(x, y), distance(x, y));
    for (int y = 0; y < H; y++)
        for (int x = 0; x < W; x++) image[y][x] = shade(x, y);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGB, W, H, 0, GL_RGB, GL_FLOAT, image);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
    glEnable(GL_TEXTURE_2D);
    glutDisplayFunc(display);
    glutMainLoop();
    return 0;
}
