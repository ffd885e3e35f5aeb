/* Eight frames of many small objects in one state, as legacy programs draw them.
 * Neighbouring objects overlap, so that draw order and the depth test show in the picture. */
#include "harness.h"

enum { OBJECTS = 10000, TEXTURES = 4 };

static GLuint cube_list, textures[TEXTURES];

static void cube_from_list(void) { glCallList(cube_list); }
static void cube_from_arrays(void) { glDrawArrays(GL_QUADS, 0, 24); }

static void scatter(void (*object)(void), int by_material) {
    light();
    if (!by_material) glEnable(GL_COLOR_MATERIAL);
    for (int i = 0; i < OBJECTS; i++) {
        GLfloat color[4] = {i % 100 / 99.f, i / 100 / 99.f, i % 3 / 2.f, 1};
        glPushMatrix();
        glTranslatef(i % 100 / 50.f - .99f, i / 100 / 50.f - .99f, 0);
        glRotatef(i + frame, 1, 1, 0);
        if (by_material) glMaterialfv(GL_FRONT, GL_AMBIENT_AND_DIFFUSE, color);
        else glColor4fv(color);
        object();
        glPopMatrix();
    }
}

static void cubes(void) { scatter(cube, 0); }
static void materials(void) { scatter(cube, 1); }
static void lists(void) { scatter(cube_from_list, 0); }

static void arrays(void) {
    glEnableClientState(GL_VERTEX_ARRAY);
    glEnableClientState(GL_NORMAL_ARRAY);
    glVertexPointer(3, GL_FLOAT, 0, cube_positions);
    glNormalPointer(GL_FLOAT, 0, cube_normals);
    scatter(cube_from_arrays, 0);
}

/* Rebinds a texture for every sprite, though it changes only every 500th. */
static void sprites(void) {
    glEnable(GL_TEXTURE_2D);
    glEnable(GL_BLEND);
    glBlendFunc(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA);
    for (int i = 0; i < 5 * OBJECTS; i++) {
        glBindTexture(GL_TEXTURE_2D, textures[i / 500 % TEXTURES]);
        glPushMatrix();
        glTranslatef(i % 250 / 125.f - 1 + frame * 1e-4f, i / 250 / 100.f - 1, 0);
        glColor4f(i % 250 / 249.f, i / 250 / 199.f, i % 2, .8f);
        glBegin(GL_QUADS);
        glTexCoord2f(0, 0), glVertex2f(0, 0);
        glTexCoord2f(1, 0), glVertex2f(.0097f, 0);
        glTexCoord2f(1, 1), glVertex2f(.0097f, .0097f);
        glTexCoord2f(0, 1), glVertex2f(0, .0097f);
        glEnd();
        glPopMatrix();
    }
}

/* One glBegin per pixel, as a first rasterization exercise plots them. */
static void pixels(void) {
    for (int i = 0; i < 20 * OBJECTS; i++) {
        glColor3ub(i % SIDE / 2, i / SIDE / 2, 16 * frame);
        glBegin(GL_POINTS);
        glVertex2f((i % SIDE + .5f) * 2 / SIDE - 1, (i / SIDE + .5f) * 2 / SIDE - 1);
        glEnd();
    }
}

static void terrain(void) {
    light();
    for (int row = 0; row < 300; row++) {
        glBegin(GL_TRIANGLE_STRIP);
        for (int i = 0; i < 802; i++) {
            float x = i / 2 / 200.f - 1, y = (row + 1 - i % 2) / 150.f - 1;
            glNormal3f(.5f * x, .5f * y, .8f);
            glVertex3f(x, y, .01f * frame * x * y);
        }
        glEnd();
    }
}

static void patches(void) {
    light();
    glDisable(GL_CULL_FACE);
    glEnable(GL_MAP2_VERTEX_3);
    glEnable(GL_AUTO_NORMAL);
    glMapGrid2f(32, 0, 1, 32, 0, 1);
    for (int patch = 0; patch < 128; patch++) {
        GLfloat net[4][4][3];
        for (int v = 0; v < 4; v++)
            for (int u = 0; u < 4; u++) {
                net[v][u][0] = patch % 16 / 8.f - 1 + u / 24.f;
                net[v][u][1] = patch / 16 / 4.f - 1 + v / 12.f;
                net[v][u][2] = (u * v + patch) % 3 * (.05f + .001f * frame);
            }
        glMap2f(GL_MAP2_VERTEX_3, 0, 1, 3, 4, 0, 1, 12, 4, &net[0][0][0]);
        glEvalMesh2(GL_FILL, 0, 32, 0, 32);
    }
}

const struct workload WORKLOADS[] = {
    {"sprites", sprites}, {"pixels", pixels},   {"cubes", cubes},     {"materials", materials}, {"lists", lists},
    {"arrays", arrays},   {"terrain", terrain}, {"patches", patches}, {0},
};

static void set_up(void) {
    build_cube(.009f);
    glNewList(cube_list = glGenLists(1), GL_COMPILE);
    cube();
    glEndList();
    glGenTextures(TEXTURES, textures);
    for (int i = 0; i < TEXTURES; i++) {
        GLubyte checks[2][2][4];
        for (int k = 0; k < 4; k++) memset(checks[k / 2][k % 2], k % 3 ? 255 - 30 * i : 120, 4);
        glBindTexture(GL_TEXTURE_2D, textures[i]);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_REPEAT);
        glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA, 2, 2, 0, GL_RGBA, GL_UNSIGNED_BYTE, checks);
    }
}
