/* Draws with each part of GLU, through callbacks that call GL, and prints what GLU answers. */
#include <GL/glut.h>
#include <stdio.h>

static void on_error(GLenum error) { printf("error %u, %s\n", error, gluErrorString(error) ? "worded" : "unknown"); }
static void corner(const GLdouble *vertex) { glColor3dv(vertex + 3), glVertex3dv(vertex); }
static void begin(GLenum mode, int *polygons) { ++*polygons, glBegin(mode); }

static void combine(GLdouble at[3], GLdouble *sources[4], GLfloat weights[4], GLdouble **out) {
    *out = calloc(6, sizeof(GLdouble));
    for (int i = 0; i < 3; i++) {
        (*out)[i] = at[i];
        for (int source = 0; source < 4 && sources[source]; source++) (*out)[3 + i] += weights[source] * sources[source][3 + i];
    }
}

static void tessellate(void) {
    /* The colours are linear in the place, so every split into triangles looks the same. */
    static GLdouble star[5][6] = {{0, 0.9}, {-0.55, -0.8}, {0.9, 0.25}, {-0.9, 0.25}, {0.55, -0.8}};
    GLUtesselator *tess = gluNewTess();
    GLdouble rule;
    int polygons = 0;
    gluTessCallback(tess, GLU_TESS_BEGIN_DATA, (_GLUfuncptr)begin);
    gluTessCallback(tess, GLU_TESS_VERTEX, (_GLUfuncptr)corner);
    gluTessCallback(tess, GLU_TESS_END, glEnd);
    gluTessCallback(tess, GLU_TESS_ERROR, (_GLUfuncptr)on_error);
    for (int round = 0; round < 3; round++) {
        glViewport(100 * round - 100, 0, 100, 100);
        gluTessProperty(tess, GLU_TESS_WINDING_RULE, round == 2 ? GLU_TESS_WINDING_NONZERO : GLU_TESS_WINDING_ODD);
        gluTessCallback(tess, GLU_TESS_COMBINE, round ? (_GLUfuncptr)combine : NULL);
        gluTessBeginPolygon(tess, &polygons);
        if (round != 2) gluTessBeginContour(tess);
        for (int i = 0; i < 5; i++) {
            star[i][3] = 0.5 + star[i][0] / 2, star[i][4] = 0.5 + star[i][1] / 2, star[i][5] = 0.5;
            gluTessVertex(tess, star[i], star[i]);
        }
        gluTessEndContour(tess);
        gluTessEndPolygon(tess);
        printf("drawn: %d\n", polygons > 0);
    }
    gluGetTessProperty(tess, GLU_TESS_WINDING_RULE, &rule);
    printf("rule %.0f\n", rule);
    gluTessCallback(tess, 7, NULL);
    gluDeleteTess(tess);
}

static void nurbs(void) {
    GLfloat knots[] = {0, 0, 1, 1}, falling[] = {0, 0, 1, 0.5f}, step;
    GLfloat points[] = {-0.9f, -0.9f, 0, -0.7f, 0.9f, 0, 0.9f, -0.7f, 0, 0.7f, 0.7f, 0};
    GLfloat border[] = {0, 0, 1, 0, 1, 1, 0, 1, 0, 0}, hole[] = {0.25f, 0.25f, 0.25f, 0.75f, 0.75f, 0.75f, 0.75f, 0.25f, 0.25f, 0.25f};
    GLUnurbs *nurbs = gluNewNurbsRenderer();
    gluNurbsCallback(nurbs, GLU_ERROR, (_GLUfuncptr)on_error);
    gluNurbsCallback(nurbs, GLU_NURBS_BEGIN, (_GLUfuncptr)glBegin);
    gluNurbsCallback(nurbs, GLU_NURBS_VERTEX, (_GLUfuncptr)glVertex3fv);
    gluNurbsCallback(nurbs, GLU_NURBS_END, glEnd);
    gluNurbsProperty(nurbs, GLU_SAMPLING_METHOD, GLU_DOMAIN_DISTANCE);
    gluNurbsProperty(nurbs, GLU_U_STEP, 8);
    gluGetNurbsProperty(nurbs, GLU_U_STEP, &step);
    printf("step %g\n", step);
    glColor3f(1, 0.5f, 0);
    for (int round = 0; round < 2; round++) {
        glViewport(200 + 100 * round, 0, 100, 100);
        gluNurbsProperty(nurbs, GLU_NURBS_MODE, round ? GLU_NURBS_TESSELLATOR : GLU_NURBS_RENDERER);
        gluBeginSurface(nurbs);
        gluNurbsSurface(nurbs, 4, knots, 4, knots, 6, 3, points, 2, 2, GL_MAP2_VERTEX_3);
        for (int loop = 0; loop < 2; loop++) {
            gluBeginTrim(nurbs);
            gluPwlCurve(nurbs, 5, loop ? hole : border, 2, GLU_MAP1_TRIM_2);
            gluEndTrim(nurbs);
        }
        gluEndSurface(nurbs);
    }
    gluNurbsCurve(nurbs, 4, falling, 3, points, 2, GL_MAP1_VERTEX_3);
    gluDeleteNurbsRenderer(nurbs);
}

static void quadrics(void) {
    GLUquadric *quadric = gluNewQuadric();
    gluQuadricCallback(quadric, GLU_ERROR, (_GLUfuncptr)on_error);
    gluQuadricNormals(quadric, GL_SMOOTH);
    gluSphere(quadric, -1, 8, 8);
    glEnable(GL_LIGHTING), glEnable(GL_LIGHT0), glEnable(GL_DEPTH_TEST);
    glRotatef(30, 1, 1, 0);
    glViewport(0, 100, 100, 100), gluSphere(quadric, 0.9, 12, 8);
    glViewport(100, 100, 100, 100), gluCylinder(quadric, 0.7, 0.3, 0.6, 12, 2);
    glViewport(200, 100, 100, 100), gluDisk(quadric, 0.3, 0.9, 12, 2);
    glViewport(300, 100, 100, 100), gluPartialDisk(quadric, 0.2, 0.9, 12, 2, 30, 200);
    gluDeleteQuadric(quadric);
}

static void numbers(void) {
    const GLubyte wide[16] = {0, 20, 40, 60, 80, 100, 120, 140, 0, 20, 40, 60, 80, 100, 120, 140};
    GLubyte narrow[4];
    GLint viewport[] = {10, 20, 300, 200}, width;
    GLdouble modelview[16], projection[16], x, y, z, w;
    glLoadIdentity(), gluLookAt(1, 2, 3, 0, 0, 0, 0, 1, 0), glGetDoublev(GL_MODELVIEW_MATRIX, modelview);
    glLoadIdentity(), gluPickMatrix(100, 100, 250, 150, viewport), gluPerspective(60, 1.5, 1, 20);
    glGetDoublev(GL_MODELVIEW_MATRIX, projection);
    gluProject(0.5, 0.25, -1, modelview, projection, viewport, &x, &y, &z), printf("%.2f %.2f %.4f\n", x, y, z);
    gluUnProject(x, y, z, modelview, projection, viewport, &x, &y, &z), printf("%.9f %.9f %.9f\n", x, y, z);
    gluUnProject4(50, 60, 0.5, 2, modelview, projection, viewport, 0.25, 1, &x, &y, &z, &w), printf("%.3f %.3f %.3f %.3f\n", x, y, z, w);
    printf("%d ", gluScaleImage(GL_LUMINANCE, 8, 2, GL_UNSIGNED_BYTE, wide, 4, 1, GL_UNSIGNED_BYTE, narrow));
    printf("%d %d %d %d\n", narrow[0], narrow[1], narrow[2], narrow[3]);
    printf("%d ", gluBuild2DMipmaps(GL_TEXTURE_2D, 1, 7, 2, GL_LUMINANCE, GL_UNSIGNED_BYTE, wide));
    glGetTexLevelParameteriv(GL_TEXTURE_2D, 1, GL_TEXTURE_WIDTH, &width);
    printf("%d %d\n", width, gluBuild1DMipmaps(GL_TEXTURE_1D, 1, 8, GL_LUMINANCE, GL_LINES, wide));
    printf("%s %d\n", gluGetString(GLU_VERSION), gluCheckExtension((const GLubyte *)"a", (const GLubyte *)"ab a"));
}

static void display(void) {
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    tessellate(), nurbs(), quadrics(), numbers();
    glutSwapBuffers();
}

int main(int argc, char **argv) {
    glutInit(&argc, argv);
    glutInitDisplayMode(GLUT_DOUBLE | GLUT_DEPTH);
    glutInitWindowSize(400, 200);
    glutCreateWindow("glu");
    glutDisplayFunc(display);
    glutMainLoop();
}
