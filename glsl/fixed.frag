// What legacy GL does to each fragment before the depth and stencil tests: OpenGL 2.1, sections 3.6 to
// 3.12 and 4.1.4. Names in capitals, and the varyings, come from the prelude.

uniform vec4 fogColor;
uniform vec4 fog;             // density, end, 1 / (end - start)
uniform vec4 alphaReference;  // x, in 255ths
uniform vec4 lineWidth;       // x
uniform vec4 stipple[16];     // 32 rows, each as two numbers of 16 bits
uniform vec4 imagePlace;      // glDrawPixels: the lower left corner, and the zoom
uniform vec4 stencilBit;      // x
uniform sampler2D image;

vec4 imagePixel() {
    ivec2 at = ivec2(floor((gl_FragCoord.xy - imagePlace.xy) / imagePlace.zw));
    return texelFetch(image, clamp(at, ivec2(0), textureSize(image, 0) - 1), 0);
}

// The primary colour, and the secondary one that is added after texturing.
void baseColors(out vec4 primary, out vec3 secondary) {
    primary = bool(DRAWS_COLORS) ? imagePixel() : vColor;
    secondary = vec3(0.0);
#if PER_PIXEL
    vec3 normal = unit(vNormal.xyz);
    Material material = materialOf(int(vSurface.x), 0, vColor);
  #if TWO_SIDED
    if (bool(REPLAY) ? vSurface.y < 0.0 : !gl_FrontFacing) {
        normal = -normal;
        material = materialOf(int(vSurface.x), 1, vColor);
    }
  #endif
    Shade shade = illuminate(material, vEye.xyz, normal);
    primary = shade.primary;
    secondary = shade.specular;
#else
  #if COLOR_SUM
    secondary = vSecondaryColor.rgb;
  #endif
  #if TWO_SIDED && !REPLAY
    if (!gl_FrontFacing) primary = vBackColor;
    #if COLOR_SUM
    if (!gl_FrontFacing) secondary = vBackSecondaryColor.rgb;
    #endif
  #endif
#endif
}

// How much of the fragment's own colour is left at distance z.
float visibility(float z) {
    if (FOG_MODE == LINEAR) return (fog.y - z) * fog.z;
    float optical = fog.x * z;
    return exp(FOG_MODE == EXP ? -optical : -optical * optical);
}

// The share of the pixel that a smooth point or line covers.
float coverage() {
#if SHAPE == POINTS && SMOOTH_POINTS
    float fromCentre = length(gl_PointCoord - 0.5) * (vExtra.y + 1.0);
    return clamp(0.5 * vExtra.y + 0.5 - fromCentre, 0.0, 1.0);
#elif SHAPE == LINES && SMOOTH_LINES
    // The distances from the middle and from both ends. They came multiplied by w, to undo the
    // perspective of the interpolation.
    vec3 from = vExtra.yzw * gl_FragCoord.w;
    vec3 shares = clamp(vec3(0.5 * lineWidth.x - abs(from.x), from.yz) + 0.5, 0.0, 1.0);
    return shares.x * max(shares.y + shares.z - 1.0, 0.0);
#else
    return 1.0;
#endif
}

#if SPRITES
// From (0, 0) at a sprite's upper left corner to (1, 1) at its lower right, unless the origin is below.
vec4 spriteCoords(vec4 own) {
    float t = bool(UPWARD_SPRITES) ? 1.0 - gl_PointCoord.t : gl_PointCoord.t;
    return SHAPE == POINTS ? vec4(gl_PointCoord.s, t, 0.0, 1.0) : own;
}
#endif

bool stippledOut() {
    ivec2 at = ivec2(gl_FragCoord.xy) & 31;
    int bits = int(stipple[at.y >> 1][2 * (at.y & 1) + (at.x >> 4)]);
    return (bits >> (at.x & 15) & 1) == 0;
}

void main() {
    vec4 primary;
    vec3 secondary;
    baseColors(primary, secondary);

    // Every texel is read first, because a unit may combine the texels of the others.
    vec4 color = primary;
#define READ(i, texel, image, coords, how) vec4 texel = readTexel(image, how, textureUnits[i], coords);
    EACH_TEXTURE(READ)
#define CLASSIC(i, texel, mode, format) color = applyTexture(mode, format, color, texel, textureUnits[i].color);
#define COMBINED(i, func, rgb, alpha) color = scaleCombined(func, rgb, alpha, textureUnits[i].scale);
    EACH_ENVIRONMENT(CLASSIC, COMBINED)

#if COLOR_SUM
    color.rgb = min(color.rgb + secondary, 1.0);
#endif
#if FOG_MODE != OFF
    color.rgb = mix(fogColor.rgb, color.rgb, clamp(visibility(abs(vExtra.x)), 0.0, 1.0));
#endif

    float covered = coverage();
    if (covered == 0.0) discard;
    color.a *= covered;
#if SHAPE == POINTS && MULTISAMPLED
    color.a *= vExtra.z;
#endif

#define CLIP(i, distance) if (distance < 0.0) discard;
    EACH_OWN_CLIP_PLANE(CLIP)
#if SHAPE == TRIANGLES && POLYGON_STIPPLE
    if (stippledOut()) discard;
#endif
#if ALPHA_FUNC != ALWAYS
    if (!passes(ALPHA_FUNC, floor(color.a * 255.0 + 0.5), alphaReference.x)) discard;
#endif

#if DRAWS_DEPTHS
    float steps = dot(floor(imagePixel().rgb * 255.0 + 0.5), vec3(1.0, 256.0, 65536.0));
    // steps / (2^24 - 1), which a float cannot divide by exactly.
    gl_FragDepth = (steps + step(8388608.0, steps)) / 16777216.0;
#elif DRAWS_STENCIL
    // A shader cannot write stencil values, so they are set bit by bit, in a pass each.
    if ((int(imagePixel().r * 255.0 + 0.5) & int(stencilBit.x)) != int(stencilBit.x)) discard;
#endif

    if (bool(ALPHA_TO_ONE)) color.a = 1.0;
    // Where the host has no logic ops, blending stands in, and may need another source colour.
    if (bool(WRITES_INVERSE)) color = 1.0 - color;
    if (bool(WRITES_WHITE)) color = vec4(1.0);

    fragColor = color;
#define COPY(other) other = color;
    EACH_OTHER_OUTPUT(COPY)
}
