//! Users' shaders: the language, its built-ins, attributes and outputs.

use glclassic::{
    prelude::{ShaderStage::*, *},
    testing::Api,
};

use crate::harness::*;

const T2D: TextureTarget = TextureTarget::Texture2D;
pub const PLAIN_VERTEX: &str = "void main() { gl_Position = ftransform(); gl_FrontColor = gl_Color; }";

#[track_caller]
pub fn use_shaders(gl: &mut Gl, shaders: &[(ShaderStage, &str)]) -> u32 {
    let named = Vec::from_iter(shaders.iter().map(|&(stage, text)| (stage, "test", text)));
    let program = gl.build_program(&named).unwrap_or_else(|error| panic!("{error}"));
    gl.use_program(program);
    program
}

pub fn use_textbook(gl: &mut Gl) {
    let (vertex, fragment) =
        (include_str!("../glsl/samples/textbook.vert"), include_str!("../glsl/samples/textbook.frag"));
    use_shaders(gl, &[(Vertex, vertex), (Fragment, fragment)]);
    gl.set_uniform("layer.strength", 0.5);
    gl.light(Light::L1, LightParam::Diffuse, [1.0, 0.9, 0.8, 1.0]);
    gl.light(Light::L1, LightParam::Specular, [0.5, 0.6, 0.7, 1.0]);
    gl.light(Light::L1, LightParam::Position, [1.0, 2.0, 1.5, 0.0]);
    gl.material(Face::FrontAndBack, MaterialParam::Specular, [0.9, 0.9, 0.9, 1.0]);
    gl.material(Face::FrontAndBack, MaterialParam::Shininess, 12.0);
    gl.fog(FogParam::End, 9.0);
    texture(gl, InternalFormat::Rgb, 1);
}

#[test]
fn the_whole_language() {
    once(|gl| {
        let (vertex, fragment) =
            (include_str!("../glsl/samples/language.vert"), include_str!("../glsl/samples/language.frag"));
        use_shaders(gl, &[(Vertex, vertex), (Fragment, fragment)]);
        gl.active_texture(TextureUnit::T2);
        texture(gl, InternalFormat::Rgb, 3);
        gl.set_uniform("maps", &[0, 2][..]);
        gl.set_uniform("sea.waves[1].way[1]", [2.0, -4.0]);
        camera(gl);
        torus(gl);
    });
}

#[test]
fn matrices_and_materials_change_within_one_draw() {
    let draw = |gl: &mut Gl| {
        camera(gl);
        use_textbook(gl);
        for index in 0..3 {
            gl.material(Face::Front, MaterialParam::Diffuse, hue(index));
            gl.with_matrix(|gl| {
                gl.translate([0.7 * index as f32 - 0.7, 0.0, 0.0]);
                gl.rotate(50.0 * index as f32, Vec3::X);
                gl.scale([0.4, 0.6, 0.4]);
                torus(gl);
            });
        }
    };
    once(draw);
    on_both_hosts(Visual::default(), |gl| {
        draw(gl);
        gl.finish();
        assert_eq!(gl.stats().draws, 1);
    });
}

#[test]
fn every_built_in_uniform_is_the_drivers() {
    let matrices = ["ModelViewMatrix", "ProjectionMatrix", "ModelViewProjectionMatrix", "TextureMatrix"];
    let matrices =
        pairs(matrices, ["", "Inverse", "Transpose", "InverseTranspose"]).into_iter().map(|(name, form)| {
            format!(
                "gl_{name}{form}{} * vec4(0.3, 0.2, -0.1, 0.15)",
                if name == "TextureMatrix" { "[2]" } else { "" }
            )
        });
    let others = [
        "vec4(gl_NormalMatrix * vec3(0.3, 0.2, 0.1), gl_NormalScale)",
        "gl_ClipPlane[3] + gl_TextureEnvColor[2]",
        "gl_EyePlaneT[2] + gl_ObjectPlaneQ[2] + gl_EyePlaneS[0] - gl_ObjectPlaneT[7]",
        "vec4(gl_DepthRange.near, gl_DepthRange.far, gl_DepthRange.diff, gl_Fog.density)",
        "gl_Fog.color * vec4(gl_Fog.start, gl_Fog.end, gl_Fog.scale, 1.0)",
        "vec4(gl_Point.size, gl_Point.sizeMin, gl_Point.fadeThresholdSize, gl_Point.distanceLinearAttenuation) * 0.4",
        "gl_BackMaterial.emission + gl_BackMaterial.specular * gl_BackMaterial.shininess - gl_FrontMaterial.ambient",
        "gl_LightSource[5].position - gl_LightSource[5].halfVector",
        "vec4(gl_LightSource[5].spotDirection, gl_LightSource[5].spotCosCutoff)",
        "vec4(gl_LightSource[5].spotCutoff * 0.01, gl_LightSource[5].spotExponent, gl_LightSource[5].linearAttenuation, 1.0)",
        "gl_BackLightModelProduct.sceneColor + gl_LightModel.ambient",
        "vec4(gl_BackLightProduct[5].specular + gl_FrontLightProduct[5].diffuse - gl_FrontLightProduct[5].ambient).rgbb",
    ];
    // Both stages read the state through the same functions, so they take turns.
    let stages = [Vertex, Fragment, Fragment].into_iter().cycle();
    each(Vec::from_iter(matrices.chain(others.map(Into::into)).zip(stages)), |gl, (value, stage)| {
        let output = if stage == Vertex { "gl_Position = gl_Vertex; gl_FrontColor" } else { "gl_FragColor" };
        let shader = format!("void main() {{ {output} = ({value}) * 0.3 + 0.5; }}");
        use_shaders(gl, &[(stage, &shader)]);
        camera(gl);
        gl.scale([1.2, 0.7, 0.9]);
        gl.light(Light::L5, LightParam::Position, [0.5, 0.7, 0.2, 0.0]);
        gl.light(Light::L5, LightParam::SpotDirection, [0.5, -0.7, 0.2]);
        gl.light(Light::L5, LightParam::SpotCutoff, 50.0);
        gl.light(Light::L5, LightParam::SpotExponent, 0.6);
        gl.light(Light::L5, LightParam::LinearAttenuation, 0.4);
        for (index, name) in
            [LightParam::Ambient, LightParam::Diffuse, LightParam::Specular].into_iter().enumerate()
        {
            gl.light(Light::L5, name, hue(index));
        }
        gl.material(Face::Back, MaterialParam::Emission, hue(3));
        gl.material(Face::Back, MaterialParam::Specular, hue(4));
        gl.material(Face::Back, MaterialParam::Shininess, 0.7);
        gl.clip_plane(ClipPlane::P3, hue(5) * 0.2);
        gl.depth_range(0.2, 0.9);
        gl.fog(FogParam::Color, hue(6));
        gl.fog(FogParam::Start, 0.3);
        gl.point_size(2.0);
        gl.active_texture(TextureUnit::T2);
        gl.tex_env(TexEnvParam::Color, hue(7));
        gl.tex_gen(TexCoordName::T, TexGenParam::EyePlane, hue(8) * 0.2);
        gl.tex_gen(TexCoordName::Q, TexGenParam::ObjectPlane, hue(9));
        gl.matrix_mode(MatrixMode::Texture);
        gl.load_identity();
        gl.frustum(-1.0, 2.0, -0.5, 1.0, 1.0, 3.0);
        gl.rect([-0.5, -0.5], [0.5, 0.5]);
    });
}

#[test]
fn lookups_see_borders_levels_and_incomplete_textures() {
    let calls = [
        "texture2D(map, at.st)",
        "texture2D(map, at.st, 4.0)",
        "texture2DProj(map, vec3(at.st, 2.0))",
        "texture2DLod(map, at.st, 1.0)",
        "texture2DGradARB(map, at.st, vec2(0.25, 0.0), vec2(0.0, 0.25))",
        "texture2D(other, at.st) + at",
    ];
    each(pairs(calls, [Wrap::Repeat, Wrap::Clamp, Wrap::ClampToBorder]), |gl, (call, wrap)| {
        let head = "#extension GL_ARB_shader_texture_lod : enable\nuniform sampler2D map, other;";
        use_shaders(
            gl,
            &[(
                Fragment,
                &format!("{head} void main() {{ vec4 at = gl_TexCoord[0]; gl_FragColor = {call}; }}"),
            )],
        );
        gl.set_uniform("other", 1);
        texture(gl, InternalFormat::LuminanceAlpha, 5);
        for level in 1..4 {
            let pixels = noise(256, level as u64);
            gl.tex_image_2d(
                ImageTarget::Texture2D,
                level,
                InternalFormat::LuminanceAlpha,
                Pixels::new([8 >> level; 2], PixelFormat::Rgba, &pixels),
            );
        }
        gl.tex_parameter(T2D, TexParam::MinFilter, Filter::LinearMipmapNearest);
        gl.tex_parameter(T2D, TexParam::BorderColor, hue(2));
        [TexParam::WrapS, TexParam::WrapT].into_iter().for_each(|name| gl.tex_parameter(T2D, name, wrap));
        square(gl, -0.4, 1.4);
    });
}

#[test]
fn generic_attributes_come_from_calls_arrays_and_lists() {
    each(["calls", "arrays", "list"], |gl, way| {
        let vertex = "attribute vec2 place; attribute mat2 turn; attribute vec4 tint;
            void main() { gl_Position = vec4(turn * place, 0.0, 1.0); gl_FrontColor = tint; }";
        let program = use_shaders(gl, &[(Vertex, vertex)]);
        gl.bind_attrib_location(program, 0, "place");
        gl.bind_attrib_location(program, 15, "tint");
        gl.link_program(program);
        let turn = gl.get_attrib_location(program, "turn") as u32;
        gl.vertex_attrib(turn, [0.8, 0.3]);
        gl.vertex_attrib(turn + 1, [-0.3, 0.8]);
        let (places, tints) = ([[-1.0_f32, -0.7], [0.9, -0.8], [0.1, 0.9]], noise(12, 6));
        if way == "calls" {
            return gl.primitive(Primitive::Triangles, |gl| {
                for (index, place) in places.into_iter().enumerate() {
                    gl.vertex_attrib(15, hue(index));
                    gl.vertex_attrib(0, place);
                }
            });
        }
        gl.vertex_attrib_pointer(0, 2, DataType::Float, false, 0, places.as_flattened());
        gl.vertex_attrib_pointer(15, 4, DataType::UnsignedByte, true, 0, &tints[..]);
        [0, 15].into_iter().for_each(|index| gl.enable_vertex_attrib_array(index));
        if way == "list" {
            gl.new_list(1, ListMode::Compile);
            // Enough for a mesh that stays on the host.
            (0..200).for_each(|_| gl.draw_arrays(Primitive::Triangles, 0, 3));
            gl.end_list();
            gl.call_list(1);
        } else {
            gl.draw_arrays(Primitive::Triangles, 0, 3);
        }
    });
}

#[test]
fn several_shaders_make_one_stage() {
    once(|gl| {
        let main = "struct S { vec3 c; }; uniform S s; float table[]; vec3 shade(S); float shared;
            void main() { table[1] = 0.5; gl_FragColor = vec4(shade(s) * shared, 1.0); }";
        let other = "struct S { vec3 c; }; float table[3]; float shared = gl_Color.r; vec3 shade(S s) { return s.c * table[1]; }";
        use_shaders(gl, &[(Fragment, main), (Vertex, PLAIN_VERTEX), (Fragment, other)]);
        gl.set_uniform("s.c", [2.0, 1.0, 0.5]);
        figure(gl, Primitive::Polygon);
    });
}

/// Drivers answer 0, so the specification's own demands are the judge.
#[test]
fn noise_is_smooth_has_no_bias_and_covers_its_range() {
    for (api, argument) in pairs(Api::ALL, ["at.x", "at.xy", "at.xyx", "at.xyxy"]) {
        let mut gl = glclassic::testing::Offscreen::open(api, [512; 2], Visual::default()).unwrap();
        let shader = format!(
            "void main() {{ vec2 at = gl_FragCoord.xy / 15.7; gl_FragColor = 0.5 + 0.5 * noise4({argument}); }}"
        );
        use_shaders(&mut gl, &[(Fragment, &shader)]);
        gl.rect([-1.0, -1.0], [1.0, 1.0]);
        let image = gl.image();
        let values = Vec::from_iter(image.iter().map(|&byte| f32::from(byte) / 127.5 - 1.0));
        let mean = values.iter().map(|&it| f64::from(it)).sum::<f64>() / values.len() as f64;
        assert!(mean.abs() < 0.05, "{argument}: {mean}");
        assert!(values.iter().any(|&it| it < -0.6) && values.iter().any(|&it| it > 0.6), "{argument}");
        assert!(
            values.chunks(4 * 512).flat_map(|row| row.windows(5)).all(|it| (it[0] - it[4]).abs() < 0.5),
            "{argument}"
        );
    }
}

#[test]
fn each_element_of_the_data_goes_to_its_own_draw_buffer() {
    for (outputs, expected) in [
        ("gl_FragData[0] = vec4(1, 0, 0, 1); gl_FragData[1] = vec4(0, 0, 1, 1);", [[255, 0, 0], [0, 0, 255]]),
        ("gl_FragColor = vec4(0, 1, 0, 1);", [[0, 255, 0]; 2]),
    ] {
        on_both_hosts(Visual { double_buffered: true, ..Visual::default() }, |gl| {
            use_shaders(gl, &[(Fragment, &format!("void main() {{ {outputs} }}"))]);
            gl.draw_buffers(&[ColorBuffer::FrontLeft, ColorBuffer::BackLeft]);
            gl.rect([-1.0, -1.0], [1.0, 1.0]);
            for color in expected {
                gl.assert_pixel(5, 5, color);
                gl.swap_buffers();
            }
        });
    }
}

#[test]
fn all_sixteen_attributes_can_be_read() {
    once(|gl| {
        let names = Vec::from_iter((1..16).map(|number| format!("a{number}")));
        let (list, sum) = (names.join(", "), names.join(" + "));
        let vertex = format!(
            "attribute vec4 {list}; void main() {{ gl_Position = gl_Vertex; gl_FrontColor = {sum}; }}"
        );
        use_shaders(gl, &[(Vertex, &vertex)]);
        (1..16).for_each(|index| gl.vertex_attrib(index, hue(index as usize) / 15.0));
        gl.rect([-0.5, -0.5], [0.5, 0.5]);
    });
}

#[test]
fn an_attribute_without_an_array_has_its_current_value_at_any_location() {
    once(|gl| {
        let text = "attribute vec4 tint; attribute vec2 at; void main() { gl_FrontColor = tint; gl_Position = vec4(at, 0, 1); }";
        let program = gl.build_program(&[(ShaderStage::Vertex, "", text)]).unwrap();
        gl.use_program(program);
        let [tint, at] = ["tint", "at"].map(|name| gl.get_attrib_location(program, name) as u32);
        assert_eq!(tint, 0);
        gl.vertex_attrib(tint, hue(1));
        gl.vertex_attrib_pointer(at, 2, DataType::Float, false, 0, &[-0.8_f32, -0.8, 0.8, -0.8, 0.0, 0.8]);
        gl.enable_vertex_attrib_array(at);
        gl.draw_arrays(Primitive::Triangles, 0, 3);
    });
}

#[test]
fn a_fragment_shader_sees_the_plain_matrices() {
    each(
        ["gl_NormalMatrix[0]", "vec3(gl_NormalScale / 4.0)", "gl_ModelViewProjectionMatrix[0].xyz / 4.0"],
        |gl, value| {
            let text = format!("void main() {{ gl_FragColor = vec4(abs({value}), 1.0); }}");
            let program = gl.build_program(&[(ShaderStage::Fragment, "", &text)]).unwrap();
            gl.use_program(program);
            gl.enable(Capability::Lighting);
            gl.enable(Capability::RescaleNormal);
            // Its last row makes the inverse of the whole differ from that of the upper left.
            gl.load_matrix(Mat4::from_cols_array(&[
                2.0, 0.5, 0.0, 0.4, 0.0, 2.0, 0.3, 0.0, 0.0, 0.0, 2.0, 0.0, 0.6, 0.0, 0.0, 1.0,
            ]));
            gl.rect([-0.3, -0.3], [0.0, 0.3]);
            gl.window_pos([2.0, 2.0]);
            gl.bitmap(Pixels::bitmap([32, 8], &[255; 32]), Vec2::ZERO, Vec2::ZERO);
        },
    );
}
