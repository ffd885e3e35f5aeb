// Reads a texel as legacy GL does: OpenGL 2.1, sections 3.8.7 to 3.8.14.
//
// Hosts have no GL_CLAMP, and ES has no border colour either, so both are made up for here.

// All but one of these branches fall away when the shader is compiled.
#define SAMPLE(image, at, part) (detail.sloped ? textureGrad(image, at, detail.dx.part, detail.dy.part) : detail.given ? textureLod(image, at, detail.amount) : detail.biased ? WITH_BIAS(image, at, detail.amount) : texture(image, at))

uniform TextureUnit textureUnits[UNIT_SLOTS];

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
    return mix(at, clamp(at, 0.0, 1.0), clamped);
}

#if EMULATE_BORDER
// How much of the filter's footprint lies on the texture, and not on its border.
float shareInside(Sampling how, vec3 at, vec3 size, bool linear) {
    vec3 inside = linear ? clamp(at * size + 0.5, 0.0, 1.0) * clamp((1.0 - at) * size + 0.5, 0.0, 1.0)
                         : step(0.0, at) - step(1.0, at);
    vec3 bordered = vec3(equal(how.wrap, ivec3(CLAMP))) * float(linear) + vec3(equal(how.wrap, ivec3(CLAMP_TO_BORDER)));
    inside = mix(vec3(1.0), inside, bordered);
    return inside.s * inside.t * inside.p;
}

float shareInside(Sampling how, TextureUnit own, vec3 at, Detail detail) {
    Levels levels = levelsAt(how, own, at, detail);
    return mix(shareInside(how, at, sizeOfLevel(own, int(levels.level)), levels.linear),
               shareInside(how, at, sizeOfLevel(own, int(levels.level) + 1), levels.linear), fract(levels.level));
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
    vec3 at = how.target == TEXTURE_CUBE_MAP ? coords.stp : project(how, coords, detail);
#if BORDER_TEXELS
    if (how.bordered) return readAtlas(image, tapsAt(how, own, at, detail));
#endif
    return withBorder(how, own, at, detail, SAMPLE(image, at.st, st), own.border);
}

vec4 readTexel(sampler3D image, Sampling how, TextureUnit own, vec4 coords, Detail detail) {
    detail = withOwnBias(how, own, detail);
    vec3 at = project(how, coords, detail);
#if BORDER_TEXELS
    if (how.bordered) return readAtlas(image, tapsAt(how, own, at, detail));
#endif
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
#if BORDER_TEXELS
    if (how.bordered) lit = vec4(readAtlas(image, tapsAt(how, own, at, detail), at.p));
#endif
    if (how.format == ALPHA) return vec4(0.0, 0.0, 0.0, lit.a);
    return how.format == LUMINANCE ? vec4(lit.rgb, 1.0) : lit;
}

#if ROW_HAS_TEXTURE
// GPUs take derivatives among the fragments of one primitive, and those all take the same branch.
vec4 readSlot(int slot, Sampling how, vec4 coords) {
    Detail detail = NATURAL;
    vec2 at = project(how, coords, detail).st;
#define TRY_SLOT(i, image) case i: return SAMPLE(image, at, st);
    switch (slot) { EACH_SLOT(TRY_SLOT) }
    return vec4(1.0);
}
#endif

// What all texture functions of a user's shader come down to. An incomplete texture reads as opaque black.
vec4 lookup(int unit, vec4 coords, Detail detail) {
#define TRY(i, image, how) if (unit == i) return readTexel(image, how, textureUnits[i], coords, detail);
    EACH_SAMPLED(TRY)
    return vec4(0.0, 0.0, 0.0, 1.0);
}
