//! Textures from image files and from images in memory.

use std::{
    error::Error,
    io::{BufRead, Seek},
    path::{Path, PathBuf},
};

pub use image::RgbaImage;
use image::{DynamicImage, ImageDecoder, ImageReader, Rgba, imageops, metadata::Orientation};

use crate::prelude::*;

/// A file with more pixels is refused before it is decoded. Cameras take up to 200 million.
pub const MOST_PIXELS: u64 = 1 << 28;
/// A model's textures are shrunk to this, even where the host would take more.
pub(super) const LARGEST_SIDE: u32 = 8192;

/// An image file that could not be read.
#[derive(Debug, thiserror::Error)]
#[error("cannot load the image {}: {reason}", path.display())]
pub struct TextureError {
    path: PathBuf,
    reason: String,
}

/// Reads a PNG, JPEG, BMP or TGA file, and turns it upright if its EXIF data say so. The contents tell the
/// format; only a TGA file needs its name for that.
pub fn read(path: impl AsRef<Path>) -> Result<RgbaImage, TextureError> {
    let path = path.as_ref();
    upright(path).map_err(|reason| TextureError { path: path.into(), reason: reason.to_string() })
}

fn upright(path: &Path) -> Result<RgbaImage, Box<dyn Error>> {
    crate::files::note_input(path);
    let (mut image, orientation) = decode(ImageReader::open(path)?)?;
    image.apply_orientation(orientation);
    Ok(visible(image.into_rgba8()))
}

/// The pixels as they are stored, and how to turn them. The reader's format holds only if the contents tell none.
pub(super) fn decode(
    reader: ImageReader<impl BufRead + Seek>,
) -> Result<(DynamicImage, Orientation), Box<dyn Error>> {
    let mut decoder = reader.with_guessed_format()?.into_decoder()?;
    let (width, height) = decoder.dimensions();
    if !(1..=MOST_PIXELS).contains(&(u64::from(width) * u64::from(height))) {
        let limit = MOST_PIXELS / 1_000_000;
        return Err(
            format!("it has {width} × {height} pixels; from one to {limit} million can be read").into()
        );
    }
    let orientation = decoder.orientation()?;
    Ok((DynamicImage::from_decoder(decoder)?, orientation))
}

/// Many BMP and TGA files have a fourth byte that is not meant as alpha, and leave it zero.
pub(super) fn visible(mut image: RgbaImage) -> RgbaImage {
    if image.pixels().all(|pixel| pixel[3] == 0) {
        image.pixels_mut().for_each(|pixel| pixel[3] = 255);
    }
    image
}

/// [Reads](read) a file into a new texture, as [`from_image`] does.
pub fn load(gl: &mut Gl, path: impl AsRef<Path>) -> Result<u32, TextureError> {
    Ok(from_image(gl, &read(path)?))
}

/// The image in its own proportions, with no side longer than `longest`.
pub(crate) fn shrunk(image: RgbaImage, longest: u32) -> RgbaImage {
    let fits = image.width().max(image.height()) <= longest;
    if fits { image } else { DynamicImage::from(image).thumbnail(longest, longest).into_rgba8() }
}

/// The square in the middle of an image, with this many pixels a side.
pub fn square(image: &RgbaImage, side: u32) -> RgbaImage {
    let (width, height) = image.dimensions();
    let short = width.min(height);
    let middle = imageops::crop_imm(image, (width - short) / 2, (height - short) / 2, short, short);
    imageops::resize(&*middle, side, side, imageops::FilterType::Triangle)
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
    let name = gl.gen_texture();
    gl.bind_texture(TextureTarget::Texture2D, name);
    fill(gl, image, min_filter);
    name
}

/// Gives the bound 2D texture another image.
pub(crate) fn fill(gl: &mut Gl, image: &RgbaImage, min_filter: Filter) {
    const TARGET: TextureTarget = TextureTarget::Texture2D;
    gl.tex_parameter(TARGET, TexParam::MinFilter, min_filter);
    gl.tex_parameter(TARGET, TexParam::GenerateMipmap, min_filter.uses_mipmaps());
    let (size, rows) = ([image.width() as i32, image.height() as i32], imageops::flip_vertical(image));
    let pixels = Pixels::new(size, PixelFormat::Rgba, rows.as_raw());
    glu::with_default_unpacking(gl, |gl| gl.tex_image_2d(TARGET, 0, InternalFormat::Rgba, pixels));
}
