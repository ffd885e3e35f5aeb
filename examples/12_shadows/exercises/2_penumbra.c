// Two cards under a long lamp in a flat world. Each has a dark umbra with a penumbra around it.
#include <GL/glut.h>

enum { W = 160, H = 120, LAMP_Y = 112 };

typedef struct { float x, y, z; } Vec;
Vec add(Vec a, Vec b) { return (Vec){a.x + b.x, a.y + b.y, a.z + b.z}; }
Vec scale(Vec a, float k) { return (Vec){a.x * k, a.y * k, a.z * k}; }
Vec mix(Vec a, Vec b, float t) { return add(scale(a, 1 - t), scale(b, t)); }
const Vec SURFACE = {0.14, 0.16, 0.22}, WHITE = {0.91, 0.93, 0.96};
const Vec YELLOW = {0.96, 0.83, 0.40}, BLUE = {0.35, 0.64, 0.97};
const struct { float left, right, y; } CARDS[2] = {{35, 75, 70}, {100, 130, 42}};
Vec image[H][W];

// Gives 1 if no card lies between the point (x, y) and the point (lx, ly) above it, and otherwise 0.
int sees(float x, float y, float lx, float ly) {
    for (int i = 0; i < 2; i++) {
        if (y >= CARDS[i].y) continue;
        float crossing = x + (lx - x) * (CARDS[i].y - y) / (ly - y);
        if (crossing > CARDS[i].left && crossing < CARDS[i].right) return 0;
    }
    return 1;
}

// Gives the share of the lamp that shines on (x, y), from 0 to 1.
float visibility(float x, float y) {
#ifdef SOLUTION
    float sum = 0;
    for (int i = 0; i < 20; i++) sum += sees(x, y, 30 + 100 * (i + 0.5) / 20, LAMP_Y);
    return sum / 20;
#else
    // TODO: Average over 20 points along the lamp, instead of testing only its middle.
    return sees(x, y, 80, LAMP_Y);
#endif
}

Vec shade(float x, float y) {
    if (y > LAMP_Y) return x > 30 && x < 130 && y < LAMP_Y + 4 ? WHITE : SURFACE;
    for (int i = 0; i < 2; i++)
        if (x > CARDS[i].left && x < CARDS[i].right && y > CARDS[i].y && y < CARDS[i].y + 3) return BLUE;
    return mix(SURFACE, YELLOW, 0.85 * visibility(x, y));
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
    glutCreateWindow("Soft shadows");
    for (int y = 0; y < H; y++)
        for (int x = 0; x < W; x++) image[y][x] = shade(x + 0.5, y + 0.5);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGB, W, H, 0, GL_RGB, GL_FLOAT, image);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
    glEnable(GL_TEXTURE_2D);
    glutDisplayFunc(display);
    glutMainLoop();
    return 0;
}
