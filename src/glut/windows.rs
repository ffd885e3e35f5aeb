//! Selecting, changing and destroying windows. Each function does nothing for a window that does not exist.

use std::mem;

use glam::IVec2;

use super::{Callback, Change, Frontend, Handle, Id, State, UserData, Window};

/// The most pixels along a side of a window.
pub const MAX_SIDE: i32 = 8192;

pub fn clamp_size(size: [i32; 2]) -> [i32; 2] {
    size.map(|side| side.clamp(1, MAX_SIDE))
}

/// Makes a window the current one, and returns whether it exists.
pub fn set_current(glut: &mut impl Frontend, id: Id) -> bool {
    let found = glut.with(|state| state.windows.contains_key(&id).then(|| state.current_window = id));
    found.map(|()| glut.make_current(id)).is_some()
}

/// Runs `work` with a window current, and then goes back to the one that was current before.
pub fn while_current<F: Frontend>(glut: &mut F, id: Id, work: impl FnOnce(&mut F)) {
    let before = glut.with(|state| state.current_window);
    if set_current(glut, id) {
        work(glut);
        set_current(glut, before);
    }
}

/// Destroys a window with its subwindows.
pub fn destroy(glut: &mut impl Frontend, id: Id) {
    for child in glut.with(|state| state.children(id)) {
        destroy(glut, child);
    }
    let before = glut.with(|state| state.current_window);
    if glut.call(id, Callback::Close) {
        set_current(glut, before);
    }
    let removed = glut.with(|state| {
        state.uncover(id);
        if state.current_window == id {
            state.current_window = 0;
        }
        if state.pointer.window == id {
            state.pointer = Default::default();
        }
        Some((state.windows.remove(&id)?, state.current_window))
    });
    if let Some((window, current)) = removed {
        let handle = window.handle;
        glut.release(window);
        glut.window_system().apply(handle, Change::Destroy);
        set_current(glut, current);
    }
}

/// Carries out a program's request. As in freeglut, moving or resizing a window takes it out of the full screen.
pub fn change(glut: &mut impl Frontend, id: Id, change: Change) {
    let windowed_size = glut.with(|state| state.windows.get(&id)?.windowed_size);
    let system = glut.window_system();
    let mut apply = |change| {
        if let Some(handle) = glut.with(|state| state.record(id, change, system.is_headless())) {
            system.apply(handle, change);
        }
    };
    match (change, windowed_size) {
        (Change::FullScreen(true), _) => {
            [change, Change::Resize(clamp_size(system.screen_size()))].into_iter().for_each(apply);
        }
        (Change::FullScreen(false), None) => {}
        (Change::FullScreen(false), Some(size)) => [change, Change::Resize(size)].into_iter().for_each(apply),
        (Change::Move(_), Some(size)) => {
            [Change::FullScreen(false), Change::Resize(size), change].into_iter().for_each(apply);
        }
        (Change::Resize(size), _) => {
            if windowed_size.is_some() {
                apply(Change::FullScreen(false));
            }
            apply(Change::Resize(clamp_size(size)));
        }
        _ => apply(change),
    }
}

impl<D: UserData> State<D> {
    /// Updates our copy of a window's state, and returns its handle.
    fn record(&mut self, id: Id, change: Change, is_headless: bool) -> Option<Handle> {
        let old_size = self.windows.get(&id)?.size;
        match change {
            Change::Move(_) | Change::Show(false) | Change::Restack { .. } => self.uncover(id),
            Change::Resize(size) if size[0] < old_size[0] || size[1] < old_size[1] => self.uncover(id),
            Change::WarpPointer(to) if is_headless => {
                self.pointer.position = self.offset(id) + IVec2::from(to).as_vec2();
            }
            _ => {}
        }
        let z_order = self.outermost_z_order(matches!(change, Change::Restack { to_front: true }));
        let window = self.windows.get_mut(&id)?;
        let pending = &mut window.pending;
        match change {
            Change::Move(position) => (window.position, pending.position) = (position, true),
            // A window manager decides the size of a top-level window, and an event brings its answer.
            Change::Resize(size) if window.parent != 0 || is_headless => {
                pending.reshape = (size != old_size || pending.reshape.is_some()).then_some(size);
                // X reports a top-level window's size and exposure together, so only a subwindow is drawn twice.
                pending.expose |= window.parent != 0 && size != old_size;
            }
            Change::Show(is_shown) => {
                pending.expose |= !mem::replace(&mut window.is_shown, is_shown) && is_shown
            }
            Change::Restack { .. } => window.z_order = z_order,
            Change::FullScreen(true) => {
                _ = window.windowed_size.get_or_insert(pending.reshape.unwrap_or(old_size))
            }
            Change::FullScreen(false) => window.windowed_size = None,
            Change::Cursor(cursor) => window.cursor = cursor,
            _ => {}
        }
        Some(window.handle)
    }

    /// Asks for the redisplay of all that a subwindow covers, before it is moved, shrunk, hidden or restacked.
    fn uncover(&mut self, id: Id) {
        let Some(&Window { parent, position, size, .. }) = self.windows.get(&id) else { return };
        let Some(outer) = self.windows.get_mut(&parent) else { return };
        (outer.pending.display, outer.pending.expose) = (true, true);
        let overlaps = |other: &Window<D>| {
            let gap = |axis: usize| i64::from(other.position[axis]) - i64::from(position[axis]);
            (0..2).all(|axis| (1 - i64::from(other.size[axis])..size[axis].into()).contains(&gap(axis)))
        };
        let touched = self.windows.values_mut().filter(|other| other.parent == parent && overlaps(other));
        // The window itself is among them. If it is the only one, X preserves its picture.
        if let all @ [_, _, ..] = &mut Vec::from_iter(touched)[..] {
            all.iter_mut().for_each(|window| window.pending.expose = true);
        }
    }
}
