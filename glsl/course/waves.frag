#version 120
uniform vec3 lowColor = vec3(0.15, 0.3, 0.7), highColor = vec3(0.5, 0.9, 0.85);
varying float crest;

void main() {
    gl_FragColor = vec4(mix(lowColor, highColor, 0.5 + 0.5 * crest), 1.0);
}
