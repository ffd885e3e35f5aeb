//! `glclassic diff`: how far two pictures are apart.

use std::{
    error::Error,
    path::{Path, PathBuf},
    process::ExitCode,
};

use clap::Args;
use image::{DynamicImage, ImageDecoder, ImageReader, RgbaImage};

use crate::{
    app::memory::check_memory,
    files::{
        self,
        output::{cannot_write, check_writable, picture_path, print},
    },
    scene::texture::MOST_PIXELS,
    testing::{Difference, Tolerance},
};

#[derive(Args)]
#[command(after_help = "The exit status is 0 for a match, 1 for a difference and 2 for trouble.")]
pub struct Diff {
    /// A picture
    #[arg(value_name = "A.png")]
    first: PathBuf,
    /// The picture to compare it with
    #[arg(value_name = "B.png")]
    second: PathBuf,
    /// A pixel differs if a channel is off by more than this, out of 255
    #[arg(long, value_name = "N", default_value = "2")]
    tolerance: u8,
    /// The pictures match if at most this percentage of their pixels differ
    #[arg(long, value_name = "P", default_value = "0", value_parser = percentage)]
    max_share: f64,
    /// Write B dimmed, with the pixels that differ in red
    #[arg(long, value_name = "DIFF.png", value_parser = picture_path())]
    out: Option<PathBuf>,
}

fn percentage(text: &str) -> Result<f64, &'static str> {
    let number = text.strip_suffix('%').unwrap_or(text).parse().ok();
    number
        .filter(|number| (0.0..=100.0).contains(number))
        .ok_or("give a percentage from 0 to 100, such as 0.5")
}

pub fn diff(options: &Diff) -> ExitCode {
    match compare(options).and_then(|(is_match, verdict)| print(verdict).map(|()| is_match)) {
        Ok(is_match) => u8::from(!is_match).into(),
        Err(error) => {
            say!("error: {error}");
            2.into()
        }
    }
}

fn read(path: &Path) -> Result<RgbaImage, String> {
    let decode = || {
        let decoder = ImageReader::open(path)?.with_guessed_format()?.into_decoder()?;
        let (width, height) = decoder.dimensions();
        if u64::from(width) * u64::from(height) > MOST_PIXELS {
            let limit = MOST_PIXELS / 1_000_000;
            return Err(format!("it has {width}x{height} pixels, and the limit is {limit} million").into());
        }
        check_memory([width, height], usize::from(decoder.color_type().bytes_per_pixel()) + 4)?;
        Ok::<_, Box<dyn Error>>(DynamicImage::from_decoder(decoder)?.into_rgba8())
    };
    decode().map_err(|error| format!("cannot read {}: {error}", path.display()))
}

fn compare(options: &Diff) -> Result<(bool, String), String> {
    [&options.first, &options.second].into_iter().for_each(files::note_input);
    options.out.as_deref().map_or(Ok(()), check_writable)?;
    let (first, second) = (read(&options.first)?, read(&options.second)?);
    let ((width, height), (other_width, other_height)) = (first.dimensions(), second.dimensions());
    if (width, height) != (other_width, other_height) {
        return Ok((false, format!("the sizes differ: {width}x{height} and {other_width}x{other_height}")));
    }
    // The marked picture takes 4 bytes a pixel, and encoding its file takes up to twice that again.
    check_memory([width, height], if options.out.is_some() { 12 } else { 4 })?;
    let levels = options.tolerance;
    let Difference { differing, image, .. } =
        Difference::between(&first, &second, Tolerance { levels, ..Tolerance::default() });
    if let Some(out) = &options.out {
        files::save_picture(out, &image).map_err(cannot_write(out))?;
    }
    let all = first.pixels().len();
    let share = 100.0 * differing as f64 / all.max(1) as f64;
    // A few differing pixels must not be rounded to 0.000%.
    let shown = if differing == 0 { 0.0 } else { share.max(0.001) };
    let verdict =
        format!("{shown:.3}% of the pixels differ by more than {levels}/255 ({differing} of {all})");
    Ok((share <= options.max_share, verdict))
}
