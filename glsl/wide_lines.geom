// Turns a line into two triangles, where the host cannot draw it so wide or so smooth: OpenGL 2.1, section 3.4.2.
//
// The prelude declares each varying, and the vertex stage's value of it as an array whose name ends in "In".

layout(lines) in;
layout(triangle_strip, max_vertices = 4) out;

uniform vec4 viewport;   // x, y, width, height
uniform vec4 lineWidth;  // x

vec2 toWindow(vec4 clip) {
    return (clip.xy / clip.w * 0.5 + 0.5) * viewport.zw;
}

// The corner that lies so many pixels from the point at `share` of the line.
void emitCorner(float share, vec4 clip, vec2 pixels, vec3 distances) {
    gl_Position = vec4(clip.xy + pixels * 2.0 / viewport.zw * clip.w, clip.zw);
#define BETWEEN_ENDS(given, result) result = share == 1.0 ? given[1] : given[0] + (given[1] - given[0]) * share;
    EACH_VARYING(BETWEEN_ENDS)
#define TAKE_LAST(given, result) result = given[1];
    EACH_FLAT_VARYING(TAKE_LAST)
#define CLIP(i, distance) gl_ClipDistance[i] = distance;
    EACH_HOST_CLIP_PLANE(CLIP)
#if SMOOTH_LINES
    vExtra.yzw = distances * clip.w;
#endif
    EmitVertex();
}

void main() {
    // Liang and Barsky's method, for the four sides. What is left lies before the eye, and the host cuts at the other planes.
    vec4 from = gl_in[0].gl_Position, to = gl_in[1].gl_Position;
    vec4 start = from.w + vec4(from.xy, -from.xy), end = to.w + vec4(to.xy, -to.xy);
    vec2 shares = vec2(0.0, 1.0);
    for (int side = 0; side < 4; side++) {
        float crossing = start[side] / (start[side] - end[side]);
        if (start[side] < 0.0 && end[side] < 0.0) return;
        if (start[side] < 0.0) shares.x = max(shares.x, crossing);
        if (end[side] < 0.0) shares.y = min(shares.y, crossing);
    }
    mat2x4 clip = mat2x4(from + (to - from) * shares.x, to + (from - to) * (1.0 - shares.y));
    vec2 span = toWindow(clip[1]) - toWindow(clip[0]);
    float pixels = length(span);
    if (shares.x >= shares.y || min(clip[0].w, clip[1].w) <= 0.0 || !(pixels > 0.0)) return;

    for (int at = 0; at < 2; at++) {
#if SMOOTH_LINES || MULTISAMPLED
        // A smooth line gets half a pixel of rim, and the distances from which its coverage follows.
        float rim = bool(SMOOTH_LINES) ? 0.5 : 0.0, reach = 0.5 * lineWidth.x + rim, outward = at == 0 ? -rim : rim;
        vec2 along = span / pixels * outward, across = vec2(-span.y, span.x) / pixels * reach;
        float fromStart = float(at) * pixels + outward;
#else
        // An aliased line is a thin one with each pixel repeated along the minor axis. By the diamond-exit rule, it has
        // the pixel whose diamond it starts in, but not the one it ends in.
        vec2 major = abs(span.y) > abs(span.x) ? vec2(0.0, 1.0) : vec2(1.0, 0.0), toCentre = 0.5 - fract(toWindow(clip[at]));
        float shift = abs(toCentre.x) + abs(toCentre.y) < 0.5 ? dot(toCentre - 0.25 * sign(span), major) : 0.0;
        float reach = 0.5 * max(floor(lineWidth.x + 0.5), 1.0), fromStart = 0.0;
        vec2 along = span * shift / dot(span, major), across = major.yx * reach;
#endif
        emitCorner(shares[at], clip[at], along - across, vec3(-reach, fromStart, pixels - fromStart));
        emitCorner(shares[at], clip[at], along + across, vec3(reach, fromStart, pixels - fromStart));
    }
}
