#version 120
// Draw slices that face the eye, from back to front, with glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA).
uniform sampler3D voxels;    // the value in alpha, and the direction in which it rises as (n + 1) / 2
uniform sampler1D transfer;  // from a value to a colour, and to an extinction in alpha
uniform float density = 1.0;  // the extinction for an alpha of 1, per unit of length
uniform float spacing;        // of the slices
uniform bool shaded = false;
varying vec3 position;

// The share of the light that gets through.
float beerLambert(float sigma, float way) {
    return exp(-sigma * way);
}

// Lights the surface of equal values from either side. Where the values are level, there is none.
vec3 shade(vec3 color, vec3 rise) {
    vec3 n = gl_NormalMatrix * rise;
    float diffuse = abs(dot(n, vec3(-0.42, 0.64, 0.64)));
    float highlight = dot(n, vec3(-0.23, 0.35, 0.91));
    highlight *= highlight;
    highlight *= highlight;
    highlight *= highlight;
    highlight *= highlight;
    return color * (1.0 - 0.65 * dot(n, n) + 0.8 * diffuse) + 0.4 * highlight * highlight;
}

void main() {
    vec4 voxel = texture3D(voxels, gl_TexCoord[0].stp);
    vec4 matter = texture1D(transfer, voxel.a);
    // A ray off the axis goes further from one slice to the next.
    float way = spacing * length(position) / abs(position.z);
    float alpha = 1.0 - beerLambert(density * matter.a, way);
    gl_FragColor = alpha * vec4(shaded ? shade(matter.rgb, 2.0 * voxel.rgb - 1.0) : matter.rgb, 1.0);
    // A thin slice adds only a level or two of 255. If all slices rounded the same way, the errors would add up and
    // tint the volume, so each gets another offset of up to half a level.
    gl_FragColor += (fract(0.618 * position.z / spacing) - 0.5) / 255.0;
}
