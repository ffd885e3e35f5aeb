//! Builds a texture's mipmaps.

use std::ops::RangeInclusive;

use super::{
    error::{Outcome, report, require},
    image::{Image, addressing},
};
use crate::{gl::Gl, types::*};

/// Gives the bound texture, or one face of it, this image and all the smaller levels. Each side is first
/// scaled to the nearest power of two, and all are halved until the host can hold them.
#[doc(alias = "gluBuild1DMipmaps", alias = "gluBuild2DMipmaps", alias = "gluBuild3DMipmaps")]
#[track_caller]
pub fn build_mipmaps(gl: &mut Gl, target: impl Into<ImageTarget>, internal: InternalFormat, image: Pixels) {
    let target = target.into();
    let outcome = Image::unpack(gl, &image).and_then(|whole| {
        let largest = gl.raw_largest_side(target).unwrap_or(i32::MAX) as usize;
        let mut size = whole.size.map(|side| 1 << (side + side / 3).ilog2());
        while size.iter().any(|&side| side > largest) {
            size = halved(size);
        }
        upload(gl, (target, internal, image.layout), whole.resized(size), 0, 0..=i32::MAX)
    });
    report(gl, &format!("gluBuild{}DMipmaps", image.layout.dimensions), outcome);
}

/// Takes an image whose sides are powers of two for the level `level`, and gives the texture only `levels`.
#[doc(alias = "gluBuild1DMipmapLevels", alias = "gluBuild2DMipmapLevels", alias = "gluBuild3DMipmapLevels")]
#[track_caller]
pub fn build_mipmap_levels(
    gl: &mut Gl,
    target: impl Into<ImageTarget>,
    internal: InternalFormat,
    image: Pixels,
    level: i32,
    levels: RangeInclusive<i32>,
) {
    let outcome = Image::unpack(gl, &image).and_then(|whole| {
        let [width, height, depth] = whole.size;
        require!(
            whole.size.iter().all(|side| side.is_power_of_two()),
            InvalidValue,
            "the sides of {width}×{height}×{depth} are not all powers of two",
            "Scale the image first",
        );
        let last = level.saturating_add(width.max(height).max(depth).ilog2() as i32);
        require!(
            0 <= level && level <= *levels.start() && !levels.is_empty() && *levels.end() <= last,
            InvalidValue,
            "the image gives the levels {level}..={last}, and not {levels:?}",
            "Ask for some of those, from 0 on",
        );
        upload(gl, (target.into(), internal, image.layout), whole, level, levels)
    });
    report(gl, &format!("gluBuild{}DMipmapLevels", image.layout.dimensions), outcome);
}

fn halved(size: [usize; 3]) -> [usize; 3] {
    size.map(|side| (side / 2).max(1))
}

/// The levels keep the image's encoding, so that pixel transfer acts on them as it would on the image.
fn upload(
    gl: &mut Gl,
    (target, internal, layout): (ImageTarget, InternalFormat, PixelLayout),
    mut image: Image,
    first: i32,
    wanted: RangeInclusive<i32>,
) -> Outcome {
    let mut levels = Vec::new();
    for level in first..=*wanted.end() {
        if wanted.contains(&level) {
            let layout = PixelLayout { size: image.size.map(|side| side as i32), ..layout };
            let addressing = addressing(layout, PixelStore::default())?;
            let mut bytes = vec![0; addressing.span()];
            image.pack(addressing, &mut bytes)?;
            levels.push((level, layout, bytes));
        }
        let smaller = halved(image.size);
        if smaller == image.size {
            break;
        }
        image = image.resized(smaller);
    }

    with_default_unpacking(gl, |gl| {
        for (level, layout, bytes) in levels {
            let pixels = Pixels::from_bytes(layout, Some(&bytes));
            match layout.dimensions {
                1 => gl.tex_image_1d(target, level, internal, pixels),
                2 => gl.tex_image_2d(target, level, internal, pixels),
                _ => gl.tex_image_3d(target, level, internal, pixels),
            }
        }
    });
    Ok(())
}

/// Runs `upload` with GL's default unpack state, since the program may have described rows of its own.
pub(crate) fn with_default_unpacking(gl: &mut Gl, upload: impl FnOnce(&mut Gl)) {
    use PixelStoreParam::*;
    gl.push_client_attrib(ClientAttribMask::PIXEL_STORE);
    gl.pixel_store(UnpackAlignment, PixelStore::default().alignment);
    let skips = [UnpackSkipRows, UnpackSkipPixels, UnpackSkipImages];
    for name in [UnpackSwapBytes, UnpackLsbFirst, UnpackRowLength, UnpackImageHeight].into_iter().chain(skips)
    {
        gl.pixel_store(name, 0);
    }
    upload(gl);
    gl.pop_client_attrib();
}
