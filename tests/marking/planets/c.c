// right CULLED: back faces are culled
// right CAMERA_IN_PROJECTION: the camera is part of the projection matrix
// wrong BLUE_MOON: the moon keeps the colour of the earth
// wrong LOCKED_MOON: the moon stays on the far side of the earth from the sun
// wrong SLOW_EARTH: the earth goes round at 40 degrees a second
#include <GL/glut.h>

static GLuint unit;
static long frame;

static void body(float r) {
  glPushMatrix();
  glScalef(r, r, r);
  glCallList(unit);
  glPopMatrix();
}

/* The z axis is up in this program, so the orbits lie in the plane z = 0. */
static void camera(void) { gluLookAt(0, -12, 5, 0, 0, 0, 0, 0, 1); }

static void draw(void) {
  float earth = frame % 360, moon = frame * 3 % 360;
#ifdef SLOW_EARTH
  earth = frame * 2 / 3.0f;
#endif
#ifdef LOCKED_MOON
  moon = 0;
#endif
  glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
  glMatrixMode(GL_PROJECTION);
  glLoadIdentity();
  gluPerspective(45, (float)glutGet(GLUT_WINDOW_WIDTH) / glutGet(GLUT_WINDOW_HEIGHT), 2, 30);
#ifdef CAMERA_IN_PROJECTION
  camera();
#endif
  glMatrixMode(GL_MODELVIEW);
  glLoadIdentity();
#ifndef CAMERA_IN_PROJECTION
  camera();
#endif
  glColor3ub(255, 230, 0);
  body(1.2f);
  glRotatef(earth, 0, 0, 1);
  glTranslatef(4, 0, 0);
  glColor3ub(26, 102, 255);
  body(0.5f);
  glRotatef(moon, 0, 0, 1);
  glTranslatef(1, 0, 0);
#ifndef BLUE_MOON
  glColor3ub(180, 180, 180);
#endif
  body(0.15f);
  glutSwapBuffers();
}

static void step(void) { frame++; glutPostRedisplay(); }

int main(int argc, char **argv) {
  glutInit(&argc, argv);
  glutInitDisplayMode(GLUT_DOUBLE | GLUT_DEPTH);
  glutInitWindowSize(720, 540);
  glutCreateWindow("planets");
  glEnable(GL_DEPTH_TEST);
#ifdef CULLED
  glEnable(GL_CULL_FACE);
#endif
  glNewList(unit = glGenLists(1), GL_COMPILE);
  glutSolidSphere(1, 40, 40);
  glEndList();
  glutDisplayFunc(draw);
  glutIdleFunc(step);
  glutMainLoop();
  return 0;
}
