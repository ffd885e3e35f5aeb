//! Our headers, which are part of the command.

use std::{
    fs, io,
    path::{Path, PathBuf},
};

use crate::files::{self, output::cannot_write};

macro_rules! written {
    ($name:literal) => {
        ($name, include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/include/", $name)))
    };
}

macro_rules! generated {
    ($name:literal) => {
        (concat!("GL/", $name), include_str!(concat!(env!("OUT_DIR"), "/", $name)))
    };
}

const HEADERS: [(&str, &str); 16] = [
    written!("GL/freeglut.h"),
    written!("GL/gl.h"),
    written!("GL/glaux.h"),
    written!("GL/glew.h"),
    written!("GL/glu.h"),
    written!("GL/glut.h"),
    written!("SOIL.h"),
    written!("glclassic/base.h"),
    written!("glclassic/crt.h"),
    written!("glclassic/iostream.h"),
    written!("glclassic/min_max.h"),
    written!("glclassic/rand.h"),
    written!("stdio.h"),
    written!("windows.h"),
    generated!("gl_registry.h"),
    generated!("glew_registry.h"),
];

/// Other headers that programs include, each with the one of ours that declares the same.
const ALIASES: [(&str, &str); 6] = [
    ("GL/glext.h", "GL/gl.h"),
    ("GL/gl3.h", "GL/gl.h"),
    ("GL/opengl.h", "GL/gl.h"),
    ("GL/freeglut_std.h", "GL/glut.h"),
    ("GL/freeglut_ext.h", "GL/freeglut.h"),
    ("wingdi.h", "windows.h"),
];

/// Headers of Windows and of Visual Studio's wizard. They can be empty, since a name brings our header that has it.
const EMPTY: &str = "conio crtdbg direct dos framework io mem minmax mmsystem pch process sdkddkver shellapi stdafx targetver \
                     tchar wglew wglext winbase wincon windef windowsx winnt winuser wtypes playsoundapi timeapi synchapi";
/// This one declares nothing that a lab would miss or mind.
const NOTHING: &str = "stddef.h";
const OLD_STREAMS: [&str; 3] = ["iostream.h", "fstream.h", "iomanip.h"];

pub fn text(header: &str) -> &'static str {
    HEADERS.iter().find(|row| row.0 == header).map_or("", |row| row.1)
}

fn write_with(folder: &Path, write: fn(PathBuf, &str) -> io::Result<()>) -> io::Result<()> {
    ["GL", "glclassic"].iter().try_for_each(|name| fs::create_dir_all(folder.join(name)))?;
    HEADERS.iter().try_for_each(|(name, text)| write(folder.join(name), text))?;
    ALIASES.iter().try_for_each(|(name, real)| write(folder.join(name), &format!("#include <{real}>\n")))
}

/// Writes the headers for one build, without waiting for them to reach the disk.
pub fn write_temporary(folder: &Path) -> io::Result<()> {
    write_with(folder, |path, text| fs::write(path, text))
}

pub fn install(folder: &Path) -> Result<(), String> {
    write_with(folder, |path, text| files::write(path, text)).map_err(cannot_write(folder))
}

/// The header of ours that an include means, given in lower case.
pub fn named(include: &str) -> Option<&'static str> {
    let mut parts = include.rsplit('/');
    let (file, folder) = (parts.next()?, parts.next().unwrap_or("gl"));
    // Loaders such as glad and epoxy have a `gl.h` too.
    if file == "gl.h" && !["gl", "opengl", "."].contains(&folder) {
        return None;
    }
    let is_plain = ["gl", ".", ".."].contains(&folder);
    match file.strip_suffix(".h")? {
        "glee" => Some("GL/glew.h"),
        "soil" | "soil2" => Some("SOIL.h"),
        stem if is_plain && EMPTY.split(' ').any(|it| it == stem) => Some(NOTHING),
        _ if is_plain && OLD_STREAMS.contains(&file) => Some("glclassic/iostream.h"),
        _ => HEADERS
            .iter()
            .chain(&ALIASES)
            .map(|row| row.0)
            .find(|name| name.trim_start_matches("GL/") == file),
    }
}
