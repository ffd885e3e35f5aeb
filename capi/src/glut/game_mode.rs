//! Game mode is a window that fills the screen. The screen's own mode never changes.

use std::ffi::c_char;

use super::{
    state::{self, Id},
    windows,
};

exports! {
    glutGameModeString(_wanted: *const c_char) {}

    glutEnterGameMode() -> Id {
        glutLeaveGameMode();
        let id = windows::create(0, [0, 0], windows::screen_size(), b"");
        windows::fill_screen();
        state::with(|state| state.game = id);
        id
    }

    glutLeaveGameMode() {
        let id = state::with(|state| std::mem::take(&mut state.game));
        if id != 0 {
            windows::destroy(id);
        }
    }

    glutGameModeGet(name: u32) -> i32 {
        let (is_active, [width, height]) = (state::with(|state| state.game != 0), windows::screen_size());
        // Active, possible, width, height, pixel depth, refresh rate, display changed.
        [is_active.into(), 1, width, height, 32, 60, 0].get(name as usize).copied().unwrap_or(-1)
    }
}
