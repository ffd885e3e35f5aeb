#version 120
#if defined(GL_ES) || __VERSION__ != 120 || (1 << 3) % 5 != 3
#error never
#endif

centroid varying vec3 sample;
varying float flat_, smooth[3];
varying mat3x2 layout;
varying vec3 buffer;
uniform bvec2 switches = bvec2(true, 0);
uniform sampler2D maps[2];

struct { vec3 tint; } look;

vec4 read(sampler2D map, vec2 at) { return texture2D(map, at); }
float min(float a, float b, float c) { return a < b ? a < c ? a : c : b < c ? b : c; }

void main(void) {
    int texture = 3, a__b = 0x2, _1 = 01;
    look.tint = sample.zyx;
    look.tint.rb *= layout * vec3(0.5, 0.3, 0.2);
    while (bool more = texture > _1) {
        if (texture-- == a__b) continue;
        else if (!more ^^ switches.y) break;
        look.tint += smooth[texture] / 4;
    }
    if (ivec2[](ivec2(1), ivec2(2)) != ivec2[2](ivec2(1), ivec2(a__b)) || buffer.y > 1.2) discard;
    vec4 color = (a__b++, read(maps[1], sample.st));
    gl_FragData[0] = vec4(mix(look.tint, color.rgb * gl_Color.rgb, min(flat_, 0.5, 1)), switches.x);
}
