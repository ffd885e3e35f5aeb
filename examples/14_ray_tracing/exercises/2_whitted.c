// Two polished balls that cast shadows, and mirror the floor and each other.
#include <GL/glut.h>
#include <math.h>

enum { W = 160, H = 120, MISS = 1000000 };

typedef struct { float x, y, z; } Vec;
Vec add(Vec a, Vec b) { return (Vec){a.x + b.x, a.y + b.y, a.z + b.z}; }
Vec sub(Vec a, Vec b) { return (Vec){a.x - b.x, a.y - b.y, a.z - b.z}; }
Vec scale(Vec a, float k) { return (Vec){a.x * k, a.y * k, a.z * k}; }
float dot(Vec a, Vec b) { return a.x * b.x + a.y * b.y + a.z * b.z; }
Vec unit(Vec a) { return scale(a, 1 / sqrt(dot(a, a))); }
const Vec GRID = {0.20, 0.24, 0.31}, WHITE = {0.91, 0.93, 0.96};
const Vec ORANGE = {0.97, 0.62, 0.30}, BLUE = {0.35, 0.64, 0.97};
const Vec CENTRES[] = {{-1.15, 1, -5.3}, {1, 1, -4.7}}; // Both balls have a radius of 1.
Vec image[H][W];

// Finds the nearest hit of a ray with the unit direction d. The floor is ball -1, and t is MISS for the sky.
typedef struct { float t; int ball; } Hit;
Hit cast(Vec o, Vec d) {
    Hit hit = {d.y < -0.1 ? -o.y / d.y : MISS, -1};
    for (int i = 0; i < 2; i++) {
        Vec m = sub(CENTRES[i], o);
        float b = dot(m, d), q = b * b - dot(m, m) + 1;
        if (q > 0 && b > sqrt(q) && b - sqrt(q) < hit.t) hit = (Hit){b - sqrt(q), i};
    }
    return hit;
}

Vec trace(Vec o, Vec d, int depth) {
    Hit hit = cast(o, d);
    if (hit.t == MISS) return add(GRID, scale(WHITE, 0.6 * fmax(d.y, 0)));
    Vec p = add(o, scale(d, hit.t)), n = hit.ball < 0 ? (Vec){0, 1, 0} : unit(sub(p, CENTRES[hit.ball]));
    p = add(p, scale(n, 0.001));
    Vec colour = scale(WHITE, ((int)(floor(p.x) + floor(p.z)) & 1) ? 1 : 0.45), l = unit((Vec){1, 1.6, 0.1});
    if (hit.ball >= 0) colour = hit.ball ? ORANGE : BLUE;
    float light = fmax(0, dot(n, l));
#ifdef SOLUTION
    if (cast(p, l).t < MISS) light = 0;
#else
    // TODO: Send a shadow ray from p towards the light.
#endif
    Vec own = scale(colour, 0.3 + 0.8 * light);
#ifdef SOLUTION
    if (hit.ball >= 0 && depth > 0) {
        Vec r = sub(d, scale(n, 2 * dot(n, d)));
        own = add(scale(own, 0.6), scale(trace(p, r, depth - 1), 0.4));
    }
#else
    // TODO: On a ball, while depth is above 0, mix in what the reflected ray sees.
#endif
    return own;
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
    glutCreateWindow("Shadow rays and mirror rays");
    for (int y = 0; y < H; y++)
        for (int x = 0; x < W; x++) image[y][x] = trace((Vec){0, 2, 0}, unit((Vec){x - 79.5, y - 99.5, -150}), 3);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGB, W, H, 0, GL_RGB, GL_FLOAT, image);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
    glEnable(GL_TEXTURE_2D);
    glutDisplayFunc(display);
    glutMainLoop();
    return 0;
}
