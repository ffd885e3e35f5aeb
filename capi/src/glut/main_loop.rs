//! The main loop. A turn of it brings input, changes of windows, timers and displays, in that order.

use std::{mem, time::Duration};

use super::{
    clock, fatal, frames, input,
    state::{self, ACTION_EXIT, Id, Window},
    windows, x11,
};
use crate::current;

/// Another thread may ask for a redisplay, and a script may be waiting.
const LONGEST_WAIT: Duration = Duration::from_millis(100);
const SCRIPT_WAIT: Duration = Duration::from_millis(8);

unsafe extern "C" {
    /// Ours, which also serves a context of the driver's.
    safe fn glViewport(x: i32, y: i32, width: i32, height: i32);
}

fn for_each_window(work: fn(Id)) {
    state::with(|state| Vec::from_iter(state.windows.keys().copied())).into_iter().for_each(work);
}

/// Tells the program what has become of a window.
fn settle(id: Id) {
    let news = state::with(|state| {
        let is_visible = state.is_visible(id);
        let window = state.windows.get_mut(&id)?;
        let pending = &mut window.pending;
        let (size, has_moved) = (pending.size.take(), mem::take(&mut pending.position));
        let visible = Some(is_visible).filter(|&now| pending.known_visible.replace(now) != Some(now));
        pending.display |= size.is_some() || visible == Some(true);
        window.size = size.unwrap_or(window.size);
        let position = has_moved.then_some(window.position);
        (size.is_some() || has_moved || visible.is_some()).then_some((
            window.canvas,
            window.callbacks,
            size,
            position,
            visible,
        ))
    });
    let Some((canvas, callbacks, size, position, visible)) = news else { return };
    windows::visit(id, || {
        if let Some([width, height]) = size {
            canvas.resize([width as u32, height as u32]);
            match callbacks.reshape {
                Some(reshape) => reshape(width, height),
                None => glViewport(0, 0, width, height),
            }
            windows::set(id);
        }
        if let Some(([x, y], callback)) = position.zip(callbacks.position) {
            callback(x, y);
        }
        // `GLUT_VISIBLE` and `GLUT_FULLY_RETAINED` are both 1.
        if let Some((is_visible, callback)) = visible.zip(callbacks.status.or(callbacks.visibility)) {
            callback(is_visible.into());
        }
    });
}

fn display(id: Id) {
    let due = state::with(|state| {
        let is_visible = state.is_visible(id);
        let window =
            state.windows.get_mut(&id).filter(|window| is_visible && window.pending.size.is_none())?;
        mem::take(&mut window.pending.display).then_some((window.callbacks.display, window.wants_depth))
    });
    match due {
        Some((Some(callback), wants_depth)) => windows::visit(id, || {
            current::with(|gl| {
                if !wants_depth {
                    gl.raw_depth_was_not_asked_for();
                }
                gl.raw_begin_display();
            });
            callback();
            if windows::set(id) {
                current::with(|gl| gl.raw_end_display());
            }
        }),
        Some((None, _)) => {
            log::warn!("window {id} has no display callback. Give it one with glutDisplayFunc.")
        }
        None => {}
    }
}

fn run_timers() {
    let now = clock::now();
    // Those that these set wait for the next turn.
    for timer in state::with(|state| Vec::from_iter(state.timers.extract_if(.., |timer| timer.due <= now))) {
        windows::ensure_current();
        (timer.callback)(timer.value);
    }
}

fn play_script() {
    while let Some(action) = frames::next_action() {
        input::act(state::with(|state| state.main_window()), action);
        // Between two events of a user's, the program would hear of the first one's effects.
        for_each_window(settle);
    }
}

fn turn(is_driven: bool) {
    frames::begin_turn(is_driven);
    let is_headless = x11::connection().is_none();
    state::with(|state| {
        for Window { pending, .. } in state.windows.values_mut() {
            pending.display |= mem::take(&mut pending.is_exposed) && is_headless;
        }
    });
    x11::deliver_events();
    for_each_window(settle);
    play_script();
    run_timers();
    for_each_window(settle);
    for_each_window(display);
    frames::end_frame();
}

fn idle_or_wait() {
    if state::with(|state| state.idle.is_some()) {
        // The idle callback may be what draws the next frame.
        play_script();
    }
    let (idle, has_work, next_timer) =
        state::with(|state| (state.idle, state.has_work(), state.timers.first().map(|timer| timer.due)));
    if let Some(idle) = idle {
        windows::ensure_current();
        idle();
    } else if !has_work {
        let longest = if frames::has_cues() { SCRIPT_WAIT } else { LONGEST_WAIT };
        x11::wait(next_timer.map_or(longest, |due| due.saturating_sub(clock::now()).min(longest)));
    }
}

exports! {
    glutMainLoop() {
        if state::with(|state| state.windows.is_empty()) {
            fatal("glutMainLoop needs a window. Call glutCreateWindow first.");
        }
        let goes_on = || state::with(|state| !state.is_leaving && !state.windows.is_empty());
        while goes_on() {
            turn(false);
            if goes_on() {
                idle_or_wait();
            }
        }
        let ends_program = state::with(|state| state.on_close == ACTION_EXIT);
        glutExit();
        if ends_program {
            std::process::exit(0);
        }
    }

    glutMainLoopEvent() {
        turn(true)
    }

    glutLeaveMainLoop() {
        state::with(|state| state.is_leaving = true)
    }

    glutExit() {
        frames::end_frame();
        for_each_window(windows::destroy);
        state::with(mem::take);
    }
}
