//! GLU 1.3, on [`glclassic::glu`].
//!
//! # Safety
//! Every exported function has the contract that GLU's specification gives it. A callback may call GL or GLU,
//! so none is called while the context is borrowed, or while there is a reference to the object that has it.

#![allow(non_snake_case, clippy::too_many_arguments, reason = "the signatures are GLU's")]

/// Calls a callback with these arguments, if it is there.
macro_rules! call {
    ($callback:expr $(, $argument:expr => $type:ty)*) => {
        if let Some(callback) = $callback {
            type Function = unsafe extern "C" fn($($type),*);
            // SAFETY: the program gave it for this purpose, whose signature this is.
            unsafe { std::mem::transmute::<*const (), Function>(callback as *const ())($($argument),*) }
        }
    };
}

/// Calls the `_DATA` variant of a callback if that is set, and else the plain one. The `_DATA` variants are the second
/// half of the table `$all`.
macro_rules! call_back {
    ($all:expr, $kind:expr, $data:expr $(, $argument:expr => $type:ty)*) => {
        match $all[$all.len() / 2 + $kind] {
            None => call!($all[$kind] $(, $argument => $type)*),
            with_data => call!(with_data $(, $argument => $type)*, $data => *mut std::ffi::c_void),
        }
    };
}

mod images;
mod nurbs;
mod nurbs_callbacks;
mod quadric;
mod tessellator;
mod view;

use std::{
    ffi::{CStr, c_char},
    ptr,
};

use glclassic::{Gl, GlEnum, GluError, glu};

use crate::current;

/// A callback of any signature.
type Callback = Option<unsafe extern "C" fn()>;

const ERROR: u32 = 100103;
const INVALID_ENUM: u32 = GluError::InvalidEnum as u32;
const INVALID_VALUE: u32 = GluError::InvalidValue as u32;

/// Runs a call of the Rust GLU, which logs an explanation of any error, and returns that error's number.
fn checked(work: impl FnOnce(&mut Gl)) -> Result<(), u32> {
    let error = current::with(|gl| {
        work(gl);
        glu::get_error(gl)
    });
    error.map_or(Ok(()), |error| Err(error.raw()))
}

/// Explains an error in arguments that the Rust GLU could not even be given, and gives its number.
fn refuse(call: &str, error: u32, reason: impl std::fmt::Display) -> u32 {
    log::warn!("{} in {call}: {reason}.", GluError::from_raw(error).map_or("an error", GluError::name));
    error
}

fn parse_enum<E: GlEnum>(call: &str, raw: u32) -> Result<E, u32> {
    E::from_raw(raw).ok_or_else(|| unknown(call, raw))
}

fn unknown(call: &str, raw: u32) -> u32 {
    refuse(call, INVALID_ENUM, format_args!("{raw} is no constant that it takes there"))
}

fn report(callback: Callback, outcome: Result<(), u32>) {
    if let Err(error) = outcome {
        call!(callback, error => u32);
    }
}

/// Whether a list of names with spaces between them has this one.
pub(crate) fn has_word(list: &[u8], name: &[u8]) -> bool {
    !name.is_empty() && list.split(|&byte| byte == b' ').any(|listed| listed == name)
}

#[unsafe(no_mangle)]
extern "C" fn gluErrorString(error: u32) -> *const c_char {
    crate::calls::note("gluErrorString");
    glu::error_string(error).or(tessellator::error_string(error)).map_or(ptr::null(), crate::intern)
}

#[unsafe(no_mangle)]
extern "C" fn gluGetString(name: u32) -> *const c_char {
    crate::calls::note("gluGetString");
    match name {
        100800 => c"1.3".as_ptr(),
        100801 => c"GLU_EXT_nurbs_tessellator GLU_EXT_object_space_tess ".as_ptr(),
        _ => ptr::null(),
    }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gluCheckExtension(name: *const c_char, list: *const c_char) -> u8 {
    crate::calls::note("gluCheckExtension");
    // SAFETY: see the module's note.
    let is_listed = || unsafe { has_word(CStr::from_ptr(list).to_bytes(), CStr::from_ptr(name).to_bytes()) };
    (!name.is_null() && !list.is_null() && is_listed()).into()
}
