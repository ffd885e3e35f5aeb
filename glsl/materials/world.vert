#version 120
// For models that are given in world space, so that the modelview matrix is only the camera's.
varying vec3 normal, toEye;

void main() {
    normal = gl_Normal;
    toEye = gl_ModelViewMatrixInverse[3].xyz - gl_Vertex.xyz;
    gl_Position = ftransform();
}
