// Two colour wheels, with hue around them and saturation outwards. The small one has half the value.
#include <GL/glut.h>
#include <math.h>

#define PI 3.14159265358979

// h runs from 0 to 360. s, v and the three results run from 0 to 1.
void hsv(float h, float s, float v, float rgb[3]) {
    for (int i = 0; i < 3; i++) {
#ifdef SOLUTION
        float distance = fabs(h - 120 * i);
        if (distance > 180) distance = 360 - distance;
        float fall = fmin(fmax((distance - 60) / 60, 0), 1);
        rgb[i] = v * (1 - s * fall);
#else
        // TODO: Lower this channel according to the saturation and the distance of h from its own hue.
        rgb[i] = v;
#endif
    }
}

void wheel(float x, float y, float radius, float value) {
    for (int ring = 1; ring <= 4; ring++) {
        for (int hue = 0; hue < 360; hue += 20) {
            float rgb[3], inner = radius * (ring + 0.08) / 5, outer = radius * (ring + 1) / 5;
            hsv(hue, ring / 4.0, value, rgb);
            glColor3fv(rgb);
            glBegin(GL_QUAD_STRIP);
            for (int k = -9; k <= 9; k += 3) {
                float angle = (hue + k) * PI / 180;
                glVertex2f(x + inner * cos(angle), y + inner * sin(angle));
                glVertex2f(x + outer * cos(angle), y + outer * sin(angle));
            }
            glEnd();
        }
    }
}

void display(void) {
    glClear(GL_COLOR_BUFFER_BIT);
    wheel(165, 180, 150, 1);
    wheel(405, 105, 90, 0.5);
    glutSwapBuffers();
}

int main(int argc, char **argv) {
    glutInit(&argc, argv);
    glutInitDisplayMode(GLUT_RGB | GLUT_DOUBLE);
    glutInitWindowSize(512, 344);
    glutCreateWindow("From HSV to RGB");
    glClearColor(0.09, 0.11, 0.14, 1);
    glMatrixMode(GL_PROJECTION);
    gluOrtho2D(0, 512, 0, 344);
    glMatrixMode(GL_MODELVIEW);
    glutDisplayFunc(display);
    glutMainLoop();
    return 0;
}
