// Any model of brdf.glsl and fresnel.glsl, chosen by uniforms.

const int LAMBERT = 0, PHONG = 1, BLINN_PHONG = 2, COOK_TORRANCE = 3, WARD = 4;

struct Material {
    int model;
    vec3 diffuse;
    vec3 specular;  // F0 for Schlick's term.
    vec2 alpha;     // The roughness along x and y. Only Ward's model reads y.
    bool ggx, smith, schlick;
    vec3 eta, k;
};

uniform Material material;

float D(Material m, vec3 wm) {
    if (m.ggx) return D_GGX(wm, m.alpha.x);
    return D_Beckmann(wm, m.alpha.xx);
}

float G(Material m, vec3 wo, vec3 wi, vec3 wm) {
    if (!m.smith) return G_VCavities(wo, wi, wm);
    if (m.ggx) return G1_SmithGGX(wo, m.alpha.x) * G1_SmithGGX(wi, m.alpha.x);
    return G1_SmithBeckmann(wo, m.alpha.x) * G1_SmithBeckmann(wi, m.alpha.x);
}

vec3 F(Material m, float cosine) {
    if (m.schlick) return F_Schlick(cosine, m.specular);
    if (m.k == vec3(0.0)) return vec3(F_Dielectric(cosine, m.eta.x));
    return F_Conductor(cosine, m.eta, m.k);
}

vec3 f(Material m, vec3 wo, vec3 wi) {
    if (wo.z <= 0.0 || wi.z <= 0.0) return vec3(0.0);
    vec3 wm = normalize(wo + wi), body = f_Lambert(m.diffuse);
    // The exponent whose lobe is about as wide as Beckmann's.
    float n = 2.0 / (m.alpha.x * m.alpha.x);
    if (m.model == LAMBERT) return body;
    if (m.model == PHONG) return body + m.specular * f_Phong(wo, wi, n / 4.0);
    if (m.model == BLINN_PHONG) return body + m.specular * f_BlinnPhong(wm, n);
    if (m.model == WARD) return body + m.specular * f_Ward(wi, wm, m.alpha);

    // The body gets the light that the surface lets in, and then out again. A metal has none.
    if (m.diffuse != vec3(0.0)) body *= (1.0 - F(m, wo.z)) * (1.0 - F(m, wi.z));
    return body + f_CookTorrance(wo, wi, D(m, wm), G(m, wo, wi, wm), F(m, dot(wo, wm)));
}
