//! Framebuffer objects: drawing into them, and copying between them.

use glclassic::{
    FramebufferTarget::{Both, Draw, Read},
    prelude::*,
    testing::{Api, Offscreen, Tolerance},
};

use crate::harness::*;

const T2D: TextureTarget = TextureTarget::Texture2D;
const WHOLE: [i32; 4] = [0, 0, SIDE as i32, SIDE as i32];
const EVERYTHING: ClearMask = ClearMask::COLOR.union(ClearMask::DEPTH).union(ClearMask::STENCIL);

pub fn blank<const N: usize>(size: [i32; N], internal: InternalFormat) -> Pixels<'static> {
    let (format, kind) = match internal {
        InternalFormat::DepthComponent24 => (PixelFormat::DepthComponent, PixelType::Float),
        InternalFormat::Depth24Stencil8 => (PixelFormat::DepthStencil, PixelType::UnsignedInt248),
        _ => (PixelFormat::Rgba, PixelType::UnsignedByte),
    };
    Pixels::from_bytes(PixelLayout::new(size, format, kind), None)
}

pub fn new_framebuffer(gl: &mut Gl) -> u32 {
    let name = gl.gen_framebuffer();
    gl.bind_framebuffer(Both, name);
    name
}

pub fn attach_buffer(gl: &mut Gl, point: Attachment, internal: InternalFormat, samples: i32) -> u32 {
    let name = gl.gen_renderbuffer();
    gl.bind_renderbuffer(name);
    gl.renderbuffer_storage_multisample(samples, internal, [SIDE as i32; 2]);
    gl.framebuffer_renderbuffer(Both, point, name);
    name
}

pub fn new_texture(gl: &mut Gl, target: TextureTarget) -> u32 {
    let name = gl.gen_texture();
    gl.bind_texture(target, name);
    [TexParam::MinFilter, TexParam::MagFilter]
        .into_iter()
        .for_each(|it| gl.tex_parameter(target, it, Filter::Nearest));
    name
}

pub fn attach_texture(gl: &mut Gl, point: Attachment, internal: InternalFormat) -> u32 {
    let name = new_texture(gl, T2D);
    gl.tex_image_2d(T2D, 0, internal, blank([SIDE as i32; 2], internal));
    gl.framebuffer_texture_2d(Both, point, T2D, name, 0);
    name
}

/// Leaves a torus in the colours, the depths and the stencil values, and the state as it was.
fn fill(gl: &mut Gl) {
    assert_eq!(gl.check_framebuffer_status(Draw), FramebufferStatus::Complete, "{:?}", gl.take_diagnostics());
    gl.with_attribs(AttribMask::ALL, |gl| {
        gl.clear_color([0.1, 0.2, 0.4, 0.7]);
        gl.clear(EVERYTHING);
        gl.enable(Capability::DepthTest);
        gl.enable(Capability::StencilTest);
        gl.stencil_op(StencilOp::Keep, StencilOp::Incr, StencilOp::Incr);
        gl.with_matrix(|gl| {
            gl.rotate(40.0, Vec3::X);
            gl.scale(Vec3::splat(0.8));
            torus(gl);
        });
    });
}

/// Paints what the depths and the stencil values are.
fn reveal(gl: &mut Gl) {
    gl.enable(Capability::DepthTest);
    square(gl, 0.0, 1.0);
    gl.disable(Capability::DepthTest);
    gl.enable(Capability::StencilTest);
    gl.stencil_func(CompareFunc::Equal, 2, !0);
    gl.rect([-1.0, -1.0], [0.0, 1.0]);
}

fn show(gl: &mut Gl, switch: Capability) {
    gl.bind_framebuffer(Both, 0);
    gl.viewport(0, 0, SIDE as i32, SIDE as i32);
    gl.enable(switch);
    square(gl, 0.0, 1.0);
}

fn pixel(gl: &mut Gl) -> [u8; 4] {
    let mut pixel = [0; 4];
    gl.read_pixels([3, 3], [1, 1], PixelFormat::Rgba, &mut pixel);
    pixel
}

#[test]
fn textures_of_every_base_format_are_drawn_into() {
    use InternalFormat::*;
    each([Rgba8, Rgb8, Alpha8, Luminance8, Luminance8Alpha8, Intensity8], |gl, internal| {
        new_framebuffer(gl);
        attach_texture(gl, Attachment::Color0, internal);
        attach_buffer(gl, Attachment::Depth, DepthComponent24, 0);
        fill(gl);
        show(gl, Capability::Texture2D);
    });
}

#[test]
fn every_target_level_and_slice_is_drawn_into() {
    let internal = InternalFormat::Rgba8;
    each(pairs(all::<TextureTarget>(), [0, 1]), |gl, (target, level)| {
        let level = if target == TextureTarget::Rectangle { 0 } else { level };
        let (name, bytes) = (new_texture(gl, target), noise(4 * 64 * 64 * 4, 1));
        new_framebuffer(gl);
        for at in 0..=level {
            let (side, format) = (64 >> at, PixelFormat::Rgba);
            let plane = Pixels::new([side; 2], format, &bytes);
            match target {
                TextureTarget::Texture1D => {
                    gl.tex_image_1d(target, at, internal, Pixels::new([side], format, &bytes))
                }
                TextureTarget::Texture3D => {
                    gl.tex_image_3d(target, at, internal, Pixels::new([side, side, 4 >> at], format, &bytes))
                }
                TextureTarget::CubeMap => all::<ImageTarget>()
                    .skip(3)
                    .take(6)
                    .for_each(|face| gl.tex_image_2d(face, at, internal, plane.clone())),
                _ => gl.tex_image_2d(target, at, internal, plane),
            }
        }
        gl.tex_parameter(target, TexParam::MaxLevel, level);
        let point = Attachment::Color0;
        match target {
            TextureTarget::Texture1D => gl.framebuffer_texture_1d(Both, point, target, name, level),
            TextureTarget::Texture3D => gl.framebuffer_texture_3d(Both, point, target, name, level, 1),
            TextureTarget::CubeMap => {
                gl.framebuffer_texture_2d(Both, point, ImageTarget::PositiveY, name, level)
            }
            _ => gl.framebuffer_texture_2d(Both, point, target, name, level),
        }
        gl.viewport(0, -16 >> level, 64 >> level, 64 >> level);
        fill(gl);
        gl.tex_parameter(target, TexParam::BaseLevel, level);
        gl.matrix_mode(MatrixMode::Texture);
        gl.scale(Vec3::splat(if target == TextureTarget::Rectangle { 64.0 } else { 1.0 }));
        show(gl, Capability::from_raw(target.raw()).unwrap());
    });
}

#[test]
fn a_level_is_drawn_into_although_the_mipmap_is_incomplete() {
    on_both_hosts(Visual::default(), |gl| {
        let name = new_texture(gl, T2D);
        gl.tex_parameter(T2D, TexParam::MinFilter, Filter::LinearMipmapLinear);
        new_framebuffer(gl);
        for level in [2, 0, 1] {
            gl.tex_image_2d(
                T2D,
                level,
                InternalFormat::Rgba8,
                blank([32 >> level; 2], InternalFormat::Rgba8),
            );
            gl.framebuffer_texture_2d(Both, Attachment::Color0, T2D, name, level);
            gl.color([level as u8, 9, 9, 9]);
            gl.rect([-1.0, -1.0], [1.0, 1.0]);
        }
        for level in 0..3 {
            let mut texels = [0; 4 * 32 * 32];
            gl.get_tex_image(T2D, level, PixelFormat::Rgba, PixelType::UnsignedByte, &mut texels);
            assert_eq!(texels[..4], [level as u8, 9, 9, 9]);
        }
    });
}

#[test]
fn a_framebuffer_of_only_depths_makes_a_shadow_map() {
    let formats = [InternalFormat::DepthComponent24, InternalFormat::Depth24Stencil8];
    each(pairs(formats, all::<CompareMode>()), |gl, (internal, compare)| {
        new_framebuffer(gl);
        attach_texture(gl, Attachment::Depth, internal);
        gl.draw_buffer(ColorBuffer::None);
        gl.read_buffer(ColorBuffer::None);
        fill(gl);
        gl.tex_parameter(T2D, TexParam::CompareMode, compare);
        show(gl, Capability::Texture2D);
    });
}

#[test]
fn each_draw_buffer_gets_the_colour() {
    use ColorBuffer::*;
    each([Attachment0, Attachment2, Attachment7], |gl, read| {
        new_framebuffer(gl);
        for point in [Attachment::Color0, Attachment::Color2, Attachment::Color7] {
            attach_texture(gl, point, InternalFormat::Rgba8);
        }
        gl.draw_buffers(&[Attachment7, None, Attachment0, Attachment2]);
        fill(gl);
        gl.with_attribs(AttribMask::COLOR_BUFFER, |gl| gl.draw_buffer(Attachment0));
        gl.draw_buffers(&[None, Attachment2]);
        gl.with_attribs(AttribMask::COLOR_BUFFER, |gl| {
            gl.draw_buffer(Attachment7);
            gl.rect([0.0, 0.0], [0.5, 0.5]);
        });
        gl.rect([-0.5, -0.5], [0.0, 0.0]);
        gl.read_buffer(read);
        gl.bind_framebuffer(Draw, 0);
        gl.blit_framebuffer(WHOLE, WHOLE, ClearMask::COLOR, Filter::Nearest);
        gl.bind_framebuffer(Both, 0);
    });
}

#[test]
fn a_window_takes_several_draw_buffers() {
    on_both_hosts(Visual { double_buffered: true, ..Visual::default() }, |gl| {
        gl.draw_buffers(&[ColorBuffer::BackLeft, ColorBuffer::None, ColorBuffer::FrontLeft]);
        gl.rect([-1.0, -1.0], [1.0, 1.0]);
        assert_eq!([pixel(gl), gl.pixel(3, 3)], [[255; 4]; 2]);
    });
}

#[test]
fn blits_stretch_mirror_and_obey_only_the_scissor() {
    let places = [[10, 20, 74, 84], [128, 0, 0, 128], [-64, 192, 192, -64]];
    let ways = [
        (ClearMask::COLOR, Filter::Linear),
        (ClearMask::DEPTH, Filter::Nearest),
        (EVERYTHING, Filter::Nearest),
    ];
    each(pairs(places, ways), |gl, (to, (mask, filter))| {
        new_framebuffer(gl);
        attach_buffer(gl, Attachment::Color0, InternalFormat::Rgb8, 0);
        attach_buffer(gl, Attachment::DepthStencil, InternalFormat::Depth24Stencil8, 0);
        fill(gl);
        gl.bind_framebuffer(Draw, 0);
        gl.with_attribs(AttribMask::ALL, |gl| {
            gl.enable(Capability::ScissorTest);
            gl.scissor(5, 30, 100, 90);
            gl.enable(Capability::AlphaTest);
            gl.alpha_func(CompareFunc::Never, 0.0);
            let listed = crate::lists::list(gl, |gl| gl.blit_framebuffer(WHOLE, to, mask, filter));
            gl.call_list(listed);
        });
        gl.bind_framebuffer(Both, 0);
        if mask != ClearMask::COLOR {
            reveal(gl);
        }
    });
}

#[test]
fn a_blit_copies_within_one_image() {
    once(|gl| {
        fill(gl);
        gl.blit_framebuffer([0, 0, 64, 64], [128, 64, 64, 128], EVERYTHING, Filter::Nearest);
        reveal(gl);
    });
}

#[test]
fn blits_resolve_and_fill_multisampled_images() {
    for (inside, window) in [(4, 0), (0, 4)] {
        let visual = Visual { samples: window, ..Visual::default() };
        each_within(visual, Tolerance::default(), [ClearMask::COLOR, EVERYTHING], |gl, mask| {
            new_framebuffer(gl);
            attach_buffer(gl, Attachment::Color0, InternalFormat::Rgba8, inside);
            attach_buffer(gl, Attachment::DepthStencil, InternalFormat::Depth24Stencil8, inside);
            fill(gl);
            gl.bind_framebuffer(Draw, 0);
            gl.blit_framebuffer([0, 0, 100, 110], [120, 10, 20, 120], mask, Filter::Nearest);
            gl.bind_framebuffer(Both, 0);
            if mask != ClearMask::COLOR {
                reveal(gl);
            }
        });
    }
}

#[test]
fn pixels_and_copies_follow_the_two_bindings() {
    once(|gl| {
        let name = new_framebuffer(gl);
        attach_buffer(gl, Attachment::Color0, InternalFormat::Rgb8, 0);
        attach_buffer(gl, Attachment::DepthStencil, InternalFormat::Depth24Stencil8, 0);
        fill(gl);
        gl.window_pos([70, 70]);
        gl.draw_pixels(Pixels::new([8, 8], PixelFormat::Rgba, &noise(256, 1)));
        gl.bind_framebuffer(Both, 0);
        gl.bind_framebuffer(Read, name);
        gl.window_pos([2, 3]);
        gl.copy_pixels([30, 20], [90, 90], CopyKind::Color);
        gl.copy_pixels([0, 0], [120, 120], CopyKind::DepthStencil);
        texture(gl, InternalFormat::Rgba, 0);
        gl.copy_tex_image_2d(T2D, 0, InternalFormat::Rgba, [32, 32], [64, 64], 0);
        gl.delete_framebuffers(&[name]);
        reveal(gl);
    });
}

#[test]
fn mipmaps_are_made_from_what_was_just_drawn() {
    once(|gl| {
        new_framebuffer(gl);
        attach_texture(gl, Attachment::Color0, InternalFormat::Rgba8);
        fill(gl);
        gl.generate_mipmap(T2D);
        gl.tex_parameter(T2D, TexParam::BaseLevel, 3);
        show(gl, Capability::Texture2D);
    });
}

#[test]
fn an_incomplete_framebuffer_names_its_cause_and_refuses_every_use() {
    use Attachment::*;
    use FramebufferStatus::*;
    use InternalFormat as Format;
    type SetUp = fn(&mut Gl) -> u32;
    let cases: [(SetUp, FramebufferStatus, &str); 5] = [
        (|_| 0, MissingAttachment, "nothing is attached"),
        (
            |gl| attach_buffer(gl, Depth, Format::Rgba8, 0),
            IncompleteAttachment,
            "GL_DEPTH_ATTACHMENT holds GL_RGBA8",
        ),
        (
            |gl| {
                let name = new_texture(gl, T2D);
                gl.framebuffer_texture_2d(Both, Color0, T2D, name, 2);
                name
            },
            IncompleteAttachment,
            "has no image at level 2",
        ),
        (
            |gl| {
                let name = attach_buffer(gl, Color0, Format::Rgba8, 0);
                gl.renderbuffer_storage(Format::Rgba8, [0, 4]);
                name
            },
            IncompleteAttachment,
            "has no pixels",
        ),
        (
            |gl| {
                attach_texture(gl, Color0, Format::Rgba8)
                    + attach_buffer(gl, Depth, Format::DepthComponent, 4)
            },
            IncompleteMultisample,
            "GL_COLOR_ATTACHMENT0 has 0 samples a pixel, and GL_DEPTH_ATTACHMENT has 4",
        ),
    ];
    let uses: [fn(&mut Gl); 5] = [
        |gl| gl.clear(ClearMask::COLOR),
        |gl| gl.rect([0.0, 0.0], [1.0, 1.0]),
        |gl| _ = pixel(gl),
        |gl| gl.draw_pixels(Pixels::new([1, 1], PixelFormat::Rgba, &[0_u8; 4])),
        |gl| gl.blit_framebuffer(WHOLE, WHOLE, ClearMask::COLOR, Filter::Nearest),
    ];
    on_both_hosts(Visual::default(), |gl| {
        gl.set_strict(false);
        for (set_up, status, cause) in cases {
            new_framebuffer(gl);
            set_up(gl);
            assert_eq!(gl.check_framebuffer_status(Both), status);
            for call in uses {
                call(gl);
                assert_eq!(gl.get_error(), Some(GlError::InvalidFramebufferOperation));
            }
            let said = gl.take_diagnostics();
            assert_eq!(said[0].problem, Problem::IncompleteFramebuffer);
            assert!(said.iter().all(|it| it.reason.contains(cause)), "{said:#?}");
        }
    });
}

#[test]
fn a_deleted_image_lives_until_the_last_framebuffer_lets_go() {
    on_both_hosts(Visual::default(), |gl| {
        let keeper = new_framebuffer(gl);
        let texture = attach_texture(gl, Attachment::Color0, InternalFormat::Rgba8);
        let buffer = attach_buffer(gl, Attachment::Depth, InternalFormat::DepthComponent, 0);
        gl.rect([-1.0, -1.0], [1.0, 1.0]);
        new_framebuffer(gl);
        gl.framebuffer_texture_2d(Both, Attachment::Color0, T2D, texture, 0);
        gl.delete_textures(&[texture]);
        gl.delete_renderbuffers(&[buffer]);
        assert_eq!(gl.check_framebuffer_status(Both), FramebufferStatus::MissingAttachment);

        // The name is free for another texture, which the framebuffer has nothing to do with.
        gl.bind_texture(T2D, texture);
        gl.bind_framebuffer(Both, keeper);
        assert_eq!((pixel(gl), gl.stats().objects), ([255; 4], 2));
        gl.delete_framebuffers(&[keeper]);
        assert_eq!((pixel(gl), gl.stats().objects), ([0; 4], 0));
    });
}

#[test]
fn queries_count_only_the_programs_own_fragments() {
    for (api, one_rectangle) in [(Api::Core, 64 * 64), (Api::Gles, (SIDE * SIDE) as i32)] {
        let mut gl = Offscreen::open(api, [SIDE; 2], Visual::default()).unwrap();
        for rectangles in 0..3 {
            gl.begin_query(QueryTarget::SamplesPassed, 1);
            for index in 0..2 {
                if index < rectangles {
                    gl.rect([0.0, 0.0], [1.0, 1.0]);
                }
                gl.read_pixels([0, 0], [4, 4], PixelFormat::DepthComponent, &mut [0.0; 16]);
                gl.draw_pixels(Pixels::new([4, 4], PixelFormat::StencilIndex, &[255_u8; 16]));
                gl.accum(AccumOp::Return, 1.0);
            }
            gl.end_query(QueryTarget::SamplesPassed);
            let wanted = if api == Api::Core { rectangles } else { rectangles.min(1) } * one_rectangle;
            assert_eq!(gl.get_query_object(1, consts::QUERY_RESULT).int(), wanted, "{api:?}");
        }
    }
}

#[test]
fn floats_keep_their_range_on_core_and_are_refused_on_es() {
    let floats = [-2.0, 0.5, 40.0, 1.0];
    let mut gl = Offscreen::new(SIDE, SIDE);
    for internal in [InternalFormat::Rgba16f, InternalFormat::Rgba32f] {
        new_framebuffer(&mut gl);
        attach_texture(&mut gl, Attachment::Color0, internal);
        gl.tex_sub_image_2d(T2D, 0, [3, 3], Pixels::new([1, 1], PixelFormat::Rgba, &floats));
        gl.enable(Capability::Blend);
        gl.blend_func(BlendFactor::One, BlendFactor::One);
        gl.rect([-1.0, -1.0], [1.0, 1.0]);
        let mut sum = [0.0_f32; 4];
        gl.read_pixels([3, 3], [1, 1], PixelFormat::Rgba, &mut sum);
        assert_eq!(sum, floats.map(|number| number + 1.0));
    }
    let mut gl = Offscreen::open(Api::Gles, [SIDE; 2], Visual::default()).unwrap();
    gl.tex_image_2d(T2D, 0, InternalFormat::Rgba16f, Pixels::new([1, 1], PixelFormat::Rgba, &floats));
    assert_eq!(gl.get_error(), Some(GlError::InvalidValue));
}

#[test]
fn floats_without_an_alpha_blend_as_opaque() {
    let mut gl = Offscreen::new(SIDE, SIDE);
    new_framebuffer(&mut gl);
    attach_texture(&mut gl, Attachment::Color0, InternalFormat::Rgb16f);
    gl.color([1.0, 1.0, 1.0, 0.25]);
    gl.rect([-1.0, -1.0], [1.0, 1.0]);
    gl.enable(Capability::Blend);
    gl.blend_func(BlendFactor::DstAlpha, BlendFactor::OneMinusDstAlpha);
    gl.color([0.5, 0.25, 0.0]);
    gl.rect([-1.0, -1.0], [1.0, 1.0]);
    let mut color = [0.0_f32; 3];
    gl.read_pixels([3, 3], [1, 1], PixelFormat::Rgb, &mut color);
    assert_eq!(color, [0.5, 0.25, 0.0]);
}

/// Mesa refuses separate images, so the same calls on a packed image are the reference.
#[test]
fn depths_and_stencil_values_can_be_in_different_images() {
    on_both_hosts(Visual::default(), |gl| {
        let mut results = Vec::new();
        for is_packed in [true, false] {
            let framebuffer = new_framebuffer(gl);
            attach_buffer(gl, Attachment::Color0, InternalFormat::Rgba8, 0);
            if is_packed {
                attach_texture(gl, Attachment::DepthStencil, InternalFormat::Depth24Stencil8);
            } else {
                attach_buffer(gl, Attachment::Stencil, InternalFormat::StencilIndex8, 0);
                attach_texture(gl, Attachment::Depth, InternalFormat::DepthComponent24);
            }
            fill(gl);
            gl.with_attribs(AttribMask::ALL, |gl| {
                gl.clear_stencil(1);
                gl.enable(Capability::ScissorTest);
                gl.scissor(0, 0, 40, 40);
                gl.clear(ClearMask::STENCIL);
            });
            gl.with_attribs(AttribMask::ALL, reveal);
            let mut bytes = [(); 4].map(|()| vec![0_u8; 4 * (SIDE * SIDE) as usize]);
            let layout =
                PixelLayout::new([SIDE as i32; 2], PixelFormat::DepthStencil, PixelType::UnsignedInt248);
            gl.read_pixels([0, 0], [SIDE as i32; 2], PixelFormat::Rgba, &mut bytes[0]);
            gl.read_pixels_as([0, 0], layout, &mut bytes[1]);
            gl.get_tex_image(T2D, 0, PixelFormat::DepthComponent, PixelType::UnsignedInt, &mut bytes[2]);
            gl.bind_framebuffer(Draw, 0);
            gl.clear(EVERYTHING);
            // The host rounds depths that it copies alone, so both are copied so.
            let masks = if is_packed { &[ClearMask::DEPTH, ClearMask::STENCIL][..] } else { &[EVERYTHING] };
            masks.iter().for_each(|&mask| gl.blit_framebuffer(WHOLE, WHOLE, mask, Filter::Nearest));
            gl.bind_framebuffer(Both, 0);
            gl.read_pixels_as([0, 0], layout, &mut bytes[3]);
            gl.delete_framebuffers(&[framebuffer]);
            results.push(bytes);
        }
        assert!(results[0][1].chunks(4).any(|word| word[0] > 1), "the torus has left stencil values");
        assert_eq!(Vec::from_iter((0..4).filter(|&at| results[0][at] != results[1][at])), [0; 0]);
    });
}
