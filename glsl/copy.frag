// Copies a picture into a multisampled window, which a blit may not do.

uniform sampler2D image;
uniform vec4 corner;  // xy

void main() {
    fragColor = texelFetch(image, ivec2(gl_FragCoord.xy - corner.xy), 0);
}
