// A rectangle tiled with six copies of a boat that is 8 by 8 texels in size.
#include <GL/glut.h>

const float GRID[] = {0.20, 0.24, 0.31}, WHITE[] = {0.91, 0.93, 0.96};
const float YELLOW[] = {0.96, 0.83, 0.40}, RED[] = {0.95, 0.40, 0.42};
const float BLUE[] = {0.35, 0.64, 0.97};
const char *BOAT[8] = {
    "......**",
    "..#...**",
    "..##....",
    "..###...",
    "..#.....",
    ".======.",
    "~~====~~",
    "~~~~~~~~",
};

void load_texture(void) {
    float texels[8][8][3];
    for (int y = 0; y < 8; y++) {
        for (int x = 0; x < 8; x++) {
            char c = BOAT[7 - y][x]; // A texture's first row is its bottom one.
            const float *colour = c == '#' ? WHITE : c == '*' ? YELLOW : c == '=' ? RED : c == '~' ? BLUE : GRID;
            for (int k = 0; k < 3; k++) texels[y][x][k] = colour[k];
        }
    }
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGB, 8, 8, 0, GL_RGB, GL_FLOAT, texels);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
#ifdef SOLUTION
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_REPEAT);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_REPEAT);
#else
    // TODO: Make the picture start again beyond its edges.
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
#endif
    glEnable(GL_TEXTURE_2D);
}

void display(void) {
    glClear(GL_COLOR_BUFFER_BIT);
    glBegin(GL_QUADS);
#ifdef SOLUTION
    glTexCoord2f(0, 0); glVertex2f(-0.9, -0.8);
    glTexCoord2f(3, 0); glVertex2f(0.9, -0.8);
    glTexCoord2f(3, 2); glVertex2f(0.9, 0.8);
    glTexCoord2f(0, 2); glVertex2f(-0.9, 0.8);
#else
    // TODO: Give each corner its own texture coordinates.
    glTexCoord2f(0, 0); glVertex2f(-0.9, -0.8);
    glTexCoord2f(0, 0); glVertex2f(0.9, -0.8);
    glTexCoord2f(0, 0); glVertex2f(0.9, 0.8);
    glTexCoord2f(0, 0); glVertex2f(-0.9, 0.8);
#endif
    glEnd();
    glutSwapBuffers();
}

int main(int argc, char **argv) {
    glutInit(&argc, argv);
    glutInitDisplayMode(GLUT_RGB | GLUT_DOUBLE);
    glutInitWindowSize(480, 360);
    glutCreateWindow("Coordinates and wrapping");
    glClearColor(0.09, 0.11, 0.14, 1);
    load_texture();
    glutDisplayFunc(display);
    glutMainLoop();
    return 0;
}
