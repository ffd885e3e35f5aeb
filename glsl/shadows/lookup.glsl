// How much of each light a pixel sees, by shadow maps with percentage-closer filtering. lighting.glsl multiplies
// the light's diffuse and specular terms by that. Names in capitals come from the prelude.

uniform sampler2DShadow shadowMaps;  // all maps, side by side
uniform vec4 mapTexel;               // the size of one of their texels
uniform mat4 eyeToMap[MAPS];

// Where this pixel lies in a map, and its own depth as the light sees it. A point has 1 face, or the 6 of a cube.
vec3 inMap(int first, int faces) {
#if FLAT_SHADING
    vec4 place = vPlace;
#else
    vec4 place = vEye;
#endif
    vec4 at = eyeToMap[first] * place;
    for (int face = 1; face < faces; face++) {
        vec4 other = eyeToMap[first + face] * place;
        at = other.w > at.w ? other : at;
    }
    return vec3(at.xy / at.w, clamp(at.z / at.w, 0.0, 1.0));
}

// The share of the texels round a place that hold nothing nearer to the light.
float percentageCloser(vec3 at) {
    float sum = 0.0;
    for (int y = 0; y < PCF; y++)
        for (int x = 0; x < PCF; x++)
            sum += texture(shadowMaps, at + vec3((vec2(x, y) - 0.5 * float(PCF - 1)) * mapTexel.xy, 0.0));
    return sum / float(PCF * PCF);
}

// An area light is stood for by several points.
float shareOfPoints(int first, int samples, int faces) {
    float sum = 0.0;
    for (int point = 0; point < samples; point++) sum += percentageCloser(inMap(first + point * faces, faces));
    return sum / float(max(samples, 1));
}

float shareSeen(int slot) {
#define TRY_CASTER(i, first, samples, faces) if (slot == i && samples > 0) return shareOfPoints(first, samples, faces);
    EACH_CASTER(TRY_CASTER)
    return 1.0;
}

// 1 on the edges of the first map's texels, where these are large enough to be told apart.
float texelOutline() {
    vec2 at = inMap(0, 1).xy / mapTexel.xy, perPixel = fwidth(at);
    vec2 near = 1.0 - smoothstep(0.0, 1.0, (0.5 - abs(fract(at) - 0.5)) / perPixel);
    near *= 1.0 - smoothstep(0.15, 0.4, perPixel);
    return max(near.x, near.y);
}
