//! State that changes between small objects, and comes back: what cached pipelines and queued draws must get right.

use fastrand::Rng;
use glclassic::{prelude::*, testing::Offscreen};

use crate::{harness::*, lists::list, programs::use_shaders};

const CELLS: usize = 16;

/// Calls `object` in each cell of a grid. Neighbours overlap, so their order shows.
pub fn grid(gl: &mut Gl, mut object: impl FnMut(&mut Gl, usize)) {
    for index in 0..CELLS * CELLS {
        gl.with_matrix(|gl| {
            let cell = vec2((index % CELLS) as f32, (index / CELLS) as f32);
            gl.translate(((cell + 0.5) * 2.0 / CELLS as f32 - 1.0).extend(0.0));
            gl.scale([0.09, 0.09, 1.0]);
            object(gl, index);
        });
    }
}

#[test]
fn textures_and_switches_change_between_objects() {
    once(|gl| {
        use InternalFormat::*;
        let names =
            [(Rgb, 0), (Rgb, 1), (Alpha, 2), (Rgba, 3)].map(|(format, seed)| texture(gl, format, seed));
        gl.tex_parameter(TextureTarget::Texture2D, TexParam::WrapS, Wrap::Clamp);
        gl.enable(Capability::Light0);
        let random = &mut Rng::with_seed(1);
        grid(gl, |gl, _| {
            match random.u8(..7) {
                0 => gl.tex_env(
                    TexEnvParam::Mode,
                    [TexEnvMode::Modulate, TexEnvMode::Replace][random.usize(..2)],
                ),
                1 => gl.blend_func(
                    [BlendFactor::SrcAlpha, BlendFactor::DstColor][random.usize(..2)],
                    BlendFactor::One,
                ),
                2 => gl.color_mask(random.bool(), true, true, true),
                3 => [Gl::enable, Gl::disable][random.usize(..2)](gl, Capability::Blend),
                4 => [Gl::enable, Gl::disable][random.usize(..2)](gl, Capability::Lighting),
                _ => gl.bind_texture(TextureTarget::Texture2D, names[random.usize(..4)]),
            }
            square(gl, -0.5, 1.5);
        });
    });
}

#[test]
fn waiting_draws_keep_their_rows_and_their_other_attributes() {
    once(|gl| {
        let names = [0, 1].map(|seed| texture(gl, InternalFormat::Rgb, seed));
        gl.active_texture(TextureUnit::T1);
        texture(gl, InternalFormat::Luminance, 2);
        [Capability::Lighting, Capability::Light0].into_iter().for_each(|it| gl.enable(it));
        grid(gl, |gl, index| {
            // Each draw has three objects, and every other one a second texture.
            gl.active_texture(TextureUnit::T1);
            [Gl::enable, Gl::disable][index / 6 % 2](gl, Capability::Texture2D);
            gl.multi_tex_coord(TextureUnit::T1, hue(index).truncate());
            gl.active_texture(TextureUnit::T0);
            gl.bind_texture(TextureTarget::Texture2D, names[index / 3 % 2]);
            gl.material(Face::Front, MaterialParam::Diffuse, hue(index));
            square(gl, 0.0, 1.0);
        });
    });
}

#[test]
fn a_texture_changes_only_after_the_draws_that_wait_for_it() {
    once(|gl| {
        texture(gl, InternalFormat::Rgb, 0);
        grid(gl, |gl, index| {
            [Gl::enable, Gl::disable][index % 2](gl, Capability::Texture2D);
            square(gl, 0.0, 1.0);
            if index % 10 == 9 {
                let texels = noise(256, index as u64);
                gl.tex_image_2d(
                    ImageTarget::Texture2D,
                    0,
                    InternalFormat::Rgb,
                    Pixels::new([8, 8], PixelFormat::Rgba, &texels),
                );
            }
        });
    });
}

#[test]
fn programs_uniforms_and_samplers_change_between_objects() {
    once(|gl| {
        texture(gl, InternalFormat::Rgb, 0);
        gl.active_texture(TextureUnit::T1);
        texture(gl, InternalFormat::Rgb, 1);
        let programs = ["*", "+ 0.3 *"].map(|operator| {
            let text = format!(
                "uniform vec4 tint; uniform sampler2D map;
                void main() {{ gl_FragColor = tint {operator} texture2D(map, gl_TexCoord[0].st); }}"
            );
            use_shaders(gl, &[(ShaderStage::Fragment, &text)])
        });
        // Large enough to be drawn from the host's memory, once each draw has a state of its own.
        let shape = list(gl, |gl| (0..15).for_each(|_| square(gl, 0.0, 1.0)));
        grid(gl, |gl, index| {
            gl.use_program(programs[index / 7 % 2]);
            gl.set_uniform("tint", hue(index));
            gl.set_uniform("map", (index / 3 % 2) as i32);
            if index < 100 || index % 16 == 0 {
                square(gl, 0.0, 1.0)
            } else {
                gl.call_list(shape)
            }
            if index % 50 == 0 {
                gl.flush();
            }
        });
        gl.use_program(0);
    });
}

#[test]
fn small_draws_from_a_buffer_each_have_a_state_of_their_own() {
    once(|gl| {
        let corners = [[-1.0_f32, -1.0], [1.0, -0.9], [0.9, 1.0], [-1.0, 0.8]];
        let name = gl.gen_buffer();
        gl.bind_buffer(BufferTarget::Array, name);
        gl.buffer_data(
            BufferTarget::Array,
            bytemuck::cast_slice(&corners.repeat(16)),
            BufferUsage::StaticDraw,
        );
        gl.vertex_pointer(2, DataType::Float, 0, ArrayData::in_buffer());
        gl.enable_client_state(ClientArray::Vertex);
        grid(gl, |gl, index| {
            gl.color_mask(index % 2 == 0, true, true, true);
            gl.color(hue(index));
            let mode = [Primitive::Quads, Primitive::TriangleStrip, Primitive::Triangles][index % 3];
            gl.draw_arrays(mode, index as i32 % 2, 48 + index as i32 / 100);
        });
    });
}

#[test]
fn a_pop_brings_back_the_key_and_the_groups_that_were_set() {
    once(|gl| {
        gl.enable(Capability::Light0);
        gl.enable(Capability::Lighting);
        grid(gl, |gl, index| {
            gl.with_attribs(AttribMask::ENABLE | AttribMask::LIGHTING, |gl| {
                match index % 4 {
                    0 => gl.disable(Capability::Lighting),
                    1 => gl.light(Light::L0, LightParam::Diffuse, hue(index)),
                    _ => gl.material(Face::Front, MaterialParam::Diffuse, hue(index)),
                }
                square(gl, 0.0, 1.0);
            });
            gl.scale([0.5, 0.5, 1.0]);
            square(gl, 0.0, 1.0);
        });
    });
}

/// Mesa 22 fails to restore a group that an inner push left out, so the specification judges this.
#[test]
fn the_enable_bit_restores_switches_that_changed_under_other_pushes_and_units() {
    use Capability::*;
    on_both_hosts(Visual::default(), |gl| {
        gl.enable(Fog);
        gl.push_attrib(AttribMask::ENABLE);
        gl.enable(Blend);
        gl.with_attribs(AttribMask::COLOR_BUFFER, |gl| {
            gl.active_texture(TextureUnit::T3);
            [Blend, Fog].into_iter().for_each(|it| gl.disable(it));
            [Texture2D, Light2].into_iter().for_each(|it| gl.enable(it));
        });
        let switches = |gl: &mut Gl| [Blend, Fog, Texture2D, Light2].map(|it| gl.is_enabled(it));
        assert_eq!(switches(gl), [true, false, true, true]);
        gl.pop_attrib();
        assert_eq!(switches(gl), [false, true, false, false]);
        assert_eq!(gl.get(consts::ACTIVE_TEXTURE).to_enum(), Some(TextureUnit::T3));
    });
}

/// A cached pipeline that outlived a change of what it reads would draw with the old value.
#[test]
fn any_state_changes_between_objects_under_any_switches() {
    use Capability::*;
    const SWITCHES: [Capability; 14] = [
        Lighting,
        Light1,
        ColorMaterial,
        Fog,
        ClipPlane0,
        Texture2D,
        TextureGenS,
        PolygonStipple,
        StencilTest,
        Blend,
        ScissorTest,
        AlphaTest,
        ColorSum,
        CullFace,
    ];
    let picture = |gl: &mut Offscreen, seed: u64, caches: bool| {
        gl.reset();
        gl.clear(ClearMask::all());
        let random = &mut Rng::with_seed(seed);
        texture(gl, InternalFormat::Rgba, 0);
        gl.enable(Light0);
        gl.blend_func(BlendFactor::ConstantColor, BlendFactor::OneMinusSrcAlpha);
        gl.stencil_op(StencilOp::Keep, StencilOp::Keep, StencilOp::Incr);
        gl.fog(FogParam::CoordSrc, FogSource::FogCoord);
        gl.fog_coord(0.7);
        // Few switches are in play, so that their combinations come back and are found in the cache.
        let few = &SWITCHES[seed as usize * 3..][..5];
        let mut change = |gl: &mut Gl, index: usize| {
            [Gl::enable, Gl::disable][random.usize(..2)](gl, few[random.usize(..5)]);
            let (color, number) = (hue(index), random.i32(..).rem_euclid(9));
            match random.u8(..26) {
                0 => gl.light(Light::ALL[random.usize(..2)], LightParam::Diffuse, color),
                1 => gl.light_model(LightModelParam::Ambient, color),
                2 => gl.color_material(
                    Face::Front,
                    [MaterialParam::Emission, MaterialParam::Diffuse][index % 2],
                ),
                3 => gl.fog(FogParam::Color, color),
                4 => gl.clip_plane(ClipPlane::P0, vec4(color.x, -color.y, 0.0, 0.1)),
                5 => gl.tex_gen(TexCoordName::S, TexGenParam::EyePlane, color * 3.0),
                6 => gl.tex_parameter(
                    TextureTarget::Texture2D,
                    TexParam::WrapS,
                    [Wrap::Clamp, Wrap::Repeat][index % 2],
                ),
                7 => gl.polygon_stipple(Pixels::bitmap([32, 32], &noise(128, index as u64))),
                8 => gl.stencil_func(CompareFunc::Equal, number % 2, 1),
                9 => gl.blend_color(color),
                10 => gl.blend_equation([BlendEquation::Add, BlendEquation::Max][index % 2]),
                11 => gl.scissor(3 * number, 5 * number, 100, 90),
                12 => gl.viewport(number, -number, SIDE as i32, SIDE as i32),
                _ => {}
            }
        };
        grid(gl, |gl, index| {
            let object = |gl: &mut Gl| {
                // This drops all pipelines.
                (!caches).then(|| gl.unobserved(|_| ()));
                square(gl, -0.5, 1.5);
            };
            change(gl, index);
            if index % 7 == 0 {
                gl.with_attribs(AttribMask::ALL, |gl| {
                    (0..3).for_each(|_| change(gl, index + 1));
                    object(gl);
                });
            }
            object(gl);
        });
        gl.image()
    };
    on_both_hosts(Visual::default(), |gl| {
        for seed in 0..4 {
            let [cached, built] = [true, false].map(|caches| picture(gl, seed, caches));
            assert!(built.pixels().filter(|pixel| pixel.0[..3] != [0; 3]).count() > 2000, "seed {seed}");
            assert!(cached == built, "seed {seed}");
        }
    });
}

#[test]
fn texture_0_applies_as_soon_as_it_has_an_image() {
    once(|gl| {
        square(gl, 0.0, 1.0);
        gl.enable(Capability::Texture2D);
        square(gl, 0.0, 1.0);
        gl.tex_parameter(TextureTarget::Texture2D, TexParam::MinFilter, Filter::Nearest);
        let texels = noise(256, 0);
        gl.tex_image_2d(
            ImageTarget::Texture2D,
            0,
            InternalFormat::Rgb,
            Pixels::new([8, 8], PixelFormat::Rgba, &texels),
        );
        square(gl, 0.0, 1.0);
    });
}
