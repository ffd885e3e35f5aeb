#version 120
// One slice of a volume that fills the cube from -1 to 1.
varying vec3 position;  // in eye space

void main() {
    position = vec3(gl_ModelViewMatrix * gl_Vertex);
    gl_TexCoord[0].stp = 0.5 * gl_Vertex.xyz + 0.5;
    gl_Position = ftransform();
}
