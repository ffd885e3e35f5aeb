//! GLX's contexts, and the drawables' part in them.

use std::{
    collections::BTreeSet,
    ffi::{c_int, c_ulong},
    sync::{LazyLock, Mutex},
};

use glclassic::Visual;
use x11_dl::{
    glx::{GLX_HEIGHT, GLX_SCREEN, GLX_WIDTH, arb::*},
    xlib::{Display, XErrorEvent, XExtCodes, XVisualInfo},
    xshm::Xext,
};

use super::{config, glXQueryDrawable, real, xlib};
use crate::winsys::{
    Handle,
    attributes::Attributes,
    binding,
    context::Context,
    driver::{GLX, Library},
    guard, lock,
    platform::{HostApi, Platform, Target},
    request::{Maker, Request},
};

const GLX_CONTEXT_ES_PROFILE_BIT_EXT: c_int = 4;

/// The displays that will tell us when they close.
static WATCHED: Mutex<BTreeSet<Handle>> = Mutex::new(BTreeSet::new());

pub(in crate::winsys) struct Glx;

/// An X error would end the program over a request that it never made.
fn despite_errors<T>(display: Handle, request: impl FnOnce() -> T) -> T {
    extern "C" fn ignore(_: *mut Display, _: *mut XErrorEvent) -> c_int {
        0
    }
    static ONE_HANDLER: Mutex<()> = Mutex::new(());
    let (x, connection) = (xlib(), display as *mut Display);
    // SAFETY: see the module's note.
    unsafe {
        (x.XSync)(connection, 0);
        let _turn = lock(&ONE_HANDLER);
        let handler = (x.XSetErrorHandler)(Some(ignore));
        let result = request();
        (x.XSync)(connection, 0);
        (x.XSetErrorHandler)(handler);
        result
    }
}

impl Platform for Glx {
    fn library(&self) -> &'static Library {
        &GLX
    }

    fn create_host(&self, display: Handle, config: Handle, share: Handle) -> Handle {
        let (minor, profile) = match HostApi::chosen() {
            HostApi::Core => (3, GLX_CONTEXT_CORE_PROFILE_BIT_ARB),
            HostApi::Es => (0, GLX_CONTEXT_ES_PROFILE_BIT_EXT),
        };
        let list = Attributes::default()
            .with(GLX_CONTEXT_MAJOR_VERSION_ARB, 3)
            .with(GLX_CONTEXT_MINOR_VERSION_ARB, minor)
            .with(GLX_CONTEXT_PROFILE_MASK_ARB, profile)
            .write(0, &[]);
        // SAFETY: see the module's note.
        let create = || unsafe { real::glXCreateContextAttribsARB(display, config, share, 1, list.as_ptr()) };
        // A driver that is too old refuses the first context.
        if share != 0 { create() } else { despite_errors(display, create) }
    }

    fn destroy_context(&self, display: Handle, context: Handle) -> bool {
        // SAFETY: see the module's note.
        unsafe { real::glXDestroyContext(display, context) };
        true
    }

    fn make_current(&self, Target { display, draw, read, context }: Target) -> bool {
        // SAFETY: see the module's note.
        unsafe { real::glXMakeContextCurrent(display, draw, read, context) != 0 }
    }

    fn swap(&self, display: Handle, surface: Handle) -> bool {
        // SAFETY: see the module's note.
        unsafe { real::glXSwapBuffers(display, surface) };
        true
    }

    fn size(&self, display: Handle, surface: Handle) -> [u32; 2] {
        [GLX_WIDTH, GLX_HEIGHT].map(|name| {
            let mut side = 0;
            // SAFETY: see the module's note.
            unsafe { glXQueryDrawable(display, surface, name, &mut side) };
            side
        })
    }

    fn visual(&self, display: Handle, _: Handle, config: Handle) -> Visual {
        config::buffers_of(display, config)
    }

    /// X refuses for a window that is partly off the screen, and for a name of GLX's own.
    fn shown_pixels(
        &self,
        display: Handle,
        surface: Handle,
        [width, height]: [u32; 2],
    ) -> Option<Vec<[u8; 4]>> {
        let x = xlib();
        // SAFETY: see the module's note. The image has this size, and is ours to free.
        unsafe {
            let get =
                || (x.XGetImage)(display as _, surface as _, 0, 0, width, height, !0, x11_dl::xlib::ZPixmap);
            let image = despite_errors(display, get).as_mut()?;
            let shifts =
                [image.red_mask, image.green_mask, image.blue_mask].map(|mask| mask.trailing_zeros());
            let places = (0..height as c_int).rev().flat_map(|y| (0..width as c_int).map(move |x| (x, y)));
            let pixels = Vec::from_iter(places.map(|(column, row)| {
                let pixel = (x.XGetPixel)(image, column, row);
                let [red, green, blue] = shifts.map(|shift| pixel.checked_shr(shift).unwrap_or(0) as u8);
                [red, green, blue, u8::MAX]
            }));
            (x.XDestroyImage)(image);
            Some(pixels)
        }
    }
}

/// The next display may get this one's address, so nothing of it must be left.
extern "C" fn on_close(display: *mut Display, _: *mut XExtCodes) -> c_int {
    let display = display as Handle;
    guard(|| binding::close_display(&Glx, display));
    config::CLAIMS.forget(display);
    lock(&WATCHED).remove(&display);
    0
}

fn create_legacy(display: Handle, config: Handle, share: Handle) -> Handle {
    let screen = config::real_attribute(display, config, GLX_SCREEN);
    if lock(&WATCHED).insert(display) {
        let (x, connection) = (xlib(), display as *mut Display);
        // SAFETY: see the module's note; the library is linked so that it is never unloaded.
        unsafe {
            // The newest hook runs first. Ours must run before that of shared memory, which the driver
            // uses as it frees a context, so that one is made to come now.
            static XEXT: LazyLock<Option<Xext>> = LazyLock::new(|| Xext::open().ok());
            XEXT.as_ref().map(|extensions| (extensions.XShmQueryExtension)(connection));
            if let Some(codes) = (x.XAddExtension)(connection).as_ref() {
                (x.XESetCloseDisplay)(connection, codes.extension, Some(on_close));
            }
        }
    }
    Context::create(&Glx, display, screen, config, share)
}

/// A context of the driver's own, for a request that [`Request::maker`] leaves to it.
pub(in crate::winsys) fn create_for_driver(
    display: Handle,
    config: Handle,
    share: Handle,
    request: &Request,
) -> Handle {
    let wanted = [
        (GLX_CONTEXT_MAJOR_VERSION_ARB, request.major),
        (GLX_CONTEXT_MINOR_VERSION_ARB, request.minor),
        (GLX_CONTEXT_PROFILE_MASK_ARB, request.profile),
        (GLX_CONTEXT_FLAGS_ARB, request.flags),
    ];
    let list = Vec::from_iter(
        wanted.into_iter().filter_map(|(name, value)| Some([name, value?])).flatten().chain([0]),
    );
    // SAFETY: see the module's note.
    unsafe { real::glXCreateContextAttribsARB(display, config, share, 1, list.as_ptr()) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn glXCreateContext(
    display: Handle,
    visual: Option<&XVisualInfo>,
    share: Handle,
    _direct: c_int,
) -> Handle {
    guard(|| Some(create_legacy(display, config::config_of(display, visual?)?, share))).unwrap_or(0)
}

#[unsafe(no_mangle)]
unsafe extern "C" fn glXCreateNewContext(
    display: Handle,
    config: Handle,
    _render_type: c_int,
    share: Handle,
    _direct: c_int,
) -> Handle {
    guard(|| create_legacy(display, config, share))
}

#[unsafe(no_mangle)]
unsafe extern "C" fn glXCreateContextAttribsARB(
    display: Handle,
    config: Handle,
    share: Handle,
    direct: c_int,
    list: *const c_int,
) -> Handle {
    // SAFETY: see the module's note.
    guard(|| unsafe {
        let wanted = Attributes::read(list, 0, &[]);
        let profile = wanted.get(GLX_CONTEXT_PROFILE_MASK_ARB);
        let request = Request {
            is_es: profile == Some(GLX_CONTEXT_ES_PROFILE_BIT_EXT),
            major: wanted.get(GLX_CONTEXT_MAJOR_VERSION_ARB),
            minor: wanted.get(GLX_CONTEXT_MINOR_VERSION_ARB),
            profile,
            flags: wanted.get(GLX_CONTEXT_FLAGS_ARB),
        };
        match request.maker(share) {
            Maker::Us => create_legacy(display, config, share),
            Maker::Driver(share) => real::glXCreateContextAttribsARB(display, config, share, direct, list),
            Maker::Nobody => 0,
        }
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn glXDestroyContext(display: Handle, context: Handle) {
    guard(|| binding::destroy_context(&Glx, display, context));
}

#[unsafe(no_mangle)]
unsafe extern "C" fn glXCopyContext(display: Handle, from: Handle, to: Handle, mask: c_ulong) {
    guard(|| match Context::find(from).or(Context::find(to)) {
        Some(_) => log::warn!("glXCopyContext is not supported, and has copied nothing"),
        // SAFETY: see the module's note.
        None => unsafe { real::glXCopyContext(display, from, to, mask) },
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn glXMakeContextCurrent(
    display: Handle,
    draw: Handle,
    read: Handle,
    context: Handle,
) -> c_int {
    guard(|| binding::make_current(&Glx, Target { display, draw, read, context })).into()
}

#[unsafe(no_mangle)]
unsafe extern "C" fn glXMakeCurrentReadSGI(
    display: Handle,
    draw: Handle,
    read: Handle,
    context: Handle,
) -> c_int {
    // SAFETY: the contracts are the same.
    unsafe { glXMakeContextCurrent(display, draw, read, context) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn glXMakeCurrent(display: Handle, drawable: Handle, context: Handle) -> c_int {
    // SAFETY: the contracts are the same.
    unsafe { glXMakeContextCurrent(display, drawable, drawable, context) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn glXSwapBuffers(display: Handle, drawable: Handle) {
    guard(|| binding::swap_buffers(&Glx, display, drawable));
}

#[unsafe(no_mangle)]
unsafe extern "C" fn glXWaitGL() {
    binding::flush();
    // SAFETY: see the module's note.
    unsafe { real::glXWaitGL() }
}

macro_rules! destroyers {
    ($($function:ident)*) => {$(
        #[unsafe(no_mangle)]
        unsafe extern "C" fn $function(display: Handle, drawable: Handle) {
            guard(|| binding::destroy_surface(display, drawable));
            // SAFETY: see the module's note.
            unsafe { real::$function(display, drawable) }
        }
    )*};
}

destroyers!(glXDestroyGLXPixmap glXDestroyPbuffer glXDestroyPixmap glXDestroyWindow);
