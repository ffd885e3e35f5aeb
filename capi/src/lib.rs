//! glclassic as a C library, which a program loads in place of `libGL.so.1`.
//!
//! This is the only crate that takes raw pointers from users. It turns them, and raw enum values, into
//! the arguments of the safe API, and leaves GL's behaviour to that.

#![warn(missing_docs)]

mod current;
pub mod gl;
#[cfg_attr(not(target_os = "linux"), path = "no_winsys.rs")]
mod winsys;

pub use current::with_current;
