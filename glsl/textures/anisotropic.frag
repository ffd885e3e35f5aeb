#version 120
#extension GL_ARB_shader_texture_lod : require
// N trilinear probes along the longer side of the pixel's footprint, at the level log2(L / N), as
// GL_EXT_texture_filter_anisotropic suggests. Set the filter to GL_LINEAR_MIPMAP_LINEAR.
uniform sampler2D map;
uniform vec2 size;  // in texels
uniform float mostProbes = 8.0;

vec4 anisotropic(vec2 uv) {
    vec2 dx = dFdx(uv);
    vec2 dy = dFdy(uv);
    vec2 sides = vec2(length(dx * size), length(dy * size));
    float L = max(sides.x, sides.y);
    float N = clamp(ceil(L / max(min(sides.x, sides.y), 1.0)), 1.0, mostProbes);
    vec2 along = sides.x > sides.y ? dx : dy;
    vec4 sum = vec4(0.0);
    for (float probe = 0.5; probe < N; probe++)
        sum += texture2DLod(map, uv + along * (probe / N - 0.5), log2(L / N));
    return sum / N;
}

void main() {
    gl_FragColor = anisotropic(gl_TexCoord[0].st);
}
