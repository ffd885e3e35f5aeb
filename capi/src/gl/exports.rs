//! The symbols that the build script writes. It explains how they find their functions.

// The registry's names, and one shape for every call.
#![allow(non_snake_case, unused_variables, unused_unsafe, clippy::all)]
#![allow(clippy::undocumented_unsafe_blocks, reason = "each export rests on its contract in C")]

use std::ffi::c_void;

use super::{
    arrays::*, buffers::*, errors::*, evaluators::*, fast_paths, framebuffers::*, lists::*, memory, names::*,
    parameters::*, pixels::*, programs::*, queries::*, robustness::*, selection::*, state::*, strings::*,
    texture_images::*, transform::*, uniforms::*, vertices::*,
};

/// Leaves the call to the driver, while the current context is the driver's own.
macro_rules! forward_to_driver {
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
