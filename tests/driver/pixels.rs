use glclassic::{
    prelude::*,
    testing::{Api, Offscreen},
};

use crate::harness::*;

#[test]
fn bitmaps_take_the_colour_of_their_raster_position() {
    once(|gl| {
        gl.color([1.0, 0.5, 0.0]);
        gl.raster_pos([-0.71, -0.33]);
        gl.color([0.0, 0.0, 1.0]);
        (0..4)
            .for_each(|seed| gl.bitmap(Pixels::bitmap([19, 23], &noise(92, seed)), [2.0, 3.5], [21.5, 4.0]));
    });
}

#[test]
fn the_raster_position_is_lit() {
    once(|gl| {
        camera(gl);
        [Capability::Lighting, Capability::Light0].into_iter().for_each(|it| gl.enable(it));
        gl.normal([0.0, 0.6, 0.8]);
        gl.raster_pos([0.1, 0.3, 0.0]);
        gl.bitmap(Pixels::bitmap([32, 32], &noise(128, 2)), Vec2::ZERO, Vec2::ZERO);
    });
}

/// Mesa gives bitmaps neither the raster position's texture coordinate nor its distance.
#[test]
fn bitmaps_are_textured_and_fogged() {
    on_both_hosts(Visual::default(), |gl| {
        texture(gl, InternalFormat::Rgb, 1);
        let texels = [9_u8, 9, 9, 200, 100, 0];
        gl.tex_image_2d(
            ImageTarget::Texture2D,
            0,
            InternalFormat::Rgb,
            Pixels::new([2, 1], PixelFormat::Rgb, &texels),
        );
        [Capability::TextureGenS, Capability::Fog].into_iter().for_each(|it| gl.enable(it));
        gl.fog(FogParam::Mode, FogMode::Linear);
        gl.raster_pos([0.75, 0.0]);
        gl.bitmap(Pixels::bitmap([8, 8], &[255; 32]), Vec2::ZERO, Vec2::ZERO);
        gl.assert_pixel(115, 70, [50, 25, 0]);
    });
}

#[test]
fn images_are_zoomed_tested_and_blended() {
    each([[1.0, 1.0], [3.0, 2.0], [-2.0, 1.0], [1.0, -3.0]], |gl, [x, y]| {
        camera(gl);
        torus(gl);
        gl.enable(Capability::Blend);
        gl.blend_func(BlendFactor::SrcAlpha, BlendFactor::OneMinusSrcAlpha);
        gl.window_pos([50.0, 60.0, 0.85]);
        gl.pixel_zoom(x, y);
        gl.draw_pixels(Pixels::new([30, 20], PixelFormat::Rgba, &noise(2400, 3)));
    });
}

#[test]
fn pixel_transfer() {
    once(|gl| {
        gl.pixel_transfer(PixelTransferParam::RedScale, 0.5);
        gl.pixel_transfer(PixelTransferParam::GreenBias, 0.3);
        gl.window_pos([10, 10]);
        gl.draw_pixels(Pixels::new([40, 40], PixelFormat::Bgra, &noise(6400, 4)));
    });
}

/// Mesa looks blue and alpha up by the wrong channels when it draws, so it cannot judge this.
#[test]
fn pixel_maps_come_after_scale_and_bias() {
    on_both_hosts(Visual::default(), |gl| {
        gl.pixel_transfer(PixelTransferParam::RedScale, 0.5);
        gl.pixel_transfer(PixelTransferParam::MapColor, 1.0);
        all::<PixelMap>().skip(6).for_each(|map| gl.pixel_map(map, &[1.0, 0.6, 0.2]));
        gl.window_pos([10, 10]);
        gl.draw_pixels(Pixels::new([1, 1], PixelFormat::Rgba, &[255_u8, 255, 10, 140]));
        gl.assert_pixel(10, 10, [153, 51, 255, 153]);
    });
}

#[test]
fn copied_pixels() {
    once(|gl| {
        figure(gl, Primitive::Polygon);
        gl.window_pos([60, 50]);
        gl.copy_pixels([20, 10], [60, 50], CopyKind::Color);
    });
}

#[test]
fn depths_and_stencil_values_make_the_round_trip() {
    for samples in [0, 4] {
        on_both_hosts(Visual { samples, ..Visual::default() }, |gl| {
            let values = noise(256, 5);
            let mut back = vec![0_u8; 256];
            gl.enable(Capability::DepthTest);
            gl.depth_func(CompareFunc::Always);
            for (format, kind) in [
                (PixelFormat::DepthComponent, CopyKind::Depth),
                (PixelFormat::StencilIndex, CopyKind::Stencil),
            ] {
                gl.window_pos([7, 9]);
                gl.draw_pixels(Pixels::new([16, 16], format, &values));
                gl.window_pos([50, 60]);
                gl.copy_pixels([7, 9], [16, 16], kind);
                gl.read_pixels([50, 60], [16, 16], format, &mut back);
                assert_eq!(back, values, "{format} with {samples} samples");
            }
        });
    }
}

#[test]
fn reading_past_the_edge_leaves_memory_alone() {
    on_both_hosts(Visual::default(), |gl| {
        gl.clear_color([0.2, 0.0, 0.0]);
        gl.clear(ClearMask::COLOR);
        let mut reds = [7_u8; 8];
        gl.read_pixels([-2, SIDE as i32 - 1], [4, 2], PixelFormat::Red, &mut reds);
        assert_eq!(reds, [7, 7, 51, 51, 7, 7, 7, 7]);
    });
}

#[test]
fn images_pass_through_buffer_objects() {
    on_both_hosts(Visual::default(), |gl| {
        let layout = PixelLayout::new([2, 2], PixelFormat::Rgba, PixelType::UnsignedByte);
        let bytes = noise(16, 1);
        gl.draw_pixels(Pixels::from_bytes(layout, Some(&bytes)));
        [BufferTarget::PixelPack, BufferTarget::PixelUnpack].into_iter().for_each(|it| gl.bind_buffer(it, 1));
        gl.reserve_buffer(BufferTarget::PixelPack, 40, BufferUsage::StreamCopy);
        gl.read_pixels_to_buffer([0, 0], layout, 4);
        gl.tex_image_2d(ImageTarget::Texture2D, 0, InternalFormat::Rgba, Pixels::in_buffer(layout, 4));
        gl.get_tex_image_to_buffer(ImageTarget::Texture2D, 0, PixelFormat::Rgba, PixelType::UnsignedByte, 24);

        gl.set_strict(false);
        gl.read_pixels_to_buffer([0, 0], layout, 25);
        assert_eq!(gl.get_error(), Some(GlError::InvalidOperation));
        let whole = gl.map_buffer(BufferTarget::PixelPack, |bytes| bytes.to_vec());
        assert_eq!(whole, Some([&[0; 4], &bytes[..], &[0; 4], &bytes[..]].concat()));
    });
}

#[test]
fn packed_depths_and_stencil_values_obey_only_the_masks() {
    // ES reads depths as floats, which are sure to keep the last bit only of near ones.
    for (api, depth) in [(Api::Core, 0xFEDC_BA00_u32), (Api::Gles, 0x1234_5600)] {
        let mut gl = Offscreen::open(api, [SIDE; 2], Visual::default()).unwrap();
        let layout = PixelLayout::new([1, 1], PixelFormat::DepthStencil, PixelType::UnsignedInt248);
        let mut word = (depth | 0x31).to_ne_bytes();
        gl.enable(Capability::DepthTest);
        gl.depth_func(CompareFunc::Never);
        gl.stencil_mask(0x0F);
        gl.draw_pixels(Pixels::from_bytes(layout, Some(&word)));
        gl.read_pixels_as([0, 0], layout, &mut word);
        assert_eq!((u32::from_ne_bytes(word), gl.pixel(0, 0)), (depth | 0x01, [0; 4]), "{api:?}");
    }
}

#[test]
fn an_image_that_is_only_copied_obeys_the_scissor_and_the_window_edges() {
    let places = [[-9.0, -13.0], [3.3, 7.7], [100.6, 90.4]];
    each(pairs(places, [PixelFormat::Rgb, PixelFormat::Bgr, PixelFormat::Rgba]), |gl, (place, format)| {
        gl.scissor(2, 5, 120, 200);
        gl.enable(Capability::ScissorTest);
        gl.window_pos(place);
        gl.draw_pixels(Pixels::new([40, 50], format, &noise(8000, 1)));
    });
}
