//! GLUT's clock. For a screenshot it moves only in steps of a frame, so that runs repeat exactly.

use std::{
    sync::{
        LazyLock,
        atomic::{AtomicU32, Ordering::Relaxed},
    },
    time::{Duration, Instant},
};

use crate::recorder;

const FRAMES_A_SECOND: u32 = 60;
/// A program that reads the clock this often between two steps is in a busy wait, so the clock steps on.
const MAX_READINGS: u32 = 100_000;

static STEPS: AtomicU32 = AtomicU32::new(0);
static READINGS: AtomicU32 = AtomicU32::new(0);

/// The time since the first call.
pub fn now() -> Duration {
    static START: LazyLock<Instant> = LazyLock::new(Instant::now);
    match recorder::wanted_frame() {
        Some(_) => Duration::from_secs(STEPS.load(Relaxed).into()) / FRAMES_A_SECOND,
        None => START.elapsed(),
    }
}

/// Answers `GLUT_ELAPSED_TIME`.
pub fn read() -> i32 {
    if READINGS.fetch_add(1, Relaxed) >= MAX_READINGS {
        step(1);
    }
    now().as_millis() as i32
}

/// Whether the program has asked for the time since its last step, and so may be waiting for it.
pub fn was_read() -> bool {
    READINGS.load(Relaxed) > 0
}

pub fn step(frames: u32) {
    STEPS.fetch_add(frames, Relaxed);
    READINGS.store(0, Relaxed);
}

/// Advances by at least one frame, to the first that is not before `time`.
pub fn step_to(time: Duration) {
    let steps = (time * FRAMES_A_SECOND).as_secs_f64().ceil() as u32;
    step(steps.saturating_sub(STEPS.load(Relaxed)).max(1));
}
