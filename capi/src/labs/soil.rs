//! The calls of `include/SOIL.h`.

use std::{
    ffi::{c_char, c_void},
    path::Path,
    ptr::null_mut,
    slice,
    sync::Mutex,
};

use glclassic::{
    consts::*,
    image::{DynamicImage, ImageBuffer, ImageFormat},
};

use super::{allocated, decoded, load, path};
use crate::lock;

/// `SOIL_FLAG_MIPMAPS` and `SOIL_FLAG_GL_MIPMAPS`
const MIPMAPS: u32 = 2 | 4096;
const REPEATS: u32 = 4;
const MULTIPLY_ALPHA: u32 = 8;
const INVERT_Y: u32 = 16;
const NTSC_SAFE: u32 = 128;
const RECTANGLE: u32 = 512;

unsafe extern "C" {
    // These are our own exports, so they also work in a context of the driver's.
    safe fn glGenTextures(count: i32, name: &mut u32);
    safe fn glBindTexture(target: u32, name: u32);
    safe fn glTexParameteri(target: u32, name: u32, value: u32);
    safe fn glGenerateMipmap(target: u32);
    safe fn glGetIntegerv(name: u32, value: &mut u32);
    safe fn glPixelStorei(name: u32, value: u32);
    fn glTexImage2D(
        target: u32,
        level: i32,
        inner: u32,
        width: u32,
        height: u32,
        border: i32,
        format: u32,
        ty: u32,
        data: *const u8,
    );
    fn glReadPixels(x: i32, y: i32, width: u32, height: u32, format: u32, ty: u32, data: *mut c_void);
}

type Image = Result<DynamicImage, String>;

static LAST_RESULT: Mutex<String> = Mutex::new(String::new());

fn noted<T>(result: Result<T, String>) -> Option<T> {
    *lock(&LAST_RESULT) = result.as_ref().err().map_or("Image loaded".into(), String::clone);
    result.ok()
}

/// With 8 bits in each channel. Any other count than 1 to 4 keeps the image's own.
fn with_channels(image: DynamicImage, count: i32) -> DynamicImage {
    match if (1..=4).contains(&count) { count as u8 } else { image.color().channel_count() } {
        1 => image.into_luma8().into(),
        2 => image.into_luma_alpha8().into(),
        3 => image.into_rgb8().into(),
        _ => image.into_rgba8().into(),
    }
}

/// # Safety
/// `pixels` is null, or has this size.
unsafe fn from_pixels(pixels: *const u8, width: i32, height: i32, channels: i32) -> Image {
    if pixels.is_null() || width < 1 || height < 1 || !(1..=4).contains(&channels) {
        return Err("The image has no pixels".into());
    }
    let (width, height) = (width as u32, height as u32);
    // SAFETY: the caller's promise.
    let bytes =
        unsafe { slice::from_raw_parts(pixels, width as usize * height as usize * channels as usize) }
            .to_vec();
    let image = match channels {
        1 => ImageBuffer::from_raw(width, height, bytes).map(DynamicImage::ImageLuma8),
        2 => ImageBuffer::from_raw(width, height, bytes).map(DynamicImage::ImageLumaA8),
        3 => ImageBuffer::from_raw(width, height, bytes).map(DynamicImage::ImageRgb8),
        _ => ImageBuffer::from_raw(width, height, bytes).map(DynamicImage::ImageRgba8),
    };
    image.ok_or_else(|| "The image is too large".into())
}

/// # Safety
/// `file` is null, or has this length.
unsafe fn from_memory(file: *const u8, length: i32) -> Image {
    // SAFETY: the caller's promise.
    decoded(if file.is_null() { &[] } else { unsafe { slice::from_raw_parts(file, length.max(0) as usize) } })
}

fn from_file(name: &Path) -> Image {
    Ok(load(name)?.0)
}

/// Runs a transfer of rows that are not padded.
fn unaligned(alignment: u32, transfer: impl FnOnce()) {
    let mut before = 4;
    glGetIntegerv(alignment, &mut before);
    glPixelStorei(alignment, 1);
    transfer();
    glPixelStorei(alignment, before);
}

fn upload(target: u32, image: DynamicImage, flags: u32) {
    let image = if flags & INVERT_Y == 0 { image } else { image.flipv() };
    let (width, height, channels) =
        (image.width(), image.height(), usize::from(image.color().channel_count()));
    let (format, mut bytes) = ([LUMINANCE, LUMINANCE_ALPHA, RGB, RGBA][channels - 1], image.into_bytes());
    for pixel in bytes.chunks_mut(channels).filter(|_| flags & (NTSC_SAFE | MULTIPLY_ALPHA) != 0) {
        let (colour, alpha) = pixel.split_at_mut(if channels > 2 { 3 } else { 1 });
        let alpha = alpha.first().filter(|_| flags & MULTIPLY_ALPHA != 0).map_or(255, |&it| u32::from(it));
        for value in colour {
            let safe =
                if flags & NTSC_SAFE == 0 { u32::from(*value) } else { 16 + u32::from(*value) * 219 / 255 };
            *value = (safe * alpha / 255) as u8;
        }
    }
    // SAFETY: the bytes are an image of this size and format.
    unaligned(UNPACK_ALIGNMENT, || unsafe {
        glTexImage2D(target, 0, format, width, height, 0, format, UNSIGNED_BYTE, bytes.as_ptr())
    });
}

/// Makes a texture of one image or a cube map of six, and leaves it bound. Returns its name, or else 0.
fn texture<const N: usize>(images: [Image; N], channels: i32, mut name: u32, flags: u32) -> u32 {
    let Some(images) = noted(images.into_iter().collect::<Result<Vec<_>, _>>()) else { return 0 };
    let (target, first, flags) = match flags & RECTANGLE {
        _ if N == 6 => (TEXTURE_CUBE_MAP, TEXTURE_CUBE_MAP_POSITIVE_X, flags),
        0 => (TEXTURE_2D, TEXTURE_2D, flags),
        _ => (TEXTURE_RECTANGLE_ARB, TEXTURE_RECTANGLE_ARB, flags & !(MIPMAPS | REPEATS)),
    };
    if name == 0 {
        glGenTextures(1, &mut name);
    }
    glBindTexture(target, name);
    (first..).zip(images).for_each(|(face, image)| upload(face, with_channels(image, channels), flags));
    if flags & MIPMAPS != 0 {
        glGenerateMipmap(target);
    }
    glTexParameteri(target, TEXTURE_MAG_FILTER, LINEAR);
    glTexParameteri(
        target,
        TEXTURE_MIN_FILTER,
        if flags & MIPMAPS == 0 { LINEAR } else { LINEAR_MIPMAP_LINEAR },
    );
    for axis in [TEXTURE_WRAP_S, TEXTURE_WRAP_T] {
        glTexParameteri(target, axis, if flags & REPEATS == 0 { CLAMP_TO_EDGE } else { REPEAT });
    }
    name
}

/// `facts` get the width, the height and the file's own number of channels.
fn pixels(image: Image, facts: [Option<&mut u32>; 3], channels: i32) -> *mut u8 {
    let Some(image) = noted(image) else { return null_mut() };
    let values = [image.width(), image.height(), image.color().channel_count().into()];
    facts.into_iter().zip(values).for_each(|(fact, value)| fact.into_iter().for_each(|fact| *fact = value));
    // Labs forget the alignment, and GL then reads past the last row.
    allocated(with_channels(image, channels).as_bytes(), 0, 3 * values[1] as usize)
}

fn save(name: &Path, kind: i32, image: Image) -> i32 {
    let format = [ImageFormat::Tga, ImageFormat::Bmp, ImageFormat::Png]
        .get(kind as usize)
        .copied()
        .unwrap_or(ImageFormat::Jpeg);
    noted(image.and_then(|it| it.save_with_format(name, format).map_err(|error| error.to_string())))
        .is_some()
        .into()
}

exports! {
    glclassic_soil_texture(file: *const c_char, channels: i32, name: u32, flags: u32) -> u32 {
        texture([from_file(path(file))], channels, name, flags)
    }

    glclassic_soil_texture_from_memory(file: *const u8, length: i32, channels: i32, name: u32, flags: u32) -> u32 {
        texture([from_memory(file, length)], channels, name, flags)
    }

    glclassic_soil_create(pixels: *const u8, width: i32, height: i32, channels: i32, name: u32, flags: u32) -> u32 {
        texture([from_pixels(pixels, width, height, channels)], 0, name, flags)
    }

    glclassic_soil_cube_map(
        right: *const c_char, left: *const c_char, top: *const c_char, bottom: *const c_char, front: *const c_char,
        back: *const c_char, channels: i32, name: u32, flags: u32
    ) -> u32 {
        texture([right, left, top, bottom, front, back].map(|file| from_file(path(file))), channels, name, flags)
    }

    glclassic_soil_image(
        file: *const c_char, width: Option<&mut u32>, height: Option<&mut u32>, own: Option<&mut u32>, channels: i32
    ) -> *mut u8 {
        pixels(from_file(path(file)), [width, height, own], channels)
    }

    glclassic_soil_image_from_memory(
        file: *const u8, length: i32, width: Option<&mut u32>, height: Option<&mut u32>, own: Option<&mut u32>, channels: i32
    ) -> *mut u8 {
        pixels(from_memory(file, length), [width, height, own], channels)
    }

    glclassic_soil_save(file: *const c_char, kind: i32, width: i32, height: i32, channels: i32, pixels: *const u8) -> i32 {
        save(path(file), kind, from_pixels(pixels, width, height, channels))
    }

    glclassic_soil_screenshot(file: *const c_char, kind: i32, x: i32, y: i32, width: i32, height: i32) -> i32 {
        let mut image = glclassic::image::RgbImage::new(width.max(0) as u32, height.max(0) as u32);
        unaligned(PACK_ALIGNMENT, || glReadPixels(x, y, image.width(), image.height(), RGB, UNSIGNED_BYTE, image.as_mut_ptr().cast()));
        save(path(file), kind, Ok(DynamicImage::from(image).flipv()))
    }

    glclassic_soil_result() -> *const c_char { crate::intern(&lock(&LAST_RESULT)) }
}
