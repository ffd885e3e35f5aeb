// The operations of the accumulation buffer: OpenGL 2.1, section 4.2.4. Its textures hold the bits of floats.

uniform highp isampler2D sums;
uniform sampler2D image;  // the colours inside the box
uniform vec4 inputs[4];

#define BOX inputs[0]       // the least corner, and the one past the greatest
#define SHARES inputs[1]    // of the sum and of the colour; z is 1 if `sums` is valid, and w is 1 if colours lack an alpha
#define ADDED inputs[2]
#define EVERYWHERE inputs[3]  // the sum of every pixel, while `sums` is not valid

vec4 sumAt(ivec2 at) {
    return SHARES.z > 0.0 ? intBitsToFloat(texelFetch(sums, at, 0)) : EVERYWHERE;
}

#if RETURNS
layout(location = 0) out vec4 fragColor;

void main() {
    fragColor = sumAt(ivec2(gl_FragCoord.xy + BOX.xy)) * SHARES.x;
}
#else
layout(location = 0) out ivec4 bits;

void main() {
    vec4 sum = sumAt(ivec2(gl_FragCoord.xy));
    if (all(greaterThan(gl_FragCoord.xy, BOX.xy)) && all(lessThan(gl_FragCoord.xy, BOX.zw))) {
        vec4 color = SHARES.y == 0.0 ? vec4(0.0) : texelFetch(image, ivec2(gl_FragCoord.xy - BOX.xy), 0);
        color.a = max(color.a, SHARES.w);
        sum = (SHARES.x == 0.0 ? vec4(0.0) : sum * SHARES.x) + color * SHARES.y + ADDED;
    }
    bits = floatBitsToInt(sum);
}
#endif
