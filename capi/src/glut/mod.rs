//! GLUT 3.7, with freeglut's common additions. Windows are X's, or for a screenshot only buffers.
//!
//! # Safety
//! Every exported function has the contract that GLUT's specification gives it. Callbacks come back here, and
//! so does showing a window, so neither they nor a [`Canvas`](crate::winsys::Canvas) is called from inside
//! [`state::with`]. A C++ exception may leave a callback, and the main loop with it.

#![allow(non_snake_case, non_upper_case_globals, reason = "the names are GLUT's")]

mod absent;
mod callbacks;
mod clock;
mod fonts;
mod frames;
mod game_mode;
mod init;
mod input;
mod main_loop;
mod menus;
mod queries;
mod shapes;
mod state;
mod windows;
mod x11;

use std::ffi::{CStr, c_char};

/// As in GLUT, there is no way to tell the program.
fn fatal(message: &str) -> ! {
    crate::winsys::install_logger();
    log::error!("{message}");
    std::process::exit(1)
}

/// For the fonts, and for X's old properties. What Latin-1 lacks becomes a question mark.
fn latin_1(text: &str) -> Vec<u8> {
    text.chars().map(|letter| u8::try_from(letter).unwrap_or(b'?')).collect()
}

/// # Safety
/// `text` is null, or a C string for `'a`.
unsafe fn bytes<'a>(text: *const c_char) -> &'a [u8] {
    // SAFETY: the caller's promise.
    if text.is_null() { &[] } else { unsafe { CStr::from_ptr(text) }.to_bytes() }
}
