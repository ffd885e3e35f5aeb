//! GLUT, for Rust and for C: windows, the main loop, input, timers, menus, fonts and shapes.
//!
//! Two traits keep it apart from its surroundings. A [`Frontend`] is the API that a program sees, and turns a
//! [`Callback`] into a call of a C function or of a Rust method. A [`WindowSystem`] shows windows and reports input.
//!
//! A callback may call back into GLUT and destroy any window. So the functions here take the front end and an
//! [`Id`], and borrow the [`State`] only between callbacks.

mod event;
mod fonts;
mod frontend;
pub mod input;
pub mod main_loop;
pub mod menus;
mod popup;
pub mod shapes;
mod state;
mod window_system;
pub mod windows;

pub use event::{Button, Event, Key, KeyCode, Modifiers};
pub use fonts::{Font, latin_1};
pub use frontend::{Callback, Frontend, UserData};
pub use state::{Id, State, Timer, Window};
pub use window_system::{Change, Handle, Headless, Input, WindowEvent, WindowSystem};
