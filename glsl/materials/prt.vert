#version 120
// Relights a vertex as the sum of l_k * t_k (Sloan, Kautz and Snyder 2002, "Precomputed Radiance Transfer").
// It is the same for every basis. `cg::prt::Transfer::relight` is the CPU twin.

const int MOST_TERMS = 128;
uniform int terms;
// rgb is l_k times the scale of row k, and a is that row's texture coordinate.
uniform vec4 light[MOST_TERMS];
// A row for each function. Four vertices share a texel: gl_MultiTexCoord0 has its column, and the channel.
uniform sampler2D transfer;
// With no terms, this radiance is shown instead.
attribute vec3 reference;

void main() {
    vec4 channel = vec4(equal(gl_MultiTexCoord0.tttt, vec4(0.0, 1.0, 2.0, 3.0)));
    vec3 radiance = terms == 0 ? reference : vec3(0.0);
    for (int i = 0; i < terms; i++) {
        vec4 texel = texture2D(transfer, vec2(gl_MultiTexCoord0.s, light[i].a));
        radiance += light[i].rgb * (255.0 * dot(texel, channel) - 128.0) / 127.0;
    }
    // Colours are clamped to 1, so the radiance travels as a texture coordinate.
    gl_TexCoord[0] = vec4(gl_Color.rgb * radiance, gl_Color.a);
    gl_Position = ftransform();
}
