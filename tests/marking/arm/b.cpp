// right POLES_ALONG_ARM: the hand's poles point along the forearm
// right CHILDREN_FIRST: each part is drawn after the parts that it carries
// wrong ELBOW_REVERSED: the keys e and w turn the elbow the wrong way
// wrong BASE_TURNS: the base turns with the shoulder
// wrong BIG_STEP: each key turns its joint by 30 degrees
// wrong SHORT_FOREARM: the forearm is 0.8 long
#include <GL/glut.h>
#include <cctype>

// Lengths are in tenths of a unit, and the boxes are quads in line mode.
static void box(float x0, float x1, float y0, float y1, float z) {
    const GLfloat points[8][3] = {{x0, y0, z}, {x1, y0, z}, {x1, y1, z}, {x0, y1, z},
                                  {x0, y0, -z}, {x1, y0, -z}, {x1, y1, -z}, {x0, y1, -z}};
    const GLubyte faces[] = {0, 1, 2, 3, 5, 4, 7, 6, 1, 5, 6, 2, 4, 0, 3, 7, 3, 2, 6, 7, 4, 5, 1, 0};
    glEnableClientState(GL_VERTEX_ARRAY);
    glVertexPointer(3, GL_FLOAT, 0, points);
    glDrawElements(GL_QUADS, 24, GL_UNSIGNED_BYTE, faces);
    glDisableClientState(GL_VERTEX_ARRAY);
}

struct Link {
    float angle, length, height, depth, colour[3];
    Link *next;

    void shape() const {
        glColor3fv(colour);
        box(0, length, -height / 2, height / 2, depth / 2);
    }

    void draw() const {
        glRotatef(angle, 0, 0, 1);
#ifndef CHILDREN_FIRST
        shape();
#endif
        glPushMatrix();
        glTranslatef(length, 0, 0);
        if (next) next->draw();
        else {
            glTranslatef(4, 0, 0);
#ifdef POLES_ALONG_ARM
            glRotatef(90, 0, 1, 0);
#endif
            glColor3f(1, 1, 0);
            glutWireSphere(4, 10, 10);
        }
        glPopMatrix();
#ifdef CHILDREN_FIRST
        shape();
#endif
    }
};
static Link forearm{-60, 15, 3, 4, {0, 1, 0}, nullptr}, upper{45, 20, 4, 6, {1, 0, 0}, &forearm};

static void display() {
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    glLoadIdentity();
    gluLookAt(20, 20, 90, 10, 5, 0, 0, 1, 0);
    glPushMatrix();
    upper.draw();
#ifndef BASE_TURNS
    glPopMatrix();
#endif
    glColor3f(1, 1, 1);
    box(-5, 5, -15, 0, 5);
#ifdef BASE_TURNS
    glPopMatrix();
#endif
    glutSwapBuffers();
}

static void press(unsigned char key, int, int) {
#ifdef BIG_STEP
    const float step = 30;
#else
    const float step = 10;
#endif
    const int k = std::tolower(key);
    upper.angle += step * ((k == 's') - (k == 'a'));
#ifdef ELBOW_REVERSED
    forearm.angle -= step * ((k == 'e') - (k == 'w'));
#else
    forearm.angle += step * ((k == 'e') - (k == 'w'));
#endif
}

int main(int argc, char **argv) {
#ifdef SHORT_FOREARM
    forearm.length = 8;
#endif
    glutInit(&argc, argv);
    glutInitDisplayMode(GLUT_DOUBLE | GLUT_RGBA | GLUT_DEPTH);
    glutInitWindowSize(640, 480);
    glutCreateWindow("Hierarchical model");
    glEnable(GL_DEPTH_TEST);
    glPolygonMode(GL_FRONT_AND_BACK, GL_LINE);
    glMatrixMode(GL_PROJECTION);
    gluPerspective(45, 640.0 / 480, 10, 300);
    glMatrixMode(GL_MODELVIEW);
    glutDisplayFunc(display);
    glutKeyboardFunc(press);
    glutIdleFunc([] { glutPostRedisplay(); });
    glutMainLoop();
}
