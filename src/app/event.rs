//! Input as programs see it, whether it comes from a window or from a script.

use glam::Vec2;

/// A key of the keyboard: a character, or one of GLUT's special keys.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Key {
    /// What the key types, with shift applied. The space bar is `' '`.
    Char(char),
    /// A function key, from 1.
    F(u8),
    /// ←
    Left,
    /// →
    Right,
    /// ↑
    Up,
    /// ↓
    Down,
    /// Page up.
    PageUp,
    /// Page down.
    PageDown,
    /// Home.
    Home,
    /// End.
    End,
    /// Insert.
    Insert,
    /// Delete.
    Delete,
    /// Backspace.
    Backspace,
    /// Enter, or return.
    Enter,
    /// Escape.
    Escape,
}

/// A button of the mouse.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Button {
    /// The main one.
    Left,
    /// Often the wheel.
    Middle,
    /// The one that usually has the menu.
    Right,
}

bitflags::bitflags! {
    /// The keys that are held while something else happens.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    pub struct Modifiers: u8 {
        /// `GLUT_ACTIVE_SHIFT`
        const SHIFT = 1;
        /// `GLUT_ACTIVE_CTRL`
        const CTRL = 2;
        /// `GLUT_ACTIVE_ALT`
        const ALT = 4;
    }
}

/// Something that the user did.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Event {
    /// A key went down.
    KeyDown(Key),
    /// A key came up.
    KeyUp(Key),
    /// These modifiers are now held.
    Modifiers(Modifiers),
    /// The mouse moved to this pixel, counted from the upper left corner.
    MouseMove(Vec2),
    /// A button went down where the mouse is.
    MouseDown(Button),
    /// A button came up where the mouse is.
    MouseUp(Button),
    /// The wheel turned by so many notches.
    Wheel(f32),
    /// The menu entry with this value was chosen.
    Menu(i32),
}

/// A pop-up menu. Choosing an entry calls [`Program::menu`](super::Program::menu) with its value.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Menu {
    pub(super) items: Vec<(String, MenuItem)>,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) enum MenuItem {
    Entry(i32),
    Submenu(Menu),
}

impl Menu {
    /// Adds an entry.
    #[doc(alias = "glutAddMenuEntry")]
    pub fn entry(mut self, label: impl Into<String>, value: i32) -> Self {
        self.items.push((label.into(), MenuItem::Entry(value)));
        self
    }

    /// Adds an entry that opens another menu.
    #[doc(alias = "glutAddSubMenu")]
    pub fn submenu(mut self, label: impl Into<String>, menu: Self) -> Self {
        self.items.push((label.into(), MenuItem::Submenu(menu)));
        self
    }
}
