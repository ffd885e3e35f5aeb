// Joins a fragment's colour with the one in a buffer, where the host cannot: OpenGL 2.1, sections 4.1.8 and 4.1.10.

// All constants, from the prelude.
struct Buffer {
    int format;
    float steps;   // from 0 to 1, or 0 for floats
    bool encoded;  // the host turns what is written into sRGB, and what is read back from it
};

#if BLENDS
uniform vec4 blendColor;

// Table 4.2.
vec4 weight(int factor, vec4 source, vec4 stored, vec4 constant) {
    if (factor == SRC_ALPHA_SATURATE) return vec4(vec3(min(source.a, 1.0 - stored.a)), 1.0);
    if (factor == SRC_COLOR) return source;
    if (factor == ONE_MINUS_SRC_COLOR) return 1.0 - source;
    if (factor == SRC_ALPHA) return source.aaaa;
    if (factor == ONE_MINUS_SRC_ALPHA) return 1.0 - source.aaaa;
    if (factor == DST_COLOR) return stored;
    if (factor == ONE_MINUS_DST_COLOR) return 1.0 - stored;
    if (factor == DST_ALPHA) return stored.aaaa;
    if (factor == ONE_MINUS_DST_ALPHA) return 1.0 - stored.aaaa;
    if (factor == CONSTANT_COLOR) return constant;
    if (factor == ONE_MINUS_CONSTANT_COLOR) return 1.0 - constant;
    if (factor == CONSTANT_ALPHA) return constant.aaaa;
    if (factor == ONE_MINUS_CONSTANT_ALPHA) return 1.0 - constant.aaaa;
    return vec4(float(factor == ONE));
}

// Table 4.1.
vec4 blend(int equation, ivec2 factors, vec4 source, vec4 stored, vec4 constant) {
    if (equation == MIN) return min(source, stored);
    if (equation == MAX) return max(source, stored);
    vec4 fresh = source * weight(factors.x, source, stored, constant);
    vec4 old = stored * weight(factors.y, source, stored, constant);
    return equation == FUNC_ADD ? fresh + old : equation == FUNC_SUBTRACT ? fresh - old : old - fresh;
}

vec4 join(Buffer target, vec4 source, vec4 stored) {
    vec4 constant = target.steps > 0.0 ? clamp(blendColor, 0.0, 1.0) : blendColor;
    if (target.format == RGB || target.format == LUMINANCE) stored.a = 1.0;
    if (target.format == INTENSITY) stored.a = stored.r;
    return vec4(blend(EQUATIONS.x, FACTORS.xy, source, stored, constant).rgb,
                blend(EQUATIONS.y, FACTORS.zw, source, stored, constant).a);
}
#else
// Logic ops leave floats alone.
vec4 join(Buffer target, vec4 source, vec4 stored) {
    if (target.steps == 0.0) return source;
    ivec4 s = ivec4(source * target.steps + 0.5), d = ivec4(stored * target.steps + 0.5), bits = ivec4(0);
    if ((TRUTH_TABLE & 1) != 0) bits |= s & d;
    if ((TRUTH_TABLE & 2) != 0) bits |= s & ~d;
    if ((TRUTH_TABLE & 4) != 0) bits |= ~s & d;
    if ((TRUTH_TABLE & 8) != 0) bits |= ~s & ~d;
    return vec4(bits & int(target.steps)) / target.steps;
}
#endif

vec3 encodeSrgb(vec3 linear) {
    return mix(1.055 * pow(linear, vec3(1.0 / 2.4)) - 0.055, 12.92 * linear, lessThan(linear, vec3(0.0031308)));
}

vec3 decodeSrgb(vec3 srgb) {
    return mix(pow((srgb + 0.055) / 1.055, vec3(2.4)), srgb / 12.92, lessThan(srgb, vec3(0.04045)));
}

vec4 merge(Buffer target, vec4 source, vec4 stored) {
    if (target.steps > 0.0) source = clamp(source, 0.0, 1.0);
    if (!target.encoded) return join(target, source, stored);
    vec4 joined = clamp(join(target, source, vec4(encodeSrgb(stored.rgb), stored.a)), 0.0, 1.0);
    return vec4(decodeSrgb(floor(joined.rgb * 255.0 + 0.5) / 255.0), joined.a);
}
