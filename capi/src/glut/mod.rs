//! The C API of GLUT 3.7, with freeglut's common additions. GLUT's logic is in [`glclassic::glut`].
//!
//! # Safety
//! Every exported function has the contract that GLUT's specification gives it. A C++ exception may leave a
//! callback, and the main loop with it.

#![allow(non_snake_case, non_upper_case_globals, reason = "the names are GLUT's")]

mod absent;
mod callbacks;
pub(crate) mod doctor;
mod fonts;
mod frontend;
mod init;
mod main_loop;
mod menus;
mod playback;
mod polling;
mod queries;
mod shapes;
mod windows;
mod x11;

pub(crate) use playback::clock;
use std::ffi::{CStr, c_char};

/// Ends the program, since GLUT's API has no way to return an error.
fn fatal(message: &str) -> ! {
    crate::winsys::install_logger();
    log::error!("{message}");
    std::process::exit(1)
}

unsafe extern "C" {
    // These are our own exports, which pass the call on while the current context is the driver's.
    safe fn glFlush();
    safe fn glGetError() -> u32;
    safe fn glGetString(name: u32) -> *const c_char;
    safe fn glViewport(x: i32, y: i32, width: i32, height: i32);
}

/// # Safety
/// `text` is null, or a C string for `'a`.
unsafe fn bytes<'a>(text: *const c_char) -> &'a [u8] {
    // SAFETY: the caller's promise.
    if text.is_null() { &[] } else { unsafe { CStr::from_ptr(text) }.to_bytes() }
}
