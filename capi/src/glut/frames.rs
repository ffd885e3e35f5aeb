//! Counts the displayed frames, for the screenshot, the clock and the script.
//!
//! A swap is a frame. But all windows that one turn of the main loop draws make one frame together, and so do
//! all its flushes of a single buffer. A callback may never return, so the pictures of those are kept too.

use std::{
    collections::{BTreeMap, VecDeque},
    env, fs,
    sync::{LazyLock, Mutex, Once},
    time::{Duration, Instant},
};

use glclassic::playback::{Action, Cue, Picture, SCRIPT_VARIABLE, parse_script};

use super::{
    clock,
    state::{self, Id, State},
    windows,
};
use crate::{current, lock, recorder};

/// A program that shows nothing for so many turns has stopped drawing,
const QUIET_TURNS: u32 = 600;
/// or for so many in which it was asked to display,
const QUIET_DISPLAYS: u32 = 30;
/// unless it goes by the real time, and less than this has passed.
const QUIET_TIME: Duration = Duration::from_secs(1);
/// The same while an event waits, which may be what lets it draw again.
const QUIET_TIME_BEFORE_EVENT: Duration = Duration::from_millis(100);
/// Programs flush after every point, so keeping the pictures of flushes may take this long, and a tenth of the
/// time that has passed.
const FLUSH_ALLOWANCE: Duration = Duration::from_millis(500);

struct Frames {
    count: u32,
    /// The windows that have been shown since the last frame, and whether their pictures are out of date.
    shown: BTreeMap<Id, bool>,
    /// Since the last frame or event.
    turns: u32,
    displays: u32,
    last_at: Instant,
    last_clock: Duration,
    cues: VecDeque<Cue>,
    /// How often a single buffer has been cleared and shown again since the last frame.
    redraws: u32,
    start: Instant,
    spent_on_flushes: Duration,
}

static FRAMES: LazyLock<Mutex<Frames>> = LazyLock::new(|| {
    // `glclassic run` has checked it.
    let script = env::var_os(SCRIPT_VARIABLE).and_then(|path| parse_script(&fs::read(path).ok()?).ok());
    let (cues, shown) = (script.unwrap_or_default().into(), BTreeMap::new());
    Mutex::new(Frames {
        count: 0,
        shown,
        turns: 0,
        displays: 0,
        last_at: Instant::now(),
        last_clock: Duration::ZERO,
        cues,
        redraws: 0,
        start: Instant::now(),
        spent_on_flushes: Duration::ZERO,
    })
});

/// A canvas has been shown, and is current.
pub fn on_show(surface: usize) {
    let found = state::with(|state| {
        let id = state.window_on(surface)?;
        Some((id, state.windows[&id].visual.double_buffered, state.windows.len() == 1))
    });
    let Some((id, is_double, is_alone)) = found else { return };
    let (is_again, has_cleared) = (lock(&FRAMES).shown.contains_key(&id), recorder::take_clear());
    if is_again && !is_double {
        return on_further_flush(id, has_cleared);
    } else if is_again {
        count_frame();
    }
    lock(&FRAMES).shown.insert(id, false);
    take_picture(id);
    if !is_double && recorder::wanted_frame().is_some() {
        recorder::report(|progress| progress.flushes += 1);
    }
    // The doctor's last word comes when the callback returns, so the program must not end before.
    let awaits_doctor =
        || recorder::wanted_frame() == Some(lock(&FRAMES).count + 1) && current::with(|gl| gl.has_doctor());
    if is_double && is_alone && !awaits_doctor() {
        count_frame();
    }
}

/// In case the frame never ends, each redrawing stands for one, and the picture of the wanted one is kept.
fn on_further_flush(id: Id, has_cleared: bool) {
    let Some(wanted) = recorder::wanted_frame() else { return };
    let (start, mut frames) = (Instant::now(), lock(&FRAMES));
    frames.redraws = frames.redraws.saturating_add(has_cleared.into());
    let (redraws, wanted_redraws) = (frames.redraws, wanted - 1 - frames.count);
    let has_time = frames.spent_on_flushes < FLUSH_ALLOWANCE + frames.start.elapsed() / 10;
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
        // SAFETY: the library is never unloaded. Being the later, this handler runs before the driver's.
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
        windows::visit(id, || take_picture(id));
    }
}

/// The window is current.
fn take_picture(id: Id) {
    if recorder::wanted_frame().is_none() {
        return;
    }
    let picture = recorder::front_picture();
    state::with(|state| {
        state.windows.entry(id).and_modify(|window| window.picture = picture);
        let main = state.main_window();
        let count = state.windows.values().filter(|window| window.parent == 0 && window.is_shown).count();
        let earlier =
            state.windows.range(..main).filter(|(_, window)| window.parent == 0 && window.is_shown).count();
        recorder::report(|progress| (progress.window, progress.windows) = (earlier as u32 + 1, count as u32));
        match state.windows.get(&main) {
            Some(window) if state.children(main).is_empty() => recorder::keep(&window.picture),
            Some(_) => recorder::keep(&composed(state, main)),
            None => {}
        }
    });
}

/// A window with its subwindows over it. One that has shown nothing is black.
fn composed(state: &State, id: Id) -> Picture {
    let window = &state.windows[&id];
    let size = window.size.map(|side| side as u32);
    let mut whole = Picture { size, pixels: vec![[0; 4]; size[0] as usize * size[1] as usize] };
    paste(&mut whole, &window.picture, [0, 0]);
    for child in state.children(id).into_iter().filter(|child| state.windows[child].is_shown) {
        paste(&mut whole, &composed(state, child), state.windows[&child].position);
    }
    whole
}

/// The place counts from the upper left corner.
fn paste(whole: &mut Picture, part: &Picture, place: [i32; 2]) {
    let ([left, top], [width, height]) = (place.map(i64::from), whole.size.map(i64::from));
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
    frames.pass(1);
}

impl Frames {
    fn pass(&mut self, count: u32) {
        self.count = self.count.saturating_add(count);
        clock::step(count);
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
/// `is_driven` says that the program has a loop of its own, which may draw at any time.
pub fn begin_turn(is_driven: bool) {
    end_frame();
    let mut frames = lock(&FRAMES);
    frames.turns = frames.turns.saturating_add(1);
    if frames.turns == 1 {
        return;
    }
    let (is_busy, next_timer, awaits_timer) = state::with(|state| {
        frames.displays += u32::from(state.has_work());
        let is_busy = is_driven || state.idle.is_some() || state.has_work();
        let awaits_timer = state.timers.iter().any(|timer| timer.since <= frames.last_clock);
        (is_busy, state.timers.first().map(|timer| timer.due), awaits_timer)
    });
    let is_fixed = recorder::wanted_frame().is_some();
    let is_patient = frames.turns <= QUIET_TURNS && frames.displays <= QUIET_DISPLAYS;
    // An idle callback that is paused until the next event must not run the clock up.
    let is_paused =
        !frames.cues.is_empty() && !clock::was_read() && next_timer.is_none() && frames.displays == 0;
    let quiet_time = if is_paused { QUIET_TIME_BEFORE_EVENT } else { QUIET_TIME };
    if awaits_timer || is_fixed && is_patient && !is_paused && (is_busy || next_timer.is_some()) {
        return clock::step_to(next_timer.filter(|_| !is_busy).unwrap_or_default());
    }
    if (is_busy || !is_fixed && next_timer.is_some()) && frames.last_at.elapsed() < quiet_time {
        return;
    }
    match frames.cues.front() {
        Some(cue) => {
            let repeats = (cue.frame - 1).saturating_sub(frames.count);
            frames.pass(repeats);
        }
        None if is_fixed => recorder::finish(),
        None => {}
    }
}

/// The next action of the script, if it comes before the frame that is drawn next.
pub fn next_action() -> Option<Action> {
    let frames = &mut *lock(&FRAMES);
    let cue = frames.cues.pop_front_if(|cue| cue.frame - 1 <= frames.count)?;
    (frames.turns, frames.displays) = (frames.turns.min(1), 0);
    Some(cue.action)
}

pub fn has_cues() -> bool {
    !lock(&FRAMES).cues.is_empty()
}
