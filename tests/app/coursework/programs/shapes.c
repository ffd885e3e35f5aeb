/* All of GLUT's shapes: smooth, flat, textured and culled, and as wire. */
#include <GL/freeglut.h>

#define BOTH(name, arguments) (is_solid ? glutSolid##name arguments : glutWire##name arguments)

static void shape(int number, int is_solid) {
    double offset[3] = {0.1, 0, 0};
    switch (number) {
    case 0: BOTH(Cube, (1.5)); break;
    case 1: BOTH(Sphere, (1.3, 9, 7)); break;
    case 2: BOTH(Cone, (1, 1.4, 9, 3)); break;
    case 3: BOTH(Cylinder, (0.8, 1.2, 7, 2)); break;
    case 4: BOTH(Torus, (0.4, 1, 7, 11)); break;
    case 5: BOTH(Tetrahedron, ()); break;
    case 6: BOTH(Octahedron, ()); break;
    case 7: BOTH(Dodecahedron, ()); break;
    case 8: BOTH(Icosahedron, ()); break;
    case 9: BOTH(Teapot, (1)); break;
    case 10: BOTH(SierpinskiSponge, (2, offset, 1.4)); break;
    default: BOTH(RhombicDodecahedron, ());
    }
}

static void display(void) {
    static const GLubyte texels[] = {255, 80, 80, 255, 80, 255, 80, 255, 80, 80, 255, 255, 255, 255, 255, 255};
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGB, 2, 2, 0, GL_RGBA, GL_UNSIGNED_BYTE, texels);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    for (int number = 0; number < 12; number++) {
        for (int style = 0; style < 4; style++) {
            /* GLUT leaves open which corner colours a flat face, and under a far light all would alike. */
            const GLfloat lamp[] = {1, 2, style == 1 ? 3 : -2, style != 1};
            glViewport(100 * number, 100 * style, 100, 100);
            glLoadIdentity();
            glLightfv(GL_LIGHT0, GL_POSITION, lamp);
            glTranslatef(0, 0, -6);
            glRotatef(35 + 70 * style, 1, 0.7f, 0.2f);
            glShadeModel(style == 1 ? GL_FLAT : GL_SMOOTH);
            (style == 2 ? glEnable : glDisable)(GL_TEXTURE_2D);
            (style == 2 ? glEnable : glDisable)(GL_CULL_FACE);
            (style == 3 ? glDisable : glEnable)(GL_LIGHTING);
            glTexCoord2f(0.3f, 0.6f);
            shape(number, style != 3);
        }
    }
    glutSwapBuffers();
}

int main(int argc, char **argv) {
    glutInit(&argc, argv);
    glutInitDisplayMode(GLUT_DOUBLE | GLUT_DEPTH);
    glutInitWindowSize(1200, 400);
    glutCreateWindow("shapes");
    glMatrixMode(GL_PROJECTION);
    gluPerspective(35, 1, 1, 10);
    glMatrixMode(GL_MODELVIEW);
    glEnable(GL_DEPTH_TEST);
    glEnable(GL_LIGHT0);
    /* freeglut's icosahedron and rhombic dodecahedron have normals that are too short. */
    glEnable(GL_NORMALIZE);
    glutDisplayFunc(display);
    glutMainLoop();
}
