//! What GLX says about a GLUT window that has no display, and so is drawn through EGL. PyOpenGL asks for its context,
//! and GLEW does not start without a display.

use std::ffi::{CStr, c_char, c_int, c_void};

use super::{GLX_EXTENSIONS, real, supported_extensions};
use crate::winsys::{Handle, binding, driver::GLX, egl::Egl, glut_surface};

/// It is larger than Xlib's `Display`, whose fields macros such as `DefaultScreen` read.
static STAND_IN: [u64; 1024] = [0; _];

fn stand_in() -> Handle {
    STAND_IN.as_ptr() as Handle
}

fn context() -> Option<Handle> {
    binding::target_of(&Egl).filter(|it| glut_surface::is_headless(it.draw)).map(|it| it.context)
}

/// Only loaders such as GLEW get the stand-in. A program that links to the call may pass its answer to Xlib.
///
/// # Safety
/// `name` is null or a C string.
unsafe fn proc_address(name: *const c_char) -> *const c_void {
    extern "C" fn current_display() -> Handle {
        // SAFETY: the call takes nothing.
        context().map_or_else(|| unsafe { super::glXGetCurrentDisplay() }, |_| stand_in())
    }
    // SAFETY: the caller's promise.
    unsafe {
        match !name.is_null() && CStr::from_ptr(name) == c"glXGetCurrentDisplay" {
            true => current_display as *const c_void,
            false => crate::winsys::proc_address(&GLX, name),
        }
    }
}

guarded_exports! {
    glXGetCurrentContext() -> Handle {
        context().unwrap_or_else(|| real::glXGetCurrentContext())
    }

    glXQueryVersion(display: Handle, major: *mut c_int, minor: *mut c_int) -> c_int {
        if display != stand_in() {
            return real::glXQueryVersion(display, major, minor);
        }
        for (place, number) in [major.as_mut(), minor.as_mut()].into_iter().zip([1, 4]) {
            place.into_iter().for_each(|place| *place = number);
        }
        1
    }

    glXQueryExtensionsString(display: Handle, screen: c_int) -> *const c_char {
        if display == stand_in() { c"".as_ptr() } else { supported_extensions(real::glXQueryExtensionsString(display, screen)) }
    }

    glXGetClientString(display: Handle, name: c_int) -> *const c_char {
        let text = if display == stand_in() { c"".as_ptr() } else { real::glXGetClientString(display, name) };
        if name == GLX_EXTENSIONS { supported_extensions(text) } else { text }
    }

    glXGetProcAddress(name: *const c_char) -> *const c_void {
        proc_address(name)
    }

    glXGetProcAddressARB(name: *const c_char) -> *const c_void {
        proc_address(name)
    }
}
