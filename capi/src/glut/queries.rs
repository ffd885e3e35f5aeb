//! `glutGet` and the other queries.

use std::ffi::{CStr, c_char, c_void};

use glclassic::consts;

use super::{
    bytes,
    frontend::{State, with},
    glGetError, glGetString,
    init::{ACTION_ON_WINDOW_CLOSE, MULTISAMPLE, RENDERING_CONTEXT},
    playback::clock,
    windows::window_system,
};
use crate::{glu, winsys};

const FULL_SCREEN: u32 = 0x1FF;

/// Answers the `GLUT_WINDOW_…` queries, which are all 0 without a window.
fn of_window(state: &State, name: u32) -> i32 {
    let Some(window) = state.windows.get(&state.current_window) else { return 0 };
    let (visual, bits) = (window.data.visual, |has: bool, bits: i32| i32::from(has) * bits);
    let on_screen = |axis: usize| {
        state
            .ancestors(state.current_window)
            .fold(0, |sum: i32, (_, it)| sum.saturating_add(it.position[axis]))
    };
    match name {
        /* X, Y */ 100..=101 => on_screen(name as usize - 100),
        /* WIDTH, HEIGHT */ 102..=103 => window.size[name as usize - 102],
        /* BUFFER_SIZE */ 104 => 24 + bits(visual.alpha, 8),
        /* STENCIL_SIZE */ 105 => bits(visual.stencil, 8),
        /* DEPTH_SIZE */ 106 => 24,
        /* RED_SIZE to BLUE_SIZE */ 107..=109 => 8,
        /* ALPHA_SIZE */ 110 => bits(visual.alpha, 8),
        /* ACCUM_RED_SIZE to ACCUM_ALPHA_SIZE */ 111..=114 => 16,
        /* DOUBLEBUFFER */ 115 => visual.double_buffered.into(),
        /* RGBA */ 116 => 1,
        /* PARENT */ 117 => window.parent,
        /* NUM_CHILDREN */ 118 => state.children(state.current_window).len() as i32,
        /* NUM_SAMPLES */ 120 => visual.samples.into(),
        /* CURSOR */ 122 => window.cursor,
        FULL_SCREEN => window.windowed_size.is_some().into(),
        _ => 0,
    }
}

fn of_state(state: &State, name: u32) -> Option<i32> {
    let (settings, request) = (state.data.settings, state.data.settings.request);
    Some(match name {
        100..=123 | FULL_SCREEN => of_window(state, name),
        /* INIT_STATE */ 124 => state.data.is_initialised.into(),
        /* MENU_NUM_ITEMS */
        300 => state.menus.get(&state.current_menu).map_or(0, |menu| menu.items.len() as i32),
        /* DISPLAY_MODE_POSSIBLE, unless with GLUT_INDEX or GLUT_STEREO */
        400 => (settings.mode & 0x101 == 0).into(),
        /* INIT_WINDOW_X, Y */ 500..=501 => settings.position[name as usize - 500],
        /* INIT_WINDOW_WIDTH, HEIGHT */ 502..=503 => settings.size[name as usize - 502],
        /* INIT_DISPLAY_MODE */ 504 => settings.mode as i32,
        ACTION_ON_WINDOW_CLOSE => state.data.close_action,
        /* WINDOW_BORDER_WIDTH, HEADER_HEIGHT */ 506..=507 => 0,
        /* VERSION, of freeglut */ 508 => 30000,
        RENDERING_CONTEXT => settings.shares_context.into(),
        /* INIT_MAJOR_VERSION */ 512 => request.major.unwrap_or(1),
        /* INIT_MINOR_VERSION */ 513 => request.minor.unwrap_or(0),
        /* INIT_FLAGS */ 514 => request.flags.unwrap_or(0),
        /* INIT_PROFILE */ 515 => request.profile.unwrap_or(0),
        MULTISAMPLE => settings.samples.into(),
        _ => return None,
    })
}

fn unknown(call: &str, name: u32) -> i32 {
    log::warn!("{call} does not know the name {name}, and gives -1");
    -1
}

#[unsafe(no_mangle)]
extern "C" fn glutGet(name: u32) -> i32 {
    crate::calls::note("glutGet");
    let screen = |axis: u32| window_system().screen_size()[axis as usize];
    match name {
        /* ELAPSED_TIME */ 700 => clock::read().as_millis() as i32,
        /* SCREEN_WIDTH, HEIGHT */ 200..=201 => screen(name - 200),
        /* the same in millimetres, at 96 pixels an inch */ 202..=203 => screen(name - 202) * 254 / 960,
        _ => with(|state| of_state(state, name)).unwrap_or_else(|| unknown("glutGet", name)),
    }
}

#[unsafe(no_mangle)]
extern "C" fn glutDeviceGet(name: u32) -> i32 {
    crate::calls::note("glutDeviceGet");
    let ignores_repeats =
        |state: &State| state.windows.get(&state.current_window).is_some_and(|it| it.ignores_repeats);
    with(|state| match name {
        /* HAS_KEYBOARD, HAS_MOUSE */ 600..=601 => 1,
        /* NUM_MOUSE_BUTTONS */ 605 => 3,
        /* DEVICE_IGNORE_KEY_REPEAT */ 610 => ignores_repeats(state).into(),
        /* DEVICE_KEY_REPEAT */ 611 => (!state.ignores_repeats).into(),
        /* other devices */ 602..=616 => 0,
        _ => unknown("glutDeviceGet", name),
    })
}

exports! {
    glutGetModifiers() -> i32 {
        with(|state| state.modifiers.bits().into())
    }

    glutExtensionSupported(name: *const c_char) -> i32 {
        glu::has_word(bytes(glGetString(consts::EXTENSIONS)), bytes(name)).into()
    }

    glutGetProcAddress(name: *const c_char) -> *const c_void {
        (!name.is_null()).then(|| winsys::own_function(CStr::from_ptr(name))).flatten().unwrap_or_default()
    }

    glutReportErrors() {
        // Between glBegin and glEnd, asking is itself an error, so a loop would never end.
        if let error @ 1.. = glGetError() {
            log::warn!("GL error: {}", glclassic::glu::error_string(error).unwrap_or("unknown"));
        }
    }
}
