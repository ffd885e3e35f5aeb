//! GLUT's part in `glclassic run`: it counts frames for the screenshot and the clock, and plays the script.
//!
//! A swap is a frame. But all windows that one turn of the main loop draws make one frame together, and so do all
//! its flushes of a single buffer. Since a callback may never return, the pictures of those flushes are saved too.

pub mod clock;
mod fixed;

use std::{
    collections::{BTreeMap, VecDeque},
    env, fs,
    sync::{LazyLock, Mutex, Once},
    time::{Duration, Instant},
};

use glclassic::{
    glut::{Change, Event, Handle, Id, input, main_loop, menus, windows},
    playback::{Action, Picture, SCRIPT_VARIABLE, ScriptEvent, parse_script},
};

use super::frontend::{CApi, State, with};
use crate::{capture, current, lock, recorder, series};

/// A program that shows nothing for this many turns has stopped drawing.
const QUIET_TURNS: u32 = 600;
/// So has one that shows nothing in this many turns in which it was asked to display.
const QUIET_DISPLAYS: u32 = 30;
/// A program may go by the real time, so it is also given at least this long.
const QUIET_TIME: Duration = Duration::from_secs(1);
/// It is given less while an event is waiting, since that event may be what lets it draw again.
const QUIET_TIME_BEFORE_EVENT: Duration = Duration::from_millis(100);
/// Some programs flush after every point. So saving the pictures of flushes may take only this long, plus a tenth of
/// the time that has passed.
const FLUSH_ALLOWANCE: Duration = Duration::from_millis(500);

struct Frames {
    count: u32,
    /// The windows that have been shown since the last frame, and whether their pictures are out of date.
    shown: BTreeMap<Id, bool>,
    /// The turns of the loop since the last frame or event, and how many of them had something to display.
    turns: u32,
    displays: u32,
    /// The real time and the clock at the last frame.
    last_at: Instant,
    last_clock: Duration,
    events: VecDeque<ScriptEvent>,
    /// How often a single buffer has been cleared and shown again since the last frame.
    redraws: u32,
    start: Instant,
    spent_on_flushes: Duration,
}

static FRAMES: LazyLock<Mutex<Frames>> = LazyLock::new(|| {
    // `glclassic run` has already reported any error in the script.
    let script = env::var_os(SCRIPT_VARIABLE).and_then(|path| parse_script(&fs::read(path).ok()?).ok());
    let (mut events, shown) = (VecDeque::from(script.unwrap_or_default()), BTreeMap::new());
    for (event, schedule) in events.iter_mut().zip(series::SCHEDULE.iter().cycle()) {
        event.frame = (event.frame as f32 * schedule.event_stretch.unwrap_or(1.0)).ceil() as u32;
        if let Action::Input(Event::MouseMove(place), _) = &mut event.action {
            *place = (*place * schedule.pointer_scale.unwrap_or(1.0)).round();
        }
    }
    Mutex::new(Frames {
        count: 0,
        shown,
        turns: 0,
        displays: 0,
        last_at: Instant::now(),
        last_clock: Duration::ZERO,
        events,
        redraws: 0,
        start: Instant::now(),
        spent_on_flushes: Duration::ZERO,
    })
});

/// Is called when a window has been presented, while it is still current.
pub fn on_present(surface: Handle) {
    let found = with(|state| {
        let id = state.find_window(surface)?;
        Some((id, state.windows[&id].data.visual.double_buffered, state.windows.len() == 1))
    });
    let Some((id, is_double, is_alone)) = found else { return };
    super::doctor::on_frame();
    let (is_again, has_cleared) = (lock(&FRAMES).shown.contains_key(&id), recorder::take_clear());
    // A marker cannot wait to see whether the callback returns.
    if is_again && !is_double && !(has_cleared && series::is_wanted()) {
        return on_further_flush(id, has_cleared);
    } else if is_again {
        count_frame();
    }
    lock(&FRAMES).shown.insert(id, false);
    take_picture(id);
    if !is_double && recorder::wanted_frame().is_some() {
        recorder::report(|progress| progress.flushes += 1);
    }
    // The doctor reports on a frame when the callback returns, so the program must not end before that.
    let awaits_doctor =
        || recorder::wanted_frame() == Some(lock(&FRAMES).count + 1) && current::with(|gl| gl.has_doctor());
    if is_double && is_alone && !awaits_doctor() {
        count_frame();
    }
}

/// In case the callback never returns, each clearing and redrawing counts as a frame, and the wanted one is saved.
fn on_further_flush(id: Id, has_cleared: bool) {
    let Some(wanted) = recorder::wanted_frame() else { return };
    let (start, mut frames) = (Instant::now(), lock(&FRAMES));
    frames.redraws = frames.redraws.saturating_add(has_cleared.into());
    let (redraws, wanted_redraws) = (frames.redraws, wanted - 1 - frames.count);
    let has_time =
        !series::is_wanted() && frames.spent_on_flushes < FLUSH_ALLOWANCE + frames.start.elapsed() / 10;
    let is_due = redraws <= wanted_redraws;
    let is_taken = is_due && (has_time || has_cleared && redraws == wanted_redraws);
    frames.shown.insert(id, !is_taken);
    drop(frames);
    if is_taken {
        take_picture(id);
        lock(&FRAMES).spent_on_flushes += start.elapsed();
    } else {
        static HANDLER: Once = Once::new();
        extern "C" fn on_exit() {
            take_stale_pictures();
            recorder::report(|progress| progress.is_behind = 0);
        }
        // SAFETY: the library is never unloaded. This handler is registered later, so it runs before the driver's.
        HANDLER.call_once(|| _ = unsafe { libc::atexit(on_exit) });
    }
    recorder::report(|progress| {
        progress.flushes = progress.flushes.saturating_add(1);
        progress.redraws = if is_taken { redraws } else { progress.redraws };
        progress.is_behind = if is_due { (!is_taken).into() } else { progress.is_behind };
    });
}

fn take_stale_pictures() {
    let shown = lock(&FRAMES).shown.clone();
    for (id, _) in shown.into_iter().filter(|&(_, is_stale)| is_stale) {
        windows::while_current(&mut CApi, id, |_| take_picture(id));
    }
}

/// Saves what a window shows, which must be the current one.
fn take_picture(id: Id) {
    if recorder::wanted_frame().is_none() {
        return;
    }
    let subwindows = with(|state| (id == state.main_window()).then(|| state.children(id).len()));
    if series::is_wanted() {
        return subwindows.map_or((), series::take);
    }
    subwindows.into_iter().for_each(capture::take);
    let picture = recorder::front_picture();
    with(|state| {
        state.windows.entry(id).and_modify(|window| window.data.picture = picture);
        let main = state.main_window();
        let count = state.windows.values().filter(|window| window.parent == 0 && window.is_shown).count();
        let earlier =
            state.windows.range(..main).filter(|(_, window)| window.parent == 0 && window.is_shown).count();
        recorder::report(|progress| (progress.window, progress.windows) = (earlier as u32 + 1, count as u32));
        match state.windows.get(&main) {
            Some(window) if state.children(main).is_empty() => recorder::save(&window.data.picture),
            Some(_) => recorder::save(&composed(state, main)),
            None => {}
        }
    });
}

/// A window with its subwindows over it. One that has shown nothing is black.
fn composed(state: &State, id: Id) -> Picture {
    let window = &state.windows[&id];
    let size = window.size.map(|side| side as u32);
    let mut whole = Picture { size, pixels: vec![[0; 4]; size[0] as usize * size[1] as usize] };
    paste(&mut whole, &window.data.picture, [0, 0]);
    for child in state.children(id).into_iter().filter(|child| state.windows[child].is_shown) {
        paste(&mut whole, &composed(state, child), state.windows[&child].position);
    }
    whole
}

/// The position counts from the upper left corner.
fn paste(whole: &mut Picture, part: &Picture, position: [i32; 2]) {
    let ([left, top], [width, height]) = (position.map(i64::from), whole.size.map(i64::from));
    let (from, to) = (left.max(0), width.min(left + i64::from(part.size[0])));
    for (y, row) in (top..height).zip(part.pixels.chunks(part.size[0].max(1) as usize).rev()) {
        if y >= 0 && from < to {
            let start = ((height - 1 - y) * width + from) as usize;
            let row = &row[(from - left) as usize..(to - left) as usize];
            whole.pixels[start..][..row.len()].copy_from_slice(row);
        }
    }
}

fn count_frame() {
    let mut frames = lock(&FRAMES);
    frames.shown.clear();
    frames.redraws = 0;
    (frames.turns, frames.displays, frames.last_at, frames.last_clock) = (0, 0, Instant::now(), clock::now());
    frames.advance(1);
}

impl Frames {
    fn advance(&mut self, count: u32) {
        self.count = self.count.saturating_add(count);
        clock::end_frames(
            count,
            with(|state| state.timers.first().filter(|_| !state.has_idle).map(|it| it.due)),
        );
        recorder::count_frames(count);
    }
}

/// Makes a frame of what has been shown since the last.
pub fn end_frame() {
    if !lock(&FRAMES).shown.is_empty() {
        take_stale_pictures();
        count_frame();
    }
}

/// Lets time pass if the last turn has shown nothing. A program that has stopped drawing goes on to its next
/// event, as if its picture had been shown again in the meantime; or else that picture is the screenshot.
///
/// A program that calls `glutMainLoopEvent` from a loop of its own may draw at any time.
pub fn begin_turn(has_own_loop: bool) {
    end_frame();
    let mut frames = lock(&FRAMES);
    frames.turns = frames.turns.saturating_add(1);
    if frames.turns == 1 {
        return;
    }
    let (is_busy, next_timer, awaits_timer) = with(|state| {
        frames.displays += u32::from(state.has_pending_callbacks());
        let is_busy = has_own_loop || state.has_idle || state.has_pending_callbacks();
        let awaits_timer = state.timers.iter().any(|timer| timer.set_at <= frames.last_clock);
        (is_busy, state.timers.first().map(|timer| timer.due), awaits_timer)
    });
    let is_screenshot = recorder::wanted_frame().is_some();
    let may_yet_draw = frames.turns <= QUIET_TURNS && frames.displays <= QUIET_DISPLAYS;
    // An idle callback that is paused until the next event must not advance the clock.
    let is_paused =
        !frames.events.is_empty() && !clock::was_read() && next_timer.is_none() && frames.displays == 0;
    let quiet_time = match is_paused {
        // A program that is being marked has no real clock to go by.
        _ if series::is_wanted() => Duration::ZERO,
        true => QUIET_TIME_BEFORE_EVENT,
        false => QUIET_TIME,
    };
    if awaits_timer || is_screenshot && may_yet_draw && !is_paused && (is_busy || next_timer.is_some()) {
        return clock::step_to(next_timer.filter(|_| !is_busy).unwrap_or_default());
    }
    if (is_busy || !is_screenshot && next_timer.is_some()) && frames.last_at.elapsed() < quiet_time {
        return;
    }
    match frames.events.front() {
        Some(event) => {
            let repeats = (event.frame - 1).saturating_sub(frames.count);
            frames.advance(repeats);
        }
        None if is_screenshot => recorder::finish(),
        None => {}
    }
}

/// The next action of the script, if it comes before the frame that is drawn next.
fn next_action() -> Option<Action> {
    let frames = &mut *lock(&FRAMES);
    let event = frames.events.pop_front_if(|event| event.frame - 1 <= frames.count)?;
    (frames.turns, frames.displays) = (frames.turns.min(1), 0);
    Some(event.action)
}

pub fn has_events() -> bool {
    !lock(&FRAMES).events.is_empty()
}

/// Sends the script's events that come before the next frame.
pub fn play_script() {
    while let Some(action) = next_action() {
        let window = with(|state| state.main_window());
        match action {
            Action::Input(event, modifiers) => {
                input::send_with_modifiers(&mut CApi, window, event, modifiers)
            }
            Action::Menu(names) => menus::select_by_name(&mut CApi, window, &names),
            Action::Resize(size) => windows::change(&mut CApi, window, Change::Resize(size)),
        }
        // With a real user, the program would hear of one event's effects before the next event came.
        main_loop::report_changes(&mut CApi);
    }
}
