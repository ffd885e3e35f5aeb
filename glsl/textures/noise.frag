#version 120
// Perlin's gradient noise (1985, 2002), without a table. Link it with a shader that declares what it calls.

// x mod 289 for a whole x. The half keeps rounding from tipping the quotient over.
vec4 wrap(vec4 x) {
    return x - 289.0 * floor((x + 0.5) / 289.0);
}

// Shuffles the numbers from 0 to 288 by (34x + 1)x mod 289 (McEwan and others 2012). It is exact in a float.
vec4 permute(vec4 x) {
    return wrap(wrap(34.0 * x + 1.0) * x);
}

// For the four corners of one side of a cell: a slope from each hash, times the way from that corner.
vec4 ramps(vec4 hash, vec3 f) {
    vec4 slopeX = 2.0 * fract((hash + 0.5) * 0.819173) - 1.0;
    vec4 slopeY = 2.0 * fract((hash + 0.5) * 0.671044) - 1.0;
    vec4 slopeZ = 2.0 * fract((hash + 0.5) * 0.5497) - 1.0;
    return slopeX * (f.x - vec4(0, 1, 0, 1)) + slopeY * (f.y - vec4(0, 0, 1, 1)) + slopeZ * f.z;
}

float noise(vec3 p) {
    vec3 cell = wrap(floor(p.xyzz)).xyz;
    vec3 f = fract(p);
    vec3 fade = f * f * f * (f * (6.0 * f - 15.0) + 10.0);
    vec4 hash = permute(permute(cell.x + vec4(0, 1, 0, 1)) + cell.y + vec4(0, 0, 1, 1)) + cell.z;
    vec4 four = mix(ramps(permute(hash), f), ramps(permute(hash + 1.0), f - vec3(0, 0, 1)), fade.z);
    vec2 two = mix(four.xy, four.zw, fade.y);
    return mix(two.x, two.y, fade.x);
}

// The sums of noise(2^i p) / 2^i and of its size. Each octave is turned and shifted, or all would be zero at
// the same points.
vec2 octaveSums(vec3 p, int octaves) {
    vec2 sums = vec2(0.0);
    float gain = 1.0;
    for (int i = 0; i < octaves; i++) {
        float octave = gain * noise(p);
        sums += vec2(octave, abs(octave));
        p = 2.0 * p.yzx + 0.37;
        gain *= 0.5;
    }
    return sums;
}

float fractalSum(vec3 p, int octaves) {
    return octaveSums(p, octaves).x;
}

float turbulence(vec3 p, int octaves) {
    return octaveSums(p, octaves).y;
}

// Layers along x, stirred by turbulence. It is 0 in a vein.
float marble(vec3 p, float amount, int octaves) {
    return abs(sin(3.0 * p.x + amount * turbulence(p, octaves)));
}

// Rings about z, one to a unit, bent by noise: how far through its year p has grown, from 0 to 1.
float wood(vec3 p, float amount, int octaves) {
    return fract(length(p.xy) + amount * fractalSum(p * vec3(0.3, 0.3, 0.06), octaves));
}
