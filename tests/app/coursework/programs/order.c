/* Prints what feedback gives for each of GLUT's shapes: the places, normals and texture coordinates of all corners, in
   their order. Three lights turn the normal into a colour. */
#include <GL/freeglut.h>
#include <stdio.h>

static GLfloat buffer[1 << 19];

#define LIST(call) (glRenderMode(GL_FEEDBACK), call, print(#call))
#define BOTH(name, arguments) (LIST(glutSolid##name arguments), LIST(glutWire##name arguments))

static void print(const char *call) {
    printf("%s:", call);
    for (int at = 0, count = glRenderMode(GL_RENDER); at < count; at++)
        printf(" %.3f", buffer[at] == GL_LINE_RESET_TOKEN ? GL_LINE_TOKEN : buffer[at]); /* Mesa leaves resets out. */
    puts("");
}

static void display(void) {
    double offset[3] = {0.1, 0, 0};
    glFeedbackBuffer(sizeof buffer / sizeof *buffer, GL_3D_COLOR_TEXTURE, buffer);
    glViewport(0, 0, 4, 4);
    glScalef(0.4f, 0.4f, 0.4f);
    for (int axis = 0; axis < 3; axis++) {
        GLfloat along[4] = {axis == 0, axis == 1, axis == 2};
        glLightfv(GL_LIGHT1 + axis, GL_POSITION, along);
        glLightfv(GL_LIGHT1 + axis, GL_DIFFUSE, along);
        glEnable(GL_LIGHT1 + axis);
    }
    glEnable(GL_LIGHTING);
    glEnable(GL_NORMALIZE);
    BOTH(Cube, (1.5)), BOTH(Tetrahedron, ()), BOTH(Octahedron, ()), BOTH(Dodecahedron, ()), BOTH(Icosahedron, ());
    BOTH(RhombicDodecahedron, ()), BOTH(SierpinskiSponge, (2, offset, 1.4));
    BOTH(Sphere, (1.3, 5, 4)), BOTH(Sphere, (1, 2, 3)), BOTH(Sphere, (1, 5, 1)), BOTH(Torus, (0.4, 1, 5, 7));
    BOTH(Cone, (1, 1.4, 5, 3)), BOTH(Cone, (1, -1, 3, 1)), BOTH(Cylinder, (0.8, 1.2, 7, 2)), BOTH(Cylinder, (1, -1, 3, 1));
    /* Where a patch shrinks to a point, it has no normal to agree on. */
    glDisable(GL_LIGHTING);
    BOTH(Teapot, (1));
    glutSwapBuffers();
}

int main(int argc, char **argv) {
    glutInit(&argc, argv);
    glutInitDisplayMode(GLUT_DOUBLE);
    glutCreateWindow("order");
    glutDisplayFunc(display);
    glutMainLoop();
}
