//! Connects GLUT's logic to C: the global state, and the calls of the program's function pointers.

use std::{
    sync::{LazyLock, Mutex},
    time::Duration,
};

use glclassic::{
    Visual,
    glut::{self, Callback, Frontend, Id, KeyCode, UserData, WindowSystem, windows},
    inspector::window::must_wait,
    playback::Picture,
};

use super::{
    callbacks::Callbacks,
    doctor::{self, Source},
    fatal, glViewport,
    init::Settings,
    playback,
    windows::window_system,
};
use crate::{current, lock, winsys::GlutSurface};

/// GLUT's buttons from this number on are the directions in which wheels turn, two for each wheel.
const FIRST_WHEEL_BUTTON: i32 = 3;

pub type State = glut::State<Globals>;
pub type Window = glut::Window<Globals>;

#[derive(Default)]
pub struct Globals {
    pub is_initialised: bool,
    pub settings: Settings,
    /// The option `GLUT_ACTION_ON_WINDOW_CLOSE`.
    pub close_action: i32,
    pub idle: Option<extern "C-unwind" fn()>,
    pub menu_state: Option<extern "C-unwind" fn(i32)>,
    pub menu_status: Option<extern "C-unwind" fn(i32, i32, i32)>,
}

pub struct WindowData {
    pub surface: GlutSurface,
    pub visual: Visual,
    /// Whether the program asked for the depth buffer that it has.
    pub wants_depth: bool,
    pub callbacks: Callbacks,
    pub user_data: usize,
    /// What the window showed last, if a screenshot is wanted.
    pub picture: Picture,
}

#[derive(Default)]
pub struct MenuData {
    pub callback: Option<extern "C-unwind" fn(i32)>,
    pub on_destroy: Option<extern "C-unwind" fn()>,
    pub user_data: usize,
}

impl UserData for Globals {
    type Window = WindowData;
    type Menu = MenuData;
    type Timer = (extern "C-unwind" fn(i32), i32);
}

/// Lends the state. It is behind a lock, because other threads may ask for a redisplay. Callbacks come back here, and
/// so does presenting a window, so `work` must call neither the program nor a [`GlutSurface`].
pub fn with<T>(work: impl FnOnce(&mut State) -> T) -> T {
    static STATE: LazyLock<Mutex<State>> = LazyLock::new(Mutex::default);
    work(&mut lock(&STATE))
}

/// Lends the current window to a call that needs one, and warns if there is none.
pub fn with_window<T>(call: &str, work: impl FnOnce(&mut Window) -> T) -> Option<T> {
    let result = with(|state| state.windows.get_mut(&state.current_window).map(work));
    if result.is_none() {
        crate::winsys::install_logger();
        log::warn!("{call} does nothing without a window. Call glutCreateWindow first.");
    }
    result
}

/// The front end of C programs. It has no fields, since its state is global.
pub struct CApi;

impl CApi {
    fn display(&mut self, id: Id, callback: extern "C-unwind" fn()) {
        let wants_depth = with(|state| state.windows.get(&id).is_some_and(|window| window.data.wants_depth));
        let may_get_input = doctor::may_get_input() || with(|state| !state.menus.is_empty());
        doctor::on_frame();
        current::with(|gl| {
            gl.raw_describe_window(wants_depth, may_get_input);
            gl.raw_begin_display();
        });
        callback();
        if windows::set_current(self, id) {
            current::with(|gl| gl.raw_end_display());
        }
        // While the inspector is paused, the program gets its input, but neither time nor frames.
        while must_wait() && with(|state| state.is_running()) {
            windows::while_current(self, id, |_| crate::winsys::repaint());
            glut::main_loop::poll_events(self);
        }
    }
}

impl Frontend for CApi {
    type Data = Globals;

    fn with<T>(&mut self, work: impl FnOnce(&mut State) -> T) -> T {
        with(work)
    }

    fn now(&self) -> Duration {
        playback::clock::now()
    }

    fn call(&mut self, id: Id, callback: Callback) -> bool {
        let (found, [x, y]) = with(|state| {
            let found = state.windows.get(&id).map(|window| (window.data.callbacks, window.data.surface));
            (found, state.pointer_in(id).floor().as_ivec2().to_array())
        });
        let (callbacks, surface) = (found.map(|it| it.0).unwrap_or_default(), found.map(|it| it.1));
        macro_rules! call {
            ($function:expr $(, $argument:expr)*) => {
                $function.map(|function| (windows::set_current(self, id), function($($argument),*))).is_some()
            };
        }
        macro_rules! input {
            ($function:expr $(, $argument:expr)*) => {
                call!($function.map(|function| move || doctor::run(Source::Input, || function($($argument),*))))
            };
        }
        super::polling::note(callback);
        match callback {
            Callback::Display => {
                match callbacks.display {
                    Some(display) => self.display(id, display),
                    None => {
                        log::warn!("window {id} has no display callback. Give it one with glutDisplayFunc.")
                    }
                }
                callbacks.display.is_some()
            }
            Callback::Reshape([width, height]) => {
                surface.inspect(|surface| surface.resize([width as u32, height as u32]));
                if callbacks.reshape.is_none() {
                    glViewport(0, 0, width, height);
                }
                call!(callbacks.reshape, width, height)
            }
            Callback::Position([left, top]) => call!(callbacks.position, left, top),
            // `GLUT_VISIBLE` and `GLUT_FULLY_RETAINED` are both 1.
            Callback::Visibility(is_visible) => {
                call!(callbacks.status.or(callbacks.visibility), is_visible.into())
            }
            Callback::Entry(has_entered) => call!(callbacks.entry, has_entered.into()),
            // The callback is taken out, because it may itself destroy the window.
            Callback::Close => call!(with(|state| state.windows.get_mut(&id)?.data.callbacks.close.take())),
            Callback::Key { key, is_down } => match (KeyCode::of(key), is_down) {
                (Some(KeyCode::Character(code)), true) => input!(callbacks.keyboard, code, x, y),
                (Some(KeyCode::Character(code)), false) => call!(callbacks.keyboard_up, code, x, y),
                (Some(KeyCode::Special(code)), true) => input!(callbacks.special, code, x, y),
                (Some(KeyCode::Special(code)), false) => call!(callbacks.special_up, code, x, y),
                (None, _) => false,
            },
            Callback::Mouse { button: button @ FIRST_WHEEL_BUTTON.., is_down }
                if callbacks.wheel.is_some() =>
            {
                let (wheel, direction) =
                    ((button - FIRST_WHEEL_BUTTON) / 2, if button % 2 == 1 { 1 } else { -1 });
                !is_down || call!(callbacks.wheel, wheel, direction, x, y)
            }
            // `GLUT_DOWN` is 0, and `GLUT_UP` is 1.
            Callback::Mouse { button, is_down } => input!(callbacks.mouse, button, (!is_down).into(), x, y),
            // A program without a wheel callback sees each notch as the click of a button.
            Callback::Wheel(notches) => {
                let button = FIRST_WHEEL_BUTTON + i32::from(notches < 0.0);
                [true, false].into_iter().all(|is_down| self.call(id, Callback::Mouse { button, is_down }))
            }
            Callback::Motion { is_drag: true } => call!(callbacks.motion, x, y),
            Callback::Motion { is_drag: false } => call!(callbacks.passive_motion, x, y),
            Callback::MenuStatus(is_open) => {
                let (simple, full) = with(|state| (state.data.menu_state, state.data.menu_status));
                call!(simple, is_open.into()) | call!(full, is_open.into(), x, y)
            }
        }
    }

    fn call_timer(&mut self, (callback, value): (extern "C-unwind" fn(i32), i32)) {
        doctor::run(Source::Timer, || callback(value));
    }

    fn call_idle(&mut self) {
        with(|state| state.data.idle).inspect(|idle| doctor::run(Source::Idle, || idle()));
    }

    fn call_menu(&mut self, menu: Id, value: i32) {
        with(|state| state.menus.get(&menu)?.data.callback)
            .inspect(|callback| doctor::run(Source::Input, || callback(value)));
    }

    fn window_system(&self) -> &'static dyn WindowSystem {
        window_system()
    }

    fn make_current(&mut self, id: Id) {
        if with(|state| Some(state.windows.get(&id)?.data.surface)).is_some_and(|it| !it.make_current()) {
            fatal("cannot draw in a window");
        }
    }

    fn release(&mut self, window: Window) {
        let surface = window.data.surface;
        let is_shared =
            with(|state| state.windows.values().any(|it| it.data.surface.shares_context_with(surface)));
        surface.destroy(!is_shared);
    }

    fn play_script(&mut self) {
        playback::play_script();
    }
}
