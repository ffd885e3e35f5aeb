// Copies a picture into a window that a blit may not fill: a multisampled one, or one that would encode it as sRGB.

uniform sampler2D image;
uniform vec4 corner;  // xy; z is 1 if the window encodes, which decoding here undoes

void main() {
    fragColor = texelFetch(image, ivec2(gl_FragCoord.xy - corner.xy), 0);
    if (corner.z > 0.0) {
        vec3 color = fragColor.rgb;
        fragColor.rgb = mix(color / 12.92, pow((color + 0.055) / 1.055, vec3(2.4)), step(0.04045, color));
    }
}
