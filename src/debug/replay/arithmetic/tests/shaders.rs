//! Users' shaders, buffers of floats, and what the arithmetic leaves out.

use super::{fixed_function::upright, *};

fn use_shaders(gl: &mut Gl, vertex: &str, fragment: &str) -> u32 {
    let stages = [(ShaderStage::Vertex, "v", vertex), (ShaderStage::Fragment, "f", fragment)];
    let program =
        gl.build_program(&Vec::from_iter(stages.into_iter().filter(|it| !it.2.is_empty()))).unwrap();
    gl.use_program(program);
    program
}

#[test]
fn the_shaders_of_the_course() {
    for (seed, name) in (0..).zip(["diffuse", "pass_through", "swizzles", "textured", "waves"]) {
        let read = |stage| {
            std::fs::read_to_string(format!("{}/glsl/course/{name}.{stage}", env!("CARGO_MANIFEST_DIR")))
                .unwrap()
        };
        let random = &mut Rng::with_seed(seed);
        assert_agrees(&mut open(Api::Core), name, |gl| {
            use_shaders(gl, &read("vert"), &read("frag"));
            lights(gl, random);
            texture(gl, random, TextureTarget::Texture2D, InternalFormat::Rgb, 1, 0);
            slanted(gl, random);
        });
    }
}

/// Each colour is scrambled from many numbers, so that a mistake in any of them shows.
const SHADERS: [(&str, &str); 8] = [
    ("", "void main() { gl_FragColor = gl_Color * texture2DProj(image, gl_TexCoord[1]) + gl_SecondaryColor * gl_FogFragCoord / 3.0; }"),
    (
        "void main() { gl_Position = ftransform(); gl_FrontColor = 1.5 * gl_Color; gl_BackColor = texture2DLod(image, gl_Normal.xy, 1.0);
        gl_FrontSecondaryColor = gl_SecondaryColor; gl_TexCoord[0].st = gl_MultiTexCoord2.ts; gl_FogFragCoord = gl_FogCoord; }",
        "",
    ),
    ("", "void main() { if (gl_FragCoord.x < 10.0) discard; gl_FragData[0] = vec4(gl_FragCoord.yzw * vec3(0.03, 1, 2), gl_FrontFacing); }"),
    ("", "void main() { vec4 t = gl_TexCoord[0]; gl_FragColor = vec4(4.0 * fwidth(t.s * t.t), 0.5 + 3.0 * dFdy(t.st), 0.5 + dFdx(t.p)); }"),
    ("", "void main() { vec4 t = gl_TexCoord[0]; gl_FragColor = 0.5 + 0.5 * vec4(noise1(t.s), noise2(t.stp), noise4(t).w); }"),
    ("", "void main() { vec2 at = gl_FragCoord.xy / 4.0 + 0.01; gl_FragColor = texture2D(image, at, 0.6) * texture2D(image, texture2D(image, at).rg * 0.01 + 0.3); }"),
    (
        "attribute mat2 spin; varying mat2 turned; varying vec3 rest[2];
        void main() { gl_Position = gl_ProjectionMatrix * gl_ModelViewMatrix * gl_Vertex; turned = spin * gl_Color.r;
        rest[0] = gl_NormalMatrix * gl_Normal * gl_NormalScale; rest[1] = (gl_ModelViewProjectionMatrixInverseTranspose * gl_TextureMatrixInverse[0] * gl_Vertex).xyz; }",
        "varying mat2 turned; varying vec3 rest[2]; struct Part { int count; vec2 shift[2]; }; uniform Part parts[2]; uniform bool on = true;
        void main() { vec3 sum = rest[0] + rest[1]; for (int i = 0; i < parts[1].count; i++) sum.xy += turned * parts[i].shift[1];
        gl_FragColor = 0.5 + 0.5 * sin(vec4(sum, on)); }",
    ),
    (
        "varying vec4 sum; void main() { gl_Position = ftransform(); gl_LightSourceParameters l = gl_LightSource[2];
        sum = gl_FrontLightProduct[2].specular + gl_BackLightProduct[0].diffuse + gl_BackLightModelProduct.sceneColor + l.halfVector + l.position
        + vec4(l.spotDirection, l.spotCosCutoff) + l.constantAttenuation + gl_FrontMaterial.shininess + gl_LightModel.ambient; }",
        "varying vec4 sum; void main() { gl_FragColor = 0.5 + 0.5 * sin(sum + gl_BackMaterial.ambient + gl_Fog.color * gl_Fog.scale
        + gl_EyePlaneT[1] + gl_ObjectPlaneS[0] * gl_DepthRange.diff + gl_Point.distanceConstantAttenuation + gl_TextureEnvColor[0] + gl_ClipPlane[1]); }",
    ),
];

#[test]
fn either_stage_or_both_may_be_the_users() {
    let (mut shaders, mut verdicts) = (SHADERS.iter().flat_map(|it| [it; 2]), Vec::new());
    for_seeds(2 * SHADERS.len() as u64, |gl, case, random| {
        let whole = |text: &str| {
            if text.is_empty() {
                String::new()
            } else {
                format!("#version 120\nuniform sampler2D image;\n{text}")
            }
        };
        let (vertex, fragment) = shaders.next().unwrap();
        verdicts.extend(assert_agrees(gl, case, |gl| {
            let program = use_shaders(gl, &whole(vertex), &whole(fragment));
            gl.set_uniform("parts[1].count", 2);
            gl.set_uniform("parts[0].shift[1]", [0.3, 0.9]);
            gl.set_uniform("parts[1].shift[1]", [-0.7, 0.2]);
            if let Ok(first) = u32::try_from(gl.get_attrib_location(program, "spin")) {
                (first..first + 2).for_each(|column| gl.vertex_attrib(column, color(random)));
            }
            texture(gl, random, TextureTarget::Texture2D, InternalFormat::Rgba, 4, 0);
            if !fragment.is_empty() && !fragment.contains("Proj") {
                gl.tex_parameter(TextureTarget::Texture2D, TexParam::MinFilter, Filter::LinearMipmapLinear);
            }
            gl.tex_env(TexEnvParam::Color, color(random));
            gl.clip_plane(ClipPlane::P1, color(random));
            lights(gl, random);
            fog(gl, random);
            use Capability::*;
            [Lighting, ColorSum, VertexProgramTwoSide].into_iter().for_each(|it| maybe(gl, random, it));
            gl.shade_model(any(random));
            gl.matrix_mode(MatrixMode::Texture);
            gl.load_matrix(Mat4::from_rotation_z(0.4));
            slanted(gl, random);
        }));
    });
    assert!(verdicts.contains(&Verdict::Discarded));
}

#[test]
fn a_buffer_of_floats_is_not_clamped() {
    let all = explained(&mut open(Api::Core), &PIXELS[..1], |gl| {
        let image = Pixels::new([SIDE as i32; 2], PixelFormat::Rgba, &[2.5_f32; (4 * SIDE * SIDE) as usize]);
        gl.bind_texture(TextureTarget::Texture2D, 1);
        gl.tex_image_2d(TextureTarget::Texture2D, 0, InternalFormat::Rgba32f, image);
        gl.bind_framebuffer(FramebufferTarget::Both, 1);
        gl.framebuffer_texture_2d(
            FramebufferTarget::Both,
            Attachment::Color0,
            TextureTarget::Texture2D,
            1,
            0,
        );
        use_shaders(gl, "", "void main() { gl_FragColor = vec4(-4.0, 0.0, 1.0, 8.0); }");
        gl.enable(Capability::Blend);
        gl.blend_func(BlendFactor::One, BlendFactor::One);
        upright(gl, Vec3::ZERO, 1.0);
    });
    assert_eq!([all[0].1.computed, all[0].1.drawn], [Some(vec4(-1.5, 2.5, 3.5, 10.5)); 2]);
}

#[test]
fn what_the_numbers_leave_out_is_named_and_a_difference_is_noticed() {
    let caveats = |gl: &mut Offscreen, at, draw: fn(&mut Gl)| explained(gl, &[at], draw).pop().unwrap().1;
    let mut gl = open(Api::Core);
    let rim = caveats(&mut gl, [19, 18], |gl| {
        gl.enable(Capability::PointSmooth);
        gl.point_size(8.0);
        gl.primitive(Primitive::Points, |gl| gl.vertex([0.0, 0.0]));
    });
    assert!(rim.caveats == [Caveat::Smooth] && rim.disagreement() > Some(50.0));
    let long = caveats(&mut gl, [3, 9], |gl| {
        use_shaders(
            gl,
            "",
            "void main() { float x = 0.0; while (x < 6e4 + gl_FragCoord.x) x++; gl_FragColor = vec4(x); }",
        );
        gl.rect([-0.85, -0.45], [-0.74, -0.37]);
    });
    assert!(long.caveats == [Caveat::TooLong] && long.computed.is_none() && long.drawn.is_some());

    let mut gl = Offscreen::open(Api::Core, [SIDE; 2], Visual { samples: 4, ..Visual::default() }).unwrap();
    let [edge, inside] =
        [[16, 3], [20, 3]].map(|at| caveats(&mut gl, at, |gl| gl.rect([0.03, -1.0], [1.0, 1.0])));
    assert!(edge.caveats == [Caveat::Multisampled] && edge.disagreement().is_some());
    assert!(inside.caveats.is_empty() && inside.disagreement().is_none());
}
