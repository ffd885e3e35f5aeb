#version 120
uniform float time;  // this one follows the clock
uniform float height = 0.06, frequency = 9.0;
attribute float swell;  // a program could give each vertex its own
varying float crest;

void main() {
    crest = sin(frequency * gl_Vertex.y - 3.0 * time);
    vec3 moved = gl_Vertex.xyz + gl_Normal * (height * crest + 0.1 * swell);
    gl_Position = gl_ModelViewProjectionMatrix * vec4(moved, 1.0);
}
