//! Captures of several frames of one run, for marking: what the program is asked for, and what it hands over.

use std::io::{self, BufRead, Write};

use serde::{Deserialize, Serialize, de::DeserializeOwned};

/// The environment variable with the path of the [`Schedule`].
pub const SCHEDULE_VARIABLE: &str = "GLCLASSIC_SCHEDULE";
/// The one with the path of the file that each [`Entry`] is added to.
pub const SERIES_VARIABLE: &str = "GLCLASSIC_SERIES";

/// A frame is captured if it is on the screen at one of these frame numbers or times. The run ends after the last.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Schedule {
    /// From 1. A picture that stays while the program waits for an event counts as repeated.
    pub frames: Vec<u32>,
    /// In seconds of the simulated clock.
    pub times: Vec<f32>,
    /// The size of the window, whatever the program asks for.
    pub size: Option<[u32; 2]>,
    /// The seed of a program that gives none, or takes it from the clock.
    pub seed: u32,
    /// What the frame numbers of the script are multiplied by.
    pub event_stretch: Option<f32>,
    /// What the places of its mouse are multiplied by.
    pub pointer_scale: Option<f32>,
    /// Whether every frame is recorded. Otherwise a steady animation is recorded and rasterised only near the wanted moments.
    pub records_all: bool,
    /// Whether to list the calls that the program makes.
    pub lists_calls: bool,
}

#[allow(missing_docs, reason = "their types say it")]
#[derive(Serialize, Deserialize)]
pub enum Entry {
    /// The bytes of the frame's capture, or why there is none.
    Frame(Stamp, Result<serde_bytes::ByteBuf, String>),
    /// A wanted frame was not recorded, or lacks earlier pixels, because the animation has changed without warning.
    Missed,
    End(Summary),
}

/// When a frame was shown.
#[allow(missing_docs, reason = "the schedule explains them")]
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub struct Stamp {
    pub frame: u32,
    pub time: f32,
}

/// What is known when the program ends.
#[derive(Default, Serialize, Deserialize)]
pub struct Summary {
    /// The mean time between its frames, if it has shown several.
    pub period: Option<f32>,
    /// Whether it has ended before its schedule did.
    pub has_exited: bool,
    /// The size that it has asked for its window.
    pub asked_size: Option<[u32; 2]>,
    /// The doctor's.
    pub findings: Vec<String>,
    /// Each function that it has called, and each again with a constant, as in `glBegin(GL_POINTS)`.
    pub calls: Vec<String>,
}

/// Adds a value to a stream of them.
pub fn write(mut out: impl Write, value: &impl Serialize) -> io::Result<()> {
    rmp_serde::encode::write(&mut out, value).map_err(io::Error::other).and_then(|()| out.flush())
}

/// The values of a stream, up to the first that is cut short or damaged.
pub fn read<T: DeserializeOwned>(mut stream: impl BufRead) -> impl Iterator<Item = T> {
    std::iter::from_fn(move || rmp_serde::from_read(&mut stream).ok())
}
