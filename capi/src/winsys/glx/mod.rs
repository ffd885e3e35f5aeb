//! GLX 1.4. The calls in this file are the driver's, or nearly so.

mod config;
mod context;
mod display;
mod drawables;
mod font;
mod headless;
mod ping;

use std::{
    ffi::{CStr, c_char, c_int, c_uint, c_ulong},
    sync::LazyLock,
};

pub(crate) use config::window_config;
pub(super) use context::{Glx, create_for_driver};
use x11_dl::xlib::{XVisualInfo, Xlib};

use super::Handle;

/// The driver's extensions that still work with our buffers in front of its own.
const EXTENSIONS: [&str; 17] = [
    "GLX_ARB_create_context",
    "GLX_ARB_create_context_no_error",
    "GLX_ARB_create_context_profile",
    "GLX_ARB_create_context_robustness",
    "GLX_ARB_get_proc_address",
    "GLX_ARB_multisample",
    "GLX_EXT_create_context_es2_profile",
    "GLX_EXT_create_context_es_profile",
    "GLX_EXT_swap_control",
    "GLX_EXT_swap_control_tear",
    "GLX_EXT_visual_info",
    "GLX_EXT_visual_rating",
    "GLX_MESA_swap_control",
    "GLX_SGIS_multisample",
    "GLX_SGI_make_current_read",
    "GLX_SGI_swap_control",
    "GLX_SGI_video_sync",
];
const GLX_EXTENSIONS: c_int = 3;

driver_functions! { export GLX:
    glXGetCurrentDisplay() -> Handle;
    glXGetCurrentDrawable() -> Handle;
    glXGetCurrentReadDrawable() -> Handle;
    glXGetCurrentReadDrawableSGI() -> Handle;
    glXGetFBConfigs(display: Handle, screen: c_int, count: *mut c_int) -> *mut Handle;
    glXGetSelectedEvent(display: Handle, drawable: Handle, mask: *mut c_ulong);
    glXGetSwapIntervalMESA() -> c_int;
    glXGetVideoSyncSGI(count: *mut c_uint) -> c_int;
    glXGetVisualFromFBConfig(display: Handle, config: Handle) -> *mut XVisualInfo;
    glXIsDirect(display: Handle, context: Handle) -> c_int;
    glXQueryContext(display: Handle, context: Handle, name: c_int, value: *mut c_int) -> c_int;
    glXQueryDrawable(display: Handle, drawable: Handle, name: c_int, value: *mut c_uint);
    glXQueryExtension(display: Handle, errors: *mut c_int, events: *mut c_int) -> c_int;
    glXQueryServerString(display: Handle, screen: c_int, name: c_int) -> *const c_char;
    glXSelectEvent(display: Handle, drawable: Handle, mask: c_ulong);
    glXWaitVideoSyncSGI(divisor: c_int, remainder: c_int, count: *mut c_uint) -> c_int;
}

mod real {
    use super::*;

    driver_functions! { GLX:
        glXChooseFBConfig(display: Handle, screen: c_int, list: *const c_int, count: *mut c_int) -> *mut Handle;
        glXChooseVisual(display: Handle, screen: c_int, list: *const c_int) -> *mut XVisualInfo;
        glXCopyContext(display: Handle, from: Handle, to: Handle, mask: c_ulong);
        glXCreateContextAttribsARB(
            display: Handle, config: Handle, share: Handle, direct: c_int, list: *const c_int
        ) -> Handle;
        glXCreateGLXPixmap(display: Handle, visual: *const XVisualInfo, pixmap: Handle) -> Handle;
        glXCreatePbuffer(display: Handle, config: Handle, list: *const c_int) -> Handle;
        glXCreatePixmap(display: Handle, config: Handle, pixmap: Handle, list: *const c_int) -> Handle;
        glXCreateWindow(display: Handle, config: Handle, window: Handle, list: *const c_int) -> Handle;
        glXDestroyContext(display: Handle, context: Handle);
        glXDestroyGLXPixmap(display: Handle, drawable: Handle);
        glXDestroyPbuffer(display: Handle, drawable: Handle);
        glXDestroyPixmap(display: Handle, drawable: Handle);
        glXDestroyWindow(display: Handle, drawable: Handle);
        glXGetClientString(display: Handle, name: c_int) -> *const c_char;
        glXGetConfig(display: Handle, visual: *const XVisualInfo, name: c_int, value: *mut c_int) -> c_int;
        glXGetCurrentContext() -> Handle;
        glXGetFBConfigAttrib(display: Handle, config: Handle, name: c_int, value: *mut c_int) -> c_int;
        glXMakeContextCurrent(display: Handle, draw: Handle, read: Handle, context: Handle) -> c_int;
        glXQueryExtensionsString(display: Handle, screen: c_int) -> *const c_char;
        glXQueryVersion(display: Handle, major: *mut c_int, minor: *mut c_int) -> c_int;
        glXSwapBuffers(display: Handle, drawable: Handle);
        glXSwapIntervalEXT(display: Handle, drawable: Handle, interval: c_int);
        glXSwapIntervalMESA(interval: c_uint) -> c_int;
        glXSwapIntervalSGI(interval: c_int) -> c_int;
        glXWaitGL();
        glXWaitX();
    }
}

pub(crate) fn xlib() -> &'static Xlib {
    static XLIB: LazyLock<Xlib> = LazyLock::new(|| Xlib::open().expect("a program with a display has Xlib"));
    &XLIB
}

/// Those of the driver's extensions that we support, as a string that is never freed.
///
/// # Safety
/// `all` is null or a C string.
unsafe fn supported_extensions(all: *const c_char) -> *const c_char {
    if all.is_null() {
        return all;
    }
    // SAFETY: the caller's promise.
    let all = unsafe { CStr::from_ptr(all) }.to_string_lossy();
    let supported: String =
        all.split(' ').filter(|name| EXTENSIONS.contains(name)).flat_map(|name| [name, " "]).collect();
    crate::intern(&supported)
}
