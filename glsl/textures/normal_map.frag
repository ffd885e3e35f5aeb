#version 120
// Normal mapping: the normal was worked out beforehand, and is stored as the colour (n + 1) / 2.
uniform sampler2D normals;

vec3 tangentSpaceNormal(vec2 uv) {
    return 2.0 * texture2D(normals, uv).rgb - 1.0;
}
