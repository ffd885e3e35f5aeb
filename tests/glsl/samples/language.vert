#version 120
#define MAX(a, b) ((a) > (b) ? (a) : (b))
#define TWICE(x) x, x

struct Wave { float height; vec2 way[2]; };
struct Sea { Wave waves[2]; bool calm; };

const int COUNT = MAX(MAX(1, 2), 0) + int(sqrt(1.5));
const float[] WEIGHTS = float[](0.25, 1, .5e0);
uniform Sea sea = Sea(Wave[2](Wave(0.1, vec2[](TWICE(vec2(1, 2)))), Wave(0.05f, vec2[](vec2(3), vec2(-1)))), false);
uniform mat2x3 spread = mat2x3(1, 0, 0.5, 0, 1, 0.25);

invariant gl_Position;
centroid varying vec3 sample;
varying float flat_, smooth[COUNT];
varying mat3x2 layout;
varying vec3 buffer;

float open[];
float lifted = gl_Vertex.y * 2;

void split(float x, out int whole, inout float rest) {
    whole = int(x);
    rest += x - whole;
}

float swell(const in Wave wave, vec2 at) {
    return wave.height * sin(dot(wave.way[0] + wave.way[1], at));
}

float swell(Sea of, vec2 at) {
    float sum = 0;
    for (int i = 0; i < of.waves.length(); ++i) sum += swell(of.waves[i], at) * WEIGHTS[i];
    return of.calm ? 0 : sum;
}

float[COUNT] ramp(float);

void main() {
    float x = 1, whole, rest = 0;
    split(gl_Vertex.x * 2.7 + 4, whole, rest);
    open[2] = max(x, 0);
    vec2 parts = vec2(0);
    rest > 0.5 ? split(rest, parts[int(x)], x) : split(0, parts[0], x);
    x += parts.y;
    {
        float x = x / 2;
        flat_ = x * open[2] - -rest * .3;
    }
    sample = spread * gl_MultiTexCoord0.st * 0.5;
    smooth = ramp(whole / 8);
    layout = transpose(outerProduct(abs(gl_Normal), vec2(1, 0.5)));
    buffer = mat3(gl_ModelViewMatrix) * gl_Normal + lifted;
    gl_FrontColor = gl_Color;
    gl_Position = gl_ModelViewProjectionMatrix * (gl_Vertex + vec4(0, swell(sea, gl_Vertex.xz), 0, 0));
}

float[COUNT] ramp(float from) {
    float steps[COUNT];
    int i = 0;
    do { steps[i] = from + 0.1 * i; } while (++i < COUNT);
    return steps;
}
