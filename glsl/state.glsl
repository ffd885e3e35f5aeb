// GL's state as a user's shader sees it: GLSL 1.20, section 7.5. `gl_Fog` is translated to `glFog()`, and
// `gl_LightSource[i]` to `glLightSource(i)`.
//
// Matrices and materials come from the table of objects, so changing them ends no batch. The prelude
// declares the arrays whose names start with "state", each just long enough for what the program reads. Parts that
// a stage does not read are left out, which spares the host's compiler.

int currentObject = 0;
vec4 trackedColor = vec4(0.0);

// A small uniform may come from there too, and is then a variable that the shader starts by filling.
#if ROW_HAS_UNIFORMS
#define SMALL_UNIFORM
#define FETCH(name, value) name = value;
#else
#define SMALL_UNIFORM uniform
#define FETCH(name, value)
#endif
#define COLUMN(i) tailEntry(currentObject, i)

#define COLUMNS(array, i) mat4(array[4 * (i)], array[4 * (i) + 1], array[4 * (i) + 2], array[4 * (i) + 3])
#if READS_DERIVED_MATRICES
#define MATRICES(plain, inverted, transposed, both, parameters, value) mat4 plain parameters { return value; } mat4 inverted parameters { return inverse(value); } mat4 transposed parameters { return transpose(value); } mat4 both parameters { return transpose(inverse(value)); }
#else
#define MATRICES(plain, inverted, transposed, both, parameters, value) mat4 plain parameters { return value; }
#endif

MATRICES(glModelViewMatrix, glModelViewMatrixInverse, glModelViewMatrixTranspose, glModelViewMatrixInverseTranspose,
         (), matrixAt(currentObject, MODELVIEW_AT))
MATRICES(glProjectionMatrix, glProjectionMatrixInverse, glProjectionMatrixTranspose, glProjectionMatrixInverseTranspose,
         (), matrixAt(currentObject, PROJECTION_AT))
MATRICES(glModelViewProjectionMatrix, glModelViewProjectionMatrixInverse, glModelViewProjectionMatrixTranspose,
         glModelViewProjectionMatrixInverseTranspose, (), matrixAt(currentObject, 0))
MATRICES(glTextureMatrix, glTextureMatrixInverse, glTextureMatrixTranspose, glTextureMatrixInverseTranspose,
         (int i), COLUMNS(stateTextureMatrices, i))

mat3 glNormalMatrix() { return normalMatrix(currentObject); }
float glNormalScale() { return 1.0 / length(glNormalMatrix()[2]); }

#if READS_OTHER_STATE
vec4 glClipPlane(int i) { return stateClipPlanes[i]; }
vec4 glTextureEnvColor(int i) { return stateEnvColors[i]; }
vec4 glEyePlaneS(int i) { return stateEyePlanes[4 * i]; }
vec4 glEyePlaneT(int i) { return stateEyePlanes[4 * i + 1]; }
vec4 glEyePlaneR(int i) { return stateEyePlanes[4 * i + 2]; }
vec4 glEyePlaneQ(int i) { return stateEyePlanes[4 * i + 3]; }
vec4 glObjectPlaneS(int i) { return stateObjectPlanes[4 * i]; }
vec4 glObjectPlaneT(int i) { return stateObjectPlanes[4 * i + 1]; }
vec4 glObjectPlaneR(int i) { return stateObjectPlanes[4 * i + 2]; }
vec4 glObjectPlaneQ(int i) { return stateObjectPlanes[4 * i + 3]; }

struct glDepthRangeParameters { float near, far, diff; };

glDepthRangeParameters glDepthRange() {
    return glDepthRangeParameters(stateDepthRange[0].x, stateDepthRange[0].y, stateDepthRange[0].z);
}

struct glFogParameters { vec4 color; float density, start, end, scale; };

glFogParameters glFog() {
    return glFogParameters(stateFog[0], stateFog[1].x, stateFog[1].y, stateFog[1].z, stateFog[1].w);
}

struct glPointParameters {
    float size, sizeMin, sizeMax, fadeThresholdSize;
    float distanceConstantAttenuation, distanceLinearAttenuation, distanceQuadraticAttenuation;
};

glPointParameters glPoint() {
    vec4 sizes = statePoint[0], falloff = statePoint[1];
    return glPointParameters(sizes.x, sizes.y, sizes.z, sizes.w, falloff.x, falloff.y, falloff.z);
}
#endif

#if READS_LIGHTING
struct glMaterialParameters { vec4 emission, ambient, diffuse, specular; float shininess; };

// A row keeps the shininess in the specular colour's alpha, and both true alphas after the two sides.
glMaterialParameters materialOfSide(int side) {
    vec4 specular = materialEntry(currentObject, 4 * side + 3);
    return glMaterialParameters(
        tracks(side, EMISSION) ? trackedColor : materialEntry(currentObject, 4 * side),
        tracks(side, AMBIENT) ? trackedColor : materialEntry(currentObject, 4 * side + 1),
        tracks(side, DIFFUSE) ? trackedColor : materialEntry(currentObject, 4 * side + 2),
        tracks(side, SPECULAR) ? trackedColor : vec4(specular.rgb, materialEntry(currentObject, 8)[side]),
        specular.a);
}

glMaterialParameters glFrontMaterial() { return materialOfSide(0); }
glMaterialParameters glBackMaterial() { return materialOfSide(1); }

struct glLightSourceParameters {
    vec4 ambient, diffuse, specular, position, halfVector;
    vec3 spotDirection;
    float spotExponent, spotCutoff, spotCosCutoff;
    float constantAttenuation, linearAttenuation, quadraticAttenuation;
};

glLightSourceParameters glLightSource(int i) {
    int at = 7 * i;
    vec4 halfway = stateLights[at + 4], spot = stateLights[at + 5], falloff = stateLights[at + 6];
    return glLightSourceParameters(stateLights[at], stateLights[at + 1], stateLights[at + 2], stateLights[at + 3],
                                   vec4(halfway.xyz, 1.0), spot.xyz, spot.w, falloff.w, halfway.w,
                                   falloff.x, falloff.y, falloff.z);
}

struct glLightModelParameters { vec4 ambient; };
struct glLightModelProducts { vec4 sceneColor; };
struct glLightProducts { vec4 ambient, diffuse, specular; };

glLightModelParameters glLightModel() { return glLightModelParameters(stateSceneAmbient[0]); }

// The specification gives the products no alpha. Drivers take the material's, as fixed lighting does.
glLightModelProducts sceneProduct(glMaterialParameters material) {
    vec4 color = material.emission + material.ambient * stateSceneAmbient[0];
    return glLightModelProducts(vec4(color.rgb, material.diffuse.a));
}

glLightProducts lightProducts(glMaterialParameters material, glLightSourceParameters light) {
    return glLightProducts(material.ambient * vec4(light.ambient.rgb, 1.0), material.diffuse * vec4(light.diffuse.rgb, 1.0),
                           material.specular * vec4(light.specular.rgb, 1.0));
}

glLightModelProducts glFrontLightModelProduct() { return sceneProduct(glFrontMaterial()); }
glLightModelProducts glBackLightModelProduct() { return sceneProduct(glBackMaterial()); }
glLightProducts glFrontLightProduct(int i) { return lightProducts(glFrontMaterial(), glLightSource(i)); }
glLightProducts glBackLightProduct(int i) { return lightProducts(glBackMaterial(), glLightSource(i)); }
#endif
