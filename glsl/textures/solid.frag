#version 120
// A polished solid under the sky, dimmed by baked occlusion. Link it with marble.frag or wood.frag.
uniform sampler2D occlusion;
uniform bool occluded = true;
uniform float gloss = 1.0;
varying vec3 inBlock;
varying vec3 position, normal;

vec3 albedo(vec3 p);

float schlick(float cosine) {
    return 0.04 + 0.96 * pow(1.0 - clamp(cosine, 0.0, 1.0), 5.0);
}

void main() {
    float A = occluded ? texture2D(occlusion, gl_TexCoord[0].st).r : 1.0;
    vec3 n = normalize(gl_FrontFacing ? normal : -normal);
    vec3 v = normalize(-position);
    vec3 l = normalize(gl_LightSource[0].position.xyz);
    vec3 r = reflect(-v, n);
    vec3 irradiance = vec3(0.5, 0.53, 0.6) + vec3(0.8, 0.72, 0.6) * max(dot(n, l), 0.0);
    // What the polish mirrors: a round lamp in a dim sky.
    float mirrored = 20.0 * smoothstep(0.962, 0.998, dot(r, l)) + 0.55 * smoothstep(-0.3, 0.6, r.y);
    vec3 color = pow(max(albedo(inBlock), 0.0), vec3(2.2)) * irradiance + gloss * schlick(dot(n, v)) * mirrored;
    gl_FragColor = vec4(pow(A * color, vec3(1.0 / 2.2)), 1.0);
}
