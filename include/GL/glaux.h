/* The image loader, the shapes and the simplest window of Microsoft's glaux. */
#ifndef __GLAUX_H__
#define __GLAUX_H__
#pragma GCC system_header

#include "../glclassic/base.h"
#include "glut.h"

/* Rows run from the bottom up. The record and its data are each released with free. */
typedef struct _AUX_RGBImageRec {
    GLint sizeX, sizeY;
    unsigned char *data;
} AUX_RGBImageRec;

GLCLASSIC_EXTERN void *glclassic_aux_image(const char *name);
GLCLASSIC_INLINE AUX_RGBImageRec *auxDIBImageLoad(glclassic_text name) { return (AUX_RGBImageRec *)glclassic_aux_image(name); }
#define auxDIBImageLoadA auxDIBImageLoad
#define auxDIBImageLoadW auxDIBImageLoad

/* These are macros, so that the doctor names the program's own line. */
#define GLCLASSIC_MOVED(move, draw) (glPushMatrix(), move, draw, glPopMatrix())
#define GLCLASSIC_SCALED(x, y, z, draw) \
    (glPushAttrib(GL_TRANSFORM_BIT), glEnable(GL_NORMALIZE), GLCLASSIC_MOVED(glScaled(x, y, z), draw), glPopAttrib())
#define GLCLASSIC_SIZED(scale, draw) GLCLASSIC_SCALED(scale, scale, scale, draw)
#define GLCLASSIC_UPRIGHT(draw) GLCLASSIC_MOVED((glRotated(90, 1, 0, 0), glTranslated(0, 0, -1)), draw)
#define auxSolidSphere(radius) glutSolidSphere(radius, 16, 16)
#define auxWireSphere(radius) glutWireSphere(radius, 16, 16)
#define auxSolidCube(size) glutSolidCube(size)
#define auxWireCube(size) glutWireCube(size)
#define auxSolidBox(width, height, depth) GLCLASSIC_SCALED(width, height, depth, glutSolidCube(1))
#define auxWireBox(width, height, depth) GLCLASSIC_SCALED(width, height, depth, glutWireCube(1))
#define auxSolidTorus(tube, ring) glutSolidTorus(tube, ring, 8, 15)
#define auxWireTorus(tube, ring) glutWireTorus(tube, ring, 5, 10)
#define auxSolidCone(radius, height) glutSolidCone(radius, height, 15, 10)
#define auxWireCone(radius, height) glutWireCone(radius, height, 15, 10)
#define auxSolidCylinder(radius, height) GLCLASSIC_UPRIGHT(glutSolidCylinder(radius, height, 12, 2))
#define auxWireCylinder(radius, height) GLCLASSIC_UPRIGHT(glutWireCylinder(radius, height, 12, 2))
#define auxSolidTetrahedron(radius) GLCLASSIC_SIZED(radius, glutSolidTetrahedron())
#define auxWireTetrahedron(radius) GLCLASSIC_SIZED(radius, glutWireTetrahedron())
#define auxSolidOctahedron(radius) GLCLASSIC_SIZED(radius, glutSolidOctahedron())
#define auxWireOctahedron(radius) GLCLASSIC_SIZED(radius, glutWireOctahedron())
#define auxSolidIcosahedron(radius) GLCLASSIC_SIZED(radius, glutSolidIcosahedron())
#define auxWireIcosahedron(radius) GLCLASSIC_SIZED(radius, glutWireIcosahedron())
#define auxSolidDodecahedron(radius) GLCLASSIC_SIZED((radius) / 1.7320508, glutSolidDodecahedron())
#define auxWireDodecahedron(radius) GLCLASSIC_SIZED((radius) / 1.7320508, glutWireDodecahedron())
#define auxSolidTeapot(size) glutSolidTeapot(size)
#define auxWireTeapot(size) glutWireTeapot(size)

enum { AUX_RGB, AUX_RGBA = 0, AUX_SINGLE = 0, AUX_DIRECT = 0, AUX_DOUBLE = GLUT_DOUBLE, AUX_ACCUM = GLUT_ACCUM, AUX_ALPHA = GLUT_ALPHA,
       AUX_DEPTH = GLUT_DEPTH, AUX_DEPTH16 = GLUT_DEPTH, AUX_DEPTH24 = GLUT_DEPTH, AUX_STENCIL = GLUT_STENCIL };
#define auxInitDisplayMode(mode) glutInitDisplayMode(mode)
#define auxInitPosition(x, y, width, height) (glutInitWindowPosition(x, y), glutInitWindowSize(width, height))
#define auxReshapeFunc(callback) glutReshapeFunc(callback)
#define auxSwapBuffers() glutSwapBuffers()
#define auxMainLoop(display) (glutDisplayFunc(display), glutMainLoop())
#define auxQuit() exit(0)
GLCLASSIC_INLINE GLenum auxInitWindow(glclassic_text title) { return glutCreateWindow(title) != 0; }

/* glaux redraws after each idle call. */
static void (*glclassic_aux_idle)(void);
GLCLASSIC_INLINE void glclassic_aux_redraw(void) { glclassic_aux_idle(), glutPostRedisplay(); }
GLCLASSIC_INLINE void auxIdleFunc(void (*idle)(void)) { glutIdleFunc((glclassic_aux_idle = idle) ? glclassic_aux_redraw : 0); }

#endif
