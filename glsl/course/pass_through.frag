#version 120
// A uniform is the same for the whole draw. Its knob is on the right.
uniform vec3 color = vec3(0.97, 0.62, 0.3);

void main() {
    gl_FragColor = vec4(color, 1.0);
}
