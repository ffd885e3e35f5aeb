// right GOLD: the disc is a slightly deeper yellow
// right REDRAW: the flag is drawn again whenever the program is idle
// wrong OVAL: the disc ignores the shape of the window and is an ellipse
// wrong TALL_BAND: the red band covers a third of the flag
// wrong OUTLINE: the stars are outlines
#include <GL/glut.h>
#include <math.h>

/* There is no projection, so flag units are converted to the range from -1 to 1. */
#define X(u) ((u) / 15.0f - 1)
#define Y(v) ((v) / 10.0f - 1)
#ifdef TALL_BAND
#define BAND 6.67f
#else
#define BAND 5
#endif
GLfloat v[202];

void ring(float cx, float cy, float even, float odd, float stretch, int n) {
  v[0] = X(cx); v[1] = Y(cy);
  for (int i = 0; i <= n; i++) {
    float r = i % 2 ? odd : even, t = 6.2831853f * i / n;
    v[2 * i + 2] = X(cx - stretch * r * sinf(t));
    v[2 * i + 3] = Y(cy + r * cosf(t));
  }
  glVertexPointer(2, GL_FLOAT, 0, v);
}

void paint(void) {
  static const GLfloat field[] = {-1, -1, 1, -1, 1, Y(BAND), -1, Y(BAND), -1, Y(BAND), 1, Y(BAND), 1, 1, -1, 1};
  static const float at[3][2] = {{22, 9.5f}, {25, 15}, {19, 15}};
  glClear(GL_COLOR_BUFFER_BIT);
  glEnableClientState(GL_VERTEX_ARRAY);
  glVertexPointer(2, GL_FLOAT, 0, field);
  glColor3f(0.85f, 0.1f, 0.1f); glDrawArrays(GL_QUADS, 0, 4);
  glColor3f(0, 0.2f, 0.6f); glDrawArrays(GL_QUADS, 4, 4);
#ifdef GOLD
  glColor3f(0.98f, 0.8f, 0.04f);
#else
  glColor3f(1, 0.85f, 0);
#endif
#ifdef OVAL
  ring(9, 12.5f, 4, 4, 1.5f, 90);
#else
  ring(9, 12.5f, 4, 4, 1, 90);
#endif
  glDrawArrays(GL_POLYGON, 1, 90);
  glColor3f(1, 1, 1);
  for (int s = 0; s < 3; s++) {
    ring(at[s][0], at[s][1], 2, 0.76f, 1, 10);
#ifdef OUTLINE
    glDrawArrays(GL_LINE_LOOP, 1, 10);
#else
    glDrawArrays(GL_TRIANGLE_FAN, 0, 12);
#endif
  }
  glutSwapBuffers();
}

int main(int argc, char **argv) {
  glutInit(&argc, argv);
  glutInitDisplayMode(GLUT_DOUBLE);
  glutInitWindowSize(480, 320);
  glutCreateWindow("flag");
  glutDisplayFunc(paint);
#ifdef REDRAW
  glutIdleFunc(glutPostRedisplay);
#endif
  glutMainLoop();
  return 0;
}
