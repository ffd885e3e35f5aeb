// The lighting equation: OpenGL 2.1, section 2.14.1. All vectors are in eye space.
//
//   colour = emission + ambient · sceneAmbient
//          + Σ attenuation · spot · (ambient · La + (n·l) diffuse · Ld + (n·h)^shininess specular · Ls)

struct Light {
    vec4 ambient;
    vec4 diffuse;
    vec4 specular;
    vec4 position;     // a point, or the unit vector towards a directional light
    vec4 spot;         // the unit direction, and the cosine of the cutoff
    vec4 attenuation;  // constant, linear and quadratic, and the spot exponent
};

struct Material {
    vec3 emission;
    vec3 ambient;
    vec4 diffuse;
    vec3 specular;
    float shininess;
};

// Highlights are kept apart, because they may be added after texturing.
struct Shade {
    vec4 primary;
    vec3 specular;
};

uniform vec4 sceneAmbient;
uniform Light lights[LIGHT_SLOTS];

// Side 0 is the front and side 1 the back. glColorMaterial swaps in the vertex's colour.
Material materialOf(int object, int side, vec4 color) {
    vec4 specular = materialEntry(object, 4 * side + 3);
    Material material = Material(materialEntry(object, 4 * side).rgb, materialEntry(object, 4 * side + 1).rgb,
                                 materialEntry(object, 4 * side + 2), specular.rgb, specular.a);
#define OWN(ofSide, field, value) if (side == ofSide) material.field = value;
    EACH_VERTEX_MATERIAL(OWN)
    if (tracks(side, EMISSION)) material.emission = color.rgb;
    if (tracks(side, AMBIENT)) material.ambient = color.rgb;
    if (tracks(side, DIFFUSE)) material.diffuse = color;
    if (tracks(side, SPECULAR)) material.specular = color.rgb;
    return material;
}

// GL defines 0^0 as 1; pow() leaves it open.
float power(float base, float exponent) {
    return base > 0.0 ? pow(base, exponent) : float(exponent == 0.0);
}

#if !SHADOWS
#define shareSeen(slot) 1.0
#endif

// The three switches are constants, so the compiler keeps only the terms that this light has.
void addLight(inout Shade shade, Light light, bool positional, bool attenuated, bool spot, float seen,
              Material material, vec3 position, vec3 n, vec3 v) {
    vec3 l = light.position.xyz;
    float strength = 1.0;
    if (positional) {
        l -= position;
        float d = length(l);
        l = unit(l);
        if (attenuated) strength /= dot(light.attenuation.xyz, vec3(1.0, d, d * d));
    }
    if (spot) {
        float cosine = dot(-l, light.spot.xyz);
        strength *= cosine >= light.spot.w ? power(cosine, light.attenuation.w) : 0.0;
    }

    float lambert = max(dot(n, l), 0.0);
    shade.primary.rgb += strength * (material.ambient * light.ambient.rgb
                                     + seen * lambert * material.diffuse.rgb * light.diffuse.rgb);
#if HIGHLIGHTS
    vec3 h = unit(l + v);
    float highlight = lambert > 0.0 ? power(dot(n, h), material.shininess) : 0.0;
    shade.specular += strength * seen * highlight * material.specular * light.specular.rgb;
#endif
}

Shade illuminate(Material material, vec3 position, vec3 n) {
    vec3 v = bool(LOCAL_VIEWER) ? unit(-position) : vec3(0.0, 0.0, 1.0);
    Shade shade = Shade(vec4(material.emission + material.ambient * sceneAmbient.rgb, material.diffuse.a),
                        vec3(0.0));

#define ADD_LIGHT(i, positional, attenuated, spot) addLight(shade, lights[i], positional, attenuated, spot, shareSeen(i), material, position, n, v);
    EACH_LIGHT(ADD_LIGHT)

#if !SEPARATE_SPECULAR
    shade = Shade(shade.primary + vec4(shade.specular, 0.0), vec3(0.0));
#endif
    return Shade(clamp(shade.primary, 0.0, 1.0), clamp(shade.specular, 0.0, 1.0));
}
