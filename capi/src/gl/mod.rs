//! The entry points of GL 1.0 to 2.1.

use std::ffi::c_void;

#[unsafe(no_mangle)]
extern "C" fn glEnd() {
    crate::current::with(|gl| gl.end());
}

/// The entry point with this name, such as `glVertex3f`.
pub fn lookup(name: &str) -> Option<*const c_void> {
    (name == "glEnd").then_some(glEnd as *const c_void)
}
