// What a user's shader starts with: GLSL 1.20, chapters 7 and 8, with ARB_texture_rectangle and
// ARB_shader_texture_lod. Only our checker reads this file. The definitions are the host's own, or are in
// state.glsl, sampling.glsl, noise.glsl and program.*.

const int gl_MaxLights = LIGHTS;
const int gl_MaxClipPlanes = CLIP_PLANES;
const int gl_MaxTextureUnits = TEXTURE_UNITS;
const int gl_MaxTextureCoords = TEXTURE_UNITS;
const int gl_MaxVertexAttribs = VERTEX_ATTRIBS;
const int gl_MaxVertexUniformComponents = UNIFORM_COMPONENTS;
const int gl_MaxFragmentUniformComponents = UNIFORM_COMPONENTS;
const int gl_MaxVaryingFloats = VARYING_FLOATS;
const int gl_MaxVertexTextureImageUnits = TEXTURE_UNITS;
const int gl_MaxCombinedTextureImageUnits = TEXTURE_UNITS;
const int gl_MaxTextureImageUnits = TEXTURE_UNITS;
const int gl_MaxDrawBuffers = DRAW_BUFFERS;

// Inputs and outputs

varying vec4 gl_TexCoord[];
varying float gl_FogFragCoord;

#if VERTEX
attribute vec4 gl_Vertex, gl_Color, gl_SecondaryColor;
attribute vec4 gl_MultiTexCoord0, gl_MultiTexCoord1, gl_MultiTexCoord2, gl_MultiTexCoord3;
attribute vec4 gl_MultiTexCoord4, gl_MultiTexCoord5, gl_MultiTexCoord6, gl_MultiTexCoord7;
attribute vec3 gl_Normal;
attribute float gl_FogCoord;
varying vec4 gl_FrontColor, gl_BackColor, gl_FrontSecondaryColor, gl_BackSecondaryColor;
vec4 gl_Position, gl_ClipVertex;
float gl_PointSize;
#else
varying vec4 gl_Color, gl_SecondaryColor, gl_FragCoord;
varying vec2 gl_PointCoord;
varying bool gl_FrontFacing;
vec4 gl_FragColor, gl_FragData[gl_MaxDrawBuffers];
float gl_FragDepth;
#endif

// State

#define MATRICES(name, n) uniform mat4 name n, name##Inverse n, name##Transpose n, name##InverseTranspose n;
MATRICES(gl_ModelViewMatrix, )
MATRICES(gl_ProjectionMatrix, )
MATRICES(gl_ModelViewProjectionMatrix, )
MATRICES(gl_TextureMatrix, [gl_MaxTextureCoords])
uniform mat3 gl_NormalMatrix;
uniform float gl_NormalScale;
uniform vec4 gl_ClipPlane[gl_MaxClipPlanes];
uniform vec4 gl_TextureEnvColor[gl_MaxTextureUnits];
uniform vec4[gl_MaxTextureCoords] gl_EyePlaneS, gl_EyePlaneT, gl_EyePlaneR, gl_EyePlaneQ;
uniform vec4[gl_MaxTextureCoords] gl_ObjectPlaneS, gl_ObjectPlaneT, gl_ObjectPlaneR, gl_ObjectPlaneQ;

uniform struct gl_DepthRangeParameters { float near, far, diff; } gl_DepthRange;
uniform struct gl_FogParameters { vec4 color; float density, start, end, scale; } gl_Fog;
uniform struct gl_PointParameters {
    float size, sizeMin, sizeMax, fadeThresholdSize;
    float distanceConstantAttenuation, distanceLinearAttenuation, distanceQuadraticAttenuation;
} gl_Point;
uniform struct gl_MaterialParameters {
    vec4 emission, ambient, diffuse, specular;
    float shininess;
} gl_FrontMaterial, gl_BackMaterial;
uniform struct gl_LightSourceParameters {
    vec4 ambient, diffuse, specular, position, halfVector;
    vec3 spotDirection;
    float spotExponent, spotCutoff, spotCosCutoff;
    float constantAttenuation, linearAttenuation, quadraticAttenuation;
} gl_LightSource[gl_MaxLights];
uniform struct gl_LightModelParameters { vec4 ambient; } gl_LightModel;
uniform struct gl_LightModelProducts { vec4 sceneColor; } gl_FrontLightModelProduct, gl_BackLightModelProduct;
uniform struct gl_LightProducts {
    vec4 ambient, diffuse, specular;
} gl_FrontLightProduct[gl_MaxLights], gl_BackLightProduct[gl_MaxLights];

// Functions

#define ON_FLOATS(T) \
    T radians(T); T degrees(T); T sin(T); T cos(T); T tan(T); T asin(T); T acos(T); T atan(T); T atan(T, T); \
    T pow(T, T); T exp(T); T log(T); T exp2(T); T log2(T); T sqrt(T); T inversesqrt(T); \
    T abs(T); T sign(T); T floor(T); T ceil(T); T fract(T); \
    T mod(T, T); T mod(T, float); T min(T, T); T min(T, float); T max(T, T); T max(T, float); \
    T clamp(T, T, T); T clamp(T, float, float); T mix(T, T, T); T mix(T, T, float); \
    T step(T, T); T step(float, T); T smoothstep(T, T, T); T smoothstep(float, float, T); \
    float length(T); float distance(T, T); float dot(T, T); T normalize(T); \
    T faceforward(T, T, T); T reflect(T, T); T refract(T, T, float); \
    float noise1(T); vec2 noise2(T); vec3 noise3(T); vec4 noise4(T);
ON_FLOATS(float) ON_FLOATS(vec2) ON_FLOATS(vec3) ON_FLOATS(vec4)
vec3 cross(vec3, vec3);

#if VERTEX
vec4 ftransform();
#else
#define DERIVATIVES(T) T dFdx(T); T dFdy(T); T fwidth(T);
DERIVATIVES(float) DERIVATIVES(vec2) DERIVATIVES(vec3) DERIVATIVES(vec4)
#endif

#define ON_MATRIX(c, r) \
    mat##c##x##r matrixCompMult(mat##c##x##r, mat##c##x##r); \
    mat##c##x##r outerProduct(vec##r, vec##c); mat##c##x##r transpose(mat##r##x##c);
#define EQUALITY(B, T) B equal(T, T); B notEqual(T, T);
#define ORDER(B, T) B lessThan(T, T); B lessThanEqual(T, T); B greaterThan(T, T); B greaterThanEqual(T, T);
#define OF_SIZE(n) \
    ON_MATRIX(n, 2) ON_MATRIX(n, 3) ON_MATRIX(n, 4) \
    EQUALITY(bvec##n, vec##n) EQUALITY(bvec##n, ivec##n) EQUALITY(bvec##n, bvec##n) \
    ORDER(bvec##n, vec##n) ORDER(bvec##n, ivec##n) \
    bool any(bvec##n); bool all(bvec##n); bvec##n not(bvec##n);
OF_SIZE(2) OF_SIZE(3) OF_SIZE(4)

// S is the sampler, C its coordinates and D their derivatives. Rectangles have no levels to choose from.
#define RECTANGLE(name, S, C, D) vec4 name(S, C); vec4 name##GradARB(S, C, D, D);
#if VERTEX
#define LOOKUP(name, S, C, D) RECTANGLE(name, S, C, D) vec4 name##Lod(S, C, float);
#else
#define LOOKUP(name, S, C, D) RECTANGLE(name, S, C, D) vec4 name##Lod(S, C, float); vec4 name(S, C, float);
#endif
LOOKUP(texture1D, sampler1D, float, float)
LOOKUP(texture1DProj, sampler1D, vec2, float)
LOOKUP(texture1DProj, sampler1D, vec4, float)
LOOKUP(texture2D, sampler2D, vec2, vec2)
LOOKUP(texture2DProj, sampler2D, vec3, vec2)
LOOKUP(texture2DProj, sampler2D, vec4, vec2)
LOOKUP(texture3D, sampler3D, vec3, vec3)
LOOKUP(texture3DProj, sampler3D, vec4, vec3)
LOOKUP(textureCube, samplerCube, vec3, vec3)
LOOKUP(shadow1D, sampler1DShadow, vec3, float)
LOOKUP(shadow1DProj, sampler1DShadow, vec4, float)
LOOKUP(shadow2D, sampler2DShadow, vec3, vec2)
LOOKUP(shadow2DProj, sampler2DShadow, vec4, vec2)
RECTANGLE(texture2DRect, sampler2DRect, vec2, vec2)
RECTANGLE(texture2DRectProj, sampler2DRect, vec3, vec2)
RECTANGLE(texture2DRectProj, sampler2DRect, vec4, vec2)
RECTANGLE(shadow2DRect, sampler2DRectShadow, vec3, vec2)
RECTANGLE(shadow2DRectProj, sampler2DRectShadow, vec4, vec2)
