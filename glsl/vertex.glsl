// What happens to a vertex at the end, whoever shades it.
//
// Names in capitals come from a prelude that is written for the current state, and so do the varyings,
// of which there are only those that the state needs. It also declares the attributes, each a vec4: aPosition,
// aNormal, aColor and so on. ROW is the vertex's row in the table of objects.

uniform vec4 pointSize;         // size, minimum, maximum, fade threshold
uniform vec4 pointAttenuation;  // constant, linear, quadratic
uniform mat4 clipPlanes[2];     // four planes each, as columns

// The primary and the secondary colour of one side.
void handOnFront(vec4 primary, vec4 secondary) {
#if HAS_COLOR
    vColor = clamp(primary, 0.0, 1.0);
#endif
#if ROW_HAS_SHADE_MODEL
    vFlatColor = clamp(primary, 0.0, 1.0);
#endif
#if HAS_SECONDARY_COLOR
    vSecondaryColor = clamp(secondary, 0.0, 1.0);
#endif
}

void handOnBack(vec4 primary, vec4 secondary) {
#if HAS_BACK_COLOR
    vBackColor = clamp(primary, 0.0, 1.0);
#endif
#if HAS_BACK_SECONDARY_COLOR
    vBackSecondaryColor = clamp(secondary, 0.0, 1.0);
#endif
}

// The size in pixels, and the factor on alpha of a point that has shrunk below the threshold.
vec2 sizePoint(float size) {
    size = min(max(size, pointSize.y), pointSize.z);
    if (bool(MULTISAMPLED) && size < pointSize.w) return vec2(pointSize.w, size * size / (pointSize.w * pointSize.w));
    return vec2(size, 1.0);
}

void finishVertex(vec4 eye, float fogDistance, float size) {
#if HAS_SURFACE
    vSurface = vec4(ROW, 1.0, 0.0, 0.0);
#endif
#if ROW_HAS_SHADE_MODEL || ROW_HAS_TEXTURING || ROW_HAS_TEXTURE
    vSurface.zw = tailEntry(int(ROW), 0).zw;
#endif
#if HAS_TRACKED
    vTracked = aColor;
#endif
#if SHAPE == LINES && SMOOTH_LINES && !WIDENED && !CAPTURE
    // The CPU has widened this line, and its distances travel beside that of the fog.
    vExtra = aFogCoord;
#elif HAS_EXTRA
    vExtra = vec4(fogDistance, sizePoint(size), 0.0);
#endif

#if CLIP_PLANES > 0
    vClip0 = eye * clipPlanes[0];
#endif
#if CLIP_PLANES > 4
    vClip1 = eye * clipPlanes[1];
#endif
#define CLIP(i, distance) gl_ClipDistance[i] = distance;
    EACH_HOST_CLIP_PLANE(CLIP)

#if SHAPE == POINTS && !CAPTURE
    placePoint(sizePoint(size).x);
#endif
}
