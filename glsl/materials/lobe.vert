// Bends a unit square into the lobe of a BRDF: x runs round the mirror direction, and y from there down to
// the horizon. It follows material.glsl. Outside, the surface's normal is y.

uniform vec3 wi;
uniform bool timesCosine, logarithmic;
uniform float scale;
varying vec3 point, normal, tint;

vec3 plotted(vec2 at, out vec3 value) {
    vec3 horizon = vec3(cos(2.0 * PI * at.x), sin(2.0 * PI * at.x), 1e-3);
    // The square puts most vertices near the peak.
    vec3 wo = normalize(mix(vec3(-wi.xy, wi.z), horizon, at.y * at.y));
    value = PI * f(material, wo, wi) * (timesCosine ? wo.z : 1.0);
    float mean = (value.r + value.g + value.b) / 3.0;
    return scale * (logarithmic ? log(1.0 + mean) : mean) * wo.yzx;
}

void main() {
    vec2 at = vec2(gl_Vertex.x, clamp(gl_Vertex.y, 0.03, 0.99));
    vec3 value;
    vec3 around = plotted(at + vec2(0.01, 0.0), value), down = plotted(at + vec2(0.0, 0.01), value);
    vec3 here = plotted(at, value);
    normal = gl_NormalMatrix * cross(down - here, around - here);
    tint = sqrt(value / max(max(value.r, value.g), max(value.b, 1e-20)));

    vec4 position = vec4(plotted(gl_Vertex.xy, value), 1.0);
    point = (gl_ModelViewMatrix * position).xyz;
    gl_Position = gl_ModelViewProjectionMatrix * position;
}
