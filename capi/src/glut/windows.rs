//! Windows and subwindows.

use std::ffi::c_char;

use glclassic::Visual;

use super::{
    bytes, fatal, frames, init,
    state::{self, ALPHA, DEPTH, DOUBLE, Id, MULTISAMPLE, Pending, STENCIL, Window},
    x11::{self, Connection},
};
use crate::winsys::{Canvas, Plan};

const INDEX: u32 = 1;
const CURSOR_INHERIT: i32 = 100;
/// The screen where there is none.
const NO_SCREEN: [i32; 2] = [1920, 1080];

fn allowed(size: [i32; 2]) -> [i32; 2] {
    size.map(|side| side.clamp(1, glclassic::playback::LONGEST_SIDE))
}

pub fn screen_size() -> [i32; 2] {
    x11::connection().map_or(NO_SCREEN, Connection::screen_size)
}

pub fn create(parent: Id, position: [i32; 2], size: [i32; 2], title: &[u8]) -> Id {
    init::start();
    let (settings, partner, outer) = state::with(|state| {
        let canvas = |id| state.windows.get(&id).map(|window| window.canvas);
        (state.settings, canvas(state.window).filter(|_| state.settings.shares_context), canvas(parent))
    });
    let (size, has) = (allowed(size), |bit| settings.mode & bit != 0);
    if has(INDEX) {
        log::warn!(
            "there are no colour-index windows, so this one has GLUT_RGB. Set its colours with glColor."
        );
    }
    let visual = Visual {
        double_buffered: has(DOUBLE),
        samples: if has(MULTISAMPLE) { settings.samples } else { 0 },
        alpha: has(ALPHA),
        // Most drivers give one unasked, and programs rely on it.
        depth: true,
        stencil: has(STENCIL),
        accum: true,
    };
    let (request, on_show) = (settings.request, frames::on_show);
    let plan = Plan { size: size.map(|side| side as u32), visual, request, partner, on_show };
    let made = match x11::connection() {
        Some(x) => x.create(outer, position, title, plan),
        None => Canvas::headless(plan),
    };
    let canvas = made.unwrap_or_else(|reason| fatal(&format!("cannot make a window: {reason}")));
    let id = state::with(|state| {
        state.last_window += 1;
        let window = Window {
            parent,
            canvas,
            visual,
            wants_depth: has(DEPTH),
            position: if parent == 0 { position.map(|it| it.max(0)) } else { position },
            size,
            layer: state.windows.values().map(|other| other.layer + 1).max().unwrap_or(0),
            is_shown: true,
            windowed_size: None,
            pending: Pending { size: Some(size), is_exposed: true, ..Pending::default() },
            callbacks: Default::default(),
            menus: [0; 3],
            cursor: CURSOR_INHERIT,
            ignores_repeats: false,
            data: 0,
            picture: Default::default(),
        };
        state.windows.insert(state.last_window, window);
        state.last_window
    });
    set(id);
    id
}

/// Makes a window current, if it exists.
pub fn set(id: Id) -> bool {
    let canvas = state::with(|state| {
        state.windows.get(&id).map(|window| window.canvas).inspect(|_| state.window = id)
    });
    if canvas.is_some_and(|canvas| !canvas.make_current()) {
        fatal("cannot draw in a window");
    }
    canvas.is_some()
}

/// For callbacks that belong to no window.
pub fn ensure_current() {
    set(state::with(|state| if state.window == 0 { state.main_window() } else { state.window }));
}

/// Has a window current for a while, if it exists.
pub fn visit(id: Id, work: impl FnOnce()) {
    let before = state::with(|state| state.window);
    if set(id) {
        work();
        set(before);
    }
}

pub fn destroy(id: Id) {
    state::with(|state| state.children(id)).into_iter().for_each(destroy);
    if let Some(Some(close)) = state::with_window(id, |window| window.callbacks.close.take()) {
        visit(id, || close());
    }
    let gone = state::with(|state| {
        state.uncover(id);
        let canvas = state.windows.remove(&id)?.canvas;
        state.window = if state.window == id { 0 } else { state.window };
        if state.pointer.window == id {
            state.pointer = Default::default();
        }
        Some((
            canvas,
            state.windows.values().any(|other| other.canvas.shares_context_with(canvas)),
            state.window,
        ))
    });
    if let Some((canvas, is_shared, current)) = gone {
        canvas.destroy(!is_shared);
        x11::connection().inspect(|x| x.destroy(canvas));
        set(current);
    }
}

/// Changes the current window, and then its twin in X.
fn change(call: &str, ours: impl FnOnce(&mut Window), theirs: impl FnOnce(&Connection, Canvas)) {
    let canvas = state::with_current(call, |window| {
        ours(window);
        window.canvas
    });
    if let Some((x, canvas)) = canvas.and_then(|canvas| x11::connection().zip(Some(canvas))) {
        theirs(x, canvas);
    }
}

/// Likewise, where the change may uncover something.
fn rearrange(call: &str, ours: impl FnOnce(&mut Window), theirs: impl FnOnce(&Connection, Canvas)) {
    state::with(|state| state.uncover(state.window));
    change(call, ours, theirs);
}

/// A window manager has the last word on the size of a top-level window.
fn ask_size(window: &mut Window, size: [i32; 2]) {
    if window.parent != 0 || x11::connection().is_none() {
        window.pending.size = Some(size).filter(|&size| size != window.size || window.pending.size.is_some());
        // X tells of a top-level window's size and of its exposure together, so that one is drawn once.
        window.pending.is_exposed |= window.parent != 0 && size != window.size;
    }
}

pub fn reshape(id: Id, size: [i32; 2]) {
    let size = allowed(size);
    if state::with_window(id, |window| (0..2).any(|axis| size[axis] < window.size[axis])) == Some(true) {
        state::with(|state| state.uncover(id));
    }
    let found = state::with_window(id, |window| {
        ask_size(window, size);
        (window.canvas, window.windowed_size.take().is_some())
    });
    if let Some((x, (canvas, was_full))) = x11::connection().zip(found) {
        if was_full {
            x.set_full_screen(canvas, false);
        }
        x.resize(canvas, size);
    }
}

pub fn fill_screen() {
    let size = allowed(screen_size());
    let ours = |window: &mut Window| {
        window.windowed_size.get_or_insert(window.pending.size.unwrap_or(window.size));
        ask_size(window, size);
    };
    change("glutFullScreen", ours, |x, canvas| {
        x.set_full_screen(canvas, true);
        x.resize(canvas, size);
    });
}

/// Says whether it had the full screen.
fn leave_full_screen() -> bool {
    let found = state::with(|state| Some((state.window, state.windows.get(&state.window)?.windowed_size?)));
    found.map(|(id, size)| reshape(id, size)).is_some()
}

fn restack(call: &str, is_front: bool) {
    let layers = state::with(|state| Vec::from_iter(state.windows.values().map(|window| window.layer)));
    let layer =
        if is_front { layers.iter().max().map(|it| it + 1) } else { layers.iter().min().map(|it| it - 1) };
    rearrange(call, |window| window.layer = layer.unwrap_or(0), |x, canvas| x.restack(canvas, is_front));
}

fn no_such_window(call: &str, id: Id) {
    log::warn!("{call}: there is no window {id}. Pass what glutCreateWindow or glutCreateSubWindow gave.");
}

exports! {
    glutCreateWindow(title: *const c_char) -> Id {
        let settings = state::with(|state| state.settings);
        create(0, settings.position, settings.size, bytes(title))
    }

    glutCreateSubWindow(parent: Id, x: i32, y: i32, width: i32, height: i32) -> Id {
        if state::with_window(parent, |_| ()).is_none() {
            no_such_window("glutCreateSubWindow", parent);
            return 0;
        }
        create(parent, [x, y], [width, height], b"")
    }

    glutDestroyWindow(id: Id) {
        match state::with_window(id, |_| ()) {
            Some(()) => destroy(id),
            None => no_such_window("glutDestroyWindow", id),
        }
    }

    glutSetWindow(id: Id) {
        if !set(id) {
            no_such_window("glutSetWindow", id);
        }
    }

    glutPostWindowRedisplay(id: Id) {
        if state::with_window(id, |window| window.pending.display = true).is_none() {
            no_such_window("glutPostWindowRedisplay", id);
        }
    }

    glutPostRedisplay() {
        state::with_current("glutPostRedisplay", |window| window.pending.display = true);
    }

    glutSwapBuffers() {
        match state::with_current("glutSwapBuffers", |window| (window.canvas, window.visual.double_buffered)) {
            Some((canvas, true)) => canvas.swap(),
            Some((_, false)) => glFlush(),
            None => {}
        }
    }

    glutSetWindowTitle(title: *const c_char) {
        change("glutSetWindowTitle", |_| (), |x, canvas| x.set_title(canvas, bytes(title)))
    }

    glutSetIconTitle(title: *const c_char) {
        change("glutSetIconTitle", |_| (), |x, canvas| x.set_icon_title(canvas, bytes(title)))
    }

    glutPositionWindow(left: i32, top: i32) {
        leave_full_screen();
        let ours = |window: &mut Window| (window.position, window.pending.position) = ([left, top], true);
        rearrange("glutPositionWindow", ours, |x, canvas| x.place(canvas, [left, top]))
    }

    glutShowWindow() {
        let ours = |window: &mut Window| window.pending.is_exposed |= !std::mem::replace(&mut window.is_shown, true);
        change("glutShowWindow", ours, |x, canvas| x.set_shown(canvas, true))
    }

    glutHideWindow() {
        rearrange("glutHideWindow", |window| window.is_shown = false, |x, canvas| x.set_shown(canvas, false))
    }

    glutSetCursor(cursor: i32) {
        change("glutSetCursor", |window| window.cursor = cursor, |x, canvas| x.set_cursor(canvas, cursor))
    }

    glutWarpPointer(left: i32, top: i32) {
        if x11::connection().is_none() {
            state::with(|state| {
                let [x, y] = state.offset(state.window);
                state.pointer.at = [x.saturating_add(left), y.saturating_add(top)];
            });
        }
        change("glutWarpPointer", |_| (), |x, canvas| x.warp_pointer(canvas, [left, top]))
    }

    glutFullScreenToggle() {
        if !leave_full_screen() {
            fill_screen();
        }
    }

    glutIconifyWindow() { change("glutIconifyWindow", |_| (), |x, canvas| x.iconify(canvas)) }
    glutGetWindow() -> Id { state::with(|state| state.window) }
    glutReshapeWindow(width: i32, height: i32) { reshape(glutGetWindow(), [width, height]) }
    glutFullScreen() { fill_screen() }
    glutLeaveFullScreen() { leave_full_screen(); }
    glutPopWindow() { restack("glutPopWindow", true) }
    glutPushWindow() { restack("glutPushWindow", false) }
    glutSetWindowData(data: usize) { state::with_current("glutSetWindowData", |window| window.data = data); }

    glutGetWindowData() -> usize {
        state::with_current("glutGetWindowData", |window| window.data).unwrap_or(0)
    }

    glutIgnoreKeyRepeat(ignore: i32) {
        state::with_current("glutIgnoreKeyRepeat", |it| it.ignores_repeats = ignore != 0);
    }

    glutSetKeyRepeat(mode: i32) { state::with(|state| state.ignores_repeats = mode == 0) }
}

unsafe extern "C" {
    /// Ours, which also serves a context of the driver's.
    fn glFlush();
}
