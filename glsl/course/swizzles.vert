// A varying is written for each vertex, and interpolated for each pixel.
varying vec3 normal;

void main() {
    normal = gl_Normal;
    gl_Position = ftransform();
}
