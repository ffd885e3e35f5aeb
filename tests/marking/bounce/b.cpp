// right SPHERE: the ball is an unlit sphere, which looks like a disc
// right SHADES: the ball and the walls have slightly other shades
// wrong GRAVITY: the ball falls under gravity
// wrong BOTH_FLIP: any wall reverses both parts of the velocity, so the ball retraces its path
// wrong BIG_BALL: the ball is drawn half as large again
// wrong NO_WALLS: the walls are not drawn
#include <GL/glut.h>
#include <cmath>

class Ball {
    double p[2] = {-2, 0}, v[2] = {4.8, 3.6};

public:
    void advance(double dt) {
        const double limit[2] = {3.4, 2.4};
#ifdef GRAVITY
        v[1] -= 9.8 * dt;
#endif
        for (int i = 0; i < 2; i++) {
            p[i] += v[i] * dt;
            if (std::fabs(p[i]) <= limit[i]) continue;
            p[i] = std::copysign(2 * limit[i], p[i]) - p[i];
            v[i] = -v[i];
#ifdef BOTH_FLIP
            v[1 - i] = -v[1 - i];
#endif
        }
    }

    void draw() const {
#ifdef SHADES
        glColor3ub(255, 140, 0);
#else
        glColor3ub(255, 128, 0);
#endif
        glPushMatrix();
        glTranslated(p[0], p[1], 0);
#ifdef BIG_BALL
        glScalef(1.5f, 1.5f, 1);
#endif
#ifdef SPHERE
        glutSolidSphere(0.4, 30, 10);
#else
        static GLUquadric *quadric = gluNewQuadric();
        gluDisk(quadric, 0, 0.4, 48, 1);
#endif
        glPopMatrix();
    }
};
static Ball ball;

static void display() {
    glClear(GL_COLOR_BUFFER_BIT);
    ball.draw();
#ifdef SHADES
    glColor3ub(163, 163, 166);
#else
    glColor3ub(153, 153, 153);
#endif
#ifndef NO_WALLS
    const int sign[5][2] = {{-1, -1}, {1, -1}, {1, 1}, {-1, 1}, {-1, -1}};
    glBegin(GL_QUAD_STRIP);
    for (auto &s : sign) { glVertex2d(4 * s[0], 3 * s[1]); glVertex2d(3.8 * s[0], 2.8 * s[1]); }
    glEnd();
#endif
    glutSwapBuffers();
}

static void idle() {
    static int before = 0;
    const int now = glutGet(GLUT_ELAPSED_TIME);
    ball.advance((now - before) / 1000.0);
    before = now;
    glutPostRedisplay();
}

int main(int argc, char **argv) {
    glutInit(&argc, argv);
    glutInitDisplayMode(GLUT_DOUBLE | GLUT_RGBA);
    glutInitWindowSize(640, 480);
    glutCreateWindow("Animation");
    glClearColor(0, 0, 0.3f, 1);
    glMatrixMode(GL_PROJECTION);
    glOrtho(-4, 4, -3, 3, -1, 1);
    glMatrixMode(GL_MODELVIEW);
    glutDisplayFunc(display);
    glutIdleFunc(idle);
    glutMainLoop();
}
