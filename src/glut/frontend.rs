//! The interface between GLUT and the API that a program uses.

use std::time::Duration;

use super::{Headless, Id, Key, State, Window, WindowSystem};

/// What a front end stores in GLUT's [`State`], such as C's function pointers. The type itself holds the part that
/// belongs to no window, menu or timer.
pub trait UserData: Default {
    type Window;
    type Menu;
    type Timer;
}

/// The callbacks of a window. Those of input also get the pointer's position, from [`State::pointer_in`].
#[derive(Clone, Copy)]
pub enum Callback {
    Display,
    Reshape([i32; 2]),
    Position([i32; 2]),
    Visibility(bool),
    /// The pointer has entered the window, or has left it.
    Entry(bool),
    Close,
    Key {
        key: Key,
        is_down: bool,
    },
    /// The button has GLUT's number.
    Mouse {
        button: i32,
        is_down: bool,
    },
    Motion {
        is_drag: bool,
    },
    Wheel(f32),
    /// One of the window's menus has opened, or has closed.
    MenuStatus(bool),
}

/// GLUT's API in one language. The provided methods suit a front end that has one window and no window system.
pub trait Frontend {
    type Data: UserData;

    /// Lends the state. It may be behind a lock, so `work` must call neither the program nor the window system.
    fn with<T>(&mut self, work: impl FnOnce(&mut State<Self::Data>) -> T) -> T;

    /// The clock that timers go by.
    fn now(&self) -> Duration;

    /// If the program has this callback for the window, makes the window current, runs it and returns true.
    fn call(&mut self, window: Id, callback: Callback) -> bool;

    fn call_timer(&mut self, timer: <Self::Data as UserData>::Timer);

    fn call_idle(&mut self);

    /// Tells the program that the entry with this value was selected from a menu.
    fn call_menu(&mut self, menu: Id, value: i32);

    fn window_system(&self) -> &'static dyn WindowSystem {
        &Headless
    }

    /// Directs the program's GL calls to a window.
    fn make_current(&mut self, _window: Id) {}

    /// Frees the context and buffers of a destroyed window, while the window system still has it.
    fn release(&mut self, _window: Window<Self::Data>) {}

    /// Sends the scripted input that is due.
    fn play_script(&mut self) {}
}
