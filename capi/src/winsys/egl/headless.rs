//! EGL without a display server, for GLUT.

use std::{
    ffi::{c_int, c_uint},
    sync::LazyLock,
};

use glclassic::platform::Api;

use super::{
    NONE,
    context::{HEIGHT, WIDTH},
    eglCreatePbufferSurface, eglInitialize, real,
};
use crate::winsys::Handle;

const PLATFORM_DEVICE: c_uint = 0x313F;
const SURFACE_TYPE: c_int = 0x3033;
const PBUFFER_BIT: c_int = 1;
const RENDERABLE_TYPE: c_int = 0x3040;

/// The first device that can draw, as a display and a config.
fn open() -> Option<[Handle; 2]> {
    let (mut devices, mut count) = ([0; 16], 0);
    // SAFETY: the arrays are as long as the calls are told, and the handles are the driver's.
    unsafe {
        real::eglQueryDevicesEXT(devices.len() as c_int, devices.as_mut_ptr(), &mut count);
        devices[..count as usize].iter().find_map(|&device| {
            let display = real::eglGetPlatformDisplayEXT(PLATFORM_DEVICE, device, &NONE);
            Api::candidates(None).find_map(|api| {
                // These are `EGL_OPENGL_BIT` and `EGL_OPENGL_ES3_BIT`.
                let bit = if api == Api::Core { 8 } else { 0x40 };
                let (wanted, mut config, mut found) =
                    ([SURFACE_TYPE, PBUFFER_BIT, RENDERABLE_TYPE, bit, NONE], 0, 0);
                if eglInitialize(display, &mut 0, &mut 0) != 0 {
                    real::eglChooseConfig(display, wanted.as_ptr(), &mut config, 1, &mut found);
                }
                (found > 0).then_some([display, config])
            })
        })
    }
}

/// Returns a display, a config and a new surface. One pixel is enough, since programs draw into buffers of ours.
pub fn surface() -> Option<[Handle; 3]> {
    static OPENED: LazyLock<Option<[Handle; 2]>> = LazyLock::new(open);
    let [display, config] = (*OPENED)?;
    // SAFETY: the handles are the driver's, and the list has its end.
    let surface = unsafe { eglCreatePbufferSurface(display, config, [WIDTH, 1, HEIGHT, 1, NONE].as_ptr()) };
    (surface != 0).then_some([display, config, surface])
}

pub fn destroy_surface(display: Handle, surface: Handle) {
    // SAFETY: the handles are those that `surface` gave.
    unsafe { real::eglDestroySurface(display, surface) };
}
