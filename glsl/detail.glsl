// What describes a texture to the shaders, and its level of detail: OpenGL 2.1, section 3.8.8.

struct TextureUnit {
    vec4 color;   // of the environment
    vec4 scale;   // of the combined colour and alpha; z is the bias on the level of detail
    vec4 border;
    vec4 size;    // of the base level; w is the number of levels below it
    vec4 lodRange;  // x and y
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
    bool bordered;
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

#if EMULATE_BORDER
// The filter that is in effect: between two levels, and within each.
struct Levels {
    float level;
    bool linear;
};

Levels levelsAt(Sampling how, TextureUnit own, vec3 at, Detail detail) {
    vec3 texels = own.size.xyz * vec3(1.0, 1.0, float(how.target == TEXTURE_3D));
    mat2x3 slopes = detail.sloped ? mat2x3(detail.dx, detail.dy) : SLOPES(at);
    float lod = log2(max(max(length(slopes[0] * texels), length(slopes[1] * texels)), 1e-9));
    if (!detail.sloped) lod = detail.amount + (detail.given ? 0.0 : lod);
    lod = min(max(lod, own.lodRange.x), own.lodRange.y);
    if (lod <= 0.0) return Levels(0.0, how.magFilter == LINEAR);

    bool linear = how.minFilter == LINEAR || how.minFilter == LINEAR_MIPMAP_NEAREST
               || how.minFilter == LINEAR_MIPMAP_LINEAR;
    bool twoLevels = how.minFilter == NEAREST_MIPMAP_LINEAR || how.minFilter == LINEAR_MIPMAP_LINEAR;
    return Levels(min(twoLevels ? lod : ceil(lod - 0.5), own.size.w), linear);
}

vec3 sizeOfLevel(TextureUnit own, int level) {
    return vec3(max(ivec3(own.size.xyz) >> level, 1));
}
#endif
