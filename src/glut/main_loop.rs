//! The steps of the main loop, and their order.

use std::{mem, time::Duration};

use super::{Callback, Frontend, Id, Window, input, popup, windows};

/// Runs one turn for a program that owns the loop: input, reshapes, timers and displays. [`idle_or_wait`] follows.
pub fn turn(glut: &mut impl Frontend) {
    poll_events(glut);
    glut.play_script();
    run_timers(glut);
    display_windows(glut);
}

/// Runs the timers and the idle callback, for a front end whose owner paces the frames. That owner sends input
/// before this, and calls [`display_windows`] after it for the frames that it shows.
pub fn tick(glut: &mut impl Frontend) {
    run_timers(glut);
    run_idle(glut);
}

/// Runs the idle callback if there is one, and otherwise sleeps until there is work or the time is up.
pub fn idle_or_wait(glut: &mut impl Frontend, timeout: Duration) {
    if !run_idle(glut) {
        let now = glut.now();
        let timeout =
            glut.with(|state| state.time_to_next_callback(now)).map_or(timeout, |it| it.min(timeout));
        if !timeout.is_zero() {
            glut.window_system().wait(timeout);
        }
    }
}

/// Destroys all windows, and puts GLUT back into its initial state.
pub fn shut_down(glut: &mut impl Frontend) {
    popup::dismiss(glut);
    for id in all_windows(glut) {
        windows::destroy(glut, id);
    }
    glut.with(mem::take);
}

fn all_windows(glut: &mut impl Frontend) -> Vec<Id> {
    glut.with(|state| state.windows.keys().copied().collect())
}

/// Handles the window system's events, and reports their effects on the windows.
pub fn poll_events(glut: &mut impl Frontend) {
    let system = glut.window_system();
    glut.with(|state| {
        for Window { pending, .. } in state.windows.values_mut() {
            pending.display |= mem::take(&mut pending.expose) && system.is_headless();
        }
    });
    system.dispatch(&mut |handle, event| input::dispatch(glut, handle, event));
    report_changes(glut);
}

/// Tells the program of each window's new size, position and visibility.
pub fn report_changes(glut: &mut impl Frontend) {
    for id in all_windows(glut) {
        let callbacks = glut.with(|state| {
            let is_visible = state.is_visible(id);
            let window = state.windows.get_mut(&id)?;
            let pending = &mut window.pending;
            let (size, has_moved) = (pending.reshape.take(), mem::take(&mut pending.position));
            let is_visibility_new = pending.reported_visibility.replace(is_visible) != Some(is_visible);
            pending.display |= size.is_some() || is_visibility_new && is_visible;
            window.size = size.unwrap_or(window.size);
            Some([
                size.map(Callback::Reshape),
                has_moved.then_some(Callback::Position(window.position)),
                is_visibility_new.then_some(Callback::Visibility(is_visible)),
            ])
        });
        for callback in callbacks.into_iter().flatten().flatten() {
            windows::while_current(glut, id, |glut| _ = glut.call(id, callback));
        }
    }
}

/// Displays each visible window that has asked for it.
pub fn display_windows(glut: &mut impl Frontend) {
    for id in all_windows(glut) {
        let is_due = glut.with(|state| {
            state.is_visible(id)
                && state.windows.get_mut(&id).is_some_and(|Window { pending, .. }| {
                    pending.reshape.is_none() && mem::take(&mut pending.display)
                })
        });
        if is_due {
            windows::while_current(glut, id, |glut| _ = glut.call(id, Callback::Display));
        }
    }
}

fn run_timers(glut: &mut impl Frontend) {
    let now = glut.now();
    // They are taken out first, so that a timer that sets itself again without delay waits for the next turn.
    for timer in glut.with(|state| Vec::from_iter(state.timers.extract_if(.., |timer| timer.due <= now))) {
        ensure_current_window(glut);
        glut.call_timer(timer.data);
    }
    report_changes(glut);
}

/// Returns whether there is an idle callback.
fn run_idle(glut: &mut impl Frontend) -> bool {
    let has_idle = glut.with(|state| state.has_idle);
    if has_idle {
        ensure_current_window(glut);
        glut.call_idle();
    }
    has_idle
}

/// Timers and the idle callback belong to no window, but programs draw in them.
fn ensure_current_window(glut: &mut impl Frontend) {
    let id =
        glut.with(|state| if state.current_window == 0 { state.main_window() } else { state.current_window });
    windows::set_current(glut, id);
}
