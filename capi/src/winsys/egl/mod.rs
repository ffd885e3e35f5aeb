//! EGL 1.5. The calls in this file are the driver's.

mod config;
mod context;
pub(super) mod headless;

use std::ffi::{c_char, c_int, c_uint, c_void};

pub(super) use context::Egl;

use super::{Handle, driver::EGL, proc_address};

type Boolean = c_uint;

const NONE: c_int = 0x3038;

driver_functions! { export EGL:
    eglBindTexImage(display: Handle, surface: Handle, buffer: c_int) -> Boolean;
    eglClientWaitSync(display: Handle, sync: Handle, flags: c_int, timeout: u64) -> c_int;
    eglCreateImage(display: Handle, context: Handle, kind: c_uint, buffer: Handle, list: *const isize) -> Handle;
    eglCreatePbufferFromClientBuffer(
        display: Handle, kind: c_uint, buffer: Handle, config: Handle, list: *const c_int
    ) -> Handle;
    eglCreatePbufferSurface(display: Handle, config: Handle, list: *const c_int) -> Handle;
    eglCreatePixmapSurface(display: Handle, config: Handle, pixmap: Handle, list: *const c_int) -> Handle;
    eglCreatePlatformPixmapSurface(display: Handle, config: Handle, pixmap: Handle, list: *const isize) -> Handle;
    eglCreatePlatformWindowSurface(display: Handle, config: Handle, window: Handle, list: *const isize) -> Handle;
    eglCreateSync(display: Handle, kind: c_uint, list: *const isize) -> Handle;
    eglCreateWindowSurface(display: Handle, config: Handle, window: Handle, list: *const c_int) -> Handle;
    eglDestroyImage(display: Handle, image: Handle) -> Boolean;
    eglDestroySync(display: Handle, sync: Handle) -> Boolean;
    eglGetConfigs(display: Handle, configs: *mut Handle, capacity: c_int, count: *mut c_int) -> Boolean;
    eglGetCurrentContext() -> Handle;
    eglGetCurrentDisplay() -> Handle;
    eglGetCurrentSurface(role: c_int) -> Handle;
    eglGetDisplay(native: Handle) -> Handle;
    eglGetError() -> c_int;
    eglGetPlatformDisplay(platform: c_uint, native: Handle, list: *const isize) -> Handle;
    eglGetSyncAttrib(display: Handle, sync: Handle, name: c_int, value: *mut isize) -> Boolean;
    eglInitialize(display: Handle, major: *mut c_int, minor: *mut c_int) -> Boolean;
    eglQueryString(display: Handle, name: c_int) -> *const c_char;
    eglQuerySurface(display: Handle, surface: Handle, name: c_int, value: *mut c_int) -> Boolean;
    eglReleaseTexImage(display: Handle, surface: Handle, buffer: c_int) -> Boolean;
    eglSurfaceAttrib(display: Handle, surface: Handle, name: c_int, value: c_int) -> Boolean;
    eglWaitNative(engine: c_int) -> Boolean;
    eglWaitSync(display: Handle, sync: Handle, flags: c_int) -> Boolean;
    eglBindAPI(api: c_uint) -> Boolean;
    eglQueryAPI() -> c_uint;
}

mod real {
    use super::*;

    driver_functions! { EGL:
        eglChooseConfig(
            display: Handle, list: *const c_int, configs: *mut Handle, capacity: c_int, count: *mut c_int
        ) -> Boolean;
        eglCopyBuffers(display: Handle, surface: Handle, pixmap: Handle) -> Boolean;
        eglCreateContext(display: Handle, config: Handle, share: Handle, list: *const c_int) -> Handle;
        eglDestroyContext(display: Handle, context: Handle) -> Boolean;
        eglDestroySurface(display: Handle, surface: Handle) -> Boolean;
        eglGetConfigAttrib(display: Handle, config: Handle, name: c_int, value: *mut c_int) -> Boolean;
        eglMakeCurrent(display: Handle, draw: Handle, read: Handle, context: Handle) -> Boolean;
        eglGetPlatformDisplayEXT(platform: c_uint, native: Handle, list: *const c_int) -> Handle;
        eglQueryDevicesEXT(capacity: c_int, devices: *mut Handle, count: *mut c_int) -> Boolean;
        eglQueryContext(display: Handle, context: Handle, name: c_int, value: *mut c_int) -> Boolean;
        eglReleaseThread() -> Boolean;
        eglSwapBuffers(display: Handle, surface: Handle) -> Boolean;
        eglSwapInterval(display: Handle, interval: c_int) -> Boolean;
        eglTerminate(display: Handle) -> Boolean;
        eglWaitClient() -> Boolean;
        eglWaitGL() -> Boolean;
    }
}

guarded_exports! {
    eglGetProcAddress(name: *const c_char) -> *const c_void {
        proc_address(&EGL, name)
    }
}
