#version 120
#extension GL_ARB_shader_texture_lod : require
uniform sampler3D block;
uniform samplerCube sky;
uniform sampler2DRect screen;
uniform sampler2DShadow depths;
varying vec4 gl_TexCoord[6];

vec4 sum(vec4 all[gl_MaxTextureCoords]) { return all[0] + all[7]; }
vec4 glow(gl_LightSourceParameters light) { return light.ambient * light.spotCosCutoff; }

void main() {
    vec4 at = gl_TexCoord[int(gl_FragCoord.x) / 100];
    gl_FragColor = texture3DProj(block, at, 0.5) + textureCubeLod(sky, at.stp, 2) + texture2DRect(screen, gl_PointCoord)
        + shadow2DProjGradARB(depths, at, dFdx(at.st), dFdy(at.st)) + sum(gl_EyePlaneS) + glow(gl_LightSource[7])
        + gl_Color * gl_SecondaryColor + gl_BackMaterial.emission + noise3(at.st).xyzz;
    gl_FragDepth = gl_DepthRange.near + fwidth(at.q);
}
