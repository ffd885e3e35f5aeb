//! `glclassic diff`: how far two pictures are apart.

use std::{
    io::{self, Write},
    path::{Path, PathBuf},
    process::ExitCode,
};

use clap::Args;
use image::{ImageError, ImageReader, RgbaImage};

use super::files::{is_same_file, picture_path};
use crate::testing::{Difference, Tolerance};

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
    match compare(options) {
        Ok((is_match, verdict)) => {
            // The status is the answer, even if nobody reads the words.
            writeln!(io::stdout(), "{verdict}").ok();
            u8::from(!is_match).into()
        }
        Err(error) => {
            eprintln!("error: {error}");
            2.into()
        }
    }
}

fn read(path: &Path) -> Result<RgbaImage, String> {
    let decode =
        || Ok::<_, ImageError>(ImageReader::open(path)?.with_guessed_format()?.decode()?.into_rgba8());
    decode().map_err(|error| format!("cannot read {}: {error}", path.display()))
}

fn compare(options: &Diff) -> Result<(bool, String), String> {
    let (first, second) = (read(&options.first)?, read(&options.second)?);
    let ((width, height), (other_width, other_height)) = (first.dimensions(), second.dimensions());
    if (width, height) != (other_width, other_height) {
        return Ok((false, format!("the sizes differ: {width}x{height} and {other_width}x{other_height}")));
    }
    let levels = options.tolerance;
    let Difference { differing, image, .. } =
        Difference::between(&first, &second, Tolerance { levels, ..Tolerance::default() });
    if let Some(out) = &options.out {
        if is_same_file(out, &options.first) || is_same_file(out, &options.second) {
            return Err(format!("{} is one of the two pictures; give --out another name", out.display()));
        }
        image.save(out).map_err(|error| format!("cannot write {}: {error}", out.display()))?;
    }
    let all = first.pixels().len();
    let share = 100.0 * differing as f64 / all.max(1) as f64;
    // A few pixels must not read as none.
    let shown = if differing == 0 { 0.0 } else { share.max(0.001) };
    let verdict =
        format!("{shown:.3}% of the pixels differ by more than {levels}/255 ({differing} of {all})");
    Ok((share <= options.max_share, verdict))
}
