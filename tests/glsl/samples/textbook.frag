struct Layer { sampler2D map; float strength; };

uniform Layer layer;
varying vec3 normal, toLight, halfway;
varying vec4 diffuse;

void main()
{
    vec3 n = normalize(gl_FrontFacing ? normal : -normal);
    float lambert = max(dot(n, normalize(toLight)), 0.0);
    vec4 color = gl_FrontLightModelProduct.sceneColor + lambert * diffuse;
    color *= mix(texture2D(layer.map, gl_TexCoord[0].st), vec4(1.0), layer.strength);
    if (lambert > 0.0)
        color += gl_FrontLightProduct[1].specular * pow(max(dot(n, halfway), 0.0), gl_FrontMaterial.shininess);
    float clear = clamp((gl_Fog.end - gl_FogFragCoord) * gl_Fog.scale, 0.0, 1.0);
    gl_FragColor = vec4(mix(gl_Fog.color.rgb, color.rgb, clear), diffuse.a);
}
