// right UPRIGHT_POLES: the poles of the spheres point up
// right GLOSS: the shininess is 56
// wrong ONE_EYE: both eyes are drawn in the same place
// wrong BROAD_SHINE: the shininess is 3, so the highlight washes out the snow
// wrong BIG_HEAD: the head is as large as the chest
#include <GL/glut.h>

/* One unit of the assignment is 100 units here, and the origin is at the height of the camera. */
static void sphere(int x, int y, int z, int r) {
	glPushMatrix();
	glTranslated(x, y, z);
#ifdef UPRIGHT_POLES
	glRotated(-90, 1, 0, 0);
#endif
	glutSolidSphere(r, 64, 32);
	glPopMatrix();
}

static void build(void) {
	int head = 50, front = 0, left = -18;
#ifdef BIG_HEAD
	head = 75, front = 25;
#endif
#ifdef ONE_EYE
	left = 18;
#endif
	glNewList(7, GL_COMPILE);
	glColor3ub(179, 179, 191);
	sphere(0, 145, 0, head);
	sphere(0, -100, 0, 100);
	sphere(0, 40, 0, 75);
	glColor3ub(255, 128, 0);
	glPushMatrix();
	glTranslated(0, 142, 45 + front);
	glutSolidCone(10, 50, 32, 8);
	glPopMatrix();
	glColor3ub(0, 0, 0);
	sphere(left, 160, 43 + front, 7);
	sphere(18, 160, 43 + front, 7);
	glEndList();
}

static void draw(void) {
	glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
	glCallList(7);
	glutSwapBuffers();
}

static void resize(int w, int h) {
	glViewport(0, 0, w, h);
	glMatrixMode(GL_PROJECTION);
	glLoadIdentity();
	gluPerspective(40, (double)w / h, 100, 2000);
	glMatrixMode(GL_MODELVIEW);
	glLoadIdentity();
	glTranslated(0, 0, -800);
}

int main(int argc, char **argv) {
	GLfloat sun[] = {0.577f, 0.577f, 0.577f, 0}, spec[] = {1, 1, 1, 1}, power = 50;
#ifdef GLOSS
	power = 56;
#endif
#ifdef BROAD_SHINE
	power = 3;
#endif
	glutInit(&argc, argv);
	glutInitDisplayMode(GLUT_DOUBLE | GLUT_RGBA | GLUT_DEPTH);
	glutInitWindowSize(440, 440);
	glutCreateWindow("snowman");
	glClearColor(0.1f, 0.1f, 0.3f, 0);
	glEnable(GL_DEPTH_TEST); glEnable(GL_CULL_FACE);
	glEnable(GL_LIGHTING); glEnable(GL_LIGHT0);
	glColorMaterial(GL_FRONT, GL_AMBIENT_AND_DIFFUSE);
	glEnable(GL_COLOR_MATERIAL);
	glLightfv(GL_LIGHT0, GL_POSITION, sun);
	glMaterialfv(GL_FRONT, GL_SPECULAR, spec);
	glMaterialfv(GL_FRONT, GL_SHININESS, &power);
	build();
	glutReshapeFunc(resize);
	glutDisplayFunc(draw);
	glutIdleFunc(draw);
	glutMainLoop();
	return 0;
}
