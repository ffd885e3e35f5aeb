#version 120
// Bump mapping (Blinn 1978): the normal of the surface (u, v, depth h), from the slopes of the heights.
uniform sampler2D heights;
uniform vec2 size;  // in texels
uniform float depth = 0.05;  // in widths of the texture

float h(vec2 uv) {
    return texture2D(heights, uv).r;
}

vec3 tangentSpaceNormal(vec2 uv) {
    vec2 du = vec2(1.0 / size.x, 0.0);
    vec2 dv = vec2(0.0, 1.0 / size.y);
    float dhdu = (h(uv + du) - h(uv - du)) / (2.0 * du.x);
    float dhdv = (h(uv + dv) - h(uv - dv)) / (2.0 * dv.y);
    return vec3(-depth * dhdu, -depth * dhdv, 1.0);
}
