// A turning teapot whose shaders show its normals as colours.
#define GL_GLEXT_PROTOTYPES
#include <GL/glut.h>
#include <stddef.h>

const char *VERTEX =
    "varying vec3 normal;\n"
    "void main() {\n"
#ifdef SOLUTION
    "    normal = gl_NormalMatrix * gl_Normal;\n"
#else
    // TODO: Pass on this vertex's normal, in eye space.
    "    normal = vec3(0.0, 0.0, 1.0);\n"
#endif
    "    gl_Position = gl_ModelViewProjectionMatrix * gl_Vertex;\n"
    "}\n";

const char *FRAGMENT =
    "varying vec3 normal;\n"
    "void main() {\n"
#ifdef SOLUTION
    "    vec3 n = normalize(normal);\n"
    "    gl_FragColor = vec4(0.5 * n + 0.5, 1.0);\n"
#else
    // TODO: Turn the interpolated normal into a colour.
    "    gl_FragColor = vec4(0.97, 0.62, 0.30, 1.0);\n"
#endif
    "}\n";

GLuint program;

void attach(GLuint program, GLenum kind, const char *source) {
    GLuint shader = glCreateShader(kind);
    glShaderSource(shader, 1, &source, NULL);
    glCompileShader(shader);
    glAttachShader(program, shader);
}

void display(void) {
    float seconds = glutGet(GLUT_ELAPSED_TIME) / 1000.0f;
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    glLoadIdentity();
    gluLookAt(0, 2, 5, 0, 0, 0, 0, 1, 0);
    glRotatef(50 * seconds, 0, 1, 0);
    glutSolidTeapot(1);
    glutSwapBuffers();
}

int main(int argc, char **argv) {
    glutInit(&argc, argv);
    glutInitDisplayMode(GLUT_RGB | GLUT_DOUBLE | GLUT_DEPTH);
    glutInitWindowSize(480, 360);
    glutCreateWindow("Normals as colours");
    glClearColor(0.09, 0.11, 0.14, 1);
    glEnable(GL_DEPTH_TEST);
    program = glCreateProgram();
    attach(program, GL_VERTEX_SHADER, VERTEX);
    attach(program, GL_FRAGMENT_SHADER, FRAGMENT);
    glLinkProgram(program);
    glUseProgram(program);
    glMatrixMode(GL_PROJECTION);
    gluPerspective(30, 480.0 / 360, 1, 20);
    glMatrixMode(GL_MODELVIEW);
    glutIdleFunc(glutPostRedisplay);
    glutDisplayFunc(display);
    glutMainLoop();
    return 0;
}
