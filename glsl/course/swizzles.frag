varying vec3 normal;

void main() {
    vec3 color = 0.5 + 0.5 * normalize(normal);
    // Letters pick components, in any order. Try .bgr, .ggg or .rrb.
    gl_FragColor = vec4(color.rgb, 1.0);
}
