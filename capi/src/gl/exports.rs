//! The symbols that the build script writes. It explains how they find their functions.

// The registry's names, and one shape for every call.
#![allow(non_snake_case, unused_variables, unused_unsafe, clippy::all)]

use std::ffi::c_void;

use super::{
    arrays::*, buffers::*, lists::*, memory, names::*, parameters::*, pixels::*, queries::*, refusal::*,
    selection::*, state::*, strings::*, texture_images::*, transform::*, vertices::*,
};

mod types {
    pub type GLenum = u32;
    pub type GLbitfield = u32;
    pub type GLboolean = u8;
    pub type GLbyte = i8;
    pub type GLubyte = u8;
    pub type GLshort = i16;
    pub type GLushort = u16;
    pub type GLint = i32;
    pub type GLuint = u32;
    pub type GLsizei = i32;
    pub type GLintptr = isize;
    pub type GLsizeiptr = isize;
    pub type GLfloat = f32;
    pub type GLdouble = f64;
    pub type GLchar = std::ffi::c_char;
    pub type GLcharARB = GLchar;
    pub type GLhandleARB = GLuint;
    pub type GLint64 = i64;
    pub type GLuint64 = u64;
    pub type GLsync = *const std::ffi::c_void;
    pub type GLDEBUGPROC = *const std::ffi::c_void;
}

/// What the registry's types call the C types.
mod __gl_imports {
    pub use std::os::raw;
}

/// Leaves the call to the driver, while the current context is the driver's own.
macro_rules! pass_on {
    ($symbol:literal, ($($name:ident: $ty:ty),*) -> $result:ty) => {
        static FOUND: std::sync::OnceLock<usize> = std::sync::OnceLock::new();
        if let Some(function) = crate::winsys::driver_function($symbol, &FOUND) {
            type Function = unsafe extern "C" fn($($ty),*) -> $result;
            // SAFETY: the driver's function has the registry's signature, and the caller's contract.
            return unsafe { std::mem::transmute::<*const c_void, Function>(function)($($name),*) };
        }
    };
}

include!(concat!(env!("OUT_DIR"), "/exports.rs"));
