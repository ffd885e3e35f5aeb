//! The keys and the pointer, for labs that poll them with `GetAsyncKeyState` and `GetCursorPos`.

use std::sync::atomic::{AtomicU16, Ordering::Relaxed};

use glclassic::glut::{Callback, KeyCode};

use super::frontend::with;

const IS_DOWN: u16 = 0x8000;
const WAS_PRESSED: u16 = 1;

/// By the `VK_…` numbers of Windows.
static KEYS: [AtomicU16; 256] = [const { AtomicU16::new(0) }; 256];

fn virtual_keys(key: KeyCode) -> Vec<u8> {
    match key {
        KeyCode::Character(digit @ b'0'..=b'9') => vec![digit, digit - b'0' + 96],
        KeyCode::Character(b'+' | b'=') => vec![187, 107],
        KeyCode::Character(b'-') => vec![189, 109],
        KeyCode::Character(b',') => vec![188],
        KeyCode::Character(b'.') => vec![190],
        KeyCode::Character(127) => vec![46],
        KeyCode::Character(code @ (8 | 9 | 13 | 27 | b' ' | b'a'..=b'z' | b'A'..=b'Z')) => {
            vec![code.to_ascii_uppercase()]
        }
        /* F1 to F12 */ KeyCode::Special(code @ 1..=12) => vec![111 + code as u8],
        /* the arrows, the pages, home, end and insert */
        KeyCode::Special(code @ 100..=108) => vec![[37, 38, 39, 40, 33, 34, 36, 35, 45][code as usize - 100]],
        /* shift, control and alt, each left and right */
        KeyCode::Special(code @ 112..=117) => vec![code as u8 + 48, 16 + (code as u8 - 112) / 2],
        _ => Vec::new(),
    }
}

pub fn note(callback: Callback) {
    let (keys, is_down) = match callback {
        Callback::Key { key, is_down } => (KeyCode::of(key).map(virtual_keys).unwrap_or_default(), is_down),
        Callback::Mouse { button: button @ 0..=2, is_down } => (vec![[1, 4, 2][button as usize]], is_down),
        _ => return,
    };
    for state in keys.into_iter().map(|key| &KEYS[usize::from(key)]) {
        _ = if is_down {
            state.fetch_or(IS_DOWN | WAS_PRESSED, Relaxed)
        } else {
            state.fetch_and(!IS_DOWN, Relaxed)
        };
    }
}

exports! {
    glclassic_key_state(key: i32) -> u16 {
        KEYS.get(key as usize).map_or(0, |state| state.fetch_and(!WAS_PRESSED, Relaxed))
    }

    glclassic_pointer(position: &mut [i32; 2]) {
        with(|state| {
            let corner = state.ancestors(state.current_window).last().map_or([0; 2], |(_, window)| window.position);
            *position = [0, 1].map(|axis| corner[axis].saturating_add(state.pointer.position[axis] as i32));
        })
    }
}
