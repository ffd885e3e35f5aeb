//! `glutInit`, and the settings for new windows.

use std::{ffi::c_char, slice};

use super::{bytes, frontend::with, playback::clock, x11};
use crate::{
    recorder,
    winsys::{self, Request},
};

// The bits of a display mode.
pub const INDEX: u32 = 1;
pub const DOUBLE: u32 = 2;
pub const ALPHA: u32 = 8;
pub const DEPTH: u32 = 16;
pub const STENCIL: u32 = 32;
pub const MULTISAMPLE: u32 = 128;

// What closing a window does to the program.
pub const ACTION_EXIT: i32 = 0;
const ACTION_CONTINUE: i32 = 2;

pub const ACTION_ON_WINDOW_CLOSE: u32 = 0x1F9;
pub const RENDERING_CONTEXT: u32 = 0x1FD;

/// What the next window is created with.
#[derive(Clone, Copy)]
pub struct Settings {
    /// A negative position leaves the choice to the window manager.
    pub position: [i32; 2],
    pub size: [i32; 2],
    pub mode: u32,
    pub samples: u8,
    pub request: Request,
    pub shares_context: bool,
}

impl Default for Settings {
    fn default() -> Self {
        let request = Request::default();
        Self { position: [-1; 2], size: [300; 2], mode: DEPTH, samples: 4, request, shares_context: false }
    }
}

/// Creating a window calls this too, because other GLUTs let programs leave out `glutInit`.
pub fn start() {
    winsys::install_logger();
    recorder::report(|progress| progress.uses_glut = 1);
    clock::now();
    with(|state| state.data.is_initialised = true);
}

fn set(change: impl FnOnce(&mut Settings)) {
    with(|state| change(&mut state.data.settings));
}

/// Takes `WxH`, `+X+Y`, or both.
fn set_geometry(text: &str) {
    let pair = |text: &str, between| {
        text.split_once(between).and_then(|(a, b)| Some([a.parse().ok()?, b.parse().ok()?]))
    };
    let text = text.trim_start_matches('=');
    let (size, position) = text.split_once('+').unwrap_or((text, ""));
    set(|it| {
        (it.size, it.position) =
            (pair(size, 'x').unwrap_or(it.size), pair(position, '+').unwrap_or(it.position))
    });
}

/// Acts on GLUT's own arguments, and returns the others.
///
/// # Safety
/// The arguments are C strings.
unsafe fn take_options(arguments: &[*const c_char]) -> Vec<*const c_char> {
    // SAFETY: the caller's promise.
    let mut words = arguments.iter().map(|&word| (word, unsafe { bytes(word) }));
    let mut others = Vec::from_iter(words.next().map(|name| name.0));
    while let Some((word, text)) = words.next() {
        match text {
            b"-display" => words.next().into_iter().for_each(|name| x11::choose_display(name.1)),
            b"-geometry" => {
                words.next().into_iter().for_each(|it| set_geometry(&String::from_utf8_lossy(it.1)))
            }
            b"-direct" | b"-indirect" | b"-iconic" | b"-gldebug" | b"-sync" => {}
            _ => others.push(word),
        }
    }
    others
}

/// Turns a display string into a display mode. It gets each buffer that is named, unless that is to have 0 bits.
fn mode_of(text: &str) -> u32 {
    let bit = |word: &str| match word.split(['=', '<', '>', '!', '~']).next() {
        _ if word.split_once('=').is_some_and(|(name, bits)| bits == "0" && !name.ends_with(['>', '!'])) => 0,
        Some("double") => DOUBLE,
        Some("alpha" | "rgba") => ALPHA,
        Some("depth") => DEPTH,
        Some("stencil") => STENCIL,
        Some("samples") => MULTISAMPLE,
        _ => 0,
    };
    text.split_whitespace().fold(0, |mode, word| mode | bit(word))
}

exports! {
    glutInit(count: Option<&mut i32>, arguments: *mut *const c_char) {
        start();
        let Some(count) = count.filter(|count| **count > 1 && !arguments.is_null()) else { return };
        let all = slice::from_raw_parts_mut(arguments, *count as usize);
        let others = take_options(all);
        if others.len() < all.len() {
            all[..others.len()].copy_from_slice(&others);
            (all[others.len()], *count) = (std::ptr::null(), others.len() as i32);
        }
    }

    glutSetOption(option: u32, value: i32) {
        match option {
            ACTION_ON_WINDOW_CLOSE => with(|state| {
                (state.data.close_action, state.continues_after_close) = (value, value == ACTION_CONTINUE)
            }),
            RENDERING_CONTEXT => set(|it| it.shares_context = value == 1),
            MULTISAMPLE => set(|it| it.samples = value.clamp(0, 32) as u8),
            0x1F4..=0x1F5 => set(|it| it.position[option as usize - 0x1F4] = value),
            0x1F6..=0x1F7 => set(|it| it.size[option as usize - 0x1F6] = value),
            0x1F8 => set(|it| it.mode = value as u32),
            _ => log::warn!("glutSetOption does not know the option {option:#x}, and leaves it"),
        }
    }

    glutInitWindowPosition(x: i32, y: i32) { set(|it| it.position = [x, y]) }
    glutInitWindowSize(width: i32, height: i32) { set(|it| it.size = [width, height]) }
    glutInitDisplayMode(mode: u32) { set(|it| it.mode = mode) }

    glutInitDisplayString(text: *const c_char) {
        set(|it| it.mode = mode_of(&String::from_utf8_lossy(bytes(text))))
    }

    glutInitContextProfile(profile: i32) { set(|it| it.request.profile = Some(profile)) }
    glutInitContextFlags(flags: i32) { set(|it| it.request.flags = Some(flags)) }

    glutInitContextVersion(major: i32, minor: i32) {
        set(|it| (it.request.major, it.request.minor) = (Some(major), Some(minor)))
    }
}
