// Generated texture coordinates: OpenGL 2.1, section 2.11.4.

// Each column of the two planes' matrices belongs to one coordinate.
struct CoordUnit {
    mat4 matrix;
    mat4 objectPlanes;
    mat4 eyePlanes;
};

uniform CoordUnit coordUnits[COORD_SLOTS];

vec4 generate(int mode, CoordUnit planes, vec4 given, vec4 object, vec4 eye, vec3 normal) {
    if (mode == OBJECT_LINEAR) return object * planes.objectPlanes;
    if (mode == EYE_LINEAR) return eye * planes.eyePlanes;
    if (mode == NORMAL_MAP) return vec4(normal, 1.0);

    vec3 reflection = reflect(unit(eye.xyz), normal);
    if (mode == REFLECTION_MAP) return vec4(reflection, 1.0);
    // The sphere map is a photograph of a mirror ball: find the ball's normal that reflects this way.
    if (mode == SPHERE_MAP) return vec4(0.5 * unit(reflection + vec3(0.0, 0.0, 1.0)) + 0.5, 1.0);
    return given;
}

vec4 textureCoords(ivec4 modes, bool transformed, CoordUnit planes, vec4 given, vec4 object, vec4 eye, vec3 normal) {
    vec4 coords = given;
    if (modes.s != OFF) coords.s = generate(modes.s, planes, given, object, eye, normal).s;
    if (modes.t != OFF) coords.t = generate(modes.t, planes, given, object, eye, normal).t;
    if (modes.p != OFF) coords.p = generate(modes.p, planes, given, object, eye, normal).p;
    if (modes.q != OFF) coords.q = generate(modes.q, planes, given, object, eye, normal).q;
    return transformed ? planes.matrix * coords : coords;
}
