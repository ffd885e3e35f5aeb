// How a texel joins the fragment's colour: OpenGL 2.1, section 3.8.13.

vec4 inRange(vec4 color) {
    return bool(UNCLAMPED) ? color : clamp(color, 0.0, 1.0);
}

// Tables 3.22 and 3.23. A channel that the texture does not have leaves the fragment's as it is.
vec4 applyTexture(int mode, int format, vec4 previous, vec4 texel, vec4 constant) {
    vec4 joined = previous * texel;
    if (mode == REPLACE) joined = texel;
    if (mode == DECAL) joined = vec4(mix(previous.rgb, texel.rgb, texel.a), previous.a);
    if (mode == BLEND) joined.rgb = mix(previous.rgb, constant.rgb, texel.rgb);
    if (mode == ADD) joined.rgb = previous.rgb + texel.rgb;
    if (format == INTENSITY && mode == BLEND) joined.a = mix(previous.a, constant.a, texel.a);
    if (format == INTENSITY && mode == ADD) joined.a = previous.a + texel.a;

    if (format == ALPHA) joined.rgb = previous.rgb;
    if (format == LUMINANCE || format == RGB) joined.a = previous.a;
    return inRange(joined);
}

// One argument of GL_COMBINE.
vec4 operand(int part, vec4 source) {
    if (part == SRC_COLOR) return source;
    if (part == ONE_MINUS_SRC_COLOR) return 1.0 - source;
    return vec4(part == SRC_ALPHA ? source.a : 1.0 - source.a);
}

// Table 3.24.
vec4 combine(int func, vec4 a, vec4 b, vec4 c) {
    if (func == REPLACE) return a;
    if (func == MODULATE) return a * b;
    if (func == ADD) return a + b;
    if (func == ADD_SIGNED) return a + b - 0.5;
    if (func == INTERPOLATE) return mix(b, a, c);
    if (func == SUBTRACT) return a - b;
    return vec4(4.0 * dot(a.rgb - 0.5, b.rgb - 0.5));
}

vec4 scaleCombined(int func, vec4 rgb, vec4 alpha, vec4 scale) {
    return inRange(vec4(rgb.rgb, func == DOT3_RGBA ? rgb.a : alpha.a) * scale.xxxy);
}
