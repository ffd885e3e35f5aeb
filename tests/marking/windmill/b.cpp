// right PALE_SKY: the sky is a slightly paler blue
// right ROUGH_HUB: the hub has 12 sides
// wrong THREE_BLADES: there are three blades
// wrong DOUBLE_SPEED: the blades turn twice as fast
// wrong TOWER_LAST: the tower is drawn over the blades
#include <GL/glut.h>
#include <cmath>
#include <vector>

struct Pt { double x, y; };
struct Shape {
    GLubyte rgb[3];
    std::vector<Pt> pts;
    void draw() const {
        glColor3ubv(rgb);
        glVertexPointer(2, GL_DOUBLE, sizeof(Pt), pts.data());
        glDrawArrays(GL_TRIANGLE_FAN, 0, (GLsizei)pts.size());
    }
};
const double pi = std::acos(-1.0);

// The corners are turned by hand, in pixels, about the top of the tower.
Pt turn(double x, double y, double a) {
    return {200 + x * std::cos(a) - y * std::sin(a), 260 + x * std::sin(a) + y * std::cos(a)};
}

void frame() {
    int blades = 4, sides = 40;
    double a = glutGet(GLUT_ELAPSED_TIME) / 1000.0 * pi / 3;
    Shape sky{{153, 204, 255}, {{0, 60}, {400, 60}, {400, 400}, {0, 400}}};
    Shape grass{{51, 153, 51}, {{0, 0}, {400, 0}, {400, 60}, {0, 60}}};
    Shape tower{{128, 77, 26}, {{160, 60}, {240, 60}, {220, 260}, {180, 260}}};
    Shape hub{{204, 0, 0}, {}};
#ifdef PALE_SKY
    sky.rgb[0] = 165, sky.rgb[1] = 212, sky.rgb[2] = 250;
#endif
#ifdef ROUGH_HUB
    sides = 12;
#endif
#ifdef THREE_BLADES
    blades = 3;
#endif
#ifdef DOUBLE_SPEED
    a *= 2;
#endif
    std::vector<Shape> all{sky, grass, tower};
    for (int i = 0; i < blades; ++i, a += 2 * pi / blades)
        all.push_back({{255, 255, 255}, {turn(0, 0, a), turn(120, -20, a), turn(120, 20, a)}});
#ifdef TOWER_LAST
    all.erase(all.begin() + 2);
    all.push_back(tower);
#endif
    for (int i = 0; i < sides; ++i) hub.pts.push_back(turn(14, 0, 2 * pi * i / sides));
    all.push_back(hub);
    glClear(GL_COLOR_BUFFER_BIT);
    for (const Shape &s : all) s.draw();
    glutSwapBuffers();
    glutPostRedisplay();
}

int main(int argc, char **argv) {
    glutInit(&argc, argv);
    glutInitDisplayMode(GLUT_DOUBLE | GLUT_RGB);
    glutInitWindowSize(400, 400);
    glutCreateWindow("Mill");
    glMatrixMode(GL_PROJECTION);
    gluOrtho2D(0, 400, 0, 400);
    glEnableClientState(GL_VERTEX_ARRAY);
    glutDisplayFunc(frame);
    glutMainLoop();
}
