#version 120
// Stone with veins. Link it with solid.frag and noise.frag.
uniform vec3 ground, figure;
uniform float amount = 1.0;
uniform int octaves = 4;

float marble(vec3 p, float amount, int octaves);

vec3 albedo(vec3 p) {
    float clear = marble(p, 5.0 * amount, octaves);
    return mix(figure, ground, 0.55 * smoothstep(0.0, 0.22, clear) + 0.45 * clear);
}
