varying vec3 normal, toLight, halfway;
varying vec4 diffuse;

void main()
{
    vec4 eye = gl_ModelViewMatrix * gl_Vertex;
    normal = gl_NormalMatrix * gl_Normal;
    toLight = gl_LightSource[1].position.xyz - eye.xyz * gl_LightSource[1].position.w;
    halfway = gl_LightSource[1].halfVector.xyz;
    diffuse = gl_FrontMaterial.diffuse * gl_LightSource[1].diffuse;
    gl_TexCoord[0] = gl_TextureMatrix[0] * gl_MultiTexCoord0;
    gl_FogFragCoord = -eye.z;
    gl_ClipVertex = eye;
    gl_Position = ftransform();
}
