#version 120
// Shows a shadow map in greys, with white for near. A perspective one holds 1/distance, which would look almost all black.

uniform sampler2D depths;
uniform vec4 toReciprocal;  // its product with (s, t, depth, 1) is 1/q, where q is the distance along the view
const float FURTHEST = 0.99;  // the depth of the scene's far end, for a map keeps a margin

void main() {
    float depth = min(texture2D(depths, gl_TexCoord[0].st).r, FURTHEST);
    float here = dot(toReciprocal, vec4(gl_TexCoord[0].st, depth, 1.0));
    float far = dot(toReciprocal, vec4(gl_TexCoord[0].st, FURTHEST, 1.0));
    float away = abs(toReciprocal.z) > 0.01 * abs(far) ? far / here : depth;
    // Little lies close to a light, so the square saves most greys for the far half.
    gl_FragColor = vec4(vec3(1.0 - away * away), 1.0);
}
