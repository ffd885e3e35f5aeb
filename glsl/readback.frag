// ES can read back only colours, so depths and stencil bits are first drawn as colours.

uniform sampler2D image;
uniform vec4 stencilBit;  // x; 0 when depths are read

void main() {
    // A product with 2^24 - 1 would be rounded. One with 2^24 is exact, and the rest is small enough to be so too.
    float fraction = texelFetch(image, ivec2(gl_FragCoord.xy), 0).r, steps = fraction * 16777216.0;
    int depth = int(steps) + int(floor(fract(steps) - fraction + 0.5));
    ivec3 bytes = ivec3(depth, depth >> 8, depth >> 16) & 255;
    fragColor = (stencilBit.x > 0.0 ? stencilBit : vec4(0.0, bytes)) / 255.0;
}
