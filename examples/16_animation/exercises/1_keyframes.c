// A ball that visits four keyframes, slowing down at each. Dots mark its path at equal steps of time.
#include <GL/glut.h>
#include <math.h>

#define PI 3.14159265358979

const float GRID[] = {0.20, 0.24, 0.31}, TEAL[] = {0.27, 0.79, 0.77};
const float ORANGE[] = {0.97, 0.62, 0.30};
typedef struct { float time, x, y, radius; } Key;
const Key KEYS[] = {
    {0.0, 70, 70, 20}, {0.5, 120, 280, 40}, {1.3, 410, 290, 24}, {1.8, 380, 80, 50}, {2.4, 70, 70, 20},
};

// Gives the pose at a time between a.time and b.time. Only its x, y and radius are used.
Key between(Key a, Key b, float time) {
#ifdef SOLUTION
    float t = (time - a.time) / (b.time - a.time);
    float s = 3 * t * t - 2 * t * t * t;
    a.x += s * (b.x - a.x);
    a.y += s * (b.y - a.y);
    a.radius += s * (b.radius - a.radius);
#else
    // TODO: Move a's x, y and radius towards b's, by the eased share of the time that has passed.
#endif
    return a;
}

Key pose(float time) {
    int i = 0;
    while (i < 3 && time >= KEYS[i + 1].time) i++;
    return between(KEYS[i], KEYS[i + 1], time);
}

void disc(float x, float y, float radius) {
    glBegin(GL_POLYGON);
    for (int i = 0; i < 40; i++) glVertex2f(x + radius * cos(i * PI / 20), y + radius * sin(i * PI / 20));
    glEnd();
}

void display(void) {
    float seconds = glutGet(GLUT_ELAPSED_TIME) / 1000.0f;
    glClear(GL_COLOR_BUFFER_BIT);
    glColor3fv(GRID);
    for (int i = 0; i < 4; i++) disc(KEYS[i].x, KEYS[i].y, KEYS[i].radius + 5);
    glColor3fv(TEAL);
    for (int i = 0; i < 24; i++) disc(pose(0.1 * i).x, pose(0.1 * i).y, 6);
    Key ball = pose(fmod(seconds, 2.4));
    glColor3fv(ORANGE);
    disc(ball.x, ball.y, ball.radius);
    glutSwapBuffers();
}

int main(int argc, char **argv) {
    glutInit(&argc, argv);
    glutInitDisplayMode(GLUT_RGB | GLUT_DOUBLE);
    glutInitWindowSize(480, 360);
    glutCreateWindow("Keyframes with easing");
    glClearColor(0.09, 0.11, 0.14, 1);
    glutIdleFunc(glutPostRedisplay);
    glMatrixMode(GL_PROJECTION);
    gluOrtho2D(0, 480, 0, 360);
    glMatrixMode(GL_MODELVIEW);
    glutDisplayFunc(display);
    glutMainLoop();
    return 0;
}
