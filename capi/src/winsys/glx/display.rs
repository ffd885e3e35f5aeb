//! The program's connections to X.

use std::{
    collections::BTreeSet,
    ffi::c_int,
    sync::{LazyLock, Mutex},
};

use x11_dl::{
    xlib::{Display, XErrorEvent, XExtCodes},
    xshm::Xext,
};

use super::{Glx, config, drawables, xlib};
use crate::winsys::{Handle, binding, guard, lock};

/// The displays that have our hook for closing.
static HOOKED: Mutex<BTreeSet<Handle>> = Mutex::new(BTreeSet::new());

/// Ignores the X errors of a request, which would end the program although it never made that request.
pub(super) fn ignoring_errors<T>(display: Handle, request: impl FnOnce() -> T) -> T {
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

/// The next display may get this one's address, so nothing of it must be left.
extern "C" fn on_close(display: *mut Display, _: *mut XExtCodes) -> c_int {
    let display = display as Handle;
    guard(|| binding::close_display(&Glx, display));
    config::OVERRIDES.forget(display);
    drawables::forget(display);
    lock(&HOOKED).remove(&display);
    0
}

pub(super) fn hook_close(display: Handle) {
    if lock(&HOOKED).insert(display) {
        let (x, connection) = (xlib(), display as *mut Display);
        // SAFETY: see the module's note; the library is linked so that it is never unloaded.
        unsafe {
            // The newest hook runs first. Ours must run before that of shared memory, which the driver
            // uses as it frees a context, so that one is installed first.
            static XEXT: LazyLock<Option<Xext>> = LazyLock::new(|| Xext::open().ok());
            XEXT.as_ref().map(|extensions| (extensions.XShmQueryExtension)(connection));
            if let Some(codes) = (x.XAddExtension)(connection).as_ref() {
                (x.XESetCloseDisplay)(connection, codes.extension, Some(on_close));
            }
        }
    }
}
