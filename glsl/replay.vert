// Draws vertices that have been through a vertex shader once already, and were then clipped, outlined,
// dashed or widened on the CPU. It only hands their values on.

attribute vec4 aPosition;

void main() {
    gl_Position = aPosition;

#define HAND_ON(given, result) result = given;
    EACH_VARYING(HAND_ON)
#define CLIP(i, distance) gl_ClipDistance[i] = distance;
    EACH_HOST_CLIP_PLANE(CLIP)

#if SHAPE == POINTS
    placePoint(vExtra.y);
#endif
}
