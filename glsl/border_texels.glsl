// Reads a texture with border texels, which no modern host has: OpenGL 2.1, section 3.8.1.
//
// The host's texture is an atlas with a linear filter. Its levels lie one above the other, and a cube's faces side by
// side. Each has a border along s and t, and a volume also along r. Where an axis repeats, that holds the far side.

// Two places in the atlas, in texels, and the share of the second.
struct Taps {
    vec3 fine;
    vec3 coarse;
    float share;
};

// Turns a direction into a place on its face, by table 3.19, and gives the face.
int onFace(inout vec3 at, inout Detail detail) {
    vec3 size = abs(at), way = vec3(greaterThanEqual(at, vec3(0.0))) * 2.0 - 1.0;
    int axis = size.x >= max(size.y, size.z) ? 0 : size.y >= size.z ? 1 : 2;
    mat3 basis = axis == 0 ? mat3(0.0, 0.0, -way.x, 0.0, -1.0, 0.0, way.x, 0.0, 0.0)
               : axis == 1 ? mat3(1.0, 0.0, 0.0, 0.0, 0.0, way.y, 0.0, way.y, 0.0)
                           : mat3(way.z, 0.0, 0.0, 0.0, -1.0, 0.0, 0.0, 0.0, way.z);
    vec3 local = at * basis;
    if (!detail.given) {
        // The slopes are those of the direction, which has no seams.
        mat2x3 slopes = transpose(basis) * (detail.sloped ? mat2x3(detail.dx, detail.dy) : SLOPES(at) * exp2(detail.amount));
        detail = SLOPED(0.5 * (slopes[0] - local * slopes[0].z / local.z) / local.z, 0.5 * (slopes[1] - local * slopes[1].z / local.z) / local.z);
    }
    at = 0.5 * local / local.z + 0.5;
    return 2 * axis + int(way[axis] < 0.0);
}

vec3 inAtlas(Sampling how, TextureUnit own, vec3 at, int face, int level, bool linear) {
    vec3 size = sizeOfLevel(own, level), corner = vec3(float(face) * (size.x + 2.0) + 1.0, 1.0, 1.0);
    for (int finer = 0; finer < level; finer++) corner.y += sizeOfLevel(own, finer).y + 2.0;

    bvec3 repeats = equal(how.wrap, ivec3(REPEAT));
    at = mix(at, fract(at), repeats);
    at = mix(at, 1.0 - abs(mod(at, 2.0) - 1.0), equal(how.wrap, ivec3(MIRRORED_REPEAT)));
    // How far past the edge the filter's centre may go.
    vec3 reach = vec3(equal(how.wrap, ivec3(CLAMP_TO_BORDER))) - 0.5;
    if (linear) reach += 0.5 * (vec3(repeats) + vec3(equal(how.wrap, ivec3(CLAMP))));
    return corner + clamp(linear ? at * size : floor(at * size) + 0.5, -reach, size + reach);
}

Taps tapsAt(Sampling how, TextureUnit own, vec3 at, Detail detail) {
    int face = how.target == TEXTURE_CUBE_MAP ? onFace(at, detail) : 0;
    Levels levels = levelsAt(how, own, at, detail);
    return Taps(inAtlas(how, own, at, face, int(levels.level), levels.linear),
                inAtlas(how, own, at, face, int(ceil(levels.level)), levels.linear), fract(levels.level));
}

vec4 readAtlas(sampler2D image, Taps taps) {
    vec2 size = vec2(textureSize(image, 0));
    return mix(textureLod(image, taps.fine.st / size, 0.0), textureLod(image, taps.coarse.st / size, 0.0), taps.share);
}

vec4 readAtlas(sampler3D image, Taps taps) {
    vec3 size = vec3(textureSize(image, 0));
    return mix(textureLod(image, taps.fine / size, 0.0), textureLod(image, taps.coarse / size, 0.0), taps.share);
}

float readAtlas(sampler2DShadow image, Taps taps, float depth) {
    vec2 size = vec2(textureSize(image, 0));
    return mix(textureLod(image, vec3(taps.fine.st / size, depth), 0.0),
               textureLod(image, vec3(taps.coarse.st / size, depth), 0.0), taps.share);
}
