// How legacy GL shades a vertex: OpenGL 2.1, sections 2.11 to 2.14.

void shadeVertex(int object, vec3 position, vec3 normal) {
#if PER_PIXEL
    vColor = aColor;
    vEye = vec4(position, 1.0);
    vNormal = vec4(normal, 0.0);
#elif LIGHTING
  #if ROW_HAS_LIGHTING
    if (tailEntry(object, 0).x == 0.0) {
        handOnFront(aColor, aSecondaryColor);
        return;
    }
  #endif
    Shade front = illuminate(materialOf(object, 0, aColor), position, normal);
    handOnFront(front.primary, vec4(front.specular, 1.0));
  #if TWO_SIDED
    Shade back = illuminate(materialOf(object, 1, aColor), position, -normal);
    handOnBack(back.primary, vec4(back.specular, 1.0));
  #endif
#else
    handOnFront(aColor, aSecondaryColor);
#endif
}

void main() {
#if EVALUATES
    evaluateMaps();
#endif
    int object = int(ROW);
    gl_Position = toClip(object, aPosition);

    vec4 eye = vec4(0.0, 0.0, 0.0, 1.0);
#if NEEDS_EYE
    eye = toEye(object, aPosition);
#endif
    vec3 normal = vec3(0.0, 0.0, 1.0);
#if NEEDS_NORMAL
    normal = normalMatrix(object) * aNormal.xyz * matrixColumn(object, NORMAL_MATRIX_AT).w;
    if (bool(NORMALIZE)) normal = unit(normal);
#endif

#if PER_PIXEL && FLAT_SHADING
    vPlace = vec4(eye.xyz / eye.w, 1.0);
#endif
    vec4 lit = eye;
#if HAS_LIT_POSITION
    if (aLitPosition != vec4(0.0)) lit = toEye(object, aLitPosition);
#endif
    shadeVertex(object, lit.xyz / lit.w, normal);

#define PASS_COORDS(i, given, result, modes, transformed) result = textureCoords(modes, transformed, coordUnits[i], given, aPosition, eye, normal);
    EACH_COORD(PASS_COORDS)

    float size = pointSize.x;
#if ATTENUATED_POINTS
    float d = length(eye.xyz);
    size *= inversesqrt(dot(pointAttenuation.xyz, vec3(1.0, d, d * d)));
#endif
    finishVertex(eye, bool(FOG_FROM_COORD) ? aFogCoord.x : abs(eye.z), size);
}
