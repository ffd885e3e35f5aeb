/* GLUT 3.7 and freeglut. The numbers are those of both. */
#ifndef __glut_h__
#define __glut_h__
#pragma GCC system_header

#include <stdarg.h>
#include <stdlib.h>

#include "gl.h"
#include "glu.h"

#define FREEGLUT 1
#define GLUTCALLBACK
#define FGAPI
#define FGAPIENTRY

/* Versions */
#define GLUT_API_VERSION 4
#define GLUT_XLIB_IMPLEMENTATION 13
#define FREEGLUT_VERSION_2_0 1
#define GLUT_HAS_MULTI 1

/* Display modes */
#define GLUT_RGB 0
#define GLUT_RGBA 0
#define GLUT_SINGLE 0
#define GLUT_INDEX 1
#define GLUT_DOUBLE 2
#define GLUT_ACCUM 4
#define GLUT_ALPHA 8
#define GLUT_DEPTH 16
#define GLUT_STENCIL 32
#define GLUT_MULTISAMPLE 128
#define GLUT_STEREO 256
#define GLUT_LUMINANCE 512
#define GLUT_CAPTIONLESS 1024
#define GLUT_BORDERLESS 2048
#define GLUT_SRGB 4096
#define GLUT_AUX 4096
#define GLUT_AUX1 4096
#define GLUT_AUX2 8192
#define GLUT_AUX3 16384
#define GLUT_AUX4 32768

/* Contexts */
#define GLUT_CORE_PROFILE 1
#define GLUT_COMPATIBILITY_PROFILE 2
#define GLUT_DEBUG 1
#define GLUT_FORWARD_COMPATIBLE 2

/* The mouse */
#define GLUT_LEFT_BUTTON 0
#define GLUT_MIDDLE_BUTTON 1
#define GLUT_RIGHT_BUTTON 2
#define GLUT_DOWN 0
#define GLUT_UP 1
#define GLUT_LEFT 0
#define GLUT_ENTERED 1

/* Keys */
#define GLUT_KEY_F1 1
#define GLUT_KEY_F2 2
#define GLUT_KEY_F3 3
#define GLUT_KEY_F4 4
#define GLUT_KEY_F5 5
#define GLUT_KEY_F6 6
#define GLUT_KEY_F7 7
#define GLUT_KEY_F8 8
#define GLUT_KEY_F9 9
#define GLUT_KEY_F10 10
#define GLUT_KEY_F11 11
#define GLUT_KEY_F12 12
#define GLUT_KEY_LEFT 100
#define GLUT_KEY_UP 101
#define GLUT_KEY_RIGHT 102
#define GLUT_KEY_DOWN 103
#define GLUT_KEY_PAGE_UP 104
#define GLUT_KEY_PAGE_DOWN 105
#define GLUT_KEY_HOME 106
#define GLUT_KEY_END 107
#define GLUT_KEY_INSERT 108
#define GLUT_KEY_NUM_LOCK 109
#define GLUT_KEY_BEGIN 110
#define GLUT_KEY_DELETE 111
#define GLUT_KEY_SHIFT_L 112
#define GLUT_KEY_SHIFT_R 113
#define GLUT_KEY_CTRL_L 114
#define GLUT_KEY_CTRL_R 115
#define GLUT_KEY_ALT_L 116
#define GLUT_KEY_ALT_R 117
#define GLUT_KEY_SUPER_L 118
#define GLUT_KEY_SUPER_R 119
#define GLUT_KEY_REPEAT_OFF 0
#define GLUT_KEY_REPEAT_ON 1
#define GLUT_KEY_REPEAT_DEFAULT 2
#define GLUT_ACTIVE_SHIFT 1
#define GLUT_ACTIVE_CTRL 2
#define GLUT_ACTIVE_ALT 4
#define GLUT_ACTIVE_SUPER 8

/* States of menus and windows */
#define GLUT_MENU_NOT_IN_USE 0
#define GLUT_MENU_IN_USE 1
#define GLUT_NOT_VISIBLE 0
#define GLUT_VISIBLE 1
#define GLUT_HIDDEN 0
#define GLUT_FULLY_RETAINED 1
#define GLUT_PARTIALLY_RETAINED 2
#define GLUT_FULLY_COVERED 3
#define GLUT_APPSTATUS_PAUSE 1
#define GLUT_APPSTATUS_RESUME 2

/* glutGet */
#define GLUT_WINDOW_X 100
#define GLUT_WINDOW_Y 101
#define GLUT_WINDOW_WIDTH 102
#define GLUT_WINDOW_HEIGHT 103
#define GLUT_WINDOW_BUFFER_SIZE 104
#define GLUT_WINDOW_STENCIL_SIZE 105
#define GLUT_WINDOW_DEPTH_SIZE 106
#define GLUT_WINDOW_RED_SIZE 107
#define GLUT_WINDOW_GREEN_SIZE 108
#define GLUT_WINDOW_BLUE_SIZE 109
#define GLUT_WINDOW_ALPHA_SIZE 110
#define GLUT_WINDOW_ACCUM_RED_SIZE 111
#define GLUT_WINDOW_ACCUM_GREEN_SIZE 112
#define GLUT_WINDOW_ACCUM_BLUE_SIZE 113
#define GLUT_WINDOW_ACCUM_ALPHA_SIZE 114
#define GLUT_WINDOW_DOUBLEBUFFER 115
#define GLUT_WINDOW_RGBA 116
#define GLUT_WINDOW_PARENT 117
#define GLUT_WINDOW_NUM_CHILDREN 118
#define GLUT_WINDOW_COLORMAP_SIZE 119
#define GLUT_WINDOW_NUM_SAMPLES 120
#define GLUT_WINDOW_STEREO 121
#define GLUT_WINDOW_CURSOR 122
#define GLUT_WINDOW_FORMAT_ID 123
#define GLUT_WINDOW_SRGB 125
#define GLUT_WINDOW_BORDER_WIDTH 506
#define GLUT_WINDOW_BORDER_HEIGHT 507
#define GLUT_WINDOW_HEADER_HEIGHT 507
#define GLUT_SCREEN_WIDTH 200
#define GLUT_SCREEN_HEIGHT 201
#define GLUT_SCREEN_WIDTH_MM 202
#define GLUT_SCREEN_HEIGHT_MM 203
#define GLUT_MENU_NUM_ITEMS 300
#define GLUT_DISPLAY_MODE_POSSIBLE 400
#define GLUT_INIT_STATE 124
#define GLUT_INIT_WINDOW_X 500
#define GLUT_INIT_WINDOW_Y 501
#define GLUT_INIT_WINDOW_WIDTH 502
#define GLUT_INIT_WINDOW_HEIGHT 503
#define GLUT_INIT_DISPLAY_MODE 504
#define GLUT_INIT_MAJOR_VERSION 512
#define GLUT_INIT_MINOR_VERSION 513
#define GLUT_INIT_FLAGS 514
#define GLUT_INIT_PROFILE 515
#define GLUT_VERSION 508
#define GLUT_FULL_SCREEN 511
#define GLUT_ELAPSED_TIME 700

/* glutSetOption */
#define GLUT_ACTION_ON_WINDOW_CLOSE 505
#define GLUT_ACTION_EXIT 0
#define GLUT_ACTION_GLUTMAINLOOP_RETURNS 1
#define GLUT_ACTION_CONTINUE_EXECUTION 2
#define GLUT_RENDERING_CONTEXT 509
#define GLUT_CREATE_NEW_CONTEXT 0
#define GLUT_USE_CURRENT_CONTEXT 1
#define GLUT_DIRECT_RENDERING 510
#define GLUT_FORCE_INDIRECT_CONTEXT 0
#define GLUT_ALLOW_DIRECT_CONTEXT 1
#define GLUT_TRY_DIRECT_CONTEXT 2
#define GLUT_FORCE_DIRECT_CONTEXT 3
#define GLUT_SKIP_STALE_MOTION_EVENTS 516
#define GLUT_GEOMETRY_VISUALIZE_NORMALS 517
#define GLUT_STROKE_FONT_DRAW_JOIN_DOTS 518
#define GLUT_ALLOW_NEGATIVE_WINDOW_POSITION 519

/* glutDeviceGet */
#define GLUT_HAS_KEYBOARD 600
#define GLUT_HAS_MOUSE 601
#define GLUT_HAS_SPACEBALL 602
#define GLUT_HAS_DIAL_AND_BUTTON_BOX 603
#define GLUT_HAS_TABLET 604
#define GLUT_HAS_JOYSTICK 612
#define GLUT_NUM_MOUSE_BUTTONS 605
#define GLUT_NUM_SPACEBALL_BUTTONS 606
#define GLUT_NUM_BUTTON_BOX_BUTTONS 607
#define GLUT_NUM_DIALS 608
#define GLUT_NUM_TABLET_BUTTONS 609
#define GLUT_DEVICE_IGNORE_KEY_REPEAT 610
#define GLUT_DEVICE_KEY_REPEAT 611
#define GLUT_OWNS_JOYSTICK 613
#define GLUT_JOYSTICK_BUTTONS 614
#define GLUT_JOYSTICK_AXES 615
#define GLUT_JOYSTICK_POLL_RATE 616
#define GLUT_JOYSTICK_BUTTON_A 1
#define GLUT_JOYSTICK_BUTTON_B 2
#define GLUT_JOYSTICK_BUTTON_C 4
#define GLUT_JOYSTICK_BUTTON_D 8
#define GLUT_SPACEBALL_BUTTON_A 1
#define GLUT_SPACEBALL_BUTTON_B 2
#define GLUT_SPACEBALL_BUTTON_C 4
#define GLUT_SPACEBALL_BUTTON_D 8
#define GLUT_SPACEBALL_BUTTON_E 16

/* Cursors */
#define GLUT_CURSOR_RIGHT_ARROW 0
#define GLUT_CURSOR_LEFT_ARROW 1
#define GLUT_CURSOR_INFO 2
#define GLUT_CURSOR_DESTROY 3
#define GLUT_CURSOR_HELP 4
#define GLUT_CURSOR_CYCLE 5
#define GLUT_CURSOR_SPRAY 6
#define GLUT_CURSOR_WAIT 7
#define GLUT_CURSOR_TEXT 8
#define GLUT_CURSOR_CROSSHAIR 9
#define GLUT_CURSOR_UP_DOWN 10
#define GLUT_CURSOR_LEFT_RIGHT 11
#define GLUT_CURSOR_TOP_SIDE 12
#define GLUT_CURSOR_BOTTOM_SIDE 13
#define GLUT_CURSOR_LEFT_SIDE 14
#define GLUT_CURSOR_RIGHT_SIDE 15
#define GLUT_CURSOR_TOP_LEFT_CORNER 16
#define GLUT_CURSOR_TOP_RIGHT_CORNER 17
#define GLUT_CURSOR_BOTTOM_RIGHT_CORNER 18
#define GLUT_CURSOR_BOTTOM_LEFT_CORNER 19
#define GLUT_CURSOR_INHERIT 100
#define GLUT_CURSOR_NONE 101
#define GLUT_CURSOR_FULL_CROSSHAIR 102

/* Game mode */
#define GLUT_GAME_MODE_ACTIVE 0
#define GLUT_GAME_MODE_POSSIBLE 1
#define GLUT_GAME_MODE_WIDTH 2
#define GLUT_GAME_MODE_HEIGHT 3
#define GLUT_GAME_MODE_PIXEL_DEPTH 4
#define GLUT_GAME_MODE_REFRESH_RATE 5
#define GLUT_GAME_MODE_DISPLAY_CHANGED 6

/* Layers, colour maps and video resizing */
#define GLUT_NORMAL 0
#define GLUT_OVERLAY 1
#define GLUT_OVERLAY_POSSIBLE 800
#define GLUT_LAYER_IN_USE 801
#define GLUT_HAS_OVERLAY 802
#define GLUT_TRANSPARENT_INDEX 803
#define GLUT_NORMAL_DAMAGED 804
#define GLUT_OVERLAY_DAMAGED 805
#define GLUT_RED 0
#define GLUT_GREEN 1
#define GLUT_BLUE 2
#define GLUT_VIDEO_RESIZE_POSSIBLE 900
#define GLUT_VIDEO_RESIZE_IN_USE 901
#define GLUT_VIDEO_RESIZE_X_DELTA 902
#define GLUT_VIDEO_RESIZE_Y_DELTA 903
#define GLUT_VIDEO_RESIZE_WIDTH_DELTA 904
#define GLUT_VIDEO_RESIZE_HEIGHT_DELTA 905
#define GLUT_VIDEO_RESIZE_X 906
#define GLUT_VIDEO_RESIZE_Y 907
#define GLUT_VIDEO_RESIZE_WIDTH 908
#define GLUT_VIDEO_RESIZE_HEIGHT 909

/* Fonts */
#define GLUT_STROKE_ROMAN ((void *)&glutStrokeRoman)
#define GLUT_STROKE_MONO_ROMAN ((void *)&glutStrokeMonoRoman)
#define GLUT_BITMAP_9_BY_15 ((void *)&glutBitmap9By15)
#define GLUT_BITMAP_8_BY_13 ((void *)&glutBitmap8By13)
#define GLUT_BITMAP_TIMES_ROMAN_10 ((void *)&glutBitmapTimesRoman10)
#define GLUT_BITMAP_TIMES_ROMAN_24 ((void *)&glutBitmapTimesRoman24)
#define GLUT_BITMAP_HELVETICA_10 ((void *)&glutBitmapHelvetica10)
#define GLUT_BITMAP_HELVETICA_12 ((void *)&glutBitmapHelvetica12)
#define GLUT_BITMAP_HELVETICA_18 ((void *)&glutBitmapHelvetica18)

#ifdef __cplusplus
extern "C" {
#endif

extern void *glutStrokeRoman;
extern void *glutStrokeMonoRoman;
extern void *glutBitmap9By15;
extern void *glutBitmap8By13;
extern void *glutBitmapTimesRoman10;
extern void *glutBitmapTimesRoman24;
extern void *glutBitmapHelvetica10;
extern void *glutBitmapHelvetica12;
extern void *glutBitmapHelvetica18;

typedef void (*GLUTproc)();

void glutInit(int *argc, char **argv);
void glutInitWindowPosition(int x, int y);
void glutInitWindowSize(int width, int height);
void glutInitDisplayMode(unsigned int mode);
void glutInitDisplayString(const char *mode);
void glutInitContextVersion(int major, int minor);
void glutInitContextProfile(int profile);
void glutInitContextFlags(int flags);
void glutSetOption(GLenum option, int value);
void glutMainLoop(void);
void glutMainLoopEvent(void);
void glutLeaveMainLoop(void);
void glutExit(void);

int glutCreateWindow(const char *title);
int glutCreateSubWindow(int parent, int x, int y, int width, int height);
void glutDestroyWindow(int window);
void glutSetWindow(int window);
int glutGetWindow(void);
void glutSetWindowData(void *data);
void *glutGetWindowData(void);
void glutSetWindowTitle(const char *title);
void glutSetIconTitle(const char *title);
void glutReshapeWindow(int width, int height);
void glutPositionWindow(int x, int y);
void glutShowWindow(void);
void glutHideWindow(void);
void glutIconifyWindow(void);
void glutPushWindow(void);
void glutPopWindow(void);
void glutFullScreen(void);
void glutLeaveFullScreen(void);
void glutFullScreenToggle(void);
void glutPostRedisplay(void);
void glutPostWindowRedisplay(int window);
void glutSwapBuffers(void);
void glutSetCursor(int cursor);
void glutWarpPointer(int x, int y);
void glutIgnoreKeyRepeat(int ignore);
void glutSetKeyRepeat(int mode);

void glutGameModeString(const char *mode);
int glutEnterGameMode(void);
void glutLeaveGameMode(void);
int glutGameModeGet(GLenum name);

int glutCreateMenu(void (*callback)(int value));
void glutDestroyMenu(int menu);
void glutSetMenu(int menu);
int glutGetMenu(void);
void glutSetMenuData(void *data);
void *glutGetMenuData(void);
void glutSetMenuFont(int menu, void *font);
void glutAddMenuEntry(const char *label, int value);
void glutAddSubMenu(const char *label, int menu);
void glutChangeToMenuEntry(int item, const char *label, int value);
void glutChangeToSubMenu(int item, const char *label, int menu);
void glutRemoveMenuItem(int item);
void glutAttachMenu(int button);
void glutDetachMenu(int button);

void glutTimerFunc(unsigned int milliseconds, void (*callback)(int value), int value);
void glutIdleFunc(void (*callback)(void));
void glutDisplayFunc(void (*callback)(void));
void glutReshapeFunc(void (*callback)(int width, int height));
void glutPositionFunc(void (*callback)(int x, int y));
void glutVisibilityFunc(void (*callback)(int state));
void glutWindowStatusFunc(void (*callback)(int state));
void glutEntryFunc(void (*callback)(int state));
void glutCloseFunc(void (*callback)(void));
void glutWMCloseFunc(void (*callback)(void));
void glutKeyboardFunc(void (*callback)(unsigned char key, int x, int y));
void glutKeyboardUpFunc(void (*callback)(unsigned char key, int x, int y));
void glutSpecialFunc(void (*callback)(int key, int x, int y));
void glutSpecialUpFunc(void (*callback)(int key, int x, int y));
void glutMouseFunc(void (*callback)(int button, int state, int x, int y));
void glutMouseWheelFunc(void (*callback)(int wheel, int direction, int x, int y));
void glutMotionFunc(void (*callback)(int x, int y));
void glutPassiveMotionFunc(void (*callback)(int x, int y));
void glutMenuStateFunc(void (*callback)(int state));
void glutMenuStatusFunc(void (*callback)(int state, int x, int y));
void glutMenuDestroyFunc(void (*callback)(void));

int glutGet(GLenum name);
int glutDeviceGet(GLenum name);
int *glutGetModeValues(GLenum name, int *count);
int glutGetModifiers(void);
int glutExtensionSupported(const char *name);
GLUTproc glutGetProcAddress(const char *name);
void glutReportErrors(void);

void glutBitmapCharacter(void *font, int character);
void glutBitmapString(void *font, const unsigned char *text);
int glutBitmapWidth(void *font, int character);
int glutBitmapLength(void *font, const unsigned char *text);
int glutBitmapHeight(void *font);
void glutStrokeCharacter(void *font, int character);
void glutStrokeString(void *font, const unsigned char *text);
int glutStrokeWidth(void *font, int character);
GLfloat glutStrokeWidthf(void *font, int character);
int glutStrokeLength(void *font, const unsigned char *text);
GLfloat glutStrokeLengthf(void *font, const unsigned char *text);
GLfloat glutStrokeHeight(void *font);

void glutSolidCube(double size);
void glutWireCube(double size);
void glutSolidSphere(double radius, GLint slices, GLint stacks);
void glutWireSphere(double radius, GLint slices, GLint stacks);
void glutSolidCone(double radius, double height, GLint slices, GLint stacks);
void glutWireCone(double radius, double height, GLint slices, GLint stacks);
void glutSolidCylinder(double radius, double height, GLint slices, GLint stacks);
void glutWireCylinder(double radius, double height, GLint slices, GLint stacks);
void glutSolidTorus(double tube, double ring, GLint sides, GLint rings);
void glutWireTorus(double tube, double ring, GLint sides, GLint rings);
void glutSolidTetrahedron(void);
void glutWireTetrahedron(void);
void glutSolidOctahedron(void);
void glutWireOctahedron(void);
void glutSolidDodecahedron(void);
void glutWireDodecahedron(void);
void glutSolidIcosahedron(void);
void glutWireIcosahedron(void);
void glutSolidRhombicDodecahedron(void);
void glutWireRhombicDodecahedron(void);
void glutSolidSierpinskiSponge(int levels, const double *offset, double scale);
void glutWireSierpinskiSponge(int levels, const double *offset, double scale);
void glutSolidTeapot(double size);
void glutWireTeapot(double size);

/* There are no such devices, no overlays, no colour maps and no video resizing, and the queries say so. */
void glutOverlayDisplayFunc(void (*callback)(void));
void glutSpaceballMotionFunc(void (*callback)(int x, int y, int z));
void glutSpaceballRotateFunc(void (*callback)(int x, int y, int z));
void glutSpaceballButtonFunc(void (*callback)(int button, int state));
void glutButtonBoxFunc(void (*callback)(int button, int state));
void glutDialsFunc(void (*callback)(int dial, int value));
void glutTabletMotionFunc(void (*callback)(int x, int y));
void glutTabletButtonFunc(void (*callback)(int button, int state, int x, int y));
void glutJoystickFunc(void (*callback)(unsigned int buttons, int x, int y, int z), int interval);
void glutForceJoystickFunc(void);
int glutJoystickNotWorking(int joystick);
int glutJoystickGetNumAxes(int joystick);
int glutJoystickGetNumButtons(int joystick);
float glutJoystickGetDeadBand(int joystick, int axis);
void glutJoystickSetDeadBand(int joystick, int axis, float value);
float glutJoystickGetSaturation(int joystick, int axis);
void glutJoystickSetSaturation(int joystick, int axis, float value);
void glutJoystickGetMinRange(int joystick, float *axes);
void glutJoystickSetMinRange(int joystick, float *axes);
void glutJoystickGetMaxRange(int joystick, float *axes);
void glutJoystickSetMaxRange(int joystick, float *axes);
void glutJoystickGetCenter(int joystick, float *axes);
void glutJoystickSetCenter(int joystick, float *axes);
void glutMultiEntryFunc(void (*callback)(int pointer, int state));
void glutMultiButtonFunc(void (*callback)(int pointer, int x, int y, int button, int state));
void glutMultiMotionFunc(void (*callback)(int pointer, int x, int y));
void glutMultiPassiveFunc(void (*callback)(int pointer, int x, int y));
void glutAppStatusFunc(void (*callback)(int state));
int glutLayerGet(GLenum name);
void glutEstablishOverlay(void);
void glutRemoveOverlay(void);
void glutUseLayer(GLenum layer);
void glutShowOverlay(void);
void glutHideOverlay(void);
void glutPostOverlayRedisplay(void);
void glutPostWindowOverlayRedisplay(int window);
void glutSetColor(int cell, GLfloat red, GLfloat green, GLfloat blue);
GLfloat glutGetColor(int cell, int component);
void glutCopyColormap(int window);
int glutVideoResizeGet(GLenum name);
void glutSetupVideoResizing(void);
void glutStopVideoResizing(void);
void glutVideoResize(int x, int y, int width, int height);
void glutVideoPan(int x, int y, int width, int height);

/* These only print a warning. */
void glutSolidTeacup(double size);
void glutWireTeacup(double size);
void glutSolidTeaspoon(double size);
void glutWireTeaspoon(double size);
void glutSetVertexAttribCoord3(GLint attribute);
void glutSetVertexAttribNormal(GLint attribute);
void glutSetVertexAttribTexCoord2(GLint attribute);
void glutInitContextFunc(void (*callback)(void));
void glutInitErrorFunc(void (*callback)(const char *format, va_list values));
void glutInitWarningFunc(void (*callback)(const char *format, va_list values));

#ifdef __cplusplus
}
#endif

#endif
