// A smooth ball under an evening sky, above a tiled floor. It follows fresnel.glsl and film.glsl.

uniform vec3 eta, k;
// The weights of the exact term and of Schlick's.
uniform vec2 weights;
varying vec3 normal, toEye;

vec3 surroundings(vec3 w) {
    vec3 sky = mix(vec3(2.0, 1.5, 1.1), vec3(0.14, 0.2, 0.36), sqrt(sqrt(max(w.y, 1e-4))));
    float sun = dot(w, normalize(vec3(-0.6, 0.55, 0.6)));
    sky += vec3(1.0, 0.9, 0.75) * (25.0 * smoothstep(0.975, 0.99, sun) + 1.2 * exp(7.0 * (sun - 1.0)));
    // The tiles' edges blur with distance, and then fade, so that they do not alias.
    float down = max(-w.y, 0.01);
    vec2 waves = clamp(sin(4.0 * w.xz / down) * 7.0 * down * down, -1.0, 1.0);
    vec3 ground = vec3(0.17, 0.16, 0.16) * (1.0 + 0.8 * waves.x * waves.y * smoothstep(0.15, 0.4, down));
    return mix(ground, sky, smoothstep(-0.06, 0.03, w.y));
}

void main() {
    vec3 n = normalize(normal), wo = normalize(toEye);
    float cosine = clamp(dot(n, wo), 0.0, 1.0);
    vec3 exact = F_Conductor(cosine, eta, k), schlick = F_Schlick(cosine, F_Conductor(1.0, eta, k));
    vec3 F = abs(weights.x * exact + weights.y * schlick);
    gl_FragColor = vec4(film(F * surroundings(reflect(-wo, n))), 1.0);
}
