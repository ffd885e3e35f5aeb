use glclassic::{
    prelude::*,
    testing::{Api, Tolerance},
};

use crate::{
    framebuffers::{blank, new_framebuffer, new_texture},
    harness::*,
};

const T2D: TextureTarget = TextureTarget::Texture2D;

#[test]
fn depth_functions_and_mask() {
    each(pairs(all::<CompareFunc>(), [true, false]), |gl, (func, write)| {
        camera(gl);
        square(gl, 0.0, 1.0);
        gl.depth_func(func);
        gl.depth_mask(write);
        torus(gl);
    });
}

#[test]
fn alpha_test() {
    each(all::<CompareFunc>(), |gl, func| {
        figure(gl, Primitive::Triangles);
        gl.enable(Capability::AlphaTest);
        gl.alpha_func(func, 0.6);
        gl.shade_model(ShadeModel::Flat);
        for (index, alpha) in [0.2, 0.6, 0.9].into_iter().enumerate() {
            gl.color(hue(index).with_w(alpha));
            gl.rect([-0.5, index as f32 * 0.3 - 0.5], [0.5, index as f32 * 0.3 - 0.3]);
        }
    });
}

#[test]
fn blend_factors_and_equations() {
    let destinations =
        all::<BlendFactor>().cycle().skip(5).filter(|&factor| factor != BlendFactor::SrcAlphaSaturate);
    let cases =
        Vec::from_iter(all::<BlendFactor>().zip(destinations).zip(all::<BlendEquation>().take(3).cycle()));
    let extremes =
        [BlendEquation::Min, BlendEquation::Max].map(|it| ((BlendFactor::One, BlendFactor::One), it));
    each([&cases[..], &extremes].concat(), |gl, ((source, destination), equation)| {
        square(gl, 0.0, 1.0);
        gl.enable(Capability::Blend);
        gl.blend_color([0.3, 0.8, 0.5, 0.4]);
        gl.blend_func_separate(source, destination, BlendFactor::DstAlpha, BlendFactor::SrcAlpha);
        gl.blend_equation(equation);
        figure(gl, Primitive::QuadStrip);
    });
}

#[test]
fn logic_ops() {
    each(all::<LogicOp>(), |gl, op| {
        gl.color([200_u8, 99, 15, 77]);
        gl.rect([-0.9, -0.9], [0.5, 0.5]);
        gl.enable(Capability::ColorLogicOp);
        gl.logic_op(op);
        // The two overlap within one batch.
        for (color, corner) in [([170_u8, 7, 240, 31], -0.5), ([85, 130, 66, 200], -0.2)] {
            gl.color(color);
            gl.rect([corner; 2], [corner + 1.1; 2]);
        }
    });
}

#[test]
fn whatever_is_drawn_twice_with_xor_is_gone() {
    let rubber_bands = |gl: &mut Gl| {
        gl.point_size(5.0);
        gl.line_width(3.0);
        all::<Primitive>().for_each(|mode| figure(gl, mode));
        gl.window_pos([20.0, 30.0]);
        gl.bitmap(Pixels::bitmap([32, 16], &noise(64, 1)), Vec2::ZERO, [3.0, 0.0]);
        gl.bitmap(Pixels::bitmap([32, 16], &noise(64, 2)), Vec2::ZERO, Vec2::ZERO);
        gl.draw_pixels(Pixels::new([16, 16], PixelFormat::Rgba, &noise(1024, 3)));
    };
    on_all_hosts(Visual { double_buffered: true, ..Visual::default() }, |gl, host| {
        gl.draw_buffer(ColorBuffer::FrontAndBack);
        square(gl, 0.0, 1.0);
        let before = gl.image();
        gl.enable(Capability::ColorLogicOp);
        gl.logic_op(LogicOp::Xor);
        rubber_bands(gl);
        assert!(gl.image() != before, "{host}");
        rubber_bands(gl);
        assert!(gl.image() == before, "the front buffer on {host}");
        gl.swap_buffers();
        assert!(gl.image() == before, "the back buffer on {host}");
    });
}

#[test]
fn dithering_is_the_hosts() {
    on_both_hosts(Visual::default(), |gl| {
        let host = gl.with_host(Clone::clone);
        for on in [false, true, false] {
            if on {
                gl.enable(Capability::Dither)
            } else {
                gl.disable(Capability::Dither)
            }
            gl.rect([-1.0, -1.0], [1.0, 1.0]);
            gl.finish();
            // SAFETY: the only host of this thread is still current.
            assert_eq!(unsafe { glow::HasContext::is_enabled(&*host, glow::DITHER) }, on);
        }
    });
}

#[test]
fn stencil_operations() {
    each(all::<StencilOp>(), |gl, op| {
        camera(gl);
        gl.clear_stencil(254);
        gl.clear(ClearMask::STENCIL);
        gl.enable(Capability::StencilTest);
        gl.stencil_func(CompareFunc::Always, 1, !0);
        gl.stencil_op(StencilOp::Keep, op, op);
        gl.stencil_mask(0xF7);
        torus(gl);
        gl.disable(Capability::DepthTest);
        gl.stencil_op(StencilOp::Keep, StencilOp::Keep, StencilOp::Keep);
        for (index, value) in [0, 1, 252, 254, 255].into_iter().enumerate() {
            gl.stencil_func(CompareFunc::Equal, value, 0xF7);
            gl.color(hue(index));
            gl.rect([-1.0, -1.0], [1.0, 1.0]);
        }
    });
}

/// Draws a front face on the left, which leaves stencil values of 1, and a back face that leaves 2.
fn stencil_both_faces(gl: &mut Gl, by_extension: bool) {
    gl.enable(Capability::StencilTest);
    gl.stencil_func(CompareFunc::Always, 1, !0);
    gl.stencil_op(StencilOp::Keep, StencilOp::Keep, StencilOp::Replace);
    if by_extension {
        gl.enable(Capability::StencilTestTwoSide);
        gl.active_stencil_face(Face::Back);
        gl.stencil_op(StencilOp::Keep, StencilOp::Keep, StencilOp::Invert);
        gl.stencil_mask(2);
        gl.active_stencil_face(Face::Front);
    } else {
        gl.stencil_func_separate(Face::Back, CompareFunc::Never, 6, !0);
        gl.stencil_op_separate(Face::Back, StencilOp::Replace, StencilOp::Keep, StencilOp::Keep);
        gl.stencil_mask_separate(Face::Back, 2);
    }
    gl.rect([-0.9, -0.9], [-0.1, 0.9]);
    gl.rect([0.9, -0.9], [0.1, 0.9]);
}

#[test]
fn front_and_back_faces_have_stencil_tests_of_their_own() {
    each([false, true], |gl, by_extension| {
        stencil_both_faces(gl, by_extension);
        for value in [1, 2] {
            gl.stencil_func(CompareFunc::Equal, value, !0);
            gl.color(hue(value as usize));
            gl.rect([-1.0, -1.0], [1.0, 1.0]);
        }
    });
}

/// Section 4.1.5 goes by the polygon. Mesa takes every outline for a front face.
#[test]
fn an_outline_takes_the_stencil_test_of_its_polygon() {
    on_both_hosts(Visual::default(), |gl| {
        for width in [1.0, 3.0] {
            gl.with_attribs(AttribMask::ALL, |gl| {
                gl.clear(ClearMask::STENCIL);
                gl.polygon_mode(Face::FrontAndBack, PolygonMode::Line);
                gl.line_width(width);
                stencil_both_faces(gl, false);
            });
            let mut row = [0_u8; SIDE as usize];
            gl.read_pixels([0, 64], [SIDE as i32, 1], PixelFormat::StencilIndex, &mut row);
            let marks = Vec::from_iter(row.into_iter().filter(|&value| value > 0));
            assert_eq!(marks, [1, 2].map(|value| vec![value; 2 * width as usize]).concat());
        }
    });
}

#[test]
fn colour_and_alpha_have_blend_equations_of_their_own() {
    each(all::<BlendEquation>().zip(all::<BlendEquation>().cycle().skip(2)), |gl, (color, alpha)| {
        figure(gl, Primitive::Polygon);
        gl.enable(Capability::Blend);
        gl.blend_func(BlendFactor::SrcAlpha, BlendFactor::One);
        gl.blend_equation_separate(color, alpha);
        square(gl, 0.0, 1.0);
    });
}

#[test]
fn clears_obey_the_scissor_and_the_masks() {
    once(|gl| {
        camera(gl);
        torus(gl);
        gl.enable(Capability::ScissorTest);
        gl.scissor(20, 30, 70, 50);
        gl.color_mask(true, false, true, false);
        gl.clear_color([0.9, 0.8, 0.1, 0.5]);
        gl.clear_depth(0.85);
        gl.clear(ClearMask::COLOR | ClearMask::DEPTH);
        gl.scissor(40, 0, 100, 100);
        gl.depth_mask(false);
        gl.clear(ClearMask::DEPTH);
        square(gl, 0.0, 1.0);
    });
}

#[test]
fn missing_buffers_pass_every_test() {
    let visual = Visual { alpha: false, depth: false, stencil: false, ..Visual::default() };
    each_within(visual, Tolerance::default(), [()], |gl, ()| {
        camera(gl);
        gl.enable(Capability::StencilTest);
        gl.stencil_func(CompareFunc::Never, 0, 0);
        gl.enable(Capability::Blend);
        gl.blend_func(BlendFactor::DstAlpha, BlendFactor::OneMinusDstAlpha);
        torus(gl);
    });
}

#[test]
fn front_and_back_buffers() {
    for samples in [0, 4] {
        on_both_hosts(Visual { double_buffered: true, samples, ..Visual::default() }, |gl| {
            let read = |gl: &mut Gl, buffer| {
                let mut pixel = [0_u8; 3];
                gl.read_buffer(buffer);
                gl.read_pixels([5, 5], [1, 1], PixelFormat::Rgb, &mut pixel);
                pixel
            };
            gl.rect([-1.0, -1.0], [1.0, 1.0]);
            gl.assert_pixel(5, 5, [0; 3]);
            gl.swap_buffers();
            gl.assert_pixel(5, 5, [255; 3]);
            for (buffer, color, front, back) in [
                (ColorBuffer::FrontAndBack, [9, 0, 0], [9, 0, 0], [9, 0, 0]),
                (ColorBuffer::Front, [0, 9, 0], [0, 9, 0], [9, 0, 0]),
                (ColorBuffer::Back, [0, 0, 9], [0, 9, 0], [0, 0, 9]),
                (ColorBuffer::None, [7, 7, 7], [0, 9, 0], [0, 0, 9]),
            ] {
                gl.draw_buffer(buffer);
                gl.color(color);
                gl.rect([-1.0, -1.0], [1.0, 1.0]);
                assert_eq!(
                    [read(gl, ColorBuffer::Front), read(gl, ColorBuffer::Back)],
                    [front, back],
                    "{buffer}"
                );
            }
        });
    }
}

#[test]
fn the_accumulation_buffer_sums_pictures() {
    on_both_hosts(Visual::default(), |gl| {
        gl.clear_accum([0.1, 0.0, -0.2, 0.0]);
        gl.clear(ClearMask::ACCUM);
        for color in [[1.0, 0.0, 1.0], [0.0, 1.0, 1.0]] {
            gl.clear_color(color);
            gl.clear(ClearMask::COLOR);
            gl.accum(AccumOp::Accum, 0.4);
        }
        gl.accum(AccumOp::Mult, 0.5);
        gl.accum(AccumOp::Add, 0.1);
        // Returning goes past the tests, but not past the scissor.
        [Capability::AlphaTest, Capability::Fog, Capability::ScissorTest]
            .into_iter()
            .for_each(|it| gl.enable(it));
        gl.alpha_func(CompareFunc::Never, 0.0);
        gl.scissor(10, 10, 20, 20);
        gl.accum(AccumOp::Return, 2.0);
        gl.assert_pixel(15, 15, [179, 153, 204]);
        gl.assert_pixel(5, 5, [0, 255, 255]);
        gl.accum(AccumOp::Load, 0.5);
        gl.accum(AccumOp::Return, 1.0);
        gl.assert_pixel(15, 15, [89, 77, 102]);
    });
}

#[test]
fn occlusion_queries_count_samples() {
    // ES cannot count, which GL says with a counter of 0 bits.
    for (api, bits, wanted) in [(Api::Core, 32, 64 * 32), (Api::Gles, 0, (SIDE * SIDE) as i32)] {
        let mut gl = glclassic::testing::Offscreen::open(api, [SIDE; 2], Visual::default()).unwrap();
        gl.enable(Capability::DepthTest);
        gl.rect([-1.0, -1.0], [0.0, 1.0]);
        assert_eq!(gl.get_query(QueryTarget::SamplesPassed, consts::QUERY_COUNTER_BITS).int(), bits);
        let query = gl.gen_query();
        for (right, count) in [(1.0, wanted), (0.0, 0)] {
            gl.begin_query(QueryTarget::SamplesPassed, query);
            gl.rect([-1.0, 0.0], [right, 0.5]);
            gl.end_query(QueryTarget::SamplesPassed);
            assert_eq!(gl.get_query_object(query, consts::QUERY_RESULT).int(), count);
        }

        // A framebuffer object may be larger than the window.
        let (texture, side) = (new_texture(&mut gl, T2D), 2 * SIDE as i32);
        gl.tex_image_2d(T2D, 0, InternalFormat::Rgba8, blank([side; 2], InternalFormat::Rgba8));
        new_framebuffer(&mut gl);
        gl.framebuffer_texture_2d(FramebufferTarget::Both, Attachment::Color0, T2D, texture, 0);
        gl.viewport(0, 0, side, side);
        gl.begin_query(QueryTarget::SamplesPassed, query);
        gl.rect([-1.0, -1.0], [1.0, 1.0]);
        gl.end_query(QueryTarget::SamplesPassed);
        gl.bind_framebuffer(FramebufferTarget::Both, 0);
        assert_eq!(gl.get_query_object(query, consts::QUERY_RESULT).int(), side * side);
    }
}

#[test]
fn pushed_attributes_come_back_untransformed() {
    each(
        [AttribMask::ALL, AttribMask::ENABLE, AttribMask::LIGHTING, AttribMask::TEXTURE, AttribMask::POLYGON],
        |gl, mask| {
            camera(gl);
            texture(gl, InternalFormat::Rgb, 3);
            gl.enable(Capability::Lighting);
            gl.enable(Light::L0);
            gl.light(Light::L0, LightParam::Position, [1.0, 2.0, 0.0, 1.0]);
            gl.with_attribs(mask, |gl| {
                gl.rotate(70.0, Vec3::X);
                gl.light(Light::L0, LightParam::Position, [-1.0, 2.0, 0.0, 1.0]);
                gl.tex_parameter(TextureTarget::Texture2D, TexParam::MagFilter, Filter::Nearest);
                gl.enable(Capability::CullFace);
                gl.disable(Capability::Lighting);
            });
            torus(gl);
        },
    );
}

#[test]
fn an_outer_pop_restores_what_an_inner_push_left_out() {
    on_both_hosts(Visual::default(), |gl| {
        gl.with_attribs(AttribMask::LINE, |gl| {
            gl.with_attribs(AttribMask::POINT, |gl| gl.line_width(3.0));
            assert_eq!(gl.get(consts::LINE_WIDTH).float(), 3.0);
        });
        assert_eq!(gl.get(consts::LINE_WIDTH).float(), 1.0);
    });
}
