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
    /// Another of freeglut's `GLUT_KEY_…` numbers, such as that of the left shift key.
    #[doc(hidden)]
    Other(i32),
}

/// A button of the mouse.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Button {
    /// The primary button.
    Left,
    /// The middle button, which is often the wheel.
    Middle,
    /// The button that usually has the menu.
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
    /// A button from GLUT's number 5 on, such as a side button, went down or came up.
    #[doc(hidden)]
    OtherButton(i32, bool),
}

/// A key as C's callbacks get it.
#[derive(Clone, Copy, PartialEq)]
pub enum KeyCode {
    /// A character of Latin-1, for `glutKeyboardFunc`.
    Character(u8),
    /// One of the `GLUT_KEY_…` numbers, for `glutSpecialFunc`.
    Special(i32),
}

const NAMED_KEYS: [(Key, KeyCode); 13] = [
    (Key::Backspace, KeyCode::Character(8)),
    (Key::Enter, KeyCode::Character(13)),
    (Key::Escape, KeyCode::Character(27)),
    (Key::Delete, KeyCode::Character(127)),
    (Key::Left, KeyCode::Special(100)),
    (Key::Up, KeyCode::Special(101)),
    (Key::Right, KeyCode::Special(102)),
    (Key::Down, KeyCode::Special(103)),
    (Key::PageUp, KeyCode::Special(104)),
    (Key::PageDown, KeyCode::Special(105)),
    (Key::Home, KeyCode::Special(106)),
    (Key::End, KeyCode::Special(107)),
    (Key::Insert, KeyCode::Special(108)),
];

impl KeyCode {
    /// Returns `None` for a character outside Latin-1.
    pub fn of(key: Key) -> Option<Self> {
        match key {
            Key::Char(character) => u8::try_from(character).ok().map(Self::Character),
            Key::F(number) => Some(Self::Special(number.into())),
            Key::Other(code) => Some(Self::Special(code)),
            _ => NAMED_KEYS.iter().find(|row| row.0 == key).map(|row| row.1),
        }
    }

    pub fn key(self) -> Key {
        NAMED_KEYS.iter().find(|row| row.1 == self).map(|row| row.0).unwrap_or(match self {
            Self::Character(character) => Key::Char(character.into()),
            Self::Special(number @ 1..=12) => Key::F(number as u8),
            Self::Special(code) => Key::Other(code),
        })
    }
}
