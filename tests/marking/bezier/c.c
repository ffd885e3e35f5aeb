// right PLOTTED: the curve is plotted as 2000 overlapping points
// right DOTS_FIRST: the dots are drawn before the lines
// wrong NO_BINOMIAL: the weights lack their binomial coefficients
// wrong DASHED: the curve is drawn with GL_LINES, so every other piece is missing
// wrong THREE_DOTS: the last control point is not marked
#include <GL/glut.h>
#include <math.h>

#ifdef PLOTTED
#define N 2000
#else
#define N 32
#endif
static double control[8] = {0.1, 0.2, 0.2, 0.9, 0.7, 0.8, 0.9, 0.1}, curve[N][2];

static double choose(int n, int k) {
#ifdef NO_BINOMIAL
	return 1;
#else
	return k == 0 ? 1 : choose(n - 1, k - 1) * n / k;
#endif
}

static void dots(void) {
	glVertexPointer(2, GL_DOUBLE, 0, control);
	glColor3ub(255, 0, 0);
	glPointSize(8);
#ifdef THREE_DOTS
	glDrawArrays(GL_POINTS, 0, 3);
#else
	glDrawArrays(GL_POINTS, 0, 4);
#endif
}

static void show(void) {
	glClear(GL_COLOR_BUFFER_BIT);
#ifdef DOTS_FIRST
	dots();
#endif
	glVertexPointer(2, GL_DOUBLE, 0, control);
	glColor3ub(128, 128, 128);
	glLineWidth(1);
	glDrawArrays(GL_LINE_STRIP, 0, 4);
	glVertexPointer(2, GL_DOUBLE, 0, curve);
	glColor3ub(0, 0, 255);
	glLineWidth(3);
#if defined PLOTTED
	glPointSize(3);
	glDrawArrays(GL_POINTS, 0, N);
#elif defined DASHED
	glDrawArrays(GL_LINES, 0, N);
#else
	glDrawArrays(GL_LINE_STRIP, 0, N);
#endif
#ifndef DOTS_FIRST
	dots();
#endif
	glFinish();
}

int main(int argc, char **argv) {
	for (int i = 0; i < N; i++)
		for (int k = 0; k < 4; k++) {
			double t = i / (N - 1.0), w = choose(3, k) * pow(t, k) * pow(1 - t, 3 - k);
			curve[i][0] += w * control[2 * k];
			curve[i][1] += w * control[2 * k + 1];
		}
	glutInit(&argc, argv);
	glutInitWindowSize(420, 420);
	glutCreateWindow("curve");
	glClearColor(1, 1, 1, 1);
	glTranslatef(-1, -1, 0);
	glScalef(2, 2, 1);
	glEnableClientState(GL_VERTEX_ARRAY);
	glutDisplayFunc(show);
	glutMainLoop();
	return 0;
}
