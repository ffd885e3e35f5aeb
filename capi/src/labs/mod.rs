//! What our substitutes for `<windows.h>`, `<conio.h>`, glaux and SOIL cannot do in their headers.
//!
//! # Safety
//! Every exported function has the contract of the call in `include/` that uses it.

mod bitmaps;
mod console;
mod soil;
mod text;

use std::{
    ffi::{CStr, OsStr, c_char},
    fs,
    os::unix::ffi::OsStrExt,
    path::Path,
};

use glclassic::image::{self, DynamicImage, ImageFormat};

use crate::{data_files, winsys};

/// # Safety
/// `name` is null, or a C string for `'a`.
unsafe fn path<'a>(name: *const c_char) -> &'a Path {
    // SAFETY: the caller's promise.
    OsStr::from_bytes(if name.is_null() { &[] } else { unsafe { CStr::from_ptr(name) }.to_bytes() }).as_ref()
}

fn decoded(file: &[u8]) -> Result<DynamicImage, String> {
    // Only TGA has no signature.
    let format = image::guess_format(file).unwrap_or(ImageFormat::Tga);
    image::load_from_memory_with_format(file, format).map_err(|error| error.to_string())
}

/// Returns the image and its file. A failure is also reported, since few labs check for one.
fn load(name: &Path) -> Result<(DynamicImage, Vec<u8>), String> {
    let file =
        fs::read(data_files::stand_in(name).as_deref().unwrap_or(name)).map_err(|error| error.to_string());
    file.and_then(|file| Ok((decoded(&file)?, file))).inspect_err(|error| {
        winsys::install_logger();
        log::warn!("cannot load the image \"{}\": {error}", name.display());
    })
}

/// A copy that the program releases with `free`, with `before` and `after` more bytes around it.
fn allocated(bytes: &[u8], before: usize, after: usize) -> *mut u8 {
    // SAFETY: the block has room for the bytes.
    unsafe {
        let block = libc::calloc(1, before + bytes.len() + after).cast::<u8>();
        assert!(!block.is_null(), "out of memory");
        block.add(before).copy_from_nonoverlapping(bytes.as_ptr(), bytes.len());
        block
    }
}
