// ES can read back only colours, so depths and stencil bits are first drawn as colours.

uniform sampler2D image;
uniform vec4 stencilBit;  // x; 0 when depths are read

void main() {
    int depth = int(roundEven(texelFetch(image, ivec2(gl_FragCoord.xy), 0).r * 16777215.0));
    ivec3 bytes = ivec3(depth, depth >> 8, depth >> 16) & 255;
    fragColor = (stencilBit.x > 0.0 ? stencilBit : vec4(0.0, bytes)) / 255.0;
}
