use std::ffi::CStr;

use glclassic::{prelude::*, testing::Api};

use crate::system::*;

const T2D: TextureTarget = TextureTarget::Texture2D;

/// Fills the view with each level in turn, and requires the driver's picture.
fn assert_levels_match(pair: &mut Pair, target: TextureTarget, levels: impl Iterator<Item = i32>) {
    pair.both(|gl| {
        gl.enable(Capability::from_raw(target.raw()).unwrap());
        gl.tex_parameter(target, TexParam::MagFilter, Filter::Nearest);
        gl.tex_parameter(target, TexParam::MinFilter, Filter::Nearest);
    });
    for level in levels {
        pair.both(|gl| {
            gl.tex_parameter(target, TexParam::BaseLevel, level);
            gl.primitive(Primitive::Quads, |gl| {
                for corner in [Vec2::ZERO, Vec2::X, Vec2::ONE, Vec2::Y] {
                    gl.tex_coord(corner.extend(0.3));
                    gl.vertex(corner * 1.5 - 0.75);
                }
            });
        });
        pair.assert_match((target, level));
    }
}

#[test]
fn mipmaps_are_the_systems_in_each_dimension_and_under_any_row_layout() {
    let (bytes, rgb, kind) = (noise(8192, 1), PixelFormat::Rgb, PixelType::UnsignedByte);
    let (internal, data) = (InternalFormat::Rgb, bytes.as_ptr());
    for api in Api::ALL {
        let mut pair = Pair::new(api);
        glu::build_mipmaps(&mut pair.ours, ImageTarget::Texture1D, internal, Pixels::new([16], rgb, &bytes));
        pair.system(
            || system!(gluBuild1DMipmaps(consts::TEXTURE_1D, 3, 16, rgb.raw(), kind.raw(), data) -> i32),
        );
        assert_levels_match(&mut pair, TextureTarget::Texture1D, 0..5);

        pair.both(|gl| {
            gl.pixel_store(PixelStoreParam::UnpackRowLength, 19);
            gl.pixel_store(PixelStoreParam::UnpackSkipRows, 2);
            gl.pixel_store(PixelStoreParam::UnpackSkipPixels, 1);
        });
        glu::build_mipmaps(&mut pair.ours, T2D, internal, Pixels::new([16, 8], rgb, &bytes));
        pair.system(|| system!(gluBuild2DMipmaps(T2D.raw(), 3, 16, 8, rgb.raw(), kind.raw(), data) -> i32));
        assert_levels_match(&mut pair, T2D, 0..5);
        assert_eq!(pair.ours.get(consts::UNPACK_ROW_LENGTH).int(), 19);

        let mut pair = Pair::new(api);
        let rgba = PixelFormat::Rgba;
        glu::build_mipmaps(
            &mut pair.ours,
            ImageTarget::Texture3D,
            internal,
            Pixels::new([8, 8, 8], rgba, &bytes),
        );
        pair.system(|| system!(gluBuild3DMipmaps(consts::TEXTURE_3D, 3, 8, 8, 8, rgba.raw(), kind.raw(), data) -> i32));
        assert_levels_match(&mut pair, TextureTarget::Texture3D, 0..4);
    }
}

#[test]
fn only_the_levels_asked_for_are_built() {
    let (mut pair, bytes, rgba) = (Pair::new(Api::Core), noise(1024, 2), PixelFormat::Rgba);
    glu::build_mipmap_levels(
        &mut pair.ours,
        T2D,
        InternalFormat::Rgb,
        Pixels::new([16, 16], rgba, &bytes),
        1,
        2..=3,
    );
    let (kind, data) = (consts::UNSIGNED_BYTE, bytes.as_ptr());
    pair.system(
        || system!(gluBuild2DMipmapLevels(T2D.raw(), 3, 16, 16, rgba.raw(), kind, 1, 2, 3, data) -> i32),
    );
    let width = |level| pair.ours.get_tex_level_parameter(T2D, level, consts::TEXTURE_WIDTH).int();
    assert_eq!([0, 1, 2, 3, 4].map(width), [0, 0, 8, 4, 0]);
    assert_levels_match(&mut pair, T2D, 2..4);
}

#[test]
fn other_sizes_become_the_systems_powers_of_two() {
    let (mut pair, rgba) = (Pair::new(Api::Core), PixelFormat::Rgba);
    // The system mistreats the last row and column, and enlarges by another filter: so the image is smooth.
    let ramp = |at: i32, side: i32| (100.0 + 12.0 * (at as f32 + 0.5) / side as f32).round() as u8;
    for (size @ [width, height], expected) in [([23, 11], [16, 8]), ([24, 45], [32, 32])] {
        let pixels =
            (0..width * height).map(|at| [ramp(at % width, width), ramp(at / width, height), 200, 255]);
        let bytes = Vec::from_iter(pixels.flatten());
        glu::build_mipmaps(&mut pair.ours, T2D, InternalFormat::Rgb, Pixels::new(size, rgba, &bytes));
        let (kind, data) = (consts::UNSIGNED_BYTE, bytes.as_ptr());
        pair.system(
            || system!(gluBuild2DMipmaps(T2D.raw(), 3, width, height, rgba.raw(), kind, data) -> i32),
        );
        let side = |name| pair.ours.get_tex_level_parameter(T2D, 0, name).int();
        assert_eq!([consts::TEXTURE_WIDTH, consts::TEXTURE_HEIGHT].map(side), expected);
        assert_levels_match(&mut pair, T2D, 0..5);
    }
}

#[test]
fn scaled_images_are_the_systems() {
    let (mut pair, bytes) = (Pair::new(Api::Core), noise(4096, 3));
    pair.both(|gl| gl.pixel_store(PixelStoreParam::PackSkipRows, 1));
    let formats = [(PixelFormat::Rgb, 3), (PixelFormat::LuminanceAlpha, 2), (PixelFormat::Luminance, 1)];
    for ((format, channels), kind) in
        formats.into_iter().zip([PixelType::UnsignedByte, PixelType::UnsignedShort].repeat(2))
    {
        for size @ [width, height] in [[7, 5], [9, 6], [18, 12], [31, 29]] {
            let [mut ours, mut theirs] = [(); 2].map(|()| vec![0.0_f32; width * (height + 1) * channels]);
            let image = Pixels::from_bytes(PixelLayout::new([18, 12], format, kind), Some(&bytes));
            let [columns, rows] = size.map(|side| side as i32);
            let layout = PixelLayout::new([columns, rows], format, PixelType::Float);
            glu::scale_image(&mut pair.ours, image, layout, bytemuck::cast_slice_mut(&mut ours));
            let (from, to) = (bytes.as_ptr(), theirs.as_mut_ptr());
            pair.system(|| system!(gluScaleImage(format.raw(), 18, 12, kind.raw(), from, columns, rows, consts::FLOAT, to) -> i32));
            // When it enlarges, the system mixes the opposite edge into the rim.
            let is_rim = |pixel: usize| {
                width > 18
                    && ([0, width - 1].contains(&(pixel % width)) || [1, height].contains(&(pixel / width)))
            };
            for at in (0..ours.len()).filter(|at| !is_rim(at / channels)) {
                assert!(
                    (ours[at] - theirs[at]).abs() < 1e-3,
                    "{format} {size:?} at {at}: {} {}",
                    ours[at],
                    theirs[at]
                );
            }
        }
    }
}

#[test]
fn scaling_to_the_same_size_keeps_every_encoding() {
    let (mut pair, bytes) = (Pair::new(Api::Core), noise(64, 4));
    for (format, kind, width) in [
        (PixelFormat::Rgb, PixelType::UnsignedShort565, 8),
        (PixelFormat::Bgra, PixelType::UnsignedInt2101010Rev, 4),
        (PixelFormat::Alpha, PixelType::UnsignedByte, 16),
        (PixelFormat::DepthComponent, PixelType::UnsignedShort, 8),
        (PixelFormat::ColorIndex, PixelType::Bitmap, 128),
    ] {
        let (layout, mut scaled) = (PixelLayout::new([width, 4], format, kind), [0; 64]);
        glu::scale_image(&mut pair.ours, Pixels::from_bytes(layout, Some(&bytes)), layout, &mut scaled);
        assert_eq!(scaled[..], bytes, "{format} {kind}");
    }
}

#[test]
fn errors_have_words_and_gls_have_the_systems() {
    let theirs = |code: u32| {
        let words = system!(gluErrorString(code) -> *const std::ffi::c_char);
        // SAFETY: a string of GLU's lasts for good.
        (!words.is_null()).then(|| unsafe { CStr::from_ptr(words) }.to_str().unwrap())
    };
    for code in GlError::ALL.iter().map(|error| error.raw()).chain([0, 77, GluError::InvalidValue.raw()]) {
        assert_eq!(glu::error_string(code), theirs(code));
    }
    assert!(
        GluError::ALL.iter().all(|error| glu::error_string(error.raw()).and(theirs(error.raw())).is_some())
    );
}
