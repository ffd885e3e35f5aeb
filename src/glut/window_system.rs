//! The interface between GLUT and a window system such as X11.

use std::time::Duration;

use glam::Vec2;

use super::{Event, Modifiers};

/// The window system's name for a window.
pub type Handle = usize;

/// A request to the window system. Positions are in pixels from the upper left corner.
#[derive(Clone, Copy)]
pub enum Change<'a> {
    Move([i32; 2]),
    Resize([i32; 2]),
    Show(bool),
    Iconify,
    Restack {
        to_front: bool,
    },
    FullScreen(bool),
    Title(&'a str),
    IconTitle(&'a str),
    /// One of the `GLUT_CURSOR_…` numbers.
    Cursor(i32),
    WarpPointer([i32; 2]),
    /// Paints rectangles of a pop-up window in the colour `0xRRGGBB`. Each is x, y, width and height.
    Fill(u32, &'a [[i32; 4]]),
    Destroy,
}

/// What the user did in a top-level window. GLUT itself finds the subwindow that is meant.
#[derive(Clone, Copy)]
pub struct Input {
    pub event: Event,
    pub modifiers: Modifiers,
    /// The pointer's position in the window.
    pub position: Vec2,
    pub screen_position: [i32; 2],
    /// Whether this is the automatic repetition of a key that is held down.
    pub is_repeat: bool,
}

#[derive(Clone, Copy)]
pub enum WindowEvent {
    Input(Input),
    PointerEntered(Vec2),
    PointerLeft,
    /// The window has lost some of its picture.
    Exposed,
    Shown(bool),
    /// The position on the screen is given only where the window system knows it.
    Configured {
        size: [i32; 2],
        position: Option<[i32; 2]>,
    },
    CloseRequested,
}

/// Creating a window is left to the front end, because the window's format must suit the context that draws there.
pub trait WindowSystem {
    /// If this is true, no events come, and GLUT acts as if each [`Change`] had been granted.
    fn is_headless(&self) -> bool {
        false
    }

    fn screen_size(&self) -> [i32; 2];

    fn apply(&self, window: Handle, change: Change);

    /// Shows a window without decorations for a menu, with `[x, y, width, height]` on the screen. One that grabs the
    /// pointer gets all of the pointer's events until it is destroyed.
    fn open_popup(&self, rectangle: [i32; 4], grabs_pointer: bool) -> Handle;

    /// Passes on the events that have arrived by now. It must not go on to later ones, since a callback that warps
    /// the pointer causes a new event each time.
    fn dispatch(&self, handle: &mut dyn FnMut(Handle, WindowEvent));

    /// Sleeps until there is an event, or until the time is up.
    fn wait(&self, timeout: Duration);
}

/// The window system of screenshots and of Rust's `Runner`, whose input comes from a script or from its owner.
pub struct Headless;

impl WindowSystem for Headless {
    fn is_headless(&self) -> bool {
        true
    }

    fn screen_size(&self) -> [i32; 2] {
        [1920, 1080]
    }

    fn apply(&self, _: Handle, _: Change) {}

    fn open_popup(&self, _: [i32; 4], _: bool) -> Handle {
        0
    }

    fn dispatch(&self, _: &mut dyn FnMut(Handle, WindowEvent)) {}

    fn wait(&self, _: Duration) {}
}
