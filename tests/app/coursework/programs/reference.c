/* Linked into a program, this gives it on the system's GLUT and GL what `glclassic run --screenshot` gives it
   on ours: a clock of 1/60 s a frame, the keys and menu values in the file $EVENTS, and frame $FRAME in
   reference.rgb, after its width and height. */
#define _GNU_SOURCE
#include <GL/glut.h>
#include <dlfcn.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#define REAL(name) ((__typeof__(name) *)dlsym(RTLD_NEXT, #name))

static void (*display)(void), (*keyboard)(unsigned char, int, int), (*special)(int, int, int), (*menu)(int);
static int frame = 1;

static void play(void) {
    static const char *const arrows[] = {"left", "up", "right", "down"};
    FILE *events = fopen(getenv("EVENTS") ? getenv("EVENTS") : "", "r");
    char frames[32], verb[32], what[32];
    while (events && fscanf(events, "%31s %31s %31s", frames, verb, what) == 3) {
        if (frame < atoi(frames) || frame > atoi(strchr(frames, '-') ? strchr(frames, '-') + 1 : frames)) continue;
        if (!strcmp(verb, "menu")) menu(atoi(what));
        else if (!what[1]) keyboard(what[0], 0, 0);
        for (int arrow = 0; arrow < 4; arrow++)
            if (!strcmp(what, arrows[arrow])) special(GLUT_KEY_LEFT + arrow, 0, 0);
    }
    if (events) fclose(events);
}

static void save_if_wanted(void) {
    if (frame != atoi(getenv("FRAME"))) return;
    int size[2] = {glutGet(GLUT_WINDOW_WIDTH), glutGet(GLUT_WINDOW_HEIGHT)};
    char *pixels = malloc(3 * size[0] * size[1]);
    glPixelStorei(GL_PACK_ALIGNMENT, 1);
    glReadPixels(0, 0, size[0], size[1], GL_RGB, GL_UNSIGNED_BYTE, pixels);
    FILE *out = fopen("reference.rgb", "wb");
    fwrite(size, sizeof size, 1, out);
    fwrite(pixels, 3 * size[0], size[1], out);
    fflush(NULL);
    _exit(strstr((const char *)glGetString(GL_VERSION), "glclassic") != NULL);
}

static void draw_frame(void) {
    play();
    display();
    save_if_wanted();
    frame++;
    glutPostRedisplay();
}

void glutSwapBuffers(void) {
    save_if_wanted();
    REAL(glutSwapBuffers)();
}

int glutGet(GLenum name) { return name == GLUT_ELAPSED_TIME ? (frame - 1) * 1000 / 60 : REAL(glutGet)(name); }

/* freeglut also comes here for the windows of its menus. */
void glutDisplayFunc(void (*callback)(void)) { REAL(glutDisplayFunc)(display ? callback : (display = callback, draw_frame)); }
void glutKeyboardFunc(void (*callback)(unsigned char, int, int)) { keyboard = callback; }
void glutSpecialFunc(void (*callback)(int, int, int)) { special = callback; }
int glutCreateMenu(void (*callback)(int)) { return menu = callback, REAL(glutCreateMenu)(callback); }
