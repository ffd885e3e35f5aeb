// The signed distance field of two discs that melt together, with a hole cut out of one.
#include <GL/glut.h>
#include <math.h>

enum { W = 160, H = 120 };

typedef struct { float x, y, z; } Vec;
Vec scale(Vec a, float k) { return (Vec){a.x * k, a.y * k, a.z * k}; }
const Vec WHITE = {0.91, 0.93, 0.96}, BLUE = {0.35, 0.64, 0.97};
const Vec ORANGE = {0.97, 0.62, 0.30};
Vec image[H][W];

// a, b and c are the signed distances from one point to three discs. They are negative inside.
float combine(float a, float b, float c) {
#ifdef SOLUTION
    float k = 0.8, overlap = fmax(0, k - fabs(a - b));
    float joined = fmin(a, b) - overlap * overlap / (4 * k);
    return fmax(joined, -c);
#else
    // TODO: Join a and b smoothly, and then take c away.
    return a;
#endif
}

float field(float x, float y) {
    float a = hypot(x + 0.6, y + 0.15) - 0.85;
    float b = hypot(x - 0.9, y - 0.3) - 0.55;
    float c = hypot(x + 0.85, y + 0.25) - 0.4;
    return combine(a, b, c);
}

// The outline is white, and the shade changes at every 0.15 units of distance.
Vec colour(float distance) {
    if (fabs(distance) < 0.025) return WHITE;
    int band = fabs(distance) / 0.15;
    if (distance < 0) return scale(BLUE, band % 2 ? 0.8 : 1);
    return scale(ORANGE, (band % 2 ? 0.55 : 0.75) / (1 + 0.2 * band));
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
    glutCreateWindow("Shapes from distances");
    for (int y = 0; y < H; y++)
        for (int x = 0; x < W; x++) image[y][x] = colour(field((x - 79.5) / 40, (y - 59.5) / 40));
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGB, W, H, 0, GL_RGB, GL_FLOAT, image);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
    glEnable(GL_TEXTURE_2D);
    glutDisplayFunc(display);
    glutMainLoop();
    return 0;
}
