#version 120
// Timber with rings and pores. Link it with solid.frag and noise.frag.
uniform vec3 ground, figure;
uniform float amount = 1.0;
uniform int octaves = 4;

float noise(vec3 p);
float wood(vec3 p, float amount, int octaves);

vec3 albedo(vec3 p) {
    // A ring darkens slowly through the summer, and ends at once.
    float year = wood(p, 1.3 * amount, octaves);
    float late = smoothstep(0.1, 0.82, year) * (1.0 - smoothstep(0.82, 1.0, year));
    float pores = noise(p * vec3(5.0, 5.0, 0.25));
    return mix(ground, figure, 0.8 * late * late + 0.3 * pores + 0.1);
}
