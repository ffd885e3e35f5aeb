// What happens to a fragment before and after it is shaded, whoever shades it: OpenGL 2.1, sections 3.6,
// 3.12 and 4.1.4. Names in capitals, and the varyings, come from the prelude.

uniform vec4 alphaReference;  // x
uniform vec4 lineWidth;       // x
uniform vec4 stipple[16];     // 32 rows, each as two numbers of 16 bits
uniform vec4 imagePlace;      // glDrawPixels: the lower left corner, and the zoom
uniform vec4 stencilBit;      // x

#if DRAWS_COLORS || DRAWS_DEPTHS || DRAWS_STENCIL
uniform sampler2D image;

vec4 imagePixel() {
    ivec2 at = ivec2(floor((gl_FragCoord.xy - imagePlace.xy) / imagePlace.zw));
    return texelFetch(image, clamp(at, ivec2(0), textureSize(image, 0) - 1), 0);
}
#endif

// Outlines and wide lines reach the host as other shapes, so for them the CPU has noted the side.
bool facesFront() {
#if REPLAY && HAS_SURFACE
    return vSurface.y > 0.0;
#else
    return bool(REPLAY) || bool(WIDENED) || gl_FrontFacing;
#endif
}

// The colours that the vertices have on this side. The CPU moves those of a back to the front's place.
void interpolatedColors(out vec4 primary, out vec4 secondary) {
    primary = secondary = vec4(0.0, 0.0, 0.0, 1.0);
#if HAS_COLOR && DRAWS_COLORS
    primary = imagePixel();
#elif ROW_HAS_SHADE_MODEL
    primary = vSurface.z != 0.0 ? vFlatColor : vColor;
#elif HAS_COLOR
    primary = vColor;
#endif
#if HAS_SECONDARY_COLOR
    secondary = vSecondaryColor;
#endif
#if HAS_BACK_COLOR && !REPLAY
    if (!gl_FrontFacing) primary = vBackColor;
#endif
#if HAS_BACK_SECONDARY_COLOR && !REPLAY
    if (!gl_FrontFacing) secondary = vBackSecondaryColor;
#endif
}

// From (0, 0) at a point's upper left corner to (1, 1) at its lower right, unless the origin is below.
vec2 pointCoord() {
#if SHAPE == POINTS
    return bool(UPWARD_SPRITES) ? vec2(gl_PointCoord.s, 1.0 - gl_PointCoord.t) : gl_PointCoord;
#else
    return vec2(0.0);
#endif
}

vec4 spriteCoords(vec4 own) {
    return SHAPE == POINTS ? vec4(pointCoord(), 0.0, 1.0) : own;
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

bool stippledOut() {
    ivec2 at = ivec2(gl_FragCoord.xy) & 31;
    int bits = int(stipple[at.y >> 1][2 * (at.y & 1) + (at.x >> 4)]);
    return (bits >> (at.x & 15) & 1) == 0;
}

// A pixel of an image brings its own depth, or its stencil value.
void startFragment() {
#if DRAWS_DEPTHS
    float steps = dot(floor(imagePixel().gba * 255.0 + 0.5), vec3(1.0, 256.0, 65536.0));
    // steps / (2^24 - 1), which a float cannot divide by exactly.
    gl_FragDepth = (steps + step(8388608.0, steps)) / 16777216.0;
#elif DRAWS_STENCIL
    // A shader cannot write stencil values, so they are set bit by bit, in a pass each.
    if ((int(imagePixel().r * 255.0 + 0.5) & int(stencilBit.x)) != int(stencilBit.x)) discard;
#endif
}

// Gives the colour to write, if the fragment is kept.
vec4 finishFragment(vec4 color) {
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
    vec2 alphas = vec2(color.a, alphaReference.x);
    if (!bool(UNCLAMPED)) alphas = floor(clamp(alphas, 0.0, 1.0) * 255.0 + 0.5);
    if (!passes(ALPHA_FUNC, alphas.x, alphas.y)) discard;
#endif
    return color;
}

vec4 withAlphaToOne(vec4 color) {
    return bool(ALPHA_TO_ONE) ? vec4(color.rgb, 1.0) : color;
}

// For EACH_OUTPUT, once the stage has defined COLOR_OF.
#if MERGES
#define WRITE(i, result, stored, target) result = merge(target, withAlphaToOne(COLOR_OF(i)), stored);
#else
#define WRITE(i, result, stored, target) result = withAlphaToOne(COLOR_OF(i));
#endif
