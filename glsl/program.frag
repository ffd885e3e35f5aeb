// Wraps a user's fragment shader, whose translation follows this file.

#define glFrontFacing facesFront()
#define glPointCoord pointCoord()
#define glFogFragCoord vExtra.x

vec4 glColor;
vec4 glSecondaryColor;
vec4 texCoords[TEXTURE_UNITS];
vec4 glFragColor = vec4(0.0);
vec4 glFragData[DRAW_BUFFERS];

void runShader();

void main() {
    startFragment();
    interpolatedColors(glColor, glSecondaryColor);
#define TAKE_COORDS(i, coords) texCoords[i] = coords;
    EACH_INTERPOLATED_COORD(TAKE_COORDS)
#if HAS_SURFACE
    currentObject = int(vSurface.x);
#endif
#if HAS_TRACKED
    trackedColor = vTracked;
#endif

    runShader();

    vec4 color = finishFragment(bool(WRITES_DATA) ? glFragData[0] : glFragColor);
#define COLOR_OF(i) (i > 0 && bool(WRITES_DATA) && !bool(OUTPUTS_ARE_COPIES) ? glFragData[i] : color)
    EACH_OUTPUT(WRITE)
}
