// A small path tracer: a ball in a room with a red wall, a green wall and a lamp in the ceiling.
#include <GL/glut.h>
#include <math.h>

enum { W = 60, H = 60, SAMPLES = 32, POINTS = 1024 };

typedef struct { float x, y, z; } Vec;
Vec add(Vec a, Vec b) { return (Vec){a.x + b.x, a.y + b.y, a.z + b.z}; }
Vec mul(Vec a, Vec b) { return (Vec){a.x * b.x, a.y * b.y, a.z * b.z}; }
Vec scale(Vec a, float k) { return (Vec){a.x * k, a.y * k, a.z * k}; }
float dot(Vec a, Vec b) { return a.x * b.x + a.y * b.y + a.z * b.z; }
Vec unit(Vec a) { return scale(a, 1 / sqrt(dot(a, a))); }
const Vec WHITE = {0.91, 0.93, 0.96}, RED = {0.95, 0.40, 0.42};
const Vec GREEN = {0.48, 0.83, 0.54}, BLUE = {0.35, 0.64, 0.97};
typedef struct { Vec p, n, albedo, emitted; } Hit;
Vec image[H][W], sphere[POINTS]; // The points are spread evenly over the unit sphere.
unsigned path;                   // Every path has a number of its own, which decides its turns.

// Finds the nearest surface along the unit direction d. The room runs from -1 to 1, and is open at the front.
Hit cast(Vec o, Vec d) {
    float tx = ((d.x < 0 ? -1 : 1) - o.x) / d.x, ty = ((d.y < 0 ? -1 : 1) - o.y) / d.y;
    float t = ((d.z < 0 ? -1 : 1) - o.z) / d.z;
    Hit hit = {.n = {0, 0, 1}, .albedo = scale(WHITE, d.z < 0 ? 0.8 : 0)};
    if (tx < t) t = tx, hit.n = (Vec){d.x < 0 ? 1 : -1, 0, 0}, hit.albedo = d.x < 0 ? mul(RED, RED) : mul(GREEN, GREEN);
    if (ty < t) t = ty, hit.n = (Vec){0, d.y < 0 ? 1 : -1, 0}, hit.albedo = scale(WHITE, 0.8);
    Vec m = {o.x - 0.2, o.y + 0.5, o.z}; // The ball has a radius of 0.5.
    float b = -dot(m, d), q = b * b - dot(m, m) + 0.25;
    if (q > 0 && b > 0) t = b - sqrt(q), hit.n = scale(add(m, scale(d, t)), 2), hit.albedo = mul(BLUE, BLUE);
    hit.p = add(o, scale(d, t));
    if (hit.p.y > 0.999 && fabs(hit.p.x) < 0.8 && fabs(hit.p.z) < 0.8) hit.emitted = (Vec){2, 1.9, 1.7};
    if (hit.p.z > 0.999) hit.emitted = (Vec){0.45, 0.45, 0.55}; // Daylight comes in at the front.
    return hit;
}

// Gives a direction about the normal n, with the density cos(theta) / pi.
Vec scatter(Vec n) { return unit(add(n, sphere[(path = 5 * path + 1) % POINTS])); }

Vec radiance(Vec o, Vec d, int bounces) {
    Hit hit = cast(o, d);
#ifdef SOLUTION
    if (bounces == 0) return hit.emitted;
    Vec incoming = radiance(hit.p, scatter(hit.n), bounces - 1);
    return add(hit.emitted, mul(hit.albedo, incoming));
#else
    // TODO: While bounces is above 0, add the light that is reflected from one scattered direction.
    return hit.emitted;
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
    glutInitWindowSize(8 * W, 8 * H);
    glutCreateWindow("The rendering equation");
    for (int i = 0; i < POINTS; i++) {
        float y = 2 * fmod(0.01 + i * 0.150975533, 1) - 1, r = sqrt(1 - y * y), phi = i * 0.716082;
        sphere[i] = (Vec){r * cos(phi), y, r * sin(phi)};
    }
    for (int i = 0; i < W * H; i++) {
        Vec sum = {0, 0, 0}, d = unit((Vec){i % W - 29.5, i / W - 29.5, -73});
        for (int s = 0; s < SAMPLES; s++) path = s, sum = add(sum, radiance((Vec){0, 0, 3.4}, d, 2));
        image[i / W][i % W] = (Vec){sqrt(sum.x / SAMPLES), sqrt(sum.y / SAMPLES), sqrt(sum.z / SAMPLES)}; // Gamma 2.
    }
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGB, W, H, 0, GL_RGB, GL_FLOAT, image);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
    glEnable(GL_TEXTURE_2D);
    glutDisplayFunc(display);
    glutMainLoop();
    return 0;
}
