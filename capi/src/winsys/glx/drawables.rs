//! What GLX's drawables are in X. A name that GLX has not given is that of an X window.

use std::{
    collections::BTreeMap,
    ffi::{c_int, c_uint, c_ulong},
    sync::Mutex,
};

use glclassic::Visual;
use x11_dl::xlib::{XVisualInfo, ZPixmap};

use super::{
    config,
    display::{hook_close, ignoring_errors},
    glXGetCurrentDisplay, glXGetCurrentDrawable, real, xlib,
};
use crate::winsys::{Handle, binding, intervals, lock};

#[derive(Clone, Copy)]
pub(super) enum Native {
    Window(Handle),
    Pixmap(Handle),
    Pbuffer,
}

/// The drawables that GLX has created, by display and name.
static DRAWABLES: Mutex<BTreeMap<[Handle; 2], (Native, Visual)>> = Mutex::new(BTreeMap::new());

fn register(
    display: Handle,
    drawable: Handle,
    native: Native,
    config: impl FnOnce() -> Option<Handle>,
) -> Handle {
    if let Some(config) = (drawable != 0).then(config).flatten() {
        let visual = config::buffers_of(display, config);
        hook_close(display);
        lock(&DRAWABLES).insert([display, drawable], (native, visual));
    }
    drawable
}

pub(super) fn forget(display: Handle) {
    lock(&DRAWABLES).retain(|key, _| key[0] != display);
}

pub(super) fn native(display: Handle, drawable: Handle) -> Native {
    lock(&DRAWABLES).get(&[display, drawable]).map_or(Native::Window(drawable), |made| made.0)
}

/// Returns `None` for an X window, which has the buffers of the context that draws there.
pub(super) fn visual(display: Handle, drawable: Handle) -> Option<Visual> {
    lock(&DRAWABLES).get(&[display, drawable]).map(|made| made.1)
}

pub(super) fn window_size(display: Handle, window: Handle) -> Option<[u32; 2]> {
    let (mut root, [mut x, mut y], [mut w, mut h, mut border, mut depth]) = (0, [0; 2], [0; 4]);
    let get = xlib().XGetGeometry;
    // SAFETY: see the module's note.
    let status = unsafe {
        get(display as _, window as _, &mut root, &mut x, &mut y, &mut w, &mut h, &mut border, &mut depth)
    };
    (status != 0).then_some([w, h])
}

pub(super) fn exists(display: Handle, drawable: Handle) -> bool {
    let Native::Window(window) = native(display, drawable) else { return true };
    ignoring_errors(display, || window_size(display, window).is_some())
}

/// Reads a drawable from the bottom row up. X refuses for a window that is partly off the screen.
pub(super) fn pixels(display: Handle, drawable: Handle, [width, height]: [u32; 2]) -> Option<Vec<[u8; 4]>> {
    let (Native::Window(name) | Native::Pixmap(name)) = native(display, drawable) else { return None };
    let x = xlib();
    // SAFETY: see the module's note. The image has this size, and is ours to free.
    unsafe {
        real::glXWaitGL();
        let get = || (x.XGetImage)(display as _, name as _, 0, 0, width, height, !0, ZPixmap);
        let image = ignoring_errors(display, get).as_mut()?;
        // A pixmap has no visual to say where its colours lie.
        let masks: [c_ulong; 3] = match (image.red_mask, image.depth) {
            (0, 16) => [0x1F << 11, 0x3F << 5, 0x1F],
            (0, 30) => [0x3FF << 20, 0x3FF << 10, 0x3FF],
            (0, _) => [0xFF << 16, 0xFF << 8, 0xFF],
            (red, _) => [red, image.green_mask, image.blue_mask],
        };
        let places = (0..height as c_int).rev().flat_map(|y| (0..width as c_int).map(move |x| (x, y)));
        let pixels = Vec::from_iter(places.map(|(column, row)| {
            let pixel = (x.XGetPixel)(image, column, row);
            let [red, green, blue] =
                masks.map(|mask| ((pixel & mask) as f32 / mask as f32 * 255.0 + 0.5) as u8);
            [red, green, blue, u8::MAX]
        }));
        (x.XDestroyImage)(image);
        Some(pixels)
    }
}

guarded_exports! {
    glXCreateWindow(display: Handle, config: Handle, window: Handle, list: *const c_int) -> Handle {
        register(display, real::glXCreateWindow(display, config, window, list), Native::Window(window), || Some(config))
    }

    glXCreatePixmap(display: Handle, config: Handle, pixmap: Handle, list: *const c_int) -> Handle {
        register(display, real::glXCreatePixmap(display, config, pixmap, list), Native::Pixmap(pixmap), || Some(config))
    }

    glXCreateGLXPixmap(display: Handle, visual: *const XVisualInfo, pixmap: Handle) -> Handle {
        let made = real::glXCreateGLXPixmap(display, visual, pixmap);
        register(display, made, Native::Pixmap(pixmap), || config::config_of(display, visual.as_ref()?))
    }

    glXCreatePbuffer(display: Handle, config: Handle, list: *const c_int) -> Handle {
        register(display, real::glXCreatePbuffer(display, config, list), Native::Pbuffer, || Some(config))
    }

    glXSwapIntervalEXT(display: Handle, drawable: Handle, interval: c_int) {
        intervals::set(display, drawable, interval);
        real::glXSwapIntervalEXT(display, drawable, interval)
    }

    glXSwapIntervalMESA(interval: c_uint) -> c_int {
        note_interval(real::glXSwapIntervalMESA(interval), interval as c_int)
    }

    glXSwapIntervalSGI(interval: c_int) -> c_int {
        note_interval(real::glXSwapIntervalSGI(interval), interval)
    }

    glXWaitX() {
        real::glXWaitX();
        binding::window().inspect(|window| window.load_native_pixels());
    }
}

fn note_interval(error: c_int, interval: c_int) -> c_int {
    if error == 0 {
        // SAFETY: they take no arguments.
        unsafe { intervals::set(glXGetCurrentDisplay(), glXGetCurrentDrawable(), interval) };
    }
    error
}

macro_rules! destroyers {
    ($($function:ident)*) => {
        guarded_exports! {$(
            $function(display: Handle, drawable: Handle) {
                binding::destroy_surface(display, drawable);
                lock(&DRAWABLES).remove(&[display, drawable]);
                real::$function(display, drawable)
            }
        )*}
    };
}

destroyers!(glXDestroyGLXPixmap glXDestroyPbuffer glXDestroyPixmap glXDestroyWindow);
