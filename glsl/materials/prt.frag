// Shows the radiance of prt.vert, and fades it into the background by its alpha. It follows film.glsl.
uniform vec3 background;

void main() {
    gl_FragColor = vec4(mix(background, film(gl_TexCoord[0].rgb), gl_TexCoord[0].a), 1.0);
}
