//! The calls that create and change windows. Game mode is a window that fills the screen in its present mode.

use std::ffi::c_char;

use glclassic::{
    Visual, files,
    glut::{Change, Handle, Headless, Id, WindowSystem, windows},
};

use super::{
    bytes, fatal,
    frontend::{CApi, WindowData, with, with_window},
    glFlush,
    init::{self, ALPHA, DEPTH, DOUBLE, INDEX, MULTISAMPLE, STENCIL},
    playback, x11,
};
use crate::{
    recorder, series,
    winsys::{GlutSurface, SurfaceConfig},
};

/// A window system that can give a C program a window with a context.
pub trait CreateWindow: WindowSystem {
    /// The window is not shown yet. A negative position leaves a top-level window's to the window manager.
    fn create(
        &self,
        parent: Option<Handle>,
        position: [i32; 2],
        config: SurfaceConfig,
    ) -> Result<GlutSurface, &'static str>;
}

impl CreateWindow for Headless {
    fn create(
        &self,
        _: Option<Handle>,
        _: [i32; 2],
        config: SurfaceConfig,
    ) -> Result<GlutSurface, &'static str> {
        GlutSurface::headless(config)
    }
}

/// A screenshot never uses the display, so that it is the same with one and without.
pub fn window_system() -> &'static dyn CreateWindow {
    if recorder::wanted_frame().is_some() {
        return &Headless;
    }
    let advice = "there is no display. To draw without one: glclassic run --screenshot FILE.png -- PROGRAM";
    x11::connection().unwrap_or_else(|| fatal(advice))
}

fn create(parent: Id, position: [i32; 2], size: [i32; 2], title: &[u8]) -> Id {
    init::start();
    let (settings, current, outer) = with(|state| {
        let surface = |id| state.windows.get(&id).map(|window| window.data.surface);
        (state.data.settings, surface(state.current_window), surface(parent))
    });
    let size = (parent == 0).then(|| series::imposed_size(Some(size))).flatten().unwrap_or(size);
    let (size, has) = (windows::clamp_size(size), |bit| settings.mode & bit != 0);
    if has(INDEX) {
        log::warn!(
            "there are no colour-index windows, so this one has GLUT_RGB. Set its colours with glColor."
        );
    }
    let visual = Visual {
        double_buffered: has(DOUBLE),
        samples: if has(MULTISAMPLE) { settings.samples } else { 0 },
        alpha: has(ALPHA),
        // Most drivers give a depth buffer that was not asked for, and programs rely on it.
        depth: true,
        stencil: has(STENCIL),
        accum: true,
    };
    let config = SurfaceConfig {
        size: size.map(|side| side as u32),
        visual,
        request: settings.request,
        share_context_with: current.filter(|_| settings.shares_context),
        on_present: playback::on_present,
    };
    let system = window_system();
    let created = system.create(outer.map(GlutSurface::handle), position, config);
    let surface = created.unwrap_or_else(|reason| fatal(&format!("cannot make a window: {reason}")));
    if parent == 0 {
        system.apply(surface.handle(), Change::Title(&files::decode(title)));
    }
    system.apply(surface.handle(), Change::Show(true));
    let (callbacks, user_data, picture) = Default::default();
    let data = WindowData { surface, visual, wants_depth: has(DEPTH), callbacks, user_data, picture };
    let id = with(|state| state.add_window(surface.handle(), parent, position, size, data));
    windows::set_current(&mut CApi, id);
    id
}

/// Changes the current window.
fn change(call: &str, change: Change) {
    let is_imposed = match change {
        Change::Resize(size) => series::imposed_size(Some(size)).is_some(),
        Change::FullScreen(_) => series::imposed_size(None).is_some(),
        _ => false,
    };
    if with_window(call, |_| ()).is_some() && !is_imposed {
        windows::change(&mut CApi, with(|state| state.current_window), change);
    }
}

/// Warns if the program has passed a window that does not exist.
fn exists(call: &str, id: Id) -> bool {
    let exists = with(|state| state.windows.contains_key(&id));
    if !exists {
        log::warn!(
            "{call}: there is no window {id}. Pass what glutCreateWindow or glutCreateSubWindow gave."
        );
    }
    exists
}

macro_rules! changes {
    ($($call:ident $arguments:tt => $change:expr;)*) => {
        exports! { $($call $arguments { change(stringify!($call), $change) })* }
    };
}

changes! {
    glutSetWindowTitle(title: *const c_char) => Change::Title(&files::decode(bytes(title)));
    glutSetIconTitle(title: *const c_char) => Change::IconTitle(&files::decode(bytes(title)));
    glutPositionWindow(x: i32, y: i32) => Change::Move([x, y]);
    glutReshapeWindow(width: i32, height: i32) => Change::Resize([width, height]);
    glutShowWindow() => Change::Show(true);
    glutHideWindow() => Change::Show(false);
    glutIconifyWindow() => Change::Iconify;
    glutPopWindow() => Change::Restack { to_front: true };
    glutPushWindow() => Change::Restack { to_front: false };
    glutFullScreen() => Change::FullScreen(true);
    glutLeaveFullScreen() => Change::FullScreen(false);
    glutSetCursor(cursor: i32) => Change::Cursor(cursor);
    glutWarpPointer(x: i32, y: i32) => Change::WarpPointer([x, y]);
}

exports! {
    glutCreateWindow(title: *const c_char) -> Id {
        let settings = with(|state| state.data.settings);
        create(0, settings.position, settings.size, bytes(title))
    }

    glutCreateSubWindow(parent: Id, x: i32, y: i32, width: i32, height: i32) -> Id {
        if exists("glutCreateSubWindow", parent) { create(parent, [x, y], [width, height], b"") } else { 0 }
    }

    glutDestroyWindow(id: Id) {
        if exists("glutDestroyWindow", id) {
            windows::destroy(&mut CApi, id);
        }
    }

    glutSetWindow(id: Id) {
        if exists("glutSetWindow", id) {
            windows::set_current(&mut CApi, id);
        }
    }

    glutPostWindowRedisplay(id: Id) {
        if exists("glutPostWindowRedisplay", id) {
            with(|state| state.windows.get_mut(&id).map(|window| window.pending.display = true));
        }
    }

    glutSwapBuffers() {
        match with_window("glutSwapBuffers", |window| (window.data.surface, window.data.visual.double_buffered)) {
            Some((surface, true)) => surface.swap(),
            Some((_, false)) => glFlush(),
            None => {}
        }
    }

    glutFullScreenToggle() {
        if let Some(is_windowed) = with_window("glutFullScreenToggle", |window| window.windowed_size.is_none()) {
            change("glutFullScreenToggle", Change::FullScreen(is_windowed));
        }
    }

    glutGetWindow() -> Id { with(|state| state.current_window) }
    glutPostRedisplay() { with_window("glutPostRedisplay", |window| window.pending.display = true); }
    glutSetWindowData(data: usize) { with_window("glutSetWindowData", |window| window.data.user_data = data); }
    glutGetWindowData() -> usize { with_window("glutGetWindowData", |window| window.data.user_data).unwrap_or(0) }
    glutIgnoreKeyRepeat(ignore: i32) { with_window("glutIgnoreKeyRepeat", |it| it.ignores_repeats = ignore != 0); }
    glutSetKeyRepeat(mode: i32) { with(|state| state.ignores_repeats = mode == 0) }

    glutGameModeString(_wanted: *const c_char) {}

    glutEnterGameMode() -> Id {
        glutLeaveGameMode();
        let id = create(0, [0, 0], window_system().screen_size(), b"");
        windows::change(&mut CApi, id, Change::FullScreen(true));
        with(|state| state.game_mode_window = id);
        id
    }

    glutLeaveGameMode() {
        if let id @ 1.. = with(|state| std::mem::take(&mut state.game_mode_window)) {
            windows::destroy(&mut CApi, id);
        }
    }

    glutGameModeGet(name: u32) -> i32 {
        let (is_active, [width, height]) = (with(|state| state.game_mode_window != 0), window_system().screen_size());
        // The names are, from 0: active, possible, width, height, pixel depth, refresh rate and display changed.
        [is_active.into(), 1, width, height, 32, 60, 0].get(name as usize).copied().unwrap_or(-1)
    }
}
