// right BACKWARDS: the lines are plotted from their other ends
// right SOFT_COLOURS: the colours are slightly softer
// wrong FOUR_OCTANTS: x and y are never swapped, so the circle lacks its left and right sides
// wrong DIAMOND: the circle's decision is never negative, so it becomes a diamond
// wrong NO_YELLOW: the falling line is left out
// wrong CENTRE_SWAPPED: the x and y of the circle's centre are swapped
#include <GL/glut.h>
#include <cstdlib>
#include <utility>
#include <vector>

struct Point { GLint x, y; };
using Points = std::vector<Point>;

static Points line(Point a, Point b) {
#ifdef BACKWARDS
    std::swap(a, b);
#endif
    const bool steep = std::abs(b.y - a.y) > std::abs(b.x - a.x);
    if (steep) { std::swap(a.x, a.y); std::swap(b.x, b.y); }
    const int dx = std::abs(b.x - a.x), dy = std::abs(b.y - a.y);
    Points out;
    for (int i = 0, error = dx / 2; i <= dx; i++, a.x += a.x < b.x ? 1 : -1) {
        out.push_back(steep ? Point{a.y, a.x} : a);
        if ((error -= dy) < 0) { a.y += a.y < b.y ? 1 : -1; error += dx; }
    }
    return out;
}

static Points circle(Point c, int r) {
#ifdef CENTRE_SWAPPED
    std::swap(c.x, c.y);
#endif
    Points out;
    double d = 1.25 - r;
    for (int x = 0, y = r; x <= y; x++) {
        for (int sx : {-1, 1})
            for (int sy : {-1, 1}) {
                out.push_back({c.x + sx * x, c.y + sy * y});
#ifndef FOUR_OCTANTS
                out.push_back({c.x + sx * y, c.y + sy * x});
#endif
            }
#ifdef DIAMOND
        d = std::abs(int(d));
#endif
        if (d < 0) d += 2 * x + 3;
        else d += 2 * (x - y--) + 5;
    }
    return out;
}

static void plot(const Points &points, float r, float g, float b) {
#ifdef SOFT_COLOURS
    glColor3f(0.05f + 0.9f * r, 0.05f + 0.9f * g, 0.05f + 0.9f * b);
#else
    glColor3f(r, g, b);
#endif
    glVertexPointer(2, GL_INT, 0, points.data());
    glDrawArrays(GL_POINTS, 0, GLsizei(points.size()));
}

int main(int argc, char **argv) {
    glutInit(&argc, argv);
    glutInitDisplayMode(GLUT_DOUBLE | GLUT_RGB);
    glutInitWindowSize(400, 400);
    glutCreateWindow("Scan conversion");
    glEnableClientState(GL_VERTEX_ARRAY);
    glutReshapeFunc([](int w, int h) {
        glViewport(0, 0, w, h);
        glMatrixMode(GL_PROJECTION);
        glLoadIdentity();
        glOrtho(0, w, 0, h, -1, 1);
        glMatrixMode(GL_MODELVIEW);
        glLoadIdentity();
        glTranslatef(0.375f, 0.375f, 0);
    });
    glutDisplayFunc([] {
        glClear(GL_COLOR_BUFFER_BIT);
        plot(circle({240, 220}, 80), 1, 1, 1);
#ifndef NO_YELLOW
        plot(line({150, 380}, {380, 310}), 1, 1, 0);
#endif
        plot(line({40, 60}, {110, 380}), 0, 1, 0);
        plot(line({20, 30}, {380, 130}), 1, 0, 0);
        glutSwapBuffers();
    });
    glutMainLoop();
}
