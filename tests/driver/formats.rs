//! Images that are not plain RGBA of 8 bits: what they keep, and how they are drawn into.

use glclassic::{
    FramebufferTarget::{Both, Draw},
    prelude::*,
    testing::Offscreen,
};

use crate::{framebuffers::*, harness::*};

const T2D: TextureTarget = TextureTarget::Texture2D;

fn cover(gl: &mut Gl, color: impl Into<Color>) {
    gl.color(color);
    gl.rect([-1.0, -1.0], [1.0, 1.0]);
}

#[test]
fn sixteen_bits_are_kept_where_they_are_reported() {
    use InternalFormat::*;
    on_all_hosts(Visual::default(), |gl, host| {
        let given = Vec::from_iter((0..256_u16).map(|at| 16 * at + 1));
        for (internal, format, size) in [
            (Luminance16, PixelFormat::Luminance, consts::TEXTURE_LUMINANCE_SIZE),
            (Intensity12, PixelFormat::Luminance, consts::TEXTURE_INTENSITY_SIZE),
            (Alpha16, PixelFormat::Alpha, consts::TEXTURE_ALPHA_SIZE),
            (Rgb10, PixelFormat::Green, consts::TEXTURE_GREEN_SIZE),
            (Rgba16, PixelFormat::Blue, consts::TEXTURE_BLUE_SIZE),
        ] {
            new_texture(gl, T2D);
            gl.tex_image_2d(T2D, 0, internal, Pixels::new([256, 1], format, &given));
            let mut found = [0_u16; 256];
            gl.get_tex_image(T2D, 0, format, PixelType::UnsignedShort, bytemuck::cast_slice_mut(&mut found));
            let bits = gl.get_tex_level_parameter(T2D, 0, size).int();
            assert!(bits == 16 || host.ends_with("Gles"), "{internal} on {host}");
            assert_eq!(given == found, bits == 16, "{internal} on {host}");
        }
    });
}

#[test]
fn sixteen_bits_are_sampled_and_drawn() {
    let gl = &mut *Offscreen::new(SIDE, SIDE);
    new_framebuffer(gl);
    attach_buffer(gl, Attachment::Color0, InternalFormat::Rgba16, 0);
    gl.draw_pixels(Pixels::new([1, 1], PixelFormat::Rgba, &[1000_u16, 1001, 1002, 1003]));
    assert_eq!(read_pixel::<u16>(gl, [0, 0]), [1000, 1001, 1002, 1003]);
    new_texture(gl, T2D);
    gl.copy_tex_image_2d(T2D, 0, InternalFormat::Intensity16, [0, 0], [1, 1], 0);
    gl.enable(Capability::Texture2D);
    cover(gl, Vec4::ONE);
    assert_eq!(read_pixel::<u16>(gl, [9, 9]), [1000; 4]);
}

#[test]
fn a_framebuffer_of_floats_clamps_only_the_colours_of_vertices() {
    let gl = &mut *Offscreen::new(SIDE, SIDE);
    let bright = [4.0, -2.0, 0.5, 3.0];
    gl.clear_color(bright);
    assert_eq!(gl.get(consts::COLOR_CLEAR_VALUE).float(), 1.0);
    new_framebuffer(gl);
    attach_buffer(gl, Attachment::Color0, InternalFormat::Rgba32f, 0);
    assert_eq!(gl.get(consts::COLOR_CLEAR_VALUE).float(), 4.0);
    gl.clear(ClearMask::COLOR);
    assert_eq!(read_pixel::<f32>(gl, [9, 9]), bright, "a clear");
    cover(gl, bright);
    assert_eq!(read_pixel::<f32>(gl, [9, 9]), [1.0, 0.0, 0.5, 1.0], "a vertex");
    gl.draw_pixels(Pixels::new([1, 1], PixelFormat::Rgba, &bright));
    gl.window_pos([5.0, 5.0]);
    gl.copy_pixels([0, 0], [1, 1], CopyKind::Color);
    assert_eq!(read_pixel::<f32>(gl, [5, 5]), bright, "an image, and its copy");

    new_texture(gl, T2D);
    gl.tex_image_2d(T2D, 0, InternalFormat::Rgba32f, Pixels::new([1, 1], PixelFormat::Rgba, &bright));
    gl.enable(Capability::Texture2D);
    cover(gl, Vec4::splat(0.5));
    assert_eq!(read_pixel::<f32>(gl, [9, 9]), bright.map(|it| it / 2.0), "a texture");
    gl.enable(Capability::Blend);
    gl.blend_color(Vec4::splat(2.0));
    gl.blend_func(BlendFactor::Zero, BlendFactor::ConstantColor);
    cover(gl, Vec4::ONE);
    assert_eq!(read_pixel::<f32>(gl, [9, 9]), bright, "a blend");
}

#[test]
fn blending_reads_the_alpha_that_a_format_stands_for() {
    use BlendFactor::*;
    use InternalFormat::*;
    on_all_hosts(Visual::default(), |gl, host| {
        // All three at once, since a host has one set of factors for them.
        for formats in [&[Intensity8][..], &[Rgb8], &[Intensity8, Rgb8, Rgba8]] {
            new_framebuffer(gl);
            let buffers = [ColorBuffer::Attachment0, ColorBuffer::Attachment1, ColorBuffer::Attachment2];
            formats
                .iter()
                .zip(Attachment::ALL)
                .for_each(|(&format, &point)| _ = attach_texture(gl, point, format));
            gl.draw_buffers(&buffers[..formats.len()]);
            for factor in [DstAlpha, OneMinusDstAlpha, SrcAlphaSaturate] {
                gl.disable(Capability::Blend);
                cover(gl, [0.4, 0.4, 0.4, 0.1]);
                gl.enable(Capability::Blend);
                gl.blend_func(factor, Zero);
                cover(gl, [1.0, 1.0, 1.0, 0.8]);
                for (&format, buffer) in formats.iter().zip(buffers) {
                    let alpha: f32 = if format == Intensity8 {
                        0.4
                    } else if format == Rgb8 {
                        1.0
                    } else {
                        0.1
                    };
                    let wanted = if factor == DstAlpha {
                        alpha
                    } else {
                        (1.0 - alpha).min(if factor == SrcAlphaSaturate { 0.8 } else { 1.0 })
                    };
                    gl.read_buffer(buffer);
                    let [found, ..] = read_pixel::<f32>(gl, [9, 9]);
                    assert!(
                        (found - wanted).abs() < 0.005,
                        "{found} for {factor} in {format} of {formats:?} on {host}"
                    );
                }
            }
        }
    });
}

#[test]
fn a_format_without_alpha_is_copied_as_opaque() {
    on_all_hosts(Visual::default(), |gl, host| {
        new_framebuffer(gl);
        attach_buffer(gl, Attachment::Color0, InternalFormat::Rgb8, 0);
        cover(gl, [10_u8, 20, 30, 40]);
        new_texture(gl, T2D);
        gl.copy_tex_image_2d(T2D, 0, InternalFormat::Rgba8, [0, 0], [1, 1], 0);
        let mut texel = [0; 4];
        gl.get_tex_image(T2D, 0, PixelFormat::Rgba, PixelType::UnsignedByte, &mut texel);
        gl.bind_framebuffer(Draw, 0);
        gl.blit_framebuffer([0, 0, 8, 8], [0, 0, 16, 16], ClearMask::COLOR, Filter::Linear);
        assert_eq!(
            [texel, gl.pixel(9, 9), gl.pixel(16, 9)],
            [[10, 20, 30, 255], [10, 20, 30, 255], [0; 4]],
            "{host}"
        );
    });
}

/// Legacy GL decodes sRGB when it samples, and at no other time.
#[test]
fn what_is_drawn_into_srgb_is_not_encoded() {
    on_all_hosts(Visual::default(), |gl, host| {
        let framebuffer = new_framebuffer(gl);
        attach_texture(gl, Attachment::Color0, InternalFormat::Srgb8Alpha8);
        gl.clear_color([10_u8, 100, 200, 50]);
        gl.clear(ClearMask::COLOR);
        assert_eq!(read_pixel::<u8>(gl, [9, 9]), [10, 100, 200, 50], "a clear on {host}");
        let ramp = Vec::from_iter((0..=255_u8).flat_map(|grey| [grey; 4]));
        gl.draw_pixels(Pixels::new([16, 16], PixelFormat::Rgba, &ramp));
        let mut found = [0_u8; 1024];
        gl.read_pixels([0, 0], [16, 16], PixelFormat::Rgba, &mut found);
        assert_eq!(ramp, found, "an image on {host}");
        gl.enable(Capability::Blend);
        gl.blend_func(BlendFactor::One, BlendFactor::One);
        (0..2).for_each(|_| cover(gl, [20_u8; 4]));
        gl.disable(Capability::Blend);
        assert_eq!(read_pixel::<u8>(gl, [99, 99]), [50, 140, 240, 90], "two blends on {host}");

        gl.bind_framebuffer(Draw, 0);
        gl.blit_framebuffer([90, 90, 99, 99], [0, 0, 9, 9], ClearMask::COLOR, Filter::Nearest);
        assert_eq!(gl.pixel(4, 4), [50, 140, 240, 90], "a blit on {host}");
        gl.bind_framebuffer(Both, 0);
        gl.delete_framebuffers(&[framebuffer]);
        gl.enable(Capability::Texture2D);
        gl.tex_coord([0.9, 0.9]);
        cover(gl, Vec4::ONE);
        gl.assert_pixel(4, 4, [8, 67, 222, 90]);
    });
}
