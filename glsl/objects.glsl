// The matrices and the material of the object that a vertex belongs to.
//
// One draw holds many glBegin/glEnd pairs, each perhaps with a matrix and a material of its own. These
// are rows of a table, and every vertex carries the number of its row. Whatever is the same for all of
// them is read from a plain uniform instead.

uniform vec4 firstObject[OBJECT_SIZE];

#if MANY_MATRICES || MANY_MATERIALS
uniform sampler2D objectTable;

vec4 tableEntry(int object, int entry) {
    return texelFetch(objectTable, ivec2((object & (TABLE_WIDTH - 1)) + entry, object >> TABLE_SHIFT), 0);
}
#endif

vec4 matrixColumn(int object, int entry) {
#if MANY_MATRICES
    return tableEntry(object, entry);
#else
    return firstObject[entry];
#endif
}

vec4 materialEntry(int object, int entry) {
#if MANY_MATERIALS
    return tableEntry(object, MATERIAL_AT + entry);
#else
    return firstObject[MATERIAL_AT + entry];
#endif
}

// The end of a row holds a user's small uniforms, or else the switches: x says whether the object is lit, z whether
// it is flat, and w is the slot of its texture or -1. The last two go to the same places in vSurface.
vec4 tailEntry(int object, int entry) {
    return materialEntry(object, TAIL_AT - MATERIAL_AT + entry);
}

// Whether glColorMaterial has this colour of this side follow the vertex's.
bool tracks(int side, int name) {
    bool both = TRACKED == AMBIENT_AND_DIFFUSE && (name == AMBIENT || name == DIFFUSE);
    return (TRACKED_FACE == FRONT_AND_BACK || TRACKED_FACE == (side == 0 ? FRONT : BACK)) && (TRACKED == name || both);
}

mat4 matrixAt(int object, int at) {
    return mat4(matrixColumn(object, at), matrixColumn(object, at + 1),
                matrixColumn(object, at + 2), matrixColumn(object, at + 3));
}

// Every vertex is placed by this one expression, so that a second pass lands on the same depths.
vec4 toClip(int object, vec4 position) {
    return bool(ON_SCREEN) ? position : matrixAt(object, 0) * position;
}

#if NEEDS_EYE
vec4 toEye(int object, vec4 position) {
    return matrixAt(object, MODELVIEW_AT) * position;
}
#endif

mat3 normalMatrix(int object) {
    return mat3(matrixColumn(object, NORMAL_MATRIX_AT).xyz, matrixColumn(object, NORMAL_MATRIX_AT + 1).xyz,
                matrixColumn(object, NORMAL_MATRIX_AT + 2).xyz);
}

// Like normalize(), but a zero vector stays zero instead of turning into NaN.
vec3 unit(vec3 v) {
    return v * inversesqrt(max(dot(v, v), 1e-36));
}
