// Toon shading in GLSL, through GLEW.
#include <GL/glew.h>
#include <GL/freeglut.h>
#include <iostream>
#pragma comment(lib, "glew32.lib")

#define GLSL(source) "#version 120\n" #source

const char *vertexSource = R"(
varying vec3 normal;
void main() {
    normal = gl_NormalMatrix * gl_Normal;
    gl_Position = ftransform();
})";

const char *fragmentSource = GLSL(
uniform float time;
varying vec3 normal;
void main() {
    float light = dot(normalize(normal), normalize(vec3(sin(time * 4.0), 0.6, 1.0)));
    gl_FragColor = vec4(vec3(0.3, 0.6, 1.0) * (0.2 + floor(max(light, 0.0) * 4.0) / 4.0), 1.0);
});

GLuint program;

void attach(GLenum kind, const char *source) {
    GLint isCompiled;
    GLuint shader = glCreateShader(kind);
    glShaderSource(shader, 1, &source, NULL);
    glCompileShader(shader);
    glGetShaderiv(shader, GL_COMPILE_STATUS, &isCompiled);
    if (!isCompiled) exit(2);
    glAttachShader(program, shader);
}

void display() {
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    glUniform1f(glGetUniformLocation(program, "time"), glutGet(GLUT_ELAPSED_TIME) / 1000.0f);
    glLoadIdentity();
    gluLookAt(0, 2, 4.5, 0, 0, 0, 0, 1, 0);
    glutSolidTeapot(1.2);
    glutSwapBuffers();
    glutPostRedisplay();
}

int main(int argc, char **argv) {
    glutInit(&argc, argv);
    glutInitDisplayMode(GLUT_RGB | GLUT_DOUBLE | GLUT_DEPTH);
    glutInitWindowSize(400, 300);
    glutCreateWindow("GLSL");
    glewExperimental = GL_TRUE;
    GLenum error = glewInit();
    if (error != GLEW_OK || !GLEW_VERSION_2_0 || !glewIsSupported("GL_VERSION_2_1 GL_ARB_vertex_shader") || !glUseProgram) {
        std::cerr << glewGetErrorString(error) << std::endl;
        return 1;
    }
    program = glCreateProgram();
    attach(GL_VERTEX_SHADER, vertexSource);
    attach(GL_FRAGMENT_SHADER, fragmentSource);
    glLinkProgram(program);
    glUseProgram(program);
    glEnable(GL_DEPTH_TEST);
    glMatrixMode(GL_PROJECTION);
    gluPerspective(45, 4.0 / 3, 1, 20);
    glMatrixMode(GL_MODELVIEW);
    glutDisplayFunc(display);
    glutMainLoop();
}
