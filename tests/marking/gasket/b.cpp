// right CLOCKWISE: the corners are listed clockwise
// right BACKDROP: the white background is a rectangle
// wrong TOO_DEEP: the gasket is subdivided five times
// wrong FLIPPED: the y axis points down, so the gasket stands on its tip
// wrong GREY_HOLES: the holes are painted grey and not in the colour of the background
#include <GL/glut.h>
#include <complex>
#include <initializer_list>

using P = std::complex<float>;

void fill(P a, P b, P c) {
  glBegin(GL_TRIANGLES);
  for (P p : {a, b, c}) glVertex2f(p.real(), p.imag());
  glEnd();
}

// The holes are painted over one large triangle.
void punch(P a, P b, P c, int left) {
  if (!left--) return;
  P x = (a + b) * 0.5f, y = (b + c) * 0.5f, z = (c + a) * 0.5f;
  fill(x, y, z);
  punch(a, x, z, left);
  punch(x, b, y, left);
  punch(z, y, c, left);
}

void onDisplay() {
  P a(20, 40), b(380, 40), c(200, 360);
#ifdef CLOCKWISE
  std::swap(a, b);
#endif
#ifdef BACKDROP
  glClear(GL_COLOR_BUFFER_BIT);
  glColor3f(1, 1, 1);
  glRecti(0, 0, 400, 400);
#else
  glClearColor(1, 1, 1, 1);
  glClear(GL_COLOR_BUFFER_BIT);
#endif
  glColor3ub(0, 128, 51);
  fill(a, b, c);
#ifdef GREY_HOLES
  glColor3f(0.6f, 0.6f, 0.6f);
#else
  glColor3f(1, 1, 1);
#endif
#ifdef TOO_DEEP
  punch(a, b, c, 5);
#else
  punch(a, b, c, 4);
#endif
  glutSwapBuffers();
}

int main(int argc, char **argv) {
  glutInit(&argc, argv);
  glutInitDisplayMode(GLUT_DOUBLE | GLUT_RGBA);
  glutInitWindowSize(400, 400);
  glutCreateWindow("Sierpinski");
  glMatrixMode(GL_PROJECTION);
#ifdef FLIPPED
  gluOrtho2D(0, 400, 400, 0);
#else
  gluOrtho2D(0, 400, 0, 400);
#endif
  glutDisplayFunc(onDisplay);
  glutMainLoop();
}
