/* GLU 1.3. */
#ifndef __glu_h__
#define __glu_h__
#pragma GCC system_header

#include "gl.h"

/* Versions and strings */
#define GLU_FALSE 0
#define GLU_TRUE 1
#define GLU_VERSION_1_1 1
#define GLU_VERSION_1_2 1
#define GLU_VERSION_1_3 1
#define GLU_VERSION 100800
#define GLU_EXTENSIONS 100801

/* Errors */
#define GLU_INVALID_ENUM 100900
#define GLU_INVALID_VALUE 100901
#define GLU_OUT_OF_MEMORY 100902
#define GLU_INCOMPATIBLE_GL_VERSION 100903
#define GLU_INVALID_OPERATION 100904
#define GLU_ERROR 100103

/* Quadrics */
#define GLU_SMOOTH 100000
#define GLU_FLAT 100001
#define GLU_NONE 100002
#define GLU_POINT 100010
#define GLU_LINE 100011
#define GLU_FILL 100012
#define GLU_SILHOUETTE 100013
#define GLU_OUTSIDE 100020
#define GLU_INSIDE 100021

/* The tessellator */
#define GLU_TESS_BEGIN 100100
#define GLU_TESS_VERTEX 100101
#define GLU_TESS_END 100102
#define GLU_TESS_ERROR 100103
#define GLU_TESS_EDGE_FLAG 100104
#define GLU_TESS_COMBINE 100105
#define GLU_TESS_BEGIN_DATA 100106
#define GLU_TESS_VERTEX_DATA 100107
#define GLU_TESS_END_DATA 100108
#define GLU_TESS_ERROR_DATA 100109
#define GLU_TESS_EDGE_FLAG_DATA 100110
#define GLU_TESS_COMBINE_DATA 100111
#define GLU_TESS_WINDING_ODD 100130
#define GLU_TESS_WINDING_NONZERO 100131
#define GLU_TESS_WINDING_POSITIVE 100132
#define GLU_TESS_WINDING_NEGATIVE 100133
#define GLU_TESS_WINDING_ABS_GEQ_TWO 100134
#define GLU_TESS_WINDING_RULE 100140
#define GLU_TESS_BOUNDARY_ONLY 100141
#define GLU_TESS_TOLERANCE 100142
#define GLU_TESS_MISSING_BEGIN_POLYGON 100151
#define GLU_TESS_MISSING_BEGIN_CONTOUR 100152
#define GLU_TESS_MISSING_END_POLYGON 100153
#define GLU_TESS_MISSING_END_CONTOUR 100154
#define GLU_TESS_COORD_TOO_LARGE 100155
#define GLU_TESS_NEED_COMBINE_CALLBACK 100156
#define GLU_TESS_ERROR1 100151
#define GLU_TESS_ERROR2 100152
#define GLU_TESS_ERROR3 100153
#define GLU_TESS_ERROR4 100154
#define GLU_TESS_ERROR5 100155
#define GLU_TESS_ERROR6 100156
#define GLU_TESS_ERROR7 100157
#define GLU_TESS_ERROR8 100158

/* GLU 1.0's tessellator */
#define GLU_BEGIN 100100
#define GLU_VERTEX 100101
#define GLU_END 100102
#define GLU_EDGE_FLAG 100104
#define GLU_CW 100120
#define GLU_CCW 100121
#define GLU_INTERIOR 100122
#define GLU_EXTERIOR 100123
#define GLU_UNKNOWN 100124

/* NURBS */
#define GLU_NURBS_MODE 100160
#define GLU_NURBS_TESSELLATOR 100161
#define GLU_NURBS_RENDERER 100162
#define GLU_NURBS_ERROR 100103
#define GLU_NURBS_BEGIN 100164
#define GLU_NURBS_VERTEX 100165
#define GLU_NURBS_NORMAL 100166
#define GLU_NURBS_COLOR 100167
#define GLU_NURBS_TEXTURE_COORD 100168
#define GLU_NURBS_END 100169
#define GLU_NURBS_BEGIN_DATA 100170
#define GLU_NURBS_VERTEX_DATA 100171
#define GLU_NURBS_NORMAL_DATA 100172
#define GLU_NURBS_COLOR_DATA 100173
#define GLU_NURBS_TEXTURE_COORD_DATA 100174
#define GLU_NURBS_END_DATA 100175
#define GLU_AUTO_LOAD_MATRIX 100200
#define GLU_CULLING 100201
#define GLU_PARAMETRIC_TOLERANCE 100202
#define GLU_SAMPLING_TOLERANCE 100203
#define GLU_DISPLAY_MODE 100204
#define GLU_SAMPLING_METHOD 100205
#define GLU_U_STEP 100206
#define GLU_V_STEP 100207
#define GLU_OBJECT_PARAMETRIC_ERROR 100208
#define GLU_OBJECT_PATH_LENGTH 100209
#define GLU_MAP1_TRIM_2 100210
#define GLU_MAP1_TRIM_3 100211
#define GLU_PATH_LENGTH 100215
#define GLU_PARAMETRIC_ERROR 100216
#define GLU_DOMAIN_DISTANCE 100217
#define GLU_OUTLINE_POLYGON 100240
#define GLU_OUTLINE_PATCH 100241
#define GLU_NURBS_ERROR1 100251
#define GLU_NURBS_ERROR2 100252
#define GLU_NURBS_ERROR3 100253
#define GLU_NURBS_ERROR4 100254
#define GLU_NURBS_ERROR5 100255
#define GLU_NURBS_ERROR6 100256
#define GLU_NURBS_ERROR7 100257
#define GLU_NURBS_ERROR8 100258
#define GLU_NURBS_ERROR9 100259
#define GLU_NURBS_ERROR10 100260
#define GLU_NURBS_ERROR11 100261
#define GLU_NURBS_ERROR12 100262
#define GLU_NURBS_ERROR13 100263
#define GLU_NURBS_ERROR14 100264
#define GLU_NURBS_ERROR15 100265
#define GLU_NURBS_ERROR16 100266
#define GLU_NURBS_ERROR17 100267
#define GLU_NURBS_ERROR18 100268
#define GLU_NURBS_ERROR19 100269
#define GLU_NURBS_ERROR20 100270
#define GLU_NURBS_ERROR21 100271
#define GLU_NURBS_ERROR22 100272
#define GLU_NURBS_ERROR23 100273
#define GLU_NURBS_ERROR24 100274
#define GLU_NURBS_ERROR25 100275
#define GLU_NURBS_ERROR26 100276
#define GLU_NURBS_ERROR27 100277
#define GLU_NURBS_ERROR28 100278
#define GLU_NURBS_ERROR29 100279
#define GLU_NURBS_ERROR30 100280
#define GLU_NURBS_ERROR31 100281
#define GLU_NURBS_ERROR32 100282
#define GLU_NURBS_ERROR33 100283
#define GLU_NURBS_ERROR34 100284
#define GLU_NURBS_ERROR35 100285
#define GLU_NURBS_ERROR36 100286
#define GLU_NURBS_ERROR37 100287

/* The names that NURBS had as extensions */
#define GLU_EXT_nurbs_tessellator 1
#define GLU_EXT_object_space_tess 1
#define GLU_NURBS_MODE_EXT GLU_NURBS_MODE
#define GLU_NURBS_TESSELLATOR_EXT GLU_NURBS_TESSELLATOR
#define GLU_NURBS_RENDERER_EXT GLU_NURBS_RENDERER
#define GLU_NURBS_BEGIN_EXT GLU_NURBS_BEGIN
#define GLU_NURBS_VERTEX_EXT GLU_NURBS_VERTEX
#define GLU_NURBS_NORMAL_EXT GLU_NURBS_NORMAL
#define GLU_NURBS_COLOR_EXT GLU_NURBS_COLOR
#define GLU_NURBS_END_EXT GLU_NURBS_END
#define GLU_NURBS_BEGIN_DATA_EXT GLU_NURBS_BEGIN_DATA
#define GLU_NURBS_VERTEX_DATA_EXT GLU_NURBS_VERTEX_DATA
#define GLU_NURBS_NORMAL_DATA_EXT GLU_NURBS_NORMAL_DATA
#define GLU_NURBS_COLOR_DATA_EXT GLU_NURBS_COLOR_DATA
#define GLU_NURBS_END_DATA_EXT GLU_NURBS_END_DATA
#define GLU_NURBS_TEX_COORD_EXT GLU_NURBS_TEXTURE_COORD
#define GLU_NURBS_TEX_COORD_DATA_EXT GLU_NURBS_TEXTURE_COORD_DATA
#define GLU_OBJECT_PARAMETRIC_ERROR_EXT GLU_OBJECT_PARAMETRIC_ERROR
#define GLU_OBJECT_PATH_LENGTH_EXT GLU_OBJECT_PATH_LENGTH

#define GLU_TESS_MAX_COORD 1.0e150

#ifdef __cplusplus
extern "C" {
#endif

typedef struct GLUquadric GLUquadric, GLUquadricObj;
typedef struct GLUtesselator GLUtesselator, GLUtesselatorObj, GLUtriangulatorObj;
typedef struct GLUnurbs GLUnurbs, GLUnurbsObj;
typedef void (*_GLUfuncptr)();

const GLubyte *gluErrorString(GLenum error);
const GLubyte *gluGetString(GLenum name);
GLboolean gluCheckExtension(const GLubyte *name, const GLubyte *extensions);

void gluLookAt(GLdouble eyeX, GLdouble eyeY, GLdouble eyeZ, GLdouble centerX, GLdouble centerY, GLdouble centerZ,
               GLdouble upX, GLdouble upY, GLdouble upZ);
void gluPerspective(GLdouble fovy, GLdouble aspect, GLdouble zNear, GLdouble zFar);
void gluOrtho2D(GLdouble left, GLdouble right, GLdouble bottom, GLdouble top);
void gluPickMatrix(GLdouble x, GLdouble y, GLdouble width, GLdouble height, const GLint *viewport);
GLint gluProject(GLdouble x, GLdouble y, GLdouble z, const GLdouble *modelview, const GLdouble *projection,
                 const GLint *viewport, GLdouble *windowX, GLdouble *windowY, GLdouble *windowZ);
GLint gluUnProject(GLdouble x, GLdouble y, GLdouble z, const GLdouble *modelview, const GLdouble *projection,
                   const GLint *viewport, GLdouble *objectX, GLdouble *objectY, GLdouble *objectZ);
GLint gluUnProject4(GLdouble x, GLdouble y, GLdouble z, GLdouble clipW, const GLdouble *modelview,
                    const GLdouble *projection, const GLint *viewport, GLdouble zNear, GLdouble zFar,
                    GLdouble *objectX, GLdouble *objectY, GLdouble *objectZ, GLdouble *objectW);

GLint gluScaleImage(GLenum format, GLsizei width, GLsizei height, GLenum type, const void *pixels,
                    GLsizei newWidth, GLsizei newHeight, GLenum newType, void *newPixels);
GLint gluBuild1DMipmaps(GLenum target, GLint internalFormat, GLsizei width,
                        GLenum format, GLenum type, const void *pixels);
GLint gluBuild1DMipmapLevels(GLenum target, GLint internalFormat, GLsizei width,
                             GLenum format, GLenum type, GLint level, GLint base, GLint last, const void *pixels);
GLint gluBuild2DMipmaps(GLenum target, GLint internalFormat, GLsizei width, GLsizei height,
                        GLenum format, GLenum type, const void *pixels);
GLint gluBuild2DMipmapLevels(GLenum target, GLint internalFormat, GLsizei width, GLsizei height,
                             GLenum format, GLenum type, GLint level, GLint base, GLint last, const void *pixels);
GLint gluBuild3DMipmaps(GLenum target, GLint internalFormat, GLsizei width, GLsizei height, GLsizei depth,
                        GLenum format, GLenum type, const void *pixels);
GLint gluBuild3DMipmapLevels(GLenum target, GLint internalFormat, GLsizei width, GLsizei height, GLsizei depth,
                             GLenum format, GLenum type, GLint level, GLint base, GLint last, const void *pixels);

GLUquadric *gluNewQuadric(void);
void gluDeleteQuadric(GLUquadric *quadric);
void gluQuadricCallback(GLUquadric *quadric, GLenum which, _GLUfuncptr callback);
void gluQuadricDrawStyle(GLUquadric *quadric, GLenum style);
void gluQuadricNormals(GLUquadric *quadric, GLenum normals);
void gluQuadricOrientation(GLUquadric *quadric, GLenum orientation);
void gluQuadricTexture(GLUquadric *quadric, GLboolean texture);
void gluSphere(GLUquadric *quadric, GLdouble radius, GLint slices, GLint stacks);
void gluCylinder(GLUquadric *quadric, GLdouble base, GLdouble top, GLdouble height, GLint slices, GLint stacks);
void gluDisk(GLUquadric *quadric, GLdouble inner, GLdouble outer, GLint slices, GLint loops);
void gluPartialDisk(GLUquadric *quadric, GLdouble inner, GLdouble outer, GLint slices, GLint loops,
                    GLdouble start, GLdouble sweep);

GLUtesselator *gluNewTess(void);
void gluDeleteTess(GLUtesselator *tess);
void gluTessCallback(GLUtesselator *tess, GLenum which, _GLUfuncptr callback);
void gluTessProperty(GLUtesselator *tess, GLenum which, GLdouble value);
void gluGetTessProperty(GLUtesselator *tess, GLenum which, GLdouble *value);
void gluTessNormal(GLUtesselator *tess, GLdouble x, GLdouble y, GLdouble z);
void gluTessBeginPolygon(GLUtesselator *tess, void *data);
void gluTessBeginContour(GLUtesselator *tess);
void gluTessVertex(GLUtesselator *tess, const GLdouble *position, void *data);
void gluTessEndContour(GLUtesselator *tess);
void gluTessEndPolygon(GLUtesselator *tess);
void gluBeginPolygon(GLUtesselator *tess);
void gluNextContour(GLUtesselator *tess, GLenum type);
void gluEndPolygon(GLUtesselator *tess);

GLUnurbs *gluNewNurbsRenderer(void);
void gluDeleteNurbsRenderer(GLUnurbs *nurbs);
void gluNurbsCallback(GLUnurbs *nurbs, GLenum which, _GLUfuncptr callback);
void gluNurbsCallbackData(GLUnurbs *nurbs, void *data);
void gluNurbsCallbackDataEXT(GLUnurbs *nurbs, void *data);
void gluNurbsProperty(GLUnurbs *nurbs, GLenum which, GLfloat value);
void gluGetNurbsProperty(GLUnurbs *nurbs, GLenum which, GLfloat *value);
void gluLoadSamplingMatrices(GLUnurbs *nurbs, const GLfloat *modelview, const GLfloat *projection,
                             const GLint *viewport);
void gluBeginCurve(GLUnurbs *nurbs);
void gluNurbsCurve(GLUnurbs *nurbs, GLint knotCount, const GLfloat *knots, GLint stride, const GLfloat *points,
                   GLint order, GLenum type);
void gluEndCurve(GLUnurbs *nurbs);
void gluBeginSurface(GLUnurbs *nurbs);
void gluNurbsSurface(GLUnurbs *nurbs, GLint uKnotCount, const GLfloat *uKnots, GLint vKnotCount,
                     const GLfloat *vKnots, GLint uStride, GLint vStride, const GLfloat *points, GLint uOrder,
                     GLint vOrder, GLenum type);
void gluEndSurface(GLUnurbs *nurbs);
void gluBeginTrim(GLUnurbs *nurbs);
void gluPwlCurve(GLUnurbs *nurbs, GLint count, const GLfloat *points, GLint stride, GLenum type);
void gluEndTrim(GLUnurbs *nurbs);

#ifdef __cplusplus
}
#endif

#endif
