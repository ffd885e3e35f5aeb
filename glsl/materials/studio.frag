// The reflectance equation, as a sum over far lamps. It follows material.glsl and film.glsl.

const int MOST_LAMPS = 32;
uniform int lamps;
uniform vec4 lampDirection[MOST_LAMPS];  // w is the lamp's size, as a roughness.
uniform vec3 lampIrradiance[MOST_LAMPS];
// 1 or 2 shows only D or G, for the first lamp. 3 shows F as a mirror has it: wm hardly varies over a ball.
uniform int factor;
varying vec3 normal, toEye;

#ifdef MAPPED
// Both colours have a gamma of 2. The roughness is in the specular map's alpha.
uniform sampler2D diffuseMap, specularMap;
#endif

vec3 factorAlone(Material m, vec3 wo, vec3 wi) {
    vec3 wm = normalize(wo + wi);
    if (factor == 3) return F(m, wo.z);
    if (wi.z <= 0.0) return vec3(0.0);
    return vec3(factor == 1 ? D(m, wm) / D(m, vec3(0.0, 0.0, 1.0)) : G(m, wo, wi, wm));
}

void main() {
    vec3 n = normalize(gl_FrontFacing ? normal : -normal);
    // x runs round the vertical axis, like the marks of a lathe.
    vec3 x = normalize(vec3(n.z, 0.0, 1e-6 - n.x));
    mat3 toSurface = transpose(mat3(x, cross(n, x), n));
    vec3 wo = toSurface * normalize(toEye);
    // At the outline, an interpolated normal may point away from the eye.
    wo = normalize(vec3(wo.xy, max(wo.z, 0.02)));

    Material m = material;
#ifdef MAPPED
    vec4 body = texture2D(diffuseMap, 0.5 + 0.5 * n.xy), gloss = texture2D(specularMap, 0.5 + 0.5 * n.xy);
    m.diffuse = body.rgb * body.rgb;
    m.specular = gloss.rgb * gloss.rgb;
    m.alpha = gloss.aa;
#endif

    if (factor != 0) {
        gl_FragColor = vec4(sqrt(factorAlone(m, wo, toSurface * lampDirection[0].xyz)), 1.0);
        return;
    }
    vec2 alpha = m.alpha;
    vec3 radiance = vec3(0.0);
    for (int i = 0; i < lamps; i++) {
        // A wide lamp blurs a highlight as roughness does, and the squares of their widths add up.
        m.alpha = sqrt(alpha * alpha + lampDirection[i].w * lampDirection[i].w);
        vec3 wi = toSurface * lampDirection[i].xyz;
        radiance += f(m, wo, wi) * wi.z * lampIrradiance[i];
    }
    gl_FragColor = vec4(film(radiance), 1.0);
}
