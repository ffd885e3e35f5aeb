// right MESH: the curve comes from glEvalMesh1 with 24 steps
// right ROUND_DOTS: the points are smoothed and so are round
// wrong QUADRATIC: the evaluator has order 3 and ignores the last point
// wrong CLOSED: the control polygon is a closed loop
// wrong NO_POINTS: the control points are not marked
#include <GL/glut.h>

GLfloat ctrl[4][3] = {{-4, -3, 0}, {-3, 4, 0}, {2, 3, 0}, {4, -4, 0}};

void corners(GLenum mode)
{
   int i;
   glBegin(mode);
   for (i = 0; i < 4; i++) glVertex3fv(ctrl[i]);
   glEnd();
}

void display(void)
{
   int i;
   glClear(GL_COLOR_BUFFER_BIT);
   glLineWidth(3.0);
   glColor3f(0.0, 0.0, 1.0);
#ifdef MESH
   glMapGrid1f(24, 0.0, 1.0);
   glEvalMesh1(GL_LINE, 0, 24);
#else
   glBegin(GL_LINE_STRIP);
   for (i = 0; i <= 100; i++) glEvalCoord1f(i / 100.0);
   glEnd();
#endif
   glLineWidth(1.0);
   glColor3f(0.5, 0.5, 0.5);
#ifdef CLOSED
   corners(GL_LINE_LOOP);
#else
   corners(GL_LINE_STRIP);
#endif
#ifdef ROUND_DOTS
   glEnable(GL_POINT_SMOOTH);
   glEnable(GL_BLEND);
   glBlendFunc(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA);
#endif
#ifndef NO_POINTS
   glPointSize(9.0);
   glColor3f(1.0, 0.0, 0.0);
   corners(GL_POINTS);
#endif
   glFlush();
}

int main(int argc, char **argv)
{
   int order = 4;
#ifdef QUADRATIC
   order = 3;
#endif
   glutInit(&argc, argv);
   glutInitDisplayMode(GLUT_SINGLE | GLUT_RGB);
   glutInitWindowSize(600, 600);
   glutCreateWindow(argv[0]);
   glClearColor(1.0, 1.0, 1.0, 0.0);
   glMap1f(GL_MAP1_VERTEX_3, 0.0, 1.0, 3, order, ctrl[0]);
   glEnable(GL_MAP1_VERTEX_3);
   glMatrixMode(GL_PROJECTION);
   glOrtho(-5, 5, -5, 5, -5, 5);
   glutDisplayFunc(display);
   glutMainLoop();
   return 0;
}
