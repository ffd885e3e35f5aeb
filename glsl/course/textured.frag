#version 120
uniform sampler2D map;
uniform float ambient = 0.25;
varying vec3 normal;

void main() {
    vec3 color = texture2D(map, gl_TexCoord[0].st).rgb;
    vec3 toLight = normalize(gl_LightSource[0].position.xyz);
    float lambert = max(dot(normalize(normal), toLight), 0.0);
    gl_FragColor = vec4(color * mix(ambient, 1.0, lambert), 1.0);
}
