varying vec3 normal;

void main() {
    // Lights are stored in eye space, so the normal goes there too.
    normal = gl_NormalMatrix * gl_Normal;
    gl_Position = ftransform();
}
