//! The calls that register callbacks. A null pointer unregisters one.

use super::{
    doctor::{self, Source},
    frontend::{with, with_window},
    playback::clock,
};

macro_rules! window_callbacks {
    ($($field:ident($($type:ty),*): $($call:ident)+;)*) => {
        #[derive(Clone, Copy, Default)]
        pub struct Callbacks {
            $(pub $field: Option<extern "C-unwind" fn($($type),*)>,)*
        }

        $(window_callbacks!(@calls $field, extern "C-unwind" fn($($type),*), $($call)+);)*
    };
    (@calls $field:ident, $function:ty, $($call:ident)+) => {$(
        #[unsafe(no_mangle)]
        extern "C" fn $call(callback: Option<$function>) {
            crate::calls::note(stringify!($call));
            match stringify!($field) {
                "display" => doctor::on_register(Source::Display, stringify!($call)),
                "keyboard" | "special" | "mouse" => doctor::on_register(Source::Input, stringify!($call)),
                _ => {}
            }
            with_window(stringify!($call), |window| window.data.callbacks.$field = callback);
        }
    )+};
}

window_callbacks! {
    display(): glutDisplayFunc;
    reshape(i32, i32): glutReshapeFunc;
    position(i32, i32): glutPositionFunc;
    visibility(i32): glutVisibilityFunc;
    status(i32): glutWindowStatusFunc;
    entry(i32): glutEntryFunc;
    close(): glutCloseFunc glutWMCloseFunc;
    keyboard(u8, i32, i32): glutKeyboardFunc;
    keyboard_up(u8, i32, i32): glutKeyboardUpFunc;
    special(i32, i32, i32): glutSpecialFunc;
    special_up(i32, i32, i32): glutSpecialUpFunc;
    mouse(i32, i32, i32, i32): glutMouseFunc;
    wheel(i32, i32, i32, i32): glutMouseWheelFunc;
    motion(i32, i32): glutMotionFunc;
    passive_motion(i32, i32): glutPassiveMotionFunc;
}

exports! {
    glutIdleFunc(callback: Option<extern "C-unwind" fn()>) {
        doctor::on_register(Source::Idle, "glutIdleFunc");
        with(|state| (state.data.idle, state.has_idle) = (callback, callback.is_some()))
    }

    glutMenuStateFunc(callback: Option<extern "C-unwind" fn(i32)>) {
        with(|state| state.data.menu_state = callback)
    }

    glutMenuStatusFunc(callback: Option<extern "C-unwind" fn(i32, i32, i32)>) {
        with(|state| state.data.menu_status = callback)
    }

    glutTimerFunc(milliseconds: u32, callback: Option<extern "C-unwind" fn(i32)>, value: i32) {
        let (Some(callback), now) = (callback, clock::now()) else { return };
        doctor::on_timer_set(milliseconds);
        with(|state| state.set_timer(now, milliseconds, (callback, value)))
    }
}
