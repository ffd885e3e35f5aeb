#version 120
// Hands on the surface's frame, and for displacement mapping moves the vertex: p' = p + lift (h - 1/2) n.
// The second texture coordinates carry dp/du.
uniform sampler2D heights;
uniform float lift = 0.0;  // in widths of the texture
varying vec3 position, tangent, normal;  // in eye space

vec4 displaced(vec4 p, vec3 n, vec2 uv, float width) {
    float h = texture2DLod(heights, uv, 0.0).r;
    return p + vec4(lift * width * (h - 0.5) * n, 0.0);
}

void main() {
    vec3 dpdu = gl_MultiTexCoord1.xyz;
    vec4 p = displaced(gl_Vertex, gl_Normal, gl_MultiTexCoord0.st, length(dpdu));
    position = vec3(gl_ModelViewMatrix * p);
    tangent = mat3(gl_ModelViewMatrix) * dpdu;
    normal = gl_NormalMatrix * gl_Normal;
    gl_TexCoord[0] = gl_MultiTexCoord0;
    gl_Position = gl_ModelViewProjectionMatrix * p;
}
