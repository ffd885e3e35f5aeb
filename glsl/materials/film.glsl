// From radiance to a pixel, for GLSL 1.20.

// Narkowicz's fit (2016) to the ACES film curve.
vec3 filmCurve(vec3 x) {
    return min(x * (2.51 * x + 0.03) / (x * (2.43 * x + 0.59) + 0.14), 1.0);
}

// The curve bleaches bright colours. So they keep their hue instead, until they are far brighter than white.
vec3 film(vec3 radiance) {
    vec3 x = max(radiance, 1e-6);
    float peak = max(x.r, max(x.g, x.b));
    vec3 color = mix(x / peak * filmCurve(vec3(peak)), filmCurve(x), peak / (peak + 4.0));
    return pow(color, vec3(1.0 / 2.2));
}
