/* Draw a wireframe robot arm on black in a 4:3 window, with lines 1 or 2 pixels wide. Look from
   (2, 2, 9) at (1, 0.5, 0), with y up and a vertical field of view of 45 degrees. A box shows
   its 12 edges and nothing else.
   - The base is a fixed white box of 1 by 1.5 by 1, and the shoulder is the middle of its top,
     at the origin.
   - The upper arm is a red box of 2 by 0.4 by 0.6 that runs from the shoulder to the elbow.
   - The forearm is a green box of 1.5 by 0.3 by 0.4 that runs from the elbow to the wrist.
   - The hand is a yellow wire sphere of radius 0.4, centred 0.4 beyond the wrist, with 8 to 16
     slices and stacks and its poles in any direction.
   Both joints turn about z and carry all that follows them. The upper arm starts 45 degrees above
   +x, and the forearm is turned by -60 degrees against it. The key s adds 10 degrees to the
   shoulder and a takes 10 away; e adds 10 degrees to the elbow and w takes 10 away. Each key
   redraws the arm at once, and nothing else moves it. */
#include <GL/glut.h>

static float shoulder = 45, elbow = -60;

static void box(float x, float y, float w, float h, float d) {
    glPushMatrix();
    glTranslatef(x, y, 0);
    glScalef(w, h, d);
    glutWireCube(1);
    glPopMatrix();
}

static void display(void) {
    glClear(GL_COLOR_BUFFER_BIT);
    glLoadIdentity();
    gluLookAt(2, 2, 9, 1, 0.5, 0, 0, 1, 0);
    glColor3f(1, 1, 1); box(0, -0.75f, 1, 1.5f, 1);
    glRotatef(shoulder, 0, 0, 1);
    glColor3f(1, 0, 0); box(1, 0, 2, 0.4f, 0.6f);
    glTranslatef(2, 0, 0);
    glRotatef(elbow, 0, 0, 1);
    glColor3f(0, 1, 0); box(0.75f, 0, 1.5f, 0.3f, 0.4f);
    glTranslatef(1.9f, 0, 0);
    glColor3f(1, 1, 0); glutWireSphere(0.4, 12, 10);
    glutSwapBuffers();
}

static void keyboard(unsigned char key, int x, int y) {
    if (key == 's') shoulder += 10;
    if (key == 'a') shoulder -= 10;
    if (key == 'e') elbow += 10;
    if (key == 'w') elbow -= 10;
    glutPostRedisplay();
}

int main(int argc, char **argv) {
    glutInit(&argc, argv);
    glutInitDisplayMode(GLUT_DOUBLE | GLUT_RGB);
    glutInitWindowSize(640, 480);
    glutCreateWindow("Robot arm");
    glMatrixMode(GL_PROJECTION);
    gluPerspective(45, 4.0 / 3, 1, 30);
    glMatrixMode(GL_MODELVIEW);
    glutDisplayFunc(display);
    glutKeyboardFunc(keyboard);
    glutMainLoop();
    return 0;
}
