#version 120
uniform vec2 repeats = vec2(0.5);
varying vec3 normal;

void main() {
    normal = gl_NormalMatrix * gl_Normal;
    gl_TexCoord[0].st = repeats * gl_MultiTexCoord0.st;
    gl_Position = ftransform();
}
