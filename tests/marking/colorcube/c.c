// right ACCUMULATE: each frame adds a small rotation to the current matrix
// right DARKER_BACK: the background is a slightly darker grey
// wrong BOW_TIE: two corners of the yellow face are in the wrong order
// wrong OFF_CENTRE: the cube has a corner at the origin and turns about that corner
// wrong HALF_SPEED: the cube turns at 45 degrees a second
#include <GL/glut.h>

#ifdef OFF_CENTRE
#define L 0
#define H 20
#else
#define L -10
#define H 10
#endif
#ifdef HALF_SPEED
#define STEP 0.75f
#else
#define STEP 1.5f
#endif
#define V glVertex3i
static float theta;

static void cube(void) {
  glColor3ub(0, 255, 0);   glBegin(GL_POLYGON); V(L, H, L); V(H, H, L); V(H, H, H); V(L, H, H); glEnd();
  glColor3ub(255, 0, 255); glBegin(GL_POLYGON); V(L, L, L); V(H, L, L); V(H, L, H); V(L, L, H); glEnd();
  glColor3ub(0, 255, 255); glBegin(GL_POLYGON); V(L, L, L); V(L, H, L); V(L, H, H); V(L, L, H); glEnd();
  glColor3ub(255, 0, 0);   glBegin(GL_POLYGON); V(H, L, L); V(H, H, L); V(H, H, H); V(H, L, H); glEnd();
  glColor3ub(0, 0, 255);   glBegin(GL_POLYGON); V(L, L, H); V(H, L, H); V(H, H, H); V(L, H, H); glEnd();
  glColor3ub(255, 255, 0);
#ifdef BOW_TIE
  glBegin(GL_POLYGON); V(L, L, L); V(H, L, L); V(L, H, L); V(H, H, L); glEnd();
#else
  glBegin(GL_POLYGON); V(L, L, L); V(H, L, L); V(H, H, L); V(L, H, L); glEnd();
#endif
}

static void show(void) {
  glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
  glPushMatrix();
  glRotatef(theta, 1, 1, 0);
  glCallList(1);
  glPopMatrix();
  glutSwapBuffers();
}

static void spin(void) {
#ifdef ACCUMULATE
  glRotatef(STEP, 1, 1, 0);
#else
  theta += STEP;
#endif
  glutPostRedisplay();
}

static void reshape(int w, int h) {
  glViewport(0, 0, w, h);
  glMatrixMode(GL_PROJECTION);
  glLoadIdentity();
  gluPerspective(45, (float)w / h, 10, 200);
  glMatrixMode(GL_MODELVIEW);
  glLoadIdentity();
  gluLookAt(0, 0, 60, 0, 0, 0, 0, 1, 0);
}

int main(int argc, char **argv) {
  glutInit(&argc, argv);
  glutInitDisplayMode(GLUT_DOUBLE | GLUT_RGB | GLUT_DEPTH);
  glutInitWindowSize(560, 560);
  glutCreateWindow("colorcube");
#ifdef DARKER_BACK
  glClearColor(0.11f, 0.11f, 0.12f, 1);
#else
  glClearColor(0.15f, 0.15f, 0.15f, 1);
#endif
  glEnable(GL_DEPTH_TEST);
  glNewList(1, GL_COMPILE);
  cube();
  glEndList();
  glutReshapeFunc(reshape);
  glutDisplayFunc(show);
  glutIdleFunc(spin);
  glutMainLoop();
  return 0;
}
