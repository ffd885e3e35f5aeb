#version 120
// A ripmap has a level for each axis. All its copies lie in one texture of twice the size: the whole image at
// the lower left, and each half beside or above the one before. Set the filters to GL_NEAREST.
uniform sampler2D map;
uniform vec2 size;  // of the whole image, in texels

// The copies have to repeat one by one, so GL's own filter is of no use.
vec4 texel(vec2 at, vec2 copy) {
    return texture2D(map, (2.0 * (size - copy) + mod(at + 0.5, copy)) / (2.0 * size));
}

vec4 bilinear(vec2 uv, vec2 level) {
    vec2 copy = max(floor(size / exp2(level) + 0.5), 1.0);
    vec2 at = floor(uv * copy - 0.5);
    vec2 t = fract(uv * copy - 0.5);
    return mix(mix(texel(at, copy), texel(at + vec2(1, 0), copy), t.x),
               mix(texel(at + vec2(0, 1), copy), texel(at + 1.0, copy), t.x), t.y);
}

vec4 ripmap(vec2 uv) {
    vec2 level = log2(max(max(abs(dFdx(uv)), abs(dFdy(uv))) * size, 1.0));
    vec2 low = floor(level);
    vec2 t = level - low;
    return mix(mix(bilinear(uv, low), bilinear(uv, low + vec2(1, 0)), t.x),
               mix(bilinear(uv, low + vec2(0, 1)), bilinear(uv, low + 1.0), t.x), t.y);
}

void main() {
    gl_FragColor = ripmap(gl_TexCoord[0].st);
}
