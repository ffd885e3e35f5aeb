#version 120
// GL's lighting for each pixel, with each light's diffuse and specular terms times its visibility:
//
//   colour = emission + ka Ia + sum of attenuation spot (ka La + V (kd Ld (n.l) + ks Ls (n.h)^p))
//
// V comes from shadow maps (Williams, 1978), with percentage-closer filtering (Reeves, Salesin and Cook, 1987).

// As it stands, light 0 has one map. Shadows::draw puts its own lines in the place of these.
#ifndef LIGHTS
#define LIGHTS 1
#define MAPS 1
#define NUMBER int[](0)     // of each light that is on, in gl_LightSource
#define FIRST_MAP int[](0)
#define SAMPLES int[](1)    // the points that stand for its area, or 0 if it casts no shadow
#define FACES int[](1)      // the maps of each point: 1, or the 6 of a cube
#define PCF 2               // the comparisons along each side of the filter
#define OUTLINES 0
#endif

uniform sampler2DShadow shadowMap;  // all maps, side by side
uniform vec2 texel;                 // the size of one of its texels
uniform mat4 eyeToMap[MAPS];
uniform sampler2D image;

// glclassic keeps these equal to GL's switches. On another driver, set them yourself.
uniform bool glclassic_LIGHTING;
uniform bool glclassic_LIGHT_MODEL_TWO_SIDE;
uniform bool glclassic_LIGHT_MODEL_LOCAL_VIEWER;
uniform int glclassic_LIGHT_MODEL_COLOR_CONTROL;
uniform bool glclassic_TEXTURE_2D;
uniform int glclassic_TEXTURE_ENV_MODE;
uniform bool glclassic_FOG;
uniform int glclassic_FOG_MODE;
const int SEPARATE_SPECULAR_COLOR = 0x81FA, MODULATE = 0x2100, DECAL = 0x2101, LINEAR = 0x2601, EXP = 0x0800;

varying vec3 position;
varying vec3 normal;

// Where this pixel lies in a map, and its own depth as the light sees it.
vec3 inMap(int first, int faces) {
    vec4 at = eyeToMap[first] * vec4(position, 1.0);
    for (int face = 1; face < faces; face++) {
        vec4 other = eyeToMap[first + face] * vec4(position, 1.0);
        at = other.w > at.w ? other : at;
    }
    return at.xyz / at.w;
}

// The share of the texels round a place that hold nothing nearer to the light.
float percentageCloser(vec3 at) {
    float sum = 0.0;
    for (int y = 0; y < PCF; y++)
        for (int x = 0; x < PCF; x++)
            sum += shadow2D(shadowMap, at + vec3((vec2(x, y) - 0.5 * float(PCF - 1)) * texel, 0.0)).r;
    return sum / float(PCF * PCF);
}

// V: the share of a light's points that this pixel sees.
float visibility(int first, int samples, int faces) {
    float sum = 0.0;
    for (int point = 0; point < samples; point++) sum += percentageCloser(inMap(first + point * faces, faces));
    return samples == 0 ? 1.0 : sum / float(samples);
}

float power(float base, float exponent) {
    return pow(max(base, 1e-20), exponent);
}

// How much of a light arrives from the direction l at the distance d.
float strength(int light, vec3 l, float d) {
    float cosine = dot(-l, normalize(gl_LightSource[light].spotDirection));
    float spot = cosine >= gl_LightSource[light].spotCosCutoff ? power(cosine, gl_LightSource[light].spotExponent) : 0.0;
    float falloff = gl_LightSource[light].constantAttenuation
        + d * (gl_LightSource[light].linearAttenuation + d * gl_LightSource[light].quadraticAttenuation);
    return (gl_LightSource[light].spotCutoff > 90.0 ? 1.0 : spot) / (gl_LightSource[light].position.w == 0.0 ? 1.0 : falloff);
}

void shade(out vec4 color, out vec3 highlight) {
    bool back = glclassic_LIGHT_MODEL_TWO_SIDE && !gl_FrontFacing;
    vec3 n = normalize(back ? -normal : normal);
    vec3 v = glclassic_LIGHT_MODEL_LOCAL_VIEWER ? normalize(-position) : vec3(0.0, 0.0, 1.0);
    float p = back ? gl_BackMaterial.shininess : gl_FrontMaterial.shininess;

    vec3 ambient = gl_LightModel.ambient.rgb, diffuse = vec3(0.0), specular = vec3(0.0);
    for (int i = 0; i < LIGHTS; i++) {
        int light = NUMBER[i];
        vec3 towards = gl_LightSource[light].position.xyz - position * gl_LightSource[light].position.w;
        vec3 l = normalize(towards), h = normalize(l + v);
        float arriving = strength(light, l, length(towards));
        float V = dot(n, l) > 0.0 ? arriving : 0.0;
        V *= visibility(FIRST_MAP[i], SAMPLES[i], FACES[i]);
        ambient += arriving * gl_LightSource[light].ambient.rgb;
        diffuse += V * dot(n, l) * gl_LightSource[light].diffuse.rgb;
        specular += V * power(dot(n, h), p) * gl_LightSource[light].specular.rgb;
    }
    color = back ? gl_BackMaterial.diffuse : gl_FrontMaterial.diffuse;
    color.rgb = color.rgb * diffuse + (back ? gl_BackMaterial.emission.rgb + gl_BackMaterial.ambient.rgb * ambient
                                            : gl_FrontMaterial.emission.rgb + gl_FrontMaterial.ambient.rgb * ambient);
    highlight = specular * (back ? gl_BackMaterial.specular.rgb : gl_FrontMaterial.specular.rgb);
}

// How much of a colour is left behind the fog.
float clearness(float z) {
    float optical = gl_Fog.density * z;
    if (glclassic_FOG_MODE == LINEAR) return (gl_Fog.end - z) * gl_Fog.scale;
    return exp(glclassic_FOG_MODE == EXP ? -optical : -optical * optical);
}

// 1 on the edges of the first map's texels, where these are large enough to be told apart.
float outline() {
    vec2 at = inMap(0, 1).xy / texel, perPixel = fwidth(at);
    vec2 near = 1.0 - smoothstep(0.0, 1.0, (0.5 - abs(fract(at) - 0.5)) / perPixel);
    near *= 1.0 - smoothstep(0.15, 0.4, perPixel);
    return max(near.x, near.y);
}

void main() {
    vec4 color;
    vec3 highlight;
    shade(color, highlight);
    bool apart = glclassic_LIGHT_MODEL_COLOR_CONTROL == SEPARATE_SPECULAR_COLOR;
    color = glclassic_LIGHTING ? clamp(color + vec4(apart ? vec3(0.0) : highlight, 0.0), 0.0, 1.0) : gl_Color;
    if (glclassic_TEXTURE_2D) {
        vec4 texture = texture2DProj(image, gl_TexCoord[0]);
        if (glclassic_TEXTURE_ENV_MODE == DECAL) color.rgb = mix(color.rgb, texture.rgb, texture.a);
        else color = glclassic_TEXTURE_ENV_MODE == MODULATE ? color * texture : texture;
    }
    if (glclassic_LIGHTING && apart) color.rgb = min(color.rgb + highlight, 1.0);
#if OUTLINES
    color.rgb *= 1.0 - 0.3 * outline();
#endif
    if (glclassic_FOG) color.rgb = mix(gl_Fog.color.rgb, color.rgb, clamp(clearness(abs(position.z)), 0.0, 1.0));
    gl_FragColor = color;
}
