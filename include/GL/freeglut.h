/* GLUT, and freeglut's callbacks with user data. Each is a plain callback that looks up the program's own. */
#ifndef __FREEGLUT_H__
#define __FREEGLUT_H__
#pragma GCC system_header

#include "glut.h"

typedef struct {
    void (*function)(void);
    void *data;
    int value;
} glclassic_callback;

/* The entry of a table that grows as needed. */
static __inline__ glclassic_callback *glclassic_entry(glclassic_callback **table, int *count, int index) {
    for (; *count <= index; (*table)[(*count)++].function = 0)
        *table = (glclassic_callback *)realloc(*table, (*count + 1) * sizeof **table);
    return *table + index;
}

#define GLCLASSIC_LIST(...) __VA_ARGS__
#define GLCLASSIC_TABLE(name, owner, parameters, types, values)                                             \
    static __inline__ glclassic_callback *glclassic_of_##name(int index) {                                  \
        static glclassic_callback *table;                                                                   \
        static int count;                                                                                   \
        return glclassic_entry(&table, &count, index);                                                      \
    }                                                                                                       \
    static __inline__ void glclassic_call_##name parameters {                                               \
        glclassic_callback *it = glclassic_of_##name(owner);                                                \
        ((void (*)(GLCLASSIC_LIST types void *))it->function)(GLCLASSIC_LIST values it->data);              \
    }                                                                                                       \
    static __inline__ void glclassic_set_##name(void (*function)(GLCLASSIC_LIST types void *), void *data) { \
        glclassic_of_##name(owner)->function = (void (*)(void))function;                                    \
        glclassic_of_##name(owner)->data = data;                                                            \
    }
#define GLCLASSIC_UCALL(name, owner, parameters, types, values)                                             \
    GLCLASSIC_TABLE(name, owner, parameters, types, values)                                                 \
    static __inline__ void glut##name##FuncUcall(void (*function)(GLCLASSIC_LIST types void *), void *data) { \
        glclassic_set_##name(function, data);                                                               \
        glut##name##Func(function ? glclassic_call_##name : 0);                                             \
    }
#define GLCLASSIC_UCALL0(name, owner) GLCLASSIC_UCALL(name, owner, (void), (), ())
#define GLCLASSIC_UCALL1(name) GLCLASSIC_UCALL(name, glutGetWindow(), (int a), (int,), (a,))
#define GLCLASSIC_UCALL2(name) GLCLASSIC_UCALL(name, glutGetWindow(), (int a, int b), (int, int,), (a, b,))
#define GLCLASSIC_UCALL3(name, owner, first) \
    GLCLASSIC_UCALL(name, owner, (first a, int b, int c), (first, int, int,), (a, b, c,))
#define GLCLASSIC_UCALL4(name) \
    GLCLASSIC_UCALL(name, glutGetWindow(), (int a, int b, int c, int d), (int, int, int, int,), (a, b, c, d,))

GLCLASSIC_UCALL0(Idle, 0)
GLCLASSIC_UCALL0(MenuDestroy, glutGetMenu())
GLCLASSIC_UCALL0(Display, glutGetWindow())
GLCLASSIC_UCALL0(Close, glutGetWindow())
GLCLASSIC_UCALL0(WMClose, glutGetWindow())
GLCLASSIC_UCALL1(Visibility)
GLCLASSIC_UCALL1(WindowStatus)
GLCLASSIC_UCALL1(Entry)
GLCLASSIC_UCALL2(Reshape)
GLCLASSIC_UCALL2(Position)
GLCLASSIC_UCALL2(Motion)
GLCLASSIC_UCALL2(PassiveMotion)
GLCLASSIC_UCALL3(Keyboard, glutGetWindow(), unsigned char)
GLCLASSIC_UCALL3(KeyboardUp, glutGetWindow(), unsigned char)
GLCLASSIC_UCALL3(Special, glutGetWindow(), int)
GLCLASSIC_UCALL3(SpecialUp, glutGetWindow(), int)
GLCLASSIC_UCALL3(MenuStatus, 0, int)
GLCLASSIC_UCALL4(Mouse)
GLCLASSIC_UCALL4(MouseWheel)

GLCLASSIC_TABLE(Menu, glutGetMenu(), (int a), (int,), (a,))
static __inline__ int glutCreateMenuUcall(void (*function)(int, void *), void *data) {
    int menu = glutCreateMenu(function ? glclassic_call_Menu : 0);
    glclassic_set_Menu(function, data);
    return menu;
}

/* A timer's value is its place in the table, which is free again once it has fired. */
GLCLASSIC_TABLE(Timer, 0, (int a), (int,), (a,))
static __inline__ void glclassic_fire(int place) {
    glclassic_callback timer = *glclassic_of_Timer(place);
    glclassic_of_Timer(place)->function = 0;
    if (timer.function) ((void (*)(int, void *))timer.function)(timer.value, timer.data);
}
static __inline__ void glutTimerFuncUcall(unsigned milliseconds, void (*function)(int, void *), int value, void *data) {
    glclassic_callback timer = {(void (*)(void))function, data, value};
    int place = 0;
    if (!function) return;
    while (glclassic_of_Timer(place)->function) place++;
    *glclassic_of_Timer(place) = timer;
    glutTimerFunc(milliseconds, glclassic_fire, place);
}

/* These callbacks are never called, so they need no data. */
#define glutOverlayDisplayFuncUcall(...) glutOverlayDisplayFunc(0)
#define glutJoystickFuncUcall(...) glutJoystickFunc(0, 0)
#define glutSpaceballMotionFuncUcall(...) glutSpaceballMotionFunc(0)
#define glutSpaceballRotateFuncUcall(...) glutSpaceballRotateFunc(0)
#define glutSpaceballButtonFuncUcall(...) glutSpaceballButtonFunc(0)
#define glutButtonBoxFuncUcall(...) glutButtonBoxFunc(0)
#define glutDialsFuncUcall(...) glutDialsFunc(0)
#define glutTabletMotionFuncUcall(...) glutTabletMotionFunc(0)
#define glutTabletButtonFuncUcall(...) glutTabletButtonFunc(0)
#define glutMultiEntryFuncUcall(...) glutMultiEntryFunc(0)
#define glutMultiButtonFuncUcall(...) glutMultiButtonFunc(0)
#define glutMultiMotionFuncUcall(...) glutMultiMotionFunc(0)
#define glutMultiPassiveFuncUcall(...) glutMultiPassiveFunc(0)
#define glutAppStatusFuncUcall(...) glutAppStatusFunc(0)
#define glutInitContextFuncUcall(...) glutInitContextFunc(0)
#define glutInitErrorFuncUcall(...) glutInitErrorFunc(0)
#define glutInitWarningFuncUcall(...) glutInitWarningFunc(0)

#endif
