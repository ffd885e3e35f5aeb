//! GLUT's windows on an X server.
//!
//! # Safety
//! The connection is never closed, and Xlib locks it. The `unsafe` blocks of this module hand it to Xlib with
//! names that the server gave, and with pointers to locals.

mod events;
mod popup;

use std::{
    ffi::{CStr, CString, c_long, c_ulong},
    mem, ptr,
    sync::{LazyLock, OnceLock},
};

pub use events::{deliver_events, wait};
use glclassic::files;
use x11_dl::xlib::*;

use super::{fatal, latin_1};
use crate::{
    recorder,
    winsys::{self, Canvas, Plan},
};

/// Subwindows leave these to the window round them.
const INPUT: c_long = KeyPressMask
    | KeyReleaseMask
    | ButtonPressMask
    | ButtonReleaseMask
    | PointerMotionMask
    | EnterWindowMask
    | LeaveWindowMask
    | StructureNotifyMask;
/// The glyphs of X's cursor font, from `GLUT_CURSOR_RIGHT_ARROW` on.
const CURSORS: [u32; 20] =
    [94, 68, 60, 88, 92, 50, 124, 150, 152, 34, 116, 108, 138, 16, 70, 96, 134, 136, 14, 12];
const LONGEST_TITLE: usize = 1024;
const CURSOR_NONE: i32 = 101;
const CURSOR_FULL_CROSSHAIR: i32 = 102;

static DISPLAY_NAME: OnceLock<CString> = OnceLock::new();

pub struct Connection {
    display: *mut Display,
    screen: i32,
    root: Window,
}

// SAFETY: see the module's note.
unsafe impl Send for Connection {}
// SAFETY: likewise.
unsafe impl Sync for Connection {}

/// Calls Xlib on a connection.
macro_rules! x {
    ($connection:expr, $function:ident($($argument:expr),*)) => {
        // SAFETY: see the module's note.
        unsafe { ($crate::winsys::xlib().$function)($connection.display $(, $argument)*) }
    };
}

use x;

/// One of Xlib's structs, for it or us to fill in.
///
/// # Safety
/// All its fields are numbers or pointers.
unsafe fn blank<T>() -> T {
    // SAFETY: the caller's promise.
    unsafe { mem::zeroed() }
}

pub fn choose_display(name: &[u8]) {
    DISPLAY_NAME.get_or_init(|| CString::new(name).unwrap_or_default());
}

/// None for a screenshot, which is the same with a display and without.
pub fn connection() -> Option<&'static Connection> {
    static CONNECTION: LazyLock<Option<Connection>> = LazyLock::new(Connection::open);
    let advice = "there is no display. To draw without one: glclassic run --screenshot FILE.png -- PROGRAM";
    recorder::wanted_frame().is_none().then(|| CONNECTION.as_ref().unwrap_or_else(|| fatal(advice)))
}

/// A canvas's name in X.
fn id(canvas: Canvas) -> Window {
    canvas.surface() as Window
}

/// X has 16 bits for a place.
fn within_x(place: [i32; 2]) -> [i32; 2] {
    place.map(|it| it.clamp(i16::MIN.into(), i16::MAX.into()))
}

impl Connection {
    fn open() -> Option<Self> {
        let xlib = Xlib::open().ok().map(|_| winsys::xlib())?;
        // SAFETY: see the module's note.
        unsafe {
            (xlib.XInitThreads)();
            let display = ptr::from_mut(
                (xlib.XOpenDisplay)(DISPLAY_NAME.get().map_or(ptr::null(), |it| it.as_ptr())).as_mut()?,
            );
            // A key that is held then goes down again and again, without coming up in between.
            (xlib.XkbSetDetectableAutoRepeat)(display, 1, ptr::null_mut());
            Some(Self {
                display,
                screen: (xlib.XDefaultScreen)(display),
                root: (xlib.XDefaultRootWindow)(display),
            })
        }
    }

    fn atom(&self, name: &CStr) -> Atom {
        x!(self, XInternAtom(name.as_ptr(), 0))
    }

    pub fn screen_size(&self) -> [i32; 2] {
        [x!(self, XDisplayWidth(self.screen)), x!(self, XDisplayHeight(self.screen))]
    }

    pub fn create(
        &self,
        parent: Option<Canvas>,
        position: [i32; 2],
        title: &[u8],
        plan: Plan,
    ) -> Result<Canvas, &'static str> {
        let (config, visual) = winsys::window_config(self.display as usize, self.screen, plan.visual.samples)
            .ok_or("the display has no OpenGL visual with true colours")?;
        // SAFETY: they are plain data.
        let (mut attributes, mut hints) = unsafe { (blank::<XSetWindowAttributes>(), blank::<XSizeHints>()) };
        attributes.colormap = x!(self, XCreateColormap(self.root, visual.visual, AllocNone));
        attributes.event_mask = ExposureMask | if parent.is_none() { INPUT } else { 0 };
        let is_placed = parent.is_some() || position.iter().all(|&it| it >= 0);
        let ([left, top], [width, height]) = (if is_placed { within_x(position) } else { [0, 0] }, plan.size);
        let (outer, given) = (parent.map_or(self.root, id), CWColormap | CWEventMask | CWBorderPixel);
        let window = x!(
            self,
            XCreateWindow(
                outer,
                left,
                top,
                width,
                height,
                0,
                visual.depth,
                InputOutput as u32,
                visual.visual,
                given,
                &mut attributes
            )
        );
        let canvas = Canvas::in_window(self.display as usize, self.screen, config, window as usize, plan)?;
        if parent.is_none() {
            (hints.flags, hints.x, hints.y) = (if is_placed { USPosition } else { 0 }, left, top);
            x!(self, XSetWMNormalHints(window, &mut hints));
            x!(self, XSetWMProtocols(window, &mut self.atom(c"WM_DELETE_WINDOW"), 1));
            self.set_title(canvas, title);
        }
        self.set_shown(canvas, true);
        Ok(canvas)
    }

    /// So that the driver, and the next turn of the loop, know of a change.
    fn sync(&self) {
        x!(self, XSync(0));
    }

    pub fn destroy(&self, canvas: Canvas) {
        // SAFETY: it is plain data.
        let mut attributes = unsafe { blank::<XWindowAttributes>() };
        x!(self, XGetWindowAttributes(id(canvas), &mut attributes));
        x!(self, XDestroyWindow(id(canvas)));
        x!(self, XFreeColormap(attributes.colormap));
        self.sync();
    }

    fn set_text(&self, canvas: Canvas, properties: [&CStr; 2], text: &[u8]) {
        let text = String::from_iter(files::decode(text).chars().take(LONGEST_TITLE));
        let (old, new) = (latin_1(&text), (c"UTF8_STRING", text.as_bytes()));
        let old = if text.chars().all(|letter| letter <= 'ÿ') { (c"STRING", &old[..]) } else { new };
        for (property, (kind, text)) in properties.into_iter().zip([old, new]) {
            let (property, kind) = (self.atom(property), self.atom(kind));
            x!(
                self,
                XChangeProperty(
                    id(canvas),
                    property,
                    kind,
                    8,
                    PropModeReplace,
                    text.as_ptr(),
                    text.len() as i32
                )
            );
        }
    }

    pub fn set_title(&self, canvas: Canvas, title: &[u8]) {
        self.set_text(canvas, [c"WM_NAME", c"_NET_WM_NAME"], title);
    }

    pub fn set_icon_title(&self, canvas: Canvas, title: &[u8]) {
        self.set_text(canvas, [c"WM_ICON_NAME", c"_NET_WM_ICON_NAME"], title);
    }

    pub fn resize(&self, canvas: Canvas, [width, height]: [i32; 2]) {
        x!(self, XResizeWindow(id(canvas), width as u32, height as u32));
        self.sync();
    }

    pub fn place(&self, canvas: Canvas, position: [i32; 2]) {
        let [left, top] = within_x(position);
        x!(self, XMoveWindow(id(canvas), left, top));
    }

    pub fn set_shown(&self, canvas: Canvas, is_shown: bool) {
        match is_shown {
            true => x!(self, XMapWindow(id(canvas))),
            false => x!(self, XWithdrawWindow(id(canvas), self.screen)),
        };
        self.sync();
    }

    pub fn iconify(&self, canvas: Canvas) {
        x!(self, XIconifyWindow(id(canvas), self.screen));
    }

    pub fn restack(&self, canvas: Canvas, is_front: bool) {
        match is_front {
            true => x!(self, XRaiseWindow(id(canvas))),
            false => x!(self, XLowerWindow(id(canvas))),
        };
    }

    pub fn set_full_screen(&self, canvas: Canvas, is_full: bool) {
        // SAFETY: it is plain data.
        let mut message = unsafe { blank::<XClientMessageEvent>() };
        (message.type_, message.window, message.format) = (ClientMessage, id(canvas), 32);
        message.message_type = self.atom(c"_NET_WM_STATE");
        message.data = [is_full.into(), self.atom(c"_NET_WM_STATE_FULLSCREEN") as c_long, 0, 1, 0].into();
        x!(
            self,
            XSendEvent(self.root, 0, SubstructureRedirectMask | SubstructureNotifyMask, &mut message.into())
        );
    }

    pub fn warp_pointer(&self, canvas: Canvas, [left, top]: [i32; 2]) {
        x!(self, XWarpPointer(0, id(canvas), 0, 0, 0, 0, left, top));
        x!(self, XFlush());
    }

    pub fn set_cursor(&self, canvas: Canvas, name: i32) {
        let glyph = CURSORS.get(if name == CURSOR_FULL_CROSSHAIR { 9 } else { name as usize });
        let cursor: c_ulong = match glyph {
            Some(&glyph) => x!(self, XCreateFontCursor(glyph)),
            None if name == CURSOR_NONE => self.empty_cursor(),
            None => 0,
        };
        x!(self, XDefineCursor(id(canvas), cursor));
        if cursor != 0 {
            x!(self, XFreeCursor(cursor));
        }
    }

    fn empty_cursor(&self) -> Cursor {
        let nothing = x!(self, XCreateBitmapFromData(self.root, &0, 1, 1));
        let cursor = x!(self, XCreatePixmapCursor(nothing, nothing, &mut blank(), &mut blank(), 0, 0));
        x!(self, XFreePixmap(nothing));
        cursor
    }
}
