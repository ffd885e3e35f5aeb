//! State that goes to the objects' rows once it changes often. A bare host stands for a GPU.

use fastrand::Rng;
use glclassic::{
    glut::shapes,
    prelude::*,
    testing::{Api, Difference, Offscreen, Tolerance},
};

use super::{costs::cost, switching::grid};
use crate::{harness::*, lists::list, programs::use_shaders};

const T2D: TextureTarget = TextureTarget::Texture2D;

fn switch(gl: &mut Gl, capability: Capability, on: bool) {
    [Gl::disable, Gl::enable][usize::from(on)](gl, capability);
}

/// Mipmapped ones, so that a wrong derivative shows.
fn textures(gl: &mut Gl, count: u64) -> Vec<u32> {
    let formats = [InternalFormat::Rgb, InternalFormat::Rgba, InternalFormat::Luminance];
    let make = |seed| {
        let name = texture(gl, formats[seed as usize % 3], seed);
        gl.generate_mipmap(T2D);
        gl.tex_parameter(T2D, TexParam::MinFilter, Filter::LinearMipmapLinear);
        name
    };
    (0..count).map(make).collect()
}

/// Requires the driver's picture of the frame in which the changes are noticed, and of the next. Gives that one's draws.
#[track_caller]
fn draws_of<T>(set_up: impl Fn(&mut Gl) -> T, frame: impl Fn(&mut Gl, &T)) -> u64 {
    let draws = Api::ALL.map(|api| {
        let mut reference = oracle("", api, Visual::default());
        let objects = set_up(&mut reference);
        frame(&mut reference, &objects);
        let wanted = reference.driver().image();
        let mut gl = Offscreen::open_on(Some(api), true, [SIDE; 2], Visual::default()).unwrap();
        gl.set_strict(true);
        let objects = set_up(&mut gl);
        [0, 1].map(|number| {
            gl.clear(ClearMask::COLOR | ClearMask::DEPTH);
            let [draws, ..] = cost(&mut gl, |gl| gl.with_attribs(AttribMask::ALL, |gl| frame(gl, &objects)));
            let difference = Difference::between(&gl.image(), &wanted, Tolerance::default());
            assert!(difference.is_match(), "{difference} in frame {number} on {api:?}");
            draws
        })[1]
    });
    draws[0].max(draws[1])
}

#[test]
fn objects_with_sixteen_textures_share_a_draw() {
    for (count, most) in [(16, 1), (40, 17)] {
        let draws = draws_of(
            |gl| textures(gl, count),
            |gl, names| {
                grid(gl, |gl, index| {
                    gl.bind_texture(T2D, names[index * 7 % names.len()]);
                    square(gl, -1.0, 1.0 + index as f32 / 100.0);
                })
            },
        );
        assert!(draws <= most, "{draws} draws with {count} textures");
    }
}

#[test]
fn lit_flat_and_textured_objects_share_a_draw_with_others() {
    let draws = draws_of(
        |gl| {
            [Capability::Light0, Capability::ColorMaterial, Capability::Normalize]
                .into_iter()
                .for_each(|it| gl.enable(it));
            textures(gl, 3)
        },
        |gl, names| {
            let random = &mut Rng::with_seed(1);
            grid(gl, |gl, index| {
                switch(gl, Capability::Lighting, random.bool());
                switch(gl, Capability::Texture2D, random.bool());
                let is_flat = random.bool();
                gl.shade_model(if is_flat { ShadeModel::Flat } else { ShadeModel::Smooth });
                gl.bind_texture(T2D, names[random.usize(..3)]);
                gl.normal(hue(index).truncate() * vec3(1.0, 1.0, 0.1));
                // Mesa changes the colours of flat quads that it clips, and its drivers split smooth ones differently.
                gl.scale([0.7, 0.7, 1.0]);
                figure(gl, if is_flat && index % 2 == 0 { Primitive::Quads } else { Primitive::TriangleFan });
            })
        },
    );
    assert_eq!(draws, 1);
}

#[test]
fn objects_with_their_own_uniforms_share_a_draw() {
    let vertex = "uniform mat2 turn; uniform float size; uniform vec3 tint; varying vec3 shade;
        void main() { shade = tint * gl_Color.rgb; gl_Position = gl_ModelViewMatrix * vec4(turn * gl_Vertex.xy * size, 0.0, 1.0); }";
    let fragment = "uniform vec3 tint; uniform vec2 pair[2]; uniform int channel; varying vec3 shade;
        void main() { gl_FragColor = vec4(shade + 0.2 * tint.bgr, pair[1].y); gl_FragColor[channel] = pair[0].x; }";
    let draws = draws_of(
        |gl| use_shaders(gl, &[(ShaderStage::Vertex, vertex), (ShaderStage::Fragment, fragment)]),
        |gl, _| {
            grid(gl, |gl, index| {
                gl.set_uniform("turn", glclassic::glam::Mat2::from_angle(index as f32));
                gl.set_uniform("size", hue(index).x);
                gl.set_uniform("tint", hue(index).truncate());
                // Integers and arrays stay uniforms.
                gl.set_uniform("channel", index as i32 / 128);
                gl.set_uniform("pair[0]", vec2((index / 64) as f32 / 4.0, 0.0));
                square(gl, 0.0, 1.0);
            })
        },
    );
    assert_eq!(draws, 4);
}

/// The reference is the same drawing, cut into frames that are too short for rows.
#[test]
fn rows_change_no_picture_whatever_else_changes() {
    use Capability::*;
    let picture = |gl: &mut Offscreen, seed: u64, uses_rows: bool| {
        gl.reset();
        let random = &mut Rng::with_seed(seed);
        let mut names = textures(gl, [3, 20][seed as usize % 2]);
        let meshes = [list(gl, torus), list(gl, |gl| figure(gl, Primitive::Quads))];
        gl.enable(Light0);
        gl.clear(ClearMask::all());
        grid(gl, |gl, index| {
            for part in 0..4 {
                match random.u8(..60) {
                    0 => switch(
                        gl,
                        [Fog, ColorSum, TextureGenS, ColorMaterial][random.usize(..4)],
                        random.u8(..4) == 0,
                    ),
                    1 => gl.light(Light::L0, LightParam::Position, hue(index).with_w(random.u8(..2).into())),
                    2 => gl.light_model(LightModelParam::TwoSide, random.u8(..4) == 0),
                    3 => gl.tex_env(
                        TexEnvParam::Mode,
                        [TexEnvMode::Modulate, TexEnvMode::Replace][random.usize(..2)],
                    ),
                    4 => {
                        gl.tex_parameter(T2D, TexParam::WrapS, [Wrap::Clamp, Wrap::Repeat][random.usize(..2)])
                    }
                    5 => {
                        gl.delete_textures(&[names.swap_remove(random.usize(..names.len()))]);
                        names.push(texture(
                            gl,
                            [InternalFormat::Alpha, InternalFormat::Rgb][index % 2],
                            index as u64,
                        ));
                    }
                    6..20 => switch(gl, Lighting, random.bool()),
                    20..30 => switch(gl, Texture2D, random.u8(..4) > 0),
                    30..40 => gl.shade_model(ShadeModel::ALL[random.usize(..2)]),
                    _ => gl.bind_texture(T2D, names[random.usize(..names.len())]),
                }
                if !uses_rows {
                    // Each of these ends a frame, and this one clears nothing.
                    gl.with_attribs(AttribMask::COLOR_BUFFER, |gl| {
                        gl.color_mask(false, false, false, false);
                        gl.clear(ClearMask::COLOR);
                    });
                }
                gl.with_matrix(|gl| {
                    gl.translate([(part % 2) as f32 - 0.5, (part / 2) as f32 - 0.5, 0.0]);
                    gl.scale([0.6; 3]);
                    match index / 16 % 8 {
                        0 | 1 => gl.call_list(meshes[index / 16 % 2]),
                        2 => shapes::solid_sphere(gl, 0.9, 8, 6),
                        3 => figure(gl, Primitive::ALL[random.usize(..10)]),
                        _ => square(gl, -0.5, 1.5),
                    }
                });
            }
        });
        gl.image()
    };
    for (api, seed) in pairs(Api::ALL, 0..2) {
        let mut gl = Offscreen::open_on(Some(api), true, [2 * SIDE; 2], Visual::default()).unwrap();
        let [plain, from_rows] = [false, true].map(|uses_rows| picture(&mut gl, seed, uses_rows));
        assert!(plain.pixels().filter(|pixel| pixel.0[..3] != [0; 3]).count() > 10_000);
        let difference = Difference::between(&from_rows, &plain, Tolerance::default());
        assert!(difference.is_match(), "{difference} with seed {seed} on {api:?}");
    }
}
