// The noise functions of GLSL 1.20, section 8.9, which most drivers answer with 0.
//
// This is gradient noise: each point of a lattice has a random slope, and the slopes are blended smoothly.

// Four numbers from -1 to 1 that depend only on the point and the channel.
vec4 slopeAt(ivec4 point, int channel) {
    uvec4 spread = uvec4(point) * uvec4(0x9E3779B1u, 0x85EBCA77u, 0xC2B2AE3Du, 0x27D4EB2Fu);
    uint bits = spread.x + spread.y + spread.z + spread.w + uint(channel + 1) * 0x165667B1u;
    bits = (bits ^ (bits >> 15)) * 0x2C1B3C6Du;
    bits = (bits ^ (bits >> 13)) * 0x297A2D39u;
    return vec4((uvec4(bits ^ (bits >> 16)) >> uvec4(0u, 8u, 16u, 24u)) & 255u) / 127.5 - 1.0;
}

float gradientNoise(vec4 at, int dimensions, int channel) {
    vec4 within = fract(at);
    vec4 fade = within * within * within * (within * (6.0 * within - 15.0) + 10.0);
    float sum = 0.0;
    for (int number = 0; number < (1 << dimensions); number++) {
        ivec4 corner = (ivec4(number) >> ivec4(0, 1, 2, 3)) & 1;
        vec4 shares = mix(1.0 - fade, fade, vec4(corner));
        float height = dot(slopeAt(ivec4(floor(at)) + corner, channel), within - vec4(corner));
        sum += shares.x * shares.y * shares.z * shares.w * height;
    }
    // Scaled so that it covers at least -0.6 to 0.6, as the specification asks.
    return clamp(1.6 * sum, -1.0, 1.0);
}

#define NOISES(T, dimensions, padded) float noiseChannel(T at, int channel) { return gradientNoise(padded, dimensions, channel); } float glNoise1(T at) { return noiseChannel(at, 0); } vec2 glNoise2(T at) { return vec2(glNoise1(at), noiseChannel(at, 1)); } vec3 glNoise3(T at) { return vec3(glNoise2(at), noiseChannel(at, 2)); } vec4 glNoise4(T at) { return vec4(glNoise3(at), noiseChannel(at, 3)); }

NOISES(float, 1, vec4(at, 0.0, 0.0, 0.0))
NOISES(vec2, 2, vec4(at, 0.0, 0.0))
NOISES(vec3, 3, vec4(at, 0.0))
NOISES(vec4, 4, at)
