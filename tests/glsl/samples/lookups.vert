#version 120
uniform sampler2D heights;
uniform sampler1DShadow gate;
attribute mat2 turn;
attribute float lift;

void main() {
    float height = texture2DLod(heights, gl_Vertex.xz, 1.0).r + texture2DProj(heights, gl_Vertex).g;
    gl_BackColor = gl_FrontColor = shadow1D(gate, gl_Normal) + noise4(gl_Vertex) + noise1(lift);
    gl_FrontSecondaryColor = gl_SecondaryColor + gl_ClipPlane[int(gl_FogCoord)];
    gl_TexCoord[5] = vec4(turn * gl_MultiTexCoord7.st, height, gl_NormalScale);
    gl_PointSize = gl_Point.size;
    gl_Position = gl_ProjectionMatrix * gl_ModelViewMatrixInverseTranspose * gl_Vertex;
}
