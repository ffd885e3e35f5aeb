//! The `map_` statements of a material library: their options, and their images.

use std::{
    collections::HashMap,
    path::{Path, PathBuf},
    sync::Arc,
};

use glam::Vec2;
use image::{DynamicImage, ImageFormat, Rgba, RgbaImage, imageops};

use super::{
    TextureMap,
    files::Files,
    report::{Warnings, quoted},
    text::{Statement, number},
};
use crate::scene::texture::visible;

/// A `map_` statement.
#[derive(Clone)]
pub(super) struct MapStatement {
    line: usize,
    file: String,
    scale: Vec2,
    offset: Vec2,
    clamped: bool,
}

fn first_word(text: &str) -> (&str, &str) {
    text.split_once([' ', '\t']).map_or((text, ""), |(word, rest)| (word, rest.trim_ascii_start()))
}

/// Takes up to three numbers off the front, and gives the first two.
fn take_pair(text: &mut &str, default: f32) -> Vec2 {
    let mut numbers = [default; 3];
    for slot in &mut numbers {
        let (word, rest) = first_word(text);
        let Some(value) = number(word) else { break };
        (*slot, *text) = (value, rest);
    }
    Vec2::new(numbers[0], numbers[1])
}

impl MapStatement {
    /// Exporters leave the statement empty where there is no texture.
    pub fn parse(statement: &Statement) -> Option<Self> {
        let (mut scale, mut offset, mut clamped) = (Vec2::ONE, Vec2::ZERO, false);
        let mut text = statement.name();
        loop {
            let (option, mut rest) = first_word(text);
            match option {
                "-s" => scale = take_pair(&mut rest, 1.0),
                "-o" => offset = take_pair(&mut rest, 0.0),
                "-t" | "-mm" => _ = take_pair(&mut rest, 0.0),
                "-clamp" => (clamped, rest) = (first_word(rest).0 == "on", first_word(rest).1),
                "-bm" | "-boost" | "-texres" | "-blendu" | "-blendv" | "-cc" | "-imfchan" | "-type"
                | "-colorspace" => rest = first_word(rest).1,
                "" | "." => return None,
                _ => return Some(Self { line: statement.line, file: text.into(), scale, offset, clamped }),
            }
            text = rest;
        }
    }
}

/// Decodes each image once.
pub(super) struct Images<'a> {
    files: Files<'a>,
    model: &'a Path,
    /// By the files of the colour and of the mask.
    decoded: HashMap<[Option<PathBuf>; 2], Option<Arc<RgbaImage>>>,
}

impl<'a> Images<'a> {
    pub fn new(files: Files<'a>, model: &'a Path) -> Self {
        Self { files, model, decoded: HashMap::new() }
    }

    /// The texture that a `map_Kd` and a `map_d` of this library make.
    pub fn texture(
        &mut self,
        library: &Path,
        maps: [Option<&MapStatement>; 2],
        warnings: &mut Warnings,
    ) -> Option<TextureMap> {
        let &MapStatement { line, scale, offset, clamped, .. } = maps.into_iter().flatten().next()?;
        let paths = maps.map(|map| {
            let MapStatement { file, line, .. } = map?;
            let found = [library, self.model].into_iter().find_map(|from| self.files.find(from, file));
            if found.is_none() {
                warnings.add(library, *line, format!("the texture {} is missing", quoted(file)));
            }
            found
        });
        let image = self.decoded.entry(paths).or_insert_with_key(|paths| {
            let [color, mask] = paths.each_ref().map(|path| {
                let warn = |cause| warnings.add(library, line, format!("a texture cannot be read: {cause}"));
                decode(self.files, path.as_ref()?).map_err(warn).ok()
            });
            masked(color.map(DynamicImage::into_rgba8), mask).map(Arc::new)
        });
        Some(TextureMap { image: image.clone()?, scale, offset, clamped })
    }
}

fn decode(files: Files, path: &Path) -> Result<DynamicImage, String> {
    let bytes = files.read(path).map_err(|error| error.to_string())?;
    // A name may lie about the format, but only the name tells a TGA.
    let format = image::guess_format(&bytes).or_else(|_| ImageFormat::from_path(path));
    match format.and_then(|format| image::load_from_memory_with_format(&bytes, format)) {
        Ok(image) if image.width() > 0 && image.height() > 0 => Ok(image),
        Ok(_) => Err(format!("{}: it has no pixels", path.display())),
        Err(error) => Err(format!("{}: {error}", path.display())),
    }
}

fn masked(color: Option<RgbaImage>, mask: Option<DynamicImage>) -> Option<RgbaImage> {
    let Some(mask) = mask.map(DynamicImage::into_luma_alpha8) else { return color.map(visible) };
    let mut color =
        color.unwrap_or_else(|| RgbaImage::from_pixel(mask.width(), mask.height(), Rgba([255; 4])));
    let channel = usize::from(mask.pixels().any(|pixel| pixel[1] < 255));
    let mask = imageops::resize(&mask, color.width(), color.height(), imageops::FilterType::Triangle);
    color.pixels_mut().zip(mask.pixels()).for_each(|(pixel, mask)| pixel[3] = mask[channel]);
    Some(color)
}
