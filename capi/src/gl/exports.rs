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
}

/// What the registry's types call the C types.
mod __gl_imports {
    pub use std::os::raw;
}

include!(concat!(env!("OUT_DIR"), "/exports.rs"));
