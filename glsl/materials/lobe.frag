#version 120
// Shades a lobe so that its shape can be read, in the colour that it reflects.
varying vec3 point, normal, tint;

void main() {
    vec3 toEye = normalize(-point), toLight = normalize(vec3(-0.4, 0.7, 0.6));
    vec3 n = normalize(normal + 1e-12 * toEye);
    n = faceforward(n, -toEye, n);
    float gleam = pow(max(dot(n, normalize(toEye + toLight)), 0.0), 40.0), rim = 1.0 - dot(n, toEye);
    gl_FragColor = vec4(tint * (0.55 + 0.38 * dot(n, toLight)) + 0.18 * gleam + 0.2 * rim * rim * rim, 1.0);
}
