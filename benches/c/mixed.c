/* Frames that change state between their objects, nest lists and keep meshes in buffers, as larger programs do. */
#include "harness.h"

enum { ROW = 50, OBJECTS = ROW * ROW, TEXTURES = 16, GLYPHS = 64 };
enum { GRID = 24, NODES = (GRID + 1) * (GRID + 1), CORNERS = 6 * GRID * GRID };

static GLuint textures[TEXTURES], programs[2], cube_list, robot_list, wheel_list, font;
static GLuint cube_buffer, ball_buffers[2], spark_buffer;
static GLint tints[2];
static struct node { GLfloat normal[3], position[3]; } ball_nodes[NODES];
static GLushort ball_corners[CORNERS];

/* Draws an object in each cell of a square, in a place and a colour of its own. */
static void scatter(int row, void (*object)(int, const GLfloat *)) {
    for (int i = 0; i < row * row; i++) {
        GLfloat color[4] = {.2f + .8f * (i % row) / row, .2f + .8f * (i / row) / row, i % 3 / 2.f, .7f};
        glPushMatrix();
        glTranslatef((i % row + .5f) * 2 / row - 1, (i / row + .5f) * 2 / row - 1, 0);
        glRotatef(i + frame, 1, 1, 0);
        object(i, color);
        glPopMatrix();
    }
}

static void crate(int i, const GLfloat *color) {
    glBindTexture(GL_TEXTURE_2D, textures[i * 7 % TEXTURES]);
    glColor4fv(color);
    glBegin(GL_QUADS);
    for (int k = 0; k < 24; k++) {
        if (k % 4 == 0) glNormal3fv(cube_normals[k]);
        glTexCoord2f((k + 1) % 4 / 2, k % 4 / 2);
        glVertex3fv(cube_positions[k]);
    }
    glEnd();
}

static void crates(void) {
    light();
    glEnable(GL_COLOR_MATERIAL);
    glEnable(GL_TEXTURE_2D);
    scatter(ROW, crate);
}

/* A widget: a panel, a textured icon and a frame. Nothing here can share a draw with its neighbour. */
static void widgets(void) {
    glBlendFunc(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA);
    for (int i = 0; i < 32 * 32; i++) {
        float pixel = 2.f / SIDE, x = (i % 32 * 16 + .5f) * pixel - 1, y = (i / 32 * 16 + .5f) * pixel - 1;
        float near = 2.5f * pixel, far = 12.5f * pixel, side = 14 * pixel;
        glColor3f(.2f, i % 32 / 32.f, .1f * (frame % 8));
        glRectf(x + pixel / 2, y + pixel / 2, x + side - pixel / 2, y + side - pixel / 2);
        glEnable(GL_TEXTURE_2D);
        glEnable(GL_BLEND);
        glBindTexture(GL_TEXTURE_2D, textures[i % TEXTURES]);
        glColor3f(1, 1, 1);
        glBegin(GL_TRIANGLE_STRIP);
        for (int k = 0; k < 4; k++) glTexCoord2f(k % 2, k / 2), glVertex2f(x + (k % 2 ? far : near), y + (k / 2 ? far : near));
        glEnd();
        glDisable(GL_BLEND);
        glDisable(GL_TEXTURE_2D);
        glBegin(GL_LINE_LOOP);
        glVertex2f(x, y), glVertex2f(x + side, y), glVertex2f(x + side, y + side), glVertex2f(x, y + side);
        glEnd();
    }
}

static void solid_or_glass(int i, const GLfloat *color) {
    (i % 2 ? glEnable : glDisable)(GL_BLEND);
    glDepthMask(i % 2 == 0);
    (i % 5 ? glEnable : glDisable)(GL_LIGHTING);
    glShadeModel(i % 3 ? GL_SMOOTH : GL_FLAT);
    glColor4fv(color);
    cube();
}

static void modes(void) {
    light();
    glEnable(GL_COLOR_MATERIAL);
    glBlendFunc(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA);
    scatter(ROW, solid_or_glass);
}

static void guarded(int i, const GLfloat *color) {
    glPushAttrib(GL_ENABLE_BIT | GL_LIGHTING_BIT | GL_CURRENT_BIT);
    if (i % 4 == 0) glDisable(GL_LIGHTING);
    glColor4fv(color);
    glMaterialfv(GL_FRONT, GL_AMBIENT_AND_DIFFUSE, color);
    glCallList(cube_list);
    glPopAttrib();
}

static void attribs(void) {
    light();
    scatter(ROW, guarded);
}

static void point_at(GLuint buffer, GLsizei stride, const void *normals, const void *positions) {
    glBindBuffer(GL_ARRAY_BUFFER, buffer);
    glEnableClientState(GL_VERTEX_ARRAY);
    glEnableClientState(GL_NORMAL_ARRAY);
    glNormalPointer(GL_FLOAT, stride, normals);
    glVertexPointer(3, GL_FLOAT, stride, positions);
}

static void tinted(int i, const GLfloat *color) {
    glUseProgram(programs[i / 10 % 2]);
    glUniform4fv(tints[i / 10 % 2], 1, color);
    glDrawArrays(GL_QUADS, 0, 24);
}

static void uniforms(void) {
    light();
    point_at(cube_buffer, 0, (void *)sizeof cube_positions, 0);
    scatter(ROW, tinted);
    glUseProgram(0);
}

static void robot(int i, const GLfloat *color) {
    glMaterialfv(GL_FRONT, GL_AMBIENT_AND_DIFFUSE, color);
    glCallList(robot_list);
}

static void nested(void) {
    light();
    glEnable(GL_NORMALIZE);
    scatter(20, robot);
}

static void wheel(int i, const GLfloat *color) {
    glMaterialfv(GL_FRONT, GL_AMBIENT_AND_DIFFUSE, color);
    glCallList(wheel_list);
}

static void wheels(void) {
    light();
    scatter(20, wheel);
}

static void ball_from_buffers(int i, const GLfloat *color) {
    glMaterialfv(GL_FRONT, GL_AMBIENT_AND_DIFFUSE, color);
    point_at(ball_buffers[0], sizeof(struct node), 0, (void *)sizeof ball_nodes->normal);
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, ball_buffers[1]);
    glDrawElements(GL_TRIANGLES, CORNERS, GL_UNSIGNED_SHORT, 0);
}

static void buffers(void) {
    light();
    scatter(16, ball_from_buffers);
}

static void ball_from_memory(int i, const GLfloat *color) {
    glMaterialfv(GL_FRONT, GL_AMBIENT_AND_DIFFUSE, color);
    point_at(0, sizeof(struct node), ball_nodes->normal, ball_nodes->position);
    glDrawElements(GL_TRIANGLES, CORNERS, GL_UNSIGNED_SHORT, ball_corners);
}

static void meshes(void) {
    light();
    scatter(16, ball_from_memory);
}

/* A hundred emitters, each of which refills one buffer. */
static void sparks(void) {
    static struct { GLfloat at[2]; GLubyte color[4]; } points[1000];
    glBindBuffer(GL_ARRAY_BUFFER, spark_buffer);
    glEnableClientState(GL_VERTEX_ARRAY);
    glEnableClientState(GL_COLOR_ARRAY);
    glVertexPointer(2, GL_FLOAT, sizeof *points, 0);
    glColorPointer(4, GL_UNSIGNED_BYTE, sizeof *points, (void *)sizeof points->at);
    for (int emitter = 0; emitter < 100; emitter++) {
        for (int i = 0; i < 1000; i++) {
            points[i].at[0] = (emitter % 10 * 50 + i % 40 + .5f) * 2 / SIDE - 1;
            points[i].at[1] = (emitter / 10 * 50 + i / 40 * 2 + .5f) * 2 / SIDE - 1;
            memcpy(points[i].color, (GLubyte[]){255, i / 4, 2 * emitter + frame, 255}, 4);
        }
        glBufferData(GL_ARRAY_BUFFER, sizeof points, points, GL_STREAM_DRAW);
        glDrawArrays(GL_POINTS, 0, 1000);
    }
}

static void outlined(int i, const GLfloat *color) {
    glColor4fv(color);
    cube();
}

static void wires(void) {
    glPolygonMode(GL_FRONT_AND_BACK, GL_LINE);
    scatter(ROW, outlined);
}

static void text(void) {
    GLubyte line[60];
    glListBase(font);
    for (int row = 0; row < 40; row++) {
        for (int i = 0; i < 60; i++) line[i] = (row * 31 + i * 7 + frame) % GLYPHS;
        glColor3f(1, row / 40.f, .5f);
        glWindowPos2i(8, 12 * row + 8);
        glCallLists(60, GL_UNSIGNED_BYTE, line);
    }
}

const struct workload WORKLOADS[] = {
    {"crates", crates},   {"widgets", widgets}, {"modes", modes},   {"attribs", attribs}, {"uniforms", uniforms},
    {"nested", nested},   {"wheels", wheels},   {"buffers", buffers}, {"meshes", meshes}, {"sparks", sparks},
    {"wires", wires},     {"text", text},       {0},
};

static void make_textures(void) {
    glGenTextures(TEXTURES, textures);
    for (int i = 0; i < TEXTURES; i++) {
        GLubyte texels[8 * 8][4];
        for (int k = 0; k < 64; k++) memcpy(texels[k], (GLubyte[]){255 - 9 * i, 140 + k, 120 + 8 * i, 200}, 4);
        glBindTexture(GL_TEXTURE_2D, textures[i]);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
        glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA, 8, 8, 0, GL_RGBA, GL_UNSIGNED_BYTE, texels);
    }
}

static void make_programs(void) {
    const char *vertex = "varying vec3 n; void main() { n = gl_NormalMatrix * gl_Normal; gl_Position = ftransform(); }";
    const char *fragments[] = {
        "uniform vec4 tint; varying vec3 n; void main() { gl_FragColor = tint * (0.3 + 0.7 * n.z); }",
        "uniform vec4 tint; varying vec3 n; void main() { gl_FragColor = mix(tint, vec4(1.0), 0.5 * n.y * n.y); }",
    };
    for (int i = 0; i < 2; i++) {
        programs[i] = glCreateProgram();
        for (int stage = 0; stage < 2; stage++) {
            GLuint shader = glCreateShader(stage ? GL_FRAGMENT_SHADER : GL_VERTEX_SHADER);
            glShaderSource(shader, 1, stage ? &fragments[i] : &vertex, NULL);
            glCompileShader(shader);
            glAttachShader(programs[i], shader);
        }
        glLinkProgram(programs[i]);
        tints[i] = glGetUniformLocation(programs[i], "tint");
    }
}

static void make_robot(void) {
    GLuint limb = glGenLists(1);
    glNewList(cube_list = glGenLists(1), GL_COMPILE);
    cube();
    glEndList();
    glNewList(limb, GL_COMPILE);
    for (int joint = 0; joint < 3; joint++) {
        glRotatef(20, 0, 0, 1);
        glTranslatef(.018f, 0, 0);
        glPushMatrix();
        glScalef(.5f, .25f, .25f);
        glCallList(cube_list);
        glPopMatrix();
    }
    glEndList();
    glNewList(robot_list = glGenLists(1), GL_COMPILE);
    glCallList(cube_list);
    glMaterialfv(GL_FRONT, GL_AMBIENT_AND_DIFFUSE, (GLfloat[]){.9f, .9f, .9f, 1});
    for (int i = 0; i < 4; i++) {
        glPushMatrix();
        glRotatef(90 * i, 0, 0, 1);
        glCallList(limb);
        glPopMatrix();
    }
    glEndList();
}

/* As glxgears builds a gear: flat faces and a smooth bore. */
static void make_wheel(void) {
    glNewList(wheel_list = glGenLists(1), GL_COMPILE);
    glShadeModel(GL_FLAT);
    for (int side = -1; side <= 1; side += 2) {
        glNormal3f(0, 0, side);
        glBegin(GL_QUAD_STRIP);
        for (int i = 0; i <= 40; i++) {
            float c = cosf(side * i * M_PI / 20), s = sinf(side * i * M_PI / 20), rim = i % 2 ? .04f : .05f;
            glVertex3f(.02f * c, .02f * s, .01f * side), glVertex3f(rim * c, rim * s, .01f * side);
        }
        glEnd();
    }
    glShadeModel(GL_SMOOTH);
    glBegin(GL_TRIANGLE_STRIP);
    for (int i = 0; i <= 40; i++) {
        float c = cosf(i * M_PI / 20), s = sinf(i * M_PI / 20);
        glNormal3f(-c, -s, 0);
        glVertex3f(.02f * c, .02f * s, -.01f), glVertex3f(.02f * c, .02f * s, .01f);
    }
    glEnd();
    glEndList();
}

static GLuint make_buffer(GLenum target, GLsizeiptr size, const void *bytes) {
    GLuint name;
    glGenBuffers(1, &name);
    glBindBuffer(target, name);
    glBufferData(target, size, bytes, GL_STATIC_DRAW);
    glBindBuffer(target, 0);
    return name;
}

static void make_buffers(void) {
    for (int i = 0; i < NODES; i++) {
        float around = i % (GRID + 1) * 2 * M_PI / GRID, down = i / (GRID + 1) * M_PI / GRID;
        GLfloat normal[] = {sinf(down) * cosf(around), sinf(down) * sinf(around), cosf(down)};
        for (int k = 0; k < 3; k++) ball_nodes[i].normal[k] = normal[k], ball_nodes[i].position[k] = .07f * normal[k];
    }
    static const int steps[] = {0, GRID + 1, 1, 1, GRID + 1, GRID + 2};
    for (int i = 0; i < CORNERS; i++) ball_corners[i] = i / 6 / GRID * (GRID + 1) + i / 6 % GRID + steps[i % 6];
    GLfloat both[2][24][3];
    memcpy(both[0], cube_positions, sizeof cube_positions);
    memcpy(both[1], cube_normals, sizeof cube_normals);
    cube_buffer = make_buffer(GL_ARRAY_BUFFER, sizeof both, both);
    ball_buffers[0] = make_buffer(GL_ARRAY_BUFFER, sizeof ball_nodes, ball_nodes);
    ball_buffers[1] = make_buffer(GL_ELEMENT_ARRAY_BUFFER, sizeof ball_corners, ball_corners);
    glGenBuffers(1, &spark_buffer);
}

static void make_font(void) {
    font = glGenLists(GLYPHS);
    glPixelStorei(GL_UNPACK_ALIGNMENT, 1);
    for (int glyph = 0; glyph < GLYPHS; glyph++) {
        static const GLubyte strokes[] = {0x42, 0x7e, 0x40, 0x18, 0x24, 0x02, 0x3c, 0x66};
        GLubyte rows[10];
        for (int y = 0; y < 10; y++) rows[y] = strokes[(glyph >> y / 3 * 2) + y / 2 & 7];
        glNewList(font + glyph, GL_COMPILE);
        glBitmap(8, 10, 0, 0, 8, 0, rows);
        glEndList();
    }
}

static void set_up(void) {
    build_cube(.016f);
    make_textures();
    make_programs();
    make_robot();
    make_wheel();
    make_buffers();
    make_font();
}
