//! The entry points of GL 1.0 to 2.1, with the names that extensions gave them.
//!
//! The build script writes the exported symbols. The files here hold the work, one function for all type
//! variants of a call: they turn numbers into enums and pointers into slices, and call the safe API.
//!
//! Every `unsafe fn` here has the contract of its GL call: a pointer is null, or good for as many
//! elements as the specification says that the call reads or writes.

/// Defines calls that are the safe method of the same name, once their enums have been checked.
macro_rules! forward {
    ($($method:ident($($argument:ident: $ty:ty),*) $(-> $result:ty)?;)+) => {$(
        #[inline(always)]
        #[allow(unused_parens, reason = "without a result they are the unit type")]
        pub fn $method(gl: &mut glclassic::Gl, $($argument: $ty),*) -> super::refusal::Outcome<($($result)?)> {
            Ok(gl.$method($($argument),*).into())
        }
    )+};
}

mod arrays;
mod buffers;
mod evaluators;
mod exports;
mod framebuffers;
mod lists;
pub(crate) mod memory;
mod names;
mod number;
mod parameters;
mod pixels;
mod programs;
mod queries;
mod refusal;
mod robustness;
mod selection;
mod shortcuts;
mod state;
mod strings;
pub(crate) mod texture_images;
mod transform;
mod uniforms;
mod vertices;

use std::ffi::c_void;

#[cfg(target_os = "linux")]
pub(crate) use refusal::not_built;

/// The entry point with this name, such as `glVertex3f`.
pub fn lookup(name: &str) -> Option<*const c_void> {
    let found = exports::SYMBOLS.binary_search_by_key(&name, |&(symbol, _)| symbol).ok()?;
    Some(exports::SYMBOLS[found].1)
}
