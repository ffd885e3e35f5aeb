// right TEXGEN: the texture coordinates are generated from the positions
// right CRIMSON: the torus is a slightly other red
// wrong BLURRED: the tiny texture is magnified linearly, so the squares are blurred
// wrong SUNK: the torus is left at the origin, half under the floor
// wrong HEADLIGHT: the light's position is never set, so it shines from the camera
#include <GL/glut.h>

/* Lengths are a quarter of those in the assignment, so the floor spans -1 to 1. */
static const GLfloat corners[] = {-1, 0, 1, 1, 0, 1, 1, 0, -1, -1, 0, -1};
static const GLfloat uv[] = {0, 1, 1, 1, 1, 0, 0, 0};
static const GLubyte order[] = {0, 1, 2, 0, 2, 3};
#ifdef CRIMSON
static const GLfloat red[] = {0.86f, 0.11f, 0.13f, 1};
#else
static const GLfloat red[] = {0.9f, 0.15f, 0.1f, 1};
#endif
static GLuint board, ring;

static void init(void) {
  GLubyte rgba[64 * 4];
  GLint filter = GL_NEAREST;
#ifdef BLURRED
  filter = GL_LINEAR;
#endif
  for (int i = 0; i < 256; i++) rgba[i] = i % 4 == 3 ? 255 : (i / 4 + i / 32) % 2 ? 50 : 230;
  glGenTextures(1, &board);
  glBindTexture(GL_TEXTURE_2D, board);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, filter);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, filter);
  glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA, 8, 8, 0, GL_RGBA, GL_UNSIGNED_BYTE, rgba);
  glTexEnvi(GL_TEXTURE_ENV, GL_TEXTURE_ENV_MODE, GL_DECAL);
#ifdef TEXGEN
  GLfloat s[] = {0.5f, 0, 0, 0.5f}, t[] = {0, 0, 0.5f, 0.5f};
  glTexGeni(GL_S, GL_TEXTURE_GEN_MODE, GL_OBJECT_LINEAR); glTexGenfv(GL_S, GL_OBJECT_PLANE, s);
  glTexGeni(GL_T, GL_TEXTURE_GEN_MODE, GL_OBJECT_LINEAR); glTexGenfv(GL_T, GL_OBJECT_PLANE, t);
  glEnable(GL_TEXTURE_GEN_S); glEnable(GL_TEXTURE_GEN_T);
#endif
  glNewList(ring = glGenLists(1), GL_COMPILE);
  glMaterialfv(GL_FRONT_AND_BACK, GL_AMBIENT_AND_DIFFUSE, red);
#ifndef SUNK
  glTranslatef(0, 0.5f, 0);
#endif
  glutSolidTorus(0.1, 0.3, 20, 60);
  glEndList();
  glEnable(GL_DEPTH_TEST); glEnable(GL_LIGHTING); glEnable(GL_LIGHT0); glEnable(GL_TEXTURE_2D);
  glClearColor(0.3f, 0.5f, 0.8f, 1);
}

static void draw(void) {
  glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
  glLoadIdentity();
  gluLookAt(0, 1, 2.25, 0, 0.25, 0, 0, 1, 0);
#ifndef HEADLIGHT
  GLfloat from[] = {1, 2, 2, 0};
  glLightfv(GL_LIGHT0, GL_POSITION, from);
#endif
  glBindTexture(GL_TEXTURE_2D, board);
  glEnableClientState(GL_VERTEX_ARRAY); glEnableClientState(GL_TEXTURE_COORD_ARRAY);
  glVertexPointer(3, GL_FLOAT, 0, corners);
  glTexCoordPointer(2, GL_FLOAT, 0, uv);
  glDrawElements(GL_TRIANGLES, 6, GL_UNSIGNED_BYTE, order);
  glDisableClientState(GL_VERTEX_ARRAY); glDisableClientState(GL_TEXTURE_COORD_ARRAY);
  glBindTexture(GL_TEXTURE_2D, 0);
  glCallList(ring);
  glutSwapBuffers();
}

static void size(int w, int h) {
  glViewport(0, 0, w, h);
  glMatrixMode(GL_PROJECTION);
  glLoadIdentity();
  gluPerspective(50, (double)w / h, 0.2, 10);
  glMatrixMode(GL_MODELVIEW);
}

int main(int argc, char **argv) {
  glutInit(&argc, argv);
  glutInitDisplayMode(GLUT_DOUBLE | GLUT_RGB | GLUT_DEPTH);
  glutInitWindowSize(512, 384);
  glutCreateWindow("lab 8");
  init();
  glutReshapeFunc(size);
  glutDisplayFunc(draw);
  glutMainLoop();
  return 0;
}
