#version 120
// 4 x 4 texels, mixed by Catmull-Rom splines. Set the texture's filters to GL_NEAREST.
uniform sampler2D map;
uniform vec2 size;  // in texels

// The weights of four samples in a row, at t between the middle two (Keys 1981).
vec4 catmullRom(float t) {
    return vec4(t * (t * (1.0 - 0.5 * t) - 0.5), t * t * (1.5 * t - 2.5) + 1.0,
                t * (t * (2.0 - 1.5 * t) + 0.5), t * t * (0.5 * t - 0.5));
}

vec4 bicubic(vec2 uv) {
    vec2 at = uv * size - 0.5;
    vec4 across = catmullRom(fract(at.x));
    vec4 up = catmullRom(fract(at.y));
    vec4 sum = vec4(0.0);
    for (int j = 0; j < 4; j++)
        for (int i = 0; i < 4; i++)
            sum += across[i] * up[j] * texture2D(map, (floor(at) + vec2(i, j) - 0.5) / size);
    return sum;
}

void main() {
    gl_FragColor = bicubic(gl_TexCoord[0].st);
}
