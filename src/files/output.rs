//! What the commands' outputs have in common.

use std::{
    fmt::Display,
    io::{self, Write},
    path::{Path, PathBuf},
};

use clap::builder::{PathBufValueParser, TypedValueParser};
use image::ImageFormat;

use crate::files;

/// `eprintln!`, but a closed stream is no reason to panic.
macro_rules! say {
    ($($words:tt)*) => {
        _ = std::io::Write::write_all(&mut std::io::stderr(), (format!($($words)*) + "\n").as_bytes())
    };
}

/// Reads the name of a PNG file to write. It need not be UTF-8.
pub fn picture_path() -> impl TypedValueParser<Value = PathBuf> {
    PathBufValueParser::new().try_map(|path| {
        if ImageFormat::from_path(&path).ok() != Some(ImageFormat::Png) || path.is_dir() {
            return Err("give the name of a file that ends in .png".into());
        }
        match path.parent().filter(|folder| !folder.as_os_str().is_empty() && !folder.is_dir()) {
            Some(folder) => Err(format!("there is no folder {}", folder.display())),
            None => Ok(path),
        }
    })
}

pub fn cannot_write(path: &Path) -> impl Fn(io::Error) -> String {
    move |error| format!("cannot write {}: {error}", path.display())
}

/// Fails if the output would replace an input or cannot be made, so that no long work is lost.
pub fn check_writable(out: &Path) -> Result<(), String> {
    files::check_output(out).map_err(cannot_write(out))?;
    // Opening and closing a pipe would end its reader.
    if out.exists() && !out.is_file() && !out.is_dir() {
        return Ok(());
    }
    match files::write_with(out, |_| Err(io::ErrorKind::Interrupted.into())) {
        Err(error) if error.kind() != io::ErrorKind::Interrupted => Err(cannot_write(out)(error)),
        _ => Ok(()),
    }
}

/// Prints a line. A closed pipe is no error, because the work is done whether or not anybody reads of it.
pub fn print(line: impl Display) -> Result<(), String> {
    match writeln!(io::stdout(), "{line}") {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            Err(format!("cannot write to standard output: {error}"))
        }
        _ => Ok(()),
    }
}
