//! Textures from image files and from images in memory.

use std::path::{Path, PathBuf};

use glam::Vec3;
use image::{ImageError, ImageReader, Rgba, RgbaImage, imageops};

use crate::{
    ClientAttribMask, Filter, Gl, InternalFormat, PixelFormat, PixelStoreParam, Pixels, TexParam,
    TextureTarget,
};

/// An image file that could not be read.
#[derive(Debug, thiserror::Error)]
#[error("cannot load the texture {}: {reason}", path.display())]
pub struct TextureError {
    path: PathBuf,
    reason: ImageError,
}

/// Reads a PNG, JPEG, BMP or TGA file into a new texture, as [`from_image`] does.
pub fn load(gl: &mut Gl, path: impl AsRef<Path>) -> Result<u32, TextureError> {
    let path = path.as_ref();
    let read = || ImageReader::open(path)?.with_guessed_format()?.decode();
    let image = read().map_err(|reason| TextureError { path: path.into(), reason })?;
    Ok(from_image(gl, &image.into_rgba8()))
}

/// Makes a 2D texture with mipmaps and trilinear filtering, leaves it bound, and returns its name. The
/// picture stands upright: its top row lies at t = 1.
pub fn from_image(gl: &mut Gl, image: &RgbaImage) -> u32 {
    upload(gl, image, Filter::LinearMipmapLinear)
}

/// A board of `squares` × `squares` in two colours.
pub fn checkerboard(squares: u32, colors: [Vec3; 2]) -> RgbaImage {
    const SIDE: u32 = 32;
    let colors = colors.map(|color| Rgba((color.extend(1.0) * 255.0).round().as_u8vec4().to_array()));
    RgbaImage::from_fn(squares * SIDE, squares * SIDE, |x, y| colors[(x / SIDE + y / SIDE) as usize % 2])
}

pub(crate) fn upload(gl: &mut Gl, image: &RgbaImage, min_filter: Filter) -> u32 {
    const TARGET: TextureTarget = TextureTarget::Texture2D;
    let name = gl.gen_texture();
    gl.bind_texture(TARGET, name);
    gl.tex_parameter(TARGET, TexParam::MinFilter, min_filter);
    gl.tex_parameter(TARGET, TexParam::GenerateMipmap, min_filter.uses_mipmaps());

    // The program may have described rows of its own.
    gl.push_client_attrib(ClientAttribMask::PIXEL_STORE);
    gl.pixel_store(PixelStoreParam::UnpackAlignment, 4);
    for name in
        [PixelStoreParam::UnpackRowLength, PixelStoreParam::UnpackSkipRows, PixelStoreParam::UnpackSkipPixels]
    {
        gl.pixel_store(name, 0);
    }
    let (size, rows) = ([image.width() as i32, image.height() as i32], imageops::flip_vertical(image));
    gl.tex_image_2d(TARGET, 0, InternalFormat::Rgba, Pixels::new(size, PixelFormat::Rgba, rows.as_raw()));
    gl.pop_client_attrib();
    name
}
