// right BALL_HUB: the hub is an unlit sphere
// right CLOCK: the angle comes from the elapsed time and not from counting frames
// wrong STILL: the idle function is never registered
// wrong SHORT_BLADES: the blades are 4.5 long and not 6
// wrong STOPS: the blades stop after a quarter turn
#include <GL/glut.h>
#include <math.h>

enum { SCENERY = 1, BLADE, HUB };
static int frames;

static void lists(void) {
  float len = 30;
#ifdef SHORT_BLADES
  len = 22.5f;
#endif
  glNewList(SCENERY, GL_COMPILE);
  glColor3f(0.2f, 0.6f, 0.2f);
  glRecti(0, 0, 100, 15);
  glColor3f(0.5f, 0.3f, 0.1f);
  glRecti(45, 15, 55, 65);
  glBegin(GL_TRIANGLES);
  glVertex2i(40, 15); glVertex2i(45, 15); glVertex2i(45, 65);
  glVertex2i(55, 15); glVertex2i(60, 15); glVertex2i(55, 65);
  glEnd();
  glEndList();
  glNewList(BLADE, GL_COMPILE);
  glColor3f(1, 1, 1);
  glBegin(GL_TRIANGLES);
  glVertex3f(0, 0, 1); glVertex3f(len, -5, 1); glVertex3f(len, 5, 1);
  glEnd();
  glRotatef(90, 0, 0, 1);
  glEndList();
  glNewList(HUB, GL_COMPILE);
  glColor3f(0.8f, 0, 0);
  glPushMatrix();
  glTranslatef(0, 0, 5);
#ifdef BALL_HUB
  glutSolidSphere(3.5, 20, 10);
#else
  glBegin(GL_TRIANGLE_FAN);
  glVertex2f(0, 0);
  for (int d = 0; d <= 360; d += 15) glVertex2f(3.5f * cosf(d / 57.296f), 3.5f * sinf(d / 57.296f));
  glEnd();
#endif
  glPopMatrix();
  glEndList();
}

/* The depth test keeps the parts in order, so they are drawn from front to back. */
static void draw(void) {
  float angle = frames;
#ifdef CLOCK
  angle = glutGet(GLUT_ELAPSED_TIME) * 60 / 1000.0f;
#endif
#ifdef STOPS
  if (angle > 90) angle = 90;
#endif
  glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
  glPushMatrix();
  glTranslatef(50, 65, 0);
  glCallList(HUB);
  glRotatef(angle, 0, 0, 1);
  for (int i = 0; i < 4; i++) glCallList(BLADE);
  glPopMatrix();
  glCallList(SCENERY);
  glutSwapBuffers();
}

void idle(void) { frames++; glutPostRedisplay(); }

int main(int argc, char **argv) {
  glutInit(&argc, argv);
  glutInitDisplayMode(GLUT_DOUBLE | GLUT_RGB | GLUT_DEPTH);
  glutInitWindowSize(540, 540);
  glutCreateWindow("hw4");
  glClearColor(0.6f, 0.8f, 1, 1);
  glEnable(GL_DEPTH_TEST);
  glMatrixMode(GL_PROJECTION);
  glOrtho(0, 100, 0, 100, -10, 10);
  glMatrixMode(GL_MODELVIEW);
  lists();
  glutDisplayFunc(draw);
#ifndef STILL
  glutIdleFunc(idle);
#endif
  glutMainLoop();
  return 0;
}
