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

// How the level of detail is found.
struct Detail {
    bool biased;
    bool given;
    bool sloped;
    float amount;  // the bias, or the given level
    vec3 dx;
    vec3 dy;
};

#define AT_LEVEL(level) Detail(false, true, false, level, vec3(0.0), vec3(0.0))
#define BIASED(bias) Detail(true, false, false, bias, vec3(0.0), vec3(0.0))
#define SLOPED(dx, dy) Detail(false, false, true, 0.0, dx, dy)
#if IN_VERTEX_STAGE
// A vertex has no neighbours to take slopes from.
#define NATURAL AT_LEVEL(0.0)
#define WITH_BIAS textureLod
#define SLOPES(at) mat2x3(0.0)
#else
#define NATURAL Detail(false, false, false, 0.0, vec3(0.0), vec3(0.0))
#define WITH_BIAS texture
#define SLOPES(at) mat2x3(dFdx(at), dFdy(at))
#endif

// All but one of these branches fall away when the shader is compiled.
#define SAMPLE(image, at, part) (detail.sloped ? textureGrad(image, at, detail.dx.part, detail.dy.part) : detail.given ? textureLod(image, at, detail.amount) : detail.biased ? WITH_BIAS(image, at, detail.amount) : texture(image, at))

uniform TextureUnit textureUnits[TEXTURE_SLOTS];

// Adds the bias of the unit and of the texture.
Detail withOwnBias(Sampling how, TextureUnit own, Detail detail) {
    if (!how.biased) return detail;
    float steeper = exp2(own.scale.z);
    return Detail(true, detail.given, detail.sloped, detail.amount + own.scale.z, detail.dx * steeper, detail.dy * steeper);
}

// The coordinates of a rectangle count texels.
void fromTexels(ivec2 size, inout vec4 coords, inout Detail detail) {
    coords.st /= vec2(size);
    detail.dx.st /= vec2(size);
    detail.dy.st /= vec2(size);
}

vec3 project(Sampling how, vec4 coords, inout Detail detail) {
    vec3 at = coords.stp / coords.q;
    if (how.target == TEXTURE_1D) at.t = 0.5;
    bvec3 clamped = equal(how.wrap, ivec3(CLAMP));
    if (any(clamped) && !detail.given && !detail.sloped) {
        // Clamping flattens the slopes, and the level must not follow that.
        mat2x3 slopes = SLOPES(at) * exp2(detail.amount);
        detail = SLOPED(slopes[0], slopes[1]);
    }
    // Just short of 1, so that the nearest texel is the last one and not the border.
    return mix(at, clamp(at, 0.0, 0.9999995), clamped);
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

float shareInside(Sampling how, TextureUnit own, vec3 at, Detail detail) {
    vec3 texels = own.size.xyz * vec3(1.0, 1.0, float(how.target == TEXTURE_3D));
    mat2x3 slopes = detail.sloped ? mat2x3(detail.dx, detail.dy) : SLOPES(at);
    float lod = log2(max(max(length(slopes[0] * texels), length(slopes[1] * texels)), 1e-9));
    if (!detail.sloped) lod = detail.amount + (detail.given ? 0.0 : lod);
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

vec4 withBorder(Sampling how, TextureUnit own, vec3 at, Detail detail, vec4 texel, vec4 border) {
#if EMULATE_BORDER
    if (any(notEqual(how.wrap, ivec3(OFF)))) return mix(border, texel, shareInside(how, own, at, detail));
#endif
    return texel;
}

vec4 readTexel(sampler2D image, Sampling how, TextureUnit own, vec4 coords, Detail detail) {
    if (how.target == TEXTURE_RECTANGLE_ARB) fromTexels(textureSize(image, 0), coords, detail);
    detail = withOwnBias(how, own, detail);
    vec3 at = project(how, coords, detail);
    return withBorder(how, own, at, detail, SAMPLE(image, at.st, st), own.border);
}

vec4 readTexel(sampler3D image, Sampling how, TextureUnit own, vec4 coords, Detail detail) {
    detail = withOwnBias(how, own, detail);
    vec3 at = project(how, coords, detail);
    return withBorder(how, own, at, detail, SAMPLE(image, at, stp), own.border);
}

vec4 readTexel(samplerCube image, Sampling how, TextureUnit own, vec4 coords, Detail detail) {
    detail = withOwnBias(how, own, detail);
    return SAMPLE(image, coords.stp, stp);
}

// A shadow map: 1 where r compares well with the stored depth.
vec4 readTexel(sampler2DShadow image, Sampling how, TextureUnit own, vec4 coords, Detail detail) {
    if (how.target == TEXTURE_RECTANGLE_ARB) fromTexels(textureSize(image, 0), coords, detail);
    detail = withOwnBias(how, own, detail);
    vec3 at = project(how, coords, detail);
    at.p = clamp(at.p, 0.0, 1.0);
    vec4 lit = vec4(SAMPLE(image, at, st));
    lit = withBorder(how, own, at, detail, lit, vec4(float(passes(how.compare, at.p, own.border.r))));
    if (how.format == ALPHA) return vec4(0.0, 0.0, 0.0, lit.a);
    return how.format == LUMINANCE ? vec4(lit.rgb, 1.0) : lit;
}

// What all texture functions of a user's shader come down to. An incomplete texture reads as opaque black.
vec4 lookup(int unit, vec4 coords, Detail detail) {
#define TRY(i, image, how) if (unit == i) return readTexel(image, how, textureUnits[i], coords, detail);
    EACH_SAMPLED(TRY)
    return vec4(0.0, 0.0, 0.0, 1.0);
}
