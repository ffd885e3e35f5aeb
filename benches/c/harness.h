/* Times the frames of a plain GLUT program. Usage: PROGRAM [NAME...]
 * Prints each workload's fastest frame in ms. These variables are read:
 *   FRAMES_IN  a folder for each workload's last frame
 *   FRAMES     how many frames to draw, 7 by default
 *   TIMES      how often a frame draws all its objects, once by default
 *   MEMORY     draws this many frames of all the workloads in turn, and prints the resident memory instead */
#define GL_GLEXT_PROTOTYPES
#include <GL/glut.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

#ifndef MORE_BUFFERS
#define MORE_BUFFERS 0
#endif

enum { SIDE = 512 };

struct workload {
    const char *name;
    void (*draw)(void);
};

/* The program defines these. The table ends with an empty row. */
static void set_up(void);
extern const struct workload WORKLOADS[];

static int frame;
static GLfloat cube_positions[24][3], cube_normals[24][3];

static void build_cube(float half) {
    static const int corner[4][2] = {{-1, -1}, {1, -1}, {1, 1}, {-1, 1}};
    for (int i = 0; i < 24; i++) {
        int axis = i / 8, sign = i / 4 % 2 ? 1 : -1;
        cube_normals[i][axis] = sign;
        cube_positions[i][axis] = half * sign;
        cube_positions[i][(axis + 1) % 3] = half * sign * corner[i % 4][0];
        cube_positions[i][(axis + 2) % 3] = half * corner[i % 4][1];
    }
}

static void cube(void) {
    glBegin(GL_QUADS);
    for (int i = 0; i < 24; i++) {
        if (i % 4 == 0) glNormal3fv(cube_normals[i]);
        glVertex3fv(cube_positions[i]);
    }
    glEnd();
}

static void light(void) {
    glEnable(GL_DEPTH_TEST);
    glEnable(GL_CULL_FACE);
    glEnable(GL_LIGHTING);
    glEnable(GL_LIGHT0);
    glLightfv(GL_LIGHT0, GL_POSITION, (GLfloat[]){.4f, .3f, 1, 0});
}

static double now_ms(void) {
    struct timespec t;
    clock_gettime(CLOCK_MONOTONIC, &t);
    return t.tv_sec * 1e3 + t.tv_nsec / 1e6;
}

static long resident_kib(void) {
    long pages;
    FILE *file = fopen("/proc/self/statm", "r");
    if (!file || fscanf(file, "%*d %ld", &pages) != 1 || fclose(file)) perror("statm"), exit(1);
    return pages * getpagesize() / 1024;
}

static int setting(const char *name, int usual) { return getenv(name) ? atoi(getenv(name)) : usual; }

static void save_frame(const char *name) {
    static GLubyte rgb[SIDE][SIDE][3];
    char path[4096];
    if (!getenv("FRAMES_IN")) return;
    glReadPixels(0, 0, SIDE, SIDE, GL_RGB, GL_UNSIGNED_BYTE, rgb);
    snprintf(path, sizeof path, "%s/%s.rgb", getenv("FRAMES_IN"), name);
    FILE *file = fopen(path, "wb");
    if (!file || !fwrite(rgb, sizeof rgb, 1, file) || fclose(file)) perror(path), exit(1);
}

/* Gives the milliseconds that it took. */
static double draw_frame(const struct workload *workload) {
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    glPushAttrib(GL_ALL_ATTRIB_BITS);
    glPushClientAttrib(GL_CLIENT_ALL_ATTRIB_BITS);
    glFinish();
    double start = now_ms();
    for (int left = setting("TIMES", 1); left > 0; left--) workload->draw();
    glFinish();
    double took = now_ms() - start;
    glPopClientAttrib();
    glPopAttrib();
    return took;
}

static void measure(const struct workload *workload) {
    double best = INFINITY;
    for (frame = 0; frame < setting("FRAMES", 7); frame++) best = fmin(best, draw_frame(workload));
    printf("%s %.3f\n", workload->name, best);
    save_frame(workload->name);
}

/* Draws the workloads in turn, and prints the resident memory after each tenth of the frames. */
static void watch_memory(int frames) {
    const struct workload *workload = WORKLOADS;
    printf("KiB");
    for (frame = 1; frame <= frames; frame++) {
        draw_frame(workload);
        if (!(++workload)->name) workload = WORKLOADS;
        if (frame * 10 % frames < 10) printf(" %ld", resident_kib());
    }
    printf("\n");
}

static char **wanted;

static int is_wanted(const char *name) {
    for (char **w = wanted; *w; w++)
        if (!strcmp(*w, name)) return 1;
    return !*wanted;
}

static void display(void) {
    set_up();
    if (getenv("MEMORY"))
        watch_memory(setting("MEMORY", 0));
    else
        for (const struct workload *workload = WORKLOADS; workload->name; workload++)
            if (is_wanted(workload->name)) measure(workload);
    exit(glGetError() != GL_NO_ERROR);
}

int main(int argc, char **argv) {
    glutInit(&argc, argv);
    wanted = argv + 1;
    glutInitDisplayMode(GLUT_RGBA | GLUT_DOUBLE | GLUT_DEPTH | MORE_BUFFERS);
    glutInitWindowSize(SIDE, SIDE);
    glutCreateWindow("workloads");
    glutDisplayFunc(display);
    glutMainLoop();
}
