// Reads a texel as legacy GL does: OpenGL 2.1, sections 3.8.7 to 3.8.14.
//
// Hosts have no GL_CLAMP, and ES has no border colour either, so both are made up for here.

struct TextureUnit {
    vec4 color;   // of the environment
    vec4 scale;   // of the combined colour and alpha; z is the bias on the level of detail
    vec4 border;
    vec4 size;    // of the base level; w is the number of levels below it
};

// All constants, from the prelude.
struct Sampling {
    int target;
    int format;
    ivec3 wrap;
    int minFilter;
    int magFilter;
    int compare;
    bool biased;
};

uniform TextureUnit textureUnits[TEXTURE_SLOTS];

vec3 project(Sampling how, vec4 coords) {
    vec3 at = coords.stp / coords.q;
    if (how.target == TEXTURE_1D) at.t = 0.5;
    // Just short of 1, so that the nearest texel is the last one and not the border.
    return mix(at, clamp(at, 0.0, 0.9999995), equal(how.wrap, ivec3(CLAMP)));
}

#if EMULATE_BORDER
// How much of the filter's footprint lies on the texture, and not on its border.
float shareInside(Sampling how, vec3 at, vec3 size, bool linear) {
    vec3 inside = linear ? clamp(at * size + 0.5, 0.0, 1.0) * clamp((1.0 - at) * size + 0.5, 0.0, 1.0)
                         : step(0.0, at) - step(1.0, at);
    vec3 bordered = vec3(equal(how.wrap, ivec3(CLAMP))) + vec3(equal(how.wrap, ivec3(CLAMP_TO_BORDER)));
    inside = mix(vec3(1.0), inside, bordered);
    return inside.s * inside.t * inside.p;
}

float shareInside(Sampling how, TextureUnit own, vec3 at) {
    vec3 texels = at * own.size.xyz * vec3(1.0, 1.0, float(how.target == TEXTURE_3D));
    float lod = log2(max(max(length(dFdx(texels)), length(dFdy(texels))), 1e-9)) + own.scale.z;
    if (lod <= 0.0) return shareInside(how, at, own.size.xyz, how.magFilter == LINEAR);

    bool linear = how.minFilter == LINEAR || how.minFilter == LINEAR_MIPMAP_NEAREST
               || how.minFilter == LINEAR_MIPMAP_LINEAR;
    bool twoLevels = how.minFilter == NEAREST_MIPMAP_LINEAR || how.minFilter == LINEAR_MIPMAP_LINEAR;
    float level = min(twoLevels ? lod : floor(lod + 0.5), own.size.w);
    vec3 size = max(floor(own.size.xyz / exp2(floor(level))), 1.0);
    return mix(shareInside(how, at, size, linear), shareInside(how, at, max(floor(size / 2.0), 1.0), linear),
               fract(level));
}
#endif

vec4 withBorder(Sampling how, TextureUnit own, vec3 at, vec4 texel, vec4 border) {
#if EMULATE_BORDER
    if (any(notEqual(how.wrap, ivec3(OFF)))) return mix(border, texel, shareInside(how, own, at));
#endif
    return texel;
}

vec4 readTexel(sampler2D image, Sampling how, TextureUnit own, vec4 coords) {
    if (how.target == TEXTURE_RECTANGLE_ARB) coords.st /= vec2(textureSize(image, 0));
    vec3 at = project(how, coords);
    vec4 texel = how.biased ? texture2D(image, at.st, own.scale.z) : texture2D(image, at.st);
    return withBorder(how, own, at, texel, own.border);
}

vec4 readTexel(sampler3D image, Sampling how, TextureUnit own, vec4 coords) {
    vec3 at = project(how, coords);
    vec4 texel = how.biased ? texture3D(image, at, own.scale.z) : texture3D(image, at);
    return withBorder(how, own, at, texel, own.border);
}

vec4 readTexel(samplerCube image, Sampling how, TextureUnit own, vec4 coords) {
    return how.biased ? textureCube(image, coords.stp, own.scale.z) : textureCube(image, coords.stp);
}

// A shadow map: 1 where r compares well with the stored depth.
vec4 readTexel(sampler2DShadow image, Sampling how, TextureUnit own, vec4 coords) {
    if (how.target == TEXTURE_RECTANGLE_ARB) coords.st /= vec2(textureSize(image, 0));
    vec3 at = project(how, coords);
    at.p = clamp(at.p, 0.0, 1.0);
    vec4 lit = vec4(how.biased ? texture(image, at, own.scale.z) : texture(image, at));
    lit = withBorder(how, own, at, lit, vec4(float(passes(how.compare, at.p, own.border.r))));
    if (how.format == ALPHA) return vec4(0.0, 0.0, 0.0, lit.a);
    return how.format == LUMINANCE ? vec4(lit.rgb, 1.0) : lit;
}
