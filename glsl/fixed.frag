// How legacy GL shades a fragment: OpenGL 2.1, sections 3.8 to 3.10.

uniform vec4 fogColor;
uniform vec4 fog;  // density, end, 1 / (end - start)

// How much of the fragment's own colour is left at distance z.
float visibility(float z) {
    if (FOG_MODE == LINEAR) return (fog.y - z) * fog.z;
    float optical = fog.x * z;
    return exp(FOG_MODE == EXP ? -optical : -optical * optical);
}

void main() {
    startFragment();

    // The secondary colour is added after texturing.
    vec4 primary, secondary;
    interpolatedColors(primary, secondary);
#if PER_PIXEL
    vec3 normal = bool(FLAT_SHADING) ? vNormal.xyz : unit(vNormal.xyz);
    Material material = materialOf(int(vSurface.x), 0, vColor);
  #if TWO_SIDED
    if (!facesFront()) {
        normal = -normal;
        material = materialOf(int(vSurface.x), 1, vColor);
    }
  #endif
    Shade shade = illuminate(material, vEye.xyz, normal);
    primary = shade.primary;
    secondary.rgb = shade.specular;
  #if SHADOWS
    if (bool(OUTLINES)) primary.rgb *= 1.0 - 0.3 * texelOutline();
  #endif
#endif

    // Every texel is read first, because a unit may combine the texels of the others.
    vec4 color = primary;
#if ROW_HAS_TEXTURE
#define READ(i, texel, image, coords, how) vec4 texel = readSlot(int(vSurface.w), how, coords);
#else
#define READ(i, texel, image, coords, how) vec4 texel = readTexel(image, how, textureUnits[i], coords, NATURAL);
#endif
    EACH_TEXTURE(READ)
#define CLASSIC(i, texel, mode, format) color = applyTexture(mode, format, color, texel, textureUnits[i].color);
#define COMBINED(i, func, rgb, alpha) color = scaleCombined(func, rgb, alpha, textureUnits[i].scale);
    EACH_ENVIRONMENT(CLASSIC, COMBINED)
#if ROW_HAS_TEXTURING
    if (vSurface.w < 0.0) color = primary;
#endif

#if COLOR_SUM
    color.rgb += secondary.rgb;
    if (!bool(UNCLAMPED)) color = min(color, 1.0);
#endif
#if FOG_MODE != OFF
    color.rgb = mix(fogColor.rgb, color.rgb, clamp(visibility(abs(vExtra.x)), 0.0, 1.0));
#endif

    color = finishFragment(color);
#define COLOR_OF(i) color
    EACH_OUTPUT(WRITE)
}
