#version 120
// Lights a surface with a normal from a texture. Link it with bump.frag or normal_map.frag.
uniform sampler2D paint;
uniform bool painted = false;
uniform bool showNormals = false;
varying vec3 position, tangent, normal;

// x lies along u, y along v, and z along the smooth surface's normal.
vec3 tangentSpaceNormal(vec2 uv);

mat3 TBN() {
    vec3 N = normalize(normal);
    vec3 T = normalize(tangent - dot(tangent, N) * N);
    return mat3(T, cross(N, T), N);
}

vec3 blinnPhong(vec3 n, vec3 albedo) {
    vec3 l = normalize(gl_LightSource[0].position.xyz - position);
    vec3 h = normalize(l - normalize(position));
    // A bump that leans towards the lamp is still in the dark on the far side.
    float lit = max(dot(n, l), 0.0) * smoothstep(-0.25, 0.1, dot(normalize(normal), l));
    vec3 lamp = vec3(1.25, 1.1, 0.9) * lit * (albedo + 0.7 * length(albedo) * pow(max(dot(n, h), 0.0), 70.0));
    vec3 fill = vec3(0.05, 0.055, 0.07) + vec3(0.15, 0.24, 0.45) * max(dot(n, vec3(0.85, -0.4, 0.1)), 0.0);
    return lamp + fill * albedo;
}

void main() {
    vec2 uv = gl_TexCoord[0].st;
    vec3 n = normalize(TBN() * tangentSpaceNormal(uv));
    vec3 albedo = painted ? pow(texture2D(paint, uv).rgb, vec3(2.2)) : vec3(0.5);
    gl_FragColor = vec4(showNormals ? 0.5 * n + 0.5 : pow(blinnPhong(n, albedo), vec3(1.0 / 2.2)), 1.0);
}
