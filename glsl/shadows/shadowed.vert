#version 120
// Hands a vertex on in eye space, where shadowed.frag lights it and looks it up in the shadow maps.

varying vec3 position;
varying vec3 normal;

void main() {
    gl_ClipVertex = gl_ModelViewMatrix * gl_Vertex;
    position = gl_ClipVertex.xyz / gl_ClipVertex.w;
    normal = gl_NormalMatrix * gl_Normal;
    gl_FrontColor = gl_Color;
    gl_TexCoord[0] = gl_TextureMatrix[0] * gl_MultiTexCoord0;
    gl_Position = ftransform();
}
