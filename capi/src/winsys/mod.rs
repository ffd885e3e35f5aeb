//! GLX and EGL, as a thin layer over the system's own.
//!
//! Displays, configs, drawables and contexts are the driver's handles, so most calls are passed on as they
//! are. Where a program asks for a legacy context, the driver makes a core or an ES one, and a
//! [`Gl`](glclassic::Gl) is put on top of it.
//!
//! # Safety
//! Every exported function has the contract that the GLX or the EGL specification gives it. A [`Handle`]
//! comes from the program under that contract, or from the driver. The `unsafe` blocks of this module
//! hand such arguments to the driver, and rest on this.

#![allow(non_snake_case, reason = "the names are those of GLX and EGL")]

/// Defines exported functions whose bodies run under [`guard`].
macro_rules! guarded_exports {
    ($($name:ident $arguments:tt $(-> $result:ty)? $body:block)*) => {
        exports! { $($name $arguments $(-> $result)? { $crate::winsys::guard(|| $body) })* }
    };
}

#[macro_use]
mod driver;

mod attributes;
mod binding;
mod context;
mod crash;
mod debug_info;
pub(crate) mod debug_tools;
mod egl;
mod glut_surface;
mod glx;
mod intervals;
mod logger;
mod platform;
mod request;
#[cfg(any(target_arch = "x86_64", target_arch = "aarch64"))]
mod trampolines;
mod window;

use std::{
    ffi::{CStr, c_char, c_int, c_void},
    panic::{AssertUnwindSafe, catch_unwind},
    ptr, slice,
};

pub(crate) use binding::{driver_function, reset_status, reset_strategy};
pub(crate) use debug_info::{caller, data_checksum};
pub(crate) use debug_tools::called_without_context;
use driver::Library;
pub(crate) use driver::own_function;
pub(crate) use glut_surface::{GlutSurface, SurfaceConfig};
pub(crate) use glx::{window_config, xlib};
pub(crate) use logger::{install as install_logger, print};
use platform::Handle;
pub(crate) use request::Request;
#[cfg(any(target_arch = "x86_64", target_arch = "aarch64"))]
use trampolines::trampoline;
pub(crate) use window::{
    after_flush, before_clearing, before_reading, before_selecting_buffer, before_viewport, repaint,
    settle_size,
};

use crate::lock;

/// Keeps a panic from crossing into C, and returns zero instead, which is how most of these calls fail.
fn guard<R: Default>(call: impl FnOnce() -> R) -> R {
    catch_unwind(AssertUnwindSafe(call)).unwrap_or_default()
}

/// # Safety
/// `configs` is null, or the driver has written that array and its `count`.
unsafe fn as_slice<'a>(configs: *const Handle, count: *const c_int) -> &'a [Handle] {
    // SAFETY: the caller's promise.
    if configs.is_null() { &[] } else { unsafe { slice::from_raw_parts(configs, *count as usize) } }
}

/// Without trampolines, only a context of the driver's own can ask for the driver's calls.
#[cfg(not(any(target_arch = "x86_64", target_arch = "aarch64")))]
fn trampoline(_: &CStr, function: *const c_void) -> Option<*const c_void> {
    binding::is_driver_context().then_some(function)
}

/// Our function of this name, or else the driver's.
///
/// # Safety
/// `name` is null or a C string.
unsafe fn proc_address(library: &Library, name: *const c_char) -> *const c_void {
    if name.is_null() {
        return ptr::null();
    }
    // SAFETY: the caller's promise.
    let name = unsafe { CStr::from_ptr(name) };
    let drivers = || {
        let function = library.function(name);
        let is_gl = name.to_bytes().starts_with(b"gl") && !name.to_bytes().starts_with(b"glX");
        if is_gl && !function.is_null() { trampoline(name, function) } else { Some(function) }
    };
    driver::own_function(name).or_else(drivers).unwrap_or_default()
}
