#version 120
uniform vec3 color = vec3(0.27, 0.79, 0.77);
uniform float ambient = 0.2;
varying vec3 normal;

void main() {
    // Lambert's law: light falls off with the cosine of its angle to the normal.
    vec3 toLight = normalize(gl_LightSource[0].position.xyz);
    float lambert = max(dot(normalize(normal), toLight), 0.0);
    gl_FragColor = vec4(color * mix(ambient, 1.0, lambert), 1.0);
}
