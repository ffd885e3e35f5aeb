// What legacy GL does to each vertex: OpenGL 2.1, sections 2.11 to 2.14.
//
// Names in capitals come from a prelude that is written for the current state, and so do the varyings,
// of which there are only those that the state needs. vExtra holds the fog distance, the point's size
// and the point's fade.

attribute vec4 aPosition;
attribute vec4 aNormal;  // w is the vertex's row in the table of objects
attribute vec4 aColor;
attribute vec4 aSecondaryColor;
attribute vec4 aFogCoord;

uniform vec4 pointSize;         // size, minimum, maximum, fade threshold
uniform vec4 pointAttenuation;  // constant, linear, quadratic
uniform mat4 clipPlanes[2];     // four planes each, as columns

void shadeVertex(int object, vec3 position, vec3 normal) {
#if PER_PIXEL
    vColor = aColor;
    vEye = vec4(position, 1.0);
    vNormal = vec4(normal, 0.0);
    vSurface = vec4(float(object), 1.0, 0.0, 0.0);
#elif LIGHTING
    Shade front = illuminate(materialOf(object, 0, aColor), position, normal);
    vColor = front.primary;
  #if COLOR_SUM
    vSecondaryColor = vec4(front.specular, 1.0);
  #endif
  #if TWO_SIDED
    Shade back = illuminate(materialOf(object, 1, aColor), position, -normal);
    vBackColor = back.primary;
    #if COLOR_SUM
    vBackSecondaryColor = vec4(back.specular, 1.0);
    #endif
  #endif
#else
    vColor = clamp(aColor, 0.0, 1.0);
  #if COLOR_SUM
    vSecondaryColor = clamp(aSecondaryColor, 0.0, 1.0);
  #endif
#endif
}

// The size in pixels, and the factor on alpha of a point that has shrunk below the threshold.
vec2 sizePoint(vec4 eye) {
    float size = pointSize.x;
#if ATTENUATED_POINTS
    float d = length(eye.xyz);
    size *= inversesqrt(dot(pointAttenuation.xyz, vec3(1.0, d, d * d)));
#endif
    size = min(max(size, pointSize.y), pointSize.z);
    if (bool(MULTISAMPLED) && size < pointSize.w) return vec2(pointSize.w, size * size / (pointSize.w * pointSize.w));
    return vec2(size, 1.0);
}

void main() {
    int object = int(aNormal.w);
    gl_Position = toClip(object, aPosition);

    vec4 eye = vec4(0.0, 0.0, 0.0, 1.0);
#if NEEDS_EYE
    eye = toEye(object, aPosition);
#endif
    vec3 normal = vec3(0.0, 0.0, 1.0);
#if NEEDS_NORMAL
    normal = normalToEye(object, aNormal.xyz);
    if (bool(NORMALIZE)) normal = unit(normal);
#endif

    shadeVertex(object, eye.xyz / eye.w, normal);

#define PASS_COORDS(i, given, result, modes, transformed) result = textureCoords(modes, transformed, coordUnits[i], given, aPosition, eye, normal);
    EACH_COORD(PASS_COORDS)

#if HAS_EXTRA
    vExtra = vec4(bool(FOG_FROM_COORD) ? aFogCoord.x : abs(eye.z), sizePoint(eye), 0.0);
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
    placePoint(sizePoint(eye).x);
#endif
}
