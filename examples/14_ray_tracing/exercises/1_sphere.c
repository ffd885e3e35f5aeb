// Three balls on a chequered floor, found by sending one ray through each pixel.
#include <GL/glut.h>
#include <math.h>

enum { W = 160, H = 120, MISS = 1000000 };

typedef struct { float x, y, z; } Vec;
Vec add(Vec a, Vec b) { return (Vec){a.x + b.x, a.y + b.y, a.z + b.z}; }
Vec sub(Vec a, Vec b) { return (Vec){a.x - b.x, a.y - b.y, a.z - b.z}; }
Vec scale(Vec a, float k) { return (Vec){a.x * k, a.y * k, a.z * k}; }
float dot(Vec a, Vec b) { return a.x * b.x + a.y * b.y + a.z * b.z; }
Vec unit(Vec a) { return scale(a, 1 / sqrt(dot(a, a))); }
const Vec SURFACE = {0.14, 0.16, 0.22}, GREY = {0.55, 0.60, 0.68};
const Vec RED = {0.95, 0.40, 0.42}, YELLOW = {0.96, 0.83, 0.40};
const Vec BLUE = {0.35, 0.64, 0.97};
const Vec CENTRES[] = {{-1.7, 0.7, -5}, {0.2, 1.1, -6}, {1.4, 0.55, -4.2}}; // A ball's height is also its radius.
Vec image[H][W];

float hit_sphere(Vec o, Vec d, Vec m, float r) {
#ifdef SOLUTION
    Vec offset = sub(o, m);
    float a = dot(d, d), b = 2 * dot(offset, d), c = dot(offset, offset) - r * r;
    float discriminant = b * b - 4 * a * c;
    if (discriminant < 0) return MISS;
    float enter = (-b - sqrt(discriminant)) / (2 * a), leave = (-b + sqrt(discriminant)) / (2 * a);
    return enter > 0 ? enter : leave > 0 ? leave : MISS;
#else
    // TODO: Solve the quadratic equation, and return its smallest positive root.
    return MISS;
#endif
}

Vec trace(Vec o, Vec d) {
    float t = d.y < -0.1 ? -o.y / d.y : MISS; // The floor is the plane y = 0.
    int ball = -1;
    for (int i = 0; i < 3; i++) {
        float s = hit_sphere(o, d, CENTRES[i], CENTRES[i].y);
        if (s < t) t = s, ball = i;
    }
    if (t == MISS) return SURFACE;
    Vec p = add(o, scale(d, t)), n = ball < 0 ? (Vec){0, 1, 0} : unit(sub(p, CENTRES[ball]));
    Vec colour = scale(GREY, ((int)(floor(p.x) + floor(p.z)) & 1) ? 1 : 0.75);
    if (ball >= 0) colour = ball == 0 ? RED : ball == 1 ? BLUE : YELLOW;
    Vec l = unit((Vec){-1, 1.4, 1});
    float light = fmax(0, dot(n, l));
    for (int i = 0; i < 3; i++)
        if (hit_sphere(add(p, scale(n, 0.01)), l, CENTRES[i], CENTRES[i].y) < MISS) light = 0;
    return scale(colour, 0.25 + 0.75 * light);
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
    glutCreateWindow("A ray meets a sphere");
    for (int y = 0; y < H; y++)
        for (int x = 0; x < W; x++) image[y][x] = trace((Vec){0, 1.6, 1}, (Vec){(x - 79.5) / 90, (y - 84.5) / 90, -2});
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGB, W, H, 0, GL_RGB, GL_FLOAT, image);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
    glEnable(GL_TEXTURE_2D);
    glutDisplayFunc(display);
    glutMainLoop();
    return 0;
}
