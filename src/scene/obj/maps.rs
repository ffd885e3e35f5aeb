//! The `map_` statements of a material library: their options, and their images.

use std::{
    collections::HashMap,
    io::Cursor,
    path::{Path, PathBuf},
    sync::Arc,
};

use encoding_rs::Encoding;
use glam::Vec2;
use image::{DynamicImage, ImageFormat, ImageReader, Rgba, RgbaImage, imageops};

use super::{
    TextureMap,
    files::Files,
    names::comment_cuts,
    report::{Warnings, quoted},
    text::{Statement, number},
};
use crate::scene::texture::{self, LARGEST_SIDE, visible};

/// A `map_` statement.
pub(super) struct MapStatement {
    line: usize,
    /// The statement as it reads when cut at each of its [`comment_cuts`].
    maps: [Map; 3],
}

struct Map {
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
        let Some(value) = number(word).filter(|value| value.is_finite()) else { break };
        (*slot, *text) = (value as f32, rest);
    }
    Vec2::new(numbers[0], numbers[1])
}

impl Map {
    /// The format has the options before the file's name, and some exporters write them after it.
    fn parse(text: &str) -> Self {
        let mut map = Self { file: String::new(), scale: Vec2::ONE, offset: Vec2::ZERO, clamped: false };
        let text = map.take_options(text);
        // The name ends with the word that has the last extension. In a number, a digit follows the point.
        let extension =
            text.rmatch_indices('.').find(|(at, _)| text[at + 1..].starts_with(char::is_alphabetic));
        let word_end = extension.and_then(|(at, _)| Some(at + text[at..].find([' ', '\t'])?));
        let end = word_end.filter(|&at| map.take_options(text[at..].trim_ascii()).is_empty());
        map.file = text[..end.unwrap_or(text.len())].trim_ascii().into();
        map
    }

    /// Reads the options at the front, and gives what follows them.
    fn take_options<'a>(&mut self, mut text: &'a str) -> &'a str {
        loop {
            let (option, mut rest) = first_word(text);
            match option {
                "-s" => self.scale = take_pair(&mut rest, 1.0),
                "-o" => self.offset = take_pair(&mut rest, 0.0),
                "-t" | "-mm" => _ = take_pair(&mut rest, 0.0),
                "-clamp" => (self.clamped, rest) = (first_word(rest).0 == "on", first_word(rest).1),
                "-bm" | "-boost" | "-texres" | "-blendu" | "-blendv" | "-cc" | "-imfchan" | "-type"
                | "-colorspace" => rest = first_word(rest).1,
                _ => return text,
            }
            text = rest;
        }
    }
}

impl MapStatement {
    /// Exporters leave the statement empty where there is no texture.
    pub fn parse(statement: &Statement) -> Option<Self> {
        let maps = comment_cuts(statement.rest).map(Map::parse);
        (!matches!(maps[1].file.as_str(), "" | ".")).then_some(Self { line: statement.line, maps })
    }
}

/// Decodes each image once.
pub(super) struct Images<'a> {
    files: Files<'a>,
    model: &'a Path,
    /// The images so far, keyed by the file of the colour and the file of the mask.
    decoded: HashMap<[Option<PathBuf>; 2], Option<Arc<RgbaImage>>>,
}

impl<'a> Images<'a> {
    pub fn new(files: Files<'a>, model: &'a Path) -> Self {
        Self { files, model, decoded: HashMap::new() }
    }

    /// The texture that a `map_Kd` and a `map_d` of this library make.
    pub fn texture(
        &mut self,
        (library, encoding): (&Path, &'static Encoding),
        maps: [Option<&MapStatement>; 2],
        warnings: &mut Warnings,
    ) -> Option<TextureMap> {
        let found = maps.map(|statement| {
            let MapStatement { line, maps } = statement?;
            // The shortest cut goes first, for a comment may name a file too.
            let found = maps.iter().rev().find_map(|map| {
                let path = [library, self.model]
                    .into_iter()
                    .find_map(|from| self.files.find(from, &map.file, encoding));
                Some((*line, map, path?))
            });
            if found.is_none() {
                warnings.add(library, *line, format!("the texture {} is missing", quoted(&maps[1].file)));
            }
            found
        });
        let &(line, &Map { scale, offset, clamped, .. }, _) = found.iter().flatten().next()?;
        let paths = found.map(|found| Some(found?.2));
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
    let mut reader = ImageReader::new(Cursor::new(bytes));
    ImageFormat::from_path(path).into_iter().for_each(|format| reader.set_format(format));
    // Texture coordinates mean the pixels as they are stored, whichever way the camera was held.
    let (image, _) = texture::decode(reader).map_err(|error| format!("{}: {error}", path.display()))?;
    let [width, height] = [image.width(), image.height()].map(|side| side.min(LARGEST_SIDE));
    let fits = (width, height) == (image.width(), image.height());
    Ok(if fits { image } else { image.thumbnail_exact(width, height) })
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
