// Three plastic balls under one lamp, from rough on the left to polished on the right.
#define GL_GLEXT_PROTOTYPES
#include <GL/glut.h>
#include <stddef.h>

const float RED[] = {0.95, 0.40, 0.42}, GREEN[] = {0.48, 0.83, 0.54};
const float BLUE[] = {0.35, 0.64, 0.97};

const char *VERTEX =
    "varying vec3 normal;\n"
    "void main() {\n"
    "    normal = gl_NormalMatrix * gl_Normal;\n"
    "    gl_Position = gl_ModelViewProjectionMatrix * gl_Vertex;\n"
    "}\n";

const char *FRAGMENT =
    "uniform vec3 colour;\n"
    "uniform float shininess;\n"
    "varying vec3 normal;\n"
    "vec3 shade(vec3 n, vec3 l, vec3 v) {\n" // All three have unit length.
#ifdef SOLUTION
    "    vec3 h = normalize(l + v);\n"
    "    float diffuse = 0.6 * max(dot(n, l), 0.0);\n"
    "    float highlight = 0.5 * pow(max(dot(n, h), 0.0), shininess);\n"
    "    return 0.3 * colour + diffuse * colour + vec3(highlight);\n"
#else
    // TODO: Add the diffuse term and the highlight to this ambient term.
    "    return 0.3 * colour;\n"
#endif
    "}\n"
    "void main() {\n"
    "    vec3 l = normalize(vec3(-1.0, 1.0, 0.8)), v = vec3(0.0, 0.0, 1.0);\n"
    "    gl_FragColor = vec4(shade(normalize(normal), l, v), 1.0);\n"
    "}\n";

GLuint program;

void attach(GLuint program, GLenum kind, const char *source) {
    GLuint shader = glCreateShader(kind);
    glShaderSource(shader, 1, &source, NULL);
    glCompileShader(shader);
    glAttachShader(program, shader);
}

void ball(float x, const float *colour, float shininess) {
    glUniform3fv(glGetUniformLocation(program, "colour"), 1, colour);
    glUniform1f(glGetUniformLocation(program, "shininess"), shininess);
    glLoadIdentity();
    glTranslatef(x, 0, 0);
    glutSolidSphere(0.75, 64, 32);
}

void display(void) {
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    ball(-1.64, RED, 6);
    ball(0, GREEN, 20);
    ball(1.64, BLUE, 70);
    glutSwapBuffers();
}

int main(int argc, char **argv) {
    glutInit(&argc, argv);
    glutInitDisplayMode(GLUT_RGB | GLUT_DOUBLE | GLUT_DEPTH);
    glutInitWindowSize(512, 256);
    glutCreateWindow("The half vector");
    glClearColor(0.09, 0.11, 0.14, 1);
    glEnable(GL_DEPTH_TEST);
    program = glCreateProgram();
    attach(program, GL_VERTEX_SHADER, VERTEX);
    attach(program, GL_FRAGMENT_SHADER, FRAGMENT);
    glLinkProgram(program);
    glUseProgram(program);
    glMatrixMode(GL_PROJECTION);
    gluOrtho2D(-2.56, 2.56, -1.28, 1.28);
    glMatrixMode(GL_MODELVIEW);
    glutDisplayFunc(display);
    glutMainLoop();
    return 0;
}
