//! GLUT's windows on an X server.
//!
//! # Safety
//! The connection is never closed, and Xlib locks it. The `unsafe` blocks of this module hand it to Xlib with
//! names that the server gave, and with pointers to locals.

mod events;

use std::{
    ffi::{CStr, CString, c_long},
    mem::zeroed,
    ptr,
    sync::{LazyLock, OnceLock},
    time::Duration,
};

use glclassic::glut::{Change, Handle, WindowEvent, WindowSystem, latin_1};
use x11_dl::xlib::*;

use super::windows::CreateWindow;
use crate::winsys::{self, GlutSurface, SurfaceConfig};

/// Only top-level windows select these events, so they also get those of their subwindows.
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
const MAX_TITLE_LENGTH: usize = 1024;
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

pub fn choose_display(name: &[u8]) {
    DISPLAY_NAME.get_or_init(|| CString::new(name).unwrap_or_default());
}

pub fn connection() -> Option<&'static Connection> {
    static CONNECTION: LazyLock<Option<Connection>> = LazyLock::new(Connection::open);
    CONNECTION.as_ref()
}

/// X has only 16 bits for a coordinate.
fn clamp_position(position: [i32; 2]) -> [i32; 2] {
    position.map(|it| it.clamp(i16::MIN.into(), i16::MAX.into()))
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
            // With this, a key that is held down repeats its press without a release in between.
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

    /// Sets a title under the ICCCM's property, in Latin-1 if that can hold it, and under the EWMH's in UTF-8.
    fn set_text(&self, window: Window, properties: [&CStr; 2], text: &str) {
        let text = String::from_iter(text.chars().take(MAX_TITLE_LENGTH));
        let (old, new) = (latin_1(&text), (c"UTF8_STRING", text.as_bytes()));
        let old = if text.chars().all(|letter| letter <= 'ÿ') { (c"STRING", &old[..]) } else { new };
        for (property, (kind, text)) in properties.into_iter().zip([old, new]) {
            let (property, kind, length) = (self.atom(property), self.atom(kind), text.len() as i32);
            x!(self, XChangeProperty(window, property, kind, 8, PropModeReplace, text.as_ptr(), length));
        }
    }

    fn set_full_screen(&self, window: Window, is_full: bool) {
        // SAFETY: it is plain data.
        let mut message = unsafe { zeroed::<XClientMessageEvent>() };
        (message.type_, message.window, message.format) = (ClientMessage, window, 32);
        message.message_type = self.atom(c"_NET_WM_STATE");
        message.data = [is_full.into(), self.atom(c"_NET_WM_STATE_FULLSCREEN") as c_long, 0, 1, 0].into();
        let mask = SubstructureRedirectMask | SubstructureNotifyMask;
        x!(self, XSendEvent(self.root, 0, mask, &mut message.into()));
    }

    fn set_cursor(&self, window: Window, name: i32) {
        let cursor = match CURSORS.get(if name == CURSOR_FULL_CROSSHAIR { 9 } else { name as usize }) {
            Some(&glyph) => x!(self, XCreateFontCursor(glyph)),
            None if name == CURSOR_NONE => {
                let empty = x!(self, XCreateBitmapFromData(self.root, &0, 1, 1));
                let cursor = x!(self, XCreatePixmapCursor(empty, empty, &mut zeroed(), &mut zeroed(), 0, 0));
                x!(self, XFreePixmap(empty));
                cursor
            }
            None => 0,
        };
        x!(self, XDefineCursor(window, cursor));
        if cursor != 0 {
            x!(self, XFreeCursor(cursor));
        }
    }

    fn fill(&self, window: Window, color: u32, rectangles: &[[i32; 4]]) {
        let convert =
            |&[x, y, w, h]: &[i32; 4]| XRectangle { x: x as _, y: y as _, width: w as _, height: h as _ };
        let mut rectangles = Vec::from_iter(rectangles.iter().map(convert));
        let pen = x!(self, XCreateGC(window, 0, ptr::null_mut()));
        x!(self, XSetForeground(pen, color.into()));
        x!(self, XFillRectangles(window, pen, rectangles.as_mut_ptr(), rectangles.len() as i32));
        x!(self, XFreeGC(pen));
    }

    fn destroy(&self, window: Window) {
        // SAFETY: it is plain data.
        let mut attributes = unsafe { zeroed::<XWindowAttributes>() };
        x!(self, XGetWindowAttributes(window, &mut attributes));
        x!(self, XDestroyWindow(window));
        // A pop-up window has the screen's default colour map, for which this does nothing.
        x!(self, XFreeColormap(attributes.colormap));
    }
}

impl CreateWindow for Connection {
    fn create(
        &self,
        parent: Option<Handle>,
        position: [i32; 2],
        config: SurfaceConfig,
    ) -> Result<GlutSurface, &'static str> {
        let (glx_config, info) =
            winsys::window_config(self.display as usize, self.screen, config.visual.samples)
                .ok_or("the display has no OpenGL visual with true colours")?;
        // SAFETY: they are plain data.
        let (mut values, mut hints) = unsafe { (zeroed::<XSetWindowAttributes>(), zeroed::<XSizeHints>()) };
        values.colormap = x!(self, XCreateColormap(self.root, info.visual, AllocNone));
        values.event_mask = ExposureMask | if parent.is_none() { INPUT } else { 0 };
        let is_placed = parent.is_some() || position.iter().all(|&it| it >= 0);
        let ([x, y], [w, h]) = (if is_placed { clamp_position(position) } else { [0, 0] }, config.size);
        let outer = parent.map_or(self.root, |parent| parent as Window);
        let (class, mask) = (InputOutput as u32, CWColormap | CWEventMask | CWBorderPixel);
        let window =
            x!(self, XCreateWindow(outer, x, y, w, h, 0, info.depth, class, info.visual, mask, &mut values));
        if parent.is_none() {
            (hints.flags, hints.x, hints.y) = (if is_placed { USPosition } else { 0 }, x, y);
            x!(self, XSetWMNormalHints(window, &mut hints));
            x!(self, XSetWMProtocols(window, &mut self.atom(c"WM_DELETE_WINDOW"), 1));
        }
        GlutSurface::in_window(self.display as usize, self.screen, glx_config, window as usize, config)
    }
}

impl WindowSystem for Connection {
    fn screen_size(&self) -> [i32; 2] {
        [x!(self, XDisplayWidth(self.screen)), x!(self, XDisplayHeight(self.screen))]
    }

    fn apply(&self, window: Handle, change: Change) {
        let window = window as Window;
        match change {
            Change::Move(position) => {
                let [x, y] = clamp_position(position);
                x!(self, XMoveWindow(window, x, y));
            }
            Change::Resize([width, height]) => {
                _ = x!(self, XResizeWindow(window, width as u32, height as u32))
            }
            Change::Show(true) => _ = x!(self, XMapWindow(window)),
            Change::Show(false) => _ = x!(self, XWithdrawWindow(window, self.screen)),
            Change::Iconify => _ = x!(self, XIconifyWindow(window, self.screen)),
            Change::Restack { to_front: true } => _ = x!(self, XRaiseWindow(window)),
            Change::Restack { to_front: false } => _ = x!(self, XLowerWindow(window)),
            Change::FullScreen(is_full) => self.set_full_screen(window, is_full),
            Change::Title(text) => self.set_text(window, [c"WM_NAME", c"_NET_WM_NAME"], text),
            Change::IconTitle(text) => self.set_text(window, [c"WM_ICON_NAME", c"_NET_WM_ICON_NAME"], text),
            Change::Cursor(name) => self.set_cursor(window, name),
            Change::WarpPointer([x, y]) => {
                x!(self, XWarpPointer(0, window, 0, 0, 0, 0, x, y));
                x!(self, XFlush());
            }
            Change::Fill(color, rectangles) => self.fill(window, color, rectangles),
            Change::Destroy => self.destroy(window),
        }
        if matches!(change, Change::Resize(_) | Change::Show(_) | Change::Destroy) {
            // The driver and the next turn of the loop must know of these changes, so we wait for the server.
            x!(self, XSync(0));
        }
    }

    fn open_popup(&self, [x, y, width, height]: [i32; 4], grabs_pointer: bool) -> Handle {
        let [width, height] = [width, height].map(|side| side as u32);
        let window =
            x!(self, XCreateSimpleWindow(self.root, x - 1, y - 1, width, height, 1, 0x808080, 0xf0f0f0));
        // SAFETY: it is plain data.
        let mut attributes = unsafe { zeroed::<XSetWindowAttributes>() };
        (attributes.override_redirect, attributes.event_mask) = (1, ExposureMask);
        x!(self, XChangeWindowAttributes(window, CWOverrideRedirect | CWEventMask, &mut attributes));
        x!(self, XMapRaised(window));
        if grabs_pointer {
            let events = (ButtonPressMask | ButtonReleaseMask | PointerMotionMask) as u32;
            x!(self, XGrabPointer(window, 0, events, GrabModeAsync, GrabModeAsync, 0, 0, CurrentTime));
        }
        window as Handle
    }

    fn dispatch(&self, handle: &mut dyn FnMut(Handle, WindowEvent)) {
        // A callback may run the loop itself, and take some of the events that were counted.
        for _ in (0..x!(self, XPending())).take_while(|_| x!(self, XPending()) > 0) {
            // SAFETY: it is plain data.
            let mut event = unsafe { zeroed::<XEvent>() };
            x!(self, XNextEvent(&mut event));
            if let Some(translated) = events::translate(self, &event) {
                handle(XAnyEvent::from(&event).window as Handle, translated);
            }
        }
    }

    fn wait(&self, timeout: Duration) {
        if x!(self, XPending()) == 0 {
            let mut socket =
                libc::pollfd { fd: x!(self, XConnectionNumber()), events: libc::POLLIN, revents: 0 };
            // SAFETY: there is one entry.
            unsafe { libc::poll(&mut socket, 1, timeout.as_micros().div_ceil(1000) as i32) };
        }
    }
}
