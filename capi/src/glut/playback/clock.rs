//! GLUT's clock. For a screenshot it moves only in steps of a frame, so that runs repeat exactly.
//!
//! For marking it also stops at each timer and follows each sleep, so that programs which pace themselves in different
//! ways keep the speeds that they have on a screen.

use std::{
    sync::{
        LazyLock, Mutex,
        atomic::{AtomicU32, Ordering::Relaxed},
    },
    time::{Duration, Instant},
};

use crate::{lock, recorder, series};

const FRAMES_A_SECOND: u32 = 60;
/// A program that reads the clock this often between two steps is in a busy wait, so the clock steps on.
const MAX_READINGS: u32 = 100_000;
/// A timer without a delay would otherwise hold the clock still.
const SHORTEST_FRAME: Duration = Duration::from_millis(8);

static STEPS: AtomicU32 = AtomicU32::new(0);
static READINGS: AtomicU32 = AtomicU32::new(0);
/// For marking, the time and the start of the present frame.
static EXACT: Mutex<[Duration; 2]> = Mutex::new([Duration::ZERO; 2]);

fn time_of(frames: u32) -> Duration {
    Duration::from_secs(frames.into()) / FRAMES_A_SECOND
}

/// The time since the first call.
pub fn now() -> Duration {
    static START: LazyLock<Instant> = LazyLock::new(Instant::now);
    match recorder::wanted_frame() {
        Some(_) if series::is_wanted() => lock(&EXACT)[0],
        Some(_) => time_of(STEPS.load(Relaxed)),
        None => START.elapsed(),
    }
}

/// The same, when the program asks.
pub fn read() -> Duration {
    if READINGS.fetch_add(1, Relaxed) >= MAX_READINGS {
        step_to(Duration::ZERO);
    }
    now()
}

/// Whether the program has asked for the time since its last step, and so may be waiting for it.
pub fn was_read() -> bool {
    READINGS.load(Relaxed) > 0
}

fn step(frames: u32) {
    STEPS.fetch_add(frames, Relaxed);
    READINGS.store(0, Relaxed);
}

/// Lets the time of so many frames pass. `timer` is when the program next has work, unless it always has.
pub fn end_frames(frames: u32, timer: Option<Duration>) {
    step(frames);
    let [now, start] = &mut *lock(&EXACT);
    let early = timer.filter(|_| frames == 1).map_or(Duration::MAX, |due| due.max(*start + SHORTEST_FRAME));
    *now = early.min(*start + time_of(frames)).max(*now);
    *start = *now;
}

/// Advances by at least one frame, to the first that is not before `time`.
pub fn step_to(time: Duration) {
    let steps = (time * FRAMES_A_SECOND).as_secs_f64().ceil() as u32;
    step(steps.saturating_sub(STEPS.load(Relaxed)).max(1));
    let exact = &mut *lock(&EXACT);
    *exact = [if time > exact[0] { time } else { exact[0] + time_of(1) }; 2];
}

pub fn sleep(time: Duration) {
    lock(&EXACT)[0] += time;
    READINGS.store(0, Relaxed);
}
