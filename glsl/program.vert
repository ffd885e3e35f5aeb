// Wraps a user's vertex shader, whose translation follows this file.

#define glVertex aPosition
#define glNormal aNormal.xyz
#define glColor aColor
#define glSecondaryColor aSecondaryColor
#define glFogCoord aFogCoord.x

vec4 glFrontColor = vec4(0.0, 0.0, 0.0, 1.0);
vec4 glBackColor = vec4(0.0, 0.0, 0.0, 1.0);
vec4 glFrontSecondaryColor = vec4(0.0, 0.0, 0.0, 1.0);
vec4 glBackSecondaryColor = vec4(0.0, 0.0, 0.0, 1.0);
vec4 glClipVertex = vec4(0.0);
float glFogFragCoord = 0.0;
float glPointSize = 1.0;
vec4 texCoords[TEXTURE_UNITS];

vec4 glFtransform() {
    return toClip(currentObject, aPosition);
}

void runShader();

void main() {
#if EVALUATES
    evaluateMaps();
#endif
    currentObject = int(ROW);
    trackedColor = aColor;
    for (int i = 0; i < TEXTURE_UNITS; i++) texCoords[i] = vec4(0.0, 0.0, 0.0, 1.0);

    runShader();

    handOnFront(glFrontColor, glFrontSecondaryColor);
    handOnBack(glBackColor, glBackSecondaryColor);
#define PASS_COORDS(i, given, result, modes, transformed) result = texCoords[i];
    EACH_COORD(PASS_COORDS)

#if CLIP_PLANES > 0 && !WRITES_CLIP_VERTEX
    // The specification leaves this open. Going back to eye space cuts where fixed function would.
    glClipVertex = determinant(glProjectionMatrix()) == 0.0 ? gl_Position : inverse(glProjectionMatrix()) * gl_Position;
#endif
    finishVertex(glClipVertex, glFogFragCoord, bool(SIZES_POINTS) ? glPointSize : pointSize.x);
}
