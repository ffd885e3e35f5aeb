#version 120
// A solid texture needs no coordinates but the vertex's own. The second texture matrix places the block.
varying vec3 inBlock;
varying vec3 position, normal;  // in eye space

void main() {
    inBlock = vec3(gl_TextureMatrix[1] * gl_Vertex);
    position = vec3(gl_ModelViewMatrix * gl_Vertex);
    normal = gl_NormalMatrix * gl_Normal;
    gl_TexCoord[0] = gl_MultiTexCoord0;
    gl_Position = ftransform();
}
