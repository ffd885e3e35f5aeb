// glEvalMesh on the host: OpenGL 2.1, section 5.1. Only control points are uploaded.
//
// Each patch is one instance of a grid whose nodes are numbered row by row. The instance's attributes are the
// current values, and its aPosition.x is where its maps start in `controlPoints`. A map is the parameters of
// the first and of the last node, and then its points row by row. A curve is a patch of one row.

uniform sampler2D controlPoints;
uniform vec4 meshSize;  // x and y, in nodes

vec4 controlEntry(int at) {
    return texelFetch(controlPoints, ivec2(at & (TABLE_WIDTH - 1), at >> TABLE_SHIFT), 0);
}

// The Bernstein polynomials of this order at t, and those of the order below, which weigh the differences
// in a derivative. At either end one is exactly 1 and the others are 0, so neighbours meet.
void bernstein(int order, float t, out float weights[HIGHEST_ORDER], out float lower[HIGHEST_ORDER]) {
    weights[0] = lower[0] = 1.0;
    for (int degree = 1; degree < order; degree++) {
        float carried = 0.0;
        for (int i = 0; i < degree; i++) {
            lower[i] = weights[i];
            weights[i] = carried + (1.0 - t) * lower[i];
            carried = t * lower[i];
        }
        weights[degree] = carried;
    }
}

struct Tangents {
    vec4 point;
    vec4 alongU;
    vec4 alongV;
};

// p(u, v) = Σ Bj(v) Σ Bi(u) Pij. Differences come first, so an edge that is one point has no slope at all.
Tangents bezierPatch(int first, ivec2 order, vec2 at) {
    float uWeights[HIGHEST_ORDER], uLower[HIGHEST_ORDER], vWeights[HIGHEST_ORDER], vLower[HIGHEST_ORDER];
    bernstein(order.x, at.x, uWeights, uLower);
    bernstein(order.y, at.y, vWeights, vLower);

    Tangents sum = Tangents(vec4(0.0), vec4(0.0), vec4(0.0));
    vec4 rowBefore = vec4(0.0);
    for (int j = 0; j < order.y; j++) {
        vec4 before = controlEntry(first + j * order.x);
        vec4 row = uWeights[0] * before, slope = vec4(0.0);
        for (int i = 1; i < order.x; i++) {
            vec4 point = controlEntry(first + j * order.x + i);
            row += uWeights[i] * point;
            slope += uLower[i - 1] * (point - before);
            before = point;
        }
        sum.point += vWeights[j] * row;
        sum.alongU += vWeights[j] * slope;
        if (j > 0) sum.alongV += vLower[max(j - 1, 0)] * (row - rowBefore);
        rowBefore = row;
    }
    return Tangents(sum.point, sum.alongU * float(order.x - 1), sum.alongV * float(order.y - 1));
}

// The node that is being evaluated.
int nodeNumber;

// Where it lies in the unit square of the map that starts there.
vec2 parameters(int map) {
    int width = int(meshSize.x);
    vec2 node = vec2(nodeNumber % width, nodeNumber / width), last = meshSize.xy - 1.0;
    vec4 ends = controlEntry(map);
    return mix(ends.xy + (ends.zw - ends.xy) * node / max(last, 1.0), ends.zw, equal(node, last));
}

// The position, and ∂p/∂u × ∂p/∂v of the rational patch. At a pole that product vanishes, and is taken again
// a small step inside.
void surface(int map, out vec4 position, out vec3 normal) {
    vec2 at = parameters(map);
    bool stepped = false;
    while (true) {
        Tangents here = bezierPatch(map + 1, POSITION_ORDER, at);
        if (!bool(RATIONAL)) here.point.w = 1.0;
        if (!stepped) position = here.point;
        vec3 alongU = here.alongU.xyz * here.point.w - here.point.xyz * here.alongU.w;
        vec3 alongV = here.alongV.xyz * here.point.w - here.point.xyz * here.alongV.w;
        float scale = inversesqrt(max(dot(alongU, alongU) + dot(alongV, alongV), 1e-36));
        normal = cross(alongU * scale, alongV * scale);
        if (!bool(AUTO_NORMAL) || stepped || length(normal) > 1e-4) break;
        at = mix(at, vec2(0.5), 2e-3);
        stepped = true;
    }
    normal = unit(normal);
}

// The value of the map that starts there, if it has an order. Moves on to the next map.
vec4 nextValue(inout int map, ivec2 order, vec4 current) {
    if (order.x == 0) return current;
    vec4 value = bezierPatch(map + 1, order, parameters(map)).point;
    map += 1 + order.x * order.y;
    return value;
}

vec4 evaluatedPosition, evaluatedNormal, evaluatedColor, evaluatedTexCoord;

void evaluateNode(int number) {
    nodeNumber = number;
    int map = int(aPosition.x);
    vec3 ownNormal;
    surface(map, evaluatedPosition, ownNormal);
    map += 1 + POSITION_ORDER.x * POSITION_ORDER.y;
    evaluatedNormal = vec4(bool(AUTO_NORMAL) ? ownNormal : nextValue(map, NORMAL_ORDER, aNormal).xyz, aNormal.w);
    evaluatedColor = nextValue(map, COLOR_ORDER, aColor);
    evaluatedTexCoord = nextValue(map, TEX_COORD_ORDER, vec4(0.0));
}

vec4 aLitPosition;

void evaluateMaps() {
    evaluateNode(gl_VertexID);
#if FLAT_CELLS
    // Both halves of a cell end in the same corner, and take the colour of the one in the next row.
    vec4 position = evaluatedPosition, texCoord = evaluatedTexCoord;
    evaluateNode(gl_VertexID + int(meshSize.x));
    aLitPosition = evaluatedPosition;
    evaluatedPosition = position;
    evaluatedTexCoord = texCoord;
#endif
}

// From here on, the vertex is like any other.
#define aPosition evaluatedPosition
#define aNormal evaluatedNormal
#define aColor evaluatedColor
#if EVALUATES_TEX_COORD
#define glMultiTexCoord0 evaluatedTexCoord
#endif
